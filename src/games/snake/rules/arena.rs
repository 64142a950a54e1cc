//! The arena: a large wrapping world that never ends, which players join and leave at will.

use super::cells::{Cell, Cells};
use super::chain::Chain;
use super::event::{Event, Events};
use super::fruit::{Fruit, FruitSize};
use super::player::{Crash, Finish, Obstacle};
use super::snake::Snake;
use crate::games::snake::level::{FruitKind, Ground, Heading, SPEED, Start, THEME, ground_of};
use crate::games::snake::tuning::*;
use crate::machine::{Level, Pad, Point, Rng, Seat, Setup, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SeatState {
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
pub struct ArenaPlayer {
    pub state: SeatState,
    /// It means nothing unless the player [`is_on_board`](Self::is_on_board).
    pub snake: Snake,
    /// The points since its last crash.
    pub score: u32,
    pub chain: Chain,
    /// Its highest score since it joined.
    pub best: u32,
    /// What it last crashed into, until it starts again.
    pub crash: Option<Crash>,
    /// The serial number of the [`Cell::Snake`] at its head.
    head_serial: u16,
}

impl ArenaPlayer {
    pub fn is_on_board(&self) -> bool {
        !matches!(self.state, SeatState::Vacant | SeatState::Waiting(_))
    }

    /// Whether its snake has left its start.
    pub fn is_under_way(&self) -> bool {
        matches!(self.state, SeatState::Moving | SeatState::Stalled)
    }

    /// The place in its body of the segment with this serial number.
    pub fn index_of(&self, serial: u16) -> usize {
        self.snake.length() - 1 - usize::from(self.head_serial.wrapping_sub(serial))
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
    pub players: Vec<ArenaPlayer>,
    pub ground: Ground,
    /// Its place in the table of themes.
    pub theme: usize,
    pub clock: Ticks,
    /// How far the heads have slid into their squares, out of [`STEP`]. All snakes step together.
    pub slide: u32,
    speed: u32,
    rng: Rng,
}

/// The square that a moving snake makes for on this step.
#[derive(Clone, Copy)]
struct Target {
    seat: Seat,
    square: Point,
}

/// A snake that crashes on this step.
#[derive(Clone, Copy)]
struct Casualty {
    seat: Seat,
    crash: Crash,
    /// The snake that it ran into, which may be itself.
    body_hit: Option<Seat>,
}

impl Arena {
    /// Any level will do, because only its walls, speed and looks are used. Nobody is in yet.
    pub fn start(level: &Level, setup: &Setup) -> Self {
        let cells = Cells::new(level);
        let middle = Start { head: cells.size.centre(), heading: Heading::Right };
        let snake = Snake::new(middle, START_LENGTH);
        let vacant = ArenaPlayer {
            state: SeatState::Vacant,
            snake,
            score: 0,
            chain: Chain::default(),
            best: 0,
            crash: None,
            head_serial: 0,
        };
        let mut arena = Self {
            cells,
            players: vec![vacant; setup.stats.len()],
            ground: ground_of(level),
            theme: THEME.get(level) as usize,
            clock: 0,
            slide: STEP,
            speed: SPEED.get(level) * SQUARE_A_SECOND,
            rng: Rng::new(setup.seed),
        };
        for _ in 0..arena.fruit_wanted() {
            arena.balance_fruit();
        }
        arena
    }

    /// Each seat whose snake is on the board.
    pub fn snakes(&self) -> impl Iterator<Item = (Seat, &ArenaPlayer)> {
        Seat::all(self.players.len()).zip(&self.players).filter(|(_, player)| player.is_on_board())
    }

    pub fn tick(&mut self, pads: &[Pad], events: &mut Events) {
        self.clock = self.clock.wrapping_add(1);
        let is_half_step = self.slide < HALF_STEP && self.slide + self.speed >= HALF_STEP;
        self.slide += self.speed;
        let is_step = self.slide >= STEP;
        for (seat, pad) in Seat::all(self.players.len()).zip(pads) {
            self.apply_pad(seat, pad, is_step, events);
        }
        if is_half_step {
            self.step_dashers(events);
        }
        if is_step {
            self.slide -= STEP;
            self.run_down_chains(events);
            self.step(events);
            self.balance_fruit();
        }
    }

    /// Lets a seat join, leave, steer and dash.
    fn apply_pad(&mut self, seat: Seat, pad: &Pad, is_step: bool, events: &mut Events) {
        let player = &mut self.players[seat.index()];
        for heading in Heading::pressed(pad) {
            player.snake.steer(heading);
        }
        if pad.vacant {
            self.leave(seat);
            return;
        }
        let has_steered = Heading::pressed(pad).next().is_some();
        match player.state {
            SeatState::Vacant | SeatState::Waiting(0) => self.spawn(seat, events),
            SeatState::Waiting(left) => player.state = SeatState::Waiting(left - 1),
            // It sets off on a step, or it would seem to slide back first.
            SeatState::Starting(0) if is_step => player.state = SeatState::Moving,
            SeatState::Starting(left) => {
                let left = if has_steered { 0 } else { left.saturating_sub(1) };
                player.state = SeatState::Starting(left);
            }
            SeatState::Moving | SeatState::Stalled => {
                player.snake.age_protection();
                if pad.pressed.has(DASH_BUTTON) && !player.snake.is_dashing() {
                    self.start_dash(seat, events);
                }
            }
        }
    }

    fn start_dash(&mut self, seat: Seat, events: &mut Events) {
        let snake = &mut self.players[seat.index()].snake;
        if !snake.can_pay_for_dash() {
            return events.push(Event::TooShortToDash(seat));
        }
        events.push(Event::Dashed(seat));
        for at in snake.dash() {
            self.cells.set(at, Cell::Empty);
            events.push(Event::Shed(seat, at));
        }
    }

    /// The extra step that dashing snakes take. One that is blocked just stops dashing.
    fn step_dashers(&mut self, events: &mut Events) {
        let targets = self.targets();
        let mut moves = Vec::new();
        for &target in &targets {
            if !self.players[target.seat.index()].snake.is_dashing() {
                continue;
            }
            if self.is_open_to(target, &targets) {
                moves.push((target, self.cells.fruit_at(target.square)));
            } else {
                self.players[target.seat.index()].snake.brake();
            }
        }
        self.advance_all(&moves, events);
        for (target, _) in moves {
            self.players[target.seat.index()].snake.finish_half_step();
        }
    }

    fn run_down_chains(&mut self, events: &mut Events) {
        for (seat, player) in Seat::all(self.players.len()).zip(&mut self.players) {
            if let Some(multiplier) = player.chain.run_down() {
                events.push(Event::ChainLost(seat, multiplier));
            }
        }
    }

    fn leave(&mut self, seat: Seat) {
        if self.players[seat.index()].is_on_board() {
            self.turn_to_fruit(seat);
        }
        let player = &mut self.players[seat.index()];
        player.state = SeatState::Vacant;
        player.score = 0;
        player.best = 0;
        player.crash = None;
    }

    fn random_square(&mut self) -> Point {
        let size = self.cells.size;
        Point::new(self.rng.between(0, size.w - 1), self.rng.between(0, size.h - 1))
    }

    /// Starts a snake if it finds a clear place at once. If not, it looks again in the next tick.
    fn spawn(&mut self, seat: Seat, events: &mut Events) {
        for _ in 0..SPAWN_TRIES {
            let start = Start { head: self.random_square(), heading: self.rng.pick(&Heading::ALL) };
            if self.is_safe_start(start) {
                self.place(seat, start);
                events.push(Event::Restarted(seat));
                return;
            }
        }
        self.players[seat.index()].state = SeatState::Waiting(0);
    }

    fn is_safe_start(&self, start: Start) -> bool {
        let ahead = start.heading.step();
        let aside = start.heading.clockwise().step();
        let behind = START_LENGTH as i32 + SPAWN_RUN / 2;
        let mut line = (-behind..=SPAWN_RUN).map(|along| start.head + ahead * along);
        let is_open_across = |at: Point| {
            (-SPAWN_MARGIN..=SPAWN_MARGIN).all(|across| self.cells.is_open(at + aside * across))
        };
        let is_on_empty_squares = start.squares().all(|at| self.cells.get(at) == Cell::Empty);
        // A new snake's squares are not wrapped, so it must not start across an edge.
        let crosses_edge = start.squares().any(|at| self.cells.wrap(at) != at);
        is_on_empty_squares && !crosses_edge && line.all(is_open_across)
    }

    /// Lays a new snake on empty squares.
    pub fn place(&mut self, seat: Seat, start: Start) {
        let player = &mut self.players[seat.index()];
        player.snake = Snake::new(start, START_LENGTH);
        player.state = SeatState::Starting(RESTART_WAIT);
        player.crash = None;
        for at in start.squares() {
            player.head_serial = player.head_serial.wrapping_add(1);
            self.cells.set(at, Cell::Snake { seat, serial: player.head_serial });
        }
    }

    /// All snakes are judged before any moves, so that no seat goes first. One snake cannot hold up
    /// the rest, so its grace is a whole step.
    fn step(&mut self, events: &mut Events) {
        let targets = self.targets();
        let mut moves = Vec::new();
        let mut crashes = Vec::new();
        for &target in &targets {
            let Target { seat, square } = target;
            let is_open = self.is_open_to(target, &targets);
            let player = &mut self.players[seat.index()];
            if is_open {
                moves.push((target, self.cells.fruit_at(square)));
            } else if player.snake.is_protected() {
                // A first turn straight into an obstacle is dropped, as no key could undo it.
                player.snake.cancel_turns();
                player.state = SeatState::Stalled;
            } else if player.state == SeatState::Stalled && !events.defers_fate_of(seat) {
                crashes.push(self.judge_crash(target));
            } else {
                player.state = SeatState::Stalled;
            }
        }
        self.advance_all(&moves, events);
        self.settle_crashes(&crashes, events);
    }

    fn advance_all(&mut self, moves: &[(Target, Option<Fruit>)], events: &mut Events) {
        for (target, _) in moves {
            self.cells.pick(target.square);
        }
        for &(target, fruit) in moves {
            self.advance(target, fruit, events);
        }
    }

    fn targets(&self) -> Vec<Target> {
        let moving = self.snakes().filter(|(_, player)| player.is_under_way());
        let ahead = |snake: &Snake| self.cells.wrap(snake.head().at + snake.heading().step());
        moving.map(|(seat, player)| Target { seat, square: ahead(&player.snake) }).collect()
    }

    /// Whether a snake can step to its target, while the others make for theirs.
    fn is_open_to(&self, Target { seat, square }: Target, targets: &[Target]) -> bool {
        let snake = &self.players[seat.index()].snake;
        let is_own_leaving_tail = snake.owed() == 0 && snake.tail().at == square;
        let is_contested =
            || targets.iter().any(|other| other.seat != seat && other.square == square);
        is_own_leaving_tail || (self.cells.is_open(square) && !is_contested())
    }

    fn judge_crash(&self, Target { seat, square }: Target) -> Casualty {
        let crash = Crash { at: square, obstacle: self.obstacle(seat, square) };
        let body_hit = match self.cells.get(square) {
            Cell::Snake { seat: owner, .. } => Some(owner),
            Cell::Empty | Cell::Wall | Cell::Fruit { .. } => None,
        };
        Casualty { seat, crash, body_hit }
    }

    /// Takes crashed snakes off the board, and pays the survivors that they ran into.
    fn settle_crashes(&mut self, casualties: &[Casualty], events: &mut Events) {
        for &Casualty { seat, crash, body_hit } in casualties {
            if let Some(victor) = body_hit
                && casualties.iter().all(|casualty| casualty.seat != victor)
            {
                self.players[victor.index()].award(KNOCKOUT_POINTS);
                events.push(Event::KnockedOut(victor, crash.at));
            }
            self.turn_to_fruit(seat);
            let player = &mut self.players[seat.index()];
            player.state = SeatState::Waiting(RESPAWN_WAIT);
            player.score = 0;
            player.crash = Some(crash);
            events.push(Event::Finished(seat, Finish::Crashed(crash)));
        }
    }

    /// What keeps the snake of `seat` out of the square `at`.
    fn obstacle(&self, seat: Seat, at: Point) -> Obstacle {
        match self.cells.get(at) {
            Cell::Wall => Obstacle::Wall,
            Cell::Snake { seat: owner, .. } if owner == seat => Obstacle::OwnBody,
            Cell::Snake { seat: owner, .. } => {
                let own = &self.players[seat.index()].snake;
                let rival = &self.players[owner.index()].snake;
                let faces_head =
                    rival.head().at == at && rival.heading() == own.heading().opposite();
                if faces_head { Obstacle::HeadOn } else { Obstacle::Rival }
            }
            Cell::Empty | Cell::Fruit { .. } => Obstacle::HeadOn,
        }
    }

    /// Steps a snake to its target, and feeds it the `fruit` that was there before any snake moved.
    fn advance(&mut self, target: Target, fruit: Option<Fruit>, events: &mut Events) {
        let Target { seat, square: to } = target;
        let player = &mut self.players[seat.index()];
        player.snake.step(to, false);
        player.state = SeatState::Moving;
        player.head_serial = player.head_serial.wrapping_add(1);
        if let Some(left) = player.snake.vacated() {
            self.cells.set(left.at, Cell::Empty);
        }
        self.cells.set(to, Cell::Snake { seat, serial: player.head_serial });
        if let Some(fruit) = fruit {
            let room = ARENA_MOST_LENGTH - player.snake.full_length();
            player.snake.swallow(fruit.size.growth().min(room));
            player.chain.extend(MOST_MULTIPLIER);
            player.award(fruit.size.points() * player.chain.multiplier());
            events.push(Event::Ate(seat, fruit));
        }
    }

    fn turn_to_fruit(&mut self, seat: Seat) {
        self.players[seat.index()].chain = Chain::default();
        let body = self.players[seat.index()].snake.body();
        for segment in body {
            self.cells.set(segment.at, Cell::Empty);
        }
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
    fn balance_fruit(&mut self) {
        for _ in 0..ARENA_PROBES {
            let corner = self.random_square();
            if self.cells.fruit_count < self.fruit_wanted() {
                let kind = self.rng.pick(&FruitKind::ALL);
                let size = self.rng.pick(&FruitSize::NEW);
                self.cells.plant(Fruit { kind, size, corner, age: 0 });
            } else if self.cells.fruit_count > self.fruit_wanted() {
                self.cells.pick(corner);
            }
        }
    }
}
