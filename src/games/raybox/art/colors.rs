//! Colours. Each material is a ramp of tones, and light chooses among them.

use super::assets::ASSETS;
use crate::games::raybox::level::{KeyColor, LeverColor};
use crate::machine::{Color, Colors, Palette, Seat};
use std::sync::LazyLock;

/// Light is counted in this many parts to a tone.
pub const LIGHT_PER_TONE: i32 = 16;
/// The tone of something in good light.
pub const WELL_LIT: i32 = 7;
/// How many tones a ramp has.
pub const TONES: usize = 12;
const GLOW_COLORS: usize = 3;

/// The tones of one material, from nearly black to a highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp([Color; TONES]);

impl Ramp {
    pub fn load(palette: &Palette, key: &str) -> Self {
        Self(palette.array(key))
    }

    /// Loads a key that lists two ramps.
    pub fn load_pair(palette: &Palette, key: &str) -> [Self; 2] {
        Self::split(&palette.array::<{ 2 * TONES }>(key))
    }

    /// The first `N` ramps of a list of colours.
    fn split<const N: usize>(colors: &[Color]) -> [Self; N] {
        let (ramps, _) = colors.as_chunks();
        std::array::from_fn(|index| Self(ramps[index]))
    }

    /// A tone beyond either end gives the colour at that end.
    pub fn tone(&self, tone: i32) -> Color {
        self.0[tone.clamp(0, TONES as i32 - 1) as usize]
    }
}

/// The colours of something that shines at any distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glow {
    pub rim: Color,
    pub body: Color,
    pub core: Color,
}

impl Glow {
    fn from_colors([rim, body, core]: [Color; GLOW_COLORS]) -> Self {
        Self { rim, body, core }
    }

    /// From the rim to the core.
    pub fn colors(self) -> [Color; GLOW_COLORS] {
        [self.rim, self.body, self.core]
    }
}

/// One pixel of a picture before it is painted. It is an index into [`Ink::MARKS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u8);

impl Ink {
    /// Clear; four shades each of three materials; black and white; and the three parts of a glow.
    pub const MARKS: &str = ".-+*#abcd1234kwgoO";
    pub const CLEAR: Self = Self(0);
    pub const BLACK: Self = Self(13);
    pub const WHITE: Self = Self(14);
    const FIRST_SHADE: usize = 1;
    const FIRST_GLOW: usize = 15;
    /// How many tones each shade of a material is lighter than a plain surface.
    const SHADE_TONES: [i32; 4] = [-3, -1, 1, 3];

    pub fn of_mark(mark: char) -> Option<Self> {
        Self::MARKS.find(mark).map(|index| Self(index as u8))
    }

    pub const fn glows(self) -> bool {
        self.0 as usize >= Self::FIRST_GLOW
    }

    /// For an ink that glows, its index among [`Glow::colors`].
    pub const fn glow_part(self) -> usize {
        self.0 as usize - Self::FIRST_GLOW
    }

    /// For the ink of a material, the index of its ramp in a [`Paint`].
    pub const fn material(self) -> usize {
        (self.0 as usize - Self::FIRST_SHADE) / Self::SHADE_TONES.len()
    }

    /// For the ink of a material, its shade from 0 (the darkest) to 3.
    pub const fn shade(self) -> usize {
        (self.0 as usize - Self::FIRST_SHADE) % Self::SHADE_TONES.len()
    }
}

/// The colour of each ink, in one paint and one light.
pub struct InkColors {
    /// It is longer than it need be, so that a masked index needs no bounds check.
    colors: [Color; 32],
}

impl InkColors {
    /// The same, with each colour but those of the glow put through `change`.
    pub fn map(mut self, change: impl Fn(Color) -> Color) -> Self {
        for color in &mut self.colors[..Ink::FIRST_GLOW] {
            *color = change(*color);
        }
        self
    }

    pub fn get(&self, ink: Ink) -> Color {
        self.colors[usize::from(ink.0) % self.colors.len()]
    }
}

/// The three materials and the glow that a picture is painted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub ramps: [Ramp; 3],
    pub glow: Glow,
}

impl Paint {
    /// Loads a key that lists three ramps and a glow.
    pub fn load(palette: &Palette, key: &str) -> Self {
        let [ramps @ .., rim, body, core] = palette.array::<{ 3 * TONES + GLOW_COLORS }>(key);
        Self { ramps: Ramp::split(&ramps), glow: Glow { rim, body, core } }
    }

    /// Loads a key that lists the second and third ramps and the glow.
    pub fn load_with_first(first: Ramp, palette: &Palette, key: &str) -> Self {
        let [ramps @ .., rim, body, core] = palette.array::<{ 2 * TONES + GLOW_COLORS }>(key);
        let [second, third] = Ramp::split(&ramps);
        Self { ramps: [first, second, third], glow: Glow { rim, body, core } }
    }

