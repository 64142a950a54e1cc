//! Reads a level file's keys and tiles.

use super::bosses::BossKind;
use super::items::PowerUp;
use super::maze::{DoorOffset, Maze, Side, Tile};
use super::monsters::MonsterKind;
use super::schema::{BOSS, CROWD, INTERVAL, MONSTERS, PACE, TIME, theme_of};
use super::themes::Theme;
use crate::games::onslaught::tuning::{CRATE_HITS, CROWD_PER_PARTNER, WORK_PER_PARTNER};
use crate::machine::{Fault, Faults, Level, Point, TICKS_PER_SECOND, Ticks};

/// The tiles of the generators, in the order of the entries of the `monsters` key.
pub const GENERATOR_MARKS: &str = "1234";
const MOST_KINDS: usize = GENERATOR_MARKS.len();
const MOST_GENERATORS: usize = 12;
const MOST_POWER_UPS: usize = 12;
/// The stock of a generator whose entry has no number.
const DEFAULT_STOCK: u8 = 4;
/// Players who share a start stand at most this many tiles from it.
const START_SPREAD: i32 = 3;

/// How hard a level is.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Difficulty {
    /// What the clock starts at.
    pub time: Ticks,
    /// The monsters' speed, in per cent.
    pub pace: i32,
    /// The mean time between one generator's monsters.
    pub interval: Ticks,
    /// Generators wait while this many monsters are out.
    pub crowd: usize,
}

impl Difficulty {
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
}

/// Something that a level puts in one square.
pub struct Placed<T> {
    pub square: Point,
    pub what: T,
}

/// A level as it starts.
pub struct Layout {
    pub maze: Maze,
    /// The squares of `S` and `T`. A level without `T` has `S` twice.
    starts: [Point; 2],
    pub generators: Vec<Placed<MonsterEntry>>,
    pub power_ups: Vec<Placed<PowerUp>>,
    pub boss: Option<Placed<BossKind>>,
    pub theme: Theme,
    pub difficulty: Difficulty,
}

impl Layout {
    /// Fails with every fault that the level has.
    pub fn read(level: &Level) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let tiles = Vec::from_iter(level.tiles().map(|(_, mark)| tile_with_mark(mark)));
        let mut maze = Maze::new(level.size(), &tiles);
        join_doors(level, &mut maze, &mut faults);
        let first = faults.note(level.exactly_one('S', "start")).unwrap_or_default();
        let second = faults.note(level.at_most_one('T', "start for player two")).flatten();
        let layout = Self {
            starts: [first, second.unwrap_or(first)],
            generators: read_generators(level, &mut faults),
            boss: faults.note(read_boss(level)).flatten(),
            power_ups: read_power_ups(level, &mut faults),
            maze,
            theme: theme_of(level),
            difficulty: Difficulty {
                time: TIME.get(level) * TICKS_PER_SECOND,
                pace: PACE.get(level) as i32,
                interval: INTERVAL.get(level) * TICKS_PER_SECOND,
                crowd: CROWD.get(level) as usize,
            },
        };
        faults.finish().map(|()| layout)
    }

    /// Where each of `seats` players starts. They take `S` and `T` in turn, and spread along the
    /// floor from there while it has safe squares left.
    pub fn start_squares(&self, seats: usize) -> Vec<Point> {
        let mut taken = Vec::new();
        for start in self.starts.into_iter().cycle().take(seats) {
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
    entries.split(',').map(|entry| read_monster_entry(level, entry.trim())).collect()
}

fn read_monster_entry(level: &Level, entry: &str) -> Result<MonsterEntry, Fault> {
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
    Ok(MonsterEntry { kind, stock })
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

fn read_power_ups(level: &Level, faults: &mut Faults) -> Vec<Placed<PowerUp>> {
    let power_up = |(square, mark)| Some(Placed { square, what: PowerUp::with_mark(mark)? });
    let power_ups = Vec::from_iter(level.tiles().filter_map(power_up));
    if let Some(extra) = power_ups.get(MOST_POWER_UPS) {
        faults.add(level.fault_at(extra.square, format!("at most {MOST_POWER_UPS} power-ups")));
    }
    power_ups
}
