//! The pilot's reading of the board: when each square will be clear, and where that lets it go.

use crate::games::snake::level::{Heading, Power, RivalKind, Tile};
use crate::games::snake::rules::{Classic, FruitSize, Mood, Player, Rival};
use crate::games::snake::tuning::Steps;
use crate::machine::{Grid, Point, Rect, Seat};
use std::collections::VecDeque;

/// The fruit at the end of a path, and one that lies on the way there or out, hold the tail back.
const FRUIT_ALLOWED_FOR: usize = 2;
/// The pilot steers clear of a patrol, and of the squares before one, for this long. After that it
/// expects the patrol to have gone.
const PATROL_HORIZON: Steps = 6;
/// How many of a patrol's next moves count as the squares before it.
const PATROL_LEAD: usize = 2;
/// The pilot does not count on the last steps of a power, or of an open gate.
const MARGIN: Steps = 2;
/// Later than any path reaches.
const NEVER: Steps = 100_000;

/// What a move leaves the snake, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    Crash,
    /// It is shut in with this many squares.
    Pocket(usize),
    /// A rival's head could take the same square, or a patrol is coming.
    Contested,
    /// It can follow a tail, or has more space than it can use.
    Safe,
}

/// A square and the way into it.
#[derive(Clone, Copy)]
struct Node {
    at: Point,
    heading: Heading,
}

/// The best way found to a node: the shortest, and then the one with the fewest turns.
#[derive(Clone, Copy)]
struct Route {
    node: Node,
    steps: Steps,
    turns: u32,
    /// The place in the list of the route that this one extends by a step.
    previous: usize,
}

/// The way to something.
#[derive(Clone, Copy)]
pub struct Path {
    /// Its first step.
    pub way: Heading,
    pub steps: Steps,
    /// The steps before its first bend.
    pub straight: Steps,
    pub end: Point,
}

/// A value for each square. Ice has one for each heading, which decides where a snake goes next.
type Visits<T> = Grid<[T; 4]>;

pub struct Search<'a> {
    world: &'a Classic,
    player: &'a Player,
    /// The first step that may land on each square, or 0 where nothing is.
    clear_by: Grid<Steps>,
    /// The last step on which something else might get there first.
    contested: Grid<Steps>,
}

impl<'a> Search<'a> {
    pub fn new(world: &'a Classic, seat: Seat) -> Self {
        let board = &world.layout.board;
        let player = &world.players[seat.index()];
        let mut clear_by = Grid::new(board.size(), 0);
        let mut contested = Grid::new(board.size(), 0);
        let can_burn_patrols = player.steps_of(Power::Chilli) > PATROL_HORIZON;
        let patrols = world.creatures.iter().filter(|creature| !creature.species.is_prey());
        for patrol in patrols.filter(|_| !can_burn_patrols) {
            for at in patrol.area.points() {
                clear_by[at] = PATROL_HORIZON;
            }
            let ahead =
                std::iter::successors(Some(patrol.area), |&area| Some(patrol.heading.shift(area)));
            let ahead = ahead.skip(1).take(PATROL_LEAD).take_while(|&area| board.is_walkable(area));
            for at in ahead.flat_map(Rect::points) {
                contested[at] = PATROL_HORIZON;
            }
        }
        for Player { snake, seat: owner, .. } in world.playing() {
            for (index, segment) in snake.body().iter().enumerate() {
                clear_by[segment.at] =
                    clear_by[segment.at].max((snake.owed() + index + 1) as Steps);
            }
            let head = snake.head();
            if *owner != seat {
                for at in
                    head.entered.choices().into_iter().filter_map(|way| board.next(head.at, way))
                {
                    contested[at] = contested[at].max(1);
                }
            }
        }
        let mut search = Self { world, player, clear_by, contested };
        if let Some(rival) = &world.rival {
            search.allow_for(rival);
        }
        search
    }

    /// Marks the squares that the level's rival is on, or may soon be.
    fn allow_for(&mut self, rival: &Rival) {
        let board = &self.world.layout.board;
        for at in self.world.hole().into_iter().flat_map(Rect::points) {
            self.clear_by[at] = NEVER;
        }
        if !rival.is_solid() {
            return;
        }
        let pause = match rival.mood {
            Mood::Rearing(left) | Mood::Dazed(left) => left,
            _ => 0,
        };
        for (index, segment) in rival.snake.body().iter().enumerate() {
            // It may be as slow as two thirds of the player's speed.
            let steps = (rival.snake.owed() + index + 2) as Steps * 3 / 2;
            self.clear_by[segment.at] = self.clear_by[segment.at].max(pause + steps);
        }
        let head = rival.snake.head();
        if let Some(mirror) = rival.mirror() {
            for at in board.size().points() {
                let reflection = mirror.square(at, board.size());
                if at == reflection || board.neighbours(at).any(|to| to == reflection) {
                    self.clear_by[at] = NEVER;
                }
            }
        } else if matches!(rival.mood, Mood::Roaming(_)) {
            for at in head.entered.choices().into_iter().filter_map(|way| board.next(head.at, way))
            {
                self.contested[at] = self.contested[at].max(2);
            }
        }
        if rival.kind == RivalKind::Cobra {
            for &at in &rival.line {
                self.contested[at] = pause + rival.line.len() as Steps;
            }
        }
    }

    fn is_ice(&self, at: Point) -> bool {
        self.world.is_slippery(at)
    }

    /// Which of a square's [`Visits`] is for `node`.
    fn slot(&self, node: Node) -> usize {
        if self.is_ice(node.at) { node.heading as usize } else { 0 }
    }

