//! The pilot's repertoire of moves, and where each one leads.

use super::super::level::{Maze, Side, Tile, distance};
use super::super::rules::runner::Runner;
use super::super::tuning::{RELOAD, TILE};
use crate::machine::{Point, Ticks};

/// A move that has not landed by now is a fall without end.
const LONGEST: Ticks = 110;
/// A move on the ground lasts at least this long, so that the pilot does not twitch.
const SHORTEST: Ticks = 5;
const PAUSE: Ticks = 8;

/// When a run starts and ends, in ticks from the start of the move.
const JUMP_RUNS: [(Ticks, Ticks); 6] =
    [(0, 10), (0, 20), (0, 30), (0, LONGEST), (12, 24), (12, 42)];
const AIR_RUNS: [Ticks; 3] = [8, 20, LONGEST];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Stand or fall, facing this way.
    Wait(Side),
    /// Run to the middle of the next tile, and drop straight down if it has no floor.
    Step(Side),
    /// Run off the edge ahead or steer a fall, for this long.
    Dash(Side, Ticks),
    /// Run off the edge ahead, and turn back in under it.
    Hook(Side),
    /// Jump, and run between these times.
    Jump(Side, Ticks, Ticks),
}

impl Move {
    /// The moves that are worth trying for `runner`.
    pub fn choices(runner: &Runner, maze: &Maze) -> impl Iterator<Item = Self> {
        let springing = runner.grounded && runner.body.floor(maze) == Tile::Spring;
        let (grounded, square) = (runner.grounded, runner.square(maze));
        let borne = runner.is_borne();
        [runner.facing, runner.facing.other()].into_iter().flat_map(move |side| {
            let edge = !maze.has_floor(square + Point::new(side.sign(), 0));
            let dashes = AIR_RUNS.map(|time| Self::Dash(side, time));
            let jumps = JUMP_RUNS.map(|(from, to)| Self::Jump(side, from, to));
            let late = [Self::Jump(side, 22, 42), Self::Jump(side, 22, LONGEST)];
            [Self::Wait(side)]
                .into_iter()
                .chain(
                    [Self::Step(side), Self::Jump(side, 0, 0)].into_iter().filter(move |_| borne),
                )
                .chain(dashes.into_iter().filter(move |_| edge || !grounded))
                .chain((edge && grounded).then_some(Self::Hook(side)))
                .chain(jumps.into_iter().filter(move |_| borne))
                .chain(late.into_iter().filter(move |_| springing))
        })
    }
}

/// A move under way.
#[derive(Clone, Copy, Debug)]
pub struct ActiveMove {
    pub doing: Move,
    pub age: Ticks,
    /// The middle of the next tile, for a step.
    goal: i32,
    /// The height of the take-off, for a hook.
    top: i32,
    /// Where the runner was a tick ago, by which a door is noticed.
    last: Point,
    flown: bool,
}

impl ActiveMove {
    pub fn new(doing: Move, runner: &Runner) -> Self {
        let centre = runner.body.centre();
        let sign = if let Move::Step(side) = doing { side.sign() } else { 0 };
        // The first middle that is at least three pixels away.
        let goal = (centre.x + sign * (TILE / 2 + 3)).div_euclid(TILE) * TILE + TILE / 2;
        Self { doing, age: 0, goal, top: centre.y, last: centre, flown: !runner.is_borne() }
    }

    /// The way to run in this tick, and whether to jump.
    pub fn next(&mut self, runner: &Runner) -> (Option<Side>, bool) {
        let age = self.age;
        let centre = runner.body.centre();
        self.age += 1;
        (self.last, self.flown) = (centre, self.flown || !runner.is_borne());
        let turn = |side| (runner.facing != side).then_some(side);
        let run = match self.doing {
            Move::Wait(side) => turn(side),
            Move::Step(side) => ((self.goal - centre.x) * side.sign() > 0).then_some(side),
            Move::Dash(side, time) => (age < time).then_some(side),
            Move::Hook(side) => Some(if centre.y < self.top + TILE { side } else { side.other() }),
            Move::Jump(side, from, to) => (from..to).contains(&age).then_some(side).or(turn(side)),
        };
        (run, age == 0 && matches!(self.doing, Move::Jump(..)))
    }

    pub fn is_done(&self, runner: &Runner) -> bool {
        let arrived = match self.doing {
            Move::Step(side) if self.age < SHORTEST * 4 => {
                (self.goal - runner.body.centre().x) * side.sign() <= 0
            }
            Move::Wait(_) => self.age >= PAUSE,
            _ => self.age >= SHORTEST * 4,
        };
        let warped = distance(runner.body.centre() - self.last) > TILE * 3 / 4;
        warped
            || self.age >= LONGEST
            || runner.is_borne() && self.age > 0 && (self.flown || arrived)
    }

    /// Where the move has brought `runner` after `time`, and what it cost. A step against a crate
    /// ends in its square, after the time to shoot it away.
    pub fn landing(&self, runner: &Runner, maze: &Maze, time: Ticks) -> Option<(Point, Ticks)> {
        let square = runner.square(maze);
        if let Move::Step(side) = self.doing
            && let Some(hits) = crate_ahead(runner, side, maze)
        {
            return Some((square + Point::new(side.sign(), 0), Ticks::from(hits) * RELOAD / 2));
        }
        runner.is_borne().then_some((square, time))
    }

    /// Plays the move to its end on a joypad, showing `watch` each tick, and gives its landing.
    pub fn play_out(
        mut self,
        runner: &mut Runner,
        maze: &Maze,
        mut watch: impl FnMut(&Runner),
    ) -> Option<(Point, Ticks)> {
        let start = self.age;
        while !self.is_done(runner) {
            let (run, jump) = self.next(runner);
            runner.step(maze, run, jump);
            watch(runner);
        }
        self.landing(runner, maze, self.age - start)
    }
}

/// The hits left in a crate that `runner` stands against.
pub fn crate_ahead(runner: &Runner, side: Side, maze: &Maze) -> Option<u8> {
    let ahead = runner.body.centre() + Point::new(side.sign() * (TILE / 2), 0);
    match maze.tile(ahead / TILE) {
        Tile::Crate { hits_left } if runner.grounded => Some(hits_left),
        _ => None,
    }
}
