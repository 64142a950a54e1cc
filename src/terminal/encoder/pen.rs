//! The terminal's two current colours, which are kept from frame to frame.

use super::csi::number;
use crate::machine::{Color, Colors};
use crate::terminal::style::{DARK, LIGHT};

#[derive(Clone, Copy, Debug, Default)]
pub struct Pen {
    pub ink: Option<Color>,
    pub paper: Option<Color>,
}

impl Pen {
    /// Sets the colours that are given and differ, in one sequence.
    #[inline]
    pub fn set(
        &mut self,
        out: &mut Vec<u8>,
        colors: Colors,
        ink: Option<Color>,
        paper: Option<Color>,
    ) {
        let ink = ink.filter(|&ink| self.ink != Some(ink));
        let paper = paper.filter(|&paper| self.paper != Some(paper));
        if ink.is_none() && paper.is_none() {
            return;
        }
        if colors == Colors::Mono {
            let reversed = paper == Some(LIGHT) || ink == Some(DARK);
            out.extend_from_slice(if reversed { b"\x1b[7m" } else { b"\x1b[m" });
            let (ink, paper) = if reversed { (DARK, LIGHT) } else { (LIGHT, DARK) };
            *self = Self { ink: Some(ink), paper: Some(paper) };
            return;
        }
        out.extend_from_slice(b"\x1b[");
        if let Some(ink) = ink {
            parameter(out, ink, 30, b"38;5;");
            out.push(if paper.is_some() { b';' } else { b'm' });
            self.ink = Some(ink);
        }
        if let Some(paper) = paper {
            parameter(out, paper, 40, b"48;5;");
            out.push(b'm');
            self.paper = Some(paper);
        }
    }
}

#[inline]
fn parameter(out: &mut Vec<u8>, color: Color, base: usize, indexed: &[u8; 5]) {
    match usize::from(color.0) {
        index @ 0..8 => number(out, base + index),
        index @ 8..16 => number(out, base + 52 + index),
        index => {
            out.extend_from_slice(indexed);
            number(out, index);
        }
    }
}
