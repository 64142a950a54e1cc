//! Draws the ground, and the ice, gates and portals in it. Only a gate's warning ever moves.

use super::canvas::{Canvas, DETAILED, scatter};
use crate::games::snake::art::{ICE, PORTAL_GLOWS};
use crate::games::snake::level::{Board, Tile, squares};
use crate::games::snake::rules::Classic;
use crate::games::snake::tuning::GATE_WARNING;
use crate::machine::{Color, Colors, Frame, Look, Point, Rect, Size};

/// The ground has one mark in each patch of this many squares.
const PATCH: Size = Size::new(6, 4);
const STUD: Color = Color::grey(5);
/// The light of a gate that is about to shut.
const ALARM: Color = Color::cube(5, 1, 0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gate {
    Open,
    Warning,
    Shut,
}

/// Begins the frame.
pub fn ground(canvas: &Canvas, board: Size, frame: &mut Frame) {
    frame.begin(canvas.grid.window.size(), canvas.grid.window.corner(), canvas.floor.color);
    marked_squares(board).for_each(|at| mark(canvas, at, frame));
}

/// The squares of a board that have a mark on the ground. Some lie just beyond it.
pub fn marked_squares(board: Size) -> impl Iterator<Item = Point> {
    Size::new(board.w / PATCH.w + 1, board.h / PATCH.h + 1).points().map(|patch| {
        let offset =
            Point::new(scatter(patch, 3) as i32 + patch.y % 2 * 3, 1 + scatter(-patch, 2) as i32);
        Point::new(patch.x * PATCH.w, patch.y * PATCH.h) + offset
    })
}

pub fn mark(Canvas { grid, floor, view, .. }: &Canvas, at: Point, frame: &mut Frame) {
    if grid.square > 1 && view.look != Look::Ascii {
        let middle = grid.corner(at);
        for &(x, y) in floor.marks[usize::from(grid.square >= DETAILED)] {
            frame.plot(middle + Point::new(x, y), floor.ink.backdrop());
        }
    }
}

/// Covers whatever of the view the board leaves, with a dark lattice that no one takes for floor.
pub fn surround(canvas: &Canvas, board: Size, frame: &mut Frame) {
    let (window, square) = (canvas.grid.window, canvas.grid.square);
    let board = canvas.grid.area(Rect::at(Point::ZERO, board));
    let (right, bottom) = (window.x + window.w, window.y + window.h);
    let period = 2 * square.max(2);
    for margin in [
        Rect { h: -window.y, ..window },
        Rect { y: board.h, h: bottom - board.h, ..window },
        Rect { x: window.x, w: -window.x, ..board },
        Rect { x: board.w, w: right - board.w, ..board },
    ] {
        frame.fill(margin, Color::grey(2).backdrop());
        let dots = Rect::at(
            margin.corner() / period,
            Size::new(margin.w / period + 2, margin.h / period + 2),
        );
        for dot in squares(dots).filter(|_| margin.w > 0 && margin.h > 0) {
            let corner = dot * period + Point::new(dot.y & 1, 0) * (period / 2);
            let stud = Rect::at(corner, Size::new(period / 2, period / 2)).overlap(margin);
            frame.fill(stud.unwrap_or_default(), STUD.backdrop());
        }
    }
}

/// All that lies under the snakes.
pub fn features(canvas: &Canvas, world: &Classic, frame: &mut Frame) {
    for &(at, tile) in world.layout.board.features() {
        match tile {
            Tile::Ice => ice(canvas, at, frame),
            Tile::Gate { set } => {
                let is_open = |later| world.layout.is_gate_open(set, world.steps + later);
                let state = match (is_open(0), is_open(GATE_WARNING)) {
                    (false, _) => Gate::Shut,
                    (true, false) if canvas.warns(world.clock) => Gate::Warning,
                    (true, _) => Gate::Open,
                };
                gate(canvas, at, state, frame);
            }
            Tile::Portal { pair, .. } => portal_rim(canvas, at, pair, frame),
            _ => {}
        }
    }
}

pub fn ice(canvas: &Canvas, at: Point, frame: &mut Frame) {
    let cell = canvas.grid.cell(at);
    frame.fill(cell, ICE[0].backdrop());
    // Mono leaves a backdrop dark, so there the glints alone have to show the ice.
    let (has_glint, glint) = match canvas.view.colors {
        Colors::Mono => ((at.x + at.y) % 2 == 0, ICE[1].scenery()),
        _ => ((at.x + at.y) % 5 == 0 && scatter(at / 2, 2) == 0, ICE[1].backdrop()),
    };
    for along in (0..cell.w.min(cell.h)).filter(|_| has_glint) {
        frame.plot(cell.corner() + Point::new(along, cell.h - 1 - along), glint);
    }
}

/// Shut, it is a striped bar. Open, it is a row of sockets, which flash before it shuts.
pub fn gate(canvas: &Canvas, at: Point, state: Gate, frame: &mut Frame) {
    let cell = canvas.grid.cell(at);
    let (stripes, dull) = match canvas.view.colors {
        Colors::Full => ([canvas.theme.gate(), Color::BLACK], canvas.floor.shadow),
        // Black stripes on a black floor would look like gaps.
        _ => ([Color::WHITE, ALARM], Color::grey(4)),
    };
    if state == Gate::Shut {
        let width = canvas.grid.square.max(2);
        for pixel in squares(cell) {
            frame.plot(pixel, stripes[((pixel.x + pixel.y) / width % 2) as usize].actor());
        }
    } else if canvas.grid.square > 1 || (at.x + at.y) % 2 == 0 {
        let socket = Size::new((cell.w + 1) / 2, (cell.h + 1) / 2);
        let socket = Rect::at(cell.corner() + Point::new(cell.w, cell.h) / 4, socket);
        match state == Gate::Warning {
            true if canvas.view.colors == Colors::Mono => {
                frame.fill(cell, Color::grey(4).scenery())
            }
            true => frame.fill(socket, ALARM.actor()),
            false => frame.fill(socket, dull.scenery()),
        }
    }
}

/// A portal is a hole with a ring of light round it.
pub fn portal_rim(canvas: &Canvas, at: Point, pair: usize, frame: &mut Frame) {
    let (hole, square) = (canvas.grid.cell(at), canvas.grid.square);
    let rim = ((square + 1) / 3).max(1);
    let beyond = |along: i32, side: i32| (-along).max(along + 1 - side).max(0);
    for within in squares(Rect::new(-rim, -rim, hole.w + 2 * rim, hole.h + 2 * rim)) {
        if beyond(within.x, hole.w) + beyond(within.y, hole.h) <= rim {
            let pixel = hole.corner() + within;
            let wave = (pixel.x + pixel.y).div_euclid(square).rem_euclid(4);
            frame.plot(pixel, PORTAL_GLOWS[pair][[1, 2, 3, 2][wave as usize]].scenery());
        }
    }
}

/// The holes lie over the snakes, which slide into them.
pub fn portal_holes(canvas: &Canvas, board: &Board, frame: &mut Frame) {
    for &(at, tile) in board.features() {
        if let Tile::Portal { pair, .. } = tile {
            frame.fill(canvas.grid.cell(at), PORTAL_GLOWS[pair][0].backdrop());
        }
    }
}
