//! The colours of all that is drawn without a sprite.

use super::assets::ASSETS;
use crate::machine::Color;
use std::sync::LazyLock;

pub struct NamedColors {
    pub snow: Color,
    pub snow_shade: Color,
    pub ice: Color,
    pub ice_shade: Color,
    pub gold: Color,
    pub orange: Color,
    pub red: Color,
    pub violet: Color,
    pub wood: Color,
    pub steel: Color,
    pub steam: Color,
    pub lift: Color,
    pub cable: Color,
    pub flue: Color,
    pub peg_post: Color,
    pub bell_rope: Color,
    /// From the surface down.
    pub water: [Color; 3],
    pub sunken_floor: Color,
    pub frozen_boss: Color,
    pub boss_arrow: Color,
    pub inset_edge: Color,
    pub lightning_flash: Color,
    pub defeat_flash: Color,
    pub time: Color,
    pub time_short: Color,
}

impl NamedColors {
    /// The colour of `key` in `[palette common]`.
    pub fn by_key(key: &str) -> Color {
        ASSETS.palette("common").color(key)
    }
}

pub static COLORS: LazyLock<NamedColors> = LazyLock::new(|| {
    let [common, props, flashes, hud] =
        ["common", "props", "flashes", "hud"].map(|name| ASSETS.palette(name));
    NamedColors {
        snow: common.color("snow"),
        snow_shade: common.color("snow-shade"),
        ice: common.color("ice"),
        ice_shade: common.color("ice-shade"),
        gold: common.color("gold"),
        orange: common.color("orange"),
        red: common.color("red"),
        violet: common.color("violet"),
        wood: common.color("wood"),
        steel: common.color("steel"),
        steam: common.color("steam"),
        lift: props.color("lift"),
        cable: props.color("cable"),
        flue: props.color("flue"),
        peg_post: props.color("peg-post"),
        bell_rope: props.color("bell-rope"),
        water: props.array("water"),
        sunken_floor: props.color("sunken-floor"),
        frozen_boss: props.color("frozen-boss"),
        boss_arrow: props.color("boss-arrow"),
        inset_edge: props.color("inset-edge"),
        lightning_flash: flashes.color("lightning"),
        defeat_flash: flashes.color("defeat"),
        time: hud.color("time"),
        time_short: hud.color("time-short"),
    }
});
