//! The rules. [`World`] holds the state, and each other file adds one part of its behaviour.
//! `tick.rs` has the order in which they run.

mod attacks;
mod bosses;
mod camping;
mod contest;
mod damage;
mod debug;
mod eruptions;
mod event;
mod hazards;
mod interaction;
mod monster;
mod movement;
mod obstacles;
mod player;
mod pursuit;
mod tick;
mod tracer;
mod traps;
mod upgrades;
mod weapons;
mod world;

#[cfg(test)]
pub use debug::{POSES, TEST_MAP};
pub use eruptions::Danger;
pub use event::{Barrier, Event, PlayerEvent};
pub use monster::{Monster, Origin, State};
pub use player::{
    CameraPose, DamageCause, FIRE, Life, NEXT_WEAPON, Player, STRAFE_LEFT, STRAFE_RIGHT,
    TOGGLE_RUN, TURN_ABOUT, USE,
};
#[cfg(test)]
pub use tracer::trace_comparing;
pub use tracer::{Hit, Precision, distance_to_wall, is_in_sight, trace};
pub use weapons::Foe;
pub use world::{Contest, Phase, TallyCount, TallyLine, World};
