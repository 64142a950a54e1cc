//! Reads a level file into a [`Stage`], or says what is wrong with it.

use super::floor::Spot;
use super::goal::{GOALS, Goal};
use super::hazard::{Hazard, HazardKind};
use super::item::{Item, ItemKind};
use super::schema::*;
use super::stage::{Stage, Throwing};
use super::trace::{TracedLevel, column_centre};
use crate::games::specbong::tuning::*;
use crate::machine::{Fault, Faults, Level, Point, TICKS_PER_SECOND, Ticks};

/// How many of something a stage may have.
#[derive(Clone, Copy)]
struct Limit {
    most: usize,
    /// What a fault calls them.
    name: &'static str,
}

const LIFT_LIMIT: Limit = Limit { most: 6, name: "lifts" };
const LADDER_LIMIT: Limit = Limit { most: 32, name: "ladders" };
const SPRING_LIMIT: Limit = Limit { most: 16, name: "springs" };
const PRIZE_LIMIT: Limit = Limit { most: 32, name: "gifts, mallets and lanterns" };
const TASK_LIMIT: Limit = Limit { most: 16, name: "of these" };
const HAZARD_LIMIT: Limit = Limit { most: 32, name: "owls, saws and vents" };
const ICICLE_LIMIT: Limit = Limit { most: MOST_ICICLES, name: "icicles" };
const THIN_ICE_LIMIT: Limit = Limit { most: MOST_THIN_ICE, name: "tiles of thin ice" };
const YETI_LIMIT: Limit = Limit { most: MOST_YETIS, name: "yetis" };

/// The `flood` key gives the seconds in which the water rises by this many units.
const FLOOD_KEY_RISE: u32 = 5 * TILE as u32;

/// Each tile that has `mark`, in reading order.
pub fn tiles_marked(level: &Level, mark: char) -> impl Iterator<Item = Point> {
    level.tiles().filter(move |&(_, found)| found == mark).map(|(tile, _)| tile)
}

pub fn read(level: &Level) -> Result<Stage, Fault> {
    let mut faults = Faults::default();
    let traced = TracedLevel::new(level, &mut faults);
    let mut reader = Reader { level, traced: &traced, faults };
    let goal = goal_of(level);
    let mut items = reader.tasks(goal.task);
    let task_count = items.len();
    items.extend(reader.prizes(goal.task));
    let flood = FLOOD.get(level);
    let has_weather = |word: &str| WEATHER.text(level).eq_ignore_ascii_case(word);
    let stage = Stage {
        start: reader.exactly_one('S', "start").unwrap_or_default(),
        penguin: reader.exactly_one('G', "goal").unwrap_or_default(),
        sled: reader.at_most_one('E', "sled"),
        furnace: if goal.goal == Goal::Boiler {
            reader.exactly_one('F', "furnace")
        } else {
            reader.at_most_one('F', "furnace")
        },
        ladders: reader.read_each(traced.ladder_tops(), LADDER_LIMIT, |tile| traced.ladder(tile)),
        lifts: reader.read_marked('L', LIFT_LIMIT, |tile| traced.lift(tile)),
        springs: reader.read_marked('^', SPRING_LIMIT, |tile| traced.spring(tile)),
        hazards: reader.hazards(),
        icicles: reader.read_marked('V', ICICLE_LIMIT, |tile| traced.icicle(tile)),
        thin_ice: reader.read_marked('*', THIN_ICE_LIMIT, |tile| Ok(traced.spot_on(tile))),
        yetis: reader.read_marked('Y', YETI_LIMIT, |tile| traced.spot_under(tile)),
        height: traced.height(),
        columns: traced.columns(),
        floors: traced.floors.clone(),
        items,
        task_count,
        goal: goal.goal,
        throwing: Throwing {
            interval: THROW.get(level),
            pairs: PAIRS.get(level),
            hail: HAIL.get(level),
            ladders: LADDERS.get(level),
            gentle: GENTLE.text(level).eq_ignore_ascii_case("yes"),
        },
        wind: has_weather("wind") || has_weather("tempest"),
        lightning: has_weather("lightning") || has_weather("tempest"),
        flood: (flood > 0).then(|| flood * TICKS_PER_SECOND / FLOOD_KEY_RISE),
        theme: theme_of(level),
        sky: sky_of(level),
        landscape: LANDSCAPE.get(level),
    };
    reader.check_goal(&stage);
    reader.faults.finish().map(|()| stage)
}

/// Reads on past each fault, so that the level's maker hears of them all at once.
struct Reader<'a> {
    level: &'a Level,
    traced: &'a TracedLevel<'a>,
    faults: Faults,
}

