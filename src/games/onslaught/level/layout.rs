//! Reads a level file's keys and tiles.

use super::bosses::BossKind;
use super::devices::DeviceKind;
use super::items::PowerUp;
use super::maze::{DoorOffset, Maze, Side, Tile};
use super::monsters::MonsterKind;
use super::schema::{
    BOSS, BURST, CROWD, FUSE, GUN, HEALTH, INTERVAL, LIGHT, MONSTERS, ORDER, PACE, TIME, WIND,
    theme_of,
};
use super::themes::Theme;
use super::upgrades::UpgradeKind;
use crate::games::onslaught::tuning::{
    CRATE_HITS, CROWD_PER_PARTNER, GOLD_RUSH_PACE, HELMET_TIME, HOT_TOKEN_LIFE, WORK_PER_PARTNER,
};
use crate::machine::{Fault, Faults, Key, Level, Point, TICKS_PER_SECOND, Ticks, Upgrades};

/// The tiles of the generators, in the order of the entries of the `monsters` key.
pub const GENERATOR_MARKS: &str = "1234";
const MOST_KINDS: usize = GENERATOR_MARKS.len();
const MOST_GENERATORS: usize = 12;
const MOST_POWER_UPS: usize = 12;
const MOST_LAID_TOKENS: usize = 40;
const MOST_FURTHER_STARTS: usize = 2;
const MOST_SAFES: usize = 4;
const MOST_DEVICES: usize = 24;
/// The stock of a generator whose entry has no number.
const DEFAULT_STOCK: u8 = 4;
/// Players who share a start stand at most this many tiles from it.
const START_SPREAD: i32 = 3;

/// A level's clock, and how fast its monsters come and move.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pacing {
    /// What the clock starts at.
    pub time: Ticks,
    /// The monsters' speed, in per cent.
    pub pace: i32,
    /// The mean time between one generator's monsters.
    pub interval: Ticks,
    /// Generators wait while this many monsters are out.
    pub crowd: usize,
}

impl Pacing {
    /// What a token that bursts takes from the clock.
    pub fn burst_cost(&self) -> Ticks {
        self.time / 10
    }

    /// The same level for `seats` players: its monsters come faster, and more are out at once.
    pub fn for_players(self, seats: usize) -> Self {
        Self {
            interval: self.interval * 100 / scale_for_players(100, seats),
            crowd: self.crowd * (100 + (seats - 1) * CROWD_PER_PARTNER) / 100,
            ..self
        }
    }

    /// The same level, once the prices of `upgrades` have been paid.
    pub fn with_upgrades(mut self, upgrades: Upgrades) -> Self {
        if upgrades.has(UpgradeKind::Helmet) {
            self.time = self.time * HELMET_TIME / 100;
        }
        if upgrades.has(UpgradeKind::GoldRush) {
            self.pace = self.pace * GOLD_RUSH_PACE / 100;
        }
        self
    }
}

/// The rules that a level can change.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Conditions {
    /// How long a token has until it bursts.
    pub token_life: Ticks,
    /// A token that bursts brings its monster back, or heals the boss that shed it.
    pub bursts_revive: bool,
    /// The generators of each entry sleep until the monsters of the entries before it are dead.
    pub has_waves: bool,
    /// Nobody can fire, and the stars appear in turn.
    pub is_gun_jammed: bool,
    pub is_dark: bool,
}

impl Conditions {
    /// The same rules, once the prices of `upgrades` have been paid.
    pub fn with_upgrades(mut self, upgrades: Upgrades) -> Self {
        if upgrades.has(UpgradeKind::HotTokens) {
            self.token_life = self.token_life * HOT_TOKEN_LIFE / 100;
        }
        self
    }

    fn read(level: &Level) -> Self {
        Self {
            token_life: FUSE.get(level) * TICKS_PER_SECOND,
            bursts_revive: has_word(level, &BURST, "revive"),
            has_waves: has_word(level, &ORDER, "waves"),
            is_gun_jammed: has_word(level, &GUN, "jammed"),
            is_dark: has_word(level, &LIGHT, "dark"),
        }
    }
}

fn has_word(level: &Level, key: &Key, word: &str) -> bool {
    key.text(level).eq_ignore_ascii_case(word)
}

/// What a stock of monsters or a boss's health becomes for `seats` players.
pub fn scale_for_players(amount: u32, seats: usize) -> u32 {
    amount * (100 + (seats as u32 - 1) * WORK_PER_PARTNER) / 100
}

/// One entry of the `monsters` key, such as `mouse 4`.
#[derive(Clone, Copy)]
pub struct MonsterEntry {
    pub kind: MonsterKind,
    /// How many monsters each of its generators holds.
    pub stock: u8,
    /// Its place in the key, from 0.
    pub place: u8,
}

/// Something that a level puts in one square.
pub struct Placed<T> {
    pub square: Point,
    pub what: T,
}

