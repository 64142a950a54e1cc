//! Aimed strikes and rising water. Each player has their own, which follows their climber.

use super::climber::{Climber, Motion};
use super::event::PlayerEvent;
use super::terrain::Terrain;
use crate::games::specbong::level::{CyclePhase, CycleState, STRIKE_CYCLE, Stage};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// Water drowns a climber when it is this far over the feet.
const DROWNING_DEPTH: i32 = 3 * WAIST / 2;
/// Water that is more than [`FLOOD_LAG`] behind rises this many times as fast.
const FLOOD_CATCH_UP: Ticks = 3;

/// Lightning, which comes round by itself. On a stage without that, it is the ball that a boss
/// lobs, which comes once for each blow or miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strike {
    /// Its time within [`STRIKE_CYCLE`].
    clock: Ticks,
    /// The point of floor that it has marked.
    pub target: Point,
}

impl Strike {
    pub fn state(&self) -> CycleState {
        STRIKE_CYCLE.state_at(self.clock)
    }

    /// Brings the next strike on, unless it is already coming.
    pub fn provoke(&mut self) {
        self.clock = self.clock.max(STRIKE_REST - BOSS_LOB_DELAY);
    }

    pub fn tick(&mut self, climber: &Climber, terrain: Terrain) -> Option<PlayerEvent> {
        if self.clock == 0 && !terrain.stage.lightning {
            return None;
        }
        let next = STRIKE_CYCLE.state_at(self.clock + 1);
        let event = if next.is_start_of(CyclePhase::Warning) {
            // The clock stands still until the climber has a floor to dodge on.
            self.target = aim_at(climber, terrain)?;
            Some(PlayerEvent::StrikeAimed)
        } else {
            next.is_start_of(CyclePhase::Active).then_some(PlayerEvent::StrikeLanded)
        };
        self.clock = (self.clock + 1) % STRIKE_CYCLE.length();
        event
    }

    /// Whether it hits `climber`, or comes within `margin`. It spares one on a ladder, who could
    /// not dodge.
    pub fn hits(&self, climber: &Climber, margin: i32) -> bool {
        let gap = self.target - climber.at;
        gap.x.abs() <= STRIKE_HALF_WIDTH + margin
            && (-TILE..=STRIKE_HEIGHT).contains(&gap.y)
            && self.state().phase == CyclePhase::Active
            && climber.ladder().is_none()
    }
}

/// Where `climber` stands, or is running to. It is None unless the feet are on a floor.
fn aim_at(climber: &Climber, terrain: Terrain) -> Option<Point> {
    if !climber.is_on_foot() {
        return None;
    }
    let floor = &terrain.stage.floors[climber.floor(terrain)?];
    let lead = if climber.motion == Motion::Running { STRIKE_LEAD } else { 0 };
    let x = climber.at.x + climber.facing.sign() * lead;
    Some(floor.point(x.clamp(floor.span.start, floor.span.end - 1)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flood {
    /// The height of its surface.
    pub y: i32,
}

impl Flood {
    /// The water as it starts, on a stage that has any. `lowest` is the height of the climber, or
    /// of a task lower down.
    pub fn under(lowest: i32, stage: &Stage) -> Option<Self> {
        stage.flood.is_some().then_some(Self { y: lowest + FLOOD_LAG })
    }

    pub fn tick(&mut self, lowest: i32, terrain: Terrain) {
        let mut ticks_per_unit = terrain.stage.flood.unwrap_or(1);
        if self.y - lowest > FLOOD_LAG {
            ticks_per_unit = ticks_per_unit.div_ceil(FLOOD_CATCH_UP);
        }
        if terrain.clock.is_multiple_of(ticks_per_unit) {
            self.y -= 1;
        }
    }

    pub fn drowns(&self, climber: &Climber) -> bool {
        self.y < climber.at.y - DROWNING_DEPTH
    }
}
