//! What each command does to the console, and how the console follows the game that it shows.

use super::context::Context;
use super::link::Exit;
use super::page_guard::IgnoredKeys;
use super::pages::{GameOver, TrialResult, cup_standings, pause, results, waiting};
use super::screens::{GameScreen, GameStatus, MenuScreen, Screen};
use super::state::{Console, Notice};
use super::ui::{Command, Page, PageKind};
use super::{HostRequest, Load, Query, notifications};
use crate::arcade::{JoinError, PartyCommand, Role, RoomCommand};
use crate::machine::Ticks;
use crate::records::Settings;
use crate::run::RunSpec;
use crate::terminal::FineGlyphs;
use crate::time::Time;

const NOTICE_TIME: Time = Time::from_secs(6);

/// By this tick of a ready beat, the terminal has answered, and the view has been chosen.
const SUGGESTION_DELAY: Ticks = 30;

impl Console {
    pub(super) fn apply(&mut self, command: Command) {
        // These two change the picture only through the room, or through other commands.
        if !matches!(command, Command::Room(_) | Command::AutoPause) {
            self.revision += 1;
        }
        match command {
            Command::Redraw => {}
            Command::Repaint => self.link.repaint(),
            Command::UseUpTick => self.input_queue.use_up_tick(),
            Command::Open(page) => self.open_page(page),
            Command::Close => {
                self.close_pages_after(self.screens.top.pages.len().saturating_sub(1))
            }
            Command::CloseAll => self.close_pages_after(0),
            Command::CloseScreen => {
                if self.screens.pop().is_none() {
                    self.exit(Exit::Quit);
                }
            }
            Command::AutoPause => self.interrupt(),
            Command::LeaveGame => self.leave_game(),
            Command::Exit(exit) => self.exit(exit),
            Command::Start(start) => {
                match Screen::open(start, &self.player, &mut self.rng, self.now) {
                    Ok(screen) => self.replace_screens(screen),
                    Err(error) => self.notify(format!("Sorry, {error}")),
                }
            }
            Command::Play(spec, start) => {
                let seed = if spec.day.is_some() { spec.seed } else { self.rng.next_seed() };
                self.apply(Command::Start(start(RunSpec { seed, ..spec })));
            }
            Command::TestLevel(spec) => {
                let game = GameScreen::for_level_test(spec, &self.player, &mut self.rng, self.now);
                self.push_screen(Screen::Game(game.into()));
                let way_back =
                    self.context().key_or_button("T or Esc goes", "The pause menu leads");
                self.notify(format!("{way_back} back to the editor"));
            }
            Command::File(request) => self.requests.push(HostRequest::File(request)),
            Command::Query(query) => self.player.query(query),
            Command::Load(load) => self.load(load),
            Command::WatchThisRun => match self.replay() {
                Some(replay) => self.load(Load::Replay(replay.into())),
                None => self.notify("This game has no replay"),
            },
            Command::SaveGif => match self.replay() {
                Some(replay) => self.requests.push(HostRequest::SaveGif(replay.into())),
                None => self.notify("This game has no replay"),
            },
            Command::Room(command @ (RoomCommand::Restart(_) | RoomCommand::Rematch)) => {
                self.play_again(command)
            }
            Command::Room(RoomCommand::Input(seat, input)) => {
                let age = self.link.wire.key_age();
                self.send_to_room(RoomCommand::LateInput { seat, input, age });
            }
            Command::Room(
                command
                @ RoomCommand::Party(PartyCommand::ChangeGame(_) | PartyCommand::PlayCup(_)),
            ) => self.change_game(command),
            Command::Room(command) => self.send_to_room(command),
            Command::ChangeSettings(edit) => self.change_settings(edit),
            Command::AnswerSample { glyphs, are_drawn } => self.answer_sample(glyphs, are_drawn),
            Command::Rename(name) => {
                self.apply(notifications::rename(name, &self.player));
                self.send_to_room(RoomCommand::Rename(self.player.name()));
            }
            Command::Invite(name) => {
                if let Some(room) = self.screens.game().map(|game| game.handle.snapshot()) {
                    self.apply(notifications::invite(&name, &room, &self.player, self.now));
                }
            }
            Command::SignUp { event, is_entered } => {
                self.apply(notifications::sign_up(&event, is_entered, &self.player))
            }
            Command::ToggleMap => self.screens.top.shows_map = !self.screens.top.shows_map,
            Command::Inspect => {
                let own_game = self.screens.game().filter(|game| game.role() == Role::Owner);
                if let Some(line) = own_game.and_then(|game| game.handle.snapshot().run.inspect()) {
                    self.notify(line);
                }
            }
            Command::Notify(text) => {
                self.notice = Some(Notice { text, until: Some(self.now + NOTICE_TIME) })
            }
            Command::MenuSound(sound) => self.audio.menu_sound = Some(sound),
            Command::Several(commands) => {
                for command in commands {
                    self.apply(command);
                }
            }
        }
    }

