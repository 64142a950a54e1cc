//! The lines of the floor's tiles and the ceiling's beams, the light that falls on them, and the
//! sky.

use super::figures::draw_sketch;
use super::marks::{
    CELL, LineMark, Strip, bright_color, cell_of, faint_color, glyph, visible_on_black,
};
use super::walls::CellColumn;
use crate::games::raybox::art::{LIGHT_PER_TONE, MARKERS, SkyColors, WALL_HEIGHT, WELL_LIT};
use crate::games::raybox::show::canvas::Canvas;
use crate::games::raybox::show::illumination::DepthLight;
use crate::games::raybox::show::light::{Ground, Illumination};
use crate::games::raybox::show::scene::{Scene, pool_tone};
use crate::games::raybox::show::sky::{clouds, skyline, stars, sun_area};
use crate::machine::{Color, Fixed, Glyph, Point, Vector};

/// Stars take these marks in turn.
const STAR_MARKS: &[u8] = b".+..*.";
const FLOOR_INK_TONE: i32 = 8;
const STAR_COLOR: Color = Color::grey(18);

/// What all the columns have in common in one row of floor or ceiling.
pub struct FloorRow {
    /// The depth at the middle of the row.
    depth: Fixed,
    /// How the depth changes from the top of the row to its bottom.
    depth_change: Fixed,
    /// How the position in the maze changes from one cell to the next on its right.
    to_right: Vector,
    light: DepthLight,
}

impl FloorRow {
    pub fn new(scene: &Scene, y: i32) -> Self {
        let camera = scene.camera;
        let height = if y < 0 { WALL_HEIGHT } else { Fixed::ZERO };
        // A nudge keeps the edge of a row that touches the horizon on its own side of it.
        let nudge = Fixed(y.signum() * 2);
        let depth_at = |pixels_down: i32| {
            camera.depth_at_row(height, Fixed::whole(y * CELL.h + pixels_down) + nudge)
        };
        let depth = depth_at(CELL.h / 2);
        Self {
            depth,
            depth_change: depth_at(CELL.h) - depth_at(0),
            to_right: camera.pose.plane * (depth * 2 * CELL.w / camera.size.w),
            light: scene.floor_light_at_depth(depth),
        }
    }
}

/// One cell of a floor or a ceiling.
struct FloorCell<'a> {
    row: &'a FloorRow,
    /// The position of its middle in the maze.
    at: Vector,
    /// How that position changes to the cell below.
    downwards: Vector,
}

impl<'a> FloorCell<'a> {
    fn new(scene: &Scene, ray: Vector, row: &'a FloorRow) -> Self {
        Self {
            row,
            at: scene.camera.pose.position + ray * row.depth,
            downwards: ray * row.depth_change,
        }
    }

    fn north_south_line(&self) -> Option<u8> {
        grid_line_mark(self.at.x, self.row.to_right.x, self.downwards.x)
    }

    fn east_west_line(&self) -> Option<u8> {
        grid_line_mark(self.at.y, self.row.to_right.y, self.downwards.y)
    }
}

/// The mark of the nearest line between squares, if that runs through a cell. `coordinate` is the
/// cell's middle on one axis of the maze, and the others are how that changes to the next cells.
fn grid_line_mark(coordinate: Fixed, to_right: Fixed, downwards: Fixed) -> Option<u8> {
    // Lines are left out before they crowd.
    let covered = to_right.abs().max(downwards.abs());
    if covered > Fixed::percent(42) {
        return None;
    }
    // An underscore lies at the very foot of its cell, so flat lines are looked for a little lower.
    let lowered = if downwards.abs() > to_right.abs() { Fixed::percent(20) } else { Fixed::ZERO };
    let to_line = Fixed::HALF - (coordinate + downwards * lowered + Fixed::HALF).fraction();
    if to_line.abs() * 2 >= covered {
        return None;
    }
    if downwards.abs() * 5 < to_right.abs() * 2 {
        return Some(b'|');
    }
    let below_middle = (to_line / downwards).clamp(-Fixed::percent(49), Fixed::percent(49));
    let line = LineMark::new(Fixed::HALF + lowered + below_middle, -to_right / downwards);
    Some(match line.row {
        ..0 => b'\'',
        0 => line.mark,
        1.. => b'_',
    })
}

