//! Takes the console's signals out of what a server sends, and passes the rest on unchanged.

use crate::console::Signal;
use crate::terminal::{FAREWELL, PROBE};
use arrayvec::ArrayVec;

const OPENING: &[u8] = b"\x1b[>";

/// What a server's bytes mean to `connect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    /// A console has started, or has ended.
    Console(bool),
    Signal(Signal),
}

#[derive(Debug, Default)]
pub struct SignalFilter {
    /// What may be the start of a signal.
    held: ArrayVec<u8, 32>,
    /// The end of what was passed on, because a marker may be split between reads.
    tail: Vec<u8>,
    in_console: bool,
}

impl SignalFilter {
    /// Adds the terminal's share of `bytes` to `screen`.
    pub fn feed(&mut self, bytes: &[u8], screen: &mut Vec<u8>, mut hear: impl FnMut(Heard)) {
        for &byte in bytes {
            let opening = self.held.len() < OPENING.len();
            let continues = if opening {
                byte == OPENING[self.held.len()]
            } else {
                byte == b';' || byte.is_ascii_digit()
            };
            if self.in_console && continues && self.held.try_push(byte).is_ok() {
                continue;
            }
            let held = self.held.take();
            if byte == b'y' && !opening {
                if let Some(signal) = signal(&held[OPENING.len()..]) {
                    hear(Heard::Signal(signal));
                }
                continue;
            }
            for byte in held {
                self.pass(byte, screen, &mut hear);
            }
            if self.in_console && byte == OPENING[0] {
                self.held.push(byte);
            } else {
                self.pass(byte, screen, &mut hear);
            }
        }
    }

    fn pass(&mut self, byte: u8, screen: &mut Vec<u8>, hear: &mut impl FnMut(Heard)) {
        screen.push(byte);
        if self.tail.len() >= 8 * FAREWELL.len() {
            self.tail.drain(..7 * FAREWELL.len());
        }
        self.tail.push(byte);
        for (marker, inside) in [(PROBE, true), (FAREWELL, false)] {
            if marker.last() == Some(&byte) && self.tail.ends_with(marker) {
                self.in_console = inside;
                hear(Heard::Console(inside));
            }
        }
    }
}

fn signal(body: &[u8]) -> Option<Signal> {
    let numbers = str::from_utf8(body).ok()?.split(';').map(|number| number.parse().ok());
    Signal::read(numbers.collect::<Option<Vec<u32>>>()?.try_into().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Sound;
    use crate::terminal::LEAVE;
    use proptest::prelude::*;

    fn filter(bytes: &[u8], piece: usize) -> (Vec<u8>, Vec<Heard>) {
        let mut filter = SignalFilter::default();
        let mut screen = Vec::new();
        let mut heard = Vec::new();
        for piece in bytes.chunks(piece) {
            filter.feed(piece, &mut screen, |event| heard.push(event));
        }
        (screen, heard)
    }

    #[test]
    fn unknown_cues_are_dropped_and_none_counts_outside_the_console() {
        let unknown = b"\x1b[>1;999;128;0y\x1b[>3;11;0;0y\x1b[>9;0;0;0y\x1b[>1;0y";
        assert_eq!(
            filter(&[PROBE, unknown].concat(), 7),
            (PROBE.to_vec(), vec![Heard::Console(true)])
        );
        let volume = b"\x1b[>3;5;0;0y";
        assert_eq!(filter(volume, 3), (volume.to_vec(), vec![]));
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn signals_come_out_and_all_else_goes_through_however_it_is_split(
            picture in prop::collection::vec(prop::sample::select(&b"\x1b\x1b[[>>;019mu "[..]), 0..900),
            piece in 1..40usize,
        ) {
            let cue = Signal::Effect { sound: Sound::Coin, pitch: -3 };
            let mut bytes = [PROBE, &picture].concat();
            cue.write(&mut bytes);
            bytes.extend(LEAVE);
            let (screen, heard) = filter(&bytes, piece);
            prop_assert_eq!(screen, [PROBE, &picture, LEAVE].concat());
            prop_assert_eq!(heard, [Heard::Console(true), Heard::Signal(cue), Heard::Console(false)]);
        }
    }
}
