//! Selecting a part of the level, and moving, copying, pasting and mirroring it.

use super::actions::Tool;
use super::draft::Draft;
use super::piece::{Carried, Mirror, Piece, Selection};
use super::state::Editor;
use crate::console::ui::Command;
use crate::machine::{Point, Rect};

impl Editor {
    fn whole_level(&self) -> Rect {
        Rect::at(Point::ZERO, self.draft.level.size())
    }

    pub(super) fn marked(&self) -> Option<Rect> {
        if let Some(Selection::Marked(area)) = self.selection { Some(area) } else { None }
    }

    pub(super) fn carried(&self) -> Option<&Carried> {
        if let Some(Selection::Carried(carried)) = &self.selection { Some(carried) } else { None }
    }

    /// Where `carried` would be put down. It stops at the level's edges, so no tile falls off.
    pub(super) fn landing_place(&self, carried: &Carried) -> Rect {
        let wanted = self.cursor - carried.grip;
        let (level, piece) = (self.draft.level.size(), carried.piece.size);
        let x = wanted.x.min(level.w - piece.w).max(0);
        let y = wanted.y.min(level.h - piece.h).max(0);
        Rect::at(Point::new(x, y), piece)
    }

    /// The draft as it would be if `carried` were put down now.
    pub(super) fn with_carried(&self, carried: &Carried) -> Draft {
        let emptied = self.draft.cleared(carried.source.unwrap_or_default());
        emptied.stamped(&carried.piece, self.landing_place(carried).corner())
    }

    /// Picks up the marked tiles, to move them.
    pub(super) fn lift(&mut self) -> Command {
        let Some(area) = self.marked() else { return self.ask_for_selection() };
        if !area.contains(self.cursor) {
            self.cursor = area.corner();
        }
        let piece = Piece::of(&self.draft.level, area);
        let grip = self.cursor - area.corner();
        self.selection = Some(Selection::Carried(Carried { piece, grip, source: Some(area) }));
        Command::Redraw
    }

    fn ask_for_selection(&mut self) -> Command {
        if self.carried().is_some() {
            return Command::Redraw;
        }
        self.tool = Tool::Select;
        self.anchor = None;
        Command::notify("Select some tiles first")
    }

    pub(super) fn put_down(&mut self) -> Command {
        let Some(carried) = self.carried() else { return Command::Redraw };
        let draft = self.with_carried(carried);
        let area = self.landing_place(carried).overlap(self.whole_level());
        self.selection = area.filter(|_| self.tool == Tool::Select).map(Selection::Marked);
        self.edit(draft)
    }

    /// Leaves carried tiles where they came from, or else unmarks the selection.
    pub(super) fn drop_selection(&mut self) {
        self.selection = self.carried().and_then(|carried| carried.source).map(Selection::Marked);
    }

    pub(super) fn copy(&mut self, area: Rect) {
        self.clipboard = Some(Piece::of(&self.draft.level, area));
    }

    pub(super) fn paste(&mut self) -> Command {
        let Some(piece) = self.clipboard.clone() else {
            return Command::notify("Nothing has been copied: select some tiles, and copy them");
        };
        if let Some(area) = self.marked().filter(|area| area.contains(self.cursor)) {
            self.cursor = area.corner();
        }
        self.anchor = None;
        self.selection =
            Some(Selection::Carried(Carried { piece, grip: Point::ZERO, source: None }));
        Command::Redraw
    }

    /// Mirrors what is carried or marked, or else the whole level.
    pub(super) fn mirror(&mut self, mirror: Mirror) -> Command {
        let schema = &self.cartridge.schema;
        if let Some(Selection::Carried(Carried { piece, .. })) = &mut self.selection {
            *piece = piece.mirrored(mirror, schema);
            return Command::Redraw;
        }
        let area = self.marked().unwrap_or(self.whole_level());
        let piece = Piece::of(&self.draft.level, area).mirrored(mirror, schema);
        self.edit(self.draft.stamped(&piece, area.corner()))
    }
}
