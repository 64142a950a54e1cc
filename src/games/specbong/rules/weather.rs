//! Aimed strikes and rising water. Each player has their own, which follows their climber.

use super::climber::{Climber, Motion};
use super::event::PlayerEvent;
use super::terrain::Terrain;
use crate::games::specbong::level::{Cycle, Stage, cycle};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// Lightning, which comes by the clock. Without that, it is the ball that a hurt boss lobs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strike {
    clock: Ticks,
    /// The point of floor that it has marked.
    pub target: Point,
}

impl Strike {
    pub fn state(&self) -> (Cycle, Ticks) {
        cycle(STRIKE_CYCLE, self.clock)
    }

    /// Brings the next one on, unless it is already coming.
    pub fn provoke(&mut self) {
        self.clock = self.clock.max(STRIKE_CYCLE[0] - BOSS_RETORT);
    }

    pub fn tick(&mut self, climber: &Climber, terrain: Terrain) -> Option<PlayerEvent> {
        if self.clock == 0 && !terrain.stage.lightning {
            return None;
        }
        let event = match cycle(STRIKE_CYCLE, self.clock + 1) {
            (Cycle::Warning, 0) => {
                // It waits for a climber who has a floor to dodge on.
                let floor = climber.floor(terrain).filter(|_| climber.is_on_foot())?;
                let floor = &terrain.stage.floors[floor];
                let lead = if climber.motion == Motion::Running { STRIKE_LEAD } else { 0 };
                let x = (climber.at.x + climber.facing * lead)
                    .clamp(floor.span.start, floor.span.end - 1);
                self.target = Point::new(x, floor.top(x));
                Some(PlayerEvent::StrikeAimed)
            }
            (Cycle::Active, 0) => Some(PlayerEvent::Struck),
            _ => None,
        };
        self.clock = (self.clock + 1) % STRIKE_CYCLE.iter().sum::<Ticks>();
        event
    }

    /// Whether it hits `climber`, or comes within `margin`. Nobody could dodge on a ladder.
    pub fn hits(&self, climber: &Climber, margin: i32) -> bool {
        let (gap, (aside, up)) = (self.target - climber.at, STRIKE_REACH);
        let near = gap.x.abs() <= aside + margin && (-TILE..=up).contains(&gap.y);
        near && self.state().0 == Cycle::Active && climber.ladder().is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flood {
    /// The height of its surface.
    pub y: i32,
}

impl Flood {
    /// The water as it starts. `lowest` is the height of the climber, or of a task lower down.
    pub fn under(lowest: i32, stage: &Stage) -> Option<Self> {
        stage.flood.map(|_| Self { y: lowest + FLOOD_LAG })
    }

    pub fn tick(&mut self, lowest: i32, terrain: Terrain) {
        let pace = terrain.stage.flood.unwrap_or(1);
        let pace = if self.y - lowest > FLOOD_LAG { pace.div_ceil(3) } else { pace };
        self.y -= i32::from(terrain.clock.is_multiple_of(pace));
    }

    pub fn drowns(&self, climber: &Climber) -> bool {
        self.y < climber.at.y - 3 * WAIST / 2
    }
}
