//! Saws, vents and owls. Where each is depends on the clock alone, so that it can be learnt.

use super::floor::{Floor, Spot};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// The three parts of the round of a vent, the wind or lightning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycle {
    Rest,
    Warning,
    Active,
}

/// The part of a round of `lengths` that `clock` is in, and the ticks since that part began.
pub fn cycle([rest, warning, active]: [Ticks; 3], clock: Ticks) -> (Cycle, Ticks) {
    match clock % (rest + warning + active) {
        age if age < rest => (Cycle::Rest, age),
        age if age < rest + warning => (Cycle::Warning, age - rest),
        age => (Cycle::Active, age - rest - warning),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HazardKind {
    Saw,
    Vent,
    Owl,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Hazard {
    pub kind: HazardKind,
    /// The middle of its beat.
    pub home: Spot,
    /// How far it moves to each side.
    pub range: i32,
}

impl Hazard {
    /// One that keeps over `floor`, which is that of its `home`.
    pub fn new(kind: HazardKind, home: Spot, floor: &Floor) -> Self {
        let range = match kind {
            HazardKind::Saw => SAW_RANGE,
            HazardKind::Owl => OWL_RANGE,
            HazardKind::Vent => 0,
        };
        let room = (home.at.x - floor.span.start).min(floor.span.end - home.at.x);
        Self { kind, home, range: range.min(room) }
    }

    /// Its own time. That runs later uphill by a runner's pace, so a row of vents makes a wave.
    fn clock(&self, floor: &Floor, clock: Ticks) -> Ticks {
        let from_top = if floor.downhill > 0 { self.home.at.x } else { WIDTH - self.home.at.x };
        clock + from_top as Ticks * STRIDE / (STRIDE - 1) + self.home.floor as Ticks * 37
    }

    /// What a vent is doing.
    pub fn steam(&self, floor: &Floor, clock: Ticks) -> (Cycle, Ticks) {
        cycle(VENT_CYCLE, self.clock(floor, clock))
    }

    /// Its middle, and the way that it is going or is about to go.
    pub fn at(&self, floor: &Floor, clock: Ticks) -> (Point, i32) {
        let (clock, range) = (self.clock(floor, clock), self.range);
        let (steps, pause) = match self.kind {
            HazardKind::Vent => return (self.home.at, 0),
            HazardKind::Saw => (clock * (STRIDE - 1) / STRIDE, SAW_REST),
            HazardKind::Owl => (clock, OWL_HOVER),
        };
        let leg = pause + 2 * range as Ticks;
        let heading = if (steps / leg).is_multiple_of(2) { 1 } else { -1 };
        let aside = ((steps % leg).saturating_sub(pause) as i32 - range) * heading;
        let (low, high) = OWL_HEIGHTS;
        let height = match self.kind {
            HazardKind::Owl => low + (high - low) * aside * aside / (range * range),
            _ => SAW_HEIGHT,
        };
        let x = self.home.at.x + aside;
        (Point::new(x, floor.top(x) - height), heading)
    }

    /// Whether it touches a climber whose middle is at `centre`, or comes within `margin`.
    pub fn hits(&self, floor: &Floor, clock: Ticks, centre: Point, margin: i32) -> bool {
        if (self.home.at.y - centre.y).abs() > 6 * TILE {
            return false;
        }
        let gap = self.at(floor, clock).0 - centre;
        let (x, y) = ((gap.x.abs() - margin).max(0), gap.y);
        if self.kind != HazardKind::Vent {
            return x * x + y * y < HAZARD_HIT_SQUARED;
        }
        let (aside, up) = VENT_REACH;
        x <= aside && (0..=up + WAIST).contains(&y) && self.steam(floor, clock).0 == Cycle::Active
    }
}
