//! The proof that a level cannot be won: everywhere that a hero might get to, everywhere that a
//! shot from there might hit, and whether a monster or a boss could ever be there.
//!
//! Each step errs on the side of too much, so that what it leaves out is certainly out of reach.

use super::boss::Boss;
use super::generator::Generator;
use crate::games::onslaught::level::{Maze, Shape, Territory, Tile};
use crate::games::onslaught::tuning::{LEDGE_DEPTH, TILE};
use crate::machine::{FloodFill, Grid, Point, Rect, Size};

/// What is left of a jump or a fall, in tiles.
#[derive(Clone, Copy)]
struct Flight {
    /// The rows that it can still rise.
    up: u8,
    /// The columns that it can cross before it has to fall. They allow for the hero's overhang at
    /// both ends, and for ledge grace.
    across: u8,
}

const JUMP: Flight = Flight { up: 2, across: 6 };
const SPRING: Flight = Flight { up: 5, across: 8 };
/// The lift out of a current, and a jump from the top of that.
const OUT_OF_CURRENT: Flight = Flight { up: 3, across: 10 };
/// A fall from a start or a door that is in mid-air.
const DROP: Flight = Flight { up: 0, across: 3 };
/// A hero who has left a current can still jump this many squares beside or below it.
const CURRENT_GRACE: u8 = 7;
/// The columns that a shot can cross, with room for the width of the hero and of the target.
const SHOT_RANGE: i32 = 8;
/// The columns that a monster of [`Territory::OwnColumns`] can drift from its generator.
const COLUMN_DRIFT: i32 = 3;

const SIDEWAYS: [Point; 2] = [Point::LEFT, Point::RIGHT];
const SIDEWAYS_AND_DOWN: [Point; 3] = [Point::LEFT, Point::RIGHT, Point::DOWN];

/// Whether feet can ever be in `tile`. Crates break, and thin ice gives way.
fn is_passable(tile: Tile) -> bool {
    tile.solid_depth() == 0 || matches!(tile, Tile::Crate { .. } | Tile::Ice)
}

/// Every square that a hero's feet might ever be in.
pub struct HeroReach<'a> {
    maze: &'a Maze,
    /// For each square and each value of [`Flight::up`], the best [`Flight::across`] found so far.
    best_across: Grid<[Option<u8>; SPRING.up as usize + 1]>,
    /// For each square, the most grace from a current that a hero has arrived there with.
    best_grace: Grid<Option<u8>>,
    /// The arrivals that have not yet been followed.
    pending: Vec<(Point, Flight)>,
}

impl<'a> HeroReach<'a> {
    pub fn new(maze: &'a Maze, starts: impl Iterator<Item = Point>) -> Self {
        let mut reach = Self {
            maze,
            best_across: Grid::new(maze.size_in_tiles(), Default::default()),
            best_grace: Grid::new(maze.size_in_tiles(), None),
            pending: Vec::new(),
        };
        for start in starts {
            reach.arrive(start, DROP);
        }
        while let Some((square, flight)) = reach.pending.pop() {
            reach.follow(square, flight);
        }
        reach
    }

    fn squares(&self) -> impl Iterator<Item = Point> {
        let reached = self.best_across.iter().filter(|(_, best)| best.iter().any(Option::is_some));
        reached.map(|(square, _)| square)
    }

    /// Whether a hero might ever touch something in `square`, with feet or head.
    pub fn can_touch(&self, square: Point) -> bool {
        self.squares().any(|feet| {
            let offset = self.maze.shortest_offset(feet * TILE, square * TILE) / TILE;
            offset.x.abs() <= 1 && (-1..=0).contains(&offset.y)
        })
    }

    fn arrive(&mut self, square: Point, flight: Flight) {
        let square = self.maze.size_in_tiles().wrap(square);
        let best = &mut self.best_across[square][usize::from(flight.up)];
        if is_passable(self.maze.tile(square)) && *best < Some(flight.across) {
            *best = Some(flight.across);
            self.pending.push((square, flight));
        }
    }

