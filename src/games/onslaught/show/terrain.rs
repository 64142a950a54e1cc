//! The parts of the maze that move or break, and what waits in it.

use super::super::art::{self, PROPS};
use super::super::level::{Tile, fold};
use super::super::rules::{generator::Generator, hazards::Heat, loot::Pickup};
use super::super::tuning::*;
use super::canvas::{Canvas, cycle};
use crate::machine::{Color, Layer, Point, Size, Ticks};

/// A generator flashes for this long before it opens.
const TELEGRAPH: Ticks = 30;
/// Half of a circle round a power-up.
const HALO: [(i32, i32); 4] = [(5, 0), (4, 4), (0, 5), (-4, 4)];

impl Canvas<'_> {
    pub fn moving_tiles(&mut self) {
        let (first, age) = (self.stage.corner() / TILE, self.world.age);
        for offset in Size::new(self.stage.w / TILE + 2, self.stage.h / TILE + 2).points() {
            let square = first + offset;
            let sprite = match self.world.maze.tile(square) {
                Tile::Crate { hits_left } => {
                    &PROPS.crates[usize::from((CRATE_HITS - hits_left).div_ceil(3))]
                }
                Tile::Belt(side) => {
                    let travel = age as i32 / 3 * side.sign();
                    &PROPS.belt[travel.rem_euclid(PROPS.belt.len() as i32) as usize]
                }
                Tile::Ice => {
                    let own = fold(square, self.world.maze.grid());
                    let crack = self.world.cracks.iter().find(|crack| crack.square == own);
                    &PROPS.ice[crack.map_or(0, |it| 1 + usize::from(it.age >= ICE_HOLDS / 2))]
                }
                Tile::Door { pair, .. } => &PROPS.doors[usize::from(pair)][cycle(age, 16, 2)],
                Tile::Current => {
                    self.bubbles(square);
                    continue;
                }
                _ => continue,
            };
            self.frame.sprite(sprite, square * TILE, Layer::Scenery);
        }
    }

    /// A small arrow that rises through the square, and on through the next.
    fn bubbles(&mut self, square: Point) {
        let column = fold(square, self.world.maze.grid()).x;
        let rise = (self.world.age / 6 * 2) as i32 + column * 4;
        let tip = square * TILE + Point::new(3, (-rise).rem_euclid(TILE));
        for (x, y) in [(0, 0), (1, 0), (-1, 1), (2, 1)] {
            self.frame.plot(tip + Point::new(x, y), art::STREAM.scenery());
        }
    }

    pub fn flames(&mut self) {
        let age = self.world.age;
        for vent in &self.world.vents {
            let first = match vent.heat(age) {
                Heat::Cold => continue,
                Heat::Sputtering => 0,
                Heat::Burning => 2,
            };
            let corner = vent.flame().corner() - Point::new(1, 1);
            self.actor(&PROPS.flame[first + cycle(age, 6, 2)], corner, None);
        }
    }

    pub fn generator(&mut self, generator: &Generator) {
        let (corner, color) = (generator.square * TILE, art::color_of(generator.kind));
        let has_room = self.world.monsters.len() < self.world.difficulty.crowd;
        let opening = has_room && generator.wait < TELEGRAPH && self.world.age > 0 && self.flash();
        self.actor(&PROPS.generator, corner, opening.then_some(color));
        let digit = &PROPS.digits[usize::from(generator.left).min(PROPS.digits.len()) - 1];
        self.actor(digit, corner + Point::new(2, 2), Some(color));
    }

    pub fn pickup(&mut self, pickup: &Pickup) {
        let bob = if self.view.calm { 0 } else { cycle(self.world.age, 16, 2) as i32 };
        let corner = pickup.body.area.corner() - Point::new(0, 1 + bob);
        self.actor(&PROPS.power_ups[pickup.power_up as usize], corner, None);
        // Two glints circle a power-up, which no monster has.
        let turn = if self.view.calm { 1 } else { cycle(self.world.age, 6, HALO.len()) };
        let glint = Point::new(HALO[turn].0, HALO[turn].1);
        for offset in [glint, -glint] {
            self.plot(corner + Point::new(3, 3) + offset, Color::WHITE.scenery());
        }
    }
}
