//! The words that show over a climber's head.

use crate::games::specbong::level::{Goal, ItemKind, UpgradeKind};
use crate::games::specbong::rules::event::{Cause, PlayerEvent};
use crate::games::specbong::tuning::MOST_SEATS;

pub const PLACE_NAMES: [&str; MOST_SEATS] = ["1ST", "2ND", "3RD", "4TH"];

/// Shows for as long as the climber is knocked out.
pub fn of_cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Snowball => "SNOWBALL!",
        Cause::Hailstone => "HAILSTONE!",
        Cause::Icicle => "ICICLE!",
        Cause::Hazard(kind) => kind.spec().caption,
        Cause::Lightning => "LIGHTNING!",
        Cause::Lob => "LOBBED BALL!",
        Cause::Fall => "FELL TOO FAR!",
        Cause::Water => "DROWNED!",
    }
}

/// Shows for a moment. Most events have no caption.
pub fn of_event(event: PlayerEvent, goal: Goal) -> Option<&'static str> {
    match event {
        PlayerEvent::TriedBrokenLadder => Some("BROKEN"),
        PlayerEvent::Took(ItemKind::Lantern) => Some("CHECKPOINT"),
        PlayerEvent::TookAllGifts => Some("EVERY GIFT!"),
        PlayerEvent::ExtraLife => Some("EXTRA LIFE"),
        PlayerEvent::Rescued => Some("TO THE SLED!"),
        PlayerEvent::Spared => Some("ONE MORE TRY"),
        PlayerEvent::Placed(place) => Some(PLACE_NAMES[place]),
        PlayerEvent::Used(UpgradeKind::HardHat) => Some("MY HAT!"),
        PlayerEvent::Used(UpgradeKind::Hurdler) => Some("HURDLER!"),
        PlayerEvent::MissedBoss => Some("MISSED"),
        PlayerEvent::CageLocked => Some("LOCKED"),
        PlayerEvent::MalletBounced => Some("TOO TOUGH!"),
        PlayerEvent::Busy(kind) => {
            Some(if kind == ItemKind::Bell { "NOT YET" } else { "HANDS FULL" })
        }
        PlayerEvent::TaskDone { left: 0 } => (!goal.has_boss()).then_some("CAGE OPEN!"),
        PlayerEvent::TaskDone { left: 1 } => Some("ONE MORE!"),
        PlayerEvent::TaskDone { .. } => goal.spec().task_caption,
        _ => None,
    }
}
