//! Why a replay cannot be played.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a halfblock replay")]
    NotAReplay,
    #[error("this replay is from a newer version of halfblock")]
    Newer,
    #[error("too large: a replay is at most 896 MiB and six hours")]
    TooLarge,
    #[error("this replay has been cut short or changed")]
    Damaged,
    #[error("this replay does not play out as it says")]
    Mismatch,
    #[error("this replay is from other rules, and has no film")]
    NoFilm,
    #[error("its level is no longer there")]
    LevelGone,
    #[error("this replay is no longer wanted")]
    Cancelled,
}
