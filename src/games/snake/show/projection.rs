//! Where the board's squares fall in a view. The whole board is always shown, as large as it
//! will go. Where no whole number of pixels fills the view, squares differ by a pixel.

use crate::games::snake::art::SQUARES;
use crate::machine::{Point, Rect, Size, View};

/// Pitches are in 256ths of a pixel.
const PIXEL: i32 = 256;
/// Past the largest art, the display enlarges squares of at least this many pixels.
const LEAST_ENLARGED: i32 = 5;
/// Squares are at most this much longer one way than the other.
const MOST_STRETCH_PERCENT: i32 = 125;
/// Equal squares look best, and are used if they fill this much of the room.
const FULL_ENOUGH_PERCENT: i32 = 93;

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// From one square to the next.
    pitch: Point,
    /// The side of a square in the art, in pixels.
    pub square: i32,
    /// The same for pick-ups and creatures, which must not look smaller than they are.
    pub figure: i32,
    /// What is in view. The board's top left corner is at zero.
    pub window: Rect,
}

impl Projection {
    /// A `split` view that is too narrow pans, to keep the column `follow` in sight.
    pub fn new(board: Size, view: &View, follow: i32) -> Self {
        // Up to half of the frame's thickness is cut off, to make room for larger squares.
        let most = |room: i32, squares: i32| (room * PIXEL / (squares - 1)).max(PIXEL);
        let (across, down) = (most(view.size.w, board.w), most(view.size.h, board.h));
        let pans = view.split && across < 2 * PIXEL * view.look.cell().w && across < down;
        let across = if pans { down.min(2 * PIXEL * view.look.cell().w) } else { across };

        let enlargement = (across.min(down) / PIXEL / LEAST_ENLARGED).max(1);
        let longest = across.min(down) * MOST_STRETCH_PERCENT / 100;
        let pitch = |most: i32| {
            let most = most.min(longest) / enlargement;
            let whole = most / PIXEL * PIXEL;
            if whole * 100 >= most * FULL_ENOUGH_PERCENT { whole } else { most }
        };
        let pitch = Point::new(pitch(across), pitch(down));
        let square = ((pitch.x.min(pitch.y) + PIXEL * 2 / 5) / PIXEL).min(*SQUARES.end());
        let figure = if pitch.x.min(pitch.y) * 4 > PIXEL * 5 { square.max(2) } else { square };
        let mut projection = Self { pitch, square, figure, window: Rect::default() };

        let whole = projection.corner(Point::new(board.w, board.h));
        // A view too small for a pixel a square is left for the display to shrink.
        let least = Size::new(if pans { 1 } else { board.w - 1 }, board.h - 1);
        let size = Size::new(
            (view.size.w / enlargement).max(least.w),
            (view.size.h / enlargement).max(least.h),
        );
        let spare = whole - Point::new(size.w, size.h);
        // Squares that start on a cell keep their colours in the fine look.
        let aligned =
            |origin: i32, cell: i32| if origin < 0 { origin / cell * cell } else { origin };
        let cell = view.look.cell();
        let mut origin = Point::new(aligned(spare.x / 2, cell.w), aligned(spare.y / 2, cell.h));
        if pans && spare.x > 0 {
            // It pans more slowly than the head moves, and reaches each edge as the head does.
            origin.x = spare.x * follow / (board.w - 1) / cell.w * cell.w;
        }
        projection.window = Rect::at(origin, size);
        projection
    }

    /// Equal squares of `square` pixels, for a world that a `window` moves over.
    pub fn even(square: i32, window: Rect) -> Self {
        Self { pitch: Point::new(square, square) * PIXEL, square, figure: square, window }
    }

    /// Whether every square is just the size of the art.
    pub fn is_even(&self) -> bool {
        self.pitch == Point::new(self.square, self.square) * PIXEL
    }

    /// The pixel of a point that is given in `grain`ths of a square.
    pub fn point(&self, at: Point, grain: i32) -> Point {
        Point::new(at.x * self.pitch.x, at.y * self.pitch.y) / grain / PIXEL
    }

    pub fn corner(&self, square: Point) -> Point {
        self.point(square, 1)
    }

    /// The pixels of some squares.
    pub fn area(&self, squares: Rect) -> Rect {
        let corner = self.corner(squares.corner());
        let span = self.corner(squares.corner() + Point::new(squares.w, squares.h)) - corner;
        Rect::at(corner, Size::new(span.x, span.y))
    }

    pub fn cell(&self, square: Point) -> Rect {
        self.area(Rect::at(square, Size::new(1, 1)))
    }

    /// Where to draw a sprite of `size`, for it to be in the middle of some squares.
    pub fn centre(&self, squares: Rect, size: Size) -> Point {
        let area = self.area(squares);
        area.corner() + Point::new(area.w - size.w, area.h - size.h) / 2
    }

    /// Where to draw art that is one square across.
    pub fn tile(&self, square: Point) -> Point {
        self.centre(Rect::at(square, Size::new(1, 1)), Size::new(self.square, self.square))
    }
}
