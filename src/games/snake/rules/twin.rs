//! The rival that is the player's own reflection, and the hole that it can be steered into.

use super::classic::Classic;
use super::event::{Event, Events};
use super::food::Capture;
use super::fruit::find_space;
use super::rival::{Hole, Rival};
use super::snake::Snake;
use crate::games::snake::level::Mirror;
use crate::games::snake::tuning::*;
use crate::machine::{Point, Seat};

impl Classic {
    /// Keeps the twin in step with the player, who swallows whatever it eats.
    pub(super) fn reflect(&mut self, twin: &mut Rival, mirror: Mirror, events: &mut Events) {
        twin.snake = self.players[0].snake.reflected(mirror, self.layout.board.size());
        let head = twin.snake.head().at;
        if let Some(index) = self.fruit.iter().position(|fruit| fruit.area().contains(head)) {
            let fruit = self.fruit.remove(index);
            self.eat_fruit(Seat::FIRST, fruit, Capture::Bitten, events);
        }
        if twin.hole.is_some_and(|hole| hole.area.contains(head)) {
            self.wound(twin, events);
        }
    }

    /// The player's reflection, unless the player would soon run into it.
    pub(super) fn safe_reflection(&self, mirror: Mirror) -> Option<Snake> {
        let board = &self.layout.board;
        let snake = &self.players[0].snake;
        let twin = snake.reflected(mirror, board.size());
        let way = snake.heading();
        let path = std::iter::successors(Some(snake.head().at), |&at| board.next(at, way));
        let is_safe = |at: Point| {
            let reflection = mirror.square(at, board.size());
            let meets_twin = reflection == at || board.neighbours(at).any(|to| to == reflection);
            !meets_twin && !twin.covers(at)
        };
        path.take(TWIN_CLEAR_RUN).all(is_safe).then_some(twin)
    }

    /// Ages the hole by a step, and opens another when it has frozen over. That heals the wounds
    /// that the twin has had in this mirror.
    pub(super) fn update_hole(&mut self, twin: &mut Rival, mirror: Mirror, events: &mut Events) {
        if let Some(hole) = &mut twin.hole {
            hole.left -= 1;
            if hole.left > 0 {
                return;
            }
            twin.hole = None;
            twin.heal_to(twin.wounds / HOLES_A_MIRROR * HOLES_A_MIRROR, events);
        }
        let board = &self.layout.board;
        let size = board.size();
        let head = self.players[0].snake.head().at;
        let free = self.free_squares().all;
        let is_far = |at: Point| (at - head).manhattan_length() >= HOLE_DISTANCE;
        // A snake that just goes from meal to meal must not lead the twin in by chance.
        let is_near_food = |at: Point| {
            self.fruit.iter().any(|fruit| fruit.area().grown(HOLE_FROM_FOOD).contains(at))
        };
        let suits = |at: Point| {
            let lure = mirror.square(at, size);
            free[at]
                && !twin.snake.covers(at)
                && (lure - head).manhattan_length() <= FURTHEST_LURE
                && board.is_fertile(lure)
                && !is_near_food(lure)
                && mirror.is_same_side(head, lure, size)
                && [at, lure].into_iter().all(is_far)
                && (at - lure).manhattan_length() > HOLE_SIDE
        };
        if let Some(area) = find_space(HOLE_SIDE, size, suits, &mut self.rng) {
            twin.hole = Some(Hole { area, left: HOLE_LIFE.after(twin.wounds) });
            events.push(Event::HoleOpened(area));
        }
    }
}
