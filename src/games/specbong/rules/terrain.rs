//! The stage as one climber finds it at one moment, and the probe for the ground under a foot.

use crate::games::specbong::level::{Cycle, Stage, Surface, cycle};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    Floor(usize),
    Lift(usize),
}

/// What lies under a foot. The higher of two sorts first, and a floor before a level lift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ground {
    pub y: i32,
    pub support: Support,
}

/// The holes that one climber has made. Each has its own, so that racers cannot trap each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holes {
    /// A bit for each peg that has left one.
    pub pegs: u16,
    /// For each tile of thin ice, the ticks since it was stepped on, or 0.
    pub cracks: [u8; MOST_THIN_ICE],
}

impl Holes {
    pub const NONE: Self = Self { pegs: 0, cracks: [0; MOST_THIN_ICE] };

    /// Whether `surface` is one to fall through.
    pub fn is_open(&self, surface: Surface) -> bool {
        match surface {
            Surface::Gap => true,
            Surface::Thin(tile) => self.cracks[tile] > ICE_HOLDS,
            Surface::Peg(peg) => self.pegs >> peg & 1 == 1,
            Surface::Snow | Surface::Ice | Surface::Belt(_) => false,
        }
    }
}

/// What the wind is doing, and whether it blows to the left (-1) or the right (1).
pub fn wind(stage: &Stage, clock: Ticks) -> (Cycle, i32) {
    let round = clock / WIND_CYCLE.iter().sum::<Ticks>();
    let side = if round.is_multiple_of(2) { 1 } else { -1 };
    (if stage.wind { cycle(WIND_CYCLE, clock).0 } else { Cycle::Rest }, side)
}

#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub stage: &'a Stage,
    pub holes: &'a Holes,
    pub clock: Ticks,
}

impl Terrain<'_> {
    pub fn bears(&self, floor: usize, x: i32) -> bool {
        self.stage.floors[floor].surface(x).is_some_and(|surface| !self.holes.is_open(surface))
    }

    /// The way that the wind pushes just now: -1, 1 or neither.
    pub fn gust(&self) -> i32 {
        if let (Cycle::Active, side) = wind(self.stage, self.clock) { side } else { 0 }
    }

    /// The first floor or lift that a foot at `foot` stands on or would fall on.
    pub fn ground_under(&self, foot: Point) -> Option<Ground> {
        let from = foot - Point::new(0, SNAP);
        let floor = self.stage.floors_under(from).iter().find(|&&floor| self.bears(floor, from.x));
        let floor = floor.map(|&floor| Ground {
            y: self.stage.floors[floor].top(from.x),
            support: Support::Floor(floor),
        });
        let lifts = self.stage.lifts.iter().enumerate().filter_map(|(lift, each)| {
            let at = each.at(self.clock);
            let under = (-LIFT_HALF_WIDTH..LIFT_HALF_WIDTH).contains(&(from.x - at.x));
            (under && at.y >= from.y).then_some(Ground { y: at.y, support: Support::Lift(lift) })
        });
        lifts.chain(floor).min()
    }

    /// The ground under a climber at `at`: the higher of what the two feet find.
    pub fn footing(&self, at: Point) -> Option<Ground> {
        let under = |side| self.ground_under(at + Point::new(side, 0));
        [-FOOT, FOOT].into_iter().filter_map(under).min()
    }

    /// Whether a step to `side` would take the front foot of a climber at `at` off the ground.
    pub fn is_ledge(&self, at: Point, side: i32) -> bool {
        let x = (at.x + (FOOT + 1) * side).clamp(0, WIDTH - 1);
        self.ground_under(Point::new(x, at.y)).is_none_or(|ground| match ground.support {
            // On the steepest slope, the front foot is as far below the back one as it is ahead.
            Support::Floor(_) => ground.y - at.y > 2 * FOOT + SNAP,
            Support::Lift(_) => ground.y - at.y > SNAP,
        })
    }
}
