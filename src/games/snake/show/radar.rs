//! The arena's radar, in the bottom right corner: a blip for each head.

use crate::games::snake::art::COLORS;
use crate::games::snake::rules::{Arena, ArenaPlayer};
use crate::games::snake::tuning::ARENA_SEATS;
use crate::machine::{Color, Frame, Point, Radar, Rect, Size, View};
use arrayvec::ArrayVec;

/// Its pixels at 80x24 in half blocks, without its border.
const SIZE: Size = Size::new(14, 8);

pub fn draw(arena: &Arena, view: &View, window: Rect, frame: &mut Frame) {
    let scale = (window.w / View::STANDARD.w).min(window.h / View::STANDARD.h);
    // In a small window it would hide more than it showed.
    if scale == 0 {
        return;
    }
    let dots = Size::new(SIZE.w * scale, SIZE.h * scale);
    let corner = window.corner() + Point::new(window.w - dots.w - 1, window.h - dots.h - 1);
    let radar = Radar { corner, dots, dot_side: 1, stage: arena.cells.size };
    let colors = &COLORS.radar;
    radar.draw_background(frame, radar.screen().grown(1), colors.border, colors.screen);

    // A crowd would be all blips, so those who trail are faint, and the others go on top of them.
    let best = arena.snakes().map(|(_, player)| player.score).max().unwrap_or(0);
    let mut contenders = ArrayVec::<&ArenaPlayer, ARENA_SEATS>::new();
    for (_, player) in arena.snakes() {
        if player.score > best / 2 {
            contenders.push(player);
        } else {
            radar.draw_blip(frame, player.snake.head().at, 1, colors.trailing.scenery());
        }
    }
    for contender in &contenders {
        radar.draw_blip(frame, contender.snake.head().at, 1, colors.contender.actor());
    }
    for leader in contenders.iter().filter(|contender| contender.score == best) {
        radar.draw_blip(frame, leader.snake.head().at, scale, colors.leader.actor());
    }
    // The viewer's blip is the largest, so that it can be found without colour.
    if let Some(own) = arena.players.get(view.seat.index()).filter(|own| own.is_on_board()) {
        radar.draw_blip(frame, own.snake.head().at, scale + 1, Color::WHITE.actor());
    }
}
