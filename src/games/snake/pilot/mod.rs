//! The pilot, which makes one decision a square. As a bot, it presses late, and sometimes forgets
//! to look for food.

mod arena;
mod classic;
mod mistakes;
mod moves;
mod rival;
mod search;
mod tour;
mod upgrades;

use super::rules::{Phase, SeatState, Segment, Snake, World};
use super::tuning::{BOT_LAPSE_ODDS, BOT_LATENESS, DASH_BUTTON};
use crate::machine::{
    BotStyle, Button, Buttons, Keys, Mistakes, Pad, Pilot, PressDelay, Rng, Seat, Skill,
};
use moves::Move;
use tour::Tour;

pub struct SnakePilot {
    seat: Seat,
    tour: Option<Tour>,
    decision: Option<Decision>,
    last_pad: Pad,
    /// None for the faultless pilot of the demo.
    bot: Option<Bot>,
    style: Option<BotStyle>,
    /// A bot's press that is decided, and not yet made.
    late_press: Option<Button>,
    rng: Rng,
}

/// What was chosen for one square.
#[derive(Clone, Copy)]
struct Decision {
    head: Segment,
    chosen: Move,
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
            style: None,
            late_press: None,
            rng,
        }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        let delay = PressDelay::new(BOT_LATENESS.get(skill));
        let bot = Bot { delay, lapse_odds: BOT_LAPSE_ODDS.get(skill) };
        Self { bot: Some(bot), ..Self::new(world, seat) }
    }

    fn take_style(&mut self, style: BotStyle) {
        self.style = Some(style);
    }

    fn misperceive(world: &mut World, mistakes: Mistakes) {
        if let World::Classic(world) = world {
            mistakes::misperceive(world, mistakes);
        }
    }

    /// A bot's press lands when it lands, even if the snake is on another square by then.
    fn pad(&mut self, world: &World) -> Pad {
        let mut press = self.late_press.take().or_else(|| self.wanted_press(world));
        if let Some(bot) = &mut self.bot
            && press.is_some()
            && !bot.delay.is_over(&mut self.rng)
        {
            self.late_press = press.take();
        }
        self.last_pad = self.last_pad.then(Buttons::from_iter(press));
        self.last_pad
    }

    /// One tap a turn. If the tap comes too late, it chooses again from the next square.
    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        Buttons::from_iter(self.wanted_press(world)) - keys.fingers()
    }
}

impl SnakePilot {
    /// Its snake, while that is under way.
    fn snake<'a>(&self, world: &'a World) -> Option<&'a Snake> {
        match world {
            World::Classic(world) => {
                let player = &world.players[self.seat.index()];
                (world.phase == Phase::Playing && !player.is_out()).then_some(&player.snake)
            }
            World::Arena(arena) => {
                let player = &arena.players[self.seat.index()];
                player.is_under_way().then_some(&player.snake)
            }
        }
    }

    /// The turn or the dash that it wants on this square, until the snake has taken that up.
    fn wanted_press(&mut self, world: &World) -> Option<Button> {
        let can_steer = |snake: &&Snake| !snake.is_turning() && !snake.is_sliding();
        let Some(snake) = self.snake(world).filter(can_steer) else {
            self.decision = None;
            return None;
        };
        let head = snake.head();
        // A stalled snake in the arena has to look again, because the others have moved.
        let chosen = match self.decision {
            Some(decision) if decision.head == head && !self.is_stalled(world) => decision.chosen,
            _ => self.choose(world).unwrap_or(Move::walk(head.entered)),
        };
        self.decision = Some(Decision { head, chosen });
        if chosen.way != head.entered {
            return Some(chosen.way.button());
        }
        (chosen.dashes && snake.can_pay_for_dash() && !snake.is_dashing()).then_some(DASH_BUTTON)
    }

    fn is_stalled(&self, world: &World) -> bool {
        let World::Arena(arena) = world else { return false };
        arena.players[self.seat.index()].state == SeatState::Stalled
    }

    fn choose(&mut self, world: &World) -> Option<Move> {
        let is_hungry = self.bot.as_ref().is_none_or(|bot| !self.rng.one_in(bot.lapse_odds));
        match world {
            World::Classic(world) => {
                classic::choose(world, self.seat, self.tour.as_ref(), self.style, is_hungry)
            }
            World::Arena(arena) => arena::choose(arena, self.seat, self.style, is_hungry),
        }
    }
}
