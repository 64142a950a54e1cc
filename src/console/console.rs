//! Joins the parts of a visit: it routes events, applies commands, and has frames drawn.

use super::audio::Audio;
use super::backlog::Backlog;
use super::command::{Command, Kind, Page};
use super::context::Context;
use super::editor::Editor;
use super::input::Controller;
use super::link::{Exit, Link, Turn};
use super::pages::{GameOver, Home, Levels, pause, results, waiting};
use super::player::Player;
use super::session::{Destination, Session};
use super::{Answer, Event, Message, Output, Request, Start, Visit, screen};
use crate::arcade::{Presence, Refusal, Role, RoomCommand};
use crate::machine::{Level, Rng};
use crate::records::{Batch, ViewChoice};
use crate::run::RunSpec;
use crate::terminal::{Grid, Input, Modes, Peer};
use crate::time::{Cap, Time};

/// The menu's preview freezes when nobody has touched anything for this long.
const PREVIEW_IDLE: Time = Time::from_secs(30);
/// A solo game pauses when its player has seen nothing for this long.
const BLIND_LIMIT: Time = Time::from_millis(1500);
/// In a room, a bot then plays for them after this long.
const STALL_LIMIT: Time = Time::from_secs(4);
/// Effects for a picture that has been held up this long would only arrive in a heap.
const STALE_SOUND: Time = Time::from_millis(500);
const NOTICE_TIME: Time = Time::from_secs(6);
const LESSON_TIME: Time = Time::from_secs(4);

pub struct Console {
    now: Time,
    rng: Rng,
    player: Player,
    link: Link,
    audio: Audio,
    backlog: Backlog,
    controller: Controller,
    /// The game on screen, which under the main menu is the preview.
    session: Session,
    /// The last is the one shown.
    pages: Vec<Box<dyn Page>>,
    /// The editor and the pages under it, while its level is played.
    parked: Vec<Box<dyn Page>>,
    /// What to ask of the host at the next step.
    requests: Vec<Request>,
    /// A message at the foot of the screen, and when it goes. A level's fault stays.
    notice: Option<(String, Option<Time>)>,
    /// Counts the commands that may have changed the screen. The room counts its own changes.
    revision: u64,
}

/// The console's context. It borrows the player alone, so the other parts stay free to change.
macro_rules! context {
    ($console:ident) => {{
        let audible = $console.audio.linked || $console.player.visit.peer == Peer::Local;
        let devices = $console.controller.devices(audible);
        Context::new(&$console.player, &$console.session, &$console.link, devices, $console.now)
    }};
}

impl Console {
    pub fn new(visit: Visit, start: Start, now: Time) -> Result<Self, Refusal> {
        let (mut rng, link, player) =
            (Rng::new(visit.entropy), Link::new(&visit), Player::new(visit));
        let resumed = Session::resume(&start, &player, now);
        let is_back = resumed.is_some();
        let session = resumed.map_or_else(
            || Session::open(Destination::Start(start.clone()), &player, &mut rng, now),
            Ok,
        )?;
        let (audio, backlog, controller, pages, parked, requests) = Default::default();
        let mut console = Self {
            now,
            rng,
            player,
            link,
            audio,
            backlog,
            controller,
            session,
            pages,
            parked,
            requests,
            notice: None,
            revision: 0,
        };
        console.controller.last_touch = now;
        if console.session.is_preview {
            console.apply(Command::open(Home { cursor: 0 }));
        } else if is_back && console.session.role() == Role::Owner {
            console.apply(Command::open(pause()));
            console.notify("Welcome back. Your game is where you left it.");
        } else if is_back {
            console.notify("Welcome back. A bot has kept your seat.");
        }
        if let Start::Edit(document) = start {
            let list = || Command::open(Levels::to_edit(None));
            console.apply(document.map_or_else(list, |it| Editor::open(it, true)));
        }
        Ok(console)
    }

    /// The cells of the last frame.
    pub fn screen(&self) -> &Grid {
        &self.link.canvas.grid
    }

