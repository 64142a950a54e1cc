//! Draws a snake, a segment at a time.

use super::canvas::{Canvas, DETAILED, pixel_reached};
use super::tube::{Marking, Tube};
use crate::games::snake::art::{self, Face, Skin};
use crate::games::snake::level::Heading;
use crate::games::snake::rules::{Segment, Snake};
use crate::games::snake::tuning::STEP;
use crate::machine::{Frame, Look, Point, Size, Ticks};

/// The tail narrows over this many squares, or over a quarter of a short snake.
const TAPER: f32 = 2.5;
/// The tongue flicks out this often, and for this long.
const TONGUE_PERIOD: Ticks = 60;
const TONGUE_TIME: Ticks = 24;
/// The jaws open in a dash, and for food this many squares ahead.
const GAPE_WITHIN: i32 = 3;

/// Draws one snake as it is at one moment. In the arena a square may be drawn a lap away from where
/// the rules have it, so most methods are told which square to draw on.
pub struct SnakePainter<'a> {
    canvas: &'a Canvas<'a>,
    snake: &'a Snake,
    /// How far the head has slid into its square, out of [`STEP`].
    slide: u32,
    tube: Tube,
}

impl<'a> SnakePainter<'a> {
    pub fn new(
        canvas: &'a Canvas,
        snake: &'a Snake,
        marking: Marking,
        skin: Skin,
        slide: u32,
    ) -> Self {
        let square_size = canvas.projection.square_size;
        // The tail moves a pixel when the head does.
        let pixels_slid = (slide as i32 * square_size / STEP as i32 + 1).min(square_size);
        let squares_slid = pixels_slid as f32 / square_size as f32;
        let vacated_squares = usize::from(snake.vacated().is_some());
        let tube = Tube {
            square_size,
            skin,
            marking,
            is_two_tone: canvas.view.look == Look::Fine && square_size >= DETAILED,
            taper: TAPER.min(snake.full_length() as f32 / 4.0),
            tip: squares_slid * vacated_squares as f32,
            // The middle of the head, which covers the cut end.
            end: (vacated_squares + snake.length()) as f32 + squares_slid - 1.5,
        };
        Self { canvas, snake, slide, tube }
    }

    pub fn set_skin(&mut self, skin: Skin) {
        self.tube.skin = skin;
    }

    pub fn draw_body(&self, frame: &mut Frame) {
        if let Some(vacated) = self.snake.vacated() {
            self.tube.draw(&self.canvas.projection, 0.0, vacated, self.snake.tail().entered, frame);
        }
        for (index, segment) in self.snake.body().iter().enumerate() {
            self.draw_segment(index, segment.at, frame);
        }
    }

    /// Draws what is left on the square that the tail is leaving, when the tail is on `tail`.
    pub fn draw_tail_tip(&self, tail: Point, frame: &mut Frame) {
        let exit = self.snake.tail().entered;
        if let Some(vacated) = self.snake.vacated() {
            let vacated = Segment { at: tail - exit.step(), ..vacated };
            self.tube.draw(&self.canvas.projection, 0.0, vacated, exit, frame);
        }
    }

    /// Draws the segment that is `index` from the tail on the square `at`.
    pub fn draw_segment(&self, index: usize, at: Point, frame: &mut Frame) {
        let body = self.snake.body();
        let segment = Segment { at, ..body[index] };
        let exit = body.get(index + 1).unwrap_or(&segment).entered;
        let start = index + usize::from(self.snake.vacated().is_some());
        self.tube.draw(&self.canvas.projection, start as f32, segment, exit, frame);
    }

    /// Draws the head sliding into the square `to`.
    pub fn draw_head(&self, to: Point, face: Face, frame: &mut Frame) {
        self.stamp_head(self.head_corner(to), face, self.snake.head().entered, frame);
    }

    /// Draws the head on the square `at`, wincing at the obstacle that it faces. It is drawn back,
    /// because its snout would hide that obstacle.
    pub fn draw_recoiling_head(&self, at: Point, frame: &mut Frame) {
        let projection = &self.canvas.projection;
        let facing = self.snake.heading();
        let recoil = facing.step() * ((projection.square_size + 1) / 2);
        self.stamp_head(projection.art_corner(at) - recoil, Face::Wincing, facing, frame);
    }

    /// Draws the head on the square `at`, facing the way of its next step.
    pub fn draw_turned_head(&self, at: Point, face: Face, frame: &mut Frame) {
        self.stamp_head(self.head_corner(at), face, self.snake.heading(), frame);
    }

    /// Draws a round hood of `radius` pixels, for the head that slides into `to` to lie on.
    pub fn draw_hood(&self, to: Point, radius: i32, frame: &mut Frame) {
        let side = self.canvas.projection.square_size;
        let behind = self.snake.heading().step() * side;
        let centre = self.head_corner(to) + Size::new(side, side).centre() - behind;
        let [shaded, _, plain, _] = self.tube.skin.scales;
        frame.disc(centre, radius, plain.actor());
        frame.disc(centre, radius - (side + 2) / 3, shaded.actor());
    }

    /// Whether the head has further to slide into the square `to`.
    pub fn is_head_between_squares(&self, to: Point) -> bool {
        self.head_corner(to) != self.canvas.projection.art_corner(to)
    }

    /// The face of a snake that has nothing to wince at.
    pub fn face(&self, clock: Ticks, is_food: impl Fn(Point) -> bool) -> Face {
        let head = self.snake.head();
        let is_food_ahead =
            (1..=GAPE_WITHIN).any(|steps| is_food(head.at + head.entered.step() * steps));
        if is_food_ahead || self.snake.is_dashing() {
            Face::Gaping
        } else if clock % TONGUE_PERIOD < TONGUE_TIME {
            Face::Tasting
        } else {
            Face::Calm
        }
    }

    fn head_corner(&self, to: Point) -> Point {
        let projection = &self.canvas.projection;
        let from = to - self.snake.head().entered.step();
        pixel_reached(projection.art_corner(from), projection.art_corner(to), self.slide, 1)
    }

    /// `corner` is that of the square which the head is centred on.
    fn stamp_head(&self, corner: Point, face: Face, facing: Heading, frame: &mut Frame) {
        let side = self.canvas.projection.square_size;
        let skin = self.tube.skin;
        let sprite = art::head(side, self.canvas.view.look, face, facing);
        let overhang = Point::new(sprite.size().w - side, sprite.size().h - side) / 2;
        frame.stamp(sprite, corner - overhang, |color| skin.tint(color).actor());
    }
}

/// Where a snake's name goes, when its head is drawn on the square `head`.
pub fn above_head(canvas: &Canvas, head: Point, heading: Heading) -> Point {
    // A head that points up or down is longer that way.
    let squares_above = 2 + heading.step().y.abs();
    canvas.projection.corner(head + Point::UP * squares_above)
}
