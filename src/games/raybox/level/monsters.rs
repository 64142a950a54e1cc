//! The table of monsters, which has one row for each.
//!
//! To add a monster:
//!
//! 1. Add a row at the end of the table below, because a kind's number is part of the digest.
//!    That makes its [`MonsterKind`], and gives it a tile in level
//!    files and in the editor.
//! 2. Add its sprite, colours and ASCII art to `assets/raybox/monsters.txt`, whose first lines say
//!    what is needed.
//! 3. If it does something new, add a variant to [`Movement`], [`Attack`], [`Defence`] or [`Death`].
//!    The compiler then shows where to carry it out.
//! 4. For a boss, the row is its first phase. Add the other two to `bosses.rs`.
//! 5. Run `scripts/renew`, which puts its tile in the manual.

use crate::games::raybox::tuning::*;
use crate::machine::{Angle, Fixed, Ticks, table};

/// All that sets one kind of monster apart.
pub struct MonsterSpec {
    /// Its character in a level's grid.
    pub tile: char,
    /// Its name in a sentence, with an article.
    pub name: &'static str,
    pub rank: Rank,
    /// How many hits of the blaster kill it.
    pub health: u32,
    pub points: u32,
    /// While it waits, it notices a player from this near.
    pub notice_range: Fixed,
    pub movement: Movement,
    pub speed: Fixed,
    /// It comes no nearer to a player than this.
    pub stand_off: Fixed,
    /// Whether it goes round to a player's side or back, while another monster is nearer.
    pub flanks: bool,
    /// It makes these in turn.
    pub attacks: &'static [Attack],
    /// The health that an attack takes, before the level's fury is allowed for.
    pub damage: u32,
    /// How long it warns before an attack.
    pub wind_up: Ticks,
    /// How long it stands still after an attack.
    pub recovery: Ticks,
    /// The average time between attacks, at a fury of 1.
    pub rest: Ticks,
    pub defence: Option<Defence>,
    pub death: Death,
    /// What a player is told when it is first met, in at most 70 characters.
    pub lesson: &'static str,
    /// The start of "Bitten by a crab", for a player whom it has killed.
    pub kill_verb: &'static str,
    /// The name of its sections in the asset files.
    pub asset: &'static str,
    /// The height of its picture, in squares.
    pub height: Fixed,
    /// How far above the floor it hovers, in squares.
    pub lift: Fixed,
    /// Whether it walks, in the ASCII view, by mirroring its legs.
    pub mirrors_legs: bool,
}

impl MonsterSpec {
    pub const fn is_ranged(&self) -> bool {
        !matches!(self.attacks[0], Attack::Melee | Attack::SelfDestruct)
    }
}

