//! Walking distances through the maze, for the level check, duel starts and the pilot.

use super::maze::{COMPASS, KeyRing, Maze, Tile, Wall};
use crate::machine::{Point, Size};

#[derive(Clone, Copy)]
struct Visit {
    steps: u32,
    from: Point,
}

/// The shortest walk from one square to each that can be reached, through teleports and doors.
/// It may end in the exit or a lever.
pub struct Routes {
    size: Size,
    visits: Vec<Option<Visit>>,
    nearest_first: Vec<Point>,
}

impl Routes {
    pub fn from(maze: &Maze, start: Point, keys: KeyRing) -> Self {
        Self::braving(maze, start, keys, |_| false)
    }

    /// The same, through the pools and the posts that are `braved`.
    pub fn braving(
        maze: &Maze,
        start: Point,
        keys: KeyRing,
        braved: impl Fn(Point) -> bool,
    ) -> Self {
        let size = maze.size();
        let mut routes = Self { size, visits: vec![None; size.area()], nearest_first: Vec::new() };
        routes.visit(start, Visit { steps: 0, from: start });
        let mut done = 0;
        while let Some(&from) = routes.nearest_first.get(done) {
            done += 1;
            if matches!(maze.tile(from), Tile::Exit | Tile::Wall(_)) {
                continue;
            }
            let steps = routes.steps(from).unwrap_or_default() + 1;
            for next in COMPASS.map(|way| from + way) {
                let passable = match maze.tile(next) {
                    Tile::Wall(wall) => matches!(wall, Wall::Lever(_)),
                    Tile::Post => braved(next),
                    // A route leads out of a pool, and never into one.
                    Tile::Pool => maze.tile(from) == Tile::Pool || braved(next),
                    Tile::Door(index) => maze.door(index).opens_with(keys),
                    _ => true,
                };
                if passable {
                    routes.visit(maze.landing(next), Visit { steps, from });
                }
            }
        }
        routes
    }

    fn visit(&mut self, square: Point, visit: Visit) {
        if let Some(index) = self.size.index(square).filter(|&index| self.visits[index].is_none()) {
            self.visits[index] = Some(visit);
            self.nearest_first.push(square);
        }
    }

    fn get(&self, square: Point) -> Option<Visit> {
        self.visits[self.size.index(square)?]
    }

    pub fn steps(&self, to: Point) -> Option<u32> {
        self.get(to).map(|visit| visit.steps)
    }

    pub fn nearest_first(&self) -> impl Iterator<Item = Point> {
        self.nearest_first.iter().copied()
    }

    /// The squares to step on, last first. Of a teleport that is the end to walk into.
    pub fn path(&self, maze: &Maze, to: Point) -> Vec<Point> {
        let back = |&square: &Point| self.get(square).map(|visit| visit.from);
        std::iter::successors(Some(to), back)
            .take(self.steps(to).unwrap_or_default() as usize)
            .map(|square| maze.landing(square))
            .collect()
    }
}
