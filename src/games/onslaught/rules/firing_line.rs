//! Everywhere that a shot might ever strike, and whether a foe could ever be there. Both err on the
//! side of too much. A cell is half a tile high, as a ledge is.

use super::super::level::{DOWN, Kind, Maze, Tile, UP, fold};
use super::super::tuning::{LEDGE, TILE};
use super::reach::{Reach, SIDES, is_passable};
use super::{boss::Boss, generator::Generator};
use crate::machine::{Point, Size};
use pathfinding::directed::bfs::bfs_reach;

/// The columns that a shot can cross, with room for the width of its gunner and its target.
const RANGE: i32 = 8;
/// The columns that a new jellyfish can drift.
const JELLYFISH_SPREAD: i32 = 3;

pub struct FiringLine<'a> {
    maze: &'a Maze,
    cells: Size,
    struck: Vec<bool>,
}

impl<'a> FiringLine<'a> {
    /// With a `fan`, shots slant by up to a cell in each column.
    pub fn new(maze: &'a Maze, reach: &Reach, fan: bool) -> Self {
        let cells = Size::new(maze.grid().w, 2 * maze.grid().h);
        let mut line = Self { maze, cells, struck: vec![false; cells.area()] };
        let guns =
            reach.squares().flat_map(|at| (-1..=1).map(move |y| Point::new(at.x, 2 * at.y + y)));
        let guns = Vec::from_iter(guns.filter(|&cell| line.is_open(cell)));
        for side in SIDES {
            let mut shots = guns.clone();
            for _ in 0..=RANGE {
                if fan {
                    let slanted = shots.iter().flat_map(|&cell| [cell, cell + UP, cell + DOWN]);
                    shots = slanted
                        .filter(|&cell| line.is_open(cell))
                        .map(|it| fold(it, cells))
                        .collect();
                    shots.sort();
                    shots.dedup();
                }
                shots.iter().for_each(|&cell| line.strike_round(cell));
                shots = shots
                    .iter()
                    .map(|&cell| cell + side)
                    .filter(|&cell| line.is_open(cell))
                    .collect();
            }
        }
        line
    }

    fn index(&self, cell: Point) -> usize {
        let cell = fold(cell, self.cells);
        (cell.y * self.cells.w + cell.x) as usize
    }

    fn is_open(&self, cell: Point) -> bool {
        let tile = self.maze.tile(Point::new(cell.x, cell.y.div_euclid(2)));
        is_passable(tile) || tile.depth() <= cell.y.rem_euclid(2) * LEDGE
    }

    /// A near miss is a hit, even round a corner.
    fn strike_round(&mut self, cell: Point) {
        for offset in Size::new(3, 3).points() {
            let index = self.index(cell + offset - Point::new(1, 1));
            self.struck[index] = true;
        }
    }

    fn is_struck(&self, cell: Point) -> bool {
        self.struck[self.index(cell)]
    }

    /// A boss passes through walls, so only its height keeps it safe.
    pub fn meets_boss(&self, boss: &Boss) -> bool {
        let (top, bottom) = boss.altitudes();
        let rows = top.div_euclid(LEDGE)..=bottom.div_euclid(LEDGE);
        rows.flat_map(|y| (0..self.cells.w).map(move |x| Point::new(x, y)))
            .any(|it| self.is_struck(it))
    }

    pub fn meets_monsters_of(&self, generator: &Generator) -> bool {
        let (maze, home) = (self.maze, generator.square);
        let steps = |kind| {
            let climbs =
                !matches!(kind, Kind::Mouse | Kind::Caterpillar | Kind::Crab | Kind::Snowman);
            SIDES.into_iter().chain([DOWN]).chain(climbs.then_some(UP))
        };
        if generator.kind == Kind::Worm {
            // It alone fits under a ledge that is just above the floor.
            let next = |&cell: &Point| {
                steps(Kind::Worm)
                    .map(move |step| fold(cell + step, self.cells))
                    .filter(|&it| self.is_open(it))
            };
            return bfs_reach(Point::new(home.x, 2 * home.y + 1), next)
                .any(|it| self.is_struck(it));
        }
        // The squares that its feet can be in, and the cells that its body then covers.
        let exposed = |feet: Point| {
            let mut body = (-2..=1).map(|y| Point::new(feet.x, 2 * feet.y + y));
            let is_free = |cell: Point| {
                self.is_open(cell) && self.is_open(Point::new(cell.x, cell.y.max(2 * feet.y - 1)))
            };
            body.any(|cell| is_free(cell) && self.is_struck(cell))
        };
        if let Some(beat) = self.beat(generator) {
            return beat.into_iter().any(exposed);
        }
        let in_range = |square: Point| {
            let drift = maze.way(home * TILE, square * TILE).x.abs() / TILE;
            generator.kind != Kind::Jellyfish || drift <= JELLYFISH_SPREAD
        };
        let next = |&square: &Point| {
            let near = steps(generator.kind).map(move |step| fold(square + step, maze.grid()));
            near.filter(|&square| is_passable(maze.tile(square)) && in_range(square))
        };
        bfs_reach(home, next).any(exposed)
    }

    /// The floor that a crab or a snowman never leaves, with the square beyond each end. None if
    /// it starts in the air, or if any of that floor can give way.
    fn beat(&self, generator: &Generator) -> Option<Vec<Point>> {
        let (maze, home) = (self.maze, generator.square);
        if !matches!(generator.kind, Kind::Crab | Kind::Snowman) || !maze.has_floor(home) {
            return None;
        }
        let next = |&square: &Point| {
            let near = SIDES.map(|side| fold(square + side, maze.grid())).into_iter();
            near.filter(move |&it| maze.has_floor(square) && is_passable(maze.tile(it)))
        };
        let beat = Vec::from_iter(bfs_reach(home, next));
        let is_firm = |&at: &Point| !matches!(maze.tile(at + DOWN), Tile::Crate { .. } | Tile::Ice);
        beat.iter().all(is_firm).then_some(beat)
    }
}
