//! The hazards that stand on a floor or patrol it: owls, saws and vents. Where each is depends on
//! the clock alone, so that it can be learnt.
//!
//! To add one, give it a row at the end of the table of [`HazardKind`], and a sprite in
//! `assets/specbong/sprites.txt`. The level reader, the editor, the picture, the map and the pilot
//! all follow from the row. If it moves in a new way, add a [`Behaviour`], and the compiler will
//! list the places that need to know.

use super::cycle::{Cycle, CyclePhase, CycleState};
use super::direction::Side;
use super::floor::{Floor, Spot};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks, Tile, table};

pub struct HazardSpec {
    /// As its sprite and the editor name it.
    pub name: &'static str,
    /// Its tile in level files.
    pub mark: &'static str,
    /// What the editor and the manual say of that tile.
    pub help: &'static str,
    pub behaviour: Behaviour,
    /// What a player is told on first coming near one.
    pub lesson: &'static str,
    /// The words over a climber whom it has knocked out.
    pub caption: &'static str,
    /// The colour of the sparks of that knock-out, as a key of `[palette common]`.
    pub spark_color: &'static str,
}

pub enum Behaviour {
    Patrol(Patrol),
    Blast(Blast),
}

/// Goes to and fro along its floor, and rests at each end.
pub struct Patrol {
    /// How far it goes to each side, if the floor is long enough.
    pub range: i32,
    /// The units that it moves in each [`STRIDE`].
    pub speed: u32,
    /// It rests at each end for the time that this many units would take.
    pub rest: u32,
    /// The height of its centre in the middle of its path, from which it curves up to the ends.
    pub middle_height: i32,
    pub end_height: i32,
    /// The ticks for which each frame of its sprite shows.
    pub frame_time: Ticks,
    /// The pixels from its centre down to the bottom of its sprite.
    pub pixels_below_centre: i32,
    /// Its path is marked on the floor in red.
    pub has_slot: bool,
    pub vanishes_when_won: bool,
}

/// Stands still, and sends up a column of steam now and then.
pub struct Blast {
    pub cycle: Cycle,
    pub half_width: i32,
    pub height: i32,
}

table! {
    pub enum HazardKind: HazardSpec {
        Saw => HazardSpec {
            name: "saw",
            mark: "Z",
            help: "on a floor, in the middle of its run of 5 tiles",
            behaviour: Behaviour::Patrol(Patrol {
                range: 20,
                speed: 3,
                // Without a rest it could turn back under a jump.
                rest: 16,
                middle_height: 4,
                end_height: 4,
                frame_time: 6,
                pixels_below_centre: 2,
                has_slot: true,
                vanishes_when_won: false,
            }),
            lesson: "A saw keeps to its red slot. Jump it as it comes towards you",
            caption: "SAW!",
            spark_color: "red",
        },
        Vent => HazardSpec {
            name: "vent",
            mark: "J",
            help: "on a floor",
            behaviour: Behaviour::Blast(Blast {
                cycle: Cycle { rest: 90, warning: 35, active: 40 },
                half_width: 5,
                height: 24,
            }),
            lesson: "A vent hisses, then scalds. Cross while it is quiet",
            caption: "STEAM!",
            spark_color: "steam",
        },
        Owl => HazardSpec {
            name: "owl",
            mark: "W",
            help: "on a floor; at most 32 owls, saws and vents",
            behaviour: Behaviour::Patrol(Patrol {
                range: 28,
                speed: 4,
                rest: 80,
                middle_height: 9,
                end_height: 26,
                frame_time: 9,
                pixels_below_centre: 3,
                has_slot: false,
                vanishes_when_won: true,
            }),
            lesson: "An owl swoops to and fro. Run under it while it hovers",
            caption: "OWL!",
            spark_color: "wood",
        },
    }
}

/// A patrol hits a climber when the square of the distance between their centres is less than this.
const PATROL_HIT_SQUARED: i32 = 64;
/// No hazard reaches a climber who is farther than this above or below its home.
const MOST_VERTICAL_REACH: i32 = 6 * TILE;
/// The hazards of each floor run this far ahead of the last floor's, so that they are not in step.
const FLOOR_TIME_OFFSET: Ticks = 37;

