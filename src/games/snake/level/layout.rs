//! Reads a level file.

use super::board::{Board, Heading, Start, Tile};
use super::kinds::{Behaviour, Ground, Power, Role, Species};
use super::rivals::{Mirror, RivalKind};
use super::schema::*;
use crate::games::snake::tuning::{CREATURE_SIDE, LEAST_BOARD_WITH_RIVAL, SQUARE_A_SECOND, Steps};
use crate::machine::{Fault, Faults, Grid, Level, Point, Rect, Size, TICKS_PER_SECOND, Ticks};
use std::sync::Arc;

pub struct PortalPair {
    /// The name of its colours in the assets.
    pub color: &'static str,
    /// The tiles at its two ends.
    pub opening: char,
    pub closing: char,
}

pub const PORTALS: [PortalPair; 3] = [
    PortalPair { color: "blue", opening: '(', closing: ')' },
    PortalPair { color: "orange", opening: '[', closing: ']' },
    PortalPair { color: "violet", opening: '{', closing: '}' },
];

/// The third and fourth snakes start with this many squares clear ahead, where there is a choice.
const LATE_START_RUN: i32 = 8;
/// They also keep this many squares from the other snakes' paths and from the patrols.
const LATE_START_DISTANCE: i32 = 3;
const MOST_PATROLS: usize = 16;

/// Where a creature is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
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
    pub patrols: Vec<Spawn>,
    /// The meals to eat. Without one, the level lasts until the snake fills the board.
    pub quota: Option<u32>,
    /// A golden apple follows the quota.
    pub prize: bool,
    /// A lone snake has to outwit it. A level that has one has no quota.
    pub rival: Option<RivalKind>,
    /// The speed before any points are won.
    pub speed: u32,
    /// How many fruit are out at once.
    pub fruit: usize,
    /// How many mice are out at once.
    pub mice: usize,
    /// How long a fruit keeps each size.
    pub fruit_size_time: Ticks,
    /// Multiplies the growth that each meal gives.
    pub growth: usize,
    pub pickups: Vec<Power>,
    /// How long a gate stays open, and then shut.
    pub gate_period: Steps,
    /// A wall turns a lone snake aside, if there is a way, and does not crash it.
    pub soft_walls: bool,
    pub ground: Ground,
    /// Its place in the table of themes.
    pub theme: usize,
}

impl Layout {
    pub fn read(level: &Level, seats: usize) -> Result<Self, Fault> {
        let mut faults = Faults::default();
        let tiles = read_tiles(level, &mut faults);
        let head = faults.note(level.exactly_one('S', "start"));
        let board = Board::new(tiles, head);
        let patrols = read_patrols(level, &board, &mut faults);
        let first = head.and_then(|head| {
            let start = start_at(&board, &patrols, head, Heading::Right, &[]);
            faults.note(start.ok_or_else(|| no_room_at(level, head)))
        });
        let mut starts = Vec::from_iter(first);
        // Each later start is placed by the first, so there are none without it.
        while !starts.is_empty() && starts.len() < seats {
            let Some(start) = faults.note(next_start(level, &board, &patrols, &starts)) else {
                break;
            };
            starts.push(start);
        }
        if FRUIT.get(level) + MICE.get(level) == 0 {
            faults.add(level.fault_in(FRUIT.name, "with no fruit, a level needs `mice`"));
        }
        let powers = Power::ALL.map(|power| (power.spec().name, power));
        let read_power = |word| faults.note(level.word(PICKUPS.name, word, &powers));
        let pickups = PICKUPS.text(level).split_whitespace().filter_map(read_power).collect();
        let rival = faults.note(read_rival(level, &board)).flatten();
        faults.finish()?;
        Ok(Self {
            board: Arc::new(board),
            starts,
            patrols,
            quota: Some(QUOTA.get(level)).filter(|&quota| quota > 0),
            prize: PRIZE.get(level) == 1,
            rival: rival.filter(|_| seats == 1),
            speed: SPEED.get(level) * SQUARE_A_SECOND,
            fruit: FRUIT.get(level) as usize,
            mice: MICE.get(level) as usize,
            fruit_size_time: KEEPS.get(level) * TICKS_PER_SECOND,
            growth: GROWTH.get(level) as usize,
            pickups,
            gate_period: GATES.get(level),
            soft_walls: WALLS.get(level) == 1,
            ground: ground_of(level),
            theme: THEME.get(level) as usize,
        })
    }

