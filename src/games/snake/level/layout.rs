//! What a level file may hold, and how it is read.

use super::board::{Board, Grid, Heading, Start, Tile};
use crate::games::snake::tuning::{FULL_BOARD, LEAST_BOARD, SQUARE_A_SECOND};
use crate::machine::Values::{Number, Word};
use crate::machine::{self, FIELDS_PER_SECOND, Fault, Fields, Key, Level, Point, Schema};

const QUOTA: Key = Key::new("quota", Number(1..=999), "", "fruit to eat; endless without it");
const SPEED: Key = Key::new("speed", Number(2..=20), "7", "squares a second at a score of 0");
const FRUIT: Key = Key::new("fruit", Number(1..=8), "3", "fruit out at once");
const KEEPS: Key = Key::new("keeps", Number(2..=60), "7", "seconds a fruit keeps each size");
const GROWTH: Key = Key::new("growth", Number(1..=5), "1", "multiplies each fruit's growth");
const THEME: Key = Key::new("theme", Word(&THEMES), "brick", "the look of the walls");
const THEMES: [&str; 9] =
    ["brick", "hedge", "sand", "ice", "neon", "toffee", "slate", "sea", "lava"];

pub const SCHEMA: Schema = Schema {
    tiles: &[
        machine::Tile::new(".", "floor", ""),
        machine::Tile::new("#", "wall", ""),
        machine::Tile::new("S", "start", "the head; exactly one"),
        machine::Tile::new("T", "second start", "without one, as near as can be opposite `S`"),
        machine::Tile::new("()[]{}", "portals", "a blue, an orange and a violet pair"),
    ],
    keys: &[QUOTA, SPEED, FRUIT, KEEPS, GROWTH, THEME],
    least: LEAST_BOARD,
    most: FULL_BOARD,
};

/// The tiles at the two ends of each pair of portals.
const PORTALS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// All that stays the same while a level is played.
#[derive(Clone, Debug, Hash)]
pub struct Layout {
    pub board: Board,
    /// One for each seat, and at least two.
    pub starts: Vec<Start>,
    /// The fruit to eat. Without one, the level lasts until the snake fills the board.
    pub quota: Option<u32>,
    /// The speed at a score of 0.
    pub speed: u32,
    /// How many fruit are out at once.
    pub fruit: usize,
    /// How long a fruit keeps each size.
    pub keeps: Fields,
    /// Multiplies the growth that each fruit gives.
    pub growth: usize,
    /// Its place among the words of the `theme` key.
    pub theme: usize,
}

impl Layout {
    pub fn read(level: &Level, seats: usize) -> Result<Self, Fault> {
        let tiles = tiles(level)?;
        let head = level.exactly_one('S', "start")?;
        let board = Board::new(tiles, head);
        let first = start_at(&board, head, Heading::Right, &[]);
        let mut starts = vec![first.ok_or_else(|| cramped(level, head))?];
        while starts.len() < seats.max(2) {
            starts.push(next_start(level, &board, &starts)?);
        }
        Ok(Self {
            board,
            starts,
            quota: Some(QUOTA.get(level)).filter(|&quota| quota > 0),
            speed: SPEED.get(level) * SQUARE_A_SECOND,
            fruit: FRUIT.get(level) as usize,
            keeps: KEEPS.get(level) * FIELDS_PER_SECOND,
            growth: GROWTH.get(level) as usize,
            theme: THEME.get(level) as usize,
        })
    }
}

fn tiles(level: &Level) -> Result<Grid<Tile>, Fault> {
    let mut tiles = Grid::new(level.size(), Tile::Floor);
    places(level, '#').for_each(|at| tiles[at] = Tile::Wall);
    for (pair, (near, far)) in PORTALS.into_iter().enumerate() {
        for (mark, other) in [(near, far), (far, near)] {
            let mut twins = places(level, other);
            for at in places(level, mark) {
                let lonely = || level.fault_at(at, format!("this `{mark}` has no `{other}`"));
                tiles[at] = Tile::Portal { pair, twin: twins.next().ok_or_else(lonely)? };
            }
        }
    }
    Ok(tiles)
}

fn places(level: &Level, mark: char) -> impl Iterator<Item = Point> {
    level.tiles().filter(move |&(_, each)| each == mark).map(|(at, _)| at)
}

/// The file's own, or else the nearest to the first start's image in a half turn or a mirror.
fn next_start(level: &Level, board: &Board, taken: &[Start]) -> Result<Start, Fault> {
    let liked = [Heading::Right, Heading::Left][taken.len() % 2];
    let start = |head| start_at(board, head, liked, taken);
    if let Some(head) = level.at_most_one('T', "second start")?.filter(|_| taken.len() == 1) {
        if !board.is_floor(head) {
            return Err(level.fault_at(head, "there is no way from `S` to `T`"));
        }
        return start(head).ok_or_else(|| cramped(level, head));
    }
    let near = taken[0].head;
    let far = Point::new(board.size().w - 1, board.size().h - 1) - near;
    let image = [near, far, Point::new(near.x, far.y), Point::new(far.x, near.y)][taken.len() % 4];
    let starts = board.size().points().filter_map(start);
    starts
        .min_by_key(|start| (start.head.x - image.x).abs() + (start.head.y - image.y).abs())
        .ok_or_else(|| level.fault("there is no room for another snake"))
}

/// Faces along the longest clear run. Of equal runs it takes the first, clockwise from `liked`.
fn start_at(board: &Board, head: Point, liked: Heading, taken: &[Start]) -> Option<Start> {
    let is_clear = |at: Point| {
        board.is_floor(at) && taken.iter().all(|rival| rival.squares().all(|each| each != at))
    };
    let run = |start: &Start| {
        (1..).take_while(|&steps| is_clear(head + start.heading.step() * steps)).count()
    };
    (0..4)
        .map(|turns| Start { head, heading: Heading::ALL[(liked as usize + turns) % 4] })
        .filter(|start| start.squares().all(is_clear) && run(start) > 0)
        .rev()
        .max_by_key(run)
}

fn cramped(level: &Level, head: Point) -> Fault {
    level.fault_at(head, "a start needs three clear squares behind it and one ahead, in a line")
}
