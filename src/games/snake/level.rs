//! Reads a level file into a stage.

use super::art::{THEMES, Theme};
use super::board::{Board, Grid, Heading, Tile};
use super::body::Start;
use super::tuning::{FULL_BOARD, LEAST_BOARD, SQUARE_A_SECOND};
use crate::machine::{FIELDS_PER_SECOND, Fault, Fields, Level, Point};

/// The tiles at the two ends of each pair of portals.
const PORTALS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// All that stays the same while a level is played.
#[derive(Clone, Debug)]
pub struct Stage {
    pub board: Board,
    pub starts: [Start; 2],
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
    pub theme: &'static Theme,
}

pub fn read(level: &Level) -> Result<Stage, Fault> {
    level.allow_keys(&["quota", "speed", "fruit", "keeps", "growth", "theme"])?;
    let tiles = tiles(level)?;
    let head = level.exactly_one('S', "start")?;
    let board = Board::new(tiles, head);
    let first = start_at(&board, head, Heading::Right, None).ok_or_else(|| cramped(level, head))?;
    Ok(Stage {
        starts: [first, second_start(level, &board, first)?],
        board,
        quota: level.number("quota", 1..=999)?,
        speed: level.number("speed", 2..=20)?.unwrap_or(7) * SQUARE_A_SECOND,
        fruit: level.number("fruit", 1..=8)?.unwrap_or(3) as usize,
        keeps: level.number("keeps", 2..=60)?.unwrap_or(7) * FIELDS_PER_SECOND,
        growth: level.number("growth", 1..=5)?.unwrap_or(1) as usize,
        theme: level.choice("theme", &THEMES)?.unwrap_or(THEMES[0].1),
    })
}

fn tiles(level: &Level) -> Result<Grid<Tile>, Fault> {
    let (size, least, most) = (level.size(), LEAST_BOARD, FULL_BOARD);
    if !(least.w..=most.w).contains(&size.w) || !(least.h..=most.h).contains(&size.h) {
        return Err(level.fault(format!(
            "the grid is {}x{}: a board is from {}x{} to {}x{}",
            size.w, size.h, least.w, least.h, most.w, most.h
        )));
    }
    let mut tiles = Grid::new(size, Tile::Floor);
    for (at, mark) in level.tiles() {
        match mark {
            '#' => tiles[at] = Tile::Wall,
            '.' | 'S' | 'T' => {}
            _ if PORTALS.iter().any(|&(near, far)| mark == near || mark == far) => {}
            _ => {
                let cause = format!("unknown tile `{mark}`: use . # S T ( ) [ ] {{ }}");
                return Err(level.fault_at(at, cause));
            }
        }
    }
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

/// The file's own, or else the nearest to the first start's image in a half turn of the board.
fn second_start(level: &Level, board: &Board, first: Start) -> Result<Start, Fault> {
    let start = |head| start_at(board, head, Heading::Left, Some(first));
    if let Some(head) = level.at_most_one('T', "second start")? {
        if !board.is_floor(head) {
            return Err(level.fault_at(head, "there is no way from `S` to `T`"));
        }
        return start(head).ok_or_else(|| cramped(level, head));
    }
    let image = Point::new(board.size().w - 1, board.size().h - 1) - first.head;
    let starts = board.size().points().filter_map(start);
    starts
        .min_by_key(|start| (start.head.x - image.x).abs() + (start.head.y - image.y).abs())
        .ok_or_else(|| level.fault("there is no room for a second snake"))
}

/// Faces along the longest clear run. Of equal runs it takes the first, clockwise from `liked`.
fn start_at(board: &Board, head: Point, liked: Heading, rival: Option<Start>) -> Option<Start> {
    let is_clear = |at: Point| {
        board.is_floor(at) && rival.is_none_or(|rival| rival.squares().all(|each| each != at))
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
