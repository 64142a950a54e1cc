//! Figures in pixels, with their shadows, and sparks.

use super::scaling::stretch;
use crate::games::raybox::art::{
    Bitmap, Hue, Ink, MARKERS, Role, Stance, Tint, WELL_LIT, fog_step,
};
use crate::games::raybox::show::canvas::Canvas;
use crate::games::raybox::show::scene::{Figure, Scene};
use crate::machine::{Color, Colors, Fixed, Layer, Pixel, Point, Rect, Seat, Size, veil};

/// A figure that is fewer pixels high than this casts no shadow.
const LEAST_HEIGHT_FOR_SHADOW: i32 = 6;
/// Without colour, the dark lines inside a figure that is less high than this would break it up.
const LEAST_HEIGHT_FOR_MONO_LINES: i32 = 24;

/// Draws the shadows, and then the figures from far to near with the ghost in its place.
pub fn draw_figures(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    if !scene.view.is_frugal() {
        for figure in &scene.figures {
            draw_shadow(scene, figure, canvas);
        }
    }
    let count_behind_ghost = scene.figures.partition_point(|figure| scene.is_behind_ghost(figure));
    let (behind_ghost, others) = scene.figures.split_at(count_behind_ghost);
    for figure in behind_ghost {
        draw_figure(scene, figure, canvas);
    }
    if let Some(ghost) = &scene.ghost {
        draw_ghost(scene, ghost, canvas);
    }
    for figure in others {
        draw_figure(scene, figure, canvas);
    }
}

fn draw_shadow(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Pixel>) {
    let Some(row) = figure.shadow_row else { return };
    if figure.area.h < LEAST_HEIGHT_FOR_SHADOW {
        return;
    }
    let Rect { x, w, .. } = figure.area;
    // A circle on the floor looks flatter the further away it is.
    let h = (w * row / scene.camera.focal_y * 2 / 3).max(1);
    let area = Rect::new(x + w / 8, row - h / 2, w - w / 4, h);
    // In 24 bits a grey would be a stain on the floor, so the shadow is a dark tone of that.
    let colored_shadow = scene.view.true_color.then(|| {
        let tone = if scene.effects.light.is_dark { 1 } else { 2 };
        let fog = Tint::new(fog_step(figure.depth), Hue::default(), 0);
        scene.tinted(scene.theme.floor.ramps[0].tone(tone), fog)
    });
    canvas.paint(area, |at, pixel| {
        let is_floor = pixel.layer() == Layer::Backdrop && at.y >= 0;
        if is_floor && is_in_ellipse(area, at) {
            *pixel = colored_shadow.unwrap_or(Color::grey(pixel.color().luma() / 24)).backdrop();
        }
    });
}

/// Whether the middle of the pixel `at` is inside the ellipse that fills `area`.
fn is_in_ellipse(area: Rect, at: Point) -> bool {
    let width = i64::from(area.w);
    let height = i64::from(area.h);
    // These are measured from the centre in half pixels, so the width and height are the radii.
    let x = i64::from(2 * (at.x - area.x) + 1) - width;
    let y = i64::from(2 * (at.y - area.y) + 1) - height;
    (x * height).pow(2) + (y * width).pow(2) <= (width * height).pow(2)
}

