//! The block view and the fine view, which differ only in how many pixels they have.

mod floors;
mod overlay;
mod sprites;
mod walls;

use super::canvas::Canvas;
use super::lens::MOST_LINES;
use super::scene::{Figure, Scene};
use crate::games::raybox::art::Roof;
use crate::machine::{Color, Frame, Point};
use arrayvec::ArrayVec;
use floors::{Row, draw_ceiling, draw_floor, draw_sky, draw_stars, sharing_columns};
use overlay::draw_overlay;
use sprites::{draw_figure, draw_ghost, draw_shadow, draw_sparks};
use walls::draw_wall;

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let (lens, tick) = (scene.lens, scene.tick());
    frame.begin(lens.size, Point::new(lens.scroll, 0), Color::BLACK);
    let canvas = &mut Canvas::new(frame.pixels_mut(), lens.size, 1, lens.roll);
    let mut rows = ArrayVec::<Row, MOST_LINES>::new();
    rows.extend((tick.y..tick.y + tick.h).map(|y| Row::new(scene, y)));
    let strip = &mut [Color::BLACK.backdrop(); MOST_LINES][..tick.h as usize];
    let mut ceiling_end = 0;
    for (x, column) in (tick.x..).zip(&scene.columns) {
        if x % lens.ray_width != 0 {
            canvas.column(x, strip);
            continue;
        }
        let wall = draw_wall(scene, x, column, strip);
        match &scene.theme.roof {
            Roof::Ceiling(paving) => {
                // The strip still holds the last column's ceiling.
                let kept =
                    if x % sharing_columns(scene) == 0 { 0 } else { wall.start.min(ceiling_end) };
                draw_ceiling(scene, paving, column, &rows[kept..], &mut strip[kept..wall.start]);
                ceiling_end = wall.start;
            }
            Roof::Sky(sky) => draw_sky(scene, sky, x, &rows, &mut strip[..wall.start]),
        }
        draw_floor(scene, column, &rows, wall.end, strip);
        canvas.column(x, strip);
    }
    draw_stars(scene, canvas);
    scene.figures.iter().for_each(|figure| draw_shadow(scene, figure, canvas));
    let is_beyond = |it: &Figure| scene.ghost.is_some_and(|ghost| it.depth > ghost.depth);
    let (beyond, nearer) = scene.figures.split_at(scene.figures.partition_point(is_beyond));
    beyond.iter().for_each(|figure| draw_figure(scene, figure, canvas));
    scene.ghost.iter().for_each(|ghost| draw_ghost(scene, ghost, canvas));
    nearer.iter().for_each(|figure| draw_figure(scene, figure, canvas));
    draw_sparks(scene, canvas);
    draw_overlay(scene, canvas);
}
