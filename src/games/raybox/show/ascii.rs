//! The ASCII view. Lines carry the shape of the maze, ramps of light marks its depth and sides,
//! and figures are heavy marks in a clear margin, so it all reads without colour.

use super::canvas::Canvas;
use super::lens::MOST_LINES;
use super::scene::{Column, Figure, Patch, Scene, in_ellipse};
use super::sky;
use crate::games::raybox::art::{Face, Ink, Inks, Roof, Shape, Strip};
use crate::games::raybox::level::{Fixed, Side};
use crate::machine::{Color, Frame, Glyph, Point, Rect, Size};
use arrayvec::ArrayVec;

/// Walls get a lighter mark at each of these depths.
const FOG: [Fixed; 3] = [Fixed::percent(250), Fixed::whole(5), Fixed::whole(9)];
/// Marks from near to far, for the lit side and the shaded one.
const LIT: &[u8; 4] = b"x+;,";
const SHADED: &[u8; 4] = b"::..";
/// A wall this tall has room to show its joints.
const MASONRY_ROWS: i32 = 18;
/// Blank cells that part a figure from what is behind it.
const MARGIN: i32 = 2;
const LINE: Color = Color::grey(22);

const fn glyph(mark: u8, color: Color) -> Glyph {
    Glyph { mark, color }
}

/// One column of wall, ready to be read a row at a time.
struct Slice {
    /// The rows of the wall's two edges, and the marks that draw them.
    top: (i32, u8),
    bottom: (i32, u8),
    /// Down the strip, for each row.
    step: i32,
    strip: Strip<'static>,
    inks: Inks<Glyph>,
}

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let lens = scene.lens;
    let size = Size::new(lens.size.w, lens.size.h / 2);
    frame.begin_glyphs(size, Point::new(lens.scroll, 0));
    let canvas = &mut Canvas::new(frame.glyphs_mut(), size, lens);
    draw_maze(scene, canvas);
    draw_sky(scene, canvas);
    draw_patches(scene, canvas);
    draw_signs(scene, canvas);
    // Sparks go under the figures, which have few enough cells as it is.
    for spark in &scene.effects.sparks {
        let Some(spot) = scene.spot(spark.at) else { continue };
        let y = lens.row(spark.height, spot.depth) >> 1;
        canvas.fill(Rect::new(spot.x, y, 1, 1), glyph(b'`', spark.color));
    }
    // A lamp casts no light here, and would only be clutter.
    for figure in scene.figures.iter().filter(|figure| figure.shape != Shape::Lamp) {
        draw_figure(scene, figure, canvas);
    }

    if let Some((over, health)) = scene.target() {
        let bar = ["[=   ]", "[==  ]", "[=== ]", "[====]"][(health.of(4).max(1) - 1) as usize];
        sketch(canvas, &[bar], Point::new(over.x, over.y >> 1), scene.player.seat.color(), |_| {
            true
        });
    }
    canvas.level();
    if scene.is_armed() {
        draw_gun(scene, canvas);
    }
    let bounds = canvas.bounds();
    for (hurt, x) in scene.hurt_sides().into_iter().zip([bounds.x, bounds.x + bounds.w - 2]) {
        if hurt {
            canvas.fill(Rect { x, w: 2, ..bounds }, glyph(b'!', Color::cube(5, 0, 0)));
        }
    }
    canvas.shutter(lens.shutter, Glyph::BLANK);
}

/// The cells that an area of pixels touches.
fn cells(Rect { x, y, w, h }: Rect) -> Rect {
    Rect::new(x, y >> 1, w, ((y + h + 1) >> 1) - (y >> 1))
}

fn draw_maze(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let field = cells(scene.field());
    let mut slices = ArrayVec::<Slice, MOST_LINES>::new();
    slices.extend((field.x..).zip(&scene.columns).map(|(x, column)| slice(scene, x, column)));
    let slices = slices.as_slice();
    let (scroll, rise) = (scene.lens.scroll, scene.lens.rise);
    let sideways = scene.lens.roll.sin().abs() > Fixed::percent(70);
    canvas.paint(field, |Point { x, y }, cell| {
        let Slice { top, bottom, step, strip, inks } = &slices[(x - field.x) as usize];
        *cell = if y < top.0 {
            return;
        } else if y > bottom.0 {
            floor(x + scroll, y, rise)
        } else if y == bottom.0 {
            glyph(bottom.1, LINE)
        } else if y == top.0 {
            glyph(top.1, LINE)
        } else {
            inks[strip.ink((y - top.0) * step) as usize]
        };
        if sideways {
            cell.mark = quarter_turned(cell.mark);
        }
    });
}

/// The mark that draws the same line when the view lies on its side.
fn quarter_turned(mark: u8) -> u8 {
    match mark {
        b'|' => b'-',
        b'_' | b'-' | b'"' => b'|',
        b'/' => b'\\',
        b'\\' => b'/',
        mark => mark,
    }
}

