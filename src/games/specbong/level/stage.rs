//! The fixed parts of a stage.

use super::direction::Vertical;
use super::floor::{Floor, Ladder, Lift, Spot, Spring};
use super::goal::Goal;
use super::hazard::Hazard;
use super::item::Item;
use super::theme::{Sky, Theme};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

pub fn distance_squared(from: Point, to: Point) -> i32 {
    let gap = from - to;
    gap.x * gap.x + gap.y * gap.y
}

/// How the yetis of a stage throw.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Throwing {
    /// The average wait between one yeti's throws.
    pub interval: Ticks,
    /// The percentage of throws that are pairs.
    pub pairs: u32,
    /// The percentage of single balls that bounce.
    pub hail: u32,
    /// The percentage of ladders that a single ball takes.
    pub ladders: u32,
    /// The yetis have less of a head start, a lost life clears every ball, and the last life is
    /// safe at first.
    pub gentle: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct Stage {
    pub height: i32,
    pub floors: Vec<Floor>,
    /// For each column of tiles, the floors that are solid there, from the top down.
    pub columns: [Vec<usize>; COLUMNS as usize],
    pub ladders: Vec<Ladder>,
    pub lifts: Vec<Lift>,
    pub springs: Vec<Spring>,
    /// The goal's tasks come first.
    pub items: Vec<Item>,
    /// How many of the items are tasks.
    pub task_count: usize,
    pub hazards: Vec<Hazard>,
    /// Where each icicle hangs from.
    pub icicles: Vec<Point>,
    pub thin_ice: Vec<Spot>,
    /// From the top down. If the goal has a boss, that is the first.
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
    pub sky: Sky,
    /// Which of its theme's landscapes it has.
    pub landscape: u32,
}

impl Stage {
    /// The items that the goal needs.
    pub fn tasks(&self) -> &[Item] {
        &self.items[..self.task_count]
    }

    /// The floors at or under `at`, from the top down.
    pub fn floors_under(&self, at: Point) -> &[usize] {
        let Some(column) = self.columns.get(at.x.div_euclid(TILE) as usize) else { return &[] };
        &column[column.partition_point(|&floor| self.floors[floor].top(at.x) < at.y)..]
    }

    pub fn floor_under(&self, at: Point) -> Option<usize> {
        self.floors_under(at).first().copied()
    }

    /// The height at which something that falls from `at` meets a floor, or leaves the stage.
    pub fn ground_height_under(&self, at: Point) -> i32 {
        self.floor_under(at).map_or(self.height, |floor| self.floors[floor].top(at.x))
    }

    /// The ladders that lead in `direction` from `floor`, with their indices.
    pub fn ladders_from(
        &self,
        floor: usize,
        direction: Vertical,
    ) -> impl Iterator<Item = (usize, &Ladder)> {
        let ladders = self.ladders.iter().enumerate();
        ladders.filter(move |(_, ladder)| ladder.entry(direction).floor == floor)
    }

    /// Where a yeti stands at the yetis' time `clock`. Only the boss of the bells moves.
    pub fn yeti_at(&self, yeti: usize, clock: Ticks) -> Point {
        let home = self.yetis[yeti];
        let floor = &self.floors[home.floor];
        let walk = floor.span.len() as i32 - 2 * PACE_MARGIN;
        if self.goal != Goal::Bells || yeti > 0 || walk <= 0 {
            return home.at;
        }
        let walked = (clock / TICKS_PER_PACE % (2 * walk as Ticks)) as i32;
        floor.point(floor.span.start + PACE_MARGIN + (walked - walk).abs())
    }

    /// Where the boss stands at the yetis' time `clock`.
    pub fn boss_at(&self, clock: Ticks) -> Point {
        self.yeti_at(0, clock)
    }

    /// Whether a bell at `x`, if it were rung at the yetis' time `clock`, would hit the boss.
    pub fn is_bell_on_target(&self, x: i32, clock: Ticks) -> bool {
        (self.boss_at(clock + MISSILE_TIME).x - x).abs() <= BELL_AIM
    }
}
