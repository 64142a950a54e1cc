//! The state of one monster.

use super::body::Body;
use crate::games::onslaught::level::{
    Armour, Maze, MonsterKind, Shape, Side, Situation, UpgradeKind, WhenShot,
};
use crate::games::onslaught::tuning::{ACTOR_SIZE, ALARM, COLD_FRONT_RADIUS, FLEA_REST, SHIMMER};
use crate::machine::{Point, Rect, Size, Ticks, Upgrades};

const WORM_SEGMENT: Size = Size::new(4, 4);
/// A worm's segments follow its head at this spacing.
const WORM_SPACING: usize = 3;
const WORM_TRAIL: usize = 3 * WORM_SPACING;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MonsterState {
    Roaming,
    /// It has chosen to go over the edge ahead.
    DroppingOff,
    /// It has just seen a hero.
    Alarmed,
    Chasing,
    /// It stands over a token.
    Guarding,
}

/// What a token came out of.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Origin {
    /// `home` is the square of its generator.
    Monster {
        kind: MonsterKind,
        home: Point,
    },
    Boss,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Monster {
    pub kind: MonsterKind,
    /// The square of its generator.
    pub home: Point,
    /// A burst token brought it back. It pays nothing and does not split, or it would pay for ever.
    pub is_revived: bool,
    /// Another monster keeps every shot off it.
    pub is_shielded: bool,
    /// A hero is facing it.
    pub is_watched: bool,
    /// The tokens that it holds.
    pub swallowed: u8,
    /// How much longer it lies still, harmless and without its armour.
    pub dazed_for: Ticks,
    pub body: Body,
    pub facing: Side,
    pub state: MonsterState,
    pub age: Ticks,
    pub hits_left: u8,
    /// How much longer it stands still after a hit.
    pub flinch: Ticks,
    /// Counts down to the next decision.
    pub timer: Ticks,
    /// The velocity of a flier, or the direction of a swimmer or a crawler.
    pub heading: Point,
    /// The direction of the surface that a crawler holds.
    pub grip: Point,
    /// A crawler's movement that does not yet add up to a pixel.
    pub remainder: i32,
    /// Where a crawler's corner was, newest first.
    pub trail: [Point; WORM_TRAIL],
}

impl Monster {
    pub fn new(kind: MonsterKind, square: Point, facing: Side) -> Self {
        let spec = kind.spec();
        let size = match spec.shape {
            Shape::Upright => ACTOR_SIZE,
            Shape::Worm => WORM_SEGMENT,
        };
        let body = Body::in_square(square, size);
        Self {
            kind,
            home: square,
            is_revived: false,
            is_shielded: false,
            is_watched: false,
            swallowed: 0,
            dazed_for: 0,
            body,
            facing,
            state: MonsterState::Roaming,
            age: 0,
            hits_left: spec.hits,
            flinch: 0,
            timer: spec.first_timer,
            heading: facing.step(),
            grip: Point::DOWN,
            remainder: 0,
            trail: [body.area.corner(); WORM_TRAIL],
        }
    }

    /// Changes its state, and sets its timer to `duration`.
    pub fn enter(&mut self, state: MonsterState, duration: Ticks) {
        self.state = state;
        self.timer = duration;
    }

    pub fn daze(&mut self, duration: Ticks) {
        self.state = MonsterState::Roaming;
        self.dazed_for = duration;
    }

    pub fn is_dazed(&self) -> bool {
        self.dazed_for > 0
    }

    /// Whether it is solid, and has its wits.
    pub fn is_active(&self) -> bool {
        !self.is_shimmering() && !self.is_dazed()
    }

    pub fn origin(&self) -> Origin {
        Origin::Monster { kind: self.kind, home: self.home }
    }

    /// The kind that it will split into, if it will.
    pub fn offspring(&self) -> Option<MonsterKind> {
        self.kind.offspring().filter(|_| !self.is_revived)
    }

    /// Itself, and the monsters that it will split into.
    pub fn head_count(&self) -> usize {
        if self.is_revived { 1 } else { self.kind.head_count() }
    }

    pub fn is_in(&self, situation: Situation, maze: &Maze) -> bool {
        match situation {
            Situation::Airborne => !self.body.is_grounded(maze),
            Situation::AboutToLeap => self.timer < FLEA_REST / 2,
            Situation::Alarmed => self.state == MonsterState::Alarmed,
            Situation::Chasing => self.state == MonsterState::Chasing,
            Situation::Guarding => self.state == MonsterState::Guarding,
            Situation::Full => self.swallowed > 0,
            Situation::Watched => self.is_watched,
        }
    }

    /// A new monster neither hurts nor can be hurt.
    pub fn is_shimmering(&self) -> bool {
        self.age < SHIMMER
    }

    /// The corners of the segments behind a worm's head, from the neck back.
    pub fn tail(&self) -> impl DoubleEndedIterator<Item = Point> + ExactSizeIterator {
        let length = match self.kind.spec().shape {
            Shape::Upright => 0,
            Shape::Worm => WORM_TRAIL,
        };
        self.trail[..length].chunks(WORM_SPACING).map(|places| places[WORM_SPACING - 1])
    }

    /// Its body, and then each segment of its tail.
    pub fn parts(&self) -> impl Iterator<Item = Body> {
        let tail = self.tail().map(|corner| Body::new(Rect::at(corner, WORM_SEGMENT)));
        std::iter::once(self.body).chain(tail)
    }

    pub fn is_hit_by(&self, area: Rect, maze: &Maze) -> bool {
        !self.is_shimmering() && self.parts().any(|part| maze.overlaps(part.area, area))
    }

    /// Whether a shot that flies towards `heading` gets through.
    pub fn is_weak_to(&self, heading: Side, upgrades: Upgrades) -> bool {
        let is_unarmoured = match self.kind.spec().armour {
            Armour::None => true,
            Armour::Front => {
                heading == self.facing || self.is_dazed() || upgrades.has(UpgradeKind::Drill)
            }
        };
        is_unarmoured && !self.is_shielded
    }

    /// Whether it is in the cold front of a hero whose middle is one of `heroes`.
    pub fn is_chilled_by(
        &self,
        mut heroes: impl Iterator<Item = Point>,
        upgrades: Upgrades,
        maze: &Maze,
    ) -> bool {
        upgrades.has(UpgradeKind::ColdFront)
            && heroes.any(|hero| maze.is_within(COLD_FRONT_RADIUS, hero, self.body.centre()))
    }

    /// Reacts to a shot that it has survived, and says whether that alarmed it.
    pub fn notice_shot_from(&mut self, side: Side) -> bool {
        if self.state != MonsterState::Roaming || self.is_dazed() {
            return false;
        }
        match self.kind.spec().when_shot {
            WhenShot::CarriesOn => {}
            WhenShot::TurnsRound => self.facing = side,
            WhenShot::IsAlarmed => {
                self.facing = side;
                self.enter(MonsterState::Alarmed, ALARM);
            }
        }
        self.state == MonsterState::Alarmed
    }

    pub fn hurts(&self, hero: &Body, maze: &Maze) -> bool {
        self.is_active() && self.parts().any(|part| maze.overlaps(part.hurtbox(), hero.hurtbox()))
    }
}
