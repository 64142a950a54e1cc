//! The rows of text around the picture: the tools above it, and below it the palette, a line of
//! help and the verdict.

use super::actions::{Action, Button, Test, Tool};
use super::dialog::{Dialog, level_generator};
use super::picture::Layout;
use super::piece::Mirror;
use super::state::Editor;
use crate::console::context::Context;
use crate::console::paint::Canvas;
use crate::console::paint::theme::{ALARM, DIM, GOOD, KEY, PANEL, dim, highlighted, plain, tinted};
use crate::console::ui::Nav;
use crate::machine::{Color, Point, Rect, Size};
use crate::run::Verdict;
use crate::text;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// The columns of one tile in the palette.
const SWATCH: i32 = 3;
/// A window that is narrower has room for the tool in use alone.
const COLUMNS_FOR_ALL_TOOLS: i32 = 66;
/// The least of a file's name that is worth showing.
const LEAST_NAME_COLUMNS: usize = 5;

/// One row of text, with what a click on each part of it does.
#[derive(Default)]
struct TextRow {
    parts: Vec<(Line<'static>, Action)>,
}

impl TextRow {
    fn push(&mut self, spans: impl IntoIterator<Item = Span<'static>>, action: Action) {
        self.parts.push((Line::from_iter(spans), action));
    }

    fn width(&self) -> usize {
        self.parts.iter().map(|(line, _)| line.width()).sum()
    }

    /// A word that does `action`. The letter that is its key stands out.
    fn push_button(&mut self, label: &str, action: Action, cx: &Context) {
        let key = action.key().filter(|_| !cx.uses_joypad());
        let (before, letter, after) = match key.and_then(|key| label.to_uppercase().find(key)) {
            Some(at) => (&label[..at], &label[at..=at], &label[at + 1..]),
            None => (label, "", ""),
        };
        self.push([dim(format!(" {before}")), tinted(letter, KEY), dim(after)], action);
    }

    /// Says that `key` does `what`, if the row has room for that in `columns`.
    fn push_hint(&mut self, key: &str, what: &str, action: Action, columns: usize) {
        if self.width() + text::width(key) + text::width(what) + 3 <= columns {
            self.push([tinted(format!("  {key}"), KEY), plain(format!(" {what}"))], action);
        }
    }

    fn draw(&self, y: i32, canvas: &mut Canvas) -> Vec<Button> {
        let area = ratatui::layout::Rect { y: y as u16, height: 1, ..canvas.whole() };
        let whole = Line::from_iter(self.parts.iter().flat_map(|(line, _)| line.spans.clone()));
        canvas.panel(area, |area, buffer| whole.render(area, buffer));
        let mut buttons = Vec::new();
        let mut x = 0;
        for (line, action) in &self.parts {
            buttons.push(Button { area: Rect::new(x, y, line.width() as i32, 1), action: *action });
            x += line.width() as i32;
        }
        buttons
    }
}

pub struct Bars {
    top: Option<TextRow>,
    /// The rows at the foot of the screen, without the palette.
    foot: Vec<TextRow>,
}

impl Bars {
    /// How many rows of the picture the foot lies over, because it has so much to say.
    pub fn covered_rows(&self, layout: Layout) -> i32 {
        (self.foot.len() as i32 - layout.rows_below()).max(0)
    }

    /// The row for the palette, unless the foot has taken it.
    pub fn palette_row(&self, layout: Layout, window: Size) -> Option<i32> {
        let has_room = (self.foot.len() as i32) < layout.rows_below();
        has_room.then_some(window.h - layout.rows_below())
    }

