//! Reads a level file into a [`Stage`], or says what is wrong with it.

use super::grid::Grid;
use super::hazard::{Hazard, HazardKind};
use super::schema::*;
use super::stage::{Goal, Item, ItemKind, Stage, Theme, Throwing};
use crate::games::specbong::tuning::*;
use crate::machine::{FIELDS_PER_SECOND, Fault, Level};

const MOST_LIFTS: usize = 6;
const MOST_SPRINGS: usize = 16;
const MOST_ITEMS: usize = 32;
const MOST_TASKS: usize = 16;
const MOST_HAZARDS: usize = 32;
/// In the order of the `goal` key's words: each goal, its tile and its word.
const GOALS: [(Goal, char, &str); 5] = [
    (Goal::Climb, 'K', "climb"),
    (Goal::Pegs, 'P', "pegs"),
    (Goal::Boiler, 'O', "boiler"),
    (Goal::Bells, 'B', "bells"),
    (Goal::Mallets, 'M', "mallets"),
];
const THEMES: [Theme; 4] = [Theme::Forest, Theme::Mill, Theme::Cave, Theme::Peak];

pub fn read(level: &Level) -> Result<Stage, Fault> {
    let grid = Grid::new(level)?;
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
    let mut items = grid.each(&task.to_string(), MOST_TASKS, "tasks", item)?;
    let tasks = items.len();
    items.extend(grid.each(
        &"$MC".replace(task, ""),
        MOST_ITEMS,
        "gifts, mallets and lanterns",
        item,
    )?);
    let furnace = (goal == Goal::Boiler).then(|| grid.spot(level.exactly_one('F', "furnace")?));
    let (weather, flood) = (WEATHER.get(level), FLOOD.get(level));
    let stage =
        Stage {
            start: grid.spot(level.exactly_one('S', "start")?)?,
            penguin: grid.spot(level.exactly_one('G', "goal")?)?,
            sled: level.at_most_one('E', "sled")?.map(|at| grid.spot(at)).transpose()?,
            furnace: furnace.transpose()?,
            ladders: grid.ladders()?,
            lifts: grid.each("L", MOST_LIFTS, "lifts", |at| grid.lift(at))?,
            springs: grid.each("^", MOST_SPRINGS, "springs", |at| grid.spring(at))?,
            hazards: grid.each("ZJW", MOST_HAZARDS, "owls, saws and vents", hazard)?,
            icicles: grid.each("V", MOST_ICICLES, "icicles", |at| grid.icicle(at))?,
            thin_ice: grid
                .each("*", MOST_THIN_ICE, "tiles of thin ice", |at| Ok(grid.weak_spot(at)))?,
            yetis: grid.each("Y", MOST_YETIS, "yetis", |at| grid.spot(at))?,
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
            flood: (flood > 0).then(|| flood * FIELDS_PER_SECOND / (5 * TILE as u32)),
            theme: THEMES[THEME.get(level) as usize],
            sky: SKY.get(level) as usize,
            landscape: LANDSCAPE.get(level),
        };
    check_goal(level, &stage, task).map(|()| stage)
}

/// Checks that the stage has what its goal needs, and nothing that belongs to another goal.
fn check_goal(level: &Level, stage: &Stage, task: char) -> Result<(), Fault> {
    for (at, tile) in level.tiles() {
        let mark = match tile {
            'F' => 'O',
            'E' => 'K',
            other => other,
        };
        let owner = GOALS.iter().find(|&&(_, own, _)| own == mark && own != task && own != 'M');
        if let Some((_, _, word)) = owner {
            return Err(level.fault_at(at, format!("`{tile}` needs the line `goal: {word}`")));
        }
    }
    if stage.goal.has_boss() && (stage.tasks == 0 || stage.yetis.is_empty()) {
        let cause = format!("this goal needs a yeti (`Y`) and at least one `{task}`");
        return Err(level.fault_in("goal", cause));
    }
    let round = 2 * WIDTH as u32 * FIELDS_PER_PACE;
    let paced = |x: i32| (0..round).any(|clock| (stage.yeti_at(0, clock).x - x).abs() < BELL_AIM);
    let bells = level.tiles().filter(|&(_, tile)| tile == 'B').zip(&stage.items);
    match bells.into_iter().find(|(_, bell)| !paced(bell.base.at.x)) {
        Some(((at, _), _)) => Err(level.fault_at(at, "the boss never comes over this bell")),
        None => Ok(()),
    }
}
