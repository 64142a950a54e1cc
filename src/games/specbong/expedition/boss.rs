//! Builds the arena of a boss, with his tasks spread over its floors.

use super::difficulty::{Difficulty, Throws};
use super::layouts::{GALLERY, HALL, Layout, WINGS, ZIGGURAT};
use super::pieces::{Grade, Obstacle};
use super::scaffold::{Scaffold, mirror};
use crate::games::specbong::level::Goal;
use crate::games::specbong::tuning::*;
use crate::machine::{LevelBuilder, Point, Rng};

/// Tasks on one floor are at least this many columns apart, which leaves room to land between the
/// holes of two pegs.
const TASK_SPACING: i32 = 3;
/// A ladder is at least this many columns from the foot of the one above.
const LADDER_SPACING: i32 = 2;
/// The two ladders of a pair are at least this many columns apart.
const PAIR_SPACING: i32 = 5;
/// The storey that has the lantern and any furnace.
const MIDDLE_STOREY: usize = 2;

pub struct Boss {
    goal: Goal,
    names: &'static [&'static str],
    hint: &'static str,
    /// Bells need a long perch to pace, and mallets need balls on every floor.
    arenas: &'static [&'static Layout],
    /// For each floor of the arena that has tasks.
    tasks_per_floor: Ratio,
    throws: Throws,
}

struct Ratio {
    tasks: usize,
    floors: usize,
}

/// What sets the fight in the middle of a lap apart from the one at its end.
pub struct Fight {
    /// Between the boss's perch and the ground.
    storeys: usize,
    obstacles: &'static [Obstacle],
    /// One of these is the level's `weather`.
    weathers: &'static [&'static str],
    hail: i32,
}

pub const HALFWAY: Fight = Fight {
    storeys: 2,
    obstacles: &[Obstacle::Belt, Obstacle::Vent, Obstacle::Saw],
    weathers: &["still"],
    hail: 0,
};
pub const LAST: Fight = Fight {
    storeys: 3,
    obstacles: &[Obstacle::Ice, Obstacle::Vent, Obstacle::Owl],
    weathers: &["lightning", "wind"],
    hail: 25,
};

const BOSSES: [Boss; 4] = [
    Boss {
        goal: Goal::Pegs,
        names: &["House of Cards", "Pulling the Plug", "Demolition"],
        hint: "Pull every peg, and the yeti's tower comes down",
        arenas: &[&HALL, &GALLERY, &WINGS, &ZIGGURAT],
        tasks_per_floor: Ratio { tasks: 4, floors: 1 },
        throws: Throws { ladders: 20, ..Throws::PLAIN },
    },
    Boss {
        goal: Goal::Boiler,
        names: &["Boiling Point", "Coals to the Yeti", "Letting Off Steam"],
        hint: "Stoke the furnace, and blow the yeti off his boiler",
        arenas: &[&HALL, &GALLERY, &WINGS, &ZIGGURAT],
        tasks_per_floor: Ratio { tasks: 4, floors: 3 },
        throws: Throws { pairs: 20, ladders: 10, ..Throws::PLAIN },
    },
    Boss {
        goal: Goal::Bells,
        names: &["Ringing the Changes", "Carillon", "For Whom It Tolls"],
        hint: "Ring each bell while it glows, to drop its icicle on the yeti",
        arenas: &[&HALL, &GALLERY, &WINGS],
        tasks_per_floor: Ratio { tasks: 4, floors: 3 },
        throws: Throws { extra_wait: 10, pairs: 10, ladders: 20, ..Throws::PLAIN },
    },
    Boss {
        goal: Goal::Mallets,
        names: &["Match Point", "Home Run", "Tit for Tat"],
        hint: "Knock a snowball back at the yeti with every mallet",
        arenas: &[&HALL, &GALLERY, &ZIGGURAT],
        tasks_per_floor: Ratio { tasks: 5, floors: 3 },
        throws: Throws { extra_wait: -15, pairs: 25, ..Throws::PLAIN },
    },
];

/// The two bosses of one lap.
pub fn deal(rng: &mut Rng) -> [&'static Boss; 2] {
    let mut bosses = BOSSES.each_ref();
    rng.shuffle(&mut bosses);
    [bosses[0], bosses[1]]
}

