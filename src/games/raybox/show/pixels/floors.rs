//! One column of floor, and of ceiling or sky.

use crate::games::raybox::art::{
    FloorTexture, LIGHT_PER_TONE, Ramp, SKY_BANDS, SkyColors, Tint, WALL_HEIGHT, WELL_LIT,
};
use crate::games::raybox::show::canvas::Canvas;
use crate::games::raybox::show::illumination::DepthLight;
use crate::games::raybox::show::light::{Ground, Illumination, LightSample};
use crate::games::raybox::show::scene::{Column, Scene, pool_tone};
use crate::games::raybox::show::sky::{clouds, skyline, stars, sun_area};
use crate::machine::{Color, Colors, Fixed, Pixel, Rect, Vector};
use std::ops::Range;

/// The bands of a sky meet at these slopes from the horizon, in hundredths.
const SKY_BAND_SLOPES: [i32; SKY_BANDS - 1] = [42, 37, 33, 30, 27, 24, 21, 19, 16, 14, 11];
/// The outer and the inner ring of the sun's halo are this wide, in hundredths of the sun.
const HALO_PERCENTS: [i32; 2] = [230, 150];
/// The lines on a floor, on a screen with few colours.
const FLOOR_LINE: Color = Color::grey(11);
/// Stars take these in turn.
const STAR_COLORS: [Color; 2] = [Color::grey(20), Color::grey(11)];

/// Where pixels are small, this many columns share their ceiling, which is too dim to show it.
pub fn columns_sharing_ceiling(scene: &Scene) -> i32 {
    scene.camera.pixel_scale().min(2)
}

/// What all the columns have in common in one row of floor, or of ceiling or sky.
pub struct FloorRow {
    depth: Fixed,
    /// The depth that the row covers, from its top to its bottom.
    depth_span: Fixed,
    /// What a pixel covers from side to side, along each axis of the maze.
    pixel_width: Vector,
    light: DepthLight,
    /// An index into a sky's bands.
    sky_band: usize,
    /// Light is smooth, so where pixels are small only every other row looks it up.
    samples_light: bool,
}

impl FloorRow {
    pub fn new(scene: &Scene, y: i32) -> Self {
        let camera = scene.camera;
        let is_ceiling = y < 0;
        let height = if is_ceiling { WALL_HEIGHT } else { Fixed::ZERO };
        let depth_at = |y: Fixed| camera.depth_at_row(height, y);
        let depth = depth_at(Fixed::whole(y) + Fixed::HALF);
        let columns = if is_ceiling { columns_sharing_ceiling(scene) } else { 1 };
        let pixel_width = camera.pose.plane * (depth * 2 * columns / camera.size.w);
        let light = if is_ceiling {
            scene.ceiling_light_at_depth(depth)
        } else {
            scene.floor_light_at_depth(depth)
        };
        Self {
            depth,
            depth_span: (depth_at(Fixed::whole(y)) - depth_at(Fixed::whole(y + 1))).abs(),
            pixel_width: Vector::new(pixel_width.x.abs(), pixel_width.y.abs()),
            light,
            sky_band: SKY_BAND_SLOPES
                .iter()
                .filter(|&&slope| -y * 100 < slope * camera.focal_y)
                .count(),
            samples_light: camera.pixel_scale() == 1 || y % 2 == 0,
        }
    }
}

/// One pixel of a floor or a ceiling.
struct FloorPixel<'a> {
    row: &'a FloorRow,
    ray: Vector,
    /// Its position in the maze.
    at: Vector,
    /// The light on it, with its depth allowed for.
    light: i32,
    tint: Tint,
    ground: Ground,
}

