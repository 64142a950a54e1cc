//! The places that a level can be set in: three walls, a floor, and a ceiling or a sky.

use super::patterns::{
    ARCH, ASHLAR, BANNER, BRICK, CIRCUIT, CRACKED, DOOR, EXIT, FRIEZE, GRATE, HEDGE, JAMB,
    LOCKED_DOOR, NEON, PANEL, PLATE, PORTHOLE, ROSES, SKULL, WINDOW,
};
use super::walls::{Face, Ramp, Skin};
use crate::games::raybox::level::{Key, Wall};

pub const STONE: Ramp = [255, 251, 248, 245, 242, 239, 237];
pub const IRON: Ramp = [247, 243, 240, 238, 236, 235, 234];
const COAL: Ramp = [237, 235, 234, 234, 233, 233, 233];
const SLATE: Ramp = [153, 110, 67, 60, 238, 236, 235];
const COBALT: Ramp = [75, 33, 26, 25, 18, 17, 17];
const CLAY: Ramp = [216, 209, 167, 131, 95, 238, 236];
const BLOOD: Ramp = [203, 160, 124, 88, 52, 234, 233];
const RUST: Ramp = [215, 172, 130, 94, 237, 235, 234];
const SAND: Ramp = [230, 223, 180, 137, 95, 238, 236];
const GOLD: Ramp = [227, 220, 178, 136, 94, 58, 236];
const LEAF: Ramp = [76, 34, 28, 22, 235, 234, 233];
const MOSS: Ramp = [151, 108, 65, 239, 237, 235, 234];
const TEAL: Ramp = [87, 44, 37, 30, 23, 235, 234];
const VIOLET: Ramp = [183, 140, 97, 60, 53, 235, 234];
const FROST: Ramp = [231, 195, 153, 110, 67, 60, 238];
const PINK: Ramp = [219, 207, 207, 164, 127, 90, 53];
const CYAN: Ramp = [159, 51, 51, 38, 31, 24, 23];

#[derive(Debug)]
pub enum Roof {
    /// Bands, from overhead to the distance.
    Ceiling([u8; 4]),
    Sky {
        /// From overhead to the horizon.
        bands: [u8; 5],
        hills: u8,
        /// The sun or the moon.
        orb: u8,
        stars: bool,
    },
}

#[derive(Debug)]
pub struct Theme {
    /// Main, second and feature.
    walls: [Skin; 3],
    pub roof: Roof,
    /// Bands, from underfoot to the distance.
    pub floor: [u8; 4],
    /// The floor under a light.
    pub pool: u8,
    /// The floor is wet or polished, and mirrors the walls.
    pub gleams: bool,
}

impl Theme {
    pub fn skin(&self, face: Face) -> Skin {
        match face {
            Face::Wall(wall) => self.walls[wall as usize],
            Face::Secret => Skin { pattern: &CRACKED, ..self.walls[Wall::Main as usize] },
            Face::Jamb => Skin::JAMB,
            Face::Door(lock) => Skin::door(lock),
            Face::Exit { sealed } => Skin::exit(sealed),
        }
    }
}

impl Skin {
    pub const JAMB: Self = Self::new(&JAMB, IRON, IRON, 0);

    pub const fn door(lock: Option<Key>) -> Self {
        match lock {
            Some(key) => Self::new(&LOCKED_DOOR, STONE, IRON, key.color().0),
            None => Self::new(&DOOR, STONE, IRON, 214),
        }
    }

    pub const fn exit(sealed: bool) -> Self {
        Self::new(&EXIT, [231; 7], IRON, if sealed { 88 } else { 46 })
    }
}

pub static THEMES: [Theme; 9] = [
    Theme {
        walls: [
            Skin::new(&ASHLAR, SLATE, SLATE, 0),
            Skin::new(&BRICK, CLAY, CLAY, 0),
            Skin::new(&BANNER, SLATE, BLOOD, 220),
        ],
        roof: Roof::Ceiling([236, 235, 234, 233]),
        floor: [240, 238, 236, 234],
        pool: 101,
        gleams: false,
    },
    Theme {
        walls: [
            Skin::new(&BRICK, CLAY, SAND, 0),
            Skin::new(&ASHLAR, SAND, SAND, 0),
            Skin::new(&ARCH, CLAY, SAND, 220),
        ],
        roof: Roof::Sky { bands: [54, 90, 162, 204, 215], hills: 53, orb: 228, stars: false },
        floor: [238, 237, 236, 235],
        pool: 95,
        gleams: false,
    },
    Theme {
        walls: [
            Skin::new(&BRICK, RUST, IRON, 0),
            Skin::new(&PLATE, STONE, GOLD, 0),
            Skin::new(&GRATE, IRON, GOLD, 202),
        ],
        roof: Roof::Ceiling([235, 234, 233, 232]),
        floor: [239, 237, 235, 234],
        pool: 94,
        gleams: false,
    },
    Theme {
        walls: [
            Skin::new(&ASHLAR, TEAL, TEAL, 0),
            Skin::new(&BRICK, MOSS, MOSS, 0),
            Skin::new(&WINDOW, TEAL, IRON, 229),
        ],
        roof: Roof::Ceiling([235, 234, 233, 232]),
        floor: [17, 17, 17, 233],
        pool: 24,
        gleams: true,
    },
    Theme {
        walls: [
            Skin::new(&HEDGE, LEAF, LEAF, 0),
            Skin::new(&ASHLAR, STONE, STONE, 0),
            Skin::new(&ROSES, LEAF, LEAF, 205),
        ],
        roof: Roof::Sky { bands: [232, 17, 17, 18, 19], hills: 233, orb: 230, stars: true },
        floor: [101, 240, 238, 236],
        pool: 144,
        gleams: false,
    },
    Theme {
        walls: [
            Skin::new(&NEON, COAL, CYAN, 0),
            Skin::new(&NEON, COAL, PINK, 0),
            Skin::new(&CIRCUIT, COAL, CYAN, 226),
        ],
        roof: Roof::Sky { bands: [16, 16, 17, 54, 91], hills: 16, orb: 205, stars: true },
        floor: [16, 16, 16, 16],
        pool: 17,
        gleams: true,
    },
    Theme {
        walls: [
            Skin::new(&PANEL, FROST, RUST, 0),
            Skin::new(&PANEL, VIOLET, PINK, 0),
            Skin::new(&PORTHOLE, FROST, RUST, 39),
        ],
        roof: Roof::Ceiling([238, 236, 235, 234]),
        floor: [24, 24, 17, 17],
        pool: 31,
        gleams: false,
    },
    Theme {
        walls: [
            Skin::new(&FRIEZE, SAND, TEAL, 0),
            Skin::new(&FRIEZE, GOLD, BLOOD, 0),
            Skin::new(&BANNER, SAND, COBALT, 220),
        ],
        roof: Roof::Sky { bands: [26, 32, 39, 75, 117], hills: 103, orb: 231, stars: false },
        floor: [242, 240, 239, 238],
        pool: 144,
        gleams: false,
    },
    Theme {
        walls: [
            Skin::new(&ASHLAR, IRON, IRON, 0),
            Skin::new(&BRICK, BLOOD, IRON, 0),
            Skin::new(&SKULL, IRON, SAND, 196),
        ],
        roof: Roof::Sky { bands: [233, 52, 88, 124, 166], hills: 232, orb: 214, stars: false },
        floor: [234, 233, 233, 232],
        pool: 52,
        gleams: false,
    },
];
