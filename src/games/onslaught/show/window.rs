//! How much of the maze a view shows, and how large.

use crate::machine::{Point, Rect, Size, View};

/// The least of the maze that a whole screen shows.
const LEAST_IN_VIEW: Size = Size::new(72, 44);
/// The least width of the maze that a part of a split screen shows.
const LEAST_SPLIT_WIDTH: i32 = 32;
/// A part of a split screen that is no taller than this is too low to show a jump.
const TOO_LOW: i32 = 30;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The whole picture.
    pub frame: Rect,
    /// The part in which there is play. It is never more than one maze.
    pub stage: Rect,
}

impl Window {
    /// Shows up to `most` of the maze. `origin` gives the top left corner for a picture of any
    /// size.
    pub fn new(view: &View, most: Size, origin: impl Fn(Size) -> Point) -> Self {
        let least_width = if !view.split {
            LEAST_IN_VIEW.w
        } else if view.size.h <= TOO_LOW {
            // It gets a picture of twice its size, which the console then halves.
            (2 * view.size.w).clamp(LEAST_SPLIT_WIDTH, View::STANDARD.w)
        } else {
            view.size.w.clamp(LEAST_SPLIT_WIDTH, LEAST_IN_VIEW.w)
        };
        let least = Size::new(least_width, LEAST_IN_VIEW.h);
        let scale = view.scale(least, most);
        let stage = view.fit(least, most);
        let size =
            Size::new((view.size.w / scale).max(stage.w), (view.size.h / scale).max(stage.h));
        let frame = Rect::at(origin(size), size);
        // The stage's edges fall between cells.
        let cell = view.look.cell();
        let inset =
            Point::new(((size.w - stage.w) / 2) & -cell.w, ((size.h - stage.h) / 2) & -cell.h);
        Self { frame, stage: Rect::at(frame.corner() + inset, stage) }
    }

    /// The four parts of the picture that lie round the stage.
    pub fn margins(self) -> [Rect; 4] {
        let Self { frame, stage } = self;
        let right = stage.x + stage.w;
        let bottom = stage.y + stage.h;
        [
            Rect { h: stage.y - frame.y, ..frame },
            Rect { y: bottom, h: frame.y + frame.h - bottom, ..frame },
            Rect { x: frame.x, w: stage.x - frame.x, ..stage },
            Rect { x: right, w: frame.x + frame.w - right, ..stage },
        ]
    }
}
