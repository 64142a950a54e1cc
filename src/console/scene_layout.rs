//! Lays a run's picture out under its HUD: whole, or split among its players.

use super::context::Context;
use super::hud;
use super::paint::Canvas;
use super::scene::{Scene, Sharing};
use crate::arcade::{PictureKey, SharedPicture};
use crate::machine::{Rect, View};
use crate::run::Phase;
use crate::terminal::{Overflow, Scroll};

/// The columns between the parts of a split screen.
const GAP: i32 = 2;

impl Scene<'_> {
    pub fn paint(&self, cx: &Context, canvas: &mut Canvas) {
        let spec = self.run.spec();
        let under_hud = Rect { y: 1, h: canvas.grid.size().h - 1, ..canvas.grid.area() };
        let can_split =
            (spec.cartridge.splits || spec.mode.is_drop_in()) && self.run.shown_ending().is_none();
        if self.run.levels_started() == 0 {
            // The level that stands in for an expedition's first must not be seen.
            canvas.grid.fill(canvas.grid.area(), canvas.style.blank());
            canvas.scroll = Scroll::default();
        } else if self.followed.len() > 1 && can_split {
            self.paint_split(under_hud, cx, canvas);
        } else {
            hud::paint(self, cx, canvas);
            self.paint_view(
                View { seat: self.followed[0], ghost: self.ghost, ..cx.view(under_hud.size()) },
                under_hud,
                canvas,
            );
        }
        if spec.mode.is_drop_in() && self.run.phase() == Phase::Playing {
            hud::paint_ranking(self, canvas);
        }
    }

    /// Two views to a row, each pair under a HUD of its own.
    fn paint_split(&self, area: Rect, cx: &Context, canvas: &mut Canvas) {
        canvas.grid.fill(area, canvas.style.blank());
        let rows = self.followed.len().div_ceil(2) as i32;
        let width = (area.w - GAP) / 2;
        let height = (area.h + 1) / rows - 1;
        for (row, pair) in (0..).zip(self.followed.chunks(2)) {
            let hud_y = row * (height + 1);
            hud::paint_over_split(self, pair, hud_y, cx, canvas);
            for (x, &seat) in [0, area.w - width].into_iter().zip(pair) {
                let part = Rect::new(x, hud_y + 1, width, height);
                self.paint_view(View { seat, split: true, ..cx.view(part.size()) }, part, canvas);
            }
        }
        canvas.scroll = Scroll::default();
    }

    /// Copies the picture if another viewer has drawn it already.
    fn paint_view(&self, view: View, area: Rect, canvas: &mut Canvas) {
        let Some(Sharing { pictures, revision }) = self.sharing else {
            return self.draw_view(view, area, canvas);
        };
        let key = PictureKey { revision, view, style: canvas.style, area };
        if let Some(picture) = pictures.find(&key) {
            canvas.grid.paste(&picture.cells);
            canvas.scroll = picture.scroll;
        } else {
            self.draw_view(view, area, canvas);
            let cells = canvas.grid.copy(area);
            pictures.add(SharedPicture { key, cells, scroll: canvas.scroll });
        }
    }

    fn draw_view(&self, view: View, area: Rect, canvas: &mut Canvas) {
        canvas.paint(Overflow::Shrink, area, |frame| {
            self.run.draw(&view, frame);
            frame.fill_tags(|seat| self.name(seat));
        });
    }
}
