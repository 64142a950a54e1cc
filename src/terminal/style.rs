//! Turns pixels and text into the cells that a terminal can show: blocks or ASCII, in 24-bit
//! colour, 256 colours, 16 or none.

use super::fine::{TwoColors, fit, merge_middle_rows};
use super::{Cell, FineGlyphs};
use crate::machine::{
    Color, ColorTable, Colors, Layer, Look, Pixel, Rgb, ScenePalette, ScreenColor,
};
use unicode_width::UnicodeWidthChar;

/// In mono these stand for the terminal's own background and foreground.
pub(super) const DARK: ScreenColor = ScreenColor(0);
pub(super) const LIGHT: ScreenColor = ScreenColor(15);

/// Darker pixels than this are holes in mono, which keeps eyes and outlines.
const LIT_LUMA: u8 = 28;

/// The glyphs of pictures in half blocks.
pub(super) const BLOCKS: &str = "▀▄█░▒▓";
/// The other glyphs of the menus and the HUD, each with its stand-in.
#[rustfmt::skip]
pub(super) const SYMBOLS: [(char, char); 17] = [
    ('─', '-'), ('·', '-'), ('░', '-'), ('│', '|'), ('╭', '+'), ('╮', '+'), ('╰', '+'), ('╯', '+'),
    ('←', '<'), ('◄', '<'), ('→', '>'), ('►', '>'), ('↑', '^'), ('↓', 'v'), ('♥', '*'), ('♦', '*'),
    ('█', '#'),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub look: Look,
    /// What the fine look is drawn in.
    pub fine_glyphs: FineGlyphs,
    pub colors: Colors,
    /// [`Colors::Full`] is 24-bit colour, and not xterm's 256.
    pub true_color: bool,
    /// The [`SYMBOLS`] are two columns wide, though half blocks are not.
    pub ascii_text: bool,
    /// Of sixteen colours, the bright eight are ink alone, as on the Linux console.
    pub dim_paper: bool,
}

impl Style {
    pub fn blank(self) -> Cell {
        Cell::solid(if self.colors == Colors::Full {
            ScreenColor::xterm(Color::BLACK)
        } else {
            DARK
        })
    }

    /// How the colours of `palette` look in this style, before any are reduced to sixteen or none.
    pub(crate) fn color_table(self, palette: &ScenePalette) -> ColorTable<'_> {
        if self.true_color { palette.color_table() } else { ColorTable::XTERM }
    }

    pub(crate) fn pixels(self, upper: Pixel, lower: Pixel, color_table: ColorTable) -> Cell {
        let (above, below) = match self.colors {
            Colors::Full => (color_table.get(upper.color()), color_table.get(lower.color())),
            Colors::Sixteen => (sixteen_for(upper), sixteen_for(lower)),
            Colors::Mono => return Cell::text(self.shade(upper, lower), LIGHT, DARK),
        };
        let weight = |pixel: Pixel| (pixel.layer(), pixel.color().luma());
        let on_top = weight(upper) > weight(lower);
        if self.has_dim_paper() && above.0.max(below.0) >= 8 {
            // A bright colour must be the ink. Of two, dark grey or else the one that matters more is.
            let rank = |color: ScreenColor, matters: bool| (color.0 == 8, color.0 > 8, matters);
            let up = rank(above, on_top) > rank(below, !on_top);
            let (ink, paper) = if up { (above, below) } else { (below, above) };
            let marks =
                if self.look == Look::Ascii { ['#', '"', '_'] } else { ['█', '▀', '▄'] };
            let mark = marks[if above == below { 0 } else { 2 - usize::from(up) }];
            return Cell::text(mark, ink, ScreenColor(paper.0 & 7));
        }
        match self.look {
            Look::Ascii if above == below => Cell::solid(above),
            // The pixel that matters more fills the cell, and a stroke hints at the other.
            Look::Ascii if on_top => Cell::text('_', below, above),
            Look::Ascii => Cell::text('"', above, below),
            Look::Blocks | Look::Fine => Cell::pixels(above, below),
        }
    }

    /// The fine look's cell for eight pixels in reading order.
    #[inline]
    pub(crate) fn fine(self, pixels: [Pixel; 8], color_table: ColorTable) -> Cell {
        // Shades that will look the same must count as one colour.
        let pixels = if color_table.is_xterm() {
            std::array::from_fn(|index| pixels[index].stand_in())
        } else {
            pixels
        };
        match self.fine_glyphs {
            FineGlyphs::Octants => {
                let TwoColors { pattern, ink, paper } = self.two_colors(pixels, color_table);
                Cell::octants(pattern, color_table.get(ink), color_table.get(paper))
            }
            FineGlyphs::Sextants => {
                let TwoColors { pattern, ink, paper } =
                    self.two_colors(merge_middle_rows(pixels), color_table);
                Cell::sextants(pattern, color_table.get(ink), color_table.get(paper))
            }
        }
    }

    #[inline(always)]
    fn two_colors<const COUNT: usize>(
        self,
        pixels: [Pixel; COUNT],
        color_table: ColorTable,
    ) -> TwoColors {
        let themed = |color: ScreenColor| Color(color.0 as u16);
        match self.colors {
            Colors::Full => fit(pixels, color_table),
            Colors::Sixteen => {
                fit(pixels.map(|pixel| themed(sixteen_for(pixel)).on(pixel.layer())), color_table)
            }
            Colors::Mono => {
                // Actors are solid and dim scenery is chequered, to tell them apart.
                let lit = |(at, pixel): (usize, &Pixel)| match (pixel.layer(), pixel.color().luma())
                {
                    (Layer::Backdrop, _) | (_, ..LIT_LUMA) => 0,
                    (Layer::Scenery, ..170) => 0b1001_1001 & 1 << at,
                    _ => 1 << at,
                };
                let pattern = pixels.iter().enumerate().map(lit).sum();
                TwoColors { pattern, ink: themed(LIGHT), paper: themed(DARK) }
            }
        }
    }

    pub(super) fn has_dim_paper(self) -> bool {
        self.dim_paper && self.colors == Colors::Sixteen
    }

    /// Whether anything but ASCII may be sent.
    pub(super) fn shows_unicode(self) -> bool {
        self.look != Look::Ascii
    }

    pub fn text(self, mark: char, ink: ScreenColor, paper: ScreenColor) -> Cell {
        // Where the symbols are wide, so are the letters whose width Unicode calls ambiguous.
        let is_too_wide =
            || self.ascii_text && (mark.width_cjk() != Some(1) || stand_in(mark).is_some());
        let needs_stand_in = !mark.is_ascii() && (!self.shows_unicode() || is_too_wide());
        let mark = if needs_stand_in { stand_in(mark).unwrap_or('?') } else { mark };
        match self.colors {
            Colors::Full => Cell::text(mark, ink, paper),
            Colors::Sixteen if is_highlight(paper) => {
                let paper = sixteen(paper.rgb(), Layer::Actor);
                Cell::text(mark, DARK, if self.dim_paper { dimmed(paper) } else { paper })
            }
            Colors::Sixteen => Cell::text(mark, sixteen(ink.rgb(), Layer::Actor), DARK),
            Colors::Mono if is_highlight(paper) => Cell::text(mark, DARK, LIGHT),
            Colors::Mono => Cell::text(mark, LIGHT, DARK),
        }
    }

    /// The mono glyph for two pixels. Actors are solid and scenery is shaded, to tell them apart.
    fn shade(self, upper: Pixel, lower: Pixel) -> char {
        let layer = upper.layer().max(lower.layer()).max(Layer::Scenery);
        let lit = |pixel: Pixel| pixel.layer() == layer && pixel.color().luma() >= LIT_LUMA;
        let [above, below, dim, middling, bright] = match (self.look, layer) {
            (Look::Blocks | Look::Fine, Layer::Actor) => ['▀', '▄', '█', '█', '█'],
            (Look::Blocks | Look::Fine, _) => ['▀', '▄', '░', '▒', '▓'],
            (Look::Ascii, Layer::Actor) => ['"', 'o', '@', '@', '@'],
            (Look::Ascii, _) => ['-', '_', ':', '+', '='],
        };
        match (lit(upper), lit(lower), upper.color().luma() / 2 + lower.color().luma() / 2) {
            (false, false, _) => ' ',
            (true, false, _) => above,
            (false, true, _) => below,
            (true, true, 0..90) => dim,
            (true, true, 90..170) => middling,
            (true, true, _) => bright,
        }
    }
}

