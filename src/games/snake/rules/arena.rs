//! The arena: a large wrapping world that never ends, which players join and leave at will.

use super::cells::{Cell, Cells};
use super::event::{Event, Events};
use super::fruit::{Fruit, FruitKind, FruitSize};
use super::player::{Crash, Finish, Obstacle};
use super::snake::Snake;
use crate::games::snake::level::{GROUND, Ground, Heading, SPEED, Start, THEME};
use crate::games::snake::tuning::*;
use crate::machine::{Level, Pad, Point, Rng, Seat, Setup, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
    Vacant,
    /// It has no snake, and looks for a place to start after this long.
    Waiting(Ticks),
    /// It lies at its start for this much longer, or until it steers.
    Starting(Ticks),
    Moving,
    /// Its last step was blocked. If the next is too, it crashes.
    Stalled,
}

#[derive(Clone, Debug, Hash)]
pub struct Entrant {
    pub presence: Presence,
    /// It is on the board only while the entrant [`is_in`](Self::is_in).
    pub snake: Snake,
    /// Since its last crash.
    pub score: u32,
    pub best: u32,
    /// What it last crashed into, until it starts again.
    pub crash: Option<Crash>,
    /// The count of [`Cell::Snake`] at its head.
    laid: u16,
}

impl Entrant {
    pub fn is_in(&self) -> bool {
        !matches!(self.presence, Presence::Vacant | Presence::Waiting(_))
    }

    /// The place in its body of the segment with this count.
    pub fn index_of(&self, laid: u16) -> usize {
        self.snake.length() - 1 - usize::from(self.laid.wrapping_sub(laid))
    }

    fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
        self.best = self.best.max(self.score);
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Arena {
    pub cells: Cells,
    /// One for each seat.
    pub entrants: Vec<Entrant>,
    pub ground: Ground,
    pub theme: usize,
    pub clock: Ticks,
    /// How far the heads have slid into their squares, out of [`STEP`]. All snakes step together.
    pub slide: u32,
    speed: u32,
    rng: Rng,
}

impl Arena {
    /// Any level will do, because only its walls, speed and looks are used. Nobody is in yet.
    pub fn start(level: &Level, setup: &Setup) -> Self {
        let cells = Cells::new(level);
        let middle =
            Start { head: Point::new(cells.size.w, cells.size.h) / 2, heading: Heading::Right };
        let snake = Snake::new(middle, START_LENGTH);
        let vacant =
            Entrant { presence: Presence::Vacant, snake, score: 0, best: 0, crash: None, laid: 0 };
        let mut arena = Self {
            cells,
            entrants: vec![vacant; setup.stats.len()],
            ground: Ground::ALL[GROUND.get(level) as usize],
            theme: THEME.get(level) as usize,
            clock: 0,
            slide: STEP,
            speed: SPEED.get(level) * SQUARE_A_SECOND,
            rng: Rng::new(setup.seed),
        };
        (0..arena.fruit_wanted()).for_each(|_| arena.tend_fruit());
        arena
    }

    /// Each seat whose snake is on the board.
    pub fn snakes(&self) -> impl Iterator<Item = (Seat, &Entrant)> {
        Seat::all(self.entrants.len()).zip(&self.entrants).filter(|(_, entrant)| entrant.is_in())
    }

    pub fn tick(&mut self, pads: &[Pad], events: &mut Events) {
        self.clock = self.clock.wrapping_add(1);
        self.slide += self.speed;
        let is_step = self.slide >= STEP;
        for (seat, pad) in Seat::all(self.entrants.len()).zip(pads) {
            self.attend(seat, pad, is_step, events);
        }
        if is_step {
            self.slide -= STEP;
            self.step(events);
            self.tend_fruit();
        }
    }

