//! The colours of a maze's air, from `assets/raybox/fogs.txt`.

use super::assets::FOG_ASSETS;
use crate::machine::Rgb;

pub struct FogColors {
    /// What distance fades to.
    pub haze: Rgb,
    /// The light far from any lamp.
    pub light: Rgb,
    /// Overhead, half way down and at the horizon.
    pub sky: [Rgb; 3],
    pub sun: Rgb,
    /// Their tops and their undersides.
    pub clouds: [Rgb; 2],
}

impl FogColors {
    pub fn load(name: &str) -> Self {
        let palette = FOG_ASSETS.palette(name);
        let rgb = |color| FOG_ASSETS.scene_palette().rgb(color);
        let haze = rgb(palette.color("haze"));
        let light = rgb(palette.color("light"));
        if palette.find("sky").is_none() {
            return Self {
                haze,
                light,
                sky: [haze.mix(Rgb::BLACK, 65), haze, haze.mix(light, 40)],
                sun: light,
                clouds: [haze.mix(Rgb::BLACK, 30), haze.mix(light, 30)],
            };
        }
        Self {
            haze,
            light,
            sky: palette.array("sky").map(rgb),
            sun: rgb(palette.color("sun")),
            clouds: palette.array("clouds").map(rgb),
        }
    }

    /// The sky's colour, `percent` of the way from overhead to the horizon.
    pub fn sky_at(&self, percent: i32) -> Rgb {
        let [overhead, middle, horizon] = self.sky;
        if percent < 50 {
            overhead.mix(middle, 2 * percent)
        } else {
            middle.mix(horizon, 2 * percent - 100)
        }
    }
}
