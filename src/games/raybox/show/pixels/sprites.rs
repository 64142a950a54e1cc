//! Figures in pixels, with their shadows, and sparks.

use super::super::canvas::Canvas;
use super::super::scene::{Figure, Scene};
use crate::games::raybox::art::{Bitmap, Ink, Shape, Stance, WELL_LIT, crest_of};
use crate::games::raybox::level::Fixed;
use crate::machine::{Color, Colors, Layer, Pixel, Point, Rect, veil};

pub fn draw_shadow(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Pixel>) {
    let Some(row) = figure.shadow.filter(|_| figure.area.h >= 6 && !scene.view.is_frugal()) else {
        return;
    };
    let Rect { x, w, .. } = figure.area;
    // A circle on the floor looks flatter the further away it is.
    let h = (w * row / scene.lens.rise * 2 / 3).max(1);
    let area = Rect::new(x + w / 8, row - h / 2, w - w / 4, h);
    canvas.paint(area, |at, pixel| {
        if pixel.layer() == Layer::Backdrop && at.y >= 0 && in_ellipse(area, at) {
            *pixel = Color::grey(pixel.color().luma() / 24).backdrop();
        }
    });
}

/// Whether `at` is inside the ellipse that fills `area`.
fn in_ellipse(area: Rect, at: Point) -> bool {
    let [x, y, w, h] =
        [2 * (at.x - area.x) + 1 - area.w, 2 * (at.y - area.y) + 1 - area.h, area.w, area.h]
            .map(i64::from);
    (x * h).pow(2) + (y * w).pow(2) <= (w * h).pow(2)
}

pub fn draw_figure(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Pixel>) {
    let Figure { shape, frame, area, depth, .. } = *figure;
    let sheet = &shape.picture().sheet;
    let (bitmap, area) = match sheet
        .miniature(area.h)
        .filter(|_| frame < Stance::Dying as u32 || !shape.is_body())
    {
        Some(bitmap) => {
            // A body takes its steps by bobbing.
            let (size, bob) =
                (bitmap.size(), i32::from(shape.is_body() && frame == Stance::RightFoot as u32));
            (
                bitmap,
                Rect::at(
                    Point::new(area.x + (area.w - size.w) / 2, area.y + area.h - size.h - bob),
                    size,
                ),
            )
        }
        None => (sheet.bitmap(frame, area.h), area),
    };
    let shows = |x| scene.shows(x, depth);
    let fallen = shape.is_body() && frame == Stance::Dead as u32;
    let layer = if shape.is_scenery() || fallen { Layer::Scenery } else { Layer::Actor };

    if fallen && scene.view.colors == Colors::Mono {
        return;
    }
    // An outline parts it from any wall, even one of its own colour.
    if (shape.is_body() || shape == Shape::Key) && !fallen || scene.view.colors != Colors::Full {
        for x in [area.x - 1, area.x + 1] {
            stretch(canvas, bitmap, Rect { x, ..area }, shows, |_| Color::BLACK.backdrop());
        }
    }
    // Without colour, the lines inside a small figure would only break it up.
    let small = scene.view.colors == Colors::Mono && area.h < 24;
    let inks = figure.paint.inks_on(
        scene.view.colors,
        if small { WELL_LIT + 1 } else { figure.tone },
        !shape.is_body() && !matches!(shape, Shape::Medkit | Shape::Barrel | Shape::Cells),
    );
    stretch(canvas, bitmap, area, shows, |ink| inks.color(ink).on(layer));
    if let Some(seat) = figure.crest {
        let (rows, side) = (crest_of(seat).0, (area.h / 16).max(1));
        let crest =
            Rect::new(area.x + (area.w - 7 * side) / 2, area.y - 3 * side, 7 * side, 3 * side);
        canvas.paint(crest, |at, pixel| {
            let Point { x, y } = (at - crest.corner()) / side;
            if shows(at.x) && rows[y as usize].as_bytes()[x as usize] == b'#' {
                *pixel = seat.color().actor();
            }
        });
    }
}

pub fn draw_ghost(scene: &Scene, ghost: &Figure, canvas: &mut Canvas<Pixel>) {
    let Figure { shape, frame, area, depth, .. } = *ghost;
    let (bitmap, colors) = (shape.picture().sheet.bitmap(frame, area.h), scene.view.colors);
    let (inks, shows) = (ghost.paint.inks(WELL_LIT), |x| scene.shows(x, depth));
    // With few colours it is as grey as a wall, and needs an outline.
    for x in [area.x - 1, area.x + 1].into_iter().filter(|_| colors != Colors::Full) {
        let outline = |_, behind| veil(behind, Color::BLACK, colors);
        stretch_over(canvas, bitmap, Rect { x, ..area }, shows, outline);
    }
    stretch_over(canvas, bitmap, area, shows, |ink, behind| veil(behind, inks.color(ink), colors));
}

/// Stretches `bitmap` over `area`, in the columns that `shows` allows.
pub fn stretch(
    canvas: &mut Canvas<Pixel>,
    bitmap: &Bitmap,
    area: Rect,
    shows: impl Fn(i32) -> bool,
    paint: impl Fn(Ink) -> Pixel,
) {
    stretch_over(canvas, bitmap, area, shows, |ink, _| paint(ink));
}

/// The same, for a `paint` that lets what is behind show through.
fn stretch_over(
    canvas: &mut Canvas<Pixel>,
    bitmap: &Bitmap,
    area: Rect,
    shows: impl Fn(i32) -> bool,
    paint: impl Fn(Ink, Pixel) -> Pixel,
) {
    let (step, bounds) = ((bitmap.size().h << 16) / area.h.max(1), canvas.bounds());
    let reach = (bounds.w + bounds.h) / 2;
    for x in (area.x.max(-reach)..(area.x + area.w).min(reach)).filter(|&x| shows(x)) {
        let inks = bitmap.column(Fixed::ratio(2 * (x - area.x) + 1, 2 * area.w));
        canvas.paint(Rect { x, w: 1, ..area }, |at, pixel| {
            match inks.get((((at.y - area.y) * step + step / 2) >> 16) as usize) {
                None | Some(&Ink::CLEAR) => {}
                Some(&ink) => *pixel = paint(ink, *pixel),
            }
        });
    }
}

pub fn draw_sparks(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    for spark in &scene.effects.sparks {
        let Some(spot) = scene.spot(spark.at) else { continue };
        let side =
            scene.lens.columns(Fixed::percent(3), spot.depth).clamp(1, 2 * scene.lens.unit());
        let y = scene.lens.row(spark.height, spot.depth);
        canvas.fill(Rect::new(spot.x - side / 2, y, side, side), spark.color.actor());
    }
}
