//! The whole stage as a map. It keeps the stage's width, so a jump is timed as in the picture.

use super::captions;
use super::ghost::Figure;
use super::layout::STAGE_WIDTH;
use crate::games::specbong::art::icons::{Icon, MAP_ART, MapArt};
use crate::games::specbong::art::{COLORS, NamedColors, scene_palette};
use crate::games::specbong::level::{CyclePhase, HazardState, Item, ItemKind, Stage, Surface};
use crate::games::specbong::rules::{World, icicle::Icicle, player::Player};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Frame, GHOST_GREEN, Pixel, Point, Rect, Size, View, blink};

const LEAST_SIZE: Size = Size::new(STAGE_WIDTH / 4, 12);
/// In a map with fewer rows than this, the floors are too close for the icons' own shapes.
const LEAST_ROOMY_HEIGHT: i32 = 34;
/// A moving hazard's icon stands this many units below its centre.
const HAZARD_ICON_DROP: i32 = 4;

struct Map<'a> {
    frame: &'a mut Frame,
    world: &'a World,
    /// The viewer's player, whose items, holes and weather are shown.
    own: &'a Player,
    art: &'static MapArt,
    colors: &'static NamedColors,
    /// The part of the stage that is shown, in units.
    shown: Rect,
    /// The pixels that show it.
    area: Rect,
    /// The pixels to each dot of an icon.
    dot: i32,
    is_cramped: bool,
}

pub fn draw(world: &World, view: &View, frame: &mut Frame) {
    let art = &*MAP_ART;
    let size = Size::new(view.size.w.max(LEAST_SIZE.w), view.size.h.max(LEAST_SIZE.h));
    let dot = (size.h / View::STANDARD.h).min(size.w / STAGE_WIDTH).max(1);
    let is_cramped = size.h < LEAST_ROOMY_HEIGHT;
    let shown = floors_and_lifts(&world.stage);
    // There is room over the top floor for an icon in mid-jump, and a short stage is not stretched.
    let headroom = if is_cramped { 3 } else { 6 * dot };
    let width = size.w.min(STAGE_WIDTH * dot);
    let height = (size.h - headroom).min(shown.h * dot / UNITS_PER_PIXEL);
    let area = Rect::new((size.w - width) / 2, size.h - dot - height, width, height);
    frame.begin(size, Point::ZERO, art.wall);
    frame.set_palette(scene_palette());
    frame.fill(Rect::new(area.x, 0, width, size.h), art.ground.backdrop());

    let own = world.player(view.seat);
    let mut map = Map { frame, world, own, art, colors: &COLORS, shown, area, dot, is_cramped };
    map.draw_water();
    map.draw_ladders();
    map.draw_floors();
    if let Some(ghost) = Figure::of_ghost(view.ghost, &world.stage) {
        map.draw_climber(ghost.at, &art.climbers[0], GHOST_GREEN.scenery());
    }
    map.draw_things();
    map.draw_threats();
    map.draw_players();
}

/// From the highest place to stand down to the lowest, at the stage's full width.
fn floors_and_lifts(stage: &Stage) -> Rect {
    let floors = stage.floors.iter().flat_map(|floor| floor.tops.iter().copied());
    let heights = floors.chain(stage.lifts.iter().flat_map(|lift| lift.stops.map(|stop| stop.y)));
    let top = heights.clone().min().unwrap_or(0);
    let bottom = heights.max().unwrap_or(0);
    Rect::new(0, top, WIDTH, (bottom - top).max(1))
}

