//! Reads a level file's keys and tiles.

use super::art::{THEMES, Theme};
use super::body::{Body, DOWN};
use super::generator::Generator;
use super::loot::{Gift, Parcel};
use super::maze::{MOST_TILES, Maze, Side, Tile};
use super::monster::Kind;
use super::tuning::{ACTOR, CRATE_HITS, FIRST_RELEASE};
use crate::machine::{FIELDS_PER_SECOND, Fault, Fields, Level, Point};

/// The standard view is this many tiles wide, and must not show more than one maze.
const LEAST_TILES: i32 = 10;
const MOST_KINDS: usize = 4;
const MOST_GENERATORS: usize = 12;
const MOST_GIFTS: usize = 12;
const USUAL_STOCK: u8 = 4;

/// How hard a level is.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub time: Fields,
    /// The monsters' speed, in per cent.
    pub pace: i32,
    /// The mean time between one generator's monsters.
    pub interval: Fields,
    /// Generators wait while this many monsters are out.
    pub crowd: usize,
}

/// A level as it starts.
pub struct Plan {
    pub maze: Maze,
    pub starts: [Point; 2],
    pub generators: Vec<Generator>,
    pub parcels: Vec<Parcel>,
    pub theme: &'static Theme,
    pub terms: Terms,
}

impl Plan {
    pub fn read(level: &Level) -> Result<Self, Fault> {
        level.allow_keys(&["monsters", "theme", "time", "pace", "interval", "crowd"])?;
        let terms = Terms {
            time: level.number("time", 20..=600)?.unwrap_or(90) * FIELDS_PER_SECOND,
            pace: level.number("pace", 50..=150)?.unwrap_or(100) as i32,
            interval: level.number("interval", 1..=30)?.unwrap_or(5) * FIELDS_PER_SECOND,
            crowd: level.number("crowd", 1..=30)?.unwrap_or(8) as usize,
        };
        let theme = level.choice("theme", &THEMES)?.unwrap_or(THEMES[0].1);
        let roster = roster(level)?;
        let maze = maze(level)?;
        let first = level.exactly_one('S', "start")?;
        let second = level.at_most_one('T', "start for player two")?;
        Ok(Self {
            starts: [first, second.unwrap_or_else(|| beside(first, &maze))],
            generators: generators(level, &roster, terms.interval)?,
            parcels: parcels(level)?,
            maze,
            theme,
            terms,
        })
    }
}

/// The kind and the stock of the generators `1` to `4`.
fn roster(level: &Level) -> Result<Vec<(Kind, u8)>, Fault> {
    let missing = || level.fault_in("monsters", "the `monsters:` line is missing");
    let entries = level.text("monsters").ok_or_else(missing)?.split(',');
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

fn maze(level: &Level) -> Result<Maze, Fault> {
    let grid = level.size();
    if [grid.w, grid.h].iter().any(|side| !(LEAST_TILES..=MOST_TILES).contains(side)) {
        return Err(level.fault(format!("a maze is {LEAST_TILES} to {MOST_TILES} tiles each way")));
    }
    let tile = |(square, mark)| match mark {
        '#' => Ok(Tile::Block),
        '=' => Ok(Tile::Ledge),
        '%' => Ok(Tile::Crate { hits_left: CRATE_HITS }),
        '^' => Ok(Tile::Spring),
        '<' => Ok(Tile::Belt(Side::Left)),
        '>' => Ok(Tile::Belt(Side::Right)),
        '.' | 'S' | 'T' | '1'..='4' => Ok(Tile::Open),
        _ if gift(mark).is_some() => Ok(Tile::Open),
        _ => Err(level.fault_at(square, format!("unknown tile `{mark}`: use .#=%^<>ST1234RF*C"))),
    };
    Ok(Maze::new(grid, &level.tiles().map(tile).collect::<Result<Vec<_>, _>>()?))
}

fn generators(
    level: &Level,
    roster: &[(Kind, u8)],
    interval: Fields,
) -> Result<Vec<Generator>, Fault> {
    let mut generators = Vec::new();
    for (square, mark) in level.tiles().filter(|(_, mark)| mark.is_ascii_digit()) {
        let unnamed = || level.fault_at(square, format!("`monsters:` has no entry {mark}"));
        let &(kind, stock) = roster.get(mark as usize - '1' as usize).ok_or_else(unnamed)?;
        if generators.len() == MOST_GENERATORS {
            return Err(level.fault_at(square, format!("at most {MOST_GENERATORS} generators")));
        }
        generators.push(Generator::new(kind, square, stock));
    }
    if generators.is_empty() {
        return Err(level.fault("the grid has no generator (`1` to `4`)"));
    }
    // They open in turn, and not all at once.
    let stagger = interval / generators.len() as Fields;
    for (turn, generator) in (0..).zip(&mut generators) {
        generator.wait = FIRST_RELEASE + turn * stagger;
    }
    Ok(generators)
}

fn gift(mark: char) -> Option<Gift> {
    "RF*C".find(mark).map(|index| Gift::ALL[index])
}

fn parcels(level: &Level) -> Result<Vec<Parcel>, Fault> {
    let gifts = || level.tiles().filter_map(|(square, mark)| Some((square, gift(mark)?)));
    if let Some((square, _)) = gifts().nth(MOST_GIFTS) {
        return Err(level.fault_at(square, format!("at most {MOST_GIFTS} gifts")));
    }
    Ok(gifts()
        .map(|(square, gift)| Parcel { gift, body: Body::in_square(square, ACTOR) })
        .collect())
}

/// A place to stand next to `start`, or failing that `start` itself.
fn beside(start: Point, maze: &Maze) -> Point {
    let can_stand = |&at: &Point| maze.tile(at) == Tile::Open && maze.tile(at + DOWN) != Tile::Open;
    [-1, 1].into_iter().map(|x| start + Point::new(x, 0)).find(can_stand).unwrap_or(start)
}
