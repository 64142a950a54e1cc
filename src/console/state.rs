//! The console itself: its parts, how it takes events, and what it does in each step.

use super::audio::Audio;
use super::context::{Context, GameContext};
use super::input::Controller;
use super::input_queue::InputQueue;
use super::link::{Exit, Link};
use super::notifications::Notifications;
use super::page_guard::IgnoredKeys;
use super::pages::{FINE_GLYPHS_DROPPED, Title, level_list};
use super::player::Player;
use super::screens::{GameScreen, Screen, Screens};
use super::tv::Tv;
use super::ui::Command;
use super::{ConsoleConfig, Event, HostRequest, Load, Message, Output, Query, Start};
use crate::arcade::{JoinError, RoomCommand};
use crate::controls::JoypadEvent;
use crate::machine::{Rng, Size};
use crate::records::ReplayId;
use crate::records::ViewChoice;
use crate::replay::Replay;
use crate::terminal::{CellGrid, Input};
use crate::time::Time;

/// The menu's preview freezes when nobody has touched anything for this long.
const PREVIEW_IDLE: Time = Time::from_secs(30);
/// A solo game pauses when its player has seen nothing for this long.
const BLIND_LIMIT: Time = Time::from_millis(1500);
/// In a shared room, a bot plays for somebody who has seen nothing for this long.
const STALL_LIMIT: Time = Time::from_secs(4);
/// A step that comes this much later than it was asked for shows that the host was held up.
const HOST_DELAY: Time = Time::from_millis(100);
const LESSON_TIME: Time = Time::from_secs(4);

/// A message at the foot of the screen.
pub(super) struct Notice {
    pub text: String,
    /// A level's fault has no end: it stays until it is mended.
    pub until: Option<Time>,
}

pub struct Console {
    pub(super) now: Time,
    /// When the last step asked for the next.
    deadline: Option<Time>,
    pub(super) rng: Rng,
    pub(super) player: Player,
    pub(super) link: Link,
    pub(super) audio: Audio,
    pub(super) input_queue: InputQueue,
    pub(super) controller: Controller,
    pub(super) notifications: Notifications,
    pub(super) screens: Screens,
    /// It chooses what is shown, on a console that was started as `tv`.
    pub(super) tv: Option<Tv>,
    /// What to ask of the host at the next step.
    pub(super) requests: Vec<HostRequest>,
    /// What the host is loading.
    pub(super) loading: Option<Load>,
    pub(super) notice: Option<Notice>,
    /// Counts the commands that may have changed the picture. A screen counts its own changes.
    pub(super) revision: u64,
}

impl Console {
    pub fn new(config: ConsoleConfig, start: Start, now: Time) -> Result<Self, JoinError> {
        let mut rng = Rng::new(config.entropy);
        let link = Link::new(&config);
        let player = Player::new(config);
        let kept_game = GameScreen::kept_for(&start, &player, &mut rng, now);
        let is_back = kept_game.is_some();
        let screen = match kept_game {
            Some(game) => Screen::Game(game.into()),
            None => Screen::open(start.clone(), &player, &mut rng, now)?,
        };
        let mut console = Self {
            now,
            deadline: None,
            rng,
            controller: Controller::new(player.config.peer, now),
            player,
            link,
            audio: Audio::default(),
            input_queue: InputQueue::default(),
            notifications: Notifications::default(),
            screens: Screens::new(screen),
            tv: matches!(start, Start::Tv).then(Tv::default),
            requests: Vec::new(),
            loading: None,
            notice: None,
            revision: 0,
        };
        console.player.query(Query::OwnRecords);
        console.begin_screen();
        match start {
            _ if is_back => console.welcome_back(),
            Start::Edit(None) => console.apply(level_list(None, Title::open)),
            Start::Load(load) => console.apply(Command::Load(load)),
            _ => {}
        }
        Ok(console)
    }

    /// The cells of the last frame.
    pub fn cells(&self) -> &CellGrid {
        &self.link.canvas.grid
    }

    /// When the player last did something. The terminal's replies do not count. `tv` is never idle.
    pub fn last_touch(&self) -> Time {
        if self.tv.is_some() { self.now } else { self.controller.last_touch }
    }

