//! Savings that not every terminal understands, and one that some cannot have.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// REP repeats any character.
    pub repeat: bool,
    /// Erased cells take the current background colour.
    pub erase: bool,
    /// The cells that shifting a row or scrolling uncovers take the current background colour.
    pub fills_gaps: bool,
    /// Its font's `▀` falls short of the cell's top, so pixels are drawn with `▄` alone.
    pub lower_halves: bool,
}
