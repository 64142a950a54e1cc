//! A run as it looked and sounded at 80x24 and 17 Hz, which plays under any later rules.
//! It is compressed in pieces of ten seconds, so that any moment is quick to reach.

use super::Flaw;
use super::tape::{take, take_counted};
use crate::machine::{Buttons, Color, Cue, Music, Size, Sound, Ticks};
use crate::terminal::Cell;

pub const FILM_SIZE: Size = Size::new(80, 24);
/// The ticks from one still to the next.
pub const FILM_TICKS: Ticks = 3;
const STILLS_A_PIECE: usize = 167;
const CUES: usize = 4;
const PADS: usize = 4;
/// Its music, cues and pads, and then its cells.
const STILL_BYTES: usize = 2 + 2 * CUES + 2 * PADS + 4 * FILM_SIZE.area();

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Still {
    /// Half blocks and text.
    pub cells: Vec<Cell>,
    pub music: Option<Music>,
    /// The first few since the still before.
    pub cues: Vec<Cue>,
    /// What the first few seats hold.
    pub pads: [Buttons; PADS],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Film(pub Vec<u8>);

impl Still {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.music.map_or([0; 2], |it| [it.tune as u8 + 1, it.hurry.into()]));
        for index in 0..CUES {
            out.extend(
                self.cues.get(index).map_or([0; 2], |it| [it.sound as u8 + 1, it.pitch as u8]),
            );
        }
        out.extend(self.pads.iter().flat_map(|pad| pad.bits().to_le_bytes()));
        // Colours and characters are kept apart, because each compresses better among its own kind.
        out.extend(self.cells.iter().flat_map(|cell| [cell.upper().0, cell.lower().0]));
        out.extend(
            self.cells
                .iter()
                .flat_map(|cell| (cell.mark().map_or(0, u32::from) as u16).to_le_bytes()),
        );
    }

    fn read(mut bytes: &[u8]) -> Result<Self, Flaw> {
        let [tune, hurry] = take(&mut bytes)?;
        let music = tune.checked_sub(1).map(|tune| Music { tune: tune.into(), hurry: hurry == 1 });
        let cue = |&[sound, pitch]: &[u8; 2]| {
            Some(Cue {
                sound: *Sound::ALL.get(usize::from(sound.checked_sub(1)?))?,
                pitch: pitch as i8,
                seat: None,
            })
        };
        let cues = take::<{ 2 * CUES }>(&mut bytes)?.as_chunks().0.iter().filter_map(cue).collect();
        let pads = take::<{ 2 * PADS }>(&mut bytes)?;
        let pads = std::array::from_fn(|seat| {
            Buttons::from_bits(u16::from_le_bytes(pads.as_chunks().0[seat]))
        });
        let (colors, marks) = bytes.as_chunks::<2>().0.split_at(FILM_SIZE.area());
        let cell = |(&[upper, lower], &mark): (&[u8; 2], &[u8; 2])| match char::from_u32(
            u16::from_le_bytes(mark).into(),
        ) {
            Some('\0') | None => Cell::pixels(Color(upper), Color(lower)),
            Some(mark) => Cell::text(mark, Color(upper), Color(lower)),
        };
        Ok(Self { cells: colors.iter().zip(marks).map(cell).collect(), music, cues, pads })
    }
}

impl Film {
    /// Has `next` make each still in turn, until it gives false.
    pub fn shoot(mut next: impl FnMut(&mut Still) -> bool) -> Self {
        let (mut film, mut piece, mut still) = (Vec::new(), Vec::new(), Still::default());
        loop {
            let goes_on = next(&mut still);
            if goes_on {
                still.write(&mut piece);
            }
            if piece.len() == STILLS_A_PIECE * STILL_BYTES || !goes_on && !piece.is_empty() {
                let packed = zstd::bulk::compress(&piece, 3).expect("there is memory");
                film.extend((packed.len() as u32).to_le_bytes());
                film.extend(packed);
                piece.clear();
            }
            if !goes_on {
                return Self(film);
            }
        }
    }

    /// The still numbered `index`. `open` is the piece that was last unpacked, after its number.
    pub(super) fn still(
        &self,
        index: usize,
        open: &mut Option<(usize, Vec<u8>)>,
    ) -> Result<Still, Flaw> {
        let wanted = index / STILLS_A_PIECE;
        let piece = match open.take().filter(|(number, _)| *number == wanted) {
            Some((_, piece)) => piece,
            None => {
                let mut rest = &self.0[..];
                let packed = (0..=wanted).try_fold(&[][..], |_, _| take_counted(&mut rest))?;
                zstd::bulk::decompress(packed, STILLS_A_PIECE * STILL_BYTES)
                    .or(Err(Flaw::Damaged))?
            }
        };
        let mut stills = open.insert((wanted, piece)).1.chunks_exact(STILL_BYTES);
        Still::read(stills.nth(index % STILLS_A_PIECE).ok_or(Flaw::Damaged)?)
    }
}
