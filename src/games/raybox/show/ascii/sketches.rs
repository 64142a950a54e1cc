//! Figures in ASCII: a sketch of the nearest size, or from close by their pixels made into marks.

use super::super::canvas::Canvas;
use super::super::scene::{Figure, Scene};
use super::marks::{CELL, cell_of, glyph, legible, mirrored, picture_glyph};
use crate::games::raybox::art::{Ink, Paint, Picture, Shape, Stance, crest_of};
use crate::games::raybox::level::Fixed;
use crate::machine::{Color, GHOST_GREEN, Glyph, Point, Rect};

/// How a sketch stands.
struct Posture {
    /// Its lines from this one on face the other way.
    mirrored_from: usize,
    /// Blank cells that part it from what is behind it.
    margin: i32,
}

/// Draws lines of text centred over `foot`, each with a margin at both ends of its marks. `ink`
/// makes each mark a glyph, unless that cell is hidden.
pub fn sketch(
    canvas: &mut Canvas<Glyph>,
    lines: &[&str],
    foot: Point,
    ink: impl Fn(Point, u8) -> Option<Glyph>,
) {
    sketch_posed(canvas, lines, foot, Posture { mirrored_from: lines.len(), margin: 1 }, ink);
}

fn sketch_posed(
    canvas: &mut Canvas<Glyph>,
    lines: &[&str],
    foot: Point,
    Posture { mirrored_from, margin }: Posture,
    ink: impl Fn(Point, u8) -> Option<Glyph>,
) {
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0) as i32;
    for (index, line) in lines.iter().enumerate() {
        let (marks, flipped) = (line.trim().as_bytes(), index >= mirrored_from);
        let (length, indent) = (marks.len() as i32, (line.len() - line.trim_start().len()) as i32);
        let x = foot.x - width / 2 + if flipped { width - indent - length } else { indent };
        let y = foot.y - (lines.len() - index) as i32;
        canvas.paint(Rect::new(x - margin, y, length + 2 * margin, 1), |at, cell| {
            let place = if flipped { x + length - 1 - at.x } else { at.x - x };
            let mark = marks
                .get(place as usize)
                .map_or(b' ', |&mark| if flipped { mirrored(mark) } else { mark });
            *cell = ink(at, mark)
                .map_or(*cell, |drawn| if mark == b' ' { Glyph::BLANK } else { drawn });
        });
    }
}

/// A mark of a sketch in its colour.
pub fn painted(picture: &Picture, paint: &Paint, tone: i32, mark: u8) -> Glyph {
    let glows = picture.glowing.as_bytes().contains(&mark);
    glyph(mark, if glows { Color(paint.glow[1]) } else { legible(paint.ramps[0], tone - 1) })
}

/// The ranger's sketch, with dots for its body so that it is faint without colour too.
pub fn sketch_ghost(scene: &Scene, ghost: &Figure, canvas: &mut Canvas<Glyph>) {
    let Figure { shape, area, depth, .. } = *ghost;
    let lines = shape.picture().sheet.sketch((area.h + CELL.h * 2 / 3) / CELL.h);
    let feet = cell_of(Point::new(area.x + area.w / 2, area.y + area.h + CELL.h / 2));
    sketch(canvas, lines, feet, |at, mark| {
        let faint = if br" /\()_".contains(&mark) { mark } else { b':' };
        scene.shows(at.x * CELL.w, depth).then_some(glyph(faint, GHOST_GREEN))
    });
}

