//! A level file as the editor shows it: tile by tile, at the game's own scale, whatever its faults.

use super::canvas::Canvas;
use crate::games::specbong::art::{ART, Pose, YetiPose, backdrop, inks::*, materials::Materials};
use crate::games::specbong::level::{self, Surface};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Frame, Level, Point, Rect, Size, Sprite, Tileset};

const SIDE: i32 = TILE / UNITS_PER_PIXEL;
pub const TILESET: Tileset = Tileset { tile: Size::new(SIDE, SIDE), draw };
/// A figure reaches at most this many tiles beyond its own.
const OVERHANG: i32 = 3;

fn draw(level: &Level, frame: &mut Frame) {
    let (theme, sky) = level::theme(level);
    let (materials, window, size) = (Materials::of(theme, sky), frame.window(), level.size());
    frame.fill(
        Rect::new(0, 0, size.w * SIDE, size.h * SIDE),
        backdrop::ground(theme, sky).backdrop(),
    );
    let first = window.corner() / SIDE - Point::new(OVERHANG, OVERHANG);
    let count = Size::new(window.w / SIDE + 2 * OVERHANG + 2, window.h / SIDE + 2 * OVERHANG + 2);
    let tiles =
        || count.points().filter_map(|by| Some(((first + by) * SIDE, level.tile(first + by)?)));
    let mut canvas = Canvas { frame, window, shift: Point::ZERO };
    tiles().for_each(|(corner, tile)| structure(&mut canvas, corner, tile, &materials));
    for (corner, tile) in tiles() {
        if let Some(sprite) = figure(tile) {
            // An icicle hangs from the top of its tile, and all else stands on the bottom.
            let foot = if tile == 'V' { sprite.size().h } else { SIDE };
            canvas.stand(sprite, corner + Point::new(SIDE / 2, foot));
        }
    }
}

/// Floors, ladders, lifts and tracks.
fn structure(canvas: &mut Canvas, corner: Point, tile: char, materials: &Materials) {
    let surface = match tile {
        '=' => Some(Surface::Snow),
        '~' => Some(Surface::Ice),
        '<' | '>' => Some(Surface::Belt(0)),
        _ => None,
    };
    for (x, surface) in (0..SIDE).filter_map(|x| Some((x, surface?))) {
        for (y, color) in (0..).zip(materials.slice(surface, corner.x + x)) {
            color.into_iter().for_each(|it| canvas.plot(corner + Point::new(x, y), it.scenery()));
        }
    }
    let mut dots = |shape: &str, left: i32, color: Color| {
        for (y, row) in (0..).zip(shape.split(' ')) {
            for (x, _) in (left..).zip(row.bytes()).filter(|&(_, dot)| dot == b'#') {
                canvas.plot(corner + Point::new(x, y), color.scenery());
            }
        }
    };
    match tile {
        '<' => dots(".## ##. .##", 0, GOLD),
        '>' => dots("##. .## ##.", 1, GOLD),
        '_' => dots("#.#.", 0, STEEL),
        '*' => dots("#### .#..", 0, SNOW),
        'P' => dots("#### #### ####", 0, GOLD),
        'H' => dots("#....# ###### #....# #....#", -1, materials.ladder[0]),
        'X' => dots("#..... ###... .....# ...###", -1, materials.broken),
        '|' => dots("## ## ## ##", 1, STEEL),
        '-' => dots(". . ####", 0, STEEL),
        'L' => {
            dots("############", -SIDE, GOLD);
            dots(". ############ ....####", -SIDE, ORANGE);
        }
        _ => {}
    }
}

fn figure(tile: char) -> Option<&'static Sprite> {
    Some(match tile {
        '^' => &ART.spring[0],
        'S' => ART.climbers[0][Pose::Stand as usize].facing(1),
        'G' => &ART.penguin[0],
        'E' => &ART.sled,
        'Y' => ART.yeti[YetiPose::Idle as usize].facing(1),
        '$' => &ART.gift,
        'M' => ART.mallet[0].facing(1),
        'C' => &ART.lantern[0],
        'V' => &ART.icicle,
        'W' => ART.owl[0].facing(1),
        'Z' => &ART.saw[0],
        'J' => &ART.vent,
        'K' => &ART.key,
        'O' => &ART.coal,
        'F' => &ART.furnace[0],
        'B' => &ART.bell[1],
        _ => return None,
    })
}
