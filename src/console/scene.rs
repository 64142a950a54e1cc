//! What is shown of a run: whose views, and under what names.

use crate::arcade::SharedPictures;
use crate::machine::{Pose, Seat};
use crate::records::is_bot_name;
use crate::replay::SeatScore;
use crate::run::ShownRun;
use arrayvec::ArrayVec;

/// The most who can play at one terminal.
pub const MOST_VIEWS: usize = 4;

/// Who is looking at a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player,
    Watcher,
    /// Watches until a seat is free, with this many ahead in the queue.
    Queued(usize),
    /// Watches one heat of a cup, and plays in the next.
    InNextHeat,
    OfReplay,
}

/// All that is drawn of a game, live or in a replay.
pub struct Scene<'a> {
    pub run: &'a ShownRun,
    /// For each seat, who is in it. A demo has nobody.
    pub names: ArrayVec<Option<&'a str>, { Seat::MOST }>,
    pub viewer: Viewer,
    /// The seats whose views are shown. There is at least one.
    pub followed: ArrayVec<Seat, MOST_VIEWS>,
    pub watchers: usize,
    pub ghost: Option<Pose>,
    /// How many ticks the player is behind the ghost.
    pub lag: Option<i32>,
    /// Only a view that has watchers is shared.
    pub sharing: Option<Sharing<'a>>,
}

/// Where a room's pictures are shared, and which moment of it a scene shows.
#[derive(Clone, Copy)]
pub struct Sharing<'a> {
    pub pictures: &'a SharedPictures,
    pub revision: u64,
}

/// The first of `seats` that there is room to show, or else the first seat.
pub fn seats_to_follow(
    run: &ShownRun,
    seats: impl Iterator<Item = Seat>,
    viewer: Viewer,
) -> ArrayVec<Seat, MOST_VIEWS> {
    let most =
        if viewer != Viewer::Player && run.spec().mode.is_drop_in() { 1 } else { MOST_VIEWS };
    let mut followed = ArrayVec::from_iter(seats.take(most));
    if followed.is_empty() {
        followed.push(Seat::FIRST);
    }
    followed
}

impl<'a> Scene<'a> {
    pub fn of_replay(run: &'a ShownRun, seats: &'a [SeatScore]) -> Self {
        let name_of =
            |seat: &'a SeatScore| Some(seat.name.as_str()).filter(|name| !name.is_empty());
        let names = ArrayVec::from_iter(seats.iter().take(Seat::MOST).map(name_of));
        let is_person =
            |seat: &Seat| names[seat.index()].is_some_and(|name: &str| !is_bot_name(name));
        let followed =
            seats_to_follow(run, Seat::all(names.len()).filter(is_person), Viewer::OfReplay);
        Self {
            run,
            names,
            viewer: Viewer::OfReplay,
            followed,
            watchers: 0,
            ghost: None,
            lag: None,
            sharing: None,
        }
    }

    pub fn name(&self, seat: Seat) -> Option<&'a str> {
        *self.names.get(seat.index())?
    }
}