    /// Lets a seat join, leave and steer.
    fn attend(&mut self, seat: Seat, pad: &Pad, is_step: bool, events: &mut Events) {
        if pad.vacant && self.entrants[seat.index()].is_in() {
            self.turn_to_fruit(seat);
        }
        let entrant = &mut self.entrants[seat.index()];
        Heading::pressed(pad).for_each(|heading| entrant.snake.steer(heading));
        let has_steered = Heading::pressed(pad).next().is_some();
        match entrant.presence {
            _ if pad.vacant => {
                (entrant.presence, entrant.score, entrant.best) = (Presence::Vacant, 0, 0);
                entrant.crash = None;
            }
            Presence::Vacant | Presence::Waiting(0) => self.spawn(seat, events),
            Presence::Waiting(left) => entrant.presence = Presence::Waiting(left - 1),
            // It sets off on a step, or it would seem to slide back first.
            Presence::Starting(0) if is_step => entrant.presence = Presence::Moving,
            Presence::Starting(_) if has_steered => entrant.presence = Presence::Starting(0),
            Presence::Starting(left) => {
                entrant.presence = Presence::Starting(left.saturating_sub(1))
            }
            Presence::Moving | Presence::Stalled => entrant.snake.age_protection(),
        }
    }

    fn anywhere(&mut self) -> Point {
        let size = self.cells.size;
        Point::new(self.rng.between(0, size.w - 1), self.rng.between(0, size.h - 1))
    }

    /// Starts a snake if it finds a clear place at once. If not, it looks again in the next tick.
    fn spawn(&mut self, seat: Seat, events: &mut Events) {
        let found = (0..SPAWN_TRIES).find_map(|_| {
            let start = Start { head: self.anywhere(), heading: self.rng.pick(&Heading::ALL) };
            let (ahead, aside) = (start.heading.step(), start.heading.clockwise().step());
            let mut line = (-(START_LENGTH as i32) - SPAWN_RUN / 2..=SPAWN_RUN)
                .map(|along| start.head + ahead * along);
            let is_open = |at: Point| {
                (-SPAWN_MARGIN..=SPAWN_MARGIN).all(|by| self.cells.is_open(at + aside * by))
            };
            let is_bare = start.squares().all(|at| self.cells.get(at) == Cell::Empty);
            // A new snake's squares are not wrapped, so it does not start across an edge.
            let is_whole = start.squares().all(|at| self.cells.wrap(at) == at);
            (is_bare && is_whole && line.all(is_open)).then_some(start)
        });
        match found {
            Some(start) => {
                self.place(seat, start);
                events.push(Event::Restarted(seat));
            }
            None => self.entrants[seat.index()].presence = Presence::Waiting(0),
        }
    }

    /// Lays a new snake on empty squares.
    pub fn place(&mut self, seat: Seat, start: Start) {
        let entrant = &mut self.entrants[seat.index()];
        (entrant.snake, entrant.presence) =
            (Snake::new(start, START_LENGTH), Presence::Starting(RESTART_WAIT));
        entrant.crash = None;
        for at in start.squares() {
            entrant.laid = entrant.laid.wrapping_add(1);
            self.cells.set(at, Cell::Snake { seat, laid: entrant.laid });
        }
    }

    /// All snakes are judged before any moves, so that no seat goes first. One snake cannot hold up
    /// the rest, so its grace is a whole step.
    fn step(&mut self, events: &mut Events) {
        let running = self.snakes().filter(|(_, it)| !matches!(it.presence, Presence::Starting(_)));
        let aim = |snake: &Snake| self.cells.wrap(snake.head().at + snake.heading().step());
        let aims = Vec::from_iter(running.map(|(seat, entrant)| (seat, aim(&entrant.snake))));
        let (mut moves, mut crashes) = (Vec::new(), Vec::new());
        for &(seat, to) in &aims {
            let entrant = &mut self.entrants[seat.index()];
            let is_own_tail = entrant.snake.owed() == 0 && entrant.snake.tail().at == to;
            let is_contested = || aims.iter().any(|&(rival, its)| rival != seat && its == to);
            if is_own_tail || (self.cells.is_open(to) && !is_contested()) {
                moves.push((seat, to, self.cells.fruit_at(to)));
            } else if entrant.snake.is_protected() {
                // A first turn straight into an obstacle is dropped, as no key could undo it.
                entrant.snake.cancel_turns();
                entrant.presence = Presence::Stalled;
            } else if entrant.presence == Presence::Stalled {
                let crash = Crash { at: to, obstacle: self.obstacle(seat, to) };
                crashes.push((seat, crash, self.cells.get(to)));
            } else {
                entrant.presence = Presence::Stalled;
            }
        }
        moves.iter().for_each(|&(_, to, _)| _ = self.cells.pick(to));
        for (seat, to, fruit) in moves {
            self.advance(seat, to, fruit, events);
        }
        for &(seat, crash, cell) in &crashes {
            if let Cell::Snake { seat: victor, .. } = cell
                && crashes.iter().all(|&(crashed, ..)| crashed != victor)
            {
                self.entrants[victor.index()].award(KNOCKOUT_POINTS);
                events.push(Event::KnockedOut(victor, crash.at));
            }
            self.turn_to_fruit(seat);
            let entrant = &mut self.entrants[seat.index()];
            (entrant.presence, entrant.score) = (Presence::Waiting(RESPAWN_WAIT), 0);
            entrant.crash = Some(crash);
            events.push(Event::Finished(seat, Finish::Crashed(crash)));
        }
    }

