//! Lays the editor out: the tools above its picture, and below that the palette, the chosen tile
//! and the verdict.

use super::actions::{Action, Tool};
use super::dialog::Dialog;
use super::picture::Marks;
use super::state::Editor;
use crate::console::context::Context;
use crate::console::paint::theme::{ALARM, GOOD, KEY, PANEL, dim, highlighted, plain, tinted};
use crate::console::paint::{Anchor, Canvas};
use crate::machine::{self, Color, Point, Size};
use crate::run::Verdict;
use crate::text;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

/// The rows below the picture.
const FOOT: i32 = 3;
/// The columns of one tile in the palette.
const SWATCH: i32 = 3;
const BUTTONS: [(&str, Action); 8] = [
    (" Pen ", Action::Use(Tool::Pen)),
    (" Line ", Action::Use(Tool::Line)),
    (" Box ", Action::Use(Tool::Box)),
    (" Fill ", Action::Use(Tool::Fill)),
    (" Undo ", Action::Undo),
    (" Test ", Action::Test),
    (" Save ", Action::Save),
    (" ? more ", Action::Menu),
];

impl Editor {
    /// The first tile of the palette that is in view.
    fn first_swatch(&self, width: i32) -> usize {
        let fitting = (width / SWATCH).max(1) as usize;
        self.tile / fitting * fitting
    }

    /// What a click does on a cell that is outside the picture.
    pub(super) fn action_at(&self, cell: Point, window: Size) -> Option<Action> {
        if cell.y == 0 {
            let mut end = 0;
            return BUTTONS.into_iter().find_map(|(label, action)| {
                end += label.len() as i32;
                (cell.x < end).then_some(action)
            });
        }
        let tile = self.first_swatch(window.w) + (cell.x / SWATCH) as usize;
        match window.h - cell.y {
            FOOT if tile < self.cartridge.schema.marks().count() => Some(Action::ChooseTile(tile)),
            2 => Some(Action::Palette),
            1 => Some(Action::NextFault),
            _ => None,
        }
    }

