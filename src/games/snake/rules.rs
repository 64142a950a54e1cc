//! The rules: moving, eating, crashing, and how a life, a round and a level end.

use super::board::{Heading, Tile};
use super::body::Snake;
use super::effects::Effects;
use super::fruit::{Fruit, Kind};
use super::level::Stage;
use super::tuning::*;
use crate::machine::{Cues, Fields, Mode, Outcome, Pad, Point, Rng, Seat, Setup, Sound};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// Some snake has met its fate, this long ago.
    Ending(Fields),
    /// The snakes have been back at their starts for this long.
    Restarting(Fields),
    Over(Outcome),
}

/// How a snake's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Crashed,
    /// Its rival ate the round's fruit first.
    Outeaten,
    Cleared,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub seat: Seat,
    pub snake: Snake,
    pub score: u32,
    pub lives: u8,
    /// Towards the quota.
    pub eaten: u32,
    pub fate: Option<Fate>,
}

/// One level in play.
#[derive(Clone, Debug)]
pub struct Garden {
    pub stage: Stage,
    pub players: ArrayVec<Player, 2>,
    pub fruit: Vec<Fruit>,
    pub phase: Phase,
    pub clock: Fields,
    /// How far the heads have slid into their squares, out of [`STEP`]. All snakes step together.
    pub slide: u32,
    pub effects: Effects,
    grace_used: Fields,
    sprout_wait: Fields,
    /// Of the newest fruit.
    kind: Kind,
    rng: Rng,
}

impl Garden {
    pub fn new(stage: Stage, setup: &Setup) -> Self {
        let mut rng = Rng::new(setup.seed);
        let player = |&seat: &Seat| Player {
            seat,
            snake: Snake::new(stage.board.size(), stage.starts[seat.index()], START_LENGTH),
            score: setup.carry[seat.index()].score,
            lives: setup.carry[seat.index()].lives,
            eaten: 0,
            fate: None,
        };
        let mut garden = Self {
            players: setup.mode.seats().iter().map(player).collect(),
            stage,
            fruit: Vec::new(),
            phase: Phase::Playing,
            clock: 0,
            slide: STEP,
            effects: Effects::new(&mut rng),
            grace_used: 0,
            sprout_wait: 0,
            kind: rng.pick(&Kind::ALL),
            rng,
        };
        for _ in 0..garden.stage.fruit {
            garden.sprout();
        }
        garden
    }

    pub fn mode(&self) -> Mode {
        if self.players.len() == 1 { Mode::Solo } else { Mode::Versus }
    }

    /// The fruit that clears the level, or wins the round.
    pub fn quota(&self) -> Option<u32> {
        if self.mode() == Mode::Solo { self.stage.quota } else { Some(DUEL_QUOTA) }
    }

    /// It rises a little with every point of the best score.
    pub fn speed(&self) -> u32 {
        let score = u64::from(self.players.iter().map(|player| player.score).max().unwrap_or(0));
        let gain =
            u64::from(MOST_SPEED_GAIN) * score / (score + u64::from(SCORE_FOR_HALF_THE_GAIN));
        self.stage.speed + gain as u32
    }

    pub fn advance(&mut self, pads: &[Pad; 2], cues: &mut Cues) {
        self.clock = self.clock.wrapping_add(1);
        self.effects.tick();
        match self.phase {
            Phase::Playing => {
                self.steer(pads);
                self.tend_fruit(cues);
                self.slither(cues);
            }
            Phase::Ending(age) if age < ENDING => {
                self.phase = Phase::Ending(age + 1);
                self.shed(age, cues);
            }
            Phase::Ending(_) => match self.outcome() {
                Some(outcome) => self.phase = Phase::Over(outcome),
                None => self.restart(cues),
            },
            Phase::Restarting(age) => {
                let eager = self.steer(pads) && self.mode() == Mode::Solo;
                let waiting = age < RESTART_WAIT && !eager;
                self.phase = if waiting { Phase::Restarting(age + 1) } else { Phase::Playing };
            }
            Phase::Over(_) => {}
        }
    }

