//! One column of wall: courses of bricks, their grain, and the picture on them.

use super::super::scene::{Column, Scene};
use crate::games::raybox::art::{
    COAL, Decal, Face, Fill, Grain, Ink, LIGHT_PER_TONE, Masonry, SQUARE_UNITS, Skin, WALL_UNITS,
    WELL_LIT,
};
use crate::games::raybox::level::{Fixed, Side, Wall};
use crate::machine::{Color, Colors, Pixel};
use std::ops::Range;

/// A course or a brick needs this many pixels to have a joint, and this many to have a bevel.
const JOINT_ROOM: i32 = 3;
const BEVEL_ROOM: i32 = 8;

/// Draws into `strip`, whose middle is on the horizon, and gives the part that is wall.
pub fn draw_wall(scene: &Scene, x: i32, column: &Column, strip: &mut [Pixel]) -> Range<usize> {
    if scene.view.colors == Colors::Mono {
        return outline_wall(scene, x, column, strip);
    }
    let (skin, length) = (scene.theme.skin(column.face), strip.len() as i32);
    let Masonry { courses, joint, grain, .. } = *skin.masonry;
    let (top, bottom) = (column.top.of(1), column.bottom.of(1));
    let height = (bottom - top).max(1);
    let index = |y: i32| index_in(length as usize, y);
    let (frugal, colors) = (scene.view.is_frugal(), scene.view.colors);
    let (side, thickness) = ((height * SQUARE_UNITS / WALL_UNITS).max(1), height / 72 + 1);
    // Where there are bricks to look at, a grain would only be noise until it is close.
    let sharpness =
        side.min((Fixed::whole(2) / column.span.max(Fixed(1))).floor()) >> u32::from(frugal);
    let grain = grain
        .filter(|grain| {
            if frugal {
                joint == 0 && sharpness >= grain.spots()
            } else {
                joint == 0 || sharpness >= grain.spots()
            }
        })
        .and_then(|grain| {
            Some((grain.column(column.along, sharpness)?, (grain.spots() << 16) / side))
        });
    let (mut units, mut start) = (0, top);
    for (number, course) in courses.iter().enumerate() {
        units += course.height;
        let end = if units == WALL_UNITS { bottom } else { column.row(units).of(1) };
        if index(start) == index(end) {
            start = end;
            continue;
        }
        let rows = height * course.height / WALL_UNITS;
        let (brick, span) = (column.brick(course), column.span * course.bricks);
        let distinct = rows >= 2 && span * 2 < Fixed::ONE;
        let lit = scene.brick_tone(column, number, skin.masonry);
        let (ramp, tone) = match course.fill {
            Fill::Stone => (skin.stone, lit),
            Fill::Hazard if distinct && brick.floor() % 2 == 0 => (&COAL, lit),
            Fill::Trim | Fill::Hazard => (skin.trim, lit),
            Fill::Neon => (skin.trim, WELL_LIT + 1 + course.tone),
        };
        // Sixteen colours have a bright and a dim of each hue, and no more.
        let plain = if column.hit.side == Side::EastWest { WELL_LIT + 2 } else { WELL_LIT };
        let tone = if colors == Colors::Sixteen && column.light >= 4 * LIGHT_PER_TONE {
            plain
        } else {
            tone
        };
        let paint = |tone: i32| ramp.tone(tone).scenery();
        let laid = joint != 0 && matches!(course.fill, Fill::Stone | Fill::Trim);
        let jointed = laid && rows >= JOINT_ROOM << u32::from(frugal);
        // Further off, every other line of mortar is left.
        let lined = jointed
            || laid
                && !frugal
                && number % 2 == 1
                && 2 * height * course.height >= (JOINT_ROOM + 1) * WALL_UNITS;
        // Joints fade into the stone before they are too close to draw.
        let mortar = match colors {
            Colors::Full if joint < 0 => skin.trim.tone(4).scenery(),
            Colors::Full => paint(tone - if rows < 2 * JOINT_ROOM { joint * 2 / 3 } else { joint }),
            _ => Color::BLACK.scenery(),
        };
        let room = if frugal { 6 * JOINT_ROOM } else { JOINT_ROOM + 1 };
        let pixels = &mut strip[index(start)..index(end)];
        if jointed
            && course.bricks > 0
            && span * room < Fixed::ONE
            && (brick + span * thickness).floor() != brick.floor()
        {
            pixels.fill(mortar);
        } else if let Some((tones, step)) = grain.filter(|_| course.fill == Fill::Stone) {
            let first = start.max(-length / 2) - top;
            let shades = [-3, -2, -1, 0, 1, 2, 3, 4].map(|step| paint(tone + step));
            for (y, pixel) in (first..).zip(pixels) {
                *pixel =
                    shades[(tones[((y * step) >> 16) as usize % Grain::SIDE] + 3) as usize % 8];
            }
        } else {
            pixels.fill(paint(tone));
        }
        if lined {
            if rows >= BEVEL_ROOM && !frugal {
                strip[index(start)..index(start + thickness)].fill(paint(tone + 1));
            }
            strip[index(end - thickness)..index(end)].fill(mortar);
        }
        start = end;
    }
    let wall = index(top)..index(bottom);
    if !(frugal && is_ornamental(column.face) && side < 2 * BEVEL_ROOM) {
        draw_decal(scene, column, &skin, strip);
    }
    if colors == Colors::Sixteen && scene.is_corner(x) {
        strip[wall.clone()].fill(Color::BLACK.scenery());
    }
    wall
}

