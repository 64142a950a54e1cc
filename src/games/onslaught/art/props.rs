//! The sprites that look the same in every theme and on every level.

use super::assets::ASSETS;
use super::colors::COLORS;
use crate::games::onslaught::level::{DeviceKind, MissileKind, PowerUp};
use crate::machine::{Point, Sprite};
use std::sync::LazyLock;

const DOOR_NAMES: [&str; 2] = ["door-a", "door-b"];

pub struct Props {
    pub token: [Sprite; 4],
    /// A token that is about to burst.
    pub urgent_token: Sprite,
    /// Whole, and then more and more broken.
    pub crates: [Sprite; 4],
    pub spring: Sprite,
    /// Running to the right.
    pub belt: Vec<Sprite>,
    pub whole_ice: Sprite,
    pub cracked_ice: Sprite,
    pub breaking_ice: Sprite,
    pub vent: Sprite,
    pub sputter: Vec<Sprite>,
    pub flame: Vec<Sprite>,
    /// The frames of each pair of doors.
    pub doors: [Vec<Sprite>; 2],
    pub generator: Sprite,
    /// The part of a generator that flashes.
    pub generator_light: Sprite,
    pub open_generator: Sprite,
    /// From 1 to 9, and then a plus for more.
    pub digits: [Sprite; 10],
    /// Takes the place of the digit on a generator that sleeps.
    pub asleep: Sprite,
    pub cottage: Sprite,
    pub safe: Sprite,
    pub crown: Sprite,
    pub gear: GearSprites,
    pub map_symbols: MapSymbols,
    power_ups: Vec<Sprite>,
    missiles: Vec<Vec<Sprite>>,
    devices: Vec<DeviceSprites>,
}

pub struct DeviceSprites {
    pub ready: Sprite,
    pub triggered: Sprite,
    pub spent: Sprite,
}

/// What upgrades add to the picture.
pub struct GearSprites {
    pub helmet: Sprite,
    pub boots: Sprite,
    pub folded_wings: Sprite,
    pub spread_wings: Sprite,
    pub frost: Sprite,
    pub moon: Sprite,
    pub shell: Sprite,
    pub token_flame: Vec<Sprite>,
}

/// The pixels of a symbol on the map, as offsets from its centre.
pub type MapSymbol = Vec<Point>;

pub struct MapSymbols {
    pub hero_right: MapSymbol,
    pub hero_left: MapSymbol,
    pub monster: MapSymbol,
    pub token: MapSymbol,
    pub generator: MapSymbol,
    pub power_up: MapSymbol,
    pub flame: MapSymbol,
    pub device: MapSymbol,
    /// One for each pair.
    pub doors: [MapSymbol; 2],
}

pub static PROPS: LazyLock<Props> = LazyLock::new(|| {
    let ice = ASSETS.sheet("ice");
    let power_up = |name: &&str| ASSETS.sheet("power-ups").frame(name).sprite();
    let missile =
        |kind: &MissileKind| ASSETS.sheet(&format!("missile-{}", kind.spec().name)).sprites();
    let worn = |name| ASSETS.sheet("worn-gear").frame(name).sprite();
    Props {
        token: ASSETS.sheet("token").array(),
        urgent_token: ASSETS.sprite("urgent-token"),
        crates: ASSETS.sheet("crate").array(),
        spring: ASSETS.sprite("spring"),
        belt: ASSETS.sheet("belt").sprites(),
        whole_ice: ice.frame("whole").sprite(),
        cracked_ice: ice.frame("cracked").sprite(),
        breaking_ice: ice.frame("breaking").sprite(),
        vent: ASSETS.sprite("vent"),
        sputter: ASSETS.sheet("sputter").sprites(),
        flame: ASSETS.sheet("flame").sprites(),
        doors: [0, 1]
            .map(|pair| ASSETS.sheet(DOOR_NAMES[pair]).sprites_with(&[('G', COLORS.doors[pair])])),
        generator: ASSETS.sprite("generator"),
        generator_light: ASSETS.sprite("generator-light"),
        open_generator: ASSETS.sprite("open-generator"),
        digits: ASSETS.sheet("digits").array(),
        asleep: ASSETS.sprite("asleep"),
        safe: ASSETS.sprite("safe"),
        crown: ASSETS.sprite("crown"),
        cottage: ASSETS.sprite("cottage"),
        gear: GearSprites {
            helmet: worn("helmet"),
            boots: worn("boots"),
            folded_wings: worn("folded"),
            spread_wings: worn("spread"),
            frost: worn("frost"),
            moon: ASSETS.sprite("moon"),
            shell: ASSETS.sprite("shell"),
            token_flame: ASSETS.sheet("token-flame").sprites(),
        },
        map_symbols: MapSymbols {
            hero_right: load_map_symbol("hero-right"),
            hero_left: load_map_symbol("hero-left"),
            monster: load_map_symbol("monster"),
            token: load_map_symbol("token"),
            generator: load_map_symbol("generator"),
            power_up: load_map_symbol("power-up"),
            flame: load_map_symbol("flame"),
            device: load_map_symbol("device"),
            doors: DOOR_NAMES.map(load_map_symbol),
        },
        power_ups: PowerUp::NAMES.iter().map(power_up).collect(),
        missiles: MissileKind::ALL.iter().map(missile).collect(),
        devices: DeviceKind::NAMES.into_iter().map(load_device).collect(),
    }
});

fn load_device(name: &str) -> DeviceSprites {
    let frame = |frame| ASSETS.sheet(name).frame(frame).sprite();
    DeviceSprites { ready: frame("ready"), triggered: frame("triggered"), spent: frame("spent") }
}

fn load_map_symbol(name: &str) -> MapSymbol {
    let drawing = ASSETS.sheet("map-symbols").frame(name);
    let marked = drawing.size().points().filter(|&at| drawing.mark(at).is_some());
    marked.map(|at| at - drawing.size().centre()).collect()
}

impl Props {
    pub fn power_up(&self, power_up: PowerUp) -> &Sprite {
        &self.power_ups[power_up as usize]
    }

    pub fn device(&self, kind: DeviceKind) -> &DeviceSprites {
        &self.devices[kind as usize]
    }

    pub fn missile(&self, kind: MissileKind) -> &[Sprite] {
        &self.missiles[kind as usize]
    }
}
