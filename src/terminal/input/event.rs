//! What a terminal can tell the console.

use crate::machine::Point;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A key, by its place on the keyboard where the terminal reports that. Letters are lower case.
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
    pub code: Code,
    /// What it types.
    pub text: Option<char>,
    pub ctrl: bool,
    pub motion: Motion,
}

impl Key {
    pub(super) fn struck(code: Code) -> Self {
        Self { code, text: None, ctrl: false, motion: Motion::Struck }
    }

    pub(super) fn typed(mark: char) -> Self {
        Self { text: Some(mark), ..Self::struck(Code::Char(lower(mark))) }
    }
}

pub(super) fn lower(mark: char) -> char {
    mark.to_lowercase().next().unwrap_or(mark)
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Focus(bool),
    /// The mouse is at this cell with a button down. `fresh` is the press itself.
    Drag {
        at: Point,
        fresh: bool,
    },
    Reply(Reply),
    /// The numbers of a message from `halfblock connect`.
    Link([u32; 4]),
}
