//! Players who make no decisions. A game that they can win asks for none.

use super::{Run, RunSpec, Trial};
use crate::machine::{Action, Button, Buttons, Pad, Rng, TICKS_PER_SECOND, Ticks};

/// A lazy player taps a key this often.
const TAP_TICKS: Ticks = 6;
const PATIENCE: Ticks = 240 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LazyPlayer {
    /// Stands still, and taps one button, such as fire.
    Taps(Button),
    /// Holds one direction, and may tap a button as well.
    Holds { direction: Button, taps: Option<Button> },
    /// Holds whatever comes, for a moment each.
    Random { seed: u64 },
}

impl LazyPlayer {
    /// Every kind, for a game with these `actions`.
    pub fn all(actions: &[Action]) -> Vec<Self> {
        let uses = |button: &Button| used_buttons(actions).any(|used| used == *button);
        let taps = Vec::from_iter([Button::A, Button::B].into_iter().filter(uses));
        let mut players = Vec::from_iter(taps.iter().copied().map(Self::Taps));
        for direction in
            [Button::Up, Button::Down, Button::Left, Button::Right].into_iter().filter(uses)
        {
            let with_or_without = [None].into_iter().chain(taps.iter().copied().map(Some));
            players.extend(with_or_without.map(|taps| Self::Holds { direction, taps }));
        }
        players.extend([1, 2].map(|seed| Self::Random { seed }));
        players
    }

    /// Plays the first level of `spec`, until it ends or four minutes have passed.
    pub fn play(self, spec: RunSpec) -> Trial {
        let buttons = Vec::from_iter(used_buttons(spec.cartridge.actions));
        let mut pad = Pad::default();
        Trial::of_player(Run::new(spec.into_demo()), PATIENCE, |run| {
            pad = pad.then(self.held(run.clock(), &buttons));
            pad
        })
    }

    fn held(self, clock: Ticks, buttons: &[Button]) -> Buttons {
        // It lets go for one tick, so that it presses as well as holds.
        let tapped = |button: Button| {
            if clock.is_multiple_of(TAP_TICKS) { Buttons::NONE } else { button.into() }
        };
        match self {
            Self::Taps(button) => tapped(button),
            Self::Holds { direction, taps } => taps.map_or(Buttons::NONE, tapped) | direction,
            Self::Random { seed } => {
                let mut rng = Rng::new(seed << 32 | u64::from(clock / (2 * TAP_TICKS))).fork();
                Buttons::from(rng.pick(buttons)) | rng.pick(buttons)
            }
        }
    }
}

fn used_buttons(actions: &[Action]) -> impl Iterator<Item = Button> {
    actions.iter().flat_map(|action| action.buttons).map(|&(button, _)| button)
}
