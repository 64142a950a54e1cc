//! A stage while it is being built: a stack of storeys, and the ways to put things on them. Its
//! floors keep the marks of `levels/specbong/pieces` until it is finished.

use super::layouts::{Layout, StoreyPiece};
use super::pieces::{Grade, OPPOSITES, Obstacle};
use crate::games::specbong::tuning::*;
use crate::machine::{LevelBuilder, Piece, Point, Rng, Size};

const AIR: char = '.';
const BARE: char = '#';
/// The floor tiles that become plain floor in the end.
const DRAFT_FLOORS: &str = "#abdkp";
/// The floor tiles on which an obstacle may go.
const OPEN_FLOORS: &str = "=abd";
/// The floor tiles that a ladder can stand on or an icicle hang from.
const LASTING_FLOORS: &str = "=#abdkp~<>";
const FLOORS: &str = "=#abdkp~<>_*P";
const LIFTS: &str = "L|-";
/// From higher up than this many rows, an icicle would not notice a climber.
const HIGHEST_ICICLE: i32 = ICICLE_TRIGGER_BELOW / TILE;

struct Storey {
    /// Its tiles of floor, from left to right.
    floor: Vec<Point>,
    is_mirrored: bool,
}

/// Storeys are known by their indices, from the top down.
pub struct Scaffold {
    pub level: LevelBuilder,
    storeys: Vec<Storey>,
    is_symmetrical: bool,
}

/// The same place on the other side of the stage.
pub fn mirror(tile: Point) -> Point {
    Point::new(COLUMNS - 1 - tile.x, tile.y)
}

/// The rows of `piece` in `column` that hold a floor or a lift.
fn solid_rows(piece: &Piece, column: i32) -> impl Iterator<Item = i32> {
    (0..piece.tiles.size().h).filter(move |&row| {
        let mark = piece.tiles[Point::new(column, row)];
        FLOORS.contains(mark) || LIFTS.contains(mark)
    })
}

/// How many rows below the top of `upper` the top of `lower` goes, for `spacing` at their nearest.
fn rows_between(upper: &Piece, lower: &Piece, spacing: i32) -> i32 {
    let needed_in = |column| {
        Some(solid_rows(upper, column).last()? + spacing - solid_rows(lower, column).next()?)
    };
    (0..COLUMNS).filter_map(needed_in).max().unwrap_or(spacing)
}