impl Map<'_> {
    fn to_pixels(&self, units: Point) -> Point {
        let Self { shown, area, .. } = *self;
        let x = units.x * area.w / WIDTH;
        let y = ((units.y - shown.y) * area.h + shown.h / 2).div_euclid(shown.h);
        area.corner() + Point::new(x, y)
    }

    /// Draws `icon` standing on the place `units`.
    fn draw_icon(&mut self, units: Point, icon: &Icon) {
        let shape = if self.is_cramped { &self.art.tiny_other } else { icon };
        self.draw_shape(units, shape, icon.color.actor());
    }

    fn draw_climber(&mut self, units: Point, shape: &Icon, pixel: Pixel) {
        self.draw_shape(units, if self.is_cramped { &self.art.tiny_climber } else { shape }, pixel);
    }

    fn draw_shape(&mut self, units: Point, shape: &Icon, pixel: Pixel) {
        let feet = self.to_pixels(units);
        for &offset in &shape.dots {
            self.frame
                .fill(Rect::at(feet + offset * self.dot, Size::new(self.dot, self.dot)), pixel);
        }
    }

    /// Draws a level line of `length` units, to the right from the place `units`.
    fn draw_line(&mut self, units: Point, length: i32, color: Color) {
        let from = self.to_pixels(units);
        let to = self.to_pixels(units + Point::new(length, 0));
        self.frame
            .fill(Rect::at(from, Size::new((to.x - from.x).max(1), self.dot)), color.scenery());
    }

    fn draw_water(&mut self) {
        let Some(flood) = self.own.flood else { return };
        let surface = self.to_pixels(Point::new(0, flood.y));
        let size = Size::new(self.area.w, self.frame.size().h - surface.y);
        self.frame.fill(Rect::at(surface, size), self.colors.water[1].backdrop());
        self.draw_line(Point::new(0, flood.y), WIDTH, self.colors.ice_shade);
    }

    /// A broken ladder is only a stump under its top floor.
    fn draw_ladders(&mut self) {
        for ladder in &self.world.stage.ladders {
            let top = self.to_pixels(Point::new(ladder.x, ladder.top.y));
            let foot = self.to_pixels(Point::new(ladder.x, ladder.foot.y));
            let length = if ladder.broken { 2 * self.dot } else { foot.y - top.y };
            let color = if ladder.broken { self.art.broken_ladder } else { self.art.ladder };
            self.frame
                .fill(Rect::new(top.x - self.dot, top.y, 3 * self.dot, length), color.scenery());
        }
    }

    fn draw_floors(&mut self) {
        let world = self.world;
        for floor in &world.stage.floors {
            for (left, &surface) in floor.tile_edges().zip(&floor.surfaces) {
                if self.own.holes.is_open(surface) {
                    continue;
                }
                for x in (left..left + TILE).step_by(UNITS_PER_PIXEL as usize) {
                    self.draw_line(floor.point(x), UNITS_PER_PIXEL, self.floor_color(surface, x));
                }
            }
        }
        for lift in &world.stage.lifts {
            let left = lift.at(world.clock) - Point::new(LIFT_HALF_WIDTH, 0);
            self.draw_line(left, 2 * LIFT_HALF_WIDTH, self.art.lift);
        }
    }

    fn floor_color(&self, surface: Surface, x: i32) -> Color {
        match surface {
            Surface::Ice => self.art.ice,
            Surface::ThinIce(tile) if self.own.holes.cracks[tile] > 0 => self.colors.orange,
            Surface::ThinIce(_) if x % 4 == 0 => self.colors.ice,
            Surface::Belt(side) => {
                let along = x * side.sign() - (self.world.clock / STRIDE) as i32;
                if along.rem_euclid(12) < 4 { self.art.belt_arrow } else { self.art.floor }
            }
            Surface::Snow | Surface::ThinIce(_) | Surface::Peg(_) | Surface::Gap => self.art.floor,
        }
    }

    fn draw_things(&mut self) {
        let stage = &self.world.stage;
        let tasks = &self.own.tasks;
        let art = self.art;
        for spring in &stage.springs {
            self.draw_icon(spring.foot.at, &art.spring);
        }
        for (index, item) in stage.items.iter().enumerate() {
            if let Some(icon) = self.icon_of(index, item) {
                self.draw_icon(item.base.at, icon);
            }
        }
        if let Some(furnace) = stage.furnace {
            let icon = if tasks.held.is_some() { &art.wanted_furnace } else { &art.idle_furnace };
            self.draw_icon(furnace.at, icon);
        }
        if let Some(sled) = stage.sled {
            let icon = if tasks.carries_penguin { &art.wanted_sled } else { &art.idle_sled };
            self.draw_icon(sled.at, icon);
        }
        if !tasks.carries_penguin {
            self.draw_icon(stage.penguin.at, &art.penguin);
        }
    }

    fn icon_of(&self, index: usize, item: &Item) -> Option<&'static Icon> {
        let stage = &self.world.stage;
        let art = self.art;
        if !self.own.tasks.is_available(index, stage) {
            return (item.kind == ItemKind::Lantern).then_some(&art.lit_lantern);
        }
        Some(match item.kind {
            ItemKind::Lantern => &art.unlit_lantern,
            ItemKind::Gift => &art.gift,
            ItemKind::Mallet if index >= stage.task_count => &art.mallet,
            ItemKind::Bell if !stage.is_bell_on_target(item.base.at.x, self.world.snow.clock) => {
                &art.dull_bell
            }
            ItemKind::Key | ItemKind::Peg | ItemKind::Coal | ItemKind::Bell | ItemKind::Mallet => {
                &art.task
            }
        })
    }

    fn draw_threats(&mut self) {
        let world = self.world;
        let own = self.own;
        let art = self.art;
        let stage = &world.stage;
        for yeti in 0..stage.yetis.len() {
            self.draw_icon(stage.yeti_at(yeti, world.snow.clock), &art.yeti);
        }
        for (_, hazard) in own.hazards(stage) {
            match hazard.state(&stage.floors, world.clock) {
                HazardState::Patrol(_, position) => {
                    self.draw_icon(position.centre + Point::new(0, HAZARD_ICON_DROP), &art.hazard);
                }
                HazardState::Blast(_, state) => {
                    let icon = match state.phase {
                        CyclePhase::Rest => &art.quiet_vent,
                        CyclePhase::Warning => &art.hissing_vent,
                        CyclePhase::Active => &art.hazard,
                    };
                    self.draw_icon(hazard.home.at, icon);
                }
            }
        }
        for (&icicle, &root) in world.icicles.iter().zip(&stage.icicles) {
            let hanging_tip = root + Point::new(0, ICICLE_LENGTH);
            match icicle {
                Icicle::Hanging => self.draw_icon(hanging_tip, &art.hanging_icicle),
                Icicle::Shivering(_) => self.draw_icon(hanging_tip, &art.loose_icicle),
                Icicle::Falling { tip } => self.draw_icon(tip, &art.loose_icicle),
                Icicle::Growing(_) => {}
            }
        }
        let strike = own.strike.state();
        let strike_icon = match strike.phase {
            CyclePhase::Rest => None,
            CyclePhase::Warning if blink(strike.age) => Some(&art.aimed_strike),
            CyclePhase::Warning => Some(&art.blinking_strike),
            CyclePhase::Active => Some(&art.landed_strike),
        };
        if !own.has_won
            && let Some(icon) = strike_icon
        {
            self.draw_icon(own.strike.target, icon);
        }
        for ball in &world.snow.balls {
            self.draw_icon(ball.at, if ball.is_hailstone() { &art.hailstone } else { &art.ball });
        }
    }

    fn draw_players(&mut self) {
        let own = self.own;
        let art = self.art;
        for player in self.world.players_ending_with(own) {
            let at = player.climber.at;
            let pixel = player.seat.color().actor();
            if player.is_knocked_out() {
                let shape = if self.is_cramped { &art.tiny_other } else { &art.knocked_out };
                self.draw_shape(at, shape, pixel);
            } else {
                self.draw_climber(at, &art.climbers[player.seat.index()], pixel);
            }
        }
        if !own.has_won
            && let Some(knock_out) = own.knock_out
        {
            let feet = self.to_pixels(own.climber.at);
            let y = (feet.y - 6 * self.dot).clamp(0, self.frame.size().h - 4 * self.dot);
            let caption = captions::of_cause(knock_out.cause);
            self.frame.label(Point::new(feet.x, y), caption, self.colors.snow);
        }
    }
}
