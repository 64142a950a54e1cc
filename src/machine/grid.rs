//! A value for each square of a board or a maze, and a flood fill over such squares.

use super::{Point, Size};
use std::ops::{Index, IndexMut};

/// One value for each square of a rectangle whose top left square is [`Point::ZERO`].
///
/// `grid[square]` is for a square that is known to be inside, and [`Grid::get`] for any other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every square.
    pub fn new(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// Puts `value` in every square.
    pub fn fill(&mut self, value: T) {
        self.values.fill(value);
    }
}

impl<T> Grid<T> {
    /// A grid whose values come from calling `value` on each square, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Point) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.points().map(value));
        Self { size, values }
    }

    /// Its size in squares.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in `square`, unless that is outside.
    pub fn get(&self, square: Point) -> Option<&T> {
        self.size.index(square).map(|index| &self.values[index])
    }

    /// The value in `square` to change, unless that is outside.
    pub fn get_mut(&mut self, square: Point) -> Option<&mut T> {
        self.size.index(square).map(|index| &mut self.values[index])
    }

    /// Puts `value` in `square`. It does nothing if the square is outside.
    pub fn set(&mut self, square: Point, value: T) {
        if let Some(old) = self.get_mut(square) {
            *old = value;
        }
    }

    /// The values of row `y`, from left to right.
    ///
    /// # Panics
    /// If the grid has no such row.
    pub fn row(&self, y: i32) -> &[T] {
        &self.values[(y * self.size.w) as usize..][..self.size.w as usize]
    }

    /// All values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// All values in reading order, to change.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Each square with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.size.points().zip(&self.values)
    }

    /// Searches index squares very often, so only debug builds check the column.
    fn index_of(&self, square: Point) -> usize {
        debug_assert!(self.size.index(square).is_some(), "{square:?} is outside {:?}", self.size);
        (square.y * self.size.w + square.x) as usize
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, square: Point) -> &T {
        &self.values[self.index_of(square)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, square: Point) -> &mut T {
        let index = self.index_of(square);
        &mut self.values[index]
    }
}

/// How a flood fill first came to a square.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    steps: u32,
    previous: Point,
}

/// The squares that can be reached from a start, with the shortest walk to each.
///
/// ```
/// use halfblock::machine::{FloodFill, Point, Size};
///
/// let wall = Point::new(1, 0);
/// let fill = FloodFill::new(Size::new(3, 2), [Point::ZERO], |square| {
///     let neighbours = Point::DIRECTIONS.map(|step| square + step);
///     neighbours.into_iter().filter(move |&neighbour| neighbour != wall)
/// });
/// assert_eq!(fill.steps(Point::new(2, 0)), Some(4));
/// assert!(!fill.contains(wall));
/// ```
#[derive(Clone, Debug)]
pub struct FloodFill {
    arrivals: Grid<Option<Arrival>>,
    nearest_first: Vec<Point>,
}

impl FloodFill {
    /// Spreads breadth first from `starts`, over a grid of `size`.
    ///
    /// `neighbours` gives the squares that one step from a square leads to, so it decides about
    /// walls, teleports and edges that wrap. Squares outside the grid are ignored. Of two walks
    /// of the same length, the one through the earlier start or neighbour is kept.
    pub fn new<Neighbours: IntoIterator<Item = Point>>(
        size: Size,
        starts: impl IntoIterator<Item = Point>,
        mut neighbours: impl FnMut(Point) -> Neighbours,
    ) -> Self {
        let mut fill = Self { arrivals: Grid::new(size, None), nearest_first: Vec::new() };
        for start in starts {
            fill.arrive(start, Arrival { steps: 0, previous: start });
        }
        // The list of reached squares is also the queue of squares to spread from.
        let mut next_in_queue = 0;
        while let Some(&square) = fill.nearest_first.get(next_in_queue) {
            next_in_queue += 1;
            let steps = fill.steps(square).unwrap_or_default() + 1;
            for neighbour in neighbours(square) {
                fill.arrive(neighbour, Arrival { steps, previous: square });
            }
        }
        fill
    }

