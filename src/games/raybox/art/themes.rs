//! The places that a level can be set in: their walls, floor, ceiling or sky, and light.
//!
//! To add a theme, give it a name in the schema, an arm in [`ThemeSpec::named`], and a palette in
//! `assets/raybox/themes.txt`.

use super::assets::{ASSETS, GARDEN_TUNE, KEEP_TUNE, STATION_TUNE};
use super::colors::{COLORS, Paint, Ramp};
use super::decals::{DECALS, Decal};
use super::masonry::{MASONRY, Masonry};
use super::pictures::{PICTURES, Picture};
use super::tint::Hue;
use crate::games::raybox::level::{DoorKind, KeyColor, LeverColor, THEME_NAMES, Wall};
use crate::machine::{Color, Fixed, Palette, Size, Vector};
use std::sync::LazyLock;

/// Every theme, at the index that its name has in the schema.
pub static THEMES: LazyLock<Vec<Theme>> =
    LazyLock::new(|| THEME_NAMES.iter().map(|name| Theme::load(name)).collect());

/// A part of the campaign, which has its own doors and music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Episode {
    Keep,
    Garden,
    Station,
}

impl Episode {
    /// The index of its music among the cartridge's tunes.
    pub const fn tune(self) -> usize {
        match self {
            Self::Keep => KEEP_TUNE,
            Self::Garden => GARDEN_TUNE,
            Self::Station => STATION_TUNE,
        }
    }
}

/// What a ray can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Wall(Wall),
    Secret,
    /// The side of a doorway.
    Jamb,
    Door,
    LockedDoor(KeyColor),
    Gate(LeverColor),
    TrapGate,
    Exit {
        is_sealed: bool,
    },
}

impl Face {
    pub fn of_door(kind: DoorKind) -> Self {
        match kind {
            DoorKind::Plain => Self::Door,
            DoorKind::Locked(key) => Self::LockedDoor(key),
            DoorKind::Secret => Self::Secret,
            DoorKind::Gate(lever) => Self::Gate(lever),
            DoorKind::TrapGate => Self::TrapGate,
            DoorKind::FalseWall => Self::Wall(Wall::Main),
        }
    }

    /// Whether it is a door or a gate, which stands half a square back from its wall.
    pub fn is_recessed(self) -> bool {
        matches!(self, Self::Door | Self::LockedDoor(_) | Self::Gate(_) | Self::TrapGate)
    }
}

#[derive(Clone, Copy)]
pub struct WallTexture {
    pub masonry: &'static Masonry,
    pub stone: Ramp,
    pub trim: Ramp,
    /// The first ramp of the decal's paint is the wall's stone.
    pub decal: Option<(&'static Decal, Paint)>,
}

impl WallTexture {
    fn load(masonry: &'static Masonry, palette: &Palette, key: &str) -> Self {
        let [stone, trim] = Ramp::load_pair(palette, key);
        Self { masonry, stone, trim, decal: None }
    }

    /// The same, with a decal in the colours of `key`.
    fn with_decal(self, decal: &'static Decal, palette: &Palette, key: &str) -> Self {
        self.with_painted_decal(decal, &Paint::load_with_first(self.stone, palette, key))
    }

