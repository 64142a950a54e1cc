//! Reads a level file into a [`Stage`], or says what is wrong with it.

use super::grid::{Grid, middle};
use super::hazard::{Hazard, HazardKind};
use super::schema::*;
use super::stage::{Goal, Item, ItemKind, Stage, Theme, Throwing};
use crate::games::specbong::tuning::*;
use crate::machine::{Fault, Faults, Level, Point, TICKS_PER_SECOND};

/// How many of each a stage may have, and what a fault calls them.
const LIFT_LIMIT: (usize, &str) = (6, "lifts");
const LADDER_LIMIT: (usize, &str) = (32, "ladders");
const SPRING_LIMIT: (usize, &str) = (16, "springs");
const ITEM_LIMIT: (usize, &str) = (32, "gifts, mallets and lanterns");
const TASK_LIMIT: (usize, &str) = (16, "of these");
const HAZARD_LIMIT: (usize, &str) = (32, "owls, saws and vents");
const ICICLE_LIMIT: (usize, &str) = (MOST_ICICLES, "icicles");
const THIN_ICE_LIMIT: (usize, &str) = (MOST_THIN_ICE, "tiles of thin ice");
const YETI_LIMIT: (usize, &str) = (MOST_YETIS, "yetis");
/// In the order of the `goal` key's words: each goal, its tile and its word.
const GOALS: [(Goal, char, &str); 5] = [
    (Goal::Climb, 'K', "climb"),
    (Goal::Pegs, 'P', "pegs"),
    (Goal::Boiler, 'O', "boiler"),
    (Goal::Bells, 'B', "bells"),
    (Goal::Mallets, 'M', "mallets"),
];
const THEMES: [Theme; 4] = [Theme::Forest, Theme::Mill, Theme::Cave, Theme::Peak];

/// Each tile that is one of `marks`, in reading order.
pub fn places(level: &Level, marks: impl Fn(char) -> bool) -> impl Iterator<Item = Point> {
    level.tiles().filter(move |&(_, tile)| marks(tile)).map(|(at, _)| at)
}

/// The tile of which each is one of the tasks of `level`.
pub fn task_tile(level: &Level) -> char {
    GOALS[GOAL.get(level) as usize].1
}

/// The theme of any level, however faulty, and the place of its sky among the choices.
pub fn theme(level: &Level) -> (Theme, usize) {
    (THEMES[THEME.get(level) as usize], SKY.get(level) as usize)
}

pub fn read(level: &Level) -> Result<Stage, Fault> {
    let mut all = Faults::default();
    let faults = &mut all;
    let grid = Grid::new(level, faults);
    let (goal, task, _) = GOALS[GOAL.get(level) as usize];
    let item = |at| {
        let kind = match level.tile(at) {
            Some('$') => ItemKind::Gift,
            Some('M') => ItemKind::Mallet,
            Some('C') => ItemKind::Lantern,
            _ => goal.task(),
        };
        let base = if kind == ItemKind::Peg { grid.weak_spot(at) } else { grid.spot(at)? };
        Ok(Item { kind, base })
    };
    let hazard = |at| {
        let kind = match level.tile(at) {
            Some('Z') => HazardKind::Saw,
            Some('J') => HazardKind::Vent,
            _ => HazardKind::Owl,
        };
        grid.spot(at).map(|home| Hazard::new(kind, home, &grid.floors[home.floor]))
    };
    let of = |marks: &'static str| places(level, |tile| marks.contains(tile));
    let mut items = grid.each(places(level, |tile| tile == task), TASK_LIMIT, faults, item);
    let tasks = items.len();
    let others = places(level, |tile| "$MC".contains(tile) && tile != task);
    items.extend(grid.each(others, ITEM_LIMIT, faults, item));
    let mut single = |tile, what, needed| {
        if needed {
            faults.note(level.exactly_one(tile, what));
        } else {
            faults.note(level.at_most_one(tile, what));
        }
        places(level, |each| each == tile).filter_map(|at| faults.note(grid.spot(at))).last()
    };
    let (weather, flood, (theme, sky)) = (WEATHER.get(level), FLOOD.get(level), theme(level));
    let stage = Stage {
        start: single('S', "start", true).unwrap_or_default(),
        penguin: single('G', "goal", true).unwrap_or_default(),
        sled: single('E', "sled", false),
        furnace: single('F', "furnace", goal == Goal::Boiler),
        ladders: grid.each(grid.ladder_tops(), LADDER_LIMIT, faults, |at| grid.ladder(at)),
        lifts: grid.each(of("L"), LIFT_LIMIT, faults, |at| grid.lift(at)),
        springs: grid.each(of("^"), SPRING_LIMIT, faults, |at| grid.spring(at)),
        hazards: grid.each(of("ZJW"), HAZARD_LIMIT, faults, hazard),
        icicles: grid.each(of("V"), ICICLE_LIMIT, faults, |at| grid.icicle(at)),
        thin_ice: grid.each(of("*"), THIN_ICE_LIMIT, faults, |at| Ok(grid.weak_spot(at))),
        yetis: grid.each(of("Y"), YETI_LIMIT, faults, |at| grid.spot(at)),
        height: grid.height(),
        columns: grid.columns(),
        floors: grid.floors,
        items,
        tasks,
        goal,
        throwing: Throwing {
            throw: THROW.get(level),
            pairs: PAIRS.get(level),
            hail: HAIL.get(level),
            ladders: LADDERS.get(level),
            gentle: GENTLE.get(level) == 1,
        },
        wind: matches!(weather, 1 | 3),
        lightning: matches!(weather, 2 | 3),
        flood: (flood > 0).then(|| flood * TICKS_PER_SECOND / (5 * TILE as u32)),
        theme,
        sky,
        landscape: LANDSCAPE.get(level),
    };
    check_goal(level, &stage, task, faults);
    all.finish().map(|()| stage)
}

/// Checks that the stage has what its goal needs, and nothing that belongs to another goal.
fn check_goal(level: &Level, stage: &Stage, task: char, faults: &mut Faults) {
    for (at, tile) in level.tiles() {
        let mark = match tile {
            'F' => 'O',
            'E' => 'K',
            other => other,
        };
        let owner = GOALS.iter().find(|&&(_, own, _)| own == mark && own != task && own != 'M');
        if let Some((_, _, word)) = owner {
            faults.add(level.fault_at(at, format!("`{tile}` needs the line `goal: {word}`")));
        }
    }
    let lacks = |tile| places(level, |each| each == tile).next().is_none();
    if stage.goal.has_boss() && (lacks(task) || lacks('Y')) {
        let cause = format!("this goal needs a yeti (`Y`) and at least one `{task}`");
        faults.add(level.fault_in("goal", cause));
    }
    if stage.goal == Goal::Bells && !stage.yetis.is_empty() {
        let round = 0..2 * WIDTH as u32 * TICKS_PER_PACE;
        let paced =
            |x: i32| round.clone().any(|clock| (stage.yeti_at(0, clock).x - x).abs() <= BELL_AIM);
        for at in places(level, |tile| tile == task).filter(|at| !paced(middle(at.x))) {
            faults.add(level.fault_at(at, "the boss never comes over this bell"));
        }
    }
}
