//! Turns a pad into an [`Intent`], with the help that keys without releases need: a guessed run
//! stops at a ledge, and a tap of Up or Down walks to a ladder and climbs all of it.

use super::climber::{Climber, Intent};
use super::snow::Snow;
use super::terrain::Terrain;
use crate::games::specbong::level::{Ladder, Way};
use crate::games::specbong::tuning::*;
use crate::machine::{Button, Buttons, Pad};

/// What a climber can see when deciding.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub terrain: Terrain<'a>,
    pub snow: &'a Snow,
}

/// A climb that a tap asked for, which goes on after the key is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum AutoClimb {
    #[default]
    None,
    Seeking(Way),
    Climbing(Way),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steering {
    auto: AutoClimb,
}

pub fn way(buttons: Buttons) -> Option<Way> {
    [(Button::Up, Way::Up), (Button::Down, Way::Down)]
        .into_iter()
        .find_map(|(button, way)| buttons.has(button).then_some(way))
}

/// Left wins over right.
fn side(buttons: Buttons) -> i32 {
    if buttons.has(Button::Left) { -1 } else { i32::from(buttons.has(Button::Right)) }
}

impl Steering {
    pub fn read(&mut self, pad: Pad, climber: &Climber, around: Surroundings) -> Intent {
        let sure = pad.held - pad.guessed;
        let (run, jump) = (side(pad.held), pad.pressed.has(JUMP));
        let intent = Intent { run, over_ledges: run == side(sure), climb: way(sure), jump };
        if let Some(way) = way(pad.pressed) {
            let tapped = intent.climb != Some(way);
            self.auto = if tapped { AutoClimb::Seeking(way) } else { AutoClimb::None };
        }
        match climber.ladder() {
            Some(ladder) => {
                self.on_ladder(intent, &around.terrain.stage.ladders[ladder], climber, around)
            }
            None => self.on_foot(intent, climber, around),
        }
    }

    fn on_ladder(
        &mut self,
        intent: Intent,
        ladder: &Ladder,
        climber: &Climber,
        around: Surroundings,
    ) -> Intent {
        if let AutoClimb::Seeking(way) = self.auto {
            self.auto = AutoClimb::Climbing(way);
        }
        let depth = climber.at.y - ladder.top.y;
        let sheltered = |way| {
            let end = ladder.exit(way);
            (climber.at.y - end.y).abs() == SHELTER
                && around.snow.threatens(ladder.x, end, TIME_TO_SURFACE)
        };
        let unasked = match self.auto {
            // The finger may be off the key, so the climb waits for a ball to pass its end.
            AutoClimb::Climbing(way) if sheltered(way) => None,
            AutoClimb::Climbing(way) => Some(way),
            _ if intent.run == 0 => None,
            _ if depth <= LAST_RUNG => Some(Way::Up),
            _ => (ladder.foot.y - climber.at.y <= LAST_RUNG).then_some(Way::Down),
        };
        Intent { climb: intent.climb.or(unasked), ..intent }
    }

    fn on_foot(&mut self, intent: Intent, climber: &Climber, around: Surroundings) -> Intent {
        if intent.run != 0 || matches!(self.auto, AutoClimb::Climbing(_)) {
            self.auto = AutoClimb::None;
        }
        if intent.run != 0 || intent.jump || climber.is_committed() {
            return intent;
        }
        let ((AutoClimb::Seeking(way), _) | (_, Some(way))) = (self.auto, intent.climb) else {
            return intent;
        };
        let reach = if way == Way::Up { LADDER_FAR } else { LADDER_NEAR };
        let Some(ladder) = nearest_ladder(climber, way, reach, false, around) else {
            self.auto = AutoClimb::None;
            return intent;
        };
        // Nobody can jump on a ladder, so a tap does not take one that a ball is about to reach.
        let trap = around.snow.threatens(ladder.x, ladder.entry(way), TIME_TO_RISE);
        let climb = intent.climb.or((!trap).then_some(way));
        Intent { run: (ladder.x - climber.at.x).signum(), over_ledges: false, climb, ..intent }
    }
}

/// The nearest whole or `broken` ladder within `reach` that leads `way` from the climber's floor.
pub fn nearest_ladder<'a>(
    climber: &Climber,
    way: Way,
    reach: i32,
    broken: bool,
    around: Surroundings<'a>,
) -> Option<&'a Ladder> {
    let distance = |ladder: &&Ladder| (ladder.x - climber.at.x).abs();
    let ladders = around.terrain.stage.ladders_from(climber.floor(around.terrain)?, way);
    ladders
        .map(|(_, ladder)| ladder)
        .filter(|ladder| ladder.broken == broken && distance(ladder) <= reach)
        .min_by_key(distance)
}
