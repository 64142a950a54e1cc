//! The courses that a rush lays out on the two halves of its board, from `levels/snake/courses`.

use super::board::{Board, Heading, Start};
use super::kinds::Species;
use super::layout::PatrolMark;
use crate::games::snake::tuning::{CREATURE_SIDE, FULL_BOARD};
use crate::machine::{Point, Rect, Size};

/// From the easiest to the hardest, parted by blank lines.
const COURSES: &str = include_str!("../../../../levels/snake/courses");

/// The left half and the right one. A lane between them and round them always stays clear.
pub const HALVES: [Rect; 2] = [Rect::new(2, 3, 16, 17), Rect::new(22, 3, 16, 17)];
/// In the lane between them, where no course can be in the way.
pub const RUSH_START: Start = Start { head: Point::new(19, 15), heading: Heading::Up };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceKind {
    /// As large as the piece.
    Fruit,
    Boulder,
    Ice,
    Patrol(Species, Heading),
}

/// One thing of a course, and the squares of the board that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: PieceKind,
    pub area: Rect,
}

/// Whether `board` has plain floor on and round both halves.
pub fn has_room_for_courses(board: &Board) -> bool {
    let mut squares = HALVES
        .into_iter()
        .flat_map(|half| half.grown(2).points().filter(|&at| board.is_inside(at)));
    board.size() == FULL_BOARD && squares.all(|at| board.is_floor(at))
}

pub fn course_count() -> usize {
    COURSES.split("\n\n").count()
}

/// The pieces of a course in reading order. On the right half it is turned half round.
pub fn course_pieces(course: usize, half: usize) -> Vec<Piece> {
    let rows = COURSES.split("\n\n").nth(course).unwrap_or_default().lines();
    let marks = (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (Point::new(x, y), mark)));
    let place = |(offset, mark): (Point, char)| {
        let (kind, side) = read_mark(mark, half == 1)?;
        let mut corner = HALVES[0].corner() + offset;
        if half == 1 {
            corner = Point::new(FULL_BOARD.w - side, FULL_BOARD.h - side) - corner;
        }
        Some(Piece { kind, area: Rect::at(corner, Size::new(side, side)) })
    };
    marks.filter_map(place).collect()
}

/// What a mark is the top left of, and how many squares across that is. Digits are fruit.
fn read_mark(mark: char, is_turned: bool) -> Option<(PieceKind, i32)> {
    match mark {
        '1'..='3' => Some((PieceKind::Fruit, mark.to_digit(10)? as i32)),
        '%' => Some((PieceKind::Boulder, 1)),
        '~' => Some((PieceKind::Ice, 1)),
        _ => {
            let PatrolMark { species, heading } = PatrolMark::read(mark)?;
            let heading = if is_turned { heading?.opposite() } else { heading? };
            Some((PieceKind::Patrol(species, heading), CREATURE_SIDE))
        }
    }
}
