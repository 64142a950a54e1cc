//! One bounded parser for the local tty and SSH channels, however the bytes are split.

use super::event::{Code, Input, Key, Reply};
use super::sequence::{self, Releases};
use crate::terminal::TerminalName;
use crate::time::Time;
use arrayvec::ArrayVec;

const ESC: u8 = 0x1b;
/// A sequence or a paste that stops for this long is given up.
pub(super) const PATIENCE: Time = Time::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Ground,
    Escape,
    Csi,
    /// After `ESC O`, or the Linux console's `ESC [ [`.
    Ss3,
    LinuxFunction,
    /// After `ESC ]` or `ESC P`, which start a reply, unless they were typed with Alt.
    Opening(u8),
    /// Inside such a reply.
    Text,
    /// This many bytes remain of a mouse report in the oldest form.
    Mouse(u8),
}

#[derive(Debug)]
pub struct Parser {
    state: State,
    /// The sequence or the UTF-8 character so far. One that fills it is dropped.
    pending: ArrayVec<u8, 64>,
    pasting: bool,
    releases: Releases,
    /// Reads what ConPTY has wrapped, a byte to a sequence.
    unwrapped: Option<Box<Self>>,
    last_byte: Time,
    escape_wait: Time,
}

impl Parser {
    /// A lone Esc is a key once nothing has followed it for `escape_wait`.
    pub fn new(escape_wait: Time) -> Self {
        Self {
            state: State::Ground,
            pending: ArrayVec::new(),
            pasting: false,
            releases: Releases::default(),
            unwrapped: None,
            last_byte: Time::ZERO,
            escape_wait,
        }
    }

    /// Whether the terminal is known to report key releases.
    pub fn releases(&self) -> bool {
        self.releases.offered
    }

    /// When [`Self::expire`] has something to do.
    pub fn deadline(&self) -> Option<Time> {
        match self.state {
            State::Escape | State::Opening(_) if !self.pasting => {
                Some(self.last_byte + self.escape_wait)
            }
            State::Ground if !self.pasting => None,
            _ => Some(self.last_byte + PATIENCE),
        }
    }

