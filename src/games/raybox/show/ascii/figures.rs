//! Figures in ASCII: a sketch of the nearest size, or from close by their pixels made into marks.

use super::marks::{
    CELL, bright_color, cell_of, glyph, glyph_of_samples, mirrored, sample_cell, sample_third,
};
use crate::games::raybox::art::{Ink, MARKERS, Paint, Picture, Role, SketchMotion, Stance};
use crate::games::raybox::show::canvas::Canvas;
use crate::games::raybox::show::scene::{Figure, Scene};
use crate::machine::{Color, Fixed, GHOST_GREEN, Glyph, Point, Rect};

/// Scenery that is fewer pixels high than this is drawn under everything that matters in play.
const SMALL_SCENERY_HEIGHT: i32 = 7 * CELL.h;
/// Scenery that is fewer pixels high than this is far enough off to be left out.
const FAR_SCENERY_HEIGHT: i32 = CELL.h * 3 / 2;
/// The marks for the four shades of a material, in a figure that is made from its pixels.
const SCENERY_FILLS: &[u8; 4] = b":;+#";
const FIGURE_FILLS: &[u8; 4] = b"%MM@";

/// How a sketch is drawn.
struct SketchLayout {
    /// Its lines from this one down are mirrored.
    first_mirrored_line: usize,
    /// The blank cells at each end of a line, which part it from what is behind it.
    margin: i32,
}

/// Draws lines of text centred over `foot`, with a blank cell at each end of each. `paint` makes a
/// glyph of the mark at each position, unless that cell is hidden.
pub fn draw_sketch(
    canvas: &mut Canvas<Glyph>,
    lines: &[&str],
    foot: Point,
    paint: impl Fn(Point, u8) -> Option<Glyph>,
) {
    let layout = SketchLayout { first_mirrored_line: lines.len(), margin: 1 };
    draw_sketch_with_layout(canvas, lines, foot, layout, paint);
}

/// Draws a sketch in one colour, with nothing to hide it.
pub fn draw_plain_sketch(canvas: &mut Canvas<Glyph>, lines: &[&str], foot: Point, color: Color) {
    draw_sketch(canvas, lines, foot, |_, mark| Some(glyph(mark, color)));
}

fn draw_sketch_with_layout(
    canvas: &mut Canvas<Glyph>,
    lines: &[&str],
    foot: Point,
    layout: SketchLayout,
    paint: impl Fn(Point, u8) -> Option<Glyph>,
) {
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0) as i32;
    for (index, line) in lines.iter().enumerate() {
        let marks = line.as_bytes().trim_ascii_start();
        let length = marks.len() as i32;
        let indent = line.len() as i32 - length;
        let is_mirrored = index >= layout.first_mirrored_line;
        let left = foot.x - width / 2 + if is_mirrored { width - indent - length } else { indent };
        let y = foot.y - (lines.len() - index) as i32;
        let mark_at = |offset: i32| marks.get(offset as usize).copied().unwrap_or(b' ');
        canvas.paint(
            Rect::new(left - layout.margin, y, length + 2 * layout.margin, 1),
            |at, cell| {
                let offset = at.x - left;
                let mark = if is_mirrored {
                    mirrored(mark_at(length - 1 - offset))
                } else {
                    mark_at(offset)
                };
                if let Some(painted) = paint(at, mark) {
                    *cell = if mark == b' ' { Glyph::BLANK } else { painted };
                }
            },
        );
    }
}

/// A mark of a picture's sketch, in its colour.
pub fn sketch_glyph(picture: &Picture, paint: &Paint, tone: i32, mark: u8) -> Glyph {
    let glows = picture.glowing_marks.contains(&mark);
    glyph(mark, if glows { paint.glow.body } else { bright_color(&paint.ramps[0], tone - 1) })
}

pub fn draw_sparks(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    for spark in &scene.effects.sparks {
        let Some(projection) = scene.project_if_visible(spark.at) else { continue };
        let pixel = Point::new(projection.x, scene.camera.row(spark.height, projection.depth));
        let mark = if projection.depth < Fixed::whole(3) { b'*' } else { b'\'' };
        canvas.plot(cell_of(pixel), glyph(mark, spark.color));
    }
}

