//! The state of one keg, lever, bell or icicle.

use super::missile::Missile;
use crate::games::onslaught::level::{DeviceKind, Maze, MissileKind, square_centre};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rect, Size, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DeviceState {
    Ready,
    /// It has been set off, and acts after this long.
    Triggered {
        left: Ticks,
    },
    /// It has acted, and is ready again after this long.
    Spent {
        left: Ticks,
    },
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Device {
    pub kind: DeviceKind,
    pub square: Point,
    pub state: DeviceState,
}

impl Device {
    pub fn new(kind: DeviceKind, square: Point) -> Self {
        Self { kind, square, state: DeviceState::Ready }
    }

    pub fn centre(&self) -> Point {
        square_centre(self.square)
    }

    /// Starts its delay if it is ready, and says whether it was.
    pub fn trigger(&mut self) -> bool {
        let is_ready = self.state == DeviceState::Ready;
        if is_ready {
            self.state = DeviceState::Triggered { left: self.kind.spec().delay };
        }
        is_ready
    }

    /// Whether it is an icicle that hangs over `hero`, with nothing between them.
    pub fn hangs_over(&self, hero: Point, maze: &Maze) -> bool {
        let offset = maze.shortest_offset(self.centre(), hero);
        self.kind == DeviceKind::Icicle
            && offset.x.abs() <= ICICLE_RANGE.x
            && (1..=ICICLE_RANGE.y).contains(&offset.y)
            && !maze.is_blocked(Rect::at(self.centre(), Size::new(1, offset.y)))
    }

    /// What an icicle becomes when it lets go.
    pub fn falling_icicle(&self) -> Missile {
        Missile::dropped(MissileKind::Icicle, self.centre() + Point::UP * 2, ICICLE_GRAVITY)
    }
}
