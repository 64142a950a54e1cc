//! One step of the snakes, and of all that moves in time with them.

use super::classic::{Classic, Phase};
use super::creature::{Creature, Surroundings};
use super::event::{Event, Events};
use super::player::{Crash, Finish, Obstacle, Player};
use crate::games::snake::level::{Heading, Post, Power, Tile, squares};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Seat};

impl Classic {
    pub(super) fn slither(&mut self, events: &mut Events) {
        for player in &mut self.players {
            player.snake.age_protection();
        }
        self.slide += self.pace();
        if self.slide < STEP {
            return;
        }
        // All are judged before any moves, so that no seat goes first.
        let crashes: Vec<(Seat, Crash)> = self
            .playing()
            .filter_map(|player| Some((player.seat, self.crash_ahead(player)?)))
            .collect();
        if crashes.is_empty() {
            self.slide -= STEP;
            self.grace_used = 0;
            self.step_all(events);
            return;
        }
        self.slide = STEP;
        if self.grace_used < GRACE {
            self.grace_used += 1;
        } else if !self.turn_aside(events) && !self.spare_first_turns(&crashes, events) {
            let crash_of = |seat| crashes.iter().find(|&&(crashed, _)| crashed == seat);
            self.end(|seat| crash_of(seat).map(|&(_, crash)| Finish::Crashed(crash)), events);
        }
    }

    fn step_all(&mut self, events: &mut Events) {
        for seat in Seat::all(self.players.len()) {
            let player = &self.players[seat.index()];
            if !player.is_out {
                self.step_snake(seat, self.target(player), events);
            }
        }
        self.eat(events);
        self.step_others(events);
        self.return_patrol(events);
        self.check_goals(events);
    }

    /// The square that a snake's next step makes for.
    fn target(&self, player: &Player) -> Point {
        self.layout.board.ahead(player.snake.head().at, player.snake.heading())
    }

    /// The crash that a snake's next step would be.
    pub fn crash_ahead(&self, player: &Player) -> Option<Crash> {
        let at = self.target(player);
        let obstacle = if self.layout.board.tile(at) == Some(Tile::Wall) {
            Some(Obstacle::Wall)
        } else {
            self.snake_in_the_way(player, at)
                .filter(|_| !player.has(Power::Ghost))
                .or_else(|| self.burnable_at(at).filter(|_| !player.has(Power::Chilli)))
        };
        let gate = self.is_gate_shut(at, self.steps).then_some(Obstacle::Gate);
        Some(Crash { at, obstacle: gate.or(obstacle)? })
    }

    fn snake_in_the_way(&self, player: &Player, at: Point) -> Option<Obstacle> {
        let rivals = || self.playing().filter(|rival| rival.seat != player.seat);
        let faces_head = |rival: &Player| {
            rival.snake.head().at == at && self.target(rival) == player.snake.head().at
        };
        if player.snake.blocks(at) {
            Some(Obstacle::OwnBody)
        } else if rivals().any(faces_head) {
            Some(Obstacle::HeadOn)
        } else if rivals().any(|rival| rival.snake.blocks(at)) {
            Some(Obstacle::Rival)
        } else if rivals().any(|rival| self.target(rival) == at) {
            Some(Obstacle::HeadOn)
        } else {
            None
        }
    }

    /// The boulder or patrol at `at`, which only a chilli gets through.
    fn burnable_at(&self, at: Point) -> Option<Obstacle> {
        if self.is_boulder(at) {
            return Some(Obstacle::Boulder);
        }
        let mut patrols = self.creatures.iter().filter(|creature| !creature.species.is_prey());
        patrols
            .find(|patrol| patrol.area.contains(at))
            .map(|patrol| Obstacle::Patrol(patrol.species))
    }

    /// Holds everything up while a snake that is about to crash is protected by its first turn, and
    /// says whether one is. A turn straight into an obstacle is dropped, as no key could undo it.
    fn spare_first_turns(&mut self, crashes: &[(Seat, Crash)], events: &mut Events) -> bool {
        let mut is_any_spared = false;
        for &(seat, _) in crashes {
            let snake = &mut self.players[seat.index()].snake;
            if snake.is_protected() {
                is_any_spared = true;
                if !snake.is_sliding() {
                    snake.cancel_turns();
                }
                if self.grace_used == GRACE {
                    events.push(Event::Spared(seat));
                }
            }
        }
        self.grace_used += 1;
        is_any_spared
    }

    /// Whether a snake is waiting at an obstacle for longer than the usual grace.
    pub fn is_held_up(&self, player: &Player) -> bool {
        self.phase == Phase::Playing
            && self.grace_used > GRACE
            && self.crash_ahead(player).is_some()
    }