impl FloorPixel<'_> {
    /// Its material and tone. Tiles show while they are well over a row deep, and not lost in fog.
    #[inline(always)]
    fn shade<'t>(&self, texture: &'t FloorTexture, is_frugal: bool) -> (&'t Ramp, i32) {
        let tone = self.light >> LIGHT_PER_TONE.ilog2();
        if is_frugal {
            // With only the odd tones, the bands of light are wider and change less often.
            let odd_tone = (tone - 1) | 1;
            return (&texture.ramps[0], (odd_tone + texture.plain_tone()).min(WELL_LIT));
        }
        // In 24 bits each edge costs more bytes, and the fog hides the nearer end of the tiles.
        let deepest_row =
            if self.tint == Tint::NONE { texture.tile_side() } else { texture.tile_side() * 4 / 5 };
        if self.row.depth_span > deepest_row || self.tint.is_deep_fog() {
            return (&texture.ramps[0], tone + texture.plain_tone());
        }
        let tile = texture.tile_at(self.at);
        if texture.grout != 0 && self.is_on_grid_line(texture.tile_side()) {
            (&tile.ramp, tone - texture.grout)
        } else {
            (&tile.ramp, tone + tile.tone)
        }
    }

    /// Whether a line of a grid runs through it. Lines fade out before they crowd. The `spacing`
    /// is a power of two.
    #[inline(always)]
    fn is_on_grid_line(&self, spacing: Fixed) -> bool {
        // `&` and `|` do not branch as `&&` and `||` do, and these tests are hard to predict.
        let crosses_line = |coordinate: Fixed, ray: Fixed, width: Fixed| {
            let covered = ray.abs().mul_floor(self.row.depth_span).max(width);
            let past_line = Fixed(coordinate.0 & (spacing.0 - 1));
            (past_line < covered) & (covered * 3 < spacing)
        };
        let width = self.row.pixel_width;
        crosses_line(self.at.x, self.ray.x, width.x) | crosses_line(self.at.y, self.ray.y, width.y)
    }
}

/// Follows the ray of `column` out over a floor or a ceiling. `paint` is given each pixel with its
/// index in `strip`.
#[inline(always)]
fn paint_surface(
    scene: &Scene,
    column: &Column,
    rows: &[FloorRow],
    strip: &mut [Pixel],
    mut paint: impl FnMut(usize, FloorPixel) -> Pixel,
) {
    let eye = scene.camera.pose.position;
    let ray = column.ray;
    let lightmap = &scene.effects.light;
    let mut sample = LightSample::UNLIT;
    for (index, (pixel, row)) in strip.iter_mut().zip(rows).enumerate() {
        let at = eye + Vector::new(ray.x.mul_floor(row.depth), ray.y.mul_floor(row.depth));
        if index == 0 || row.samples_light {
            sample = lightmap.at(at);
        }
        let Illumination { light, tint } = scene.illuminate(sample, row.light);
        *pixel = paint(index, FloorPixel { row, ray, at, light, tint, ground: sample.ground });
    }
}

/// Fills `strip` from `start` on, under the wall that is already in it.
pub fn draw_floor(
    scene: &Scene,
    column: &Column,
    rows: &[FloorRow],
    start: usize,
    strip: &mut [Pixel],
) {
    let theme = scene.theme;
    let is_frugal = scene.view.is_frugal();
    let has_few_colors = scene.view.colors != Colors::Full;
    let flicker_frame = scene.flicker_frame();
    let (above, floor) = strip.split_at_mut(start);
    let wall_height = (column.bottom - column.top).round() as usize;
    let reflection_height =
        if theme.floor.is_reflective && !is_frugal { (wall_height * 3 / 4).min(start) } else { 0 };
    paint_surface(scene, column, &rows[start..], floor, |below_wall, pixel| match pixel.ground {
        // With few colours the floor is black but for its lines, so that walls stand out from it.
        Ground::Plain if has_few_colors => {
            let is_line = pixel.is_on_grid_line(Fixed::ONE) && pixel.light > 3 * LIGHT_PER_TONE;
            if is_line { FLOOR_LINE.backdrop() } else { Color::BLACK.backdrop() }
        }
        Ground::Plain => {
            let (ramp, mut tone) = pixel.shade(&theme.floor, is_frugal);
            if below_wall < reflection_height {
                let reflected = above[start - 1 - below_wall];
                tone += reflected_tones(scene, reflected.color());
            }
            scene.tinted(ramp.tone(tone), pixel.tint).backdrop()
        }
        Ground::Pool if is_frugal => theme.pool.tone(WELL_LIT).scenery(),
        Ground::Pool => theme.pool.tone(pool_tone(pixel.at, flicker_frame)).scenery(),
        Ground::Vortex => {
            let (ramp, tone) = pixel.shade(&theme.vortex, is_frugal);
            ramp.tone(tone.max(5)).scenery()
        }
    });
}

