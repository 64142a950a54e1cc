//! What traps and bosses have set going, as the world holds it.

use super::monster::Origin;
use crate::games::raybox::level::MonsterKind;
use crate::machine::{Point, Ticks, Vector};

/// Floor that has been marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Eruption {
    pub at: Vector,
    pub ticks_left: Ticks,
    /// The kind of monster that made it, which it does not harm.
    pub maker: Option<MonsterKind>,
}

/// A trap that has been sprung, and is not over.
#[derive(Clone, Debug, Hash)]
pub struct Ambush {
    /// Where the player stood who sprang it.
    pub centre: Point,
    /// The waves that are still to come, last first.
    pub waves: Vec<Vec<MonsterKind>>,
    /// The time since it was sprung, or since its latest wave.
    pub age: Ticks,
}

/// A monster that is about to step out of a rift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrival {
    pub at: Vector,
    pub ticks_left: Ticks,
    pub kind: MonsterKind,
    pub origin: Origin,
}

/// What upheavals have done that is undone when the fight is over.
#[derive(Clone, Debug, Default, Hash)]
pub struct Disorder {
    pub is_dark: bool,
    pub flood: Option<Flood>,
    /// The squares that were plain floor.
    pub changed: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Flood {
    pub centre: Point,
    pub age: Ticks,
}
