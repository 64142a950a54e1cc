//! Builds a climb round one idea.

use super::difficulty::Difficulty;
use super::ideas::{Errand, Idea};
use super::layouts::Layout;
use super::pieces::Obstacle;
use super::scaffold::{Scaffold, mirror};
use crate::games::specbong::tuning::*;
use crate::machine::{LevelBuilder, Point, Rng};

/// After the first lap, one of these joins a stage that has no obstacle of its own.
const LATER_OBSTACLES: &[Obstacle] = &[Obstacle::Icicle, Obstacle::Vent, Obstacle::ThinIce];
/// One floor in this many has the sideline in place of the idea's own obstacle.
const SIDELINE_INTERVAL: usize = 3;
/// A key is at least this many columns from any ladder, so that it takes a detour.
const LEAST_KEY_DETOUR: i32 = 2;
/// A broken ladder is at least this many columns from any other.
const LADDER_SPACING: i32 = 3;
/// The most rows that a broken ladder spans.
const LONGEST_BROKEN_LADDER: i32 = 7;
/// A mallet has this many bare tiles on each side, to land on after the jump for it.
const MALLET_ROOM: usize = 2;

pub fn build(idea: &Idea, difficulty: Difficulty, rng: &mut Rng) -> LevelBuilder {
    let layout = rng.pick(idea.layouts);
    let spared = usize::from(difficulty.pressure < FULL_HEIGHT_PRESSURE);
    let storeys = match idea.errand {
        Errand::FetchKeys => STOREYS_WITH_KEYS - spared,
        Errand::CarryToSled => STOREYS_WITH_SLED,
        Errand::RideSprings => STOREYS_WITH_SPRINGS - spared,
    };
    let mut scaffold = Scaffold::new(layout, storeys, rng);
    if idea.errand != Errand::CarryToSled {
        scaffold.level.replace('E', '.');
    }
    let arrivals = join_storeys(&mut scaffold, layout, idea.errand, rng);
    add_lanterns(&mut scaffold, &arrivals, difficulty);
    add_prizes(&mut scaffold, idea.errand, difficulty, rng);
    let resting_storeys = add_mallets(&mut scaffold, idea.mallets, rng);
    add_obstacles(&mut scaffold, idea, &resting_storeys, difficulty, rng);
    add_broken_ladders(&mut scaffold, idea.broken_ladders, rng);

    let mut level = scaffold.finish();
    level.set("name", rng.pick(idea.names));
    level.set("hint", idea.hint);
    difficulty.set_throws(&mut level, idea.throws);
    if difficulty.pressure == 0 {
        level.set("gentle", "yes");
    }
    for (key, value) in idea.keys {
        level.set(key, value);
    }
    level
}

/// Joins each storey to the one under it, and gives the tile at which the climber arrives on each.
fn join_storeys(
    scaffold: &mut Scaffold,
    layout: &Layout,
    errand: Errand,
    rng: &mut Rng,
) -> Vec<Point> {
    // The ladders of each side stand in line.
    let insets = [rng.below(2) as usize, rng.below(2) as usize];
    let mut arrivals = Vec::new();
    for storey in 0..scaffold.ground() {
        let mut tops = scaffold.ladder_tops(storey);
        tops.sort_by_key(|&top| top.x.min(mirror(top).x));
        let inset = insets[usize::from(tops[0].x < COLUMNS / 2)];
        let top = tops[inset.min(tops.len() - 1)];
        let foot = scaffold.foot_under(top);
        // A spring to the summit would throw the climber at the yeti's feet.
        if errand == Errand::RideSprings && storey > 0 && foot.y - top.y <= SPRING_ROWS {
            scaffold.add_spring(foot);
            scaffold.keep_bare(top);
        } else {
            scaffold.add_ladder(top, 'H');
        }
        if layout.is_symmetrical && scaffold.has_room_for_ladder(mirror(top)) {
            scaffold.add_ladder(mirror(top), 'X');
        }
        arrivals.push(top);
    }
    arrivals
}

/// The first lap has two lanterns on a stage, and the others have one.
fn add_lanterns(scaffold: &mut Scaffold, arrivals: &[Point], difficulty: Difficulty) {
    let count = if difficulty.lap == 0 { 2 } else { 1 };
    for lantern in 1..=count {
        scaffold.add_lantern_beside(arrivals[lantern * arrivals.len() / (count + 1)]);
    }
}

