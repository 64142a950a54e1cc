//! Turns a frame into the fine look's cells. Choosing a cell's two colours is slow, so cells whose
//! pixels are as they were in the last frame are kept.

use super::{Cell, CellGrid, Style};
use crate::machine::{Color, Frame, Pixel, Rect, ScenePalette, Size};
use std::array::from_fn;
use std::iter::{repeat, repeat_n};

/// All that cells depend on, besides their pixels.
#[derive(Debug, PartialEq)]
struct Settings {
    frame_size: Size,
    scale: i32,
    style: Style,
    palette: ScenePalette,
}

/// The last frame's pixels, and the cells that were made of them.
#[derive(Debug, Default)]
pub struct FineCells {
    settings: Option<Settings>,
    pixels: Vec<Pixel>,
    cells: Vec<Cell>,
}

/// The four rows of `pixels` that the cells of row `y` are made of.
fn rows_under(pixels: &[Pixel], size: Size, scale: i32, y: i32) -> [&[Pixel]; 4] {
    from_fn(|down| {
        let row = ((y * 4 + down as i32) / scale).min(size.h - 1);
        &pixels[(row * size.w) as usize..][..size.w as usize]
    })
}

/// The pixels of two `columns` of `rows`, in reading order.
#[inline(always)]
fn block(rows: [&[Pixel]; 4], columns: [usize; 2]) -> [Pixel; 8] {
    from_fn(|index| rows[index / 2][columns[index % 2]])
}

/// For comparing all eight at once.
#[inline]
fn as_number(pixels: [Pixel; 8]) -> u128 {
    wide::bytemuck::cast::<[u16; 8], _>(from_fn(|index| pixels[index].bits()))
}

impl FineCells {
    /// Fills `area` of `grid` with `frame`, enlarged `scale` times, in the colours of `palette`.
    pub fn draw(
        &mut self,
        frame: &Frame,
        palette: &ScenePalette,
        scale: i32,
        style: Style,
        grid: &mut CellGrid,
        area: Rect,
    ) {
        let size = frame.size();
        let settings = Some(Settings { frame_size: size, scale, style, palette: palette.clone() });
        let has_old_cells = self.settings == settings;
        self.settings = settings;
        self.pixels.resize(size.area(), Color::BLACK.backdrop());
        self.cells.resize(area.size().area(), style.blank());

        let color_table = style.color_table(palette);
        // Most cells are like their neighbour, so the last one is remembered.
        let mut last_pixels = [Color::BLACK.backdrop(); 8];
        let mut last_cell = style.fine(last_pixels, color_table);
        let mut fit = |pixels: [Pixel; 8]| {
            if as_number(pixels) != as_number(last_pixels) {
                last_pixels = pixels;
                last_cell = style.fine(pixels, color_table);
            }
            last_cell
        };
        for (y, cells) in (0..).zip(self.cells.chunks_mut(area.w as usize)) {
            let rows = rows_under(frame.pixels(), size, scale, y);
            let old_rows = has_old_cells.then(|| rows_under(&self.pixels, size, scale, y));
            if old_rows != Some(rows) {
                update_row(cells, rows, old_rows, scale, &mut fit);
            }
            grid.row_mut(area.y + y)[area.x as usize..][..cells.len()].copy_from_slice(cells);
        }
        self.pixels.copy_from_slice(frame.pixels());
    }
}

/// Makes `cells` those of `rows`. If there are `old_rows`, the cells were made of them.
fn update_row(
    cells: &mut [Cell],
    rows: [&[Pixel]; 4],
    old_rows: Option<[&[Pixel]; 4]>,
    scale: i32,
    fit: &mut impl FnMut([Pixel; 8]) -> Cell,
) {
    let width = rows[0].len();
    // Cells that lie over two whole columns each are the usual case, so they have a quicker loop.
    let plain_count = if scale == 1 { width / 2 } else { 0 };
    let (plain_cells, other_cells) = cells.split_at_mut(plain_count);
    let old_pairs = pairs(old_rows.unwrap_or(rows), plain_count);
    let new_pairs = pairs(rows, plain_count);
    for (x, cell) in plain_cells.iter_mut().enumerate() {
        let pixels = from_fn(|index| new_pairs[index / 2][x][index % 2]);
        let old_pixels = from_fn(|index| old_pairs[index / 2][x][index % 2]);
        if old_rows.is_none() || as_number(pixels) != as_number(old_pixels) {
            *cell = fit(pixels);
        }
    }
    let columns = (2 * plain_count..width).flat_map(|x| repeat_n(x, scale as usize));
    let mut columns = columns.chain(repeat(width - 1));
    for cell in other_cells {
        let pair = [(); 2].map(|()| columns.next().unwrap_or(0));
        *cell = fit(block(rows, pair));
    }
}

/// The first `count` pairs of pixels in each of `rows`.
#[inline(always)]
fn pairs(rows: [&[Pixel]; 4], count: usize) -> [&[[Pixel; 2]]; 4] {
    rows.map(|row| &row.as_chunks().0[..count])
}

#[cfg(test)]
mod tests {
    use crate::machine::{Color, Frame, Look, Point, Rgb, Rng, ScenePalette, Size};
    use crate::terminal::{CellGrid, Downsampler, FineGlyphs, Overflow, Style};

    #[test]
    fn kept_cells_are_those_that_a_fresh_start_gives() {
        let mut rng = Rng::new(1);
        let mut downsampler = Downsampler::default();
        let mut frame = Frame::default();
        let mut style = Style { look: Look::Fine, ..Style::default() };
        for step in 0..600 {
            if step % 20 == 0 {
                let size = Size::new(1 + rng.below(40) as i32, 1 + rng.below(40) as i32);
                frame.begin(size, Point::ZERO, Color::BLACK);
            }
            match rng.below(12) {
                0 => style.true_color = !style.true_color,
                1 => style.fine_glyphs = rng.pick(&FineGlyphs::ALL),
                2 => {
                    let mut palette = ScenePalette::default();
                    palette.set(Color::BLACK, Rgb::hex(rng.below(1 << 24)));
                    frame.set_palette(&palette);
                }
                _ => {}
            }
            for _ in 0..rng.below(8) {
                let at = Point::new(rng.below(40) as i32, rng.below(40) as i32);
                frame.plot(at, Color::cube(rng.below(6) as u8, 2, 3).actor());
            }
            let [kept, fresh] =
                [&mut downsampler, &mut Downsampler::default()].map(|downsampler| {
                    let mut grid = CellGrid::new(Size::new(17, 9), style.blank());
                    let area = grid.area();
                    downsampler.draw(&frame, Overflow::Shrink, style, &mut grid, area);
                    grid
                });
            assert_eq!(kept, fresh, "step {step}");
        }
    }
}
