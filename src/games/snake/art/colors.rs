//! The colours that the show paints with, looked up once. The asset files say what each is for.

use super::files::ASSETS;
use super::items::COAT;
use super::relief::Relief;
use crate::games::snake::level::{Ground, PORTALS, Pattern, Power, RivalKind, Species, Theme};
use crate::machine::{Color, Drawing, Palette, Point, Seat};
use std::sync::LazyLock;

pub static COLORS: LazyLock<NamedColors> = LazyLock::new(NamedColors::read);

/// After this many seats the skins come round again, as the seats' colours do.
const SEAT_SKINS: usize = 8;

pub struct NamedColors {
    pub dark_gold: Color,
    pub gold: Color,
    /// For sparks, from dark to bright.
    pub golds: [Color; 3],
    pub boulder: Masonry,
    pub dust: Color,
    pub ice: Color,
    pub ice_glint: Color,
    /// The top edge of a sheet of ice, which lies in shade, and its bottom edge.
    pub ice_edges: [Color; 2],
    pub gate_warning: Color,
    pub gate_socket: Color,
    pub margin: Color,
    pub margin_studs: Color,
    pub fading: Color,
    pub sweat: Color,
    pub tongue: Color,
    pub scared_coats: Coats,
    pub crash: Color,
    pub crash_flash: Color,
    pub danger: Color,
    pub mirror: Color,
    /// The water, a ripple and the rim.
    pub hole: [Color; 3],
    pub speed_meter: Color,
    pub lives_meter: Color,
    /// For each pair of portals.
    pub portals: [PortalColors; PORTALS.len()],
    pub radar: RadarColors,
    pub ending: EndingColors,
    pub flash_skin: Skin,
    pub beaten_skin: Skin,
    pub gilded_skin: Skin,
    /// For a terminal with few colours, where any other floor would drown the snake.
    pub plain_floor: FloorArt,
    seat_skins: [Skin; SEAT_SKINS],
    rival_skins: [Skin; RivalKind::COUNT],
    power_skins: [Option<Skin>; Power::COUNT],
    floors: [FloorArt; Ground::COUNT],
    walls: [WallColors; Theme::COUNT],
}

impl NamedColors {
    fn read() -> Self {
        let colors = ASSETS.palette("colors");
        let golds @ [dark_gold, gold, _] = colors.array("gold");
        let read_power_skin = |power: Power| {
            let row = power.spec();
            row.has_skin.then(|| Skin::read(row.name))
        };
        Self {
            dark_gold,
            gold,
            golds,
            boulder: Masonry::read(ASSETS.palette("boulder")),
            dust: colors.color("dust"),
            ice: colors.color("ice"),
            ice_glint: colors.color("ice-glint"),
            ice_edges: colors.array("ice-edges"),
            gate_warning: colors.color("gate-warning"),
            gate_socket: colors.color("gate-socket"),
            margin: colors.color("margin"),
            margin_studs: colors.color("margin-studs"),
            fading: colors.color("fading"),
            sweat: colors.color("sweat"),
            tongue: colors.color("tongue"),
            scared_coats: Coats::read(ASSETS.palette("scared-coats")),
            crash: colors.color("crash"),
            crash_flash: colors.color("crash-flash"),
            danger: colors.color("danger"),
            mirror: colors.color("mirror"),
            hole: colors.array("hole"),
            speed_meter: colors.color("speed-meter"),
            lives_meter: colors.color("lives-meter"),
            portals: PORTALS.map(|pair| PortalColors::read(pair.color)),
            radar: RadarColors::read(),
            ending: EndingColors::read(),
            flash_skin: Skin::read("flash"),
            beaten_skin: Skin::read("beaten"),
            gilded_skin: Skin::read("gilded"),
            rival_skins: RivalKind::NAMES.map(Skin::read),
            plain_floor: FloorArt::plain(),
            seat_skins: std::array::from_fn(|index| Skin::read(&format!("seat-{}", index + 1))),
            power_skins: Power::ALL.map(read_power_skin),
            floors: Ground::ALL.map(FloorArt::read),
            walls: Theme::ALL.map(WallColors::read),
        }
    }

