//! The drawings in `levels/raybox/pieces`, and how a part of a room becomes a whole one.

use crate::machine::{Grid, Piece, Point, Rng, Size};
use std::sync::LazyLock;

pub static PLANS: LazyLock<Vec<Piece>> =
    LazyLock::new(|| Piece::read_all(include_str!("../../../../levels/raybox/pieces/plans")));
pub static ROOMS: LazyLock<Vec<Piece>> =
    LazyLock::new(|| Piece::read_all(include_str!("../../../../levels/raybox/pieces/rooms")));
pub static SET_PIECES: LazyLock<Vec<Piece>> =
    LazyLock::new(|| Piece::read_all(include_str!("../../../../levels/raybox/pieces/set-pieces")));

/// One of those that are called `name`.
pub fn choose<'a>(pieces: &'a [Piece], name: &str, rng: &mut Rng) -> &'a Piece {
    rng.pick(&Vec::from_iter(pieces.iter().filter(|piece| piece.name == name)))
}

/// `piece`, in which the rows and the columns that its tags name may come twice.
pub fn stretched(piece: &Piece, rng: &mut Rng) -> Piece {
    let mut lines = |prefix: &str, count: i32| {
        let band = piece.tags.iter().find_map(|tag| tag.strip_prefix(prefix)?.split_once('-'));
        match band.map(|(first, last)| (first.parse::<i32>(), last.parse::<i32>())) {
            Some((Ok(first), Ok(last))) if rng.one_in(2) => {
                (0..=last).chain(first..count).collect()
            }
            _ => Vec::from_iter(0..count),
        }
    };
    let Size { w, h } = piece.tiles.size();
    of_lines(piece, &lines("columns:", w), &lines("rows:", h))
}

/// The west half of the room whose north-west quarter is `quarter`.
pub fn half_of_quarter(quarter: &Piece) -> Piece {
    let Size { w, h } = quarter.tiles.size();
    of_lines(quarter, &Vec::from_iter(0..w), &there_and_back(h))
}

/// The room whose west half is `half`, turned so that its way in is on the side `entrance`.
pub fn whole_of_half(half: &Piece, entrance: Point) -> Piece {
    let Size { w, h } = half.tiles.size();
    let whole = of_lines(half, &there_and_back(w), &Vec::from_iter(0..h));
    match entrance {
        Point::DOWN => whole,
        Point::UP => whole.flipped(&[]),
        Point::RIGHT => whole.transposed(&[]),
        _ => whole.transposed(&[]).mirrored(&[]),
    }
}

/// Where a whole room has a place for a door in its outer wall, on `side`.
pub fn doorway(room: &Piece, side: Point) -> Option<Point> {
    let is_in_that_wall = |at: Point| room.tiles.get(at + side).is_none();
    let mut tiles = room.tiles.iter();
    tiles.find(|&(at, &tile)| matches!(tile, '+' | '-') && is_in_that_wall(at)).map(|(at, _)| at)
}

fn there_and_back(count: i32) -> Vec<i32> {
    (0..count).chain((0..count - 1).rev()).collect()
}

fn of_lines(piece: &Piece, columns: &[i32], rows: &[i32]) -> Piece {
    let size = Size::new(columns.len() as i32, rows.len() as i32);
    let tile_at = |at: Point| piece.tiles[Point::new(columns[at.x as usize], rows[at.y as usize])];
    Piece { tiles: Grid::from_fn(size, tile_at), ..piece.clone() }
}
