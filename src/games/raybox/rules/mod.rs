//! The rules. [`World`] holds the state, and each other file adds one part of its behaviour.

mod attacks;
mod contest;
mod debug;
mod event;
mod explore;
mod harm;
mod monster;
mod movement;
mod obstacles;
mod player;
mod tick;
mod tracer;
mod weapons;
mod world;

#[cfg(test)]
pub use debug::{POSES, TEST_MAP};
pub use event::{Event, Obstacle, PlayerEvent};
pub use harm::Cause;
pub use monster::{Monster, State};
pub use player::{
    FIRE, Life, NEXT_WEAPON, Player, Pose, STRAFE_LEFT, STRAFE_RIGHT, TOGGLE_RUN, TURN_ABOUT, USE,
};
#[cfg(test)]
pub use tracer::trace_comparing;
pub use tracer::{Hit, Precision, in_sight, range, trace};
pub use weapons::Foe;
pub use world::{Contest, Phase, TallyLine, World};
