//! A run as it looked and sounded at 80x24 and 17 Hz, which plays under any later rules.
//!
//! A film is a list of pieces, each after its length in 32 bits. A piece is ten seconds of stills,
//! compressed by itself, so that any moment is quick to reach. It starts with a mark and its palette.
//! The pieces of format 1 have neither, and their stills have no shades.

use super::ReplayError;
use super::bytes::{put_with_length, take, take_with_length};
use super::film_palette::{FilmPalette, MAX_PALETTE_BYTES, xterm};
use crate::machine::{
    Buttons, Color, Cue, Music, ScreenColor, Size, Sound, TICKS_PER_SECOND, Ticks,
};
use crate::terminal::Cell;

pub const FILM_SIZE: Size = Size::new(80, 24);
/// The ticks from one still to the next.
pub const FILM_TICKS: Ticks = 3;
/// Six hours of Raybox take about half of this. SQLite stores no blob of over 953 MiB.
pub const MAX_FILM_BYTES: usize = 832 << 20;
/// Filming takes memory, so a longer run can be fetched only once the store has its film.
pub const MOST_TICKS_FILMED_ON_DEMAND: Ticks = 30 * 60 * TICKS_PER_SECOND;
const STILLS_A_PIECE: usize = 167;
const CUES: usize = 4;
const PADS: usize = 4;
/// A still's music, cues and pads come before its cells.
const SOUND_AND_PAD_BYTES: usize = 2 + 2 * CUES + 2 * PADS;
const STILL_BYTES_WITHOUT_SHADES: usize = SOUND_AND_PAD_BYTES + 4 * FILM_SIZE.area();
const STILL_BYTES: usize = STILL_BYTES_WITHOUT_SHADES + 2 * FILM_SIZE.area();
/// No still starts with this, because its second byte is 0 or 1.
const PALETTE_MARK: [u8; 2] = [0xff; 2];
const MAX_PIECE_BYTES: usize =
    PALETTE_MARK.len() + size_of::<u32>() + MAX_PALETTE_BYTES + STILLS_A_PIECE * STILL_BYTES;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Still {
    /// Half blocks and text, in xterm's colours.
    pub cells: Vec<Cell>,
    /// The same picture in 24-bit colour.
    pub true_color_cells: Vec<Cell>,
    pub music: Option<Music>,
    /// The first few sounds since the still before.
    pub cues: Vec<Cue>,
    /// What the first few seats hold.
    pub pads: [Buttons; PADS],
}

fn stand_ins(cell: Cell) -> [u8; 2] {
    [cell.upper(), cell.lower()].map(|color| color.as_xterm().map_or(0, Color::xterm_index))
}

impl Still {
    fn write(&self, palette: &mut FilmPalette, out: &mut Vec<u8>) {
        out.extend(self.music.map_or([0; 2], |music| [music.tune as u8 + 1, music.hurry.into()]));
        for index in 0..CUES {
            let cue = self.cues.get(index);
            out.extend(cue.map_or([0; 2], |cue| [cue.sound as u8 + 1, cue.pitch as u8]));
        }
        out.extend(self.pads.iter().flat_map(|pad| pad.bits().to_le_bytes()));
        // Colours and characters are kept apart, because each compresses better among its own kind.
        out.extend(self.cells.iter().flat_map(|cell| stand_ins(*cell)));
        for cell in &self.cells {
            out.extend((cell.character().map_or(0, u32::from) as u16).to_le_bytes());
        }
        for (&cell, true_cell) in self.cells.iter().zip(&self.true_color_cells) {
            let [upper, lower] = stand_ins(cell);
            out.extend([
                palette.add(upper, true_cell.upper()),
                palette.add(lower, true_cell.lower()),
            ]);
        }
    }

    fn read(mut bytes: &[u8], palette: &FilmPalette) -> Result<Self, ReplayError> {
        let mut still = Self::default();
        let [tune, hurry] = take(&mut bytes)?;
        still.music =
            tune.checked_sub(1).map(|tune| Music { tune: tune.into(), hurry: hurry == 1 });
        for _ in 0..CUES {
            let [number, pitch] = take(&mut bytes)?;
            let index = usize::from(number).checked_sub(1);
            if let Some(&sound) = index.and_then(|index| Sound::ALL.get(index)) {
                still.cues.push(Cue { sound, pitch: pitch as i8, seat: None });
            }
        }
        for pad in &mut still.pads {
            *pad = Buttons::from_bits(u16::from_le_bytes(take(&mut bytes)?));
        }
        let (colors, rest) = bytes.as_chunks::<2>().0.split_at(FILM_SIZE.area());
        let (characters, shades) = rest.split_at(FILM_SIZE.area());
        for (index, (&[upper, lower], &code)) in colors.iter().zip(characters).enumerate() {
            let cell = |upper, lower| match char::from_u32(u16::from_le_bytes(code).into()) {
                Some('\0') | None => Cell::pixels(upper, lower),
                Some(character) => Cell::text(character, upper, lower),
            };
            let [upper_shade, lower_shade] = shades.get(index).copied().unwrap_or_default();
            still.cells.push(cell(xterm(upper), xterm(lower)));
            still.true_color_cells.push(cell(
                palette.screen_color(upper, upper_shade),
                palette.screen_color(lower, lower_shade),
            ));
        }
        Ok(still)
    }

