//! Steers on one screen. It takes the straightest short way to the nearest food that leaves it a
//! way out, and on an endless open board it settles into a tour once it is long, which fills the
//! board.

use super::search::{Safety, Search};
use super::tour::Tour;
use crate::games::snake::level::Heading;
use crate::games::snake::rules::Classic;
use crate::machine::Seat;

/// The tour of `world`'s board, if it will ever need one.
pub fn tour_of(world: &Classic) -> Option<Tour> {
    let is_endless_and_empty = world.quota().is_none() && world.creatures.is_empty();
    Tour::of(&world.layout.board).filter(|_| is_endless_and_empty)
}

/// The way to go next. Unless it `is_hungry`, it only keeps out of harm.
pub fn choose(
    world: &Classic,
    seat: Seat,
    tour: Option<&Tour>,
    is_hungry: bool,
) -> Option<Heading> {
    let snake = &world.players[seat.index()].snake;
    let tour = tour.filter(|tour| tour.is_due(snake));
    if let Some(tour) = tour.filter(|tour| tour.is_joined(snake)) {
        return tour.follow(snake, world);
    }
    let search = Search::new(world, seat);
    let wanted = match tour {
        Some(tour) => tour.onward(snake, world).filter(|&way| search.safety(way) == Safety::Safe),
        None if is_hungry => search.way_to_food(),
        None => None,
    };
    // The last of equals wins, which is straight on.
    let choices = snake.head().entered.choices().into_iter().rev();
    wanted.or_else(|| choices.max_by_key(|&way| search.safety(way)))
}