    pub fn of_key(key: KeyColor) -> &'static Self {
        &COLORS.keys[key as usize]
    }

    pub fn of_lever(lever: LeverColor) -> &'static Self {
        &COLORS.levers[lever as usize]
    }

    pub fn of_seat(seat: Seat) -> &'static Self {
        &COLORS.seats[seat.index() % COLORS.seats.len()]
    }

    /// Its colours in a light in which a plain surface would have `tone`.
    pub fn ink_colors(&self, tone: i32) -> InkColors {
        let mut colors = [Color::BLACK; 32];
        let (materials, _) = colors[Ink::FIRST_SHADE..].as_chunks_mut();
        for (shades, ramp) in materials.iter_mut().zip(&self.ramps) {
            *shades = Ink::SHADE_TONES.map(|lighter| ramp.tone(tone + lighter));
        }
        colors[usize::from(Ink::WHITE.0)] = COLORS.white(tone);
        colors[Ink::FIRST_GLOW..][..GLOW_COLORS].copy_from_slice(&self.glow.colors());
        InkColors { colors }
    }

    /// Its colours on a screen that may have none. There a glow is white, unless `glow_is_detail`:
    /// an eye or a keyhole would vanish in the white round it, so it is drawn as a hole.
    pub fn ink_colors_on(&self, screen: Colors, tone: i32, glow_is_detail: bool) -> InkColors {
        if screen != Colors::Mono {
            return self.ink_colors(tone);
        }
        let inside = if glow_is_detail { Color::BLACK } else { Color::WHITE };
        let glow = Glow { rim: Color::WHITE, body: inside, core: inside };
        Self { ramps: [COLORS.mono; 3], glow }.ink_colors(tone.max(WELL_LIT))
    }
}

/// The colours of the HUD, messages, the map and sparks, which light does not change.
pub struct InterfaceColors {
    pub good_news: Color,
    pub bad_news: Color,
    pub shielded: Color,
    pub tally_rim: Color,
    pub tally_waiting: Color,
    pub ending_caption: Color,
    pub danger: Color,
    pub time: Color,
    pub ammo: Color,
    pub running: Color,
    pub ember: Color,
    pub gem_sparks: Color,
    pub crown_sparks: Color,
    pub medkit_sparks: Color,
    pub power_up_sparks: Color,
    pub map_unseen: Color,
    pub map_exit: Color,
    pub map_floor: Color,
    pub map_wall: Color,
    pub map_post: Color,
    pub map_pool: Color,
    pub map_vortex: Color,
    pub map_door: Color,
    pub map_monster: Color,
    pub map_barrel: Color,
    pub map_shot: Color,
    pub map_teleport: Color,
    pub damage: Color,
}

impl InterfaceColors {
    fn load(palette: &Palette) -> Self {
        Self {
            good_news: palette.color("good-news"),
            bad_news: palette.color("bad-news"),
            shielded: palette.color("shielded"),
            tally_rim: palette.color("tally-rim"),
            tally_waiting: palette.color("tally-waiting"),
            ending_caption: palette.color("ending-caption"),
            danger: palette.color("danger"),
            time: palette.color("time"),
            ammo: palette.color("ammo"),
            running: palette.color("running"),
            ember: palette.color("ember"),
            gem_sparks: palette.color("gem-sparks"),
            crown_sparks: palette.color("crown-sparks"),
            medkit_sparks: palette.color("medkit-sparks"),
            power_up_sparks: palette.color("power-up-sparks"),
            map_unseen: palette.color("map-unseen"),
            map_exit: palette.color("map-exit"),
            map_floor: palette.color("map-floor"),
            map_wall: palette.color("map-wall"),
            map_post: palette.color("map-post"),
            map_pool: palette.color("map-pool"),
            map_vortex: palette.color("map-vortex"),
            map_door: palette.color("map-door"),
            map_monster: palette.color("map-monster"),
            map_barrel: palette.color("map-barrel"),
            map_shot: palette.color("map-shot"),
            map_teleport: palette.color("map-teleport"),
            damage: palette.color("damage"),
        }
    }
}

/// The colours that belong to no one picture or theme.
pub struct SharedColors {
    /// The dark blocks of a hazard stripe.
    pub coal: Ramp,
    stone: Ramp,
    mono: Ramp,
    pub fire: Glow,
    pub ice: Glow,
    pub red: Glow,
    pub yellow: Glow,
    pub green: Glow,
    /// The flash of a body that is hit.
    pub hit: Paint,
    /// A monster that others shield.
    pub shielded: Paint,
    /// A monster that frost has slowed.
    pub chilled: Paint,
    /// A boss in its armour, and in its shell.
    pub armoured: Paint,
    pub shelled: Paint,
    pub fireworks: [Paint; 3],
    pub interface: InterfaceColors,
    keys: [Paint; KeyColor::ALL.len()],
    levers: [Paint; LeverColor::ALL.len()],
    seats: [Paint; 8],
}

impl SharedColors {
    /// The colour of something white, in a light in which a plain surface would have `tone`.
    pub fn white(&self, tone: i32) -> Color {
        self.stone.tone(tone + 4)
    }
}

pub static COLORS: LazyLock<SharedColors> = LazyLock::new(|| {
    let ramp = |name| Ramp::load(ASSETS.palette("ramps"), name);
    let glow = |name| Glow::from_colors(ASSETS.palette("glows").array(name));
    let paint = |name: &str| Paint::load(ASSETS.palette("paints"), name);
    SharedColors {
        coal: ramp("coal"),
        stone: ramp("stone"),
        mono: ramp("mono"),
        fire: glow("fire"),
        ice: glow("ice"),
        red: glow("red"),
        yellow: glow("yellow"),
        green: glow("green"),
        hit: paint("hit"),
        shielded: paint("shielded"),
        chilled: paint("chilled"),
        armoured: paint("armoured"),
        shelled: paint("shelled"),
        fireworks: std::array::from_fn(|index| paint(&format!("firework-{}", index + 1))),
        interface: InterfaceColors::load(ASSETS.palette("interface")),
        keys: KeyColor::ALL.map(|key| paint(&format!("{}-key", key.name()))),
        levers: LeverColor::ALL.map(|lever| paint(&format!("{}-lever", lever.name()))),
        seats: std::array::from_fn(|index| paint(&format!("seat-{}", index + 1))),
    }
});
