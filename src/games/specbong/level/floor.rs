//! Floors, and the ladders, lifts and springs that join them.

use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Snow,
    Ice,
    /// Carries to the left (-1) or the right (1).
    Belt(i32),
    /// Missing planks. The floor's line goes on, and balls hop across.
    Gap,
    /// Breaks under a climber. It has its place in the stage's list of thin ice.
    Thin(usize),
    /// Leaves a hole when it is pulled. It has its place among the stage's items.
    Peg(usize),
}

#[derive(Clone, Debug, Hash)]
pub struct Floor {
    pub span: Range<i32>,
    /// The way that balls roll: -1 or 1.
    pub downhill: i32,
    /// One for each unit of the span.
    pub tops: Vec<i32>,
    /// One for each tile of the span.
    pub surfaces: Vec<Surface>,
}

impl Floor {
    /// The height at `x`, or at the nearer end.
    pub fn top(&self, x: i32) -> i32 {
        self.tops[(x.clamp(self.span.start, self.span.end - 1) - self.span.start) as usize]
    }

    pub fn surface(&self, x: i32) -> Option<Surface> {
        self.span.contains(&x).then(|| self.surfaces[((x - self.span.start) / TILE) as usize])
    }

    pub fn bears(&self, x: i32) -> bool {
        self.surface(x).is_some_and(|surface| surface != Surface::Gap)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Up,
    Down,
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
    /// It bears snowballs, but no climber.
    pub broken: bool,
}

impl Ladder {
    /// The end at which a climb that goes `way` begins.
    pub fn entry(&self, way: Way) -> LadderEnd {
        if way == Way::Up { self.foot } else { self.top }
    }

    /// The end at which it finishes.
    pub fn exit(&self, way: Way) -> LadderEnd {
        if way == Way::Up { self.top } else { self.foot }
    }
}

/// A platform that shuttles along a straight track and rests at each end.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Lift {
    /// The middle of its top at each end.
    pub stops: [Point; 2],
}

impl Lift {
    pub fn length(&self) -> i32 {
        let track = self.stops[1] - self.stops[0];
        track.x.abs() + track.y.abs()
    }

    /// The stop that it is at or last left, and the ticks since it arrived there.
    pub fn leg(&self, clock: Ticks) -> (usize, Ticks) {
        let leg = LIFT_REST + self.length() as Ticks * TICKS_PER_LIFT_MOVE;
        ((clock / leg % 2) as usize, clock % leg)
    }

    pub fn at(&self, clock: Ticks) -> Point {
        let (stop, since) = self.leg(clock);
        let gone = (since.saturating_sub(LIFT_REST) / TICKS_PER_LIFT_MOVE) as i32;
        self.stops[stop] + (self.stops[1 - stop] - self.stops[stop]) * gone / self.length()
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
