//! A seat's snake and score, and what can happen to them.

use super::fruit::Fruit;
use super::snake::Snake;
use crate::machine::{Point, Seat, Stats};

/// How a snake's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Crashed,
    /// A rival ate the round's fruit first.
    Outeaten,
    Cleared,
}

#[derive(Clone, Debug, Hash)]
pub struct Player {
    pub seat: Seat,
    pub snake: Snake,
    pub stats: Stats,
    /// Towards the quota.
    pub eaten: u32,
    pub finish: Option<Finish>,
    /// It has no life left, and the others play on.
    pub is_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The head has left this square.
    Stepped(Seat, Point),
    Ate(Seat, Fruit),
    /// This fruit has shrunk or vanished.
    Withered(Fruit),
    ExtraLife(Seat),
    /// The speed has passed another whole square a second.
    Faster,
    Finished(Seat, Finish),
    /// It has eaten a round's fruit.
    WonRound(Seat),
    Shed(Seat, Point),
    /// This beat of shedding has paid points.
    Tallied(Seat, u32),
    Restarted(Seat),
}
