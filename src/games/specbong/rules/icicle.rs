//! Icicles, which shiver when a climber comes near, fall, and grow again.

use super::climber::Climber;
use super::event::Event;
use crate::games::specbong::level::Stage;
use crate::games::specbong::tuning::*;
use crate::machine::{Events, Point, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icicle {
    Hanging,
    /// With the ticks left until it falls.
    Shivering(Ticks),
    Falling {
        tip: Point,
    },
    /// With the ticks left until it is whole.
    Growing(Ticks),
}

impl Icicle {
    /// The icicle that hangs from `root`, a tick later.
    pub fn next(
        self,
        root: Point,
        stage: &Stage,
        climbers: &[Climber],
        events: &mut Events<Event>,
    ) -> Self {
        // Nobody could dodge on a ladder, so only a climber on foot sets it off.
        let disturbs = |climber: &Climber| {
            let gap = climber.at - root;
            let (aside, below) = ICICLE_SENSE;
            gap.x.abs() <= aside
                && (2 * WAIST..=below).contains(&gap.y)
                && climber.ladder().is_none()
        };
        match self {
            Self::Hanging if climbers.iter().any(disturbs) => {
                events.push(Event::Cracked(root));
                Self::Shivering(ICICLE_SHIVER)
            }
            Self::Hanging | Self::Growing(1) => Self::Hanging,
            Self::Shivering(1) => Self::Falling { tip: root + Point::new(0, ICICLE_LENGTH) },
            Self::Shivering(left) => Self::Shivering(left - 1),
            Self::Growing(left) => Self::Growing(left - 1),
            Self::Falling { tip } => {
                let below = stage.floor_under(root);
                if tip.y < below.map_or(stage.height, |floor| stage.floors[floor].top(root.x)) {
                    return Self::Falling { tip: tip + Point::new(0, ICICLE_FALL) };
                }
                events.push(Event::Shattered(tip));
                Self::Growing(ICICLE_REGROWTH)
            }
        }
    }

    pub fn falling_tip(self) -> Option<Point> {
        if let Self::Falling { tip } = self { Some(tip) } else { None }
    }

    /// Whether it hits `climber`, or comes within `margin`.
    pub fn strikes(self, climber: &Climber, margin: i32) -> bool {
        let Self::Falling { tip } = self else { return false };
        let gap = climber.centre() - tip;
        gap.x.abs() <= ICICLE_HIT + margin && gap.y.abs() < WAIST + margin
    }
}