    /// Arrives everywhere that one more step leads.
    fn follow(&mut self, square: Point, Flight { up, across }: Flight) {
        // A fall crosses less than a column in each row.
        let falling = Flight { up: 0, across: (across + 1).min(OUT_OF_CURRENT.across) };
        self.arrive(square + Point::DOWN, falling);
        // The wind lengthens a jump by more than is worth working out.
        if let Some(across) = across.checked_sub(u8::from(self.maze.wind.is_none())) {
            for step in SIDEWAYS {
                self.arrive(square + step, Flight { up, across });
            }
        }
        if let Some(up) = up.checked_sub(1) {
            self.arrive(square + Point::UP, Flight { up, across });
        }
        if self.maze.has_floor(square) {
            let is_on_spring = self.maze.tile(square + Point::DOWN) == Tile::Spring;
            self.arrive(square, if is_on_spring { SPRING } else { JUMP });
        }
        // Currents and doors take a hero by the middle, which may be a square above the feet.
        for middle in [square, square + Point::UP] {
            let tile = self.maze.tile(middle);
            if tile == Tile::Current {
                self.arrive(middle, OUT_OF_CURRENT);
                self.spread_grace(middle + Point::UP, CURRENT_GRACE);
                self.spread_grace(middle, CURRENT_GRACE);
            } else if let Tile::Door { exit, .. } = tile {
                self.arrive(exit.destination(middle), DROP);
            }
        }
    }

    /// Allows a jump from `square`, and from each square up to `grace` steps beside or below it.
    fn spread_grace(&mut self, square: Point, grace: u8) {
        let best = &mut self.best_grace[self.maze.size_in_tiles().wrap(square)];
        if !is_passable(self.maze.tile(square)) || *best >= Some(grace) {
            return;
        }
        *best = Some(grace);
        self.arrive(square, JUMP);
        if grace > 0 {
            for step in SIDEWAYS_AND_DOWN {
                self.spread_grace(square + step, grace - 1);
            }
        }
    }
}

/// Every cell that a shot might ever hit. A cell is half a tile high, as a ledge is.
pub struct ShotReach<'a> {
    maze: &'a Maze,
    is_hit: Grid<bool>,
}

impl<'a> ShotReach<'a> {
    /// With a fan, shots slant by up to a cell in each column.
    pub fn new(maze: &'a Maze, heroes: &HeroReach, has_fan: bool) -> Self {
        let size = Size::new(maze.size_in_tiles().w, 2 * maze.size_in_tiles().h);
        let mut reach = Self { maze, is_hit: Grid::new(size, false) };
        let guns = heroes
            .squares()
            .flat_map(|feet| (-1..=1).map(move |y| Point::new(feet.x, 2 * feet.y + y)));
        let guns = Vec::from_iter(guns.filter(|&cell| reach.is_open(cell)));
        for heading in SIDEWAYS {
            let mut shots = guns.clone();
            for _ in 0..=SHOT_RANGE {
                if has_fan {
                    shots = reach.moved(&shots, &[Point::ZERO, Point::UP, Point::DOWN]);
                }
                for &cell in &shots {
                    reach.hit_around(cell);
                }
                shots = reach.moved(&shots, &[heading]);
            }
        }
        reach
    }

    /// The open cells that one of `steps` leads to from one of `cells`.
    fn moved(&self, cells: &[Point], steps: &[Point]) -> Vec<Point> {
        let mut moved =
            Vec::from_iter(cells.iter().flat_map(|&cell| self.open_neighbours(cell, steps)));
        moved.sort();
        moved.dedup();
        moved
    }

    fn open_neighbours(&self, cell: Point, steps: &[Point]) -> impl Iterator<Item = Point> {
        let neighbours = steps.iter().map(move |&step| self.is_hit.size().wrap(cell + step));
        neighbours.filter(|&neighbour| self.is_open(neighbour))
    }

    fn is_open(&self, cell: Point) -> bool {
        let tile = self.maze.tile(Point::new(cell.x, cell.y.div_euclid(2)));
        is_passable(tile) || tile.solid_depth() <= cell.y.rem_euclid(2) * LEDGE_DEPTH
    }

