//! Packs that travel: their names, their form as one text file, and checking and installing that.

mod checking;
mod file;
mod local;
mod mail;
mod name;

pub use checking::{PackVerdict, judge_levels};
pub use file::{PackFile, fault_report};
pub use local::{check, export, install, installed_packs, installed_packs_named, is_pack_file};
pub use name::{PackName, no_such_pack, packs_named, typed_names};
