//! The rules: moving, eating, crashing, and how a life, a round and a level end.

use super::fruit::{Fruit, FruitKind};
use super::player::{Event, Finish, Player};
use super::snake::Snake;
use crate::games::snake::level::{Heading, Layout, Tile};
use crate::games::snake::tuning::*;
use crate::machine::{Fault, Fields, Level, Outcome, Pad, Point, Rng, Rules, Seat, Setup, Stats};

type Events = crate::machine::Events<Event>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    /// Some snake has met its finish, this long ago.
    Ending(Fields),
    /// The snakes have been back at their starts for this long.
    Restarting(Fields),
    Over(Outcome),
}

/// One level in play.
#[derive(Clone, Debug, Hash)]
pub struct World {
    pub layout: Layout,
    pub players: Vec<Player>,
    pub fruit: Vec<Fruit>,
    pub phase: Phase,
    pub clock: Fields,
    /// How far the heads have slid into their squares, out of [`STEP`]. All snakes step together.
    pub slide: u32,
    grace_used: Fields,
    sprout_wait: Fields,
    /// Of the newest fruit.
    kind: FruitKind,
    rng: Rng,
}

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let layout = Layout::read(level, setup.stats.len())?;
        // The seed's first two streams are left to the show.
        let mut rng = Rng::new(setup.seed);
        (0..2).for_each(|_| _ = rng.fork());
        let player = |(seat, stats): (Seat, Stats)| {
            let snake = Snake::new(layout.board.size(), layout.starts[seat.index()], START_LENGTH);
            Player { seat, snake, stats, eaten: 0, finish: None, is_out: false }
        };
        let mut world = Self {
            players: setup.seats().map(player).collect(),
            layout,
            fruit: Vec::new(),
            phase: Phase::Playing,
            clock: 0,
            slide: STEP,
            grace_used: 0,
            sprout_wait: 0,
            kind: rng.pick(&FruitKind::ALL),
            rng,
        };
        (0..world.layout.fruit).for_each(|_| world.sprout());
        Ok(world)
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events) {
        self.clock = self.clock.wrapping_add(1);
        match self.phase {
            Phase::Playing => {
                self.steer(pads);
                self.tend_fruit(events);
                self.slither(events);
            }
            Phase::Ending(age) if age < ENDING => {
                self.phase = Phase::Ending(age + 1);
                self.shed(age, events);
            }
            Phase::Ending(_) => match self.verdict() {
                Some(outcome) => self.phase = Phase::Over(outcome),
                None => self.restart(events),
            },
            Phase::Restarting(age) => {
                let eager = self.steer(pads) && self.is_solo();
                let waiting = age < RESTART_WAIT && !eager;
                self.phase = if waiting { Phase::Restarting(age + 1) } else { Phase::Playing };
            }
            Phase::Over(_) => {}
        }
    }

    /// Keeps the first legal turn. A queue of them would steer on long after the keys.
    fn wait(&mut self, pads: &[Pad]) {
        for (Player { snake, .. }, pad) in self.players.iter_mut().zip(pads) {
            for heading in Heading::pressed(pad) {
                if snake.heading() == snake.head().entered {
                    snake.steer(heading);
                }
            }
        }
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.players[seat.index()].stats
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }
}

impl World {
    pub fn is_solo(&self) -> bool {
        self.players.len() == 1
    }