    pub fn expire(&mut self, now: Time, inputs: &mut Vec<Input>) {
        if let Some(inner) = &mut self.unwrapped {
            inner.expire(now, inputs);
        }
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            if self.state == State::Escape {
                self.emit(Input::Key(Key::struck(Code::Esc)), inputs);
            }
            self.enter(State::Ground);
            self.pasting = false;
        }
    }

    pub fn feed(&mut self, bytes: &[u8], now: Time, inputs: &mut Vec<Input>) {
        self.last_byte = now;
        for &byte in bytes {
            self.byte(byte, inputs);
        }
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.pending.clear();
    }

    /// Pasted text is not key presses. Replies still count, because they may fall inside it.
    fn emit(&self, input: Input, inputs: &mut Vec<Input>) {
        if !self.pasting {
            return inputs.push(input);
        }
        match input {
            Input::Reply(_) => inputs.push(input),
            Input::Key(Key { code: Code::Enter | Code::Tab, .. }) => {
                inputs.push(Input::Pasted(' '))
            }
            Input::Key(Key { text: Some(character), .. }) => inputs.push(Input::Pasted(character)),
            _ => {}
        }
    }

    fn byte(&mut self, byte: u8, inputs: &mut Vec<Input>) {
        match (self.state, byte) {
            (State::Escape, b'[') => self.enter(State::Csi),
            (State::Escape, b'O') => self.enter(State::Ss3),
            (State::Escape, b']' | b'P') => self.enter(State::Opening(byte)),
            (State::Escape, b'\\') | (State::Text, 0x07) => self.enter(State::Ground),
            (State::Escape, _) => {
                // Before anything else it is Alt, which changes nothing.
                if byte == ESC {
                    self.emit(Input::Key(Key::struck(Code::Esc)), inputs);
                }
                self.enter(State::Ground);
                self.byte(byte, inputs);
            }
            (State::Opening(_), b'0'..=b'9' | b'>') => self.enter(State::Text),
            (State::Opening(opener), _) => {
                self.enter(State::Ground);
                for byte in [opener, byte] {
                    self.byte(byte, inputs);
                }
            }
            (State::Text, ESC) => {
                if let Some(name) = self.pending.strip_prefix(b"|") {
                    let name = TerminalName::read(&String::from_utf8_lossy(name));
                    self.emit(Input::Reply(Reply::Name(name)), inputs);
                }
                self.enter(State::Escape);
            }
            (_, ESC) => self.enter(State::Escape),
            (State::Ground, _) => self.ground(byte, inputs),
            // A control character ends any sequence, so Ctrl-C always gets through.
            (_, 0..0x20) => {
                self.enter(State::Ground);
                self.ground(byte, inputs);
            }
            (State::Text, _) => drop(self.pending.try_push(byte)),
            (State::Csi, b'[') if self.pending.is_empty() => self.enter(State::LinuxFunction),
            (State::Csi, b'M') if self.pending.is_empty() => self.enter(State::Mouse(3)),
            (State::Mouse(1), _) => self.enter(State::Ground),
            (State::Mouse(left), _) => self.enter(State::Mouse(left - 1)),
            // rxvt ends some keys so, with Shift.
            (State::Csi, b'$') if self.pending.iter().all(u8::is_ascii_digit) => {
                self.enter(State::Ground)
            }
            (State::Csi | State::Ss3, 0x20..0x40) => drop(self.pending.try_push(byte)),
            (State::Csi, _) => {
                self.finish_csi(byte, inputs);
                self.enter(State::Ground);
            }
            (State::Ss3 | State::LinuxFunction, _) => {
                let key = match (self.state, byte) {
                    (State::Ss3, _) => sequence::single_shift(byte),
                    (_, b'A'..=b'E') => Some(Key::struck(Code::Function(byte - b'A' + 1))),
                    _ => None,
                };
                if let Some(key) = key {
                    self.emit(Input::Key(key), inputs);
                }
                self.enter(State::Ground);
            }
        }
    }

    fn finish_csi(&mut self, last: u8, inputs: &mut Vec<Input>) {
        match (str::from_utf8(&self.pending), last) {
            _ if self.pending.is_full() => {}
            (Ok("200"), b'~') => self.pasting = true,
            (Ok("201"), b'~') => self.pasting = false,
            (Ok(body), b'_') if let Some(mark) = sequence::wrapped(body) => {
                let inner = self.unwrapped.get_or_insert_with(|| Self::new(PATIENCE).into());
                // Wrapping never nests, and a client must not be able to make it.
                inner.unwrapped = None;
                inner.feed(mark.encode_utf8(&mut [0; 4]).as_bytes(), self.last_byte, inputs);
            }
            (body, _) => {
                let input =
                    body.ok().and_then(|body| sequence::decode(body, last, &mut self.releases));
                if let Some(input) = input {
                    self.emit(input, inputs);
                }
            }
        }
    }

    fn ground(&mut self, byte: u8, inputs: &mut Vec<Input>) {
        if !(0x80..0xc0).contains(&byte) {
            self.pending.clear();
        }
        let key = match byte {
            b'\r' | b'\n' => Key::struck(Code::Enter),
            b'\t' => Key::struck(Code::Tab),
            0x08 | 0x7f => Key::struck(Code::Backspace),
            0..0x20 => Key { ctrl: true, ..Key::struck(Code::Char(char::from(byte | 0x60))) },
            _ => {
                self.pending.push(byte);
                match str::from_utf8(&self.pending).map(|text| text.chars().next()) {
                    Ok(Some(mark)) => Key::typed(mark),
                    Err(error) if error.error_len().is_none() => return,
                    _ => return self.pending.clear(),
                }
            }
        };
        self.pending.clear();
        self.emit(Input::Key(key), inputs);
    }
}
