//! Savings that not every terminal understands.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// REP repeats any character.
    pub repeat: bool,
    /// Erased and inserted cells take the current background colour.
    pub erase: bool,
}
