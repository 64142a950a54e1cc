//! The rules. [`World`] holds the state, and each other file adds one part of its behaviour.

mod combat;
mod debug;
mod duel;
mod event;
mod explore;
mod monster;
mod movement;
mod player;
mod tick;
mod tracer;
mod world;

pub use combat::Foe;
#[cfg(test)]
pub use debug::{POSES, TEST_MAP};
pub use event::{Event, PlayerEvent};
pub use monster::{Monster, State};
pub use player::{FIRE, Life, Player, Pose, STRAFE_LEFT, STRAFE_RIGHT, TOGGLE_RUN, USE};
#[cfg(test)]
pub use tracer::trace_comparing;
pub use tracer::{Hit, Precision, in_sight, range, trace};
pub use world::{Phase, TallyLine, World};
