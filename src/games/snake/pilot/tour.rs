//! A closed tour of every square of an open board. A snake that lies along it cannot be trapped.

use crate::games::snake::level::{Board, Heading};
use crate::games::snake::rules::{Classic, Snake};
use crate::machine::{Grid, Point, Rect};

/// The snake starts on the tour when it covers one square in this many.
const CROWDED: usize = 6;

pub struct Tour {
    /// Each square's place in the tour.
    places: Grid<usize>,
    length: usize,
}

impl Tour {
    /// The tour of a board that is all floor inside a closed frame, if that has an even side.
    pub fn of(board: &Board) -> Option<Self> {
        let (w, h) = (board.size().w - 2, board.size().h - 2);
        let is_open = board.size().points().all(|at| board.is_floor(at) == board.is_inside(at));
        let (lanes, depth) = if w % 2 == 0 { (w, h) } else { (h, w) };
        if !is_open || lanes % 2 == 1 {
            return None;
        }
        // Up and down the lanes, then home along the strip at their ends.
        let out = (1..=lanes).flat_map(|lane| {
            (2..=depth).map(move |deep| (lane, if lane % 2 == 1 { deep } else { depth + 2 - deep }))
        });
        let home = (1..=lanes).rev().map(|lane| (lane, 1));
        let mut places = Grid::new(board.size(), 0);
        for (place, (lane, deep)) in out.chain(home).enumerate() {
            places[if w % 2 == 0 { Point::new(lane, deep) } else { Point::new(deep, lane) }] =
                place;
        }
        Some(Self { places, length: board.floor_area() })
    }

    /// Whether the snake is long enough to need the tour.
    pub fn is_due(&self, snake: &Snake) -> bool {
        snake.full_length() * CROWDED >= self.length
    }

    /// Whether the whole snake lies in the order of the tour, perhaps with gaps.
    pub fn is_joined(&self, snake: &Snake) -> bool {
        snake.body().iter().map(|segment| self.gap(snake.tail().at, segment.at)).is_sorted()
    }

    /// The way to the next square of the tour, unless that is straight back.
    pub fn onward(&self, snake: &Snake, world: &Classic) -> Option<Heading> {
        self.moves(snake, world).find(|&(_, gap)| gap == 1).map(|(heading, _)| heading)
    }

    /// Follows the tour, and cuts across towards fruit while half of it stays clear ahead.
    pub fn follow(&self, snake: &Snake, world: &Classic) -> Option<Heading> {
        let head = snake.head().at;
        let fruit = world.item_areas().flat_map(Rect::points);
        let to_fruit = fruit.map(|at| self.gap(head, at)).min().unwrap_or(1);
        let spare = self.gap(head, snake.tail().at).saturating_sub(snake.owed() + self.length / 2);
        let moves = self.moves(snake, world).filter(|&(_, gap)| gap <= to_fruit.min(spare).max(1));
        moves.max_by_key(|&(_, gap)| gap).map(|(heading, _)| heading)
    }

    /// Each way that the snake can turn, and how far round the tour that takes it.
    fn moves(&self, snake: &Snake, world: &Classic) -> impl Iterator<Item = (Heading, usize)> {
        let head = snake.head();
        head.entered.choices().into_iter().filter_map(move |heading| {
            Some((heading, self.gap(head.at, world.layout.board.next(head.at, heading)?)))
        })
    }

    /// How many squares along the tour it is from `from` to `to`.
    fn gap(&self, from: Point, to: Point) -> usize {
        (self.places[to] + self.length - self.places[from]) % self.length
    }
}
