//! Traces the floors of a level's grid, and finds what stands on them and joins them.

use super::direction::Side;
use super::floor::{Floor, Ladder, LadderEnd, Lift, Spot, Spring, Surface};
use crate::games::specbong::tuning::*;
use crate::machine::{Fault, Faults, Grid, Level, Point};

/// The rows of sky that are added above the grid, as room for a yeti.
const HEADROOM: i32 = 3;
/// More sky is added to a stage that has fewer rows than this, so that it fills a screen.
const LEAST_ROWS: i32 = 12;
/// Floors that were fewer rows apart would leave no room to stand between them.
const FLOOR_SPACING: i32 = 3;
const FLOOR_MARKS: &str = "=~<>_*P";
/// The floor tiles that never leave a hole, so that things can stand on them.
const LASTING_FLOOR_MARKS: &str = "=~<>";
const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);
const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);

/// The middle of a column of tiles, in units.
pub fn column_centre(column: i32) -> i32 {
    column * TILE + TILE / 2
}

/// A level whose floors have been traced. Its methods take tiles, and give places in units.
pub struct TracedLevel<'a> {
    level: &'a Level,
    sky_rows: i32,
    pub floors: Vec<Floor>,
    /// The floor that each tile is part of.
    floor_of_tile: Grid<Option<usize>>,
}

impl<'a> TracedLevel<'a> {
    pub fn new(level: &'a Level, faults: &mut Faults) -> Self {
        let size = level.size();
        let mut traced = Self {
            level,
            sky_rows: HEADROOM.max(LEAST_ROWS - size.h),
            floors: Vec::new(),
            floor_of_tile: Grid::new(size, None),
        };
        for tile in size.points() {
            if !traced.is_floor(tile) {
                continue;
            }
            let mut too_near = (1..FLOOR_SPACING).map(|rows| tile + DOWN * rows);
            if let Some(under) = too_near.find(|&under| traced.is_floor(under)) {
                let cause = format!("floors in a column are at least {FLOOR_SPACING} rows apart");
                faults.add(level.fault_at(under, cause));
            }
            if traced.floor_beside(tile, Side::Left).is_none() {
                traced.trace_floor(tile);
            }
        }
        traced
    }

    pub fn height(&self) -> i32 {
        (self.sky_rows + self.level.size().h + 1) * TILE
    }

    /// For each column, the floors that are solid there, from the top down.
    pub fn columns(&self) -> [Vec<usize>; COLUMNS as usize] {
        std::array::from_fn(|column| {
            let tiles = (0..self.level.size().h).map(|row| Point::new(column as i32, row));
            tiles.filter_map(|tile| self.solid_floor(tile)).collect()
        })
    }

    /// Where a climber would stand on the floor tile `tile`.
    pub fn spot_on(&self, tile: Point) -> Spot {
        let floor = self.solid_floor(tile).unwrap_or_default();
        let x = column_centre(tile.x);
        let y = self.floors[floor].top(x - FOOT).min(self.floors[floor].top(x + FOOT));
        Spot { floor, at: Point::new(x, y) }
    }

    /// Where the thing in `tile` stands, on the floor under it.
    pub fn spot_under(&self, tile: Point) -> Result<Spot, Fault> {
        self.lasting_spot_on(tile + DOWN)
            .ok_or_else(|| self.level.fault_at(tile, "this needs a floor in the tile under it"))
    }

    /// The top tile of each ladder.
    pub fn ladder_tops(&self) -> impl Iterator<Item = Point> {
        let is_rung = |tile| self.has_mark(tile, "HX");
        self.level.size().points().filter(move |&tile| is_rung(tile) && !is_rung(tile + UP))
    }

    pub fn ladder(&self, top_rung: Point) -> Result<Ladder, Fault> {
        let rows = self.run_length(top_rung + UP, DOWN, "HX");
        let mut faults = Faults::default();
        let mut find_end = |rung: Point, step: Point, where_missing: &str| {
            let spot = self.lasting_spot_on(rung + step).unwrap_or_else(|| {
                let cause =
                    format!("a ladder to nowhere: it needs a floor in the tile {where_missing} it");
                faults.add(self.level.fault_at(rung, cause));
                Spot::default()
            });
            LadderEnd { floor: spot.floor, y: spot.at.y }
        };
        let ladder = Ladder {
            x: column_centre(top_rung.x),
            top: find_end(top_rung, UP, "above"),
            foot: find_end(top_rung + DOWN * (rows - 1), DOWN, "under"),
            broken: self.run_length(top_rung + UP, DOWN, "H") < rows,
        };
        faults.finish().map(|()| ladder)
    }

    pub fn lift(&self, tile: Point) -> Result<Lift, Fault> {
        for (step, track) in [(UP, "|"), (DOWN, "|"), (LEFT, "-"), (RIGHT, "-")] {
            let length = self.run_length(tile, step, track);
            if length > 0 {
                let ends = [tile, tile + step * length];
                let stops = ends.map(|end| Point::new(column_centre(end.x), self.top_of(end)));
                return Ok(Lift { stops });
            }
        }
        let cause = "a lift needs a track: `|` above or under it, or `-` beside it";
        Err(self.level.fault_at(tile, cause))
    }

