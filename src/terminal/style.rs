//! Turns pixels and text into the cells that a terminal can show: blocks or ASCII, in 256
//! colours, 16 or none.

use super::Cell;
use crate::machine::{Color, Colors, Layer, Look, Pixel};

/// In mono these stand for the terminal's own background and foreground.
pub(super) const DARK: Color = Color(0);
pub(super) const LIGHT: Color = Color(15);

/// Darker pixels than this are holes in mono, which keeps eyes and outlines.
const LIT_LUMA: u8 = 28;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub look: Look,
    pub colors: Colors,
}

impl Style {
    pub fn blank(self) -> Cell {
        Cell::solid(if self.colors == Colors::Full { Color::BLACK } else { DARK })
    }

    pub fn pixels(self, upper: Pixel, lower: Pixel) -> Cell {
        let (above, below) = match self.colors {
            Colors::Full => (upper.color(), lower.color()),
            Colors::Sixteen => (sixteen(upper), sixteen(lower)),
            Colors::Mono => return Cell::text(self.shade(upper, lower), LIGHT, DARK),
        };
        let weight = |pixel: Pixel| (pixel.layer(), pixel.color().luma());
        match self.look {
            Look::Ascii if above == below => Cell::solid(above),
            // The pixel that matters more fills the cell, and a stroke hints at the other.
            Look::Ascii if weight(upper) > weight(lower) => Cell::text('_', below, above),
            Look::Ascii => Cell::text('"', above, below),
            Look::Blocks => Cell::pixels(above, below),
        }
    }

    pub fn text(self, mark: char, ink: Color, paper: Color) -> Cell {
        let mark = if self.look == Look::Ascii && !mark.is_ascii() { plain(mark) } else { mark };
        match self.colors {
            Colors::Full => Cell::text(mark, ink, paper),
            Colors::Sixteen if is_highlight(paper) => {
                Cell::text(mark, DARK, sixteen(paper.actor()))
            }
            Colors::Sixteen => Cell::text(mark, sixteen(ink.actor()), DARK),
            Colors::Mono if is_highlight(paper) => Cell::text(mark, DARK, LIGHT),
            Colors::Mono => Cell::text(mark, LIGHT, DARK),
        }
    }

    /// The mono glyph for two pixels. Actors are solid and scenery is shaded, to tell them apart.
    fn shade(self, upper: Pixel, lower: Pixel) -> char {
        let layer = upper.layer().max(lower.layer()).max(Layer::Scenery);
        let lit = |pixel: Pixel| pixel.layer() == layer && pixel.color().luma() >= LIT_LUMA;
        let [above, below, dim, middling, bright] = match (self.look, layer) {
            (Look::Blocks, Layer::Actor) => ['▀', '▄', '█', '█', '█'],
            (Look::Blocks, _) => ['▀', '▄', '░', '▒', '▓'],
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

fn is_highlight(paper: Color) -> bool {
    paper.luma() > 90
}

/// Keeps hue before brightness, because the nearest colour by distance is so often a grey.
fn sixteen(pixel: Pixel) -> Color {
    let [red, green, blue] = pixel.color().rgb();
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let backdrop = pixel.layer() == Layer::Backdrop;
    if most <= if backdrop { 95 } else { LIT_LUMA } {
        return DARK;
    }
    if most - least <= 40 {
        return Color(match most {
            0..140 => 8,
            140..225 => 7,
            _ => 15,
        });
    }
    let strong = |channel: u8| u8::from(channel > most.midpoint(least));
    // Sand and orange lie halfway between red and yellow, and red would look like danger.
    let green = green.saturating_add(u8::from(red == most));
    let bright = u8::from(most >= 215 && !backdrop);
    Color(strong(red) | strong(green) << 1 | strong(blue) << 2 | bright << 3)
}

/// ASCII for the symbols that the menus and the HUD use.
fn plain(mark: char) -> char {
    match mark {
        '─' | '·' | '░' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '↑' => '^',
        '↓' => 'v',
        '♥' | '♦' => '*',
        '█' => '#',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_few_colours_no_visible_actor_matches_a_dark_backdrop() {
        let night = Color::cube(0, 0, 1).backdrop();
        for colors in [Colors::Sixteen, Colors::Mono] {
            for look in [Look::Blocks, Look::Ascii] {
                let style = Style { look, colors };
                for color in (16..=255).map(Color).filter(|color| color.luma() > LIT_LUMA) {
                    assert_ne!(style.pixels(color.actor(), night), style.pixels(night, night));
                }
            }
        }
    }

    #[test]
    fn text_cannot_carry_a_control_or_a_wide_character() {
        for mark in ['\x1b', '\u{9b}', '\n', '漢', '😀', '\u{301}', '\u{202e}'] {
            assert_eq!(Style::default().text(mark, LIGHT, DARK).mark(), Some('?'));
        }
    }
}
