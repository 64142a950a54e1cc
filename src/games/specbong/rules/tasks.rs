//! What one player has picked up, and how far that has got them with the stage's goal.

use super::climber::Climber;
use crate::games::specbong::level::{Goal, ItemKind, Spot, Stage, distance_squared};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// A great icicle or a returned ball, on its way to the boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Missile {
    /// The bell or the mallet that sent it.
    pub item: usize,
    pub from: Point,
    pub age: Ticks,
    pub hits: bool,
}

/// Each player has their own items, so racers never tie for one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tasks {
    /// A bit for each of the stage's items that is gone from its place.
    taken: u64,
    pub done: usize,
    /// The coal, or the boss's mallet, that is being carried.
    pub held: Option<usize>,
    pub missile: Option<Missile>,
    /// The penguin is being carried.
    pub rescued: bool,
}

/// Whether a bell over `x`, if it were rung at the yetis' time `clock`, would hit the boss.
pub fn is_on_target(stage: &Stage, x: i32, clock: Ticks) -> bool {
    (stage.yeti_at(0, clock + MISSILE_TIME).x - x).abs() <= BELL_AIM
}

impl Tasks {
    pub fn has_taken(&self, item: usize) -> bool {
        self.taken >> item & 1 == 1
    }

    /// Whether `item` is there to be taken. A boss's mallets come one at a time, and by turns
    /// from the bottom of the stage and the top.
    pub fn is_offered(&self, item: usize, stage: &Stage) -> bool {
        let turn = self.done / 2;
        let next = if self.done % 2 == 1 { turn } else { stage.tasks.saturating_sub(1 + turn) };
        !self.has_taken(item)
            && (stage.goal != Goal::Mallets || item >= stage.tasks || item == next)
    }

    /// How many of the stage's gifts have been taken, and how many it has.
    pub fn gifts(&self, stage: &Stage) -> (usize, usize) {
        let gifts = (0..stage.items.len()).filter(|&it| stage.items[it].kind == ItemKind::Gift);
        (gifts.clone().filter(|&gift| self.has_taken(gift)).count(), gifts.count())
    }

    /// Whether one task has to end before the next can start.
    pub fn is_busy(&self) -> bool {
        self.held.is_some() || self.missile.is_some()
    }

    /// The places at which the next thing can be done.
    pub fn targets(&self, stage: &Stage) -> impl Iterator<Item = Spot> {
        let left =
            (0..stage.tasks).filter(|&task| self.is_offered(task, stage) && self.held.is_none());
        let furnace = stage.furnace.filter(|_| self.held.is_some());
        let open = stage.goal == Goal::Climb && self.done == stage.tasks;
        left.map(|task| stage.items[task].base)
            .chain(furnace)
            .chain(open.then_some(self.finish(stage)))
    }

    /// The height `y`, or that of a target which is lower.
    pub fn lowest(&self, y: i32, stage: &Stage) -> i32 {
        self.targets(stage).map(|spot| spot.at.y).fold(y, i32::max)
    }

    /// Where a climb goes once it has every key.
    pub fn finish(&self, stage: &Stage) -> Spot {
        stage.sled.filter(|_| self.rescued).unwrap_or(stage.penguin)
    }

    /// Takes the first item that `climber` can reach.
    pub fn take(&mut self, climber: &Climber, stage: &Stage) -> Option<usize> {
        let first = if self.is_busy() { stage.tasks } else { 0 };
        let index =
            (first..stage.items.len()).find(|&item| self.can_reach(item, climber, stage))?;
        self.taken |= 1 << index;
        Some(index)
    }

    /// Whether `climber` is touching a task that has to wait for the one in hand.
    pub fn is_turned_away(&self, climber: &Climber, stage: &Stage) -> bool {
        self.is_busy() && (0..stage.tasks).any(|task| self.can_reach(task, climber, stage))
    }

    fn can_reach(&self, index: usize, climber: &Climber, stage: &Stage) -> bool {
        let item = &stage.items[index];
        let near = if item.kind == ItemKind::Peg {
            let gap = item.base.at - climber.at;
            gap.x.abs() <= PEG_REACH && (-FOOT..=SAFE_DROP).contains(&gap.y)
        } else {
            distance_squared(item.centre(), climber.centre()) < GRAB_SQUARED
        };
        near && self.is_offered(index, stage)
    }

    /// Puts what is being carried back in its place.
    pub fn drop_held(&mut self) {
        self.held.take().into_iter().for_each(|item| self.taken &= !(1 << item));
    }

    /// Moves any missile on, and says whether it hit, in the tick in which it arrives.
    pub fn fly(&mut self) -> Option<bool> {
        let missile = self.missile.as_mut()?;
        missile.age += 1;
        let Missile { item, age, hits, .. } = *missile;
        if age == if hits { MISSILE_TIME } else { BELL_RESET } {
            self.missile = None;
            self.taken &= !(u64::from(!hits) << item);
        }
        (age == MISSILE_TIME).then_some(hits)
    }
}
