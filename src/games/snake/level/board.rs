//! The board's squares, and where a step from each one leads.

use crate::games::snake::tuning::START_LENGTH;
use crate::machine::{Button, FloodFill, Grid, Pad, Point, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub const fn step(self) -> Point {
        match self {
            Self::Right => Point::RIGHT,
            Self::Down => Point::DOWN,
            Self::Left => Point::LEFT,
            Self::Up => Point::UP,
        }
    }

    pub const fn button(self) -> Button {
        match self {
            Self::Right => Button::Right,
            Self::Down => Button::Down,
            Self::Left => Button::Left,
            Self::Up => Button::Up,
        }
    }

    /// The directions that went down on `pad` in this tick.
    pub fn pressed(pad: &Pad) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|way| pad.pressed.has(way.button()))
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// `area`, moved one square this way.
    pub fn shift(self, area: Rect) -> Rect {
        area.shifted(self.step())
    }

    /// All four ways: this one first, and its opposite last.
    pub const fn ahead_first(self) -> [Self; 4] {
        let [ahead, right, left] = self.choices();
        [ahead, right, left, self.opposite()]
    }

    /// The ways that a snake can go next, straight on first.
    pub const fn choices(self) -> [Self; 3] {
        [self, self.clockwise(), self.clockwise().opposite()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub head: Point,
    pub heading: Heading,
}

impl Start {
    /// Where a new snake lies, from its tail to its head.
    pub fn squares(self) -> impl Iterator<Item = Point> {
        (0..START_LENGTH as i32).rev().map(move |back| self.head - self.heading.step() * back)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    Wall,
    /// A wall that a chilli burns through.
    Boulder,
    /// A head on it cannot turn.
    Ice,
    /// There are two sets of gates, 0 and 1, which are open by turns.
    Gate {
        set: u8,
    },
    /// A snake that goes in comes out of the far side of `twin`.
    Portal {
        pair: usize,
        twin: Point,
    },
}

#[derive(Clone, Debug, Hash)]
pub struct Board {
    tiles: Grid<Tile>,
    /// The squares that are not floor, so that drawing need not look for them.
    features: Vec<(Point, Tile)>,
    /// Where food may appear: the floor inside the frame that can be reached without a chilli.
    fertile: Grid<bool>,
    floor_area: usize,
}

impl Board {
    /// Floor that cannot be reached from `start` becomes wall. With no start, none does.
    pub fn new(tiles: Grid<Tile>, start: Option<Point>) -> Self {
        let fertile = Grid::new(tiles.size(), false);
        let mut board = Self { tiles, features: Vec::new(), fertile, floor_area: 0 };
        let with_chilli = board.reachable(start, |_| true);
        let without_chilli = board.reachable(start, |tile| tile != Tile::Boulder);
        for at in board.size().points() {
            if !with_chilli[at] && !matches!(board.tiles[at], Tile::Portal { .. }) {
                board.tiles[at] = Tile::Wall;
            }
            if board.tiles[at] != Tile::Floor {
                board.features.push((at, board.tiles[at]));
            }
            board.fertile[at] = without_chilli[at] && board.is_floor(at) && board.is_inside(at);
            board.floor_area += usize::from(without_chilli[at]);
        }
        board
    }

    fn reachable(&self, start: Option<Point>, can_enter: impl Fn(Tile) -> bool) -> Grid<bool> {
        let fill = FloodFill::new(self.size(), start, |at| {
            self.neighbours(at).filter(|&neighbour| can_enter(self.tiles[neighbour]))
        });
        Grid::from_fn(self.size(), |at| start.is_none() || fill.contains(at))
    }

    /// The squares that one step from `at` can land on.
    pub fn neighbours(&self, at: Point) -> impl Iterator<Item = Point> {
        Heading::ALL.into_iter().filter_map(move |heading| self.next(at, heading))
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The tile at `at`, unless that is off the board.
    pub fn tile(&self, at: Point) -> Option<Tile> {
        self.tiles.get(at).copied()
    }

    /// Changes a square in mid-play. Where food may appear stays as it was.
    pub fn set_tile(&mut self, at: Point, tile: Tile) {
        self.tiles[at] = tile;
        self.features.retain(|&(square, _)| square != at);
        if tile != Tile::Floor {
            self.features.push((at, tile));
        }
    }

    pub fn is_floor(&self, at: Point) -> bool {
        self.tile(at) == Some(Tile::Floor)
    }

    /// Whether `at` is inside the frame, which is the outermost ring of squares.
    pub fn is_inside(&self, at: Point) -> bool {
        (1..self.size().w - 1).contains(&at.x) && (1..self.size().h - 1).contains(&at.y)
    }

    /// Whether food may be put at `at`.
    pub fn is_fertile(&self, at: Point) -> bool {
        self.is_inside(at) && self.fertile[at]
    }

    /// Whether a creature can stand on all of `area`. None leaves the frame, or passes a gate.
    pub fn is_walkable(&self, area: Rect) -> bool {
        area.points()
            .all(|at| self.is_inside(at) && matches!(self.tiles[at], Tile::Floor | Tile::Ice))
    }

    pub fn features(&self) -> &[(Point, Tile)] {
        &self.features
    }

    /// The length of a snake that fills the board.
    pub fn floor_area(&self) -> usize {
        self.floor_area
    }

    /// The square that a step from `from` lands on, unless it meets a wall.
    pub fn next(&self, from: Point, heading: Heading) -> Option<Point> {
        Some(self.ahead(from, heading)).filter(|&to| self.tiles[to] != Tile::Wall)
    }

    /// The square that a step from `from` leads to, round the edge of the board and through
    /// portals. It may be a wall.
    pub fn ahead(&self, from: Point, heading: Heading) -> Point {
        let mut at = from;
        // Steps and twins are both one-to-one, so at worst a chain of portals leads back to `from`.
        loop {
            at = self.size().wrap(at + heading.step());
            let Tile::Portal { twin, .. } = self.tiles[at] else { return at };
            at = twin;
        }
    }
}