    /// What keeps the snake of `seat` out of the square `at`.
    fn obstacle(&self, seat: Seat, at: Point) -> Obstacle {
        match self.cells.get(at) {
            Cell::Wall => Obstacle::Wall,
            Cell::Snake { seat: owner, .. } if owner == seat => Obstacle::OwnBody,
            Cell::Snake { seat: owner, .. } => {
                let own = &self.entrants[seat.index()].snake;
                let rival = &self.entrants[owner.index()].snake;
                let faces_head =
                    rival.head().at == at && rival.heading() == own.heading().opposite();
                if faces_head { Obstacle::HeadOn } else { Obstacle::Rival }
            }
            Cell::Empty | Cell::Fruit { .. } => Obstacle::HeadOn,
        }
    }

    /// Snakes that bite one fruit on the same step each get all of it.
    fn advance(&mut self, seat: Seat, to: Point, fruit: Option<Fruit>, events: &mut Events) {
        let entrant = &mut self.entrants[seat.index()];
        entrant.snake.step(to, false);
        (entrant.presence, entrant.laid) = (Presence::Moving, entrant.laid.wrapping_add(1));
        if let Some(left) = entrant.snake.vacated() {
            self.cells.set(left.at, Cell::Empty);
        }
        self.cells.set(to, Cell::Snake { seat, laid: entrant.laid });
        if let Some(fruit) = fruit {
            let room = ARENA_MOST_LENGTH - entrant.snake.full_length();
            entrant.snake.swallow(fruit.size.growth().min(room));
            entrant.award(fruit.size.points());
            events.push(Event::Ate(seat, fruit));
        }
    }

    fn turn_to_fruit(&mut self, seat: Seat) {
        let body = self.entrants[seat.index()].snake.body();
        body.iter().for_each(|segment| self.cells.set(segment.at, Cell::Empty));
        let kind = self.rng.pick(&FruitKind::ALL);
        for segment in body.iter().step_by(SEGMENTS_A_FRUIT) {
            let fruit = |size| Fruit { kind, size, corner: segment.at, age: 0 };
            if !self.cells.plant(fruit(FruitSize::Medium)) {
                self.cells.plant(fruit(FruitSize::Small));
            }
        }
    }

    fn fruit_wanted(&self) -> usize {
        self.cells.size.area() / ARENA_SQUARES_A_FRUIT
    }

    /// Brings the amount of fruit towards what is wanted, by chance.
    fn tend_fruit(&mut self) {
        for _ in 0..ARENA_PROBES {
            let corner = self.anywhere();
            if self.cells.fruit_count < self.fruit_wanted() {
                let (kind, size) = (self.rng.pick(&FruitKind::ALL), self.rng.pick(&FruitSize::NEW));
                self.cells.plant(Fruit { kind, size, corner, age: 0 });
            } else if self.cells.fruit_count > self.fruit_wanted() {
                self.cells.pick(corner);
            }
        }
    }
}