/// Keys go on the storeys' chief places and then one to a storey. Gifts go on some that are left.
fn add_prizes(scaffold: &mut Scaffold, errand: Errand, difficulty: Difficulty, rng: &mut Rng) {
    let mut keys_left = if errand == Errand::FetchKeys {
        (FEWEST_KEYS + difficulty.pressure / PRESSURE_PER_KEY).min(MOST_KEYS)
    } else {
        0
    };
    let mut storeys = Vec::from_iter(0..=scaffold.ground());
    rng.shuffle(&mut storeys);
    storeys.sort_by_key(|&storey| scaffold.tiles_of(storey, "p").is_empty());
    let mut gifts_left = GIFTS;
    for storey in storeys {
        let mut places = scaffold.tiles_of(storey, "kp");
        places.retain(|&tile| scaffold.columns_to_ladder(tile) >= LEAST_KEY_DETOUR);
        rng.shuffle(&mut places);
        places.sort_by_key(|&tile| !scaffold.has(tile, "p"));
        let mut places = places.into_iter();
        if keys_left > 0
            && let Some(tile) = places.next()
        {
            scaffold.stand(tile, 'K');
            keys_left -= 1;
        }
        if gifts_left > 0
            && let Some(tile) = places.next()
        {
            scaffold.stand(tile, '$');
            gifts_left -= 1;
        }
    }
}

/// Hangs up to `count` mallets on every other storey, and gives those storeys.
fn add_mallets(scaffold: &mut Scaffold, count: usize, rng: &mut Rng) -> Vec<usize> {
    let lowest = scaffold.ground() - rng.between(1, 2) as usize;
    let mut storeys = Vec::new();
    for storey in (1..=lowest).rev().step_by(2) {
        let stretches = scaffold.stretches(storey);
        if storeys.len() < count
            && let Some(stretch) = stretches.first().filter(|tiles| tiles.len() > 2 * MALLET_ROOM)
        {
            for &tile in stretch {
                scaffold.keep_bare(tile);
            }
            scaffold.stand(stretch[stretch.len() / 2], 'M');
            storeys.push(storey);
        }
    }
    storeys
}

fn add_obstacles(
    scaffold: &mut Scaffold,
    idea: &Idea,
    resting_storeys: &[usize],
    difficulty: Difficulty,
    rng: &mut Rng,
) {
    let own = idea.obstacle.or_else(|| (difficulty.lap > 0).then(|| rng.pick(LATER_OBSTACLES)));
    let sideline = (!idea.sidelines.is_empty()).then(|| rng.pick(idea.sidelines));
    let ground = scaffold.ground();
    let storeys = (1..=ground).rev().filter(|storey| !resting_storeys.contains(storey));
    for (turn, storey) in storeys.enumerate() {
        let is_sidelines_turn = turn % SIDELINE_INTERVAL == SIDELINE_INTERVAL - 1;
        let by_preference = if is_sidelines_turn || own.is_none() && turn % 2 == 1 {
            [sideline, own]
        } else {
            [own, own.and(sideline)]
        };
        let grade = difficulty.grade(ground - storey);
        for obstacle in by_preference.into_iter().flatten() {
            if scaffold.add_obstacle(storey, obstacle, grade, rng) {
                break;
            }
        }
    }
}

/// Builds up to `count` broken ladders, spread over the storeys.
fn add_broken_ladders(scaffold: &mut Scaffold, count: usize, rng: &mut Rng) {
    let mut storeys = Vec::from_iter(0..scaffold.ground());
    rng.shuffle(&mut storeys);
    for &storey in storeys.iter().cycle().take(count) {
        let is_clear = |tile: Point| {
            scaffold.columns_to_ladder(tile) >= LADDER_SPACING
                && (LADDER_SPACING..COLUMNS - LADDER_SPACING).contains(&tile.x)
                && [-1, 0, 1].into_iter().all(|step| {
                    let near = scaffold.floor_beside(tile, step);
                    near.is_some_and(|near| {
                        !scaffold.has(near, "_*") && scaffold.has(near + Point::UP, ".")
                    })
                })
        };
        let mut tops = scaffold.tiles_of(storey, "=#abd~<>");
        tops.retain(|&top| {
            let foot = scaffold.foot_under(top);
            scaffold.has_room_for_ladder(top)
                && foot.y - top.y <= LONGEST_BROKEN_LADDER
                && is_clear(top)
                && is_clear(foot)
        });
        if !tops.is_empty() {
            scaffold.add_ladder(rng.pick(&tops), 'X');
        }
    }
}
