//! All that differs from one system to another. Each side has the same four modules:
//!
//! - `signals`: `listen`, and `suspend`;
//! - `terminal`: raw mode, reading keys, and hiding standard error;
//! - `process`: its limits, priority and usage, and who may read its files;
//! - `ssh`: the system's client, as a child that `connect` stands in front of.

mod notice;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use notice::{HUNG_UP, IN_CONSOLE, Listener, Notice};
#[cfg(unix)]
pub use unix::{process, signals, ssh, terminal};
#[cfg(windows)]
pub use windows::{process, signals, ssh, terminal};
