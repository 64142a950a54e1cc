//! Proofs that a level cannot be won alone. They allow the snake more than it can really do: it
//! may cross itself and every patrol, and finds each gate open.

use super::classic::Classic;
use crate::games::snake::level::{Board, Grid, Heading, PRIZE, Power, QUOTA, Tile, squares};
use crate::games::snake::tuning::*;
use crate::machine::{Fault, Level, Point, Rect, Size};
use pathfinding::prelude::{bfs_reach, topological_sort_into_groups};

/// A head's square, and the way that it came in.
type State = (Point, Heading);

/// Where a snake can get to from its start.
struct Reach<'a> {
    world: &'a Classic,
    board: &'a Board,
    visited: Grid<bool>,
    /// The most steps of one life, if every way ends in a crash, and where the longest ends.
    longest: Option<(u32, Point)>,
}

pub fn find(world: &Classic, level: &Level) -> Vec<Fault> {
    if !world.is_solo() {
        return Vec::new();
    }
    let reach = Reach::new(world);
    if let Some(cause) = reach.no_food() {
        return vec![level.fault_at(world.layout.starts[0].head, cause)];
    }
    // A full board wins any level.
    let Some((at, unfilled)) = reach.cannot_fill() else { return Vec::new() };
    let Some(quota) = world.quota() else {
        let cause = format!("with no `quota` the snake must fill the board, but {unfilled}");
        return vec![level.fault_at(at, cause)];
    };
    let mut faults = Vec::new();
    if world.layout.prize && !reach.has_room_for_prey() {
        faults.push(level.fault_in(PRIZE.name, "the golden apple needs 2x2 squares of open floor"));
    }
    if let Some(most) = reach.most_meals(quota) {
        faults.push(match reach.longest {
            Some((steps, end)) => level.fault_at(
                end,
                format!("every way ends in a crash, here after {steps} steps, so {quota} meals are too many"),
            ),
            None => level.fault_in(QUOTA.name, format!("this board has room for {most} meals at most")),
        });
    }
    faults
}

impl<'a> Reach<'a> {
    fn new(world: &'a Classic) -> Self {
        let (board, start) = (&*world.layout.board, world.layout.starts[0]);
        let can_dig = world.layout.pickups.contains(&Power::Chilli);
        let exits = |&(at, heading): &State| {
            let ways = if board.tile(at) == Some(Tile::Ice) { 1 } else { 3 };
            let exits = heading.choices().into_iter().take(ways);
            let exits = exits.filter_map(move |way| Some((board.next(at, way)?, way)));
            exits.filter(move |&(to, _)| can_dig || board.tile(to) != Some(Tile::Boulder))
        };
        let first = (start.head, start.heading);
        let states = Vec::from_iter(bfs_reach(first, exits));
        let mut visited = Grid::new(board.size(), false);
        states.iter().map(|&(at, _)| at).chain(start.squares()).for_each(|at| visited[at] = true);

        // States can be put in order only if no way goes round in a circle.
        let groups = topological_sort_into_groups(&states, exits).ok();
        let order = groups.map(|groups| groups.concat());
        let longest = order.and_then(|order| {
            let mut steps = Grid::new(board.size(), [0; 4]);
            for &(at, heading) in &order {
                for (to, way) in exits(&(at, heading)) {
                    steps[to][way as usize] =
                        steps[to][way as usize].max(steps[at][heading as usize] + 1);
                }
            }
            order.into_iter().map(|(at, heading)| (steps[at][heading as usize], at)).max()
        });
        Self { world, board, visited, longest }
    }

    fn offers(&self, power: Power) -> bool {
        self.world.layout.pickups.contains(&power)
    }

    fn has_room_for_prey(&self) -> bool {
        let area = |at| Rect::at(at, Size::new(CREATURE_SIDE, CREATURE_SIDE));
        self.board.size().points().any(|at| squares(area(at)).all(|it| self.board.is_fertile(it)))
    }

    fn no_food(&self) -> Option<&'static str> {
        let layout = &self.world.layout;
        let meets_fruit =
            self.board.size().points().any(|at| self.visited[at] && self.board.is_fertile(at));
        match (layout.fruit > 0 && meets_fruit) || (layout.mice > 0 && self.has_room_for_prey()) {
            true => None,
            false if layout.fruit > 0 => {
                Some("fruit grows only on floor inside the frame, and the snake can reach none")
            }
            false => Some("there is no fruit, and a mouse needs 2x2 squares of open floor"),
        }
    }

    /// Why no snake can lie on every square at once, and where that shows.
    fn cannot_fill(&self) -> Option<(Point, &'static str)> {
        // With these, a snake can be as long as the board without covering it.
        if self.offers(Power::Ghost) || self.offers(Power::Chilli) {
            return None;
        }
        let (board, start) = (self.board, self.world.layout.starts[0].head);
        let neighbours = |at: Point| {
            let next = Heading::ALL.into_iter().filter_map(move |way| board.next(at, way));
            next.filter(|&to| board.tile(to) != Some(Tile::Boulder))
        };
        // Each square takes the colour that its first neighbour has not.
        let mut colors = Grid::new(board.size(), None);
        let (mut open, mut is_chequered) = (vec![start], true);
        colors[start] = Some(false);
        for next in 0..board.floor_area() {
            let at = open[next];
            for to in neighbours(at) {
                is_chequered &= colors[to] != colors[at];
                if colors[to].is_none() {
                    colors[to] = colors[at].map(|color| !color);
                    open.push(to);
                }
            }
        }
        let dark = open.iter().filter(|&&at| colors[at] == Some(true)).count();
        let mut dead_ends = open.iter().filter(|&&at| neighbours(at).count() == 1);
        if let Some(&at) = open.iter().find(|&&at| !self.visited[at]) {
            Some((at, "it can never turn into this square"))
        } else if let Some(&at) = dead_ends.nth(2) {
            Some((at, "it has only two ends, and this is a third dead end"))
        } else if is_chequered && (2 * dark).abs_diff(open.len()) > 1 {
            Some((
                start,
                "on a chessboard it covers dark and light by turns, and here they are unequal",
            ))
        } else {
            let is_short = |&(steps, _): &(u32, Point)| steps as usize + START_LENGTH < open.len();
            self.longest.filter(is_short).map(|(_, end)| (end, "even its longest way ends here"))
        }
    }

    /// The most meals of all its lives, if those are fewer than `quota`.
    fn most_meals(&self, quota: u32) -> Option<u32> {
        // A chilli pays in other ways, and the other two let a snake eat without running out of room.
        let (layout, area) = (&self.world.layout, self.board.floor_area() as u32);
        let is_confined = !self.offers(Power::Ghost) && !self.offers(Power::Scissors);
        // The step after a meal always adds a segment.
        let steps =
            self.longest.map(|(steps, _)| steps).into_iter().chain(is_confined.then_some(area));
        let a_life =
            steps.min().filter(|_| !self.offers(Power::Chilli))? * (1 + layout.mice as u32);
        let points = if layout.mice > 0 { MOUSE_POINTS } else { FRUIT_POINTS[2] };
        let stats = self.world.players[0].stats;
        let (mut lives, mut meals) = (u32::from(stats.lives), 0);
        while meals < lives * a_life {
            meals = lives * a_life;
            if meals >= quota || stats.endless_lives {
                return None;
            }
            lives = u32::from(stats.lives)
                + (stats.score % EXTRA_LIVES.every + meals * points) / EXTRA_LIVES.every;
        }
        Some(meals)
    }
}
