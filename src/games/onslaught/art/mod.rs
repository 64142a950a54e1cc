//! The pictures and the music.

mod bosses;
mod cast;
mod inks;
mod miniatures;
mod props;
mod scenery;
mod themes;
mod tunes;

pub use cast::{Cast, Pose, color_of, color_of_boss};
pub use inks::{ACCENT, DANGER, DUST, ENERGY, FIREWORKS, GENERATOR, GOLD, STREAM, WOOD};
pub use miniatures::{MINIATURE, MINIATURES};
pub use props::{DOOR_COLORS, PROPS};
pub use scenery::Scenery;
pub use themes::THEMES;
pub use tunes::{BOSS_TUNE, TUNES};
