//! Windows 10 and later.

mod keys;
pub mod process;
pub mod signals;
pub mod ssh;
pub mod terminal;