    #[inline]
    fn arrive(&mut self, square: Point, arrival: Arrival) {
        if let Some(unreached @ None) = self.arrivals.get_mut(square) {
            *unreached = Some(arrival);
            self.nearest_first.push(square);
        }
    }

    #[inline]
    fn arrival(&self, square: Point) -> Option<Arrival> {
        *self.arrivals.get(square)?
    }

    /// Whether `square` was reached.
    #[inline]
    pub fn contains(&self, square: Point) -> bool {
        self.arrival(square).is_some()
    }

    /// The length of the shortest walk to `square`, if it was reached.
    #[inline]
    pub fn steps(&self, square: Point) -> Option<u32> {
        self.arrival(square).map(|arrival| arrival.steps)
    }

    /// Every square that was reached, beginning with the starts.
    pub fn nearest_first(&self) -> impl Iterator<Item = Point> {
        self.nearest_first.iter().copied()
    }

    /// The squares of the shortest walk to `end`, from `end` back to the first step. The start is
    /// left out, so the walk to a start, or to a square that was not reached, is empty.
    pub fn path_back_from(&self, end: Point) -> impl Iterator<Item = Point> {
        let previous = |&square: &Point| self.arrival(square).map(|arrival| arrival.previous);
        let steps = self.steps(end).unwrap_or_default();
        std::iter::successors(Some(end), previous).take(steps as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAZE: [&str; 3] = [
        "..#.#.", //
        ".##.#.", //
        "....#.",
    ];

    fn walls() -> Grid<bool> {
        let is_wall = |square: Point| MAZE[square.y as usize].as_bytes()[square.x as usize] == b'#';
        Grid::from_fn(Size::new(6, 3), is_wall)
    }

    fn flood(starts: &[Point], wraps: bool) -> FloodFill {
        let walls = &walls();
        FloodFill::new(walls.size(), starts.iter().copied(), |square| {
            let neighbours = Point::DIRECTIONS.into_iter().map(move |step| square + step);
            neighbours
                .map(move |neighbour| if wraps { walls.size().wrap(neighbour) } else { neighbour })
                .filter(|&neighbour| walls.get(neighbour) != Some(&true))
        })
    }

    #[test]
    fn a_square_outside_a_grid_has_no_value_and_cannot_be_set() {
        let mut grid = Grid::new(Size::new(2, 2), 0);
        grid[Point::new(1, 0)] = 5;
        grid.set(Point::new(0, 1), 6);
        grid.set(Point::new(2, 0), 7);
        assert_eq!(grid.values(), [0, 5, 6, 0]);
        assert_eq!(grid.row(1), [6, 0]);
        assert_eq!(grid.iter().nth(2), Some((Point::new(0, 1), &6)));
        assert_eq!(grid.get(Point::new(-1, 1)), None);
    }

    #[test]
    fn a_flood_fill_goes_round_walls_by_the_shortest_walk() {
        let fill = flood(&[Point::ZERO], false);
        assert_eq!(fill.steps(Point::new(3, 0)), Some(7));
        let path = Vec::from_iter(fill.path_back_from(Point::new(1, 2)));
        assert_eq!(path, [Point::new(1, 2), Point::new(0, 2), Point::new(0, 1)]);
        assert!(fill.nearest_first().map(|square| fill.steps(square)).is_sorted());
        assert_eq!(fill.nearest_first().count(), 9);
    }

    #[test]
    fn a_walled_off_square_is_reached_only_round_the_edge_or_from_another_start() {
        let island = Point::new(5, 1);
        let fill = flood(&[Point::ZERO], false);
        assert!(!fill.contains(island));
        assert_eq!(fill.path_back_from(island).count(), 0);
        assert_eq!(flood(&[Point::ZERO], true).steps(island), Some(2));
        assert_eq!(flood(&[Point::ZERO, Point::new(5, 0)], false).steps(island), Some(1));
    }
}
