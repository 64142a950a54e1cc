//! What the console asks of speakers and motors, and how that and joypad events travel to and
//! from `halfblock connect`: as `CSI > kind;a;b;c y`, which no terminal sends or acts on.

use crate::controls::{Axis, JoypadButton, JoypadChange, JoypadEvent};
use crate::machine::{Catalogue, Music, Size, Sound, Tune};
use crate::run::digest;
use crate::sound::LOUDEST;

const EFFECT: u32 = 1;
const MUSIC_BY_PLACE: u32 = 2;
const VOLUME: u32 = 3;
const RUMBLE: u32 = 4;
const MUSIC: u32 = 5;
const HELLO: u32 = 10;
const PAD_PLUGGED: u32 = 11;
const PAD_UNPLUGGED: u32 = 12;
const PAD_BUTTON: u32 = 13;
const PAD_AXIS: u32 = 14;
const RESIZE: u32 = 15;

/// Added to signed numbers, because a control sequence has no minus sign.
const BIAS: i32 = 128;

/// A digest of a tune's notes. It names the tune whatever games each end has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TuneId(u32);

impl TuneId {
    pub fn of(tune: &Tune) -> Self {
        let id = digest(|hasher| {
            hasher.write_u32(tune.step_ms);
            for voice in [tune.lead, tune.bass, tune.drums] {
                hasher.write(voice.as_bytes());
            }
        });
        Self(id as u32)
    }

    pub fn find(self, catalogue: Catalogue) -> Option<&'static Tune> {
        catalogue.iter().flat_map(|game| game.tunes).find(|tune| Self::of(tune) == self)
    }
}

/// Everything that a server can make `connect` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Effect {
        sound: Sound,
        pitch: i8,
    },
    Music {
        tune: TuneId,
        hurry: bool,
    },
    /// Music by its game's place in the catalogue, which is all that release 0.2 understands. The
    /// other end may have other games there, so this is sent to such clients and never played.
    MusicByPlace {
        game: usize,
        music: Music,
    },
    StopMusic,
    Volume(u8),
    Rumble {
        pad: u8,
        strong: bool,
    },
}

/// Everything that `connect` tells the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Hello {
        /// The window's, which an `ssh` on pipes does not pass on. The first release gave none.
        size: Option<Size>,
        knows_tune_ids: bool,
    },
    Resize(Size),
    Joypad(JoypadEvent),
}

fn write([kind, a, b, c]: [u32; 4], out: &mut Vec<u8>) {
    out.extend_from_slice(format!("\x1b[>{kind};{a};{b};{c}y").as_bytes());
}

fn biased(number: i8) -> u32 {
    (i32::from(number) + BIAS) as u32
}

fn unbiased(number: u32) -> Option<i8> {
    i8::try_from(i64::from(number) - i64::from(BIAS)).ok()
}

fn read_size(columns: u32, rows: u32) -> Option<Size> {
    let cells = |count: u32| u16::try_from(count).ok().filter(|&count| count > 0).map(i32::from);
    Some(Size::new(cells(columns)?, cells(rows)?))
}

impl Signal {
    pub fn write(self, out: &mut Vec<u8>) {
        let numbers = match self {
            Self::Effect { sound, pitch } => [EFFECT, sound as u32, biased(pitch), 0],
            Self::Music { tune: TuneId(id), hurry } => [MUSIC, id, hurry.into(), 0],
            Self::MusicByPlace { game, music } => {
                [MUSIC_BY_PLACE, game as u32 + 1, music.hurry.into(), music.tune as u32]
            }
            Self::StopMusic => [MUSIC_BY_PLACE, 0, 0, 0],
            Self::Volume(volume) => [VOLUME, volume.into(), 0, 0],
            Self::Rumble { pad, strong } => [RUMBLE, pad.into(), strong.into(), 0],
        };
        write(numbers, out);
    }

    /// None for anything that is not a known signal.
    pub fn read(numbers: [u32; 4]) -> Option<Self> {
        Some(match numbers {
            [EFFECT, sound, pitch, _] => {
                Self::Effect { sound: *Sound::ALL.get(sound as usize)?, pitch: unbiased(pitch)? }
            }
            [MUSIC, id, hurry, _] => Self::Music { tune: TuneId(id), hurry: hurry == 1 },
            [MUSIC_BY_PLACE, 0, ..] => Self::StopMusic,
            [MUSIC_BY_PLACE, game, hurry, tune] => Self::MusicByPlace {
                game: game as usize - 1,
                music: Music { tune: tune as usize, hurry: hurry == 1 },
            },
            [VOLUME, volume, ..] if volume <= LOUDEST.into() => Self::Volume(volume as u8),
            [RUMBLE, pad, strong, _] => {
                Self::Rumble { pad: pad.try_into().ok()?, strong: strong == 1 }
            }
            _ => return None,
        })
    }
}

impl Message {
    pub fn write(self, out: &mut Vec<u8>) {
        let numbers = match self {
            Self::Hello { size, knows_tune_ids } => {
                let Size { w, h } = size.unwrap_or_default();
                [HELLO, w as u32, h as u32, knows_tune_ids.into()]
            }
            Self::Resize(Size { w, h }) => [RESIZE, w as u32, h as u32, 0],
            Self::Joypad(JoypadEvent { pad, change }) => match change {
                JoypadChange::Plugged => [PAD_PLUGGED, pad.into(), 0, 0],
                JoypadChange::Unplugged => [PAD_UNPLUGGED, pad.into(), 0, 0],
                JoypadChange::Button(button, is_down) => {
                    [PAD_BUTTON, pad.into(), button as u32, is_down.into()]
                }
                JoypadChange::Axis(axis, value) => {
                    [PAD_AXIS, pad.into(), axis as u32, biased(value)]
                }
            },
        };
        write(numbers, out);
    }

    pub fn read(numbers: [u32; 4]) -> Option<Self> {
        let pad_event = |pad: u32, change| {
            Some(Self::Joypad(JoypadEvent { pad: pad.try_into().ok()?, change }))
        };
        match numbers {
            [HELLO, columns, rows, features] => Some(Self::Hello {
                size: read_size(columns, rows),
                knows_tune_ids: features & 1 == 1,
            }),
            [RESIZE, columns, rows, _] => read_size(columns, rows).map(Self::Resize),
            [PAD_PLUGGED, pad, ..] => pad_event(pad, JoypadChange::Plugged),
            [PAD_UNPLUGGED, pad, ..] => pad_event(pad, JoypadChange::Unplugged),
            [PAD_BUTTON, pad, button, is_down] => pad_event(
                pad,
                JoypadChange::Button(*JoypadButton::ALL.get(button as usize)?, is_down == 1),
            ),
            [PAD_AXIS, pad, axis, value] => pad_event(
                pad,
                JoypadChange::Axis(
                    *Axis::ALL.get(axis as usize)?,
                    unbiased(value)?.clamp(-100, 100),
                ),
            ),
            _ => None,
        }
    }
}
