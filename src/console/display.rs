//! Decides when to draw. A frame is drawn only when it can be sent, so it is always the newest.

use super::pages::Page;
use super::paint::Canvas;
use super::{Console, Output, ViewChoice};
use crate::Time;
use crate::machine::Size;
use crate::terminal::{Grid, Modes};

/// The rate that the link allows is counted over this long.
const RATE_WINDOW: Time = Time::from_secs(1);

#[derive(Debug, Default)]
pub struct Display {
    pub canvas: Canvas,
    /// The host cannot write just now.
    pub clogged: bool,
    /// A menu has opened over the game since the last frame.
    pub menu_opened: bool,
    /// The screen may not hold what was sent.
    pub wants_repaint: bool,
    /// The room's revision on screen. None if something else has changed.
    shown: Option<u64>,
    next_flip: Time,
    /// Since when a frame has been waiting for the link.
    blocked: Option<Time>,
    window: Window,
    /// The frames a second that get through, when the link holds that below the cap.
    pub throttled: Option<u32>,
}

#[derive(Debug, Default)]
struct Window {
    start: Time,
    frames: u32,
    waited: Time,
}

impl Display {
    pub fn new(size: Size) -> Self {
        Self { canvas: Canvas::new(size), ..Self::default() }
    }

    pub fn grid(&self) -> &Grid {
        &self.canvas.grid
    }

    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    pub fn blind_for(&self, now: Time) -> Time {
        self.blocked.map_or(Time::ZERO, |since| now - since)
    }

    /// Whether the link takes bytes, but more slowly than the cap would send them.
    fn is_lagging(&self) -> bool {
        !self.clogged && (self.throttled.is_some() || self.blocked.is_some())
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
            self.window = Window { start: now, ..Window::default() };
        }
    }
}

impl Console {
    /// Sends a frame if one is due and the link has room. Gives the time to try again.
    pub(super) fn show(&mut self, out: &mut Output) -> Option<Time> {
        let (now, revision) = (self.now, self.session.place.room().revision());
        let running = self.pages.is_empty() && self.session.place.room().is_running();
        let seated = !self.session.place.seats().is_empty() && !self.session.place.room().is_demo();
        // A direction that is held into a pause goes on after it, so its release is still wanted.
        let reports = running && seated
            || self.held_directions().next().is_some()
            || matches!(self.page(), Some(Page::Capture(_)));
        if reports != self.wire.modes().reports {
            self.keyboard.release_all();
        }
        self.wire.set_modes(Modes { reports, drawing: running }, &mut out.bytes);
        if self.display.shown == Some(revision) {
            return None;
        } else if now < self.display.next_flip {
            return Some(self.display.next_flip);
        }
        if std::mem::take(&mut self.display.menu_opened)
            && self.display.is_lagging()
            && !self.display.wants_repaint
        {
            // The menu's box goes ahead, over the old picture, and the picture follows.
            self.send(out, Self::paint_overlay);
            return Some(now);
        }
        if self.display.clogged || !self.wire.has_room(now) {
            self.display.blocked.get_or_insert(now);
            return self.wire.while_blocked(now, &mut out.bytes);
        }
        self.display.count_frame(now, self.cap().hertz());
        self.display.shown = Some(revision);
        self.display.next_flip = self.settings().cap.next_flip(now);
        if std::mem::take(&mut self.display.wants_repaint) {
            self.display.canvas = Canvas::new(self.visit.size);
            self.wire.repaint();
        }
        if self.settings().view != ViewChoice::Ascii {
            self.wire.measure_glyphs(now, &mut out.bytes);
        }
        self.send(out, Self::paint);
        None
    }

    fn send(&mut self, out: &mut Output, paint: fn(&Self, &mut Canvas)) {
        let mut canvas = std::mem::take(&mut self.display.canvas);
        paint(self, &mut canvas);
        let Canvas { grid, scroll, style, .. } = &canvas;
        out.picture = Some(self.wire.send(grid, *scroll, *style, self.now, &mut out.bytes));
        self.display.canvas = canvas;
    }
}
