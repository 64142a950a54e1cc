//! A theme as it looks in one fog: its palette, each of its surfaces under each tint, and its sky.
//! It is made when a maze first needs it, and all players share it.

use super::assets::ASSETS;
use super::colors::TONES;
use super::fog::FogColors;
use super::themes::{Roof, Sky, THEMES, Theme};
use super::tint::{Tint, TintRecipe};
use crate::games::raybox::level::{FOG_NAMES, Fog, THEME_NAMES};
use crate::machine::{Color, Rgb, ScenePalette};
use std::sync::OnceLock;

/// Colours that are no further apart than this become one, which saves bytes and shades.
const SAME_COLOR_DISTANCE: u32 = 4;
/// In a dark maze the haze is no brighter than this, or it would light the distance up.
const BRIGHTEST_DARK_HAZE: u8 = 20;
/// The paper of the ASCII view is no brighter than this, so that thin marks can be read on it.
const BRIGHTEST_PAPER: u8 = 20;
/// Coloured light leaves this many of a ramp's darkest tones alone. They are seldom lit.
const UNLIT_TONES: usize = 2;
/// Each of a theme's bands of sky is two in 24 bits.
pub const SKY_BANDS: usize = 12;

/// The colours of a sky. With fewer than 24 bits, they are those of the theme's [`Sky`].
pub struct SkyColors {
    /// From overhead to the horizon.
    pub bands: [Color; SKY_BANDS],
    /// The bands as they are in the outer and the inner ring of the sun's halo.
    pub halos: [[Color; SKY_BANDS]; 2],
    /// The far hills and the near ones.
    pub hills: [Color; 2],
    /// The sun or the moon.
    pub sun: Color,
    /// Their tops and their undersides. Without clouds there are stars.
    pub clouds: Option<[Color; 2]>,
}

impl SkyColors {
    fn new(sky: &Sky, fog: &FogColors, palette: &mut ScenePalette) -> Self {
        let [bands, outer_halo, inner_halo] = [0, 12, 30].map(|sun_percent| {
            std::array::from_fn(|band| {
                let rgb = fog.sky_at((band * 100 / (SKY_BANDS - 1)) as i32);
                palette.add(sky.bands[band / 2], rgb.mix(fog.sun, sun_percent))
            })
        });
        let [overhead, middle, _] = fog.sky;
        let [far_hills, near_hills] = sky.hills;
        Self {
            bands,
            halos: [outer_halo, inner_halo],
            hills: [
                palette.add(far_hills, fog.haze.mix(middle, 40).mix(overhead, 42)),
                palette.add(near_hills, fog.haze.mix(overhead, 60).mix(Rgb::BLACK, 18)),
            ],
            sun: palette.add(sky.sun, fog.sun),
            clouds: sky.clouds.map(|stand_in| fog.clouds.map(|rgb| palette.add(stand_in, rgb))),
        }
    }
}

pub struct Atmosphere {
    pub palette: ScenePalette,
    /// The same, with the paper and the greys in the colour of the haze.
    pub ascii_palette: ScenePalette,
    /// None under a ceiling.
    pub sky: Option<SkyColors>,
    /// By a colour's number, its place in each of `tinted`. It is past the end for a colour that no
    /// surface has.
    places: Vec<u8>,
    /// For each tint, what it makes of the surfaces' colours.
    tinted: Vec<Vec<Color>>,
}

impl Atmosphere {
    /// `theme` is the index of its name in the schema.
    pub fn of(theme: usize, fog: Fog, is_dark: bool) -> &'static Self {
        type LitAndDark = [OnceLock<Box<Atmosphere>>; 2];
        static ALL: [[LitAndDark; FOG_NAMES.len()]; THEME_NAMES.len()] =
            [const { [const { [const { OnceLock::new() }; 2] }; FOG_NAMES.len()] };
                THEME_NAMES.len()];
        ALL[theme][fog.index()][usize::from(is_dark)].get_or_init(|| {
            let theme = &THEMES[theme];
            let fog = FogColors::load(fog.name().unwrap_or(theme.fog));
            Box::new(Self::new(theme, &fog, is_dark))
        })
    }

    fn new(theme: &Theme, fog: &FogColors, is_dark: bool) -> Self {
        let mut palette = ASSETS.scene_palette().clone();
        let sky = match &theme.roof {
            Roof::Sky(sky) => Some(SkyColors::new(sky, fog, &mut palette)),
            Roof::Ceiling(_) => None,
        };
        let surfaces = surfaces_of(theme);
        let mut places = Vec::new();
        for (place, surface) in (0..u8::MAX).zip(&surfaces) {
            let number = usize::from(surface.color.0);
            places.resize(places.len().max(number + 1), u8::MAX);
            places[number] = place;
        }
        let haze = if is_dark { dimmed(fog.haze, BRIGHTEST_DARK_HAZE) } else { fog.haze };
        let mut shades = Shades::new(palette);
        let mut tinted = Vec::<Vec<Color>>::new();
        for recipe in TintRecipe::all(fog, haze) {
            let colors = surfaces.iter().enumerate().map(|(place, surface)| {
                if recipe.is_lit && !surface.takes_light {
                    return tinted[recipe.fog_step][place];
                }
                let rgb = recipe.apply(ASSETS.scene_palette().rgb(surface.color));
                shades.add(surface.color.stand_in(), rgb)
            });
            tinted.push(colors.collect());
        }
        let palette = shades.palette;
        Self { ascii_palette: ascii_palette(&palette, fog), palette, sky, places, tinted }
    }

    /// What `tint` makes of `color`. What glows, and what no surface is made of, stays as it is.
    #[inline(always)]
    pub fn tinted(&self, color: Color, tint: Tint) -> Color {
        let Some(colors) = self.tinted.get(tint.index()) else { return color };
        let Some(&place) = self.places.get(usize::from(color.0)) else { return color };
        colors.get(usize::from(place)).copied().unwrap_or(color)
    }
}