    pub fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        self.draw_picture(canvas);
        canvas.panel(Rect { height: 1, ..canvas.whole() }, |area, buffer| {
            self.buttons(cx).render(area, buffer);
            self.file_line(area.width).right_aligned().render(area, buffer);
        });
        self.draw_foot(cx, canvas);
        self.draw_palette(canvas);
        let accent = self.cartridge.accent;
        match &self.dialog {
            Some(Dialog::List(list)) => {
                let rows = Vec::from_iter(list.items.iter().map(|item| item.row.clone()));
                canvas.card(list.card(cx), &rows, list.cursor, accent, Anchor::Centre);
            }
            Some(Dialog::Form(form)) => {
                canvas.card(
                    form.card(cx),
                    &form.rows(&self.draft, cx.size),
                    form.cursor,
                    accent,
                    Anchor::Centre,
                );
            }
            Some(Dialog::Resize) | None => {}
        }
    }

    fn draw_picture(&mut self, canvas: &mut Canvas) {
        self.swatches.follow(&self.draft, self.cartridge);
        // A line or a box is shown as it would be if it were finished now.
        let pending = self
            .anchor
            .map(|_| self.painted(self.stroke.map_or(self.mark(), |stroke| stroke.mark)));
        let level = &pending.as_ref().unwrap_or(&self.draft).level;
        let faults = Vec::from_iter(self.faults().iter().filter_map(|fault| level.tile_of(fault)));
        let marks =
            Marks { cursor: self.cursor, looks_ahead: !self.is_moved_by_mouse, faults: &faults };
        let area = machine::Rect { y: 1, h: canvas.grid.size().h - 1 - FOOT, ..canvas.grid.area() };
        self.window.draw(level, &marks, self.cartridge.tileset, &self.swatches, area, canvas);
    }

    fn draw_foot(&self, cx: &Context, canvas: &mut Canvas) {
        let whole = canvas.whole();
        canvas.panel(
            Rect { y: whole.height - FOOT as u16, height: FOOT as u16, ..whole },
            |area, buffer| {
                let verdict = self.verdict_line(cx);
                // A long fault takes the row of the tile's help too.
                let rows = if verdict.width() > usize::from(area.width) { 2 } else { 1 };
                if rows == 1 {
                    self.tile_line(cx).render(Rect { y: area.y + 1, height: 1, ..area }, buffer);
                }
                let area = Rect { y: area.bottom() - rows, height: rows, ..area };
                Paragraph::new(verdict).wrap(Wrap { trim: false }).render(area, buffer);
            },
        );
    }

    fn draw_palette(&self, canvas: &mut Canvas) {
        let size = canvas.grid.size();
        let y = size.h - FOOT;
        if self.cartridge.schema.marks().count() as i32 * SWATCH > size.w {
            canvas.grid.put(Point::new(size.w - 1, y), canvas.text_cell('►', KEY, PANEL));
        }
        let tiles = self.cartridge.schema.marks().enumerate().skip(self.first_swatch(size.w));
        for (place, (index, (mark, _))) in (0..size.w / SWATCH).zip(tiles) {
            let (ink, paper) = self.swatches.of(mark);
            let cells = if index == self.tile {
                ['[', mark, ']'].map(|character| canvas.text_cell(character, Color::BLACK, KEY))
            } else {
                [' ', mark, ' '].map(|character| canvas.swatch(character, ink, paper))
            };
            for (x, cell) in (place * SWATCH..).zip(cells) {
                canvas.grid.put(Point::new(x, y), cell);
            }
        }
    }

    /// The first letter of each is its key.
    fn buttons(&self, cx: &Context) -> Line<'static> {
        let mut line = Line::default();
        for (label, action) in BUTTONS {
            if action == Action::Use(self.tool) {
                line.push_span(highlighted(label));
            } else if !cx.uses_joypad() {
                line.extend([tinted(&label[..2], KEY), dim(&label[2..])]);
            } else if action == Action::Menu {
                line.push_span(tinted(" Start", KEY));
            } else {
                line.push_span(dim(label));
            }
        }
        line
    }

    /// A narrow window has room only for whether there are changes.
    fn file_line(&self, width: u16) -> Line<'static> {
        let file_name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let name = text::truncate(&file_name, usize::from(width).saturating_sub(60));
        let changed = if self.is_changed() { "*" } else { "" };
        let Size { w, h } = self.draft.level.size();
        let size = if name.is_empty() { " ?".into() } else { format!(" {w}x{h} ") };
        Line::from(vec![plain(format!(" {name}{changed}")), dim(size)])
    }

    fn tile_line(&self, cx: &Context) -> Line<'static> {
        let line = |heading: &str, help: &str| {
            Line::from(vec![tinted(format!(" {heading}"), KEY), plain(format!("  {help}"))])
        };
        if matches!(self.dialog, Some(Dialog::Resize)) {
            line(
                "Resize",
                &format!(
                    "→ ↓ double the cursor's column or row, ← ↑ remove it. {} ends",
                    cx.confirm_key()
                ),
            )
        } else if self.anchor.is_some() && self.stroke.is_none() {
            let help =
                format!("Move to the other end, and press {}", cx.key_or_button("Space", "South"));
            line(&format!("{:?}", self.tool), &help)
        } else {
            self.cartridge
                .schema
                .marks()
                .nth(self.tile)
                .map(|(_, tile)| line(tile.name, tile.help))
                .unwrap_or_default()
        }
    }

    fn verdict_line(&self, cx: &Context) -> Line<'static> {
        let verdict = match &self.verdict {
            None => dim("checking..."),
            Some(Ok(verdict @ Verdict::NotProven)) => tinted(verdict.to_string(), KEY),
            Some(Ok(verdict)) => tinted(verdict.to_string(), GOOD),
            Some(Err(faults)) => {
                let count = if faults.len() > 1 {
                    format!("{}/{} ", self.fault + 1, faults.len())
                } else {
                    String::new()
                };
                tinted(
                    format!("{count}{}{}", faults[self.fault].cause, cx.key_or_button(" (G)", "")),
                    ALARM,
                )
            }
        };
        Line::from(vec![dim(format!(" {},{}  ", self.cursor.x + 1, self.cursor.y + 1)), verdict])
    }
}