    /// A near miss is a hit, even round a corner.
    fn hit_around(&mut self, cell: Point) {
        let size = self.is_hit.size();
        for near in Rect::centred_on(cell, Size::new(3, 3)).points() {
            self.is_hit[size.wrap(near)] = true;
        }
    }

    fn can_hit(&self, cell: Point) -> bool {
        self.is_hit[self.is_hit.size().wrap(cell)]
    }

    /// A boss passes through walls, so only its height keeps it safe.
    pub fn can_hit_boss(&self, boss: &Boss) -> bool {
        let pixels = boss.vertical_range();
        let mut rows =
            pixels.start().div_euclid(LEDGE_DEPTH)..=pixels.end().div_euclid(LEDGE_DEPTH);
        rows.any(|y| (0..self.is_hit.size().w).any(|x| self.can_hit(Point::new(x, y))))
    }

    pub fn can_hit_monsters_of(&self, generator: &Generator) -> bool {
        let spec = generator.kind.spec();
        let home = generator.square;
        match spec.shape {
            Shape::Upright => {
                let squares = territory_squares(self.maze, home, spec.territory);
                squares.nearest_first().any(|feet| self.can_hit_monster_standing_in(feet))
            }
            // A worm goes by cells, because it fits under a ledge that is just above the floor.
            Shape::Worm => {
                let start = Point::new(home.x, 2 * home.y + 1);
                let cells = FloodFill::new(self.is_hit.size(), [start], |cell| {
                    self.open_neighbours(cell, &Point::DIRECTIONS)
                });
                cells.nearest_first().any(|cell| self.can_hit(cell))
            }
        }
    }

    /// With its feet in a square, a monster may also reach into the square above.
    fn can_hit_monster_standing_in(&self, feet: Point) -> bool {
        let top_of_square = 2 * feet.y;
        (top_of_square - 2..=top_of_square + 1).any(|y| {
            let cell = Point::new(feet.x, y);
            // It cannot reach the highest cell unless the one below that is open too.
            let on_the_way = Point::new(feet.x, y.max(top_of_square - 1));
            self.is_open(cell) && self.is_open(on_the_way) && self.can_hit(cell)
        })
    }
}

/// The squares that the feet of a monster from a generator at `home` can be in.
fn territory_squares(maze: &Maze, home: Point, territory: Territory) -> FloodFill {
    let is_near_home = |square: Point| {
        maze.shortest_offset(home * TILE, square * TILE).x.abs() / TILE <= COLUMN_DRIFT
    };
    match territory {
        Territory::Anywhere => flood(maze, home, &Point::DIRECTIONS, |_, _| true),
        Territory::OwnColumns => flood(maze, home, &Point::DIRECTIONS, |_, to| is_near_home(to)),
        Territory::Downwards => flood(maze, home, &SIDEWAYS_AND_DOWN, |_, _| true),
        Territory::OwnFloor => {
            // This includes the square beyond each end of the floor, which the monster overhangs.
            let floor = flood(maze, home, &SIDEWAYS, |from, _| maze.has_floor(from));
            let can_give_way = floor.nearest_first().any(|square| {
                matches!(maze.tile(square + Point::DOWN), Tile::Crate { .. } | Tile::Ice)
            });
            if maze.has_floor(home) && !can_give_way {
                floor
            } else {
                territory_squares(maze, home, Territory::Downwards)
            }
        }
    }
}

/// The passable squares that `steps` lead to from `start`. `may_step` is asked about each step,
/// with the square that it leaves and the square that it enters.
fn flood(
    maze: &Maze,
    start: Point,
    steps: &[Point],
    may_step: impl Fn(Point, Point) -> bool,
) -> FloodFill {
    let size = maze.size_in_tiles();
    let may_step = &may_step;
    FloodFill::new(size, [start], |from| {
        let neighbours = steps.iter().map(move |&step| size.wrap(from + step));
        neighbours.filter(move |&to| is_passable(maze.tile(to)) && may_step(from, to))
    })
}
