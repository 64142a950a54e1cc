//! The colours that the sprites and the effects share.

use crate::machine::Color;

/// A colour of the cube, in few enough letters for a palette to read as a table.
pub const fn c(red: u8, green: u8, blue: u8) -> Color {
    Color::cube(red, green, blue)
}

pub const SNOW: Color = Color::WHITE;
pub const SNOW_SHADE: Color = c(3, 4, 5);
pub const ICE: Color = c(2, 5, 5);
pub const ICE_SHADE: Color = c(0, 3, 5);
pub const GOLD: Color = c(5, 5, 1);
pub const ORANGE: Color = c(5, 3, 0);
pub const RED: Color = c(5, 0, 0);
pub const VIOLET: Color = c(4, 1, 5);
pub const WOOD: Color = c(4, 3, 1);
pub const STEEL: Color = Color::grey(14);
pub const STEAM: Color = Color::grey(21);

/// The letters that sprites are written in.
pub const INKS: [(char, Color); 20] = [
    ('w', SNOW),
    ('l', SNOW_SHADE),
    ('m', c(2, 3, 5)),
    ('i', ICE),
    ('j', ICE_SHADE),
    ('y', GOLD),
    ('r', RED),
    ('t', WOOD),
    ('o', ORANGE),
    ('v', VIOLET),
    ('g', STEEL),
    ('e', STEAM),
    ('s', c(5, 4, 2)),
    ('k', Color::BLACK),
    ('p', c(2, 2, 4)),
    ('u', c(1, 2, 5)),
    ('b', c(3, 1, 0)),
    ('a', c(4, 1, 1)),
    ('n', Color::grey(7)),
    ('x', Color::grey(2)),
];
