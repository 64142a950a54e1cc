//! Draws the parts of the maze that move or break, and its generators, devices and power-ups.

use super::canvas::Canvas;
use crate::games::onslaught::art::{PROPS, frame_at};
use crate::games::onslaught::level::Tile;
use crate::games::onslaught::rules::device::{Device, DeviceState};
use crate::games::onslaught::rules::generator::Generator;
use crate::games::onslaught::rules::hazards::Heat;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::loot::Pickup;
use crate::games::onslaught::tuning::*;
use crate::machine::{Color, Layer, Point, Rect, Size, Sprite, TICKS_PER_SECOND, Ticks};

/// A generator flashes for this long before it opens.
const GENERATOR_WARNING: Ticks = 30;
/// A generator stays open until its new monster has left, or is this old.
const LONGEST_OPEN: Ticks = SHIMMER + TICKS_PER_SECOND;
/// Where a generator's digit is in its tile.
const DIGIT_OFFSET: Point = Point::new(2, 2);
/// An open generator is larger than its tile, so that it frames a whole monster.
const OPEN_GENERATOR_OFFSET: Point = Point::new(-2, -2);
const HITS_PER_CRATE_FRAME: u8 = 3;
/// Where one of a power-up's two glints goes, from its middle. The other is always opposite.
const GLINT_ORBIT: [Point; 4] =
    [Point::new(5, 0), Point::new(4, 4), Point::new(0, 5), Point::new(-4, 4)];
/// The pixels of the small arrow that rises through a current, from its tip.
const BUBBLE_ARROW: [Point; 4] =
    [Point::ZERO, Point::new(1, 0), Point::new(-1, 1), Point::new(2, 1)];

