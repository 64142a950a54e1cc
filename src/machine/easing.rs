//! Hides the correction that a late key makes to the picture.

use super::Point;

/// Draws something near where it was last seen, after a late key has moved it, and closes the gap
/// over a few ticks. See [`Show::ease_from`](super::Show::ease_from).
///
/// ```
/// use halfblock::machine::{Easing, Point};
///
/// let mut easing = Easing::QUICK;
/// easing.start(Easing::QUICK, Point::new(0, 9));
/// let gaps = [(); 5].map(|()| {
///     easing.tick();
///     easing.offset().y
/// });
/// assert_eq!(gaps, [6, 4, 2, 1, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Easing {
    offset: Point,
    /// How much of the offset is left after each tick.
    percent_kept: i32,
}

impl Easing {
    /// For a figure, which should soon be where the rules have it.
    pub const QUICK: Self = Self { offset: Point::ZERO, percent_kept: 70 };
    /// For a camera, which moves the whole picture.
    pub const GENTLE: Self = Self { offset: Point::ZERO, percent_kept: 82 };

    /// Goes on from the easing that was `seen`. `gap` leads from the thing's new place to its old one.
    pub fn start(&mut self, seen: Self, gap: Point) {
        self.offset = seen.offset + gap;
    }

    /// Closes a part of the gap.
    pub fn tick(&mut self) {
        let keep = |gap: i32| gap * self.percent_kept / 100;
        self.offset = Point::new(keep(self.offset.x), keep(self.offset.y));
    }

    /// What to add to the thing's place, in the units of the gap.
    pub fn offset(self) -> Point {
        self.offset
    }
}
