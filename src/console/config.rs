//! What a host tells a console when it starts one.

use super::{Document, LevelLibrary, Load};
use crate::arcade::{Connection, Cup, Listing, Lobby, Name, NewRoom};
use crate::machine::{Catalogue, Size};
use crate::records::{Identity, Profile};
use crate::replay::VerifiedReplay;
use crate::run::RunSpec;
use crate::terminal::{Environment, Peer};
use crate::time::Time;
use std::sync::Arc;
use std::task::Waker;

/// Who has come, and on what terminal.
#[derive(Clone)]
pub struct ConsoleConfig {
    pub catalogue: Catalogue,
    pub peer: Peer,
    /// In cells.
    pub size: Size,
    pub environment: Environment,
    pub identity: Identity,
    pub login: Name,
    pub profile: Profile,
    /// Only a console on a server has one.
    pub connection: Option<Connection>,
    /// What `ssh` is given to reach that server, as in `-p 2222 example.org`.
    pub ssh_target: String,
    pub library: LevelLibrary,
    /// Whether the host takes [requests for files](super::FileRequest), and saves GIFs. A server does not.
    pub can_edit: bool,
    /// The Unix time at which the console's own time was zero.
    pub epoch: Time,
    /// A random number, from which follow the seeds of games that the menu starts, and runs' ids.
    pub entropy: u64,
    /// The values chosen for the game's own options.
    pub options: [u8; 4],
    pub debug: bool,
    /// The pictures also go to a file.
    pub is_cast: bool,
    /// Asks the host for a step, when another console has changed something.
    pub waker: Waker,
}

impl ConsoleConfig {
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
            connection: None,
            ssh_target: String::new(),
            library: LevelLibrary::default(),
            can_edit: false,
            epoch: Time::ZERO,
            entropy,
            options: [0; 4],
            debug: false,
            waker: Waker::noop().clone(),
            is_cast: peer == Peer::File,
        }
    }

    pub fn is_on_server(&self) -> bool {
        self.connection.is_some()
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.connection.as_ref().map(|connection| &connection.online.lobby)
    }
}

/// What to put on screen, as the command line or a menu asks for it.
#[derive(Clone, Debug)]
pub enum Start {
    Menu,
    /// With every seat at this terminal, or as a demo.
    Play(RunSpec),
    Room(RoomRequest),
    /// A new room, under the player's name.
    OpenRoom(NewRoom),
    /// Joins a room by its name, whatever it plays. A private one takes its code.
    Join {
        room: Name,
        code: Option<String>,
    },
    /// Goes back into the private room that the player last left.
    Rejoin,
    /// Joins the room that an invitation names.
    Invited {
        listing_id: u64,
    },
    /// The player's match in a knockout.
    EventMatch,
    /// A cup at this terminal.
    Cup {
        cup: Cup,
        people: usize,
    },
    /// Follows the best of what is going on, by itself.
    Tv,
    /// Joins a room with a free seat, or makes one: in this mode, or with None in any.
    Quick(Option<RunSpec>),
    /// What a line of the lobby offers.
    Listed(Listing),
    Watch(String),
    /// The editor, or with None the list of the player's levels.
    Edit(Option<Document>),
    Replay(Arc<VerifiedReplay>),
    /// The menu, and then the replay or the run that the host loads.
    Load(Load),
}

/// Asks to join a room by its name, or else to make it.
#[derive(Clone, Debug)]
pub struct RoomRequest {
    pub name: Name,
    /// What the room is, if it is new.
    pub new_room: NewRoom,
    /// Otherwise any mode of the game will do.
    pub is_mode_chosen: bool,
    /// The player gave options that only a new room takes, such as its level.
    pub has_options: bool,
}
