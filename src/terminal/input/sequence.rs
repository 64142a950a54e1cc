//! What a complete control sequence means: legacy keys, the kitty keyboard protocol,
//! win32-input-mode, the mouse and replies.

use super::event::{Click, Code, Input, Key, Motion, Reply};
use super::layouts::at_scan_code;
use crate::machine::Point;

/// The kitty flags that together give a release for every key.
const KITTY_RELEASES: u32 = 0b1010;

/// The keypad's characters, in the order of their kitty numbers from 57399.
const KEYPAD: &[u8] = b"0123456789./*-+\r=";

/// What is known about key releases.
#[derive(Clone, Copy, Debug, Default)]
pub struct Releases {
    /// The terminal can report them.
    pub offered: bool,
    /// The kitty protocol is on just now, so a press that looks like any other has one to come.
    kitty: bool,
}

/// The text between `CSI` and the final byte.
struct Parameters<'a>(&'a str);

impl Parameters<'_> {
    fn part(&self, index: usize, part: usize) -> Option<u32> {
        self.0.split(';').nth(index)?.split(':').nth(part)?.parse().ok()
    }

    fn get(&self, index: usize) -> Option<u32> {
        self.part(index, 0)
    }
}

pub fn decode(body: &str, last: u8, releases: &mut Releases) -> Option<Input> {
    let numbers = Parameters(body.trim_start_matches(['?', '<', '>']).trim_end_matches('$'));
    let reply = |reply| Some(Input::Reply(reply));
    match (body.bytes().next().filter(|first| b"?<>".contains(first)), last) {
        (Some(b'?'), b'c') => reply(Reply::Attributes),
        (Some(b'?'), b'u') => {
            releases.kitty = numbers.get(0)? & KITTY_RELEASES == KITTY_RELEASES;
            releases.offered |= releases.kitty;
            None
        }
        (Some(b'?'), b'y') if numbers.get(0)? == 2026 => {
            reply(Reply::Synchronized(matches!(numbers.get(1)?, 1 | 2)))
        }
        (Some(b'<'), b'M' | b'm') => {
            let cell = |index| numbers.get(index).map(|n| n.min(10_000) as i32 - 1);
            // Shift, Alt and Ctrl are the three bits that are left out.
            let click = match numbers.get(0)? & !0b1_1100 {
                _ if last == b'm' => Click::Release,
                button @ 0..3 => Click::Press { left: button == 0 },
                32..35 => Click::Drag,
                64 => Click::Wheel(-1),
                65 => Click::Wheel(1),
                _ => return None,
            };
            Some(Input::Mouse(Point::new(cell(1)?, cell(2)?), click))
        }
        (Some(b'>'), b'c') => reply(Reply::Model(numbers.get(0)?, numbers.get(1).unwrap_or(0))),
        (Some(b'>'), b'y') => Some(Input::Link([0, 1, 2, 3].map(|n| numbers.get(n).unwrap_or(0)))),
        (Some(_), _) => None,
        (None, b'n') if body == "0" => reply(Reply::Status),
        (None, b'R') if !body.is_empty() => reply(Reply::Column(numbers.get(1)?)),
        (None, b'I') => Some(Input::Focus(true)),
        (None, b'O') => Some(Input::Focus(false)),
        (None, b'_') => win32(&numbers, releases).map(Input::Key),
        (None, _) => key(&numbers, last, releases).map(Input::Key),
    }
}

/// The code unit that ConPTY has wrapped as a key that is none, as it does with mouse reports.
pub fn wrapped(body: &str) -> Option<char> {
    let numbers = Parameters(body);
    let made_up = numbers.get(0).unwrap_or(0) == 0 && numbers.get(3) == Some(1);
    char::from_u32(numbers.get(2).filter(|&unit| made_up && unit != 0)?)
}

/// The key that a final byte names after `SS3`. A keypad in application mode sends these too.
pub fn single_shift(last: u8) -> Option<Key> {
    match last {
        b'M' => Some(Key::struck(Code::Enter)),
        b'j'..=b'y' => Some(Key::typed(char::from(last - 0x40))),
        _ => lettered(last).map(Key::struck),
    }
}

