//! Takes any frame to any area of cells.

use super::fine_cells::FineCells;
use super::{Cell, CellGrid, Style};
use crate::machine::{
    Color, Colors, Frame, Glyph, Layer, Look, Pixel, Point, Rect, ScreenColor, Size, Surface,
};
use crate::text;
use arrayvec::ArrayVec;

const MOST_LABELS_KEPT_APART: usize = 32;

/// What to do with a frame that is larger than its area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    Shrink,
    Crop,
}

/// Where a picture is on its stage, for the encoder to scroll by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    /// The first row of cells that moves. Rows above it, such as the HUD, stay.
    pub top: i32,
    /// The stage's point at the top left, in columns and half rows.
    pub origin: Point,
}

#[derive(Debug, Default)]
pub struct Downsampler {
    /// Holds a shrunk or cropped picture.
    scratch: Frame,
    fine_cells: FineCells,
}

impl Downsampler {
    /// Fills `area`, which lies inside `grid`, with `frame` centred.
    pub fn draw(
        &mut self,
        frame: &Frame,
        overflow: Overflow,
        style: Style,
        grid: &mut CellGrid,
        area: Rect,
    ) -> Scroll {
        let scroll = self.draw_unfaded(frame, overflow, style, grid, area);
        if let Some(fade) = frame.fade().filter(|_| style.true_color) {
            grid.recolor(area, |color| fade.apply(color));
        }
        scroll
    }

    fn draw_unfaded(
        &mut self,
        frame: &Frame,
        overflow: Overflow,
        style: Style,
        grid: &mut CellGrid,
        area: Rect,
    ) -> Scroll {
        let color_table = style.color_table(frame.palette());
        let cell = style.look.cell();
        let from = frame.size();
        let room = Size::new(area.w * cell.w, area.h * cell.h);
        let origin = frame.window().corner();
        if from.area() == 0 || room.area() == 0 {
            return Scroll::default();
        }
        if frame.surface() == Surface::Glyphs {
            let at = centre(from, style, grid, area);
            copy_glyphs(frame, style, grid, at);
            label(frame, style, grid, area, |centre| at.corner() + centre);
            return Scroll { top: at.y, origin: Point::new(origin.x, origin.y * 2) };
        }
        let scale = (room.w / from.w).min(room.h / from.h);
        let (picture, cut) = match overflow {
            _ if scale > 0 => (frame, Point::ZERO),
            Overflow::Shrink => (shrink(frame, room, &mut self.scratch), Point::ZERO),
            Overflow::Crop => {
                let cut = Point::new((from.w - room.w).max(0), (from.h - room.h).max(0));
                let cut = cut / (2 * cell.h) * cell.h;
                (crop(frame, cut, room, &mut self.scratch), cut)
            }
        };
        let shown = Size::new(picture.size().w * scale.max(1), picture.size().h * scale.max(1));
        let cells = Size::new((shown.w + cell.w - 1) / cell.w, (shown.h + cell.h - 1) / cell.h);
        let at = centre(cells, style, grid, area);
        // Enlarged an even number of times, the fine look's pixels are half blocks.
        let halves = scale.max(1) / cell.w;
        if style.look == Look::Fine && scale.max(1) % 2 == 1 {
            self.fine_cells.draw(picture, frame.palette(), scale.max(1), style, grid, at);
        } else if style.look == Look::Ascii || style.colors != Colors::Full {
            // Most cells are like their neighbour, so the last one is remembered.
            let mut last = (None, style.blank());
            enlarge(picture, halves, grid, at, |upper, lower| {
                if last.0 != Some((upper, lower)) {
                    last = (Some((upper, lower)), style.pixels(upper, lower, color_table));
                }
                last.1
            });
        } else if color_table.is_xterm() {
            // Kept apart from the palette's so that this loop is vectorised.
            enlarge(picture, halves, grid, at, |upper, lower| {
                Cell::pixels(ScreenColor::xterm(upper.color()), ScreenColor::xterm(lower.color()))
            });
        } else {
            enlarge(picture, halves, grid, at, |upper, lower| {
                Cell::pixels(color_table.get(upper.color()), color_table.get(lower.color()))
            });
        }
        let whole = if overflow == Overflow::Crop && scale == 0 { from } else { shown };
        label(frame, style, grid, area, |centre| {
            let pixel = Point::new(centre.x * whole.w / from.w, centre.y * whole.h / from.h) - cut;
            at.corner() + Point::new(pixel.x / cell.w, pixel.y / cell.h)
        });
        Scroll { top: at.y, origin: origin * scale / cell.w }
    }
}

