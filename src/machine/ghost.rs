//! The see-through paint that ghosts are drawn in.

use super::{Color, Colors, Layer, Pixel};

/// The first seat's green, paled. It is a ghost's colour where there is no room for a figure.
pub const GHOST_GREEN: Color = Color::cube(3, 4, 3);
/// A figure's eyes and outlines are darker than this.
const DARK: u8 = 40;

/// What `behind` becomes under a ghost's pixel, which on the hero would be `own`. A ghost is
/// scenery, so it loses to any actor where pixels are merged, and is shaded in mono.
pub fn veil(behind: Pixel, own: Color, colors: Colors) -> Pixel {
    match colors {
        _ if behind.layer() == Layer::Actor => behind,
        Colors::Full if own.luma() < DARK => behind,
        Colors::Full => blend(behind.color(), own).scenery(),
        _ if own.luma() < DARK => Color::BLACK.backdrop(),
        Colors::Sixteen => Color::grey(if own.luma() < 190 { 11 } else { 16 }).scenery(),
        Colors::Mono => Color::grey(7).scenery(),
    }
}

/// The pale green, with some of `behind`, and some of `own` to keep the figure's features.
fn blend(behind: Color, own: Color) -> Color {
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let of = |color: Color| u32::from(color.rgb()[channel]);
        let level = (4 * of(GHOST_GREEN) + 3 * of(behind) + 3 * of(own)) / 10;
        // The cube's steps are 40 apart, from 95 up.
        (level.saturating_sub(35) / 40) as u8
    });
    Color::cube(red, green, blue)
}
