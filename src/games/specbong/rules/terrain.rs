//! The stage as one climber finds it at one moment, and the probe for the ground under a foot.

use crate::games::specbong::level::{CyclePhase, Side, Stage, Surface, WIND_CYCLE};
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

impl Ground {
    /// Its floor, unless it is a lift.
    pub fn floor(self) -> Option<usize> {
        match self.support {
            Support::Floor(floor) => Some(floor),
            Support::Lift(_) => None,
        }
    }
}

/// The holes that one climber has made. Each has their own, so that racers cannot trap each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holes {
    /// A bit for each peg that has left a hole.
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
            Surface::ThinIce(tile) => self.cracks[tile] > ICE_HOLDS,
            Surface::Peg(peg) => self.pegs >> peg & 1 == 1,
            Surface::Snow | Surface::Ice | Surface::Belt(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Wind {
    pub phase: CyclePhase,
    /// The way that it blows, or is about to.
    pub towards: Side,
}

impl Wind {
    /// None while the air is still.
    pub fn at(stage: &Stage, clock: Ticks) -> Option<Self> {
        if !stage.wind {
            return None;
        }
        let round = clock / WIND_CYCLE.length();
        let towards = if round.is_multiple_of(2) { Side::Right } else { Side::Left };
        let phase = WIND_CYCLE.state_at(clock).phase;
        (phase != CyclePhase::Rest).then_some(Self { phase, towards })
    }
}

#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub stage: &'a Stage,
    pub holes: &'a Holes,
    pub clock: Ticks,
}

impl Terrain<'_> {
    pub fn is_solid(&self, floor: usize, x: i32) -> bool {
        self.stage.floors[floor].surface(x).is_some_and(|surface| !self.holes.is_open(surface))
    }

    /// The way that the wind pushes just now, if it does.
    pub fn gust(&self) -> Option<Side> {
        let wind = Wind::at(self.stage, self.clock)?;
        (wind.phase == CyclePhase::Active).then_some(wind.towards)
    }

    /// The first floor or lift that a foot at `foot` stands on or would fall on.
    pub fn ground_under(&self, foot: Point) -> Option<Ground> {
        let from = foot - Point::new(0, SNAP);
        let mut floors = self.stage.floors_under(from).iter();
        let floor = floors.find(|&&floor| self.is_solid(floor, from.x)).map(|&floor| Ground {
            y: self.stage.floors[floor].top(from.x),
            support: Support::Floor(floor),
        });
        let lifts = self.stage.lifts.iter().enumerate().filter_map(|(index, lift)| {
            let at = lift.at(self.clock);
            let is_in_line = (-LIFT_HALF_WIDTH..LIFT_HALF_WIDTH).contains(&(from.x - at.x));
            let ground = Ground { y: at.y, support: Support::Lift(index) };
            (is_in_line && at.y >= from.y).then_some(ground)
        });
        lifts.chain(floor).min()
    }

    /// The ground under a climber at `at`: the higher of what the two feet find.
    pub fn footing(&self, at: Point) -> Option<Ground> {
        let under_foot = |aside| self.ground_under(at + Point::new(aside, 0));
        [-FOOT, FOOT].into_iter().filter_map(under_foot).min()
    }

    /// Whether a step to `side` would take the front foot of a climber at `at` off the ground.
    pub fn is_ledge(&self, at: Point, side: Side) -> bool {
        let x = (at.x + (FOOT + 1) * side.sign()).clamp(0, WIDTH - 1);
        self.ground_under(Point::new(x, at.y)).is_none_or(|ground| match ground.support {
            // On the steepest slope, the front foot is as far below the back one as it is ahead.
            Support::Floor(_) => ground.y - at.y > 2 * FOOT + SNAP,
            Support::Lift(_) => ground.y - at.y > SNAP,
        })
    }
}
