//! The part of the level that is in view: in the game's art, or as its tiles' characters.

use super::draft::Draft;
use crate::console::paint::Canvas;
use crate::console::paint::theme::{ALARM, KEY, SELECTION};
use crate::machine::{Cartridge, Color, Frame, Level, Look, Point, Rect, Size, Tileset};
use crate::terminal::{Overflow, shrink};
use std::collections::BTreeMap;

const CURSOR: Color = Color::cube(5, 5, 0);
const EDGE: Color = Color::grey(6);

/// How much of the screen the bars take. They give way to a level that then fits whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Full,
    /// The tools above the picture, and one row below it.
    TwoRows,
    /// As in a game.
    OneRow,
}

impl Layout {
    pub fn rows_below(self) -> i32 {
        if self == Self::Full { 3 } else { 1 }
    }

    fn picture(self, window: Size) -> Rect {
        let top = i32::from(self != Self::OneRow);
        Rect::new(0, top, window.w, window.h - top - self.rows_below())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Zoom {
    /// The art, at half its size if the whole level then fits.
    #[default]
    Fitted,
    Characters,
    /// The art at its full size, with all the bars.
    Close,
}

/// Where the level lies on the screen. A unit is a pixel of the art, or a cell of characters.
#[derive(Default)]
pub struct Window {
    zoom: Zoom,
    /// The fitted view has had to halve the art, fold the level or leave bars out, so the close one is different.
    is_squeezed: bool,
    /// None where characters are shown.
    tileset: Option<Tileset>,
    /// Holds the art before it is halved, or copied into a column.
    scratch: Frame,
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
    /// Where a tall level is shown in two columns, the unit in the top left corner of the right one.
    /// That has the level's upper part, and the left one has its lower part.
    upper_origin: Option<Point>,
}

/// What is marked on the level.
pub struct Marks<'a> {
    pub cursor: Point,
    /// Keep tiles in view beyond the cursor. The level must not slide under the mouse.
    pub looks_ahead: bool,
    /// Text lies over this many rows at the foot of the picture.
    pub covered_rows: i32,
    pub faults: &'a [Point],
    pub selection: Option<Rect>,
}

impl Window {
    /// The tile under a cell of the screen, which may lie outside the level.
    pub fn tile_at(&self, cell: Point) -> Option<Point> {
        let at = cell - self.area.corner();
        let in_view = Point::new(at.x * self.cell.w, at.y * self.cell.h) / self.scale.max(1);
        let unit = match self.upper_origin {
            Some(upper) if in_view.x >= self.column_width() => {
                upper + in_view - Point::new(self.column_width(), 0)
            }
            _ => self.origin + in_view,
        };
        self.area
            .contains(cell)
            .then(|| Point::new(unit.x.div_euclid(self.tile.w), unit.y.div_euclid(self.tile.h)))
    }

    /// In units, for a level that is shown in two columns.
    fn column_width(&self) -> i32 {
        self.area.w / 2 * self.cell.w
    }

    pub fn next_zoom(&mut self) {
        self.zoom = match self.zoom {
            Zoom::Fitted => Zoom::Characters,
            Zoom::Characters if self.is_squeezed => Zoom::Close,
            Zoom::Characters | Zoom::Close => Zoom::Fitted,
        };
    }

    /// The sizes that a tile may be drawn at, largest first.
    fn tile_sizes(&self, level: Size, cartridge: &Cartridge, window: Size) -> Vec<Size> {
        let Some(Tileset { tile, .. }) = self.tileset else {
            return vec![Size::new(if 2 * level.w <= window.w { 2 } else { 1 }, 1)];
        };
        let half = Size::new(tile.w / 2, tile.h / 2);
        // The mouse points at cells, so a tile takes whole ones. A game that scrolls over its own
        // stages keeps the detail of its art.
        let can_halve = self.zoom == Zoom::Fitted
            && cartridge.stage_size.is_none()
            && tile.w % (2 * self.cell.w) == 0
            && tile.h % (2 * self.cell.h) == 0;
        if can_halve { vec![tile, half] } else { vec![tile] }
    }

