//! What a ghost is made of.

/// Where a player is in one tick, and how they look. Poses are stored, and outlive a change of
/// rules, so a game keeps its units and draws any value without failing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    /// Across the stage, in the game's own units.
    pub x: i32,
    /// Down it.
    pub y: i32,
    /// Which picture of the player it is, and which way that faces.
    pub look: u8,
    /// How far through the level the player is, in any units. Two runs are compared by when each
    /// first got as far.
    pub progress: u32,
}
