//! Players' own level files: reading and checking them, folders of them, and the editor's errands.

mod check;
mod errands;
mod file;
mod folder;

pub use check::check;
pub use errands::{Errands, open_document};
pub use file::{load, watch};
pub use folder::{load_pack, watch_folder};
