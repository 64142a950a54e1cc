//! The ASCII view. It is traced at two columns and four rows to a cell. Lines take the mark that
//! has their slope and height, surfaces the mark that has their brightness, and figures are
//! sketches in a clear margin, so it all reads without colour.
//!
//! A **mark** is a character, and a glyph is a mark with a colour. Positions are in upright cells,
//! unless they are called pixels.

mod figures;
mod floors;
mod marks;
mod overlay;
mod walls;

use super::canvas::Canvas;
use super::scene::Scene;
use crate::machine::{Fixed, Frame, Glyph, Point, Size};
use arrayvec::ArrayVec;
use floors::FloorRow;
use marks::{CELL, MOST_ROWS, Strip, quarter_turned};
use walls::CellColumn;

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let camera = scene.camera;
    let size = Size::new(camera.size.w / CELL.w, camera.size.h / CELL.h);
    frame.begin_glyphs(size, Point::new(camera.scroll / CELL.w, 0));
    frame.set_palette(&scene.atmosphere.ascii_palette);
    let canvas = &mut Canvas::new(frame.glyphs_mut(), size, CELL.h / CELL.w, camera.roll);
    draw_columns(scene, canvas);
    floors::draw_sun_and_stars(scene, canvas);
    walls::draw_decals_and_signs(scene, canvas);
    // Sparks go under the figures, which have few enough cells as it is.
    figures::draw_sparks(scene, canvas);
    figures::draw_figures(scene, canvas);
    overlay::draw(scene, canvas);
}

fn draw_columns(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let field = scene.camera.field_of_view();
    let row_count = field.h / CELL.h;
    let mut rows = ArrayVec::<FloorRow, MOST_ROWS>::new();
    rows.extend((-row_count / 2..row_count / 2).map(|y| FloorRow::new(scene, y)));
    let is_on_its_side = scene.camera.roll.sin().abs() > Fixed::percent(70);
    let mut cells = [Glyph::BLANK; MOST_ROWS];
    for x in field.x / CELL.w..(field.x + field.w) / CELL.w {
        let strip = &mut Strip::blank(&mut cells[..row_count as usize]);
        let column = CellColumn::new(scene, x);
        floors::draw_floor_and_roof(scene, &column, &rows, strip);
        walls::draw_wall(scene, &column, strip);
        if is_on_its_side {
            for cell in strip.cells.iter_mut() {
                cell.mark = quarter_turned(cell.mark);
            }
        }
        canvas.copy_column(x, strip.cells);
    }
}
