//! The ASCII view. It is traced at two columns and four rows to a cell. Lines take the mark that
//! has their slope and height, surfaces the mark that has their brightness, and figures are
//! sketches in a clear margin, so it all reads without colour.

mod floors;
mod marks;
mod overlay;
mod sketches;
mod walls;

use super::canvas::Canvas;
use super::scene::{Figure, Scene};
use crate::games::raybox::level::Fixed;
use crate::machine::{Frame, Glyph, Point, Rect, Size};
use arrayvec::ArrayVec;
use floors::{Depth, draw_ground, draw_heavens};
use marks::{CELL, MOST_ROWS, Strip, cell_of, glyph, quarter_turned};
use overlay::sketch_overlay;
use sketches::{sketch_figure, sketch_ghost};
use walls::{Slice, draw_signs, draw_slice};

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let (lens, tick) = (scene.lens, scene.tick());
    let size = Size::new(lens.size.w / CELL.w, lens.size.h / CELL.h);
    frame.begin_glyphs(size, Point::new(lens.scroll / CELL.w, 0));
    let canvas = &mut Canvas::new(frame.glyphs_mut(), size, 2, lens.roll);
    let rows = tick.h / CELL.h;
    let mut depths = ArrayVec::<Depth, MOST_ROWS>::new();
    depths.extend((-rows / 2..rows / 2).map(|y| Depth::new(scene, y)));
    let sideways = lens.roll.sin().abs() > Fixed::percent(70);
    let mut cells = [Glyph::BLANK; MOST_ROWS];
    for x in tick.x / CELL.w..(tick.x + tick.w) / CELL.w {
        let strip = &mut Strip::blank(&mut cells[..rows as usize]);
        let slice = Slice::new(scene, x);
        draw_ground(scene, &slice, &depths, strip);
        draw_slice(scene, &slice, strip);
        if sideways {
            strip.cells.iter_mut().for_each(|cell| cell.mark = quarter_turned(cell.mark));
        }
        canvas.column(x, strip.cells);
    }
    draw_heavens(scene, canvas);
    draw_signs(scene, canvas);
    // Sparks go under the figures, which have few enough cells as it is.
    for spark in &scene.effects.sparks {
        let Some(spot) = scene.spot(spark.at) else { continue };
        let at = cell_of(Point::new(spot.x, lens.row(spark.height, spot.depth)));
        let mark = if spot.depth < Fixed::whole(3) { b'*' } else { b'\'' };
        canvas.fill(Rect::at(at, Size::new(1, 1)), glyph(mark, spark.color));
    }
    // So do small pillars and trees, even when they are nearer. A ghost covers only scenery.
    let is_beyond = |it: &Figure| scene.ghost.is_some_and(|ghost| it.depth > ghost.depth);
    let is_background =
        |it: &&Figure| it.shape.is_scenery() && (it.area.h < 7 * CELL.h || is_beyond(it));
    let figures = || scene.figures.iter();
    figures().filter(is_background).for_each(|it| sketch_figure(scene, it, canvas));
    scene.ghost.iter().for_each(|ghost| sketch_ghost(scene, ghost, canvas));
    figures().filter(|it| !is_background(it)).for_each(|it| sketch_figure(scene, it, canvas));
    sketch_overlay(scene, canvas);
}