    fn with_painted_decal(self, decal: &'static Decal, paint: &Paint) -> Self {
        let [_, second, third] = paint.ramps;
        Self {
            decal: Some((decal, Paint { ramps: [self.stone, second, third], ..*paint })),
            ..self
        }
    }
}

/// How the tiles of a floor or a ceiling are laid.
#[derive(Clone, Copy)]
struct Tiling {
    /// The name of the sprite that has its pattern.
    asset: &'static str,
    /// How many tiles there are along the side of a square. It is a power of two.
    tiles_a_square: u32,
    /// How many tones darker the lines between tiles are.
    grout: i32,
    is_reflective: bool,
}

const FLAGS: Tiling =
    Tiling { asset: "flags-tiles", tiles_a_square: 2, grout: 2, is_reflective: false };
const CHECKS: Tiling =
    Tiling { asset: "checks-tiles", tiles_a_square: 2, grout: 0, is_reflective: false };
const INLAID: Tiling =
    Tiling { asset: "inlaid-tiles", tiles_a_square: 2, grout: 2, is_reflective: false };
const EARTH: Tiling =
    Tiling { asset: "earth-tiles", tiles_a_square: 2, grout: 0, is_reflective: false };
const COFFERS: Tiling =
    Tiling { asset: "coffers-tiles", tiles_a_square: 1, grout: 2, is_reflective: false };
const BEAMS: Tiling =
    Tiling { asset: "beams-tiles", tiles_a_square: 2, grout: 0, is_reflective: false };
const ROUGH: Tiling =
    Tiling { asset: "rough-tiles", tiles_a_square: 2, grout: 0, is_reflective: false };
const FLOODED: Tiling =
    Tiling { asset: "flooded-tiles", tiles_a_square: 1, grout: 1, is_reflective: true };
const GRID: Tiling =
    Tiling { asset: "grid-tiles", tiles_a_square: 1, grout: -2, is_reflective: true };
const POLISHED: Tiling =
    Tiling { asset: "polished-tiles", tiles_a_square: 1, grout: 1, is_reflective: true };

/// A pattern repeats after this many tiles, each way.
const PATTERN_SIDE: usize = 4;

/// One tile of a floor or a ceiling.
#[derive(Clone, Copy)]
pub struct FloorTile {
    pub ramp: Ramp,
    /// How many tones lighter than usual it is.
    pub tone: i32,
}

/// A floor or a ceiling.
pub struct FloorTexture {
    /// A row at a time.
    pattern: [[FloorTile; PATTERN_SIDE]; PATTERN_SIDE],
    /// The side of a tile is 2 to this power, in raw fixed-point units.
    tile_side_bits: u32,
    /// The ramp of most tiles, and another for the rest.
    pub ramps: [Ramp; 2],
    /// How many tones darker the lines between tiles are.
    pub grout: i32,
    /// Whether it mirrors the walls.
    pub is_reflective: bool,
}

impl FloorTexture {
    fn load(tiling: Tiling, palette: &Palette, key: &str) -> Self {
        let [first, second] = Ramp::load_pair(palette, key);
        let drawing = &ASSETS.sheet(tiling.asset).frames()[0];
        if drawing.size() != Size::new(PATTERN_SIDE as i32, PATTERN_SIDE as i32) {
            drawing.reject("a pattern of tiles is 4 by 4");
        }
        let tiles = drawing.convert(|mark| match mark {
            '_' => Some(FloorTile { ramp: first, tone: -3 }),
            '-' => Some(FloorTile { ramp: first, tone: -1 }),
            '.' => Some(FloorTile { ramp: first, tone: 0 }),
            'o' => Some(FloorTile { ramp: second, tone: 0 }),
            _ => None,
        });
        Self {
            pattern: std::array::from_fn(|y| std::array::from_fn(|x| tiles[y * PATTERN_SIDE + x])),
            tile_side_bits: Fixed::FRACTION_BITS - tiling.tiles_a_square.ilog2(),
            ramps: [first, second],
            grout: tiling.grout,
            is_reflective: tiling.is_reflective,
        }
    }

    #[inline]
    pub fn tile_at(&self, at: Vector) -> &FloorTile {
        let index =
            |coordinate: Fixed| (coordinate.0 >> self.tile_side_bits) as usize % PATTERN_SIDE;
        &self.pattern[index(at.y)][index(at.x)]
    }

    /// How many tones lighter than usual it is where its tiles cannot be made out.
    pub fn plain_tone(&self) -> i32 {
        self.pattern[0][0].tone
    }

