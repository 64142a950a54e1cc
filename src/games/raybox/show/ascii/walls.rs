//! One column of cells of wall: shaded bricks between lines of mortar, inside bright edges.

use super::super::canvas::Canvas;
use super::super::scene::{Column, Scene};
use super::marks::{CELL, Strip, glyph, legible, line_mark, picture_glyph};
use super::sketches::sketch;
use crate::games::raybox::art::{
    Decal, Face, Fill, Grain, Ink, LIGHT_PER_TONE, Masonry, SQUARE_UNITS, Skin, WALL_HEIGHT,
    WALL_UNITS, WELL_LIT,
};
use crate::games::raybox::level::{Fixed, Wall};
use crate::machine::{Color, Colors, Glyph, Point};

/// A course needs this many rows for its mortar to be drawn.
const MORTAR_ROOM: Fixed = Fixed::percent(190);
/// A brick needs this many rows to be shaded from top to bottom.
const RELIEF_ROOM: i32 = 4;
/// A brick needs this many traced columns for its ends to be drawn.
const JOINT_ROOM: i32 = 8;
/// From this many rows on, the picture on a wall is made from its pixels. Until then it is a sketch.
const DECAL_ROOM: i32 = 18;

fn is_close(column: &Column) -> bool {
    (column.bottom - column.top).floor() >= DECAL_ROOM * CELL.h
}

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
    if let Some((decal, paint)) = skin.decal.filter(|_| is_close(column)) {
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
            *cell = picture_glyph(samples, &paint, tone.min(WELL_LIT), b":+%#").unwrap_or(*cell);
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
    let paler = if scene.view.colors == Colors::Mono { 2 } else { 0 };
    let sharpness =
        (height * 2 / WALL_HEIGHT).floor().min((Fixed::ONE / column.span.max(Fixed(1))).floor());
    let grain = grain
        .filter(|grain| !scene.view.is_frugal() && (joint == 0 || sharpness >= grain.spots()))
        .and_then(|grain| {
            Some((grain.column(column.along, sharpness)?, WALL_HEIGHT * grain.spots() / height))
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
            // Black glass would not show, so it takes the colour of its neon.
            Fill::Stone => (if joint < 0 { skin.trim } else { skin.stone }, lit, None),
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
        for (y, cell) in strip.rows(start, end) {
            let rough = grain.filter(|_| fill.is_none()).map_or(0, |(tones, step)| {
                tones[((Fixed::whole(y) + Fixed::HALF - column.top / CELL.h) * step).floor()
                    as usize
                    % Grain::SIDE]
            });
            // A large brick is rounded: it catches the light at its top, and is in shadow at its foot.
            let relief = match (y - start, end - y) {
                _ if !jointed || end - start < RELIEF_ROOM => 0,
                (0, _) => 1,
                (_, 1) => -2,
                (above, below) => -i32::from(above > 2 * below),
            };
            let tone = tone + i32::from(rough) + relief;
            *cell = if upright {
                glyph(b'|', mortar)
            } else {
                glyph(
                    fill.unwrap_or(marks[(tone - paler).clamp(tone.clamp(0, 1), 11) as usize]),
                    if joint < 0 && fill.is_none() {
                        ramp.tone(5)
                    } else {
                        legible(ramp, tone - 1)
                    },
                )
            };
        }
        if jointed && (start..bottom).contains(&row) {
            strip.put(row, glyph(if upright && mark == b'_' { b'|' } else { mark }, mortar));
        }
        start = start.max(end + i32::from(jointed));
    }
}

/// Sketches the pictures on walls, and writes across each lock, lever and exit what it is.
pub fn draw_signs(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let mut end = scene.tick().x;
    for run in scene.columns.chunk_by(|a, b| (a.plane(), a.hit.square) == (b.plane(), b.hit.square))
    {
        let start = end;
        end += run.len() as i32;
        let Some((decal, paint)) = scene.theme.skin(run[0].face).decal else { continue };
        let off_centre = |&x: &i32| (scene.column(x).hit.across - Fixed::HALF).abs();
        let Some(x) =
            (start..end).min_by_key(off_centre).filter(|x| off_centre(x) < Fixed::percent(15))
        else {
            continue;
        };
        let (column, on_wall) =
            (scene.column(x), |at: Point| (start..end).contains(&(at.x * CELL.w)));
        let row = |units| (column.row(units) / CELL.h).of(1);
        let (rows, columns) =
            (row(WALL_UNITS) - row(0), (Fixed::ONE / column.span.max(Fixed(1))).floor() / CELL.w);
        let tone = (column.light / LIGHT_PER_TONE).min(WELL_LIT);
        let ajar =
            scene.world.maze.door_at(column.hit.square).is_some_and(|door| door.gap > Fixed::ZERO);
        if rows >= 4 && columns >= 3 && !is_close(column) && !ajar && (tone > 3 || decal.shines()) {
            let lines = decal.sheet().sketch(if columns < 10 { 0 } else { rows * 2 / 3 });
            let foot = Point::new(x.div_euclid(CELL.w), row(23) + (lines.len() as i32 + 1) / 2);
            sketch(canvas, lines, foot, |at, mark| {
                let color = match decal {
                    Decal::Crack => Color::WHITE,
                    Decal::Banner | Decal::Roses | Decal::Crest | Decal::Skull if mark != b'o' => {
                        legible(paint.ramps[1], tone)
                    }
                    Decal::Lock | Decal::Bars => Color(paint.glow[1]),
                    _ if b"oO0*@~^v<>()X".contains(&mark) => Color(paint.glow[1]),
                    _ => legible(paint.ramps[2], tone),
                };
                on_wall(at).then_some(glyph(mark, color))
            });
        }
        let sign = match column.face {
            Face::Exit { sealed } => {
                if sealed {
                    "SEALED"
                } else {
                    "EXIT"
                }
            }
            Face::Door(Some(key)) => ["RED", "BLUE", "YELLOW"][key as usize],
            Face::Wall(Wall::Lever(circuit)) if !scene.world.keys.has_pulled(circuit) => "LEVER",
            _ => continue,
        };
        if columns + 2 >= sign.len() as i32 && !ajar {
            let foot = Point::new(x.div_euclid(CELL.w), row(7).max(canvas.bounds().y + 1) + 1);
            sketch(canvas, &[sign], foot, |_, mark| Some(glyph(mark, Color(paint.glow[1]))));
        }
    }
}
