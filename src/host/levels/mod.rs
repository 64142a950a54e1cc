//! Players' own level files: reading and checking them, folders of them, and the editor's work on them.

mod check;
mod drafts;
mod editing;
mod file;
mod folder;
mod listing;
mod pack_editing;

pub use check::{PILOT_TIME, check};
pub use drafts::Drafts;
pub use editing::{FileWorker, open_document};
pub use file::{load, watch};
pub use folder::{load_pack, pack_paths, pars_file, read_sources, scan_folder, watch_folder};
