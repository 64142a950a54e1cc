//! Tries moves on a copy of the rules. When following the route ends badly, it looks for a jump,
//! a wait or a retreat that does not.

use super::controller::Controller;
use super::route::Route;
use super::style::Style;
use crate::games::specbong::level::{ItemKind, Side, UpgradeKind, Vertical, distance_squared};
use crate::games::specbong::rules::climber::{Climber, Motion};
use crate::games::specbong::rules::steering::ladders_within;
use crate::games::specbong::rules::{Phase, World, icicle::Icicle, player::Player};
use crate::games::specbong::tuning::*;
use crate::machine::{Button, Buttons, Events, Pad, Point, Rules, Seat, Ticks};
use arrayvec::ArrayVec;

/// The pilot changes its mind no more often than this.
pub const LEAST_MOVE_TIME: Ticks = 6;
const LONG_RETREAT_TIME: Ticks = 4 * LEAST_MOVE_TIME;
/// A plan that survives for this long is safe.
const HORIZON: Ticks = 96;
const MOST_MOVES: usize = (HORIZON / LEAST_MOVE_TIME) as usize + 1;
/// The most ticks that are simulated in one search.
const BUDGET: Ticks = 1500;
/// Each move leaves one part in this many of the budget, so that the others are tried too.
const RESERVE_DIVISOR: Ticks = 6;
/// A bot that hides on ladders waits for any ball that is this many ticks from the far end.
const HIDING_TIME: i32 = 100;
/// The entry of [`JUMP_ARC`] at which the pilot beats its wings to fly up a floor.
const FLAP_STEP: usize = APEX - 2;
/// The pilot flies in place of climbing a ladder that is no longer than this.
const HIGHEST_FLIGHT: i32 = 4 * TILE + FLAP_LIFT - SNAP;
/// The pilot thinks of jumping only what is this near.
const THREAT_RANGE: i32 = 44;
/// A running jump at something this far ahead leaves the most room for error.
const BEST_RUNNING_JUMP: i32 = 36;
/// A standing jump at something this far ahead leaves the most room for error.
const BEST_STANDING_JUMP: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    FollowRoute,
    JumpForward,
    JumpUp,
    JumpBack,
    Wait,
    Retreat,
    LongRetreat,
    /// Jumps again in the air.
    Flap,
    /// Jumps twice straight up, which is quicker than a short ladder.
    FlyUp,
}

#[derive(Clone, Default)]
pub struct Plan {
    /// The first move is at the end, ready to be popped.
    pub moves: ArrayVec<Move, MOST_MOVES>,
    /// How long the climber survives them.
    safe_for: Ticks,
}

impl Plan {
    pub fn is_safe(&self) -> bool {
        self.safe_for == HORIZON
    }
}

/// A move under way.
#[derive(Clone, Copy)]
pub struct ActiveMove {
    kind: Move,
    /// The direction that counted as forward when it began.
    forward: Buttons,
    age: Ticks,
}

impl ActiveMove {
    pub fn is_done(&self, climber: &Climber) -> bool {
        let length =
            if self.kind == Move::LongRetreat { LONG_RETREAT_TIME } else { LEAST_MOVE_TIME };
        let may_change_mind = climber.can_flap() && self.kind != Move::FlyUp;
        self.age >= length && (!climber.is_committed() || may_change_mind)
    }
}

/// How a move went on a copy of the rules.
struct Simulation {
    ticks: Ticks,
    survived: bool,
}

/// A ball or a moving hazard near the climber.
struct Threat {
    /// How far it is to the right of the climber.
    offset: i32,
    /// None for one that is falling or bouncing, whose jump cannot be timed by its distance.
    heading: Option<Side>,
}

impl Threat {
    fn is_approaching_within(&self, distance: i32) -> bool {
        self.offset.abs() <= distance
            && self.heading.is_some_and(|heading| self.offset * heading.sign() < 0)
    }
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    seat: Seat,
    route: &'a Route,
    style: &'a Style,
    /// A near miss counts as a hit.
    is_careful: bool,
    /// Standing is tried before going on.
    is_pausing: bool,
    /// Wings are kept for a jump that has gone wrong, so only the first move of a plan may use them.
    may_flap: bool,
}

