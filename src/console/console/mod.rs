//! Joins the parts of a visit: it routes events, follows the room, and has frames drawn.

use crate::arcade::{Presence, Refusal, Role, RoomCommand};
use crate::console::audio::Audio;
use crate::console::backlog::Backlog;
use crate::console::command::{Command, Kind, Page};
use crate::console::company::{self, Company};
use crate::console::context::Context;
use crate::console::editor::Editor;
use crate::console::input::Controller;
use crate::console::link::{Exit, Link};
use crate::console::logbook::replay_of;
use crate::console::pages::{GameOver, Home, Levels, Viewer, pause, results, waiting};
use crate::console::player::Player;
use crate::console::session::{Destination, Session};
use crate::console::{Answer, Event, Filing, Message, Output, Question, Request, Start, Visit};
use crate::machine::{Rng, Size};
use crate::records::ViewChoice;
use crate::replay::Replay;
use crate::terminal::{Grid, Input, Peer};
use crate::time::{Cap, Time};

/// The menu's preview freezes when nobody has touched anything for this long.
const PREVIEW_IDLE: Time = Time::from_secs(30);
/// A solo game pauses when its player has seen nothing for this long.
const BLIND_LIMIT: Time = Time::from_millis(1500);
/// In a room, a bot then plays for them after this long.
const STALL_LIMIT: Time = Time::from_secs(4);
const LESSON_TIME: Time = Time::from_secs(4);

pub struct Console {
    now: Time,
    rng: Rng,
    player: Player,
    link: Link,
    audio: Audio,
    backlog: Backlog,
    company: Company,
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

// They follow the macro, which they use.
mod commands;
mod output;

impl Console {
    pub fn new(visit: Visit, start: Start, now: Time) -> Result<Self, Refusal> {
        let (mut rng, link, player) =
            (Rng::new(visit.entropy), Link::new(&visit), Player::new(visit));
        let resumed = Session::resume(&start, &player, &mut rng, now);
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
            company: Company::default(),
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
            console.apply(Command::open(Home::new(0)));
        } else if is_back && console.session.role() == Role::Owner {
            console.apply(Command::open(pause()));
            console.notify("Welcome back. Your game is where you left it.");
        } else if is_back {
            console.notify("Welcome back. A bot has kept your seat.");
        }
        console.show_presence();
        console.player.ask(Question::Own);
        console.player.ask(Question::Standings(console.session.board.clone()));
        console.apply(match start {
            Start::Edit(Some(document)) => Editor::open(document, true),
            Start::Edit(None) => Command::open(Levels::to_edit(None)),
            Start::Replay(replay) => Command::open(Viewer::new(replay, 0, None, true)),
            Start::Look(question) if !is_back => Command::Look(question),
            _ => Command::Redraw,
        });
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

    /// The run on screen so far, if it is logged.
    pub fn replay(&self) -> Option<Replay> {
        replay_of(&self.session.member, self.player.unix_time(self.now))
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
                self.resize(size);
            }
            Event::Reply(reply) => {
                let trouble = self.player.receive(reply.trouble);
                trouble
                    .into_iter()
                    .for_each(|it| self.notify(format!("Playing without saving: {it}")));
                reply.findings.into_iter().for_each(|finding| self.take_finding(finding));
            }
            Event::Level(level) => self.reload(level),
            Event::Answer(Answer::Opened(_)) if self.is_editing() || !self.session.is_preview => {}
            Event::Answer(Answer::Opened(document)) => self.apply(Editor::open(document, false)),
            Event::Answer(Answer::Notice(cause)) => self.notify(cause),
            Event::Answer(answer) => {
                let mut pages = self.pages.iter_mut().chain(&mut self.parked);
                let command = pages.find_map(|page| page.take_answer(&answer));
                command.into_iter().for_each(|command| self.apply(command));
            }
            Event::Clogged(clogged) => self.link.clogged = clogged,
            Event::Ration(ration) => self.link.set_ration(ration),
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
        out.requests.extend(self.player.take_filing(!self.link.is_open()).map(Request::File));
        if !self.link.is_open() {
            self.sound(out);
            return self.link.open_or_close(now, out);
        }
        let opening = self.link.open_or_close(now, out);
        self.sound(out);
        [escape, timers, self.backlog.deadline(), opening.or_else(|| self.show(out))]
            .into_iter()
            .flatten()
            .min()
    }

    /// Ends a visit whose terminal has gone, and gives what is left to save. A key holder's solo
    /// game is held for their return.
    pub fn hang_up(mut self, now: Time) -> Option<Filing> {
        self.catch_up(now);
        let Self { mut player, mut session, link, .. } = self;
        session.save(&mut player, true, now);
        let unfinished = link.is_open()
            && session.ended.is_none()
            && session.is_own_solo(&session.member.snapshot());
        if let Some(lobby) =
            player.resume_key().and(player.visit.lobby.as_ref()).filter(|_| unfinished)
        {
            session.member.send(RoomCommand::Pause(true), now);
            lobby.hold(session.member, now);
        }
        player.take_filing(true)
    }

    fn show_presence(&self) {
        let (room, role) = (self.session.member.snapshot(), self.session.role());
        company::show(&self.player, (!self.session.is_preview).then_some((&room, role)));
    }

    /// Whether it shows a game that is running, and no menu.
    pub fn is_playing(&self) -> bool {
        self.pages.is_empty() && self.session.member.snapshot().is_running()
    }

    fn resize(&mut self, size: Size) {
        if self.link.resize(size) {
            self.apply(Command::Interrupt);
        }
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
                        Some(Message::Hello(size)) => {
                            self.audio = Audio::linked();
                            size.map(|size| self.link.resize(size));
                        }
                        Some(Message::Resize(size)) => self.resize(size),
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
        self.session
            .follow(&room, &mut self.player, self.now)
            .into_iter()
            .for_each(|it| self.notify(it));
        if room.is_over() != self.session.ended.is_some() {
            self.session.ended = room.is_over().then_some(self.now);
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
        let mail = self.company.read_mail(&mut self.player, self.session.is_preview);
        mail.into_iter().for_each(|command| self.apply(command));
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
            self.session.member.snapshot().is_running().then(|| self.link.next_flip(cap, now)),
            self.notice.as_ref().and_then(|(_, until)| *until),
            room_deadline,
            self.controller.held_nav.map(|(_, due)| due),
            self.pages.last().and_then(|page| page.refresh_at()),
        ];
        timers.into_iter().flatten().min()
    }
}
