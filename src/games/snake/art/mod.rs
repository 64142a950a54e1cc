//! Snake's colours, sprites and tunes. There are sprites for every size of square.

mod creatures;
mod fruit;
mod fruit_shapes;
mod ground;
mod head;
mod palette;
mod pickups;
mod sheet;
mod theme;
mod tunes;

pub use creatures::{COAT, creature};
pub use fruit::{fruit, juice};
pub use ground::{Floor, ICE};
pub use head::{Face, Skin, head};
pub use palette::{GOLD, PORTAL_GLOWS, SQUARES, ramp};
pub use pickups::{pickup, power_color, power_name};
pub use theme::{Pattern, THEMES, Theme};
pub use tunes::{ENDING_TUNE, TUNES, tune_of};

use std::sync::LazyLock;

/// Builds the sprites, so that drawing never has to.
pub fn prepare() {
    LazyLock::force(&fruit::SPRITES);
    LazyLock::force(&head::SPRITES);
    LazyLock::force(&creatures::SPRITES);
    LazyLock::force(&pickups::SPRITES);
}