/// Small pillars and trees go under the other figures even when they are nearer, and the ghost
/// covers only scenery.
pub fn draw_figures(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let is_background = |figure: &Figure| {
        figure.picture.role == Role::Scenery
            && (figure.area.h < SMALL_SCENERY_HEIGHT || scene.is_behind_ghost(figure))
    };
    for figure in scene.figures.iter().filter(|figure| is_background(figure)) {
        draw_figure(scene, figure, canvas);
    }
    if let Some(ghost) = &scene.ghost {
        draw_ghost(scene, ghost, canvas);
    }
    for figure in scene.figures.iter().filter(|figure| !is_background(figure)) {
        draw_figure(scene, figure, canvas);
    }
}

/// How many rows of cells a figure is high.
fn height_in_rows(figure: &Figure) -> i32 {
    (figure.area.h + CELL.h * 2 / 3) / CELL.h
}

/// The cell under the middle of a figure.
fn cell_under(figure: &Figure) -> Point {
    let area = figure.area;
    cell_of(Point::new(area.centre().x, area.y + area.h + CELL.h / 2))
}

/// The cells that a figure's pixels touch.
fn cells_covered(figure: &Figure) -> Rect {
    let area = figure.area;
    let first = cell_of(area.corner());
    let last = cell_of(area.corner() + Point::new(area.w, area.h));
    Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
}

/// The ranger's sketch, with dots for its body so that it is faint without colour too.
fn draw_ghost(scene: &Scene, ghost: &Figure, canvas: &mut Canvas<Glyph>) {
    const OUTLINE_MARKS: &[u8] = br" /\()_";
    let sketch = ghost.picture.artwork.sketch(height_in_rows(ghost));
    draw_sketch(canvas, sketch, cell_under(ghost), |at, mark| {
        let faint_mark = if OUTLINE_MARKS.contains(&mark) { mark } else { b':' };
        scene.is_before_wall(at.x * CELL.w, ghost.depth).then_some(glyph(faint_mark, GHOST_GREEN))
    });
}

fn draw_figure(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Glyph>) {
    let picture = figure.picture;
    if picture.is_hidden_afar && figure.area.h < FAR_SCENERY_HEIGHT {
        return;
    }
    let rows = height_in_rows(figure);
    let sketch = picture.artwork.sketch(rows);
    if picture.role == Role::Shield {
        return draw_shield(figure, sketch, canvas);
    }
    let is_visible = |at: Point| scene.is_before_wall(at.x * CELL.w, figure.depth);
    let has_outgrown_sketch = rows > sketch.len() as i32 * 3 / 2 + 1 && !picture.is_always_sketched;
    if let Some(seat) = figure.crest {
        let drawn_rows = if has_outgrown_sketch { rows } else { sketch.len() as i32 };
        let over_head = cell_under(figure) - Point::new(0, drawn_rows);
        draw_sketch(canvas, MARKERS.crest(seat).sketch, over_head, |at, mark| {
            is_visible(at).then_some(glyph(mark, seat.color()))
        });
    }
    // A sketch can neither lie on its side with the view, nor fall over.
    let is_on_its_side = rows > 2 && scene.camera.roll.sin().abs() > Fixed::HALF;
    let is_falling = rows > 3 && figure.has_stance(Stance::Dying);
    if figure.has_stance(Stance::Dead) {
        draw_corpse(figure, is_visible, canvas);
    } else if has_outgrown_sketch || is_on_its_side || is_falling {
        draw_from_pixels(figure, is_visible, canvas);
    } else {
        draw_as_sketch(figure, sketch, is_visible, canvas);
    }
}

/// The two ends of the shield's sketch, as bars on each side of the shielded body. They cover
/// walls, or a narrow corridor would hide them.
fn draw_shield(figure: &Figure, sketch: &[&str], canvas: &mut Canvas<Glyph>) {
    const BAR_WIDTH: i32 = 2;
    let &[left_mark, .., right_mark] = sketch[0].as_bytes() else { return };
    let body = cells_covered(figure);
    let color = figure.paint.glow.body;
    canvas.fill(Rect { x: body.x - BAR_WIDTH, w: BAR_WIDTH, ..body }, glyph(left_mark, color));
    canvas.fill(Rect { x: body.x + body.w, w: BAR_WIDTH, ..body }, glyph(right_mark, color));
}

