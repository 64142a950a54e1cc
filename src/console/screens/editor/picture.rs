//! The part of the level that is in view: in the game's art, or as its tiles' characters.

use super::draft::Draft;
use crate::console::paint::Canvas;
use crate::console::paint::theme::{ALARM, KEY};
use crate::machine::{Cartridge, Color, Frame, Level, Look, Point, Rect, Size, Tileset};
use crate::terminal::Overflow;
use std::collections::BTreeMap;

const CURSOR: Color = Color::cube(5, 5, 0);

/// Where the level lies on the screen. A unit is a pixel of the art, or a cell of the overview.
#[derive(Default)]
pub struct Window {
    /// Characters are shown in place of art, so that more fits.
    pub is_overview: bool,
    /// In cells.
    area: Rect,
    /// The units of one tile.
    tile: Size,
    /// The units of one cell.
    cell: Size,
    /// How many times each unit is enlarged.
    scale: i32,
    /// The unit in the top left corner.
    origin: Point,
}

/// What is marked on the level.
pub struct Marks<'a> {
    pub cursor: Point,
    /// Keep tiles in view beyond the cursor. The level must not slide under the mouse.
    pub looks_ahead: bool,
    pub faults: &'a [Point],
}

impl Window {
    /// The tile under a cell of the screen, which may lie outside the level.
    pub fn tile_at(&self, cell: Point) -> Option<Point> {
        let at = cell - self.area.corner();
        let unit =
            Point::new(at.x * self.cell.w, at.y * self.cell.h) / self.scale.max(1) + self.origin;
        self.area
            .contains(cell)
            .then(|| Point::new(unit.x.div_euclid(self.tile.w), unit.y.div_euclid(self.tile.h)))
    }

    pub fn draw(
        &mut self,
        level: &Level,
        marks: &Marks,
        tileset: Option<Tileset>,
        swatches: &Swatches,
        area: Rect,
        canvas: &mut Canvas,
    ) {
        let tileset = tileset.filter(|_| !self.is_overview && canvas.style.look != Look::Ascii);
        if let Some(tileset) = tileset {
            self.tile = tileset.tile;
            self.cell = canvas.style.look.cell();
        } else {
            self.tile = Size::new(if 2 * level.size().w <= area.w { 2 } else { 1 }, 1);
            self.cell = Size::new(1, 1);
        }
        let room = Size::new(area.w * self.cell.w, area.h * self.cell.h);
        let whole = Size::new(level.size().w * self.tile.w, level.size().h * self.tile.h);
        self.area = area;
        self.scale =
            tileset.map_or(1, |_| (room.w / whole.w.max(1)).min(room.h / whole.h.max(1)).max(1));
        let view = Size::new(room.w / self.scale, room.h / self.scale);
        let follow = |origin: i32, view: i32, whole: i32, tile: i32, cursor: i32| {
            let margin = if marks.looks_ahead { (2 * tile).min((view - tile) / 2) } else { 0 };
            let origin =
                origin.max((cursor + 1) * tile + margin - view).min(cursor * tile - margin);
            if whole <= view { (whole - view) / 2 } else { origin.clamp(0, whole - view) }
        };
        let x = follow(self.origin.x, view.w, whole.w, self.tile.w, marks.cursor.x);
        let y = follow(self.origin.y, view.h, whole.h, self.tile.h, marks.cursor.y);
        // Tiles begin where cells do, so that the mouse can point at each.
        self.origin = Point::new(x, if tileset.is_some() { y & !1 } else { y });
        match tileset {
            Some(tileset) => canvas.paint(Overflow::Crop, area, |frame| {
                frame.begin(view, self.origin, Color::BLACK);
                (tileset.draw)(level, frame);
                self.outline(frame, Rect::new(-1, -1, whole.w + 2, whole.h + 2), Color::grey(6));
                // In the fine look a frame of one pixel would be lost among the art.
                for ring in 1..=self.cell.w {
                    for &at in marks.faults {
                        self.outline(frame, self.around(at, ring), ALARM);
                    }
                    self.outline(frame, self.around(marks.cursor, ring), CURSOR);
                }
            }),
            None => self.write(level, marks, swatches, canvas),
        }
    }

    /// The pixels of a tile, and `margin` more on each side.
    fn around(&self, at: Point, margin: i32) -> Rect {
        let Size { w, h } = self.tile;
        Rect::new(at.x * w, at.y * h, w, h).grown(margin)
    }

    fn outline(&self, frame: &mut Frame, around: Rect, color: Color) {
        let Rect { x, y, w, h } = around;
        for side in [
            Rect { h: 1, ..around },
            Rect { w: 1, ..around },
            Rect::new(x, y + h - 1, w, 1),
            Rect::new(x + w - 1, y, 1, h),
        ] {
            frame.fill(side, color.actor());
        }
    }

    fn write(&self, level: &Level, marks: &Marks, swatches: &Swatches, canvas: &mut Canvas) {
        for cell in self.area.size().points().map(|offset| offset + self.area.corner()) {
            let at = self.tile_at(cell).unwrap_or_default();
            let is_first = self.tile_at(cell - Point::new(1, 0)) != Some(at);
            let mark = level.tile(at).unwrap_or(' ');
            let (ink, paper) = if at == marks.cursor {
                (Color::BLACK, KEY)
            } else if marks.faults.contains(&at) {
                (Color::BLACK, ALARM)
            } else {
                swatches.of(mark)
            };
            canvas.grid.put(cell, canvas.swatch(if is_first { mark } else { ' ' }, ink, paper));
        }
    }
}

/// One colour for each tile, taken from its art.
#[derive(Default)]
pub struct Swatches {
    /// The keys of the level that they were made for, which choose its art.
    head: String,
    colors: BTreeMap<char, Color>,
}

impl Swatches {
    pub fn follow(&mut self, draft: &Draft, cartridge: &Cartridge) {
        let head = draft.head();
        let schema = cartridge.schema;
        let Some(tileset) = cartridge.tileset.filter(|_| head != self.head) else { return };
        let colors_of = |mark: char| {
            let grid = format!("{0}{0}{0}\n{0}{mark}{0}\n{0}{0}{0}\n", schema.empty());
            let mut frame = Frame::default();
            frame.begin(tileset.tile, Point::new(tileset.tile.w, tileset.tile.h), Color::BLACK);
            (tileset.draw)(&Draft::new(head.clone() + &grid, schema).level, &mut frame);
            Vec::from_iter(frame.pixels().iter().map(|pixel| pixel.color()))
        };
        let ground = colors_of(schema.empty());
        // The colour that does most to tell it from the empty tile, where bright counts for more.
        let swatch = |mark: char| {
            let mut weights = [0; 256];
            for (color, under) in colors_of(mark).into_iter().zip(&ground) {
                weights[usize::from(color.xterm_index())] +=
                    if color == *under { 1 } else { 64 + u32::from(color.luma()) };
            }
            (0..=u8::MAX)
                .max_by_key(|&index| weights[usize::from(index)])
                .map_or(Color::BLACK, |index| Color(index.into()))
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
