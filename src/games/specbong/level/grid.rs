//! Traces the floors of a grid, and finds what stands on them and joins them.

use super::floor::*;
use crate::games::specbong::tuning::*;
use crate::machine::{Fault, Faults, Level, Point};

/// Sky is added above the grid: at least room for a yeti, and enough to fill a screen.
const HEADROOM: i32 = 3;
const LEAST_HEIGHT: i32 = 12;
/// Nearer floors would leave no room to stand between them.
const FLOOR_SPACING: i32 = 3;
const LEFT: Point = Point::new(-1, 0);
const DOWN: Point = Point::new(0, 1);

pub fn middle(column: i32) -> i32 {
    column * TILE + TILE / 2
}

/// A grid whose floors have been traced.
pub struct Grid<'a> {
    level: &'a Level,
    /// The rows of sky above the grid.
    sky: i32,
    pub floors: Vec<Floor>,
    /// The floor that each tile is part of.
    owners: Vec<Option<usize>>,
}

impl<'a> Grid<'a> {
    pub fn new(level: &'a Level, faults: &mut Faults) -> Self {
        let size = level.size();
        let sky = HEADROOM.max(LEAST_HEIGHT - size.h);
        let mut grid = Self { level, sky, floors: Vec::new(), owners: vec![None; size.area()] };
        for at in size.points().filter(|&at| grid.is_floor(at)) {
            if let Some(rows) = (1..FLOOR_SPACING).find(|&rows| grid.is_floor(at + DOWN * rows)) {
                let cause = format!("floors in a column are at least {FLOOR_SPACING} rows apart");
                faults.add(level.fault_at(at + DOWN * rows, cause));
            }
        }
        for at in size.points() {
            if grid.is_floor(at) && grid.beside(at, -1).is_none() {
                grid.trace(at);
            }
        }
        grid
    }

    fn is_floor(&self, at: Point) -> bool {
        self.level.tile(at).is_some_and(|tile| "=~<>_*P".contains(tile))
    }

    /// What the floor tile `at` is made of.
    fn surface(&self, at: Point) -> Surface {
        let number = |mark| {
            let before = self.level.tiles().take_while(|&(each, _)| each != at);
            before.filter(|&(_, tile)| tile == mark).count()
        };
        match self.level.tile(at) {
            Some('~') => Surface::Ice,
            Some('<') => Surface::Belt(-1),
            Some('>') => Surface::Belt(1),
            Some('_') => Surface::Gap,
            Some('*') => Surface::Thin(number('*')),
            Some('P') => Surface::Peg(number('P')),
            _ => Surface::Snow,
        }
    }

    pub fn height(&self) -> i32 {
        (self.sky + self.level.size().h + 1) * TILE
    }

    /// For each column, the floors that bear weight there, from the top down.
    pub fn columns(&self) -> [Vec<usize>; COLUMNS as usize] {
        std::array::from_fn(|x| {
            (0..self.level.size().h).filter_map(|y| self.solid(Point::new(x as i32, y))).collect()
        })
    }

    /// The floor tile that touches the left (-1) or right (1) side or corners of `at`.
    fn beside(&self, at: Point, side: i32) -> Option<Point> {
        (-1..=1).map(|rows| at + Point::new(side, rows)).find(|&next| self.is_floor(next))
    }

    /// Follows a floor from its left end, and smooths its steps into slopes.
    fn trace(&mut self, first: Point) {
        let tiles: Vec<Point> =
            std::iter::successors(Some(first), |&at| self.beside(at, 1)).collect();
        let last = tiles[tiles.len() - 1];
        let span = first.x * TILE..(last.x + 1) * TILE;

        // The line runs from end to end, through the middle of each level run between.
        let runs: Vec<&[Point]> = tiles.chunk_by(|a, b| a.y == b.y).collect();
        let inner = runs.iter().take(runs.len() - 1).skip(1);
        let mut knots = vec![Point::new(span.start, self.top(first))];
        knots.extend(inner.map(|run| {
            Point::new(run[0].x * TILE + run.len() as i32 * TILE / 2, self.top(run[0]))
        }));
        knots.push(Point::new(span.end, self.top(last)));
        let tops = knots.windows(2).flat_map(|pair| {
            let (from, by) = (pair[0], pair[1] - pair[0]);
            (0..by.x).map(move |x| from.y + (by.y * x + by.x / 2).div_euclid(by.x))
        });

        let more_room_on_the_right = WIDTH - span.end > span.start;
        let rightwards = last.y > first.y || last.y == first.y && more_room_on_the_right;
        for index in tiles.iter().filter_map(|&at| self.level.size().index(at)) {
            self.owners[index] = Some(self.floors.len());
        }
        self.floors.push(Floor {
            span,
            downhill: if rightwards { 1 } else { -1 },
            tops: tops.collect(),
            surfaces: tiles.iter().map(|&at| self.surface(at)).collect(),
        });
    }

