//! The grounds, creatures and pick-ups that a level can name.

/// A level's floor and tune. It makes no difference to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Night,
    Garden,
    Desert,
    Glacier,
    Volcano,
}

impl Ground {
    pub const ALL: [Self; 5] =
        [Self::Night, Self::Garden, Self::Desert, Self::Glacier, Self::Volcano];
    pub const NAMES: [&str; 5] = ["night", "garden", "desert", "glacier", "volcano"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Species {
    Mouse,
    GoldenApple,
    /// Walks to and fro.
    Hedgehog,
    /// Follows the wall on its right.
    Scorpion,
    /// Tries to get in front of a snake.
    Mongoose,
}

impl Species {
    pub const ALL: [Self; 5] =
        [Self::Mouse, Self::GoldenApple, Self::Hedgehog, Self::Scorpion, Self::Mongoose];

    /// Prey flees, and is eaten. The others are patrols, which a snake crashes into.
    pub const fn is_prey(self) -> bool {
        matches!(self, Self::Mouse | Self::GoldenApple)
    }
}

/// What a pick-up does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    /// Everything slows down.
    Snail,
    /// The snake loses half its length, at once.
    Scissors,
    /// It can cross snakes.
    Ghost,
    /// It burns through patrols and boulders.
    Chilli,
}

impl Power {
    pub const NAMED: [(&str, Self); 4] = [
        ("snail", Self::Snail),
        ("scissors", Self::Scissors),
        ("ghost", Self::Ghost),
        ("chilli", Self::Chilli),
    ];
}
