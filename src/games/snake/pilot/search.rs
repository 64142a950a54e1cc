//! The pilot's reading of the board: when each square will be clear, and where that lets it go.

use crate::games::snake::level::{Grid, Heading};
use crate::games::snake::rules::{FruitSize, Snake, World};
use crate::machine::{Point, Seat};
use std::collections::VecDeque;

/// The fruit at the end of a path, and one that lies on the way there or out, hold the tail back.
const FRUIT_ALLOWED_FOR: usize = 2;

/// A count of steps from now.
type Steps = usize;

/// What a move leaves the snake, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    Crash,
    /// It is shut in with this many squares.
    Pocket(usize),
    /// A rival's head could take the same square.
    Contested,
    /// It can follow a tail, or has more space than it can use.
    Safe,
}

/// The best way found to a square: the shortest, and then the one with the fewest turns.
#[derive(Clone, Copy)]
struct Arrival {
    steps: Steps,
    turns: usize,
    heading: Heading,
    from: Point,
}

pub struct Search<'a> {
    world: &'a World,
    snake: &'a Snake,
    /// The first step that may land on each square, or 0 where no snake is.
    clear_by: Grid<Steps>,
    contested: Vec<Point>,
}

impl<'a> Search<'a> {
    pub fn new(world: &'a World, seat: Seat) -> Self {
        let board = &world.layout.board;
        let mut clear_by = Grid::new(board.size(), 0);
        for player in world.playing() {
            for (index, segment) in player.snake.body().iter().enumerate() {
                clear_by[segment.at] = player.snake.owed() + index + 1;
            }
        }
        let rivals = world.playing().filter(|it| it.seat != seat).map(|it| it.snake.head());
        let ahead = rivals.flat_map(|it| it.entered.choices().map(|way| board.next(it.at, way)));
        let contested = ahead.flatten().collect();
        Self { world, snake: &world.players[seat.index()].snake, clear_by, contested }
    }

    /// The first step towards the nearest fruit that is safe to eat.
    pub fn way_to_fruit(&self) -> Option<Heading> {
        let head = self.snake.head();
        let mut arrivals = Grid::new(self.world.layout.board.size(), None);
        arrivals[head.at] =
            Some(Arrival { steps: 0, turns: 0, heading: head.entered, from: head.at });
        let mut untried = self.world.fruit.clone();
        let mut frontier = VecDeque::from([head.at]);
        while let Some(at) = frontier.pop_front().filter(|_| !untried.is_empty()) {
            if let Some(index) = untried.iter().position(|fruit| fruit.area().contains(at)) {
                untried.swap_remove(index);
                let (first, path) = retrace(&arrivals, at)?;
                if self.safety_after(&path) == Safety::Safe {
                    return Some(first);
                }
            }
            self.spread(at, &mut arrivals, &mut frontier);
        }
        None
    }

    fn spread(
        &self,
        from: Point,
        arrivals: &mut Grid<Option<Arrival>>,
        frontier: &mut VecDeque<Point>,
    ) {
        let Some(here) = arrivals[from] else { return };
        let steps = here.steps + 1;
        for heading in here.heading.choices() {
            let Some(to) = self.world.layout.board.next(from, heading) else { continue };
            if self.clear_by[to] > steps || (steps == 1 && self.contested.contains(&to)) {
                continue;
            }
            let turns = here.turns + usize::from(heading != here.heading);
            match arrivals[to] {
                None => frontier.push_back(to),
                Some(known) if (steps, turns) < (known.steps, known.turns) => {}
                Some(_) => continue,
            }
            arrivals[to] = Some(Arrival { steps, turns, heading, from });
        }
    }

    /// What one step would leave.
    pub fn safety(&self, heading: Heading) -> Safety {
        let to = self.world.layout.board.next(self.snake.head().at, heading);
        let Some(to) = to.filter(|&to| self.clear_by[to] <= 1) else { return Safety::Crash };
        let safety = self.safety_after(&[to]);
        if self.contested.contains(&to) { safety.min(Safety::Contested) } else { safety }
    }

    /// What is left after following `path`.
    fn safety_after(&self, path: &[Point]) -> Safety {
        let board = &self.world.layout.board;
        let growth = FRUIT_ALLOWED_FOR * FruitSize::Large.growth() * self.world.layout.growth;
        let length = self.snake.full_length();
        let mut clear_by = self.clear_by.clone();
        for (index, &at) in path.iter().enumerate() {
            clear_by[at] = index + 1 + length;
        }
        let mut seen = Grid::new(board.size(), false);
        let mut frontier = VecDeque::from_iter(path.last().map(|&end| (end, path.len())));
        let mut area = 0;
        while let Some((at, steps)) = frontier.pop_front() {
            for to in Heading::ALL.into_iter().filter_map(|way| board.next(at, way)) {
                if clear_by[to] <= path.len() && !seen[to] {
                    seen[to] = true;
                    area += 1;
                    frontier.push_back((to, steps + 1));
                } else if clear_by[to] > path.len() && clear_by[to] + growth <= steps + 1 {
                    return Safety::Safe;
                }
            }
            if area > 2 * (length + growth) {
                return Safety::Safe;
            }
        }
        Safety::Pocket(area)
    }
}

/// The first step of the way to `end`, and all of its squares.
fn retrace(arrivals: &Grid<Option<Arrival>>, end: Point) -> Option<(Heading, Vec<Point>)> {
    let back = |&at: &Point| arrivals[at].filter(|way| way.steps > 1).map(|way| way.from);
    let mut path: Vec<Point> = std::iter::successors(Some(end), back).collect();
    path.reverse();
    Some((arrivals[path[0]]?.heading, path))
}
