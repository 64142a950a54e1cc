//! Drawing in a maze that wraps.

use super::scene::Scene;
use crate::games::onslaught::art::GameColors;
use crate::games::onslaught::rules::world::World;
use crate::machine::{Color, Frame, Layer, Pixel, Point, Rect, Seat, Size, Sprite, View, blink};
use std::fmt::Display;

/// More labels than this would hide the play.
const MOST_LABELS: usize = 16;
/// A pixel is in a sprite's rim if one of these steps leads from it into the sprite.
const RIM_STEPS: [Point; 5] =
    [Point::ZERO, Point::UP, Point::DOWN, Point::new(-1, 0), Point::new(1, 0)];

/// A frame, with all that is needed to draw the level in it. The other files of the show add the
/// methods that draw particular things.
pub struct Canvas<'a> {
    pub scene: &'a Scene,
    pub world: &'a World,
    pub view: &'a View,
    pub colors: &'a GameColors,
    pub frame: &'a mut Frame,
    /// The part of the frame in which there is play.
    pub stage: Rect,
}

impl Canvas<'_> {
    /// The first copy of `at` that is right of and below the stage's corner.
    pub fn wrap(&self, at: Point) -> Point {
        self.stage.corner() + self.world.maze.size_in_pixels().wrap(at - self.stage.corner())
    }

    pub fn plot(&mut self, at: Point, pixel: Pixel) {
        self.frame.plot(self.wrap(at), pixel);
    }

    /// Draws every copy that is in view: a sprite on the seam of a whole maze shows at both edges.
    /// A `tint` replaces all its colours but black, so that it keeps its eyes.
    pub fn draw_sprite(&mut self, sprite: &Sprite, corner: Point, tint: Option<Color>) {
        let paint = |color: Color| match tint {
            Some(tint) if color != Color::BLACK => tint.actor(),
            _ => color.actor(),
        };
        for copy in self.copies(corner) {
            self.frame.stamp(sprite, copy, paint);
        }
    }

    /// Draws a sprite that stays a figure of its own in front of other actors.
    pub fn draw_figure(&mut self, sprite: &Sprite, corner: Point, tint: Option<Color>) {
        self.draw_rim(sprite, corner);
        self.draw_sprite(sprite, corner, tint);
    }

    /// Blackens the actors that `sprite` will cover or touch. Against the scenery it needs no rim,
    /// which would only make it look larger than it is.
    pub fn draw_rim(&mut self, sprite: &Sprite, corner: Point) {
        let window = self.frame.window();
        for copy in self.copies(corner) {
            let Some(area) = Rect::at(copy, sprite.size()).grown(1).overlap(window) else {
                continue;
            };
            for y in area.y..area.y + area.h {
                let start = ((y - window.y) * window.w + area.x - window.x) as usize;
                let row = &mut self.frame.pixels_mut()[start..][..area.w as usize];
                for (x, pixel) in (area.x..).zip(row) {
                    let touches =
                        |&step: &Point| sprite.get(Point::new(x, y) - copy + step).is_some();
                    if pixel.layer() == Layer::Actor && RIM_STEPS.iter().any(touches) {
                        // As scenery, it never takes a figure's place in a cell of the fine look.
                        *pixel = Color::BLACK.scenery();
                    }
                }
            }
        }
    }

    /// Each place at which something with its corner at `corner` can reach the stage.
    fn copies(&self, corner: Point) -> [Point; 4] {
        let corner = self.wrap(corner);
        let Size { w, h } = self.world.maze.size_in_pixels();
        [(0, 0), (w, 0), (0, h), (w, h)].map(|(x, y)| corner - Point::new(x, y))
    }

    /// Writes `text` at the copy of `at` that is on the stage, if one is.
    pub fn label(&mut self, at: Point, text: impl Display, color: Color) {
        if let Some(at) = self.label_position(at) {
            self.frame.label(at, text, color);
        }
    }

    pub fn name_tag(&mut self, at: Point, seat: Seat) {
        if let Some(at) = self.label_position(at) {
            self.frame.name_tag(at, seat);
        }
    }

    fn label_position(&self, at: Point) -> Option<Point> {
        let at = self.wrap(at);
        (self.stage.contains(at) && self.frame.labels().len() < MOST_LABELS).then_some(at)
    }

    /// Whether an actor has been drawn at `at`, which is in the frame's coordinates.
    pub fn has_actor(&self, at: Point) -> bool {
        self.frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Actor)
    }

    /// Whether a flashing warning is lit just now. With reduced motion it always is.
    pub fn is_flash_lit(&self) -> bool {
        self.view.calm || blink(self.world.age)
    }
}

/// Sixteen colours have no faint ones, and a bright backdrop would hide the monsters.
pub fn blacken_backdrop(frame: &mut Frame) {
    for pixel in frame.pixels_mut() {
        if pixel.layer() == Layer::Backdrop {
            *pixel = Color::BLACK.backdrop();
        }
    }
}
