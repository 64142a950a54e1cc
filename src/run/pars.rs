//! The pilot's results, as a cartridge's `pars` has them. Medals follow from them, and they stand on
//! the boards as marks to beat.

use super::RunSpec;
use crate::machine::Ticks;
use crate::records::{Board, Score};
use crate::time::clock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    /// The place of its line.
    pub line: usize,
    pub ticks: Ticks,
    pub score: Option<u32>,
}

impl Par {
    /// Finds the line of `pars` that starts with `key`: a level's id, or the name of a mode.
    pub(super) fn find(pars: &str, key: &str) -> Option<Self> {
        let mut lines = pars.lines().map(str::split_whitespace).enumerate();
        lines.find_map(|(line, mut words)| {
            if words.next()? != key {
                return None;
            }
            let mut number = || words.next()?.parse().ok();
            // A pack's pars come from a file, and no time there may overflow a medal's.
            let ticks = number().filter(|&ticks| ticks <= Ticks::MAX / 8)?;
            Some(Self { line, ticks, score: number() })
        })
    }

    /// What `board` would rank it by, as text.
    pub fn result_on(self, board: &Board) -> String {
        if board.is_timed() { clock(self.ticks, true) } else { self.score.unwrap_or(0).to_string() }
    }

    /// Whether a `row` of `board` is at least as good.
    pub fn is_matched_by(self, row: &Score, board: &Board) -> bool {
        if board.is_timed() { row.ticks <= self.ticks } else { Some(row.score) >= self.score }
    }
}

impl RunSpec {
    /// Those of its pack, or else of its cartridge.
    pub(super) fn pars(&self) -> &str {
        self.pack.as_ref().map_or(self.cartridge.pars, |pack| &pack.pars)
    }

    /// The pilot's result on one of its game's boards. On a day's, that is of another expedition.
    pub fn par_on(&self, board: &Board) -> Option<Par> {
        let cartridge = self.cartridge;
        let pack_key = self.pack.as_ref().and_then(|pack| pack.key.as_deref());
        if board.version != cartridge.version || board.pack() != pack_key {
            return None;
        }
        let key = if self.pack.is_some() {
            // The number in the name of a pack's board is its level's id.
            board.level_number()?.to_string()
        } else if let Some(number) = board.level_number() {
            cartridge.levels.get(number.checked_sub(1)?)?.id.to_string()
        } else if board.is_daily() {
            Self::EXPEDITION.into()
        } else {
            board.name.clone()
        };
        Par::find(self.pars(), &key).filter(|par| board.is_timed() || par.score.is_some())
    }
}
