//! A level file as the editor shows it: tile by tile, at the game's own scale, whatever its faults.

use super::canvas::Canvas;
use crate::games::specbong::art::icons::EDITOR_TILES;
use crate::games::specbong::art::materials::{Materials, Style};
use crate::games::specbong::art::{self, ClimberPose, SPRITES};
use crate::games::specbong::level::{self, GOALS, HazardKind, ItemKind, Side, Surface};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Frame, Level, Point, Rect, Size, Sprite, Tileset};

const TILE_PIXELS: i32 = TILE / UNITS_PER_PIXEL;
pub const TILESET: Tileset = Tileset { tile: Size::new(TILE_PIXELS, TILE_PIXELS), draw };
/// A figure reaches at most this many tiles beyond its own.
const OVERHANG: i32 = 3;
const AIR: char = '.';

fn draw(level: &Level, frame: &mut Frame) {
    let materials = Materials::of(level::theme_of(level), level::sky_of(level), Style::Blocks);
    frame.set_palette(art::scene_palette());
    let window = frame.window();
    let size = level.size();
    let stage = Rect::new(0, 0, size.w * TILE_PIXELS, size.h * TILE_PIXELS);
    frame.fill(stage, materials.editor_backdrop.backdrop());
    // Each edge of the window may cut through a tile.
    let tile_count = Size::new(window.w / TILE_PIXELS + 2, window.h / TILE_PIXELS + 2);
    let in_reach = Rect::at(window.corner() / TILE_PIXELS, tile_count).grown(OVERHANG);
    let corners_and_marks =
        || in_reach.points().filter_map(|tile| Some((tile * TILE_PIXELS, level.tile(tile)?)));
    let mut canvas = Canvas::new(frame);
    for (corner, mark) in corners_and_marks().filter(|&(_, mark)| mark != AIR) {
        draw_structure(&mut canvas, corner, mark, materials);
    }
    for (corner, mark) in corners_and_marks().filter(|&(_, mark)| mark != AIR) {
        if let Some(sprite) = figure(mark) {
            // An icicle hangs from the top of its tile, and all else stands on the bottom.
            let feet_y = if mark == 'V' { sprite.size().h } else { TILE_PIXELS };
            canvas.actor(sprite, corner + Point::new(TILE_PIXELS / 2, feet_y));
        }
    }
}

/// Floors, ladders, lifts and tracks.
fn draw_structure(canvas: &mut Canvas, corner: Point, mark: char, materials: &Materials) {
    let surface = match mark {
        '=' => Some(Surface::Snow),
        '~' => Some(Surface::Ice),
        '<' => Some(Surface::Belt(Side::Left)),
        '>' => Some(Surface::Belt(Side::Right)),
        _ => None,
    };
    if let Some(texture) = surface.and_then(|surface| materials.texture(surface)) {
        for x in corner.x..corner.x + TILE_PIXELS {
            canvas.texture_column(texture, x, Point::new(x, corner.y));
        }
    }
    let mut draw_tile = |sprite: &Sprite, tint: Option<Color>| {
        let feet = corner + Point::new(TILE_PIXELS / 2, sprite.size().h);
        canvas.stamp(sprite, feet, |color| tint.unwrap_or(color).scenery());
    };
    let tiles = &*EDITOR_TILES;
    match mark {
        '<' => draw_tile(&tiles.left_belt, None),
        '>' => draw_tile(&tiles.right_belt, None),
        '_' => draw_tile(&tiles.gap, None),
        '*' => draw_tile(&tiles.thin_ice, None),
        'P' => draw_tile(&tiles.peg, None),
        'H' => draw_tile(&tiles.ladder, Some(materials.ladder_rail)),
        'X' => draw_tile(&tiles.broken_ladder, Some(materials.broken_ladder)),
        '|' => draw_tile(&tiles.vertical_track, None),
        '-' => draw_tile(&tiles.horizontal_track, None),
        'L' => draw_tile(&tiles.lift, None),
        _ => {}
    }
}

/// The sprite of a tile that stands on a floor, or hangs from one.
fn figure(mark: char) -> Option<&'static Sprite> {
    let sprites = &*SPRITES;
    match mark {
        '^' => Some(&sprites.coiled_spring),
        'S' => Some(&sprites.climbers[0].pose(ClimberPose::Stand).body.right),
        'G' => Some(&sprites.penguin[0]),
        'E' => Some(&sprites.sled),
        'Y' => Some(&sprites.yeti.idle.right),
        'V' => Some(&sprites.icicle),
        'F' => Some(&sprites.furnace[0]),
        _ => match HazardKind::of_mark(mark) {
            Some(kind) => Some(&sprites.hazard(kind)[0].right),
            None => item_figure(mark),
        },
    }
}

fn item_figure(mark: char) -> Option<&'static Sprite> {
    let mut kinds = ItemKind::PRIZES.into_iter().chain(GOALS.iter().map(|goal| goal.task));
    match kinds.find(|kind| kind.mark() == mark)? {
        ItemKind::Gift => Some(&SPRITES.gift),
        ItemKind::Mallet => Some(&SPRITES.raised_mallet.right),
        ItemKind::Lantern => Some(&SPRITES.unlit_lantern),
        ItemKind::Key => Some(&SPRITES.key),
        ItemKind::Coal => Some(&SPRITES.coal),
        ItemKind::Bell => Some(&SPRITES.glowing_bell),
        // A peg is a part of its floor.
        ItemKind::Peg => None,
    }
}
