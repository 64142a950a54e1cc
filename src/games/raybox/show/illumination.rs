//! How a surface is lit for one viewer: by the maze's lamps, by the viewer's own lantern and muzzle
//! flash, and through the fog.
//!
//! With 24-bit colour, distance fades to the maze's haze and lamps have colours. With fewer colours
//! there are no shades for either, so distance darkens and lamps only brighten.

use super::light::{Illumination, LightSample};
use super::scene::Scene;
use crate::games::raybox::art::{Hue, LIGHT_PER_TONE, Tint, fog_step};
use crate::games::raybox::level::Weapon;
use crate::machine::{Color, Fixed, Look};

/// A lamp's light counts as a whole tone once it is this near to one.
const LAMP_ROUNDING: i32 = 4;
/// Where it is not dark, coloured light adds no more tones than this, or it would bleach a wall.
const MOST_TONES_FROM_LAMPS: i32 = 2;

/// Light that is brightest at the viewer, and loses some with each square of depth.
#[derive(Clone, Copy)]
struct Falloff {
    light: i32,
    loss_a_square: i32,
}

impl Falloff {
    fn at(self, depth: Fixed) -> i32 {
        (self.light - depth.mul_round(self.loss_a_square)).max(0)
    }
}

/// The viewer's own light in a dark maze.
const LANTERN: Falloff = Falloff { light: 84, loss_a_square: 17 };
/// Without fog, what is near gains this light, and everything loses [`DISTANCE_SHADE`].
const NEARNESS: Falloff = Falloff { light: 24, loss_a_square: 3 };
const DISTANCE_SHADE: i32 = 14;
/// In fog, every depth gains this light.
const FOG_LIGHT: i32 = 2;
/// What a muzzle flash loses with each square. A coloured one is plain without reaching as far.
const FLASH_LOSS: i32 = 7;
const COLORED_FLASH_LOSS: i32 = 11;
/// In fog, a floor gets this much less light than a wall.
const FOGGY_FLOOR_SHADE: i32 = 16;
/// Without fog it gets this much less at the viewer's feet, and so much less again with each
/// square, up to a limit.
const NEAR_FLOOR_SHADE: i32 = 4;
const FLOOR_SHADE_A_SQUARE: i32 = 5;
const MOST_FLOOR_SHADE_BY_DEPTH: i32 = 36;

/// A ceiling gets this much less light than the floor.
const CEILING_SHADE: i32 = 28;
/// Coloured light marks a ceiling only where it is stronger than this, which is near its source.
const CEILING_LAMP_LOSS: i32 = 18;

/// What a surface's distance from the viewer does to it.
#[derive(Clone, Copy)]
pub struct DepthLight {
    /// The light that it gains, or loses, apart from the muzzle flash.
    plain: i32,
    flash: i32,
    /// How much of the coloured light that falls there it does not get.
    lamp_loss: i32,
    pub fog_step: usize,
}

impl Scene<'_> {
    pub fn light_at_depth(&self, depth: Fixed) -> DepthLight {
        let shows_flash = !self.view.calm && !self.view.is_frugal();
        let flash = Falloff {
            light: if shows_flash { self.player_effects.muzzle_light } else { 0 },
            loss_a_square: if self.has_fog_in_place_of_shade() {
                COLORED_FLASH_LOSS
            } else {
                FLASH_LOSS
            },
        };
        let plain = if self.effects.light.is_dark {
            LANTERN.at(depth)
        } else if self.has_fog_in_place_of_shade() {
            FOG_LIGHT
        } else {
            NEARNESS.at(depth) - DISTANCE_SHADE
        };
        let fog_step = if self.view.true_color { fog_step(depth) } else { 0 };
        DepthLight { plain, flash: flash.at(depth), lamp_loss: 0, fog_step }
    }

    /// Floors and ceilings are darker than walls, so that the two never merge.
    pub fn floor_light_at_depth(&self, depth: Fixed) -> DepthLight {
        let light = self.light_at_depth(depth);
        let shade = if self.has_fog_in_place_of_shade() {
            FOGGY_FLOOR_SHADE
        } else {
            NEAR_FLOOR_SHADE + depth.mul_round(FLOOR_SHADE_A_SQUARE).min(MOST_FLOOR_SHADE_BY_DEPTH)
        };
        DepthLight { plain: light.plain - shade, ..light }
    }

    /// A ceiling is darker again.
    pub fn ceiling_light_at_depth(&self, depth: Fixed) -> DepthLight {
        let light = self.floor_light_at_depth(depth);
        DepthLight { plain: light.plain - CEILING_SHADE, lamp_loss: CEILING_LAMP_LOSS, ..light }
    }

    /// The marks of the ASCII view show distance by their weight, so it is shaded even in fog.
    pub fn has_fog_in_place_of_shade(&self) -> bool {
        self.view.true_color && self.view.look != Look::Ascii
    }

    #[inline(always)]
    pub fn illuminate(&self, sample: LightSample, depth: DepthLight) -> Illumination {
        let light = sample.light + depth.plain + depth.flash;
        if !self.view.true_color {
            return Illumination { light, tint: Tint::NONE };
        }
        let ambient = self.effects.light.ambient;
        let lamps = (sample.light - ambient).max(0);
        if self.view.look == Look::Ascii {
            // A change of ink costs many times what a mark does, so there are fewer steps.
            let strength = if lamps >= 3 * LIGHT_PER_TONE / 2 { 2 } else { 0 };
            let even_fog_step = depth.fog_step - depth.fog_step % 2;
            return Illumination { light, tint: Tint::new(even_fog_step, sample.hue, strength) };
        }
        let hue = if depth.flash > lamps { self.muzzle_hue() } else { sample.hue };
        let colored = (lamps + depth.flash - depth.lamp_loss).max(0);
        let strength = (colored + LAMP_ROUNDING) >> LIGHT_PER_TONE.ilog2();
        let tones =
            if self.effects.light.is_dark { strength } else { strength.min(MOST_TONES_FROM_LAMPS) };
        // The tone changes just where the tint does, so that a lamp has one set of edges.
        Illumination {
            light: ambient + depth.plain + tones * LIGHT_PER_TONE,
            tint: Tint::new(depth.fog_step, hue, strength as usize),
        }
    }

    #[inline(always)]
    pub fn tinted(&self, color: Color, tint: Tint) -> Color {
        self.atmosphere.tinted(color, tint)
    }

    fn muzzle_hue(&self) -> Hue {
        match self.player.weapon {
            Weapon::Blaster => Hue::Lamp,
            Weapon::Scattergun | Weapon::Launcher => Hue::Fire,
            Weapon::Lance => Hue::Ice,
        }
    }
}
