//! The colours that the show paints with, looked up once. The asset files say what each is for.

use super::files::ASSETS;
use crate::games::snake::level::{Ground, PORTALS, Pattern, Power, Theme};
use crate::machine::{Color, Drawing, Point, Seat};
use std::sync::LazyLock;

pub static COLORS: LazyLock<NamedColors> = LazyLock::new(NamedColors::read);

/// After this many seats the skins come round again, as the seats' colours do.
const SEAT_SKINS: usize = 8;

pub struct NamedColors {
    pub dark_gold: Color,
    pub gold: Color,
    /// For sparks, from dark to bright.
    pub golds: [Color; 3],
    pub boulder: [Color; 4],
    pub dust: Color,
    pub ice: Color,
    pub ice_glint: Color,
    pub gate_warning: Color,
    pub gate_socket: Color,
    pub margin: Color,
    pub margin_studs: Color,
    pub fading: Color,
    pub sweat: Color,
    pub scared_coat: Color,
    pub crash: Color,
    pub speed_meter: Color,
    pub lives_meter: Color,
    /// For each pair of portals.
    pub portals: [PortalColors; PORTALS.len()],
    pub radar: RadarColors,
    pub ending: EndingColors,
    pub flash_skin: Skin,
    pub beaten_skin: Skin,
    /// For a terminal with few colours, where any other floor would drown the snake.
    pub plain_floor: FloorArt,
    seat_skins: [Skin; SEAT_SKINS],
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
            boulder: colors.array("boulder"),
            dust: colors.color("dust"),
            ice: colors.color("ice"),
            ice_glint: colors.color("ice-glint"),
            gate_warning: colors.color("gate-warning"),
            gate_socket: colors.color("gate-socket"),
            margin: colors.color("margin"),
            margin_studs: colors.color("margin-studs"),
            fading: colors.color("fading"),
            sweat: colors.color("sweat"),
            scared_coat: colors.color("scared-coat"),
            crash: colors.color("crash"),
            speed_meter: colors.color("speed-meter"),
            lives_meter: colors.color("lives-meter"),
            portals: PORTALS.map(|pair| PortalColors::read(pair.color)),
            radar: RadarColors::read(),
            ending: EndingColors::read(),
            flash_skin: Skin::read("flash"),
            beaten_skin: Skin::read("beaten"),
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
}

impl Skin {
    fn read(name: &str) -> Self {
        let [scales @ .., marking] = ASSETS.palette("skins").array::<5>(name);
        Self { scales, marking }
    }
}

pub struct FloorArt {
    pub color: Color,
    pub shadow: Color,
    pub speck: Color,
    /// The pixels of a speck on small squares, counted from the corner of a square.
    pub small_speck: Vec<Point>,
    /// The pixels of a speck on squares that have room for detail.
    pub large_speck: Vec<Point>,
    /// The colour of a patrol's coat that shows on this floor.
    pub coat: Color,
}

impl FloorArt {
    fn read(ground: Ground) -> Self {
        let name = format!("ground-{}", ground.spec().name);
        let colors = ASSETS.palette(&name);
        let specks = ASSETS.sheet(&name);
        Self {
            color: colors.color("floor"),
            shadow: colors.color("shadow"),
            speck: colors.color("speck"),
            small_speck: offsets_from_centre(specks.frame("small")),
            large_speck: offsets_from_centre(specks.frame("large")),
            coat: colors.color("coat"),
        }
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

pub struct WallColors {
    pub pattern: Pattern,
    /// From dark to bright.
    pub shades: [Color; 4],
    /// The stripes of a shut gate.
    pub gate: Color,
}

impl WallColors {
    fn read(theme: Theme) -> Self {
        let row = theme.spec();
        let colors = ASSETS.palette(&format!("theme-{}", row.name));
        Self { pattern: row.pattern, shades: colors.array("wall"), gate: colors.color("gate") }
    }
}

pub struct PortalColors {
    pub hole: Color,
    /// From dim to bright.
    pub lights: [Color; 3],
}

impl PortalColors {
    fn read(name: &str) -> Self {
        let [hole, lights @ ..] = ASSETS.palette("portals").array::<4>(name);
        Self { hole, lights }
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
    pub sky: Color,
    pub moon: Color,
    pub star: Color,
    pub smoke: Color,
    pub trunk: Color,
    /// Shaded, and lit.
    pub leaves: [Color; 2],
    /// The rock, and its cap.
    pub volcano: [Color; 2],
    /// The rock, and its cap.
    pub glacier: [Color; 2],
    /// Lit, and shaded.
    pub pyramid: [Color; 2],
    pub hill: Color,
}

impl EndingColors {
    fn read() -> Self {
        let colors = ASSETS.palette("ending");
        Self {
            sky: colors.color("sky"),
            moon: colors.color("moon"),
            star: colors.color("star"),
            smoke: colors.color("smoke"),
            trunk: colors.color("trunk"),
            leaves: colors.array("leaves"),
            volcano: colors.array("volcano"),
            glacier: colors.array("glacier"),
            pyramid: colors.array("pyramid"),
            hill: colors.color("hill"),
        }
    }
}
