//! One column of floor, and of ceiling or sky.

use super::super::canvas::Canvas;
use super::super::light::Ground;
use super::super::paving::pool_tone;
use super::super::scene::{Column, Scene};
use super::super::sky::{clouds, orb, ridges, stars};
use crate::games::raybox::art::{
    LIGHT_PER_TONE, Paving, Ramp, Roof, Sky, VORTEX, WALL_HEIGHT, WELL_LIT,
};
use crate::games::raybox::level::{Fixed, Vector};
use crate::machine::{Color, Colors, Pixel};

/// The bands of a sky meet at these slopes from the horizon.
const SKY_BANDS: [i32; 5] = [37, 30, 24, 19, 14];
/// A ceiling is this much darker than the floor.
const CEILING_SHADE: i32 = 28;

/// Where pixels are small, this many columns share their ceiling, which is dim.
pub fn sharing_columns(scene: &Scene) -> i32 {
    scene.lens.unit().min(2)
}

/// What all the columns have in common in one row.
pub struct Row {
    depth: Fixed,
    /// To the next row.
    depth_step: Fixed,
    /// What a pixel covers from side to side, along each axis of the maze.
    width: Vector,
    light: i32,
    sky_band: usize,
    looks_up_light: bool,
}

impl Row {
    pub fn new(scene: &Scene, y: i32) -> Self {
        let (lens, above) = (scene.lens, y < 0);
        let depth_at = |y: Fixed| lens.depth_at(if above { WALL_HEIGHT } else { Fixed::ZERO }, y);
        let depth = depth_at(Fixed::whole(y) + Fixed::HALF);
        let Vector { x, y: south } = lens.pose.plane
            * (depth * 2 * if above { sharing_columns(scene) } else { 1 } / lens.size.w);
        Self {
            depth,
            depth_step: (depth_at(Fixed::whole(y)) - depth_at(Fixed::whole(y + 1))).abs(),
            width: Vector { x: x.abs(), y: south.abs() },
            light: scene.floor_haze(depth) - if above { CEILING_SHADE } else { 0 },
            looks_up_light: lens.unit() == 1 || y % 2 == 0,
            sky_band: SKY_BANDS.iter().filter(|&&slope| -y * 100 < slope * lens.rise).count(),
        }
    }

    /// The place that `ray` meets.
    #[inline(always)]
    fn place(&self, from: Vector, ray: Vector) -> Vector {
        from + Vector { x: times(ray.x, self.depth), y: times(ray.y, self.depth) }
    }

    /// The material and the tone at `at`. Tiles show while they are more than a row deep.
    #[inline(always)]
    fn pave(
        &self,
        paving: &Paving,
        ray: Vector,
        at: Vector,
        light: i32,
        frugal: bool,
    ) -> (&'static Ramp, i32) {
        let (side, tone) = (paving.side(), (light + self.light) >> LIGHT_PER_TONE.ilog2());
        if frugal {
            return (
                paving.ramps[0],
                (((tone - 1) | 1) + paving.tile(Vector::ZERO).1).min(WELL_LIT),
            );
        }
        if self.depth_step > side {
            return (paving.ramps[0], tone + paving.tile(Vector::ZERO).1);
        }
        let (ramp, lighter) = paving.tile(at);
        if paving.tiling.grout == 0 {
            return (ramp, tone + lighter);
        }
        (ramp, tone + if self.is_on_line(side, ray, at) { -paving.tiling.grout } else { lighter })
    }

    /// Whether the pixel at `at` has a line between tiles in it. Lines fade out before they crowd.
    #[inline(always)]
    fn is_on_line(&self, side: Fixed, ray: Vector, at: Vector) -> bool {
        let crosses = |place: Fixed, ray: Fixed, width: Fixed| {
            let covered = times(ray.abs(), self.depth_step).max(width);
            (place.0 & (side.0 - 1) < covered.0) & (covered * 3 < side)
        };
        crosses(at.x, ray.x, self.width.x) | crosses(at.y, ray.y, self.width.y)
    }
}

/// A product that rounds down, which is quicker than rounding towards zero.
#[inline(always)]
fn times(a: Fixed, b: Fixed) -> Fixed {
    Fixed(((i64::from(a.0) * i64::from(b.0)) >> Fixed::FRACTION_BITS) as i32)
}

/// Follows a ray out over a floor or a ceiling. Light is smooth, so where pixels are small it is
/// looked up for every other row.
#[inline(always)]
fn sweep(
    scene: &Scene,
    column: &Column,
    rows: &[Row],
    strip: &mut [Pixel],

    mut paint: impl FnMut(usize, &Row, Vector, (i32, Ground)) -> Pixel,
) {
    let (from, lightmap) = (scene.lens.pose.position, &scene.effects.light);
    let mut lit = (0, Ground::Plain);
    for (index, (pixel, row)) in strip.iter_mut().zip(rows).enumerate() {
        let at = row.place(from, column.ray);
        if index == 0 || row.looks_up_light {
            lit = lightmap.at(at);
        }

        *pixel = paint(index, row, at, lit);
    }
}

