//! One person in a room, who has a seat or waits for one.

use super::Name;
use crate::time::Time;

/// Handles are numbered in the order in which they enter their room.
pub(super) type HandleId = u64;

/// Tells a room's members apart, whatever their names. It stays with one who comes back to their seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemberId(pub(super) u64);

/// A bot plays for anybody who is not here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// Their link carries nothing just now.
    Stalled,
    /// Their link has dropped, and their seat is kept for them.
    Dropped {
        kept_until: Time,
    },
    /// They chose to go. Their seat is kept unless somebody else needs it.
    Left {
        kept_until: Time,
    },
}

/// What a player lets the rest of the server see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Privacy {
    /// Their name may be shown outside their room.
    pub is_listed: bool,
    pub allows_watchers: bool,
}

#[derive(Clone, Debug)]
pub struct RoomPlayer {
    pub id: MemberId,
    /// Players at one terminal have none, because their room's owner stands for them all.
    pub(super) handle: Option<HandleId>,
    /// The handle by which they came, which orders the members. It outlasts a dropped link.
    pub(super) first_handle: Option<HandleId>,
    pub name: Name,
    /// What they are known by if they come back. A guest has none.
    pub(super) key: Option<String>,
    pub presence: Presence,
    pub wants_rematch: bool,
    pub privacy: Privacy,
    /// The matches that they have won in this room, in any seat.
    pub wins: u32,
    /// They may say no phrase before this.
    pub(super) silent_until: Time,
}

impl RoomPlayer {
    pub(super) fn new(
        id: MemberId,
        handle: Option<HandleId>,
        name: Name,
        key: Option<String>,
        privacy: Privacy,
    ) -> Self {
        Self {
            id,
            handle,
            first_handle: handle,
            name,
            key,
            presence: Presence::Here,
            wants_rematch: false,
            privacy,
            wins: 0,
            silent_until: Time::ZERO,
        }
    }

    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    /// Whether their console is in the room.
    pub fn is_linked(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Stalled)
    }

    pub fn has_left(&self) -> bool {
        matches!(self.presence, Presence::Left { .. })
    }

    /// Whether `other` is this person, perhaps on another visit.
    pub(super) fn is_same_person(&self, other: &Self) -> bool {
        self.id == other.id || self.key.is_some() && self.key == other.key
    }

    /// Takes over what they had earned as `earlier`, before they went.
    pub(super) fn inherit(&mut self, earlier: &Self) {
        self.wins = earlier.wins;
        if !earlier.has_left() {
            self.first_handle = earlier.first_handle;
        }
    }

    pub(super) fn kept_until(&self) -> Option<Time> {
        match self.presence {
            Presence::Dropped { kept_until } | Presence::Left { kept_until } => Some(kept_until),
            Presence::Here | Presence::Stalled => None,
        }
    }
}
