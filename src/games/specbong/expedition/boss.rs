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
/// Bells are at least this many columns apart on any floors, because their icicles hang side by side.
const BELL_SPACING: i32 = 2;
/// The storey that has the lantern and any furnace.
const MIDDLE_STOREY: usize = 2;

pub struct Boss {
    goal: Goal,
    names: &'static [&'static str],
    hint: &'static str,
    /// Bells need a long perch to pace, and mallets need balls on every floor.
    arenas: &'static [&'static Layout],
    halfway: Scale,
    last: Scale,
    throws: Throws,
}

#[derive(Clone, Copy)]
struct Scale {
    /// Between the boss's perch and the ground.
    storeys: usize,
    /// A small arena may have room for fewer.
    tasks: usize,
}

/// What sets the fight in the middle of a lap apart from the one at its end.
pub struct Fight {
    scale: fn(&Boss) -> Scale,
    obstacles: &'static [Obstacle],
    /// One of these is the level's `weather`.
    weathers: &'static [&'static str],
    hail: i32,
}

pub const HALFWAY: Fight = Fight {
    scale: |boss| boss.halfway,
    obstacles: &[Obstacle::Belt, Obstacle::Vent, Obstacle::Saw],
    weathers: &["still"],
    hail: 0,
};
pub const LAST: Fight = Fight {
    scale: |boss| boss.last,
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
        halfway: Scale { storeys: 3, tasks: 12 },
        last: Scale { storeys: 4, tasks: 16 },
        throws: Throws { ladders: 20, ..Throws::PLAIN },
    },
    Boss {
        goal: Goal::Boiler,
        names: &["Boiling Point", "Coals to the Yeti", "Letting Off Steam"],
        hint: "Stoke the furnace, and blow the yeti off his boiler",
        arenas: &[&HALL, &GALLERY, &WINGS, &ZIGGURAT],
        halfway: Scale { storeys: 2, tasks: 4 },
        last: Scale { storeys: 3, tasks: 5 },
        throws: Throws { pairs: 20, ladders: 10, ..Throws::PLAIN },
    },
    Boss {
        goal: Goal::Bells,
        names: &["Ringing the Changes", "Carillon", "For Whom It Tolls"],
        hint: "Ring each bell while it glows, to drop its icicle on the yeti",
        arenas: &[&HALL, &GALLERY, &WINGS],
        halfway: Scale { storeys: 2, tasks: 4 },
        last: Scale { storeys: 3, tasks: 6 },
        throws: Throws { extra_wait: 10, pairs: 10, ladders: 20, ..Throws::PLAIN },
    },
    Boss {
        goal: Goal::Mallets,
        names: &["Match Point", "Home Run", "Tit for Tat"],
        hint: "Knock a snowball back at the yeti with every mallet",
        arenas: &[&HALL, &GALLERY, &ZIGGURAT],
        halfway: Scale { storeys: 2, tasks: 4 },
        last: Scale { storeys: 3, tasks: 8 },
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
    let scale = (fight.scale)(boss);
    let mut scaffold = Scaffold::new(rng.pick(boss.arenas), scale.storeys, rng);
    let pair_parity = rng.below(2) as usize;
    for storey in 1..scaffold.ground() {
        add_ladders(&mut scaffold, storey, storey % 2 == pair_parity, rng);
    }
    if boss.goal == Goal::Boiler {
        let places = scaffold.tiles_of(MIDDLE_STOREY, "b");
        let furnace = places.into_iter().min_by_key(|&tile| off_centre(tile));
        scaffold.stand(furnace.expect("ladders never fill a floor"), 'F');
    }
    add_tasks(&mut scaffold, boss.goal, scale.tasks, rng);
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

/// How many columns `tile` is from its mirror image.
fn off_centre(tile: Point) -> i32 {
    (tile.x - mirror(tile).x).abs()
}

/// Joins `storey` to the one under it, by a pair of ladders far apart or else by one in the middle.
fn add_ladders(scaffold: &mut Scaffold, storey: usize, wants_pair: bool, rng: &mut Rng) {
    let mut tops = scaffold.ladder_tops(storey);
    rng.shuffle(&mut tops);
    tops.sort_by_key(|&top| off_centre(top));
    let mut paired = tops.iter().rev().filter(|&&top| tops.contains(&mirror(top)));
    let top = match paired.next() {
        Some(&outermost) if wants_pair => {
            scaffold.add_ladder(mirror(outermost), 'H');
            outermost
        }
        _ => tops[0],
    };
    scaffold.add_ladder(top, 'H');
    if storey == MIDDLE_STOREY {
        scaffold.add_lantern_beside(top);
    }
}

/// Deals `count` tasks round the floors. Coal goes at their ends, and the rest between.
fn add_tasks(scaffold: &mut Scaffold, goal: Goal, count: usize, rng: &mut Rng) {
    // A peg in the ground would leave a hole out of the stage.
    let floors = scaffold.ground() - usize::from(goal == Goal::Pegs);
    let mark = goal.spec().task.mark();
    let are_apart = |one: Point, other: Point| {
        (one - other).manhattan_length() >= TASK_SPACING
            && (goal != Goal::Bells || (one.x - other.x).abs() >= BELL_SPACING)
    };
    let mut placed: Vec<Point> = Vec::new();
    for storey in (1..=floors).cycle().take(count) {
        let mut places = scaffold.tiles_of(storey, if goal == Goal::Boiler { "k" } else { "b" });
        places.retain(|&tile| placed.iter().all(|&other| are_apart(tile, other)));
        rng.shuffle(&mut places);
        // The mirror image of an earlier task comes first, and then a place that leaves the middle
        // of the floor to an obstacle.
        let has_twin = |tile: Point| {
            placed.iter().any(|&other| {
                mirror(other).x == tile.x && (other.y == tile.y || goal == Goal::Bells)
            })
        };
        places.sort_by_key(|&tile| (!has_twin(tile), off_centre(tile) < COLUMNS / 3));
        let Some(&tile) = places.first() else { continue };
        if goal == Goal::Pegs {
            scaffold.level.tiles.set(tile, mark);
        } else {
            scaffold.stand(tile, mark);
        }
        placed.push(tile);
    }
}
