//! Shows where things are that are out of view: with arrows at the stage's edge, and on the radar.

use super::canvas::Canvas;
use super::ghost::Ghost;
use crate::games::onslaught::level::square_centre;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::tuning::TILE;
use crate::machine::{Color, GHOST_GREEN, Look, Pixel, Point, Radar, Rect, Size, TICKS_PER_SECOND};

/// A monster gets an arrow within this range of the hero, which gives most of a second's warning
/// even in a fall.
const MONSTER_RANGE: Point = Point::new(60, 64);
/// A flame stays where it is, so it matters only to a hero who could fall or run into it.
const FLAME_RANGE: Point = Point::new(4 * TILE, MONSTER_RANGE.y);
/// When no more than this many monsters are out, each gets an arrow wherever it is.
const LAST_FEW_MONSTERS: usize = 3;
/// An arrow grows when its target is this near the edge of the stage.
const NEAR_EDGE: i32 = 14;
/// Something whose middle is this far outside the stage can still be seen, and needs no arrow.
const STILL_VISIBLE: i32 = 1;
/// A token's countdown is written this far from the token or its arrow.
const COUNTDOWN_GAP: i32 = 6;

/// The size of the radar's screen in dots, without its border.
const RADAR_DOTS: Size = Size::new(9, 7);
/// In a frame that is at least this tall, a dot of the radar is two pixels wide.
const TALL_FRAME: i32 = 88;

#[derive(Clone, Copy)]
enum ArrowSize {
    Small,
    LargeWhenNear,
    Large,
}

/// A token's arrow is hollow, so that it differs from a threat's by more than its colour.
#[derive(Clone, Copy)]
enum ArrowFill {
    Solid,
    Hollow,
}

/// The point of the stage that is nearest to some target.
pub struct NearestOnStage {
    pub point: Point,
    /// The offset from that point to the target, which is zero for a target on the stage.
    beyond: Point,
}

impl NearestOnStage {
    /// The step that leads off the stage towards the target.
    fn direction(&self) -> Point {
        Point::new(self.beyond.x.signum(), self.beyond.y.signum())
    }
}

