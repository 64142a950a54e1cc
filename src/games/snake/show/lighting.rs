//! The light on the ground: its relief, the shadows of walls, and the glow of lava and portals.
//! None of it moves, so it costs bytes only where something uncovers it.

use super::canvas::{Canvas, DETAILED};
use crate::games::snake::art::{COLORS, Relief};
use crate::games::snake::level::{Board, Tile};
use crate::games::snake::tuning::FULL_BOARD;
use crate::machine::{Color, Frame, Look, Pixel, Point, Rect, Size};

/// Stretches a relief over a `world` of squares, or repeats it over one that is several
/// boards across. It goes on beyond the world, as an arena does.
pub fn draw_relief(canvas: &Canvas, relief: &Relief, world: Size, frame: &mut Frame) {
    if !canvas.has_lighting() {
        return;
    }
    let window = frame.window();
    let cell = canvas.view.look.cell();
    let extent = canvas.projection.area(Rect::at(Point::ZERO, world));
    let rows = relief.size.h * (world.h / FULL_BOARD.h).max(1);
    let stretch = Stretch {
        columns: relief.size.w * (world.w / FULL_BOARD.w).max(1),
        pixels: extent.w,
        left: window.x,
        cell_width: cell.w,
    };
    let width = window.w as usize;
    // Tones change only between cells, because a cell has two colours and an actor may need one.
    let bands = frame.pixels_mut().chunks_mut(width * cell.h as usize);
    for (top, band) in (window.y..).step_by(cell.h as usize).zip(bands) {
        let row = (top * rows).div_euclid(extent.h).rem_euclid(relief.size.h);
        paint_row(relief, row as usize, &stretch, &mut band[..width]);
        for start in (width..band.len()).step_by(width) {
            band.copy_within(..width, start);
        }
    }
}

/// How a relief's columns fall across a window.
struct Stretch {
    /// This many columns of the relief cover this many pixels.
    columns: i32,
    pixels: i32,
    /// The window's first pixel.
    left: i32,
    cell_width: i32,
}

/// Fills one row of a window's `pixels` from `row` of a relief, repeated as often as that takes.
fn paint_row(relief: &Relief, row: usize, stretch: &Stretch, pixels: &mut [Pixel]) {
    let first_column = (stretch.left * stretch.columns).div_euclid(stretch.pixels);
    let mut repeat = first_column.div_euclid(relief.size.w);
    let mut painted = 0;
    while painted < pixels.len() {
        for run in &relief.rows[row] {
            let column = repeat * relief.size.w + run.end;
            let end = (column * stretch.pixels / stretch.columns - stretch.left).max(0);
            let end_of_cell = (end - end % stretch.cell_width) as usize;
            let end = end_of_cell.clamp(painted, pixels.len());
            pixels[painted..end].fill(run.color.backdrop());
            painted = end;
        }
        repeat += 1;
    }
}

/// Draws the shadows of `walls`, which are in squares.
pub fn draw_shadows(canvas: &Canvas, walls: impl Iterator<Item = Rect>, frame: &mut Frame) {
    let side = canvas.projection.square_size;
    // In the fine look a shadow is clean only where walls end on the edges of cells.
    let is_clean = side == DETAILED || (side > DETAILED && canvas.view.look != Look::Fine);
    // On small squares, xterm's darks are so harsh that a shadow would pass for more wall.
    let is_soft = canvas.has_thin_shading();
    if is_clean || is_soft {
        let length = if is_soft { (side + 1) / 2 } else { side / 3 };
        for wall in walls {
            let shadow = canvas.projection.area(wall).shifted(Point::new(length, length));
            frame.fill(shadow, canvas.floor.shadow.backdrop());
        }
    }
}

/// Draws the glow round `walls`, which are in squares, or their shadows if they give no light.
pub fn draw_beside_walls(canvas: &Canvas, walls: &[Rect], frame: &mut Frame) {
    let glow = canvas.walls.glow;
    if glow.is_empty() || !shows_glow(canvas) {
        draw_shadows(canvas, walls.iter().copied(), frame);
    } else {
        for (reach, &color) in (1..=glow.len() as i32).rev().zip(glow) {
            for &wall in walls {
                draw_glow(canvas, wall, reach, color, frame);
            }
        }
    }
}

pub fn draw_portal_glows(canvas: &Canvas, board: &Board, frame: &mut Frame) {
    if shows_glow(canvas) {
        for &(at, tile) in board.features() {
            if let Tile::Portal { pair, .. } = tile {
                draw_glow(
                    canvas,
                    Rect::at(at, Size::new(1, 1)),
                    2,
                    COLORS.portals[pair].glow,
                    frame,
                );
            }
        }
    }
}

/// The ASCII view would show the edge of a glow as a row of strokes.
fn shows_glow(canvas: &Canvas) -> bool {
    canvas.has_lighting() && canvas.view.look != Look::Ascii
}

/// Lights the ground for `reach` half squares round some `squares`, with rounded corners.
fn draw_glow(canvas: &Canvas, squares: Rect, reach: i32, color: Color, frame: &mut Frame) {
    let side = canvas.projection.square_size;
    let lit = canvas.projection.area(squares).grown(reach * side / 2);
    let corner = side / 2;
    frame.fill(Rect { x: lit.x + corner, w: lit.w - 2 * corner, ..lit }, color.backdrop());
    frame.fill(Rect { y: lit.y + corner, h: lit.h - 2 * corner, ..lit }, color.backdrop());
}

/// Covers the squares of a board that are `is_solid` with few rectangles, which are quicker to
/// light than each square would be.
pub fn slabs(board: Size, is_solid: impl Fn(Point) -> bool) -> Vec<Rect> {
    let mut slabs: Vec<Rect> = Vec::new();
    for at in board.points().filter(|&at| is_solid(at) && !is_solid(at + Point::LEFT)) {
        let width = (0..).take_while(|&step| is_solid(at + Point::RIGHT * step)).count() as i32;
        let is_just_above = |slab: &Rect| (slab.x, slab.w, slab.y + slab.h) == (at.x, width, at.y);
        match slabs.iter_mut().find(|slab| is_just_above(slab)) {
            Some(slab) => slab.h += 1,
            None => slabs.push(Rect::at(at, Size::new(width, 1))),
        }
    }
    slabs
}
