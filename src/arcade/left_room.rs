//! The way back into a private room, which no lobby lists.

use super::room::Room;
use super::{Name, RoomHandle};
use std::sync::Arc;

/// A private room that a player has left. It keeps the room from being freed, so that friends who
/// have all gone to play something else can come back to it.
#[derive(Clone)]
pub struct LeftRoom {
    pub name: Name,
    pub listing_id: u64,
    /// As it was when they left.
    code: String,
    pub(super) room: Arc<Room>,
}

impl LeftRoom {
    /// None unless `handle` stands for a member of a private room.
    pub fn of(handle: &RoomHandle) -> Option<Self> {
        let snapshot = handle.snapshot();
        let roster = &snapshot.roster;
        handle.member(&snapshot).filter(|_| roster.is_private())?;
        Some(Self {
            name: roster.name.clone()?,
            listing_id: roster.listing_id,
            code: roster.code.clone(),
            room: handle.room.clone(),
        })
    }

    pub fn can_rejoin(&self) -> bool {
        let snapshot = self.room.snapshot();
        let run = &snapshot.run;
        // Continue takes up a co-op run that everybody has left, and it must not be played in two rooms.
        // It is saved only for partners who have a key.
        let mut partners = snapshot.roster.taken_seats().filter_map(|(_, taken)| taken.holder());
        let is_saved_for_later = snapshot.is_abandoned()
            && partners.any(|partner| partner.key.is_some())
            && !run.spec().mode.is_versus()
            && run.has_begun()
            && !run.is_over();
        snapshot.roster.code == self.code && !snapshot.roster.is_closed && !is_saved_for_later
    }
}
