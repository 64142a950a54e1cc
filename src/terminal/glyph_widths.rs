//! Measures what the terminal does with the glyphs that we draw, by asking where they leave the
//! cursor. What it does outranks what the locale's name suggests.

use super::style::{BLOCKS, SYMBOLS};
use super::{FineGlyphs, GlyphSupport};

/// A no-break space: not ASCII, and harmless in any encoding.
const SPACE: &str = "\u{a0}";

/// The first and the last of each set.
const SEXTANT_SAMPLE: &str = "\u{1fb00}\u{1fb3b}";
const OCTANT_SAMPLE: &str = "\u{1cd00}\u{1cde5}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Probe {
    Encoding,
    /// Of a character that is not ASCII, because tmux repeats ASCII alone.
    Repeat,
    Blocks,
    Symbols,
    /// mosh and older tmux drop characters that their C library does not know.
    Fine(FineGlyphs),
}

/// Why half blocks cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockProblem {
    Encoding,
    Wide,
}

#[derive(Debug, Default)]
pub struct GlyphWidths {
    probes_sent: usize,
    probes_answered: usize,
    pub utf8: Option<bool>,
    pub repeats: bool,
    pub wide_symbols: bool,
    wide_blocks: bool,
    /// Whether the fine look's glyphs take one column each. Only the player can tell whether they
    /// look right.
    pub fine_glyphs_fit: GlyphSupport,
}

impl Probe {
    /// In the order in which they are sent.
    const ALL: [Self; 6] = [
        Self::Encoding,
        Self::Repeat,
        Self::Blocks,
        Self::Symbols,
        Self::Fine(FineGlyphs::Sextants),
        Self::Fine(FineGlyphs::Octants),
    ];

    fn text(self) -> String {
        match self {
            Self::Encoding => SPACE.into(),
            Self::Repeat => format!("{SPACE}\x1b[2b"),
            Self::Blocks => BLOCKS.into(),
            Self::Symbols => SYMBOLS.iter().map(|&(symbol, _)| symbol).collect(),
            Self::Fine(FineGlyphs::Sextants) => SEXTANT_SAMPLE.into(),
            Self::Fine(FineGlyphs::Octants) => OCTANT_SAMPLE.into(),
        }
    }

    fn expected_columns(self) -> usize {
        if self == Self::Repeat { 3 } else { self.text().chars().count() }
    }
}

impl GlyphWidths {
    /// Sends the probes that are left, and gives whether that wrote on the screen. In another
    /// encoding the glyphs hold control codes, so unless `is_utf8_likely` they wait for the first
    /// answer. The fine look's glyphs are tried only as far as the `wanted` ones, because many fonts
    /// show boxes for them.
    pub fn measure(
        &mut self,
        is_utf8_likely: bool,
        wanted: Option<FineGlyphs>,
        out: &mut Vec<u8>,
    ) -> bool {
        let count = if self.utf8.unwrap_or(is_utf8_likely) {
            let last = wanted.map_or(Probe::Symbols, Probe::Fine);
            Probe::ALL.iter().position(|&probe| probe == last).map_or(0, |index| index + 1)
        } else {
            1
        };
        let unsent = Probe::ALL.get(self.probes_sent..count).unwrap_or_default();
        for probe in unsent {
            out.extend_from_slice(format!("\x1b[H{}\x1b[6n", probe.text()).as_bytes());
        }
        self.probes_sent += unsent.len();
        !unsent.is_empty()
    }

    /// Takes the cursor's column, counted from 1.
    pub fn answer(&mut self, column: u32) {
        let Some(&probe) = Probe::ALL[..self.probes_sent].get(self.probes_answered) else { return };
        self.probes_answered += 1;
        // A narrow window can only make it less.
        let taken = (column as usize).saturating_sub(1).cmp(&probe.expected_columns());
        match probe {
            Probe::Encoding => self.utf8 = Some(taken.is_le()),
            Probe::Repeat => self.repeats = taken.is_eq(),
            Probe::Blocks => self.wide_blocks = taken.is_gt(),
            Probe::Symbols => self.wide_symbols = taken.is_gt(),
            Probe::Fine(glyphs) => self.fine_glyphs_fit[glyphs] = Some(taken.is_eq()),
        }
    }

    pub fn block_problem(&self) -> Option<BlockProblem> {
        match self.utf8 {
            Some(false) => Some(BlockProblem::Encoding),
            _ => self.wide_blocks.then_some(BlockProblem::Wide),
        }
    }
}
