//! Tries moves on a copy of the rules. When carrying on ends badly, it looks for a jump, a wait
//! or a retreat that does not.

use super::super::level::{HazardKind, ItemKind, Way, distance_squared};
use super::super::rules::tasks::is_on_target;
use super::super::rules::{Phase, World, player::Player, snow::Roll};
use super::super::tuning::*;
use super::hands::Hands;
use super::route::{Route, towards};
use crate::machine::{Button, Buttons, Events, Fields, Pad, Rules, Seat};

/// It changes its mind no more often than this.
pub const BEAT: Fields = 6;
const HORIZON: Fields = 96;
/// The most fields that it imagines for one decision.
const BUDGET: u32 = 3000;
/// It leaves a ball, and any other hazard, a little more room than the rules ask for.
const BALL_MARGIN_SQUARED: i32 = 125;
const HAZARD_MARGIN: i32 = 3;
/// It thinks of jumping only what is this near.
const JUMPABLE: i32 = 44;
/// A jump at something this far ahead, on the run or standing, leaves the most room for error.
const BEST_LEAP: i32 = 36;
const BEST_HOP: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Follow,
    Leap,
    Hop,
    Wait,
    Retreat,
    LeapBack,
}

/// A move under way.
#[derive(Clone, Copy)]
pub struct Attempt {
    what: Move,
    /// What the route said when it began.
    onward: Buttons,
    age: Fields,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub seat: Seat,
    pub route: &'a Route,
    /// A near miss counts as a hit.
    pub careful: bool,
}

impl Search<'_> {
    pub fn decide(self, world: &World, hands: &Hands) -> Attempt {
        let think = |search: Self| search.think(world, hands, HORIZON, &mut { BUDGET });
        let what = match think(self) {
            (what, HORIZON) => what,
            _ => think(Self { careful: false, ..self }).0,
        };
        self.begin(what, world)
    }

    pub fn is_done(self, attempt: &Attempt, world: &World) -> bool {
        attempt.age >= BEAT && !world.player(self.seat).climber.is_committed()
    }

    /// Plays the next field of a move.
    pub fn carry_on(self, attempt: &mut Attempt, world: &World, hands: &mut Hands) -> Pad {
        let player = world.player(self.seat);
        let climber = &player.climber;
        attempt.age += 1;
        let sideways = attempt.onward - Button::Up - Button::Down;
        let reverse = |buttons: Buttons| buttons.iter().filter_map(Button::opposite).collect();
        let wanted = match attempt.what {
            _ if climber.is_committed() => Buttons::NONE,
            Move::Follow if wants_to_reach(player, world) => self.onward(world) | JUMP,
            Move::Follow => self.onward(world),
            Move::Leap => sideways | JUMP,
            Move::Wait => Buttons::NONE,
            Move::Hop => JUMP.into(),
            Move::Retreat if climber.ladder().is_some() => reverse(attempt.onward),
            Move::Retreat => reverse(sideways),
            Move::LeapBack => reverse(sideways) | JUMP,
        };
        hands.play(wanted, climber, || {
            let floor = climber.floor(player.terrain(&world.stage, world.clock));
            let mut ladders =
                floor.into_iter().flat_map(|floor| world.stage.ladders_from(floor, Way::Down));
            let over =
                ladders.any(|(_, ladder)| (ladder.x - climber.at.x).abs() <= LADDER_NEAR + 1);
            if over { Button::Up } else { Button::Down }
        })
    }

    fn onward(self, world: &World) -> Buttons {
        let player = world.player(self.seat);
        self.route.buttons(&player.climber, player.terrain(&world.stage, world.clock))
    }

    fn begin(self, what: Move, world: &World) -> Attempt {
        let climber = &world.player(self.seat).climber;
        let onward = self.onward(world) - JUMP;
        let level = (onward - Button::Up - Button::Down).is_empty() && climber.ladder().is_none();
        Attempt { what, onward: if level { towards(climber.facing) } else { onward }, age: 0 }
    }

    /// The first move that is safe for `horizon` fields or else the safest, and for how long.
    fn think(
        self,
        world: &World,
        hands: &Hands,
        horizon: Fields,
        budget: &mut u32,
    ) -> (Move, Fields) {
        use Move::*;
        let player = world.player(self.seat);
        let (onward, threats) = (self.onward(world), || jumpable(player, world));
        let coming = |side: i32, within| {
            threats()
                .any(|(gap, heading)| gap * heading < 0 && gap.abs() <= within && gap * side >= 0)
        };
        let side = i32::from(onward.has(Button::Right)) - i32::from(onward.has(Button::Left));
        let moves: &[Move] = if player.climber.ladder().is_some() {
            &[Follow, Wait, Retreat]
        } else if threats().next().is_none() {
            &[Follow, Wait, Retreat, Leap]
        } else if side != 0 && coming(side, BEST_LEAP) && !player.is_swinging() {
            &[Leap, Follow, Hop, Wait, Retreat, LeapBack]
        } else if side == 0 && coming(0, BEST_HOP) && !player.is_swinging() {
            &[Hop, Follow, Leap, Retreat, LeapBack]
        } else if coming(0, BEST_HOP) {
            &[Follow, Hop, Leap, Wait, Retreat, LeapBack]
        } else {
            &[Follow, Wait, Leap, Hop, Retreat, LeapBack]
        };
        let mut best = (Follow, 0);
        for (tried, &what) in moves.iter().enumerate() {
            // The first choice never gets all of the budget, so that the others are tried too.
            let share = if tried + 1 == moves.len() { *budget } else { *budget * 3 / 4 };
            let mut left = share;
            let safe = self.imagine(what, world.clone(), hands.clone(), horizon, &mut left);
            *budget -= share - left;
            if safe > best.1 {
                best = (what, safe);
            }
            if safe >= horizon || *budget < BEAT {
                break;
            }
        }
        best
    }

    /// For how many fields, up to `horizon`, the climber can be safe after starting on `what`.
    fn imagine(
        self,
        what: Move,
        mut world: World,
        mut hands: Hands,
        horizon: Fields,
        budget: &mut u32,
    ) -> Fields {
        let mut attempt = self.begin(what, &world);
        while !self.is_done(&attempt, &world) {
            let mut pads = [Pad::default(); MOST_SEATS];
            pads[self.seat.index()] = self.carry_on(&mut attempt, &world, &mut hands);
            world.tick(&pads, &mut Events::ignored());
            *budget = budget.saturating_sub(1);
            let player = world.player(self.seat);
            if player.out.is_some() || self.careful && is_near_miss(player, &world) {
                return attempt.age.min(horizon - 1);
            }
            if world.phase != Phase::Climbing {
                return horizon;
            }
        }
        if attempt.age >= horizon {
            return horizon;
        }
        attempt.age + self.think(&world, &hands, horizon - attempt.age, budget).1
    }
}

