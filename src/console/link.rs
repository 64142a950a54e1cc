//! The way to the player's terminal: taking it and giving it back, and deciding when a frame may
//! go. A frame is drawn only when it can be sent, so it is always the newest.

use super::paint::Canvas;
use super::throughput::Throughput;
use super::{ConsoleConfig, FrameBudget, HostRequest, Output};
use crate::machine::{Look, Size};
use crate::terminal::{Abilities, Budget, FineGlyphs, Input, Modes, Wire};
use crate::time::{Cap, TICK, Time, hertz, next_multiple};

/// Below this many cells a game pauses and says so.
pub const SMALLEST_WINDOW: Size = Size::new(40, 12);
/// A link counts as stalled when a frame has waited this long for it.
const STALL_TIME: Time = Time::from_millis(400);

pub fn fits_window(size: Size) -> bool {
    size.w >= SMALLEST_WINDOW.w && size.h >= SMALLEST_WINDOW.h
}

/// Changes whenever the picture may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub console: u64,
    pub screen: u64,
}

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

/// Why fewer frames are shown than the cap allows, with how many a second.
#[derive(Clone, Copy, Debug)]
pub enum Slowdown {
    Link(u32),
    BusyServer(u32),
}

/// What may be sent just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendDecision {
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
    pub is_clogged: bool,
    /// A menu has opened over the game since the last frame.
    pub has_menu_opened: bool,
    throughput: Throughput,
    frame_budget: FrameBudget,
    /// How many ticks its frames are put off by, so that the consoles of an overloaded server take turns.
    stagger: u32,
    /// It has proved too slow for the fine look.
    is_too_slow_for_fine: bool,
    has_reported_dropped_glyphs: bool,
    state: State,
    next_flip: Time,
    /// Since when a frame has been waiting for the link.
    blocked_since: Option<Time>,
    /// None if the terminal may not show what was sent.
    shown: Option<Revision>,
    /// The screen holds only a part of that revision.
    is_partly_shown: bool,
}

impl Link {
    pub fn new(config: &ConsoleConfig) -> Self {
        Self {
            wire: Wire::new(config.peer, &config.environment, config.is_cast),
            canvas: Canvas::default(),
            size: config.size,
            is_clogged: false,
            has_menu_opened: false,
            throughput: Throughput::default(),
            frame_budget: FrameBudget::FULL,
            stagger: (config.entropy % 60) as u32,
            is_too_slow_for_fine: false,
            has_reported_dropped_glyphs: false,
            state: State::Entering,
            shown: None,
            next_flip: Time::ZERO,
            blocked_since: None,
            is_partly_shown: false,
        }
    }

    pub fn abilities(&self) -> Abilities {
        Abilities { is_too_slow_for_fine: self.is_too_slow_for_fine, ..self.wire.abilities() }
    }

    /// Gives true once, when the terminal has been found to drop all the glyphs that are `wanted`.
    pub fn has_just_dropped(&mut self, wanted: &[FineGlyphs]) -> bool {
        let is_new = !self.has_reported_dropped_glyphs
            && !wanted.is_empty()
            && wanted.iter().all(|&glyphs| self.abilities().draws[glyphs] == Some(false));
        self.has_reported_dropped_glyphs |= is_new;
        is_new
    }

