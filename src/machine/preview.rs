//! A tick that is played for the picture alone, because keys for it may still arrive.

use super::Seat;

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u64);

impl Seats {
    pub const NONE: Self = Self(0);

    pub fn has(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn add(&mut self, seat: Seat) {
        self.0 |= 1 << seat.index();
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.index()))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Preview {
    /// The seats whose own keys for the tick may still be on their way.
    pub awaited: Seats,
    /// The seats for which the rules have put something off. If there are any, the tick will come
    /// out differently when it is played for good, even with the same pads.
    pub deferred: Seats,
}
