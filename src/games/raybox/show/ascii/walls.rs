//! One column of cells of wall: shaded bricks between lines of mortar, inside bright edges.

use super::super::canvas::Canvas;
use super::super::scene::{Column, Scene};
use super::marks::{CELL, Strip, glyph, legible, line_mark, picture_glyph};
use super::sketches::sketch;
use crate::games::raybox::art::{
    Decal, Face, Fill, GREEN_GLOW, Grain, Ink, LIGHT_PER_TONE, Masonry, Paint, RED_GLOW,
    SQUARE_UNITS, Skin, WALL_HEIGHT, WALL_UNITS, WELL_LIT,
};
use crate::games::raybox::level::{Fixed, Wall};
use crate::machine::{Color, Colors, Glyph, Point};

/// A course needs this many rows for its mortar to be drawn.
const MORTAR_ROOM: Fixed = Fixed::percent(190);
/// A brick needs this many traced columns for its ends to be drawn.
const JOINT_ROOM: i32 = 8;
/// A wall needs this many rows for the picture on it to be worth drawing.
const DECAL_ROOM: i32 = 8;

/// The two traced columns of a cell, made into one.
pub struct Slice<'a> {
    pub x: i32,
    pub halves: [&'a Column; 2],
    /// At a corner, the nearer of them.
    pub column: &'a Column,
    /// A neighbour on the same wall and its distance to the right, which give the slopes.
    beside: (&'a Column, i32),
    corner: bool,
}

impl<'a> Slice<'a> {
    pub fn new(scene: &'a Scene, x: i32) -> Self {
        let corners = [0, 1].map(|half| scene.is_corner(CELL.w * x + half));
        let halves = [0, 1].map(|half| scene.column(CELL.w * x + half));
        let chosen = CELL.w * x + i32::from(corners == [false, true]);
        let column = scene.column(chosen);
        let mut neighbours = [1, -1].map(|step| (scene.column(chosen + step), step)).into_iter();
        let beside = neighbours.find(|(it, _)| it.plane() == column.plane()).unwrap_or((column, 1));
        Self { x, halves, column, beside, corner: corners != [false; 2] }
    }

    /// The height in rows and the slope of the line that is `units` down the wall.
    pub fn line(&self, units: i32) -> (Fixed, Fixed) {
        let (here, (beside, step)) = (self.column.row(units), self.beside);
        (here / CELL.h, (beside.row(units) - here) * step * CELL.w / CELL.h)
    }

    /// The rows of the wall's top and bottom edges.
    pub fn edges(&self) -> [i32; 2] {
        [0, WALL_UNITS].map(|units| {
            let (height, slope) = self.line(units);
            line_mark(height, slope).0
        })
    }
}

pub fn draw_slice(scene: &Scene, slice: &Slice, strip: &mut Strip) {
    let (column, [top, bottom]) = (slice.column, slice.edges());
    let skin = scene.theme.skin(column.face);
    let tone = column.light / LIGHT_PER_TONE;
    draw_courses(scene, slice, &skin, strip);
    if let Some((decal, paint)) = skin.decal.filter(|_| bottom - top >= DECAL_ROOM) {
        let decal_top = column.row(WALL_UNITS - SQUARE_UNITS);
        let height = column.bottom - decal_top;
        let bitmap = decal.sheet().bitmap(scene.decal_frame(column.face), height.of(3) / CELL.h);
        let halves = slice.halves.map(|it| {
            bitmap.column(if it.hit.square == column.hit.square { it } else { column }.hit.across)
        });
        let step = Fixed::whole(bitmap.size().h * CELL.h) / height;
        for (y, cell) in strip.rows(top + 1, bottom) {
            let start = (Fixed::whole(y) - decal_top / CELL.h) * step;
            let sample = |n: usize| {
                *halves[n % 2]
                    .get((start + step * (n as i32 | 1) / 6).floor() as usize)
                    .unwrap_or(&Ink::CLEAR)
            };
            let samples = std::array::from_fn(sample);
            *cell = match picture_glyph(samples, &paint, tone.min(WELL_LIT), b":+%#") {
                // A crack is all black, and would be lost among the mortar.
                Some(_) if column.face == Face::Secret => glyph(b'?', Color::WHITE),
                drawn => drawn.unwrap_or(*cell),
            };
        }
    } else if let Some((decal, paint)) = skin
        .decal
        .filter(|(decal, _)| decal.shines() || *decal == Decal::Lock || *decal == Decal::Bars)
    {
        // From afar a light or a lock is a spot of its colour.
        if (column.hit.across - Fixed::HALF).abs() < Fixed::percent(20).max(column.span) {
            strip.put(
                -1,
                glyph(if decal == Decal::Torch { b'*' } else { b'0' }, Color(paint.glow[1])),
            );
        }
    }
    let edge = match skin.masonry.courses[0].fill {
        Fill::Neon => legible(skin.trim, WELL_LIT),
        _ if tone < 3 => Color::grey(8),
        _ => legible(skin.stone, tone + 3),
    };
    if slice.corner {
        strip.rows(top + 1, bottom + 1).for_each(|(_, cell)| *cell = glyph(b'|', edge));
    }
    for units in [0, WALL_UNITS] {
        let (height, slope) = slice.line(units);
        if !(slice.corner && units > 0 && line_mark(height, slope).1 == b'_') {
            strip.line(height, slope, edge);
        }
    }
}

fn draw_courses(scene: &Scene, slice: &Slice, skin: &Skin, strip: &mut Strip) {
    let Masonry { courses, joint, grain, marks, .. } = *skin.masonry;
    let (column, [top, bottom]) = (slice.column, slice.edges());
    let height = (column.bottom - column.top) / CELL.h;
    // Without colour, walls are lighter so that figures stand out by weight.
    let paler = i32::from(scene.view.colors == Colors::Mono);
    let grain = grain.filter(|grain| {
        !scene.view.frugal && height.floor() >= grain.repeats * if joint == 0 { 3 } else { 8 }
    });
    let (mut units, mut start) = (0, top + 1);
    for (number, course) in courses.iter().enumerate() {
        units += course.height;
        let (line, slope) = slice.line(units);
        let (row, mark) = line_mark(line, slope);
        let roomy = height * course.height / WALL_UNITS >= MORTAR_ROOM;
        let lit = scene.brick_tone(column, number, skin.masonry);
        let (brick, span) = (slice.halves[0].brick(course), column.span * course.bricks);
        let (ramp, tone, fill) = match course.fill {
            Fill::Stone => (skin.stone, lit, None),
            Fill::Trim => (skin.trim, lit, Some(b'=').filter(|_| lit > 3)),
            Fill::Hazard => {
                (skin.trim, lit, Some(if brick.floor() % 2 == 0 { b' ' } else { b'/' }))
            }
            Fill::Neon => (skin.trim, WELL_LIT + course.tone, Some(b'=')),
        };
        let fill = if column.plane().2 && course.fill == Fill::Stone && lit > 3 {
            Some(b'H')
        } else {
            fill
        };
        let mortar = if tone < 3 { Color::grey(5) } else { legible(ramp, tone + joint.signum()) };
        let jointed = joint != 0 && roomy && tone > 1;
        let upright = jointed
            && course.fill != Fill::Hazard
            && span * JOINT_ROOM < Fixed::ONE
            && (brick + span * CELL.w).floor() != brick.floor();
        let end = if jointed || units == WALL_UNITS { row } else { line.of(1) }.min(bottom);
        let tones = grain.map(|grain| {
            let spots = grain.repeats * Grain::SIDE as i32;
            (
                &grain.tones[(column.along * spots).floor() as usize % Grain::SIDE],
                WALL_HEIGHT * spots / height,
            )
        });
        for (y, cell) in strip.rows(start, end) {
            let rough = tones.map_or(0, |(tones, step)| {
                tones[((Fixed::whole(y) + Fixed::HALF - column.top / CELL.h) * step).floor()
                    as usize
                    % Grain::SIDE]
            });
            let tone = tone + i32::from(rough);
            *cell = if upright {
                glyph(b'|', mortar)
            } else {
                glyph(
                    fill.unwrap_or(marks[(tone - paler).clamp(0, 11) as usize]),
                    legible(ramp, tone - 1),
                )
            };
        }
        if jointed && (start..bottom).contains(&row) {
            strip.put(row, glyph(if upright && mark == b'_' { b'|' } else { mark }, mortar));
        }
        start = start.max(end + i32::from(jointed));
    }
}

/// Writes across each lock, lever and exit what it is, where there is room.
pub fn draw_signs(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let mut x = scene.field().x;
    for run in scene.columns.chunk_by(|a, b| (a.face, a.hit.square) == (b.face, b.hit.square)) {
        let (middle, width) = (x + run.len() as i32 / 2, run.len() / CELL.w as usize);
        x += run.len() as i32;
        let (sign, color) = match run[0].face {
            Face::Exit { sealed: false } => ("EXIT", Color(GREEN_GLOW[1])),
            Face::Exit { sealed: true } => ("SEALED", Color(RED_GLOW[1])),
            Face::Door(Some(key)) => (["RED", "BLUE", "YELLOW"][key as usize], key.color()),
            Face::Wall(Wall::Lever(circuit)) if !scene.world.keys.has_pulled(circuit) => {
                ("LEVER", Color(Paint::of_circuit(circuit).glow[1]))
            }
            _ => continue,
        };
        if width + 2 >= sign.len() {
            let y = (run[run.len() / 2].row(12) / CELL.h).floor().max(canvas.bounds().y + 1);
            sketch(canvas, &[sign], Point::new(middle / CELL.w, y + 1), |_, mark| {
                Some(glyph(mark, color))
            });
        }
    }
}
