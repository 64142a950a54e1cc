//! Plays by pad or by plain keys: a route says where to go, and a search how to get there alive.

mod habits;
mod hands;
pub mod route;
mod search;

use super::level::Spot;
use super::rules::{Phase, World};
use crate::machine::{self, Buttons, Keys, Pad, Seat, Skill, Ticks};
use habits::Habits;
use hands::Hands;
use route::Route;
use search::{Attempt, BEAT, Move, Script, Search};

const LATE_START: Ticks = 21;
/// How long a safe script may be played without a second thought.
const TRUST: Ticks = 36;

pub struct Pilot {
    seat: Seat,
    route: Route,
    /// The holes and the targets that the route was made for.
    planned: (u16, Vec<Spot>),
    attempt: Option<Attempt>,
    script: Script,
    trusted_until: Ticks,
    /// What its hands were doing in the last tick.
    pad: Pad,
    last_key: Option<machine::Button>,
    /// The tick on which it sets off, so that two pilots do not move as one.
    sets_off: Ticks,
    /// A bot has these, and the demo's pilot has none.
    habits: Option<Habits>,
}

impl machine::Pilot for Pilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        // Which seat is slower away differs from one seed to the next.
        let place = (toss(world) + seat.index() as Ticks) % world.players.len().max(2) as Ticks;
        Self {
            seat,
            route: Route::new(&world.stage, 0, &[]),
            planned: (0, Vec::new()),
            attempt: None,
            script: Script::new(),
            trusted_until: 0,
            pad: Pad::default(),
            last_key: None,
            sets_off: world.clock + BEAT + place * LATE_START,
            habits: None,
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        let seed = u64::from(toss(world)) << 8 | seat.index() as u64;
        Self { habits: Some(Habits::new(skill, seed)), ..Self::new(world, seat) }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let (last, wanted) = (self.pad, self.play(world, None).pad);
        if let Some(habits) = &mut self.habits {
            self.pad = last.then(habits.press(last.held, wanted.held));
        }
        self.pad
    }

    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        self.play(world, Some(keys.copy())).fingers
    }
}

impl Pilot {
    /// Its hands after the next tick.
    fn play(&mut self, world: &World, keys: Option<Box<dyn Keys>>) -> Hands {
        let player = world.player(self.seat);
        if world.phase != Phase::Climbing || !player.is_playing() || world.clock < self.sets_off {
            (self.attempt, self.pad) = (None, Pad::default());
            return Hands::default();
        }
        // A press may have come late, so the keys themselves are asked what they are holding.
        let pad = keys.as_ref().map_or(self.pad, |keys| keys.copy().tick(keys.fingers()));
        let mut hands = Hands { pad, keys, last: self.last_key, ..Hands::default() };
        let going_on =
            self.attempt.filter(|it| !Search::new(self.seat, &self.route).is_done(it, world));
        let mut attempt = going_on.unwrap_or_else(|| self.decide(world, &hands));
        self.pad = Search::new(self.seat, &self.route).carry_on(&mut attempt, world, &mut hands);
        (self.attempt, self.last_key) = (Some(attempt), hands.last);
        hands
    }

    fn decide(&mut self, world: &World, hands: &Hands) -> Attempt {
        // Alone on a joypad, nothing can upset a safe script, so the start of it is simply played.
        let alone = hands.keys.is_none() && self.habits.is_none() && world.players.len() == 1;
        let trusted = alone && world.clock < self.trusted_until;
        if let Some(script) = self.reroute(world, hands) {
            (self.script, self.trusted_until) = (script, world.clock + TRUST);
        } else if !trusted {
            let mut search = Search::new(self.seat, &self.route);
            search.idle = self.habits.as_mut().is_some_and(Habits::is_pausing);
            let (script, safe) = search.plan(world, hands, &self.script);
            (self.script, self.trusted_until) =
                (script, if safe { world.clock + TRUST } else { 0 });
        }
        let search = Search::new(self.seat, &self.route);
        search.begin(self.script.pop().unwrap_or(Move::Follow), world)
    }

    /// Takes a new route, if the targets or the holes have changed and it is safe to turn now.
    fn reroute(&mut self, world: &World, hands: &Hands) -> Option<Script> {
        let player = world.player(self.seat);
        let (pegs, targets) = (player.holes.pegs, || player.tasks.targets(&world.stage));
        if pegs == self.planned.0 && targets().eq(self.planned.1.iter().copied()) {
            return None;
        }
        let targets = Vec::from_iter(targets());
        let route = Route::new(&world.stage, pegs, &targets);
        let (script, safe) = Search::new(self.seat, &route).plan(world, hands, &self.script);
        safe.then(|| {
            (self.route, self.planned) = (route, (pegs, targets));
            script
        })
    }
}

/// A number that differs from one seed to the next.
fn toss(world: &World) -> Ticks {
    world.snow.yetis.iter().map(|yeti| yeti.wait).sum()
}