    /// When the player last did something. The terminal's replies do not count.
    pub fn last_touch(&self) -> Time {
        self.controller.last_touch
    }

    /// Shows a line at the foot of the screen for a while.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.apply(Command::Notify(text.into()));
    }

    /// Call [`Self::step`] afterwards.
    pub fn handle(&mut self, event: Event, now: Time) {
        self.catch_up(now);
        match event {
            Event::Bytes(bytes) => self.link.receive(bytes, now, &mut self.backlog.arrived),
            Event::Pad(event) => self.take_pad(event),
            Event::Resize(size) => {
                self.link.repaint();
                if std::mem::replace(&mut self.link.size, size) != size {
                    self.apply(Command::Interrupt);
                }
            }
            Event::Tables(tables) => {
                let trouble =
                    self.player.receive(tables).map(|it| format!("Playing without saving: {it}"));
                self.apply(trouble.map_or(Command::Redraw, Command::Notify));
            }
            Event::Level(level) => self.reload(level),
            Event::Answer(Answer::Opened(_)) if self.is_editing() || !self.session.is_preview => {}
            Event::Answer(Answer::Opened(document)) => self.apply(Editor::open(document, false)),
            Event::Answer(Answer::Failed(cause)) => self.notify(cause),
            Event::Answer(answer) => {
                let mut pages = self.pages.iter_mut().chain(&mut self.parked);
                let command = pages.find_map(|page| page.take_answer(&answer));
                command.into_iter().for_each(|command| self.apply(command));
            }
            Event::Clogged(clogged) => self.link.clogged = clogged,
            Event::Suspend => self.apply(Command::Leave(Exit::Suspend)),
            Event::Resume if self.link.resume() => self.apply(Command::Interrupt),
            Event::Resume => {}
            Event::Quit => self.apply(Command::Leave(Exit::Quit)),
        }
        self.take_inputs();
    }

    /// Does all that is due, and gives the time to call again if no event comes first.
    pub fn step(&mut self, now: Time, out: &mut Output) -> Option<Time> {
        self.catch_up(now);
        let escape = self.link.wire.expire(now, &mut self.backlog.arrived);
        self.take_inputs();
        let timers = self.link.is_open().then(|| self.run_timers()).flatten();
        out.requests.append(&mut self.requests);
        out.requests.extend(self.player.take_batch(!self.link.is_open()).map(Request::Save));
        if !self.link.is_open() {
            self.sound(out);
            return self.link.open_or_close(now, out);
        }
        self.link.open_or_close(now, out);
        self.sound(out);
        [escape, timers, self.backlog.deadline(), self.show(out)].into_iter().flatten().min()
    }

    /// Ends a visit whose terminal has gone, and gives what is left to save. A key holder's solo
    /// game is held for their return.
    pub fn hang_up(mut self, now: Time) -> Option<Batch> {
        self.catch_up(now);
        let Self { mut player, session, link, .. } = self;
        session.save_score(&mut player);
        let unfinished = link.is_open()
            && session.ended.is_none()
            && session.is_own_solo(&session.member.snapshot());
        if let Some(lobby) =
            player.resume_key().and(player.visit.lobby.as_ref()).filter(|_| unfinished)
        {
            session.member.send(RoomCommand::Pause(true), now);
            lobby.hold(session.member, now);
        }
        player.take_batch(true)
    }

    fn is_editing(&self) -> bool {
        self.pages.last().is_some_and(|page| page.kind() == Kind::Editor)
    }

    fn take_inputs(&mut self) {
        while let Some(input) = self.backlog.pop(self.now) {
            let command = match input {
                _ if !self.link.is_open() => None,
                Input::Key(key) => {
                    let cx = context!(self);
                    self.controller.key(key, &mut self.pages, &cx)
                }
                Input::Mouse(at, click) => {
                    let cx = context!(self);
                    self.controller.mouse(at, click, &mut self.pages, &cx)
                }
                Input::Focus(false) => {
                    self.controller.keyboard.release_all();
                    Some(Command::Room(RoomCommand::ReleaseAll).then(Command::Interrupt))
                }
                Input::Link(numbers) => {
                    match Message::read(numbers) {
                        Some(Message::Hello) => self.audio = Audio::linked(),
                        Some(Message::Pad(event)) => self.take_pad(event),
                        None => {}
                    }
                    None
                }
                Input::Focus(true) | Input::Reply(_) => None,
            };
            command.into_iter().for_each(|command| self.obey(command));
        }
    }

    fn take_pad(&mut self, event: crate::controls::PadEvent) {
        let commands = {
            let mut cx = context!(self);
            self.controller.pad(event, &mut self.pages, &mut cx)
        };
        commands.into_iter().for_each(|command| self.obey(command));
    }

    /// Applies a command that the player's input gave. Only a game's own buttons are free.
    fn obey(&mut self, command: Command) {
        if !matches!(command, Command::Room(RoomCommand::Input(..))) {
            self.backlog.spend();
            // It covers the editor's verdict.
            self.notice = self.notice.take().filter(|_| !self.is_editing());
        }
        self.apply(command);
    }

    fn apply(&mut self, command: Command) {
        let (now, role) = (self.now, self.session.role());
        self.revision += u64::from(!matches!(command, Command::Room(_) | Command::Interrupt));
        match command {
            Command::Redraw => {}
            Command::Repaint => self.link.repaint(),
            Command::Open(page) => self.open(page),
            Command::Close => self.keep_pages(self.pages.len().saturating_sub(1)),
            Command::CloseAll => self.keep_pages(0),
            Command::Interrupt => {
                let playing = !self.session.member.snapshot().run.spec().demo;
                if playing && role == Role::Owner && self.pages.is_empty() {
                    self.apply(Command::open(pause()));
                }
            }
            Command::Home => {
                let cursor = context!(self).game();
                self.notice.take_if(|(_, until)| until.is_none() || self.session.is_test);
                self.go(Destination::Preview(cursor));
                self.pages = std::mem::take(&mut self.parked);
                if self.pages.is_empty() {
                    self.pages.push(Box::new(Home { cursor }));
                }
            }
            Command::Leave(exit) => {
                // A suspended game may never be resumed, so its score is saved too.
                self.session.save_score(&mut self.player);
                self.link.leave(exit, now);
                if exit == Exit::Quit && role != Role::Owner {
                    self.session.member.send(RoomCommand::Leave, now);
                }
                self.apply(Command::Interrupt);
            }
            Command::Go(destination) => self.go(destination),
            Command::Play(spec, place) => {
                let seed = self.rng.next_seed();
                self.go(place(RunSpec { seed, ..spec }));
            }
            Command::Test(spec) => {
                self.parked = std::mem::take(&mut self.pages);
                self.go(Destination::Start(Start::Play(spec)));
                self.session.is_test = true;
                self.notify("T or Esc goes back to the editor");
            }
            Command::Ask(errand) => self.requests.push(Request::Errand(errand)),
            Command::Room(command @ (RoomCommand::Restart(_) | RoomCommand::Rematch)) => {
                self.backlog.spend_all();
                self.session.save_score(&mut self.player);
                self.session.member.send(command, now);
                self.follow_room();
                if self.session.ended.is_none() {
                    self.apply(Command::CloseAll);
                }
            }
            Command::Room(command) => self.session.member.send(command, now),
            Command::Change(edit) => {
                let before = self.player.settings().assist;
                self.player.change(edit);
                if self.player.settings().assist != before {
                    // What was scored before an assist still counts.
                    self.session.save_score(&mut self.player);
                    self.session
                        .member
                        .send(RoomCommand::Assist(self.player.settings().assist), now);
                }
                // The initials on a finished game's row may be among the changes.
                self.session.ended.inspect(|_| self.session.save_score(&mut self.player));
            }
            Command::ToggleMap => self.session.map ^= true,
            Command::Inspect => {
                let line =
                    self.session.member.snapshot().run.inspect().filter(|_| role == Role::Owner);
                line.into_iter().for_each(|line| self.notify(line));
            }
            Command::Notify(text) => self.notice = Some((text, Some(now + NOTICE_TIME))),
            Command::Blip(sound) => self.audio.blip = Some(sound),
            Command::Several(commands) => {
                commands.into_iter().for_each(|command| self.apply(command))
            }
        }
    }

    fn go(&mut self, destination: Destination) {
        self.backlog.spend_all();
        match Session::open(destination, &self.player, &mut self.rng, self.now) {
            Ok(session) => {
                let old = std::mem::replace(&mut self.session, session);
                old.save_score(&mut self.player);
                old.member.send(RoomCommand::Leave, self.now);
                self.controller.joypad_used = false;
                if !self.session.is_preview {
                    self.player.refresh_tables();
                    self.pages.clear();
                    self.follow_room();
                }
            }
            Err(refusal) => self.notify(format!("Sorry, {refusal}")),
        }
    }

    fn open(&mut self, page: Box<dyn Page>) {
        match page.kind() {
            Kind::Scores => self.player.refresh_tables(),
            Kind::Costly => self.backlog.spend_all(),
            Kind::Pause => self.link.menu_opened = true,
            // It can be opened from anywhere, and the stack must not grow without end.
            Kind::Help => self.pages.retain(|page| page.kind() != Kind::Help),
            _ => {}
        }
        self.pages.push(page);
        self.keep_pages(self.pages.len());
    }

    /// Closes all but the first `count` pages. The game goes on only when there are none.
    fn keep_pages(&mut self, count: usize) {
        self.pages.truncate(count);
        self.controller.held_nav = None;
        self.apply(Command::Room(RoomCommand::ReleaseAll));
        if !self.session.is_preview {
            self.apply(Command::Room(RoomCommand::Pause(count > 0)));
        }
        if count == 0 {
            let held = Vec::from_iter(self.controller.held_directions(&context!(self)));
            self.apply(Command::Several(held));
        }
    }

    fn reload(&mut self, level: Result<Level, String>) {
        // The player is in the editor, so a paused game stays paused.
        let paused = self.pages.last().is_some_and(|page| page.kind() == Kind::Pause);
        match level {
            _ if self.session.member.snapshot().run.level_index().is_some()
                || self.session.is_test => {}
            Ok(level) => {
                self.apply(Command::Room(RoomCommand::Restart(Some(level.into()))));
                self.apply(if paused { Command::open(pause()) } else { Command::Redraw });
                self.notify("Level reloaded");
            }
            Err(fault) => {
                self.notice = Some((fault, None));
                self.apply(Command::Redraw);
            }
        }
    }

    fn catch_up(&mut self, now: Time) {
        self.now = now;
        self.session.member.advance(now);
        self.follow_room();
    }

    /// Reacts to what has happened in the room, which other visits may have caused.
    fn follow_room(&mut self) {
        let room = self.session.member.snapshot();
        if let Some(farewell) = self.session.farewell(&room) {
            return self.apply(Command::Home.then(Command::Notify(farewell.into())));
        }
        self.session.take_news(&room).into_iter().for_each(|news| self.notify(news));
        if std::mem::replace(&mut self.session.waiting, room.is_waiting()) != room.is_waiting() {
            self.apply(Command::CloseAll);
            self.apply(if room.is_waiting() { Command::open(waiting()) } else { Command::Redraw });
        }
        self.session.save_progress(&room, &mut self.player);
        if room.is_over() != self.session.ended.is_some() {
            self.session.ended = room.is_over().then_some(self.now);
            self.session.save_score(&mut self.player);
            self.apply(Command::CloseAll);
            match self.session.is_ranked(&room, &self.player) {
                _ if !room.is_over() => {}
                true => self.apply(Command::open(GameOver::default())),
                false => self.apply(Command::open(results())),
            }
        }
    }

    /// Gives the time when the next of them is due.
    fn run_timers(&mut self) -> Option<Time> {
        let now = self.now;
        let (repeated, changed) = {
            let cx = context!(self);
            let due =
                self.pages.last_mut().filter(|page| page.refresh_at().is_some_and(|at| at <= now));
            let refreshed = due.map(|page| page.refresh(&cx)).is_some();
            let expired = self.notice.take_if(|(_, until)| until.is_some_and(|until| until <= now));
            (self.controller.repeat_nav(&mut self.pages, &cx), refreshed || expired.is_some())
        };
        repeated.or(changed.then_some(Command::Redraw)).into_iter().for_each(|it| self.apply(it));
        let room = self.session.member.snapshot();
        let (role, stalled) =
            (self.session.member.role(&room), self.link.blind_for(now) > STALL_LIMIT);
        if let Role::Seated(seat) = role
            && room.person(seat).is_some_and(|it| (it.presence == Presence::Stalled) != stalled)
        {
            self.apply(Command::Room(RoomCommand::Stall(stalled)));
        }
        let room_deadline = room.roster.name.as_ref().and_then(|_| room.roster.deadline());
        if self.notice.is_none()
            && self.pages.is_empty()
            && room.seats_of(role).next().is_some()
            && let Some(lesson) = self.session.next_lesson(&room, &mut self.player)
        {
            self.notice = Some((lesson.into(), Some(now + LESSON_TIME)));
            self.apply(Command::Redraw);
        }
        drop(room);
        if self.player.settings().view == ViewChoice::Auto && self.link.step_down() {
            self.notify("The link is slow, so the picture is in half blocks. V changes it.");
        }
        if self.link.is_too_small() || self.link.blind_for(now) > BLIND_LIMIT {
            self.apply(Command::Interrupt);
        }
        if self.session.is_preview {
            let idle = now >= self.controller.last_touch + PREVIEW_IDLE;
            self.apply(Command::Room(RoomCommand::Pause(
                idle || self.pages.len() > 1 || self.link.is_too_small(),
            )));
        }
        let cap = if self.session.is_preview { Cap::Hz17 } else { self.player.settings().cap };
        let timers = [
            self.session.member.snapshot().is_running().then(|| cap.next_flip(now)),
            self.notice.as_ref().and_then(|(_, until)| *until),
            room_deadline,
            self.controller.held_nav.map(|(_, due)| due),
            self.pages.last().and_then(|page| page.refresh_at()),
        ];
        timers.into_iter().flatten().min()
    }

    fn sound(&mut self, out: &mut Output) {
        let cx = context!(self);
        if cx.devices.audible && !self.link.clogged {
            let in_game = self.link.is_open() && !self.session.is_preview;
            self.session.member.hear(&mut self.audio.cues);
            self.audio.cues.retain(|_| in_game && self.link.blind_for(self.now) < STALE_SOUND);
            self.audio.play(&cx, in_game, self.controller.pad_seats(&cx), out);
        }
    }

    /// Sends a frame if one is due and the link has room. Gives the time to try again.
    fn show(&mut self, out: &mut Output) -> Option<Time> {
        let mut cx = context!(self);
        let drawing = self.pages.is_empty() && cx.room.is_running();
        // A direction that is held into a pause goes on after it, so its release is still wanted.
        let reports = drawing && cx.seats().next().is_some()
            || self.controller.held_directions(&cx).next().is_some()
            || self
                .pages
                .last()
                .is_some_and(|page| matches!(page.kind(), Kind::Capture | Kind::Editor));
        if self.link.set_modes(Modes { reports, drawing }, out) {
            self.controller.keyboard.release_all();
        }
        let turn =
            self.link.turn([self.revision, cx.room.revision], cx.settings().cap, self.now, out);
        let paint = match turn {
            Turn::Wait(until) => return until,
            Turn::Overlay => screen::paint_overlay,
            Turn::Frame => screen::paint,
        };
        if turn == Turn::Frame && cx.settings().view != ViewChoice::Ascii {
            self.link.wire.measure_glyphs(self.now, &mut out.bytes);
        }
        cx.throttled = self.link.throttled;
        paint(
            &cx,
            &mut self.pages,
            self.notice.as_ref().map(|(text, _)| &**text),
            &mut self.link.canvas,
        );
        self.link.send(self.now, out);
        (turn == Turn::Overlay).then_some(self.now)
    }
}