/// A level as it starts.
pub struct Layout {
    pub maze: Maze,
    /// The squares of `S` and `T`. A level without `T` has `S` twice. Those of `U` follow.
    starts: Vec<Point>,
    /// The squares of the safes, which only a heist uses.
    pub safes: Vec<Point>,
    pub generators: Vec<Placed<MonsterEntry>>,
    pub power_ups: Vec<Placed<PowerUp>>,
    pub devices: Vec<Placed<DeviceKind>>,
    /// The squares of the tokens that are there from the start.
    pub laid_tokens: Vec<Point>,
    pub boss: Option<Placed<BossKind>>,
    /// In per cent of what its kind usually has.
    pub boss_health: u32,
    pub theme: Theme,
    pub pacing: Pacing,
    pub conditions: Conditions,
}

impl Layout {
    /// Fails with every fault that the level has.
    pub fn read(level: &Level) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let tiles = Vec::from_iter(level.tiles().map(|(_, mark)| tile_with_mark(mark)));
        let mut maze = Maze::new(level.size(), &tiles);
        let winds = [("left", Side::Left), ("right", Side::Right)];
        maze.wind =
            winds.into_iter().find(|(word, _)| has_word(level, &WIND, word)).map(|(_, side)| side);
        join_doors(level, &mut maze, &mut faults);
        let laid_tokens = read_squares(level, 'O', MOST_LAID_TOKENS, "laid tokens", &mut faults);
        let further_starts =
            read_squares(level, 'U', MOST_FURTHER_STARTS, "further starts", &mut faults);
        let first = faults.note(level.exactly_one('S', "start")).unwrap_or_default();
        let second = faults.note(level.at_most_one('T', "start for player two")).flatten();
        let layout = Self {
            starts: [vec![first, second.unwrap_or(first)], further_starts].concat(),
            safes: read_squares(level, '$', MOST_SAFES, "safes", &mut faults),
            generators: read_generators(level, &mut faults),
            boss: faults.note(read_boss(level)).flatten(),
            boss_health: HEALTH.get(level),
            power_ups: read_placed(
                level,
                PowerUp::with_mark,
                MOST_POWER_UPS,
                "power-ups",
                &mut faults,
            ),
            devices: read_placed(
                level,
                DeviceKind::with_mark,
                MOST_DEVICES,
                "kegs, levers, bells and icicles",
                &mut faults,
            ),
            laid_tokens,
            conditions: Conditions::read(level),
            maze,
            theme: theme_of(level),
            pacing: Pacing {
                time: TIME.get(level) * TICKS_PER_SECOND,
                pace: PACE.get(level) as i32,
                interval: INTERVAL.get(level) * TICKS_PER_SECOND,
                crowd: CROWD.get(level) as usize,
            },
        };
        let has_star = layout.power_ups.iter().any(|power_up| power_up.what == PowerUp::Star);
        if layout.conditions.is_gun_jammed && (!has_star || layout.boss.is_some()) {
            faults.add(level.fault_in(GUN.name, "a jammed gun needs a star (`*`), and no boss"));
        }
        faults.finish().map(|()| layout)
    }

    /// Where each of `seats` players starts. They take `S`, `T` and `U` in turn, and spread along the
    /// floor from there while it has safe squares left.
    pub fn start_squares(&self, seats: usize) -> Vec<Point> {
        let mut taken = Vec::new();
        for start in self.starts.iter().copied().cycle().take(seats) {
            let nearest_free = std::iter::once(start)
                .chain(self.safe_squares_beside(start, Side::Left))
                .chain(self.safe_squares_beside(start, Side::Right))
                .filter(|square| !taken.contains(square))
                .min_by_key(|square| (square.x - start.x).abs());
            taken.push(nearest_free.unwrap_or(start));
        }
        taken
    }

    fn safe_squares_beside(&self, start: Point, side: Side) -> impl Iterator<Item = Point> {
        let maze = &self.maze;
        (1..=START_SPREAD)
            .map(move |steps| start + side.step() * steps)
            .take_while(|&square| maze.tile(square) == Tile::Open && maze.has_floor(square))
            .filter(|&square| maze.is_safe_to_stand_in(square))
    }
}

/// Each entry of the `monsters` key, or what is wrong with it.
pub fn read_monster_entries(level: &Level) -> Vec<Result<MonsterEntry, Fault>> {
    let Some(entries) = level.text(MONSTERS.name) else { return Vec::new() };
    let places = entries.split(',').zip(0..=u8::MAX);
    places.map(|(entry, place)| read_monster_entry(level, entry.trim(), place)).collect()
}

