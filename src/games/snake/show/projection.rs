//! Where the board's squares fall in a view. The whole board is always shown, as large as it
//! will go. Where no whole number of pixels fills the view, squares differ by a pixel.

use crate::games::snake::art::SQUARE_SIZES;
use crate::machine::{Point, Rect, Size, View};

/// A pitch is the distance from one square to the next, in 256ths of a pixel.
const PIXEL: i32 = 256;
/// Past the largest art, the display enlarges squares of at least this many pixels.
const LEAST_ENLARGED: i32 = 5;
/// Squares are at most this much longer one way than the other.
const MOST_STRETCH_PERCENT: i32 = 125;
/// Equal squares look best, and are used if they fill this much of the room.
const FULL_ENOUGH_PERCENT: i32 = 93;

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pitch: Point,
    /// The size of square, in pixels, whose art is used.
    pub square_size: i32,
    /// The size of square whose art is used for pick-ups and creatures. It may be larger, because
    /// they must not look smaller than they are.
    pub item_square_size: i32,
    /// The pixels that are in view. The board's top left corner is at zero.
    pub window: Rect,
}

impl Projection {
    /// Fits a board into a view. A `split` view that is too narrow pans, to keep `followed_column`
    /// in sight.
    pub fn new(board: Size, view: &View, followed_column: i32) -> Self {
        let cell = view.look.cell();
        // Up to half of the frame's thickness is cut off, to make room for larger squares.
        let fitting_pitch = |pixels: i32, squares: i32| (pixels * PIXEL / (squares - 1)).max(PIXEL);
        let mut across = fitting_pitch(view.size.w, board.w);
        let down = fitting_pitch(view.size.h, board.h);
        let two_cells = 2 * PIXEL * cell.w;
        let pans = view.split && across < two_cells && across < down;
        if pans {
            across = down.min(two_cells);
        }

        let enlargement = (across.min(down) / PIXEL / LEAST_ENLARGED).max(1);
        let longest = across.min(down) * MOST_STRETCH_PERCENT / 100;
        let choose_pitch = |fitting: i32| {
            let exact = fitting.min(longest) / enlargement;
            let whole = exact / PIXEL * PIXEL;
            if whole * 100 >= exact * FULL_ENOUGH_PERCENT { whole } else { exact }
        };
        let pitch = Point::new(choose_pitch(across), choose_pitch(down));
        let shorter = pitch.x.min(pitch.y);
        let square_size = ((shorter + PIXEL * 2 / 5) / PIXEL).min(*SQUARE_SIZES.end());
        let item_square_size =
            if shorter > PIXEL * 5 / 4 { square_size.max(2) } else { square_size };

        // A view too small for a pixel a square is left for the display to shrink.
        let least = Size::new(if pans { 1 } else { board.w - 1 }, board.h - 1);
        let size = Size::new(
            (view.size.w / enlargement).max(least.w),
            (view.size.h / enlargement).max(least.h),
        );
        let board_pixels = Point::new(board.w * pitch.x, board.h * pitch.y) / PIXEL;
        let overflow = board_pixels - Point::new(size.w, size.h);
        // Squares that start on a cell keep their colours in the fine look.
        let aligned =
            |origin: i32, cell: i32| if origin < 0 { origin / cell * cell } else { origin };
        let mut origin =
            Point::new(aligned(overflow.x / 2, cell.w), aligned(overflow.y / 2, cell.h));
        if pans && overflow.x > 0 {
            // It pans more slowly than the head moves, and reaches each edge as the head does.
            origin.x = overflow.x * followed_column / (board.w - 1) / cell.w * cell.w;
        }
        Self { pitch, square_size, item_square_size, window: Rect::at(origin, size) }
    }

    /// Equal squares of `square_size` pixels, for a world that a `window` moves over.
    pub fn even(square_size: i32, window: Rect) -> Self {
        let pitch = Point::new(square_size, square_size) * PIXEL;
        Self { pitch, square_size, item_square_size: square_size, window }
    }

    /// Whether every square is just the size of the art.
    pub fn is_even(&self) -> bool {
        self.pitch == Point::new(self.square_size, self.square_size) * PIXEL
    }

    /// The squares that the window of an even projection shows, and `margin` more on every side.
    pub fn squares_in_view(&self, margin: i32) -> Rect {
        let window = self.window;
        let side = self.square_size;
        let size = Size::new(window.w / side + 1, window.h / side + 1);
        Rect::at(window.corner() / side, size).grown(margin)
    }

    /// The pixel of a point that is measured in units of which a square has `units_per_square`.
    pub fn pixel(&self, at: Point, units_per_square: i32) -> Point {
        Point::new(at.x * self.pitch.x, at.y * self.pitch.y) / units_per_square / PIXEL
    }

    /// The top left pixel of a square.
    pub fn corner(&self, square: Point) -> Point {
        Point::new(square.x * self.pitch.x, square.y * self.pitch.y) / PIXEL
    }

    /// The pixels of some squares.
    pub fn area(&self, squares: Rect) -> Rect {
        let corner = self.corner(squares.corner());
        let span = self.corner(squares.corner() + Point::new(squares.w, squares.h)) - corner;
        Rect::at(corner, Size::new(span.x, span.y))
    }

    /// The pixels of one square.
    pub fn square_area(&self, square: Point) -> Rect {
        self.area(Rect::at(square, Size::new(1, 1)))
    }

    /// Where to draw a sprite of `size`, for it to be in the middle of some squares.
    pub fn centred(&self, squares: Rect, size: Size) -> Point {
        let area = self.area(squares);
        area.corner() + Point::new(area.w - size.w, area.h - size.h) / 2
    }

    /// Where to draw art that is one square across.
    pub fn art_corner(&self, square: Point) -> Point {
        let size = Size::new(self.square_size, self.square_size);
        self.centred(Rect::at(square, Size::new(1, 1)), size)
    }
}
