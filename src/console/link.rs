//! The way to the player's terminal: taking it and giving it back, and deciding when a frame may
//! go. A frame is drawn only when it can be sent, so it is always the newest.

use super::paint::Canvas;
use super::{Output, Request, Visit};
use crate::machine::{Look, Size};
use crate::terminal::{Abilities, Input, Modes, Wire};
use crate::time::{Cap, Time};

/// Below this many cells a game pauses and says so.
pub const SMALLEST: Size = Size::new(40, 12);
/// The rate that the link allows is counted over this long.
const RATE_WINDOW: Time = Time::from_secs(1);
/// Detail comes back once the link has carried every frame for this long.
const FRUGAL_TIME: Time = Time::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Suspend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Entering,
    Open,
    Leaving(Exit),
    /// Reading the terminal's last replies, until this time at most.
    Draining(Exit, Time),
    Away,
}

/// What may be sent just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Frame,
    /// A menu's box alone, over the old picture, because the picture would hold it up.
    Overlay,
    /// Nothing, until this time or the next event.
    Wait(Option<Time>),
}

pub struct Link {
    pub wire: Wire,
    pub canvas: Canvas,
    /// In cells.
    pub size: Size,
    /// The host cannot write just now.
    pub clogged: bool,
    /// A menu has opened over the game since the last frame.
    pub menu_opened: bool,
    /// The frames a second that get through, when the link holds that below the cap.
    pub throttled: Option<u32>,
    /// Until when games leave costly detail out.
    pub frugal_until: Time,
    /// It has proved too slow for the fine look.
    narrow: bool,
    state: State,
    /// The console's and the room's revision on screen. None if the screen may not hold what was sent.
    shown: Option<[u64; 2]>,
    next_flip: Time,
    /// Since when a frame has been waiting for the link.
    blocked: Option<Time>,
    window: Window,
}

#[derive(Debug, Default)]
struct Window {
    start: Time,
    frames: u32,
    waited: Time,
}

impl Link {
    pub fn new(visit: &Visit) -> Self {
        Self {
            wire: Wire::new(visit.peer, &visit.environment, visit.recorded),
            canvas: Canvas::default(),
            size: visit.size,
            clogged: false,
            menu_opened: false,
            throttled: None,
            frugal_until: Time::ZERO,
            narrow: false,
            state: State::Entering,
            shown: None,
            next_flip: Time::ZERO,
            blocked: None,
            window: Window::default(),
        }
    }

    pub fn abilities(&self) -> Abilities {
        let mut abilities = self.wire.abilities();
        if self.narrow && abilities.style.look == Look::Fine {
            abilities.style.look = Look::Blocks;
        }
        abilities
    }

    /// Gives up an automatic fine look if it cannot hold the lowest cap, and says so if it does.
    pub fn step_down(&mut self) -> bool {
        let slow = self.throttled.is_some_and(|rate| rate < Cap::Hz17.hertz());
        let steps = slow && self.abilities().style.look == Look::Fine;
        self.narrow |= steps;
        steps
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Entering | State::Open)
    }

    pub fn is_too_small(&self) -> bool {
        self.size.w < SMALLEST.w || self.size.h < SMALLEST.h
    }

    pub fn blind_for(&self, now: Time) -> Time {
        self.blocked.map_or(Time::ZERO, |since| now - since)
    }

    pub fn receive(&mut self, bytes: &[u8], now: Time, inputs: &mut Vec<Input>) {
        if self.wire.receive(bytes, now, inputs) {
            self.repaint();
        }
    }

    pub fn repaint(&mut self) {
        self.shown = None;
    }

    pub fn leave(&mut self, exit: Exit, now: Time) {
        self.state = match (self.state, exit) {
            (State::Entering | State::Open, _) | (State::Leaving(_), Exit::Quit) => {
                State::Leaving(exit)
            }
            (State::Draining(_, until), Exit::Quit) => State::Draining(exit, until),
            (State::Away, Exit::Quit) => State::Draining(exit, now),
            (state, Exit::Suspend) => state,
        };
    }

    /// Takes the terminal again after a suspension. Gives false if it is being left.
    pub fn resume(&mut self) -> bool {
        let resumes = matches!(self.state, State::Away | State::Open);
        if resumes {
            (self.state, self.shown) = (State::Entering, None);
        }
        resumes
    }

    /// Takes the terminal or gives it back, if that is due. Gives the time to call again.
    pub fn open_or_close(&mut self, now: Time, out: &mut Output) -> Option<Time> {
        match self.state {
            State::Entering => {
                self.wire.enter(now, &mut out.bytes);
                self.state = State::Open;
            }
            State::Leaving(exit) => {
                self.state = State::Draining(exit, self.wire.leave(now, &mut out.bytes));
                return self.open_or_close(now, out);
            }
            State::Draining(_, until) if now < until && !self.wire.is_drained() => {
                return Some(until);
            }
            State::Draining(exit, _) => {
                self.state = State::Away;
                out.requests.push(if exit == Exit::Quit {
                    Request::Quit
                } else {
                    Request::Suspend
                });
            }
            State::Open | State::Away => {}
        }
        None
    }

    /// Gives whether key reports have been turned on or off.
    pub fn set_modes(&mut self, modes: Modes, out: &mut Output) -> bool {
        let changed = modes.reports != self.wire.modes().reports;
        self.wire.set_modes(modes, &mut out.bytes);
        changed
    }

    /// Decides whether `revision` is shown now. Nothing gets round the `cap`.
    pub fn turn(&mut self, revision: [u64; 2], cap: Cap, now: Time, out: &mut Output) -> Turn {
        if self.shown == Some(revision) {
            return Turn::Wait(None);
        } else if now < self.next_flip {
            return Turn::Wait(Some(self.next_flip));
        }
        let lagging = !self.clogged && (self.throttled.is_some() || self.blocked.is_some());
        if std::mem::take(&mut self.menu_opened) && lagging && self.shown.is_some() {
            return Turn::Overlay;
        }
        if self.clogged || !self.wire.has_room(now) {
            self.blocked.get_or_insert(now);
            return Turn::Wait(self.wire.while_blocked(now, &mut out.bytes));
        }
        if self.shown.replace(revision).is_none() {
            self.canvas.resize(self.size);
            self.wire.repaint();
        }
        self.next_flip = cap.next_flip(now);
        self.count_frame(now, cap.hertz());
        Turn::Frame
    }

    /// Sends what has changed on the canvas.
    pub fn send(&mut self, now: Time, out: &mut Output) {
        let Canvas { grid, scroll, style, .. } = &self.canvas;
        out.picture = Some(self.wire.send(grid, *scroll, *style, now, &mut out.bytes));
    }

    fn count_frame(&mut self, now: Time, cap: u32) {
        self.window.frames += 1;
        self.window.waited += self.blind_for(now);
        self.blocked = None;
        let elapsed = now - self.window.start;
        if elapsed >= RATE_WINDOW {
            let rate = (f64::from(self.window.frames) / elapsed.as_secs_f64()).round() as u32;
            let held_back = self.window.waited > elapsed / 10 && rate * 10 < cap * 9;
            self.throttled = held_back.then_some(rate);
            if held_back {
                self.frugal_until = now + FRUGAL_TIME;
            }
            self.window = Window { start: now, ..Window::default() };
        }
    }
}
