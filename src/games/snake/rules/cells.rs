//! What lies on each square of the arena, so that nothing there has to search a list.

use super::fruit::{Fruit, FruitSize};
use crate::games::snake::level::{FruitKind, Tile, plain_tile};
use crate::games::snake::tuning::ARENA;
use crate::machine::{Grid, Level, Point, Rect, Seat, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    Wall,
    /// `offset` is how far right and down this square is from the fruit's corner.
    Fruit {
        kind: FruitKind,
        size: FruitSize,
        offset: [u8; 2],
    },
    /// `serial` numbers a snake's segments in the order that its head laid them, and wraps.
    Snake {
        seat: Seat,
        serial: u16,
    },
}

/// The arena's squares. It wraps on both axes, so its methods take any point.
#[derive(Clone, Debug, Hash)]
pub struct Cells {
    grid: Grid<Cell>,
    pub size: Size,
    pub fruit_count: usize,
}

impl Cells {
    /// Repeats the walls and boulders inside `level`'s frame, and mirrors every second copy.
    pub fn new(level: &Level) -> Self {
        let copy = level.size();
        // Copies come in mirrored pairs, so that the arena's opposite edges match.
        let whole_pairs = |least: i32, side: i32| (least + 2 * side - 1) / (2 * side) * 2 * side;
        let size = Size::new(whole_pairs(ARENA.w, copy.w), whole_pairs(ARENA.h, copy.h));
        let within_copy =
            |at: i32, side: i32| if at / side % 2 == 0 { at % side } else { side - 1 - at % side };
        let inside_frame = Rect::at(Point::ZERO, copy).grown(-1);
        let grid = Grid::from_fn(size, |at| {
            let source = Point::new(within_copy(at.x, copy.w), within_copy(at.y, copy.h));
            let tile = level.tile(source).map(plain_tile);
            let is_solid = matches!(tile, Some(Tile::Wall | Tile::Boulder));
            if is_solid && inside_frame.contains(source) { Cell::Wall } else { Cell::Empty }
        });
        Self { grid, size, fruit_count: 0 }
    }

    pub fn wrap(&self, at: Point) -> Point {
        self.size.wrap(at)
    }

    pub fn get(&self, at: Point) -> Cell {
        self.grid[self.wrap(at)]
    }

    /// Row `y`, which is inside.
    pub fn row(&self, y: i32) -> &[Cell] {
        self.grid.row(y)
    }

    pub fn set(&mut self, at: Point, cell: Cell) {
        let at = self.wrap(at);
        self.grid[at] = cell;
    }

    /// Whether a head can go there.
    pub fn is_open(&self, at: Point) -> bool {
        matches!(self.get(at), Cell::Empty | Cell::Fruit { .. })
    }

    pub fn fruit_at(&self, at: Point) -> Option<Fruit> {
        let Cell::Fruit { kind, size, offset: [x, y] } = self.get(at) else { return None };
        Some(Fruit { kind, size, corner: at - Point::new(x.into(), y.into()), age: 0 })
    }

    /// Puts `fruit` down if all of its squares are empty, and says whether they were.
    pub fn plant(&mut self, fruit: Fruit) -> bool {
        if fruit.area().points().any(|at| self.get(at) != Cell::Empty) {
            return false;
        }
        let Fruit { kind, size, corner, .. } = fruit;
        for at in fruit.area().points() {
            let Point { x, y } = at - corner;
            self.set(at, Cell::Fruit { kind, size, offset: [x as u8, y as u8] });
        }
        self.fruit_count += 1;
        true
    }

    /// Takes away the fruit that covers `at`.
    pub fn pick(&mut self, at: Point) -> Option<Fruit> {
        let fruit = self.fruit_at(at)?;
        for at in fruit.area().points() {
            self.set(at, Cell::Empty);
        }
        self.fruit_count -= 1;
        Some(fruit)
    }
}
