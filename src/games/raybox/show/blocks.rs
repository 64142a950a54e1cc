//! The block view: textured walls between flat bands of floor and ceiling, then the figures.

use super::canvas::Canvas;
use super::lens::MOST_LINES;
use super::scene::{Column, Figure, Patch, Scene, in_ellipse};
use super::sky;
use crate::games::raybox::art::{Face, Ink, Inks, Roof, Shape, Skin, Strip, THEMES, TINT};
use crate::games::raybox::level::{Fixed, Side, Wall, wave};
use crate::games::raybox::rules::Player;
use crate::machine::{Color, Colors, Frame, Pixel, Point, Rect, Size, Sprite, View};
use arrayvec::ArrayVec;

/// Walls darken by a shade at each of these depths.
const FOG: [Fixed; 3] = [Fixed::percent(450), Fixed::whole(8), Fixed::whole(14)];
/// Where the bands of a floor or a ceiling meet, as slopes from the horizon.
const BANDS: [Fixed; 3] = [Fixed::percent(24), Fixed::percent(14), Fixed::percent(7)];
const SKY_BANDS: [Fixed; 4] =
    [Fixed::percent(33), Fixed::percent(26), Fixed::percent(20), Fixed::percent(14)];
/// Columns that a square of plain wall needs for its upright joints.
const JOINTS_WIDTH: i32 = 16;
const HURT: Color = Color::cube(5, 0, 0);
const DARK: Pixel = Color::BLACK.backdrop();

/// One column of wall, ready to be read a row at a time.
struct Slice {
    top: i32,
    bottom: i32,
    strip: Strip<'static>,
    /// The place down the strip at row 0, and the step for each row.
    down: i32,
    step: i32,
    inks: Inks<Pixel>,
    /// Hills fill the rows from here to the wall.
    ridge: i32,
    /// The wall's reflection fills the rows from the wall to here.
    gleam_end: i32,
    gleam: Pixel,
}

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let lens = scene.lens;
    frame.begin(lens.size, Point::new(lens.scroll, 0), Color::BLACK);
    let canvas = &mut Canvas::new(frame.pixels_mut(), lens.size, lens);
    draw_maze(scene, canvas);
    draw_sky(scene, canvas);
    draw_patches(scene, canvas);
    scene.figures.iter().for_each(|figure| draw_figure(scene, figure, canvas));
    draw_sparks(scene, canvas);
    draw_target(scene, canvas);
    canvas.level();
    if scene.is_armed() {
        draw_gun(scene, canvas);
    }
    let (bounds, width) = (canvas.bounds(), unit(scene) * 2);
    for (hurt, x) in scene.hurt_sides().into_iter().zip([bounds.x, bounds.x + bounds.w - width]) {
        if hurt {
            // A black edge parts it from a red wall.
            canvas.fill(Rect { x: x - 1, w: width + 2, ..bounds }, DARK);
            canvas.fill(Rect { x, w: width, ..bounds }, HURT.actor());
        }
    }
    canvas.shutter(lens.shutter, DARK);
}

/// The side of a pixel of an 80x24 terminal, in this view's pixels.
fn unit(scene: &Scene) -> i32 {
    (scene.lens.size.h / View::STANDARD.h).max(1)
}

fn draw_maze(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let (field, theme) = (scene.field(), scene.theme);
    let mut slices = ArrayVec::<Slice, MOST_LINES>::new();
    slices.extend((field.x..).zip(&scene.columns).map(|(x, column)| slice(scene, x, column)));
    let mut bands = ArrayVec::<Pixel, MOST_LINES>::new();
    bands.extend((field.y..field.y + field.h).map(|y| band(scene, y).backdrop()));
    let hills =
        if let Roof::Sky { hills, .. } = theme.roof { Color(hills).backdrop() } else { DARK };
    let (slices, bands) = (slices.as_slice(), bands.as_slice());
    canvas.paint(field, |Point { x, y }, pixel| {
        let slice = &slices[(x - field.x) as usize];
        // A reflection takes every other row of cells, like ripples.
        *pixel = if y < slice.ridge || y >= slice.gleam_end || y >= slice.bottom && y & 2 == 0 {
            bands[(y - field.y) as usize]
        } else if y < slice.top {
            hills
        } else if y < slice.bottom {
            slice.inks[slice.strip.ink(slice.down + y * slice.step) as usize]
        } else {
            slice.gleam
        };
    });
    if scene.view.colors == Colors::Mono {
        outline_walls(scene, canvas);
    }
}