impl<'a> Search<'a> {
    pub fn new(seat: Seat, route: &'a Route, style: &'a Style) -> Self {
        Self { seat, route, style, is_careful: true, is_pausing: false, may_flap: true }
    }

    pub fn pausing(self, is_pausing: bool) -> Self {
        Self { is_pausing, ..self }
    }

    /// The best plan from here. If a fresh search finds nothing safe, a second starts from the
    /// `old` plan, and a third also allows near misses.
    pub fn plan(self, world: &World, controller: &Controller, old: &Plan) -> Plan {
        let search = |is_careful, hint: &[Move]| {
            let mut budget = BUDGET;
            Self { is_careful, ..self }.search(world, controller, hint, HORIZON, &mut budget)
        };
        let mut plan = search(true, &[]);
        if !plan.is_safe() {
            plan = search(true, &old.moves);
        }
        if !plan.is_safe() {
            plan = search(false, &old.moves);
        }
        plan
    }

    pub fn begin(self, kind: Move, world: &World) -> ActiveMove {
        let climber = &world.player(self.seat).climber;
        let mut forward = self.route_buttons(world) - JUMP;
        if Side::held(forward).is_none() && climber.ladder().is_none() {
            forward = climber.facing.button().into();
        }
        ActiveMove { kind, forward, age: 0 }
    }

    /// Plays the next tick of a move.
    pub fn play_tick(
        self,
        active_move: &mut ActiveMove,
        world: &World,
        controller: &mut Controller,
    ) -> Pad {
        let player = world.player(self.seat);
        let climber = &player.climber;
        active_move.age += 1;
        let is_time_to_flap = match active_move.kind {
            Move::Flap => true,
            Move::FlyUp => {
                matches!(climber.motion, Motion::Airborne { step, .. } if step >= FLAP_STEP)
            }
            _ => false,
        };
        let has_control = !climber.is_committed() || is_time_to_flap && climber.can_flap();
        let wanted = if has_control { self.buttons(active_move, world) } else { Buttons::NONE };
        controller.play(wanted, climber, || {
            let terrain = player.terrain(&world.stage, world.clock);
            let mut ladders_down =
                ladders_within(LADDER_NEAR + 1, climber, Vertical::Down, terrain);
            if ladders_down.next().is_some() { Button::Up } else { Button::Down }
        })
    }

    fn buttons(self, active_move: &ActiveMove, world: &World) -> Buttons {
        let player = world.player(self.seat);
        let sideways = active_move.forward - Button::Up - Button::Down;
        let reverse = |buttons: Buttons| buttons.iter().filter_map(Button::opposite).collect();
        match active_move.kind {
            Move::FollowRoute if should_jump_for_item(player, world, self.style) => {
                self.route_buttons(world) | JUMP
            }
            Move::FollowRoute => self.route_buttons(world),
            Move::JumpForward => sideways | JUMP,
            Move::JumpUp | Move::FlyUp => JUMP.into(),
            Move::Flap => Buttons::from(player.climber.facing.button()) | JUMP,
            Move::JumpBack => reverse(sideways) | JUMP,
            Move::Wait => Buttons::NONE,
            Move::Retreat if player.climber.ladder().is_some() => reverse(active_move.forward),
            Move::Retreat | Move::LongRetreat => reverse(sideways),
        }
    }

    fn route_buttons(self, world: &World) -> Buttons {
        let player = world.player(self.seat);
        self.route.buttons(&player.climber, player.terrain(&world.stage, world.clock))
    }

