//! What the rules report to the show.

use super::creature::Creature;
use super::fruit::Fruit;
use super::player::Finish;
use crate::games::snake::level::Power;
use crate::machine::{Point, Rect, Seat};

pub type Events = crate::machine::Events<Event>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped {
        seat: Seat,
        from: Point,
    },
    /// A soft wall has turned a snake aside.
    Bumped(Seat),
    /// A snake's first turn has led it to an obstacle, and it has been spared the crash.
    Spared(Seat),
    Ate(Seat, Fruit),
    /// This fruit has shrunk or vanished.
    Withered(Fruit),
    Appeared(Creature),
    /// Prey has begun to run.
    PreyStartled,
    /// Prey was eaten, or a patrol burnt.
    Caught(Seat, Creature),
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
    /// A snake has eaten the meals that win a round.
    WonRound(Seat),
    /// A snake has lost the segment on this square.
    Shed(Seat, Point),
    /// A beat of shedding has paid points.
    Tallied {
        seat: Seat,
        beat: u32,
    },
    Restarted(Seat),
    /// In the arena, a rival has crashed into this snake here.
    KnockedOut(Seat, Point),
}