    pub fn spring(&self, tile: Point) -> Result<Spring, Fault> {
        let foot = self.spot_under(tile)?;
        let mut in_reach = (1..SPRING_ROWS).map(|rows| tile + UP * rows);
        let floor_above = in_reach.find(|&above| self.is_floor(above));
        let Some(top) = floor_above.and_then(|above| self.lasting_spot_on(above)) else {
            let cause = format!("a spring needs a floor at most {SPRING_ROWS} rows above its own");
            return Err(self.level.fault_at(tile, cause));
        };
        Ok(Spring { foot, top })
    }

    /// Where the icicle in `tile` hangs from.
    pub fn icicle(&self, tile: Point) -> Result<Point, Fault> {
        let Some(above) = self.lasting_spot_on(tile + UP) else {
            return Err(self.level.fault_at(tile, "an icicle needs a floor in the tile above it"));
        };
        Ok(above.at + DOWN * FLOOR_THICKNESS)
    }

    /// Follows a floor from the tile at its left end.
    fn trace_floor(&mut self, first: Point) {
        let next = |&tile: &Point| self.floor_beside(tile, Side::Right);
        let tiles = Vec::from_iter(std::iter::successors(Some(first), next));
        let last = tiles[tiles.len() - 1];
        let span = first.x * TILE..(last.x + 1) * TILE;
        let has_more_room_on_the_right = WIDTH - span.end > span.start;
        let runs_right = last.y > first.y || last.y == first.y && has_more_room_on_the_right;
        for &tile in &tiles {
            self.floor_of_tile.set(tile, Some(self.floors.len()));
        }
        self.floors.push(Floor {
            span,
            downhill: if runs_right { Side::Right } else { Side::Left },
            tops: self.smooth(&tiles),
            surfaces: tiles.iter().map(|&tile| self.surface(tile)).collect(),
        });
    }

    /// The height of each unit of the floor that is made of `tiles`. Its steps become slopes: a
    /// line runs from end to end, through the middle of each level stretch between the ends.
    fn smooth(&self, tiles: &[Point]) -> Vec<i32> {
        let first = tiles[0];
        let last = tiles[tiles.len() - 1];
        let stretches = Vec::from_iter(tiles.chunk_by(|left, right| left.y == right.y));
        let mut corners = vec![Point::new(first.x * TILE, self.top_of(first))];
        for stretch in stretches[..stretches.len() - 1].iter().skip(1) {
            let middle = stretch[0].x * TILE + stretch.len() as i32 * TILE / 2;
            corners.push(Point::new(middle, self.top_of(stretch[0])));
        }
        corners.push(Point::new((last.x + 1) * TILE, self.top_of(last)));

        let mut tops = Vec::new();
        for pair in corners.windows(2) {
            let slope = pair[1] - pair[0];
            for along in 0..slope.x {
                tops.push(pair[0].y + (slope.y * along + slope.x / 2).div_euclid(slope.x));
            }
        }
        tops
    }

    /// What the floor tile `tile` is made of.
    fn surface(&self, tile: Point) -> Surface {
        let count_earlier = |mark| {
            let earlier = self.level.tiles().take_while(|&(other, _)| other != tile);
            earlier.filter(|&(_, other_mark)| other_mark == mark).count()
        };
        match self.level.tile(tile) {
            Some('~') => Surface::Ice,
            Some('<') => Surface::Belt(Side::Left),
            Some('>') => Surface::Belt(Side::Right),
            Some('_') => Surface::Gap,
            Some('*') => Surface::ThinIce(count_earlier('*')),
            Some('P') => Surface::Peg(count_earlier('P')),
            _ => Surface::Snow,
        }
    }

    fn has_mark(&self, tile: Point, marks: &str) -> bool {
        self.level.tile(tile).is_some_and(|mark| marks.contains(mark))
    }

    fn is_floor(&self, tile: Point) -> bool {
        self.has_mark(tile, FLOOR_MARKS)
    }

    /// The floor tile that touches one `side` of `tile`, or a corner on that side.
    fn floor_beside(&self, tile: Point, side: Side) -> Option<Point> {
        (-1..=1).map(|rows| tile + Point::new(side.sign(), rows)).find(|&next| self.is_floor(next))
    }

    fn top_of(&self, tile: Point) -> i32 {
        (self.sky_rows + tile.y) * TILE
    }

    /// The floor in `tile`, unless there is none or it has a gap there.
    fn solid_floor(&self, tile: Point) -> Option<usize> {
        let floor = (*self.floor_of_tile.get(tile)?)?;
        self.floors[floor].is_solid(column_centre(tile.x)).then_some(floor)
    }

    /// Where a climber would stand on `tile`, if it is a floor that will always be there.
    fn lasting_spot_on(&self, tile: Point) -> Option<Spot> {
        self.has_mark(tile, LASTING_FLOOR_MARKS).then(|| self.spot_on(tile))
    }

    /// How many tiles in a line from `from`, not counting it, are among `marks`.
    fn run_length(&self, from: Point, step: Point, marks: &str) -> i32 {
        (1..).take_while(|&count| self.has_mark(from + step * count, marks)).count() as i32
    }
}