    /// Chooses the size of the tiles and the layout for a `level` of this size: the largest and the
    /// fullest that show all of it. If none does, the picture scrolls.
    pub fn fit(&mut self, level: Size, cartridge: &Cartridge, canvas: &Canvas) -> Layout {
        let (window, look) = (canvas.grid.size(), canvas.style.look);
        let shows_art = self.zoom != Zoom::Characters && look != Look::Ascii;
        self.tileset = cartridge.tileset.filter(|_| shows_art);
        self.cell = if self.tileset.is_some() { look.cell() } else { Size::new(1, 1) };
        let sizes = self.tile_sizes(level, cartridge, window);
        let layouts = [Layout::Full, Layout::TwoRows, Layout::OneRow];
        // Only a game whose levels are towers, all of one width, shows them in two columns itself.
        let is_tower =
            self.tileset.is_some() && cartridge.schema.least.w == cartridge.schema.most.w;
        let most_columns = if is_tower { 2 } else { 1 };
        let mut choices = (sizes.iter())
            .flat_map(|&tile| layouts.map(|layout| (tile, layout)))
            .flat_map(|(tile, layout)| (1..=most_columns).map(move |count| (tile, layout, count)));
        let fitting = choices.find(|&(tile, layout, columns)| {
            let area = layout.picture(window);
            level.w * tile.w <= area.w / columns * self.cell.w
                && level.h <= area.h * self.cell.h / tile.h * columns
        });
        let scrolling = (sizes[0], Layout::Full, 1);
        let chosen = fitting.filter(|_| self.zoom != Zoom::Close).unwrap_or(scrolling);
        if self.zoom == Zoom::Fitted {
            self.is_squeezed = chosen != scrolling;
        }
        let (tile, layout, columns) = chosen;
        self.upper_origin = (columns == 2).then_some(Point::ZERO);
        self.tile = tile;
        self.area = layout.picture(window);
        layout
    }

    /// Draws `level` as it has been [fitted](Self::fit).
    pub fn draw(&mut self, level: &Level, marks: &Marks, swatches: &Swatches, canvas: &mut Canvas) {
        let room = Size::new(self.area.w * self.cell.w, self.area.h * self.cell.h);
        let whole = self.units_of(Rect::at(Point::ZERO, level.size()));
        let most_scale = (room.w / whole.w.max(1)).min(room.h / whole.h.max(1)).max(1);
        self.scale = if self.tileset.is_some() { most_scale } else { 1 };
        let view = Size::new(room.w / self.scale, room.h / self.scale);
        if let Some(tileset) = self.tileset.filter(|_| self.upper_origin.is_some()) {
            return self.draw_in_two_columns(level, tileset, marks, canvas);
        }
        self.follow_cursor(marks, view, whole.size());
        let Some(tileset) = self.tileset else { return self.write(level, marks, swatches, canvas) };
        canvas.paint(Overflow::Crop, self.area, |frame| {
            if self.tile == tileset.tile {
                frame.begin(view, self.origin, Color::BLACK);
                (tileset.draw)(level, frame);
            } else {
                let doubled = Size::new(2 * view.w, 2 * view.h);
                self.scratch.begin(doubled, self.origin * 2, Color::BLACK);
                (tileset.draw)(level, &mut self.scratch);
                shrink(&self.scratch, view, frame);
                frame.set_palette(self.scratch.palette());
            }
            // A frame that has been halved has its corner at zero.
            let shift = frame.window().corner() - self.origin;
            self.draw_marks(level, marks, shift, frame);
        });
    }