impl Canvas<'_> {
    pub fn draw_changing_tiles(&mut self) {
        let age = self.world.age;
        // The stage's edges may cut through a tile on either side.
        let size = Size::new(self.stage.w / TILE + 2, self.stage.h / TILE + 2);
        for square in Rect::at(self.stage.corner() / TILE, size).points() {
            match self.world.maze.tile(square) {
                Tile::Crate { hits_left } => {
                    let damage = (CRATE_HITS - hits_left).div_ceil(HITS_PER_CRATE_FRAME);
                    self.draw_tile(&PROPS.crates[usize::from(damage)], square);
                }
                Tile::Belt(side) => {
                    let travel = age as i32 / 3 * side.sign();
                    let frame = travel.rem_euclid(PROPS.belt.len() as i32);
                    self.draw_tile(&PROPS.belt[frame as usize], square);
                }
                Tile::Door { pair, .. } => {
                    self.draw_tile(frame_at(&PROPS.doors[usize::from(pair)], age, 16), square);
                }
                Tile::Ice => self.draw_ice(square),
                Tile::Current => self.draw_bubbles(square),
                // These never change, so they are part of the scenery.
                Tile::Open | Tile::Block | Tile::Ledge | Tile::Spring | Tile::Vent => {}
            }
        }
    }

    fn draw_tile(&mut self, sprite: &Sprite, square: Point) {
        self.frame.sprite(sprite, square * TILE, Layer::Scenery);
    }

    fn draw_ice(&mut self, square: Point) {
        let in_maze = self.world.maze.size_in_tiles().wrap(square);
        let sprite = match self.world.cracks.iter().find(|crack| crack.square == in_maze) {
            None => &PROPS.whole_ice,
            Some(crack) if crack.age < ICE_HOLDS / 2 => &PROPS.cracked_ice,
            Some(_) => &PROPS.breaking_ice,
        };
        self.draw_tile(sprite, square);
    }

    /// Each column's arrows are half a tile out of step with those beside it.
    fn draw_bubbles(&mut self, square: Point) {
        let column = self.world.maze.size_in_tiles().wrap(square).x;
        let risen = (self.world.age / 6 * 2) as i32 + column * TILE / 2;
        let tip = square * TILE + Point::new(3, (-risen).rem_euclid(TILE));
        for offset in BUBBLE_ARROW {
            self.frame.plot(tip + offset, self.colors.bubbles.scenery());
        }
    }

    pub fn draw_flames(&mut self) {
        let age = self.world.age;
        for vent in &self.world.vents {
            let frames = match vent.heat(age) {
                Heat::Cold => continue,
                Heat::Sputtering => &PROPS.sputter,
                Heat::Burning => &PROPS.flame,
            };
            self.draw_sprite(frame_at(frames, age, 6), vent.flame().grown(1).corner(), None);
        }
    }

    /// A safe is a little larger than its square, and stands on the same floor.
    /// It says what it would pay `watched`, for whose haul a crowded HUD has no room.
    pub fn draw_safe(&mut self, square: Point, watched: &Hero) {
        let size = PROPS.safe.size();
        let corner = square * TILE - Point::new((size.w - TILE) / 2, size.h - TILE);
        self.draw_sprite(&PROPS.safe, corner, None);
        let payout = self.world.payout(watched);
        if payout > 0 {
            let above = corner + Point::new(size.w / 2, -self.view.look.cell().h);
            self.label(above, format_args!("BANK {payout}"), watched.seat.color());
        }
    }

    pub fn draw_generator(&mut self, generator: &Generator) {
        let corner = generator.square * TILE;
        let color = self.colors.monster(generator.kind);
        if generator.is_asleep() {
            self.draw_sprite(&PROPS.generator, corner, None);
            self.draw_sprite(&PROPS.asleep, corner + DIGIT_OFFSET, Some(self.colors.dust));
            return;
        }
        if self.is_letting_monster_out(generator) {
            self.draw_sprite(&PROPS.open_generator, corner + OPEN_GENERATOR_OFFSET, None);
            return;
        }
        self.draw_sprite(&PROPS.generator, corner, None);
        let has_room = self.world.monsters.len() < self.world.pacing.crowd;
        // The ready beat is a still picture, in which a flash would stay lit.
        let is_opening = has_room && generator.wait < GENERATOR_WARNING && self.world.age > 0;
        if is_opening && self.is_flash_lit() {
            self.draw_sprite(&PROPS.generator_light, corner, Some(color));
        }
        // A heist's generators never run out, so they always show the plus.
        let stock = if self.world.is_heist() { usize::MAX } else { generator.left.into() };
        let digit = &PROPS.digits[stock.min(PROPS.digits.len()) - 1];
        // What showed of a bright digit would look like a part of the figure in front of it.
        let is_covered = self.has_figure_in(Rect::at(corner + DIGIT_OFFSET, digit.size()));
        let digit_color = if is_covered { self.colors.covered_digit } else { color };
        self.draw_sprite(digit, corner + DIGIT_OFFSET, Some(digit_color));
    }

    fn is_letting_monster_out(&self, generator: &Generator) -> bool {
        self.world.monsters.iter().any(|monster| {
            monster.age < LONGEST_OPEN
                && self.world.maze.overlaps(monster.body.area, generator.area())
        })
    }

    /// Whether a hero or a monster is in `area`, or touches it.
    fn has_figure_in(&self, area: Rect) -> bool {
        let heroes = self.world.heroes.iter().filter(|hero| hero.is_alive());
        let monsters = self.world.monsters.iter().map(|monster| monster.body.area);
        let mut bodies = heroes.map(|hero| hero.runner.body.area).chain(monsters);
        bodies.any(|body| self.world.maze.overlaps(body, area.grown(1)))
    }

    pub fn draw_device(&mut self, device: &Device) {
        let sprites = PROPS.device(device.kind);
        let sprite = match device.state {
            DeviceState::Triggered { .. } if self.is_flash_lit() => &sprites.triggered,
            DeviceState::Ready | DeviceState::Triggered { .. } => &sprites.ready,
            DeviceState::Spent { .. } => &sprites.spent,
        };
        self.draw_sprite(sprite, device.square * TILE, None);
    }

    /// Where the gun is jammed, shows where the next star will be, and how soon.
    pub fn draw_next_star(&mut self) {
        let queue = &self.world.star_queue;
        let Some(star) = queue.stars.first().filter(|_| queue.wait > 0) else { return };
        let corner = star.body.area.corner() + Point::UP;
        self.draw_sprite(PROPS.power_up(star.power_up), corner, Some(self.colors.radar_border));
        self.label(
            star.body.centre() + Point::UP * TILE,
            queue.wait.div_ceil(TICKS_PER_SECOND),
            Color::WHITE,
        );
    }

    /// A power-up bobs, and two glints circle it, so that it is not taken for a monster.
    pub fn draw_pickup(&mut self, pickup: &Pickup) {
        let age = self.world.age;
        let lift = if self.view.calm { 1 } else { *frame_at(&[1, 2], age, 16) };
        let corner = pickup.body.area.corner() + Point::UP * lift;
        let sprite = PROPS.power_up(pickup.power_up);
        self.draw_sprite(sprite, corner, None);
        let glint = if self.view.calm { GLINT_ORBIT[1] } else { *frame_at(&GLINT_ORBIT, age, 6) };
        for offset in [glint, -glint] {
            self.plot(corner + sprite.size().centre() + offset, Color::WHITE.scenery());
        }
    }
}