/// One tone of a material that a theme is built of.
struct Surface {
    color: Color,
    /// Whether coloured light changes it, as well as fog.
    takes_light: bool,
}

fn surfaces_of(theme: &Theme) -> Vec<Surface> {
    let mut surfaces = Vec::<Surface>::new();
    for (ramps, is_large) in [(theme.building_ramps(), true), (theme.ornament_ramps(), false)] {
        for ramp in ramps {
            for tone in 0..TONES {
                let color = ramp.tone(tone as i32);
                if surfaces.iter().all(|surface| surface.color != color) {
                    surfaces.push(Surface { color, takes_light: is_large && tone >= UNLIT_TONES });
                }
            }
        }
    }
    surfaces
}

fn ascii_palette(palette: &ScenePalette, fog: &FogColors) -> ScenePalette {
    let mut palette = palette.clone();
    palette.set(Color::BLACK, dimmed(fog.haze.mix(Rgb::BLACK, 45), BRIGHTEST_PAPER));
    // Beams, mortar and whatever is too dark for its own colour are drawn in these.
    for grey in (4..=9).map(Color::grey) {
        let brightness = grey.luma();
        palette.set(grey, dimmed(fog.haze.plus(fog.light, 30), brightness));
    }
    palette
}

/// `color`, darkened if it is brighter than `most_luma`.
fn dimmed(color: Rgb, most_luma: u8) -> Rgb {
    Rgb::BLACK.mix(color, 100 * i32::from(most_luma) / i32::from(color.luma().max(1)))
}

/// Adds more colours to a palette than their own stand-ins have room for.
struct Shades {
    palette: ScenePalette,
    /// By a stand-in's number, the colours that have been added for it.
    added: [Vec<(Color, Rgb)>; 256],
    is_full: [bool; 256],
}

impl Shades {
    fn new(palette: ScenePalette) -> Self {
        Self { palette, added: [const { Vec::new() }; 256], is_full: [false; 256] }
    }

    /// A colour that looks like `rgb`. Once `stand_in` is full, the most similar one takes over.
    /// No terminal shows that stand-in, because nothing is tinted without 24-bit colour.
    fn add(&mut self, stand_in: Color, rgb: Rgb) -> Color {
        if let Some(color) = self.try_add(stand_in, rgb) {
            return color;
        }
        let unlikeness = |other: &Color| Rgb(other.rgb()).distance(Rgb(stand_in.rgb()));
        loop {
            // Terminal themes redefine the colours below 22.
            let with_room = (22..256).map(Color).filter(|other| !self.is_full[other.0 as usize]);
            let Some(other) = with_room.min_by_key(unlikeness) else { return stand_in };
            if let Some(color) = self.try_add(other, rgb) {
                return color;
            }
        }
    }

    fn try_add(&mut self, stand_in: Color, rgb: Rgb) -> Option<Color> {
        let number = usize::from(stand_in.xterm_index());
        let is_same = |look: Rgb| look.distance(rgb) <= SAME_COLOR_DISTANCE;
        if let Some(&(color, _)) = self.added[number].iter().find(|&&(_, look)| is_same(look)) {
            return Some(color);
        }
        let color = self.palette.add(stand_in, rgb);
        if !is_same(self.palette.rgb(color)) {
            self.is_full[number] = true;
            return None;
        }
        self.added[number].push((color, rgb));
        Some(color)
    }
}
