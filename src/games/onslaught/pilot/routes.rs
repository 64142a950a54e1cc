//! The pilot's map: which places to stand lead to which, learnt by trying every move from each.
//! Costs are in ticks, and squares are known by [`Maze::index`].

use super::goals::Goal;
use super::moves::{ActiveMove, Move};
use crate::games::onslaught::level::{Maze, Tile};
use crate::games::onslaught::rules::runner::Runner;
use crate::games::onslaught::tuning::ICE_HOLDS;
use crate::machine::Point;
use pathfinding::directed::dijkstra::dijkstra_reach;
use std::collections::VecDeque;

/// The cost of a square from which no goal can be reached.
pub const UNREACHABLE: i32 = 5_000;
/// A jump is this much more trouble than a run of the same length.
const JUMP_COST: i32 = 10;
/// Exploring is spread over the ticks, so that none of them is slow.
const SQUARES_EXPLORED_PER_TICK: usize = 3;

/// A move that leads into some square.
#[derive(Clone, Copy)]
struct Link {
    from: usize,
    cost: i32,
}

pub struct Routes {
    /// The maze that the map is of. A broken crate makes it out of date.
    maze: Maze,
    /// For each square, the cheapest move into it from each other square.
    links_into: Vec<Vec<Link>>,
    /// For each square, whether it has been in `unexplored` since the maze last changed.
    is_discovered: Vec<bool>,
    unexplored: VecDeque<Point>,
    /// For each square, the cost of the best goal from there.
    costs: Vec<i32>,
}

impl Routes {
    pub fn new(maze: &Maze) -> Self {
        let area = maze.size_in_tiles().area();
        Self {
            maze: maze.clone(),
            links_into: vec![Vec::new(); area],
            is_discovered: vec![false; area],
            unexplored: VecDeque::new(),
            costs: vec![UNREACHABLE; area],
        }
    }

    /// The whole map of what can be reached from `start`.
    pub fn complete(maze: &Maze, start: Point) -> Self {
        let mut routes = Self::new(maze);
        routes.discover(start);
        while let Some(square) = routes.unexplored.pop_front() {
            routes.try_moves_from(square);
        }
        routes
    }

    /// Whether a move has been found that ends in `square`.
    pub fn has_reached(&self, square: Point) -> bool {
        self.is_discovered[self.maze.index(square)]
    }

    /// Learns a little more, working outwards from `here`.
    pub fn explore(&mut self, maze: &Maze, here: Point) {
        if !self.maze.has_same_walls(maze) {
            self.maze = maze.clone();
            self.is_discovered.fill(false);
            self.unexplored.clear();
        }
        self.discover(here);
        for _ in 0..SQUARES_EXPLORED_PER_TICK {
            let Some(square) = self.unexplored.pop_front() else { break };
            self.try_moves_from(square);
        }
    }

    fn discover(&mut self, square: Point) {
        let index = self.maze.index(square);
        let can_stay = self.maze.has_floor(square) || self.maze.tile(square) == Tile::Current;
        if can_stay && !self.is_discovered[index] {
            self.is_discovered[index] = true;
            self.unexplored.push_back(square);
        }
    }

    fn try_moves_from(&mut self, square: Point) {
        let from = self.maze.index(square);
        for links in &mut self.links_into {
            links.retain(|link| link.from != from);
        }
        // A crate's square is only stood in once the crate has gone.
        let mut maze = self.maze.clone();
        if let Tile::Crate { .. } = maze.tile(square) {
            maze.set(square, Tile::Open);
        }
        let runner = Runner::new(square, &maze);
        for choice in Move::choices(&runner, &maze) {
            let extra_cost = if matches!(choice, Move::Jump { .. }) { JUMP_COST } else { 0 };
            self.try_move(choice, runner, &maze, Link { from, cost: extra_cost });
        }
        // To wait on thin ice is a way down.
        if maze.tile(square + Point::DOWN) == Tile::Ice {
            maze.set(square + Point::DOWN, Tile::Open);
            let runner = Runner::new(square, &maze);
            self.try_move(
                Move::Wait(runner.facing),
                runner,
                &maze,
                Link { from, cost: ICE_HOLDS as i32 },
            );
        }
    }

    /// If the move lands, adds its time to the cost of `link`, and records that.
    fn try_move(&mut self, choice: Move, mut runner: Runner, maze: &Maze, mut link: Link) {
        let active_move = ActiveMove::new(choice, &runner);
        let Some(landing) = active_move.play_to_end(&mut runner, maze, |_| {}) else { return };
        link.cost += landing.time as i32;
        let links = &mut self.links_into[maze.index(landing.square)];
        match links.iter_mut().find(|known| known.from == link.from) {
            Some(known) => known.cost = known.cost.min(link.cost),
            None => links.push(link),
        }
        self.discover(landing.square);
    }

    /// Works out each square's cost: the time to reach a goal, plus that goal's own cost.
    pub fn aim_at(&mut self, goals: &[Goal]) {
        self.costs = self.costs_to(goals);
    }

    pub fn costs_to(&self, goals: &[Goal]) -> Vec<i32> {
        // The search runs backwards, from one extra node that every goal leads into.
        const FINISH: usize = usize::MAX;
        let links_into_finish = Vec::from_iter(
            goals.iter().map(|goal| Link { from: self.maze.index(goal.square), cost: goal.cost }),
        );
        let predecessors = |&node: &usize| {
            let links = if node == FINISH { &links_into_finish } else { &self.links_into[node] };
            links.iter().map(|link| (link.from, link.cost))
        };
        let mut costs = vec![UNREACHABLE; self.costs.len()];
        for reached in dijkstra_reach(&FINISH, predecessors).skip(1) {
            costs[reached.node] = reached.total_cost.min(UNREACHABLE);
        }
        costs
    }

    pub fn cost(&self, square: Point) -> i32 {
        self.costs[self.maze.index(square)]
    }
}
