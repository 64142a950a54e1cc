//! What passes between a host and the console.

use super::{Batch, Profile, Signal, Tables};
use crate::arcade::{Lobby, Name, Plan};
use crate::controls::PadEvent;
use crate::machine::{Level, Precision, Size};
use crate::terminal::{Environment, Peer};
use std::ops::Range;
use std::task::Waker;

/// Whose settings and progress a visit has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    Local,
    /// An SSH key, by its fingerprint.
    Key(String),
    /// Only a guest's scores are kept.
    Guest,
}

/// Who has come, and on what terminal.
#[derive(Clone)]
pub struct Visit {
    pub peer: Peer,
    /// In cells.
    pub size: Size,
    pub environment: Environment,
    pub identity: Identity,
    pub login: Name,
    pub profile: Profile,
    /// Only a server has one.
    pub lobby: Option<Lobby>,
    /// Seeds the games that are started from the menu, and names scores.
    pub entropy: u64,
    pub precision: Precision,
    pub debug: bool,
    /// The pictures also go to a file.
    pub recorded: bool,
    /// Asks the host for a step, when another visit has changed something.
    pub waker: Waker,
}

impl Visit {
    /// A local player with nothing stored.
    pub fn new(peer: Peer, size: Size, entropy: u64) -> Self {
        Self {
            peer,
            size,
            environment: Environment::default(),
            identity: Identity::Local,
            login: Name::new(""),
            profile: Profile::default(),
            lobby: None,
            entropy,
            precision: Precision::default(),
            debug: false,
            waker: Waker::noop().clone(),
            recorded: peer == Peer::Recording,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Start {
    Menu,
    Play(Plan),
    Demo(Plan),
    /// Joins the room, or makes it.
    Room(Name, Plan),
    Watch(String),
}

#[derive(Debug)]
pub enum Event<'a> {
    Bytes(&'a [u8]),
    Resize(Size),
    Pad(PadEvent),
    /// The answer to [`Request::Save`].
    Tables(Tables),
    /// The player's own level was saved: checked, or with its fault.
    Level(Result<Level, String>),
    /// Whether the host has bytes that it cannot yet write.
    Clogged(bool),
    Suspend,
    Resume,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Save(Batch),
    Signal(Signal),
    /// The terminal has been given back. Stop the process, and then send [`Event::Resume`].
    Suspend,
    /// The terminal has been given back for good.
    Quit,
}

/// What one step gives. The host empties it.
#[derive(Debug, Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    /// Where a frame's picture is among the bytes, if one was drawn. It is empty if nothing changed.
    pub picture: Option<Range<usize>>,
    pub requests: Vec<Request>,
}
