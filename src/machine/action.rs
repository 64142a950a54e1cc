//! What a game's buttons do, and how they behave on a keyboard that reports no releases.

use super::Button;

/// What one tap of a key does on a terminal that reports no releases. There a tap and a hold look
/// alike until the first auto-repeat, and any other key ends the repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Holds the button for this many ticks: a jump, or a small turn.
    Step(u8),
    /// Holds the button for a short burst, as of fire.
    Burst,
    /// A direction that is held until the repeats fail to come.
    Hold,
    /// Like `Hold`, but it goes on when a `Step` or a `Burst` silences its repeats, until another
    /// direction ends it.
    Run,
}

/// One line of a game's controls card. The console names the keys that are bound to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// A word or two, such as `jump`.
    pub name: &'static str,
    /// Its buttons, each with what a tap does.
    pub buttons: &'static [(Button, Tap)],
}

impl Action {
    /// An action called `name`.
    pub const fn new(name: &'static str, buttons: &'static [(Button, Tap)]) -> Self {
        Self { name, buttons }
    }
}

impl Tap {
    /// What `actions` declare for `button`.
    pub(crate) fn declared(actions: &[Action], button: Button) -> Option<Self> {
        let mut all = actions.iter().flat_map(|action| action.buttons);
        all.find(|(each, _)| *each == button).map(|&(_, tap)| tap)
    }

    /// What `actions` declare for `button`, or else `Hold` for a direction and `Step(1)` for the rest.
    pub(crate) fn of(actions: &[Action], button: Button) -> Self {
        let usual = if button.opposite().is_some() { Self::Hold } else { Self::Step(1) };
        Self::declared(actions, button).unwrap_or(usual)
    }
}

/// What the help card says about holding keys, on each kind of keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tips {
    /// Where releases are reported.
    pub exact: &'static str,
    /// Where they are not.
    pub guessed: &'static str,
    /// With the sticky keys setting.
    pub sticky: &'static str,
}

impl Tips {
    /// For a game whose Left and Right are [`Tap::Run`].
    pub const RUNNING: Self = Self {
        exact: "This terminal reports key releases, so you move for as long as you hold a key.",
        guessed: "This terminal reports no key releases. If you press another key while running, \
                  you run on until Down or a turn.",
        sticky: "Sticky keys: a direction runs on until you press Down or another direction.",
    };

    /// For a game that plays alike on every keyboard.
    pub const fn always(tip: &'static str) -> Self {
        Self { exact: tip, guessed: tip, sticky: tip }
    }
}
