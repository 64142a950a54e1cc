//! The places that a level can be set in: their walls, floor, ceiling or sky, and light.

use super::figures::Shape;
use super::masonry::{
    ASHLAR, BRICK, FRIEZE, HATCH, HEDGE, HONEYCOMB, JAMB, NEON, PANEL, PLANKS, PLATE, ROCK,
};
use super::palette::{
    BLOOD, BLUE_GLOW, BONE, CLAY, COAL, COBALT, CYAN, FIRE_GLOW, FLAGSTONE, FLAME, FROST, GOLD,
    GREEN_GLOW, Glow, ICE_GLOW, IRON, LAMP_GLOW, LEAF, LIME, MOSS, PINK, PINK_GLOW, Paint,
    RED_GLOW, RUST, Ramp, SAND, SLATE, STONE, TEAL, VIOLET, WATER, WOOD, YELLOW_GLOW,
};
use super::skins::{Decal, Face, Skin};
use crate::games::raybox::level::Wall;

/// How a floor or a ceiling is laid.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// Rows of tiles that repeat. `_`, `-` and `.` are tones of the first material, and `o` is the second.
    pub tiles: [[u8; 4]; 4],
    /// A tile is a square halved this many times.
    pub halvings: u32,
    /// Tones darker that the lines between tiles are.
    pub grout: i32,
    /// Whether it mirrors the walls.
    pub gleams: bool,
}

const fn tiling([a, b, c, d]: [&[u8; 4]; 4], halvings: u32, grout: i32) -> Tiling {
    Tiling { tiles: [*a, *b, *c, *d], halvings, grout, gleams: false }
}

static FLAGS: Tiling = tiling([b"...."; 4], 1, 2);
static CHECKS: Tiling = tiling([b".o.o", b"o.o.", b".o.o", b"o.o."], 1, 0);
static INLAID: Tiling = tiling([b"....", b".o..", b"....", b"...o"], 1, 2);
static EARTH: Tiling = tiling([b"..--", b".o--", b"--..", b"--.o"], 1, 0);
static COFFERS: Tiling = tiling([b"----"; 4], 0, 2);
static BEAMS: Tiling = tiling([b"o---"; 4], 1, 0);
static ROUGH: Tiling = tiling([b".--.", b"--.-", b"-o--", b"..--"], 1, 0);
static FLOODED: Tiling = Tiling { gleams: true, ..tiling([b"----"; 4], 0, 1) };
static GRID: Tiling = Tiling { gleams: true, ..tiling([b"____"; 4], 0, -2) };
static POLISHED: Tiling =
    Tiling { gleams: true, ..tiling([b"-.-.", b".-.-", b"-.-.", b".-.-"], 0, 1) };
/// Where the view tips.
pub static VORTEX: Paving = paving(&CHECKS, &VIOLET, &COAL);

