//! A pilot for measuring what a link costs a player who does not know about it.

use super::{Phase, Run};
use crate::controls::PlainKeyboard;
use crate::machine::{AnyPilot, Button, Buttons, Keys, Seat};

/// The cartridge's pilot on a keyboard that reports no releases. It takes each picture for the
/// present, and makes no allowance for keys that are on their way.
pub struct KeyboardPilot {
    seat: Seat,
    keyboard: PlainKeyboard,
    /// A pilot knows one level, so a new one is made for each.
    level_pilot: Option<Box<dyn AnyPilot>>,
}

impl KeyboardPilot {
    pub fn new(run: &Run, seat: Seat) -> Self {
        Self { seat, keyboard: PlainKeyboard::new(run.spec().cartridge.actions), level_pilot: None }
    }

    /// Looks at `picture` for one tick, and gives the key that its terminal then sends.
    pub fn next_key(&mut self, picture: &Run) -> Option<Button> {
        let new_pilot = picture.spec().cartridge.program.new_pilot?;
        if picture.phase() != Phase::Playing {
            self.level_pilot = None;
            self.keyboard.tick(Buttons::NONE);
            return None;
        }
        let rules = picture.rules();
        let pilot = self.level_pilot.get_or_insert_with(|| new_pilot(rules, self.seat, None));
        let fingers = pilot.fingers(rules, &[], &self.keyboard, None);
        self.keyboard.tick(fingers);
        self.keyboard.struck()
    }
}
