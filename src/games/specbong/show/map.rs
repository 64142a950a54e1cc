//! The whole stage as a map. It keeps the stage's width, so a jump is timed as in the picture.

use super::feedback::describe;
use super::ghost::Ghost;
use super::layout::STAGE_WIDTH;
use crate::games::specbong::art::inks::*;
use crate::games::specbong::level::{Cycle, HazardKind, ItemKind, Surface};
use crate::games::specbong::rules::tasks::is_on_target;
use crate::games::specbong::rules::{World, icicle::Icicle, player::Player};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Frame, GHOST_GREEN, Layer, Pixel, Point, Rect, Size, View, blink};

/// A shape, in rows from the top down, and its colour. Shapes differ too, for the mono view.
#[derive(Clone, Copy)]
pub struct Mark(&'static str, pub Color);

/// One for each seat.
const CLIMBERS: [&str; MOST_SEATS] =
    ["### ### #.#", "#.# ### #.#", ".#. ### #.#", "##### .###. .#.#."];
pub const BALL: Mark = Mark("### ###", SNOW);
const HAILSTONE: Mark = Mark(".#. ###", ICE);
pub const YETI: Mark = Mark("#...# ##### .###.", c(2, 3, 5));
pub const PENGUIN: Mark = Mark("##.## .###. ..#..", c(5, 2, 5));
pub const TASK: Mark = Mark(".#. #.# .#.", GOLD);
const DULL_BELL: Mark = Mark(".#. .#.", c(3, 2, 0));
pub const HAZARD: Mark = Mark("#.# .#. #.#", RED);
const QUIET_VENT: Mark = Mark("###", c(3, 0, 0));
const HISSING_VENT: Mark = Mark(".#. ###", ORANGE);
const ICICLE: &str = "### .#.";
const BOLT: Mark = Mark(".# #. .# #.", ORANGE);
const GIFT: Mark = Mark("## ##", c(3, 0, 5));
const MALLET: Mark = Mark("### .#. .#.", WOOD);
const LANTERN: &str = "# #";
const SPRING: Mark = Mark(".#. #.#", c(0, 4, 3));
const CRAMPED: i32 = 34;
const FLOOR: Color = Color::grey(10);
const WALL: Color = Color::grey(2);

pub struct Map<'a> {
    frame: &'a mut Frame,
    /// The units that are shown, and the pixels that show them.
    from: Rect,
    to: Rect,
    /// The pixels to each dot of a mark.
    dot: i32,
    /// The floors are too close for shapes, so a mark is a dash of its colour.
    cramped: bool,
}

pub fn draw(world: &World, view: &View, frame: &mut Frame) {
    let (stage, own) = (&*world.stage, world.player(view.seat));
    let size = Size::new(view.size.w.max(STAGE_WIDTH / 4), view.size.h.max(12));
    let dot = (size.h / View::STANDARD.h).min(size.w / STAGE_WIDTH).max(1);
    let cramped = size.h < CRAMPED;
    let heights = || {
        let floors = stage.floors.iter().flat_map(|floor| floor.tops.iter().copied());
        floors.chain(stage.lifts.iter().flat_map(|lift| lift.stops.map(|stop| stop.y)))
    };
    let (top, foot) = (heights().min().unwrap_or(0), heights().max().unwrap_or(0));
    // There is room over the top floor for a mark in mid-jump, and a short stage is not stretched.
    let (w, span) = (size.w.min(STAGE_WIDTH * dot), (foot - top).max(1));
    let h = (size.h - if cramped { 3 } else { 6 * dot }).min(span * dot / UNITS_PER_PIXEL);
    let to = Rect::new((size.w - w) / 2, size.h - dot - h, w, h);
    frame.begin(size, Point::ZERO, WALL);
    frame.fill(Rect::new(to.x, 0, w, size.h), Color::BLACK.backdrop());
    let mut map = Map { frame, from: Rect::new(0, top, WIDTH, span), to, dot, cramped };
    map.terrain(world, own);
    if let Some(ghost) = Ghost::new(view.ghost, stage) {
        map.mark_on(Layer::Scenery, ghost.at, Mark(CLIMBERS[0], GHOST_GREEN));
    }
    map.things(world, own);
    map.threats(world, own);
    for player in world.players.iter().filter(|player| player.seat != own.seat).chain([own]) {
        let shape = if player.out.is_some() { "#####" } else { CLIMBERS[player.seat.index()] };
        map.mark(player.climber.at, Mark(shape, player.seat.color()));
    }
    if let Some(out) = own.out.filter(|_| !own.has_won) {
        let feet = map.place(own.climber.at);
        let over = Point::new(feet.x, (feet.y - 6 * dot).clamp(0, size.h - 4 * dot));
        frame.label(over, describe(out.cause).words, SNOW);
    }
}