    /// Shows the foot of a tall level on the left and its top on the right. Both have its middle.
    fn draw_in_two_columns(
        &mut self,
        level: &Level,
        tileset: Tileset,
        marks: &Marks,
        canvas: &mut Canvas,
    ) {
        let column = Size::new(self.column_width(), self.area.h * self.cell.h);
        let whole = self.units_of(Rect::at(Point::ZERO, level.size()));
        let cursor = self.units_of(Rect::at(marks.cursor, Size::new(1, 1)));
        let covered = if marks.looks_ahead { marks.covered_rows * self.cell.h } else { 0 };
        // A column slides only to keep the cursor clear of text that lies over its foot.
        let least_top = cursor.y + cursor.h + covered - column.h;
        let x = (whole.w - column.w) / 2 / self.cell.w * self.cell.w;
        let lower = Point::new(x, (whole.h - column.h).max(least_top));
        let upper = Point::new(x, if cursor.y < lower.y { least_top.max(0) } else { 0 });
        self.origin = lower;
        self.upper_origin = Some(upper);
        let mut art = std::mem::take(&mut self.scratch);
        canvas.paint(Overflow::Crop, self.area, |frame| {
            frame.begin(Size::new(self.area.w * self.cell.w, column.h), Point::ZERO, Color::BLACK);
            for (left, origin) in [(0, lower), (column.w, upper)] {
                art.begin(column, origin, Color::BLACK);
                (tileset.draw)(level, &mut art);
                self.draw_marks(level, marks, Point::ZERO, &mut art);
                for (at, &pixel) in column.points().zip(art.pixels()) {
                    frame.plot(at + Point::new(left, 0), pixel);
                }
            }
            frame.set_palette(art.palette());
            frame.fill(Rect::new(column.w - 1, 0, 2, column.h), EDGE.scenery());
        });
        self.scratch = art;
    }

    /// Outlines the level and its `marks`, in a `frame` where each lies `shift` from its own place.
    fn draw_marks(&self, level: &Level, marks: &Marks, shift: Point, frame: &mut Frame) {
        let mut around = |tiles: Rect, ring: i32, color: Color| {
            outline(frame, self.units_of(tiles).grown(ring).shifted(shift), color);
        };
        let one_tile = |at: Point| Rect::at(at, Size::new(1, 1));
        around(Rect::at(Point::ZERO, level.size()), 1, EDGE);
        // In the fine look a frame of one pixel would be lost among the art.
        for ring in 1..=self.cell.w {
            if let Some(selection) = marks.selection {
                around(selection, ring, SELECTION);
            }
            for &at in marks.faults {
                around(one_tile(at), ring, ALARM);
            }
            around(one_tile(marks.cursor), ring, CURSOR);
        }
    }

    /// Moves a `view` of this many units over the `whole` level, so that the cursor is in sight.
    fn follow_cursor(&mut self, marks: &Marks, view: Size, whole: Size) {
        let follow = |origin: i32, view: i32, whole: i32, tile: i32, cursor: i32| {
            let margin = if marks.looks_ahead { (2 * tile).min((view - tile) / 2) } else { 0 };
            let origin =
                origin.max((cursor + 1) * tile + margin - view).min(cursor * tile - margin);
            if whole <= view { (whole - view) / 2 } else { origin.clamp(0, whole - view) }
        };
        let x = follow(self.origin.x, view.w, whole.w, self.tile.w, marks.cursor.x);
        let mut y = follow(self.origin.y, view.h, whole.h, self.tile.h, marks.cursor.y);
        if marks.looks_ahead && marks.covered_rows > 0 {
            let uncovered = (self.area.h - marks.covered_rows) * self.cell.h / self.scale;
            y = y.max((marks.cursor.y + 1) * self.tile.h - uncovered);
        }
        // Tiles begin where cells do, so that the mouse can point at each.
        let aligned = |origin: i32, tile: i32, cell: i32| {
            origin - origin.rem_euclid(if tile % cell == 0 { cell } else { 2 })
        };
        self.origin =
            Point::new(aligned(x, self.tile.w, self.cell.w), aligned(y, self.tile.h, self.cell.h));
    }

    fn units_of(&self, tiles: Rect) -> Rect {
        let Size { w, h } = self.tile;
        Rect::new(tiles.x * w, tiles.y * h, tiles.w * w, tiles.h * h)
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
            } else if marks.selection.is_some_and(|selection| selection.contains(at)) {
                (Color::BLACK, SELECTION)
            } else {
                swatches.of(mark)
            };
            canvas.grid.put(cell, canvas.swatch(if is_first { mark } else { ' ' }, ink, paper));
        }
    }
}

fn outline(frame: &mut Frame, around: Rect, color: Color) {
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
