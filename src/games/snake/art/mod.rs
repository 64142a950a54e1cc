//! Snake's colours and sprites, at every size of square.

mod fruit;
mod fruit_shapes;
mod head;
mod palette;
mod theme;
mod tunes;

pub use fruit::{fruit, juice};
pub use head::{Face, Skin, head};
pub use palette::{GOLD, PORTAL_GLOWS, SQUARES};
pub use theme::{Pattern, THEMES};
pub use tunes::TUNE;

/// Builds the sprites, so that drawing never has to.
pub fn prepare() {
    std::sync::LazyLock::force(&fruit::SPRITES);
    std::sync::LazyLock::force(&head::SPRITES);
}
