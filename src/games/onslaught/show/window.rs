//! How much of the maze a view shows, and how large.

use crate::machine::{Point, Rect, Size, View};

/// The least of the maze that a view shows, and the least that half of a split screen does.
const LEAST: Size = Size::new(72, 44);
const NARROWEST: i32 = 32;
const LOWEST: i32 = 30;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The whole picture.
    pub frame: Rect,
    /// The part in which there is play. It is never more than one maze.
    pub stage: Rect,
}

impl Window {
    /// Shows up to `most` of the maze. `origin` gives the top left corner for a picture of any size.
    pub fn new(view: &View, most: Size, origin: impl Fn(Size) -> Point) -> Self {
        let narrow = match (view.split, view.size.h) {
            // A quarter of a screen is too low for a jump, so the console halves a whole picture for it.
            (true, ..=LOWEST) => (2 * view.size.w).clamp(NARROWEST, View::STANDARD.w),
            (true, _) => view.size.w.clamp(NARROWEST, LEAST.w),
            (false, _) => LEAST.w,
        };
        let least = Size::new(narrow, LEAST.h);
        let (scale, stage) = (view.scale(least, most), view.fit(least, most));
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
        let (right, bottom) = (stage.x + stage.w, stage.y + stage.h);
        [
            Rect { h: stage.y - frame.y, ..frame },
            Rect { y: bottom, h: frame.y + frame.h - bottom, ..frame },
            Rect { x: frame.x, w: stage.x - frame.x, ..stage },
            Rect { x: right, w: frame.x + frame.w - right, ..stage },
        ]
    }
}