    /// Says whether anybody pressed a direction. Holding one does nothing.
    fn steer(&mut self, pads: &[Pad; 2]) -> bool {
        let mut steered = false;
        for (player, pad) in self.players.iter_mut().zip(pads) {
            for heading in Heading::ALL.into_iter().filter(|way| pad.pressed.has(way.button())) {
                player.snake.steer(heading);
                steered = true;
            }
        }
        steered
    }

    fn tend_fruit(&mut self, cues: &mut Cues) {
        self.fruit.retain_mut(|fruit| {
            fruit.age += 1;
            if !fruit.age.is_multiple_of(self.stage.keeps) {
                return true;
            }
            self.effects.wither(*fruit, cues);
            fruit.shrunk().map(|shrunk| *fruit = shrunk).is_some()
        });
        if self.fruit.len() < self.stage.fruit {
            self.sprout_wait += 1;
            if self.sprout_wait == SPROUT_WAIT {
                self.sprout_wait = 0;
                self.sprout();
            }
        }
    }

    fn sprout(&mut self) {
        let board = &self.stage.board;
        let is_free = |at: Point| {
            board.is_inside(at)
                && board.is_floor(at)
                && !self.players.iter().any(|player| player.snake.covers(at))
                && !self.fruit.iter().any(|fruit| fruit.area().contains(at))
        };
        // The kinds take turns, which keeps the board colourful.
        self.kind = self.kind.next();
        // Where there is a choice, not in a portal's glow, nor under the card that opens a level.
        let is_clear = |at: Point| {
            let is_portal =
                |way: Heading| matches!(board.tile(at + way.step()), Some(Tile::Portal { .. }));
            let covered = self.clock == 0 && at.y < board.size().h / 4;
            is_free(at) && !covered && !Heading::ALL.into_iter().any(is_portal)
        };
        let fruit = Fruit::sprout(self.kind, board.size(), is_clear, &mut self.rng)
            .or_else(|| Fruit::sprout(self.kind, board.size(), is_free, &mut self.rng));
        self.fruit.extend(fruit);
    }

    fn slither(&mut self, cues: &mut Cues) {
        self.slide += self.speed();
        if self.slide < STEP {
            return;
        }
        let landings = self.landings();
        if !landings.contains(&None) {
            (self.slide, self.grace_used) = (self.slide - STEP, 0);
            for (player, to) in self.players.iter_mut().zip(landings.into_iter().flatten()) {
                let from = player.snake.head().at;
                player.snake.step(to);
                self.effects.step(player, from, &self.stage.board, cues);
            }
            self.eat(cues);
            self.check_goals(cues);
        } else if self.grace_used < GRACE {
            (self.slide, self.grace_used) = (STEP, self.grace_used + 1);
        } else {
            self.end(|_, seat| landings[seat.index()].is_none().then_some(Fate::Crashed), cues);
        }
    }

    /// Where each snake's next step lands, unless it crashes. All are judged before any moves,
    /// so that neither seat goes first.
    fn landings(&self) -> ArrayVec<Option<Point>, 2> {
        let aim =
            |Player { snake, .. }: &Player| self.stage.board.next(snake.head().at, snake.heading());
        let is_clear = |&to: &Point| {
            let contested = self.players.iter().filter(|&each| aim(each) == Some(to)).count() > 1;
            !contested && !self.players.iter().any(|each| each.snake.blocks(to))
        };
        self.players.iter().map(|player| aim(player).filter(is_clear)).collect()
    }

    /// Two snakes that bite one fruit on the same step both get all of it.
    fn eat(&mut self, cues: &mut Cues) {
        let bites = |player: &Player, fruit: &Fruit| fruit.area().contains(player.snake.head().at);
        for seat in self.mode().seats() {
            let player = &mut self.players[seat.index()];
            if let Some(&fruit) = self.fruit.iter().find(|fruit| bites(player, fruit)) {
                player.snake.swallow(fruit.portion.growth() * self.stage.growth);
                player.eaten += 1;
                self.effects.munch(*seat, fruit, cues);
                self.award(*seat, fruit.portion.points(), cues);
            }
        }
        self.fruit.retain(|fruit| !self.players.iter().any(|player| bites(player, fruit)));
    }

