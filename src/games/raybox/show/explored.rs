//! The squares that the players have seen, which are those that the map shows.

use crate::games::raybox::level::{Maze, UpgradeKind};
use crate::games::raybox::rules::{Hit, Player, Precision, World, trace};
use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Fixed, Grid, Point, Rect, Size, Ticks, Vector, sine_wave};

/// A sightline swings this far to each side, which is about the width of the view.
const SWEEP_ANGLE: Angle = Angle(420);

/// One ray from a player's eye, which crosses the view and back as the clock runs. One ray a tick
/// is far cheaper than tracing the whole view, and needs no screen.
pub struct Sightline<'a> {
    maze: &'a Maze,
    from: Vector,
    direction: Vector,
    pub hit: Hit,
}

impl<'a> Sightline<'a> {
    pub fn new(maze: &'a Maze, player: &Player, clock: Ticks) -> Self {
        let turn = sine_wave(clock, MAP_SWEEP_TIME).mul_round(SWEEP_ANGLE.0);
        let direction = player.angle.turned(turn).direction();
        Self {
            maze,
            from: player.at,
            direction,
            hit: trace(maze, player.at, direction, Precision::FULL),
        }
    }

    /// The square at each whole distance along it, with that distance, up to the first solid one.
    pub fn open_squares(&self) -> impl Iterator<Item = (Point, Fixed)> {
        let distances = (0..=self.hit.distance.min(AIM_RANGE).floor()).map(Fixed::whole);
        distances
            .map(|distance| ((self.from + self.direction * distance).square(), distance))
            .take_while(|&(square, _)| !self.maze.is_solid(square))
    }
}

#[derive(Clone)]
pub struct Explored {
    seen: Grid<bool>,
}

impl Explored {
    /// Rivals and dowsers know the whole maze. Others begin with what the first player can see.
    pub fn new(world: &World) -> Self {
        let is_known = |square: Point| {
            let mut around = Rect::centred_on(square, Size::new(3, 3)).points();
            world.is_versus()
                || world.upgrades.has(UpgradeKind::Dowser)
                    && !around.all(|at| world.maze.is_wall(at))
        };
        let mut explored = Self { seen: Grid::from_fn(world.maze.size(), is_known) };
        for clock in 0..MAP_SWEEP_TIME {
            explored.look(world, &world.players[0], clock);
        }
        explored
    }

    pub fn contains(&self, square: Point) -> bool {
        self.seen.get(square) == Some(&true)
    }

    /// Adds the squares on and beside the sightline that `player` has at `clock`.
    pub fn look(&mut self, world: &World, player: &Player, clock: Ticks) {
        for (middle, _) in Sightline::new(&world.maze, player, clock).open_squares() {
            for square in Rect::centred_on(middle, Size::new(3, 3)).points() {
                self.seen.set(square, true);
            }
        }
    }
}