/// The key that a final byte names. rxvt writes the arrows in lower case with Shift or Ctrl.
fn lettered(last: u8) -> Option<Code> {
    match last {
        b'A' | b'a' => Some(Code::Up),
        b'B' | b'b' => Some(Code::Down),
        b'C' | b'c' => Some(Code::Right),
        b'D' | b'd' => Some(Code::Left),
        b'P'..=b'S' => Some(Code::Function(last - b'P' + 1)),
        _ => None,
    }
}

/// A key by its number in the kitty protocol or in xterm's modifyOtherKeys.
fn numbered(number: u32, place: Option<char>) -> Option<Key> {
    Some(match number {
        13 | 57414 => Key::struck(Code::Enter),
        27 => Key::struck(Code::Esc),
        9 => Key::struck(Code::Tab),
        8 | 127 => Key::struck(Code::Backspace),
        57399..=57415 => Key::typed(KEYPAD[number as usize - 57399].into()),
        57417..=57420 => {
            Key::struck([Code::Left, Code::Right, Code::Up, Code::Down][number as usize - 57417])
        }
        // The rest of the private use area is modifiers and media keys.
        57344..=63743 => return None,
        _ => {
            let own = char::from_u32(number)?;
            Key { text: Some(own), ..Key::at(own, place) }
        }
    })
}

fn key(numbers: &Parameters, last: u8, releases: &mut Releases) -> Option<Key> {
    let modifiers = numbers.get(1).unwrap_or(1).saturating_sub(1);
    let shift = modifiers & 1 != 0;
    let ctrl = modifiers & 4 != 0;
    let command = modifiers & 8 != 0;
    let key = match (last, numbers.get(0)) {
        (b'u', Some(number)) => {
            let mark = |part| numbers.part(0, part).and_then(char::from_u32);
            let key = numbered(number, mark(2))?;
            let typed = numbers.get(2).and_then(char::from_u32);
            Key { text: typed.or(mark(1).filter(|_| shift)).or(key.text), ..key }
        }
        (b'~', Some(27)) => numbered(numbers.get(2)?, None)?,
        (b'~', Some(n @ 11..=15)) => Key::struck(Code::Function(n as u8 - 10)),
        (b'~', Some(n @ 17..=21)) => Key::struck(Code::Function(n as u8 - 11)),
        _ => Key::struck(lettered(last)?),
    };
    let motion = match numbers.part(1, 1) {
        Some(3) => Motion::Up,
        // Those are the desktop's own shortcuts.
        _ if command => return None,
        _ if releases.kitty => Motion::Down,
        _ => Motion::Struck,
    };
    Some(Key { ctrl, motion, ..key })
}

fn win32(numbers: &Parameters, releases: &mut Releases) -> Option<Key> {
    // AltGr comes as Ctrl and Alt together.
    let state = numbers.get(4).unwrap_or(0);
    let ctrl = state & 0b1100 != 0 && state & 0b0011 == 0;
    let text = numbers.get(2).and_then(char::from_u32).filter(|mark| !mark.is_control());
    let place = at_scan_code(numbers.get(1).unwrap_or(0));
    let key = match numbers.get(0)? {
        0 => return None,
        0x08 => Key::struck(Code::Backspace),
        0x09 => Key::struck(Code::Tab),
        0x0d => Key::struck(Code::Enter),
        0x1b => Key::struck(Code::Esc),
        n @ 0x25..=0x28 => {
            Key::struck([Code::Left, Code::Up, Code::Right, Code::Down][n as usize - 0x25])
        }
        n @ (0x20 | 0x41..=0x5a) => Key::at(char::from_u32(n)?, place),
        n @ 0x70..=0x79 => Key::struck(Code::Function((n - 0x6f) as u8)),
        // A release need not say what its key types.
        _ => Key::at(text.or(place)?, place),
    };
    releases.offered = true;
    let motion = if numbers.get(3) == Some(1) { Motion::Down } else { Motion::Up };
    Some(Key { text, ctrl, motion, ..key })
}
