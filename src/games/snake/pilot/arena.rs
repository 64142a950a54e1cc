//! Steers in the arena. It looks only a little way round its head, so that a crowd of them is
//! cheap.

use crate::games::snake::level::Heading;
use crate::games::snake::rules::{Arena, Cell};
use crate::machine::{Point, Seat, Size};
use arrayvec::ArrayVec;
use std::cmp::Reverse;

/// The pilot sees this many squares each way, which is less than a player does.
const SIGHT: i32 = 11;
const SEEN: Size = Size::new(2 * SIGHT + 1, 2 * SIGHT + 1);
/// The pilot is content with a way that leads to this many squares.
const ROOM_ENOUGH: usize = 160;

/// The way to go next. Unless it `is_hungry`, it only keeps out of harm.
pub fn choose(arena: &Arena, seat: Seat, is_hungry: bool) -> Option<Heading> {
    let snake = &arena.players[seat.index()].snake;
    let needed = (2 * snake.full_length()).min(ROOM_ENOUGH);
    // Room comes first, then keeping away from rivals, and then food.
    let rank = |&way: &Heading| {
        let to = snake.head().at + way.step();
        let Outlook { room, steps_to_fruit } = explore(arena, to);
        let to_fruit = steps_to_fruit.filter(|_| is_hungry).unwrap_or(u8::MAX);
        (room.min(needed), !is_contested(arena, seat, to), Reverse(to_fruit))
    };
    // The last of equals wins, which is straight on.
    snake.head().entered.choices().into_iter().rev().max_by_key(rank)
}

/// Whether a rival's head is beside `at`.
fn is_contested(arena: &Arena, own: Seat, at: Point) -> bool {
    Heading::ALL.into_iter().any(|way| match arena.cells.get(at + way.step()) {
        Cell::Snake { seat, serial } if seat != own => {
            let rival = &arena.players[seat.index()];
            rival.index_of(serial) + 1 == rival.snake.length()
        }
        _ => false,
    })
}

/// What lies beyond a square.
struct Outlook {
    /// The squares that can be reached from it, up to [`ROOM_ENOUGH`].
    room: usize,
    steps_to_fruit: Option<u8>,
}

/// A flood fill that stops early and stays on the stack, because 64 bots may each run it three
/// times on one tick.
fn explore(arena: &Arena, from: Point) -> Outlook {
    let mut seen = [false; SEEN.area()];
    // The list of squares reached, each with its steps, is also the queue to spread from.
    let mut reached = ArrayVec::<(Point, u8), ROOM_ENOUGH>::new();
    let mut visit = |reached: &mut ArrayVec<_, ROOM_ENOUGH>, at: Point, steps: u8| {
        let Some(index) = SEEN.index(at - from + SEEN.centre()) else { return };
        if !seen[index] && arena.cells.is_open(at) && !reached.is_full() {
            reached.push((at, steps));
        }
        seen[index] = true;
    };
    visit(&mut reached, from, 0);
    let mut next = 0;
    while next < reached.len() && !reached.is_full() {
        let (at, steps) = reached[next];
        for way in Heading::ALL {
            visit(&mut reached, at + way.step(), steps + 1);
        }
        next += 1;
    }
    let nearest_fruit = reached.iter().find(|&&(at, _)| arena.cells.get(at) != Cell::Empty);
    Outlook { room: reached.len(), steps_to_fruit: nearest_fruit.map(|&(_, steps)| steps) }
}
