//! The fixed parts of a stage, and the probe that finds the floor under a foot.

use super::super::tuning::*;
use crate::machine::{Fields, Point};
use std::ops::Range;

pub fn distance_squared(a: Point, b: Point) -> i32 {
    let gap = a - b;
    gap.x * gap.x + gap.y * gap.y
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Snow,
    Ice,
    /// Carries to the left (-1) or the right (1).
    Belt(i32),
    /// Missing planks. The floor's line goes on, and balls hop across.
    Gap,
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

    /// The stop that it is at or last left, and the fields since it arrived there.
    pub fn leg(&self, clock: Fields) -> (usize, Fields) {
        let leg = LIFT_REST + self.length() as Fields * FIELDS_PER_LIFT_MOVE;
        ((clock / leg % 2) as usize, clock % leg)
    }

    pub fn at(&self, clock: Fields) -> Point {
        let (stop, since) = self.leg(clock);
        let gone = (since.saturating_sub(LIFT_REST) / FIELDS_PER_LIFT_MOVE) as i32;
        self.stops[stop] + (self.stops[1 - stop] - self.stops[stop]) * gone / self.length()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Gift,
    Mallet,
    /// Once lit, it is where its climber comes back.
    Lantern,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Item {
    pub kind: ItemKind,
    /// The point of the floor that it stands on or hangs over.
    pub base: Point,
}

impl Item {
    pub fn centre(&self) -> Point {
        self.base - Point::new(0, if self.kind == ItemKind::Mallet { MALLET_HEIGHT } else { WAIST })
    }
}

/// A place on a floor.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Spot {
    pub floor: usize,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Support {
    Floor(usize),
    Lift(usize),
}

/// What lies under a foot. The higher of two sorts first, and a floor before a level lift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ground {
    pub y: i32,
    pub support: Support,
}

/// How the yetis of a stage behave.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Throwing {
    /// The average wait between one yeti's throws.
    pub throw: Fields,
    /// The percentage of throws that are pairs.
    pub pairs: u32,
    /// The percentage of ladders that a single ball takes.
    pub ladders: u32,
}

#[derive(Clone, Debug, Hash)]
pub struct Stage {
    pub height: i32,
    pub floors: Vec<Floor>,
    /// For each column of tiles, the floors that bear weight there, from the top down.
    pub columns: [Vec<usize>; COLUMNS as usize],
    pub ladders: Vec<Ladder>,
    pub lifts: Vec<Lift>,
    pub items: Vec<Item>,
    /// Where each icicle hangs from.
    pub icicles: Vec<Point>,
    pub yetis: Vec<Spot>,
    pub start: Spot,
    pub goal: Spot,
    pub throwing: Throwing,
    /// Its place among the words of the `sky` key.
    pub sky: usize,
}

impl Stage {
    /// The first floor at or under `at`.
    pub fn floor_under(&self, at: Point) -> Option<usize> {
        let column = self.columns.get(at.x.div_euclid(TILE) as usize)?;
        column.get(column.partition_point(|&floor| self.floors[floor].top(at.x) < at.y)).copied()
    }

    /// The first floor or lift that a foot at `foot` stands on or would fall on.
    pub fn ground_under(&self, foot: Point, clock: Fields) -> Option<Ground> {
        let from = foot - Point::new(0, SNAP);
        let floor = self.floor_under(from).map(|floor| Ground {
            y: self.floors[floor].top(from.x),
            support: Support::Floor(floor),
        });
        let lifts = self.lifts.iter().enumerate().filter_map(|(lift, each)| {
            let at = each.at(clock);
            let under = (-LIFT_HALF_WIDTH..LIFT_HALF_WIDTH).contains(&(from.x - at.x));
            (under && at.y >= from.y).then_some(Ground { y: at.y, support: Support::Lift(lift) })
        });
        lifts.chain(floor).min()
    }

    /// The ground under a climber at `at`: the higher of what the two feet find.
    pub fn footing(&self, at: Point, clock: Fields) -> Option<Ground> {
        let under = |side| self.ground_under(at + Point::new(side, 0), clock);
        [-FOOT, FOOT].into_iter().filter_map(under).min()
    }

    /// The ladders that lead `way` from `floor`, with their numbers.
    pub fn ladders_from(&self, floor: usize, way: Way) -> impl Iterator<Item = (usize, &Ladder)> {
        self.ladders.iter().enumerate().filter(move |(_, ladder)| ladder.entry(way).floor == floor)
    }
}
