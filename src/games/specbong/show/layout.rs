//! Which parts of the stage a viewer sees. It shows all of a stage when there is room, in two
//! columns if the fine look needs that, and otherwise follows the climber.

use crate::games::specbong::level::Stage;
use crate::games::specbong::tuning::*;
use crate::machine::{Camera, Look, Point, Rect, Size, View};

pub const STAGE_WIDTH: i32 = WIDTH / UNITS_PER_PIXEL;
/// A smaller view is shrunk from this height. It is twice that of a 40x12 terminal.
const LEAST_HEIGHT: i32 = 44;
/// A quarter of a screen is not shrunk, or four climbers would be four blots.
const LEAST_SPLIT_HEIGHT: i32 = 22;
/// The least of the stage's width that half a screen shows, and enough for it to be enlarged.
const NARROWEST: i32 = 39;
const WIDE_ENOUGH: i32 = 72;
/// Two columns both show this much of the middle of a stage at least, and usually.
const LEAST_OVERLAP: i32 = 20;
const OVERLAP: i32 = 32;
/// The sky that a camera may show above the stage, which keeps the penguin clear of a card.
const SKY: i32 = 12;

pub struct Layout {
    pub size: Size,
    /// The part of the stage that is shown, or else the lower part, on the left.
    pub first: Rect,
    /// The upper part, on the right.
    pub second: Option<Rect>,
}

impl Layout {
    /// `camera` gives the camera for a picture of some height.
    pub fn new(stage: &Stage, view: &View, camera: impl Fn(i32) -> Camera) -> Self {
        let height = stage.height / UNITS_PER_PIXEL;
        let least_w =
            if view.split { view.size.w.clamp(NARROWEST, WIDE_ENOUGH) } else { STAGE_WIDTH };
        let at_scale = |scale| Size::new(view.size.w / scale, view.size.h / scale);
        let largest = (view.size.w / least_w).min(view.size.h / View::STANDARD.h).max(1);
        let least = if view.large_pixels { largest } else { 1 };
        // Only a narrow half of a screen may leave some of the width out.
        let wide = |size: &Size| size.w >= STAGE_WIDTH;
        let mut sizes = (least..=largest).rev().map(at_scale).filter(wide);
        sizes.find_map(|size| Self::whole(height, size, view.look)).unwrap_or_else(|| {
            let Size { w, h } = at_scale(least);
            // A picture that will be shrunk is widened to match, so that it fills the window.
            let least_h = if view.split { LEAST_SPLIT_HEIGHT } else { LEAST_HEIGHT };
            let w = if h < least_h { w * least_h / h.max(least_h / 4) } else { w };
            let size = Size::new(w.max(least_w), h.max(least_h));
            let camera = camera(size.h);
            let x = camera.origin_within(size, Size::new(STAGE_WIDTH, height), view.look).x;
            let y = camera.origin(size, view.look).y.max(-SKY).min(height - size.h);
            Self { size, first: Rect::at(Point::new(x, y), size), second: None }
        })
    }

    /// The whole of a stage of `height` pixels, if `size` has room for it.
    fn whole(height: i32, size: Size, look: Look) -> Option<Self> {
        // The last row of tiles is only the ground under the lowest floor.
        let needed = height - TILE / UNITS_PER_PIXEL;
        let column = |w: i32, y| Rect::new((STAGE_WIDTH - w) / 4 * 2, y, w, size.h);
        if size.h >= needed {
            return Some(Self {
                size,
                first: column(size.w, (height - size.h).min(0)),
                second: None,
            });
        }
        let (w, lower) = (size.w / 4 * 2, needed - size.h);
        (look == Look::Fine && w >= STAGE_WIDTH && size.h >= lower + LEAST_OVERLAP).then(|| {
            let upper = (lower + OVERLAP - size.h).min(0) / 4 * 4;
            Self {
                size,
                first: column(w, lower),
                second: Some(Rect { w: size.w - w, ..column(w, upper) }),
            }
        })
    }
}
