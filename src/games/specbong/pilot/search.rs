//! Tries moves on a copy of the rules. When carrying on ends badly, it looks for a jump, a wait
//! or a retreat that does not.

use super::hands::Hands;
use super::route::{Route, towards};
use crate::games::specbong::level::{HazardKind, ItemKind, Way, distance_squared};
use crate::games::specbong::rules::tasks::is_on_target;
use crate::games::specbong::rules::{Phase, World, icicle::Icicle, player::Player, snow::Roll};
use crate::games::specbong::tuning::*;
use crate::machine::{Button, Buttons, Events, Pad, Rules, Seat, Ticks};
use arrayvec::ArrayVec;

/// It changes its mind no more often than this.
pub const BEAT: Ticks = 6;
const HORIZON: Ticks = 96;
/// The most ticks that it imagines in one search.
const BUDGET: u32 = 1500;
/// It leaves a ball, and any other hazard, a little more room than the rules ask for.
const BALL_MARGIN_SQUARED: i32 = 125;
const HAZARD_MARGIN: i32 = 3;
/// It thinks of jumping only what is this near.
const JUMPABLE: i32 = 44;
/// A jump at something this far ahead, on the run or standing, leaves the most room for error.
const BEST_LEAP: i32 = 36;
const BEST_HOP: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Follow,
    Leap,
    Hop,
    Wait,
    Retreat,
    /// A retreat that lasts for several beats.
    Flee,
    LeapBack,
}

/// Moves that were found to be safe one after another, with the first at the end.
pub type Script = ArrayVec<Move, { (HORIZON / BEAT) as usize + 1 }>;

/// A move under way.
#[derive(Clone, Copy)]
pub struct Attempt {
    what: Move,
    /// What the route said when it began.
    onward: Buttons,
    age: Ticks,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    seat: Seat,
    route: &'a Route,
    /// A near miss counts as a hit.
    careful: bool,
    /// It would sooner stand than go on.
    pub idle: bool,
}

impl<'a> Search<'a> {
    pub fn new(seat: Seat, route: &'a Route) -> Self {
        Self { seat, route, careful: true, idle: false }
    }

    /// The best script from here, and whether it is safe. If it finds nothing safe afresh, it
    /// starts from the `old` script, and then also allows near misses.
    pub fn plan(self, world: &World, hands: &Hands, old: &Script) -> (Script, bool) {
        let mut best = (Script::new(), 0);
        for (careful, hint) in [(true, &[][..]), (true, old), (false, old)] {
            if best.1 < HORIZON {
                best = Self { careful, ..self }.think(world, hands, hint, HORIZON, &mut { BUDGET });
            }
        }
        (best.0, best.1 == HORIZON)
    }

    pub fn is_done(self, attempt: &Attempt, world: &World) -> bool {
        attempt.age >= if attempt.what == Move::Flee { 4 * BEAT } else { BEAT }
            && !world.player(self.seat).climber.is_committed()
    }

    /// Plays the next tick of a move.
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
            Move::Retreat | Move::Flee => reverse(sideways),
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

    pub fn begin(self, what: Move, world: &World) -> Attempt {
        let climber = &world.player(self.seat).climber;
        let onward = self.onward(world) - JUMP;
        let level = (onward - Button::Up - Button::Down).is_empty() && climber.ladder().is_none();
        Attempt { what, onward: if level { towards(climber.facing) } else { onward }, age: 0 }
    }

