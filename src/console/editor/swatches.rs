//! One colour for each tile, taken from its art.

use super::draft::Draft;
use crate::machine::{Cartridge, Color, Frame, Point};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Swatches {
    /// The keys of the level that they were made for, which choose its art.
    head: String,
    colors: BTreeMap<char, Color>,
}

impl Swatches {
    pub fn follow(&mut self, draft: &Draft, cartridge: &Cartridge) {
        let (head, schema) = (draft.head(), cartridge.schema);
        let Some(tileset) = cartridge.tileset.filter(|_| head != self.head) else { return };
        let pixels = |mark: char| {
            let (empty, mut frame) = (schema.empty(), Frame::default());
            let grid = format!("{0}{0}{0}\n{0}{mark}{0}\n{0}{0}{0}\n", empty);
            frame.begin(tileset.tile, Point::new(tileset.tile.w, tileset.tile.h), Color::BLACK);
            (tileset.draw)(&Draft::new(head.clone() + &grid, schema).level, &mut frame);
            Vec::from_iter(frame.pixels().iter().map(|pixel| pixel.color()))
        };
        let ground = pixels(schema.empty());
        // The colour that does most to tell it from the empty tile, where bright counts for more.
        let swatch = |mark: char| {
            let mut weights = [0; 256];
            for (color, under) in pixels(mark).into_iter().zip(&ground) {
                weights[usize::from(color.0)] +=
                    if color == *under { 1 } else { 64 + u32::from(color.luma()) };
            }
            (0..=u8::MAX).max_by_key(|&it| weights[usize::from(it)]).map_or(Color::BLACK, Color)
        };
        self.colors = schema.marks().map(|(mark, _)| (mark, swatch(mark))).collect();
        self.head = head;
    }

    /// The ink and the paper to write `mark` with.
    pub fn of(&self, mark: char) -> (Color, Color) {
        let paper = self.colors.get(&mark).copied().unwrap_or(Color::BLACK);
        (if paper.luma() > 120 { Color::BLACK } else { Color::WHITE }, paper)
    }
}