pub fn build(boss: &Boss, fight: &Fight, difficulty: Difficulty, rng: &mut Rng) -> LevelBuilder {
    let mut scaffold = Scaffold::new(rng.pick(boss.arenas), fight.storeys, rng);
    for storey in 1..scaffold.ground() {
        add_ladders(&mut scaffold, storey, rng);
    }
    if boss.goal == Goal::Boiler {
        let places = scaffold.tiles_of(MIDDLE_STOREY, "b");
        let furnace = places.into_iter().min_by_key(|&tile| (tile.x - mirror(tile).x).abs());
        scaffold.stand(furnace.expect("ladders never fill a floor"), 'F');
    }
    add_tasks(&mut scaffold, boss, rng);
    for storey in 1..=scaffold.ground() {
        if let Some(&tile) = scaffold.tiles_of(storey, "k").get(storey % 2) {
            scaffold.stand(tile, '$');
        }
        // The harder obstacles have gaps, which would be too much beside the holes of pegs.
        let grade = difficulty.grade(0).min(Grade::Fair);
        let mut obstacles = fight.obstacles.to_vec();
        rng.shuffle(&mut obstacles);
        // The storey with the lantern is a safe place to come back to.
        for obstacle in obstacles.into_iter().filter(|_| storey != MIDDLE_STOREY) {
            if scaffold.add_obstacle(storey, obstacle, grade, rng) {
                break;
            }
        }
    }

    let mut level = scaffold.finish();
    level.set("name", rng.pick(boss.names));
    level.set("hint", boss.hint);
    level.set("goal", boss.goal.spec().word);
    difficulty.set_throws(&mut level, Throws { hail: fight.hail, ..boss.throws });
    level.set("weather", rng.pick(fight.weathers));
    level
}

/// Joins `storey` to the one under it: by a pair of ladders if there is room, or else by one.
fn add_ladders(scaffold: &mut Scaffold, storey: usize, rng: &mut Rng) {
    let all = scaffold.ladder_tops(storey);
    let mut apart = all.clone();
    apart.retain(|&top| scaffold.columns_to_ladder(top) >= LADDER_SPACING);
    let mut paired = apart.clone();
    paired.retain(|&top| mirror(top).x - top.x >= PAIR_SPACING && apart.contains(&mirror(top)));
    let top = if paired.is_empty() {
        rng.pick(if apart.is_empty() { &all } else { &apart })
    } else {
        let left = rng.pick(&paired);
        scaffold.add_ladder(mirror(left), 'H');
        left
    };
    scaffold.add_ladder(top, 'H');
    if storey == MIDDLE_STOREY {
        scaffold.add_lantern_beside(top);
    }
}

/// Deals the tasks round the floors. Coal goes at their ends, and the rest between.
fn add_tasks(scaffold: &mut Scaffold, boss: &Boss, rng: &mut Rng) {
    // A peg in the ground would leave a hole out of the stage.
    let floors = scaffold.ground() - usize::from(boss.goal == Goal::Pegs);
    let Ratio { tasks, floors: per_floors } = boss.tasks_per_floor;
    let mark = boss.goal.spec().task.mark();
    let mut placed: Vec<Point> = Vec::new();
    for storey in (1..=floors).cycle().take(floors * tasks / per_floors) {
        let mut places =
            scaffold.tiles_of(storey, if boss.goal == Goal::Boiler { "k" } else { "b" });
        places.retain(|&tile| {
            placed.iter().all(|&other| (other - tile).manhattan_length() >= TASK_SPACING)
        });
        rng.shuffle(&mut places);
        // The mirror image of an earlier task comes first, and then a place that is not in the way
        // of an obstacle in the middle of the floor.
        let is_central = |tile: Point| (tile.x - mirror(tile).x).abs() < COLUMNS / 3;
        places.sort_by_key(|&tile| (!placed.contains(&mirror(tile)), is_central(tile)));
        let Some(&tile) = places.first() else { continue };
        if boss.goal == Goal::Pegs {
            scaffold.level.tiles.set(tile, mark);
        } else {
            scaffold.stand(tile, mark);
        }
        placed.push(tile);
    }
}
