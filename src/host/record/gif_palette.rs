//! The palette of one frame of a GIF, which has room for 255 colours and a transparent one.

use crate::machine::{Color, Rgb, ScreenColor};
use crate::terminal::Cell;
use std::cmp::Reverse;

/// Marks the cells that show the frame before. It is one of xterm's colours that are not
/// [theme-proof](Color::theme_proof), and so is left out of every frame.
pub const TRANSPARENT: ScreenColor = ScreenColor::xterm(Color(17));
pub const TRANSPARENT_INDEX: u8 = 0;
const MOST_COLORS: usize = 256;

pub struct GifPalette {
    /// Each colour of the frame with its index, in the order of the colours.
    indexes: Vec<(ScreenColor, u8)>,
    entries: Vec<Rgb>,
}

impl GifPalette {
    /// If `cells` have too many colours, each of the rarest becomes the nearest of the others.
    pub fn of(cells: &[Cell]) -> Self {
        let mut uses = Vec::from_iter(cells.iter().flat_map(|cell| [cell.upper(), cell.lower()]));
        uses.retain(|&color| color != TRANSPARENT);
        uses.sort_unstable();
        let mut by_frequency = Vec::from_iter(uses.chunk_by(|left, right| left == right));
        by_frequency.sort_by_key(|uses| Reverse(uses.len()));

        let mut entries = vec![Rgb::BLACK];
        let mut indexes = vec![(TRANSPARENT, TRANSPARENT_INDEX)];
        for uses in by_frequency {
            let rgb = uses[0].rgb();
            let index = if entries.len() < MOST_COLORS {
                entries.push(rgb);
                entries.len() - 1
            } else {
                (1..MOST_COLORS).min_by_key(|&index| entries[index].distance(rgb)).unwrap_or(1)
            };
            indexes.push((uses[0], index as u8));
        }
        indexes.sort_unstable();
        Self { indexes, entries }
    }

    pub fn index(&self, color: ScreenColor) -> u8 {
        let found = self.indexes.binary_search_by_key(&color, |&(color, _)| color);
        found.map_or(TRANSPARENT_INDEX, |place| self.indexes[place].1)
    }

    /// Red, green and blue for each index.
    pub fn bytes(&self) -> Vec<u8> {
        self.entries.iter().flat_map(|rgb| rgb.0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_255_colours_the_rarest_become_their_nearest() {
        let red = |level: u8| ScreenColor::true_color(Rgb([level, 9, 9]));
        let rare = ScreenColor::true_color(Rgb([40, 9, 10]));
        let mut cells = Vec::from_iter((0..255).map(|level| Cell::solid(red(level))));
        cells.push(Cell::pixels(rare, TRANSPARENT));
        let palette = GifPalette::of(&cells);
        let shown = |color| palette.entries[usize::from(palette.index(color))];
        assert!((0..255).all(|level| shown(red(level)) == red(level).rgb()));
        assert_eq!(shown(rare).distance(rare.rgb()), 1);
        assert_eq!(palette.index(TRANSPARENT), TRANSPARENT_INDEX);
    }
}