/// The colour of the floor, the ceiling or the sky in row `y`.
fn band(scene: &Scene, y: i32) -> Color {
    let slope = Fixed::ratio(2 * y + 1, 2 * scene.lens.rise).abs();
    let index = |edges: &[Fixed]| edges.iter().filter(|&&edge| slope < edge).count();
    Color(match &scene.theme.roof {
        _ if y >= 0 => scene.theme.floor[index(&BANDS)],
        Roof::Ceiling(bands) => bands[index(&BANDS)],
        Roof::Sky { bands, .. } => bands[index(&SKY_BANDS)],
    })
}

fn slice(scene: &Scene, x: i32, column: &Column) -> Slice {
    let (theme, Column { hit, face, .. }) = (scene.theme, column);
    let mono = scene.view.colors == Colors::Mono;
    // Not every theme has joints to draw in lines, and the first does.
    let skin = if mono { &THEMES[0] } else { theme }.skin(*face);
    let fog = FOG.iter().filter(|&&depth| hit.distance > depth).count();
    let (sixteen, shaded) = (scene.view.colors == Colors::Sixteen, hit.side == Side::NorthSouth);
    let mut colors = skin.colors(match face {
        // Doors are what a player looks for, so they are lit at any distance.
        Face::Door(_) => 1,
        // Sixteen colours have a bright and a dim of each hue, and no more.
        _ if sixteen => 1 + usize::from(shaded),
        _ => fog + usize::from(shaded),
    });
    if sixteen && fog == 0 {
        colors[Ink::Joint as usize] = Color::BLACK;
    }
    let (top, bottom) = (column.top.of(1), column.bottom.of(1));
    // Prop the pattern to whole rows keeps its top and bottom lines unbroken.
    let step = Strip::SPAN / (bottom - top).max(1);
    // Upright joints are the dearest thing to send, so plain walls show them only from close by.
    let plain =
        matches!(face, Face::Wall(Wall::Main | Wall::Second)) && column.width < JOINTS_WIDTH;
    let strip = skin.pattern.strip(hit.across, if plain { 0 } else { column.width }, bottom - top);
    let foot = skin.pattern.strip(Fixed::ZERO, 0, JOINTS_WIDTH).ink(Strip::SPAN - 1);
    Slice {
        top,
        bottom,
        strip,
        down: step / 2 - top * step,
        step,
        inks: if mono { line_inks(*face, fog) } else { colors.map(Color::scenery) },
        ridge: if let Roof::Sky { .. } = theme.roof {
            sky::ridge(scene.lens, x).min(top)
        } else {
            top
        },
        gleam_end: if theme.gleams { bottom + (bottom - top) * 3 / 5 } else { bottom },
        gleam: skin.colors(Skin::DARKEST - 1)[foot as usize].backdrop(),
    }
}

/// Without colour a wall is a line drawing, so that figures stand out from it. Doors are solid.
fn line_inks(face: Face, fog: usize) -> Inks<Pixel> {
    let lit: &[Ink] = match face {
        Face::Door(_) | Face::Exit { .. } => &[Ink::Face, Ink::Bevel, Ink::Glow],
        Face::Secret => &[Ink::Black],
        _ if fog == 0 => &[Ink::Joint, Ink::Glow],
        _ => &[],
    };
    let mut inks = [DARK; 8];
    lit.iter().for_each(|&ink| inks[ink as usize] = Color::WHITE.scenery());
    inks
}

fn outline_walls(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    for (x, column) in (scene.field().x..).zip(&scene.columns) {
        let (top, bottom, line) = (column.top.of(1), column.bottom.of(1), Color::WHITE.scenery());
        canvas.fill(Rect::new(x, top, 1, 1), line);
        canvas.fill(Rect::new(x, bottom - 1, 1, 1), line);
        if scene.is_corner(x) {
            canvas.fill(Rect::new(x, top, 1, bottom - top), line);
        }
    }
}

fn draw_sky(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let Roof::Sky { orb, stars, .. } = scene.theme.roof else { return };
    let mut shine = |area: Rect, color: Color| {
        canvas.paint(area, |at, pixel| {
            let open = at.y < scene.column(at.x).top.of(1) && at.y < sky::ridge(scene.lens, at.x);
            if open && in_ellipse(area, at) {
                *pixel = color.backdrop();
            }
        });
    };
    if stars {
        sky::stars(scene.lens).for_each(|star| shine(star, Color::grey(19)));
    }
    shine(sky::orb(scene.lens), Color(orb));
}

