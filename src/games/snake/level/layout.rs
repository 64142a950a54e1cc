//! Reads a level file.

use super::board::{Board, Grid, Heading, Start, Tile};
use super::kinds::{Ground, Power, Species};
use super::schema::*;
use crate::games::snake::tuning::{CREATURE_SIDE, SQUARE_A_SECOND, Steps};
use crate::machine::{Fault, Faults, Level, Point, Rect, Size, TICKS_PER_SECOND, Ticks};
use std::sync::Arc;

/// The tiles at the two ends of each pair of portals.
pub const PORTALS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
/// The third and fourth snakes start with this many squares clear ahead, where there is a choice.
const LATE_START_RUN: i32 = 8;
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
    /// One for each seat.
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
    pub keeps: Ticks,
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
        let mut faults = Faults::default();
        let tiles = tiles(level, &mut faults);
        let head = faults.note(level.exactly_one('S', "start"));
        let board = Board::new(tiles, head);
        let patrols = patrols(level, &board, &mut faults);
        let first = head.and_then(|head| {
            let start = start_at(&board, &patrols, head, Heading::Right, &[]);
            faults.note(start.ok_or_else(|| cramped(level, head)))
        });
        let mut starts = Vec::from_iter(first);
        while (1..seats).contains(&starts.len())
            && let Some(start) = faults.note(next_start(level, &board, &patrols, &starts))
        {
            starts.push(start);
        }
        if FRUIT.get(level) + MICE.get(level) == 0 {
            faults.add(level.fault_in(FRUIT.name, "with no fruit, a level needs `mice`"));
        }
        let power = |word| faults.note(level.word(PICKUPS.name, word, &Power::NAMED));
        let pickups = PICKUPS.text(level).split_whitespace().filter_map(power).collect();
        faults.finish()?;
        Ok(Self {
            board: Arc::new(board),
            starts,
            patrols,
            quota: Some(QUOTA.get(level)).filter(|&quota| quota > 0),
            prize: PRIZE.get(level) == 1,
            speed: SPEED.get(level) * SQUARE_A_SECOND,
            fruit: FRUIT.get(level) as usize,
            mice: MICE.get(level) as usize,
            keeps: KEEPS.get(level) * TICKS_PER_SECOND,
            growth: GROWTH.get(level) as usize,
            pickups,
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

/// What `mark` is, apart from portals, which depend on each other.
pub fn plain_tile(mark: char) -> Tile {
    match mark {
        '#' => Tile::Wall,
        '%' => Tile::Boulder,
        '~' => Tile::Ice,
        'G' => Tile::Gate { set: 0 },
        'H' => Tile::Gate { set: 1 },
        _ => Tile::Floor,
    }
}

/// The patrol that `mark` stands for, with its heading if the mark gives that.
pub fn patrol_of(mark: char) -> Option<(Species, Option<Heading>)> {
    let hedgehog = ">V<^".find(mark).map(|way| (Species::Hedgehog, Some(Heading::ALL[way])));
    match mark {
        'C' => Some((Species::Scorpion, None)),
        'M' => Some((Species::Mongoose, None)),
        _ => hedgehog,
    }
}

fn tiles(level: &Level, faults: &mut Faults) -> Grid<Tile> {
    let mut tiles = Grid::new(level.size(), Tile::Floor);
    level.tiles().for_each(|(at, mark)| tiles[at] = plain_tile(mark));
    for (pair, (near, far)) in PORTALS.into_iter().enumerate() {
        for (mark, other) in [(near, far), (far, near)] {
            let mut twins = places(level, other);
            for at in places(level, mark) {
                match twins.next() {
                    Some(twin) => tiles[at] = Tile::Portal { pair, twin },
                    None => {
                        faults.add(level.fault_at(at, format!("this `{mark}` has no `{other}`")))
                    }
                }
            }
        }
    }
    tiles
}

fn places(level: &Level, mark: char) -> impl Iterator<Item = Point> {
    level.tiles().filter(move |&(_, each)| each == mark).map(|(at, _)| at)
}

fn patrols(level: &Level, board: &Board, faults: &mut Faults) -> Vec<Post> {
    let mut posts = Vec::new();
    for (at, (species, given)) in
        level.tiles().filter_map(|(at, mark)| Some((at, patrol_of(mark)?)))
    {
        let area = Rect::at(at, Size::new(CREATURE_SIDE, CREATURE_SIDE));
        // It is the other way in the other half, so that a board can be the same from both starts.
        let usual = if 2 * (at.y + 1) < board.size().h { Heading::Right } else { Heading::Left };
        let has_wall = |way: &Heading| !board.is_walkable(way.clockwise().shift(area));
        let along_wall =
            usual.all().into_iter().find(has_wall).filter(|_| species == Species::Scorpion);
        if !board.is_walkable(area) {
            let cause = "a patrol is the top left of 2x2 open squares inside the frame";
            faults.add(level.fault_at(at, cause));
        } else if posts.len() == MOST_PATROLS {
            faults.add(level.fault_at(at, format!("a level has at most {MOST_PATROLS} patrols")));
        } else {
            posts.push(Post { species, area, heading: given.or(along_wall).unwrap_or(usual) });
        }
    }
    posts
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
    let distance = |from: Point, to: Point| (from.x - to.x).abs() + (from.y - to.y).abs();
    // The first two starts are a pair, as the level was made. Later ones keep out of harm's way.
    let is_awkward = |start: &Start| {
        let ahead = |start: Start| {
            (0..=LATE_START_RUN).map(move |steps| start.head + start.heading.step() * steps)
        };
        let others = || taken.iter().flat_map(|&other| ahead(other).chain(other.squares()));
        let is_near = |at| {
            others()
                .chain(patrols.iter().map(|post| post.area.corner()))
                .any(|other| distance(at, other) < 3)
        };
        taken.len() > 1
            && ahead(*start).chain(start.squares()).any(|at| !board.is_floor(at) || is_near(at))
    };
    let starts = board.size().points().filter_map(start);
    starts
        .min_by_key(|start| {
            let is_risky =
                taken.len() > 1 && !patrols.is_empty() && turns_into_corner(board, *start);
            (is_awkward(start), is_risky, distance(start.head, image))
        })
        .ok_or_else(|| level.fault("there is no room for another snake"))
}

/// Whether a turn at `start` leads straight into a corner, which a patrol could close.
fn turns_into_corner(board: &Board, start: Start) -> bool {
    let [_, right, left] = start.heading.choices();
    [right, left].into_iter().any(|way| {
        let line = (0..).map(|steps| start.head + way.step() * steps);
        let end = line.take_while(|&at| board.is_floor(at)).last().unwrap_or(start.head);
        let is_wall = |side| board.next(end, side).is_none();
        is_wall(way) && (is_wall(start.heading) || is_wall(start.heading.opposite()))
    })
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
