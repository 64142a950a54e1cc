//! Every kind of monster, with one row each.
//!
//! # Adding a monster
//!
//! 1. Add a variant and its row at the end of the table in this file. Level files can then name it.
//! 2. Under the row's `name`, draw it in `assets/onslaught/monsters.txt`, and give it a colour in
//!    `[palette monsters]` of `assets/onslaught/colors.txt`. The tests report whatever is missing.
//! 3. If no [`Behaviour`] suits it, add one. The compiler then asks for its function in
//!    `rules/behaviour.rs`.
//!
//! The tests also expect the campaign to have every kind, and `docs/onslaught.md` to list it.

use crate::games::onslaught::tuning::{CRAB_TURNS_EVERY, FLEA_REST, SWIM_STROKE};
use crate::machine::Ticks;
use crate::machine::table;

/// All that sets one kind of monster apart.
pub struct MonsterSpec {
    /// Its name in level files and in the assets.
    pub name: &'static str,
    /// Shown when a player first sees one. It has at most 70 characters.
    pub lesson: &'static str,
    /// The hits that it takes to kill.
    pub hits: u8,
    /// The score for killing it.
    pub points: u32,
    pub behaviour: Behaviour,
    /// Its usual speed, in subpixels a tick. A hero runs at 56.
    pub speed: i32,
    /// What its behaviour's timer starts at.
    pub first_timer: Ticks,
    pub territory: Territory,
    pub shape: Shape,
    pub armour: Armour,
    pub when_shot: WhenShot,
    pub release: Release,
    pub talent: Talent,
    /// The frames of its sprite that it usually cycles through.
    pub frames: &'static [&'static str],
    /// The frames to use in certain situations. The first situation that applies wins.
    pub special_frames: &'static [(Situation, &'static [&'static str])],
    pub ticks_per_frame: Ticks,
    /// Whether its frames, which face right, are mirrored when it faces left.
    pub is_mirrored: bool,
}

/// How a monster moves and attacks. Each is a function in `rules/behaviour.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Drive,
    Dart,
    PatrolAndChase,
    Swim,
    March,
    Leap,
    Crawl,
    DodgeAndGuard,
    Patrol,
    PatrolAndThrow,
    Swoop,
    SeekTokens,
    PatrolAndCharge,
    CreepUp,
}

/// Everywhere that its behaviour could take a monster. `halfblock check` refuses a level in which
/// no shot reaches a monster's territory, so if in doubt choose `Anywhere`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Territory {
    /// It never leaves the floor that it lands on.
    OwnFloor,
    /// It walks and falls, and never climbs.
    Downwards,
    /// It moves up and down, within a few columns of its generator.
    OwnColumns,
    Anywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// As large as a hero.
    Upright,
    /// A small head, and a tail that follows it. The tail is drawn in the frames `tail1` and
    /// `tail2`, and only [`Behaviour::Crawl`] moves it.
    Worm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armour {
    None,
    /// Only a shot from behind hurts it.
    Front,
}

/// What a roaming monster does when it survives a shot, beside flinching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenShot {
    CarriesOn,
    /// It faces the way that the shot came from.
    TurnsRound,
    /// It turns round, and acts as if it had seen a hero.
    IsAlarmed,
}

/// How a generator lets its monsters out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    OneByOne,
    /// Each right behind the last, and all the same way.
    InConvoy,
}

/// What a monster does to other monsters, or to tokens. Each is in `rules/talents.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Talent {
    None,
    /// It swallows the tokens that it touches, and drops them all when it dies.
    Swallows,
    /// While it charges, it kills monsters of any other kind that it touches.
    Tramples,
    /// While it lives, no shot hurts a monster of another kind.
    Shields,
    /// Its death lets out two of these, one to each side.
    SplitsInto(MonsterKind),
}

/// Something that a monster can be doing, and may have frames of its own for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Airborne,
    /// It is in the second half of its rest between two leaps.
    AboutToLeap,
    Alarmed,
    Chasing,
    Guarding,
    /// It has swallowed a token.
    Full,
    /// A hero is looking at it.
    Watched,
}

