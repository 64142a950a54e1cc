//! The state of one monster.

use super::super::level::{DOWN, Kind, Maze, Side};
use super::super::tuning::{ACTOR, CRAB_LEG, DALEK_ALARM, FLEA_REST, SHIMMER};
use super::body::Body;
use crate::machine::{Point, Rect, Size, Ticks};

const WORM_SEGMENT: Size = Size::new(4, 4);
/// A worm's segments follow its head at this spacing.
const WORM_SPACING: usize = 3;
const WORM_TRAIL: usize = 3 * WORM_SPACING;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Roaming,
    /// It has chosen to go over the edge ahead.
    Plunging,
    /// It has just seen a hero.
    Alarmed,
    Chasing,
    /// It stands over a token.
    Guarding,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Monster {
    pub kind: Kind,
    pub body: Body,
    pub facing: Side,
    pub state: State,
    pub age: Ticks,
    pub hits_left: u8,
    pub flinch: Ticks,
    /// Counts down to the next decision.
    pub timer: Ticks,
    /// The velocity of a flier, or the direction of a swimmer or a crawler.
    pub heading: Point,
    /// The direction of the surface that a crawler holds.
    pub grip: Point,
    /// A crawler's movement that does not yet add up to a pixel.
    pub spare: i32,
    /// Where a crawler's corner was, newest first.
    pub trail: [Point; WORM_TRAIL],
}

impl Monster {
    pub fn new(kind: Kind, square: Point, facing: Side) -> Self {
        let body = Body::in_square(square, if kind == Kind::Worm { WORM_SEGMENT } else { ACTOR });
        Self {
            kind,
            body,
            facing,
            state: State::Roaming,
            age: 0,
            hits_left: kind.toughness(),
            flinch: 0,
            timer: match kind {
                Kind::Flea => FLEA_REST,
                Kind::Crab => CRAB_LEG,
                _ => 0,
            },
            heading: Point::new(facing.sign(), 0),
            grip: DOWN,
            spare: 0,
            trail: [body.area.corner(); WORM_TRAIL],
        }
    }

    /// A new monster neither hurts nor can be hurt.
    pub fn is_shimmering(&self) -> bool {
        self.age < SHIMMER
    }

    /// The corners of the segments behind a worm's head, from the neck back.
    pub fn tail(&self) -> impl DoubleEndedIterator<Item = Point> + ExactSizeIterator {
        let length = if self.kind == Kind::Worm { WORM_TRAIL } else { 0 };
        self.trail[..length].chunks(WORM_SPACING).map(|places| places[WORM_SPACING - 1])
    }

    pub fn parts(&self) -> impl Iterator<Item = Body> {
        let tail = self.tail().map(|corner| Body::new(Rect::at(corner, WORM_SEGMENT)));
        std::iter::once(self.body).chain(tail)
    }

    pub fn is_hit_by(&self, area: Rect, maze: &Maze) -> bool {
        !self.is_shimmering() && self.parts().any(|part| maze.touch(part.area, area))
    }

    /// Whether a shot that flies towards `heading` gets through. A crab's claws guard its front.
    pub fn is_weak_to(&self, heading: Side) -> bool {
        self.kind != Kind::Crab || heading == self.facing
    }

    /// Turns a monster that had not seen its attacker, and says whether that alarmed it.
    pub fn notice_shot_from(&mut self, side: Side) -> bool {
        if self.state != State::Roaming || !matches!(self.kind, Kind::Dalek | Kind::Snowman) {
            return false;
        }
        self.facing = side;
        if self.kind == Kind::Dalek {
            self.state = State::Alarmed;
            self.timer = DALEK_ALARM;
        }
        self.state == State::Alarmed
    }

    pub fn hurts(&self, hero: &Body, maze: &Maze) -> bool {
        !self.is_shimmering() && self.parts().any(|part| maze.touch(part.core(), hero.core()))
    }
}
