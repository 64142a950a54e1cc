//! Plays by pad alone. It follows the route, and tries each move in its head first: when carrying
//! on ends badly, it looks for a jump, a wait or a retreat that does not.

use super::game::SpecBong;
use super::route::{Route, towards};
use super::rules::{Phase, World};
use super::stage::{ItemKind, Stage, distance_squared};
use super::tuning::*;
use crate::machine::{self, Button, Buttons, Fields, Pad, Seat};

/// It changes its mind no more often than this.
const BEAT: Fields = 8;
const DAWDLE: Fields = 21;
const HORIZON: Fields = 96;
/// The most fields that it imagines for one decision.
const BUDGET: u32 = 2500;
/// It leaves a ball a little more room than the rules ask for.
const NERVE_SQUARED: i32 = 125;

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
struct Doing {
    what: Move,
    /// What the route said when it began.
    onward: Buttons,
    age: Fields,
}

pub struct Pilot {
    seat: Seat,
    route: Route,
    doing: Option<Doing>,
    pad: Pad,
    /// The field on which it sets off, so that two pilots do not move as one.
    sets_off: Fields,
}

impl machine::Pilot<SpecBong> for Pilot {
    fn new(game: &SpecBong, seat: Seat) -> Self {
        // Which seat is slower away differs from one seed to the next.
        let toss: Fields = game.world.snow.yetis.iter().map(|yeti| yeti.wait).sum();
        let sets_off = game.world.clock + BEAT + (toss + seat.index() as Fields) % 2 * DAWDLE;
        Self { seat, route: Route::new(&game.stage), doing: None, pad: Pad::default(), sets_off }
    }

    fn pad(&mut self, game: &SpecBong) -> Pad {
        let (world, stage) = (&game.world, &*game.stage);
        let playing = world.phase == Phase::Climbing && world.player(self.seat).out.is_none();
        if !playing || world.clock < self.sets_off {
            (self.doing, self.pad) = (None, Pad::default());
            return self.pad;
        }
        let mut doing =
            self.doing.filter(|doing| !self.is_done(doing, world)).unwrap_or_else(|| {
                let (what, _) = self.think(world, stage, self.pad, HORIZON, &mut { BUDGET });
                self.begin(what, world, stage)
            });
        self.pad = self.pad.then(self.carry_on(&mut doing, world, stage));
        self.doing = Some(doing);
        self.pad
    }
}

impl Pilot {
    fn begin(&self, what: Move, world: &World, stage: &Stage) -> Doing {
        let climber = &world.player(self.seat).climber;
        let onward = self.route.buttons(climber, stage, world.clock) - Button::Jump;
        let onward = if onward.is_empty() { towards(climber.facing) } else { onward };
        Doing { what, onward, age: 0 }
    }

    fn is_done(&self, doing: &Doing, world: &World) -> bool {
        doing.age >= BEAT && !world.player(self.seat).climber.is_committed()
    }

    /// The buttons for the next field of a move.
    fn carry_on(&self, doing: &mut Doing, world: &World, stage: &Stage) -> Buttons {
        let player = world.player(self.seat);
        doing.age += 1;
        let sideways = doing.onward - Button::Up - Button::Down;
        let reverse = |buttons: Buttons| buttons.iter().filter_map(Button::opposite).collect();
        match doing.what {
            _ if player.climber.is_committed() => Buttons::NONE,
            Move::Follow => {
                let onward = self.route.buttons(&player.climber, stage, world.clock);
                let mallet_ahead = stage.items.iter().enumerate().any(|(index, item)| {
                    let gap = item.base - player.climber.at;
                    (item.kind == ItemKind::Mallet && !player.has_taken(index))
                        && (onward == towards(gap.x) && gap.x.abs() < TILE && gap.y.abs() < TILE)
                });
                if mallet_ahead { onward | Button::Jump } else { onward }
            }
            Move::Leap => sideways | Button::Jump,
            Move::Wait => Buttons::NONE,
            Move::Hop => Button::Jump.into(),
            Move::Retreat if player.climber.ladder().is_some() => reverse(doing.onward),
            Move::Retreat => reverse(sideways),
            Move::LeapBack => reverse(sideways) | Button::Jump,
        }
    }

    /// The first move that is safe for `horizon` fields or else the safest, and for how long.
    fn think(
        &self,
        world: &World,
        stage: &Stage,
        pad: Pad,
        horizon: Fields,
        budget: &mut u32,
    ) -> (Move, Fields) {
        use Move::*;
        let climber = &world.player(self.seat).climber;
        let moves: &[Move] = if climber.ladder().is_some() {
            &[Follow, Wait, Retreat]
        } else if self.route.buttons(climber, stage, world.clock).is_empty() {
            // The route itself says to wait, for a lift.
            &[Follow, Hop, Retreat, Leap, LeapBack]
        } else {
            &[Follow, Leap, Hop, Wait, Retreat, LeapBack]
        };
        let mut best = (Follow, 0);
        for &what in moves {
            let safe = self.imagine(what, world.clone(), stage, pad, horizon, budget);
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
        stage: &Stage,
        mut pad: Pad,
        horizon: Fields,
        budget: &mut u32,
    ) -> Fields {
        let mut doing = self.begin(what, &world, stage);
        while !self.is_done(&doing, &world) {
            pad = pad.then(self.carry_on(&mut doing, &world, stage));
            let mut pads = [Pad::default(); 2];
            pads[self.seat.index()] = pad;
            world.tick(stage, &pads, &mut |_| {});
            *budget = budget.saturating_sub(1);
            if self.is_in_trouble(&world) {
                return doing.age.min(horizon - 1);
            }
            if world.phase != Phase::Climbing {
                return horizon;
            }
        }
        if doing.age >= horizon {
            return horizon;
        }
        doing.age + self.think(&world, stage, pad, horizon - doing.age, budget).1
    }

    fn is_in_trouble(&self, world: &World) -> bool {
        let player = world.player(self.seat);
        let centre = player.climber.centre();
        let grazed =
            world.snow.balls.iter().any(|b| distance_squared(b.centre(), centre) < NERVE_SQUARED);
        player.out.is_some() || grazed && player.safety == 0 && !player.is_swinging()
    }
}
