//! One visit's place in a room. Dropping it leaves the room, also when the visit panics.

use super::Room;
use crate::machine::Seat;
use parking_lot::{Mutex, MutexGuard};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Has every seat, and may pause: solo play, two at one terminal, or a demo.
    Owner,
    /// Has one seat of a room that is shared over SSH.
    Seated(Seat),
    Watcher,
}

pub struct Place {
    pub(super) room: Arc<Mutex<Room>>,
    role: Role,
    claim: u32,
}

impl Place {
    pub fn own(room: Room) -> Self {
        Self::new(Arc::new(Mutex::new(room)), Role::Owner)
    }

    pub(super) fn new(room: Arc<Mutex<Room>>, role: Role) -> Self {
        let claim = {
            let mut room = room.lock();
            room.watchers += usize::from(role == Role::Watcher);
            room.claim += u32::from(role == Role::Owner);
            room.touch();
            room.claim
        };
        Self { room, role, claim }
    }

    /// `waker` is woken if this place is usurped. The place that this one has usurped is woken now.
    pub fn wake_with(&self, waker: std::task::Waker) {
        if self.role == Role::Owner {
            self.room().waker.replace(waker).into_iter().for_each(std::task::Waker::wake);
        }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock()
    }

    /// The seats that this visit's keys and joypads drive.
    pub fn seats(&self) -> &'static [Seat] {
        match self.role {
            Role::Owner => self.room().plan().mode.seats(),
            Role::Seated(Seat::One) => &[Seat::One],
            Role::Seated(Seat::Two) => &[Seat::Two],
            Role::Watcher => &[],
        }
    }

    /// Whether the same player has taken the game over from another terminal.
    pub fn is_usurped(&self) -> bool {
        self.role == Role::Owner && self.room().claim != self.claim
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let seats = if self.is_usurped() { &[] } else { self.seats() };
        let mut room = self.room();
        room.watchers -= usize::from(self.role == Role::Watcher);
        room.touch();
        seats.iter().for_each(|&seat| room.leave(seat));
    }
}
