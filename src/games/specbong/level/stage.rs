//! The fixed parts of a stage.

use super::floor::{Floor, Ladder, Lift, Spot, Spring, Way};
use super::hazard::{Hazard, HazardKind};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

pub fn distance_squared(a: Point, b: Point) -> i32 {
    let gap = a - b;
    gap.x * gap.x + gap.y * gap.y
}

/// The world that a stage is in. It decides the materials, the backdrop and the tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Forest,
    Mill,
    Cave,
    Peak,
}

/// How a stage is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Reach the penguin, with any keys that there are, and carry it to the sled if there is one.
    Climb,
    /// Pull every peg out of the yeti's tower.
    Pegs,
    /// Carry every bucket of coal to the furnace.
    Boiler,
    /// Ring every bell while the yeti is under its icicle.
    Bells,
    /// Send a ball back with every mallet.
    Mallets,
}

impl Goal {
    /// The kind of item of which each is a task to be done.
    pub fn task(self) -> ItemKind {
        match self {
            Self::Climb => ItemKind::Key,
            Self::Pegs => ItemKind::Peg,
            Self::Boiler => ItemKind::Coal,
            Self::Bells => ItemKind::Bell,
            Self::Mallets => ItemKind::Mallet,
        }
    }

    /// Whether the first yeti is a boss, which the tasks defeat.
    pub fn has_boss(self) -> bool {
        self != Self::Climb
    }

    /// The time from winning to counting the points.
    pub fn first_cheer(self) -> Ticks {
        if self.has_boss() { BOSS_CHEER } else { CHEER }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Gift,
    Mallet,
    /// Once lit, it is where its climber comes back.
    Lantern,
    Key,
    Peg,
    Coal,
    Bell,
}

impl ItemKind {
    /// Whether it takes a jump to reach.
    pub fn hangs(self) -> bool {
        matches!(self, Self::Mallet | Self::Bell)
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Item {
    pub kind: ItemKind,
    /// The place that it stands on or hangs over.
    pub base: Spot,
}

impl Item {
    pub fn centre(&self) -> Point {
        self.base.at - Point::new(0, if self.kind.hangs() { MALLET_HEIGHT } else { WAIST })
    }
}

/// How the yetis of a stage throw.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Throwing {
    /// The average wait between one yeti's throws.
    pub throw: Ticks,
    /// The percentage of throws that are pairs.
    pub pairs: u32,
    /// The percentage of single balls that bounce.
    pub hail: u32,
    /// The percentage of ladders that a single ball takes.
    pub ladders: u32,
    /// They have less of a head start, begin afresh when a life is lost, and show mercy at first.
    pub gentle: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct Stage {
    pub height: i32,
    pub floors: Vec<Floor>,
    /// For each column of tiles, the floors that bear weight there, from the top down.
    pub columns: [Vec<usize>; COLUMNS as usize],
    pub ladders: Vec<Ladder>,
    pub lifts: Vec<Lift>,
    pub springs: Vec<Spring>,
    /// The goal's tasks come first.
    pub items: Vec<Item>,
    /// How many of the items are tasks.
    pub tasks: usize,
    pub hazards: Vec<Hazard>,
    /// Where each icicle hangs from.
    pub icicles: Vec<Point>,
    pub thin_ice: Vec<Spot>,
    /// From the top down.
    pub yetis: Vec<Spot>,
    pub start: Spot,
    pub penguin: Spot,
    pub sled: Option<Spot>,
    pub furnace: Option<Spot>,
    pub goal: Goal,
    pub throwing: Throwing,
    pub wind: bool,
    pub lightning: bool,
    /// The ticks in which the water rises by a unit, if there is any.
    pub flood: Option<Ticks>,
    pub theme: Theme,
    /// Its place among the words of the `sky` key.
    pub sky: usize,
    /// Which of its theme's landscapes it has.
    pub landscape: u32,
}

impl Stage {
    /// The floors at or under `at`, from the top down.
    pub fn floors_under(&self, at: Point) -> &[usize] {
        let Some(column) = self.columns.get(at.x.div_euclid(TILE) as usize) else { return &[] };
        &column[column.partition_point(|&floor| self.floors[floor].top(at.x) < at.y)..]
    }

    pub fn floor_under(&self, at: Point) -> Option<usize> {
        self.floors_under(at).first().copied()
    }

    /// The ladders that lead `way` from `floor`, with their numbers.
    pub fn ladders_from(&self, floor: usize, way: Way) -> impl Iterator<Item = (usize, &Ladder)> {
        self.ladders.iter().enumerate().filter(move |(_, ladder)| ladder.entry(way).floor == floor)
    }

    /// The kind of hazard that comes within `margin` of hitting a middle at `centre`.
    pub fn hazard_hitting(&self, clock: Ticks, centre: Point, margin: i32) -> Option<HazardKind> {
        let hits =
            |hazard: &&Hazard| hazard.hits(&self.floors[hazard.home.floor], clock, centre, margin);
        self.hazards.iter().find(hits).map(|hazard| hazard.kind)
    }

    /// Where a yeti stands. The boss of the bells paces its floor, and the others stay put.
    pub fn yeti_at(&self, yeti: usize, clock: Ticks) -> Point {
        let Spot { floor, at } = self.yetis[yeti];
        let floor = &self.floors[floor];
        let walk = floor.span.len() as i32 - 2 * PACE_MARGIN;
        if self.goal != Goal::Bells || yeti > 0 || walk <= 0 {
            return at;
        }
        let gone = (clock / TICKS_PER_PACE % (2 * walk as Ticks)) as i32;
        let x = floor.span.start + PACE_MARGIN + (gone - walk).abs();
        Point::new(x, floor.top(x))
    }
}