#[derive(Clone, Copy, Debug)]
pub struct Paving {
    pub tiling: Tiling,
    pub ramps: [&'static Ramp; 2],
}

const fn paving(tiling: &'static Tiling, first: &'static Ramp, second: &'static Ramp) -> Paving {
    Paving { tiling: *tiling, ramps: [first, second] }
}

/// Its colours are xterm's numbers.
#[derive(Debug)]
pub struct Sky {
    /// From overhead to the horizon.
    pub bands: [u8; 6],
    /// Far and near.
    pub hills: [u8; 2],
    /// The sun or the moon.
    pub orb: u8,
    /// Without them there are stars.
    pub clouds: Option<u8>,
}

#[derive(Debug)]
pub enum Roof {
    Ceiling(Paving),
    Sky(Sky),
}

#[derive(Debug)]
pub struct Theme {
    /// From 0. It chooses the doors and the music.
    pub episode: usize,
    /// Main and second.
    walls: [Skin; 2],
    /// The feature and the light go on the main wall, and the landmark on the second.
    decals: [(Decal, &'static Ramp, &'static Ramp, Glow); 3],
    pub floor: Paving,
    pub roof: Roof,
    /// The light far from any lamp.
    pub ambient: i32,
    pub ornament: Shape,
    pub pool: &'static Ramp,
    pub pillar: &'static Ramp,
}

impl Theme {
    pub fn skin(&self, face: Face) -> Skin {
        let [main, second] = self.walls;
        let adorned = |skin: Skin, index: usize| {
            let (decal, second, third, glow) = self.decals[index];
            skin.with(decal, second, third, glow)
        };
        let door = match self.episode {
            0 => Skin::new(&PLANKS, &WOOD, &IRON).with(Decal::Handles, &IRON, &GOLD, FIRE_GLOW),
            1 => Skin::new(&PLANKS, &SAND, &TEAL).with(Decal::Handles, &IRON, &GOLD, FIRE_GLOW),
            _ => Skin::new(&HATCH, &STONE, &GOLD).with(Decal::Arrows, &IRON, &IRON, FIRE_GLOW),
        };
        match face {
            Face::Wall(Wall::Main) => main,
            Face::Wall(Wall::Second) => second,
            Face::Wall(Wall::Feature) => adorned(main, 0),
            Face::Wall(Wall::Landmark) => adorned(second, 1),
            Face::Wall(Wall::Light) => adorned(main, 2),
            Face::Wall(Wall::Lever(circuit)) => {
                main.with_paint(Decal::Lever, Paint::of_circuit(circuit))
            }
            Face::Secret => main.with(Decal::Crack, &IRON, &IRON, FIRE_GLOW),
            Face::Jamb => Skin::new(&JAMB, main.stone, &IRON),
            Face::Door(None) => door,
            Face::Door(Some(key)) => door.with_paint(Decal::Lock, Paint::of_key(key)),
            Face::Gate(circuit) => {
                Skin::new(&JAMB, &IRON, &IRON).with_paint(Decal::Bars, Paint::of_circuit(circuit))
            }
            Face::Exit { sealed } => {
                second.with(Decal::Exit, &STONE, &IRON, if sealed { RED_GLOW } else { GREEN_GLOW })
            }
        }
    }
}

/// In the order of the words of the `theme` key.
pub static THEMES: [Theme; 16] = [
    // dungeon
    Theme {
        episode: 0,
        walls: [Skin::new(&ASHLAR, &SLATE, &SLATE), Skin::new(&BRICK, &CLAY, &SAND)],
        decals: [
            (Decal::Banner, &BLOOD, &GOLD, FIRE_GLOW),
            (Decal::Crest, &COBALT, &GOLD, FIRE_GLOW),
            (Decal::Torch, &WOOD, &IRON, FIRE_GLOW),
        ],
        floor: paving(&FLAGS, &FLAGSTONE, &FLAGSTONE),
        roof: Roof::Ceiling(paving(&BEAMS, &IRON, &WOOD)),
        ambient: 104,
        ornament: Shape::Statue,
        pool: &FLAME,
        pillar: &STONE,
    },
    // sunset
    Theme {
        episode: 0,
        walls: [Skin::new(&BRICK, &CLAY, &SAND), Skin::new(&ASHLAR, &SAND, &SAND)],
        decals: [
            (Decal::Niche, &SAND, &TEAL, FIRE_GLOW),
            (Decal::Fountain, &CLAY, &BONE, BLUE_GLOW),
            (Decal::Torch, &WOOD, &IRON, FIRE_GLOW),
        ],
        floor: paving(&FLAGS, &FLAGSTONE, &CLAY),
        roof: Roof::Sky(Sky {
            bands: [54, 90, 126, 168, 209, 221],
            hills: [96, 53],
            orb: 229,
            clouds: Some(211),
        }),
        ambient: 116,
        ornament: Shape::Tree,
        pool: &FLAME,
        pillar: &BONE,
    },
    // foundry
    Theme {
        episode: 0,
        walls: [Skin::new(&BRICK, &RUST, &IRON), Skin::new(&PLATE, &STONE, &GOLD)],
        decals: [
            (Decal::Furnace, &IRON, &IRON, FIRE_GLOW),
            (Decal::Vent, &IRON, &STONE, FIRE_GLOW),
            (Decal::Torch, &WOOD, &IRON, FIRE_GLOW),
        ],
        floor: paving(&FLAGS, &FLAGSTONE, &IRON),
        roof: Roof::Ceiling(paving(&BEAMS, &IRON, &RUST)),
        ambient: 100,
        ornament: Shape::Statue,
        pool: &FLAME,
        pillar: &IRON,
    },
    // cistern
    Theme {
        episode: 1,
        walls: [Skin::new(&ASHLAR, &TEAL, &TEAL), Skin::new(&BRICK, &MOSS, &STONE)],
        decals: [
            (Decal::Window, &STONE, &IRON, LAMP_GLOW),
            (Decal::Fountain, &TEAL, &BONE, BLUE_GLOW),
            (Decal::Torch, &WOOD, &IRON, ICE_GLOW),
        ],
        floor: paving(&FLOODED, &WATER, &WATER),
        roof: Roof::Ceiling(paving(&COFFERS, &IRON, &IRON)),
        ambient: 104,
        ornament: Shape::Statue,
        pool: &LIME,
        pillar: &MOSS,
    },
    // garden
    Theme {
        episode: 1,
        walls: [Skin::new(&HEDGE, &LEAF, &LEAF), Skin::new(&ASHLAR, &STONE, &STONE)],
        decals: [
            (Decal::Roses, &PINK, &GOLD, PINK_GLOW),
            (Decal::Fountain, &MOSS, &BONE, BLUE_GLOW),
            (Decal::Tube, &IRON, &WOOD, LAMP_GLOW),
        ],
        floor: paving(&INLAID, &FLAGSTONE, &MOSS),
        roof: Roof::Sky(Sky {
            bands: [16, 232, 233, 234, 24, 25],
            hills: [60, 234],
            orb: 230,
            clouds: None,
        }),
        ambient: 106,
        ornament: Shape::Tree,
        pool: &LIME,
        pillar: &STONE,
    },
    // neon
    Theme {
        episode: 2,
        walls: [Skin::new(&NEON, &COAL, &CYAN), Skin::new(&NEON, &COAL, &PINK)],
        decals: [
            (Decal::Circuit, &CYAN, &IRON, YELLOW_GLOW),
            (Decal::Screen, &PINK, &IRON, GREEN_GLOW),
            (Decal::Tube, &IRON, &IRON, ICE_GLOW),
        ],
        floor: paving(&GRID, &WATER, &WATER),
        roof: Roof::Sky(Sky {
            bands: [16, 232, 53, 54, 91, 163],
            hills: [53, 16],
            orb: 212,
            clouds: None,
        }),
        ambient: 104,
        ornament: Shape::Tank,
        pool: &PINK,
        pillar: &VIOLET,
    },
    // station
    Theme {
        episode: 2,
        walls: [Skin::new(&PANEL, &FROST, &RUST), Skin::new(&PANEL, &VIOLET, &PINK)],
        decals: [
            (Decal::Porthole, &IRON, &STONE, FIRE_GLOW),
            (Decal::Screen, &IRON, &IRON, GREEN_GLOW),
            (Decal::Tube, &IRON, &IRON, LAMP_GLOW),
        ],
        floor: paving(&FLAGS, &IRON, &IRON),
        roof: Roof::Ceiling(paving(&COFFERS, &SLATE, &SLATE)),
        ambient: 104,
        ornament: Shape::Tank,
        pool: &LIME,
        pillar: &FROST,
    },
    // temple
    Theme {
        episode: 1,
        walls: [Skin::new(&FRIEZE, &SAND, &TEAL), Skin::new(&FRIEZE, &GOLD, &BLOOD)],
        decals: [
            (Decal::Banner, &COBALT, &GOLD, FIRE_GLOW),
            (Decal::Sun, &GOLD, &BONE, RED_GLOW),
            (Decal::Torch, &WOOD, &IRON, FIRE_GLOW),
        ],
        floor: paving(&INLAID, &STONE, &TEAL),
        roof: Roof::Sky(Sky {
            bands: [26, 32, 33, 39, 75, 117],
            hills: [110, 65],
            orb: 231,
            clouds: Some(195),
        }),
        ambient: 122,
        ornament: Shape::Tree,
        pool: &LIME,
        pillar: &BONE,
    },
    // keep
    Theme {
        episode: 0,
        walls: [Skin::new(&ASHLAR, &STONE, &STONE), Skin::new(&BRICK, &BONE, &BLOOD)],
        decals: [
            (Decal::Skull, &BONE, &IRON, RED_GLOW),
            (Decal::Crest, &COBALT, &GOLD, FIRE_GLOW),
            (Decal::Torch, &WOOD, &IRON, FIRE_GLOW),
        ],
        floor: paving(&FLAGS, &FLAGSTONE, &BLOOD),
        roof: Roof::Sky(Sky {
            bands: [232, 52, 52, 88, 124, 166],
            hills: [52, 232],
            orb: 214,
            clouds: Some(235),
        }),
        ambient: 100,
        ornament: Shape::Statue,
        pool: &FLAME,
        pillar: &STONE,
    },
    // crypt
    Theme {
        episode: 0,
        walls: [Skin::new(&ASHLAR, &BONE, &BONE), Skin::new(&BRICK, &VIOLET, &STONE)],
        decals: [
            (Decal::Skull, &BONE, &IRON, GREEN_GLOW),
            (Decal::Window, &STONE, &IRON, BLUE_GLOW),
            (Decal::Torch, &WOOD, &IRON, FIRE_GLOW),
        ],
        floor: paving(&FLAGS, &FLAGSTONE, &IRON),
        roof: Roof::Ceiling(paving(&COFFERS, &FLAGSTONE, &IRON)),
        ambient: 92,
        ornament: Shape::Statue,
        pool: &LIME,
        pillar: &BONE,
    },
    // grotto
    Theme {
        episode: 1,
        walls: [Skin::new(&ROCK, &MOSS, &MOSS), Skin::new(&ROCK, &SLATE, &SLATE)],
        decals: [
            (Decal::Fungus, &IRON, &IRON, PINK_GLOW),
            (Decal::Crystal, &IRON, &IRON, ICE_GLOW),
            (Decal::Fungus, &IRON, &IRON, ICE_GLOW),
        ],
        floor: paving(&ROUGH, &FLAGSTONE, &MOSS),
        roof: Roof::Ceiling(paving(&ROUGH, &IRON, &TEAL)),
        ambient: 96,
        ornament: Shape::Mushroom,
        pool: &LIME,
        pillar: &MOSS,
    },
    // hive
    Theme {
        episode: 1,
        walls: [Skin::new(&HONEYCOMB, &GOLD, &WOOD), Skin::new(&HEDGE, &LEAF, &LEAF)],
        decals: [
            (Decal::Crystal, &IRON, &IRON, FIRE_GLOW),
            (Decal::Roses, &BLOOD, &GOLD, PINK_GLOW),
            (Decal::Fungus, &IRON, &IRON, YELLOW_GLOW),
        ],
        floor: paving(&EARTH, &FLAGSTONE, &WOOD),
        roof: Roof::Ceiling(paving(&ROUGH, &IRON, &WOOD)),
        ambient: 100,
        ornament: Shape::Mushroom,
        pool: &LIME,
        pillar: &GOLD,
    },
    // coldstore
    Theme {
        episode: 2,
        walls: [Skin::new(&PLATE, &FROST, &COBALT), Skin::new(&ROCK, &FROST, &FROST)],
        decals: [
            (Decal::Vent, &IRON, &STONE, ICE_GLOW),
            (Decal::Crystal, &IRON, &IRON, ICE_GLOW),
            (Decal::Tube, &IRON, &IRON, ICE_GLOW),
        ],
        floor: paving(&POLISHED, &SLATE, &SLATE),
        roof: Roof::Ceiling(paving(&BEAMS, &IRON, &FROST)),
        ambient: 104,
        ornament: Shape::Tank,
        pool: &CYAN,
        pillar: &FROST,
    },
    // reactor
    Theme {
        episode: 2,
        walls: [Skin::new(&PANEL, &STONE, &LIME), Skin::new(&PLATE, &BLOOD, &GOLD)],
        decals: [
            (Decal::Screen, &IRON, &IRON, GREEN_GLOW),
            (Decal::Vent, &IRON, &STONE, GREEN_GLOW),
            (Decal::Tube, &IRON, &IRON, GREEN_GLOW),
        ],
        floor: paving(&FLAGS, &IRON, &IRON),
        roof: Roof::Ceiling(paving(&BEAMS, &IRON, &MOSS)),
        ambient: 100,
        ornament: Shape::Tank,
        pool: &LIME,
        pillar: &IRON,
    },
    // ruins
    Theme {
        episode: 1,
        walls: [Skin::new(&ASHLAR, &MOSS, &MOSS), Skin::new(&ROCK, &BONE, &BONE)],
        decals: [
            (Decal::Niche, &BONE, &TEAL, YELLOW_GLOW),
            (Decal::Roses, &LEAF, &GOLD, GREEN_GLOW),
            (Decal::Torch, &WOOD, &IRON, ICE_GLOW),
        ],
        floor: paving(&INLAID, &IRON, &TEAL),
        roof: Roof::Sky(Sky {
            bands: [23, 30, 66, 73, 109, 151],
            hills: [66, 23],
            orb: 230,
            clouds: Some(152),
        }),
        ambient: 110,
        ornament: Shape::Tree,
        pool: &LIME,
        pillar: &BONE,
    },
    // dawn
    Theme {
        episode: 1,
        walls: [Skin::new(&HEDGE, &LEAF, &LEAF), Skin::new(&FRIEZE, &BONE, &TEAL)],
        decals: [
            (Decal::Roses, &PINK, &GOLD, PINK_GLOW),
            (Decal::Sun, &GOLD, &GOLD, RED_GLOW),
            (Decal::Torch, &WOOD, &IRON, FIRE_GLOW),
        ],
        floor: paving(&INLAID, &SAND, &CLAY),
        roof: Roof::Sky(Sky {
            bands: [25, 68, 110, 182, 217, 222],
            hills: [139, 65],
            orb: 230,
            clouds: Some(224),
        }),
        ambient: 120,
        ornament: Shape::Tree,
        pool: &CYAN,
        pillar: &BONE,
    },
];
