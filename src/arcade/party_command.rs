//! What a room's members and its leader can ask of it.

use super::{Cup, MemberId, Phrase};
use crate::run::RunSpec;

/// All but `Say` are for the leader, or for the owner of a game at one terminal.
#[derive(Clone, Debug)]
pub enum PartyCommand {
    Say(Phrase),
    /// Holds the next match back for a while.
    BeginChoosing,
    /// Ends any match, and plays this with a seed of the room's choice.
    ChangeGame(Box<RunSpec>),
    /// Begins at once, unless the room is still waiting for players.
    PlayCup(Box<Cup>),
    SetPrivate(bool),
    Remove(MemberId),
}