fn draw_patches(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    for &(patch, area) in &scene.patches {
        let paint = match patch {
            Patch::Shadow => Color::grey(1).backdrop(),
            Patch::Light => Color(scene.theme.pool).backdrop(),
            Patch::Stain(color) => color.backdrop(),
            Patch::Vortex => Color::cube(4, 1, 5).scenery(),
        };
        canvas.paint(area, |at, pixel| {
            if at.y >= scene.column(at.x).bottom.of(1) && in_ellipse(area, at) {
                *pixel = paint;
            }
        });
    }
}

fn draw_figure(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Pixel>) {
    let sprite = figure.art().sprite(figure.area.h);

    let mut stamp = |area, paint: &dyn Fn(Color) -> Pixel| {
        stretch(canvas, sprite, area, figure.mirrored, |at, color, pixel| {
            if scene.shows(at.x, figure.depth) {
                *pixel = paint(color);
            }
        });
    };
    if figure.shape.is_outlined() || scene.view.colors == Colors::Mono {
        for x in [figure.area.x - 1, figure.area.x + 1] {
            stamp(Rect { x, ..figure.area }, &|_| DARK);
        }
    }
    stamp(figure.area, &|color| figure.dye(color).actor());
}

/// Calls `brush` with each pixel that `sprite` covers when it is stretched over `area`.
fn stretch(
    canvas: &mut Canvas<Pixel>,
    sprite: &Sprite,
    area: Rect,
    mirrored: bool,
    mut brush: impl FnMut(Point, Color, &mut Pixel),
) {
    let Size { w, h } = sprite.size();
    let step = Point::new((w << 16) / area.w.max(1), (h << 16) / area.h.max(1));
    canvas.paint(area, |at, pixel| {
        let x = ((at.x - area.x) * step.x + step.x / 2) >> 16;
        let y = ((at.y - area.y) * step.y + step.y / 2) >> 16;
        if let Some(color) = sprite.get(Point::new(if mirrored { w - 1 - x } else { x }, y)) {
            brush(at, color, pixel);
        }
    });
}

fn draw_sparks(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    for spark in &scene.effects.sparks {
        let Some(spot) = scene.spot(spark.at) else { continue };
        let side = scene.lens.columns(Fixed::percent(3), spot.depth).clamp(1, 2 * unit(scene));
        let y = scene.lens.row(spark.height, spot.depth);
        canvas.fill(Rect::new(spot.x, y, side, side), spark.color.actor());
    }
}

/// A bar of health marks the foe that the gun has found.
fn draw_target(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let Some((over, health)) = scene.target() else { return };
    let h = unit(scene);
    let bar = Rect::new(over.x - 4 * h, over.y - h, 8 * h, h);
    canvas.fill(bar, Color::grey(0).actor());
    canvas.fill(Rect { w: health.of(bar.w).max(1), ..bar }, scene.player.seat.color().actor());
}

fn draw_gun(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    let (player, bounds) = (scene.player, canvas.bounds());
    let scaled = |length: i32| (length * bounds.h / View::STANDARD.h).max(1);
    let jogging = player.running && !scene.view.calm;
    let sway = if jogging { wave(player.stride, Player::GAIT).of(scaled(2)) } else { 0 };
    let kick = scaled(scene.head.recoil as i32) / 3;
    let tint = if player.timers.overdrive > 0 { Color::cube(5, 5, 0) } else { player.seat.color() };
    let mut hold = |shape: Shape, size: Size, top: i32| {
        let area = Rect::new(sway - size.w / 2, top, size.w, size.h);
        stretch(canvas, shape.art().sprite(size.h), area, false, |_, color, pixel| {
            *pixel = if color == TINT { tint } else { color }.actor();
        });
    };
    let Size { w, h } = Shape::Gun.art().size();
    let top = bounds.y + bounds.h - scaled(h) + kick;
    if scene.head.recoil > 1 && !scene.view.calm {
        hold(Shape::Burst, Size::new(scaled(10), scaled(8)), top - scaled(6));
    }
    hold(Shape::Gun, Size::new(scaled(w), scaled(h)), top);
}
