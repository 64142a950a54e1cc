//! The tiles that each tool covers.

use crate::machine::{Level, Point, Size};
use pathfinding::prelude::bfs_reach;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Line,
    Box,
    Fill,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Pen, Self::Line, Self::Box, Self::Fill];

    /// Whether it is started at one tile and finished at another.
    pub fn has_ends(self) -> bool {
        matches!(self, Self::Line | Self::Box)
    }

    /// What it covers of `level`, when it goes `from` one tile `to` another.
    pub fn covers(self, from: Point, to: Point, level: &Level) -> Vec<Point> {
        let span = to - from;
        match self {
            Self::Pen | Self::Line => {
                let steps = span.x.abs().max(span.y.abs()).max(1);
                let along =
                    |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
                (0..=steps)
                    .map(|it| from + Point::new(along(span.x, it), along(span.y, it)))
                    .collect()
            }
            Self::Box => {
                let corner = Point::new(from.x.min(to.x), from.y.min(to.y));
                let inside =
                    Size::new(span.x.abs() + 1, span.y.abs() + 1).points().map(|at| corner + at);
                inside
                    .filter(|at| [from.x, to.x].contains(&at.x) || [from.y, to.y].contains(&at.y))
                    .collect()
            }
            Self::Fill => {
                let beside = |&at: &Point| {
                    let places =
                        [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| at + Point::new(x, y));
                    places
                        .into_iter()
                        .filter(|&it| level.tile(it).is_some() && level.tile(it) == level.tile(to))
                };
                bfs_reach(to, beside).collect()
            }
        }
    }
}
