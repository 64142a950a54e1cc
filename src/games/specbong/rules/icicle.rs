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
        match self {
            Self::Hanging if climbers.iter().any(|climber| triggers(climber, root)) => {
                events.push(Event::IcicleCracked(root));
                Self::Shivering(ICICLE_SHIVER)
            }
            Self::Hanging | Self::Growing(1) => Self::Hanging,
            Self::Shivering(1) => Self::Falling { tip: root + Point::new(0, ICICLE_LENGTH) },
            Self::Shivering(left) => Self::Shivering(left - 1),
            Self::Growing(left) => Self::Growing(left - 1),
            Self::Falling { tip } if tip.y < stage.ground_height_under(root) => {
                Self::Falling { tip: tip + Point::new(0, ICICLE_FALL_SPEED) }
            }
            Self::Falling { tip } => {
                events.push(Event::IcicleShattered(tip));
                Self::Growing(ICICLE_REGROWTH)
            }
        }
    }

    pub fn falling_tip(self) -> Option<Point> {
        if let Self::Falling { tip } = self { Some(tip) } else { None }
    }

    /// Whether it hits `climber`, or comes within `margin`.
    pub fn hits(self, climber: &Climber, margin: i32) -> bool {
        self.falling_tip().is_some_and(|tip| {
            let gap = climber.centre() - tip;
            gap.x.abs() <= ICICLE_HIT + margin && gap.y.abs() < WAIST + margin
        })
    }
}

/// Whether `climber` sets off the icicle at `root`. On a ladder, nobody could dodge it.
fn triggers(climber: &Climber, root: Point) -> bool {
    let gap = climber.at - root;
    gap.x.abs() <= ICICLE_TRIGGER_ASIDE
        && (2 * WAIST..=ICICLE_TRIGGER_BELOW).contains(&gap.y)
        && climber.ladder().is_none()
}
