//! A seat's snake and score.

use super::chain::Chain;
use super::snake::Snake;
use crate::games::snake::level::{Power, Species};
use crate::games::snake::tuning::Steps;
use crate::machine::{Point, Seat, Stats, Ticks};

/// What a snake can crash into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    Wall,
    Boulder,
    Gate,
    Patrol(Species),
    OwnBody,
    Rival,
    /// A rival's head was making for the same square, or straight for this snake's head.
    HeadOn,
    /// The cobra has struck it at or just behind the head.
    Strike,
    /// The hole that is meant for the twin.
    Hole,
}

/// What stops a snake's next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crash {
    /// The square that the head could not enter.
    pub at: Point,
    pub obstacle: Obstacle,
}

/// How a snake's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Crashed(Crash),
    /// A rival ate the round's fruit first, or the glutton its fill.
    Outeaten,
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ActivePower {
    pub power: Power,
    pub steps_left: Steps,
}

#[derive(Clone, Debug, Hash)]
pub struct Player {
    pub seat: Seat,
    pub snake: Snake,
    pub stats: Stats,
    /// Its meals, which count towards the quota.
    pub eaten: u32,
    /// What its latest meal was worth, before the multiplier.
    pub latest_meal_points: u32,
    pub chain: Chain,
    pub power: Option<ActivePower>,
    /// Its next crash costs no life.
    pub has_spare_skin: bool,
    /// The ticks for which its snake has hung before an obstacle since its last step.
    pub(super) grace_used: Ticks,
    pub finish: Option<Finish>,
    /// When the others went on without it, because it had no life left.
    pub(super) out_since: Option<Ticks>,
}

impl Player {
    pub fn is_out(&self) -> bool {
        self.out_since.is_some()
    }

    /// The crash that has ended its run, if one has.
    pub fn crash(&self) -> Option<Crash> {
        if let Some(Finish::Crashed(crash)) = self.finish { Some(crash) } else { None }
    }

    /// Whether its snake has missed a step because of an obstacle, and has not moved since.
    pub(super) fn is_hanging(&self) -> bool {
        self.grace_used > 0
    }

    /// The steps for which it will still have `power`.
    pub fn steps_of(&self, power: Power) -> Steps {
        self.power.filter(|active| active.power == power).map_or(0, |active| active.steps_left)
    }

    pub fn has(&self, power: Power) -> bool {
        self.steps_of(power) > 0
    }
}