/// Specks that thicken towards the feet.
fn floor(x: i32, y: i32, rise: i32) -> Glyph {
    let (mark, spacing) = match y * 200 / rise {
        ..12 => return Glyph::BLANK,
        12..20 => (b'.', 16),
        20..30 => (b'.', 8),
        _ => (b',', 8),
    };
    if (x + y * spacing / 2) & (spacing - 1) == 0 {
        glyph(mark, Color::grey(9))
    } else {
        Glyph::BLANK
    }
}

fn slice(scene: &Scene, x: i32, column: &Column) -> Slice {
    let Column { hit, face, .. } = *column;
    let skin = scene.theme.skin(face);
    let fog = FOG.iter().filter(|&&depth| hit.distance > depth).count();
    let shaded = hit.side == Side::NorthSouth;
    // Thin marks on black need brighter colours than blocks do.
    let colors = skin.colors(usize::from(shaded) + fog / 2).map(legible);
    let stone = glyph(if shaded { SHADED[fog] } else { LIT[fog] }, colors[Ink::Face as usize]);
    let mut inks = [stone; 8];
    let mut set = |ink: Ink, mark: u8| inks[ink as usize] = glyph(mark, colors[ink as usize]);
    match face {
        Face::Door(lock) => {
            let arrow = if hit.across < Fixed::HALF { b'<' } else { b'>' };
            [Ink::Face, Ink::Joint, Ink::Bevel, Ink::Shadow]
                .into_iter()
                .for_each(|ink| set(ink, b'#'));
            [Ink::Trim, Ink::TrimShadow].into_iter().for_each(|ink| set(ink, b'#'));
            set(Ink::Glow, lock.map_or(arrow, |key| key.initial()));
            set(Ink::Black, b' ');
        }
        Face::Exit { .. } => inks = [glyph(b'X', skin.glow); 8],
        Face::Secret => set(Ink::Black, b'%'),
        Face::Jamb => {}
        Face::Wall(_) => {
            set(Ink::Glow, b'o');
            set(Ink::Black, b' ');
            set(Ink::Trim, stone.mark);
        }
    }
    let rows = ((column.bottom - column.top) / 2).floor();
    if rows >= MASONRY_ROWS && !matches!(face, Face::Door(_) | Face::Exit { .. }) {
        inks[Ink::Joint as usize].mark = b'.';
        inks[Ink::Shadow as usize].mark = b',';
        inks[Ink::Trim as usize].mark = b'=';
    }
    if scene.is_corner(x) {
        inks = [glyph(b'|', LINE); 8];
    }
    let edge = |of: fn(&Column) -> Fixed| {
        let beside = [x - 1, x + 1].map(|x| scene.column(x));
        // A neighbour on another wall says nothing about this one's slope.
        let [left, right] =
            beside.map(|it| if it.plane() == column.plane() { of(it) } else { of(column) });
        edge_mark(left / 2, of(column) / 2, right / 2)
    };
    let (top, bottom) = (edge(|it| it.top), edge(|it| it.bottom));
    let strip = skin.pattern.strip(hit.across, column.width, rows.max(MASONRY_ROWS));
    Slice { top, bottom, step: Strip::SPAN / (bottom.0 - top.0).max(1), strip, inks }
}

fn legible(color: Color) -> Color {
    if color.luma() < 70 { Color::grey(9) } else { color }
}

/// The row and the mark for a line that passes through three heights, given in rows.
fn edge_mark(left: Fixed, here: Fixed, right: Fixed) -> (i32, u8) {
    let slope = (right - left) / 2;
    let mark = match (here.fraction() * 4).floor() {
        _ if slope > Fixed::percent(55) => b'\\',
        _ if slope < -Fixed::percent(55) => b'/',
        0 => b'"',
        1 => b'-',
        2 if slope.abs() > Fixed::percent(6) => b'.',
        2 => b'-',
        _ => b'_',
    };
    (here.floor(), mark)
}

fn draw_sky(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let Roof::Sky { orb, stars, .. } = scene.theme.roof else { return };
    let open = |at: Point| at.y < (scene.column(at.x).top / 2).floor();
    for star in sky::stars(scene.lens).filter(|_| stars) {
        sketch(canvas, &["."], cells(star).corner(), Color::grey(16), open);
    }
    let disc = cells(sky::orb(scene.lens));
    let foot = Point::new(disc.x + disc.w / 2, disc.y + disc.h / 2);
    sketch(canvas, &[" .--. ", "(    )", " '--' "], foot, Color(orb), open);
}

fn draw_patches(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    for &(patch, area) in &scene.patches {
        let mark = match patch {
            Patch::Stain(color) => glyph(b'_', color),
            Patch::Vortex => glyph(b'~', Color::cube(4, 1, 5)),
            Patch::Shadow | Patch::Light => continue,
        };
        let area = cells(area);
        canvas.paint(area, |at, cell| {
            if at.y > (scene.column(at.x).bottom / 2).floor() && in_ellipse(area, at) {
                *cell = mark;
            }
        });
    }
}

