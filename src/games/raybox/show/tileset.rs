//! The editor's picture of a level: a plan from above, in the theme's walls and the real figures.

use crate::games::raybox::art::{
    ASSETS, Artwork, Bitmap, COLORS, Face, Glow, ICONS, Icons, Ink, PICTURES, Paint, Picture,
    THEMES, Theme, WELL_LIT, WallTexture,
};
use crate::games::raybox::level::{DoorKind, Piece, PropKind, THEME, Tile, Wall};
use crate::machine::{Angle, Color, Fixed, Frame, Level, Pixel, Point, Rect, Seat, Size, Tileset};

const SIDE: i32 = Icons::SIDE;
const TILE_SIZE: Size = Size::new(SIDE, SIDE);
pub const TILESET: Tileset = Tileset { tile: TILE_SIZE, draw };

fn draw(level: &Level, frame: &mut Frame) {
    let theme = &THEMES[THEME.get(level) as usize];
    frame.set_palette(ASSETS.scene_palette());
    let window = frame.window();
    let squares_in_view =
        Rect::at(window.corner() / SIDE, Size::new(window.w / SIDE + 2, window.h / SIDE + 2));
    for square in squares_in_view.points() {
        let Some(mark) = level.tile(square) else { continue };
        let Some(piece) = Piece::of_mark(mark) else { continue };
        for at in TILE_SIZE.points() {
            frame.plot(square * SIDE + at, pixel_of(theme, piece, mark, at));
        }
        if piece == Piece::Prop(PropKind::Teleport) {
            frame.label(square * SIDE + TILE_SIZE.centre(), mark, Color::WHITE);
        }
    }
}

/// The pixel at `at` within the tile for `piece`, which the character `mark` stands for.
fn pixel_of(theme: &Theme, piece: Piece, mark: char, at: Point) -> Pixel {
    let is_on_grid_line = at.x == SIDE - 1 || at.y == SIDE - 1;
    let floor = theme.floor.ramps[0].tone(if is_on_grid_line { 2 } else { 3 }).backdrop();
    let painted = |picture: &Picture, paint: &Paint| {
        let bitmap = picture.icon.as_ref().unwrap_or(smallest_bitmap(&picture.artwork));
        fitted_color(bitmap, paint, at).map_or(floor, Color::actor)
    };
    let figure = |picture: &Picture| painted(picture, &picture.paint);
    let wall = |face| wall_color(theme.texture(face), icon_of(face), at).scenery();
    match piece {
        Piece::Bare(Tile::Wall(kind)) => wall(Face::Wall(kind)),
        Piece::Bare(Tile::Exit) => wall(Face::Exit { is_sealed: false }),
        Piece::Bare(Tile::Pool) => theme.pool.tone(WELL_LIT + (at.x / 2 + at.y) % 2).scenery(),
        Piece::Bare(Tile::Vortex) => {
            theme.vortex.ramps[((at.x / 3 + at.y / 3) % 2) as usize].tone(5).scenery()
        }
        Piece::Bare(_) => floor,
        // In play these two look like any wall, but a level's maker must be able to tell.
        Piece::Door(DoorKind::Secret) if is_on_crack(at) => Color::BLACK.scenery(),
        Piece::Door(DoorKind::FalseWall) if is_on_cross(at) => COLORS.fire.rim.scenery(),
        Piece::Door(DoorKind::Secret | DoorKind::FalseWall) => wall(Face::Wall(Wall::Main)),
        Piece::Door(kind) => wall(Face::of_door(kind)),
        Piece::Start(angle) if is_on_arrow(angle, at) => Seat::FIRST.color().actor(),
        Piece::Start(_) => floor,
        Piece::Monster(kind) => figure(Picture::of_monster(kind)),
        Piece::Item(kind) => figure(Picture::of_item(kind)),
        Piece::Barrel => figure(&PICTURES.barrel),
        Piece::Prop(PropKind::Pillar) => figure(&PICTURES.pillar),
        Piece::Prop(PropKind::Brazier) => figure(&PICTURES.brazier),
        Piece::Prop(PropKind::Lamp) => figure(&PICTURES.lamp),
        Piece::Prop(PropKind::Rift) => figure(&PICTURES.rift),
        Piece::Prop(PropKind::Geyser) => figure(&PICTURES.geyser),
        Piece::Prop(PropKind::Ornament) => figure(theme.ornament),
        Piece::Prop(PropKind::Teleport) => painted(&PICTURES.teleport, &teleport_paint(mark)),
    }
}