impl Map<'_> {
    fn place(&self, units: Point) -> Point {
        let (at, from, to) = (units - self.from.corner(), self.from, self.to);
        to.corner()
            + Point::new(at.x * to.w / from.w, (at.y * to.h + from.h / 2).div_euclid(from.h))
    }

    /// Draws `mark` standing on the place `units`.
    fn mark(&mut self, units: Point, mark: Mark) {
        self.mark_on(Layer::Actor, units, mark);
    }

    fn mark_on(&mut self, layer: Layer, units: Point, Mark(shape, color): Mark) {
        let (feet, dot) = (self.place(units), self.dot);
        let shape = match shape {
            _ if self.cramped && CLIMBERS.contains(&shape) => "## ##",
            _ if self.cramped => "##",
            _ => shape,
        };
        for (up, row) in (1..).zip(shape.rsplit(' ')) {
            for (x, _) in (-(row.len() as i32) / 2..).zip(row.bytes()).filter(|&(_, it)| it == b'#')
            {
                self.frame.fill(
                    Rect::new(feet.x + x * dot, feet.y - up * dot, dot, dot),
                    color.on(layer),
                );
            }
        }
    }

    /// A level line of `length` units from the place `units`.
    fn line(&mut self, units: Point, length: i32, pixel: Pixel) {
        let (from, to) = (self.place(units), self.place(units + Point::new(length, 0)));
        self.frame.fill(Rect::new(from.x, from.y, (to.x - from.x).max(1), self.dot), pixel);
    }

    fn terrain(&mut self, world: &World, own: &Player) {
        let (stage, dot) = (&world.stage, self.dot);
        if let Some(flood) = own.flood {
            let surface = self.place(Point::new(0, flood.y));
            self.frame.fill(
                Rect::at(surface, Size::new(self.to.w, self.frame.size().h - surface.y)),
                c(0, 1, 3).backdrop(),
            );
            self.line(Point::new(0, flood.y), WIDTH, ICE_SHADE.scenery());
        }
        for ladder in &stage.ladders {
            let [top, foot] =
                [ladder.top.y, ladder.foot.y].map(|y| self.place(Point::new(ladder.x, y)));
            let (long, color) =
                if ladder.broken { (2 * dot, c(2, 0, 0)) } else { (foot.y - top.y, c(2, 1, 0)) };
            self.frame.fill(Rect::new(top.x - dot, top.y, 3 * dot, long), color.scenery());
        }
        for floor in &stage.floors {
            for x in floor.span.clone().step_by(UNITS_PER_PIXEL as usize) {
                let color = match floor.surface(x).filter(|&surface| !own.holes.is_open(surface)) {
                    None => continue,
                    Some(Surface::Ice) => c(0, 2, 3),
                    Some(Surface::Thin(tile)) if own.holes.cracks[tile] > 0 => ORANGE,
                    Some(Surface::Thin(_)) if x % 4 == 0 => ICE,
                    Some(Surface::Belt(pull))
                        if (x * pull - (world.clock / STRIDE) as i32).rem_euclid(12) < 4 =>
                    {
                        c(3, 3, 0)
                    }
                    Some(_) => FLOOR,
                };
                self.line(Point::new(x, floor.top(x)), UNITS_PER_PIXEL, color.scenery());
            }
        }
        for lift in &stage.lifts {
            let left = lift.at(world.clock) - Point::new(LIFT_HALF_WIDTH, 0);
            self.line(left, 2 * LIFT_HALF_WIDTH, Color::grey(20).scenery());
        }
    }

    fn things(&mut self, world: &World, own: &Player) {
        let stage = &world.stage;
        stage.springs.iter().for_each(|spring| self.mark(spring.foot.at, SPRING));
        for (index, item) in stage.items.iter().enumerate() {
            let (at, taken) = (item.base.at, !own.tasks.is_offered(index, stage));
            let mark = match item.kind {
                ItemKind::Lantern => Mark(LANTERN, if taken { ORANGE } else { STEEL }),
                _ if taken => continue,
                ItemKind::Bell if !is_on_target(stage, at.x, world.snow.clock) => DULL_BELL,
                _ if index < stage.tasks => TASK,
                ItemKind::Mallet => MALLET,
                _ => GIFT,
            };
            self.mark(at, mark);
        }
        if let Some(furnace) = stage.furnace {
            self.mark(
                furnace.at,
                Mark("##### #...# #...#", if own.tasks.held.is_some() { GOLD } else { STEEL }),
            );
        }
        if let Some(sled) = stage.sled {
            self.mark(
                sled.at,
                Mark("....# #####", if own.tasks.rescued { PENGUIN.1 } else { STEEL }),
            );
        }
        if !own.tasks.rescued {
            self.mark(stage.penguin.at, PENGUIN);
        }
    }

    fn threats(&mut self, world: &World, own: &Player) {
        let stage = &world.stage;
        (0..stage.yetis.len())
            .for_each(|yeti| self.mark(stage.yeti_at(yeti, world.snow.clock), YETI));
        for hazard in &stage.hazards {
            let floor = &stage.floors[hazard.home.floor];
            let mark = match (hazard.kind, hazard.steam(floor, world.clock).0) {
                (HazardKind::Vent, Cycle::Rest) => QUIET_VENT,
                (HazardKind::Vent, Cycle::Warning) => HISSING_VENT,
                _ => HAZARD,
            };
            let below = if hazard.kind == HazardKind::Vent { 0 } else { SAW_HEIGHT };
            self.mark(hazard.at(floor, world.clock).0 + Point::new(0, below), mark);
        }
        for (&icicle, &root) in world.icicles.iter().zip(&stage.icicles) {
            let tip = root + Point::new(0, ICICLE_LENGTH);
            match icicle {
                Icicle::Hanging => self.mark(tip, Mark(ICICLE, ICE_SHADE)),
                Icicle::Shivering(_) => self.mark(tip, Mark(ICICLE, RED)),
                Icicle::Falling { tip } => self.mark(tip, Mark(ICICLE, RED)),
                Icicle::Growing(_) => {}
            }
        }
        match own.strike.state() {
            _ if own.has_won => {}
            (Cycle::Warning, age) => {
                self.mark(own.strike.target, if blink(age) { BOLT } else { Mark(BOLT.0, RED) })
            }
            (Cycle::Active, _) => self.mark(own.strike.target, Mark(BOLT.0, SNOW)),
            (Cycle::Rest, _) => {}
        }
        for ball in &world.snow.balls {
            self.mark(ball.at, if ball.bounce.is_some() { HAILSTONE } else { BALL });
        }
    }
}
