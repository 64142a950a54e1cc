//! Turns a pad into an [`Intent`], with the help that keys without releases need: a guessed run
//! stops at a ledge, and a tap of Up or Down walks to a ladder and climbs all of it.

use super::climber::{Climber, Intent};
use super::snow::Snow;
use super::terrain::Terrain;
use crate::games::specbong::level::{Ladder, Side, UpgradeKind, Vertical};
use crate::games::specbong::tuning::*;
use crate::machine::Pad;

/// A climb that a tap asked for, which goes on after the key is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum AutoClimb {
    #[default]
    Off,
    WalkingToLadder(Vertical),
    Climbing(Vertical),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steering {
    auto_climb: AutoClimb,
}

impl Steering {
    pub fn read(&mut self, pad: Pad, climber: &Climber, terrain: Terrain, snow: &Snow) -> Intent {
        let certain = pad.held - pad.guessed;
        let run = Side::held(pad.held);
        let intent = Intent {
            run,
            over_ledges: run == Side::held(certain),
            climb: Vertical::held(certain),
            jump: pad.pressed.has(JUMP),
        };
        if let Some(direction) = Vertical::held(pad.pressed) {
            let is_tap = intent.climb != Some(direction);
            self.auto_climb =
                if is_tap { AutoClimb::WalkingToLadder(direction) } else { AutoClimb::Off };
        }
        match climber.ladder() {
            Some(ladder) => self.on_ladder(intent, &terrain.stage.ladders[ladder], climber, snow),
            None => self.on_foot(intent, climber, terrain, snow),
        }
    }

    fn on_ladder(
        &mut self,
        intent: Intent,
        ladder: &Ladder,
        climber: &Climber,
        snow: &Snow,
    ) -> Intent {
        if let AutoClimb::WalkingToLadder(direction) = self.auto_climb {
            self.auto_climb = AutoClimb::Climbing(direction);
        }
        let distance_to_exit = |direction| (climber.at.y - ladder.exit(direction).y).abs();
        let assisted = if let AutoClimb::Climbing(direction) = self.auto_climb {
            // The finger may be off the key, so the climb waits for a ball to pass its end.
            let must_wait = distance_to_exit(direction) == LADDER_SHELTER
                && snow.threatens(ladder.x, ladder.exit(direction), TIME_TO_LEAVE_SHELTER);
            (!must_wait).then_some(direction)
        } else if intent.run.is_some() {
            Vertical::BOTH.into_iter().find(|&direction| distance_to_exit(direction) <= LAST_RUNG)
        } else {
            None
        };
        Intent { climb: intent.climb.or(assisted), ..intent }
    }

    fn on_foot(
        &mut self,
        intent: Intent,
        climber: &Climber,
        terrain: Terrain,
        snow: &Snow,
    ) -> Intent {
        if intent.run.is_some() || matches!(self.auto_climb, AutoClimb::Climbing(_)) {
            self.auto_climb = AutoClimb::Off;
        }
        if intent.run.is_some() || intent.jump || climber.is_committed() {
            return intent;
        }
        let wanted = match self.auto_climb {
            AutoClimb::WalkingToLadder(direction) => Some(direction),
            AutoClimb::Off | AutoClimb::Climbing(_) => intent.climb,
        };
        let Some(direction) = wanted else { return intent };
        let reach = if direction == Vertical::Up { LADDER_FAR } else { LADDER_NEAR };
        let unbroken =
            ladders_within(reach, climber, direction, terrain).filter(|ladder| !ladder.broken);
        let Some(ladder) = unbroken.min_by_key(|ladder| (ladder.x - climber.at.x).abs()) else {
            self.auto_climb = AutoClimb::Off;
            return intent;
        };
        // Nobody can jump on a ladder, so a tap does not take one that a ball is about to reach.
        let is_safe = climber.upgrades.has(UpgradeKind::Rucksack)
            || !snow.threatens(ladder.x, ladder.entry(direction), TIME_TO_REACH_SHELTER);
        Intent {
            run: Side::of(ladder.x - climber.at.x),
            over_ledges: false,
            climb: intent.climb.or(is_safe.then_some(direction)),
            ..intent
        }
    }
}

/// The ladders within `reach` to either side that lead in `direction` from the climber's floor.
pub fn ladders_within<'a>(
    reach: i32,
    climber: &Climber,
    direction: Vertical,
    terrain: Terrain<'a>,
) -> impl Iterator<Item = &'a Ladder> + use<'a> {
    let floor = climber.floor(terrain);
    let x = climber.at.x;
    terrain.stage.ladders.iter().filter(move |ladder| {
        floor == Some(ladder.entry(direction).floor) && (ladder.x - x).abs() <= reach
    })
}
