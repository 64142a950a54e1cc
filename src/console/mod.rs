//! One player's visit as a state machine. It takes events and the time, and gives back bytes,
//! requests and its next deadline, so the tty, SSH, the recorder and the tests all run it.

mod actions;
mod audio;
mod backlog;
mod display;
mod input;
mod pages;
mod paint;
mod records;
mod session;
mod settings;
mod signal;
mod visit;

pub use records::{Batch, Profile, Progress, Score, Tables};
pub use settings::{ColorChoice, Settings, ViewChoice};
pub use signal::{Message, Signal};
pub use visit::{Event, Identity, Output, Request, Start, Visit};

use crate::Time;
use crate::arcade::{Cap, Listing, Name, Refusal, Role, Stage};
use crate::controls::{Joypads, Keyboard};
use crate::machine::{Rng, Size};
use crate::terminal::{Grid, Input, Style, Wire};
use audio::Audio;
use backlog::Backlog;
use display::Display;
use input::Nav;
use pages::{Open, Page};
use records::Outbox;
use session::Session;

/// Below this many cells a game pauses and says so.
pub const SMALLEST: Size = Size::new(40, 12);
/// The menu's preview freezes when nobody has touched anything for this long.
const PREVIEW_IDLE: Time = Time::from_secs(30);
/// A solo game pauses when its player has seen nothing for this long.
const BLIND_LIMIT: Time = Time::from_millis(1500);
/// How often a viewer looks at a still room that others may change, and at the lobby.
const ROOM_POLL: Time = Time::from_millis(100);
const LOBBY_POLL: Time = Time::from_secs(1);
const NOTICE_TIME: Time = Time::from_secs(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Quit,
    Suspend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Entering,
    Running,
    Leaving(Exit),
    /// Reading the terminal's last replies, until this time at most.
    Draining(Exit, Time),
    Away,
}

pub struct Console {
    visit: Visit,
    phase: Phase,
    now: Time,
    last_touch: Time,
    rng: Rng,
    wire: Wire,
    display: Display,
    audio: Audio,
    inputs: Vec<Input>,
    backlog: Backlog,
    keyboard: Keyboard,
    joypads: Joypads,
    /// A joypad direction that is held in a menu, and when it next repeats.
    held_nav: Option<(Nav, Time)>,
    /// The game on screen, which under the menu is the preview.
    session: Session,
    /// The last is the one shown.
    pages: Vec<Open>,
    /// A message at the foot of the screen, and when it goes. A level's fault stays.
    notice: Option<(String, Option<Time>)>,
    listings: (Vec<Listing>, Time),
    tables: Tables,
    outbox: Outbox,
}

impl Console {
    pub fn new(visit: Visit, start: Start, now: Time) -> Result<Self, Refusal> {
        let mut rng = Rng::new(visit.entropy);
        let mut console = Self {
            phase: Phase::Entering,
            now,
            last_touch: now,
            wire: Wire::new(visit.peer, &visit.environment, visit.recorded),
            display: Display::new(visit.size),
            audio: Audio::default(),
            inputs: Vec::new(),
            backlog: Backlog::default(),
            keyboard: Keyboard::default(),
            joypads: Joypads::default(),
            held_nav: None,
            session: Session::preview(0, rng.next_seed(), now),
            pages: vec![Open::new(Page::Home)],
            notice: None,
            listings: (Vec::new(), now),
            tables: Tables::default(),
            outbox: Outbox::default(),
            rng,
            visit,
        };
        console.outbox.batch();
        console.begin(start)?;
        Ok(console)
    }

    /// The cells of the last frame.
    pub fn screen(&self) -> &Grid {
        self.display.grid()
    }

    /// When the player last did something. The terminal's replies do not count.
    pub fn last_touch(&self) -> Time {
        self.last_touch
    }

    /// Why scores are not being saved.
    pub fn trouble(&self) -> Option<&str> {
        self.tables.trouble.as_deref()
    }

    /// Call [`Self::step`] afterwards.
    pub fn handle(&mut self, event: Event, now: Time) {
        self.catch_up(now);
        match event {
            Event::Bytes(bytes) => {
                if self.wire.receive(bytes, now, &mut self.inputs) {
                    self.repaint();
                }
                self.take_inputs();
            }
            Event::Pad(event) => self.pad(event),
            Event::Resize(size) if size == self.visit.size => self.repaint(),
            Event::Resize(size) => {
                self.visit.size = size;
                self.repaint();
                self.interrupt();
            }
            Event::Tables(tables) => {
                self.outbox.answered();
                if let Some(trouble) = tables.trouble.as_ref().filter(|_| self.trouble().is_none())
                {
                    self.notify(format!("Playing without saving: {trouble}"));
                }
                self.tables = tables;
                self.display.invalidate();
            }
            Event::Level(level) => self.reload(level),
            Event::Clogged(clogged) => self.display.clogged = clogged,
            Event::Suspend => self.leave(Exit::Suspend),
            Event::Resume if self.phase == Phase::Away || self.phase == Phase::Running => {
                self.phase = Phase::Entering;
                self.keyboard.release_all();
                self.repaint();
                self.interrupt();
            }
            Event::Resume => {}
            Event::Quit => self.leave(Exit::Quit),
        }
    }

