//! What the console does with each response from its host.

use super::HostResponse;
use super::page_guard::IgnoredKeys;
use super::pages::{Title, pack_page, pause};
use super::screens::{Editor, GameScreen, ReplayScreen, Screen};
use super::state::{Console, Notice};
use super::ui::{Command, PageKind};
use crate::arcade::RoomCommand;
use crate::machine::Level;
use crate::replay::ContinuedRun;
use crate::run::LevelChoice;

impl Console {
    pub(super) fn take_response(&mut self, response: HostResponse) {
        // One of these follows every save, and seldom changes the picture.
        if !matches!(&response, HostResponse::QueriesDone { save_error } if *save_error == self.player.save_error)
        {
            self.revision += 1;
        }
        match response {
            HostResponse::Standings(standings) => {
                self.notifications.announce_record(&standings, &self.player);
                self.player.take_standings(standings);
            }
            HostResponse::OwnRecords(records) => self.player.take_records(records),
            HostResponse::Matches(matches) => self.player.recent_matches = Some(matches),
            HostResponse::Ghost { level, track } => {
                if let Some(game) = self.screens.game_mut() {
                    game.take_ghost(&level, track);
                }
            }
            HostResponse::FilmPiece { replay, number, compressed } => {
                if let Screen::Replay(screen) = &mut self.screens.top.screen
                    && let Err(error) = screen.take_film_piece(replay, number, &compressed)
                {
                    self.notify(format!("Sorry, {error}"));
                }
            }
            HostResponse::QueriesDone { save_error } => {
                if let (None, Some(error)) = (&self.player.save_error, &save_error) {
                    self.notify(format!("Playing without saving: {error}"));
                }
                self.player.finish_queries(save_error);
            }
            HostResponse::ReplayLoaded { .. }
            | HostResponse::RunLoaded(_)
            | HostResponse::LoadFailed(_)
                if self.loading.is_none() => {}
            HostResponse::ReplayLoaded { replay, from, id } => {
                self.loading = None;
                let screen = ReplayScreen::new(replay, from, id, self.player.config.catalogue);
                self.push_screen(Screen::Replay(screen.into()));
            }
            HostResponse::RunLoaded(run) => {
                self.loading = None;
                self.continue_run(*run);
            }
            HostResponse::LoadFailed(cause) => {
                self.loading = None;
                self.notify(format!("Sorry, {cause}"));
            }
            HostResponse::LevelOpened(document) => {
                // It comes too late if the player has gone on to something else.
                if matches!(self.screens.top.screen, Screen::Menu(_)) {
                    self.push_screen(Screen::Editor(Editor::new(document).into()));
                    self.controller.guard.raise(IgnoredKeys::Nothing);
                }
            }
            HostResponse::LevelSaved { file, text } => {
                self.tell_editor(|editor| editor.mark_saved(file, text))
            }
            HostResponse::LevelOnDisk { file, text } => {
                self.tell_editor(|editor| editor.take_text_on_disk(&file, text))
            }
            HostResponse::LevelGenerated { seed, level } => {
                self.tell_editor(|editor| editor.take_generated(seed, &level))
            }
            HostResponse::PackMade { folder, game } => {
                if self.screens.top.top_page_kind() == Some(PageKind::Making) {
                    self.apply(pack_page(folder, game, Title::open));
                }
            }
            HostResponse::PackChanged => self.refresh_top(),
            HostResponse::ChangedOnDisk => self.tell_editor(Editor::ask_to_overwrite),
            HostResponse::LevelChecked { text, verdict } => {
                self.tell_editor(|editor| editor.take_verdict(&text, verdict))
            }
            HostResponse::LevelChanged(level) => self.reload_level(level),
            HostResponse::Notice(text) => self.notify(text),
        }
    }

    fn continue_run(&mut self, run: ContinuedRun) {
        let is_restarted = run.is_restarted;
        let game = GameScreen::continuing(run, &self.player, &mut self.rng, self.now);
        self.open_game(game);
        if self.screens.game().is_some_and(GameScreen::can_pause) {
            self.open_paused();
        }
        if is_restarted {
            self.notify("The game has changed, so you go on from the start of your level");
        }
    }

    /// The editor hears its responses even while its level is being played.
    fn tell_editor(&mut self, tell: impl FnOnce(&mut Editor) -> Command) {
        if let Some(command) = self.screens.editor_mut().map(tell) {
            self.apply(command);
        }
    }

    fn reload_level(&mut self, level: Result<Level, String>) {
        let plays_the_file = self.screens.game().is_some_and(|game| {
            matches!(game.handle.snapshot().run.spec().level, LevelChoice::Custom(_))
        });
        if !plays_the_file || self.screens.is_testing_level() {
            return;
        }
        match level {
            Ok(level) => {
                // The player is in their text editor, so a paused game stays paused.
                let was_paused = self.screens.top.top_page_kind() == Some(PageKind::Pause);
                self.apply(Command::Room(RoomCommand::Restart(Some(level.into()))));
                if was_paused {
                    self.apply(Command::open(pause()));
                }
                self.notify("Level reloaded");
            }
            Err(fault) => self.notice = Some(Notice { text: fault, until: None }),
        }
    }
}