    fn top(&self, tile: Point) -> i32 {
        (self.sky + tile.y) * TILE
    }

    /// The floor at `at`, unless there is none or it has a gap there.
    fn solid(&self, at: Point) -> Option<usize> {
        let floor = self.owners[self.level.size().index(at)?]?;
        self.floors[floor].bears(middle(at.x)).then_some(floor)
    }

    /// Where a climber would stand on the tile `at`, which is a peg or thin ice or other floor.
    pub fn weak_spot(&self, at: Point) -> Spot {
        let (floor, x) = (self.solid(at).unwrap_or_default(), middle(at.x));
        let y = self.floors[floor].top(x - FOOT).min(self.floors[floor].top(x + FOOT));
        Spot { floor, at: Point::new(x, y) }
    }

    /// The same, if the tile is a floor that will always be there.
    fn standing(&self, at: Point) -> Option<Spot> {
        self.level.tile(at).filter(|&tile| "=~<>".contains(tile)).map(|_| self.weak_spot(at))
    }

    pub fn spot(&self, at: Point) -> Result<Spot, Fault> {
        let fault = || self.level.fault_at(at, "this needs a floor in the tile under it");
        self.standing(at + DOWN).ok_or_else(fault)
    }

    /// Reads each of `places`, and notes the faults. There may be `most` of these, called `what`.
    pub fn each<T>(
        &self,
        places: impl Iterator<Item = Point>,
        (most, what): (usize, &str),
        faults: &mut Faults,
        read: impl Fn(Point) -> Result<T, Fault>,
    ) -> Vec<T> {
        let read = |(count, at)| {
            if count == most {
                faults.add(self.level.fault_at(at, format!("a stage has at most {most} {what}")));
            }
            faults.note(read(at))
        };
        places.enumerate().filter_map(read).collect()
    }

    /// How many tiles in a line from `at`, not counting it, are among `marks`.
    fn run(&self, at: Point, step: Point, marks: &str) -> i32 {
        let marked = |&n: &i32| self.level.tile(at + step * n).is_some_and(|t| marks.contains(t));
        (1..).take_while(marked).count() as i32
    }

    /// The top tile of each ladder.
    pub fn ladder_tops(&self) -> impl Iterator<Item = Point> {
        let rung = |at| matches!(self.level.tile(at), Some('H' | 'X'));
        self.level.size().points().filter(move |&at| rung(at) && !rung(at - DOWN))
    }

    pub fn ladder(&self, first: Point) -> Result<Ladder, Fault> {
        let rows = self.run(first - DOWN, DOWN, "HX");
        let end = |rung: Point, step: Point, side: &str| {
            let cause = format!("a ladder to nowhere: it needs a floor in the tile {side} it");
            let spot =
                self.standing(rung + step).ok_or_else(|| self.level.fault_at(rung, cause))?;
            Ok(LadderEnd { floor: spot.floor, y: spot.at.y })
        };
        let mut faults = Faults::default();
        let ends = [end(first, -DOWN, "above"), end(first + DOWN * (rows - 1), DOWN, "under")];
        let [top, foot] = ends.map(|end| faults.note(end).unwrap_or(LadderEnd { floor: 0, y: 0 }));
        let broken = self.run(first - DOWN, DOWN, "H") < rows;
        faults.finish().map(|()| Ladder { x: middle(first.x), top, foot, broken })
    }

    pub fn lift(&self, at: Point) -> Result<Lift, Fault> {
        let tracks = [(-DOWN, "|"), (DOWN, "|"), (LEFT, "-"), (-LEFT, "-")];
        let mut ends = tracks.iter().map(|&(step, mark)| at + step * self.run(at, step, mark));
        let cause = "a lift needs a track: `|` above or under it, or `-` beside it";
        let end = ends.find(|&end| end != at).ok_or_else(|| self.level.fault_at(at, cause))?;
        Ok(Lift { stops: [at, end].map(|tile| Point::new(middle(tile.x), self.top(tile))) })
    }

    pub fn spring(&self, at: Point) -> Result<Spring, Fault> {
        let above = (1..SPRING_ROWS).map(|rows| at - DOWN * rows).find(|&at| self.is_floor(at));
        let cause = format!("a spring needs a floor at most {SPRING_ROWS} rows above its own");
        let top = above.and_then(|at| self.standing(at));
        Ok(Spring { foot: self.spot(at)?, top: top.ok_or_else(|| self.level.fault_at(at, cause))? })
    }

    pub fn icicle(&self, at: Point) -> Result<Point, Fault> {
        let fault = || self.level.fault_at(at, "an icicle needs a floor in the tile above it");
        Ok(self.standing(at - DOWN).ok_or_else(fault)?.at + DOWN * FLOOR_THICKNESS)
    }
}