    pub fn draw(&self, canvas: &mut Canvas) -> Vec<Button> {
        let mut buttons = self.top.as_ref().map(|top| top.draw(0, canvas)).unwrap_or_default();
        let height = canvas.grid.size().h;
        for (y, row) in ((height - self.foot.len() as i32).max(0)..height).zip(&self.foot) {
            buttons.extend(row.draw(y, canvas));
        }
        buttons
    }
}

impl Editor {
    pub(super) fn bars(&self, layout: Layout, cx: &Context) -> Bars {
        let columns = cx.size.w as usize;
        let hints = self.hints(cx);
        let mut status = TextRow::default();
        if layout != Layout::Full {
            let name =
                self.cartridge.schema.marks().nth(self.tile).map_or("", |(_, tile)| tile.name);
            let spans = [highlighted(format!("[{}]", self.mark())), plain(format!(" {name}"))];
            status.push(spans, Action::Palette);
        }
        if layout == Layout::OneRow {
            self.push_tools(&mut status, false, cx);
        }
        status.push(
            [dim(format!(" {},{}  ", self.cursor.x + 1, self.cursor.y + 1))],
            Action::Nothing,
        );
        let mut foot = self.with_verdict(status, cx);
        if layout == Layout::OneRow && foot.len() == 1 {
            self.push_file_name(&mut foot[0], columns);
        }
        match hints {
            // With no row to spare, only a fault matters more than the hints.
            Some(hints) if layout != Layout::Full && self.faults().is_empty() => foot = vec![hints],
            Some(hints) => foot.insert(0, hints),
            None if layout == Layout::Full && foot.len() == 1 => foot.insert(0, self.tile_help(cx)),
            None => {}
        }
        let top = (layout != Layout::OneRow).then(|| {
            let mut top = TextRow::default();
            self.push_tools(&mut top, cx.size.w >= COLUMNS_FOR_ALL_TOOLS, cx);
            self.push_file_name(&mut top, columns);
            top
        });
        Bars { top, foot }
    }

    /// Without room for `all` of them, a click on the tool in use goes on to the next.
    fn push_tools(&self, row: &mut TextRow, all: bool, cx: &Context) {
        for tool in Tool::ALL {
            let label = format!("{tool:?}");
            if tool == self.tool {
                let action = if all { Action::Use(tool) } else { Action::NextTool };
                row.push([plain(" "), highlighted(label)], action);
            } else if all {
                row.push_button(&label, Action::Use(tool), cx);
            }
        }
        if all {
            row.push([dim(" ")], Action::Nothing);
            row.push_button("Undo", Action::Undo, cx);
            row.push_button("Test", Action::Test(Test::FromStart), cx);
            row.push_button("Save", Action::Save, cx);
        }
        row.push([tinted(cx.key_or_button(" ?", "  Start"), KEY), dim(" more ")], Action::Menu);
    }

    /// Ends `row` with as much as fits of the file's name, a star if it has changes, and its size.
    fn push_file_name(&self, row: &mut TextRow, columns: usize) {
        let file_name = self.file.path.file_name().unwrap_or_default().to_string_lossy();
        let file_name = if self.file.is_unnamed { "new level" } else { &file_name };
        let star = if self.is_changed() { "*" } else { "" };
        let Size { w, h } = self.draft.level.size();
        let room = columns.saturating_sub(row.width());
        let size = format!(" {w}x{h} ");
        let size = if room >= size.len() + LEAST_NAME_COLUMNS + 2 { size } else { String::new() };
        let name = text::truncate(file_name, room.saturating_sub(size.len() + star.len() + 1));
        let gap = room.saturating_sub(text::width(name) + star.len() + size.len());
        row.push([plain(" ".repeat(gap))], Action::Nothing);
        row.push([plain(format!("{}{star}", text::printable(name)))], Action::Form);
        row.push([dim(size)], Action::Resize);
    }

    /// `status` and then the verdict, over as many rows as that takes.
    fn with_verdict(&self, status: TextRow, cx: &Context) -> Vec<TextRow> {
        let (verdict, ink) = self.verdict_text(cx);
        let indent = " ".repeat(status.width());
        let options = textwrap::Options::new(cx.size.w as usize)
            .initial_indent(&indent)
            .subsequent_indent(" ");
        let mut rows = vec![status];
        for (index, line) in textwrap::wrap(&verdict, options).into_iter().enumerate() {
            if index > 0 {
                rows.push(TextRow::default());
            }
            let line = if index == 0 { line.trim_start() } else { &line };
            rows[index].push([tinted(line, ink)], Action::NextFault);
        }
        rows
    }

    fn verdict_text(&self, cx: &Context) -> (String, Color) {
        match &self.verdict {
            _ if self.awaited_seed.is_some() => ("generating a level...".into(), KEY),
            None => ("checking...".into(), DIM),
            Some(Ok(verdict @ Verdict::NotProven)) => (verdict.to_string(), KEY),
            Some(Ok(verdict)) => (verdict.to_string(), GOOD),
            Some(Err(faults)) => {
                let count = if faults.len() > 1 {
                    format!("{}/{} ", self.fault + 1, faults.len())
                } else {
                    String::new()
                };
                let key = cx.key_or_button(" (G)", "");
                (format!("{count}{}{key}", faults[self.fault].cause), ALARM)
            }
        }
    }

