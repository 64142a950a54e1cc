//! The 24-bit colours of a scene, and the colours that reach a terminal.

use super::{Color, Rgb};
use std::sync::Arc;

/// What a terminal is sent for a colour: one of xterm's 256, or any 24-bit one.
///
/// It fits in 24 bits, so that a cell with two of them fits in one word. The numbers below 256 are
/// xterm's, so the purest blues get a trace of green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScreenColor(pub(crate) u32);

impl ScreenColor {
    /// The xterm colour that stands in for `color`.
    pub const fn xterm(color: Color) -> Self {
        Self(color.xterm_index() as u32)
    }

    /// A 24-bit colour.
    pub const fn true_color(Rgb([red, green, blue]): Rgb) -> Self {
        let green = if red == 0 && green == 0 { 1 } else { green };
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The xterm colour that it is, unless it is a 24-bit one.
    pub const fn as_xterm(self) -> Option<Color> {
        if self.0 < 256 { Some(Color(self.0 as u16)) } else { None }
    }

    /// As [`Color::theme_proof`].
    pub const fn theme_proof(self) -> Self {
        match self.as_xterm() {
            Some(color) => Self::xterm(color.theme_proof()),
            None => self,
        }
    }

    /// How it looks.
    #[inline]
    pub const fn rgb(self) -> Rgb {
        match self.as_xterm() {
            Some(color) => Rgb(color.rgb()),
            None => Rgb::hex(self.0),
        }
    }
}

/// Gives each [`Color`] its look on a terminal that has 24-bit colour. A frame
/// [takes one](super::Frame::set_palette). Copies share their memory until one is changed.
///
/// ```
/// use halfblock::machine::{Color, Rgb, ScenePalette};
///
/// let mut palette = ScenePalette::default();
/// let dusk = palette.add(Color::cube(1, 0, 2), Rgb::hex(0x3b2a66));
/// assert_eq!(palette.rgb(dusk), Rgb::hex(0x3b2a66));
/// assert_eq!(dusk.stand_in(), Color::cube(1, 0, 2));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScenePalette {
    /// It is None while all colours are xterm's, so that such a palette needs no allocation.
    table: Option<Arc<Table>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Table {
    /// By a colour's number. Those that have not been given a look have their stand-in's.
    color_table: Vec<ScreenColor>,
    /// How many shades have been added for each stand-in.
    shade_counts: [u8; 256],
}

impl Table {
    fn set(&mut self, color: Color, screen_color: ScreenColor) {
        let index = usize::from(color.0);
        while self.color_table.len() <= index {
            self.color_table.extend((0..256).map(ScreenColor));
        }
        self.color_table[index] = screen_color;
    }
}

impl ScenePalette {
    /// A colour that looks like `rgb` in 24 bits, and like `stand_in` on any other terminal.
    /// Once [`Color::MOST_SHADES`] share a stand-in, this gives the nearest of those.
    pub fn add(&mut self, stand_in: Color, rgb: Rgb) -> Color {
        let screen_color = ScreenColor::true_color(rgb);
        if let Some(same) =
            self.shades_of(stand_in).find(|&shade| self.screen_color(shade) == screen_color)
        {
            return same;
        }
        let count = self.shades_of(stand_in).len() as u8;
        if count == Color::MOST_SHADES {
            let distance = |&shade: &Color| self.rgb(shade).distance(rgb);
            return self.shades_of(stand_in).min_by_key(distance).unwrap_or(stand_in);
        }
        let color = stand_in.with_shade(count + 1);
        let table = self.table_mut();
        table.shade_counts[usize::from(stand_in.xterm_index())] += 1;
        table.set(color, screen_color);
        color
    }

    /// Gives `color` another look in this palette. It may be one of xterm's.
    pub fn set(&mut self, color: Color, rgb: Rgb) {
        self.table_mut().set(color, ScreenColor::true_color(rgb));
    }

