//! Masked sprites, written as text grids that look like the picture.

use super::{Color, Point, Size};

/// Colour 0 is the mask: it leaves what is behind.
pub(super) const CLEAR: Color = Color(0);

/// A picture with transparent parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    size: Size,
    colors: Vec<Color>,
}

impl Sprite {
    /// Reads rows parted by white space. `.` is transparent, and `inks` gives the other colours.
    ///
    /// # Panics
    /// If the rows differ in length or a character has no ink. Art is part of the program.
    pub fn parse(art: &str, inks: &[(char, Color)]) -> Self {
        let rows: Vec<&str> = art.split_whitespace().collect();
        let width = rows[0].len();
        assert!(rows.iter().all(|row| row.len() == width), "ragged sprite:\n{art}");
        let ink = |mark: char| match inks.iter().find(|(each, _)| *each == mark) {
            Some(&(_, color)) => color,
            None if mark == '.' => CLEAR,
            None => panic!("no ink for {mark:?} in:\n{art}"),
        };
        let colors = rows.concat().chars().map(ink).collect();
        Self { size: Size::new(width as i32, rows.len() as i32), colors }
    }

    /// Builds a sprite a pixel at a time. `None` is transparent.
    pub fn from_fn(size: Size, mut color: impl FnMut(Point) -> Option<Color>) -> Self {
        Self { size, colors: size.points().map(|at| color(at).unwrap_or(CLEAR)).collect() }
    }

    /// In pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The colour at `at`, unless that is transparent or outside.
    pub fn get(&self, at: Point) -> Option<Color> {
        self.size.index(at).map(|index| self.colors[index]).filter(|&color| color != CLEAR)
    }

    /// Row `y`, from column `x` on.
    pub(super) fn row(&self, x: i32, y: i32) -> impl Iterator<Item = Option<Color>> {
        let start = (y * self.size.w) as usize;
        let colors = &self.colors[start + x as usize..start + self.size.w as usize];
        colors.iter().map(|&color| (color != CLEAR).then_some(color))
    }

    /// Facing the other way.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.size, |at| self.get(Point::new(self.size.w - 1 - at.x, at.y)))
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let size = Size::new(self.size.h, self.size.w);
        Self::from_fn(size, |at| self.get(Point::new(at.y, self.size.h - 1 - at.x)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sprite(art: &str) -> Sprite {
        Sprite::parse(art, &[('a', Color::WHITE), ('b', Color::BLACK)])
    }

    #[test]
    fn mirroring_and_turning_move_the_mask_with_the_colours() {
        assert_eq!(sprite("ab. a..").mirrored(), sprite(".ba ..a"));
        assert_eq!(sprite("ab. a..").turned(), sprite("aa .b .."));
    }
}
