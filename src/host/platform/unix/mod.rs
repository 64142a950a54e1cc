//! Linux and macOS.

pub mod process;
pub mod signals;
pub mod ssh;
pub mod terminal;
