//! Colours. Each material is a ramp of tones, and light chooses among them.

use crate::games::raybox::level::{Circuit, Key};
use crate::machine::{Color, Colors, Seat};

/// Light is counted in this many parts to a tone.
pub const LIGHT_PER_TONE: i32 = 16;
/// The tone of something in good light.
pub const WELL_LIT: i32 = 7;

/// The tones of one material as xterm colours, from nearly black to a highlight. They are chosen
/// by eye, because the nearest match to a darkened colour is often of another hue.
#[derive(Debug, PartialEq, Eq)]
pub struct Ramp([u8; 12]);

impl Ramp {
    pub fn tone(&self, tone: i32) -> Color {
        Color(self.0[tone.clamp(0, 11) as usize])
    }
}

pub static STONE: Ramp = Ramp([232, 233, 234, 236, 238, 240, 242, 245, 248, 251, 254, 231]);
pub static IRON: Ramp = Ramp([232, 233, 234, 235, 236, 237, 239, 241, 244, 247, 250, 254]);
pub static COAL: Ramp = Ramp([16, 16, 232, 232, 233, 233, 234, 235, 236, 238, 240, 243]);
pub static SLATE: Ramp = Ramp([232, 233, 234, 236, 238, 60, 60, 67, 67, 110, 153, 195]);
pub static FLAGSTONE: Ramp = Ramp([232, 233, 234, 235, 236, 237, 239, 241, 95, 137, 180, 223]);
pub static CLAY: Ramp = Ramp([232, 233, 234, 236, 238, 95, 131, 131, 167, 209, 216, 223]);
pub static SAND: Ramp = Ramp([232, 233, 234, 236, 238, 95, 137, 137, 180, 223, 223, 230]);
pub static BONE: Ramp = Ramp([232, 234, 236, 238, 240, 101, 144, 187, 223, 230, 231, 231]);
pub static RUST: Ramp = Ramp([232, 233, 234, 235, 237, 94, 130, 130, 166, 172, 214, 221]);
pub static WOOD: Ramp = Ramp([232, 233, 234, 235, 236, 94, 94, 130, 130, 172, 179, 222]);
pub static GOLD: Ramp = Ramp([232, 233, 234, 236, 58, 94, 136, 178, 220, 221, 228, 230]);
pub static BLOOD: Ramp = Ramp([232, 233, 233, 52, 52, 88, 124, 160, 196, 203, 210, 217]);
pub static FLAME: Ramp = Ramp([233, 52, 52, 88, 124, 160, 166, 202, 208, 214, 220, 229]);
pub static LEAF: Ramp = Ramp([232, 233, 234, 235, 22, 22, 28, 34, 70, 112, 149, 192]);
pub static LIME: Ramp = Ramp([232, 233, 22, 22, 28, 34, 40, 76, 83, 120, 157, 194]);
pub static MOSS: Ramp = Ramp([232, 233, 234, 236, 238, 240, 65, 71, 108, 150, 187, 230]);
pub static TEAL: Ramp = Ramp([232, 233, 234, 235, 23, 23, 30, 37, 73, 116, 152, 195]);
pub static WATER: Ramp = Ramp([16, 232, 233, 234, 23, 24, 25, 31, 38, 74, 81, 159]);
pub static COBALT: Ramp = Ramp([232, 233, 234, 24, 25, 26, 27, 33, 39, 75, 117, 195]);
pub static CYAN: Ramp = Ramp([232, 233, 234, 23, 24, 31, 38, 45, 51, 87, 159, 231]);
pub static FROST: Ramp = Ramp([232, 234, 236, 238, 60, 67, 74, 110, 153, 189, 195, 231]);
pub static VIOLET: Ramp = Ramp([232, 233, 234, 53, 54, 55, 97, 134, 140, 177, 183, 225]);
pub static PINK: Ramp = Ramp([232, 233, 53, 53, 89, 126, 163, 199, 206, 212, 218, 225]);
/// Without colour, the darkest tone of each material draws its lines.
static MONO: Ramp = Ramp([16, 16, 16, 16, 16, 231, 231, 231, 231, 231, 231, 231]);

/// What shines at any distance: its rim, its body and its heart.
pub type Glow = [u8; 3];

