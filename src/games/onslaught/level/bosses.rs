//! Every boss, with one row each.
//!
//! # Adding a boss
//!
//! 1. Add a variant and its row at the end of the table in this file.
//! 2. Draw `[sprite boss-NAME]` in `assets/onslaught/bosses.txt`, and give it a colour in
//!    `[palette bosses]` of `assets/onslaught/colors.txt`.
//! 3. Write how it fights. The compiler asks for that in `Boss::act`, in `rules/boss.rs`.

use crate::games::onslaught::tuning::FOREMAN_FIRES_EVERY;
use crate::machine::table;
use crate::machine::{Size, Ticks};

/// All that sets one boss apart, but for how it fights.
pub struct BossSpec {
    /// Its name in level files and in the assets.
    pub name: &'static str,
    /// What a sentence calls it.
    pub title: &'static str,
    /// Written above it while it wakes.
    pub banner: &'static str,
    /// Shown as its level starts. It has at most 70 characters.
    pub lesson: &'static str,
    pub size: Size,
    /// The hits that one player needs to beat it.
    pub hits: u8,
    /// How long it winds up for each attack.
    pub windup: Ticks,
    /// How long each attack lasts.
    pub attack: Ticks,
    /// How long it rests after each attack.
    pub rest: Ticks,
    pub armour: BossArmour,
    pub altitude: Altitude,
    /// Whether it only shimmers while it winds up, so that it neither hurts nor can be hurt.
    pub vanishes_in_windup: bool,
    /// The time between its shots, if it flashes a warning before each one.
    pub flashes_every: Option<Ticks>,
}

/// Where shots do a boss no harm. Armour is always open while the boss rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossArmour {
    None,
    Front,
    AllRound,
}

/// The highest that a boss ever goes. `halfblock check` refuses a level in which no shot comes
/// between there and the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Altitude {
    Floor,
    TopOfLeap,
    Ceiling,
}

table! {
    pub enum BossKind: BossSpec {
        BigCheese => BossSpec {
            name: "cheese",
            title: "the Big Cheese",
            banner: "BIG CHEESE",
            lesson: "His bumper stops shots: hit him from behind, or when he stalls.",
            size: Size::new(16, 10),
            hits: 48,
            windup: 60,
            attack: 130,
            rest: 130,
            armour: BossArmour::Front,
            altitude: Altitude::Floor,
            vanishes_in_windup: false,
            flashes_every: None,
        },
        QueenJelly => BossSpec {
            name: "queen",
            title: "Queen Jelly",
            banner: "QUEEN JELLY",
            lesson: "Keep out from under her stings, and fire when she sinks.",
            size: Size::new(14, 13),
            hits: 66,
            windup: 50,
            attack: 190,
            rest: 150,
            armour: BossArmour::None,
            altitude: Altitude::Ceiling,
            vanishes_in_windup: false,
            flashes_every: None,
        },
        Foreman => BossSpec {
            name: "foreman",
            title: "the Foreman",
            banner: "THE FOREMAN",
            lesson: "Jump his bolts. Shots hurt him only when his hatch is open.",
            size: Size::new(12, 14),
            hits: 33,
            windup: 50,
            attack: 210,
            rest: 140,
            armour: BossArmour::AllRound,
            altitude: Altitude::Floor,
            vanishes_in_windup: false,
            flashes_every: Some(FOREMAN_FIRES_EVERY),
        },
        SnowFlea => BossSpec {
            name: "flea",
            title: "the Snow Flea",
            banner: "SNOW FLEA",
            lesson: "Run when it leaps, and jump the snowballs when it lands.",
            size: Size::new(14, 11),
            hits: 60,
            windup: 60,
            attack: 60,
            rest: 80,
            armour: BossArmour::None,
            altitude: Altitude::TopOfLeap,
            vanishes_in_windup: false,
            flashes_every: None,
        },
        ImpKing => BossSpec {
            name: "king",
            title: "the Imp King",
            banner: "IMP KING",
            lesson: "He throws at where you are: keep moving, and fire when he is low.",
            size: Size::new(12, 14),
            hits: 84,
            windup: 50,
            attack: 130,
            rest: 90,
            armour: BossArmour::None,
            altitude: Altitude::Ceiling,
            vanishes_in_windup: true,
            flashes_every: None,
        },
    }
}
