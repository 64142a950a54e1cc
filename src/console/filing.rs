//! What a visit has the host save and look up, and what it gets back. One filing is under way at
//! a time, and its questions are asked once its changes are saved.

use crate::machine::Ticks;
use crate::records::{Batch, Best, Board, Latest, ReplayId, Standings};
use crate::replay::{Claim, Replay, Track, Verified};
use crate::run::RunSpec;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Filing {
    pub batch: Batch,
    pub claims: Vec<Claim>,
    pub questions: Vec<Question>,
    /// The player's, as boards have it.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Standings(Board),
    Own,
    /// On a level, as progress names it: the player's own, or else the leader's.
    Ghost {
        level: (String, u32),
        own: bool,
    },
    /// A kept replay, from this tick on.
    Watch(ReplayId, Ticks),
    /// A replay that is at hand, and has yet to be verified.
    Review(Box<Replay>),
    /// The player's unfinished run of this game: the one with this id, or else the newest.
    Continue(&'static str, Option<ReplayId>),
    /// Whether a run, whose tape ends here with these bytes, has gone on at another terminal.
    Overtaken(ReplayId, usize, Vec<u8>),
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// Why nothing is being saved.
    pub trouble: Option<String>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Standings(Standings),
    Own(Own),
    Ghost((String, u32), Arc<Track>),
    /// With the tick to start at, and its id if it is kept.
    Replay(Arc<Verified>, Ticks, Option<ReplayId>),
    /// An unfinished run, to go on with.
    Unfinished(Arc<Verified>, ReplayId),
    /// The same after a change of rules, from the start of its level.
    Afresh(RunSpec),
    Overtaken(ReplayId),
    Failed(String),
}

/// What the player has on record.
#[derive(Clone, Debug, Default)]
pub struct Own {
    pub bests: BTreeMap<Board, Best>,
    /// Newest first.
    pub latest: Vec<Latest>,
    /// The boards of whole runs under earlier rules, whoever is on them.
    pub earlier: Vec<Board>,
}
