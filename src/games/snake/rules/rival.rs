//! The state of the rival snake that ends a world.

use super::event::{Event, Events};
use super::snake::Snake;
use crate::games::snake::level::{Heading, Mirror, RivalKind, Start};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect};

/// Each count is in the rival's own beats, and runs down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    /// It is off the board, and then looks for a safe place to arrive.
    Away(Steps),
    /// It will not rear up again until its count has run out.
    Roaming(Steps),
    /// It lies still, and shows the line that it will strike along.
    Rearing(Steps),
    Striking,
    /// It has struck a boulder.
    Dazed(Steps),
    /// It is harmless, and pops away from the tail. One that is not wounded had no way to go.
    Leaving {
        is_wounded: bool,
    },
}

/// The hole in the ice that the twin can fall into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole {
    pub area: Rect,
    /// The steps until it freezes over.
    pub left: Steps,
}

#[derive(Clone, Debug, Hash)]
pub struct Rival {
    pub kind: RivalKind,
    /// It means nothing while the rival is away.
    pub snake: Snake,
    pub mood: Mood,
    pub wounds: u32,
    /// The most that it has had. A wound that has healed does not pay again.
    pub(super) most_wounds: u32,
    /// The fruit that it has eaten since its last wound, or the player's last crash.
    pub meals: u32,
    /// The squares that it has still to strike along, the nearest first.
    pub line: Vec<Point>,
    pub hole: Option<Hole>,
    /// The beats for which a rattler's tail cannot be bitten.
    pub guard: Steps,
    /// Whether the player was dashing in the last tick.
    pub(super) has_seen_dash: bool,
    /// How much of its beat has gone, out of [`STEP`].
    pub(super) beat: u32,
    /// Whether it took a step on its last beat.
    pub(super) has_moved: bool,
}

impl Rival {
    /// One that is about to arrive. `start` is only somewhere to keep its snake until then.
    pub fn new(kind: RivalKind, start: Start) -> Self {
        Self {
            kind,
            snake: Snake::new(start, START_LENGTH),
            mood: Mood::Away(0),
            wounds: 0,
            most_wounds: 0,
            meals: 0,
            line: Vec::new(),
            hole: None,
            guard: 0,
            has_seen_dash: false,
            beat: 0,
            has_moved: false,
        }
    }

    /// Whether the player can crash into it.
    pub fn is_solid(&self) -> bool {
        !matches!(self.mood, Mood::Away(_) | Mood::Leaving { .. })
    }

    pub fn covers(&self, at: Point) -> bool {
        self.is_solid() && self.snake.covers(at)
    }

    pub fn wounds_left(&self) -> u32 {
        self.kind.spec().wounds - self.wounds
    }

    /// How far its head has slid into its square, out of [`STEP`].
    pub fn slide(&self) -> u32 {
        if self.has_moved { self.beat } else { STEP }
    }

    /// The mirror that a twin uses just now.
    pub fn mirror(&self) -> Option<Mirror> {
        let turn = (self.wounds / HOLES_A_MIRROR) as usize;
        Mirror::ALL.get(turn).copied().filter(|_| self.kind == RivalKind::Twin)
    }

    /// The squares of a rattler's rattle.
    pub fn rattle(&self) -> impl Iterator<Item = Point> {
        let length = if self.kind == RivalKind::Rattler { RATTLE_LENGTH } else { 0 };
        // A rattler that has just arrived is not all tail.
        let length = length.min(self.snake.length() - START_LENGTH);
        self.snake.body().iter().take(length).map(|segment| segment.at)
    }

    pub(super) fn step(&mut self, way: Heading) {
        self.snake.redirect(way);
        self.snake.step(self.snake.head().at + way.step(), false);
        self.has_moved = true;
    }

    pub(super) fn leave(&mut self, is_wounded: bool) {
        self.mood = Mood::Leaving { is_wounded };
        self.line.clear();
        self.hole = None;
        self.guard = 0;
        self.has_seen_dash = false;
        self.has_moved = false;
    }

    /// Pops some of its tail away, and says whether there was any left.
    pub(super) fn shed(&mut self, events: &mut Events) -> bool {
        let count = self.snake.length().div_ceil(RIVAL_SHED_BEATS);
        let squares = Vec::from_iter((0..count).filter_map(|_| self.snake.shed()));
        for &at in &squares {
            events.push(Event::RivalShed(at));
        }
        !squares.is_empty()
    }

    pub(super) fn heal_to(&mut self, wounds: u32, events: &mut Events) {
        if wounds < self.wounds {
            self.wounds = wounds;
            events.push(Event::RivalHealed(self.snake.head().at));
        }
    }

    /// Takes it off the board. It keeps its wounds.
    pub(super) fn go_away(&mut self) {
        self.leave(false);
        self.mood = Mood::Away(RIVAL_ABSENCE);
    }

    /// As a percentage of the player's speed.
    pub(super) fn pace(&self) -> u32 {
        match self.mood {
            Mood::Roaming(_) if self.kind != RivalKind::Twin => {
                self.kind.spec().pace + self.wounds * RIVAL_PACE_A_WOUND
            }
            Mood::Striking => STRIKE_PACE,
            _ => 100,
        }
    }
}
