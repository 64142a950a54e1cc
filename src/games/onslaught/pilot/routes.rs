//! The pilot's map: which places to stand lead to which, learnt by trying every move from each.

use super::super::level::{DOWN, Maze, Tile};
use super::super::rules::runner::Runner;
use super::super::tuning::ICE_HOLDS;
use super::moves::{ActiveMove, Move};
use crate::machine::Point;
use pathfinding::directed::dijkstra::dijkstra_reach;
use std::collections::VecDeque;

/// The cost of a place from which no goal can be reached.
pub const HOPELESS: i32 = 5_000;
/// Surveying is spread over the ticks, so that none of them is slow.
const SURVEYS_A_TICK: usize = 3;
/// A jump is more trouble than a run of the same length.
pub const JUMP_EFFORT: i32 = 10;

pub struct Routes {
    /// The maze that the map is of. A broken crate makes it out of date.
    maze: Maze,
    /// For each square, the squares that lead to it, and at what cost.
    ways_in: Vec<Vec<(usize, i32)>>,
    queued: Vec<bool>,
    unsurveyed: VecDeque<Point>,
    costs: Vec<i32>,
}

impl Routes {
    pub fn new(maze: &Maze) -> Self {
        let area = maze.grid().area();
        Self {
            maze: maze.clone(),
            ways_in: vec![Vec::new(); area],
            queued: vec![false; area],
            unsurveyed: VecDeque::new(),
            costs: vec![HOPELESS; area],
        }
    }

    /// Learns a little more, working outwards from `here`.
    pub fn explore(&mut self, maze: &Maze, here: Point) {
        if !self.maze.has_same_walls(maze) {
            self.maze = maze.clone();
            self.queued.fill(false);
            self.unsurveyed.clear();
        }
        self.queue(here);
        for _ in 0..SURVEYS_A_TICK {
            let Some(square) = self.unsurveyed.pop_front() else { break };
            self.survey(square);
        }
    }

    fn queue(&mut self, square: Point) {
        let borne = self.maze.has_floor(square) || self.maze.tile(square) == Tile::Current;
        if borne && !std::mem::replace(&mut self.queued[self.maze.index(square)], true) {
            self.unsurveyed.push_back(square);
        }
    }

    fn survey(&mut self, square: Point) {
        let from = self.maze.index(square);
        self.ways_in.iter_mut().for_each(|ways| ways.retain(|&(source, _)| source != from));
        // A crate's square is only stood in once the crate has gone.
        let mut maze = self.maze.clone();
        if let Tile::Crate { .. } = maze.tile(square) {
            maze.set(square, Tile::Open);
        }
        let runner = Runner::new(square, &maze);
        for choice in Move::choices(&runner, &maze) {
            let active = ActiveMove::new(choice, &runner);
            if let Some((landing, time)) = active.play_out(&mut { runner }, &maze, |_| {}) {
                let effort = if matches!(choice, Move::Jump(..)) { JUMP_EFFORT } else { 0 };
                self.link(from, maze.index(landing), time as i32 + effort);
                self.queue(landing);
            }
        }
        // To wait on thin ice is a way down.
        if maze.tile(square + DOWN) == Tile::Ice {
            maze.set(square + DOWN, Tile::Open);
            let mut runner = Runner::new(square, &maze);
            let fall = ActiveMove::new(Move::Wait(runner.facing), &runner);
            if let Some((landing, time)) = fall.play_out(&mut runner, &maze, |_| {}) {
                self.link(from, maze.index(landing), (time + ICE_HOLDS) as i32);
                self.queue(landing);
            }
        }
    }

    fn link(&mut self, from: usize, to: usize, cost: i32) {
        match self.ways_in[to].iter_mut().find(|(source, _)| *source == from) {
            Some((_, known)) => *known = cost.min(*known),
            None => self.ways_in[to].push((from, cost)),
        }
    }

    /// Works out each square's cost: the time to reach a goal, plus that goal's own cost.
    pub fn aim_at(&mut self, goals: &[(Point, i32)]) {
        self.costs.fill(HOPELESS);
        // The search starts from one more node, which leads to every goal.
        let goals = Vec::from_iter(goals.iter().map(|&(at, cost)| (self.maze.index(at), cost)));
        let ways_in = |&to: &usize| self.ways_in.get(to).unwrap_or(&goals).iter().copied();
        for reached in dijkstra_reach(&usize::MAX, ways_in).skip(1) {
            self.costs[reached.node] = reached.total_cost.min(HOPELESS);
        }
    }

    pub fn cost(&self, square: Point) -> i32 {
        self.costs[self.maze.index(square)]
    }
}
