//! The editor and its file: saving, closing, and changes that something else makes to the file.

use super::dialog::Dialog;
use super::draft::{Draft, is_same_text};
use super::state::Editor;
use crate::console::FileRequest;
use crate::console::text_field::TextField;
use crate::console::ui::Command;
use crate::machine::MAX_LEVEL_BYTES;
use crate::text::slug;
use std::path::{Path, PathBuf};

impl Editor {
    pub(super) fn is_changed(&self) -> bool {
        !is_same_text(&self.draft.text, &self.file.clean)
    }

    pub(super) fn keep_draft(&self) -> Command {
        let text = self.is_changed().then(|| self.draft.text.clone());
        Command::File(FileRequest::KeepDraft { file: self.file.path.clone(), text })
    }

    pub(super) fn watch_file(&self) -> Command {
        let file = (!self.file.is_unnamed).then(|| self.file.path.clone());
        Command::File(FileRequest::WatchLevel { file })
    }

    /// A level that has neither a file nor a name is asked for a name first.
    pub(super) fn save(&mut self, overwrite: bool) -> Command {
        if !self.file.is_unnamed {
            return self.request_save(FileRequest::SaveLevel {
                file: self.file.path.clone(),
                text: self.draft.text.clone(),
                saved_before: self.file.saved.clone(),
                overwrite,
            });
        }
        if self.draft.given_name().is_some() {
            self.save_to_new_file()
        } else {
            self.ask_for_name()
        }
    }

    pub(super) fn ask_for_name(&mut self) -> Command {
        let field = TextField::new(self.draft.given_name().unwrap_or_default());
        self.dialog = Some(Dialog::SaveAs(field));
        Command::Redraw
    }

    /// Gives the level `name`, and saves it in a file that is called after that.
    pub(super) fn save_as(&mut self, name: &str) -> Command {
        let naming = self.edit(self.draft.with_key("name", name));
        let is_called_so = !self.file.is_unnamed
            && self.file.path.file_stem().is_some_and(|stem| *stem == *slug(name));
        naming.then(if is_called_so { self.save(false) } else { self.save_to_new_file() })
    }

    fn save_to_new_file(&self) -> Command {
        let (beside, text) = (self.file.path.clone(), self.draft.text.clone());
        self.request_save(FileRequest::SaveLevelAs { beside, text })
    }

    fn request_save(&self, request: FileRequest) -> Command {
        if self.draft.text.len() > MAX_LEVEL_BYTES {
            return Command::notify(format!(
                "It is not saved: a level's file is at most {} KiB",
                MAX_LEVEL_BYTES >> 10
            ));
        }
        Command::File(request)
    }

    pub(super) fn close(&self) -> Command {
        Command::File(FileRequest::KeepDraft { file: self.file.path.clone(), text: None })
            .then(Command::File(FileRequest::WatchLevel { file: None }))
            .then(Command::CloseScreen)
    }

    /// Call when `path` holds `text`. From then on it is the level's file.
    pub fn mark_saved(&mut self, path: PathBuf, text: String) -> Command {
        // A long path is cut off at its end, so the file's name comes first.
        let name = path.file_name().unwrap_or_default().display();
        let notice = Command::notify(match path.parent().filter(|folder| *folder != "") {
            Some(folder) => format!("Saved to {name} in {}", folder.display()),
            None => format!("Saved to {name}"),
        });
        self.file.path = path;
        self.file.is_unnamed = false;
        self.note_file_holds(text);
        if self.file.closes_when_saved && !self.is_changed() {
            notice.then(self.close())
        } else {
            notice.then(self.keep_draft()).then(self.watch_file())
        }
    }

    fn note_file_holds(&mut self, text: String) {
        self.file.saved = Some(text.clone());
        self.file.clean = text;
        self.file.newer = None;
        self.is_reload_due = false;
    }

    pub fn ask_to_overwrite(&mut self) -> Command {
        self.open_dialog(Dialog::overwrite(self.file.newer.is_some()))
    }

    /// Takes the `text` that `path` holds now. It is loaded, unless that would replace unsaved edits.
    pub fn take_text_on_disk(&mut self, path: &Path, text: String) -> Command {
        if path != self.file.path || self.file.newer.as_ref() == Some(&text) {
            return Command::Redraw;
        }
        self.file.newer = None;
        if self.file.saved.as_ref() == Some(&text) {
            return Command::Redraw;
        }
        if is_same_text(&text, &self.draft.text) {
            self.note_file_holds(text.clone());
            return self.show(self.draft_of(text));
        }
        let level = self.draft_of(text.clone()).level;
        let is_own_game =
            level.text("game").is_some_and(|game| game.eq_ignore_ascii_case(self.cartridge.id));
        if !is_own_game || level.size().area() == 0 {
            let game = self.cartridge.title;
            return Command::notify(format!("The file has changed, and is no {game} level now"));
        }
        self.file.newer = Some(text);
        // Holes that the editor has filled in are no edits of the player's.
        if is_same_text(&self.draft.text, &self.draft_of(self.file.clean.clone()).text) {
            return self.reload();
        }
        // The offer must not throw away a name that is being typed.
        self.is_reload_due = self.dialog.as_ref().is_some_and(Dialog::takes_text);
        if self.is_reload_due { Command::Redraw } else { self.open_dialog(Dialog::reload()) }
    }

    /// Takes up what something else has written to the file, as a step that can be undone.
    pub(super) fn reload(&mut self) -> Command {
        let Some(text) = self.file.newer.take() else { return Command::Redraw };
        self.note_file_holds(text.clone());
        self.drop_work_in_hand();
        let notice = Command::notify("The file has changed on disk, and has been loaded again");
        self.edit(self.draft_of(text)).then(self.keep_draft()).then(notice)
    }

    pub(super) fn draft_of(&self, text: String) -> Draft {
        Draft::new(text, self.cartridge.schema).squared()
    }
}