    pub fn seat_skin(&self, seat: Seat) -> Skin {
        self.seat_skins[seat.index() % SEAT_SKINS]
    }

    pub fn rival_skin(&self, kind: RivalKind) -> Skin {
        self.rival_skins[kind as usize]
    }

    pub fn power_skin(&self, power: Power) -> Option<Skin> {
        self.power_skins[power as usize]
    }

    pub fn floor(&self, ground: Ground) -> &FloorArt {
        &self.floors[ground as usize]
    }

    /// `theme` is a place in the table of themes.
    pub fn walls(&self, theme: usize) -> &WallColors {
        &self.walls[theme]
    }
}

/// The colours of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    /// From the shaded side to the lit one.
    pub scales: [Color; 4],
    pub marking: Color,
    /// The dark pattern that tells its seat.
    pub pattern: Color,
}

impl Skin {
    fn read(name: &str) -> Self {
        let [scales @ .., marking, pattern] = ASSETS.palette("skins").array::<6>(name);
        Self { scales, marking, pattern }
    }
}

/// The colour of each patrol's coat.
pub struct Coats([Option<Color>; Species::COUNT]);

impl Coats {
    fn read(palette: &Palette) -> Self {
        let coat = |species: Species| palette.color(species.spec().name);
        Self(Species::ALL.map(|species| (!species.is_prey()).then(|| coat(species))))
    }

    /// What a colour of a creature's sprite looks like in its coat.
    pub fn tint(&self, species: Species, color: Color) -> Color {
        self.0[species as usize].filter(|_| color == COAT).unwrap_or(color)
    }
}

/// The number of tones in a ground's relief.
pub const TONES: usize = 6;
/// The tone of a ground that is drawn without its relief.
const FLAT_TONE: usize = 3;

pub struct FloorArt {
    /// The ground where it is drawn flat.
    pub color: Color,
    /// From dark to bright. They all have the same stand-in.
    pub tones: [Color; TONES],
    pub relief: Relief,
    /// Without the tones that are darker than the flat ground. An arena has no rim to darken, and
    /// as it scrolls, each change of tone costs bytes.
    pub arena_relief: Relief,
    pub shadow: Color,
    /// The sockets of an open gate.
    pub socket: Color,
    /// The colour of a speck on each tone.
    specks: [Color; TONES],
    /// The pixels of a speck on small squares, counted from the corner of a square.
    pub small_speck: Vec<Point>,
    /// The pixels of a speck on squares that have room for detail.
    pub large_speck: Vec<Point>,
    /// The coats that show on this floor.
    pub coats: Coats,
}

impl FloorArt {
    fn read(ground: Ground) -> Self {
        let name = format!("ground-{}", ground.spec().name);
        let colors = ASSETS.palette(&name);
        let specks = ASSETS.sheet(&name);
        let tones: [Color; TONES] = colors.array("floor");
        let arena_tones: [Color; TONES] = std::array::from_fn(|tone| tones[tone.max(FLAT_TONE)]);
        let relief = &ASSETS.sheet(&format!("relief-{}", ground.spec().name)).frames()[0];
        Self {
            color: tones[FLAT_TONE],
            tones,
            relief: Relief::read(relief, &tones),
            arena_relief: Relief::read(relief, &arena_tones),
            shadow: colors.color("shadow"),
            socket: colors.color("socket"),
            specks: colors.array("speck"),
            small_speck: offsets_from_centre(specks.frame("small")),
            large_speck: offsets_from_centre(specks.frame("large")),
            coats: Coats::read(colors),
        }
    }

    /// The colour of a speck on ground of the colour `tone`.
    pub fn speck_on(&self, tone: Color) -> Color {
        self.specks[self.tones.iter().position(|&listed| listed == tone).unwrap_or(FLAT_TONE)]
    }

    fn plain() -> Self {
        Self {
            color: Color::BLACK,
            shadow: Color::BLACK,
            small_speck: Vec::new(),
            large_speck: Vec::new(),
            ..Self::read(Ground::Night)
        }
    }
}