    fn send_to_room(&mut self, command: RoomCommand) {
        if let Some(game) = self.screens.game() {
            game.handle.send(command, self.now);
        }
    }

    fn open_page(&mut self, page: Box<dyn Page>) {
        let pages = &mut self.screens.top.pages;
        match page.kind() {
            PageKind::SlowToOpen | PageKind::Making => self.input_queue.use_up_tick(),
            PageKind::Pause => self.link.has_menu_opened = true,
            // It can be opened from anywhere, and the stack must not grow without end.
            PageKind::Help => pages.retain(|page| page.kind() != PageKind::Help),
            _ => {}
        }
        pages.push(page);
        self.follow_pages();
    }

    fn close_pages_after(&mut self, count: usize) {
        self.screens.top.pages.truncate(count);
        self.follow_pages();
    }

    /// Call when a page has opened or closed. A game goes on only while none lies over it.
    fn follow_pages(&mut self) {
        self.cancel_load();
        self.controller.stop_repeating();
        let Screen::Game(game) = &self.screens.top.screen else { return };
        let has_pages = !self.screens.top.pages.is_empty();
        game.handle.send(RoomCommand::ReleaseAll, self.now);
        game.handle.send(RoomCommand::Pause(has_pages), self.now);
        if !has_pages {
            let still_held = Vec::from_iter(self.controller.held_directions(&self.context()));
            self.apply(Command::Several(still_held));
        }
    }

    fn interrupt(&mut self) {
        if self.screens.uncovered_game().is_some_and(GameScreen::can_pause) {
            self.apply(Command::open(pause()));
            self.controller.guard.raise(IgnoredKeys::GameKeys);
        }
    }

    /// Call when a game that was under way elsewhere, or earlier, has come on screen.
    pub(super) fn open_paused(&mut self) {
        self.apply(Command::open(pause()));
        self.controller.guard.raise(IgnoredKeys::Nothing);
    }

    pub(super) fn welcome_back(&mut self) {
        if self.screens.game().is_some_and(GameScreen::can_pause) {
            self.open_paused();
            self.notify("Welcome back. Your game is where you left it.");
        } else {
            self.notify("Welcome back. Your place has been kept.");
        }
    }

    /// Call when a screen has been opened.
    pub(super) fn begin_screen(&mut self) {
        self.revision += 1;
        self.cancel_load();
        self.input_queue.use_up_tick();
        if matches!(self.screens.top.screen, Screen::Game(_)) {
            self.controller.begin_game();
        }
        notifications::show_activity(&self.player, self.screens.activity());
        if let Some(board) = self.screens.top.screen.board() {
            self.player.query(Query::Standings(board.clone()));
        }
        if let Some(command) = self.screens.top.screen.first_command() {
            self.apply(command);
        }
        self.follow_game();
    }

    pub(super) fn push_screen(&mut self, screen: Screen) {
        self.screens.push(screen);
        self.begin_screen();
    }