impl Canvas<'_> {
    /// Later arrows cover earlier ones, so the threats come last.
    pub fn draw_arrows(&mut self, hero: &Hero) {
        let world = self.world;
        let colors = self.colors;
        let is_within = |range: Point, target: Rect| {
            let offset = world.maze.shortest_offset(hero.centre(), target.centre());
            offset.x.abs() <= range.x && offset.y.abs() <= range.y
        };
        if world.foe_areas().next().is_none() {
            for generator in world.generators.iter().filter(|generator| !generator.is_asleep()) {
                self.draw_arrow(
                    generator.centre(),
                    colors.dust,
                    ArrowSize::Large,
                    ArrowFill::Solid,
                );
            }
        }
        for partner in world.partners_of(hero.seat) {
            self.draw_arrow(
                partner.centre(),
                partner.seat.color(),
                ArrowSize::Small,
                ArrowFill::Solid,
            );
        }
        if world.conditions.is_gun_jammed {
            let next = world.star_queue.stars.first().filter(|_| world.star_queue.wait > 0);
            for pickup in world.pickups.iter().chain(next) {
                self.draw_arrow(
                    pickup.body.centre(),
                    colors.energy,
                    ArrowSize::Large,
                    ArrowFill::Hollow,
                );
            }
        }
        let safes = world.safes.iter().map(|&safe| square_centre(safe));
        let nearest_safe = safes.min_by_key(|&safe| world.maze.distance(hero.centre(), safe));
        if let Some(safe) = nearest_safe.filter(|_| hero.chain.length > 0) {
            self.draw_arrow(safe, Color::WHITE, ArrowSize::Large, ArrowFill::Hollow);
        }
        // Laid tokens are in no hurry, and their arrows would crowd out those that are.
        for token in world.tokens.iter().filter(|token| !token.is_laid() || world.foes_left() == 0)
        {
            let color =
                if token.is_urgent() && self.is_flash_lit() { Color::WHITE } else { colors.gold };
            let size = if token.is_urgent() { ArrowSize::Large } else { ArrowSize::LargeWhenNear };
            self.draw_arrow(token.body.centre(), color, size, ArrowFill::Hollow);
        }
        for flame in world.flame_areas().filter(|&flame| is_within(FLAME_RANGE, flame)) {
            self.draw_threat_arrow(flame.centre());
        }
        for missile in &world.missiles {
            self.draw_threat_arrow(missile.body.centre());
        }
        let are_few_left = world.monsters.len() <= LAST_FEW_MONSTERS;
        for foe in world.foe_areas().filter(|&foe| are_few_left || is_within(MONSTER_RANGE, foe)) {
            self.draw_threat_arrow(foe.centre());
        }
        // In a heist, a token that bursts costs nothing.
        if !world.is_heist() {
            self.draw_token_countdown();
        }
    }

    fn draw_threat_arrow(&mut self, target: Point) {
        self.draw_arrow(target, self.colors.danger, ArrowSize::LargeWhenNear, ArrowFill::Solid);
    }

    /// Writes the seconds that the most urgent token has left, over it or beside its arrow.
    fn draw_token_countdown(&mut self) {
        let urgent = self.world.tokens.iter().filter(|token| token.is_urgent());
        let Some(token) = urgent.min_by_key(|token| token.time_left()) else { return };
        let nearest = self.nearest_on_stage(token.body.centre());
        let aside = if nearest.beyond == Point::ZERO { Point::UP } else { -nearest.direction() };
        let seconds = token.time_left().unwrap_or(0).div_ceil(TICKS_PER_SECOND);
        self.label(nearest.point + aside * COUNTDOWN_GAP, seconds, Color::WHITE);
    }

    pub fn nearest_on_stage(&self, target: Point) -> NearestOnStage {
        let stage = self.stage;
        let target = stage.centre() + self.world.maze.shortest_offset(stage.centre(), target);
        let point = Point::new(
            target.x.clamp(stage.x, stage.x + stage.w - 1),
            target.y.clamp(stage.y, stage.y + stage.h - 1),
        );
        NearestOnStage { point, beyond: target - point }
    }

    /// Points to `target` if it is out of view. A black outline lifts the arrow off any floor.
    fn draw_arrow(&mut self, target: Point, color: Color, size: ArrowSize, fill: ArrowFill) {
        let nearest = self.nearest_on_stage(target);
        let distance = nearest.beyond.x.abs().max(nearest.beyond.y.abs());
        if distance <= STILL_VISIBLE {
            return;
        }
        let is_large = match size {
            ArrowSize::Small => false,
            ArrowSize::LargeWhenNear => distance <= NEAR_EDGE,
            ArrowSize::Large => true,
        };
        let length = 1 + i32::from(is_large) + i32::from(self.view.look == Look::Fine);
        // The console writes its lessons over the bottom row of cells.
        let window = self.frame.window();
        let lowest = window.y + window.h - 1 - self.view.look.cell().h;
        let tip = Point::new(nearest.point.x, nearest.point.y.min(lowest));
        let direction = nearest.direction();
        for y in -length - 1..=length + 1 {
            for x in -length - 2..=length + 2 {
                let behind_tip = -(x * direction.x + y * direction.y);
                let off_axis = (x * direction.y - y * direction.x).abs();
                let at = tip + Point::new(x, y);
                let is_filled = match fill {
                    ArrowFill::Solid => off_axis <= behind_tip,
                    // A slanting arrow has pixels between its diagonals, which its sides need.
                    ArrowFill::Hollow => (0..=direction.x.abs() * direction.y.abs())
                        .contains(&(behind_tip - off_axis)),
                };
                if is_filled && behind_tip <= length {
                    self.frame.plot(at, color.actor());
                } else if off_axis <= behind_tip + 1
                    && behind_tip <= length + 1
                    && !self.has_actor(at)
                {
                    self.frame.plot(at, Color::BLACK.backdrop());
                }
            }
        }
    }

    /// The side of one of the radar's dots. An octant cell holds only two colours, so in the fine
    /// view a dot is as large as a half block.
    fn radar_dot_side(&self) -> i32 {
        if self.view.look == Look::Fine || self.frame.size().h >= TALL_FRAME { 2 } else { 1 }
    }

    /// The radar is in the top right corner, with a border of one dot on its left and below it.
    fn radar_area(&self) -> Rect {
        let window = self.frame.window();
        let dot_side = self.radar_dot_side();
        let size = Size::new((RADAR_DOTS.w + 1) * dot_side, (RADAR_DOTS.h + 1) * dot_side);
        let left = (window.w - size.w) & -dot_side;
        Rect::at(window.corner() + Point::new(left, 0), size)
    }

    /// Whether most of the radar lies outside the stage.
    pub fn is_radar_in_margin(&self) -> bool {
        let area = self.radar_area();
        area.overlap(self.stage).is_none_or(|on_stage| on_stage.w <= area.w / 2)
    }

    /// The radar shows the whole maze, with `hero` in its middle.
    pub fn draw_radar(&mut self, hero: &Hero) {
        let world = self.world;
        let colors = self.colors;
        let maze = world.maze.size_in_pixels();
        let is_arena_in_view = self.scene.boss.is_some() && self.stage.w >= maze.w;
        if is_arena_in_view || self.stage.size() == maze {
            return;
        }
        let area = self.radar_area();
        let dot_side = self.radar_dot_side();
        let corner = area.corner() + Point::new(dot_side, 0);
        let radar = Radar { corner, dots: RADAR_DOTS, dot_side, stage: maze };
        radar.draw_background(self.frame, area, colors.radar_border, Color::BLACK);

        let to_radar = maze.centre() - hero.centre();
        let mut blip = |at: Point, pixel: Pixel| {
            radar.draw_blip(self.frame, maze.wrap(at + to_radar), 1, pixel)
        };
        if let Some(ghost) = Ghost::in_view(self.view, world) {
            blip(ghost.area.centre(), GHOST_GREEN.scenery());
        }
        for generator in &world.generators {
            blip(generator.centre(), colors.generator.actor());
        }
        for &safe in &world.safes {
            blip(square_centre(safe), Color::WHITE.actor());
        }
        for foe in world.foe_areas() {
            blip(foe.centre(), colors.danger.actor());
        }
        for token in &world.tokens {
            blip(token.body.centre(), colors.gold.actor());
        }
        for hero in world.heroes.iter().filter(|hero| hero.is_alive()) {
            blip(hero.centre(), hero.seat.color().actor());
        }
    }
}