    pub fn tile_side(&self) -> Fixed {
        Fixed(1 << self.tile_side_bits)
    }
}

/// A sky in 256 colours. In 24 bits it takes its colours from the fog.
pub struct Sky {
    /// From overhead to the horizon.
    pub bands: [Color; 6],
    /// The far hills and the near ones.
    pub hills: [Color; 2],
    /// The sun or the moon.
    pub sun: Color,
    /// Without clouds there are stars.
    pub clouds: Option<Color>,
}

impl Sky {
    fn load(palette: &Palette) -> Self {
        Self {
            bands: palette.array("sky"),
            hills: palette.array("hills"),
            sun: palette.color("sun"),
            clouds: palette.find("clouds").is_some().then(|| palette.color("clouds")),
        }
    }
}

pub enum Roof {
    Ceiling(Box<FloorTexture>),
    Sky(Sky),
}

pub struct Theme {
    pub episode: Episode,
    main_wall: WallTexture,
    second_wall: WallTexture,
    feature: WallTexture,
    landmark: WallTexture,
    light: WallTexture,
    levers: [WallTexture; LeverColor::ALL.len()],
    secret: WallTexture,
    jamb: WallTexture,
    door: WallTexture,
    locked_doors: [WallTexture; KeyColor::ALL.len()],
    gates: [WallTexture; LeverColor::ALL.len()],
    trap_gate: WallTexture,
    exit: WallTexture,
    sealed_exit: WallTexture,
    pub floor: FloorTexture,
    pub vortex: FloorTexture,
    pub roof: Roof,
    /// The light far from any lamp.
    pub ambient_light: i32,
    /// The name of the fog for a level that chooses none.
    pub fog: &'static str,
    pub ornament: &'static Picture,
    pub pool: Ramp,
    pub pillar: Paint,
}

impl Theme {
    fn load(name: &str) -> Self {
        let spec = ThemeSpec::named(name);
        let own = ASSETS.palette(name);
        let common = ASSETS.palette("common");
        let main_wall = WallTexture::load(spec.main_wall, own, "main-wall");
        let second_wall = WallTexture::load(spec.second_wall, own, "second-wall");
        let gate = WallTexture::load(&MASONRY.jamb, common, "gate");
        let door = load_door(spec.episode, common);
        Self {
            episode: spec.episode,
            main_wall,
            second_wall,
            feature: main_wall.with_decal(spec.feature, own, "feature"),
            landmark: second_wall.with_decal(spec.landmark, own, "landmark"),
            light: main_wall.with_decal(spec.light, own, "light"),
            levers: LeverColor::ALL.map(|lever| {
                main_wall.with_painted_decal(&DECALS.levers[lever as usize], Paint::of_lever(lever))
            }),
            secret: main_wall.with_decal(&DECALS.crack, common, "crack"),
            jamb: WallTexture {
                masonry: &MASONRY.jamb,
                trim: Ramp::load(common, "jamb-trim"),
                ..main_wall
            },
            door,
            locked_doors: KeyColor::ALL.map(|key| {
                door.with_painted_decal(&DECALS.locks[key as usize], Paint::of_key(key))
            }),
            gates: LeverColor::ALL.map(|lever| {
                gate.with_painted_decal(&DECALS.gates[lever as usize], Paint::of_lever(lever))
            }),
            trap_gate: gate.with_decal(&DECALS.trap_gate, common, "trap-gate"),
            exit: second_wall.with_decal(&DECALS.exit, common, "exit"),
            sealed_exit: second_wall.with_decal(&DECALS.exit, common, "sealed-exit"),
            floor: FloorTexture::load(spec.floor, own, "floor"),
            vortex: FloorTexture::load(CHECKS, common, "vortex"),
            roof: match spec.ceiling {
                Some(tiling) => Roof::Ceiling(Box::new(FloorTexture::load(tiling, own, "ceiling"))),
                None => Roof::Sky(Sky::load(own)),
            },
            ambient_light: spec.ambient_light,
            fog: spec.fog,
            ornament: spec.ornament,
            pool: Ramp::load(own, "pool"),
            pillar: Paint { ramps: [Ramp::load(own, "pillar"); 3], glow: COLORS.fire },
        }
    }

    /// The materials of its walls, floor, ceiling and pillars. Some may be listed twice.
    pub fn building_ramps(&self) -> Vec<Ramp> {
        let mut ramps = Vec::from(self.floor.ramps);
        for wall in [&self.main_wall, &self.second_wall] {
            ramps.extend([wall.stone, wall.trim]);
        }
        if let Roof::Ceiling(ceiling) = &self.roof {
            ramps.extend(ceiling.ramps);
        }
        ramps.push(self.pillar.ramps[0]);
        ramps
    }

    /// The materials of its doors and its ornament. Some may be listed twice.
    pub fn ornament_ramps(&self) -> Vec<Ramp> {
        let mut ramps = vec![self.door.stone, self.door.trim, self.jamb.trim];
        ramps.extend(self.ornament.paint.ramps);
        ramps
    }

    /// Its hanging lamps are warm, unless the lights on its walls are cold.
    pub fn lamp_hue(&self) -> Hue {
        let wall_hue = self.light.decal.map(|(_, paint)| Hue::nearest(paint.glow.body));
        if wall_hue == Some(Hue::Ice) { Hue::Ice } else { Hue::Lamp }
    }

