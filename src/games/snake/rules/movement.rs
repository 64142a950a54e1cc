//! One step of the snakes, and of all that moves in time with them.

use super::classic::Classic;
use super::creature::{Creature, Surroundings};
use super::event::{Event, Events};
use super::player::{Finish, Player};
use crate::games::snake::level::{Heading, Post, Power, Tile, squares};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Seat};

impl Classic {
    pub(super) fn slither(&mut self, events: &mut Events) {
        self.slide += self.pace();
        if self.slide < STEP {
            return;
        }
        let landings: Vec<_> = self.playing().map(|it| (it.seat, self.landing(it))).collect();
        if landings.iter().all(|(_, to)| to.is_some()) {
            (self.slide, self.grace_used) = (self.slide - STEP, 0);
            for (seat, to) in landings.into_iter().filter_map(|(seat, to)| Some((seat, to?))) {
                self.step_snake(seat, to, events);
            }
            self.eat(events);
            self.step_others(events);
            self.return_patrol(events);
            self.check_goals(events);
        } else if self.grace_used < GRACE {
            (self.slide, self.grace_used) = (STEP, self.grace_used + 1);
        } else if self.turn_aside(events) {
            self.slide = STEP;
        } else {
            self.end(|seat| landings.contains(&(seat, None)).then_some(Finish::Crashed), events);
        }
    }

    /// Where a snake's next step lands, unless it crashes. All are judged before any moves, so
    /// that no seat goes first.
    fn landing(&self, player: &Player) -> Option<Point> {
        let aim = |it: &Player| self.layout.board.next(it.snake.head().at, it.snake.heading());
        let to = aim(player)?;
        let is_contested = self.playing().filter(|&each| aim(each) == Some(to)).count() > 1;
        let hits_snake = is_contested || self.playing().any(|each| each.snake.blocks(to));
        let hits_patrol =
            self.creatures.iter().any(|it| !it.species.is_prey() && it.area.contains(to));
        let crashes = (hits_snake && !player.has(Power::Ghost))
            || ((hits_patrol || self.is_boulder(to)) && !player.has(Power::Chilli))
            || self.is_gate_shut(to, self.steps);
        (!crashes).then_some(to)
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
