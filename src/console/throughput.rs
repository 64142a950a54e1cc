//! Counts the frames that get through a link, and decides how frugal the games must be for it.

use crate::machine::{Look, Size, View};
use crate::time::Time;

/// The rate that the link allows is counted over this long.
const WINDOW: Time = Time::from_secs(1);
/// Frames are not counted for this long after a repaint.
const SETTLING: Time = Time::from_millis(500);
/// Detail comes back when the link proves this many times wider.
const WIDER: f64 = 2.0;
/// Detail also comes back when the link has been mostly idle for this long.
const CALM_TIME: Time = Time::from_secs(30);
/// Up to this frugality games leave detail out. Each step beyond it gives them fewer pixels.
const LEAST_DETAIL: u8 = 2;
const MOST_FRUGAL: u8 = 6;
/// Every game is playable in this many pixels.
const LEAST_PIXELS: usize = 60 * 35;

/// Takes from `view` what its frugality cannot afford: first the fine look, and then pixels. The
/// display enlarges what is left, or centres it if it is glyphs.
pub fn coarsen(mut view: View) -> View {
    let mut steps = i32::from(view.frugality.saturating_sub(LEAST_DETAIL));
    if view.look == Look::Fine && steps > 0 {
        view.look = Look::Blocks;
        view.size = Size::new(view.size.w / 2, view.size.h / 2);
        steps -= 1;
    }
    let scale = (steps + 1).min((view.size.area() / LEAST_PIXELS).isqrt().max(1) as i32);
    View { size: Size::new(view.size.w / scale, view.size.h / scale), ..view }
}

#[derive(Debug, Default)]
pub struct Throughput {
    /// The whole frames a second that get through, when the link holds that below the cap.
    pub throttled: Option<u32>,
    /// 24-bit colour has been given up, which goes before any detail and comes back after it.
    pub saves_on_color: bool,
    /// As in a [`View`].
    pub frugality: u8,
    /// The link's bytes a second when it last fell short.
    short_rate: f64,
    /// When it was last over a third full.
    busy_at: Time,
    window: Window,
}

#[derive(Debug, Default)]
struct Window {
    start: Time,
    frames: u32,
    bytes: usize,
    waited: Time,
}

impl Throughput {
    /// Counts a frame of `bytes`, or a part of one, and the time that the picture was held up for it.
    pub fn count(&mut self, bytes: usize, is_whole: bool, waited: Time, now: Time) {
        if now >= self.window.start {
            self.window.frames += u32::from(is_whole);
            self.window.bytes += bytes;
            self.window.waited += waited;
        }
    }

    /// Leaves out what says nothing about the frames to come, such as a repaint.
    pub fn start_afresh(&mut self, now: Time) {
        self.window = Window { start: now + SETTLING, ..Window::default() };
    }

    /// Judges each window once it is over, for a link of `rate` that should carry `cap` frames.
    /// They were in 24-bit colour if `is_true_color`.
    pub fn judge(&mut self, cap: u32, rate: f64, is_true_color: bool, now: Time) {
        let Window { start, frames, bytes, waited } = self.window;
        let Some(elapsed) = now.checked_sub(start).filter(|&elapsed| elapsed >= WINDOW) else {
            return;
        };
        let seconds = elapsed.as_secs_f64();
        let before = (self.saves_on_color, self.frugality);
        let shown = (f64::from(frames) / seconds).round() as u32;
        self.throttled = (waited > elapsed / 10 && shown * 10 < cap * 9).then_some(shown);
        if self.throttled.is_some() || bytes as f64 > rate * seconds / 3.0 {
            self.busy_at = now;
        }
        if self.throttled.is_some() {
            self.saves_on_color = true;
            self.short_rate = rate;
            if !is_true_color {
                // Detail goes at once, but pixels only for a rate that would be felt.
                let steps = [60, 30, 12].into_iter().filter(|percent| shown * 100 < cap * percent);
                let least = (self.frugality + 1).min(LEAST_DETAIL);
                self.frugality = (self.frugality + steps.count() as u8).clamp(least, MOST_FRUGAL);
            }
        } else if self.saves_on_color && rate > WIDER * self.short_rate {
            self.give_one_step_back();
        } else if now > self.busy_at + CALM_TIME {
            self.give_one_step_back();
            self.busy_at = now;
        }
        self.window = Window { start: now, ..Window::default() };
        if (self.saves_on_color, self.frugality) != before {
            self.start_afresh(now);
        }
    }

    fn give_one_step_back(&mut self) {
        match self.frugality.checked_sub(1) {
            Some(less) => self.frugality = less,
            None => self.saves_on_color = false,
        }
    }
}
