//! The figures that warn of an attack or a trap, and those of an eruption.

use super::figures::Style;
use super::scene::Scene;
use crate::games::raybox::art::{PICTURES, Picture};
use crate::games::raybox::rules::{Monster, State, distance_to_wall};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Fixed, Ticks, Vector, sine_wave};

/// A ring of so many flames marks an eruption.
const RING_FLAMES: i32 = 10;
/// The lane of a charge is marked for at most so many squares.
const LONGEST_LANE: i32 = 9;
/// A flame any nearer than this would hide what the player is aiming at.
const NEAREST_FLAME: Fixed = Fixed::percent(60);
/// A flame or a rift shows each of its frames for this long.
const FRAME_TIME: Ticks = 6;
const DAZE_STARS: i32 = 3;

impl Scene<'_> {
    pub(super) fn add_tells(&mut self) {
        let world = self.world;
        for eruption in &world.eruptions {
            let left = Fixed::ratio(eruption.ticks_left as i32, ERUPTION_WARNING as i32);
            let gap = Angle(Angle::CIRCLE / RING_FLAMES);
            for direction in Angle::NORTH.direction().fan(RING_FLAMES, gap) {
                self.add_flame(eruption.at + direction * ERUPTION_RADIUS, Fixed::ONE - left / 2);
            }
        }
        for blaze in &self.effects.blazes {
            let scale = sine_wave(blaze.age + 3, 2 * (BURST_TIME + 3));
            if !self.is_near_viewer(blaze.at, NEAREST_FLAME) {
                self.add_standing(&PICTURES.blaze, blaze.at, scale);
            }
        }
        for arrival in world.arrivals.iter().filter(|arrival| arrival.ticks_left <= RIFT_WARNING) {
            let left = Fixed::ratio(arrival.ticks_left as i32, RIFT_WARNING as i32);
            self.add_standing(&PICTURES.open_rift, arrival.at, Fixed::ONE - left * left * 2 / 3);
        }
        for boss in world.living_monsters().filter(|monster| monster.kind.is_boss()) {
            self.add_charge_lane(boss);
            self.add_stars(boss);
        }
    }

    /// Adds a flickering figure that keeps its foot on the floor as it is scaled.
    fn add_standing(&mut self, picture: &'static Picture, at: Vector, scale: Fixed) {
        let hover = picture.height * (scale - Fixed::ONE) / 2;
        self.add(picture, at, Style { scale, hover, ..Style::frame(self.clock / FRAME_TIME) });
    }

    fn add_flame(&mut self, at: Vector, scale: Fixed) {
        if !self.is_near_viewer(at, NEAREST_FLAME) {
            self.add_standing(&PICTURES.flame, at, scale);
        }
    }

    /// Flames line both edges of the lane that a boss is about to charge down.
    fn add_charge_lane(&mut self, boss: &Monster) {
        let Some(heading) = boss.charge_heading() else { return };
        let length = distance_to_wall(&self.world.maze, boss.at, heading).floor().min(LONGEST_LANE);
        let edge = heading.turned_right() * CHARGE_REACH;
        for squares in 1..=length {
            let middle = boss.at + heading * Fixed::whole(squares);
            self.add_flame(middle + edge, Fixed::percent(70));
            self.add_flame(middle - edge, Fixed::percent(70));
        }
    }

    /// Stars circle the head of a boss that is dazed.
    fn add_stars(&mut self, boss: &Monster) {
        if !matches!(boss.state, State::Dazed { .. }) {
            return;
        }
        let spin = Angle(self.clock as i32 % Angle::CIRCLE * 50).direction();
        for direction in spin.fan(DAZE_STARS, Angle(Angle::CIRCLE / DAZE_STARS)) {
            let style = Style { hover: boss.spec().height, ..Style::frame(0) };
            self.add(&PICTURES.star, boss.at + direction * Fixed::percent(45), style);
        }
    }
}
