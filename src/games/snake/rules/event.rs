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
    /// A soft wall, or a hard head, has turned a snake aside.
    Bumped(Seat),
    /// A snake's first turn has led it to an obstacle, and it has been spared the crash.
    Spared(Seat),
    Dashed(Seat),
    /// A snake has too little length to pay for a dash.
    TooShortToDash(Seat),
    Ate(Seat, Fruit),
    /// A chain has run out, at this multiplier.
    ChainLost(Seat, u32),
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
    /// The rival's head has appeared here.
    RivalArrived(Point),
    RivalReared,
    RivalStruck,
    RivalAte(Fruit),
    /// The rival has struck the boulder here.
    RivalDazed(Point),
    /// The rival has been outwitted, with its head `at` this square.
    RivalWounded {
        at: Point,
        points: u32,
    },
    /// Some of the rival's wounds have healed, with its head here.
    RivalHealed(Point),
    /// The last of a beaten rival has gone from here.
    RivalBurst(Point),
    /// The rival has lost a segment here, or broken a boulder.
    RivalShed(Point),
    /// A strike, or the snake's own bite, has cut the player's tail off here.
    TailBitten(Point),
    /// A dash has missed the rattler, which guards its tail for a while.
    RattleGuarded,
    HoleOpened(Rect),
    /// Embers have kept a chain alight, one step lower.
    ChainDropped(Seat),
    /// A spare skin has paid for a crash.
    SkinShed(Seat),
    /// A pick-up has counted as a meal.
    Foraged(Seat),
    /// A long tongue has caught the food on this square.
    TongueFlicked(Seat, Point),
    /// A constrictor has taken what was here.
    Squeezed(Rect),
    /// A thunderclap has spread from this square.
    Thundered(Point),
    /// An upgrade has put this fruit out.
    Sprouted(Fruit),
    BoulderRegrown(Point),
    /// In a rush, a half of the board has been eaten bare.
    HalfCleared {
        area: Rect,
        points: u32,
    },
    /// A new course has begun to appear on this half.
    CourseLaid(Rect),
    /// A rush is near its end.
    SecondsLeft(u32),
    /// In the arena, a rival has crashed into this snake here.
    KnockedOut(Seat, Point),
}