    /// Turns each snake that faces a soft wall towards the longest clear run, and says whether
    /// there was any.
    fn turn_aside(&mut self, events: &mut Events) -> bool {
        let board = &self.layout.board;
        let turn = |Player { seat, snake, .. }: &Player| {
            let head = snake.head();
            let run = |&way: &Heading| {
                let ahead =
                    std::iter::successors(board.next(head.at, way), |&at| board.next(at, way));
                ahead.take_while(|&at| !self.is_snake(at)).take(board.size().area()).count()
            };
            let faces_wall = board.next(head.at, snake.heading()).is_none() && !snake.is_sliding();
            let best =
                || head.entered.choices().into_iter().max_by_key(run).filter(|way| run(way) > 0);
            Some((*seat, faces_wall.then(best)??))
        };
        let turns: Vec<_> = self
            .playing()
            .filter(|_| self.layout.soft_walls && self.is_solo())
            .filter_map(turn)
            .collect();
        for &(seat, way) in &turns {
            self.players[seat.index()].snake.redirect(way);
            events.push(Event::Bumped(seat));
        }
        !turns.is_empty()
    }

    pub fn is_boulder(&self, at: Point) -> bool {
        self.layout.board.tile(at) == Some(Tile::Boulder) && !self.smashed[at]
    }

    /// Whether a gate at `at` stops a head, once the snakes have taken `steps`. It never harms a
    /// body that is passing through.
    pub fn is_gate_shut(&self, at: Point, steps: Steps) -> bool {
        matches!(self.layout.board.tile(at), Some(Tile::Gate { set }) if !self.layout.is_gate_open(set, steps))
    }

    fn step_snake(&mut self, seat: Seat, to: Point, events: &mut Events) {
        let player = &mut self.players[seat.index()];
        events.push(Event::Stepped(seat, player.snake.head().at));
        player.snake.step(to, self.layout.board.tile(to) == Some(Tile::Ice));
        if let Some((power, left)) = player.power {
            player.power = (left > 1).then(|| (power, left - 1));
            if player.power.is_none() {
                events.push(Event::PowerEnded(seat));
            }
        }
        if self.is_boulder(to) {
            self.smashed[to] = true;
            events.push(Event::Smashed(seat, to));
            self.award(seat, BOULDER_POINTS, events);
        }
    }

    /// Each creature chooses from where the others stood, so that none goes first.
    fn step_others(&mut self, events: &mut Events) {
        self.steps += 1;
        let is_gate = |(_, tile): &(Point, Tile)| matches!(tile, Tile::Gate { .. });
        if self.steps.is_multiple_of(self.layout.gates)
            && self.layout.board.features().iter().any(is_gate)
        {
            events.push(Event::GatesSwapped);
        }
        let heads: Vec<_> = self.playing().map(|player| player.snake.head()).collect();
        let (mut rng, before) = (self.rng.clone(), self.creatures.clone());
        for (index, creature) in before.iter().enumerate() {
            let is_taken = |area: Rect| {
                let meets = |other: Rect| area.overlap(other).is_some();
                // Two that have stepped onto one square are let apart again.
                let mut others =
                    before.iter().filter(|it| it.area.overlap(creature.area).is_none());
                // Nothing steps right under a snake's nose, where no one could turn in time.
                let mut noses =
                    heads.iter().filter_map(|it| self.layout.board.next(it.at, it.entered));
                others.any(|other| meets(other.area))
                    || squares(area).any(|at| self.is_snake(at))
                    || noses.any(|at| area.contains(at) && !creature.area.contains(at))
                    || (creature.species.is_prey() && self.goodies().any(meets))
            };
            let around =
                Surroundings { board: &self.layout.board, heads: &heads, is_taken: &is_taken };
            let moved = creature.stepped(self.steps, &around, &mut rng);
            if (creature.run, moved.run) == (0, 1) {
                events.push(Event::Startled);
            }
            self.creatures[index] = moved;
        }
        self.rng = rng;
    }

    fn return_patrol(&mut self, events: &mut Events) {
        let is_ready = |&(post, due): &(Post, Steps)| {
            due <= self.steps
                && self.is_out_of_sight(post.area)
                && !squares(post.area).any(|at| self.is_snake(at))
        };
        if let Some(index) = self.burnt.iter().position(is_ready) {
            let patrol = Creature::new(self.burnt.remove(index).0);
            self.creatures.push(patrol);
            events.push(Event::Appeared(patrol));
        }
    }

    pub fn is_snake(&self, at: Point) -> bool {
        self.playing().any(|player| player.snake.covers(at))
    }
}