    pub fn texture(&self, face: Face) -> &WallTexture {
        match face {
            Face::Wall(Wall::Main) => &self.main_wall,
            Face::Wall(Wall::Second) => &self.second_wall,
            Face::Wall(Wall::Feature) => &self.feature,
            Face::Wall(Wall::Landmark) => &self.landmark,
            Face::Wall(Wall::Light) => &self.light,
            Face::Wall(Wall::Lever(lever)) => &self.levers[lever as usize],
            Face::Secret => &self.secret,
            Face::Jamb => &self.jamb,
            Face::Door => &self.door,
            Face::LockedDoor(key) => &self.locked_doors[key as usize],
            Face::Gate(lever) => &self.gates[lever as usize],
            Face::TrapGate => &self.trap_gate,
            Face::Exit { is_sealed: false } => &self.exit,
            Face::Exit { is_sealed: true } => &self.sealed_exit,
        }
    }
}

fn load_door(episode: Episode, palette: &Palette) -> WallTexture {
    let (key, masonry, decal) = match episode {
        Episode::Keep => ("keep-door", &MASONRY.planks, &DECALS.handles),
        Episode::Garden => ("garden-door", &MASONRY.planks, &DECALS.handles),
        Episode::Station => ("station-door", &MASONRY.hatch, &DECALS.arrows),
    };
    WallTexture::load(masonry, palette, key).with_decal(decal, palette, &format!("{key}-decal"))
}

/// What a theme is built of. Its colours are in the palette of the same name.
struct ThemeSpec {
    episode: Episode,
    main_wall: &'static Masonry,
    second_wall: &'static Masonry,
    /// It goes on the main wall.
    feature: &'static Decal,
    /// It goes on the second wall.
    landmark: &'static Decal,
    /// It goes on the main wall.
    light: &'static Decal,
    floor: Tiling,
    /// Without one there is a sky.
    ceiling: Option<Tiling>,
    ambient_light: i32,
    fog: &'static str,
    ornament: &'static Picture,
}

impl ThemeSpec {
    fn named(name: &str) -> Self {
        match name {
            "dungeon" => Self {
                episode: Episode::Keep,
                main_wall: &MASONRY.ashlar,
                second_wall: &MASONRY.brick,
                feature: &DECALS.banner,
                landmark: &DECALS.crest,
                light: &DECALS.torch,
                floor: FLAGS,
                ceiling: Some(BEAMS),
                ambient_light: 104,
                fog: "indigo",
                ornament: &PICTURES.statue,
            },
            "sunset" => Self {
                episode: Episode::Keep,
                main_wall: &MASONRY.brick,
                second_wall: &MASONRY.ashlar,
                feature: &DECALS.niche,
                landmark: &DECALS.fountain,
                light: &DECALS.torch,
                floor: FLAGS,
                ceiling: None,
                ambient_light: 116,
                fog: "rose",
                ornament: &PICTURES.tree,
            },
            "foundry" => Self {
                episode: Episode::Keep,
                main_wall: &MASONRY.brick,
                second_wall: &MASONRY.plate,
                feature: &DECALS.furnace,
                landmark: &DECALS.vent,
                light: &DECALS.torch,
                floor: FLAGS,
                ceiling: Some(BEAMS),
                ambient_light: 100,
                fog: "soot",
                ornament: &PICTURES.statue,
            },
            "cistern" => Self {
                episode: Episode::Garden,
                main_wall: &MASONRY.ashlar,
                second_wall: &MASONRY.brick,
                feature: &DECALS.window,
                landmark: &DECALS.fountain,
                light: &DECALS.torch,
                floor: FLOODED,
                ceiling: Some(COFFERS),
                ambient_light: 104,
                fog: "lagoon",
                ornament: &PICTURES.statue,
            },
            "garden" => Self {
                episode: Episode::Garden,
                main_wall: &MASONRY.hedge,
                second_wall: &MASONRY.ashlar,
                feature: &DECALS.roses,
                landmark: &DECALS.fountain,
                light: &DECALS.tube,
                floor: INLAID,
                ceiling: None,
                ambient_light: 106,
                fog: "moonlight",
                ornament: &PICTURES.tree,
            },
            "neon" => Self {
                episode: Episode::Station,
                main_wall: &MASONRY.neon,
                second_wall: &MASONRY.neon,
                feature: &DECALS.circuit,
                landmark: &DECALS.screen,
                light: &DECALS.tube,
                floor: GRID,
                ceiling: None,
                ambient_light: 104,
                fog: "violet",
                ornament: &PICTURES.tank,
            },
            "station" => Self {
                episode: Episode::Station,
                main_wall: &MASONRY.panel,
                second_wall: &MASONRY.panel,
                feature: &DECALS.porthole,
                landmark: &DECALS.screen,
                light: &DECALS.tube,
                floor: FLAGS,
                ceiling: Some(COFFERS),
                ambient_light: 104,
                fog: "steel",
                ornament: &PICTURES.tank,
            },
            "temple" => Self {
                episode: Episode::Garden,
                main_wall: &MASONRY.frieze,
                second_wall: &MASONRY.frieze,
                feature: &DECALS.banner,
                landmark: &DECALS.sun,
                light: &DECALS.torch,
                floor: INLAID,
                ceiling: None,
                ambient_light: 122,
                fog: "noon",
                ornament: &PICTURES.tree,
            },
            "keep" => Self {
                episode: Episode::Keep,
                main_wall: &MASONRY.ashlar,
                second_wall: &MASONRY.brick,
                feature: &DECALS.skull,
                landmark: &DECALS.crest,
                light: &DECALS.torch,
                floor: FLAGS,
                ceiling: None,
                ambient_light: 100,
                fog: "storm",
                ornament: &PICTURES.statue,
            },
            "crypt" => Self {
                episode: Episode::Keep,
                main_wall: &MASONRY.ashlar,
                second_wall: &MASONRY.brick,
                feature: &DECALS.skull,
                landmark: &DECALS.window,
                light: &DECALS.torch,
                floor: FLAGS,
                ceiling: Some(COFFERS),
                ambient_light: 92,
                fog: "grave",
                ornament: &PICTURES.statue,
            },
            "grotto" => Self {
                episode: Episode::Garden,
                main_wall: &MASONRY.rock,
                second_wall: &MASONRY.rock,
                feature: &DECALS.fungus,
                landmark: &DECALS.crystal,
                light: &DECALS.fungus,
                floor: ROUGH,
                ceiling: Some(ROUGH),
                ambient_light: 96,
                fog: "spores",
                ornament: &PICTURES.mushroom,
            },
            "hive" => Self {
                episode: Episode::Garden,
                main_wall: &MASONRY.honeycomb,
                second_wall: &MASONRY.hedge,
                feature: &DECALS.crystal,
                landmark: &DECALS.roses,
                light: &DECALS.fungus,
                floor: EARTH,
                ceiling: Some(ROUGH),
                ambient_light: 100,
                fog: "honey",
                ornament: &PICTURES.mushroom,
            },
            "coldstore" => Self {
                episode: Episode::Station,
                main_wall: &MASONRY.plate,
                second_wall: &MASONRY.rock,
                feature: &DECALS.vent,
                landmark: &DECALS.crystal,
                light: &DECALS.tube,
                floor: POLISHED,
                ceiling: Some(BEAMS),
                ambient_light: 104,
                fog: "frost",
                ornament: &PICTURES.tank,
            },
            "reactor" => Self {
                episode: Episode::Station,
                main_wall: &MASONRY.panel,
                second_wall: &MASONRY.plate,
                feature: &DECALS.screen,
                landmark: &DECALS.vent,
                light: &DECALS.tube,
                floor: FLAGS,
                ceiling: Some(BEAMS),
                ambient_light: 100,
                fog: "acid",
                ornament: &PICTURES.tank,
            },
            "ruins" => Self {
                episode: Episode::Garden,
                main_wall: &MASONRY.ashlar,
                second_wall: &MASONRY.rock,
                feature: &DECALS.niche,
                landmark: &DECALS.roses,
                light: &DECALS.torch,
                floor: INLAID,
                ceiling: None,
                ambient_light: 110,
                fog: "mist",
                ornament: &PICTURES.tree,
            },
            "dawn" => Self {
                episode: Episode::Garden,
                main_wall: &MASONRY.hedge,
                second_wall: &MASONRY.frieze,
                feature: &DECALS.roses,
                landmark: &DECALS.sun,
                light: &DECALS.torch,
                floor: INLAID,
                ceiling: None,
                ambient_light: 120,
                fog: "dawn",
                ornament: &PICTURES.tree,
            },
            _ => panic!("the schema's theme `{name}` has no spec"),
        }
    }
}