    /// Where step number `steps` can go from `node`, if no snake or patrol is in the way.
    fn exits(&self, node: Node, steps: Steps) -> impl Iterator<Item = Node> {
        let ways =
            node.heading.choices().into_iter().take(if self.is_ice(node.at) { 1 } else { 3 });
        ways.filter_map(move |heading| {
            let at = self.world.layout.board.next(node.at, heading)?;
            let steps_before = self.world.steps + steps - 1;
            let margin = MARGIN.min(steps - 1);
            let is_barred = match self.world.layout.board.tile(at)? {
                Tile::Gate { .. } => {
                    self.world.is_gate_shut(at, steps_before)
                        || self.world.is_gate_shut(at, steps_before + margin)
                }
                Tile::Boulder => {
                    self.world.is_boulder(at)
                        && steps + MARGIN > self.player.steps_of(Power::Chilli)
                }
                Tile::Floor | Tile::Wall | Tile::Ice | Tile::Portal { .. } => false,
            };
            (!is_barred).then_some(Node { at, heading })
        })
    }

    /// Whether step number `steps` may land on `at`. A ghost still has to miss the patrols.
    fn is_clear(&self, at: Point, steps: Steps) -> bool {
        self.clear_by[at] <= steps
            || (steps + MARGIN <= self.player.steps_of(Power::Ghost) && self.world.is_snake(at))
    }

    fn start(&self) -> Node {
        let head = self.player.snake.head();
        Node { at: head.at, heading: head.entered }
    }

    /// The areas of all that it can eat.
    pub fn food(&self) -> Vec<Rect> {
        let can_burn_patrols = self.player.steps_of(Power::Chilli) > 2 * PATROL_HORIZON;
        let creatures = self.world.creatures.iter();
        let edible = creatures.filter(|creature| creature.species.is_prey() || can_burn_patrols);
        self.world.item_areas().chain(edible.map(|creature| creature.area)).collect()
    }

    /// The way to the nearest of some areas that is safe to go to.
    pub fn path_to(&self, mut untried: Vec<Rect>) -> Option<Path> {
        // The list is its own queue, and each square holds its place there, counted from 1.
        let mut routes = vec![Route { node: self.start(), steps: 0, turns: 0, previous: 0 }];
        let mut places: Visits<u16> = Grid::new(self.world.layout.board.size(), [0; 4]);
        for current in 0.. {
            let here = *routes.get(current).filter(|_| !untried.is_empty())?;
            let found = untried.iter().position(|area| area.contains(here.node.at) && current > 0);
            if let Some(index) = found {
                untried.swap_remove(index);
                let path = retrace(&routes, current);
                if self.safety_after(&path) == Safety::Safe {
                    let way = path[0].heading;
                    let straight = path.iter().take_while(|node| node.heading == way).count();
                    let straight = straight as Steps;
                    return Some(Path { way, steps: here.steps, straight, end: here.node.at });
                }
            }
            let steps = here.steps + 1;
            for node in self.exits(here.node, steps) {
                if !self.is_clear(node.at, steps) || steps <= self.contested[node.at] {
                    continue;
                }
                let turns = here.turns + u32::from(node.heading != here.node.heading);
                let route = Route { node, steps, turns, previous: current };
                let place = &mut places[node.at][self.slot(node)];
                match usize::from(*place).checked_sub(1).map(|known| &mut routes[known]) {
                    Some(known) if (steps, turns) < (known.steps, known.turns) => *known = route,
                    Some(_) => {}
                    None => {
                        routes.push(route);
                        *place = routes.len() as u16;
                    }
                }
            }
        }
        None
    }

    /// What one step would leave.
    pub fn safety(&self, heading: Heading) -> Safety {
        let mut exits = self.exits(self.start(), 1);
        let Some(to) = exits.find(|to| to.heading == heading && self.is_clear(to.at, 1)) else {
            return Safety::Crash;
        };
        let safety = self.safety_after(&[to]);
        if self.contested[to.at] > 0 { safety.min(Safety::Contested) } else { safety }
    }

    /// What is left after following `path`, which is not empty.
    fn safety_after(&self, path: &[Node]) -> Safety {
        let growth = FRUIT_ALLOWED_FOR * FruitSize::Large.growth() * self.world.layout.growth;
        let length = self.player.snake.full_length();
        let taken = path.len() as Steps;
        let mut clear_by = self.clear_by.clone();
        for (index, node) in path.iter().enumerate() {
            clear_by[node.at] = (index + 1 + length) as Steps;
        }
        let mut seen: Visits<bool> = Grid::new(self.world.layout.board.size(), [false; 4]);
        let mut frontier = VecDeque::from_iter(path.last().map(|&end| (end, taken)));
        let ghost_steps = self.player.steps_of(Power::Ghost);
        let mut area = 0;
        while let Some((node, steps)) = frontier.pop_front() {
            for to in self.exits(node, steps + 1) {
                let clear_by = clear_by[to.at];
                if clear_by <= taken || steps + 1 + MARGIN <= ghost_steps {
                    let is_seen = &mut seen[to.at][self.slot(to)];
                    if !*is_seen {
                        *is_seen = true;
                        area += usize::from(!self.is_ice(to.at));
                        frontier.push_back((to, steps + 1));
                    }
                } else if clear_by + growth as Steps <= steps + 1 && !self.is_ice(to.at) {
                    // A body has left this square by the time that it is reached: follow that tail.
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

/// The nodes of the route at `end`, from its first step.
fn retrace(routes: &[Route], end: usize) -> Vec<Node> {
    let mut path = Vec::new();
    let mut index = end;
    // The route at 0 is the head's own square, which is no step.
    while index > 0 {
        path.push(routes[index].node);
        index = routes[index].previous;
    }
    path.reverse();
    path
}
