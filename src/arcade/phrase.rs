//! The fixed phrases that take the place of chat.

/// All that can be said in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Ready,
    OneMore,
    WellPlayed,
    Wait,
    OtherGame,
    LastOne,
}

impl Phrase {
    /// In the order of the number keys that send them.
    pub const ALL: [Self; 6] =
        [Self::Ready, Self::OneMore, Self::WellPlayed, Self::Wait, Self::OtherGame, Self::LastOne];

    pub fn text(self) -> &'static str {
        match self {
            Self::Ready => "Ready!",
            Self::OneMore => "One more!",
            Self::WellPlayed => "Well played!",
            Self::Wait => "Wait for me!",
            Self::OtherGame => "Another game?",
            Self::LastOne => "Last one for me.",
        }
    }
}
