//! Input that waits for its turn. A menu takes a few keys in each tick and starts one game at
//! most, so that no amount of input makes more work than a frame's worth.

use crate::terminal::Input;
use crate::time::{Cap, Time};
use std::collections::VecDeque;

const MENU_KEYS_A_TICK: u32 = 4;
/// More than anybody types ahead. Past it, the oldest are dropped.
const MOST_WAITING: usize = 128;

#[derive(Debug, Default)]
pub struct InputQueue {
    /// Where the parser puts new input.
    pub arrived: Vec<Input>,
    waiting: VecDeque<Input>,
    menu_keys_taken: u32,
    next_tick: Time,
}

impl InputQueue {
    pub fn pop(&mut self, now: Time) -> Option<Input> {
        if now >= self.next_tick {
            self.menu_keys_taken = 0;
            self.next_tick = Cap::Hz50.next_flip(now);
        }
        self.waiting.extend(self.arrived.drain(..));
        if self.menu_keys_taken < MENU_KEYS_A_TICK {
            return self.waiting.pop_front();
        }
        let excess = self.waiting.len().saturating_sub(MOST_WAITING);
        // A receipt comes only once, and the player's keys would go on being ignored without it.
        if self.waiting.drain(..excess).any(|input| input == Input::Receipt) {
            self.waiting.push_front(Input::Receipt);
        }
        None
    }

    pub fn count_menu_key(&mut self) {
        self.menu_keys_taken += 1;
    }

    /// Call after slow work, which is all that this tick gets.
    pub fn use_up_tick(&mut self) {
        self.menu_keys_taken = MENU_KEYS_A_TICK;
    }

    pub fn deadline(&self) -> Option<Time> {
        (!self.waiting.is_empty()).then_some(self.next_tick)
    }
}
