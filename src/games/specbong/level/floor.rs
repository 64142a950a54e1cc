//! Floors, and the ladders, lifts and springs that join them.

use super::direction::{Side, Vertical};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Snow,
    Ice,
    /// Carries a climber towards this side.
    Belt(Side),
    /// Missing planks. The floor's line goes on, and balls hop across.
    Gap,
    /// Breaks under a climber. The number is its index in the stage's list of thin ice.
    ThinIce(usize),
    /// Leaves a hole when it is pulled. The number is its index among the stage's items.
    Peg(usize),
}

#[derive(Clone, Debug, Hash)]
pub struct Floor {
    pub span: Range<i32>,
    /// The way that balls roll.
    pub downhill: Side,
    /// The height of each unit of the span.
    pub tops: Vec<i32>,
    /// One for each tile of the span.
    pub surfaces: Vec<Surface>,
}

impl Floor {
    /// The height at `x`, or at the nearer end.
    pub fn top(&self, x: i32) -> i32 {
        self.tops[(x.clamp(self.span.start, self.span.end - 1) - self.span.start) as usize]
    }

    /// The point on top of the floor at `x`.
    pub fn point(&self, x: i32) -> Point {
        Point::new(x, self.top(x))
    }

    pub fn surface(&self, x: i32) -> Option<Surface> {
        self.span.contains(&x).then(|| self.surfaces[((x - self.span.start) / TILE) as usize])
    }

    /// Whether there is something to stand on at `x`, before any ice is broken or peg pulled.
    pub fn is_solid(&self, x: i32) -> bool {
        self.surface(x).is_some_and(|surface| surface != Surface::Gap)
    }

    /// The last unit at the end that balls roll towards.
    pub fn downhill_end(&self) -> i32 {
        match self.downhill {
            Side::Left => self.span.start,
            Side::Right => self.span.end - 1,
        }
    }

    /// The left edge of each of its tiles.
    pub fn tile_edges(&self) -> impl Iterator<Item = i32> + use<> {
        self.span.clone().step_by(TILE as usize)
    }
}

/// Where a ladder meets a floor.
#[derive(Clone, Copy, Debug, Hash)]
pub struct LadderEnd {
    pub floor: usize,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Ladder {
    pub x: i32,
    pub top: LadderEnd,
    pub foot: LadderEnd,
    /// Snowballs can come down a broken ladder, but a climber cannot use it.
    pub broken: bool,
}

impl Ladder {
    /// The end at which a climb in `direction` begins.
    pub fn entry(&self, direction: Vertical) -> LadderEnd {
        if direction == Vertical::Up { self.foot } else { self.top }
    }

    /// The end at which a climb in `direction` finishes.
    pub fn exit(&self, direction: Vertical) -> LadderEnd {
        if direction == Vertical::Up { self.top } else { self.foot }
    }
}

/// A platform that shuttles along a straight track and rests at each end.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Lift {
    /// The middle of its top at each end.
    pub stops: [Point; 2],
}

/// How far a lift is through its round.
#[derive(Clone, Copy, Debug)]
pub struct LiftProgress {
    /// The stop that it is at, or last left.
    pub stop: usize,
    /// The ticks since it arrived at that stop.
    pub age: Ticks,
}

impl Lift {
    pub fn length(&self) -> i32 {
        (self.stops[1] - self.stops[0]).manhattan_length()
    }

    pub fn progress(&self, clock: Ticks) -> LiftProgress {
        let one_way = LIFT_REST + self.length() as Ticks * TICKS_PER_LIFT_MOVE;
        LiftProgress { stop: (clock / one_way % 2) as usize, age: clock % one_way }
    }

    pub fn at(&self, clock: Ticks) -> Point {
        let LiftProgress { stop, age } = self.progress(clock);
        let travelled = (age.saturating_sub(LIFT_REST) / TICKS_PER_LIFT_MOVE) as i32;
        self.stops[stop] + (self.stops[1 - stop] - self.stops[stop]) * travelled / self.length()
    }
}

/// A place on a floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spot {
    pub floor: usize,
    pub at: Point,
}

/// Throws whoever steps on it to the floor above.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Spring {
    pub foot: Spot,
    pub top: Spot,
}
