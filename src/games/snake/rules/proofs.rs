//! Proofs that a level cannot be won alone. They allow the snake more than it can really do: it
//! may cross itself and every patrol, and finds each gate open.

use super::classic::Classic;
use super::fruit::FruitSize;
use crate::games::snake::level::{Board, Heading, PRIZE, Power, QUOTA, RivalKind, Tile};
use crate::games::snake::tuning::*;
use crate::machine::{Fault, FloodFill, Grid, Level, Point, Rect, Size};
use pathfinding::prelude::{bfs_reach, topological_sort_into_groups};

/// The squares of a cobra's shortest strike: its head's, those too near to aim at, and its target's.
const COBRA_RUN_UP: i32 = 1 + COBRA_LEAST_RANGE as i32 + 1;

/// A head's square, and the way that it came in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    at: Point,
    heading: Heading,
}

/// The longest life, on a board where every way ends in a crash.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LongestLife {
    steps: Steps,
    end: Point,
}

/// Why no snake can lie on every square at once, and the square where that shows.
struct Unfillable {
    at: Point,
    reason: &'static str,
}

/// Where a snake can get to from its start.
struct Reach<'a> {
    world: &'a Classic,
    board: &'a Board,
    visited: Grid<bool>,
    /// None if a snake can go round for ever.
    longest_life: Option<LongestLife>,
}

pub fn reasons_unwinnable(world: &Classic, level: &Level) -> Vec<Fault> {
    // A rush ends by the clock.
    if !world.is_solo() || world.rush.is_some() {
        return Vec::new();
    }
    let reach = Reach::new(world);
    if let Some(cause) = reach.why_no_food() {
        return vec![level.fault_at(world.layout.starts[0].head, cause)];
    }
    match world.layout.rival {
        Some(RivalKind::Cobra) => return Vec::from_iter(why_cobra_is_invincible(world, level)),
        Some(_) => return Vec::new(),
        None => {}
    }
    // A full board wins any other level.
    let Some(Unfillable { at, reason }) = reach.why_unfillable() else { return Vec::new() };
    let Some(quota) = world.quota() else {
        let cause = format!("with no `quota` the snake must fill the board, but {reason}");
        return vec![level.fault_at(at, cause)];
    };
    let mut faults = Vec::new();
    if world.layout.prize && !reach.has_room_for_prey() {
        faults.push(level.fault_in(PRIZE.name, "the golden apple needs 2x2 squares of open floor"));
    }
    if let Some(most) = reach.most_meals_below(quota) {
        if let Some(LongestLife { steps, end }) = reach.longest_life {
            let cause = format!(
                "every way ends in a crash, here after {steps} steps, so {quota} meals are too many"
            );
            faults.push(level.fault_at(end, cause));
        } else {
            let cause = format!("this board has room for {most} meals at most");
            faults.push(level.fault_in(QUOTA.name, cause));
        }
    }
    faults
}

/// A cobra can be wounded only after it has struck a boulder, and only such a strike clears the way
/// to other boulders. So one of them must have room before it, wherever the cobra may arrive.
fn why_cobra_is_invincible(world: &Classic, level: &Level) -> Option<Fault> {
    let can_be_struck = |&boulder: &Point| {
        Point::DIRECTIONS
            .into_iter()
            .any(|side| (1..=COBRA_RUN_UP).all(|steps| world.is_ground(boulder + side * steps)))
    };
    let squares = world.layout.board.size().points();
    let boulders = Vec::from_iter(squares.filter(|&at| world.is_boulder(at)));
    if boulders.iter().any(can_be_struck) {
        return None;
    }
    let cause = format!(
        "the cobra can strike no boulder, for none has {COBRA_RUN_UP} squares of floor or ice in a \
         straight line before it"
    );
    Some(level.fault_at(*boulders.first()?, cause))
}

/// The states that one step from `from` can lead to.
fn exits(world: &Classic, from: State) -> impl Iterator<Item = State> {
    let board = &world.layout.board;
    let can_burn = world.layout.pickups.contains(&Power::Chilli);
    let can_turn = board.tile(from.at) != Some(Tile::Ice);
    let headings = from.heading.choices().into_iter().take(if can_turn { 3 } else { 1 });
    headings
        .filter_map(move |heading| Some(State { at: board.next(from.at, heading)?, heading }))
        .filter(move |to| can_burn || board.tile(to.at) != Some(Tile::Boulder))
}

fn longest_life(world: &Classic, states: &[State]) -> Option<LongestLife> {
    // States can be put in order only if no way goes round in a circle.
    let order = topological_sort_into_groups(states, |&state| exits(world, state)).ok()?.concat();
    let mut steps_to = Grid::new(world.layout.board.size(), [0; Heading::ALL.len()]);
    for &from in &order {
        let steps = steps_to[from.at][from.heading as usize] + 1;
        for to in exits(world, from) {
            let longest = &mut steps_to[to.at][to.heading as usize];
            *longest = steps.max(*longest);
        }
    }
    let life =
        |State { at, heading }| LongestLife { steps: steps_to[at][heading as usize], end: at };
    order.into_iter().map(life).max()
}