/// Blanks the margins around `size` cells in the middle of `area`, and gives that middle.
fn centre(size: Size, style: Style, grid: &mut CellGrid, area: Rect) -> Rect {
    let (w, h) = (size.w.min(area.w), size.h.min(area.h));
    let left = (area.w - w) / 2;
    let top = (area.h - h) / 2;
    let at = Rect::new(area.x + left, area.y + top, w, h);
    for margin in [
        Rect { h: top, ..area },
        Rect { y: at.y + h, h: area.h - h - top, ..area },
        Rect { x: area.x, w: left, ..at },
        Rect { x: at.x + w, w: area.w - w - left, ..at },
    ] {
        grid.fill(margin, style.blank());
    }
    at
}

fn enlarge(
    frame: &Frame,
    scale: i32,
    grid: &mut CellGrid,
    at: Rect,
    mut cell: impl FnMut(Pixel, Pixel) -> Cell,
) {
    let size = frame.size();
    let stride = grid.size().w as usize;
    let row = |y: i32| &frame.pixels()[(y.min(size.h - 1) * size.w) as usize..][..size.w as usize];
    let sources = |y: i32| (y * 2 / scale, (y * 2 + 1) / scale);
    for y in 0..at.h {
        let start = (at.y + y) as usize * stride + at.x as usize;
        let width = at.w as usize;
        if y > 0 && sources(y) == sources(y - 1) {
            grid.cells.copy_within(start - stride..start - stride + width, start);
            continue;
        }
        let (upper, lower) = sources(y);
        let cells = row(upper).iter().zip(row(lower)).map(|(&upper, &lower)| cell(upper, lower));
        let out = &mut grid.cells[start..start + width];
        match scale {
            1 => spread::<1>(out, cells),
            2 => spread::<2>(out, cells),
            3 => spread::<3>(out, cells),
            _ => {
                for (copies, cell) in out.chunks_exact_mut(scale as usize).zip(cells) {
                    copies.fill(cell);
                }
            }
        }
    }
}

fn spread<const SCALE: usize>(out: &mut [Cell], cells: impl Iterator<Item = Cell>) {
    for (copies, cell) in out.as_chunks_mut::<SCALE>().0.iter_mut().zip(cells) {
        *copies = [cell; SCALE];
    }
}

/// Each new pixel takes the highest layer under it, so that nothing deadly vanishes.
pub fn shrink<'a>(frame: &Frame, room: Size, out: &'a mut Frame) -> &'a Frame {
    let from = frame.size();
    let size = if from.w * room.h > from.h * room.w {
        Size::new(room.w, (from.h * room.w / from.w).max(1))
    } else {
        Size::new((from.w * room.h / from.h).max(1), room.h)
    };
    out.begin(size, Point::ZERO, Color::BLACK);
    let span =
        |at: i32, old: i32, new: i32| (at * old / new) as usize..((at + 1) * old / new) as usize;
    // Among an actor's pixels the brightest wins, or a small figure would be all outline.
    let rank = |pixel: Pixel| match pixel.layer() {
        Layer::Actor => (Layer::Actor, pixel.color().luma()),
        layer => (layer, 0),
    };
    for (at, pixel) in size.points().zip(out.pixels_mut()) {
        let columns = span(at.x, from.w, size.w);
        let under = span(at.y, from.h, size.h)
            .flat_map(|y| &frame.pixels()[y * from.w as usize..][columns.clone()]);
        let best = under.copied().reduce(|a, b| if rank(b) > rank(a) { b } else { a });
        *pixel = best.unwrap_or(*pixel);
    }
    out
}

fn crop<'a>(frame: &Frame, cut: Point, room: Size, out: &'a mut Frame) -> &'a Frame {
    let from = frame.size();
    let size = Size::new(from.w.min(room.w), from.h.min(room.h));
    out.begin(size, Point::ZERO, Color::BLACK);
    let rows = frame.pixels().chunks(from.w as usize).skip(cut.y as usize);
    for (out, row) in out.pixels_mut().chunks_mut(size.w as usize).zip(rows) {
        out.copy_from_slice(&row[cut.x as usize..][..size.w as usize]);
    }
    out
}

