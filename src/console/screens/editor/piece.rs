//! A rectangle of tiles that has been taken from a level, and what is selected.

use crate::machine::{Level, Point, Rect, Schema, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftToRight,
    TopToBottom,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub size: Size,
    /// In reading order.
    marks: Vec<char>,
}

#[derive(Clone, Debug)]
pub enum Selection {
    Marked(Rect),
    Carried(Carried),
}

/// Tiles that follow the cursor. The level does not change until they are put down.
#[derive(Clone, Debug)]
pub struct Carried {
    pub piece: Piece,
    /// The place in the piece that is at the cursor.
    pub grip: Point,
    /// Where they are being moved from. A paste has no such place.
    pub source: Option<Rect>,
}

impl Piece {
    /// The `area` lies within `level`.
    pub fn of(level: &Level, area: Rect) -> Self {
        Self { size: area.size(), marks: area.points().filter_map(|at| level.tile(at)).collect() }
    }

    /// Each tile, with its place in the piece.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, char)> {
        self.size.points().zip(self.marks.iter().copied())
    }

    /// Its mirror image. A tile that has a mark for each of the two ways turns round.
    pub fn mirrored(&self, mirror: Mirror, schema: &Schema) -> Self {
        let mut marks = self.marks.clone();
        let width = self.size.w as usize;
        if mirror == Mirror::TopToBottom {
            // That turns it right round, and reversing each row then leaves it upside down.
            marks.reverse();
        }
        for row in marks.chunks_mut(width) {
            row.reverse();
        }
        let ways = match mirror {
            Mirror::LeftToRight => ['<', '>'],
            Mirror::TopToBottom => ['^', 'V'],
        };
        if schema.tiles.iter().any(|tile| ways.iter().all(|&way| tile.marks.contains(way))) {
            for mark in marks.iter_mut().filter(|mark| ways.contains(mark)) {
                *mark = if *mark == ways[0] { ways[1] } else { ways[0] };
            }
        }
        Self { size: self.size, marks }
    }
}
