//! The pilot. It takes the plainest way to the nearest fruit that leaves it a way out, and on an
//! endless open board it settles into laps once it is long, which fills the board.

mod search;
mod tour;

use super::level::Heading;
use super::rules::{Phase, Segment, World};
use crate::machine::{Buttons, Pad, Pilot, Seat};
use search::{Safety, Search};
use tour::Tour;

pub struct SnakePilot {
    seat: Seat,
    tour: Option<Tour>,
    /// The head as it was at the last decision. There is one decision a square.
    decided_at: Option<Segment>,
    pad: Pad,
}

impl Pilot for SnakePilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        let tour = Tour::of(&world.layout.board).filter(|_| world.quota().is_none());
        Self { seat, tour, decided_at: None, pad: Pad::default() }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let turn = self.turn(world).map(Heading::button);
        self.pad = self.pad.then(Buttons::from_iter(turn));
        self.pad
    }
}

impl SnakePilot {
    fn turn(&mut self, world: &World) -> Option<Heading> {
        let player = world.players.get(self.seat.index()).filter(|player| !player.is_out);
        let head = player.map(|each| each.snake.head()).filter(|_| world.phase == Phase::Playing);
        if std::mem::replace(&mut self.decided_at, head) == head {
            return None;
        }
        let going = head?.entered;
        self.choose(world).filter(|&heading| heading != going)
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
            None => search.way_to_fruit(),
        };
        // The last of equals wins, which is straight on.
        let choices = snake.head().entered.choices().into_iter().rev();
        wanted.or_else(|| choices.max_by_key(|&way| search.safety(way)))
    }
}
