//! What a terminal can tell the console.

use super::layouts::latin;
use crate::machine::Point;
use crate::terminal::TerminalName;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A key. Letters are lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Code {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Function(u8),
}

impl Code {
    /// The key that types `mark`, by its Latin letter.
    pub fn of(mark: char) -> Self {
        Self::Char(latin(mark))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(mark) => write!(f, "{}", mark.to_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            other => write!(f, "{other:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// A press or a repeat, from a terminal that reports no releases.
    Struck,
    /// A press or a repeat, with a release to come.
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// By what is printed on it, or by its place if that is no Latin letter.
    pub code: Code,
    /// By what a US keyboard has there, where the terminal reports that.
    pub place: Code,
    /// What it types.
    pub text: Option<char>,
    pub ctrl: bool,
    pub motion: Motion,
}

impl Key {
    pub fn struck(code: Code) -> Self {
        Self { code, place: code, text: None, ctrl: false, motion: Motion::Struck }
    }

    pub fn typed(mark: char) -> Self {
        Self { text: Some(mark), ..Self::struck(Code::of(mark)) }
    }

    /// The key that is marked `own`, and lies where a US keyboard has `place`.
    pub(super) fn at(own: char, place: Option<char>) -> Self {
        let place = Code::of(place.unwrap_or(own));
        Self { place, ..Self::struck(if own.is_ascii() { Code::of(own) } else { place }) }
    }
}

/// The terminal's answer to a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// To `CSI 5 n`: everything sent before it has been shown.
    Status,
    /// To `CSI c`.
    Attributes,
    /// The cursor's column, counted from 1.
    Column(u32),
    Synchronized(bool),
    /// To `CSI > c`: which terminal it is, and its version.
    Model(u32, u32),
    /// To `CSI > 0 q`.
    Name(TerminalName),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// Of the left button, or else of another.
    Press {
        left: bool,
    },
    /// It has moved with a button down.
    Drag,
    Release,
    /// Down is 1, and up is -1.
    Wheel(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// One character of a paste, which is text and never a key.
    Pasted(char),
    Focus(bool),
    /// The mouse, at this cell.
    Mouse(Point, Click),
    Reply(Reply),
    /// The numbers of a message from `halfblock connect`.
    Link([u32; 4]),
    /// The terminal has shown the frame that a receipt was asked for. Keys that follow this were
    /// typed after that.
    Receipt,
}