impl HazardKind {
    /// The hazard that `mark` stands for in a level file.
    pub fn of_mark(mark: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.spec().mark.contains(mark))
    }

    pub const fn tile(self) -> Tile {
        let HazardSpec { mark, name, help, .. } = self.spec();
        Tile::new(mark, name, help)
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Hazard {
    pub kind: HazardKind,
    /// Where it stands, or the middle of its patrol.
    pub home: Spot,
    /// How far it moves to each side.
    pub range: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct PatrolPosition {
    pub centre: Point,
    /// The way that it is going, or is about to go.
    pub heading: Side,
}

/// What a hazard is doing at one moment.
#[derive(Clone, Copy)]
pub enum HazardState {
    Patrol(&'static Patrol, PatrolPosition),
    Blast(&'static Blast, CycleState),
}

impl Hazard {
    pub fn new(kind: HazardKind, home: Spot, floors: &[Floor]) -> Self {
        let range = match &kind.spec().behaviour {
            Behaviour::Patrol(patrol) => patrol.range,
            Behaviour::Blast(_) => 0,
        };
        let span = &floors[home.floor].span;
        let room = (home.at.x - span.start).min(span.end - home.at.x);
        Self { kind, home, range: range.min(room) }
    }

    pub fn state(&self, floors: &[Floor], clock: Ticks) -> HazardState {
        let floor = &floors[self.home.floor];
        let clock = self.own_clock(floor, clock);
        match &self.kind.spec().behaviour {
            Behaviour::Patrol(patrol) => {
                HazardState::Patrol(patrol, self.patrol_position(patrol, floor, clock))
            }
            Behaviour::Blast(blast) => HazardState::Blast(blast, blast.cycle.state_at(clock)),
        }
    }

    /// Where it is, if it is a hazard that moves.
    pub fn position(&self, floors: &[Floor], clock: Ticks) -> Option<PatrolPosition> {
        match self.state(floors, clock) {
            HazardState::Patrol(_, position) => Some(position),
            HazardState::Blast(..) => None,
        }
    }

    /// Whether it touches a climber whose centre is at `centre`, or comes within `margin`.
    pub fn hits(&self, floors: &[Floor], clock: Ticks, centre: Point, margin: i32) -> bool {
        if (self.home.at.y - centre.y).abs() > MOST_VERTICAL_REACH {
            return false;
        }
        let gap_to =
            |at: Point| Point::new(((at.x - centre.x).abs() - margin).max(0), at.y - centre.y);
        match self.state(floors, clock) {
            HazardState::Patrol(_, position) => {
                let gap = gap_to(position.centre);
                gap.x * gap.x + gap.y * gap.y < PATROL_HIT_SQUARED
            }
            HazardState::Blast(blast, state) => {
                let gap = gap_to(self.home.at);
                state.phase == CyclePhase::Active
                    && gap.x <= blast.half_width
                    && (0..=blast.height + WAIST).contains(&gap.y)
            }
        }
    }

    /// Its time runs later uphill by a runner's pace, so that a row of vents makes a wave.
    fn own_clock(&self, floor: &Floor, clock: Ticks) -> Ticks {
        let from_uphill_wall = match floor.downhill {
            Side::Left => WIDTH - self.home.at.x,
            Side::Right => self.home.at.x,
        };
        let running_time = from_uphill_wall as Ticks * STRIDE / (STRIDE - 1);
        clock + running_time + self.home.floor as Ticks * FLOOR_TIME_OFFSET
    }

    fn patrol_position(&self, patrol: &Patrol, floor: &Floor, clock: Ticks) -> PatrolPosition {
        let travelled = clock * patrol.speed / STRIDE;
        let one_way = patrol.rest + 2 * self.range as u32;
        let heading =
            if (travelled / one_way).is_multiple_of(2) { Side::Right } else { Side::Left };
        let from_end = (travelled % one_way).saturating_sub(patrol.rest) as i32;
        let aside = (from_end - self.range) * heading.sign();
        let rise = patrol.end_height - patrol.middle_height;
        let height = patrol.middle_height + rise * aside * aside / (self.range * self.range);
        let centre = floor.point(self.home.at.x + aside) - Point::new(0, height);
        PatrolPosition { centre, heading }
    }
}
