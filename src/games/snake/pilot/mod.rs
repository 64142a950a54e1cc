//! The pilot, which makes one decision a square. As a bot, it presses late, and sometimes forgets
//! to look for food.

mod arena;
mod classic;
mod search;
mod tour;

use super::level::Heading;
use super::rules::{Phase, SeatState, Segment, Snake, World};
use super::tuning::{BOT_LAPSE_ODDS, BOT_LATENESS};
use crate::machine::{Buttons, Keys, Pad, Pilot, PressDelay, Rng, Seat, Skill};
use tour::Tour;

pub struct SnakePilot {
    seat: Seat,
    tour: Option<Tour>,
    decision: Option<Decision>,
    last_pad: Pad,
    /// None for the faultless pilot of the demo.
    bot: Option<Bot>,
    /// A bot's turn that is decided, and not yet pressed.
    late_turn: Option<Heading>,
    rng: Rng,
}

/// The way chosen for one square.
#[derive(Clone, Copy)]
struct Decision {
    head: Segment,
    way: Heading,
}

/// The faults that make a bot human.
struct Bot {
    delay: PressDelay,
    /// It forgets to look for food on one square in this many.
    lapse_odds: u32,
}

impl Pilot for SnakePilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        let (tour, clock) = match world {
            World::Classic(world) => (classic::tour_of(world), world.clock),
            World::Arena(arena) => (None, arena.clock),
        };
        let rng = Rng::new(u64::from(clock) << u8::BITS | seat.index() as u64);
        Self {
            seat,
            tour,
            decision: None,
            last_pad: Pad::default(),
            bot: None,
            late_turn: None,
            rng,
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        let delay = PressDelay::new(BOT_LATENESS.get(skill));
        let bot = Bot { delay, lapse_odds: BOT_LAPSE_ODDS.get(skill) };
        Self { bot: Some(bot), ..Self::new(world, seat) }
    }

    /// A bot's press lands when it lands, even if the snake is on another square by then.
    fn pad(&mut self, world: &World) -> Pad {
        let mut turn = self.late_turn.take().or_else(|| self.wanted_turn(world));
        if let Some(bot) = &mut self.bot
            && turn.is_some()
            && !bot.delay.is_over(&mut self.rng)
        {
            self.late_turn = turn.take();
        }
        self.last_pad = self.last_pad.then(Buttons::from_iter(turn.map(Heading::button)));
        self.last_pad
    }

    /// One tap a turn. If the tap comes too late, it chooses again from the next square.
    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        Buttons::from_iter(self.wanted_turn(world).map(Heading::button)) - keys.fingers()
    }
}

impl SnakePilot {
    /// Its snake, while that is under way.
    fn snake<'a>(&self, world: &'a World) -> Option<&'a Snake> {
        match world {
            World::Classic(world) => {
                let player = &world.players[self.seat.index()];
                (world.phase == Phase::Playing && !player.is_out).then_some(&player.snake)
            }
            World::Arena(arena) => {
                let player = &arena.players[self.seat.index()];
                player.is_under_way().then_some(&player.snake)
            }
        }
    }

    /// The turn that it wants on this square, until the snake has that in its queue.
    fn wanted_turn(&mut self, world: &World) -> Option<Heading> {
        let can_steer = |snake: &&Snake| !snake.is_turning() && !snake.is_sliding();
        let Some(head) = self.snake(world).filter(can_steer).map(Snake::head) else {
            self.decision = None;
            return None;
        };
        // A stalled snake in the arena has to look again, because the others have moved.
        let way = match self.decision {
            Some(decision) if decision.head == head && !self.is_stalled(world) => decision.way,
            _ => self.choose(world).unwrap_or(head.entered),
        };
        self.decision = Some(Decision { head, way });
        (way != head.entered).then_some(way)
    }

    fn is_stalled(&self, world: &World) -> bool {
        let World::Arena(arena) = world else { return false };
        arena.players[self.seat.index()].state == SeatState::Stalled
    }

    fn choose(&mut self, world: &World) -> Option<Heading> {
        let is_hungry = self.bot.as_ref().is_none_or(|bot| !self.rng.one_in(bot.lapse_odds));
        match world {
            World::Classic(world) => {
                classic::choose(world, self.seat, self.tour.as_ref(), is_hungry)
            }
            World::Arena(arena) => arena::choose(arena, self.seat, is_hungry),
        }
    }
}