pub fn sketch_figure(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Glyph>) {
    let Figure { shape, frame, ref paint, tone, area, depth, .. } = *figure;
    // Far lamps and pillars would only be clutter.
    if shape.is_scenery() && area.h < CELL.h * 3 / 2 && shape != Shape::Brazier {
        return;
    }
    let (picture, rows) = (shape.picture(), (area.h + CELL.h * 2 / 3) / CELL.h);
    let shows = |at: Point| scene.shows(at.x * CELL.w, depth);
    let is = |stance: Stance| shape.is_body() && frame == stance as u32;
    if shape == Shape::Shield {
        // A sketch would blank out the body inside the ring.
        return draw_shield(figure, canvas);
    }
    let lines = picture.sheet.sketch(rows);
    let sideways = scene.lens.roll.sin().abs() > Fixed::HALF && rows > 2;
    let outgrown =
        rows > lines.len() as i32 * 3 / 2 + 1 && shape != Shape::Bolt && shape != Shape::Lamp;
    if let Some(seat) = figure.crest {
        let height = if outgrown { rows } else { lines.len() as i32 };
        let feet = cell_of(Point::new(area.x + area.w / 2, area.y + area.h + CELL.h / 2));
        sketch(canvas, &[crest_of(seat).1], feet - Point::new(0, height), |at, mark| {
            shows(at).then_some(glyph(mark, seat.color()))
        });
    }
    if !is(Stance::Dead) && (sideways || outgrown) || rows > 3 && is(Stance::Dying) {
        return convert(figure, canvas, shows);
    }
    let bottom = cell_of(Point::new(area.x + area.w / 2, area.y + area.h + CELL.h / 2));
    // What stands keeps its feet on the floor, and what floats keeps its middle.
    let spare = if picture.lift > Fixed::ZERO { (rows - lines.len() as i32).max(0) / 2 } else { 0 };
    let foot = bottom - Point::new(0, spare);
    if is(Stance::Dead) {
        let heap = &"_.,-._,.-,_"[..(rows as usize + 1).min(11)];
        return sketch(canvas, &[heap], bottom, |at, mark| {
            shows(at).then(|| painted(picture, paint, tone, mark))
        });
    }
    // Legs and flames move by facing the other way.
    let mirrored_from = match shape {
        _ if is(Stance::RightFoot) && shape != Shape::Knight => {
            lines.len() - lines.len().div_ceil(4)
        }
        Shape::Brazier if frame % 2 == 1 => 0,
        _ => lines.len(),
    };
    let margin = match lines.len() {
        _ if shape.is_body() || matches!(shape, Shape::Key | Shape::Fireball) => 2,
        ..4 if shape.is_scenery() => 0,
        _ => 1,
    };
    sketch_posed(canvas, lines, foot, Posture { mirrored_from, margin }, |at, mark| {
        let drawn = painted(picture, paint, tone, mark);
        let eye = picture.glowing.as_bytes().contains(&mark);
        shows(at).then_some(match mark {
            _ if eye && (is(Stance::Hurt) || is(Stance::Dying)) => glyph(b'x', Color::WHITE),
            _ if eye && is(Stance::Attacking) => glyph(b'!', Color::WHITE),
            _ if is(Stance::Attacking) => glyph(mark, legible(paint.ramps[0], tone)),
            _ => drawn,
        })
    });
}

/// A pair of brackets on each side of the shielded body. They cover walls, or a narrow
/// corridor would hide them.
fn draw_shield(figure: &Figure, canvas: &mut Canvas<Glyph>) {
    let area = figure.area;
    let first = cell_of(area.corner());
    let last = cell_of(area.corner() + Point::new(area.w, area.h));
    for (x, mark) in [(first.x - 2, b'('), (last.x + 1, b')')] {
        canvas.fill(
            Rect::new(x, first.y, 2, last.y - first.y + 1),
            glyph(mark, Color(figure.paint.glow[1])),
        );
    }
}

/// Makes marks of a figure's pixels, six to a cell.
fn convert(figure: &Figure, canvas: &mut Canvas<Glyph>, shows: impl Fn(Point) -> bool) {
    let Figure { shape, frame, ref paint, tone, area, .. } = *figure;
    let bitmap = shape.picture().sheet.bitmap(frame, area.h * 3 / CELL.h);
    let (first, last) =
        (cell_of(area.corner()), cell_of(area.corner() + Point::new(area.w, area.h)));
    let step = Fixed::ratio(bitmap.size().h * CELL.h, area.h);
    let fills = if shape.is_scenery() { b":;+#" } else { b"%MM@" };
    let reach = (canvas.bounds().w + 2 * canvas.bounds().h) / 2;
    for x in (first.x - 1).max(-reach)..=(last.x + 1).min(reach) {
        // The columns of this cell, and one of each cell beside it.
        let [left, a, b, right] = [-2, 0, 1, 3].map(|half| match x * CELL.w + half - area.x {
            across if (0..area.w).contains(&across) => {
                bitmap.column(Fixed::ratio(2 * across + 1, 2 * area.w))
            }
            _ => &[],
        });
        canvas.paint(Rect::new(x, first.y, 1, last.y - first.y + 1), |at, cell| {
            let start = step * (at.y * CELL.h - area.y) / CELL.h;
            let sample = |inks: &[Ink], third: usize| {
                *inks
                    .get((start + step * (2 * third as i32 + 1) / 6).floor() as usize)
                    .unwrap_or(&Ink::CLEAR)
            };
            let samples = std::array::from_fn(|n| sample([a, b][n % 2], n / 2));
            let near = [left, right].iter().any(|inks| sample(inks, 1) != Ink::CLEAR);
            if shows(at) {
                *cell = picture_glyph(samples, paint, tone, fills).unwrap_or(if near {
                    Glyph::BLANK
                } else {
                    *cell
                });
            }
        });
    }
}