    /// The moves that suit the climber's situation, likeliest first.
    fn choices(self, world: &World) -> &'static [Move] {
        use Move::*;
        let player = world.player(self.seat);
        if player.climber.can_flap() {
            return if self.may_flap { &[FollowRoute, Flap] } else { &[FollowRoute] };
        }
        if self.should_hide(world) {
            return &[Wait, FollowRoute, Retreat];
        }
        if player.climber.ladder().is_some() {
            return &[FollowRoute, Wait, Retreat];
        }
        if self.can_fly_up(world) {
            return &[FlyUp, FollowRoute, Wait, JumpUp, JumpForward, Retreat, JumpBack];
        }
        let side = Side::held(self.route_buttons(world));
        let is_clear = threats(player, world).next().is_none();
        if side.is_some_and(|side| is_icicle_ahead(player, world, side))
            || self.is_pausing && is_clear
        {
            return &[Wait, FollowRoute, JumpUp, JumpForward, Retreat, LongRetreat, JumpBack];
        }
        if is_clear {
            return &[FollowRoute, Wait, Retreat, LongRetreat, JumpForward];
        }
        let is_time_for_running_jump = side.is_some_and(|side| {
            threats(player, world).any(|threat| {
                threat.is_approaching_within(BEST_RUNNING_JUMP)
                    && Side::of(threat.offset) == Some(side)
            })
        });
        let is_time_for_standing_jump =
            threats(player, world).any(|threat| threat.is_approaching_within(BEST_STANDING_JUMP));
        if is_time_for_running_jump && !player.is_swinging() {
            &[JumpForward, FollowRoute, JumpUp, Wait, Retreat, LongRetreat, JumpBack]
        } else if is_time_for_standing_jump && side.is_none() && !player.is_swinging() {
            &[JumpUp, FollowRoute, JumpForward, Retreat, LongRetreat, JumpBack]
        } else if is_time_for_standing_jump {
            &[FollowRoute, JumpUp, JumpForward, Wait, Retreat, LongRetreat, JumpBack]
        } else {
            &[FollowRoute, Wait, JumpForward, JumpUp, Retreat, LongRetreat, JumpBack]
        }
    }

    /// Whether the route goes up a ladder here that is short enough to pass on wings.
    fn can_fly_up(self, world: &World) -> bool {
        let player = world.player(self.seat);
        let terrain = player.terrain(&world.stage, world.clock);
        // A gust would blow the climber past the floor above.
        player.climber.upgrades.has(UpgradeKind::Wings)
            && !world.stage.wind
            && self.route_buttons(world).has(Button::Up)
            && ladders_within(LADDER_GRIP, &player.climber, Vertical::Up, terrain)
                .any(|ladder| ladder.foot.y - ladder.top.y <= HIGHEST_FLIGHT)
    }

    /// Whether the climber is out of harm's way on a ladder, and would sooner let a ball go by.
    fn should_hide(self, world: &World) -> bool {
        let climber = &world.player(self.seat).climber;
        let Some(ladder) = climber.ladder().filter(|_| self.style.hides_on_ladders) else {
            return false;
        };
        let ladder = &world.stage.ladders[ladder];
        let is_sheltered = (ladder.top.y + LADDER_SHELTER..=ladder.foot.y - LADDER_SHELTER)
            .contains(&climber.at.y);
        is_sheltered
            && Vertical::held(self.route_buttons(world)).is_some_and(|direction| {
                world.snow.threatens(ladder.x, ladder.exit(direction), HIDING_TIME)
            })
    }

    /// Searches depth first for a plan that is safe for `horizon` ticks, or else gives the safest.
    /// It tries the moves of `hint`, from its end, before any others.
    fn search(
        self,
        world: &World,
        controller: &Controller,
        hint: &[Move],
        horizon: Ticks,
        budget: &mut Ticks,
    ) -> Plan {
        let hinted = hint.last();
        let others = self.choices(world).iter().filter(|&kind| Some(kind) != hinted);
        let mut best = Plan::default();
        for kind in hinted.into_iter().chain(others) {
            let later_hint = if Some(kind) == hinted { &hint[..hint.len() - 1] } else { &[] };
            let plan = self.search_after(*kind, world, controller, later_hint, horizon, budget);
            if plan.safe_for > best.safe_for {
                best = plan;
            }
            if best.safe_for >= horizon || *budget < LEAST_MOVE_TIME {
                break;
            }
        }
        best
    }

    /// The best plan that starts with the move `first`.
    fn search_after(
        self,
        first: Move,
        world: &World,
        controller: &Controller,
        hint: &[Move],
        horizon: Ticks,
        budget: &mut Ticks,
    ) -> Plan {
        let mut world = world.clone();
        let mut controller = controller.clone();
        let Simulation { ticks, survived } = self.simulate(first, &mut world, &mut controller);
        *budget = budget.saturating_sub(ticks);
        let mut plan = Plan::default();
        if !survived {
            plan.safe_for = ticks.min(horizon - 1);
        } else if ticks >= horizon || self.is_finished(&world) {
            plan.safe_for = horizon;
        } else {
            let reserve = *budget / RESERVE_DIVISOR;
            *budget -= reserve;
            let later = Self { is_pausing: false, may_flap: false, ..self };
            plan = later.search(&world, &controller, hint, horizon - ticks, budget);
            *budget += reserve;
            plan.safe_for += ticks;
        }
        plan.moves.push(first);
        plan
    }

    /// Plays one move to its end, or until the climber is hit.
    fn simulate(self, kind: Move, world: &mut World, controller: &mut Controller) -> Simulation {
        let mut active_move = self.begin(kind, world);
        while !active_move.is_done(&world.player(self.seat).climber) && !self.is_finished(world) {
            let mut pads = [Pad::default(); MOST_SEATS];
            pads[self.seat.index()] = self.play_tick(&mut active_move, world, controller);
            world.tick(&pads, &mut Events::ignored());
            let player = world.player(self.seat);
            if player.is_knocked_out() || self.is_careful && is_near_miss(player, world, self.style)
            {
                return Simulation { ticks: active_move.age, survived: false };
            }
        }
        Simulation { ticks: active_move.age, survived: true }
    }

    fn is_finished(self, world: &World) -> bool {
        world.phase != Phase::Climbing || world.player(self.seat).has_won
    }
}

