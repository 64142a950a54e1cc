//! What a complete control sequence means: legacy keys, the kitty keyboard protocol,
//! win32-input-mode, the mouse and replies.

use super::event::{Code, Input, Key, Motion, Reply, lower};
use crate::machine::Point;

/// The kitty flags that together give a release for every key.
const KITTY_RELEASES: u32 = 0b1010;

/// The keys of a US keyboard by PC scan code, for layouts whose letters lie elsewhere.
const SCAN_ROWS: [(u32, &str); 3] = [(0x10, "qwertyuiop"), (0x1e, "asdfghjkl"), (0x2c, "zxcvbnm")];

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

/// `releases` is whether the terminal is known to report them, and is set on learning so.
pub fn decode(body: &str, last: u8, releases: &mut bool) -> Option<Input> {
    let numbers = Parameters(body.trim_start_matches(['?', '<', '>']).trim_end_matches('$'));
    let reply = |reply| Some(Input::Reply(reply));
    match (body.bytes().next().filter(|first| b"?<>".contains(first)), last) {
        (Some(b'?'), b'c') => reply(Reply::Attributes),
        (Some(b'?'), b'u') => {
            *releases = numbers.get(0)? & KITTY_RELEASES == KITTY_RELEASES;
            None
        }
        (Some(b'?'), b'y') if numbers.get(0)? == 2026 => {
            reply(Reply::Synchronized(matches!(numbers.get(1)?, 1 | 2)))
        }
        (Some(b'<'), b'M') if numbers.get(0)? & 64 == 0 => {
            let cell = |index| numbers.get(index).map(|n| n.min(10_000) as i32);
            let at = Point::new(cell(1)?, cell(2)?);
            Some(Input::Drag { at, fresh: numbers.get(0)? & 32 == 0 })
        }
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

/// The key that a final byte names, after `CSI` or `SS3`.
pub fn lettered(last: u8) -> Option<Code> {
    match last {
        b'A' => Some(Code::Up),
        b'B' => Some(Code::Down),
        b'C' => Some(Code::Right),
        b'D' => Some(Code::Left),
        b'P'..=b'S' => Some(Code::Function(last - b'P' + 1)),
        _ => None,
    }
}

fn key(numbers: &Parameters, last: u8, releases: &mut bool) -> Option<Key> {
    let modifiers = numbers.get(1).unwrap_or(1).saturating_sub(1);
    let (shift, ctrl) = (modifiers & 1 != 0, modifiers & 4 != 0);
    let mut text = None;
    let code = match (last, numbers.get(0)) {
        (b'u', Some(13 | 57414)) => Code::Enter,
        (b'u', Some(27)) => Code::Esc,
        (b'u', Some(9)) => Code::Tab,
        (b'u', Some(127)) => Code::Backspace,
        (b'u', Some(57412)) => Code::Char('-'),
        (b'u', Some(57413)) => Code::Char('+'),
        (b'u', Some(n @ 57417..=57420)) => {
            [Code::Left, Code::Right, Code::Up, Code::Down][n as usize - 57417]
        }
        // The rest of the private use area is modifiers and media keys.
        (b'u', Some(57344..=63743)) => return None,
        (b'u', Some(n)) => {
            let mark = |part| numbers.part(0, part).and_then(char::from_u32);
            let own = char::from_u32(n)?;
            let typed = numbers.get(2).and_then(char::from_u32);
            text = typed.or(mark(1).filter(|_| shift)).or(Some(own));
            Code::Char(by_position(own, mark(2), ctrl))
        }
        (b'~', Some(n @ 11..=15)) => Code::Function(n as u8 - 10),
        (b'~', Some(n @ 17..=21)) => Code::Function(n as u8 - 11),
        _ => lettered(last)?,
    };
    let up = numbers.part(1, 1) == Some(3);
    *releases |= up;
    let motion = match (up, *releases) {
        (true, _) => Motion::Up,
        (false, true) => Motion::Down,
        (false, false) => Motion::Struck,
    };
    Some(Key { code, text, ctrl, motion })
}

fn win32(numbers: &Parameters, releases: &mut bool) -> Option<Key> {
    let (scan, ctrl) = (numbers.get(1).unwrap_or(0), numbers.get(4).unwrap_or(0) & 0b1100 != 0);
    let text = numbers.get(2).and_then(char::from_u32).filter(|mark| !mark.is_control());
    let place =
        SCAN_ROWS.iter().find_map(|(at, row)| row.chars().nth(scan.checked_sub(*at)? as usize));
    let code = match numbers.get(0)? {
        // Without a key this is text that the terminal made up, not typing.
        0 => return None,
        0x08 => Code::Backspace,
        0x09 => Code::Tab,
        0x0d => Code::Enter,
        0x1b => Code::Esc,
        n @ 0x25..=0x28 => [Code::Left, Code::Up, Code::Right, Code::Down][n as usize - 0x25],
        n @ 0x41..=0x5a => Code::Char(by_position(char::from_u32(n)?, place, ctrl)),
        n @ 0x70..=0x79 => Code::Function((n - 0x6f) as u8),
        0xbe => Code::Char('.'),
        0xbf => Code::Char('/'),
        _ => Code::Char(by_position(text?, place, ctrl)),
    };
    *releases = true;
    let motion = if numbers.get(3) == Some(1) { Motion::Down } else { Motion::Up };
    Some(Key { code, text, ctrl, motion })
}

/// Game keys go by place, but Ctrl-C is wherever a Latin layout has its C.
fn by_position(own: char, place: Option<char>, ctrl: bool) -> char {
    lower(place.filter(|_| !(ctrl && own.is_ascii())).unwrap_or(own))
}
