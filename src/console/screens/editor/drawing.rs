//! Draws the editor: its picture, the bars above and below that, and any dialog.

use super::actions::{Action, Tool, area_between};
use super::dialog::Dialog;
use super::picture::Marks;
use super::state::Editor;
use crate::console::context::Context;
use crate::console::paint::{Anchor, Canvas};
use crate::machine::Point;
use crate::text::slug;

impl Editor {
    /// What a click on `cell` does, if that is on one of the bars.
    pub(super) fn button_at(&self, cell: Point) -> Option<Action> {
        self.buttons.iter().find(|button| button.area.contains(cell)).map(|button| button.action)
    }

    pub fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        self.swatches.follow(&self.draft, self.cartridge);
        let layout = self.window.fit(self.draft.level.size(), self.cartridge, canvas);
        let bars = self.bars(layout, cx);
        self.draw_picture(bars.covered_rows(layout), canvas);
        self.buttons = bars.draw(canvas);
        if let Some(y) = bars.palette_row(layout, cx.size) {
            let swatches = self.draw_palette(y, canvas);
            self.buttons.extend(swatches);
        }
        self.draw_dialog(cx, canvas);
    }

    /// The bars lie over the last `covered_rows` of the picture.
    fn draw_picture(&mut self, covered_rows: i32, canvas: &mut Canvas) {
        // What is being drawn or carried is shown as it would be if it were finished now.
        let mark = self.stroke.map_or(self.mark(), |stroke| stroke.mark);
        let pending = match self.carried() {
            Some(carried) => Some(self.with_carried(carried)),
            None => self.anchor.map(|_| self.painted(mark)),
        };
        let being_selected = self.anchor.filter(|_| self.tool == Tool::Select);
        let selection = (self.carried().map(|carried| self.landing_place(carried)))
            .or(being_selected.map(|anchor| area_between(anchor, self.cursor)))
            .or(self.marked());
        let level = &pending.as_ref().unwrap_or(&self.draft).level;
        let faults = Vec::from_iter(self.faults().iter().filter_map(|fault| level.tile_of(fault)));
        let marks = Marks {
            cursor: self.cursor,
            looks_ahead: !self.is_moved_by_mouse,
            covered_rows,
            faults: &faults,
            selection,
        };
        self.window.draw(level, &marks, &self.swatches, canvas);
    }

    fn draw_dialog(&mut self, cx: &Context, canvas: &mut Canvas) {
        let (card, rows, cursor) = match &self.dialog {
            Some(Dialog::List(list)) => {
                let rows = list.items.iter().map(|item| item.row.clone()).collect();
                (list.card(cx), rows, list.cursor)
            }
            Some(Dialog::Form(form)) => {
                (form.card(cx), form.rows(&self.draft, cx.size), form.cursor)
            }
            Some(Dialog::SaveAs(field)) => {
                let note = match slug(&field.text()).as_str() {
                    "" => "Give the level a name. Its file is called after that.".into(),
                    stem => format!("{stem}.txt"),
                };
                (field.card("Save as", &note, cx), Vec::new(), 0)
            }
            Some(Dialog::Resize) | None => return,
        };
        self.dialog_rows = canvas.card(card, &rows, cursor, self.cartridge.accent, Anchor::Centre);
    }
}