fn is_highlight(paper: ScreenColor) -> bool {
    paper.rgb().luma() > 90
}

fn sixteen_for(pixel: Pixel) -> ScreenColor {
    sixteen(Rgb(pixel.color().rgb()), pixel.layer())
}

/// Keeps hue before brightness, because the nearest colour by distance is so often a grey.
fn sixteen(Rgb([red, green, blue]): Rgb, layer: Layer) -> ScreenColor {
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    let backdrop = layer == Layer::Backdrop;
    if most <= if backdrop { 95 } else { LIT_LUMA } {
        return DARK;
    }
    if most - least <= 40 {
        return ScreenColor(match most {
            0..140 => 8,
            140..225 => 7,
            _ => 15,
        });
    }
    let strong = |channel: u8| u32::from(channel > most.midpoint(least));
    // Sand and orange lie halfway between red and yellow, and red would look like danger.
    let green = green.saturating_add(u8::from(red == most));
    let bright = u32::from(most >= 215 && !backdrop);
    ScreenColor(strong(red) | strong(green) << 1 | strong(blue) << 2 | bright << 3)
}

/// What ASCII has for one of the [`SYMBOLS`].
fn stand_in(mark: char) -> Option<char> {
    SYMBOLS.iter().find(|(symbol, _)| *symbol == mark).map(|&(_, ascii)| ascii)
}

/// The paper that is nearest to one of the sixteen. Dark grey would vanish as black.
fn dimmed(color: ScreenColor) -> ScreenColor {
    ScreenColor(if color.0 == 8 { 7 } else { color.0 & 7 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_few_colours_no_visible_actor_matches_a_dark_backdrop() {
        let night = Color::cube(0, 0, 1).backdrop();
        for colors in [Colors::Sixteen, Colors::Mono] {
            for look in [Look::Blocks, Look::Ascii] {
                let style = Style { look, colors, ..Style::default() };
                for color in (16..=255).map(Color).filter(|color| color.luma() > LIT_LUMA) {
                    let over_night = |pixel| style.pixels(pixel, night, ColorTable::XTERM);
                    assert_ne!(over_night(color.actor()), over_night(night));
                }
            }
        }
    }

    #[test]
    fn text_cannot_carry_a_control_or_a_wide_character() {
        for mark in ['\x1b', '\u{9b}', '\n', '漢', '😀', '\u{301}', '\u{202e}'] {
            assert_eq!(Style::default().text(mark, LIGHT, DARK).character(), Some('?'));
        }
    }
}
