//! Reads a level file's keys and tiles.

use super::super::tuning::CRATE_HITS;
use super::kinds::{BossKind, Kind, PowerUp};
use super::maze::{Maze, Side, Tile};
use super::schema::{BOSS, CROWD, INTERVAL, MONSTERS, PACE, THEME, TIME};
use crate::machine::{FIELDS_PER_SECOND, Fault, Fields, Level, Point};

const MOST_KINDS: usize = 4;
const MOST_GENERATORS: usize = 12;
const MOST_POWER_UPS: usize = 12;
const USUAL_STOCK: u8 = 4;

/// How hard a level is.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Difficulty {
    pub time: Fields,
    /// The monsters' speed, in per cent.
    pub pace: i32,
    /// The mean time between one generator's monsters.
    pub interval: Fields,
    /// Generators wait while this many monsters are out.
    pub crowd: usize,
}

impl Difficulty {
    /// What a token that bursts takes from the clock.
    pub fn burst_cost(&self) -> Fields {
        self.time / 10
    }
}

/// A level as it starts.
pub struct Layout {
    pub maze: Maze,
    /// Where the first player starts, and the second.
    pub starts: [Point; 2],
    /// Each generator's square, kind and stock.
    pub generators: Vec<(Point, Kind, u8)>,
    pub power_ups: Vec<(Point, PowerUp)>,
    /// The boss, and the square that is its home.
    pub boss: Option<(BossKind, Point)>,
    /// Its place among the schema's themes.
    pub theme: u8,
    pub difficulty: Difficulty,
}

impl Layout {
    pub fn read(level: &Level) -> Result<Self, Fault> {
        let boss = boss(level)?;
        let alone = boss.is_some() && level.text(MONSTERS.name).is_none();
        let roster = if alone { Vec::new() } else { roster(level)? };
        let mut maze = Maze::new(level.size(), &Vec::from_iter(level.tiles().map(|it| tile(it.1))));
        join_doors(level, &mut maze)?;
        let first = level.exactly_one('S', "start")?;
        let second = level.at_most_one('T', "start for player two")?;
        let generators = generators(level, &roster)?;
        if generators.is_empty() && boss.is_none() {
            return Err(level.fault("the grid has no generator (`1` to `4`)"));
        }
        Ok(Self {
            starts: [first, second.unwrap_or_else(|| beside(first, &maze))],
            generators,
            boss,
            power_ups: power_ups(level)?,
            maze,
            theme: THEME.get(level) as u8,
            difficulty: Difficulty {
                time: TIME.get(level) * FIELDS_PER_SECOND,
                pace: PACE.get(level) as i32,
                interval: INTERVAL.get(level) * FIELDS_PER_SECOND,
                crowd: CROWD.get(level) as usize,
            },
        })
    }
}

/// The kind and the stock of the generators `1` to `4`.
fn roster(level: &Level) -> Result<Vec<(Kind, u8)>, Fault> {
    let missing = || level.fault_in("monsters", "the `monsters:` line is missing");
    let entries = level.text(MONSTERS.name).ok_or_else(missing)?.split(',');
    if entries.clone().count() > MOST_KINDS {
        return Err(level.fault_in("monsters", format!("at most {MOST_KINDS} kinds of monster")));
    }
    let entry = |entry: &str| {
        let (name, stock) = entry.trim().split_once(' ').unzip();
        let kind = level.word("monsters", name.unwrap_or(entry.trim()), &Kind::NAMED)?;
        let stock = stock.map_or(Some(USUAL_STOCK), |stock| stock.trim().parse().ok());
        let wrong =
            || level.fault_in("monsters", "a generator holds 1 to 9, as in `mouse 4, imp 2`");
        Ok((kind, stock.filter(|stock| (1..=9).contains(stock)).ok_or_else(wrong)?))
    };
    entries.map(entry).collect()
}

fn tile(mark: char) -> Tile {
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

fn boss(level: &Level) -> Result<Option<(BossKind, Point)>, Fault> {
    match (level.text(BOSS.name), level.at_most_one('K', "boss")?) {
        (Some(_), Some(home)) => Ok(Some((BossKind::ALL[BOSS.get(level) as usize], home))),
        (Some(_), None) => Err(level.fault("the grid has no boss (`K`)")),
        (None, Some(home)) => Err(level.fault_at(home, "the `boss:` line is missing")),
        (None, None) => Ok(None),
    }
}

fn join_doors(level: &Level, maze: &mut Maze) -> Result<(), Fault> {
    for (pair, letter) in (0..).zip(['A', 'B']) {
        let doors = level.tiles().filter(|&(_, mark)| mark == letter).map(|(square, _)| square);
        match doors.collect::<Vec<_>>()[..] {
            [] => {}
            [one, other] => {
                for (from, way) in [(one, other - one), (other, one - other)] {
                    maze.set(from, Tile::Door { pair, exit: (way.x as i8, way.y as i8) });
                }
            }
            [.., last] => {
                return Err(level.fault_at(last, format!("there must be two doors `{letter}`")));
            }
        }
    }
    Ok(())
}

fn generators(level: &Level, roster: &[(Kind, u8)]) -> Result<Vec<(Point, Kind, u8)>, Fault> {
    let mut generators = Vec::new();
    for (square, mark) in level.tiles().filter(|(_, mark)| mark.is_ascii_digit()) {
        let unnamed = || level.fault_at(square, format!("`monsters:` has no entry {mark}"));
        let &(kind, stock) = roster.get(mark as usize - '1' as usize).ok_or_else(unnamed)?;
        if generators.len() == MOST_GENERATORS {
            return Err(level.fault_at(square, format!("at most {MOST_GENERATORS} generators")));
        }
        generators.push((square, kind, stock));
    }

    Ok(generators)
}

fn power_ups(level: &Level) -> Result<Vec<(Point, PowerUp)>, Fault> {
    let named = |(square, mark)| Some((square, PowerUp::ALL["RF*C".find(mark)?]));
    let all: Vec<_> = level.tiles().filter_map(named).collect();
    let excess = |at| level.fault_at(at, format!("at most {MOST_POWER_UPS} power-ups"));
    all.get(MOST_POWER_UPS).map_or(Ok(()), |&(square, _)| Err(excess(square))).map(|()| all)
}

/// A place to stand next to `start`, or failing that `start` itself.
fn beside(start: Point, maze: &Maze) -> Point {
    let can_stand = |&at: &Point| maze.tile(at) == Tile::Open && maze.has_floor(at);
    [-1, 1].into_iter().map(|x| start + Point::new(x, 0)).find(can_stand).unwrap_or(start)
}