pub const FIRE_GLOW: Glow = [202, 214, 229];
pub const RED_GLOW: Glow = [124, 196, 217];
pub const YELLOW_GLOW: Glow = [178, 226, 230];
pub const GREEN_GLOW: Glow = [28, 46, 194];
pub const ICE_GLOW: Glow = [31, 51, 195];
pub const BLUE_GLOW: Glow = [26, 39, 159];
pub const PINK_GLOW: Glow = [127, 207, 225];
pub const LAMP_GLOW: Glow = [179, 229, 231];

/// One pixel of a picture, as its place in [`Ink::MARKS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u8);

impl Ink {
    /// Clear; four tones each of three materials; black and white; and the three parts of a glow.
    pub const MARKS: &[u8; 18] = b".-+*#abcd1234kwgoO";
    pub const CLEAR: Self = Self(0);
    pub const BLACK: Self = Self(13);
    pub const WHITE: Self = Self(14);

    pub const fn glows(self) -> bool {
        self.0 > Self::WHITE.0
    }
}

/// A colour for each ink. It is longer than it need be, so that a masked index is always inside.
pub struct Inks([Color; 32]);

impl Inks {
    pub fn color(&self, ink: Ink) -> Color {
        self.0[usize::from(ink.0 % 32)]
    }
}

/// The three materials and the glow that a picture is painted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub ramps: [&'static Ramp; 3],
    pub glow: Glow,
}

impl Paint {
    /// The flash of a hit.
    pub const FLASH: Self = Self::new(&BONE, &BONE, &BONE, RED_GLOW);

    pub const fn new(
        first: &'static Ramp,
        second: &'static Ramp,
        third: &'static Ramp,
        glow: Glow,
    ) -> Self {
        Self { ramps: [first, second, third], glow }
    }

    pub const fn of_key(key: Key) -> Self {
        match key {
            Key::Red => Self::new(&BLOOD, &BLOOD, &BLOOD, RED_GLOW),
            Key::Blue => Self::new(&COBALT, &COBALT, &COBALT, BLUE_GLOW),
            Key::Yellow => Self::new(&GOLD, &GOLD, &GOLD, YELLOW_GLOW),
        }
    }

    pub const fn of_circuit(circuit: Circuit) -> Self {
        match circuit {
            Circuit::Amber => Self::new(&IRON, &FLAME, &STONE, FIRE_GLOW),
            Circuit::Green => Self::new(&IRON, &LIME, &STONE, GREEN_GLOW),
        }
    }

    /// After [`Seat::color`].
    pub fn of_seat(seat: Seat) -> Self {
        let (ramp, glow) = [
            (&LIME, GREEN_GLOW),
            (&PINK, PINK_GLOW),
            (&CYAN, ICE_GLOW),
            (&GOLD, YELLOW_GLOW),
            (&STONE, LAMP_GLOW),
            (&FLAME, FIRE_GLOW),
            (&COBALT, BLUE_GLOW),
            (&TEAL, ICE_GLOW),
        ][seat.index() % 8];
        Self::new(ramp, &IRON, &STONE, glow)
    }

    /// Its colours on a screen with these `colors`. Without any, a glow that is a detail of something
    /// else is a hole in it.
    pub fn inks_on(&self, colors: Colors, tone: i32, all_glow: bool) -> Inks {
        let glow = if all_glow { [231; 3] } else { [231, 16, 16] };
        if colors == Colors::Mono {
            Self::new(&MONO, &MONO, &MONO, glow).inks(tone.max(WELL_LIT))
        } else {
            self.inks(tone)
        }
    }

    /// Its colours where a plain surface would have `tone`.
    pub fn inks(&self, tone: i32) -> Inks {
        let mut colors = [Color::BLACK; 32];
        for (four, ramp) in colors[1..].chunks_exact_mut(4).zip(self.ramps) {
            four.copy_from_slice(&[-3, -1, 1, 3].map(|step| ramp.tone(tone + step)));
        }
        colors[usize::from(Ink::WHITE.0)] = STONE.tone(tone + 4);
        colors[15..18].copy_from_slice(&self.glow.map(Color));
        Inks(colors)
    }
}
