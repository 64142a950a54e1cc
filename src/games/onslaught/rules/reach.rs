//! Every square that a hero's feet might ever be in. It errs on the side of too many, so that a
//! square which it leaves out is certainly out of reach.

use super::super::level::{DOWN, Maze, Tile, UP, fold};
use crate::machine::Point;

/// What is left of a flight: the rows that it can still rise, and the columns that it can cross
/// before it has to fall. The columns allow for the overhang at both ends, and for ledge grace.
#[derive(Clone, Copy)]
struct Flight {
    up: u8,
    across: u8,
}

const JUMP: Flight = Flight { up: 2, across: 6 };
const SPRING: Flight = Flight { up: 5, across: 8 };
/// The lift out of a current, and a jump from the top of that.
const SURGE: Flight = Flight { up: 3, across: 10 };
/// From a start or a door in mid-air.
const DROP: Flight = Flight { up: 0, across: 3 };
/// A hero who has left a current can still jump this many squares beside or below it.
const CURRENT_GRACE: u8 = 7;

pub const SIDES: [Point; 2] = [Point::new(-1, 0), Point::new(1, 0)];

/// Whether feet can ever be in `tile`. Crates break, and thin ice gives way.
pub fn is_passable(tile: Tile) -> bool {
    tile.depth() == 0 || matches!(tile, Tile::Crate { .. } | Tile::Ice)
}

pub struct Reach<'a> {
    maze: &'a Maze,
    /// For each square and each number of rows still to rise, the most columns in hand.
    best: Vec<[Option<u8>; SPRING.up as usize + 1]>,
    /// For each square, the most grace left from a current.
    grace: Vec<u8>,
    queue: Vec<(Point, Flight)>,
}

impl<'a> Reach<'a> {
    pub fn new(maze: &'a Maze, starts: impl Iterator<Item = Point>) -> Self {
        let area = maze.grid().area();
        let (best, grace) = (vec![Default::default(); area], vec![0; area]);
        let mut reach = Self { maze, best, grace, queue: Vec::new() };
        starts.for_each(|start| reach.enter(start, DROP));
        while let Some((square, flight)) = reach.queue.pop() {
            reach.go_on(square, flight);
        }
        reach
    }

    pub fn squares(&self) -> impl Iterator<Item = Point> {
        let reached = |&at: &Point| self.best[self.maze.index(at)].iter().any(Option::is_some);
        self.maze.grid().points().filter(reached)
    }

    fn enter(&mut self, square: Point, flight: Flight) {
        let best = &mut self.best[self.maze.index(square)][usize::from(flight.up)];
        if is_passable(self.maze.tile(square)) && *best < Some(flight.across) {
            *best = Some(flight.across);
            self.queue.push((fold(square, self.maze.grid()), flight));
        }
    }

    fn go_on(&mut self, square: Point, Flight { up, across }: Flight) {
        // A fall crosses less than a column in each row.
        self.enter(square + DOWN, Flight { up: 0, across: (across + 1).min(SURGE.across) });
        if let Some(across) = across.checked_sub(1) {
            SIDES.into_iter().for_each(|side| self.enter(square + side, Flight { up, across }));
        }
        if let Some(up) = up.checked_sub(1) {
            self.enter(square + UP, Flight { up, across });
        }
        if self.maze.has_floor(square) {
            let sprung = self.maze.tile(square + DOWN) == Tile::Spring;
            self.enter(square, if sprung { SPRING } else { JUMP });
        }
        // Currents and doors take a hero by the middle, which may be a square above the feet.
        for middle in [square, square + UP] {
            match self.maze.tile(middle) {
                Tile::Current => {
                    self.enter(middle, SURGE);
                    self.drift(middle + UP, CURRENT_GRACE);
                    self.drift(middle, CURRENT_GRACE);
                }
                Tile::Door { exit: (x, y), .. } => {
                    self.enter(middle + Point::new(x.into(), y.into()), DROP)
                }
                _ => {}
            }
        }
    }

    fn drift(&mut self, square: Point, grace: u8) {
        let known = &mut self.grace[self.maze.index(square)];
        if is_passable(self.maze.tile(square)) && *known <= grace {
            *known = grace + 1;
            self.enter(square, JUMP);
            for step in SIDES.into_iter().chain([DOWN]).filter(|_| grace > 0) {
                self.drift(square + step, grace - 1);
            }
        }
    }
}