    pub(super) fn replace_screens(&mut self, screen: Screen) {
        if let Some(game) = self.screens.game() {
            game.note_way_back(&mut self.player);
        }
        self.save_game();
        self.send_to_room(RoomCommand::Leave);
        self.screens.replace_all(screen);
        self.begin_screen();
    }

    fn leave_game(&mut self) {
        // A level's fault and a lesson belong to the game.
        self.notice.take_if(|notice| {
            notice.until.is_none() || self.player.lessons_shown.contains(notice.text.as_str())
        });
        if self.screens.is_testing_level() {
            self.notice = None;
            self.screens.pop();
        } else {
            let last_played = self.screens.top.screen.cartridge();
            let menu = MenuScreen::new(last_played, &self.player, self.rng.next_seed(), self.now);
            self.replace_screens(Screen::Menu(menu.into()));
        }
    }

    fn exit(&mut self, exit: Exit) {
        // A suspended game may never be resumed, so it is saved too.
        self.save_game();
        self.link.leave(exit, self.now);
        if exit == Exit::Quit && self.screens.game().is_some_and(|game| game.role() != Role::Owner)
        {
            self.send_to_room(RoomCommand::Leave);
        }
        self.interrupt();
    }

    /// Saves the game, if there is one, as for a player who may not come back to it.
    pub(super) fn save_game(&mut self) {
        if let Some(game) = self.screens.game() {
            game.save(&mut self.player, true, self.now);
        }
    }

    fn play_again(&mut self, command: RoomCommand) {
        self.input_queue.use_up_tick();
        self.save_game();
        self.send_to_room(command);
        self.follow_game();
        if self.screens.game().is_some_and(|game| game.status() == GameStatus::Playing) {
            self.apply(Command::CloseAll);
        }
    }

    fn change_game(&mut self, command: RoomCommand) {
        self.input_queue.use_up_tick();
        self.save_game();
        self.send_to_room(command);
        self.apply(Command::CloseAll);
        // If the room is still waiting or over, its page is opened again.
        if let Some(game) = self.screens.game_mut() {
            game.forget_status();
        }
        self.follow_game();
    }

    /// Shows a game that has been joined or started, or says why it could not be.
    pub(super) fn open_game(&mut self, game: Result<GameScreen, JoinError>) {
        match game {
            Ok(game) => self.replace_screens(Screen::Game(game.into())),
            Err(error) => self.notify(format!("Sorry, {error}")),
        }
    }

    fn load(&mut self, load: Load) {
        if let Load::UnfinishedRun { game, id, .. } = load
            && let Some(game) =
                GameScreen::take_over(game, id, &self.player, &mut self.rng, self.now)
        {
            self.replace_screens(Screen::Game(game.into()));
            return self.open_paused();
        }
        // Asking again must not start a long wait afresh.
        if self.loading.as_ref() != Some(&load) {
            self.loading = Some(load.clone());
            self.requests.push(HostRequest::Load(load));
        }
    }

    /// What was asked for on one page is not wanted on another.
    fn cancel_load(&mut self) {
        if self.loading.take().is_some() {
            self.requests.push(HostRequest::CancelLoad);
        }
    }

    fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let assist_before = self.player.settings().assist;
        let privacy_before = self.player.privacy();
        self.player.change_settings(edit);
        notifications::show_activity(&self.player, self.screens.activity());
        if self.player.privacy() != privacy_before {
            self.send_to_room(RoomCommand::SetPrivacy(self.player.privacy()));
        }
        if self.player.settings().assist != assist_before {
            self.send_to_room(RoomCommand::Assist(self.player.settings().assist));
        }
        // The initials on a finished game's row may be among the changes.
        if self.screens.game().is_some_and(|game| game.status() == GameStatus::Over) {
            self.save_game();
        }
    }

    fn answer_sample(&mut self, glyphs: FineGlyphs, are_drawn: bool) {
        self.link.wire.note_answer(glyphs, are_drawn);
        if let Some(terminal) = self.link.abilities().lasting_id {
            self.change_settings(|settings| settings.note_answer(glyphs, terminal, are_drawn));
        }
    }

    /// Says, once for each player, that their window shows only a part of the stage.
    fn suggest_larger_window(&mut self) {
        if self.player.settings().knows_of_larger_windows || self.notice.is_some() {
            return;
        }
        let cx = Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now);
        let is_about_to_play = cx.seats().count() == 1 && self.screens.uncovered_game().is_some();
        let would_help = !cx.settings().large_pixels
            && cx.frugality == 0
            && cx.cartridge.shows_part_of_stage(cx.view(cx.size).size);
        drop(cx);
        if is_about_to_play && would_help {
            self.change_settings(|settings| settings.knows_of_larger_windows = true);
            self.notify("A larger window, or a smaller font, shows more of the stage");
        }
    }

    /// Reacts to what has happened in the room, which other consoles may have caused.
    pub(super) fn follow_game(&mut self) {
        let is_level_test = self.screens.is_testing_level();
        let Some(game) = self.screens.game_mut() else { return };
        let mut room = game.handle.snapshot();
        if GameScreen::has_board_closed(&room, self.player.unix_time(self.now)) {
            game.handle.send(RoomCommand::CloseBoard, self.now);
            room = game.handle.snapshot();
        }
        let test_result = if is_level_test { game.test_result() } else { None };
        let library = &self.player.config.library;
        if let Some(reason) = test_result.or_else(|| game.reason_to_leave(&room, library)) {
            self.apply(Command::LeaveGame.then(Command::notify(reason)));
            return self.controller.guard.raise(IgnoredKeys::GameKeys);
        }
        let stage_before = game.status();
        let notice = game.follow(&room, &mut self.player, self.now);
        let stage = game.status();
        self.requests.extend(game.take_level_job(&room).map(HostRequest::Generate));
        let is_time_trial = room.run.spec().is_time_trial();
        let is_cup = room.roster.cup.is_some();
        let is_of_event = room.roster.event().is_some();
        if game.take_change_of_game(&room) {
            notifications::show_activity(&self.player, game.activity());
        }
        let has_shown_ready_card = room.run.ticks_of_ready_beat() > Some(SUGGESTION_DELAY);
        let is_on_board = game.is_for_whole_run_board(&room, &self.player);
        drop(room);
        if let Some(notice) = notice {
            self.notify(notice);
        }
        if has_shown_ready_card {
            self.suggest_larger_window();
        }
        if stage == stage_before {
            return;
        }
        // A partner may have a menu open, which the offers have no need to close. The page of a room
        // that was waiting must close, though: partners may continue a run at its offers.
        if stage == GameStatus::Choosing && stage_before == GameStatus::Playing {
            self.controller.guard.raise(IgnoredKeys::GameKeys);
            return self.apply(Command::Room(RoomCommand::ReleaseAll).then(Command::Redraw));
        } else if stage == GameStatus::Playing && stage_before == GameStatus::Choosing {
            return self.apply(Command::Redraw);
        }
        self.screens.uncover_game();
        self.apply(Command::CloseAll);
        match stage {
            GameStatus::Waiting => self.apply(Command::open(waiting(is_of_event))),
            GameStatus::Playing => {}
            GameStatus::Choosing => self.controller.guard.raise(IgnoredKeys::AllKeys),
            GameStatus::Over if is_cup => {
                self.apply(Command::open(cup_standings()));
                self.controller.guard.raise(IgnoredKeys::AllKeys);
            }
            GameStatus::Over if is_time_trial => {
                self.apply(Command::open(TrialResult::default()));
                self.controller.guard.raise(IgnoredKeys::GameKeys);
            }
            GameStatus::Over => {
                self.apply(if is_on_board {
                    Command::open(GameOver::default())
                } else {
                    Command::open(results())
                });
                self.controller.guard.raise(IgnoredKeys::AllKeys);
            }
        }
    }
}
