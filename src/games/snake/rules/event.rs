//! What the rules report to the show.

use super::creature::Creature;
use super::fruit::Fruit;
use super::player::Finish;
use crate::games::snake::level::Power;
use crate::machine::{Point, Rect, Seat};

pub type Events = crate::machine::Events<Event>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The head has left this square.
    Stepped(Seat, Point),
    /// A soft wall has turned it aside.
    Bumped(Seat),
    /// Its first turn has led it to an obstacle, and it has been spared the crash.
    Spared(Seat),
    Ate(Seat, Fruit),
    /// This fruit has shrunk or vanished.
    Withered(Fruit),
    Appeared(Creature),
    /// Prey has begun to run.
    Startled,
    /// Prey was eaten, or a patrol burnt, for these points.
    Caught(Seat, Creature, u32),
    /// A boulder was burnt.
    Smashed(Seat, Point),
    /// A pick-up has appeared here.
    Offered(Power, Rect),
    PickedUp(Seat, Power),
    PowerEnded(Seat),
    GatesSwapped,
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
    /// In the arena, a rival has crashed into it here.
    KnockedOut(Seat, Point),
}