/// Writes across each door and exit what it is, where there is room.
fn draw_signs(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let mut x = scene.field().x;
    for run in scene.columns.chunk_by(|a, b| (a.face, a.hit.square) == (b.face, b.hit.square)) {
        let (middle, width) = (x + run.len() as i32 / 2, run.len());
        x += width as i32;
        let sign = match run[0].face {
            Face::Exit { sealed: false } => " EXIT ",
            Face::Exit { sealed: true } => " SEALED ",
            _ => continue,
        };
        if width >= sign.len() - 2 {
            sketch(canvas, &[sign], Point::new(middle, 0), Color::WHITE, |_| true);
        }
    }
}

fn draw_figure(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Glyph>) {
    let (art, area) = (figure.art(), cells(figure.area));
    let shows = |at: Point| scene.shows(at.x, figure.depth);
    let rows = art.sketches[2].len() as i32;
    let sideways = scene.lens.roll.sin().abs() > Fixed::HALF && area.h > 2;
    if figure.shape != Shape::Bolt && (figure.area.h > 7 * rows / 2 + 2 || sideways) {
        return draw_large(figure, canvas, shows);
    }
    let fits = |lines: &&&[&str]| 2 * lines.len() as i32 <= figure.area.h + 1;
    let lines = art.sketches.iter().rfind(fits).unwrap_or(&art.sketches[0]);
    let foot = (figure.area.y + figure.area.h / 2 + lines.len() as i32 + 1) >> 1;
    sketch(canvas, lines, Point::new(area.x + area.w / 2, foot), figure.dye(art.color), shows);
}

/// A figure too large for its sketches is shaded from its pixels, two to a cell.
fn draw_large(figure: &Figure, canvas: &mut Canvas<Glyph>, shows: impl Fn(Point) -> bool) {
    let (sprite, area) = (figure.art().sprite(figure.area.h), figure.area);
    let Size { w, h } = sprite.size();
    let pixel = |x: i32, y: i32| {
        let x = ((2 * (x - area.x) + 1) * w).div_euclid(2 * area.w);
        let y = ((2 * (y - area.y) + 1) * h).div_euclid(2 * area.h);
        sprite.get(Point::new(if figure.mirrored { w - 1 - x } else { x }, y))
    };
    let margin = cells(Rect { x: area.x - MARGIN, w: area.w + 2 * MARGIN, ..area });
    canvas.paint(margin, |at, cell| {
        let (x, y) = (at.x, 2 * at.y);
        *cell = match (pixel(x, y), pixel(x, y + 1)) {
            _ if !shows(at) => return,
            (Some(color), Some(_)) => {
                let mark = match color.luma() {
                    _ if figure.shape == Shape::Pillar => b'|',
                    _ if figure.dye(color) != color => b'@',
                    ..16 => b' ',
                    16..110 => b'%',
                    110..240 => b'M',
                    _ => b'@',
                };
                glyph(mark, figure.dye(color))
            }
            (Some(color), None) => glyph(b'"', figure.dye(color)),
            (None, Some(color)) => glyph(b'm', figure.dye(color)),
            (None, None) if (-MARGIN..=MARGIN).any(|dx| pixel(x + dx, y).is_some()) => Glyph::BLANK,
            (None, None) if figure.shape.is_outlined() && in_ellipse(margin, at) => Glyph::BLANK,
            (None, None) => return,
        };
    });
}

/// Draws lines of text centred over `foot`, each with a margin at both ends of its marks.
fn sketch(
    canvas: &mut Canvas<Glyph>,
    lines: &[&str],
    foot: Point,
    color: Color,
    shows: impl Fn(Point) -> bool,
) {
    for (y, line) in (foot.y - lines.len() as i32..).zip(lines) {
        let marks = line.trim().as_bytes();
        let x = foot.x - line.len() as i32 / 2 + (line.len() - line.trim_start().len()) as i32;
        canvas.paint(Rect::new(x - MARGIN, y, marks.len() as i32 + 2 * MARGIN, 1), |at, cell| {
            if shows(at) {
                *cell =
                    marks.get((at.x - x) as usize).map_or(Glyph::BLANK, |&mark| glyph(mark, color));
            }
        });
    }
}

fn draw_gun(scene: &Scene, canvas: &mut Canvas<Glyph>) {
    let (player, bounds) = (scene.player, canvas.bounds());
    let lines = Shape::Gun.art().sketches[(bounds.h / 16).min(2) as usize];
    let firing = scene.head.recoil > 1;
    let foot = Point::new(0, bounds.y + bounds.h + i32::from(firing));
    let color =
        if player.timers.overdrive > 0 { Color::cube(5, 5, 0) } else { player.seat.color() };
    sketch(canvas, lines, foot, color, |_| true);
    if firing && !scene.view.calm {
        let muzzle = foot - Point::new(0, lines.len() as i32);
        sketch(canvas, &[r"\ | /", r" \*/ "], muzzle, Shape::Burst.art().color, |_| true);
    }
}