/// The editor and the manual list the monsters of each rank together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Plain,
    Tricky,
    /// It seals the exit while it lives.
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Stationary,
    /// It comes almost straight at a player, and stops at its stand-off.
    Approach,
    /// It approaches, and then circles at its stand-off.
    Circle,
    /// It approaches in sharp zigzags.
    Zigzag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attack {
    /// It hurts the players beside it.
    Melee,
    /// It blows itself up beside a player.
    SelfDestruct,
    /// It throws fireballs side by side.
    Fan { fireballs: i32, gap: Angle },
    /// It throws fireballs one after another, for as long as it recovers.
    Stream,
    /// It throws fireballs in every direction.
    Ring,
    /// It marks the floor under a player, which then erupts.
    Erupt,
    /// It makes two monsters that are worth no points, unless many such already live.
    Hatch(MonsterKind),
    /// It rushes in a straight line, and is dazed if it meets a wall.
    Charge,
    /// It lobs pods, which blast as barrels do.
    LayPods,
    /// After a long warning, it burns every player in its sight.
    Stare,
    /// It jumps to a rift.
    Jump,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// A shield stops bolts and pellets while it hunts, but not while it attacks. `advice` is shown
    /// to a player whose shot it stops.
    Shield { advice: &'static str },
    /// It jumps to one side when it is hit.
    Dodge,
    /// Nothing hurts it while a monster of the kind `source` is near and in its sight.
    ShieldedByOthers { source: MonsterKind, advice: &'static str },
    /// Nothing hurts it unless it is dazed, or has just thrown something.
    Armour { advice: &'static str },
    /// Nothing that a camping player fires hurts it.
    Parry { advice: &'static str },
    /// Only a blast hurts it, and that counts for more.
    Shell { advice: &'static str },
}

impl Defence {
    /// What to tell a player whose shot it has stopped.
    pub const fn advice(self) -> Option<&'static str> {
        match self {
            Self::Shield { advice }
            | Self::Armour { advice }
            | Self::Parry { advice }
            | Self::Shell { advice }
            | Self::ShieldedByOthers { advice, .. } => Some(advice),
            Self::Dodge => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Falls,
    /// It falls in an explosion that harms nothing.
    FallsInFlames,
    /// It blasts all that is near, as a barrel does, and leaves no body.
    Explodes,
}

impl MonsterKind {
    pub fn of_tile(tile: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.spec().tile == tile)
    }

    pub fn is_boss(self) -> bool {
        self.spec().rank == Rank::Boss
    }
}

table! {
    pub enum MonsterKind: MonsterSpec {
        Crab => MonsterSpec {
            tile: 'C',
            name: "a crab",
            rank: Rank::Plain,
            health: 2,
            points: 100,
            notice_range: NOTICE_RANGE,
            movement: Movement::Approach,
            speed: tenths_per_second(19),
            stand_off: Fixed::percent(110),
            flanks: true,
            attacks: &[Attack::Melee],
            damage: 8,
            wind_up: 20,
            recovery: 8,
            rest: 50,
            defence: None,
            death: Death::Falls,
            lesson: "A crab rears up before it bites. Shoot it, or back away",
            kill_verb: "Bitten",
            asset: "crab",
            height: Fixed::percent(68),
            lift: Fixed::ZERO,
            mirrors_legs: true,
        },
        Eye => MonsterSpec {
            tile: 'E',
            name: "an eye",
            rank: Rank::Plain,
            health: 3,
            points: 200,
            notice_range: NOTICE_RANGE,
            movement: Movement::Circle,
            speed: tenths_per_second(11),
            stand_off: Fixed::percent(300),
            flanks: false,
            attacks: &[Attack::Fan { fireballs: 1, gap: FAN_GAP }],
            damage: 10,
            wind_up: 28,
            recovery: 10,
            rest: 95,
            defence: None,
            death: Death::Falls,
            lesson: "An eye glows before it spits. Strafe, and the fireball misses",
            kill_verb: "Shot",
            asset: "eye",
            height: Fixed::percent(80),
            lift: Fixed::percent(14),
            mirrors_legs: true,
        },
        Golem => MonsterSpec {
            tile: 'G',
            name: "a golem",
            rank: Rank::Plain,
            health: 7,
            points: 500,
            notice_range: NOTICE_RANGE,
            movement: Movement::Approach,
            speed: tenths_per_second(8),
            stand_off: Fixed::percent(220),
            flanks: false,
            attacks: &[Attack::Fan { fireballs: 3, gap: FAN_GAP }, Attack::Erupt],
            damage: 14,
            wind_up: 34,
            recovery: 14,
            rest: 100,
            defence: None,
            death: Death::Falls,
            lesson: "A golem throws three, and then sets the floor alight. Keep moving",
            kill_verb: "Shot",
            asset: "golem",
            height: Fixed::percent(102),
            lift: Fixed::ZERO,
            mirrors_legs: true,
        },
        Bat => MonsterSpec {
            tile: 'Z',
            name: "a bat",
            rank: Rank::Plain,
            health: 1,
            points: 100,
            notice_range: NOTICE_RANGE,
            movement: Movement::Zigzag,
            speed: tenths_per_second(28),
            stand_off: Fixed::percent(110),
            flanks: false,
            attacks: &[Attack::Melee],
            damage: 5,
            wind_up: 18,
            recovery: 6,
            rest: 60,
            defence: None,
            death: Death::Falls,
            lesson: "Bats zigzag in, and one hit downs each. Keep firing",
            kill_verb: "Bitten",
            asset: "bat",
            height: Fixed::percent(66),
            lift: Fixed::percent(26),
            mirrors_legs: true,
        },
        Knight => MonsterSpec {
            tile: 'K',
            name: "a knight",
            rank: Rank::Tricky,
            health: 4,
            points: 400,
            notice_range: NOTICE_RANGE,
            movement: Movement::Approach,
            speed: tenths_per_second(13),
            stand_off: Fixed::percent(115),
            flanks: true,
            attacks: &[Attack::Melee],
            damage: 16,
            wind_up: 32,
            recovery: 40,
            rest: 25,
            defence: Some(Defence::Shield { advice: "Blocked! Fire as he swings" }),
            death: Death::Falls,
            lesson: "A knight's shield is down only as he swings. Step back, and fire",
            kill_verb: "Cut down",
            asset: "knight",
            height: Fixed::percent(98),
            lift: Fixed::ZERO,
            mirrors_legs: false,
        },
        Puffball => MonsterSpec {
            tile: 'S',
            name: "a puffball",
            rank: Rank::Tricky,
            health: 1,
            points: 150,
            notice_range: NOTICE_RANGE,
            movement: Movement::Approach,
            speed: tenths_per_second(13),
            stand_off: Fixed::percent(100),
            flanks: false,
            attacks: &[Attack::SelfDestruct],
            damage: 20,
            wind_up: 36,
            recovery: 0,
            rest: 0,
            defence: None,
            death: Death::Explodes,
            lesson: "A puffball bursts. Shoot it from afar, best among its friends",
            kill_verb: "Blown up",
            asset: "puffball",
            height: Fixed::percent(68),
            lift: Fixed::ZERO,
            mirrors_legs: true,
        },
        Turret => MonsterSpec {
            tile: 'T',
            name: "a turret",
            rank: Rank::Tricky,
            health: 5,
            points: 300,
            notice_range: HUNT_RANGE,
            movement: Movement::Stationary,
            speed: Fixed::ZERO,
            stand_off: Fixed::ZERO,
            flanks: false,
            attacks: &[Attack::Stream],
            damage: 7,
            wind_up: 36,
            recovery: 27,
            rest: 110,
            defence: None,
            death: Death::FallsInFlames,
            lesson: "A turret fires three in a row from afar. Strafe, or take cover",
            kill_verb: "Shot",
            asset: "turret",
            height: Fixed::percent(80),
            lift: Fixed::ZERO,
            mirrors_legs: true,
        },
        Wraith => MonsterSpec {
            tile: 'A',
            name: "a wraith",
            rank: Rank::Tricky,
            health: 4,
            points: 400,
            notice_range: NOTICE_RANGE,
            movement: Movement::Circle,
            speed: tenths_per_second(14),
            stand_off: Fixed::percent(260),
            flanks: true,
            // The pair is close enough that one of them finds a player who stands still.
            attacks: &[Attack::Fan { fireballs: 2, gap: Angle(FAN_GAP.0 / 2) }],
            damage: 10,
            wind_up: 30,
            recovery: 10,
            rest: 90,
            defence: Some(Defence::Dodge),
            death: Death::Falls,
            lesson: "A wraith jumps aside when hit. Turn after it, or hit it hard",
            kill_verb: "Shot",
            asset: "wraith",
            height: Fixed::percent(94),
            lift: Fixed::percent(8),
            mirrors_legs: true,
        },
        Warden => MonsterSpec {
            tile: 'W',
            name: "the Warden",
            rank: Rank::Boss,
            health: 120,
            points: 5000,
            notice_range: NOTICE_RANGE,
            movement: Movement::Circle,
            speed: tenths_per_second(12),
            stand_off: Fixed::percent(300),
            flanks: false,
            attacks: &[Attack::Fan { fireballs: 5, gap: FAN_GAP }, Attack::Erupt],
            damage: 14,
            wind_up: 30,
            recovery: 14,
            rest: 80,
            defence: Some(Defence::Parry { advice: "Parried! Move, and fire again" }),
            death: Death::FallsInFlames,
            lesson: "The Warden parries if you stand still. Sidestep after he throws",
            kill_verb: "Slain",
            asset: "warden",
            height: Fixed::percent(130),
            lift: Fixed::percent(2),
            mirrors_legs: true,
        },
        Queen => MonsterSpec {
            tile: 'Q',
            name: "the Queen",
            rank: Rank::Boss,
            health: 144,
            points: 7500,
            notice_range: NOTICE_RANGE,
            movement: Movement::Circle,
            speed: tenths_per_second(10),
            stand_off: Fixed::percent(350),
            flanks: false,
            attacks: &[Attack::Fan { fireballs: 5, gap: FAN_GAP }, Attack::Hatch(MonsterKind::Bat), Attack::Erupt],
            damage: 14,
            wind_up: 30,
            recovery: 14,
            rest: 60,
            defence: None,
            death: Death::FallsInFlames,
            lesson: "The Queen hatches bats for as long as she lives. Go for her",
            kill_verb: "Slain",
            asset: "queen",
            height: Fixed::percent(126),
            lift: Fixed::percent(6),
            mirrors_legs: true,
        },
        Overmind => MonsterSpec {
            tile: 'M',
            name: "the Overmind",
            rank: Rank::Boss,
            health: 180,
            points: 10000,
            notice_range: NOTICE_RANGE,
            movement: Movement::Stationary,
            speed: Fixed::ZERO,
            stand_off: Fixed::ZERO,
            flanks: false,
            attacks: &[Attack::Stream, Attack::Ring, Attack::Erupt],
            damage: 12,
            wind_up: 36,
            recovery: 45,
            rest: 70,
            defence: Some(Defence::ShieldedByOthers {
                source: MonsterKind::Turret,
                advice: "Shielded! Destroy the turrets",
            }),
            death: Death::FallsInFlames,
            lesson: "Turrets shield the Overmind. Destroy them first",
            kill_verb: "Slain",
            asset: "overmind",
            height: Fixed::percent(140),
            lift: Fixed::ZERO,
            mirrors_legs: true,
        },
    }
}
