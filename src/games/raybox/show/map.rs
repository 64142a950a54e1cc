//! The map: the squares seen so far, north up, in a corner of the view so that play goes on.

use crate::games::raybox::level::{Angle, DoorKind, Fixed, ItemKind, Tile, Vector};
use crate::games::raybox::rules::{Player, World};
use crate::machine::{Color, Frame, Glyph, Point, Rect, Size, Surface, View};

const WALL: Glyph = Glyph { mark: b'#', color: Color::grey(18) };
const BORDER: Color = Color::cube(3, 2, 1);
const FLOOR: Glyph = Glyph { mark: b'.', color: Color::grey(4) };
const UNSEEN: Glyph = Glyph { mark: b' ', color: Color::BLACK };

pub fn draw(world: &World, player: &Player, frame: &mut Frame) {
    let (view, glyphs) = (frame.size(), frame.surface() == Surface::Glyphs);
    let side = (view.h / View::STANDARD.h + 1).max(2);
    let cell = if glyphs { Size::new(2, 1) } else { Size::new(side, side) };
    let maze = world.maze.size();
    let room = Size::new((view.w * 3 / 8).max(view.w.min(22)) / cell.w, view.h / 2 / cell.h);
    let shown = Size::new(room.w.min(maze.w), room.h.min(maze.h));
    let here = player.at.square();
    let first = Point::new(
        (here.x - shown.w / 2).clamp(0, maze.w - shown.w),
        (here.y - shown.h / 2).clamp(0, maze.h - shown.h),
    );
    let panel = Size::new(shown.w * cell.w, shown.h * cell.h);
    let corner = Point::new(view.w - panel.w, 0);
    let mut put = |area: Rect, glyph: Glyph| {
        for index in area.size().points().filter_map(|at| view.index(corner + area.corner() + at)) {
            match glyph {
                _ if glyphs => frame.glyphs_mut()[index] = glyph,
                UNSEEN | FLOOR => frame.pixels_mut()[index] = glyph.color.backdrop(),
                _ => frame.pixels_mut()[index] = glyph.color.scenery(),
            }
        }
    };
    put(Rect::new(-1, 0, 1, panel.h), Glyph { mark: b'|', color: BORDER });
    put(Rect::new(-1, panel.h, panel.w + 1, 1), Glyph { mark: b'-', color: BORDER });
    let mut mark = |square: Point, glyph: Glyph| {
        if let at @ Point { x, y } = square - first
            && shown.index(at).is_some()
        {
            put(Rect::at(Point::new(x * cell.w, y * cell.h), cell), glyph);
        }
    };
    let mapped = |square| maze.index(square).is_some_and(|index| world.mapped[index]);
    for square in shown.points().map(|at| first + at) {
        mark(square, if mapped(square) { symbol(world, square) } else { UNSEEN });
    }
    for item in world.items.iter().filter(|item| item.taken.is_none() && mapped(item.at.square())) {
        if let ItemKind::Key(key) = item.kind {
            mark(item.at.square(), Glyph { mark: b'k', color: key.color() });
        }
    }
    for other in world.others(player.seat).filter(|other| other.is_alive()) {
        mark(other.at.square(), Glyph { mark: b'@', color: other.seat.color() });
    }
    let quarter =
        player.angle.turned(Angle::QUARTER.0 / 2).0.rem_euclid(Angle::CIRCLE) / Angle::QUARTER.0;
    let arrow = Glyph { mark: b"^>v<"[quarter as usize], color: player.seat.color() };
    mark(here, arrow);
    if !glyphs {
        // A needle shows the facing.
        let middle = Vector::centre_of(here - first);
        for step in side / 2 + 1..=side * 3 / 2 {
            let tip = middle * Fixed::whole(side) + player.angle.facing() * Fixed::whole(step);
            put(Rect::at(tip.square(), Size::new(1, 1)), Glyph { color: Color::WHITE, ..arrow });
        }
    }
}

fn symbol(world: &World, square: Point) -> Glyph {
    let (mark, color) = match world.maze.tile(square) {
        Tile::Floor | Tile::Post => return FLOOR,
        Tile::Wall(_) => return WALL,
        Tile::Tipped => (b'~', Color::cube(1, 0, 2)),
        Tile::Teleport(..) => (b'O', Color::cube(1, 5, 5)),
        Tile::Exit => (b'X', Color::cube(0, 5, 0)),
        Tile::Door(index) => match world.maze.door(index) {
            door if door.is_hidden() => return WALL,
            door => match door.kind {
                DoorKind::Secret => return FLOOR,
                DoorKind::Plain => (b'+', Color::cube(4, 2, 0)),
                DoorKind::Locked(key) => (key.initial(), key.color()),
            },
        },
    };
    Glyph { mark, color }
}