    /// How `color` looks in 24 bits.
    pub fn rgb(&self, color: Color) -> Rgb {
        self.screen_color(color).rgb()
    }

    /// What a terminal that has 24-bit colour is sent for `color`.
    #[inline]
    pub fn screen_color(&self, color: Color) -> ScreenColor {
        self.color_table().get(color)
    }

    /// For looking many colours up.
    #[inline]
    pub(crate) fn color_table(&self) -> ColorTable<'_> {
        self.table.as_ref().map_or(ColorTable::XTERM, |table| ColorTable(&table.color_table))
    }

    fn shades_of(&self, stand_in: Color) -> impl ExactSizeIterator<Item = Color> + use<> {
        let index = usize::from(stand_in.xterm_index());
        let count = self.table.as_ref().map_or(0, |table| table.shade_counts[index]);
        (1..=count).map(move |shade| stand_in.with_shade(shade))
    }

    fn table_mut(&mut self) -> &mut Table {
        let empty = || Arc::new(Table { color_table: Vec::new(), shade_counts: [0; 256] });
        Arc::make_mut(self.table.get_or_insert_with(empty))
    }
}

/// What a terminal is sent for each colour of a palette.
#[derive(Clone, Copy, Debug)]
pub struct ColorTable<'a>(&'a [ScreenColor]);

impl ColorTable<'_> {
    /// Every colour looks like its stand-in.
    pub const XTERM: Self = Self(&[]);

    pub fn is_xterm(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn get(self, color: Color) -> ScreenColor {
        self.0.get(usize::from(color.0)).copied().unwrap_or(ScreenColor::xterm(color))
    }
}

/// Moves all of a picture's colours towards one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fade {
    /// What is left at 100.
    pub toward: Rgb,
    /// From 0 to 100.
    pub percent: i32,
}

impl Fade {
    /// What becomes of `color`.
    pub fn apply(self, color: ScreenColor) -> ScreenColor {
        ScreenColor::true_color(color.rgb().mix(self.toward, self.percent))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GREY: Color = Color::grey(3);

    #[test]
    fn shades_of_one_stand_in_stay_apart_and_a_repeated_one_is_added_once() {
        let mut palette = ScenePalette::default();
        let rgbs = [0x302010, 0x102030, 0x302010].map(Rgb::hex);
        let colors = rgbs.map(|rgb| palette.add(GREY, rgb));
        assert_eq!(colors.map(|color| palette.rgb(color)), rgbs);
        assert_eq!(colors.map(Color::stand_in), [GREY; 3]);
        assert_eq!(colors[0], colors[2]);
        assert_eq!(palette.screen_color(GREY), ScreenColor::xterm(GREY));
    }

    #[test]
    fn a_stand_in_that_has_all_its_shades_gives_the_nearest() {
        let mut palette = ScenePalette::default();
        for step in 1..=Color::MOST_SHADES {
            palette.add(GREY, Rgb([4 * step, 0, 0]));
        }
        let color = palette.add(GREY, Rgb([40, 0, 1]));
        assert_eq!(palette.rgb(color), Rgb([40, 0, 0]));
    }

    #[test]
    fn a_colour_from_another_palette_looks_like_its_stand_in() {
        let foreign = ScenePalette::default().add(GREY, Rgb::hex(0x302010));
        assert_eq!(ScenePalette::default().screen_color(foreign), ScreenColor::xterm(GREY));
    }

    #[test]
    fn changing_a_copy_leaves_the_original() {
        let day = ScenePalette::default();
        let mut night = day.clone();
        night.set(Color::WHITE, Rgb::hex(0x808080));
        assert_eq!(
            [night, day].map(|palette| palette.rgb(Color::WHITE)),
            [0x808080, 0xffffff].map(Rgb::hex)
        );
    }

    #[test]
    fn no_24_bit_colour_is_taken_for_one_of_xterms() {
        assert!(
            (0..=255).all(|blue| ScreenColor::true_color(Rgb([0, 0, blue])).as_xterm().is_none())
        );
    }
}