impl<'a> Reach<'a> {
    fn new(world: &'a Classic) -> Self {
        let board = &*world.layout.board;
        let start = world.layout.starts[0];
        let first = State { at: start.head, heading: start.heading };
        let states: Vec<State> = bfs_reach(first, |&state| exits(world, state)).collect();
        let mut visited = Grid::new(board.size(), false);
        for at in states.iter().map(|state| state.at).chain(start.squares()) {
            visited[at] = true;
        }
        Self { world, board, visited, longest_life: longest_life(world, &states) }
    }

    fn offers(&self, power: Power) -> bool {
        self.world.layout.pickups.contains(&power)
    }

    fn has_room_for_prey(&self) -> bool {
        self.board.size().points().any(|corner| {
            let area = Rect::at(corner, Size::new(CREATURE_SIDE, CREATURE_SIDE));
            area.points().all(|at| self.board.is_fertile(at))
        })
    }

    fn why_no_food(&self) -> Option<&'static str> {
        let layout = &self.world.layout;
        let can_reach_fruit =
            self.board.size().points().any(|at| self.visited[at] && self.board.is_fertile(at));
        if (layout.fruit > 0 && can_reach_fruit) || (layout.mice > 0 && self.has_room_for_prey()) {
            None
        } else if layout.fruit > 0 {
            Some("fruit grows only on floor inside the frame, and the snake can reach none")
        } else {
            Some("there is no fruit, and a mouse needs 2x2 squares of open floor")
        }
    }

    fn why_unfillable(&self) -> Option<Unfillable> {
        // With these, a snake can be as long as the board without covering it.
        if self.offers(Power::Ghost) || self.offers(Power::Chilli) {
            return None;
        }
        let board = self.board;
        let start = self.world.layout.starts[0].head;
        let neighbours =
            |at| board.neighbours(at).filter(|&to| board.tile(to) != Some(Tile::Boulder));
        let floor = FloodFill::new(board.size(), [start], neighbours);

        if let Some(at) = floor.nearest_first().find(|&at| !self.visited[at]) {
            return Some(Unfillable { at, reason: "it can never turn into this square" });
        }
        if let Some(at) = floor.nearest_first().filter(|&at| neighbours(at).count() == 1).nth(2) {
            let reason = "it has only two ends, and this is a third dead end";
            return Some(Unfillable { at, reason });
        }
        // Portals and edges that wrap can join two squares of one colour, which voids this proof.
        let is_dark = |at| floor.steps(at).is_some_and(|steps| steps % 2 == 1);
        let is_chessboard =
            floor.nearest_first().all(|at| neighbours(at).all(|to| is_dark(to) != is_dark(at)));
        let area = floor.nearest_first().count();
        let dark = floor.nearest_first().filter(|&at| is_dark(at)).count();
        if is_chessboard && dark.abs_diff(area - dark) > 1 {
            let reason =
                "on a chessboard it covers dark and light by turns, and here they are unequal";
            return Some(Unfillable { at: start, reason });
        }
        let life = self.longest_life.filter(|life| life.steps as usize + START_LENGTH < area)?;
        Some(Unfillable { at: life.end, reason: "even its longest way ends here" })
    }

    /// The most meals of all its lives, if those are fewer than `quota`.
    fn most_meals_below(&self, quota: u32) -> Option<u32> {
        // A chilli earns points, and so lives, without any meal.
        if self.offers(Power::Chilli) {
            return None;
        }
        // The step after a meal always adds a segment, so the board's area limits the steps that
        // eat. The dash, the ghost and the scissors let a snake eat on without running out of room.
        let variant = self.world.variant;
        let can_outgrow =
            variant.has_dash() || self.offers(Power::Ghost) || self.offers(Power::Scissors);
        let limit_of_room = (!can_outgrow).then_some(self.board.floor_area() as u32);
        let limit_of_life = self.longest_life.map(|life| life.steps);
        let eating_steps = [limit_of_room, limit_of_life].into_iter().flatten().min()?;

        let mice = self.world.layout.mice as u32;
        let meals_a_life = eating_steps * (1 + mice);
        let points_a_meal = if mice > 0 { MOUSE_POINTS } else { FruitSize::Large.points() };
        let points_a_meal = points_a_meal * variant.most_multiplier();
        let life_every = variant.extra_lives()?.every;
        let stats = self.world.players[0].stats;
        // Meals earn lives, which allow more meals, until the two settle.
        let mut lives = u32::from(stats.lives);
        let mut meals = 0;
        while meals < lives * meals_a_life {
            meals = lives * meals_a_life;
            if meals >= quota || stats.endless_lives {
                return None;
            }
            let points = stats.score % life_every + meals * points_a_meal;
            lives = u32::from(stats.lives) + points / life_every;
        }
        Some(meals)
    }
}
