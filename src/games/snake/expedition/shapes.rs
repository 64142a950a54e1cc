//! Shapes, as lists of squares: those of `levels/snake/pieces`, and outlines round the board's middle.

use crate::games::snake::tuning::FULL_BOARD;
use crate::machine::{Piece, Point, Rect, Rng, Size};
use std::sync::LazyLock;

static PIECES: LazyLock<Vec<Piece>> =
    LazyLock::new(|| Piece::read_all(include_str!("../../../../levels/snake/pieces")));

/// The square just left of the middle of the board, which is an even number of squares wide.
pub const MIDDLE: Point = Point::new(FULL_BOARD.w / 2 - 1, FULL_BOARD.h / 2);

/// The pieces that have `tag`, in a random order.
pub fn shuffled_pieces(tag: &str, rng: &mut Rng) -> Vec<&'static Piece> {
    let mut pieces = Vec::from_iter(PIECES.iter().filter(|piece| piece.has_tag(tag)));
    rng.shuffle(&mut pieces);
    pieces
}

/// `piece`, facing any way that it may.
pub fn turned_at_random(piece: &Piece, rng: &mut Rng) -> Piece {
    let mut turned = piece.clone();
    if piece.has_tag("turns") && rng.one_in(2) {
        turned = turned.transposed(&[]);
    }
    if rng.one_in(2) {
        turned = turned.mirrored(&[]);
    }
    if rng.one_in(2) {
        turned = turned.flipped(&[]);
    }
    turned
}

/// The squares that `piece` covers, with its top left at `corner`.
pub fn squares_of(piece: &Piece, corner: Point) -> impl Iterator<Item = Point> {
    piece.tiles.iter().filter(|&(_, &tile)| tile == '#').map(move |(at, _)| corner + at)
}

/// The smallest area that holds all of `squares`.
pub fn bounds(squares: &[Point]) -> Rect {
    squares.iter().map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(Rect::union).unwrap_or_default()
}

/// How many columns and rows `at` is from the middle of the board.
pub fn from_middle(at: Point) -> Point {
    Point::new((MIDDLE.x - at.x).max(at.x - MIDDLE.x - 1), (at.y - MIDDLE.y).abs())
}

#[derive(Clone, Copy)]
pub enum Corners {
    Square,
    Bevelled,
    Notched,
    Round,
}

impl Corners {
    pub const ALL: [Self; 4] = [Self::Square, Self::Bevelled, Self::Notched, Self::Round];
}

/// A shape round the middle of the board.
#[derive(Clone, Copy)]
pub struct Outline {
    /// How many columns and rows it covers from the middle outwards, the middle row included.
    pub reach: Size,
    pub corners: Corners,
}

impl Outline {
    pub fn contains(self, at: Point) -> bool {
        let Point { x, y } = from_middle(at);
        // Both are 1 on the outermost squares.
        let (from_side, from_top) = (self.reach.w - x, self.reach.h - y);
        let is_cut_off = match self.corners {
            Corners::Square => false,
            Corners::Bevelled => from_side + from_top <= 4,
            Corners::Notched => from_side <= 3 && from_top <= 2,
            Corners::Round => from_side * from_top <= 5 && from_top <= 3,
        };
        from_side > 0 && from_top > 0 && !is_cut_off
    }

    pub fn squares(self) -> impl Iterator<Item = Point> {
        FULL_BOARD.points().filter(move |&at| self.contains(at))
    }

    /// Its outermost squares.
    pub fn rim(self) -> impl Iterator<Item = Point> {
        let is_on_rim = move |at: &Point| {
            Rect::new(at.x, at.y, 1, 1).grown(1).points().any(|near| !self.contains(near))
        };
        self.squares().filter(is_on_rim)
    }
}
