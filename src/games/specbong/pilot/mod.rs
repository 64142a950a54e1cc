//! Plays by pad alone. It follows the route, and tries each move in its head first: when carrying
//! on ends badly, it looks for a jump, a wait or a retreat that does not.

mod route;

use super::level::{ItemKind, distance_squared};
use super::rules::{Phase, World};
use super::tuning::*;
use crate::machine::{self, Button, Buttons, Events, Fields, Pad, Rules, Seat};
use route::{Route, towards};

/// It changes its mind no more often than this.
const BEAT: Fields = 8;
const LATE_START: Fields = 21;
const HORIZON: Fields = 96;
/// The most fields that it imagines for one decision.
const BUDGET: u32 = 2500;
/// It leaves a ball a little more room than the rules ask for.
const MARGIN_SQUARED: i32 = 125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Follow,
    Leap,
    Wait,
    Hop,
    Retreat,
    LeapBack,
}

/// A move under way.
#[derive(Clone, Copy)]
struct Attempt {
    what: Move,
    /// What the route said when it began.
    onward: Buttons,
    age: Fields,
}

pub struct Pilot {
    seat: Seat,
    route: Route,
    attempt: Option<Attempt>,
    pad: Pad,
    /// The field on which it sets off, so that two pilots do not move as one.
    sets_off: Fields,
}

impl machine::Pilot for Pilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        // Which seat is slower away differs from one seed to the next.
        let toss: Fields = world.snow.yetis.iter().map(|yeti| yeti.wait).sum();
        let sets_off = world.clock + BEAT + (toss + seat.index() as Fields) % 2 * LATE_START;
        Self { seat, route: Route::new(&world.stage), attempt: None, pad: Pad::default(), sets_off }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let playing = world.phase == Phase::Climbing && world.player(self.seat).out.is_none();
        if !playing || world.clock < self.sets_off {
            (self.attempt, self.pad) = (None, Pad::default());
            return self.pad;
        }
        let mut attempt =
            self.attempt.filter(|attempt| !self.is_done(attempt, world)).unwrap_or_else(|| {
                let (what, _) = self.think(world, self.pad, HORIZON, &mut { BUDGET });
                self.begin(what, world)
            });
        self.pad = self.pad.then(self.carry_on(&mut attempt, world));
        self.attempt = Some(attempt);
        self.pad
    }
}

impl Pilot {
    fn begin(&self, what: Move, world: &World) -> Attempt {
        let climber = &world.player(self.seat).climber;
        let onward = self.route.buttons(climber, &world.stage, world.clock) - JUMP;
        let onward = if onward.is_empty() { towards(climber.facing) } else { onward };
        Attempt { what, onward, age: 0 }
    }

    fn is_done(&self, attempt: &Attempt, world: &World) -> bool {
        attempt.age >= BEAT && !world.player(self.seat).climber.is_committed()
    }

    /// The buttons for the next field of a move.
    fn carry_on(&self, attempt: &mut Attempt, world: &World) -> Buttons {
        let player = world.player(self.seat);
        attempt.age += 1;
        let sideways = attempt.onward - Button::Up - Button::Down;
        let reverse = |buttons: Buttons| buttons.iter().filter_map(Button::opposite).collect();
        match attempt.what {
            _ if player.climber.is_committed() => Buttons::NONE,
            Move::Follow => {
                let onward = self.route.buttons(&player.climber, &world.stage, world.clock);
                let mallet_ahead = world.stage.items.iter().enumerate().any(|(index, item)| {
                    let gap = item.base - player.climber.at;
                    (item.kind == ItemKind::Mallet && !player.has_taken(index))
                        && (onward == towards(gap.x) && gap.x.abs() < TILE && gap.y.abs() < TILE)
                });
                if mallet_ahead { onward | JUMP } else { onward }
            }
            Move::Leap => sideways | JUMP,
            Move::Wait => Buttons::NONE,
            Move::Hop => JUMP.into(),
            Move::Retreat if player.climber.ladder().is_some() => reverse(attempt.onward),
            Move::Retreat => reverse(sideways),
            Move::LeapBack => reverse(sideways) | JUMP,
        }
    }

    /// The first move that is safe for `horizon` fields or else the safest, and for how long.
    fn think(&self, world: &World, pad: Pad, horizon: Fields, budget: &mut u32) -> (Move, Fields) {
        use Move::*;
        let climber = &world.player(self.seat).climber;
        let moves: &[Move] = if climber.ladder().is_some() {
            &[Follow, Wait, Retreat]
        } else if self.route.buttons(climber, &world.stage, world.clock).is_empty() {
            // The route itself says to wait, for a lift.
            &[Follow, Hop, Retreat, Leap, LeapBack]
        } else {
            &[Follow, Leap, Hop, Wait, Retreat, LeapBack]
        };
        let mut best = (Follow, 0);
        for &what in moves {
            let safe = self.imagine(what, world.clone(), pad, horizon, budget);
            if safe > best.1 {
                best = (what, safe);
            }
            if safe >= horizon || *budget == 0 {
                break;
            }
        }
        best
    }

    /// For how many fields, up to `horizon`, the climber can be safe after starting on `what`.
    fn imagine(
        &self,
        what: Move,
        mut world: World,
        mut pad: Pad,
        horizon: Fields,
        budget: &mut u32,
    ) -> Fields {
        let mut attempt = self.begin(what, &world);
        while !self.is_done(&attempt, &world) {
            pad = pad.then(self.carry_on(&mut attempt, &world));
            let mut pads = [Pad::default(); MOST_SEATS];
            pads[self.seat.index()] = pad;
            world.tick(&pads, &mut Events::ignored());
            *budget = budget.saturating_sub(1);
            if self.is_in_trouble(&world) {
                return attempt.age.min(horizon - 1);
            }
            if world.phase != Phase::Climbing {
                return horizon;
            }
        }
        if attempt.age >= horizon {
            return horizon;
        }
        attempt.age + self.think(&world, pad, horizon - attempt.age, budget).1
    }

    fn is_in_trouble(&self, world: &World) -> bool {
        let player = world.player(self.seat);
        let centre = player.climber.centre();
        let grazed =
            world.snow.balls.iter().any(|b| distance_squared(b.centre(), centre) < MARGIN_SQUARED);
        player.out.is_some() || grazed && player.safety == 0 && !player.is_swinging()
    }
}
