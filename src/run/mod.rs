//! A game in progress, as a value: its levels, its lives and the beats between them.

mod check;
mod digest;
mod medal;
mod pack;
mod practice;
mod source;
mod spec;
mod state;

pub use check::{Checked, Verdict};
pub use digest::digest;
pub use medal::Medal;
pub use pack::Pack;
pub use practice::Practice;
pub use source::{Demo, Source, Trial};
pub use spec::{LevelChoice, RunSpec};
pub use state::{Note, Phase, Run};
