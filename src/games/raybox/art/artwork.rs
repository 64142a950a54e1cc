//! One picture in all its forms: its frames at several sizes, its miniatures, and its sketches in
//! ASCII.

use super::assets::ASSETS;
use super::colors::Ink;
use crate::machine::{Drawing, Fixed, Point, Sheet, Size};

/// The lines of a picture in ASCII.
pub type Sketch = &'static [&'static str];

/// A rectangle of inks.
pub struct Bitmap {
    size: Size,
    /// A column at a time, because that is how a ray caster draws.
    inks: Vec<Ink>,
}

impl Bitmap {
    fn from_fn(size: Size, ink_at: impl Fn(Point) -> Ink) -> Self {
        let mut inks = Vec::with_capacity(size.area());
        for x in 0..size.w {
            inks.extend((0..size.h).map(|y| ink_at(Point::new(x, y))));
        }
        Self { size, inks }
    }

    pub fn load(drawing: &Drawing) -> Self {
        let size = drawing.size();
        let rows = drawing.convert(Ink::of_mark);
        Self::from_fn(size, |at| rows[(at.y * size.w + at.x) as usize])
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The column that is the share `across` of the way from the left.
    pub fn column(&self, across: Fixed) -> &[Ink] {
        let x = (across * self.size.w).floor().clamp(0, self.size.w - 1);
        &self.inks[(x * self.size.h) as usize..][..self.size.h as usize]
    }

    /// The ink at `at`, or at the nearest point inside.
    pub fn get(&self, at: Point) -> Ink {
        let x = at.x.clamp(0, self.size.w - 1);
        let y = at.y.clamp(0, self.size.h - 1);
        self.inks[(x * self.size.h + y) as usize]
    }

    /// Twice as fine, with its stair steps rounded by the Scale2x rule.
    fn doubled(&self) -> Self {
        Self::from_fn(Size::new(2 * self.size.w, 2 * self.size.h), |fine| {
            let coarse = fine / 2;
            // These lead to the two neighbours that touch this quarter of the coarse pixel.
            let sideways = if fine.x % 2 == 0 { Point::LEFT } else { Point::RIGHT };
            let vertically = if fine.y % 2 == 0 { Point::UP } else { Point::DOWN };
            let neighbour = self.get(coarse + sideways);
            let is_on_diagonal = neighbour == self.get(coarse + vertically)
                && neighbour != self.get(coarse - vertically)
                && neighbour != self.get(coarse - sideways);
            if is_on_diagonal { neighbour } else { self.get(coarse) }
        })
    }

    /// So many twelfths as large.
    fn shrunk(&self, twelfths: i32) -> Self {
        let old = self.size;
        let new = Size::new((old.w * twelfths / 12).max(1), (old.h * twelfths / 12).max(1));
        let to_old = |at: Point| Point::new(at.x * old.w / new.w, at.y * old.h / new.h);
        Self::from_fn(new, |at| {
            let first = to_old(at);
            let end = to_old(at + Point::new(1, 1));
            let block = Size::new(end.x - first.x, end.y - first.y);
            elect_ink(block.points().map(|offset| self.get(first + offset)))
        })
    }
}

/// The ink that stands for several. It is clear unless two fifths are covered, and eyes and glows
/// count for more than the rest, so that they last longest as a picture shrinks.
fn elect_ink(inks: impl Iterator<Item = Ink>) -> Ink {
    let mut votes = [0; Ink::MARKS.len()];
    let mut covered = 0;
    let mut total = 0;
    for ink in inks {
        total += 1;
        if ink != Ink::CLEAR {
            covered += 1;
            votes[usize::from(ink.0)] += if ink == Ink::WHITE || ink.glows() { 3 } else { 2 };
        }
    }
    if covered * 5 < total * 2 {
        return Ink::CLEAR;
    }
    let winner = (0..).map(Ink).take(votes.len()).max_by_key(|ink| votes[usize::from(ink.0)]);
    winner.unwrap_or(Ink::CLEAR)
}

/// One frame at several sizes, from small to large, so that it never has to be scaled far.
struct Mipmaps([Bitmap; 6]);

impl Mipmaps {
    fn load(drawing: &Drawing) -> Self {
        let drawn = Bitmap::load(drawing);
        let [quarter, third, half, two_thirds] =
            [3, 4, 6, 8].map(|twelfths| drawn.shrunk(twelfths));
        let doubled = drawn.doubled();
        Self([quarter, third, half, two_thirds, drawn, doubled])
    }

    /// The smallest that is at least eight ninths of `height`, or else the largest.
    fn for_height(&self, height: i32) -> &Bitmap {
        let Self([smaller @ .., largest]) = self;
        smaller.iter().find(|bitmap| bitmap.size.h * 9 >= height * 8).unwrap_or(largest)
    }
}

pub struct Artwork {
    size: Size,
    frames: Vec<Mipmaps>,
    /// From small to large. There may be none.
    miniatures: Vec<Bitmap>,
    /// From small to large. There is at least one.
    sketches: &'static [Vec<&'static str>],
}

impl Artwork {
    /// Loads the sections called `name`, with the sprite's frames in the order that they have
    /// there.
    pub fn load(name: &str) -> Self {
        Self::load_frames(name, ASSETS.sheet(name).frames())
    }

    /// Loads the sections called `name`, with the sprite's frames in the order of `frame_names`.
    pub fn load_in_order(name: &str, frame_names: &[&str]) -> Self {
        let sheet = ASSETS.sheet(name);
        Self::load_frames(name, frame_names.iter().map(|frame_name| sheet.frame(frame_name)))
    }

    fn load_frames(name: &str, drawings: impl IntoIterator<Item = &'static Drawing>) -> Self {
        let miniatures =
            ASSETS.find_sheet(&format!("{name}-miniature")).map_or(&[][..], Sheet::frames);
        Self {
            size: ASSETS.sheet(name).frames()[0].size(),
            frames: drawings.into_iter().map(Mipmaps::load).collect(),
            miniatures: miniatures.iter().map(Bitmap::load).collect(),
            sketches: ASSETS.text(name),
        }
    }

    /// The size in pixels that it was drawn at.
    pub fn size(&self) -> Size {
        self.size
    }

    /// A frame at the size that suits `height` in pixels. Frames count round and round.
    pub fn bitmap(&self, frame: u32, height: i32) -> &Bitmap {
        self.frames[frame as usize % self.frames.len()].for_height(height)
    }

    /// The miniature that is within a quarter of `height` in pixels. It is to be drawn as it is,
    /// because scaling would lose its eyes.
    pub fn miniature(&self, height: i32) -> Option<&Bitmap> {
        self.miniatures.iter().rfind(|miniature| {
            let own_height = miniature.size.h;
            (own_height * 3 / 4 + 1..=own_height * 5 / 4).contains(&height)
        })
    }

    /// The largest sketch that is no taller than `rows`, or else the smallest.
    pub fn sketch(&self, rows: i32) -> Sketch {
        self.sketches.iter().rfind(|lines| lines.len() as i32 <= rows).unwrap_or(&self.sketches[0])
    }
}
