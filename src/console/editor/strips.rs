//! The rows above and below the editor's picture: tools, palette, the chosen tile and the verdict.

use super::actions::Action;
use super::dialog::Dialog;
use super::shapes::Tool;
use super::state::Editor;
use crate::console::paint::Canvas;
use crate::console::paint::theme::{ALARM, GOOD, KEY, PANEL, dim, highlighted, plain, tinted};
use crate::machine::{Color, Point, Size};
use crate::run::Verdict;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

/// The rows below the picture.
pub const FOOT: i32 = 3;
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

    /// What a click on a cell of these rows does.
    pub(super) fn action_at(&self, cell: Point, window: Size) -> Option<Action> {
        let mut end = 0;
        let button = BUTTONS.iter().find(|(label, _)| {
            end += label.len() as i32;
            cell.x < end
        });
        let tile = self.first_swatch(window.w) + (cell.x / SWATCH) as usize;
        match window.h - cell.y {
            _ if cell.y == 0 => button.map(|it| it.1),
            FOOT => self.cartridge.schema.marks().nth(tile).map(|_| Action::Choose(tile)),
            2 => Some(Action::Palette),
            1 => Some(Action::NextFault),
            _ => None,
        }
    }

    pub(super) fn draw_strips(&self, canvas: &mut Canvas) {
        let (whole, size) = (canvas.whole(), canvas.grid.size());
        canvas.panel(Rect { height: 1, ..whole }, |area, buffer| {
            self.buttons().render(area, buffer);
            self.file_line(area.width).right_aligned().render(area, buffer);
        });
        let (verdict, foot) = (
            self.verdict_line(),
            Rect { y: whole.height - FOOT as u16, height: FOOT as u16, ..whole },
        );
        canvas.panel(foot, |area, buffer| {
            // A long fault takes the row of the tile's help too.
            let rows = if verdict.width() > area.width.into() { 2 } else { 1 };
            if rows == 1 {
                self.tile_line().render(Rect { y: area.y + 1, height: 1, ..area }, buffer);
            }
            let area = Rect { y: area.bottom() - rows, height: rows, ..area };
            Paragraph::new(verdict).wrap(Wrap { trim: false }).render(area, buffer);
        });
        if self.cartridge.schema.marks().count() as i32 * SWATCH > size.w {
            canvas
                .grid
                .put(Point::new(size.w - 1, size.h - FOOT), canvas.style.text('►', KEY, PANEL));
        }
        let swatches = self.cartridge.schema.marks().enumerate().skip(self.first_swatch(size.w));
        for (x, (index, (mark, _))) in (0..size.w / SWATCH).map(|it| it * SWATCH).zip(swatches) {
            let (ink, paper) = self.swatches.of(mark);
            for (x, shown) in
                (x..).zip(if index == self.tile { ['[', mark, ']'] } else { [' ', mark, ' '] })
            {
                let cell = if index == self.tile {
                    canvas.style.text(shown, Color::BLACK, KEY)
                } else {
                    canvas.swatch(shown, ink, paper)
                };
                canvas.grid.put(Point::new(x, size.h - FOOT), cell);
            }
        }
    }

    /// The first letter of each is its key.
    fn buttons(&self) -> Line<'static> {
        let spans = |(label, action): (&'static str, Action)| match action == Action::Use(self.tool)
        {
            true => vec![highlighted(label)],
            false => vec![tinted(&label[..2], KEY), dim(&label[2..])],
        };
        BUTTONS.into_iter().flat_map(spans).collect()
    }

    /// A narrow window has room only for whether there are changes.
    fn file_line(&self, width: u16) -> Line<'static> {
        let (name, Size { w, h }) =
            (self.file.file_name().unwrap_or_default(), self.draft.level.size());
        let changed = if self.is_changed() { "*" } else { "" };
        let name = String::from_iter(
            name.to_string_lossy().chars().take(usize::from(width).saturating_sub(60)),
        );
        let size = if name.is_empty() { " ?".into() } else { format!(" {w}x{h} ") };
        Line::from(vec![plain(format!(" {name}{changed}")), dim(size)])
    }

    fn tile_line(&self) -> Line<'static> {
        let tile = self.cartridge.schema.marks().nth(self.tile).map(|it| it.1);
        let spans: [Span; 2] = match tile {
            _ if matches!(self.dialog, Some(Dialog::Resize)) => [
                tinted(" Resize", KEY),
                plain("  → ↓ double the cursor's column or row, ← ↑ remove it. Enter ends"),
            ],
            _ if self.anchor.is_some() && self.stroke.is_none() => [
                tinted(format!(" {:?}", self.tool), KEY),
                plain("  Move to the other end, and press Space"),
            ],
            Some(tile) => {
                [tinted(format!(" {}", tile.name), KEY), plain(format!("  {}", tile.help))]
            }
            None => Default::default(),
        };
        Line::from(Vec::from(spans))
    }

    fn verdict_line(&self) -> Line<'static> {
        let verdict = match &self.verdict {
            None => dim("checking..."),
            Some(Ok(verdict @ Verdict::NotProven)) => tinted(verdict.to_string(), KEY),
            Some(Ok(verdict)) => tinted(verdict.to_string(), GOOD),
            Some(Err(faults)) => {
                let count =
                    (faults.len() > 1).then(|| format!("{}/{} ", self.fault + 1, faults.len()));
                tinted(
                    format!("{}{} (G)", count.unwrap_or_default(), faults[self.fault].cause),
                    ALARM,
                )
            }
        };
        Line::from(vec![dim(format!(" {},{}  ", self.cursor.x + 1, self.cursor.y + 1)), verdict])
    }
}