fn read_monster_entry(level: &Level, entry: &str, place: u8) -> Result<MonsterEntry, Fault> {
    let (name, stock) = match entry.split_once(' ') {
        Some((name, number)) => (name, number.trim().parse().ok()),
        None => (entry, Some(DEFAULT_STOCK)),
    };
    let kinds = Vec::from_iter(MonsterKind::ALL.iter().map(|&kind| (kind.spec().name, kind)));
    let kind = level.word(MONSTERS.name, name, &kinds)?;
    let Some(stock @ 1..=9) = stock else {
        let cause = "a generator holds 1 to 9, as in `mouse 4, imp 2`";
        return Err(level.fault_in(MONSTERS.name, cause));
    };
    Ok(MonsterEntry { kind, stock, place })
}

/// Doors are added later. Any other mark stands for something in the open air, such as a start.
fn tile_with_mark(mark: char) -> Tile {
    match mark {
        '#' => Tile::Block,
        '=' => Tile::Ledge,
        '%' => Tile::Crate { hits_left: CRATE_HITS },
        '^' => Tile::Spring,
        '<' => Tile::Belt(Side::Left),
        '>' => Tile::Belt(Side::Right),
        '~' => Tile::Current,
        '-' => Tile::Ice,
        '!' => Tile::Vent,
        _ => Tile::Open,
    }
}

fn read_boss(level: &Level) -> Result<Option<Placed<BossKind>>, Fault> {
    match (level.text(BOSS.name), level.at_most_one('K', "boss")?) {
        (Some(_), Some(square)) => {
            Ok(Some(Placed { square, what: BossKind::ALL[BOSS.get(level) as usize] }))
        }
        (Some(_), None) => Err(level.fault("the grid has no boss (`K`)")),
        (None, Some(square)) => Err(level.fault_at(square, "the `boss:` line is missing")),
        (None, None) => Ok(None),
    }
}

fn join_doors(level: &Level, maze: &mut Maze, faults: &mut Faults) {
    for (pair, letter) in (0..).zip(['A', 'B']) {
        let doors = level.tiles().filter(|&(_, mark)| mark == letter).map(|(square, _)| square);
        match Vec::from_iter(doors)[..] {
            [] => {}
            [first, second] => {
                maze.set(first, Tile::Door { pair, exit: DoorOffset::new(second - first) });
                maze.set(second, Tile::Door { pair, exit: DoorOffset::new(first - second) });
            }
            [.., last] => {
                faults.add(level.fault_at(last, format!("there must be two doors `{letter}`")));
            }
        }
    }
}

fn read_generators(level: &Level, faults: &mut Faults) -> Vec<Placed<MonsterEntry>> {
    let entries = read_monster_entries(level);
    let entries = Vec::from_iter(entries.into_iter().map(|entry| faults.note(entry)));
    let tiles = Vec::from_iter(level.tiles().filter(|(_, mark)| mark.is_ascii_digit()));
    let has_boss = level.text(BOSS.name).is_some();
    if entries.len() > MOST_KINDS {
        faults.add(level.fault_in(MONSTERS.name, format!("at most {MOST_KINDS} kinds of monster")));
    } else if entries.is_empty() && !(has_boss && tiles.is_empty()) {
        faults.add(level.fault_in(MONSTERS.name, "the `monsters:` line is missing"));
    }
    if let Some(&(square, _)) = tiles.get(MOST_GENERATORS) {
        faults.add(level.fault_at(square, format!("at most {MOST_GENERATORS} generators")));
    } else if tiles.is_empty() && !has_boss {
        faults.add(level.fault("the grid has no generator (`1` to `4`)"));
    }
    let mut generators = Vec::new();
    for (square, mark) in tiles {
        match GENERATOR_MARKS.find(mark).and_then(|index| entries.get(index)) {
            Some(&Some(entry)) => generators.push(Placed { square, what: entry }),
            None if !entries.is_empty() => {
                faults.add(level.fault_at(square, format!("`monsters:` has no entry {mark}")));
            }
            // A faulty entry and a missing line have both been reported already.
            Some(None) | None => {}
        }
    }
    generators
}

/// The squares that have `mark`, of which there may be `most`.
fn read_squares(
    level: &Level,
    mark: char,
    most: usize,
    plural: &str,
    faults: &mut Faults,
) -> Vec<Point> {
    let placed = read_placed(level, |other| (other == mark).then_some(()), most, plural, faults);
    placed.iter().map(|placed| placed.square).collect()
}

/// Everything that `with_mark` finds in the grid, of which there may be `most`.
fn read_placed<T>(
    level: &Level,
    with_mark: impl Fn(char) -> Option<T>,
    most: usize,
    plural: &str,
    faults: &mut Faults,
) -> Vec<Placed<T>> {
    let place = |(square, mark)| Some(Placed { square, what: with_mark(mark)? });
    let placed = Vec::from_iter(level.tiles().filter_map(place));
    if let Some(extra) = placed.get(most) {
        faults.add(level.fault_at(extra.square, format!("at most {most} {plural}")));
    }
    placed
}