fn is_ornamental(face: Face) -> bool {
    matches!(face, Face::Wall(Wall::Feature | Wall::Landmark | Wall::Light))
}

/// Where row `y` is in a strip, or the end of the strip that is nearest.
fn index_in(length: usize, y: i32) -> usize {
    (y + length as i32 / 2).clamp(0, length as i32) as usize
}

fn draw_decal(scene: &Scene, column: &Column, skin: &Skin, strip: &mut [Pixel]) {
    let Some((decal, paint)) = skin.decal else { return };
    let (bottom, length) = (column.bottom.of(1), strip.len());
    let side = ((bottom - column.top.of(1)) * SQUARE_UNITS / WALL_UNITS).max(1);
    let texels =
        decal.sheet().bitmap(scene.decal_frame(column.face), side).column(column.hit.across);
    let tone = (column.light / LIGHT_PER_TONE).min(WELL_LIT);
    let (inks, step) = (
        paint.inks_on(scene.view.colors, tone, decal != Decal::Lock),
        ((texels.len() as i32) << 16) / side,
    );
    let (start, end) = (index_in(length, bottom - side), index_in(length, bottom));
    for (y, pixel) in
        (start as i32 - length as i32 / 2 - (bottom - side)..).zip(&mut strip[start..end])
    {
        match texels.get(((y * step + step / 2) >> 16) as usize) {
            None | Some(&Ink::CLEAR) => {}
            Some(&ink) => *pixel = inks.color(ink).scenery(),
        }
    }
}

/// Without colour a wall is a line drawing, so that figures stand out from it. Doors are shaded.
fn outline_wall(scene: &Scene, x: i32, column: &Column, strip: &mut [Pixel]) -> Range<usize> {
    const LINE: Pixel = Color::WHITE.scenery();
    let (skin, length) = (scene.theme.skin(column.face), strip.len());
    let (top, bottom) = (column.top.of(1), column.bottom.of(1));
    let rows = |top, bottom| index_in(length, top)..index_in(length, bottom);
    let recessed = column.plane().2;
    strip[rows(top, bottom)].fill(if recessed { Color::grey(12) } else { Color::BLACK }.scenery());
    let (mut units, mut start) = (0, top);
    let close = bottom - top >= 4 * BEVEL_ROOM && !recessed && column.light >= 4 * LIGHT_PER_TONE;
    for course in skin.masonry.courses.iter().filter(|_| close) {
        units += course.height;
        let (end, brick, span) = (
            column.row(units).of(1).min(bottom),
            column.brick(course),
            column.span * course.bricks,
        );
        let upright = span * BEVEL_ROOM < Fixed::ONE && (brick + span).floor() != brick.floor();
        strip[rows(if upright { start.min(end) } else { end - 1 }, end)].fill(LINE);
        start = end;
    }
    if !is_ornamental(column.face) || bottom - top >= 2 * BEVEL_ROOM {
        draw_decal(scene, column, &skin, strip);
    }
    let edges = if scene.is_corner(x) {
        [(top, bottom); 2]
    } else {
        [(top, top + 1), (bottom - 1, bottom)]
    };
    edges.into_iter().for_each(|(top, bottom)| strip[rows(top, bottom)].fill(LINE));
    rows(top, bottom)
}
