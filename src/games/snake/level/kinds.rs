//! The tables of Snake's creatures, powers, fruit, grounds and themes.
//!
//! To add a kind, add one row at the end of its table, and put the assets that the table's comment
//! names in `assets/snake/`. The level files' schema, the editor and the lessons follow from the
//! rows. A creature that moves in a new way also needs a [`Behaviour`], and the compiler then
//! points to the `match` that needs its code. It does the same for a new power or fruit.
//!
//! Levels place patrols by their marks. Prey has no tile, so `missing_prey` in `rules/food.rs` has
//! to say when a new kind appears.

use crate::games::snake::tuning::{
    GOLDEN_APPLE_POINTS, MOUSE_GROWTH, MOUSE_POINTS, PATROL_POINTS, Steps,
};
use crate::machine::{Sound, table};

pub struct SpeciesSpec {
    /// In lower case, as its assets are named.
    pub name: &'static str,
    pub role: Role,
    pub behaviour: Behaviour,
    pub pace: Pace,
    /// For eating or burning it.
    pub points: u32,
    /// Plays when it is eaten or burnt.
    pub sound: Sound,
    /// Whether its sprite is mirrored when it goes left.
    pub turns_round: bool,
    /// Shown when the player first meets it.
    pub lesson: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The rules put it out, and a snake eats it and grows by this many segments.
    Prey { growth: usize },
    /// A level's grid places it, and a snake crashes into it.
    Patrol {
        /// Its tile: one mark, or four for starting right, left, up and down.
        marks: &'static str,
        /// What the editor and the manual say of that tile.
        help: &'static str,
    },
}

/// How a creature chooses its next square. `rules/creature.rs` has the code of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// Runs from a head that is near, until it has to rest.
    Flee,
    ToAndFro,
    /// Keeps a wall on its right.
    FollowWall,
    /// Tries to get in front of the nearest snake.
    Intercept,
}

/// On which of the snakes' steps a creature moves. Every creature is slower than a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    MovesOnceIn(Steps),
    RestsOnceIn(Steps),
}

impl Pace {
    pub const fn moves_on(self, step: Steps) -> bool {
        match self {
            Self::MovesOnceIn(steps) => step.is_multiple_of(steps),
            Self::RestsOnceIn(steps) => !step.is_multiple_of(steps),
        }
    }

    /// How many of the snakes' steps one move is seen to take.
    pub const fn steps_per_move(self) -> Steps {
        match self {
            Self::MovesOnceIn(steps) => steps,
            Self::RestsOnceIn(_) => 1,
        }
    }
}

table! {
    /// Each needs `[sprite NAME]` and a line of `[palette creature-sparks]`, in `creatures.txt`.
    pub enum Species: SpeciesSpec {
        Mouse => SpeciesSpec {
            name: "mouse",
            role: Role::Prey { growth: MOUSE_GROWTH },
            behaviour: Behaviour::Flee,
            pace: Pace::RestsOnceIn(3),
            points: MOUSE_POINTS,
            sound: Sound::Coin,
            turns_round: true,
            lesson: "A mouse runs away, but soon tires. Corner it for 100 points.",
        },
        GoldenApple => SpeciesSpec {
            name: "golden-apple",
            role: Role::Prey { growth: MOUSE_GROWTH },
            behaviour: Behaviour::Flee,
            pace: Pace::RestsOnceIn(5),
            points: GOLDEN_APPLE_POINTS,
            sound: Sound::Key,
            turns_round: false,
            lesson: "The golden apple! Catch it to clear the level.",
        },
        Hedgehog => SpeciesSpec {
            name: "hedgehog",
            role: Role::Patrol { marks: "><^V", help: "walks to and fro, starting this way" },
            behaviour: Behaviour::ToAndFro,
            pace: Pace::MovesOnceIn(2),
            points: PATROL_POINTS,
            sound: Sound::Pop,
            turns_round: true,
            lesson: "Hedgehogs walk to and fro. They only hurt if you run into them.",
        },
        Scorpion => SpeciesSpec {
            name: "scorpion",
            role: Role::Patrol { marks: "C", help: "follows the wall that it starts beside" },
            behaviour: Behaviour::FollowWall,
            pace: Pace::MovesOnceIn(2),
            points: PATROL_POINTS,
            sound: Sound::Pop,
            turns_round: true,
            lesson: "A scorpion follows its wall. Give it a wide berth.",
        },
        Mongoose => SpeciesSpec {
            name: "mongoose",
            role: Role::Patrol { marks: "M", help: "tries to get in front of the nearest snake" },
            behaviour: Behaviour::Intercept,
            pace: Pace::RestsOnceIn(3),
            points: PATROL_POINTS,
            sound: Sound::Pop,
            turns_round: true,
            lesson: "A mongoose tries to cut you off. It cannot cross your body.",
        },
    }
}