/// Whether a jump now would take a mallet, or ring a bell to some purpose.
fn wants_to_reach(player: &Player, world: &World) -> bool {
    let stage = &world.stage;
    let mut hanging = stage.items.iter().enumerate().filter(|(_, item)| item.kind.hangs());
    hanging.any(|(index, item)| {
        let gap = item.base.at - player.climber.at;
        let aimed = |delay| is_on_target(stage, item.base.at.x, world.snow.clock + delay);
        let timely = || item.kind != ItemKind::Bell || aimed(0) && aimed(2 * BEAT);
        let free = player.tasks.is_offered(index, stage) && !player.tasks.is_busy();
        gap.x.abs() <= FOOT + 1 && gap.y.abs() < TILE && free && timely()
    })
}

/// How far to the side each ball, saw and owl near the climber is, and the way that it is going.
fn jumpable(player: &Player, world: &World) -> impl Iterator<Item = (i32, i32)> {
    let (stage, centre) = (&world.stage, player.climber.centre());
    let movers = stage.hazards.iter().filter(|hazard| hazard.kind != HazardKind::Vent);
    let movers = movers.map(|it| it.at(&stage.floors[it.home.floor], world.clock));
    let balls = world.snow.balls.iter().map(|ball| match ball.roll {
        Roll::Along { heading, .. } if ball.bounce.is_none() => (ball.centre(), heading),
        _ => (ball.centre(), 0),
    });
    let gaps = balls.chain(movers).map(move |(at, heading)| (at - centre, heading));
    gaps.filter(|(gap, _)| gap.x.abs() < JUMPABLE && gap.y.abs() < 2 * WAIST)
        .map(|(gap, heading)| (gap.x, heading))
}

fn is_near_miss(player: &Player, world: &World) -> bool {
    let centre = player.climber.centre();
    let mut balls = world.snow.balls.iter();
    let grazed = !player.is_swinging()
        && balls.any(|ball| distance_squared(ball.centre(), centre) < BALL_MARGIN_SQUARED);
    let icicle = world.icicles.iter().any(|it| it.strikes(&player.climber, HAZARD_MARGIN));
    let exposed = grazed || icicle || player.is_harmed(&world.stage, world.clock, HAZARD_MARGIN);
    exposed && player.safety == 0
}
