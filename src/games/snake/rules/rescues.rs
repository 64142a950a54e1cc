//! The upgrades that save a snake from a crash: the hard head, the ouroboros and reflexes.

use super::classic::Classic;
use super::event::{Event, Events};
use super::player::{Crash, Obstacle, Player};
use crate::games::snake::level::{Heading, UpgradeKind};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Seat};

impl Classic {
    /// Saves a lone snake from its crash if an upgrade can, and says whether one did.
    pub(super) fn rescue(&mut self, seat: Seat, crash: Crash, events: &mut Events) -> bool {
        let Crash { at, obstacle } = crash;
        let lost = match obstacle {
            Obstacle::OwnBody if self.upgrades.has(UpgradeKind::Ouroboros) => {
                self.bite_tail_off(seat, at, events)
            }
            Obstacle::Wall | Obstacle::Boulder | Obstacle::Gate
                if self.upgrades.has(UpgradeKind::HardHead) =>
            {
                self.bounce(seat, events)
            }
            _ => None,
        };
        let Some(lost) = lost else { return false };
        self.lose_segments(seat, &lost, events);
        if let Some(multiplier) = self.players[seat.index()].chain.end() {
            self.lose_multiplier(seat, multiplier, events);
        }
        true
    }

    /// Gives the squares that the snake no longer covers, unless the bite would be too near its head.
    fn bite_tail_off(&mut self, seat: Seat, at: Point, events: &mut Events) -> Option<Vec<Point>> {
        let snake = &mut self.players[seat.index()].snake;
        // The tightest loop bites what becomes the tip of a tiny snake's tail, which moves on in time.
        let is_tightest_loop = snake.body()[snake.length() - START_LENGTH].at == at;
        let lost = if is_tightest_loop {
            snake.spend(snake.full_length() - START_LENGTH)
        } else {
            snake.cut_at(at)?
        };
        events.push(Event::TailBitten(at));
        Some(lost)
    }

    /// Turns a snake towards the longest clear run, and gives the squares that this costs it. It
    /// gives None if the snake is too short to pay, or has no way to go.
    fn bounce(&mut self, seat: Seat, events: &mut Events) -> Option<Vec<Point>> {
        let player = &self.players[seat.index()];
        if player.snake.full_length() < START_LENGTH + BUMP_COST {
            return None;
        }
        let clear_run = |&way: &Heading| {
            let line = self.line_from_head(player, way).take(BUMP_LOOKAHEAD);
            line.take_while(|&at| self.obstacle_at(player, at).is_none()).count()
        };
        let longest = player.snake.head().entered.choices().into_iter().max_by_key(clear_run);
        let way = longest.filter(|way| clear_run(way) > 0)?;
        events.push(Event::Bumped(seat));
        let snake = &mut self.players[seat.index()].snake;
        snake.stop_sliding();
        snake.redirect(way);
        Some(snake.spend(BUMP_COST))
    }

    /// The obstacle that a snake with reflexes is about to meet, which slows time.
    pub(super) fn find_danger_ahead(&self) -> Option<Point> {
        if !self.upgrades.has(UpgradeKind::Reflexes) {
            return None;
        }
        self.playing().find_map(|player| {
            let mut line = self.line_from_head(player, player.snake.heading()).take(REFLEX_RANGE);
            line.find(|&at| self.obstacle_at(player, at).is_some())
        })
    }

    /// The squares that a snake would come to if it went `way` for ever, walls included.
    pub fn line_from_head(&self, player: &Player, way: Heading) -> impl Iterator<Item = Point> {
        let board = &self.layout.board;
        let first = board.ahead(player.snake.head().at, way);
        std::iter::successors(Some(first), move |&at| Some(board.ahead(at, way)))
    }
}