    /// Gives up an automatic fine look if it cannot hold the lowest cap, and says so if it does.
    pub fn give_up_fine_look_if_slow(&mut self) -> bool {
        let slow = self.throughput.throttled.is_some_and(|rate| rate < Cap::Hz17.hertz());
        let gives_up = slow
            && self.throughput.frugality > 0
            && self.canvas.style.look == Look::Fine
            && !self.is_too_slow_for_fine;
        self.is_too_slow_for_fine |= gives_up;
        gives_up
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Entering | State::Open)
    }

    pub fn is_too_small(&self) -> bool {
        !fits_window(self.size)
    }

    /// Whether the player may not be seeing the game just now.
    pub fn is_stalled(&self, now: Time) -> bool {
        self.blind_for(now) >= STALL_TIME
    }

    /// Says that the host has been held up for `delay`, which is no fault of the link's.
    pub fn excuse_delay(&mut self, delay: Time, now: Time) {
        self.wire.excuse_delay(now);
        self.throughput.start_afresh(now);
        self.blocked_since = self.blocked_since.map(|since| (since + delay).min(now));
    }

    /// How long a frame has been waiting for the link.
    pub fn blind_for(&self, now: Time) -> Time {
        self.blocked_since.map_or(Time::ZERO, |since| now - since)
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
        let is_new = self.size != size;
        if is_new {
            self.size = size;
            self.repaint();
        }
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
            self.state = State::Entering;
            self.repaint();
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
                    HostRequest::Quit
                } else {
                    HostRequest::Suspend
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

    pub fn set_frame_budget(&mut self, frame_budget: FrameBudget) {
        self.frame_budget = frame_budget;
        self.wire.set_slack(TICK * (frame_budget.ticks - 1));
    }

    fn period(&self, cap: Cap) -> Time {
        cap.period().max(TICK * self.frame_budget.ticks)
    }

    pub fn slowdown(&self, cap: Cap) -> Option<Slowdown> {
        let allowed = hertz(self.period(cap));
        let by_server = (allowed < cap.hertz()).then_some(Slowdown::BusyServer(allowed));
        self.throughput.throttled.map(Slowdown::Link).or(by_server)
    }

    /// As in a [`View`](crate::machine::View).
    pub fn frugality(&self) -> u8 {
        self.throughput.frugality.max(self.frame_budget.frugality)
    }

    pub fn affords_true_color(&self) -> bool {
        !self.throughput.saves_on_color && self.frame_budget.frugality == 0
    }

    /// The first flip after `now`.
    pub fn next_flip(&self, cap: Cap, now: Time) -> Time {
        let offset = if self.frame_budget.ticks > 1 { TICK * self.stagger } else { Time::ZERO };
        next_multiple(self.period(cap), now + offset) - offset
    }

    /// Decides whether `revision` is shown now. Nothing gets round the `cap`.
    pub fn turn(
        &mut self,
        revision: Revision,
        cap: Cap,
        now: Time,
        out: &mut Output,
    ) -> SendDecision {
        if self.shown == Some(revision) && !self.is_partly_shown {
            return SendDecision::Wait(None);
        } else if now < self.next_flip {
            return SendDecision::Wait(Some(self.next_flip));
        }
        let lagging =
            !self.is_clogged && (self.wire.pacer().is_narrow(now) || self.blocked_since.is_some());
        let has_menu_opened = std::mem::take(&mut self.has_menu_opened);
        if has_menu_opened && lagging && self.shown.is_some() {
            return SendDecision::Overlay;
        }
        if self.is_clogged || !self.wire.pacer().has_room(now) {
            self.blocked_since.get_or_insert(now);
            return SendDecision::Wait(self.wire.while_blocked(now, &mut out.bytes));
        }
        if self.shown.is_none() {
            self.canvas.resize(self.size);
            self.wire.repaint();
            self.throughput.start_afresh(now);
        } else if self.wire.pacer().is_measuring() {
            self.throughput.start_afresh(now);
        }
        self.shown = Some(revision);
        self.next_flip = self.next_flip(cap, now);
        let rate = self.wire.pacer().rate();
        self.throughput.judge(hertz(self.period(cap)), rate, self.canvas.style.true_color, now);
        SendDecision::Frame
    }

    /// Sends what has changed on the canvas, in this `turn`. Gives the time when more is due.
    pub fn send(&mut self, turn: SendDecision, now: Time, out: &mut Output) -> Option<Time> {
        self.canvas.grid.drop_hidden_clusters();
        let Canvas { grid, scroll, style, urgent, .. } = &self.canvas;
        let bytes =
            if turn == SendDecision::Frame { self.wire.pacer().largest_frame(now) } else { 0 };
        let sent =
            self.wire.send(grid, *scroll, *style, Budget { bytes, urgent }, now, &mut out.bytes);
        if turn == SendDecision::Frame {
            let rest = if sent.is_whole { Time::ZERO } else { self.next_flip - now };
            self.throughput.count(sent.weight, sent.is_whole, self.blind_for(now) + rest, now);
            self.blocked_since = None;
        }
        self.is_partly_shown = !sent.is_whole;
        out.picture = Some(sent);
        (self.is_partly_shown || turn == SendDecision::Overlay).then_some(self.next_flip.max(now))
    }
}
