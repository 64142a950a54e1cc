//! The way to the player's terminal: taking it and giving it back, and deciding when a frame may
//! go. A frame is drawn only when it can be sent, so it is always the newest.

use super::paint::Canvas;
use super::throughput::Throughput;
use super::{Output, Ration, Request, Visit};
use crate::machine::{Look, Size};
use crate::terminal::{Abilities, Budget, Input, Modes, Wire};
use crate::time::{Cap, TICK, Time, hertz, next_multiple};

/// Below this many cells a game pauses and says so.
pub const SMALLEST: Size = Size::new(40, 12);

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
    pub throughput: Throughput,
    pub ration: Ration,
    /// The visits to an overloaded server take different ticks.
    stagger: u32,
    /// It has proved too slow for the fine look.
    narrow: bool,
    state: State,
    next_flip: Time,
    /// Since when a frame has been waiting for the link.
    blocked: Option<Time>,
    /// The console's and the room's revision on screen. None if the screen may not hold what was sent.
    shown: Option<[u64; 2]>,
    /// The screen holds only a part of that revision.
    unfinished: bool,
}

impl Link {
    pub fn new(visit: &Visit) -> Self {
        Self {
            wire: Wire::new(visit.peer, &visit.environment, visit.recorded),
            canvas: Canvas::default(),
            size: visit.size,
            clogged: false,
            menu_opened: false,
            throughput: Throughput::default(),
            ration: Ration::FULL,
            stagger: (visit.entropy % 60) as u32,
            narrow: false,
            state: State::Entering,
            shown: None,
            next_flip: Time::ZERO,
            blocked: None,
            unfinished: false,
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
        let slow = self.throughput.throttled.is_some_and(|rate| rate < Cap::Hz17.hertz());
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

    /// Gives whether that is a new size.
    pub fn resize(&mut self, size: Size) -> bool {
        let is_new = std::mem::replace(&mut self.size, size) != size;
        self.shown = self.shown.filter(|_| !is_new);
        is_new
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
                // The probes time the link, so they go in a write of their own.
                return (!out.bytes.is_empty()).then_some(now);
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

    pub fn set_ration(&mut self, ration: Ration) {
        self.ration = ration;
        self.wire.allow(TICK * (ration.ticks - 1));
    }

    fn period(&self, cap: Cap) -> Time {
        cap.period().max(TICK * self.ration.ticks)
    }

    /// The frames a second that an overloaded server allows, if that is below `cap`.
    pub fn rationed(&self, cap: Cap) -> Option<u32> {
        Some(hertz(self.period(cap))).filter(|&rate| rate < cap.hertz())
    }

    /// The first flip after `now`.
    pub fn next_flip(&self, cap: Cap, now: Time) -> Time {
        let offset = if self.ration.ticks > 1 { TICK * self.stagger } else { Time::ZERO };
        next_multiple(self.period(cap), now + offset) - offset
    }

    /// Decides whether `revision` is shown now. Nothing gets round the `cap`.
    pub fn turn(&mut self, revision: [u64; 2], cap: Cap, now: Time, out: &mut Output) -> Turn {
        if self.shown == Some(revision) && !self.unfinished {
            return Turn::Wait(None);
        } else if now < self.next_flip {
            return Turn::Wait(Some(self.next_flip));
        }
        let lagging = !self.clogged && (self.wire.pacer().is_narrow(now) || self.blocked.is_some());
        if std::mem::take(&mut self.menu_opened) && lagging && self.shown.is_some() {
            return Turn::Overlay;
        }
        if self.clogged || !self.wire.pacer().has_room(now) {
            self.blocked.get_or_insert(now);
            return Turn::Wait(self.wire.while_blocked(now, &mut out.bytes));
        }
        if self.shown.replace(revision).is_none() {
            self.canvas.resize(self.size);
            self.wire.repaint();
            self.throughput.start_afresh(now);
        } else if self.wire.pacer().is_measuring() {
            self.throughput.start_afresh(now);
        }
        self.next_flip = self.next_flip(cap, now);
        self.throughput.judge(hertz(self.period(cap)), self.wire.pacer().rate(), now);
        Turn::Frame
    }

    /// Sends what has changed on the canvas, in this `turn`. Gives the time when more is due.
    pub fn send(&mut self, turn: Turn, now: Time, out: &mut Output) -> Option<Time> {
        let Canvas { grid, scroll, style, urgent, .. } = &self.canvas;
        let bytes = if turn == Turn::Frame { self.wire.pacer().largest_frame(now) } else { 0 };
        let sent =
            self.wire.send(grid, *scroll, *style, Budget { bytes, urgent }, now, &mut out.bytes);
        if turn == Turn::Frame {
            let rest = if sent.is_whole { Time::ZERO } else { self.next_flip - now };
            self.throughput.count(sent.weight, sent.is_whole, self.blind_for(now) + rest, now);
            self.blocked = None;
        }
        self.unfinished = !sent.is_whole;
        out.picture = Some(sent);
        (self.unfinished || turn == Turn::Overlay).then_some(self.next_flip.max(now))
    }
}
