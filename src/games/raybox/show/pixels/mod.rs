//! The block view and the fine view, which differ only in how many pixels they have.
//!
//! Each upright column is drawn into a **strip**, whose middle is on the horizon, and the strip is
//! then copied to the canvas. The figures and the overlay are painted over that.

mod figures;
mod floors;
mod overlay;
mod scaling;
mod walls;

use super::camera::MOST_LINES;
use super::canvas::Canvas;
use super::scene::Scene;
use crate::games::raybox::art::Roof;
use crate::machine::{Color, Frame, Pixel, Point};
use arrayvec::ArrayVec;
use floors::FloorRow;

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let camera = scene.camera;
    frame.begin(camera.size, Point::new(camera.scroll, 0), Color::BLACK);
    frame.set_palette(&scene.atmosphere.palette);
    let canvas = &mut Canvas::new(frame.pixels_mut(), camera.size, 1, camera.roll);
    draw_columns(scene, canvas);
    floors::draw_stars(scene, canvas);
    figures::draw_figures(scene, canvas);
    figures::draw_sparks(scene, canvas);
    overlay::draw(scene, canvas);
}

fn draw_columns(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let field = scene.camera.field_of_view();
    let mut rows = ArrayVec::<FloorRow, MOST_LINES>::new();
    rows.extend((field.y..field.y + field.h).map(|y| FloorRow::new(scene, y)));
    let strip = &mut [Color::BLACK.backdrop(); MOST_LINES][..field.h as usize];
    let columns_a_ceiling = floors::columns_sharing_ceiling(scene);
    let mut last_ceiling_end = 0;
    for (x, column) in (field.x..).zip(&scene.columns) {
        // Between rays, the strip of the last column is used again.
        if x % scene.camera.columns_a_ray == 0 {
            let wall = walls::draw_wall(scene, x, column, strip);
            match &scene.theme.roof {
                Roof::Ceiling(texture) => {
                    // The strip still holds the last column's ceiling, which this one may share.
                    let start = if x % columns_a_ceiling == 0 {
                        0
                    } else {
                        wall.start.min(last_ceiling_end)
                    };
                    floors::draw_ceiling(
                        scene,
                        texture,
                        column,
                        &rows[start..],
                        &mut strip[start..wall.start],
                    );
                    last_ceiling_end = wall.start;
                }
                Roof::Sky(_) => floors::draw_sky(scene, x, &rows, &mut strip[..wall.start]),
            }
            floors::draw_floor(scene, column, &rows, wall.end, strip);
        }
        canvas.copy_column(x, strip);
    }
}