fn offsets_from_centre(drawing: &Drawing) -> Vec<Point> {
    let marked = drawing.size().points().filter(|&at| drawing.mark(at).is_some());
    marked.map(|at| at - drawing.size().centre()).collect()
}

/// The four shades of a wall or a boulder, from dark to bright, in three lights. The lights differ
/// only in 24-bit colour.
#[derive(Clone, Copy)]
pub struct Masonry {
    pub top: [Color; 4],
    /// Along the edge that faces the light.
    pub lit: [Color; 4],
    /// On the side that faces the viewer.
    pub front: [Color; 4],
}

impl Masonry {
    fn read(colors: &Palette) -> Self {
        Self { top: colors.array("top"), lit: colors.array("lit"), front: colors.array("front") }
    }
}

pub struct WallColors {
    pub pattern: Pattern,
    pub masonry: Masonry,
    /// The light that it throws on the ground, from far to near. Most walls throw a shadow instead.
    pub glow: &'static [Color],
    /// The stripes of a shut gate.
    pub gate: Color,
}

impl WallColors {
    fn read(theme: Theme) -> Self {
        let row = theme.spec();
        let colors = ASSETS.palette(&format!("theme-{}", row.name));
        Self {
            pattern: row.pattern,
            masonry: Masonry::read(colors),
            glow: colors.find("glow").unwrap_or_default(),
            gate: colors.color("gate"),
        }
    }
}

/// What tells a pair of portals from the others without colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PortalShape {
    /// A rounded ring about an empty hole.
    Ring,
    /// A square frame, with the lower half of each square of its hole filled in.
    Box,
    /// A dotted frame.
    Beads,
}

/// For each pair of portals.
pub const PORTAL_SHAPES: [PortalShape; PORTALS.len()] =
    [PortalShape::Ring, PortalShape::Box, PortalShape::Beads];

pub struct PortalColors {
    pub hole: Color,
    /// From dim to bright.
    pub lights: [Color; 3],
    /// Its light on the ground, in 24-bit colour.
    pub glow: Color,
}

impl PortalColors {
    fn read(name: &str) -> Self {
        let [hole, lights @ .., glow] = ASSETS.palette("portals").array::<5>(name);
        Self { hole, lights, glow }
    }
}

pub struct RadarColors {
    pub screen: Color,
    pub border: Color,
    pub trailing: Color,
    pub contender: Color,
    pub leader: Color,
}

impl RadarColors {
    fn read() -> Self {
        let colors = ASSETS.palette("radar");
        Self {
            screen: colors.color("screen"),
            border: colors.color("border"),
            trailing: colors.color("trailing"),
            contender: colors.color("contender"),
            leader: colors.color("leader"),
        }
    }
}

pub struct EndingColors {
    /// From the top of the picture down to the horizon.
    pub sky: &'static [Color],
    pub moon: Color,
    pub star: Color,
    pub smoke: Color,
    /// Shaded, and lit.
    pub trunk: [Color; 2],
    /// From shaded to lit.
    pub leaves: [Color; 3],
    /// The farthest ridge, and the nearer one.
    pub ridges: [Color; 2],
    pub volcano: HillColors,
    pub glacier: HillColors,
    pub pyramid: HillColors,
    pub hill: HillColors,
}

/// Each is for the lit slope, and then the shaded one.
#[derive(Clone, Copy)]
pub struct HillColors {
    pub rock: [Color; 2],
    /// Snow or lava.
    pub cap: [Color; 2],
}

impl EndingColors {
    fn read() -> Self {
        let colors = ASSETS.palette("ending");
        let hill = |name: &str| {
            let [lit_rock, shaded_rock, lit_cap, shaded_cap] = colors.array(name);
            HillColors { rock: [lit_rock, shaded_rock], cap: [lit_cap, shaded_cap] }
        };
        Self {
            sky: colors.list("sky"),
            moon: colors.color("moon"),
            star: colors.color("star"),
            smoke: colors.color("smoke"),
            trunk: colors.array("trunk"),
            leaves: colors.array("leaves"),
            ridges: colors.array("ridges"),
            volcano: hill("volcano"),
            glacier: hill("glacier"),
            pyramid: hill("pyramid"),
            hill: hill("hill"),
        }
    }
}
