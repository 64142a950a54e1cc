//! The block view and the fine view, which differ only in how many pixels they have.

mod floors;
mod overlay;
mod sprites;
mod walls;

use super::canvas::Canvas;
use super::lens::MOST_LINES;
use super::light::Ground;
use super::scene::Scene;
use crate::games::raybox::art::Roof;
use crate::machine::{Color, Frame, Point};
use arrayvec::ArrayVec;
use floors::{Row, draw_ceiling, draw_floor, draw_sky, draw_stars, sharing_columns};
use overlay::draw_overlay;
use sprites::{draw_figure, draw_shadow, draw_sparks};
use walls::draw_wall;

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let (lens, field) = (scene.lens, scene.field());
    frame.begin(lens.size, Point::new(lens.scroll, 0), Color::BLACK);
    let canvas = &mut Canvas::new(frame.pixels_mut(), lens.size, 1, lens.roll);
    let mut rows = ArrayVec::<Row, MOST_LINES>::new();
    rows.extend((field.y..field.y + field.h).map(|y| Row::new(scene, y)));
    let strip = &mut [Color::BLACK.backdrop(); MOST_LINES][..field.h as usize];
    let lights = &mut [(0, Ground::Plain); MOST_LINES][..strip.len()];
    let mut last_wall = 0..0;
    for (x, column) in (field.x..).zip(&scene.columns) {
        let wall = draw_wall(scene, x, column, strip);
        // The strip still holds the last column's ceiling, and `lights` the light on its floor.
        if x % sharing_columns(scene) == 0 {
            last_wall = 0..usize::MAX;
        }
        match &scene.theme.roof {
            Roof::Ceiling(paving) => {
                let kept = wall.start.min(last_wall.start);
                draw_ceiling(
                    scene,
                    paving,
                    column,
                    &rows[kept..],
                    &mut strip[kept..wall.start],
                    lights,
                );
            }
            Roof::Sky(sky) => draw_sky(scene, sky, x, &rows, &mut strip[..wall.start]),
        }
        draw_floor(scene, column, &rows, wall.end, strip, (lights, last_wall.end));
        last_wall = wall;
        canvas.column(x, strip);
    }
    draw_stars(scene, canvas);
    scene.figures.iter().for_each(|figure| draw_shadow(scene, figure, canvas));
    scene.figures.iter().for_each(|figure| draw_figure(scene, figure, canvas));
    draw_sparks(scene, canvas);
    draw_overlay(scene, canvas);
}
