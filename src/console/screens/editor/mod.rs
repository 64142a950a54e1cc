//! The level editor. It is one screen for every game, and knows each by its schema and tileset.

mod actions;
mod bars;
mod dialog;
mod draft;
mod drawing;
mod form;
mod input;
mod picture;
mod piece;
mod saving;
mod selection;
mod state;
mod test_play;

pub use draft::renamed_level;
pub use state::Editor;
