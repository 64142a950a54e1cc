//! The lines of the floor's tiles and the ceiling's beams, the light that pools on them, and the sky.

use super::super::canvas::Canvas;
use super::super::light::Ground;
use super::super::paving::pool_tone;
use super::super::scene::Scene;
use super::super::sky::{clouds, orb, ridges, stars};
use super::marks::{CELL, Strip, cell_of, faint, glyph, legible, line_mark};
use super::sketches::sketch;
use super::walls::Slice;
use crate::games::raybox::art::{LIGHT_PER_TONE, Roof, Sky, VORTEX, WALL_HEIGHT, WELL_LIT};
use crate::games::raybox::level::{Fixed, Vector};
use crate::machine::{Color, Glyph, Point, Rect, Size};

/// What fills a floor, for each tone.
const SPECKS: &[u8; 12] = b"       ...::";

/// What all the columns have in common in one row of cells.
pub struct Depth {
    middle: Fixed,
    /// From the top of the row to its bottom.
    step: Fixed,
    /// Across one cell.
    width: Vector,
    light: i32,
}

impl Depth {
    pub fn new(scene: &Scene, y: i32) -> Self {
        let (lens, height) = (scene.lens, if y < 0 { WALL_HEIGHT } else { Fixed::ZERO });
        let [top, middle, bottom] = [0, 1, 2].map(|halves| {
            lens.depth_at(
                height,
                Fixed::whole(y * CELL.h + halves * CELL.h / 2) + Fixed(y.signum() * 2),
            )
        });
        Self {
            middle,
            step: bottom - top,
            width: lens.pose.plane * (middle * 2 * CELL.w / lens.size.w),
            light: scene.floor_haze(middle),
        }
    }
}

/// The mark of the nearest line between squares, if that runs through this cell. `place` is the
/// cell's middle on one axis, and `right` and `down` are how that changes to the next cells.
fn grid_mark(place: Fixed, right: Fixed, down: Fixed) -> Option<u8> {
    let covered = right.abs().max(down.abs());
    if covered > Fixed::percent(42) {
        return None;
    }
    // An underscore lies at the very foot of its cell, so it also serves the top of the cell below.
    let lowered = if down.abs() > right.abs() { Fixed::percent(20) } else { Fixed::ZERO };
    let gap = Fixed::HALF - (place + down * lowered + Fixed::HALF).fraction();
    if gap.abs() * 2 >= covered {
        return None;
    }
    if down.abs() * 5 < right.abs() * 2 {
        return Some(b'|');
    }
    let height =
        Fixed::HALF + lowered + (gap / down).clamp(-Fixed::percent(49), Fixed::percent(49));
    Some(match line_mark(height, -right / down) {
        (0, mark) => mark,
        (..0, _) => b'\'',
        _ => b'_',
    })
}

/// Draws the floor, and the ceiling or the skyline.
pub fn draw_ground(scene: &Scene, slice: &Slice, depths: &[Depth], strip: &mut Strip) {
    let (theme, [top, bottom], half) = (scene.theme, slice.edges(), depths.len() as i32 / 2);
    let ray = (slice.halves[0].ray + slice.halves[1].ray) * Fixed::HALF;
    let locate = |y: i32| {
        let depth = &depths[(y + half) as usize];
        (scene.lens.pose.position + ray * depth.middle, ray * depth.step, depth)
    };
    for (y, cell) in strip.rows(bottom + 1, half) {
        let (at, down, depth) = locate(y);
        let (light, ground) = scene.effects.light.at(at);
        let tone = (light + depth.light) / LIGHT_PER_TONE;
        let line = grid_mark(at.x, depth.width.x, down.x)
            .or_else(|| grid_mark(at.y, depth.width.y, down.y));
        *cell = match (ground, line) {
            (Ground::Pool, _) => {
                let tone = pool_tone(at, scene.flicker());
                glyph(if tone < WELL_LIT { b'-' } else { b'~' }, legible(theme.pool, tone))
            }
            (Ground::Vortex, _) => glyph(
                line.unwrap_or(if VORTEX.tile(at).0 == VORTEX.ramps[0] { b' ' } else { b'^' }),
                legible(VORTEX.ramps[0], WELL_LIT),
            ),
            (_, Some(mark)) if tone > 1 => glyph(
                mark,
                faint(theme.floor.ramps[0], tone + 1 - theme.floor.tiling.grout.min(0) / 2),
            ),
            _ => {
                let darker = (at.x.floor() + at.y.floor()) & 1;
                let speck = if scene.view.is_frugal() {
                    b' '
                } else {
                    SPECKS[(tone + 1 - 4 * darker).clamp(0, 11) as usize]
                };
                if speck == b' ' {
                    Glyph::BLANK
                } else {
                    glyph(speck, faint(theme.floor.ramps[0], tone + 1))
                }
            }
        };
    }
    match &theme.roof {
        Roof::Ceiling(_) if scene.view.is_frugal() => {}
        Roof::Ceiling(_) => {
            for (y, cell) in strip.rows(-half, top - 1) {
                // Beams run one way only, because a grid overhead would be taken for more floor.
                let (at, down, depth) = locate(y);
                if let Some(mark) = grid_mark(at.y, depth.width.y, down.y) {
                    let tone = (scene.effects.light.at(at).0 + depth.light) / LIGHT_PER_TONE;
                    if tone > 3 {
                        *cell = glyph(mark, Color::grey(tone.min(8) as u8));
                    }
                }
            }
        }
        Roof::Sky(sky) => draw_skyline(scene, sky, slice.x, top, strip),
    }
}

fn draw_skyline(scene: &Scene, sky: &Sky, x: i32, wall_top: i32, strip: &mut Strip) {
    let [here, next] = [0, 1].map(|step| ridges(scene.lens, (x + step) * CELL.w)[0] / CELL.h);
    if let Some(color) = sky.clouds {
        for (top, bottom) in clouds(scene.lens, x * CELL.w) {
            let rows = strip.rows((top / CELL.h).of(1), (bottom / CELL.h).of(1).min(wall_top));
            rows.for_each(|(_, cell)| {
                *cell = glyph(
                    b'~',
                    if Color(color).luma() < 50 { Color::grey(9) } else { Color(color) },
                )
            });
        }
    }
    if here.floor() < wall_top {
        strip.line(here, next - here, Color(sky.bands[5]));
    }
}

/// The sun or the moon, and the stars.
pub fn draw_heavens(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let Roof::Sky(sky) = &scene.theme.roof else { return };
    let open = |at: Point| {
        at.y < (scene.column(at.x * CELL.w).top.min(ridges(scene.lens, at.x * CELL.w)[0]) / CELL.h)
            .floor()
    };
    for (star, mark) in
        stars(scene.lens).zip(b".+..*.".iter().cycle()).filter(|_| sky.clouds.is_none())
    {
        let at = cell_of(star.corner());
        if open(at) {
            canvas.fill(Rect::at(at, Size::new(1, 1)), glyph(*mark, Color::grey(18)));
        }
    }
    let disc = orb(scene.lens);
    let foot = cell_of(Point::new(disc.x + disc.w / 2, disc.y + disc.h * 3 / 4));
    let lines = [" .d@@b. ", "(@@@@@@)", " 'Y@@P' "];
    sketch(canvas, &lines, foot, |at, mark| open(at).then_some(glyph(mark, Color(sky.orb))));
}