/// Whether a jump now would take a mallet, or ring a bell that will hit the boss.
fn should_jump_for_item(player: &Player, world: &World, style: &Style) -> bool {
    let stage = &world.stage;
    stage.items.iter().enumerate().any(|(index, item)| {
        let gap = item.base.at - player.climber.at;
        let is_on_target =
            |delay| stage.is_bell_on_target(item.base.at.x, world.snow.clock + delay);
        item.kind.spec().hangs
            && (index < stage.task_count || style.takes_mallets)
            && gap.x.abs() <= FOOT + 1
            && gap.y.abs() < TILE
            && player.tasks.is_available(index, stage)
            && !player.tasks.is_busy()
            && (item.kind != ItemKind::Bell || is_on_target(0) && is_on_target(2 * LEAST_MOVE_TIME))
    })
}

fn threats(player: &Player, world: &World) -> impl Iterator<Item = Threat> {
    let stage = &world.stage;
    let centre = player.climber.centre();
    let threat_at = move |at: Point, heading| {
        let gap = at - centre;
        let is_near = gap.x.abs() < THREAT_RANGE && gap.y.abs() < 2 * WAIST;
        is_near.then_some(Threat { offset: gap.x, heading })
    };
    let balls = world.snow.balls.iter().filter_map(move |ball| {
        threat_at(ball.centre(), if ball.is_hailstone() { None } else { ball.heading() })
    });
    let hazards = player.hazards(stage).filter_map(move |(_, hazard)| {
        let position = hazard.position(&stage.floors, world.clock)?;
        threat_at(position.centre, Some(position.heading))
    });
    balls.chain(hazards)
}

/// Whether an icicle that could hurt is coming down a few steps to `side`.
fn is_icicle_ahead(player: &Player, world: &World, side: Side) -> bool {
    if player.climber.upgrades.has(UpgradeKind::Umbrella) {
        return false;
    }
    world.icicles.iter().zip(&world.stage.icicles).any(|(icicle, &root)| {
        let gap = root - player.climber.at;
        matches!(icicle, Icicle::Shivering(_) | Icicle::Falling { .. })
            && (TILE..3 * TILE).contains(&(gap.x * side.sign()))
            && (-ICICLE_TRIGGER_BELOW..0).contains(&gap.y)
    })
}

fn is_near_miss(player: &Player, world: &World, style: &Style) -> bool {
    if player.safety > 0 {
        return false;
    }
    let centre = player.climber.centre();
    let mut balls = world.snow.balls.iter();
    let is_grazed = !player.is_swinging()
        && balls.any(|ball| distance_squared(ball.centre(), centre) < style.ball_margin_squared);
    is_grazed
        || player
            .hit_by_stage(&world.stage, &world.icicles, world.clock, style.hazard_margin)
            .is_some()
}
