//! Plays by pad or by plain keys: a route says where to go, and a search how to get there alive.

mod hands;
pub mod route;
mod search;

use super::level::Spot;
use super::rules::{Phase, World};
use crate::machine::{self, Buttons, Fields, Keys, Pad, Seat};
use hands::Hands;
use route::Route;
use search::{Attempt, BEAT, Search};

const LATE_START: Fields = 21;

pub struct Pilot {
    seat: Seat,
    route: Route,
    /// The holes and the targets that the route was made for.
    planned: (u16, Vec<Spot>),
    attempt: Option<Attempt>,
    /// What its hands were doing in the last field.
    pad: Pad,
    last_key: Option<machine::Button>,
    /// The field on which it sets off, so that two pilots do not move as one.
    sets_off: Fields,
}

impl machine::Pilot for Pilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        // Which seat is slower away differs from one seed to the next.
        let toss: Fields = world.snow.yetis.iter().map(|yeti| yeti.wait).sum();
        let place = (toss + seat.index() as Fields) % world.players.len().max(2) as Fields;
        Self {
            seat,
            route: Route::new(&world.stage, 0, &[]),
            planned: (0, Vec::new()),
            attempt: None,
            pad: Pad::default(),
            last_key: None,
            sets_off: world.clock + BEAT + place * LATE_START,
        }
    }

    fn pad(&mut self, world: &World) -> Pad {
        self.play(world, None).pad
    }

    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        self.play(world, Some(keys.copy())).fingers
    }
}

impl Pilot {
    /// Its hands after the next field.
    fn play(&mut self, world: &World, keys: Option<Box<dyn Keys>>) -> Hands {
        let player = world.player(self.seat);
        if world.phase != Phase::Climbing || player.out.is_some() || world.clock < self.sets_off {
            (self.attempt, self.pad) = (None, Pad::default());
            return Hands::IDLE;
        }
        let (pegs, targets) = (player.holes.pegs, || player.tasks.targets(&world.stage));
        if pegs != self.planned.0 || !targets().eq(self.planned.1.iter().copied()) {
            self.planned = (pegs, targets().collect());
            self.route = Route::new(&world.stage, pegs, &self.planned.1);
            self.attempt = None;
        }
        // A press may have come late, so the keys themselves are asked what they are holding.
        let pad = keys.as_ref().map_or(self.pad, |keys| keys.copy().field(keys.fingers()));
        let mut hands = Hands { pad, keys, last: self.last_key, ..Hands::IDLE };
        let search = Search { seat: self.seat, route: &self.route, careful: true };
        let going_on = self.attempt.filter(|attempt| !search.is_done(attempt, world));
        let mut attempt = going_on.unwrap_or_else(|| search.decide(world, &hands));
        self.pad = search.carry_on(&mut attempt, world, &mut hands);
        (self.attempt, self.last_key) = (Some(attempt), hands.last);
        hands
    }
}
