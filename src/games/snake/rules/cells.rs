//! What lies on each square of the arena, so that nothing there has to search a list.

use super::fruit::{Fruit, FruitKind, FruitSize};
use crate::games::snake::level::{Grid, Tile, plain_tile, squares};
use crate::games::snake::tuning::ARENA;
use crate::machine::{Level, Point, Seat, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    Wall,
    /// This many squares right and down from the fruit's corner.
    Fruit {
        kind: FruitKind,
        size: FruitSize,
        offset: [u8; 2],
    },
    /// `laid` counts the squares that the snake had entered by then, and wraps.
    Snake {
        seat: Seat,
        laid: u16,
    },
}

/// It wraps on both axes, and takes any point.
#[derive(Clone, Debug, Hash)]
pub struct Cells {
    grid: Grid<Cell>,
    pub size: Size,
    pub fruit_count: usize,
}

impl Cells {
    /// Repeats the walls and boulders inside `level`'s frame, and mirrors every second copy.
    pub fn new(level: &Level) -> Self {
        let tile = level.size();
        let whole = |least: i32, side: i32| (least + 2 * side - 1) / (2 * side) * 2 * side;
        let size = Size::new(whole(ARENA.w, tile.w), whole(ARENA.h, tile.h));
        let fold =
            |at: i32, side: i32| if at / side % 2 == 0 { at % side } else { side - 1 - at % side };
        let mut grid = Grid::new(size, Cell::Empty);
        for at in size.points() {
            let source = Point::new(fold(at.x, tile.w), fold(at.y, tile.h));
            let is_inside =
                (1..tile.w - 1).contains(&source.x) && (1..tile.h - 1).contains(&source.y);
            if is_inside
                && matches!(level.tile(source).map(plain_tile), Some(Tile::Wall | Tile::Boulder))
            {
                grid[at] = Cell::Wall;
            }
        }
        Self { grid, size, fruit_count: 0 }
    }

    pub fn wrap(&self, at: Point) -> Point {
        // Most points are inside already, and dividing is slow.
        let wrap =
            |at: i32, side: i32| if (0..side).contains(&at) { at } else { at.rem_euclid(side) };
        Point::new(wrap(at.x, self.size.w), wrap(at.y, self.size.h))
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
    pub fn plant(&mut self, fruit @ Fruit { kind, size, corner, .. }: Fruit) -> bool {
        let fits = squares(fruit.area()).all(|at| self.get(at) == Cell::Empty);
        for at in squares(fruit.area()).filter(|_| fits) {
            let offset = [at.x - corner.x, at.y - corner.y].map(|along| along as u8);
            self.set(at, Cell::Fruit { kind, size, offset });
        }
        self.fruit_count += usize::from(fits);
        fits
    }

    /// Takes away the fruit that covers `at`.
    pub fn pick(&mut self, at: Point) -> Option<Fruit> {
        let fruit = self.fruit_at(at)?;
        squares(fruit.area()).for_each(|at| self.set(at, Cell::Empty));
        self.fruit_count -= 1;
        Some(fruit)
    }
}
