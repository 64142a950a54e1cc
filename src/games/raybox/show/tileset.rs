//! The editor's picture of a level: a plan from above, in the theme's walls and the real figures.

use crate::games::raybox::art::{
    FIRE_GLOW, Face, Ink, Paint, Shape, Sheet, Skin, THEMES, Theme, VORTEX, WELL_LIT, icon_of,
};
use crate::games::raybox::level::{
    Angle, DoorKind, Fixed, ItemKind, Piece, Prop, THEME, Tile, Wall,
};
use crate::machine::{Color, Frame, Level, Pixel, Point, Seat, Size, Tileset};

const SIDE: i32 = 6;
pub const TILESET: Tileset = Tileset { tile: Size::new(SIDE, SIDE), draw };

/// Pointing north. It is turned for the other starts.
const ARROW: [&[u8; 6]; 6] = [b"..##..", b".####.", b"######", b"..##..", b"..##..", b"..##.."];

fn draw(level: &Level, frame: &mut Frame) {
    let (theme, window) = (&THEMES[THEME.get(level) as usize % THEMES.len()], frame.window());
    let first = window.corner() / SIDE;
    for square in Size::new(window.w / SIDE + 2, window.h / SIDE + 2).points().map(|it| first + it)
    {
        let Some((mark, piece)) =
            level.tile(square).and_then(|mark| Some((mark, Piece::of(mark)?)))
        else {
            continue;
        };
        for at in Size::new(SIDE, SIDE).points() {
            frame.plot(square * SIDE + at, pixel_of(theme, piece, mark, at));
        }
        if piece == Piece::Prop(Prop::Teleport) {
            frame.label(square * SIDE + Point::new(SIDE / 2, SIDE / 2), mark, Color::WHITE);
        }
    }
}

fn pixel_of(theme: &Theme, piece: Piece, mark: char, at: Point) -> Pixel {
    let floor = theme.floor.ramps[0]
        .tone(if at.x == SIDE - 1 || at.y == SIDE - 1 { 2 } else { 3 })
        .backdrop();
    let figure = |shape: Shape, paint: Option<Paint>| {
        let picture = shape.picture();
        sample(&picture.sheet, mark, &paint.unwrap_or(picture.paint), at)
            .map_or(floor, Color::actor)
    };
    let wall = |face| wall_pixel(&theme.skin(face), mark, at);
    match piece {
        Piece::Plain(Tile::Wall(kind)) => wall(Face::Wall(kind)),
        Piece::Plain(Tile::Exit) => wall(Face::Exit { sealed: false }),
        Piece::Plain(Tile::Pool) => theme.pool.tone(WELL_LIT + (at.x / 2 + at.y) % 2).scenery(),
        Piece::Plain(Tile::Tipped) => {
            VORTEX.ramps[((at.x / 3 + at.y / 3) % 2) as usize].tone(5).scenery()
        }
        Piece::Plain(_) => floor,
        Piece::Door(DoorKind::Plain) => wall(Face::Door(None)),
        Piece::Door(DoorKind::Locked(key)) => wall(Face::Door(Some(key))),
        Piece::Door(DoorKind::Gate(circuit)) => wall(Face::Gate(circuit)),
        Piece::Door(DoorKind::Secret) if at.x == 2 + at.y % 3 % 2 => Color::BLACK.scenery(),
        // In play it looks like any wall, but its maker must be able to tell.
        Piece::Door(DoorKind::FalseWall) if at.x == at.y || at.x + at.y == SIDE - 1 => {
            Color(FIRE_GLOW[0]).scenery()
        }
        Piece::Door(_) => wall(Face::Wall(Wall::Main)),
        Piece::Start(angle) => {
            let upright =
                (0..angle.0 / Angle::QUARTER.0).fold(at, |at, _| Point::new(at.y, SIDE - 1 - at.x));
            if ARROW[upright.y as usize][upright.x as usize] == b'#' {
                Seat::FIRST.color().actor()
            } else {
                floor
            }
        }
        Piece::Monster(kind) => figure(Shape::of_monster(kind), None),
        Piece::Item(ItemKind::Key(key)) => figure(Shape::Key, Some(Paint::of_key(key))),
        Piece::Item(kind) => figure(Shape::of_item(kind), None),
        Piece::Barrel => figure(Shape::Barrel, None),
        Piece::Prop(Prop::Pillar) => figure(Shape::Pillar, None),
        Piece::Prop(Prop::Brazier) => figure(Shape::Brazier, None),
        Piece::Prop(Prop::Lamp) => figure(Shape::Lamp, None),
        Piece::Prop(Prop::Ornament) => figure(theme.ornament, None),
        Piece::Prop(Prop::Teleport) => {
            // Twins share a colour.
            let pair = mark as u8 - b'1';
            let glow = [Color::cube(pair % 3 * 2, pair / 3 * 2 + 1, 5).0; 3];
            figure(Shape::Teleport, Some(Paint { glow, ..Shape::Teleport.picture().paint }))
        }
    }
}

/// Two courses of the wall's stone, with its picture over them.
fn wall_pixel(skin: &Skin, mark: char, at: Point) -> Pixel {
    let joint = at.y % 3 == 2 || at.x == if at.y < 3 { SIDE - 1 } else { 2 };
    let stone = match skin.masonry.joint {
        ..0 if joint => skin.trim.tone(WELL_LIT),
        0 => skin.stone.tone(WELL_LIT - (at.x * 5 + at.y * at.y) % 3),
        _ => skin.stone.tone(if joint { WELL_LIT - 3 } else { WELL_LIT }),
    };
    skin.decal
        .and_then(|(decal, paint)| sample(decal.sheet(), mark, &paint, at))
        .unwrap_or(stone)
        .scenery()
}

/// The colour at `at` of the tile's icon, or else of its picture fitted into it.
fn sample(sheet: &Sheet, mark: char, paint: &Paint, at: Point) -> Option<Color> {
    let bitmap = icon_of(mark).unwrap_or_else(|| sheet.bitmap(0, 1));
    let Size { w, h } = bitmap.size();
    // A thin picture is drawn fatter, or there would be nothing left of it.
    let fitted = [w, h].map(|side| (side * SIDE / w.max(h)).max(SIDE / 2 + 1));
    let [x, y] = [(at.x, fitted[0]), (at.y, fitted[1])]
        .map(|(place, side)| Fixed::ratio(2 * place + 1 - (SIDE - side) / 2 * 2, 2 * side));
    let inside = [x, y].iter().all(|it| (Fixed::ZERO..Fixed::ONE).contains(it));
    let ink = inside
        .then(|| bitmap.column(x)[(y * h).floor() as usize])
        .filter(|&ink| ink != Ink::CLEAR)?;
    Some(paint.inks(WELL_LIT).color(ink))
}
