//! What a step gives the player: sound, and a frame.

use super::Output;
use super::audio::Playing;
use super::context::Context;
use super::link::{Revision, SMALLEST_WINDOW, SendDecision};
use super::paint::Canvas;
use super::screens::{Screen, ScreenWithPages};
use super::state::Console;
use super::ui::PageKind;
use crate::machine::{Look, Size};
use crate::records::ViewChoice;
use crate::terminal::{FineGlyphs, Modes};
use crate::time::Time;

/// Effects for a picture that has been held up this long would only arrive in a heap.
const STALE_SOUND: Time = Time::from_millis(500);

impl Console {
    pub(super) fn play_sound(&mut self, out: &mut Output) {
        if !self.controller.is_audible || self.link.is_clogged {
            return;
        }
        let cx = Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now);
        let cues = &mut self.audio.cues;
        let has_pages = !self.screens.top.pages.is_empty();
        let music = match &mut self.screens.top.screen {
            Screen::Game(game) => game.take_sound(cues),
            Screen::Replay(replay) if !has_pages => replay.take_sound(cues),
            _ => None,
        };
        if !self.link.is_open() || self.link.blind_for(self.now) >= STALE_SOUND {
            cues.clear();
        }
        let playing = music
            .filter(|_| self.link.is_open())
            .map(|music| Playing { cartridge: cx.cartridge, music });
        self.audio.play(&cx, playing, self.controller.pad_seats(&cx), out);
    }

    fn wanted_modes(&self, cx: &Context) -> Modes {
        let is_playing = self.screens.uncovered_game().is_some_and(|game| game.is_in_play());
        let has_mouse = self.screens.top.pages.is_empty()
            && matches!(self.screens.top.screen, Screen::Editor(_) | Screen::Replay(_))
            || self.screens.top.top_page_kind() == Some(PageKind::Making);
        let reports = is_playing && cx.seats().next().is_some()
            // A direction that is held into a pause goes on after it, so its release is still wanted.
            || self.controller.held_directions(cx).next().is_some()
            || self.screens.top.top_page_kind() == Some(PageKind::Capture)
            || has_mouse;
        // A joypad is heard whichever window has the focus, and must not act unless this one has.
        let focus = reports || cx.devices.joypads > 0;
        Modes { reports, focus, drawing: is_playing }
    }

    /// Sends a frame if one is due and the link has room. Gives the time to try again.
    pub(super) fn show(&mut self, out: &mut Output) -> Option<Time> {
        let mut cx =
            Context::new(&self.player, &self.screens, &self.link, &self.controller, self.now);
        if self.link.set_modes(self.wanted_modes(&cx), out) {
            self.controller.keyboard.release_all();
        }
        let cap = cx.settings().cap;
        let revision =
            Revision { console: self.revision, screen: self.screens.top.screen.revision(&cx) };
        let turn = self.link.turn(revision, cap, self.now, out);
        if let SendDecision::Wait(until) = turn {
            return until;
        }
        if turn == SendDecision::Frame && cx.settings().view != ViewChoice::Ascii {
            let fine_glyphs = if self.screens.top.top_page_kind() == Some(PageKind::Sample) {
                Some(FineGlyphs::Octants)
            } else {
                (cx.style().look == Look::Fine).then_some(cx.style().fine_glyphs)
            };
            self.link.wire.measure_glyphs(fine_glyphs, self.now, &mut out.bytes);
        }
        cx.slowdown = self.link.slowdown(cap);
        let is_too_small = self.link.is_too_small();
        let canvas = &mut self.link.canvas;
        if turn == SendDecision::Frame {
            canvas.begin_frame(cx.style());
        }
        if is_too_small {
            let Size { w, h } = SMALLEST_WINDOW;
            canvas.message(&format!("Too small: make the window {w}x{h} or larger"), u16::MAX);
        } else {
            paint(&mut self.screens.top, turn, &cx, canvas);
            if let Some(tv) = self.tv.as_ref().filter(|_| self.screens.top.pages.is_empty()) {
                tv.draw(&cx, canvas);
            }
            if let Some(notice) = &self.notice {
                canvas.message(&notice.text, 1);
            }
        }
        canvas.shade_panels();
        let next_part_at = self.link.send(turn, self.now, out);
        if self.controller.guard.awaits_frame() {
            let expects_receipt = self.link.wire.ask_for_receipt(self.now, &mut out.bytes);
            self.controller.guard.frame_sent(expects_receipt, self.now);
        }
        next_part_at
    }
}

fn paint(
    ScreenWithPages { screen, pages, .. }: &mut ScreenWithPages,
    turn: SendDecision,
    cx: &Context,
    canvas: &mut Canvas,
) {
    match pages.last_mut() {
        Some(page) => {
            if turn == SendDecision::Frame {
                screen.draw_behind_page(cx, canvas);
            }
            page.draw(cx, canvas);
        }
        None => screen.draw(cx, canvas),
    }
}
