//! The console's bots, each with a name and a way of playing.

/// What a bot cares about most. Each game's [`Pilot`](super::Pilot) says what that means there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStyle {
    /// Goes after its rivals.
    Hunter,
    /// Keeps out of trouble.
    Coward,
    /// Goes for every prize.
    Glutton,
    /// Takes the fast and risky way.
    Daredevil,
}

impl BotStyle {
    /// Every style.
    pub const ALL: [Self; 4] = [Self::Hunter, Self::Coward, Self::Glutton, Self::Daredevil];

    /// In lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hunter => "hunter",
            Self::Coward => "coward",
            Self::Glutton => "glutton",
            Self::Daredevil => "daredevil",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    pub name: &'static str,
    pub style: BotStyle,
}

/// Any four in a row differ in style. All differ in their first letter, which may be all that a
/// narrow HUD has room for.
pub const BOTS: [Bot; 16] = {
    use BotStyle::{Coward, Daredevil, Glutton, Hunter};
    const fn bot(name: &'static str, style: BotStyle) -> Bot {
        Bot { name, style }
    }
    [
        bot("Fang", Hunter),
        bot("Mouse", Coward),
        bot("Gobble", Glutton),
        bot("Rocket", Daredevil),
        bot("Hawk", Hunter),
        bot("Jitter", Coward),
        bot("Nibble", Glutton),
        bot("Zoom", Daredevil),
        bot("Viper", Hunter),
        bot("Quiver", Coward),
        bot("Locust", Glutton),
        bot("Blitz", Daredevil),
        bot("Talon", Hunter),
        bot("Wobble", Coward),
        bot("Piglet", Glutton),
        bot("Dart", Daredevil),
    ]
};