    fn tile_help(&self, cx: &Context) -> TextRow {
        let mut row = TextRow::default();
        if self.is_untouched && cx.uses_joypad() {
            let columns = cx.size.w as usize;
            row.push_hint("South", "paints", Action::Paint, columns);
            row.push_hint("Shoulders", "change the tile", Action::Palette, columns);
            row.push_hint("North", "changes the tool", Action::NextTool, columns);
        } else if self.is_untouched {
            let help = plain(if level_generator(self.cartridge).is_some() {
                " starts from a built-in level or a generated one"
            } else {
                " starts from a built-in level"
            });
            row.push([tinted(" N", KEY), help], Action::Sources);
        } else if let Some((_, tile)) = self.cartridge.schema.marks().nth(self.tile) {
            let spans = [tinted(format!(" {}", tile.name), KEY), plain(format!("  {}", tile.help))];
            row.push(spans, Action::Palette);
        }
        row
    }

    /// What can be done next, in the middle of something that takes several presses.
    fn hints(&self, cx: &Context) -> Option<TextRow> {
        let paint = cx.key_or_button("Space", "South");
        let mirrors = [
            ("H", "mirrors", Action::Mirror(Mirror::LeftToRight)),
            ("J", "flips", Action::Mirror(Mirror::TopToBottom)),
        ];
        let menu = ("Start", "has more", Action::Menu);
        let (heading, mut hints) = if matches!(self.dialog, Some(Dialog::Resize)) {
            let hints = vec![
                ("→", "adds a column", Action::ResizeBy(Nav::Right)),
                ("←", "removes one", Action::ResizeBy(Nav::Left)),
                ("↓", "adds a row", Action::ResizeBy(Nav::Down)),
                ("↑", "removes one", Action::ResizeBy(Nav::Up)),
            ];
            let Size { w, h } = self.draft.level.size();
            (format!("{w}x{h}"), hints)
        } else if self.carried().is_some() {
            let more = if cx.uses_joypad() { &[menu][..] } else { &mirrors };
            ("Moving".into(), [&[(paint, "puts it down", Action::Paint)], more].concat())
        } else if let Some(Rect { w, h, .. }) = self.marked() {
            let more = if cx.uses_joypad() {
                vec![("West", "cuts", Action::Erase), menu]
            } else {
                let edits = [
                    ("C", "copies", Action::Copy),
                    ("X", "cuts", Action::Erase),
                    ("I", "pastes", Action::Paste),
                ];
                [&edits[..], &mirrors].concat()
            };
            (format!("{w}x{h}"), [vec![(paint, "moves", Action::Move)], more].concat())
        } else if self.anchor.is_some() && self.stroke.is_none() {
            (format!("{:?}", self.tool), vec![(paint, "at the other end", Action::Paint)])
        } else {
            return None;
        };
        hints.push((cx.back_key(), "ends", Action::Deselect));
        let mut row = TextRow::default();
        row.push([dim(format!(" {heading}"))], Action::Nothing);
        for (key, what, action) in hints {
            row.push_hint(key, what, action, cx.size.w as usize);
        }
        Some(row)
    }

    /// Draws the page of the palette that has the chosen tile, on row `y`.
    pub(super) fn draw_palette(&self, y: i32, canvas: &mut Canvas) -> Vec<Button> {
        TextRow::default().draw(y, canvas);
        let width = canvas.grid.size().w;
        let mut buttons = Vec::new();
        let fitting = ((width - 1) / SWATCH).max(1) as usize;
        if self.cartridge.schema.marks().count() > fitting {
            canvas.grid.put(Point::new(width - 1, y), canvas.text_cell('►', KEY, PANEL));
            buttons.push(Button { area: Rect::new(width - 1, y, 1, 1), action: Action::Palette });
        }
        let tiles = self.cartridge.schema.marks().enumerate().skip(self.tile / fitting * fitting);
        for (place, (index, (mark, _))) in (0..).zip(tiles.take(fitting)) {
            let (ink, paper) = self.swatches.of(mark);
            let cells = if index == self.tile {
                ['[', mark, ']'].map(|character| canvas.text_cell(character, Color::BLACK, KEY))
            } else {
                [' ', mark, ' '].map(|character| canvas.swatch(character, ink, paper))
            };
            for (x, cell) in (place * SWATCH..).zip(cells) {
                canvas.grid.put(Point::new(x, y), cell);
            }
            let area = Rect::new(place * SWATCH, y, SWATCH, 1);
            buttons.push(Button { area, action: Action::ChooseTile(index) });
        }
        buttons
    }
}
