//! Prey and patrols. None does harm by moving: a snake has to run into it.

use super::snake::Segment;
use crate::games::snake::level::{Behaviour, Board, Heading, Spawn, Species};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Rect, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Creature {
    pub species: Species,
    /// Where it began.
    pub spawn: Spawn,
    pub area: Rect,
    pub heading: Heading,
    /// Its last move across was to the left.
    pub faces_left: bool,
    /// The snakes' steps since it last moved.
    pub steps_still: Steps,
    /// The squares that prey has run since it last rested.
    pub squares_run: u32,
}

/// What a creature can see.
pub struct Surroundings<'a> {
    pub board: &'a Board,
    pub heads: &'a [Segment],
    /// The snakes draw prey to them.
    pub has_piper: bool,
    /// Whether something that moves or grows is in the way of an area.
    pub is_taken: &'a dyn Fn(Rect) -> bool,
}

impl Surroundings<'_> {
    /// The square of the distance from `area` to the nearest of the points that are `lead` squares
    /// before each head.
    fn distance_squared(&self, area: Rect, lead: i32) -> i32 {
        let targets = self.heads.iter().map(|head| head.at + head.entered.step() * lead);
        targets.map(|target| distance_squared(area, target)).min().unwrap_or(i32::MAX)
    }
}

impl Creature {
    pub fn new(spawn: Spawn) -> Self {
        let Spawn { species, area, heading } = spawn;
        let faces_left = heading == Heading::Left;
        Self { species, spawn, area, heading, faces_left, steps_still: PREY_REST, squares_run: 0 }
    }

    /// Whether it is prey that is out of breath.
    pub fn is_resting(&self) -> bool {
        self.squares_run == PREY_STAMINA
    }

    /// Itself, after the snakes' step number `step`.
    pub fn stepped(mut self, step: Steps, around: &Surroundings, rng: &mut Rng) -> Self {
        self.steps_still = (self.steps_still + 1).min(PREY_REST);
        if self.steps_still == PREY_REST {
            self.squares_run = 0;
        }
        if self.species.spec().pace.moves_on(step)
            && let Some(way) = self.choose(around, rng)
        {
            self.area = way.shift(self.area);
            self.heading = way;
            self.steps_still = 0;
            if matches!(way, Heading::Left | Heading::Right) {
                self.faces_left = way == Heading::Left;
            }
        }
        self
    }

    fn choose(&mut self, around: &Surroundings, rng: &mut Rng) -> Option<Heading> {
        match self.species.spec().behaviour {
            Behaviour::Flee if self.hears_piper(around) => self.intercept(around),
            Behaviour::Flee => self.flee(around, rng),
            Behaviour::ToAndFro => self.go_to_and_fro(around),
            Behaviour::FollowWall => self.follow_wall(around),
            Behaviour::Intercept => self.intercept(around),
        }
    }

    fn hears_piper(&self, around: &Surroundings) -> bool {
        around.has_piper && around.distance_squared(self.area, 0) <= PIPER_REACH * PIPER_REACH
    }

    fn flee(&mut self, around: &Surroundings, rng: &mut Rng) -> Option<Heading> {
        if self.is_resting() {
            return None;
        }
        let distance = around.distance_squared(self.area, 0);
        if distance > PREY_SIGHT * PREY_SIGHT {
            let amble = rng.one_in(PREY_AMBLE_ODDS).then(|| rng.pick(&Heading::ALL));
            return amble.filter(|&way| self.can_go(way, around));
        }
        let distance_after = |way: Heading| around.distance_squared(way.shift(self.area), 0);
        let escapes = self.free_ways(around).filter(|&way| distance_after(way) >= distance);
        // The first of equals wins, which is straight on.
        let way = escapes.min_by_key(|&way| -distance_after(way))?;
        self.squares_run += 1;
        Some(way)
    }

    fn go_to_and_fro(&self, around: &Surroundings) -> Option<Heading> {
        [self.heading, self.heading.opposite()].into_iter().find(|&way| self.can_go(way, around))
    }

    fn follow_wall(&self, around: &Surroundings) -> Option<Heading> {
        let [ahead, right, left, back] = self.heading.ahead_first();
        let is_walkable = |way: &Heading| around.board.is_walkable(way.shift(self.area));
        let way = [right, ahead, left, back].into_iter().find(is_walkable)?;
        // It waits for whatever is in its way, or it would lose its wall.
        self.can_go(way, around).then_some(way)
    }

    fn intercept(&self, around: &Surroundings) -> Option<Heading> {
        let is_cornered = !self.heading.choices().into_iter().any(|way| self.can_go(way, around));
        self.free_ways(around)
            .filter(|&way| way != self.heading.opposite() || is_cornered)
            .min_by_key(|way| around.distance_squared(way.shift(self.area), MONGOOSE_LEAD))
    }

    /// The ways that it can go, straight on first.
    fn free_ways(&self, around: &Surroundings) -> impl Iterator<Item = Heading> {
        self.heading.ahead_first().into_iter().filter(|&way| self.can_go(way, around))
    }

    fn can_go(&self, way: Heading, around: &Surroundings) -> bool {
        let area = way.shift(self.area);
        around.board.is_walkable(area) && !(around.is_taken)(area)
    }
}

/// The square of the distance from `at` to the nearest square of `area`.
pub fn distance_squared(area: Rect, at: Point) -> i32 {
    let x = at.x - at.x.clamp(area.x, area.x + area.w - 1);
    let y = at.y - at.y.clamp(area.y, area.y + area.h - 1);
    x * x + y * y
}
