//! What a step gives the player: sound, and a frame.

use super::Console;
use crate::console::command::Kind;
use crate::console::context::Context;
use crate::console::link::Turn;
use crate::console::{Output, screen};
use crate::records::ViewChoice;
use crate::terminal::{Modes, Peer};
use crate::time::Time;

/// Effects for a picture that has been held up this long would only arrive in a heap.
const STALE_SOUND: Time = Time::from_millis(500);

impl Console {
    pub(super) fn sound(&mut self, out: &mut Output) {
        let cx = context!(self);
        if cx.devices.audible && !self.link.clogged {
            let in_game = self.link.is_open() && !self.session.is_preview;
            self.session.member.hear(&mut self.audio.cues);
            self.audio.cues.retain(|_| in_game && self.link.blind_for(self.now) < STALE_SOUND);
            let playing = cx.room.run.music().filter(|_| in_game && cx.room.is_running());
            let page = self
                .pages
                .last_mut()
                .filter(|page| page.kind() == Kind::Replay && self.link.is_open());
            // A replay shakes no joypad.
            let pads =
                self.controller.pad_seats(&cx).take(if page.is_some() { 0 } else { usize::MAX });
            let music = page.and_then(|page| page.take_sound(&mut self.audio.cues));
            self.audio.play(&cx, music.or(playing.map(|it| (cx.cartridge().id, it))), pads, out);
        }
    }

    /// Sends a frame if one is due and the link has room. Gives the time to try again.
    pub(super) fn show(&mut self, out: &mut Output) -> Option<Time> {
        let mut cx = context!(self);
        let drawing = self.pages.is_empty() && cx.room.is_running();
        // A direction that is held into a pause goes on after it, so its release is still wanted.
        let reports = drawing && cx.seats().next().is_some()
            || self.controller.held_directions(&cx).next().is_some()
            || self
                .pages
                .last()
                .is_some_and(|page| page.kind() == Kind::Capture || page.kind().fills_screen());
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
        cx.throttled = self.link.throughput.throttled;
        paint(
            &cx,
            &mut self.pages,
            self.notice.as_ref().map(|(text, _)| &**text),
            &mut self.link.canvas,
        );
        self.link.send(turn, self.now, out)
    }
}