impl Species {
    pub const fn is_prey(self) -> bool {
        matches!(self.spec().role, Role::Prey { .. })
    }
}

pub struct PowerSpec {
    /// In lower case, as a level's `pickups` key and the assets name it.
    pub name: &'static str,
    /// In capitals, for the HUD.
    pub label: &'static str,
    /// Whether a snake that has it wears the line of `[palette skins]` with its name.
    pub has_skin: bool,
    /// Shown when its pick-up first appears.
    pub lesson: &'static str,
}

table! {
    /// What a pick-up does. Each needs `[sprite NAME]` and a line of `[palette powers]`, in
    /// `pickups.txt`.
    pub enum Power: PowerSpec {
        Snail => PowerSpec {
            name: "snail",
            label: "SNAIL",
            has_skin: false,
            lesson: "Eat the snail, and everything slows down for a while.",
        },
        Scissors => PowerSpec {
            name: "scissors",
            label: "SCISSORS",
            has_skin: false,
            lesson: "Take the scissors to lose half of your length.",
        },
        Ghost => PowerSpec {
            name: "ghost",
            label: "GHOST",
            has_skin: true,
            lesson: "Take the ghost, and you can cross your own body for a while.",
        },
        Chilli => PowerSpec {
            name: "chilli",
            label: "CHILLI",
            has_skin: true,
            lesson: "Eat the chilli to burn through boulders and beasts for a while.",
        },
    }
}

pub struct FruitSpec {
    pub name: &'static str,
}

table! {
    /// Kinds differ in looks alone. Each needs `[sprite NAME]` and a line of
    /// `[palette fruit-shades]` in `fruit.txt`, and a shape for its large sizes in `art/fruit.rs`.
    pub enum FruitKind: FruitSpec {
        Apple => FruitSpec { name: "apple" },
        Orange => FruitSpec { name: "orange" },
        Grapes => FruitSpec { name: "grapes" },
        Banana => FruitSpec { name: "banana" },
        Melon => FruitSpec { name: "melon" },
    }
}

impl FruitKind {
    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::COUNT]
    }
}

pub struct GroundSpec {
    /// As a level's `ground` key names it.
    pub name: &'static str,
}

table! {
    /// A level's floor and tune, which make no difference to play. Each needs `[palette
    /// ground-NAME]` and `[sprite ground-NAME]` in `scenery.txt`, and a tune in `art/music.rs`.
    pub enum Ground: GroundSpec {
        Night => GroundSpec { name: "night" },
        Garden => GroundSpec { name: "garden" },
        Desert => GroundSpec { name: "desert" },
        Glacier => GroundSpec { name: "glacier" },
        Volcano => GroundSpec { name: "volcano" },
    }
}

pub struct ThemeSpec {
    /// As a level's `theme` key names it.
    pub name: &'static str,
    pub pattern: Pattern,
}

/// The pattern on walls. `show/walls.rs` has the code of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Bricks,
    Blocks,
    Leaves,
    Stripes,
    /// A bright outline round a dark core.
    Glow,
}

table! {
    /// The look of a level's walls. Each needs `[palette theme-NAME]` in `scenery.txt`.
    pub enum Theme: ThemeSpec {
        Brick => ThemeSpec { name: "brick", pattern: Pattern::Bricks },
        Hedge => ThemeSpec { name: "hedge", pattern: Pattern::Leaves },
        Sand => ThemeSpec { name: "sand", pattern: Pattern::Bricks },
        Ice => ThemeSpec { name: "ice", pattern: Pattern::Blocks },
        Neon => ThemeSpec { name: "neon", pattern: Pattern::Glow },
        Toffee => ThemeSpec { name: "toffee", pattern: Pattern::Stripes },
        Slate => ThemeSpec { name: "slate", pattern: Pattern::Blocks },
        Sea => ThemeSpec { name: "sea", pattern: Pattern::Leaves },
        Lava => ThemeSpec { name: "lava", pattern: Pattern::Glow },
    }
}