    /// Does all that is due, and gives the time to call again if no event comes first.
    pub fn step(&mut self, now: Time, out: &mut Output) -> Option<Time> {
        self.catch_up(now);
        let escape = self.wire.expire(now, &mut self.inputs);
        self.take_inputs();
        if self.phase == Phase::Entering {
            self.wire.enter(now, &mut out.bytes);
            self.phase = Phase::Running;
        }
        let timers = if self.phase == Phase::Running { self.run_timers() } else { None };
        self.sound(out);
        out.requests.extend(self.outbox.take(self.phase != Phase::Running).map(Request::Save));
        if let Phase::Leaving(exit) = self.phase {
            self.phase = Phase::Draining(exit, self.wire.leave(now, &mut out.bytes));
        }
        match self.phase {
            Phase::Running => [escape, timers, self.backlog.deadline(), self.show(out)]
                .into_iter()
                .flatten()
                .min(),
            Phase::Draining(_, until) if now < until && !self.wire.is_drained() => Some(until),
            Phase::Draining(exit, _) => {
                self.phase = Phase::Away;
                out.requests.push(if exit == Exit::Quit {
                    Request::Quit
                } else {
                    Request::Suspend
                });
                None
            }
            _ => None,
        }
    }

    /// Ends a visit whose terminal has gone, and gives what is left to save. A key holder's solo
    /// game is held for their return.
    pub fn hang_up(mut self, now: Time) -> Option<Batch> {
        self.catch_up(now);
        self.record_score();
        let batch = self.outbox.take(true);
        let unfinished = matches!(self.phase, Phase::Running) && self.session.is_resumable();
        if let (Some(lobby), Some(_), true) = (&self.visit.lobby, self.resume_key(), unfinished) {
            self.session.place.room().pause(true, now);
            lobby.hold(self.session.place, now);
        }
        batch
    }

    fn catch_up(&mut self, now: Time) {
        self.now = now;
        self.session.place.room().advance(now);
        self.follow_room();
    }

    /// Gives the time when the next of them is due.
    fn run_timers(&mut self) -> Option<Time> {
        let now = self.now;
        if self.notice.take_if(|(_, until)| until.is_some_and(|until| until <= now)).is_some() {
            self.display.invalidate();
        }
        self.repeat_nav();
        if self.is_too_small() || self.display.blind_for(now) > BLIND_LIMIT {
            self.interrupt();
        }
        if self.session.is_preview {
            let still = now >= self.last_touch + PREVIEW_IDLE
                || self.pages.len() > 1
                || self.is_too_small();
            self.session.place.room().pause(still, now);
        }
        let in_lobby = self.page() == Some(&Page::Lobby);
        if in_lobby && now >= self.listings.1 {
            self.refresh_lobby();
        }
        let room = match self.session.place.role() {
            _ if self.session.place.room().is_running() => Some(self.cap().next_flip(now)),
            Role::Owner => None,
            Role::Seated(_) | Role::Watcher => Some(now + ROOM_POLL),
        };
        let notice = self.notice.as_ref().and_then(|(_, until)| *until);
        let nav = self.held_nav.map(|(_, due)| due);
        [room, notice, nav, in_lobby.then_some(self.listings.1)].into_iter().flatten().min()
    }

    fn leave(&mut self, exit: Exit) {
        match self.phase {
            Phase::Entering | Phase::Running => self.phase = Phase::Leaving(exit),
            Phase::Leaving(_) if exit == Exit::Quit => self.phase = Phase::Leaving(exit),
            Phase::Draining(_, until) if exit == Exit::Quit => {
                self.phase = Phase::Draining(exit, until)
            }
            Phase::Away if exit == Exit::Quit => self.phase = Phase::Draining(exit, self.now),
            _ => {}
        }
        // A suspended game may never be resumed, so its score is saved too.
        self.record_score();
        self.interrupt();
    }

    /// Pauses a game that this terminal alone plays, because its player cannot see or steer it.
    fn interrupt(&mut self) {
        let playing = {
            let room = self.session.place.room();
            !room.is_demo() && !matches!(room.stage(), Stage::Over(_))
        };
        if playing && self.pages.is_empty() && self.session.place.role() == Role::Owner {
            self.open(Page::Pause);
        }
    }

    fn repaint(&mut self) {
        self.display.wants_repaint = true;
        self.display.menu_opened = false;
        self.display.invalidate();
    }

    /// Shows a line at the foot of the screen for a while.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), Some(self.now + NOTICE_TIME)));
        self.display.invalidate();
    }

    fn settings(&self) -> &Settings {
        &self.visit.profile.settings
    }

    fn style(&self) -> Style {
        self.settings().style(self.wire.abilities())
    }

    fn cap(&self) -> Cap {
        if self.session.is_preview { Cap::Hz17 } else { self.settings().cap }
    }

    fn page(&self) -> Option<&Page> {
        self.pages.last().map(|open| &open.page)
    }

    fn is_too_small(&self) -> bool {
        self.visit.size.w < SMALLEST.w || self.visit.size.h < SMALLEST.h
    }

    /// The player's name without a guest's mark.
    fn own_name(&self) -> Name {
        match self.settings().name.as_str() {
            "" => self.visit.login.clone(),
            chosen => Name::new(chosen),
        }
    }

    /// The player's name as others see it.
    fn name(&self) -> Name {
        if self.visit.identity == Identity::Guest {
            self.own_name().as_guest()
        } else {
            self.own_name()
        }
    }
}
