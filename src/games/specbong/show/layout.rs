//! Which parts of the stage a viewer sees. It shows all of a stage when there is room, in two
//! columns if the fine look needs that, and otherwise follows the climber. Lengths are in pixels.

use super::framing;
use crate::games::specbong::level::Stage;
use crate::games::specbong::tuning::*;
use crate::machine::{Camera, Look, Point, Rect, Size, View};

pub const STAGE_WIDTH: i32 = WIDTH / UNITS_PER_PIXEL;
/// A smaller view is shrunk from this height. It is twice that of a 40x12 terminal.
const LEAST_HEIGHT: i32 = 44;
/// A quarter of a screen is not shrunk, or four climbers would be four blots.
const LEAST_SPLIT_HEIGHT: i32 = 22;
/// The least of the stage's width that half a screen shows.
const LEAST_SPLIT_WIDTH: i32 = 39;
/// Half a screen is enlarged only if it still shows this much of the stage's width.
const ENLARGED_SPLIT_WIDTH: i32 = 72;
/// Two columns are used only if both can show this much of the middle of the stage.
const LEAST_OVERLAP: i32 = 20;
/// Two columns both show this much of the middle of the stage, if there is room.
const USUAL_OVERLAP: i32 = 32;
/// The sky that a camera may show above the stage, which keeps the penguin clear of a card.
const SKY_ROOM: i32 = 12;

pub struct Layout {
    /// Of the whole frame.
    pub size: Size,
    /// The part of the stage that is shown, or else the lower part, on the left.
    pub first: Rect,
    /// The upper part, on the right.
    pub second: Option<Rect>,
}

impl Layout {
    /// `camera` gives the camera for a picture of some height.
    pub fn new(stage: &Stage, view: &View, camera: impl Fn(i32) -> Camera) -> Self {
        let stage_size = Size::new(STAGE_WIDTH, stage.height / UNITS_PER_PIXEL);
        let least_width = if view.split {
            view.size.w.clamp(LEAST_SPLIT_WIDTH, ENLARGED_SPLIT_WIDTH)
        } else {
            STAGE_WIDTH
        };
        let size_at = |scale| Size::new(view.size.w / scale, view.size.h / scale);
        let largest_scale = (view.size.w / least_width).min(view.size.h / View::STANDARD.h).max(1);
        let least_scale = if view.large_pixels { largest_scale } else { 1 };
        for scale in (least_scale..=largest_scale).rev() {
            if let Some(whole) = Self::whole_stage(stage, size_at(scale), view.look) {
                return whole;
            }
        }

        let Size { mut w, h } = size_at(least_scale);
        let least_height = if view.split { LEAST_SPLIT_HEIGHT } else { LEAST_HEIGHT };
        if h < least_height {
            // A picture that will be shrunk is widened to match, so that it fills the window.
            w = w * least_height / h.max(least_height / 4);
        }
        let size = Size::new(w.max(least_width), h.max(least_height));
        let camera = camera(size.h);
        let x = camera.origin_within(size, stage_size, view.look).x;
        let y = camera.origin(size, view.look).y.max(-SKY_ROOM).min(stage_size.h - size.h);
        Self { size, first: Rect::at(Point::new(x, y), size), second: None }
    }

    /// The whole of a stage, if `size` has room for it. Edges are rounded to the fine look's cells,
    /// which are 2 pixels by 4.
    fn whole_stage(stage: &Stage, size: Size, look: Look) -> Option<Self> {
        if size.w < STAGE_WIDTH {
            return None;
        }
        let stage_height = stage.height / UNITS_PER_PIXEL;
        let highest = framing::highest_row(stage);
        // The last row of tiles is only the ground under the lowest floor.
        let needed = stage_height - TILE / UNITS_PER_PIXEL;
        let centred =
            |width: i32, top| Rect::new((STAGE_WIDTH - width) / 4 * 2, top, width, size.h);
        if size.h >= needed - highest {
            let first = centred(size.w, (stage_height - size.h).min(highest));
            return Some(Self { size, first, second: None });
        }
        let column_width = size.w / 4 * 2;
        let lower_top = needed - size.h;
        let overlap = highest + size.h - lower_top;
        if look != Look::Fine || column_width < STAGE_WIDTH || overlap < LEAST_OVERLAP {
            return None;
        }
        let upper_top = (lower_top + USUAL_OVERLAP - size.h).min(highest) / 4 * 4;
        let second = Rect { w: size.w - column_width, ..centred(column_width, upper_top) };
        Some(Self { size, first: centred(column_width, lower_top), second: Some(second) })
    }
}
