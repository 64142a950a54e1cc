//! Steers in the arena. It looks only a little way round its head, so that a crowd of them is cheap.

use crate::games::snake::level::Heading;
use crate::games::snake::rules::{Arena, Cell};
use crate::machine::{Point, Seat, Size};
use arrayvec::ArrayVec;
use std::cmp::Reverse;

/// It sees this far each way, which is less than a player does.
const SIGHT: i32 = 11;
const SEEN: Size = Size::new(2 * SIGHT + 1, 2 * SIGHT + 1);
/// It is content with a way that leads to this many squares.
const ROOM_ENOUGH: usize = 160;

/// The way to go next. Unless it `is_hungry`, it only keeps out of harm.
pub fn choose(arena: &Arena, seat: Seat, is_hungry: bool) -> Option<Heading> {
    let snake = &arena.entrants[seat.index()].snake;
    let needed = (2 * snake.full_length()).min(ROOM_ENOUGH);
    let rank = |&way: &Heading| {
        let to = snake.head().at + way.step();
        let (room, to_fruit) = explore(arena, to);
        let to_fruit = to_fruit.filter(|_| is_hungry).unwrap_or(u8::MAX);
        (room.min(needed), !is_contested(arena, seat, to), Reverse(to_fruit))
    };
    // The last of equals wins, which is straight on.
    snake.head().entered.choices().into_iter().rev().max_by_key(rank)
}

/// Whether a rival's head is beside `at`.
fn is_contested(arena: &Arena, own: Seat, at: Point) -> bool {
    Heading::ALL.into_iter().any(|way| match arena.cells.get(at + way.step()) {
        Cell::Snake { seat, laid } if seat != own => {
            let rival = &arena.entrants[seat.index()];
            rival.index_of(laid) + 1 == rival.snake.length()
        }
        _ => false,
    })
}

/// The number of squares that can be reached from `from`, and the steps to the nearest fruit.
fn explore(arena: &Arena, from: Point) -> (usize, Option<u8>) {
    let mut seen = [false; SEEN.area()];
    let mut found = ArrayVec::<(Point, u8), ROOM_ENOUGH>::new();
    let mut visit = |found: &mut ArrayVec<_, ROOM_ENOUGH>, at: Point, steps: u8| {
        let Some(index) = SEEN.index(at - from + Point::new(SIGHT, SIGHT)) else { return };
        if !std::mem::replace(&mut seen[index], true) && arena.cells.is_open(at) && !found.is_full()
        {
            found.push((at, steps));
        }
    };
    visit(&mut found, from, 0);
    let mut next = 0;
    while let Some(&(at, steps)) = found.get(next).filter(|_| !found.is_full()) {
        Heading::ALL.into_iter().for_each(|way| visit(&mut found, at + way.step(), steps + 1));
        next += 1;
    }
    let fruit = found.iter().find(|&&(at, _)| arena.cells.get(at) != Cell::Empty);
    (found.len(), fruit.map(|&(_, steps)| steps))
}