impl Scaffold {
    /// Stacks `count` storeys between a summit and the ground. No ladders join them yet.
    pub fn new(layout: &Layout, count: usize, rng: &mut Rng) -> Self {
        let chosen = layout.pick_storeys(count, rng);
        let facing = |&StoreyPiece { piece, is_mirrored }: &StoreyPiece| {
            if is_mirrored { piece.mirrored(OPPOSITES) } else { piece.clone() }
        };
        let pieces = Vec::from_iter(chosen.iter().map(facing));
        let mut tops = vec![0];
        for pair in pieces.windows(2) {
            tops.push(
                tops[tops.len() - 1] + rows_between(&pair[0], &pair[1], layout.floor_spacing),
            );
        }
        let height = tops[tops.len() - 1] + pieces[pieces.len() - 1].tiles.size().h;

        let mut level = LevelBuilder::new("specbong", Size::new(COLUMNS, height), AIR);
        let mut storeys = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let mut floor = Vec::new();
            // Storeys nest in each other, so one's air must not rub out another's floor.
            for (at, &mark) in piece.tiles.iter().filter(|&(_, &mark)| mark != AIR) {
                let tile = at + Point::DOWN * tops[index];
                level.tiles.set(tile, mark);
                if FLOORS.contains(mark) {
                    floor.push(tile);
                }
            }
            floor.sort_by_key(|tile| tile.x);
            storeys.push(Storey { floor, is_mirrored: chosen[index].is_mirrored });
        }
        Self { level, storeys, is_symmetrical: layout.is_symmetrical }
    }

    /// The index of the lowest storey.
    pub fn ground(&self) -> usize {
        self.storeys.len() - 1
    }

    /// Whether `tile` has one of `marks`.
    pub fn has(&self, tile: Point, marks: &str) -> bool {
        self.level.tiles.get(tile).is_some_and(|&mark| marks.contains(mark))
    }

    /// The floor tiles of `storey` that have one of `marks`, from left to right.
    pub fn tiles_of(&self, storey: usize, marks: &str) -> Vec<Point> {
        self.storeys[storey].floor.iter().copied().filter(|&tile| self.has(tile, marks)).collect()
    }

    /// The first tile from `from`, going by `step`, that is not air.
    fn first_beyond(&self, from: Point, step: Point) -> Point {
        let mut tile = from + step;
        while self.level.tiles.get(tile) == Some(&AIR) {
            tile += step;
        }
        tile
    }

    /// The tile that a ladder from the floor tile `top` would stand on.
    pub fn foot_under(&self, top: Point) -> Point {
        self.first_beyond(top, Point::DOWN)
    }

    /// The floor tile that adjoins `tile`, one column to the right for a `step` of 1 or left for -1.
    pub fn floor_beside(&self, tile: Point, step: i32) -> Option<Point> {
        (-1..=1).map(|rows| tile + Point::new(step, rows)).find(|&next| self.has(next, FLOORS))
    }

    /// The tiles of `storey` from which its drawing lets a ladder go down to the next.
    pub fn ladder_tops(&self, storey: usize) -> Vec<Point> {
        let mut tops = self.tiles_of(storey, "ab");
        let feet = self.tiles_of(storey + 1, "db");
        tops.retain(|&top| feet.contains(&self.foot_under(top)));
        tops
    }

    /// Whether a ladder could go down from `top` to a floor that will always be there.
    pub fn has_room_for_ladder(&self, top: Point) -> bool {
        self.has(top, LASTING_FLOORS) && self.has(self.foot_under(top), LASTING_FLOORS)
    }

    /// How many columns from the floor tile `tile` the nearest ladder or spring on its floor is.
    pub fn columns_to_ladder(&self, tile: Point) -> i32 {
        let has_ladder =
            |at: Point| self.has(at + Point::UP, "HX^") || self.has(at + Point::DOWN, "HX");
        let distances = [-1, 1].into_iter().filter_map(|step| {
            std::iter::successors(Some(tile), |&at| self.floor_beside(at, step))
                .position(has_ladder)
        });
        distances.min().map_or(COLUMNS, |columns| columns as i32)
    }

    /// Keeps obstacles off the floor tile `tile`.
    pub fn keep_bare(&mut self, tile: Point) {
        if self.has(tile, "=") || self.has(tile, DRAFT_FLOORS) {
            self.level.tiles.set(tile, BARE);
        }
    }

    /// Builds a ladder of `rung` tiles down from the floor tile `top`.
    pub fn add_ladder(&mut self, top: Point, rung: char) {
        let foot = self.foot_under(top);
        for y in top.y + 1..foot.y {
            self.level.tiles.set(Point::new(top.x, y), rung);
        }
        self.keep_bare(top);
        self.keep_bare(foot);
    }

    /// Stands `thing` on the floor tile `tile`.
    pub fn stand(&mut self, tile: Point, thing: char) {
        self.level.tiles.set(tile + Point::UP, thing);
        self.keep_bare(tile);
    }

    /// Stands a lantern so near the ladder at `top` that nobody can miss it, towards the wall if
    /// there is room.
    pub fn add_lantern_beside(&mut self, top: Point) {
        let outwards = if top.x < COLUMNS / 2 { -1 } else { 1 };
        let beside = [outwards, -outwards].map(|step| self.floor_beside(top, step));
        let is_free = |&tile: &Point| self.has(tile, "=#abdk") && self.has(tile + Point::UP, ".");
        if let Some(tile) = beside.into_iter().flatten().find(is_free) {
            self.stand(tile, 'C');
        }
    }

    /// The unbroken stretches of `storey` that are open to obstacles, the longest first.
    pub fn stretches(&self, storey: usize) -> Vec<Vec<Point>> {
        let open_beside =
            |tile, step| self.floor_beside(tile, step).filter(|&next| self.has(next, OPEN_FLOORS));
        let mut stretches: Vec<Vec<Point>> = Vec::new();
        for first in self.tiles_of(storey, OPEN_FLOORS) {
            if open_beside(first, -1).is_none() {
                let tiles = std::iter::successors(Some(first), |&tile| open_beside(tile, 1));
                stretches.push(tiles.collect());
            }
        }
        stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.len()));
        stretches
    }

    /// Lays one drawing of `obstacle` in the middle of each stretch of `storey` that has room for it,
    /// and says whether any had.
    pub fn add_obstacle(
        &mut self,
        storey: usize,
        obstacle: Obstacle,
        grade: Grade,
        rng: &mut Rng,
    ) -> bool {
        let stretches = self.stretches(storey);
        let longest = stretches.first().map_or(0, Vec::len);
        let Some(piece) = obstacle.pick(grade, longest, rng) else { return false };
        for stretch in stretches {
            let Some(spare) = stretch.len().checked_sub(piece.tiles.size().w as usize) else {
                continue;
            };
            let is_mirrored = if self.is_symmetrical {
                stretch[0].x >= COLUMNS / 2
            } else {
                self.storeys[storey].is_mirrored
            };
            if is_mirrored {
                self.lay(storey, &piece.mirrored(OPPOSITES), &stretch[spare.div_ceil(2)..]);
            } else {
                self.lay(storey, piece, &stretch[spare / 2..]);
            }
        }
        true
    }

    /// Lays `piece` along the floor tiles of `stretch`, up hill and down.
    fn lay(&mut self, storey: usize, piece: &Piece, stretch: &[Point]) {
        let columns = piece.tiles.row(0).iter().zip(piece.tiles.row(1));
        for (&tile, (&thing, &surface)) in stretch.iter().zip(columns) {
            // An icicle may already hang from this tile.
            let must_last = self.has(tile + Point::DOWN, "V") && !LASTING_FLOORS.contains(surface);
            let must_catch = surface == '_' && self.is_under_floor_end(storey, tile);
            self.level.tiles.set(tile, if must_last || must_catch { BARE } else { surface });
            match thing {
                AIR => self.keep_bare(tile),
                'V' => self.hang_icicle_over(tile),
                _ => self.stand(tile, thing),
            }
        }
    }

    /// Whether a ball that rolled off a higher floor could land on `tile`, which is in `storey`.
    fn is_under_floor_end(&self, storey: usize, tile: Point) -> bool {
        let floors = self.storeys[storey - 1..=storey].iter().flat_map(|storey| &storey.floor);
        floors.filter(|end| end.y < tile.y).any(|&end| {
            let step = tile.x - end.x;
            step.abs() == 1 && self.floor_beside(end, step).is_none()
        })
    }

    /// Stands a spring on the floor tile `foot`, with room on each side so that no jump over an
    /// obstacle has to land on it.
    pub fn add_spring(&mut self, foot: Point) {
        self.stand(foot, '^');
        for step in [-1, 1] {
            if let Some(beside) = self.floor_beside(foot, step) {
                self.keep_bare(beside);
            }
        }
    }

    fn hang_icicle_over(&mut self, tile: Point) {
        self.keep_bare(tile);
        let ceiling = self.first_beyond(tile, Point::UP);
        if self.has(ceiling, LASTING_FLOORS) && tile.y - ceiling.y <= HIGHEST_ICICLE + 1 {
            self.level.tiles.set(ceiling + Point::DOWN, 'V');
        }
    }

    /// The level, with no more of anything than a stage may have.
    pub fn finish(mut self) -> LevelBuilder {
        for mark in DRAFT_FLOORS.chars() {
            self.level.replace(mark, '=');
        }
        for (mark, most, stand_in) in
            [('Y', MOST_YETIS, AIR), ('V', MOST_ICICLES, AIR), ('*', MOST_THIN_ICE, '=')]
        {
            for tile in self.level.places_of(mark).into_iter().skip(most) {
                self.level.tiles.set(tile, stand_in);
            }
        }
        self.level
    }
}