fn is_on_crack(at: Point) -> bool {
    at.x == if at.y % 3 == 1 { 3 } else { 2 }
}

fn is_on_cross(at: Point) -> bool {
    at.x == at.y || at.x + at.y == SIDE - 1
}

fn is_on_arrow(angle: Angle, mut at: Point) -> bool {
    for _ in 0..angle.0 / Angle::QUARTER.0 {
        at = Point::new(at.y, SIDE - 1 - at.x);
    }
    ICONS.start.get(at) != Ink::CLEAR
}

/// Each pair of teleports has a colour of its own, which follows from its `digit`.
fn teleport_paint(digit: char) -> Paint {
    let pair = digit as u8 - b'1';
    let color = Color::cube(pair % 3 * 2, pair / 3 * 2 + 1, 5);
    Paint { glow: Glow { rim: color, body: color, core: color }, ..PICTURES.teleport.paint }
}

fn icon_of(face: Face) -> Option<&'static Bitmap> {
    match face {
        Face::Wall(Wall::Light) => Some(&ICONS.wall_light),
        Face::Wall(Wall::Lever(lever)) => Some(&ICONS.levers[lever as usize]),
        Face::Door => Some(&ICONS.door),
        Face::LockedDoor(key) => Some(&ICONS.locks[key as usize]),
        Face::Gate(lever) => Some(&ICONS.gates[lever as usize]),
        Face::TrapGate => Some(&ICONS.trap_gate),
        Face::Exit { .. } => Some(&ICONS.exit),
        Face::Wall(_) | Face::Secret | Face::Jamb => None,
    }
}

fn smallest_bitmap(artwork: &Artwork) -> &Bitmap {
    artwork.bitmap(0, 1)
}

/// Two rows of the wall's bricks, with `icon` or else the wall's decal over them.
fn wall_color(texture: &WallTexture, icon: Option<&Bitmap>, at: Point) -> Color {
    if let Some((decal, paint)) = &texture.decal
        && let Some(color) =
            fitted_color(icon.unwrap_or(smallest_bitmap(&decal.artwork)), paint, at)
    {
        return color;
    }
    let upright_joint = if at.y < 3 { SIDE - 1 } else { 2 };
    let is_on_joint = at.y % 3 == 2 || at.x == upright_joint;
    if !texture.masonry.has_joints() {
        let speckle = (at.x * 5 + at.y * at.y) % 3;
        texture.stone.tone(WELL_LIT - speckle)
    } else if !is_on_joint {
        texture.stone.tone(WELL_LIT)
    } else if texture.masonry.has_shining_joints() {
        texture.trim.tone(WELL_LIT)
    } else {
        texture.stone.tone(WELL_LIT - 3)
    }
}

/// The colour at `at` of `bitmap` when it is fitted into a tile, unless it is clear there.
fn fitted_color(bitmap: &Bitmap, paint: &Paint, at: Point) -> Option<Color> {
    let Size { w, h } = bitmap.size();
    // This gives how far through the bitmap the middle of a pixel is, along one axis.
    let share = |pixel: i32, length: i32| {
        // A thin picture is drawn fatter, or there would be nothing left of it.
        let fitted_length = (length * SIDE / w.max(h)).max(SIDE / 2 + 1);
        let margin = (SIDE - fitted_length) / 2;
        let share = Fixed::ratio(2 * (pixel - margin) + 1, 2 * fitted_length);
        (Fixed::ZERO..Fixed::ONE).contains(&share).then_some(share)
    };
    let ink = bitmap.column(share(at.x, w)?)[(share(at.y, h)? * h).floor() as usize];
    (ink != Ink::CLEAR).then(|| paint.ink_colors(WELL_LIT).get(ink))
}
