//! Prey and patrols. None does harm by moving: a snake has to run into it.

use super::snake::Segment;
use crate::games::snake::level::{Board, Heading, Post, Species};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Creature {
    pub species: Species,
    /// Where it began.
    pub post: Post,
    pub area: Rect,
    pub heading: Heading,
    /// Its last move across was to the left.
    pub faces_left: bool,
    /// Since it last moved.
    pub still: Steps,
    /// The squares that prey has run since it last rested.
    pub run: u32,
}

/// What a creature can see.
pub struct Surroundings<'a> {
    pub board: &'a Board,
    pub heads: &'a [Segment],
    /// Whether something that moves or grows is in the way of an area.
    pub is_taken: &'a dyn Fn(Rect) -> bool,
}

impl Creature {
    pub fn new(post @ Post { species, area, heading }: Post) -> Self {
        let faces_left = heading == Heading::Left;
        Self { species, post, area, heading, faces_left, still: PREY_REST, run: 0 }
    }

    /// Whether it may move on this step of the snakes. All are slower than a snake.
    fn is_due(&self, steps: Steps) -> bool {
        match self.species {
            Species::Hedgehog | Species::Scorpion => steps.is_multiple_of(2),
            Species::Mouse | Species::Mongoose => !steps.is_multiple_of(3),
            Species::GoldenApple => !steps.is_multiple_of(5),
        }
    }

    /// Prey that is out of breath.
    pub fn is_resting(&self) -> bool {
        self.run == PREY_STAMINA
    }

    /// Itself, after the snakes' step number `steps`.
    pub fn stepped(mut self, steps: Steps, around: &Surroundings, rng: &mut Rng) -> Self {
        self.still = (self.still + 1).min(PREY_REST);
        if self.still == PREY_REST {
            self.run = 0;
        }
        let way = self.is_due(steps).then(|| self.choose(around, rng)).flatten();
        if let Some(way) = way {
            (self.area, self.heading, self.still) = (way.shift(self.area), way, 0);
            self.faces_left =
                if way.step().x == 0 { self.faces_left } else { way == Heading::Left };
        }
        self
    }

    fn choose(&mut self, around: &Surroundings, rng: &mut Rng) -> Option<Heading> {
        let (area, ahead) = (self.area, self.heading);
        let is_walkable = |way: &Heading| around.board.is_walkable(way.shift(area));
        let is_free = |way: &Heading| is_walkable(way) && !(around.is_taken)(way.shift(area));
        // The square of the distance from the nearest head, or from `lead` squares before it.
        let distance = |area: Rect, lead: i32| {
            let aims = around.heads.iter().map(|head| head.at + head.entered.step() * lead);
            aims.map(|at| gap_squared(area, at)).min().unwrap_or(i32::MAX)
        };
        let free = ahead.all().into_iter().filter(is_free);
        match self.species {
            Species::Hedgehog => [ahead, ahead.opposite()].into_iter().find(is_free),
            Species::Scorpion => {
                let [_, right, left, back] = ahead.all();
                // It waits for whatever is in its way, or it would lose its wall.
                [right, ahead, left, back].into_iter().find(is_walkable).filter(is_free)
            }
            Species::Mongoose => free
                .filter(|&way| way != ahead.opposite() || !ahead.choices().iter().any(is_free))
                .min_by_key(|way| distance(way.shift(area), MONGOOSE_LEAD)),
            _ if self.is_resting() => None,
            _ if distance(area, 0) > PREY_SIGHT * PREY_SIGHT => {
                rng.one_in(PREY_AMBLE_ODDS).then(|| rng.pick(&Heading::ALL)).filter(is_free)
            }
            _ => free
                .filter(|way| distance(way.shift(area), 0) >= distance(area, 0))
                .min_by_key(|way| -distance(way.shift(area), 0))
                .inspect(|_| self.run += 1),
        }
    }
}

/// The square of the distance from `at` to the nearest square of `area`.
pub fn gap_squared(area: Rect, at: Point) -> i32 {
    let x = at.x - at.x.clamp(area.x, area.x + area.w - 1);
    let y = at.y - at.y.clamp(area.y, area.y + area.h - 1);
    x * x + y * y
}
