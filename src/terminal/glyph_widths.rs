//! Measures what the terminal does with the glyphs that we draw, by asking where they leave the
//! cursor. What it does outranks what the locale's name suggests.

use super::style::{BLOCKS, SYMBOLS};

/// A no-break space: not ASCII, and harmless in any encoding.
const SPACE: &str = "\u{a0}";

/// The first and the last of Unicode 16's octants.
const OCTANT_SAMPLE: &str = "\u{1cd00}\u{1cde5}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Probe {
    Encoding,
    /// Of a character that is not ASCII, because tmux repeats ASCII alone.
    Repeat,
    Blocks,
    Symbols,
    /// mosh and older tmux drop characters that their C library does not know.
    Octants,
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
    /// Whether octants take one column each. Only the player can tell whether they look right.
    pub octants_fit: Option<bool>,
}

impl Probe {
    /// In the order in which they are sent.
    const ALL: [Self; 5] =
        [Self::Encoding, Self::Repeat, Self::Blocks, Self::Symbols, Self::Octants];

    fn text(self) -> String {
        match self {
            Self::Encoding => SPACE.into(),
            Self::Repeat => format!("{SPACE}\x1b[2b"),
            Self::Blocks => BLOCKS.into(),
            Self::Symbols => SYMBOLS.iter().map(|&(symbol, _)| symbol).collect(),
            Self::Octants => OCTANT_SAMPLE.into(),
        }
    }

    fn expected_columns(self) -> usize {
        if self == Self::Repeat { 3 } else { self.text().chars().count() }
    }
}

impl GlyphWidths {
    /// Sends the probes that are left, and gives whether that wrote on the screen. In another
    /// encoding the glyphs hold control codes, so unless `is_utf8_likely` they wait for the first
    /// answer. Octants are tried only if `wants_octants`, because many fonts show boxes for them.
    pub fn measure(
        &mut self,
        is_utf8_likely: bool,
        wants_octants: bool,
        out: &mut Vec<u8>,
    ) -> bool {
        let count = if self.utf8.unwrap_or(is_utf8_likely) {
            Probe::ALL.len() - usize::from(!wants_octants)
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
            Probe::Octants => self.octants_fit = Some(taken.is_eq()),
        }
    }

    pub fn block_problem(&self) -> Option<BlockProblem> {
        match self.utf8 {
            Some(false) => Some(BlockProblem::Encoding),
            _ => self.wide_blocks.then_some(BlockProblem::Wide),
        }
    }
}