    /// The moves that suit the climber's situation, likeliest first.
    fn choices(self, world: &World) -> &'static [Move] {
        use Move::*;
        let player = world.player(self.seat);
        let (onward, threats) = (self.onward(world), || jumpable(player, world));
        let coming = |side: i32, within| {
            threats()
                .any(|(gap, heading)| gap * heading < 0 && gap.abs() <= within && gap * side >= 0)
        };
        let side = i32::from(onward.has(Button::Right)) - i32::from(onward.has(Button::Left));
        if player.climber.ladder().is_some() {
            &[Follow, Wait, Retreat]
        } else if side != 0 && is_icicle_ahead(player, world, side)
            || self.idle && threats().next().is_none()
        {
            &[Wait, Follow, Hop, Leap, Retreat, Flee, LeapBack]
        } else if threats().next().is_none() {
            &[Follow, Wait, Retreat, Flee, Leap]
        } else if side != 0 && coming(side, BEST_LEAP) && !player.is_swinging() {
            &[Leap, Follow, Hop, Wait, Retreat, Flee, LeapBack]
        } else if side == 0 && coming(0, BEST_HOP) && !player.is_swinging() {
            &[Hop, Follow, Leap, Retreat, Flee, LeapBack]
        } else if coming(0, BEST_HOP) {
            &[Follow, Hop, Leap, Wait, Retreat, Flee, LeapBack]
        } else {
            &[Follow, Wait, Leap, Hop, Retreat, Flee, LeapBack]
        }
    }

    /// The first script that is safe for `horizon` ticks or else the safest, and for how long.
    /// It tries `hint` before any other.
    fn think(
        self,
        world: &World,
        hands: &Hands,
        hint: &[Move],
        horizon: Ticks,
        budget: &mut u32,
    ) -> (Script, Ticks) {
        let (first, rest) =
            hint.split_last().map_or((None, hint), |(&first, rest)| (Some(first), rest));
        let others = self
            .choices(world)
            .iter()
            .filter(|&&what| Some(what) != first)
            .map(|&what| (what, &[][..]));
        let mut best = (Script::new(), 0);
        for (what, hint) in first.map(|what| (what, rest)).into_iter().chain(others) {
            let (mut world, mut hands) = (world.clone(), hands.clone());
            let (mut script, safe) = match self.imagine(what, &mut world, &mut hands, budget) {
                Err(age) => (Script::new(), age.min(horizon - 1)),
                Ok(age)
                    if age >= horizon
                        || world.phase != Phase::Climbing
                        || world.player(self.seat).has_won =>
                {
                    (Script::new(), horizon)
                }
                Ok(age) => {
                    // No move gets all of the budget, so that the others are tried too.
                    let kept = *budget / 6;
                    *budget -= kept;
                    let (script, safe) = Self { idle: false, ..self }.think(
                        &world,
                        &hands,
                        hint,
                        horizon - age,
                        budget,
                    );
                    *budget += kept;
                    (script, age + safe)
                }
            };
            script.push(what);
            if safe > best.1 {
                best = (script, safe);
            }
            if safe >= horizon || *budget < BEAT {
                break;
            }
        }
        best
    }

    /// Plays `what`, and says how many ticks it took, or after how many it came to grief.
    fn imagine(
        self,
        what: Move,
        world: &mut World,
        hands: &mut Hands,
        budget: &mut u32,
    ) -> Result<Ticks, Ticks> {
        let mut attempt = self.begin(what, world);
        while !self.is_done(&attempt, world)
            && world.phase == Phase::Climbing
            && !world.player(self.seat).has_won
        {
            let mut pads = [Pad::default(); MOST_SEATS];
            pads[self.seat.index()] = self.carry_on(&mut attempt, world, hands);
            world.tick(&pads, &mut Events::ignored());
            *budget = budget.saturating_sub(1);
            let player = world.player(self.seat);
            if player.out.is_some() || self.careful && is_near_miss(player, world) {
                return Err(attempt.age);
            }
        }
        Ok(attempt.age)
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

/// Whether an icicle is coming down a few steps to `side`.
fn is_icicle_ahead(player: &Player, world: &World, side: i32) -> bool {
    world.icicles.iter().zip(&world.stage.icicles).any(|(icicle, &root)| {
        let gap = root - player.climber.at;
        let near =
            (TILE..3 * TILE).contains(&(gap.x * side)) && (-ICICLE_SENSE.1..0).contains(&gap.y);
        near && matches!(icicle, Icicle::Shivering(_) | Icicle::Falling { .. })
    })
}

fn is_near_miss(player: &Player, world: &World) -> bool {
    let centre = player.climber.centre();
    let mut balls = world.snow.balls.iter();
    let grazed = !player.is_swinging()
        && balls.any(|ball| distance_squared(ball.centre(), centre) < BALL_MARGIN_SQUARED);
    let icicle = world.icicles.iter().any(|it| it.strikes(&player.climber, HAZARD_MARGIN));
    let exposed =
        grazed || icicle || player.harmed_by(&world.stage, world.clock, HAZARD_MARGIN).is_some();
    exposed && player.safety == 0
}