fn draw_corpse(figure: &Figure, is_visible: impl Fn(Point) -> bool, canvas: &mut Canvas<Glyph>) {
    let length = (height_in_rows(figure) as usize + 1).min(MARKERS.corpse.len());
    draw_sketch(canvas, &[&MARKERS.corpse[..length]], cell_under(figure), |at, mark| {
        is_visible(at).then(|| sketch_glyph(figure.picture, figure.paint, figure.tone, mark))
    });
}

fn draw_as_sketch(
    figure: &Figure,
    sketch: &[&str],
    is_visible: impl Fn(Point) -> bool,
    canvas: &mut Canvas<Glyph>,
) {
    let picture = figure.picture;
    // What stands keeps its feet on the floor, and what floats keeps its middle.
    let spare_rows = (height_in_rows(figure) - sketch.len() as i32).max(0);
    let raised_by = if picture.lift > Fixed::ZERO { spare_rows / 2 } else { 0 };
    let foot = cell_under(figure) - Point::new(0, raised_by);
    let mirrored_lines = match picture.sketch_motion {
        SketchMotion::Walks if figure.has_stance(Stance::RightFoot) => sketch.len().div_ceil(4),
        SketchMotion::Flickers if figure.frame % 2 == 1 => sketch.len(),
        SketchMotion::Still | SketchMotion::Walks | SketchMotion::Flickers => 0,
    };
    let margin = if picture.has_wide_margin {
        2
    } else if picture.role == Role::Scenery && sketch.len() < 4 {
        0
    } else {
        1
    };
    let layout = SketchLayout { first_mirrored_line: sketch.len() - mirrored_lines, margin };
    let is_hurt = figure.has_stance(Stance::Hurt) || figure.has_stance(Stance::Dying);
    let is_attacking = figure.has_stance(Stance::Attacking);
    draw_sketch_with_layout(canvas, sketch, foot, layout, |at, mark| {
        if !is_visible(at) {
            return None;
        }
        // A body's eyes show what it is doing, and all of it brightens as it attacks.
        let is_eye = || picture.glowing_marks.contains(&mark);
        Some(if is_hurt && is_eye() {
            glyph(b'x', Color::WHITE)
        } else if is_attacking && is_eye() {
            glyph(b'!', Color::WHITE)
        } else {
            sketch_glyph(picture, figure.paint, figure.tone + i32::from(is_attacking), mark)
        })
    });
}

/// Makes marks of a figure's pixels, and blanks the cells beside them.
fn draw_from_pixels(
    figure: &Figure,
    is_visible: impl Fn(Point) -> bool,
    canvas: &mut Canvas<Glyph>,
) {
    let area = figure.area;
    let bitmap = figure.picture.artwork.bitmap(figure.frame, area.h * 3 / CELL.h);
    let texels_a_cell = Fixed::ratio(bitmap.size().h * CELL.h, area.h);
    let fills = if figure.picture.role == Role::Scenery { SCENERY_FILLS } else { FIGURE_FILLS };
    let inks_at = |pixel_x: i32| {
        let across = pixel_x - area.x;
        if (0..area.w).contains(&across) {
            bitmap.column(Fixed::ratio(2 * across + 1, 2 * area.w))
        } else {
            &[]
        }
    };
    let cells = cells_covered(figure);
    // However the screen is rolled, no column further from the middle than this is on it.
    let farthest = (canvas.screen().w + 2 * canvas.screen().h) / 2;
    for x in (cells.x - 1).max(-farthest)..=(cells.x + cells.w).min(farthest) {
        let pixel_x = x * CELL.w;
        let own_columns = [inks_at(pixel_x), inks_at(pixel_x + 1)];
        let neighbours_columns = [inks_at(pixel_x - 2), inks_at(pixel_x + 3)];
        canvas.paint(Rect { x, w: 1, ..cells }, |at, cell| {
            if !is_visible(at) {
                return;
            }
            let top = texels_a_cell * (at.y * CELL.h - area.y) / CELL.h;
            let samples = sample_cell(own_columns, top, texels_a_cell);
            let is_covered =
                |inks: &&[Ink]| sample_third(inks, top, texels_a_cell, 1) != Ink::CLEAR;
            if let Some(glyph) = glyph_of_samples(samples, figure.paint, figure.tone, fills) {
                *cell = glyph;
            } else if neighbours_columns.iter().any(is_covered) {
                *cell = Glyph::BLANK;
            }
        });
    }
}
