//! Keeps keys from acting on a page that the player cannot have seen yet.
//!
//! When the console opens a page by itself, the player is still playing. On a stalled link they may
//! go on for seconds, and Down and Space would choose Restart. So presses are ignored until the
//! terminal has confirmed the frame with that page, and then until the player has had time to stop.

use crate::time::Time;

/// The player counts as having stopped after this long without a press.
const QUIET_TIME: Time = Time::from_millis(600);
/// Presses are ignored for no longer than this after the page has been shown.
const LONGEST_WAIT: Time = Time::from_secs(3);

/// The presses that are still ignored once the page has been shown, until the player has stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum IgnoredKeys {
    /// The player was in a menu.
    #[default]
    Nothing,
    /// Enter, Esc, P and Start work at once, because nobody plays with those.
    GameKeys,
    /// Any key might become one of the player's initials.
    AllKeys,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Off,
    NotSent,
    AwaitingReceipt,
    Shown {
        at: Time,
        last_press: Time,
    },
}

#[derive(Debug, Default)]
pub struct PageGuard {
    state: State,
    ignored_keys: IgnoredKeys,
}

impl PageGuard {
    /// Call when the console has changed what the keys do, without the player's asking.
    pub fn raise(&mut self, ignored_keys: IgnoredKeys) {
        *self = Self { state: State::NotSent, ignored_keys };
    }

    /// Whether the next frame is the first with the new page.
    pub fn awaits_frame(&self) -> bool {
        self.state == State::NotSent
    }

    /// Call after that frame. A terminal that gives no receipts is taken to show it at once.
    pub fn frame_sent(&mut self, expects_receipt: bool, now: Time) {
        self.state = State::AwaitingReceipt;
        if !expects_receipt {
            self.take_receipt(now);
        }
    }

    pub fn take_receipt(&mut self, now: Time) {
        if self.state == State::AwaitingReceipt {
            self.state = State::Shown { at: now, last_press: now };
        }
    }

    /// Gives whether a press may act. `is_for_menus` is for one that no game uses.
    pub fn admits(&mut self, is_for_menus: bool, now: Time) -> bool {
        let State::Shown { at, last_press } = &mut self.state else {
            return self.state == State::Off;
        };
        let is_exempt = match self.ignored_keys {
            IgnoredKeys::Nothing => true,
            IgnoredKeys::GameKeys => is_for_menus,
            IgnoredKeys::AllKeys => false,
        };
        if is_exempt || now >= (*last_press + QUIET_TIME).min(*at + LONGEST_WAIT) {
            self.state = State::Off;
            return true;
        }
        *last_press = now;
        false
    }
}