    /// Whether the gates of `set` let a head in, once the snakes have taken `steps`.
    pub fn is_gate_open(&self, set: u8, steps: Steps) -> bool {
        steps / self.gate_period % 2 == Steps::from(set)
    }
}

pub fn ground_of(level: &Level) -> Ground {
    Ground::ALL[GROUND.get(level) as usize]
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

/// What a patrol's tile says.
pub struct PatrolMark {
    pub species: Species,
    /// None if the mark leaves that to the patrol.
    pub heading: Option<Heading>,
}

impl PatrolMark {
    pub fn read(mark: char) -> Option<Self> {
        const HEADINGS: [Heading; 4] = [Heading::Right, Heading::Left, Heading::Up, Heading::Down];
        Species::ALL.into_iter().find_map(|species| {
            let Role::Patrol { marks, .. } = species.spec().role else { return None };
            let index = marks.find(mark)?;
            let heading = (marks.len() == HEADINGS.len()).then(|| HEADINGS[index]);
            Some(Self { species, heading })
        })
    }
}

fn read_rival(level: &Level, board: &Board) -> Result<Option<RivalKind>, Fault> {
    let Some(index) = RIVAL.get(level).checked_sub(1) else { return Ok(None) };
    let kind = RivalKind::ALL[index as usize];
    let has_boulders = board.features().iter().any(|&(_, tile)| tile == Tile::Boulder);
    let fault = |cause: &str| Err(level.fault_in(RIVAL.name, cause));
    if QUOTA.get(level) > 0 {
        return fault("a level has a `rival` or a `quota`, and not both");
    }
    let Size { w, h } = LEAST_BOARD_WITH_RIVAL;
    if board.size().w < w || board.size().h < h {
        return fault(&format!("a rival needs a grid of at least {w}x{h}"));
    }
    let has_chilli = PICKUPS.text(level).to_lowercase().contains(Power::Chilli.spec().name);
    match kind {
        RivalKind::Cobra if has_chilli => {
            fault("a chilli could burn the boulders that the cobra needs")
        }
        RivalKind::Cobra if !has_boulders => fault("the cobra needs a boulder (`%`) to strike"),
        RivalKind::Twin => {
            let cause = "the twin needs walls that mirror both ways, and those beside this do not";
            Mirror::first_asymmetry(board)
                .map_or(Ok(Some(kind)), |at| Err(level.fault_at(at, cause)))
        }
        _ => Ok(Some(kind)),
    }
}

fn read_tiles(level: &Level, faults: &mut Faults) -> Grid<Tile> {
    let mut tiles = Grid::new(level.size(), Tile::Floor);
    for (at, mark) in level.tiles() {
        tiles[at] = plain_tile(mark);
    }
    for (pair, PortalPair { opening, closing, .. }) in PORTALS.into_iter().enumerate() {
        for (mark, twin_mark) in [(opening, closing), (closing, opening)] {
            let mut twins = squares_with(level, twin_mark);
            for at in squares_with(level, mark) {
                if let Some(twin) = twins.next() {
                    tiles[at] = Tile::Portal { pair, twin };
                } else {
                    faults.add(level.fault_at(at, format!("this `{mark}` has no `{twin_mark}`")));
                }
            }
        }
    }
    tiles
}

fn squares_with(level: &Level, wanted: char) -> impl Iterator<Item = Point> {
    level.tiles().filter(move |&(_, mark)| mark == wanted).map(|(at, _)| at)
}

fn read_patrols(level: &Level, board: &Board, faults: &mut Faults) -> Vec<Spawn> {
    let mut patrols = Vec::new();
    for (at, mark) in level.tiles() {
        let Some(PatrolMark { species, heading }) = PatrolMark::read(mark) else { continue };
        let area = Rect::at(at, Size::new(CREATURE_SIDE, CREATURE_SIDE));
        if !board.is_walkable(area) {
            let cause = "a patrol is the top left of 2x2 open squares inside the frame";
            faults.add(level.fault_at(at, cause));
        } else if patrols.len() == MOST_PATROLS {
            faults.add(level.fault_at(at, format!("a level has at most {MOST_PATROLS} patrols")));
        } else {
            let heading = heading.unwrap_or_else(|| default_heading(board, species, area));
            patrols.push(Spawn { species, area, heading });
        }
    }
    patrols
}

/// The way that a patrol sets off, if its mark does not say.
fn default_heading(board: &Board, species: Species, area: Rect) -> Heading {
    // The two halves of the board go opposite ways, so that it can look the same from both starts.
    let is_in_top_half = 2 * (area.y + 1) < board.size().h;
    let usual = if is_in_top_half { Heading::Right } else { Heading::Left };
    if species.spec().behaviour != Behaviour::FollowWall {
        return usual;
    }
    let has_wall_on_right = |way: &Heading| !board.is_walkable(way.clockwise().shift(area));
    usual.ahead_first().into_iter().find(has_wall_on_right).unwrap_or(usual)
}

/// The start that follows those that are `taken`: the file's own, or else the best that there is
/// room for.
fn next_start(
    level: &Level,
    board: &Board,
    patrols: &[Spawn],
    taken: &[Start],
) -> Result<Start, Fault> {
    let preferred = if taken.len().is_multiple_of(2) { Heading::Right } else { Heading::Left };
    let start_with_head = |head| start_at(board, patrols, head, preferred, taken);
    let second_head = level.at_most_one('T', "second start")?;
    if let Some(head) = second_head.filter(|_| taken.len() == 1) {
        if !board.is_floor(head) {
            return Err(level.fault_at(head, "there is no way from `S` to `T`"));
        }
        return start_with_head(head).ok_or_else(|| no_room_at(level, head));
    }
    let ideal = ideal_head(board.size(), taken);
    // The first two starts are a pair, as the level was made. Later ones keep out of harm's way.
    let is_late = taken.len() > 1;
    let drawbacks = |&start: &Start| {
        let is_crowded = is_late && is_crowded(board, patrols, taken, start);
        let can_be_trapped = is_late && !patrols.is_empty() && turns_into_corner(board, start);
        (is_crowded, can_be_trapped, (start.head - ideal).manhattan_length())
    };
    let best = board.size().points().filter_map(start_with_head).min_by_key(drawbacks);
    best.ok_or_else(|| level.fault("there is no room for another snake"))
}

/// Where the next head would be on an empty board. Starts come in pairs that are a half turn of the
/// board apart, and each pair is a third of the board further down than the one before.
fn ideal_head(board: Size, taken: &[Start]) -> Point {
    let last_square = Point::new(board.w - 1, board.h - 1);
    let pairs_before = taken.len() as i32 / 2;
    let first_of_pair =
        board.wrap(taken[0].head + Point::DOWN * (pairs_before * last_square.y / 3));
    if taken.len().is_multiple_of(2) { first_of_pair } else { last_square - first_of_pair }
}

/// Whether a snake that sets off from `start` soon meets a wall, a patrol or another snake.
fn is_crowded(board: &Board, patrols: &[Spawn], taken: &[Start], start: Start) -> bool {
    let body_and_path = |start: Start| {
        let path = (0..=LATE_START_RUN).map(move |steps| start.head + start.heading.step() * steps);
        path.chain(start.squares())
    };
    let is_near_danger = |at: Point| {
        let snakes = taken.iter().flat_map(|&other| body_and_path(other));
        let mut dangers = snakes.chain(patrols.iter().map(|patrol| patrol.area.corner()));
        dangers.any(|danger| (at - danger).manhattan_length() < LATE_START_DISTANCE)
    };
    body_and_path(start).any(|at| !board.is_floor(at) || is_near_danger(at))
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

/// The start with its head on `head`, if there is room for one. It faces along the longest clear
/// run. Of equal runs it takes the first, clockwise from `preferred`.
fn start_at(
    board: &Board,
    patrols: &[Spawn],
    head: Point,
    preferred: Heading,
    taken: &[Start],
) -> Option<Start> {
    let is_clear = |at: Point| {
        board.is_floor(at)
            && patrols.iter().all(|patrol| !patrol.area.contains(at))
            && taken.iter().all(|rival| rival.squares().all(|square| square != at))
    };
    let clear_run = |start: &Start| {
        (1..).take_while(|&steps| is_clear(head + start.heading.step() * steps)).count()
    };
    (0..4)
        .map(|turns| Start { head, heading: Heading::ALL[(preferred as usize + turns) % 4] })
        .filter(|start| start.squares().all(is_clear) && clear_run(start) > 0)
        .rev()
        .max_by_key(clear_run)
}

fn no_room_at(level: &Level, head: Point) -> Fault {
    level.fault_at(head, "a start needs three clear squares behind it and one ahead, in a line")
}
