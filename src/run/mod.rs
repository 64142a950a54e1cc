//! A game in progress, as a value: its levels, its lives and the beats between them.

mod source;
mod spec;
mod state;

pub use source::{Demo, Source, Trial};
pub use spec::{LevelChoice, RunSpec};
pub use state::{Phase, Run};
