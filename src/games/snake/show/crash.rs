//! Shows why a snake crashed: a mark on the square that it hit, and the cause in words.

use super::canvas::Canvas;
use crate::games::snake::level::{Species, squares};
use crate::games::snake::rules::Obstacle;
use crate::machine::{Color, Colors, Frame, Point};

const MARK: Color = Color::cube(5, 0, 0);

pub fn words(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Wall => "HIT A WALL",
        Obstacle::Boulder => "HIT A BOULDER",
        Obstacle::Gate => "HIT A SHUT GATE",
        Obstacle::Patrol(Species::Hedgehog) => "HIT A HEDGEHOG",
        Obstacle::Patrol(Species::Scorpion) => "HIT A SCORPION",
        Obstacle::Patrol(_) => "HIT A MONGOOSE",
        Obstacle::OwnBody => "BIT YOURSELF",
        Obstacle::Rival => "HIT A RIVAL",
        Obstacle::HeadOn => "HEAD-ON CRASH",
    }
}

/// Draws a cross on the square `at`. It has two colours, so that it shows on anything.
pub fn mark(canvas: &Canvas, at: Point, frame: &mut Frame) {
    let cell = canvas.grid.cell(at);
    // Without colour, red would be as bright as the cross and the snake.
    let ground = if canvas.view.colors == Colors::Mono { Color::BLACK } else { MARK };
    for pixel in squares(cell) {
        let Point { x, y } = pixel - cell.corner();
        // A square of two pixels has room for only one stroke, and one of a single pixel for none.
        let is_cross = match cell.w.min(cell.h) {
            ..=1 => false,
            2 => x == y,
            side => x == y || x + y == side - 1,
        };
        frame.plot(pixel, if is_cross { Color::WHITE } else { ground }.actor());
    }
}
