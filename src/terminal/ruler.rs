//! Measures what the terminal does with the glyphs that we draw, by asking where they leave the
//! cursor. What it does outranks what the locale's name suggests.

use super::style::{BLOCKS, SYMBOLS};
use arrayvec::ArrayVec;

/// A no-break space: not ASCII, and harmless in any encoding.
const SPACE: &str = "\u{a0}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Encoding,
    /// Of a character that is not ASCII, because tmux repeats ASCII alone.
    Repeat,
    Blocks,
    Symbols,
}

/// Why half blocks cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    Encoding,
    Wide,
}

#[derive(Debug, Default)]
pub struct Ruler {
    asked: ArrayVec<Question, 4>,
    answered: usize,
    pub utf8: Option<bool>,
    pub repeats: bool,
    pub wide_symbols: bool,
    wide_blocks: bool,
}

impl Question {
    /// What to write, and the columns that it should take.
    fn text(self) -> (String, usize) {
        match self {
            Self::Encoding => (SPACE.into(), 1),
            Self::Repeat => (format!("{SPACE}\x1b[2b"), 3),
            Self::Blocks => (BLOCKS.into(), BLOCKS.chars().count()),
            Self::Symbols => (SYMBOLS.iter().map(|it| it.0).collect(), SYMBOLS.len()),
        }
    }
}

impl Ruler {
    /// Asks what is left to ask, and gives whether that wrote on the screen. In another encoding
    /// the glyphs hold control codes, so unless UTF-8 is `likely` they wait for the first answer.
    pub fn measure(&mut self, likely: bool, out: &mut Vec<u8>) -> bool {
        let all = [Question::Encoding, Question::Repeat, Question::Blocks, Question::Symbols];
        let (from, to) =
            (self.asked.len(), if self.utf8.unwrap_or(likely) { all.len() } else { 1 });
        for &question in all.iter().take(to).skip(from) {
            out.extend_from_slice(format!("\x1b[H{}\x1b[6n", question.text().0).as_bytes());
            self.asked.push(question);
        }
        from < to
    }

    /// Takes the cursor's column, counted from 1.
    pub fn answer(&mut self, column: u32) {
        let Some(&question) = self.asked.get(self.answered) else { return };
        self.answered += 1;
        // A narrow window can only make it less.
        let taken = (column as usize).saturating_sub(1).cmp(&question.text().1);
        match question {
            Question::Encoding => self.utf8 = Some(taken.is_le()),
            Question::Repeat => self.repeats = taken.is_eq(),
            Question::Blocks => self.wide_blocks = taken.is_gt(),
            Question::Symbols => self.wide_symbols = taken.is_gt(),
        }
    }

    pub fn misfit(&self) -> Option<Misfit> {
        match self.utf8 {
            Some(false) => Some(Misfit::Encoding),
            _ => self.wide_blocks.then_some(Misfit::Wide),
        }
    }
}
