//! Draws a snake, a segment at a time.

use super::canvas::{Canvas, DETAILED, glide};
use super::tube::{Marking, Tube};
use crate::games::snake::art::{self, Face, Skin};
use crate::games::snake::level::Heading;
use crate::games::snake::rules::{Segment, Snake};
use crate::games::snake::tuning::STEP;
use crate::machine::{Frame, Look, Point, Seat, Ticks};

/// The tail narrows over this many squares, or over a quarter of a short snake.
const TAPER: f32 = 2.5;
const TASTE_EVERY: Ticks = 60;
const TASTE: Ticks = 24;
/// The jaws open for food this many squares ahead.
const GAPE_WITHIN: i32 = 3;

/// A snake as it looks at one moment.
pub struct Figure<'a> {
    canvas: &'a Canvas<'a>,
    snake: &'a Snake,
    slide: u32,
    tube: Tube,
}

impl<'a> Figure<'a> {
    pub fn new(canvas: &'a Canvas, snake: &'a Snake, seat: Seat, skin: Skin, slide: u32) -> Self {
        let square = canvas.grid.square;
        // The tail moves a pixel when the head does.
        let slid = (slide as i32 * square / STEP as i32 + 1).min(square) as f32 / square as f32;
        let trailing = usize::from(snake.vacated().is_some());
        let tube = Tube {
            square,
            skin,
            marking: Marking::of(seat),
            is_two_tone: canvas.view.look == Look::Fine && square >= DETAILED,
            taper: TAPER.min(snake.full_length() as f32 / 4.0),
            tip: slid * trailing as f32,
            // The middle of the head, which covers the cut end.
            end: (trailing + snake.length()) as f32 + slid - 1.5,
        };
        Self { canvas, snake, slide, tube }
    }

    pub fn body(&self, frame: &mut Frame) {
        if let Some(vacated) = self.snake.vacated() {
            self.tube.draw(&self.canvas.grid, 0.0, vacated, self.snake.tail().entered, frame);
        }
        for (index, segment) in self.snake.body().iter().enumerate() {
            self.segment(index, segment.at, frame);
        }
    }

    /// The square that the tail is leaving, when the tail is drawn on the square `tail`.
    pub fn tip(&self, tail: Point, frame: &mut Frame) {
        let exit = self.snake.tail().entered;
        if let Some(vacated) = self.snake.vacated() {
            let vacated = Segment { at: tail - exit.step(), ..vacated };
            self.tube.draw(&self.canvas.grid, 0.0, vacated, exit, frame);
        }
    }

    /// Draws the segment that is `index` from the tail on the square `at`.
    pub fn segment(&self, index: usize, at: Point, frame: &mut Frame) {
        let body = self.snake.body();
        let exit = body.get(index + 1).unwrap_or(&body[index]).entered;
        let start = index + usize::from(self.snake.vacated().is_some());
        self.tube.draw(&self.canvas.grid, start as f32, Segment { at, ..body[index] }, exit, frame);
    }

    /// Draws the head sliding into the square `to`, and says whether it has further to go.
    pub fn head(
        &self,
        to: Point,
        skin: Skin,
        face: Face,
        facing: Heading,
        frame: &mut Frame,
    ) -> bool {
        let grid = &self.canvas.grid;
        let sprite = art::head(grid.square, self.canvas.view.look, face, facing);
        let overhang = Point::new(sprite.size().w - grid.square, sprite.size().h - grid.square) / 2;
        let at =
            glide(grid.tile(to - self.snake.head().entered.step()), grid.tile(to), self.slide, 1);
        frame.stamp(sprite, at - overhang, |ink| skin.tint(ink).actor());
        at != grid.tile(to)
    }

    /// Draws the head on the square `at`, wincing at the obstacle that it faces. It is drawn back,
    /// because its snout would hide that obstacle.
    pub fn recoiling_head(&self, at: Point, skin: Skin, frame: &mut Frame) {
        let (grid, facing) = (&self.canvas.grid, self.snake.heading());
        let sprite = art::head(grid.square, self.canvas.view.look, Face::Wincing, facing);
        let overhang = Point::new(sprite.size().w - grid.square, sprite.size().h - grid.square) / 2;
        let recoil = facing.step() * ((grid.square + 1) / 2);
        frame.stamp(sprite, grid.tile(at) - overhang - recoil, |ink| skin.tint(ink).actor());
    }

    /// Where its name goes, when the head is drawn on the square `at`.
    pub fn above_head(&self, at: Point) -> Point {
        let clear = 2 + self.snake.head().entered.step().y.abs();
        self.canvas.grid.corner(at - Point::new(0, clear))
    }

    /// The face of a snake that has nothing to wince at.
    pub fn face(&self, clock: Ticks, is_food: impl Fn(Point) -> bool) -> Face {
        let head = self.snake.head();
        match (1..=GAPE_WITHIN).any(|steps| is_food(head.at + head.entered.step() * steps)) {
            true => Face::Gaping,
            false if clock % TASTE_EVERY < TASTE => Face::Tasting,
            false => Face::Calm,
        }
    }
}
