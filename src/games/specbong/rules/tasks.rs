//! What one player has picked up, and how far that has got them with the stage's goal.

use super::climber::Climber;
use crate::games::specbong::level::{Goal, ItemKind, Spot, Stage, UpgradeKind, distance_squared};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// A great icicle or a returned ball, on its way to the boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Missile {
    /// The bell or the mallet that sent it.
    pub item: usize,
    pub from: Point,
    pub age: Ticks,
    pub will_hit: bool,
}

pub enum Impact {
    Hit,
    Miss,
}

pub struct GiftCount {
    pub taken: u32,
    pub total: u32,
}

/// Each player has their own items, so racers never tie for one. Items are known by their indices
/// in the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tasks {
    /// A bit for each of the stage's items that is gone from its place.
    taken: u64,
    pub done: usize,
    /// The coal, or the boss's mallet, that is being carried.
    pub held: Option<usize>,
    pub missile: Option<Missile>,
    pub carries_penguin: bool,
}

impl Tasks {
    pub fn has_taken(&self, item: usize) -> bool {
        self.taken >> item & 1 == 1
    }

    /// Whether `item` is there to be taken. A boss's mallets come one at a time, and by turns
    /// from the bottom of the stage and the top.
    pub fn is_available(&self, item: usize, stage: &Stage) -> bool {
        if self.has_taken(item) {
            return false;
        }
        if stage.goal != Goal::Mallets || item >= stage.task_count {
            return true;
        }
        let from_end = self.done / 2;
        if self.done.is_multiple_of(2) {
            item == stage.task_count.saturating_sub(1 + from_end)
        } else {
            item == from_end
        }
    }

    pub fn gifts(&self, stage: &Stage) -> GiftCount {
        let mut count = GiftCount { taken: 0, total: 0 };
        for (index, item) in stage.items.iter().enumerate() {
            if item.kind == ItemKind::Gift {
                count.total += 1;
                count.taken += u32::from(self.has_taken(index));
            }
        }
        count
    }

    /// Whether one task has to end before the next can start.
    pub fn is_busy(&self) -> bool {
        self.held.is_some() || self.missile.is_some()
    }

    /// The places at which the next thing can be done.
    pub fn targets(&self, stage: &Stage) -> impl Iterator<Item = Spot> {
        let tasks = (0..stage.task_count)
            .filter(|&task| self.held.is_none() && self.is_available(task, stage))
            .map(|task| stage.items[task].base);
        let furnace = stage.furnace.filter(|_| self.held.is_some());
        let is_cage_open = stage.goal == Goal::Climb && self.done == stage.task_count;
        tasks.chain(furnace).chain(is_cage_open.then_some(self.destination(stage)))
    }

    /// The height `y`, or that of a target which is lower.
    pub fn lowest(&self, y: i32, stage: &Stage) -> i32 {
        self.targets(stage).map(|spot| spot.at.y).fold(y, i32::max)
    }

    /// Where a climb goes once it has every key.
    pub fn destination(&self, stage: &Stage) -> Spot {
        match stage.sled {
            Some(sled) if self.carries_penguin => sled,
            _ => stage.penguin,
        }
    }

    /// Takes the first item that `climber` can reach.
    pub fn take(&mut self, climber: &Climber, stage: &Stage) -> Option<usize> {
        let first = if self.is_busy() { stage.task_count } else { 0 };
        let item = (first..stage.items.len()).find(|&item| self.can_reach(item, climber, stage))?;
        self.taken |= 1 << item;
        Some(item)
    }

    /// Whether `climber` is touching a task that has to wait for the one in hand.
    pub fn is_touching_blocked_task(&self, climber: &Climber, stage: &Stage) -> bool {
        self.is_busy() && (0..stage.task_count).any(|task| self.can_reach(task, climber, stage))
    }

    /// Puts what is being carried back in its place.
    pub fn drop_held(&mut self) {
        if let Some(item) = self.held.take() {
            self.put_back(item);
        }
    }

    /// Moves any missile on, and says what it did in the tick in which it arrives. The bell of one
    /// that missed comes back some time after that.
    pub fn advance_missile(&mut self) -> Option<Impact> {
        let missile = self.missile.as_mut()?;
        missile.age += 1;
        let Missile { item, age, will_hit, .. } = *missile;
        if will_hit && age == MISSILE_TIME {
            self.missile = None;
            return Some(Impact::Hit);
        }
        if age == BELL_RESET {
            self.missile = None;
            self.put_back(item);
        }
        (age == MISSILE_TIME).then_some(Impact::Miss)
    }

    fn put_back(&mut self, item: usize) {
        self.taken &= !(1 << item);
    }

    fn can_reach(&self, index: usize, climber: &Climber, stage: &Stage) -> bool {
        let item = &stage.items[index];
        let is_near = if item.kind == ItemKind::Peg {
            // A jump over a peg pulls it too.
            let gap = item.base.at - climber.at;
            gap.x.abs() <= PEG_REACH && (-FOOT..=SAFE_DROP).contains(&gap.y)
        } else {
            let is_attracted = climber.upgrades.has(UpgradeKind::Magnet) && item.kind.is_magnetic();
            let reach_squared = if is_attracted { MAGNET_SQUARED } else { GRAB_SQUARED };
            distance_squared(item.centre(), climber.centre()) < reach_squared
        };
        is_near && self.is_available(index, stage)
    }
}
