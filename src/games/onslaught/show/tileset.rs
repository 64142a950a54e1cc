//! A level as the editor shows it.

use super::super::art::{self, MINIATURE, MINIATURES, THEMES};
use super::super::level::{THEME, UP, roster};
use crate::machine::{Frame, Layer, Level, Point, Rect, Size, Tileset};

pub const TILESET: Tileset = Tileset { tile: MINIATURE, draw };

fn draw(level: &Level, frame: &mut Frame) {
    let (theme, roster, window) = (THEME.get(level) as usize, roster(level), frame.window());
    let (floors, side) = (&MINIATURES.floors[theme], MINIATURE.w);
    for offset in Size::new(window.w / side + 2, window.h / side + 2).points() {
        let square = window.corner() / side + offset;
        let Some(mark) = level.tile(square) else { continue };
        let ground = if mark == '~' { THEMES[theme].current } else { THEMES[theme].sky };
        let corner = square * side;
        frame.fill(Rect::at(corner, MINIATURE), ground.backdrop());
        let (sprite, layer) = match mark {
            '#' => {
                (Some(&floors[usize::from(level.tile(square + UP) == Some('#'))]), Layer::Scenery)
            }
            '=' => (Some(&floors[2]), Layer::Scenery),
            '1'..='4' => (MINIATURES.figure('1'), Layer::Actor),
            _ => (MINIATURES.figure(mark), Layer::Actor),
        };
        sprite.into_iter().for_each(|sprite| frame.sprite(sprite, corner, layer));
        // A generator has a lamp in its monsters' colour for each step of its number.
        if let Some(entry) = "1234".find(mark) {
            let kind = roster.get(entry).and_then(|it| it.as_ref().ok());
            let color = kind.map_or(art::DUST, |&(kind, _)| art::color_of(kind));
            for lamp in Size::new(2, 2).points().take(entry + 1) {
                frame.plot(corner + Point::new(1, 1) + lamp, color.actor());
            }
        }
    }
}
