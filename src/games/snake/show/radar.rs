//! The arena's radar, in the bottom right corner: a dot for each head.

use crate::games::snake::art::GOLD;
use crate::games::snake::rules::Arena;
use crate::games::snake::tuning::ARENA_SEATS;
use crate::machine::{Color, Frame, Pixel, Point, Rect, Size, View};
use arrayvec::ArrayVec;

/// At 80x24 in half blocks, without its border.
const SIZE: Size = Size::new(14, 8);
const PAPER: Color = Color::grey(0);
const BORDER: Color = Color::grey(6);
/// For those with up to half of the best score, for the others, and for the leaders.
const RANKS: [Pixel; 3] = [Color::grey(7).scenery(), Color::cube(4, 1, 1).actor(), GOLD[1].actor()];

pub fn draw(arena: &Arena, view: &View, window: Rect, frame: &mut Frame) {
    let scale = (window.w / View::STANDARD.w).min(window.h / View::STANDARD.h);
    // In a small window it would hide more than it showed.
    if scale == 0 {
        return;
    }
    let size = Size::new(SIZE.w * scale, SIZE.h * scale);
    let corner = window.corner() + Point::new(window.w - size.w - 1, window.h - size.h - 1);
    frame.fill(Rect::new(corner.x - 1, corner.y - 1, size.w + 2, size.h + 2), BORDER.scenery());
    frame.fill(Rect::at(corner, size), PAPER.backdrop());

    let world = arena.cells.size;
    let mut dot = |head: Point, side: i32, pixel: Pixel| {
        let at = Point::new(
            head.x * (size.w - side + 1) / world.w,
            head.y * (size.h - side + 1) / world.h,
        );
        match side {
            1 => frame.plot(corner + at, pixel),
            _ => frame.fill(Rect::at(corner + at, Size::new(side, side)), pixel),
        }
    };
    // A crowd would be all dots, so those who trail are faint.
    let best = arena.snakes().map(|(_, entrant)| entrant.score).max().unwrap_or(0);
    // Better ranks go on top.
    let mut leaders = ArrayVec::<_, ARENA_SEATS>::new();
    for (_, entrant) in arena.snakes() {
        let head = entrant.snake.head().at;
        if entrant.score > best / 2 {
            leaders.push((head, entrant.score == best));
        } else {
            dot(head, 1, RANKS[0]);
        }
    }
    leaders.iter().for_each(|&(head, _)| dot(head, 1, RANKS[1]));
    leaders
        .iter()
        .filter(|(_, is_best)| *is_best)
        .for_each(|&(head, _)| dot(head, scale, RANKS[2]));
    // The viewer's dot is the largest, for want of colour.
    if let Some(own) = arena.entrants.get(view.seat.index()).filter(|own| own.is_in()) {
        dot(own.snake.head().at, scale + 1, Color::WHITE.actor());
    }
}
