//! Shows why a snake crashed: a cross on the square that it hit, and the cause in words.

use super::canvas::Canvas;
use crate::games::snake::art::COLORS;
use crate::games::snake::rules::Obstacle;
use crate::machine::{Color, Colors, Frame, Point};
use std::fmt::{self, Display, Write};

/// A crash in words.
struct Cause(Obstacle);

impl Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Obstacle::Wall => out.write_str("HIT A WALL"),
            Obstacle::Boulder => out.write_str("HIT A BOULDER"),
            Obstacle::Gate => out.write_str("HIT A SHUT GATE"),
            Obstacle::OwnBody => out.write_str("BIT YOURSELF"),
            Obstacle::Rival => out.write_str("HIT A RIVAL"),
            Obstacle::HeadOn => out.write_str("HEAD-ON CRASH"),
            Obstacle::Strike => out.write_str("STRUCK BY THE COBRA"),
            Obstacle::Hole => out.write_str("FELL IN THE HOLE"),
            Obstacle::Patrol(species) => {
                let name = species.spec().name;
                let starts_with_vowel = name.starts_with(['a', 'e', 'i', 'o', 'u']);
                out.write_str(if starts_with_vowel { "HIT AN " } else { "HIT A " })?;
                // A letter at a time, because drawing must not allocate.
                for letter in name.chars() {
                    out.write_char(letter.to_ascii_uppercase())?;
                }
                Ok(())
            }
        }
    }
}

pub fn draw_cause(obstacle: Obstacle, centre: Point, frame: &mut Frame) {
    frame.label(centre, format_args!(" {} ", Cause(obstacle)), Color::WHITE);
}

/// Draws a cross on the square `at`. It has two colours, so that it shows on anything.
pub fn draw_cross(canvas: &Canvas, at: Point, frame: &mut Frame) {
    let area = canvas.projection.square_area(at);
    // Without colour, red would be as bright as the cross and the snake.
    let ground = if canvas.view.colors == Colors::Mono { Color::BLACK } else { COLORS.crash };
    for pixel in area.points() {
        let Point { x, y } = pixel - area.corner();
        // A square of two pixels has room for only one stroke, and one of a single pixel for none.
        let is_cross = match area.w.min(area.h) {
            ..=1 => false,
            2 => x == y,
            side => x == y || x + y == side - 1,
        };
        frame.plot(pixel, if is_cross { Color::WHITE } else { ground }.actor());
    }
}
