//! The one set of inks that all the pictures are drawn in.

use crate::machine::{Color, Sprite};

pub const ACCENT: Color = Color::cube(5, 2, 0);
pub const DANGER: Color = Color::cube(5, 1, 1);
pub const DUST: Color = Color::grey(15);
pub const ENERGY: Color = Color::cube(2, 5, 5);
pub const GENERATOR: Color = Color::cube(0, 2, 5);
pub const GOLD: Color = Color::cube(5, 4, 0);
pub const STREAM: Color = Color::cube(2, 4, 5);
pub const WOOD: Color = Color::cube(4, 3, 2);
pub const FIREWORKS: [Color; 4] = [DANGER, ENERGY, GOLD, Color::cube(4, 2, 5)];

/// Each family runs from dark to light.
#[rustfmt::skip]
const INKS: &[(char, Color)] = &[
    // Greys.
    ('k', Color::BLACK), ('1', Color::grey(1)), ('2', Color::grey(3)), ('3', Color::grey(6)),
    ('4', Color::grey(10)), ('5', DUST), ('6', Color::grey(20)), ('w', Color::WHITE),
    // Reds and pinks.
    ('m', Color::cube(1, 0, 0)), ('x', Color::cube(2, 0, 0)), ('X', Color::cube(3, 0, 0)),
    ('r', Color::cube(5, 0, 0)), ('R', DANGER), ('P', Color::cube(4, 1, 2)),
    ('p', Color::cube(5, 3, 3)),
    // Browns, oranges and yellows.
    ('u', Color::cube(2, 1, 0)), ('U', Color::cube(3, 1, 0)), ('o', Color::cube(5, 2, 0)),
    ('O', Color::cube(5, 3, 0)), ('y', GOLD), ('Y', Color::cube(5, 5, 3)),
    // Sand and skin.
    ('t', Color::cube(2, 1, 1)), ('T', Color::cube(3, 2, 1)), ('S', WOOD),
    ('s', Color::cube(5, 4, 2)),
    // Greens.
    ('f', Color::cube(0, 1, 0)), ('F', Color::cube(0, 2, 0)), ('e', Color::cube(0, 3, 0)),
    ('E', Color::cube(2, 4, 0)), ('h', Color::cube(4, 5, 0)),
    // Teals.
    ('q', Color::cube(0, 1, 1)), ('Q', Color::cube(0, 2, 2)), ('c', Color::cube(0, 4, 5)),
    ('C', ENERGY),
    // Blues.
    ('j', Color::cube(0, 1, 2)), ('J', Color::cube(0, 1, 3)), ('b', Color::cube(0, 2, 5)),
    ('N', Color::cube(1, 3, 5)), ('B', Color::cube(2, 4, 5)),
    // Slates.
    ('l', Color::cube(1, 1, 2)), ('L', Color::cube(2, 2, 3)), ('I', Color::cube(3, 3, 4)),
    // Purples.
    ('z', Color::cube(1, 0, 1)), ('Z', Color::cube(1, 0, 2)), ('v', Color::cube(3, 0, 5)),
    ('V', Color::cube(4, 2, 5)),
];

pub fn picture(art: &str) -> Sprite {
    Sprite::parse(art, INKS)
}

/// Reads `count` frames that are drawn side by side. `own` inks come before the common ones.
pub fn strip(art: &str, count: usize, own: &[(char, Color)]) -> Vec<Sprite> {
    let inks = [own, INKS].concat();
    let frame = |index| {
        let rows: Vec<&str> = art.split_whitespace().skip(index).step_by(count).collect();
        Sprite::parse(&rows.join(" "), &inks)
    };
    (0..count).map(frame).collect()
}