    /// Blanks each word that is `name`, or the start of it where a narrow list cut it off.
    fn blank_name(&mut self, name: &str) {
        const SHORTEST_CUT_NAME: usize = 6;
        let letters = Vec::from_iter(name.chars());
        for start in 0..self.cells.len() {
            let pairs = self.cells[start..].iter().zip(&letters);
            let matching =
                pairs.take_while(|&(cell, &letter)| cell.character() == Some(letter)).count();
            let is_in_word = |index: usize| {
                self.cells
                    .get(index)
                    .and_then(|cell| cell.character())
                    .is_some_and(char::is_alphanumeric)
            };
            if matching >= letters.len().min(SHORTEST_CUT_NAME)
                && !start.checked_sub(1).is_some_and(is_in_word)
                && !is_in_word(start + matching)
            {
                for cells in [&mut self.cells, &mut self.true_color_cells] {
                    for cell in &mut cells[start..start + matching] {
                        *cell = Cell::solid(cell.lower());
                    }
                }
            }
        }
    }
}

/// One piece of a film, decompressed.
pub struct FilmPiece {
    pub number: usize,
    palette: FilmPalette,
    stills: Vec<u8>,
    still_bytes: usize,
}

impl FilmPiece {
    /// The number of the piece that shows `tick`.
    pub fn number_at(tick: Ticks) -> usize {
        (tick / FILM_TICKS) as usize / STILLS_A_PIECE
    }

    pub fn decompress(number: usize, compressed: &[u8]) -> Result<Self, ReplayError> {
        let bytes =
            zstd::bulk::decompress(compressed, MAX_PIECE_BYTES).or(Err(ReplayError::Damaged))?;
        let Some(mut rest) = bytes.strip_prefix(&PALETTE_MARK) else {
            let palette = FilmPalette::default();
            return Ok(Self {
                number,
                palette,
                stills: bytes,
                still_bytes: STILL_BYTES_WITHOUT_SHADES,
            });
        };
        let palette = FilmPalette::from_bytes(take_with_length(&mut rest)?);
        Ok(Self { number, palette, stills: rest.into(), still_bytes: STILL_BYTES })
    }

    pub fn still_at(&self, tick: Ticks) -> Result<Still, ReplayError> {
        let index = (tick / FILM_TICKS) as usize % STILLS_A_PIECE;
        let bytes = self.stills.chunks_exact(self.still_bytes).nth(index);
        Still::read(bytes.ok_or(ReplayError::Damaged)?, &self.palette)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Film(pub Vec<u8>);

impl Film {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn piece(&self, number: usize) -> Result<FilmPiece, ReplayError> {
        let mut rest = &self.0[..];
        for _ in 0..number {
            take_with_length(&mut rest)?;
        }
        FilmPiece::decompress(number, take_with_length(&mut rest)?)
    }

    /// A copy in which `names` cannot be read. Only films of format 1 have players' names in them.
    pub fn without_names(&self, names: &[String]) -> Result<Self, ReplayError> {
        let mut writer = FilmWriter::default();
        let mut rest = &self.0[..];
        while !rest.is_empty() {
            let piece = FilmPiece::decompress(0, take_with_length(&mut rest)?)?;
            for bytes in piece.stills.chunks_exact(piece.still_bytes) {
                let mut still = Still::read(bytes, &piece.palette)?;
                for name in names {
                    still.blank_name(name);
                }
                writer.add(still);
            }
        }
        Ok(writer.finish())
    }
}

#[derive(Default)]
pub struct FilmWriter {
    film: Vec<u8>,
    /// The stills of the piece that is being filled.
    stills: Vec<u8>,
    palette: FilmPalette,
}

impl FilmWriter {
    pub fn add(&mut self, mut still: Still) {
        // Blank stills compress to almost nothing, so a film that is too rich still has its length.
        const ROOM_FOR_BLANK_STILLS: usize = 32 << 20;
        if self.film.len() > MAX_FILM_BYTES - ROOM_FOR_BLANK_STILLS {
            still.cells.fill(Cell::solid(ScreenColor::xterm(Color::BLACK)));
            still.true_color_cells.clone_from(&still.cells);
        }
        still.write(&mut self.palette, &mut self.stills);
        if self.stills.len() == STILLS_A_PIECE * STILL_BYTES {
            self.end_piece();
        }
    }

    pub fn finish(mut self) -> Film {
        if !self.stills.is_empty() {
            self.end_piece();
        }
        Film(self.film)
    }

    fn end_piece(&mut self) {
        let mut piece = Vec::from(PALETTE_MARK);
        put_with_length(&std::mem::take(&mut self.palette).to_bytes(), &mut piece);
        piece.append(&mut self.stills);
        let compressed = zstd::bulk::compress(&piece, 3).expect("there is memory");
        put_with_length(&compressed, &mut self.film);
    }
}