    /// The players whose snakes are on the board.
    pub fn playing(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_out)
    }

    /// The fruit that clears the level, or wins the round.
    pub fn quota(&self) -> Option<u32> {
        if self.is_solo() { self.layout.quota } else { Some(DUEL_QUOTA) }
    }

    /// It rises a little with every point of the best score.
    pub fn speed(&self) -> u32 {
        let score = u64::from(self.players.iter().map(|it| it.stats.score).max().unwrap_or(0));
        let gain =
            u64::from(MOST_SPEED_GAIN) * score / (score + u64::from(SCORE_FOR_HALF_THE_GAIN));
        self.layout.speed + gain as u32
    }

    /// Says whether anybody pressed a direction. Holding one does nothing.
    fn steer(&mut self, pads: &[Pad]) -> bool {
        for (player, pad) in self.players.iter_mut().zip(pads) {
            Heading::pressed(pad).for_each(|heading| player.snake.steer(heading));
        }
        pads.iter().any(|pad| Heading::pressed(pad).next().is_some())
    }

    fn tend_fruit(&mut self, events: &mut Events) {
        self.fruit.retain_mut(|fruit| {
            fruit.age += 1;
            if !fruit.age.is_multiple_of(self.layout.keeps) {
                return true;
            }
            events.push(Event::Withered(*fruit));
            fruit.shrunk().map(|shrunk| *fruit = shrunk).is_some()
        });
        if self.fruit.len() < self.layout.fruit {
            self.sprout_wait += 1;
            if self.sprout_wait == SPROUT_WAIT {
                self.sprout_wait = 0;
                self.sprout();
            }
        }
    }

    fn sprout(&mut self) {
        // The kinds take turns, which keeps the board colourful.
        self.kind = self.kind.next();
        let board = &self.layout.board;
        let is_free = |at: Point| {
            board.is_inside(at)
                && board.is_floor(at)
                && !self.playing().any(|player| player.snake.covers(at))
                && !self.fruit.iter().any(|fruit| fruit.area().contains(at))
        };
        // Where there is a choice, not in a portal's glow, nor under the card that opens a level.
        let is_clear = |at: Point| {
            let is_portal =
                |way: Heading| matches!(board.tile(at + way.step()), Some(Tile::Portal { .. }));
            let covered = self.clock == 0 && at.y < board.size().h / 4;
            is_free(at) && !covered && !Heading::ALL.into_iter().any(is_portal)
        };
        let mut rng = self.rng.clone();
        let fruit = Fruit::sprout(self.kind, board.size(), is_clear, &mut rng)
            .or_else(|| Fruit::sprout(self.kind, board.size(), is_free, &mut rng));
        self.rng = rng;
        self.fruit.extend(fruit);
    }

    fn slither(&mut self, events: &mut Events) {
        self.slide += self.speed();
        if self.slide < STEP {
            return;
        }
        let landings: Vec<_> = self.playing().map(|it| (it.seat, self.landing(it))).collect();
        if landings.iter().all(|(_, to)| to.is_some()) {
            (self.slide, self.grace_used) = (self.slide - STEP, 0);
            for (seat, to) in landings.into_iter().filter_map(|(seat, to)| Some((seat, to?))) {
                let snake = &mut self.players[seat.index()].snake;
                events.push(Event::Stepped(seat, snake.head().at));
                snake.step(to);
            }
            self.eat(events);
            self.check_goals(events);
        } else if self.grace_used < GRACE {
            (self.slide, self.grace_used) = (STEP, self.grace_used + 1);
        } else {
            self.end(|seat| landings.contains(&(seat, None)).then_some(Finish::Crashed), events);
        }
    }

    /// Where a snake's next step lands, unless it crashes. All are judged before any moves, so
    /// that no seat goes first.
    fn landing(&self, player: &Player) -> Option<Point> {
        let aim = |it: &Player| self.layout.board.next(it.snake.head().at, it.snake.heading());
        aim(player).filter(|&to| {
            let contested = self.playing().filter(|&each| aim(each) == Some(to)).count() > 1;
            !contested && !self.playing().any(|each| each.snake.blocks(to))
        })
    }

    /// Snakes that bite one fruit on the same step each get all of it.
    fn eat(&mut self, events: &mut Events) {
        let heads: Vec<_> = self.playing().map(|it| (it.seat, it.snake.head().at)).collect();
        for &(seat, head) in &heads {
            if let Some(&fruit) = self.fruit.iter().find(|fruit| fruit.area().contains(head)) {
                let player = &mut self.players[seat.index()];
                player.snake.swallow(fruit.size.growth() * self.layout.growth);
                player.eaten += 1;
                events.push(Event::Ate(seat, fruit));
                self.award(seat, fruit.size.points(), events);
            }
        }
        self.fruit.retain(|fruit| !heads.iter().any(|&(_, head)| fruit.area().contains(head)));
    }

    fn award(&mut self, seat: Seat, points: u32, events: &mut Events) {
        let (extra, pace) = (self.is_solo().then_some(EXTRA_LIVES), self.speed() / SQUARE_A_SECOND);
        if self.players[seat.index()].stats.award(points, extra) {
            events.push(Event::ExtraLife(seat));
        } else if self.speed() / SQUARE_A_SECOND > pace {
            events.push(Event::Faster);
        }
    }

    fn check_goals(&mut self, events: &mut Events) {
        let has_won = |player: &&Player| {
            self.quota().is_some_and(|quota| player.eaten >= quota)
                || player.snake.length() == self.layout.board.floor_area()
        };
        let winners: Vec<Seat> = self.playing().filter(has_won).map(|it| it.seat).collect();
        if !winners.is_empty() && self.is_solo() {
            self.end(|_| Some(Finish::Cleared), events);
        } else if !winners.is_empty() {
            winners.iter().for_each(|&seat| events.push(Event::WonRound(seat)));
            self.end(|seat| (winners != [seat]).then_some(Finish::Outeaten), events);
        }
    }

    fn end(&mut self, finish: impl Fn(Seat) -> Option<Finish>, events: &mut Events) {
        (self.phase, self.slide) = (Phase::Ending(0), STEP);
        for player in self.players.iter_mut().filter(|player| !player.is_out) {
            player.finish = finish(player.seat);
            let Some(finish) = player.finish else { continue };
            if finish != Finish::Cleared {
                player.stats.lose_life();
            }
            events.push(Event::Finished(player.seat, finish));
        }
    }

    /// A snake whose run has ended pops away from the tail, for points if it cleared the level.
    /// One with no life left stays, for the last picture.
    fn shed(&mut self, age: Fields, events: &mut Events) {
        let beat = age.saturating_sub(FLASH) / SHED_BEAT;
        if age != FLASH + beat * SHED_BEAT || beat >= SHED_BEATS {
            return;
        }
        for seat in Seat::all(self.players.len()) {
            let player = &mut self.players[seat.index()];
            let Some(finish) = player.finish.filter(|_| player.stats.lives > 0) else { continue };
            let grown = (player.snake.length() - START_LENGTH) as u32;
            let count = grown.div_ceil(SHED_BEATS - beat);
            for at in (0..count).filter_map(|_| player.snake.shed()) {
                events.push(Event::Shed(seat, at));
            }
            if finish == Finish::Cleared && count > 0 {
                events.push(Event::Tallied(seat, beat));
                self.award(seat, count * POINTS_A_SEGMENT, events);
            }
        }
    }

    fn verdict(&self) -> Option<Outcome> {
        let mut alive = self.players.iter().filter(|player| player.stats.lives > 0);
        match (alive.next(), alive.next(), self.is_solo()) {
            (Some(solo), _, true) if solo.finish == Some(Finish::Cleared) => Some(Outcome::Cleared),
            (None, _, true) => Some(Outcome::GameOver),
            (None, ..) => Some(Outcome::Draw),
            (Some(last), None, false) => Some(Outcome::Winner(last.seat)),
            _ => None,
        }
    }

    /// Every snake starts tiny, and regrows to its length plus the growth that it was still owed.
    fn restart(&mut self, events: &mut Events) {
        let is_solo = self.is_solo();
        self.players.iter_mut().for_each(|player| player.is_out = player.stats.lives == 0);
        for player in self.players.iter_mut().filter(|player| !player.is_out) {
            let start = self.layout.starts[player.seat.index()];
            player.snake = Snake::new(self.layout.board.size(), start, player.snake.full_length());
            player.finish = None;
            player.eaten = if is_solo { player.eaten } else { 0 };
            self.fruit.retain(|fruit| !start.squares().any(|at| fruit.area().contains(at)));
            events.push(Event::Restarted(player.seat));
        }
        (self.phase, self.grace_used) = (Phase::Restarting(0), 0);
    }
}
