//! The level editor. It is one screen for every game, and knows each by its schema and tileset.

mod actions;
mod dialog;
mod draft;
mod drawing;
mod form;
mod input;
mod picture;
mod state;

pub use state::Editor;
