//! The pictures and the music.

mod cast;
mod inks;
mod props;
mod scenery;
mod themes;
mod tunes;

pub use cast::{Cast, Pose, color_of};
pub use props::PROPS;
pub use scenery::Scenery;
pub use themes::THEMES;
pub use tunes::TUNES;

pub use inks::{ACCENT, DANGER, DUST, ENERGY, FIREWORKS, GOLD, WOOD};
