//! Reads a level file.

use super::board::{Board, Grid, Heading, Start, Tile};
use super::kinds::{Ground, Power, Species};
use super::schema::*;
use crate::games::snake::tuning::{CREATURE_SIDE, SQUARE_A_SECOND, Steps};
use crate::machine::{FIELDS_PER_SECOND, Fault, Fields, Level, Point, Rect, Size};
use std::sync::Arc;

/// The tiles at the two ends of each pair of portals.
const PORTALS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
const MOST_PATROLS: usize = 16;

/// Where a creature is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Post {
    pub species: Species,
    pub area: Rect,
    pub heading: Heading,
}

/// All that stays the same while a level is played.
#[derive(Clone, Debug, Hash)]
pub struct Layout {
    /// Shared, so that a copy of the rules is cheap.
    pub board: Arc<Board>,
    /// One for each seat, and at least two.
    pub starts: Vec<Start>,
    pub patrols: Vec<Post>,
    /// The meals to eat. Without one, the level lasts until the snake fills the board.
    pub quota: Option<u32>,
    /// A golden apple follows the quota.
    pub prize: bool,
    /// Before any points are won.
    pub speed: u32,
    /// How many fruit are out at once.
    pub fruit: usize,
    pub mice: usize,
    /// How long a fruit keeps each size.
    pub keeps: Fields,
    /// Multiplies the growth that each meal gives.
    pub growth: usize,
    pub pickups: Vec<Power>,
    /// How long a gate stays open, and then shut.
    pub gates: Steps,
    /// A wall turns a lone snake aside, if there is a way, and does not crash it.
    pub soft_walls: bool,
    pub ground: Ground,
    /// Its place among the words of the `theme` key.
    pub theme: usize,
}

impl Layout {
    pub fn read(level: &Level, seats: usize) -> Result<Self, Fault> {
        let tiles = tiles(level)?;
        let head = level.exactly_one('S', "start")?;
        let board = Board::new(tiles, head);
        let patrols = patrols(level, &board)?;
        let first = start_at(&board, &patrols, head, Heading::Right, &[]);
        let mut starts = vec![first.ok_or_else(|| cramped(level, head))?];
        while starts.len() < seats.max(2) {
            starts.push(next_start(level, &board, &patrols, &starts)?);
        }
        if FRUIT.get(level) + MICE.get(level) == 0 {
            return Err(level.fault_in(FRUIT.name, "with no fruit, a level needs `mice`"));
        }
        let power = |word| level.word(PICKUPS.name, word, &Power::NAMED);
        Ok(Self {
            board: Arc::new(board),
            starts,
            patrols,
            quota: Some(QUOTA.get(level)).filter(|&quota| quota > 0),
            prize: PRIZE.get(level) == 1,
            speed: SPEED.get(level) * SQUARE_A_SECOND,
            fruit: FRUIT.get(level) as usize,
            mice: MICE.get(level) as usize,
            keeps: KEEPS.get(level) * FIELDS_PER_SECOND,
            growth: GROWTH.get(level) as usize,
            pickups: PICKUPS.text(level).split_whitespace().map(power).collect::<Result<_, _>>()?,
            gates: GATES.get(level),
            soft_walls: WALLS.get(level) == 1,
            ground: Ground::ALL[GROUND.get(level) as usize],
            theme: THEME.get(level) as usize,
        })
    }

    /// Whether the gates of `set` let a head in, once the snakes have taken `steps`.
    pub fn is_gate_open(&self, set: u8, steps: Steps) -> bool {
        steps / self.gates % 2 == Steps::from(set)
    }
}

fn tiles(level: &Level) -> Result<Grid<Tile>, Fault> {
    let mut tiles = Grid::new(level.size(), Tile::Floor);
    for (at, mark) in level.tiles() {
        tiles[at] = match mark {
            '#' => Tile::Wall,
            '%' => Tile::Boulder,
            '~' => Tile::Ice,
            'G' => Tile::Gate { set: 0 },
            'H' => Tile::Gate { set: 1 },
            _ => Tile::Floor,
        };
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

fn patrols(level: &Level, board: &Board) -> Result<Vec<Post>, Fault> {
    let mut posts = Vec::new();
    for (at, mark) in level.tiles() {
        let area = Rect::at(at, Size::new(CREATURE_SIDE, CREATURE_SIDE));
        // It is the other way in the other half, so that a board can be the same from both starts.
        let usual = if 2 * (at.y + 1) < board.size().h { Heading::Right } else { Heading::Left };
        let has_wall = |way: &Heading| !board.is_walkable(way.clockwise().shift(area));
        let (species, heading) = match mark {
            '>' => (Species::Hedgehog, Heading::Right),
            '<' => (Species::Hedgehog, Heading::Left),
            '^' => (Species::Hedgehog, Heading::Up),
            'V' => (Species::Hedgehog, Heading::Down),
            'C' => (Species::Scorpion, usual.all().into_iter().find(has_wall).unwrap_or(usual)),
            'M' => (Species::Mongoose, usual),
            _ => continue,
        };
        if !board.is_walkable(area) {
            let cause = "a patrol is the top left of 2x2 open squares inside the frame";
            return Err(level.fault_at(at, cause));
        }
        if posts.len() == MOST_PATROLS {
            return Err(level.fault_at(at, format!("a level has at most {MOST_PATROLS} patrols")));
        }
        posts.push(Post { species, area, heading });
    }
    Ok(posts)
}

/// The file's own, or else the nearest to the first start's image in a half turn of the board.
fn next_start(
    level: &Level,
    board: &Board,
    patrols: &[Post],
    taken: &[Start],
) -> Result<Start, Fault> {
    let liked = [Heading::Right, Heading::Left][taken.len() % 2];
    let start = |head| start_at(board, patrols, head, liked, taken);
    if let Some(head) = level.at_most_one('T', "second start")?.filter(|_| taken.len() == 1) {
        if !board.is_floor(head) {
            return Err(level.fault_at(head, "there is no way from `S` to `T`"));
        }
        return start(head).ok_or_else(|| cramped(level, head));
    }
    let (near, last) = (taken[0].head, Point::new(board.size().w - 1, board.size().h - 1));
    // Later pairs start a third of the board further down, and so round.
    let near = Point::new(near.x, (near.y + taken.len() as i32 / 2 * last.y / 3) % board.size().h);
    let image = if taken.len() % 2 == 1 { last - near } else { near };
    let starts = board.size().points().filter_map(start);
    starts
        .min_by_key(|start| (start.head.x - image.x).abs() + (start.head.y - image.y).abs())
        .ok_or_else(|| level.fault("there is no room for another snake"))
}

/// Faces along the longest clear run. Of equal runs it takes the first, clockwise from `liked`.
fn start_at(
    board: &Board,
    patrols: &[Post],
    head: Point,
    liked: Heading,
    taken: &[Start],
) -> Option<Start> {
    let is_clear = |at: Point| {
        board.is_floor(at)
            && patrols.iter().all(|post| !post.area.contains(at))
            && taken.iter().all(|rival| rival.squares().all(|each| each != at))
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
