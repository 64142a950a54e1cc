//! The pilot. It takes the plainest way to the nearest food that leaves it a way out, and on an
//! endless open board it settles into a tour once it is long, which fills the board.

mod search;
mod tour;

use super::level::Heading;
use super::rules::{Phase, Segment, World};
use crate::machine::{Buttons, Keys, Pad, Pilot, Seat};
use search::{Safety, Search};
use tour::Tour;

pub struct SnakePilot {
    seat: Seat,
    tour: Option<Tour>,
    /// The head as it was at the last decision, and the way chosen. There is one a square.
    decision: Option<(Segment, Heading)>,
    pad: Pad,
}

impl Pilot for SnakePilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        let is_plain = world.quota().is_none() && world.creatures.is_empty();
        let tour = Tour::of(&world.layout.board).filter(|_| is_plain);
        Self { seat, tour, decision: None, pad: Pad::default() }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let turn = self.turn(world).map(Heading::button);
        self.pad = self.pad.then(Buttons::from_iter(turn));
        self.pad
    }

    /// One tap a turn. If the tap comes too late, it chooses again from the next square.
    fn fingers(&mut self, world: &World, keys: &dyn Keys) -> Buttons {
        Buttons::from_iter(self.turn(world).map(Heading::button)) - keys.fingers()
    }
}

impl SnakePilot {
    /// The turn that it wants on this square, until the snake has that in its queue.
    fn turn(&mut self, world: &World) -> Option<Heading> {
        let player = &world.players[self.seat.index()];
        let (snake, head) = (&player.snake, player.snake.head());
        if world.phase != Phase::Playing
            || player.is_out
            || snake.is_turning()
            || snake.is_sliding()
        {
            self.decision = None;
            return None;
        }
        if self.decision.is_none_or(|(decided_at, _)| decided_at != head) {
            self.decision = Some((head, self.choose(world).unwrap_or(head.entered)));
        }
        self.decision.map(|(_, way)| way).filter(|&way| way != head.entered)
    }

    fn choose(&self, world: &World) -> Option<Heading> {
        let snake = &world.players[self.seat.index()].snake;
        let tour = self.tour.as_ref().filter(|tour| tour.is_due(snake));
        if let Some(tour) = tour.filter(|tour| tour.is_joined(snake)) {
            return tour.follow(snake, world);
        }
        let search = Search::new(world, self.seat);
        let wanted = match tour {
            Some(tour) => {
                tour.onward(snake, world).filter(|&way| search.safety(way) == Safety::Safe)
            }
            None => search.way_to_food(),
        };
        // The last of equals wins, which is straight on.
        let choices = snake.head().entered.choices().into_iter().rev();
        wanted.or_else(|| choices.max_by_key(|&way| search.safety(way)))
    }
}