impl Reader<'_> {
    fn read_each<T>(
        &mut self,
        tiles: impl Iterator<Item = Point>,
        limit: Limit,
        read: impl Fn(Point) -> Result<T, Fault>,
    ) -> Vec<T> {
        let mut things = Vec::new();
        for (count, tile) in tiles.enumerate() {
            self.check_limit(count, tile, limit);
            things.extend(self.faults.note(read(tile)));
        }
        things
    }

    fn read_marked<T>(
        &mut self,
        mark: char,
        limit: Limit,
        read: impl Fn(Point) -> Result<T, Fault>,
    ) -> Vec<T> {
        self.read_each(tiles_marked(self.level, mark), limit, read)
    }

    /// Blames `tile` if it is the first that is over the limit. `count` others came before it.
    fn check_limit(&mut self, count: usize, tile: Point, Limit { most, name }: Limit) {
        if count == most {
            self.faults
                .add(self.level.fault_at(tile, format!("a stage has at most {most} {name}")));
        }
    }

    fn exactly_one(&mut self, mark: char, name: &str) -> Option<Spot> {
        self.faults.note(self.level.exactly_one(mark, name));
        self.last_spot(mark)
    }

    fn at_most_one(&mut self, mark: char, name: &str) -> Option<Spot> {
        self.faults.note(self.level.at_most_one(mark, name));
        self.last_spot(mark)
    }

    /// Checks that each tile with `mark` stands on a floor, and gives the last that does.
    fn last_spot(&mut self, mark: char) -> Option<Spot> {
        let tiles = tiles_marked(self.level, mark);
        tiles.filter_map(|tile| self.faults.note(self.traced.spot_under(tile))).last()
    }

    fn tasks(&mut self, kind: ItemKind) -> Vec<Item> {
        let traced = self.traced;
        self.read_marked(kind.mark(), TASK_LIMIT, |tile| {
            // A peg is a part of its floor, and the other tasks stand on theirs.
            let is_peg = kind == ItemKind::Peg;
            let base = if is_peg { traced.spot_on(tile) } else { traced.spot_under(tile)? };
            Ok(Item { kind, base })
        })
    }

    /// The items that are not of the kind that the goal has for its `task`.
    fn prizes(&mut self, task: ItemKind) -> Vec<Item> {
        let prize_of =
            |mark| ItemKind::PRIZES.into_iter().find(|&kind| kind != task && kind.mark() == mark);
        self.read_standing(PRIZE_LIMIT, prize_of, |kind, base| Item { kind, base })
    }

    fn hazards(&mut self) -> Vec<Hazard> {
        let floors = &self.traced.floors;
        self.read_standing(HAZARD_LIMIT, HazardKind::of_mark, |kind, home| {
            Hazard::new(kind, home, floors)
        })
    }

    /// Reads things of several kinds that stand on floors. `kind_of` knows their marks.
    fn read_standing<Kind, T>(
        &mut self,
        limit: Limit,
        kind_of: impl Fn(char) -> Option<Kind>,
        make: impl Fn(Kind, Spot) -> T,
    ) -> Vec<T> {
        let found = self.level.tiles().filter_map(|(tile, mark)| Some((tile, kind_of(mark)?)));
        let mut things = Vec::new();
        for (count, (tile, kind)) in found.enumerate() {
            self.check_limit(count, tile, limit);
            if let Some(spot) = self.faults.note(self.traced.spot_under(tile)) {
                things.push(make(kind, spot));
            }
        }
        things
    }

    /// Checks that the stage has what its goal needs, and nothing that belongs to another goal.
    fn check_goal(&mut self, stage: &Stage) {
        let level = self.level;
        for (tile, mark) in level.tiles() {
            if let Some(owner) =
                GOALS.iter().find(|row| row.goal != stage.goal && row.reserves(mark))
            {
                let cause = format!("`{mark}` needs the line `goal: {}`", owner.word);
                self.faults.add(level.fault_at(tile, cause));
            }
        }
        let task = stage.goal.spec().task.mark();
        let lacks = |mark| tiles_marked(level, mark).next().is_none();
        if stage.goal.has_boss() && (lacks(task) || lacks('Y')) {
            let cause = format!("this goal needs a yeti (`Y`) and at least one `{task}`");
            self.faults.add(level.fault_in("goal", cause));
        }
        if stage.goal == Goal::Bells && !stage.yetis.is_empty() {
            let longest_round = 2 * WIDTH as Ticks * TICKS_PER_PACE;
            for bell in tiles_marked(level, task) {
                let x = column_centre(bell.x);
                if !(0..longest_round).any(|clock| stage.is_bell_on_target(x, clock)) {
                    self.faults.add(level.fault_at(bell, "the boss never comes over this bell"));
                }
            }
        }
    }
}