/// How many tones lighter a polished floor is where it mirrors `color`.
#[inline(always)]
fn reflected_tones(scene: &Scene, color: Color) -> i32 {
    if scene.view.true_color {
        // Every tone is a colour of its own here, so a finer reflection would cost many bytes.
        2 * i32::from(scene.atmosphere.palette.rgb(color).luma() >= 85)
    } else {
        i32::from(color.luma() / 70)
    }
}

/// Fills `strip`, which ends at the top of the wall.
pub fn draw_ceiling(
    scene: &Scene,
    texture: &FloorTexture,
    column: &Column,
    rows: &[FloorRow],
    strip: &mut [Pixel],
) {
    let has_few_colors = scene.view.colors != Colors::Full;
    if scene.view.is_frugal() || has_few_colors {
        let tone = if scene.effects.light.is_dark || has_few_colors { 0 } else { 2 };
        return strip.fill(texture.ramps[0].tone(tone).backdrop());
    }
    paint_surface(scene, column, rows, strip, |_, pixel| {
        let (ramp, tone) = pixel.shade(texture, false);
        scene.tinted(ramp.tone(tone), pixel.tint).backdrop()
    });
}

/// Fills `strip`, which ends at the top of the wall.
pub fn draw_sky(scene: &Scene, x: i32, rows: &[FloorRow], strip: &mut [Pixel]) {
    let Some(sky) = &scene.atmosphere.sky else { return };
    if strip.is_empty() {
        return;
    }
    for (pixel, row) in strip.iter_mut().zip(rows) {
        *pixel = sky.bands[row.sky_band].backdrop();
    }
    let camera = scene.camera;
    let length = strip.len() as i32;
    let indices = |ys: Range<i32>| {
        let [start, end] =
            [ys.start, ys.end].map(|y| (y + camera.half_extent.y).clamp(0, length) as usize);
        start..end.max(start)
    };
    let sun = sun_area(camera);
    for (halo, percent) in sky.halos.iter().zip(HALO_PERCENTS) {
        let ring = sun.grown(sun.w * (percent - 100) / 200);
        for index in indices(rows_of_disc(ring, x)) {
            strip[index] = halo[rows[index].sky_band].backdrop();
        }
    }
    let mut fill = |ys: Range<i32>, color: Color| strip[indices(ys)].fill(color.backdrop());
    fill(rows_of_disc(sun, x), sky.sun);
    if !scene.view.is_frugal()
        && let Some([top_color, underside_color]) = sky.clouds
    {
        for cloud in clouds(camera, x) {
            let top = cloud.top.round();
            let bottom = cloud.bottom.round();
            fill(top..bottom, top_color);
            fill(bottom - (bottom - top + 1) / 3..bottom, underside_color);
        }
    }
    let skyline = skyline(camera, x);
    let [far_color, near_color] = sky.hills;
    fill(skyline.far.round()..0, far_color);
    fill(skyline.near.round()..0, near_color);
}

/// The rows that the disc which fills `square` covers in column `x`.
fn rows_of_disc(square: Rect, x: i32) -> Range<i32> {
    if !(square.x..square.x + square.w).contains(&x) {
        return 0..0;
    }
    let twice_from_middle = 2 * (x - square.x) + 1 - square.w;
    let chord = (square.w.pow(2) - twice_from_middle.pow(2)).isqrt();
    let margin = (square.h - chord + 1) / 2;
    square.y + margin..square.y + square.h - margin
}

pub fn draw_stars(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let Some(SkyColors { clouds: None, .. }) = scene.atmosphere.sky else { return };
    let sun = sun_area(scene.camera);
    for (star, color) in stars(scene.camera).zip(STAR_COLORS.into_iter().cycle()) {
        if star.y < scene.foot_of_sky(star.x).floor() && !sun.contains(star) {
            canvas.plot(star, color.backdrop());
        }
    }
}
