//! The moves that the pilot knows, and where each one leads.

use super::input::Intent;
use crate::games::onslaught::level::{Maze, Side, Tile};
use crate::games::onslaught::rules::runner::Runner;
use crate::games::onslaught::tuning::{RELOAD, TILE};
use crate::machine::{Point, Ticks};
use arrayvec::ArrayVec;

/// A move that has not landed by now is a fall without end.
const LONGEST_MOVE: Ticks = 110;
/// A move that never leaves the ground is over after this long.
const LONGEST_GROUND_MOVE: Ticks = 20;
/// Standing still lasts this long, so that the pilot does not twitch.
const WAIT: Ticks = 8;
/// A step goes to the first middle of a tile that is at least this far away.
const SHORTEST_STEP: i32 = 3;
/// A runner who moves farther than this in one tick has gone through a door.
const DOOR_DISTANCE: i32 = TILE * 3 / 4;

/// The ticks of a jump in which a direction is held, counted from the take-off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steering {
    from: Ticks,
    until: Ticks,
}

const STRAIGHT_UP: Steering = Steering { from: 0, until: 0 };
const JUMP_STEERINGS: [Steering; 6] = [
    Steering { from: 0, until: 10 },
    Steering { from: 0, until: 20 },
    Steering { from: 0, until: 30 },
    Steering { from: 0, until: LONGEST_MOVE },
    Steering { from: 12, until: 24 },
    Steering { from: 12, until: 42 },
];
/// A spring throws a hero higher, so it is also worth steering later.
const SPRING_STEERINGS: [Steering; 2] =
    [Steering { from: 22, until: 42 }, Steering { from: 22, until: LONGEST_MOVE }];
const RUN_TIMES: [Ticks; 3] = [8, 20, LONGEST_MOVE];
/// For each side: a wait, a step, a jump straight up and a drop, and then the lists.
const MOST_CHOICES: usize =
    2 * (4 + RUN_TIMES.len() + JUMP_STEERINGS.len() + SPRING_STEERINGS.len());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Stand or fall, facing this way.
    Wait(Side),
    /// Run to the middle of the next tile, and drop straight down if it has no floor.
    Step(Side),
    /// Run off the edge ahead, or steer a fall.
    Run {
        side: Side,
        time: Ticks,
    },
    /// Run off the edge ahead, and turn back in under it.
    DropUnder(Side),
    Jump {
        side: Side,
        steering: Steering,
    },
}

impl Move {
    /// The moves that are worth trying for `runner`. Of two that are as good, the earlier is made.
    pub fn choices(runner: &Runner, maze: &Maze) -> ArrayVec<Self, MOST_CHOICES> {
        let is_on_spring = runner.grounded && runner.body.floor(maze) == Tile::Spring;
        let square = runner.square(maze);
        let mut choices = ArrayVec::new();
        for side in [runner.facing, runner.facing.opposite()] {
            let is_at_edge = !maze.has_floor(square + side.step());
            let jump = |steering| Self::Jump { side, steering };
            choices.push(Self::Wait(side));
            if runner.is_supported() {
                choices.extend([Self::Step(side), jump(STRAIGHT_UP)]);
            }
            if is_at_edge || !runner.grounded {
                choices.extend(RUN_TIMES.map(|time| Self::Run { side, time }));
            }
            if is_at_edge && runner.grounded {
                choices.push(Self::DropUnder(side));
            }
            if runner.is_supported() || runner.can_flap() {
                choices.extend(JUMP_STEERINGS.map(jump));
            }
            if is_on_spring {
                choices.extend(SPRING_STEERINGS.map(jump));
            }
        }
        choices
    }
}

/// Where a move ends, and how long it takes to get there.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub square: Point,
    pub time: Ticks,
}

/// A move under way.
#[derive(Clone, Copy, Debug)]
pub struct ActiveMove {
    kind: Move,
    age: Ticks,
    /// Where a [`Move::Step`] ends.
    step_end_x: i32,
    start_y: i32,
    /// The runner's middle a tick ago, by which a door is noticed.
    last_centre: Point,
    has_been_in_air: bool,
}

