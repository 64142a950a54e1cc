//! Draws a level file for the editor, whatever is wrong with it.

use super::canvas::Canvas;
use super::floor::{self, GateState};
use super::projection::Projection;
use super::walls::{self, Block};
use crate::games::snake::art::{self, COLORS, Face};
use crate::games::snake::level::{
    Heading, Layout, PORTALS, PatrolMark, SCHEMA, THEME, Tile, ground_of, plain_tile,
};
use crate::games::snake::tuning::{CREATURE_SIDE, START_LENGTH};
use crate::machine::{Frame, Level, Look, Point, Rect, Seat, Size, Tileset, View};

const SQUARE_SIZE: i32 = 4;
/// A snake or a patrol reaches at most this many squares from its mark.
const OVERHANG: i32 = START_LENGTH as i32;

pub const TILESET: Tileset = Tileset { tile: Size::new(SQUARE_SIZE, SQUARE_SIZE), draw };

fn draw(level: &Level, frame: &mut Frame) {
    let view = View::new(frame.size());
    let projection = Projection::even(SQUARE_SIZE, frame.window());
    let canvas = &Canvas::new(&view, projection, ground_of(level), THEME.get(level) as usize);
    let in_view = projection.squares_in_view(OVERHANG);
    let marks = || in_view.points().filter_map(|at| Some((at, level.tile(at)?)));
    let is_ice = |at| level.tile(at).map(plain_tile) == Some(Tile::Ice);
    let blocks_of = |tile: Tile| {
        let is_solid = move |at| level.tile(at).map(plain_tile) == Some(tile);
        marks().filter_map(move |(at, _)| Block::at(at, is_solid))
    };

    frame.set_palette(art::scene_palette());
    frame.fill(projection.area(Rect::at(Point::ZERO, level.size())), canvas.floor.color.backdrop());
    for (at, mark) in marks() {
        // A dot in each square helps to count them.
        frame.plot(projection.corner(at), canvas.floor.speck_on(canvas.floor.color).backdrop());
        match plain_tile(mark) {
            Tile::Ice => floor::draw_ice(canvas, at, is_ice, frame),
            Tile::Gate { set: 0 } => floor::draw_gate(canvas, at, GateState::Open, frame),
            Tile::Gate { .. } => floor::draw_gate(canvas, at, GateState::Shut, frame),
            Tile::Floor | Tile::Wall | Tile::Boulder | Tile::Portal { .. } => {}
        }
    }
    walls::draw(canvas, blocks_of(Tile::Wall), false, frame);
    walls::draw_boulders(canvas, blocks_of(Tile::Boulder), frame);
    // All the rims come before any hole, because a rim reaches into the next square.
    for (at, mark) in marks() {
        if let Some(pair) = portal_pair(mark) {
            floor::draw_portal_rim(canvas, at, pair, frame);
        }
    }
    for (at, mark) in marks() {
        if let Some(pair) = portal_pair(mark) {
            draw_portal_hole(canvas, at, pair, mark, frame);
        }
    }
    for (at, mark) in marks() {
        if let Some(patrol) = PatrolMark::read(mark) {
            draw_patrol(canvas, at, patrol, frame);
        } else if let Some(seat) = "ST".find(mark).map(Seat::new) {
            draw_start(canvas, at, seat, start_heading(level, seat), frame);
        }
    }
}

fn portal_pair(mark: char) -> Option<usize> {
    PORTALS.iter().position(|pair| mark == pair.opening || mark == pair.closing)
}

fn draw_portal_hole(canvas: &Canvas, at: Point, pair: usize, mark: char, frame: &mut Frame) {
    let hole = canvas.projection.square_area(at);
    let colors = &COLORS.portals[pair];
    frame.fill(hole, colors.hole.backdrop());
    // The closing bracket has the brighter light in it, so that the two ends can be told apart.
    let [dim, _, bright] = colors.lights;
    let light = if mark == PORTALS[pair].closing { bright } else { dim };
    frame.fill(hole.grown(-1), light.scenery());
}

fn draw_patrol(canvas: &Canvas, at: Point, patrol: PatrolMark, frame: &mut Frame) {
    let sprite = art::creature(patrol.species, patrol.heading == Some(Heading::Left), SQUARE_SIZE);
    let area = Rect::at(at, Size::new(CREATURE_SIDE, CREATURE_SIDE));
    let with_coat = |color| canvas.floor.coats.tint(patrol.species, color).actor();
    frame.stamp(sprite, canvas.projection.centred(area, sprite.size()), with_coat);
    if let Some(heading) = patrol.heading {
        draw_arrow(canvas.projection.square_area(at), heading, frame);
    }
}

fn draw_arrow(area: Rect, heading: Heading, frame: &mut Frame) {
    for pixel in area.points() {
        // In half pixels, because a square of an even size has no middle pixel.
        let from_middle = (pixel - area.corner()) * 2 - Point::new(area.w - 1, area.h - 1);
        let towards = |way: Heading| from_middle.x * way.step().x + from_middle.y * way.step().y;
        let ahead = towards(heading);
        let aside = towards(heading.clockwise()).abs();
        if ahead > -2 && ahead + aside <= 2 {
            frame.plot(pixel, COLORS.gold.actor());
        }
    }
}

/// The way that a start will face, as far as the level is sound enough to tell.
fn start_heading(level: &Level, seat: Seat) -> Heading {
    match SCHEMA.check(level).and_then(|()| Layout::read(level, seat.index() + 1)) {
        Ok(layout) => layout.starts[seat.index()].heading,
        Err(_) if seat == Seat::FIRST => Heading::Right,
        Err(_) => Heading::Left,
    }
}

fn draw_start(canvas: &Canvas, at: Point, seat: Seat, heading: Heading, frame: &mut Frame) {
    let skin = COLORS.seat_skin(seat);
    for back in 1..START_LENGTH as i32 {
        // The body is a pixel narrower than its square on each side.
        let square = canvas.projection.square_area(at - heading.step() * back);
        let body = match heading {
            Heading::Left | Heading::Right => Rect { y: square.y + 1, h: square.h - 2, ..square },
            Heading::Up | Heading::Down => Rect { x: square.x + 1, w: square.w - 2, ..square },
        };
        frame.fill(body, skin.scales[1].actor());
    }
    let head = art::head(SQUARE_SIZE, Look::Blocks, Face::Calm, heading);
    let corner = canvas.projection.centred(Rect::at(at, Size::new(1, 1)), head.size());
    frame.stamp(head, corner, |color| skin.tint(color).actor());
}
