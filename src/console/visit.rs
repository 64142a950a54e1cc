//! What passes between a host and the console.

use super::{Answer, Document, Errand, Filing, Library, Question, Reply, Signal};
use crate::arcade::{Badge, Lobby, Name};
use crate::controls::PadEvent;
use crate::machine::{Catalogue, Level, Size};
use crate::records::{Identity, Profile};
use crate::replay::Verified;
use crate::run::RunSpec;
use crate::terminal::{Environment, Peer, Sent};
use crate::time::Time;
use std::sync::Arc;
use std::task::Waker;

/// Who has come, and on what terminal.
#[derive(Clone)]
pub struct Visit {
    pub catalogue: Catalogue,
    pub peer: Peer,
    /// In cells.
    pub size: Size,
    pub environment: Environment,
    pub identity: Identity,
    pub login: Name,
    pub profile: Profile,
    /// Only a server has one.
    pub lobby: Option<Lobby>,
    /// And one of these.
    pub badge: Option<Badge>,
    pub library: Library,
    /// Whether the host runs the editor's errands. A server does not.
    pub can_edit: bool,
    /// The Unix time at which the console's own time was zero.
    pub epoch: Time,
    /// Seeds the games that are started from the menu, and names runs.
    pub entropy: u64,
    /// The values chosen for the game's own options.
    pub options: [u8; 4],
    pub debug: bool,
    /// The pictures also go to a file.
    pub recorded: bool,
    /// Asks the host for a step, when another visit has changed something.
    pub waker: Waker,
}

impl Visit {
    /// A local player with nothing stored.
    pub fn new(catalogue: Catalogue, peer: Peer, size: Size, entropy: u64) -> Self {
        Self {
            catalogue,
            peer,
            size,
            environment: Environment::default(),
            identity: Identity::Local,
            login: Name::new(""),
            profile: Profile::default(),
            lobby: None,
            badge: None,
            library: Library::default(),
            can_edit: false,
            epoch: Time::ZERO,
            entropy,
            options: [0; 4],
            debug: false,
            waker: Waker::noop().clone(),
            recorded: peer == Peer::Recording,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Start {
    Menu,
    /// With every seat at this terminal, or as a demo.
    Play(RunSpec),
    /// Joins the room, or makes it. Unless the mode is `exact`, it joins any mode of the game.
    Room {
        name: Name,
        spec: RunSpec,
        exact: bool,
    },
    /// Joins a room with a free seat, or makes one: in this mode, or with None in any.
    Quick(Option<RunSpec>),
    Watch(String),
    /// The editor, or with None the list of the player's levels.
    Edit(Option<Document>),
    Replay(Arc<Verified>),
    /// The menu, and then the replay or the run that the host finds.
    Look(Question),
}

/// What a server can spare for each visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ration {
    /// One frame in so many.
    pub ticks: u32,
    /// The least that a [`View`](crate::machine::View) has.
    pub frugality: u8,
}

impl Ration {
    pub const FULL: Self = Self { ticks: 1, frugality: 0 };
}

#[derive(Debug)]
pub enum Event<'a> {
    Bytes(&'a [u8]),
    Resize(Size),
    Pad(PadEvent),
    /// The answer to [`Request::File`].
    Reply(Reply),
    /// The player's own level was saved: checked, or with its fault.
    Level(Result<Level, String>),
    /// The answer to a [`Request::Errand`].
    Answer(Answer),
    /// Whether the host has bytes that it cannot yet write.
    Clogged(bool),
    Ration(Ration),
    Suspend,
    Resume,
    Quit,
}

#[derive(Clone, Debug)]
pub enum Request {
    File(Filing),
    Signal(Signal),
    Errand(Errand),
    /// The terminal has been given back. Stop the process, and then send [`Event::Resume`].
    Suspend,
    /// The terminal has been given back for good.
    Quit,
}

/// What one step gives. The host empties it.
#[derive(Debug, Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    /// The frame, if one was drawn.
    pub picture: Option<Sent>,
    pub requests: Vec<Request>,
}