    /// The run in play so far, if it is recorded.
    pub fn replay(&self) -> Option<Replay> {
        self.screens.game()?.handle.replay(self.player.unix_time(self.now))
    }

    /// The id of the run in play, if it is recorded.
    pub fn run_id(&self) -> Option<ReplayId> {
        self.screens.game()?.handle.snapshot().run_id
    }

    /// Whether it shows a game that is running, and no menu.
    pub fn is_playing(&self) -> bool {
        self.screens.uncovered_game().is_some_and(|game| game.handle.snapshot().is_running())
    }

    /// Shows a line at the foot of the screen for a while.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.apply(Command::notify(text));
    }

    /// Says again at what Unix time the console's time was zero. That moves whenever the machine
    /// sleeps or its clock is set.
    pub fn set_epoch(&mut self, epoch: Time) {
        self.player.config.epoch = epoch;
    }

    /// Call [`Self::step`] afterwards.
    pub fn handle(&mut self, event: Event, now: Time) {
        self.catch_up(now);
        match event {
            Event::Bytes(bytes) => self.link.receive(bytes, now, &mut self.input_queue.arrived),
            Event::Joypad(event) => self.take_joypad(event),
            Event::Resize(size) => {
                self.link.repaint();
                self.resize(size);
            }
            Event::Response(response) => self.take_response(response),
            Event::Clogged(is_clogged) => self.link.is_clogged = is_clogged,
            Event::FrameBudget(budget) => self.link.set_frame_budget(budget),
            Event::Suspend => self.apply(Command::Exit(Exit::Suspend)),
            Event::Resume => {
                if self.link.resume() {
                    self.apply(Command::AutoPause);
                }
            }
            Event::Quit => self.apply(Command::Exit(Exit::Quit)),
        }
        self.take_inputs();
    }

    /// Does all that is due, and gives the time to call again if no event comes first.
    pub fn step(&mut self, now: Time, out: &mut Output) -> Option<Time> {
        self.catch_up(now);
        let lone_escape_at = self.link.wire.expire(now, &mut self.input_queue.arrived);
        self.take_inputs();
        if self.link.is_open() {
            self.hold_first_card();
            self.read_notifications();
            self.direct_tv();
            self.refresh_screen();
            self.repeat_held_direction();
            self.update_notice();
            self.watch_link();
        }
        self.player.send_saves(&mut out.requests);
        self.player.send_queries(&mut out.requests);
        out.requests.append(&mut self.requests);
        self.deadline = if self.link.is_open() {
            let next_step_of_opening = self.link.open_or_close(now, out);
            self.play_sound(out);
            let next_try = next_step_of_opening.or_else(|| self.show(out));
            [lone_escape_at, next_try, self.input_queue.deadline(), self.next_timer()]
                .into_iter()
                .flatten()
                .min()
        } else {
            self.play_sound(out);
            let next_step_of_closing = self.link.open_or_close(now, out);
            if matches!(out.requests.last(), Some(HostRequest::Quit)) {
                // The terminal has its own screen back, but it is still raw.
                for result in self.player.take_daily_results() {
                    out.bytes.extend(format!("{result}\r\n").bytes());
                }
            }
            next_step_of_closing
        };
        self.deadline
    }

    /// Ends a console whose terminal has gone, and gives what is left to save. A key holder's solo
    /// game is held for their return.
    pub fn hang_up(mut self, now: Time) -> Vec<HostRequest> {
        self.catch_up(now);
        self.save_game();
        if self.link.is_open()
            && let Some(game) = self.screens.into_game()
        {
            game.hold_for_return(&self.player, now);
        }
        self.player.send_saves(&mut self.requests);
        self.requests
    }

    /// This borrows all of the console. Code that changes a part of it calls [`Context::new`] instead.
    pub(super) fn context(&self) -> Context<'_> {
        Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now)
    }

    fn resize(&mut self, size: Size) {
        if self.link.resize(size) {
            self.apply(Command::AutoPause);
        }
    }

    /// Brings the game up to `now`.
    fn catch_up(&mut self, now: Time) {
        self.now = now;
        if let Some(deadline) = self.deadline.take_if(|deadline| now > *deadline + HOST_DELAY) {
            self.link.excuse_delay(now - deadline, now);
        }
        if let Some(game) = self.screens.game() {
            game.handle.advance(now);
        }
        self.follow_game();
    }

    fn take_inputs(&mut self) {
        while let Some(input) = self.input_queue.pop(self.now) {
            if self.link.is_open() {
                self.take_input(input);
            }
        }
    }

    fn take_input(&mut self, input: Input) {
        let cx = Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now);
        let command = match input {
            Input::Key(key) => self.controller.key(key, &mut self.screens.top, &cx),
            Input::Pasted(character) => {
                self.controller.pasted(character, &mut self.screens.top, &cx)
            }
            Input::Mouse(at, click) => self.controller.mouse(at, click, &mut self.screens.top, &cx),
            Input::Focus(false) => {
                self.controller.release_all();
                Some(Command::Room(RoomCommand::ReleaseAll).then(Command::AutoPause))
            }
            Input::Receipt => return self.controller.guard.take_receipt(self.now),
            Input::Link(numbers) => {
                drop(cx);
                return self.take_message(Message::read(numbers));
            }
            Input::Focus(true) | Input::Reply(_) => None,
        };
        drop(cx);
        match (input, command) {
            // A paste is not counted as keys, or the queue would drop the start of a long one.
            (Input::Pasted(_), Some(command)) => self.apply(command),
            (_, Some(command)) => self.apply_from_player(command),
            (_, None) => {}
        }
    }

    fn take_message(&mut self, message: Option<Message>) {
        match message {
            Some(Message::Hello { size, knows_tune_ids }) => {
                self.audio = Audio::through_connect(knows_tune_ids);
                self.controller.is_audible = true;
                if let Some(size) = size {
                    self.link.resize(size);
                }
            }
            Some(Message::Resize(size)) => self.resize(size),
            Some(Message::Joypad(event)) => self.take_joypad(event),
            None => {}
        }
    }

    fn take_joypad(&mut self, event: JoypadEvent) {
        let mut cx =
            Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now);
        let commands = self.controller.joypad(
            event,
            self.link.wire.has_focus(),
            &mut self.screens.top,
            &mut cx,
        );
        drop(cx);
        for command in commands {
            self.apply_from_player(command);
        }
    }

    /// Applies a command that the player's input gave.
    fn apply_from_player(&mut self, command: Command) {
        // A game's own buttons cost next to nothing, so any number of them are taken in a tick.
        if !matches!(command, Command::Room(RoomCommand::Input(..))) {
            self.input_queue.count_menu_key();
            // A notice would cover the editor's verdict.
            if matches!(self.screens.top.screen, Screen::Editor(_)) {
                self.notice = None;
            }
        }
        let was_playing = self.is_playing();
        self.apply(command);
        // Whoever pauses on a stalled link may have done so by mistake, and cannot tell.
        if was_playing && self.screens.uncovered_game().is_none() && self.link.is_stalled(self.now)
        {
            self.controller.guard.raise(IgnoredKeys::GameKeys);
        }
    }

    fn hold_first_card(&mut self) {
        if let Some(game) = self.screens.uncovered_game_mut() {
            game.hold_first_card(self.controller.has_pressed, &mut self.player, self.now);
        }
    }

    fn read_notifications(&mut self) {
        let is_tv = self.tv.is_some();
        for command in
            self.notifications.read(&mut self.player, self.screens.game(), is_tv, self.now)
        {
            self.apply(command);
        }
    }

    fn direct_tv(&mut self) {
        let Some(tv) = &mut self.tv else { return };
        if let Some(command) = tv.next_command(self.screens.game(), &self.player, self.now) {
            self.apply(command);
        }
    }

    /// Has the page on top, or else the screen, catch up with whatever it follows.
    fn refresh_screen(&mut self) {
        let is_idle = self.now >= self.controller.last_touch + PREVIEW_IDLE;
        let is_seen = self.screens.top.pages.is_empty() && !self.link.is_too_small();
        match &mut self.screens.top.screen {
            Screen::Menu(menu) => menu.advance_preview(is_seen && !is_idle, self.now),
            Screen::Replay(replay) => {
                if let Some(query) = replay.next_film_query() {
                    self.player.query(query);
                }
            }
            Screen::Game(_) | Screen::Editor(_) => {}
        }
        if self.screens.top.refresh_at().is_some_and(|due| due <= self.now) {
            self.refresh_top();
        }
    }

    pub(super) fn refresh_top(&mut self) {
        let cx = Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now);
        self.screens.top.refresh(&cx);
        self.revision += 1;
    }

    fn repeat_held_direction(&mut self) {
        if self.controller.next_repeat().is_none_or(|due| self.now < due) {
            return;
        }
        let cx = Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now);
        let command = self.controller.repeat_held_direction(&mut self.screens.top, &cx);
        drop(cx);
        if let Some(command) = command {
            self.apply(command);
        }
    }

    /// Takes the notice away when its time is up, and shows the game's next lesson in its place.
    fn update_notice(&mut self) {
        if self
            .notice
            .take_if(|notice| notice.until.is_some_and(|until| until <= self.now))
            .is_some()
        {
            self.revision += 1;
        }
        if self.notice.is_none()
            && let Some(game) = self.screens.uncovered_game_mut()
            && let Some(lesson) = game.next_lesson(&mut self.player)
        {
            self.notice = Some(Notice { text: lesson.into(), until: Some(self.now + LESSON_TIME) });
            self.revision += 1;
        }
    }

    /// Sees to what a slow link, a stalled one or a tiny window calls for.
    fn watch_link(&mut self) {
        let blind_for = self.link.blind_for(self.now);
        if let Some(game) = self.screens.game_mut() {
            game.set_stalled(blind_for > STALL_LIMIT, self.now);
            game.handle.set_reach(self.link.wire.pacer().key_reach(), self.now);
        }
        if self.link.is_too_small() || blind_for > BLIND_LIMIT {
            self.apply(Command::AutoPause);
        }
        if self.player.settings().view == ViewChoice::Auto && self.link.give_up_fine_look_if_slow()
        {
            let way = self.context().key_or_button("V", "The pause menu");
            self.notify(format!(
                "The link is slow, so the picture is in half blocks. {way} changes it."
            ));
        }
        if self.link.has_just_dropped(self.player.settings().view.glyphs()) {
            self.notify(FINE_GLYPHS_DROPPED);
        }
    }

    fn next_timer(&self) -> Option<Time> {
        let next_frame = self
            .screens
            .frame_rate(self.player.settings().cap)
            .map(|cap| self.link.next_flip(cap, self.now));
        let timers = [
            next_frame,
            self.screens.top.refresh_at(),
            self.screens.game().and_then(GameScreen::deadline),
            self.notice.as_ref().and_then(|notice| notice.until),
            self.controller.next_repeat(),
            self.tv.as_ref().map(|tv| tv.next_look),
        ];
        timers.into_iter().flatten().min()
    }
}

impl<'a> Context<'a> {
    /// It borrows the player alone, so the console's other parts stay free to change.
    pub fn new(
        player: &'a Player,
        screens: &Screens,
        link: &Link,
        controller: &Controller,
        now: Time,
    ) -> Self {
        let screen = &screens.top.screen;
        let game = match screen {
            Screen::Game(game) => {
                let room = game.handle.snapshot();
                Some(GameContext {
                    role: game.handle.role(&room),
                    member: game.handle.member(&room).map(|member| member.id),
                    may_start: game.handle.may_start(&room),
                    room,
                    is_level_test: screens.is_testing_level(),
                })
            }
            _ => None,
        };
        // Another console may have changed the room's game since this one last followed it.
        let cartridge =
            game.as_ref().map_or(screen.cartridge(), |game| game.room.run.spec().cartridge);
        Self {
            now,
            game,
            standings: screen.board().and_then(|board| player.standings(board)),
            shows_map: screens.top.shows_map,
            abilities: link.abilities(),
            slowdown: link.slowdown(player.settings().cap),
            frugality: link.frugality(),
            affords_true_color: link.affords_true_color(),
            devices: controller.devices(),
            ..Self::plain(player, cartridge, link.size)
        }
    }
}