/// Draws the floor, and the ceiling or the skyline. `rows` has one for each cell of `strip`.
pub fn draw_floor_and_roof(
    scene: &Scene,
    column: &CellColumn,
    rows: &[FloorRow],
    strip: &mut Strip,
) {
    let half_height = strip.half_height();
    let ray = (column.halves[0].ray + column.halves[1].ray) * Fixed::HALF;
    let cell_in_row = |y: i32| FloorCell::new(scene, ray, &rows[(y + half_height) as usize]);
    for (y, cell) in strip.cells_in(column.bottom.row + 1..half_height) {
        *cell = floor_glyph(scene, &cell_in_row(y));
    }
    match &scene.atmosphere.sky {
        None if scene.view.is_frugal() => {}
        None => {
            for (y, cell) in strip.cells_in(-half_height..column.top.row - 1) {
                if let Some(beam) = ceiling_glyph(scene, &cell_in_row(y)) {
                    *cell = beam;
                }
            }
        }
        Some(sky) => draw_clouds_and_hills(scene, sky, column, strip),
    }
}

fn floor_glyph(scene: &Scene, cell: &FloorCell) -> Glyph {
    let theme = scene.theme;
    let sample = scene.effects.light.at(cell.at);
    let line = || cell.north_south_line().or_else(|| cell.east_west_line());
    match sample.ground {
        Ground::Pool => {
            let tone = pool_tone(cell.at, scene.flicker_frame());
            glyph(if tone < WELL_LIT { b'-' } else { b'~' }, bright_color(&theme.pool, tone))
        }
        Ground::Vortex => {
            let main_ramp = &theme.vortex.ramps[0];
            let fill = if theme.vortex.tile_at(cell.at).ramp == *main_ramp { b' ' } else { b'^' };
            glyph(line().unwrap_or(fill), bright_color(main_ramp, WELL_LIT))
        }
        Ground::Plain => {
            let ramp = &theme.floor.ramps[0];
            let Illumination { light, tint } = scene.illuminate(sample, cell.row.light);
            let tone = light / LIGHT_PER_TONE;
            // In 24 bits the fog and the lamps shade the floor, so one tone of it is enough.
            let ink = |tone: i32| {
                if scene.view.true_color {
                    scene.tinted(ramp.tone(FLOOR_INK_TONE), tint)
                } else {
                    faint_color(ramp, tone)
                }
            };
            if tone > 1
                && let Some(mark) = line()
            {
                // Where the grout shines in pixels, the lines are brighter here too.
                let shine = (-theme.floor.grout).max(0) / 2;
                return glyph(mark, ink(tone + 1 + shine));
            }
            if scene.view.is_frugal() {
                return Glyph::BLANK;
            }
            let is_dark_square = (cell.at.x.floor() + cell.at.y.floor()) % 2 != 0;
            let shading = &MARKERS.floor_shading;
            let shade = if is_dark_square { tone - 3 } else { tone + 1 };
            let mark = shading[shade.clamp(0, shading.len() as i32 - 1) as usize];
            if mark == b' ' { Glyph::BLANK } else { glyph(mark, ink(tone + 1)) }
        }
    }
}

/// Beams run one way only, because a grid overhead would be taken for more floor.
fn ceiling_glyph(scene: &Scene, cell: &FloorCell) -> Option<Glyph> {
    let mark = cell.east_west_line()?;
    let tone =
        scene.illuminate(scene.effects.light.at(cell.at), cell.row.light).light / LIGHT_PER_TONE;
    (tone > 3).then(|| glyph(mark, Color::grey(tone.min(8) as u8)))
}

fn draw_clouds_and_hills(scene: &Scene, sky: &SkyColors, column: &CellColumn, strip: &mut Strip) {
    let wall_top = column.top.row;
    if let Some([_, color]) = sky.clouds {
        for cloud in clouds(scene.camera, column.x * CELL.w) {
            let rows = (cloud.top / CELL.h).round()..(cloud.bottom / CELL.h).round().min(wall_top);
            strip.fill(rows, glyph(b'~', visible_on_black(color)));
        }
    }
    let hill_top = |x: i32| skyline(scene.camera, x * CELL.w).far / CELL.h;
    let y = hill_top(column.x);
    if y.floor() < wall_top {
        let [.., horizon_color] = sky.bands;
        let line = LineMark::new(y, hill_top(column.x + 1) - y);
        strip.put(line.row, glyph(line.mark, horizon_color));
    }
}

pub fn draw_sun_and_stars(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let Some(sky) = &scene.atmosphere.sky else { return };
    let is_open_sky = |at: Point| at.y < (scene.foot_of_sky(at.x * CELL.w) / CELL.h).floor();
    if sky.clouds.is_none() {
        for (star, &mark) in stars(scene.camera).map(cell_of).zip(STAR_MARKS.iter().cycle()) {
            if is_open_sky(star) {
                canvas.plot(star, glyph(mark, STAR_COLOR));
            }
        }
    }
    let sun = sun_area(scene.camera);
    let foot = cell_of(Point::new(sun.centre().x, sun.y + sun.h * 3 / 4));
    draw_sketch(canvas, MARKERS.sun, foot, |at, mark| {
        is_open_sky(at).then_some(glyph(mark, sky.sun))
    });
}
