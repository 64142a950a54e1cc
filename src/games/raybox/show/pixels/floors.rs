//! One column of floor, and of ceiling or sky.

use super::super::canvas::Canvas;
use super::super::light::Ground;
use super::super::paving::pool_tone;
use super::super::scene::{Column, Scene};
use super::super::sky::{clouds, orb, ridges, stars};
use crate::games::raybox::art::{LIGHT_PER_TONE, Paving, Ramp, Roof, Sky, VORTEX, WALL_HEIGHT};
use crate::games::raybox::level::{Fixed, Vector};
use crate::machine::{Color, Pixel};

/// The bands of a sky meet at these slopes from the horizon.
const SKY_BANDS: [i32; 5] = [37, 30, 24, 19, 14];
/// A ceiling is this much darker than the floor.
const CEILING_SHADE: i32 = 22;

/// What all the columns have in common in one row.
pub struct Row {
    depth: Fixed,
    /// To the next row.
    depth_step: Fixed,
    /// What a pixel covers from side to side, along each axis of the maze.
    width: Vector,
    light: i32,
    sky_band: usize,
}

impl Row {
    pub fn new(scene: &Scene, y: i32) -> Self {
        let (lens, above) = (scene.lens, y < 0);
        let depth_at = |y: Fixed| lens.depth_at(if above { WALL_HEIGHT } else { Fixed::ZERO }, y);
        let depth = depth_at(Fixed::whole(y) + Fixed::HALF);
        let Vector { x, y: south } = lens.pose.plane * (depth * 2 / lens.size.w);
        Self {
            depth,
            depth_step: (depth_at(Fixed::whole(y)) - depth_at(Fixed::whole(y + 1))).abs(),
            width: Vector { x: x.abs(), y: south.abs() },
            light: scene.floor_haze(depth) - if above { CEILING_SHADE } else { 0 },
            sky_band: SKY_BANDS.iter().filter(|&&slope| -y * 100 < slope * lens.rise).count(),
        }
    }

    /// The place that `ray` meets.
    #[inline]
    fn place(&self, from: Vector, ray: Vector) -> Vector {
        from + Vector { x: times(ray.x, self.depth), y: times(ray.y, self.depth) }
    }

    /// Tiles show while they are a few rows deep, and so does each line between them.
    #[inline]
    fn pave(
        &self,
        paving: &Paving,
        ray: Vector,
        at: Vector,
        light: i32,
        frugal: bool,
    ) -> (&'static Ramp, i32) {
        let (side, tone) = (paving.side(), (light + self.light) >> LIGHT_PER_TONE.ilog2());
        if frugal || self.depth_step > side {
            return (paving.ramps[0], tone - 1);
        }
        let (ramp, lighter) = paving.tile(at);
        let on_line = |place: Fixed, ray: Fixed, width: Fixed| {
            let covered = times(ray.abs(), self.depth_step).max(width);
            (place.0 & (side.0 - 1) < covered.0) & (covered * 3 < side)
        };
        let grouted = on_line(at.x, ray.x, self.width.x) | on_line(at.y, ray.y, self.width.y);
        (
            ramp,
            tone + if grouted && paving.tiling.grout != 0 { -paving.tiling.grout } else { lighter },
        )
    }
}

/// A product that rounds down, which is quicker than rounding towards zero.
#[inline]
fn times(a: Fixed, b: Fixed) -> Fixed {
    Fixed(((i64::from(a.0) * i64::from(b.0)) >> Fixed::FRACTION_BITS) as i32)
}

/// Fills `strip` from `start` on, under the wall that is already in it.
pub fn draw_floor(scene: &Scene, column: &Column, rows: &[Row], start: usize, strip: &mut [Pixel]) {
    let (theme, from, frugal) = (scene.theme, scene.lens.pose.position, scene.view.frugal);
    let (above, floor) = strip.split_at_mut(start);
    let mirrored = if theme.floor.tiling.gleams && !frugal {
        (column.bottom - column.top).of(1) as usize * 3 / 4
    } else {
        0
    };
    for (down, (pixel, row)) in floor.iter_mut().zip(&rows[start..]).enumerate() {
        let at = row.place(from, column.ray);
        *pixel = match scene.effects.light.at(at) {
            (light, Ground::Plain) => {
                let (ramp, mut tone) = row.pave(&theme.floor, column.ray, at, light, frugal);
                if down < mirrored.min(start) {
                    tone += i32::from(above[start - 1 - down].color().luma() / 64) - 1;
                }
                ramp.tone(tone).backdrop()
            }
            (_, Ground::Pool) => theme.pool.tone(pool_tone(at, scene.flicker())).scenery(),
            (light, Ground::Vortex) => {
                let (ramp, tone) = row.pave(&VORTEX, column.ray, at, light, frugal);
                ramp.tone(tone.max(5)).scenery()
            }
        };
    }
}

/// Fills `strip` up to `end`.
pub fn draw_ceiling(
    scene: &Scene,
    paving: &Paving,
    column: &Column,
    rows: &[Row],
    end: usize,
    strip: &mut [Pixel],
) {
    for (pixel, row) in strip[..end].iter_mut().zip(rows) {
        let at = row.place(scene.lens.pose.position, column.ray);
        let (ramp, tone) =
            row.pave(paving, column.ray, at, scene.effects.light.at(at).0, scene.view.frugal);
        *pixel = ramp.tone(tone).backdrop();
    }
}

/// Fills `strip`, which ends at the top of the wall.
pub fn draw_sky(scene: &Scene, sky: &Sky, x: i32, rows: &[Row], strip: &mut [Pixel]) {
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
    if let Some(color) = sky.clouds {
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
