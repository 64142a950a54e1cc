//! Shortest walks through the maze, for rivals' starts, the pilot and a ghost's progress.

use super::maze::{Maze, Tile, Unlocks, Wall};
use crate::machine::{FloodFill, Point};

/// The shortest walk from one square to each that can be reached, through teleports and doors.
/// A walk may end in the exit or a lever, but does not go through them.
pub struct Routes {
    fill: FloodFill,
}

impl Routes {
    /// The walks that keep out of pools and posts.
    pub fn new(maze: &Maze, start: Point, unlocks: Unlocks) -> Self {
        Self::through_hazards(maze, start, unlocks, |_| false)
    }

    /// The walks that also cross those pools and posts for which `may_cross` is true.
    pub fn through_hazards(
        maze: &Maze,
        start: Point,
        unlocks: Unlocks,
        may_cross: impl Fn(Point) -> bool,
    ) -> Self {
        let can_step = &|from: Tile, to: Point| match maze.tile(to) {
            Tile::Wall(wall) => matches!(wall, Wall::Lever(_)),
            Tile::Post => may_cross(to),
            // A walk may always lead out of a pool.
            Tile::Pool => from == Tile::Pool || may_cross(to),
            Tile::Door(index) => maze.door(index).opens_with(unlocks),
            Tile::Floor | Tile::Vortex | Tile::Teleport { .. } | Tile::Exit => true,
        };
        let fill = FloodFill::new(maze.size(), [start], |square| {
            let tile = maze.tile(square);
            let is_dead_end = matches!(tile, Tile::Exit | Tile::Wall(_));
            let neighbours = Point::DIRECTIONS.map(|step| square + step).into_iter();
            neighbours
                .filter(move |&neighbour| !is_dead_end && can_step(tile, neighbour))
                .map(|neighbour| maze.destination(neighbour))
        });
        Self { fill }
    }

    pub fn steps(&self, to: Point) -> Option<u32> {
        self.fill.steps(to)
    }

    pub fn nearest_first(&self) -> impl Iterator<Item = Point> {
        self.fill.nearest_first()
    }

    /// The squares to step on, last first. Of a pair of teleports it has the one to walk into.
    pub fn path(&self, maze: &Maze, to: Point) -> Vec<Point> {
        self.fill.path_back_from(to).map(|square| maze.destination(square)).collect()
    }
}
