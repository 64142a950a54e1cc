//! Steers in the arena. It looks only a little way round its head, so that a crowd of them is
//! cheap.

use super::moves::Move;
use crate::games::snake::level::Heading;
use crate::games::snake::rules::{Arena, Cell};
use crate::machine::{BotStyle, Point, Seat, Size};
use arrayvec::ArrayVec;

/// The pilot sees this many squares each way, which is less than a player does.
const SIGHT: i32 = 11;
const SEEN: Size = Size::new(2 * SIGHT + 1, 2 * SIGHT + 1);
/// The pilot is content with a way that leads to this many squares.
const ROOM_ENOUGH: usize = 160;
/// It dashes only with this many squares clear ahead.
const DASH_RUN: i32 = 8;
/// Without a style, it dashes for fruit only once it is this long.
const LENGTH_TO_SPARE: usize = 40;
/// A hunter of at least this length makes for the square this far before a head.
const HUNTING_LENGTH: usize = 12;
const HUNTER_LEAD: i32 = 4;
/// A hunter dashes at a head this near, and a coward dashes away from one.
const CLOSE: i32 = 6;
/// A glutton goes this many squares further for each size that a fruit is larger.
const GLUTTON_DETOUR: i32 = 3;

/// A head in sight, as seen from the pilot's own.
#[derive(Clone, Copy)]
struct Sighting {
    offset: Point,
    heading: Heading,
}

/// What to do next. Unless it `is_hungry`, it only keeps out of harm.
pub fn choose(arena: &Arena, seat: Seat, style: Option<BotStyle>, is_hungry: bool) -> Option<Move> {
    let snake = &arena.players[seat.index()].snake;
    let head = snake.head();
    let needed = (2 * snake.full_length()).min(ROOM_ENOUGH);
    let minds_rivals = match style {
        Some(BotStyle::Hunter) => snake.length() >= HUNTING_LENGTH,
        Some(BotStyle::Coward) => true,
        Some(BotStyle::Glutton | BotStyle::Daredevil) | None => false,
    };
    let rival = if minds_rivals { nearest_head(arena, seat) } else { None };
    let detour = if style == Some(BotStyle::Glutton) { GLUTTON_DETOUR } else { 0 };
    // Room comes first, then keeping out of a rival's reach, and then what it wants.
    let rank = |&way: &Heading| {
        let to = head.at + way.step();
        let Outlook { room, cost_of_fruit } = explore(arena, to, detour);
        let liking = match rival {
            Some(Sighting { offset, heading }) if style == Some(BotStyle::Hunter) => {
                -(offset + heading.step() * HUNTER_LEAD - way.step()).manhattan_length()
            }
            Some(Sighting { offset, .. }) => (offset - way.step()).manhattan_length(),
            None => -cost_of_fruit.filter(|_| is_hungry).unwrap_or(i32::MAX),
        };
        (room.min(needed), !is_contested(arena, seat, to), liking)
    };
    // The last of equals wins, which is straight on.
    let way = head.entered.choices().into_iter().rev().max_by_key(rank)?;

    let ahead = || (1..=DASH_RUN).map(|steps| head.at + way.step() * steps);
    let wants_dash = match style {
        Some(BotStyle::Hunter | BotStyle::Coward) => {
            rival.is_some_and(|rival| rival.offset.manhattan_length() <= CLOSE)
        }
        Some(BotStyle::Glutton) => false,
        Some(BotStyle::Daredevil) => true,
        None => {
            snake.length() >= LENGTH_TO_SPARE
                && ahead().any(|at| arena.cells.fruit_at(at).is_some())
        }
    };
    Some(Move { way, dashes: wants_dash && ahead().all(|at| arena.cells.is_open(at)) })
}

fn nearest_head(arena: &Arena, own: Seat) -> Option<Sighting> {
    let from = arena.players[own.index()].snake.head().at;
    let middle = arena.cells.size.centre();
    let sightings = arena.snakes().filter(|&(seat, _)| seat != own).map(|(_, player)| {
        let head = player.snake.head();
        Sighting {
            offset: arena.cells.wrap(head.at - from + middle) - middle,
            heading: head.entered,
        }
    });
    let in_sight = sightings.filter(|seen| seen.offset.x.abs().max(seen.offset.y.abs()) <= SIGHT);
    in_sight.min_by_key(|seen| seen.offset.manhattan_length())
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
    /// The steps to the best fruit, less the detour that its size is worth.
    cost_of_fruit: Option<i32>,
}

/// A flood fill that stops early and stays on the stack, because 64 bots may each run it three
/// times on one tick.
fn explore(arena: &Arena, from: Point, detour_a_size: i32) -> Outlook {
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
    let cost = |&(at, steps): &(Point, u8)| {
        Some(i32::from(steps) - detour_a_size * arena.cells.fruit_at(at)?.size.side())
    };
    Outlook { room: reached.len(), cost_of_fruit: reached.iter().filter_map(cost).min() }
}
