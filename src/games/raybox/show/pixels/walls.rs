//! One column of wall: courses of bricks, their grain, and the picture on them.

use super::super::scene::{Column, Scene};
use crate::games::raybox::art::{
    COAL, Fill, Grain, Ink, LIGHT_PER_TONE, MONO, Masonry, SQUARE_UNITS, WALL_UNITS, WELL_LIT,
};
use crate::games::raybox::level::Fixed;
use crate::machine::{Color, Colors, Pixel};
use std::ops::Range;

/// A course or a brick needs this many pixels to have a joint, and this many to have a bevel.
const JOINT_ROOM: i32 = 3;
const BEVEL_ROOM: i32 = 8;

/// Draws into `strip`, whose middle is on the horizon, and gives the part that is wall.
pub fn draw_wall(scene: &Scene, x: i32, column: &Column, strip: &mut [Pixel]) -> Range<usize> {
    let (skin, length) = (scene.theme.skin(column.face), strip.len() as i32);
    let Masonry { courses, joint, grain, .. } = *skin.masonry;
    let (top, bottom) = (column.top.of(1), column.bottom.of(1));
    let height = (bottom - top).max(1);
    let index = |y: i32| (y + length / 2).clamp(0, length) as usize;
    let (frugal, colors) = (scene.view.frugal, scene.view.colors);
    let (side, thickness) = ((height * SQUARE_UNITS / WALL_UNITS).max(1), height / 72 + 1);
    // A grain shows once each of its spots is about a pixel each way.
    let grain = grain.filter(|grain| {
        let spots = grain.repeats * Grain::SIDE as i32 * if frugal { 2 } else { 1 };
        let least = if joint == 0 { spots / 2 } else { spots };
        side >= least && column.span * least < Fixed::ONE * 2
    });
    let (mut units, mut start) = (0, top);
    for (number, course) in courses.iter().enumerate() {
        units += course.height;
        let end = if units == WALL_UNITS { bottom } else { column.row(units).of(1) };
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
        let (ramp, tone) = match colors {
            Colors::Full => (ramp, tone),
            // Sixteen colours have a bright and a dim of each hue, and no more.
            Colors::Sixteen => (ramp, if tone < 4 { tone } else { tone.clamp(6, 8) }),
            Colors::Mono => {
                (&MONO, if tone < 4 { tone } else { 6 + i32::from(column.plane().2) * 4 })
            }
        };
        let paint = |tone: i32| ramp.tone(tone).scenery();
        let jointed =
            joint != 0 && rows >= JOINT_ROOM && matches!(course.fill, Fill::Stone | Fill::Trim);
        // Joints fade into the stone before they are too close to draw.
        let mortar = match colors {
            Colors::Full => paint(tone - if rows < 2 * JOINT_ROOM { joint * 2 / 3 } else { joint }),
            _ => Color::BLACK.scenery(),
        };
        let room = if frugal { 4 * JOINT_ROOM } else { JOINT_ROOM + 1 };
        let pixels = &mut strip[index(start)..index(end)];
        if jointed
            && course.bricks > 0
            && span * room < Fixed::ONE
            && (brick + span * thickness).floor() != brick.floor()
        {
            pixels.fill(mortar);
        } else if let Some(grain) = grain.filter(|_| course.fill == Fill::Stone) {
            let spots = grain.repeats * Grain::SIDE as i32;
            let tones = &grain.tones[(column.along * spots).floor() as usize % Grain::SIDE];
            let (step, first) = ((spots << 16) / side, start.max(-length / 2) - top);
            let shades = [-3, -2, -1, 0, 1, 2, 3, 4].map(|step| paint(tone + step));
            for (y, pixel) in (first..).zip(pixels) {
                *pixel =
                    shades[(tones[((y * step) >> 16) as usize % Grain::SIDE] + 3) as usize % 8];
            }
        } else {
            pixels.fill(paint(tone));
        }
        if jointed {
            if rows >= BEVEL_ROOM && !frugal {
                strip[index(start)..index(start + thickness)].fill(paint(tone + 1));
            }
            strip[index(end - thickness)..index(end)].fill(mortar);
        }
        start = end;
    }
    let wall = index(top)..index(bottom);
    if let Some((decal, paint)) = skin.decal {
        let texels =
            decal.sheet().bitmap(scene.decal_frame(column.face), side).column(column.hit.across);
        let (inks, step) = (
            paint.inks((column.light / LIGHT_PER_TONE).min(WELL_LIT)),
            ((texels.len() as i32) << 16) / side,
        );
        for (y, pixel) in ((bottom - side).max(-length / 2) - (bottom - side)..)
            .zip(&mut strip[index(bottom - side)..wall.end])
        {
            match texels.get(((y * step + step / 2) >> 16) as usize) {
                None | Some(&Ink::CLEAR) => {}
                Some(&ink) => *pixel = inks.color(ink).scenery(),
            }
        }
    }
    if colors != Colors::Full && scene.is_corner(x) {
        strip[wall.clone()].fill(Color::BLACK.scenery());
    }
    wall
}
