//! The colours that the show draws with.

use super::assets::ASSETS;
use crate::games::onslaught::level::{BossKind, MissileKind, MonsterKind};
use crate::machine::{Color, ScenePalette};
use std::sync::LazyLock;

/// The colour of the game's cards. The cartridge is a constant, so this cannot be an asset.
pub const ACCENT: Color = Color::cube(5, 2, 0);

/// How all of the game's colours look in 24 bits.
pub fn scene_palette() -> &'static ScenePalette {
    ASSETS.scene_palette()
}

pub struct GameColors {
    pub danger: Color,
    pub dust: Color,
    pub energy: Color,
    pub generator: Color,
    /// A generator's digit, while a figure is in front of it.
    pub covered_digit: Color,
    /// The part of a new monster that has yet to fill with colour.
    pub unformed: Color,
    pub gold: Color,
    pub bubbles: Color,
    pub wood: Color,
    pub radar_border: Color,
    pub fireworks: [Color; 4],
    /// One for each pair of doors.
    pub doors: [Color; 2],
    pub map: MapColors,
    chain: [Color; 5],
    monsters: Vec<Color>,
    bosses: Vec<Color>,
    missiles: Vec<Color>,
}

pub struct MapColors {
    pub background: Color,
    pub border: Color,
    pub wall: Color,
    pub crates: Color,
    pub spring: Color,
    pub ice: Color,
    pub vent: Color,
    pub current: Color,
    pub belt: Color,
    pub belt_gap: Color,
}

pub static COLORS: LazyLock<GameColors> = LazyLock::new(|| {
    let game = ASSETS.palette("game");
    let map = ASSETS.palette("map");
    GameColors {
        danger: game.color("danger"),
        dust: game.color("dust"),
        energy: game.color("energy"),
        generator: game.color("generator"),
        covered_digit: game.color("covered-digit"),
        unformed: game.color("unformed"),
        gold: game.color("gold"),
        bubbles: game.color("bubbles"),
        wood: game.color("wood"),
        radar_border: game.color("radar-border"),
        fireworks: game.array("fireworks"),
        doors: game.array("doors"),
        map: MapColors {
            background: map.color("background"),
            border: map.color("border"),
            wall: map.color("wall"),
            crates: map.color("crate"),
            spring: map.color("spring"),
            ice: map.color("ice"),
            vent: map.color("vent"),
            current: map.color("current"),
            belt: map.color("belt"),
            belt_gap: map.color("belt-gap"),
        },
        chain: game.array("chain"),
        monsters: colors_named("monsters", &MonsterKind::NAMES),
        bosses: colors_named("bosses", &BossKind::NAMES),
        missiles: colors_named("missiles", &MissileKind::NAMES),
    }
});

fn colors_named(palette: &str, names: &[&str]) -> Vec<Color> {
    names.iter().map(|name| ASSETS.palette(palette).color(name)).collect()
}

impl GameColors {
    pub fn monster(&self, kind: MonsterKind) -> Color {
        self.monsters[kind as usize]
    }

    pub fn chain(&self, rank: u32) -> Color {
        self.chain[(rank as usize).min(self.chain.len() - 1)]
    }

    pub fn boss(&self, kind: BossKind) -> Color {
        self.bosses[kind as usize]
    }

    pub fn missile(&self, kind: MissileKind) -> Color {
        self.missiles[kind as usize]
    }
}
