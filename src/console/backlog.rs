//! Input that waits for its turn. A menu takes a few keys in each tick and starts one game at
//! most, so that no amount of input makes more work than a frame's worth.

use crate::terminal::Input;
use crate::time::Cap;
use crate::time::Time;
use std::collections::VecDeque;

const KEYS_A_TICK: u32 = 4;
/// More than anybody types ahead. Past it, the oldest are dropped.
const MOST_WAITING: usize = 128;

#[derive(Debug, Default)]
pub struct Backlog {
    /// Where the parser puts new input.
    pub arrived: Vec<Input>,
    waiting: VecDeque<Input>,
    spent: u32,
    renewed_at: Time,
}

impl Backlog {
    pub fn pop(&mut self, now: Time) -> Option<Input> {
        if now >= self.renewed_at {
            (self.spent, self.renewed_at) = (0, Cap::Hz50.next_flip(now));
        }
        self.waiting.extend(self.arrived.drain(..));
        if self.spent < KEYS_A_TICK {
            return self.waiting.pop_front();
        }
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
        None
    }

    /// Counts a key that a menu has taken.
    pub fn spend(&mut self) {
        self.spent += 1;
    }

    /// Counts costly work, which is all that this tick gets.
    pub fn spend_all(&mut self) {
        self.spent = KEYS_A_TICK;
    }

    pub fn deadline(&self) -> Option<Time> {
        (!self.waiting.is_empty()).then_some(self.renewed_at)
    }
}
