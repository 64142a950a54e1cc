//! Plays by pad or by plain keys: a route says where to go, and a search how to get there alive.

mod controller;
mod handicap;
mod perception;
pub mod route;
mod search;
mod style;

use super::level::Spot;
use super::rules::{Phase, World};
use crate::machine::{self, BotStyle, Button, Buttons, Keys, Mistakes, Pad, Seat, Skill, Ticks};
use controller::Controller;
use handicap::Handicap;
use route::Route;
use search::{ActiveMove, LEAST_MOVE_TIME, Move, Plan, Search};
use style::Style;

/// The pilots of a race set off this far apart, so that they do not move as one.
const START_STAGGER: Ticks = 21;
/// How long a safe plan may be followed without a new search.
const PLAN_LIFETIME: Ticks = 36;

pub struct Pilot {
    seat: Seat,
    route: Route,
    /// The pegs that were out when the route was made.
    route_pegs: u16,
    /// The places that the route leads to.
    route_targets: Vec<Spot>,
    active_move: Option<ActiveMove>,
    /// The moves that are to follow the active one.
    plan: Plan,
    plan_expires_at: Ticks,
    /// The pad of the last tick.
    pad: Pad,
    last_key: Option<Button>,
    starts_at: Ticks,
    /// A bot has one, and the demo's pilot has none.
    handicap: Option<Handicap>,
    style: Style,
}

impl machine::Pilot for Pilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        // Which seat sets off first differs from one seed to the next.
        let seats = world.players.len().max(2) as u32;
        let start_order = (seed_of(world) + seat.index() as u32) % seats;
        Self {
            seat,
            route: Route::new(&world.stage, 0, &[]),
            route_pegs: 0,
            route_targets: Vec::new(),
            active_move: None,
            plan: Plan::default(),
            plan_expires_at: 0,
            pad: Pad::default(),
            last_key: None,
            starts_at: world.clock + LEAST_MOVE_TIME + start_order * START_STAGGER,
            handicap: None,
            style: Style::PLAIN,
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        let seed = u64::from(seed_of(world)) << u8::BITS | seat.index() as u64;
        Self { handicap: Some(Handicap::new(skill, seed)), ..Self::new(world, seat) }
    }

    fn take_style(&mut self, style: BotStyle) {
        self.style = Style::of(style);
    }

    fn misperceive(world: &mut World, mistakes: Mistakes) {
        perception::misperceive(world, mistakes);
    }

    fn pad(&mut self, world: &World) -> Pad {
        let last = self.pad;
        let wanted = self.play(world, None).pad;
        if let Some(handicap) = &mut self.handicap {
            self.pad = last.then(handicap.press(last.held, wanted.held));
        }
        self.pad
    }

    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        self.play(world, Some(keys.copy())).fingers
    }
}

impl Pilot {
    /// Plays one tick, and gives the controller as that leaves it.
    fn play(&mut self, world: &World, keyboard: Option<Box<dyn Keys>>) -> Controller {
        let player = world.player(self.seat);
        if world.phase != Phase::Climbing || !player.is_playing() || world.clock < self.starts_at {
            self.active_move = None;
            self.pad = Pad::default();
            return Controller::default();
        }
        // A press may have come late, so the keyboard itself is asked what is held.
        let pad = match &keyboard {
            Some(keyboard) => keyboard.copy().tick(keyboard.fingers()),
            None => self.pad,
        };
        let mut controller =
            Controller { pad, keyboard, last_key: self.last_key, fingers: Buttons::NONE };
        let mut active_move = match self.active_move {
            Some(active_move) if !active_move.is_done(&player.climber) => active_move,
            _ => self.choose_move(world, &controller),
        };
        self.pad = self.search().play_tick(&mut active_move, world, &mut controller);
        self.active_move = Some(active_move);
        self.last_key = controller.last_key;
        controller
    }

    fn search(&self) -> Search<'_> {
        Search::new(self.seat, &self.route, &self.style)
    }

    fn choose_move(&mut self, world: &World, controller: &Controller) -> ActiveMove {
        // Alone on a joypad, nothing can upset a safe plan, so the start of it is simply played.
        let is_predictable =
            controller.keyboard.is_none() && self.handicap.is_none() && world.players.len() == 1;
        let can_keep_plan = is_predictable && world.clock < self.plan_expires_at;
        if let Some(plan) = self.reroute(world, controller) {
            self.adopt(plan, world.clock);
        } else if !can_keep_plan {
            let percent = self.style.pause_percent(world.player(self.seat), world);
            let is_pausing =
                self.handicap.as_mut().is_some_and(|handicap| handicap.is_pausing(percent));
            let plan = self.search().pausing(is_pausing).plan(world, controller, &self.plan);
            self.adopt(plan, world.clock);
        }
        let next = self.plan.moves.pop().unwrap_or(Move::FollowRoute);
        self.search().begin(next, world)
    }

    fn adopt(&mut self, plan: Plan, clock: Ticks) {
        self.plan_expires_at = if plan.is_safe() { clock + PLAN_LIFETIME } else { 0 };
        self.plan = plan;
    }

    /// Takes a new route, if the targets or the holes have changed and it is safe to turn now.
    /// It gives the plan that starts on that route.
    fn reroute(&mut self, world: &World, controller: &Controller) -> Option<Plan> {
        let player = world.player(self.seat);
        let pegs = player.holes.pegs;
        let targets =
            || player.tasks.targets(&world.stage).chain(self.style.detours(player, world));
        if pegs == self.route_pegs && targets().eq(self.route_targets.iter().copied()) {
            return None;
        }
        let targets = Vec::from_iter(targets());
        let route = Route::new(&world.stage, pegs, &targets);
        let plan = Search::new(self.seat, &route, &self.style).plan(world, controller, &self.plan);
        if !plan.is_safe() {
            return None;
        }
        self.route = route;
        self.route_pegs = pegs;
        self.route_targets = targets;
        Some(plan)
    }
}

/// A number that differs from one seed to the next. A pilot is not told the seed itself.
fn seed_of(world: &World) -> u32 {
    world.snow.yetis.iter().map(|yeti| yeti.until_throw).sum()
}
