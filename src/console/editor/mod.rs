//! The level editor. It is one page for every game, and knows each by its schema and tileset.

mod actions;
mod dialog;
mod draft;
mod form;
mod page;
mod picture;
mod shapes;
mod state;
mod strips;
mod swatches;

pub use state::Editor;
