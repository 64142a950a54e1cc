//! Savings that not every terminal understands, and one that some cannot have.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// REP repeats any character.
    pub repeat: bool,
    /// Erased cells take the current background colour.
    pub erase: bool,
    /// So do the cells that shifting a row or scrolling uncovers.
    pub fills_gaps: bool,
    /// Its font's `▀` falls short of the cell's top, so pixels are drawn with `▄` alone.
    pub lower_halves: bool,
}
