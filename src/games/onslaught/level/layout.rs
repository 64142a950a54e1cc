//! Reads a level file's keys and tiles.

use super::super::tuning::{CRATE_HITS, CROWD_A_PARTNER, WORK_A_PARTNER};
use super::kinds::{BossKind, Kind, PowerUp};
use super::maze::{Maze, Side, Tile};
use super::schema::{BOSS, CROWD, INTERVAL, MONSTERS, PACE, THEME, TIME};
use crate::machine::{Fault, Faults, Level, Point, TICKS_PER_SECOND, Ticks};

const MOST_KINDS: usize = 4;
const MOST_GENERATORS: usize = 12;
const MOST_POWER_UPS: usize = 12;
const USUAL_STOCK: u8 = 4;

/// How hard a level is.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Difficulty {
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
        let interval = self.interval * 100 / for_players(100, seats);
        Self { interval, crowd: self.crowd * (100 + (seats - 1) * CROWD_A_PARTNER) / 100, ..self }
    }
}

/// What a stock of monsters or a boss's health becomes for `seats` players.
pub fn for_players(amount: u32, seats: usize) -> u32 {
    amount * (100 + (seats as u32 - 1) * WORK_A_PARTNER) / 100
}

/// A level as it starts.
pub struct Layout {
    pub maze: Maze,
    /// `S`, and `T` or else `S` again.
    starts: [Point; 2],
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
    /// Fails with every fault that the level has.
    pub fn read(level: &Level) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let mut maze = Maze::new(level.size(), &Vec::from_iter(level.tiles().map(|it| tile(it.1))));
        join_doors(level, &mut maze, &mut faults);
        let first = faults.note(level.exactly_one('S', "start")).unwrap_or_default();
        let second = faults.note(level.at_most_one('T', "start for player two")).flatten();
        let layout = Self {
            starts: [first, second.unwrap_or(first)],
            generators: generators(level, &mut faults),
            boss: faults.note(boss(level)).flatten(),
            power_ups: power_ups(level, &mut faults),
            maze,
            theme: THEME.get(level) as u8,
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
    /// floor from there while it has room.
    pub fn places(&self, seats: usize) -> Vec<Point> {
        let can_stand = |&at: &Point| self.maze.tile(at) == Tile::Open && self.maze.has_floor(at);
        let mut places = Vec::new();
        for start in self.starts.into_iter().cycle().take(seats) {
            let floor = |side: i32| (1..=3).map(move |x| start + Point::new(x * side, 0));
            let near = floor(-1).take_while(can_stand).chain(floor(1).take_while(can_stand));
            let near = near.filter(|&at| self.maze.is_safe_to_stand_in(at));
            let free = [start].into_iter().chain(near).filter(|at| !places.contains(at));
            places.push(free.min_by_key(|at| (at.x - start.x).abs()).unwrap_or(start));
        }
        places
    }
}

/// The kind and the stock of the generators `1` to `4`, or what is wrong with each entry.
pub fn roster(level: &Level) -> Vec<Result<(Kind, u8), Fault>> {
    let entry = |entry: &str| {
        let (name, stock) = entry.trim().split_once(' ').unzip();
        let kind = level.word("monsters", name.unwrap_or(entry.trim()), &Kind::NAMED)?;
        let stock = stock.map_or(Some(USUAL_STOCK), |stock| stock.trim().parse().ok());
        let wrong =
            || level.fault_in("monsters", "a generator holds 1 to 9, as in `mouse 4, imp 2`");
        Ok((kind, stock.filter(|stock| (1..=9).contains(stock)).ok_or_else(wrong)?))
    };
    level.text(MONSTERS.name).into_iter().flat_map(|text| text.split(',')).map(entry).collect()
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

fn join_doors(level: &Level, maze: &mut Maze, faults: &mut Faults) {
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
                faults.add(level.fault_at(last, format!("there must be two doors `{letter}`")))
            }
        }
    }
}

fn generators(level: &Level, faults: &mut Faults) -> Vec<(Point, Kind, u8)> {
    let roster = Vec::from_iter(roster(level).into_iter().map(|entry| faults.note(entry)));
    let marks = Vec::from_iter(level.tiles().filter(|(_, mark)| mark.is_ascii_digit()));
    let has_boss = level.text(BOSS.name).is_some();
    if roster.len() > MOST_KINDS {
        faults.add(level.fault_in("monsters", format!("at most {MOST_KINDS} kinds of monster")));
    } else if roster.is_empty() && !(has_boss && marks.is_empty()) {
        faults.add(level.fault_in("monsters", "the `monsters:` line is missing"));
    }
    if let Some(&(square, _)) = marks.get(MOST_GENERATORS) {
        faults.add(level.fault_at(square, format!("at most {MOST_GENERATORS} generators")));
    } else if marks.is_empty() && !has_boss {
        faults.add(level.fault("the grid has no generator (`1` to `4`)"));
    }
    let generator = |(square, mark): (Point, char)| {
        let entry = roster.get((mark as usize).wrapping_sub('1' as usize));
        if entry.is_none() && !roster.is_empty() {
            faults.add(level.fault_at(square, format!("`monsters:` has no entry {mark}")));
        }
        entry?.map(|(kind, stock)| (square, kind, stock))
    };
    marks.into_iter().filter_map(generator).collect()
}

fn power_ups(level: &Level, faults: &mut Faults) -> Vec<(Point, PowerUp)> {
    let named = |(square, mark)| Some((square, PowerUp::ALL["RF*C".find(mark)?]));
    let all: Vec<_> = level.tiles().filter_map(named).collect();
    if let Some(&(square, _)) = all.get(MOST_POWER_UPS) {
        faults.add(level.fault_at(square, format!("at most {MOST_POWER_UPS} power-ups")));
    }
    all
}
