//! What the console asks of speakers and motors, and how that and joypad events travel to and
//! from `halfblock connect`: as `CSI > a;b;c;d y`, which no terminal sends or acts on.

use crate::controls::{Axis, PadButton, PadChange, PadEvent};
use crate::machine::{Music, Size, Sound};
use crate::sound::LOUDEST;

/// Everything that a server can make `connect` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Effect {
        sound: Sound,
        pitch: i8,
    },
    /// With its game's place in the catalogue. None is silence.
    Music(Option<(usize, Music)>),
    Volume(u8),
    Rumble {
        pad: u8,
        strong: bool,
    },
}

/// Everything that `connect` tells the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// With the window's size, which an `ssh` on pipes does not pass on. The first release gave none.
    Hello(Option<Size>),
    Resize(Size),
    Pad(PadEvent),
}

/// Added to signed numbers, because a control sequence has no minus sign.
const BIAS: i32 = 128;

fn write([a, b, c, d]: [u32; 4], out: &mut Vec<u8>) {
    out.extend_from_slice(format!("\x1b[>{a};{b};{c};{d}y").as_bytes());
}

fn biased(number: i8) -> u32 {
    (i32::from(number) + BIAS) as u32
}

fn unbiased(number: u32) -> Option<i8> {
    i8::try_from(i64::from(number) - i64::from(BIAS)).ok()
}

impl Signal {
    pub fn write(self, out: &mut Vec<u8>) {
        let numbers = match self {
            Self::Effect { sound, pitch } => [1, sound as u32, biased(pitch), 0],
            Self::Music(None) => [2, 0, 0, 0],
            Self::Music(Some((game, Music { tune, hurry }))) => {
                [2, game as u32 + 1, hurry.into(), tune as u32]
            }
            Self::Volume(volume) => [3, volume.into(), 0, 0],
            Self::Rumble { pad, strong } => [4, pad.into(), strong.into(), 0],
        };
        write(numbers, out);
    }

    /// None for anything that is not a known cue.
    pub fn read([kind, a, b, c]: [u32; 4]) -> Option<Self> {
        match kind {
            1 => Some(Self::Effect { sound: *Sound::ALL.get(a as usize)?, pitch: unbiased(b)? }),
            2 => {
                let music = Music { tune: c as usize, hurry: b == 1 };
                Some(Self::Music((a as usize).checked_sub(1).map(|game| (game, music))))
            }
            3 => u8::try_from(a).ok().filter(|&volume| volume <= LOUDEST).map(Self::Volume),
            4 => Some(Self::Rumble { pad: a.try_into().ok()?, strong: b == 1 }),
            _ => None,
        }
    }
}

impl Message {
    pub fn write(self, out: &mut Vec<u8>) {
        let mut sized = |kind, Size { w, h }| write([kind, w as u32, h as u32, 0], out);
        let PadEvent { pad, change } = match self {
            Self::Hello(size) => return sized(10, size.unwrap_or_default()),
            Self::Resize(size) => return sized(15, size),
            Self::Pad(event) => event,
        };
        let (kind, which, value) = match change {
            PadChange::Plugged => (11, 0, 0),
            PadChange::Unplugged => (12, 0, 0),
            PadChange::Button(button, down) => (13, button as u32, down.into()),
            PadChange::Axis(axis, value) => (14, axis as u32, biased(value)),
        };
        write([kind, pad.into(), which, value], out);
    }

    pub fn read([kind, pad, which, value]: [u32; 4]) -> Option<Self> {
        let cells = |count: u32| u16::try_from(count).ok().filter(|&it| it > 0).map(i32::from);
        let size = cells(pad).zip(cells(which)).map(|(w, h)| Size::new(w, h));
        let change = match kind {
            10 => return Some(Self::Hello(size)),
            15 => return size.map(Self::Resize),
            11 => PadChange::Plugged,
            12 => PadChange::Unplugged,
            13 => PadChange::Button(*PadButton::ALL.get(which as usize)?, value == 1),
            14 => {
                PadChange::Axis(*Axis::ALL.get(which as usize)?, unbiased(value)?.clamp(-100, 100))
            }
            _ => return None,
        };
        Some(Self::Pad(PadEvent { pad: pad.try_into().ok()?, change }))
    }
}