fn copy_glyphs(frame: &Frame, style: Style, grid: &mut CellGrid, at: Rect) {
    let color_table = style.color_table(frame.palette());
    let paper = color_table.get(Color::BLACK);
    for (y, glyphs) in (at.y..at.y + at.h).zip(frame.glyphs().chunks(frame.size().w as usize)) {
        let cells = &mut grid.row_mut(y)[at.x as usize..][..at.w as usize];
        let mark_of = |glyph: &Glyph| char::from(glyph.mark & 0x7f);
        if style.colors == Colors::Full {
            // Kept apart, and to ASCII, so that this loop has no branch.
            for (cell, glyph) in cells.iter_mut().zip(glyphs) {
                *cell = Cell::text(mark_of(glyph), color_table.get(glyph.color), paper);
            }
        } else {
            for (cell, glyph) in cells.iter_mut().zip(glyphs) {
                *cell = style.text(mark_of(glyph), color_table.get(glyph.color), paper);
            }
        }
    }
}

fn label(
    frame: &Frame,
    style: Style,
    grid: &mut CellGrid,
    area: Rect,
    place: impl Fn(Point) -> Point,
) {
    let color_table = style.color_table(frame.palette());
    let mut taken = ArrayVec::<Rect, MOST_LABELS_KEPT_APART>::new();
    for label in frame.labels() {
        let centre = place(label.centre);
        if !area.contains(centre) {
            continue;
        }
        let width = text::width(&label.text) as i32;
        let left = (centre.x - width / 2).min(area.x + area.w - width).max(area.x);
        // A label that would run into an earlier one moves by a row, if that is free.
        let in_row = |down: i32| Rect::new(left, centre.y + down, width, 1);
        let is_free = |place: &Rect| {
            area.contains(place.corner())
                && taken.iter().all(|other| other.overlap(*place).is_none())
        };
        let place = [0, -1, 1].map(in_row).into_iter().find(is_free).unwrap_or(in_row(0));
        _ = taken.try_push(place);
        grid.write(place.corner(), area.x + area.w, &label.text, style, |under| {
            // A dark picture shows through, and a light one would drown the text.
            let is_dark = under.lower().rgb().luma() < 60;
            (
                color_table.get(label.color),
                if is_dark { under.lower() } else { color_table.get(Color::BLACK) },
            )
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const SKY: Color = Color::cube(0, 0, 2);
    const RED: Color = Color::cube(5, 0, 0);

    fn draw(frame: &Frame, overflow: Overflow, cells: Size) -> CellGrid {
        let mut grid = CellGrid::new(cells, Cell::UNKNOWN);
        let area = grid.area();
        Downsampler::default().draw(frame, overflow, Style::default(), &mut grid, area);
        grid
    }

    #[test]
    fn a_small_frame_is_enlarged_by_a_whole_number_and_centred() {
        let mut frame = Frame::default();
        frame.begin(Size::new(1, 2), Point::ZERO, SKY);
        frame.plot(Point::ZERO, RED.actor());
        let grid = draw(&frame, Overflow::Shrink, Size::new(5, 3));
        let column: Vec<Cell> = (0..3).map(|y| grid.row(y)[1]).collect();
        let [red, sky] = [RED, SKY].map(ScreenColor::xterm);
        assert_eq!(column, [Cell::solid(red), Cell::pixels(red, sky), Cell::solid(sky)]);
        let red = Cell::solid(red);
        let blank = Style::default().blank();
        assert_eq!(grid.row(0), [blank, red, red, red, blank]);
    }

    #[test]
    fn labels_that_would_overlap_take_a_row_each() {
        let mut frame = Frame::default();
        frame.begin(Size::new(6, 6), Point::ZERO, SKY);
        frame.label(Point::new(2, 2), "ann", RED);
        frame.label(Point::new(3, 2), "bob", RED);
        let grid = draw(&frame, Overflow::Shrink, Size::new(6, 3));
        let text = |y| String::from_iter(grid.row(y).iter().filter_map(|cell| cell.character()));
        assert_eq!([text(0), text(1)], ["bob", "ann"]);
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn every_cell_is_drawn_and_a_lone_actor_pixel_survives_shrinking(
            (w, h, x, y) in (1..150, 1..150, 0..150, 0..150),
            (columns, rows) in (1..200, 1..70),
        ) {
            let mut frame = Frame::default();
            frame.begin(Size::new(w, h), Point::ZERO, SKY);
            frame.fill(frame.window(), Color::WHITE.scenery());
            frame.plot(Point::new(x % w, y % h), RED.actor());
            let grid = draw(&frame, Overflow::Shrink, Size::new(columns, rows));
            prop_assert!(grid.cells().iter().any(|cell| [cell.upper(), cell.lower()].contains(&ScreenColor::xterm(RED))));
            frame.label(Point::new(x, y), "1000", RED);
            for overflow in [Overflow::Shrink, Overflow::Crop] {
                let grid = draw(&frame, overflow, Size::new(columns, rows));
                prop_assert!(!grid.cells().contains(&Cell::UNKNOWN));
            }
        }
    }
}
