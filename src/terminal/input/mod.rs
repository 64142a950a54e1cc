//! Reads what a terminal sends: keys in three protocols, the mouse, and replies.

mod event;
mod layouts;
mod parser;
mod sequence;
#[cfg(test)]
mod tests;

pub use event::{Click, Code, Input, Key, Motion, Reply};
pub use parser::Parser;
