//! The ways to win a stage: the climb, and the four bosses. Each has a kind of item of which
//! every one is a task to be done.
//!
//! To add a boss, give it a variant of [`Goal`], a row in [`GOALS`], and an item for its task. The
//! compiler then asks how it falls, in `show/defeat.rs` and `show/scene/characters.rs`.

use super::item::ItemKind;
use crate::games::specbong::tuning::*;
use crate::machine::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Reach the penguin, with any keys that there are, and carry it to the sled if there is one.
    Climb,
    Pegs,
    Boiler,
    Bells,
    Mallets,
}

pub struct GoalSpec {
    pub goal: Goal,
    /// The value of a level file's `goal` key.
    pub word: &'static str,
    pub task: ItemKind,
    /// The mark of a tile that only this goal may have, besides its task's.
    pub own_tile: Option<char>,
    /// The label of the HUD's count of tasks.
    pub meter: &'static str,
    /// What wins a stage that has tasks. It has to read well after "Be first to".
    pub summary: &'static str,
    /// What a player is told as such a stage begins.
    pub lesson: &'static str,
    /// What a player is told near a task, in place of that item's own lesson.
    pub task_lesson: Option<&'static str>,
    /// The words over a climber who has done a task, and has two or more left.
    pub task_caption: Option<&'static str>,
}

pub const GOALS: &[GoalSpec] = &[
    GoalSpec {
        goal: Goal::Climb,
        word: "climb",
        task: ItemKind::Key,
        own_tile: Some('E'),
        meter: "KEYS",
        summary: "fetch every key and free the penguin",
        lesson: "The penguin is caged. Gold arrows point to the keys",
        task_lesson: None,
        task_caption: None,
    },
    GoalSpec {
        goal: Goal::Pegs,
        word: "pegs",
        task: ItemKind::Peg,
        own_tile: None,
        meter: "PEGS",
        summary: "pull every peg out of the yeti's tower",
        lesson: "Pull every gold peg, and the yeti's tower falls",
        task_lesson: None,
        task_caption: None,
    },
    GoalSpec {
        goal: Goal::Boiler,
        word: "boiler",
        task: ItemKind::Coal,
        own_tile: Some('F'),
        meter: "COAL",
        summary: "carry every bucket of coal to the furnace",
        lesson: "Carry every bucket of coal to the furnace",
        task_lesson: None,
        task_caption: None,
    },
    GoalSpec {
        goal: Goal::Bells,
        word: "bells",
        task: ItemKind::Bell,
        own_tile: None,
        meter: "HITS",
        summary: "ring every bell while the yeti is over it",
        lesson: "Each bell drops a great icicle. Hit the yeti with them all",
        task_lesson: None,
        task_caption: Some("HIT!"),
    },
    GoalSpec {
        goal: Goal::Mallets,
        word: "mallets",
        task: ItemKind::Mallet,
        own_tile: None,
        meter: "HITS",
        summary: "knock a ball back at the yeti with every mallet",
        lesson: "Knock one snowball back at the yeti with each mallet",
        task_lesson: Some("Jump for a mallet, then face a snowball. Each is good for one hit"),
        task_caption: Some("HIT!"),
    },
];

impl Goal {
    pub fn spec(self) -> &'static GoalSpec {
        GOALS.iter().find(|row| row.goal == self).expect("every goal has a row")
    }

    /// Whether the highest yeti is a boss, which the tasks defeat.
    pub fn has_boss(self) -> bool {
        self != Self::Climb
    }

    /// The time from winning to counting the points.
    pub fn time_to_tally(self) -> Ticks {
        if self.has_boss() { BOSS_CELEBRATION } else { CELEBRATION }
    }
}

impl GoalSpec {
    /// Whether the tile `mark` may stand only on a stage that has this goal.
    pub fn reserves(&self, mark: char) -> bool {
        let is_task = mark == self.task.mark() && !ItemKind::PRIZES.contains(&self.task);
        is_task || self.own_tile == Some(mark)
    }
}