impl ActiveMove {
    pub fn new(kind: Move, runner: &Runner) -> Self {
        let centre = runner.body.centre();
        let sign = if let Move::Step(side) = kind { side.sign() } else { 0 };
        let step_end_column = (centre.x + sign * (TILE / 2 + SHORTEST_STEP)).div_euclid(TILE);
        Self {
            kind,
            age: 0,
            step_end_x: step_end_column * TILE + TILE / 2,
            start_y: centre.y,
            last_centre: centre,
            has_been_in_air: !runner.is_supported(),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.age > 0
    }

    /// Moves on by a tick, and says how to run and whether to jump in it.
    pub fn advance(&mut self, runner: &Runner) -> Intent {
        let centre = runner.body.centre();
        let turn_to = |side| (runner.facing != side).then_some(side);
        let run = match self.kind {
            Move::Wait(side) => turn_to(side),
            Move::Step(side) => self.is_short_of_step_end(runner, side).then_some(side),
            Move::Run { side, time } => (self.age < time).then_some(side),
            Move::DropUnder(side) => {
                let is_below_edge = centre.y >= self.start_y + TILE;
                Some(if is_below_edge { side.opposite() } else { side })
            }
            Move::Jump { side, steering } => {
                let is_steering = (steering.from..steering.until).contains(&self.age);
                if is_steering { Some(side) } else { turn_to(side) }
            }
        };
        let jump = !self.has_begun() && matches!(self.kind, Move::Jump { .. });
        self.age += 1;
        self.last_centre = centre;
        self.has_been_in_air |= !runner.is_supported();
        Intent { run, jump, fire: false }
    }

    fn is_short_of_step_end(&self, runner: &Runner, side: Side) -> bool {
        (self.step_end_x - runner.body.centre().x) * side.sign() > 0
    }

    pub fn is_done(&self, runner: &Runner) -> bool {
        let has_used_door =
            (runner.body.centre() - self.last_centre).manhattan_length() > DOOR_DISTANCE;
        if has_used_door || self.age >= LONGEST_MOVE {
            return true;
        }
        let is_over_on_ground = match self.kind {
            Move::Wait(_) => self.age >= WAIT,
            Move::Step(side) => {
                self.age >= LONGEST_GROUND_MOVE || !self.is_short_of_step_end(runner, side)
            }
            Move::Run { .. } | Move::DropUnder(_) | Move::Jump { .. } => {
                self.age >= LONGEST_GROUND_MOVE
            }
        };
        runner.is_supported() && self.has_begun() && (self.has_been_in_air || is_over_on_ground)
    }

    /// Where the move has brought `runner` after `time`. A step against a crate ends in the
    /// crate's square, after the time that it takes to shoot it away.
    pub fn landing(&self, runner: &Runner, maze: &Maze, time: Ticks) -> Option<Landing> {
        let square = runner.square(maze);
        if let Move::Step(side) = self.kind
            && let Some(hits) = crate_ahead(runner, side, maze)
        {
            return Some(Landing {
                square: square + side.step(),
                time: Ticks::from(hits) * RELOAD / 2,
            });
        }
        runner.is_supported().then_some(Landing { square, time })
    }

    /// Plays the rest of the move as a joypad would, and calls `after_tick` after each tick.
    pub fn play_to_end(
        mut self,
        runner: &mut Runner,
        maze: &Maze,
        mut after_tick: impl FnMut(&Runner),
    ) -> Option<Landing> {
        let first_age = self.age;
        while !self.is_done(runner) {
            let intent = self.advance(runner);
            runner.step(maze, intent.run, intent.jump);
            after_tick(runner);
        }
        self.landing(runner, maze, self.age - first_age)
    }
}

/// The hits left in a crate that `runner` stands against.
pub fn crate_ahead(runner: &Runner, side: Side, maze: &Maze) -> Option<u8> {
    let ahead = runner.body.centre() + side.step() * (TILE / 2);
    let Tile::Crate { hits_left } = maze.tile(ahead / TILE) else { return None };
    runner.grounded.then_some(hits_left)
}