table! {
    pub enum MonsterKind: MonsterSpec {
        Mouse => MonsterSpec {
            name: "mouse",
            lesson: "Mice are slow, and often drive off the edge. Any touch is deadly.",
            hits: 1,
            points: 50,
            behaviour: Behaviour::Drive,
            speed: 17,
            first_timer: 0,
            territory: Territory::Downwards,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["drive1", "drive2"],
            special_frames: &[],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Ghost => MonsterSpec {
            name: "ghost",
            lesson: "Ghosts dart about in the open air: jump and fire.",
            hits: 1,
            points: 150,
            behaviour: Behaviour::Dart,
            speed: 38,
            first_timer: 0,
            territory: Territory::Anywhere,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["fly1", "fly2"],
            special_frames: &[],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Dalek => MonsterSpec {
            name: "dalek",
            lesson: "A dalek that sees you turns red and never gives up. Two hits.",
            hits: 2,
            points: 200,
            behaviour: Behaviour::PatrolAndChase,
            speed: 34,
            first_timer: 0,
            territory: Territory::Anywhere,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::IsAlarmed,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["patrol1", "patrol2"],
            special_frames: &[
                (Situation::Alarmed, &["chase1", "chase2"]),
                (Situation::Chasing, &["chase1", "chase2"]),
            ],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Jellyfish => MonsterSpec {
            name: "jellyfish",
            lesson: "Jellyfish swim up and down, and take three hits.",
            hits: 3,
            points: 100,
            behaviour: Behaviour::Swim,
            speed: 30,
            first_timer: 0,
            territory: Territory::OwnColumns,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["push", "glide"],
            special_frames: &[],
            ticks_per_frame: SWIM_STROKE / 2,
            is_mirrored: false,
        },
        Caterpillar => MonsterSpec {
            name: "caterpillar",
            lesson: "A caterpillar comes as a chain: stand your ground and fire.",
            hits: 1,
            points: 50,
            behaviour: Behaviour::March,
            speed: 30,
            first_timer: 0,
            territory: Territory::Downwards,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::InConvoy,
            talent: Talent::None,
            frames: &["walk1", "walk2"],
            special_frames: &[],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Flea => MonsterSpec {
            name: "flea",
            lesson: "A flea crouches, and then leaps at you.",
            hits: 1,
            points: 150,
            behaviour: Behaviour::Leap,
            speed: 28,
            first_timer: FLEA_REST,
            territory: Territory::Anywhere,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["sit"],
            special_frames: &[
                (Situation::Airborne, &["leap"]),
                (Situation::AboutToLeap, &["crouch"]),
            ],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Worm => MonsterSpec {
            name: "worm",
            lesson: "Worms crawl up walls and under floors.",
            hits: 1,
            points: 100,
            behaviour: Behaviour::Crawl,
            speed: 22,
            first_timer: 0,
            territory: Territory::Anywhere,
            shape: Shape::Worm,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["head1", "head2"],
            special_frames: &[],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Imp => MonsterSpec {
            name: "imp",
            lesson: "An imp hops over one shot, but not two. It guards tokens.",
            hits: 2,
            points: 300,
            behaviour: Behaviour::DodgeAndGuard,
            speed: 28,
            first_timer: 0,
            territory: Territory::Anywhere,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["walk1", "walk2"],
            special_frames: &[
                (Situation::Airborne, &["dodge"]),
                (Situation::Guarding, &["guard"]),
            ],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Crab => MonsterSpec {
            name: "crab",
            lesson: "A crab's claws stop shots: hit it from behind.",
            hits: 1,
            points: 150,
            behaviour: Behaviour::Patrol,
            speed: 16,
            first_timer: CRAB_TURNS_EVERY,
            territory: Territory::OwnFloor,
            shape: Shape::Upright,
            armour: Armour::Front,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["walk1", "walk2"],
            special_frames: &[],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Snowman => MonsterSpec {
            name: "snowman",
            lesson: "A snowman throws when he sees you. Jump the snowball.",
            hits: 3,
            points: 200,
            behaviour: Behaviour::PatrolAndThrow,
            speed: 12,
            first_timer: 0,
            territory: Territory::OwnFloor,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::TurnsRound,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["walk1", "walk2"],
            special_frames: &[(Situation::Alarmed, &["throw"])],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Bat => MonsterSpec {
            name: "bat",
            lesson: "A bat turns red, and then swoops at where you were.",
            hits: 1,
            points: 200,
            behaviour: Behaviour::Swoop,
            speed: 22,
            first_timer: 0,
            territory: Territory::Anywhere,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["flap1", "flap2"],
            special_frames: &[
                (Situation::Alarmed, &["stare"]),
                (Situation::Chasing, &["swoop"]),
            ],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Puffer => MonsterSpec {
            name: "puffer",
            lesson: "A puffer swallows tokens. Pop it, and they all fall out at once.",
            hits: 3,
            points: 150,
            behaviour: Behaviour::SeekTokens,
            speed: 30,
            first_timer: 0,
            territory: Territory::Anywhere,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::Swallows,
            frames: &["swim1", "swim2"],
            special_frames: &[(Situation::Full, &["full1", "full2"])],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Truck => MonsterSpec {
            name: "truck",
            lesson: "A truck charges, and flattens other monsters. Jump it, then fire.",
            hits: 2,
            points: 250,
            behaviour: Behaviour::PatrolAndCharge,
            speed: 14,
            first_timer: 0,
            territory: Territory::Downwards,
            shape: Shape::Upright,
            armour: Armour::Front,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::Tramples,
            frames: &["drive1", "drive2"],
            special_frames: &[
                (Situation::Alarmed, &["charge1", "charge2"]),
                (Situation::Chasing, &["charge1", "charge2"]),
            ],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Dynamo => MonsterSpec {
            name: "dynamo",
            lesson: "While a dynamo runs, it shields every other monster. Get it first.",
            hits: 4,
            points: 300,
            behaviour: Behaviour::Patrol,
            speed: 8,
            first_timer: CRAB_TURNS_EVERY,
            territory: Territory::OwnFloor,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::Shields,
            frames: &["spark1", "spark2"],
            special_frames: &[],
            ticks_per_frame: 8,
            is_mirrored: false,
        },
        Yeti => MonsterSpec {
            name: "yeti",
            lesson: "A yeti freezes while you face it, and runs when you turn away.",
            hits: 4,
            points: 250,
            behaviour: Behaviour::CreepUp,
            speed: 40,
            first_timer: 0,
            territory: Territory::Anywhere,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["run1", "run2"],
            special_frames: &[(Situation::Watched, &["hide"])],
            ticks_per_frame: 8,
            is_mirrored: true,
        },
        Blob => MonsterSpec {
            name: "blob",
            lesson: "A blob bursts into two embers, which run both ways.",
            hits: 2,
            points: 100,
            behaviour: Behaviour::Drive,
            speed: 13,
            first_timer: 0,
            territory: Territory::Downwards,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::SplitsInto(MonsterKind::Ember),
            frames: &["tall", "flat"],
            special_frames: &[],
            ticks_per_frame: 12,
            is_mirrored: true,
        },
        Ember => MonsterSpec {
            name: "ember",
            lesson: "An ember runs until it meets a wall. Mind your back.",
            hits: 1,
            points: 100,
            behaviour: Behaviour::March,
            speed: 38,
            first_timer: 0,
            territory: Territory::Downwards,
            shape: Shape::Upright,
            armour: Armour::None,
            when_shot: WhenShot::CarriesOn,
            release: Release::OneByOne,
            talent: Talent::None,
            frames: &["run1", "run2"],
            special_frames: &[],
            ticks_per_frame: 6,
            is_mirrored: true,
        },
    }
}

impl MonsterKind {
    /// The kind that it splits into, if it splits.
    pub fn offspring(self) -> Option<Self> {
        if let Talent::SplitsInto(kind) = self.spec().talent { Some(kind) } else { None }
    }

    /// The monsters that one of this kind comes to, with those that it splits into.
    pub fn head_count(self) -> usize {
        1 + self.offspring().map_or(0, |kind| 2 * kind.head_count())
    }
}
