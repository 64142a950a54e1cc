//! What fog and coloured light do to a surface. Both come in a few steps, because every edge
//! between two colours costs bytes as it moves.

use super::assets::ASSETS;
use super::fog::FogColors;
use crate::machine::{Color, Fixed, Rgb};

/// Each step of fog but the first begins at one of these depths, in hundredths of a square.
const FOG_DEPTHS: [i32; FOG_STEPS - 1] = [230, 350, 490, 670, 920];
/// How much of a surface's colour each step of fog replaces, in hundredths.
const FOG_PERCENTS: [i32; FOG_STEPS] = [0, 14, 28, 42, 56, 70];
const FOG_STEPS: usize = 6;
const FIRST_FOGGY_STEP: usize = 2;
const FIRST_DEEP_FOG_STEP: usize = 4;
/// Lit surfaces have half as many steps of fog, which keeps the palette small.
const LIT_FOG_STEPS: usize = FOG_STEPS / 2;
/// For each strength of a light, how far a surface takes on its colour. Light that only multiplied
/// would turn a blue wall black or olive in the glow of a torch.
const DYE_PERCENTS: [i32; STRENGTHS] = [21, 38, 52];
/// For each strength of a light, how much of it is added, so that even black stone shows it.
const GLARE_PERCENTS: [i32; STRENGTHS] = [4, 8, 13];
const STRENGTHS: usize = 3;

/// The colour of a light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hue {
    #[default]
    Fire,
    Lamp,
    Green,
    Ice,
    Pink,
}

impl Hue {
    const ALL: [Self; 5] = [Self::Fire, Self::Lamp, Self::Green, Self::Ice, Self::Pink];

    /// The light that something gives which glows in `color`.
    pub fn nearest(color: Color) -> Self {
        let glow = ASSETS.scene_palette().rgb(color);
        Self::ALL.into_iter().min_by_key(|hue| hue.rgb().distance(glow)).unwrap_or_default()
    }

    fn rgb(self) -> Rgb {
        let name = match self {
            Self::Fire => "fire",
            Self::Lamp => "lamp",
            Self::Green => "green",
            Self::Ice => "ice",
            Self::Pink => "pink",
        };
        ASSETS.scene_palette().rgb(ASSETS.palette("lights").color(name))
    }
}

/// The step of fog at `depth`, from 0 for none.
pub fn fog_step(depth: Fixed) -> usize {
    FOG_DEPTHS.iter().filter(|&&start| depth >= Fixed::percent(start)).count()
}

/// A step of fog together with a coloured light. It is an index into [`TintRecipe::all`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint(u8);

impl Tint {
    /// It leaves every colour as it is.
    pub const NONE: Self = Self(u8::MAX);

    /// At a `strength` of zero there is only fog.
    #[inline(always)]
    pub fn new(fog_step: usize, hue: Hue, strength: usize) -> Self {
        if strength == 0 {
            return Self(fog_step as u8);
        }
        let light = hue as usize * STRENGTHS + strength.min(STRENGTHS) - 1;
        Self((FOG_STEPS + light * LIT_FOG_STEPS + fog_step / 2) as u8)
    }

    /// Whether the fog has taken enough of a surface that its finest detail is not worth the bytes.
    pub fn is_foggy(self) -> bool {
        self.fog_step() >= FIRST_FOGGY_STEP
    }

    /// Whether so little of a surface is left that not even its joints are worth the bytes.
    #[inline(always)]
    pub fn is_deep_fog(self) -> bool {
        self.fog_step() >= FIRST_DEEP_FOG_STEP
    }

    #[inline(always)]
    fn fog_step(self) -> usize {
        if self == Self::NONE {
            0
        } else if self.index() < FOG_STEPS {
            self.index()
        } else {
            (self.index() - FOG_STEPS) % LIT_FOG_STEPS * 2
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How one [`Tint`] changes a colour.
#[derive(Clone, Copy)]
pub struct TintRecipe {
    light: Rgb,
    hue: Rgb,
    dye_percent: i32,
    glare_percent: i32,
    haze: Rgb,
    fog_percent: i32,
    /// The step of fog that is nearest to it.
    pub fog_step: usize,
    pub is_lit: bool,
}

impl TintRecipe {
    /// One for each tint, at that tint's index. Those without a light come first.
    pub fn all(fog: &FogColors, haze: Rgb) -> Vec<Self> {
        let unlit = |fog_step: usize| Self {
            light: fog.light,
            hue: Rgb::WHITE,
            dye_percent: 0,
            glare_percent: 0,
            haze,
            fog_percent: FOG_PERCENTS[fog_step],
            fog_step,
            is_lit: false,
        };
        let mut recipes = Vec::from_iter((0..FOG_STEPS).map(unlit));
        for hue in Hue::ALL.map(Hue::rgb) {
            for (dye_percent, glare_percent) in DYE_PERCENTS.into_iter().zip(GLARE_PERCENTS) {
                recipes.extend((0..FOG_STEPS).step_by(2).map(|fog_step| Self {
                    hue,
                    dye_percent,
                    glare_percent,
                    // A strong light shows through the fog.
                    fog_percent: FOG_PERCENTS[fog_step] * (100 - dye_percent) / 100,
                    is_lit: true,
                    ..unlit(fog_step)
                }));
            }
        }
        recipes
    }

    pub fn apply(&self, surface: Rgb) -> Rgb {
        let dyed =
            Rgb::BLACK.plus(self.hue, 100 * i32::from(surface.luma()) / i32::from(self.hue.luma()));
        let lit = surface.lit_by(self.light).mix(dyed, self.dye_percent);
        lit.plus(self.hue, self.glare_percent).mix(self.haze, self.fog_percent)
    }
}