fn draw_figure(scene: &Scene, figure: &Figure, canvas: &mut Canvas<Pixel>) {
    let picture = figure.picture;
    let screen_colors = scene.view.colors;
    let is_corpse = figure.has_stance(Stance::Dead);
    if is_corpse && screen_colors == Colors::Mono {
        return;
    }
    let (bitmap, area) = choose_bitmap(figure);
    let is_visible = |x| scene.is_before_wall(x, figure.depth);
    if picture.is_outlined && !is_corpse || screen_colors != Colors::Full {
        for side in [Point::LEFT, Point::RIGHT] {
            stretch(canvas, bitmap, area.shifted(side), is_visible, |_, _| Color::BLACK.backdrop());
        }
    }
    let hides_lines = screen_colors == Colors::Mono && area.h < LEAST_HEIGHT_FOR_MONO_LINES;
    let tone = if hides_lines { WELL_LIT + 1 } else { figure.tone };
    let colors = figure
        .paint
        .ink_colors_on(screen_colors, tone, picture.glow_is_detail)
        .map(|color| scene.tinted(color, figure.tint));
    let layer =
        if picture.role == Role::Scenery || is_corpse { Layer::Scenery } else { Layer::Actor };
    stretch(canvas, bitmap, area, is_visible, |ink, _| colors.get(ink).on(layer));
    if let Some(seat) = figure.crest {
        draw_crest(seat, area, is_visible, canvas);
    }
}

/// A miniature at its own size if one suits the figure, or else its frame. The rectangle is where
/// that is to be drawn.
fn choose_bitmap(figure: &Figure) -> (&'static Bitmap, Rect) {
    let artwork = &figure.picture.artwork;
    let area = figure.area;
    let is_standing = !figure.has_stance(Stance::Dying) && !figure.has_stance(Stance::Dead);
    if is_standing && let Some(miniature) = artwork.miniature(area.h) {
        // A miniature has only one frame, so a body takes its steps by bobbing.
        let bob = i32::from(figure.has_stance(Stance::RightFoot));
        let size = miniature.size();
        let corner = Point::new(area.x + (area.w - size.w) / 2, area.y + area.h - size.h - bob);
        return (miniature, Rect::at(corner, size));
    }
    (artwork.bitmap(figure.frame, area.h), area)
}

fn draw_crest(
    seat: Seat,
    body: Rect,
    is_visible: impl Fn(i32) -> bool,
    canvas: &mut Canvas<Pixel>,
) {
    let bitmap = &MARKERS.crest(seat).bitmap;
    let scale = (body.h / 16).max(1);
    let size = Size::new(bitmap.size().w * scale, bitmap.size().h * scale);
    let area = Rect::at(Point::new(body.x + (body.w - size.w) / 2, body.y - size.h), size);
    canvas.paint(area, |at, pixel| {
        if is_visible(at.x) && bitmap.get((at - area.corner()) / scale) != Ink::CLEAR {
            *pixel = seat.color().actor();
        }
    });
}

fn draw_ghost(scene: &Scene, ghost: &Figure, canvas: &mut Canvas<Pixel>) {
    let bitmap = ghost.picture.artwork.bitmap(ghost.frame, ghost.area.h);
    let screen_colors = scene.view.colors;
    let is_visible = |x| scene.is_before_wall(x, ghost.depth);
    // With few colours it is as grey as a wall, and needs an outline.
    if screen_colors != Colors::Full {
        for side in [Point::LEFT, Point::RIGHT] {
            let outline = |_, behind| veil(behind, Color::BLACK, screen_colors);
            stretch(canvas, bitmap, ghost.area.shifted(side), is_visible, outline);
        }
    }
    let colors = ghost.paint.ink_colors(WELL_LIT);
    stretch(canvas, bitmap, ghost.area, is_visible, |ink, behind| {
        veil(behind, colors.get(ink), screen_colors)
    });
}

pub fn draw_sparks(scene: &Scene, canvas: &mut Canvas<Pixel>) {
    const SPARK_WIDTH: Fixed = Fixed::percent(3);
    let camera = scene.camera;
    for spark in &scene.effects.sparks {
        let Some(projection) = scene.project_if_visible(spark.at) else { continue };
        let side = camera
            .width_in_columns(SPARK_WIDTH, projection.depth)
            .clamp(1, 2 * camera.pixel_scale());
        let y = camera.row(spark.height, projection.depth);
        canvas.fill(Rect::new(projection.x - side / 2, y, side, side), spark.color.actor());
    }
}
