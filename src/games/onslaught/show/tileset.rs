//! A level as the editor shows it.

use crate::games::onslaught::art::{COLORS, EDITOR_TILE, EDITOR_TILES, scene_palette};
use crate::games::onslaught::level::{GENERATOR_MARKS, read_monster_entries, theme_of};
use crate::machine::{Frame, Layer, Level, Point, Rect, Size, Tileset};

pub const TILESET: Tileset = Tileset { tile: EDITOR_TILE, draw };

/// Where a generator's lamps are in its tile.
const LAMPS: Rect = Rect::new(1, 1, 2, 2);

fn draw(level: &Level, frame: &mut Frame) {
    frame.set_palette(scene_palette());
    let theme = EDITOR_TILES.theme(theme_of(level));
    let entries = read_monster_entries(level);
    let window = frame.window();
    let side = EDITOR_TILE.w;
    let squares =
        Rect::at(window.corner() / side, Size::new(window.w / side + 2, window.h / side + 2));
    for square in squares.points() {
        let Some(mark) = level.tile(square) else { continue };
        let corner = square * side;
        let background = if mark == '~' { theme.current } else { theme.sky };
        frame.fill(Rect::at(corner, EDITOR_TILE), background.backdrop());
        if mark == '#' {
            let is_buried = level.tile(square + Point::UP) == Some('#');
            let block = if is_buried { &theme.buried_block } else { &theme.block };
            frame.sprite(block, corner, Layer::Scenery);
        } else if mark == '=' {
            frame.sprite(&theme.ledge, corner, Layer::Scenery);
        } else if let Some(figure) = EDITOR_TILES.figure(mark) {
            frame.sprite(figure, corner, Layer::Actor);
        }
        // Generator 1 has one lamp, generator 2 has two, and so on, in its monsters' colour.
        if let Some(index) = GENERATOR_MARKS.find(mark) {
            let color = match entries.get(index) {
                Some(Ok(entry)) => COLORS.monster(entry.kind),
                Some(Err(_)) | None => COLORS.dust,
            };
            for lamp in LAMPS.points().take(index + 1) {
                frame.plot(corner + lamp, color.actor());
            }
        }
    }
}
