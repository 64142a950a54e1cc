//! halfblock, a games console for the terminal. `docs/architecture.md` is the map.

pub mod controls;
pub mod games;
pub mod machine;

/// Time since the host started. Only the host reads a clock; everything else is told the time.
pub type Time = std::time::Duration;