    fn award(&mut self, seat: Seat, points: u32, cues: &mut Cues) {
        let (solo, pace) = (self.mode() == Mode::Solo, self.speed() / SQUARE_A_SECOND);
        let player = &mut self.players[seat.index()];
        let earned = player.score / EXTRA_LIFE_EVERY;
        player.score = player.score.saturating_add(points);
        if solo && player.score / EXTRA_LIFE_EVERY > earned && player.lives < MOST_LIVES {
            player.lives += 1;
            self.effects.extra_life(player, cues);
        } else if self.speed() / SQUARE_A_SECOND > pace {
            self.effects.faster(cues);
        }
    }

    fn check_goals(&mut self, cues: &mut Cues) {
        if self.players.iter().any(|player| self.has_won(player.seat)) {
            let fate = |garden: &Self, seat: Seat| match garden.mode() {
                Mode::Solo => Some(Fate::Cleared),
                _ => garden.has_won(seat.other()).then_some(Fate::Outeaten),
            };
            self.end(fate, cues);
        }
    }

    fn has_won(&self, seat: Seat) -> bool {
        let player = &self.players[seat.index()];
        self.quota().is_some_and(|quota| player.eaten >= quota)
            || player.snake.length() == self.stage.board.floor_area()
    }

    fn end(&mut self, fate: impl Fn(&Self, Seat) -> Option<Fate>, cues: &mut Cues) {
        (self.phase, self.slide) = (Phase::Ending(0), STEP);
        for &seat in self.mode().seats() {
            let Some(fate) = fate(self, seat) else { continue };
            let player = &mut self.players[seat.index()];
            player.fate = Some(fate);
            if fate != Fate::Cleared {
                player.lives = player.lives.saturating_sub(1);
            }
            self.effects.fate(player, fate, cues);
        }
    }

    /// A snake whose run has ended pops away from the tail, for points if it cleared the level.
    /// One with no life left stays, for the last picture.
    fn shed(&mut self, age: Fields, cues: &mut Cues) {
        let beat = age.saturating_sub(FLASH) / SHED_BEAT;
        if age != FLASH + beat * SHED_BEAT || beat >= SHED_BEATS {
            return;
        }
        for &seat in self.mode().seats() {
            let player = &mut self.players[seat.index()];
            let Some(fate) = player.fate.filter(|_| player.lives > 0) else { continue };
            let grown = (player.snake.length() - START_LENGTH) as u32;
            let count = grown.div_ceil(SHED_BEATS - beat);
            for at in (0..count).filter_map(|_| player.snake.shed()) {
                self.effects.shed(seat, at);
            }
            if fate == Fate::Cleared && count > 0 {
                cues.play_pitched(seat, Sound::Tally, beat as i8);
                self.award(seat, count * POINTS_A_SEGMENT, cues);
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match &self.players[..] {
            [solo] if solo.fate == Some(Fate::Cleared) => Some(Outcome::Cleared),
            [solo] if solo.lives == 0 => Some(Outcome::GameOver),
            [one, two] => match (one.lives, two.lives) {
                (0, 0) => Some(Outcome::Draw),
                (_, 0) => Some(Outcome::Winner(one.seat)),
                (0, _) => Some(Outcome::Winner(two.seat)),
                _ => None,
            },
            _ => None,
        }
    }

    /// Every snake starts tiny, and regrows to its length plus the growth that it was still owed.
    fn restart(&mut self, cues: &mut Cues) {
        let new_round = self.mode() == Mode::Versus;
        for player in &mut self.players {
            let start = self.stage.starts[player.seat.index()];
            player.snake = Snake::new(self.stage.board.size(), start, player.snake.full_length());
            player.fate = None;
            if new_round {
                player.eaten = 0;
            }
            self.fruit.retain(|fruit| !start.squares().any(|at| fruit.area().contains(at)));
            self.effects.restart(player, cues);
        }
        (self.phase, self.grace_used) = (Phase::Restarting(0), 0);
    }
}
