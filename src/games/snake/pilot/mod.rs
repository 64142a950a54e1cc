//! The pilot, which makes one decision a square. As a bot, its presses are late and its mind wanders.

mod arena;
mod classic;
mod search;
mod tour;

use super::level::Heading;
use super::rules::{Phase, Presence, Segment, Snake, World};
use super::tuning::{BOT_LAPSE_ODDS, BOT_LATENESS};
use crate::machine::{Buttons, Keys, Pad, Pilot, Rng, Seat, Skill, Ticks};
use tour::Tour;

pub struct SnakePilot {
    seat: Seat,
    tour: Option<Tour>,
    /// The head as it was at the last decision, and the way chosen.
    decision: Option<(Segment, Heading)>,
    pad: Pad,
    /// None for the faultless pilot of the demo.
    skill: Option<Skill>,
    /// A bot's press that is on its way, and the time until it lands.
    pressing: Option<(Heading, Ticks)>,
    rng: Rng,
}

impl Pilot for SnakePilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        let (tour, clock) = match world {
            World::Classic(world) => (classic::tour_of(world), world.clock),
            World::Arena(arena) => (None, arena.clock),
        };
        let rng = Rng::new(u64::from(clock) << u8::BITS | seat.index() as u64);
        Self { seat, tour, decision: None, pad: Pad::default(), skill: None, pressing: None, rng }
    }

    fn bot(world: &World, seat: Seat, skill: Skill) -> Self {
        Self { skill: Some(skill), ..Self::new(world, seat) }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let turn = match self.skill {
            Some(skill) => self.late_turn(world, skill),
            None => self.turn(world),
        };
        self.pad = self.pad.then(Buttons::from_iter(turn.map(Heading::button)));
        self.pad
    }

    /// One tap a turn. If the tap comes too late, it chooses again from the next square.
    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        Buttons::from_iter(self.turn(world).map(Heading::button)) - keys.fingers()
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
                let entrant = &arena.entrants[self.seat.index()];
                matches!(entrant.presence, Presence::Moving | Presence::Stalled)
                    .then_some(&entrant.snake)
            }
        }
    }

    /// The turn that it wants on this square, until the snake has that in its queue.
    fn turn(&mut self, world: &World) -> Option<Heading> {
        let steerable = self.snake(world).filter(|it| !it.is_turning() && !it.is_sliding());
        let head = steerable.map(Snake::head);
        // A stalled snake in the arena has to look again, because the others have moved.
        let is_stalled = matches!(world, World::Arena(it) if it.entrants[self.seat.index()].presence == Presence::Stalled);
        if self.decision.map(|(decided_at, _)| decided_at) != head || is_stalled {
            self.decision = head.map(|head| (head, self.choose(world).unwrap_or(head.entered)));
        }
        self.decision.filter(|&(head, way)| way != head.entered).map(|(_, way)| way)
    }

    /// The press lands when it lands, even if the snake is on another square by then.
    fn late_turn(&mut self, world: &World, skill: Skill) -> Option<Heading> {
        if self.pressing.is_none() {
            let (least, most) = BOT_LATENESS[skill as usize];
            self.pressing = Some((self.turn(world)?, least + self.rng.below(most - least + 1)));
        }
        let (way, left) = self.pressing?;
        self.pressing = left.checked_sub(1).map(|left| (way, left));
        (left == 0).then_some(way)
    }

    fn choose(&mut self, world: &World) -> Option<Heading> {
        let is_hungry =
            self.skill.is_none_or(|skill| !self.rng.one_in(BOT_LAPSE_ODDS[skill as usize]));
        match world {
            World::Classic(world) => {
                classic::choose(world, self.seat, self.tour.as_ref(), is_hungry)
            }
            World::Arena(arena) => arena::choose(arena, self.seat, is_hungry),
        }
    }
}
