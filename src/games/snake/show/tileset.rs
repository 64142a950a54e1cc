//! Draws a level file for the editor, whatever is wrong with it.

use super::canvas::Canvas;
use super::floor::{self, Gate};
use super::projection::Projection;
use super::walls;
use crate::games::snake::art::{self, COAT, Face, PORTAL_GLOWS, Skin};
use crate::games::snake::level::{
    GROUND, Ground, Heading, Layout, PORTALS, SCHEMA, THEME, Tile, patrol_of, plain_tile, squares,
};
use crate::games::snake::tuning::{CREATURE_SIDE, START_LENGTH};
use crate::machine::{Color, Frame, Level, Look, Point, Rect, Seat, Size, Tileset, View};

const SQUARE: i32 = 4;
/// A figure reaches this many squares from its mark.
const OVERHANG: i32 = START_LENGTH as i32;

pub const TILESET: Tileset = Tileset { tile: Size::new(SQUARE, SQUARE), draw };

fn draw(level: &Level, frame: &mut Frame) {
    let (window, view) = (frame.window(), View::new(frame.size()));
    let ground = Ground::ALL[GROUND.get(level) as usize];
    let canvas =
        &Canvas::new(&view, Projection::even(SQUARE, window), ground, THEME.get(level) as usize);
    let board = Rect::at(Point::ZERO, level.size());
    let first = window.corner() / SQUARE - Point::new(OVERHANG, OVERHANG);
    let seen = Rect::at(
        first,
        Size::new(window.w / SQUARE + 2 * OVERHANG + 1, window.h / SQUARE + 2 * OVERHANG + 1),
    );
    let marks = || squares(seen).filter_map(|at| Some((at, level.tile(at)?)));
    let pieces = |tile: Tile| {
        marks().filter_map(move |(at, _)| {
            walls::piece(at, |at| level.tile(at).map(plain_tile) == Some(tile))
        })
    };

    frame.fill(canvas.grid.area(board), canvas.floor.color.backdrop());
    // A dot in each square helps to count them.
    marks().for_each(|(at, _)| frame.plot(canvas.grid.corner(at), canvas.floor.ink.backdrop()));
    for (at, mark) in marks() {
        match plain_tile(mark) {
            Tile::Ice => floor::ice(canvas, at, frame),
            Tile::Gate { set } => {
                floor::gate(canvas, at, [Gate::Open, Gate::Shut][usize::from(set)], frame)
            }
            _ => {}
        }
    }
    walls::draw(canvas, pieces(Tile::Wall), false, frame);
    walls::boulders(canvas, pieces(Tile::Boulder), frame);
    let portals = || marks().filter_map(|(at, mark)| Some((at, portal_of(mark)?)));
    portals().for_each(|(at, (pair, _))| floor::portal_rim(canvas, at, pair, frame));
    for (at, (pair, is_far)) in portals() {
        let (hole, [dark, dim, _, bright]) = (canvas.grid.cell(at), PORTAL_GLOWS[pair]);
        frame.fill(hole, dark.backdrop());
        // The closing bracket has the brighter light in it.
        frame.fill(
            Rect::new(hole.x + 1, hole.y + 1, 2, 2),
            if is_far { bright } else { dim }.scenery(),
        );
    }
    for (at, mark) in marks() {
        patrol(canvas, at, mark, frame);
        if let Some(seat) = "ST".find(mark) {
            start(canvas, at, Seat::new(seat), heading_of(level, seat), frame);
        }
    }
}

/// The pair of a portal's mark, and whether it is the closing bracket.
fn portal_of(mark: char) -> Option<(usize, bool)> {
    let pair = PORTALS.iter().position(|&(near, far)| mark == near || mark == far)?;
    Some((pair, mark == PORTALS[pair].1))
}

fn patrol(canvas: &Canvas, at: Point, mark: char, frame: &mut Frame) {
    let Some((species, heading)) = patrol_of(mark) else { return };
    let sprite = art::creature(species, heading == Some(Heading::Left), SQUARE);
    let area = Rect::at(at, Size::new(CREATURE_SIDE, CREATURE_SIDE));
    let coat = |ink| if ink == COAT { canvas.floor.coat } else { ink }.actor();
    frame.stamp(sprite, canvas.grid.centre(area, sprite.size()), coat);
    // An arrow on its own square shows which way it sets off.
    let Some(way) = heading else { return };
    let cell = canvas.grid.cell(at);
    for pixel in squares(cell) {
        let from_middle = (pixel - cell.corner()) * 2 - Point::new(SQUARE - 1, SQUARE - 1);
        let along = |way: Heading| from_middle.x * way.step().x + from_middle.y * way.step().y;
        if along(way) > -2 && along(way) + along(way.clockwise()).abs() <= 2 {
            frame.plot(pixel, art::GOLD[1].actor());
        }
    }
}

/// The way that a start will face, as far as the level is sound enough to tell.
fn heading_of(level: &Level, seat: usize) -> Heading {
    let layout = SCHEMA.check(level).and_then(|()| Layout::read(level, seat + 1));
    layout.map_or([Heading::Right, Heading::Left][seat], |layout| layout.starts[seat].heading)
}

fn start(canvas: &Canvas, at: Point, seat: Seat, heading: Heading, frame: &mut Frame) {
    let skin = Skin::of(seat);
    for back in 1..START_LENGTH as i32 {
        let cell = canvas.grid.cell(at - heading.step() * back);
        let along = Point::new(heading.step().x.abs(), heading.step().y.abs());
        let inset = Point::new(1, 1) - along;
        let body = Rect::at(cell.corner() + inset, Size::new(2 + 2 * along.x, 2 + 2 * along.y));
        frame.fill(body, skin.scales[1].actor());
    }
    let head = art::head(SQUARE, Look::Blocks, Face::Calm, heading);
    let corner = canvas.grid.centre(Rect::at(at, Size::new(1, 1)), head.size());
    frame.stamp(head, corner, |ink: Color| skin.tint(ink).actor());
}