/// Fills `strip` from `start` on, under the wall that is already in it.
pub fn draw_floor(scene: &Scene, column: &Column, rows: &[Row], start: usize, strip: &mut [Pixel]) {
    let (theme, frugal, flicker) = (scene.theme, scene.view.is_frugal(), scene.flicker());
    let few_colors = scene.view.colors != Colors::Full;
    // A copy can stay in registers.
    let paving = theme.floor;
    let (above, floor) = strip.split_at_mut(start);
    let height = (column.bottom - column.top).of(1) as usize;
    let mirrored =
        if theme.floor.tiling.gleams && !frugal { (height * 3 / 4).min(start) } else { 0 };
    sweep(scene, column, &rows[start..], floor, |down, row, at, (light, ground)| match ground {
        // With few colours the floor is black but for its lines, so that walls stand out from it.
        Ground::Plain if few_colors => {
            let lined = row.is_on_line(Fixed::ONE, column.ray, at)
                && light + row.light > 3 * LIGHT_PER_TONE;
            if lined { Color::grey(11) } else { Color::BLACK }.backdrop()
        }
        Ground::Plain => {
            let (ramp, mut tone) = row.pave(&paving, column.ray, at, light, frugal);
            if down < mirrored {
                tone += i32::from(above[start - 1 - down].color().luma() / 70);
            }
            ramp.tone(tone).backdrop()
        }
        Ground::Pool if frugal => theme.pool.tone(WELL_LIT).scenery(),
        Ground::Pool => theme.pool.tone(pool_tone(at, flicker)).scenery(),
        Ground::Vortex => {
            let (ramp, tone) = row.pave(&VORTEX, column.ray, at, light, frugal);
            ramp.tone(tone.max(5)).scenery()
        }
    });
}

/// Fills `strip`, which ends at the top of the wall.
pub fn draw_ceiling(
    scene: &Scene,
    paving: &Paving,
    column: &Column,
    rows: &[Row],
    strip: &mut [Pixel],
) {
    let few_colors = scene.view.colors != Colors::Full;
    if scene.view.is_frugal() || few_colors {
        let tone = if scene.effects.light.dark || few_colors { 0 } else { 2 };
        return strip.fill(paving.ramps[0].tone(tone).backdrop());
    }
    sweep(scene, column, rows, strip, |_, row, at, (light, _)| {
        let (ramp, tone) = row.pave(paving, column.ray, at, light, false);
        ramp.tone(tone).backdrop()
    });
}

/// Fills `strip`, which ends at the top of the wall.
pub fn draw_sky(scene: &Scene, sky: &Sky, x: i32, rows: &[Row], strip: &mut [Pixel]) {
    if strip.is_empty() {
        return;
    }
    let (lens, length) = (scene.lens, strip.len() as i32);
    strip
        .iter_mut()
        .zip(rows)
        .for_each(|(pixel, row)| *pixel = Color(sky.bands[row.sky_band]).backdrop());
    let mut fill = |top: i32, bottom: i32, color: u8| {
        let [top, bottom] = [top, bottom].map(|y| (y + lens.reach.y).clamp(0, length) as usize);
        strip[top..bottom.max(top)].fill(Color(color).backdrop());
    };
    let disc = orb(lens);
    if (disc.x..disc.x + disc.w).contains(&x) {
        let across = 2 * (x - disc.x) + 1 - disc.w;
        let chord = (disc.w * disc.w - across * across).isqrt();
        fill(
            disc.y + (disc.h - chord + 1) / 2,
            disc.y + disc.h - (disc.h - chord + 1) / 2,
            sky.orb,
        );
    }
    if let Some(color) = sky.clouds.filter(|_| !scene.view.is_frugal()) {
        clouds(lens, x).into_iter().for_each(|(top, bottom)| fill(top.of(1), bottom.of(1), color));
    }
    ridges(lens, x)
        .into_iter()
        .zip(sky.hills)
        .for_each(|(crest, color)| fill(crest.of(1), 0, color));
}

pub fn draw_stars(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let Roof::Sky(Sky { clouds: None, .. }) = scene.theme.roof else { return };
    for (star, color) in
        stars(scene.lens).zip([Color::grey(20), Color::grey(11)].into_iter().cycle())
    {
        let open = star.y < scene.column(star.x).top.min(ridges(scene.lens, star.x)[0]).floor();
        if open && !orb(scene.lens).contains(star.corner()) {
            canvas.fill(star, color.backdrop());
        }
    }
}
