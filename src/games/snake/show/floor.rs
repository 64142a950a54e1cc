//! Draws the ground, and the ice, gates and portals in it. Only a gate's warning ever moves.

use super::canvas::{Canvas, DETAILED, noise};
use super::lighting;
use crate::games::snake::art::{COLORS, PORTAL_SHAPES, PortalShape};
use crate::games::snake::level::{Board, Tile};
use crate::games::snake::rules::Classic;
use crate::games::snake::tuning::GATE_WARNING;
use crate::machine::{Color, Colors, Frame, Look, Pixel, Point, Rect, Size};

/// The ground has one speck in each patch of this many squares.
const PATCH: Size = Size::new(6, 4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GateState {
    Open,
    /// It is open, and lit because it is about to shut.
    Warning,
    Shut,
}

/// Draws the ground's relief and its specks.
pub fn draw_ground(canvas: &Canvas, board: Size, frame: &mut Frame) {
    lighting::draw_relief(canvas, &canvas.floor.relief, board, frame);
    for at in speckled_squares(board) {
        draw_speck(canvas, at, frame);
    }
}

/// The squares of a board that have a speck on the ground. Some lie just beyond it.
pub fn speckled_squares(board: Size) -> impl Iterator<Item = Point> {
    Size::new(board.w / PATCH.w + 1, board.h / PATCH.h + 1).points().map(|patch| {
        let across = noise(patch, 3) as i32 + patch.y % 2 * 3;
        let down = 1 + noise(-patch, 2) as i32;
        Point::new(patch.x * PATCH.w + across, patch.y * PATCH.h + down)
    })
}

pub fn draw_speck(canvas: &Canvas, at: Point, frame: &mut Frame) {
    let Canvas { projection, floor, view, .. } = canvas;
    if projection.square_size > 1 && view.look != Look::Ascii {
        let is_large = projection.square_size >= DETAILED;
        let shape = if is_large { &floor.large_speck } else { &floor.small_speck };
        let centre = projection.corner(at);
        let tone = frame.get(centre).map_or(floor.color, Pixel::color);
        let pixel = floor.speck_on(tone).backdrop();
        for &offset in shape {
            frame.plot(centre + offset, pixel);
        }
    }
}

/// Covers whatever of the view the board leaves, with a dark lattice that no one takes for floor.
pub fn draw_margins(canvas: &Canvas, board: Size, frame: &mut Frame) {
    let window = canvas.projection.window;
    let board = canvas.projection.area(Rect::at(Point::ZERO, board));
    let above = Rect { h: -window.y, ..window };
    let below = Rect { y: board.h, h: window.y + window.h - board.h, ..window };
    let left = Rect { x: window.x, w: -window.x, ..board };
    let right = Rect { x: board.w, w: window.x + window.w - board.w, ..board };
    for margin in [above, below, left, right] {
        if margin.w > 0 && margin.h > 0 {
            draw_lattice(margin, canvas.projection.square_size.max(2), frame);
        }
    }
}

fn draw_lattice(margin: Rect, stud_side: i32, frame: &mut Frame) {
    frame.fill(margin, COLORS.margin.backdrop());
    let period = 2 * stud_side;
    let stud_pixel = COLORS.margin_studs.backdrop();
    let count = Size::new(margin.w / period + 2, margin.h / period + 2);
    for place in Rect::at(margin.corner() / period, count).points() {
        // Every second row is set off by one stud.
        let corner = place * period + Point::new(place.y & 1, 0) * stud_side;
        if let Some(stud) = Rect::at(corner, Size::new(stud_side, stud_side)).overlap(margin) {
            frame.fill(stud, stud_pixel);
        }
    }
}

/// Draws the ice, the gates and the portals' rims, which all lie under the snakes.
pub fn draw_features(canvas: &Canvas, world: &Classic, frame: &mut Frame) {
    let board = &world.layout.board;
    let is_ice = |at| board.tile(at) == Some(Tile::Ice);
    for &(at, tile) in board.features() {
        match tile {
            Tile::Ice => draw_ice(canvas, at, is_ice, frame),
            Tile::Gate { set } => draw_gate(canvas, at, gate_state(canvas, world, set), frame),
            Tile::Portal { pair, .. } => draw_portal_rim(canvas, at, pair, frame),
            Tile::Floor | Tile::Wall | Tile::Boulder => {}
        }
    }
}

pub fn gate_state(canvas: &Canvas, world: &Classic, set: u8) -> GateState {
    let is_open_after = |steps| world.is_gate_open(set, world.steps + steps);
    if !is_open_after(0) {
        GateState::Shut
    } else if !is_open_after(GATE_WARNING) && canvas.is_warning_lit(world.clock) {
        GateState::Warning
    } else {
        GateState::Open
    }
}

pub fn draw_ice(canvas: &Canvas, at: Point, is_ice: impl Fn(Point) -> bool, frame: &mut Frame) {
    let area = canvas.projection.square_area(at);
    let colors = &*COLORS;
    frame.fill(area, colors.ice.backdrop());
    if canvas.has_thin_shading() {
        let [shaded, lit] = colors.ice_edges;
        if !is_ice(at + Point::UP) {
            frame.fill(Rect { h: area.h / 2, ..area }, shaded.backdrop());
        }
        if !is_ice(at + Point::DOWN) {
            frame.fill(Rect { y: area.y + area.h - 1, h: 1, ..area }, lit.backdrop());
        }
    }
    // Mono leaves a backdrop dark, so there the glints alone have to show the ice.
    let glint = if canvas.view.colors == Colors::Mono {
        ((at.x + at.y) % 2 == 0).then_some(colors.ice_glint.scenery())
    } else {
        ((at.x + at.y) % 5 == 0 && noise(at / 2, 2) == 0).then_some(colors.ice_glint.backdrop())
    };
    if let Some(glint) = glint {
        for along in 0..area.w.min(area.h) {
            frame.plot(area.corner() + Point::new(along, area.h - 1 - along), glint);
        }
    }
}

/// Shut, a gate is a striped bar. Open, it is a row of sockets, which flash before it shuts.
pub fn draw_gate(canvas: &Canvas, at: Point, state: GateState, frame: &mut Frame) {
    let area = canvas.projection.square_area(at);
    let side = canvas.projection.square_size;
    let has_all_colors = canvas.view.colors == Colors::Full;
    if state == GateState::Shut {
        // With few colours the floor is black, and black stripes would look like gaps.
        let stripes = if has_all_colors {
            [canvas.walls.gate, Color::BLACK]
        } else {
            [Color::WHITE, COLORS.gate_warning]
        };
        for pixel in area.points() {
            let stripe = (pixel.x + pixel.y) / side.max(2) % 2;
            frame.plot(pixel, stripes[stripe as usize].actor());
        }
        return;
    }
    // Sockets of one pixel would join up into a wall, so every second one is left out.
    if side == 1 && (at.x + at.y) % 2 != 0 {
        return;
    }
    let size = Size::new((area.w + 1) / 2, (area.h + 1) / 2);
    let socket = Rect::at(area.corner() + Point::new(area.w, area.h) / 4, size);
    if state == GateState::Open {
        let color = if has_all_colors { canvas.floor.socket } else { COLORS.gate_socket };
        frame.fill(socket, color.scenery());
    } else if canvas.view.colors == Colors::Mono {
        frame.fill(area, COLORS.gate_socket.scenery());
    } else {
        frame.fill(socket, COLORS.gate_warning.actor());
    }
}

/// A portal is a hole with light round it, in the shape of its pair.
pub fn draw_portal_rim(canvas: &Canvas, at: Point, pair: usize, frame: &mut Frame) {
    let hole = canvas.projection.square_area(at);
    let side = canvas.projection.square_size;
    let rim = ((side + 1) / 3).max(1);
    let [dim, medium, bright] = COLORS.portals[pair].lights;
    let wave = [dim, medium, bright, medium].map(Color::scenery);
    let distance_outside = |along: i32, length: i32| (-along).max(along + 1 - length).max(0);
    for y in -rim..hole.h + rim {
        for x in -rim..hole.w + rim {
            let pixel = hole.corner() + Point::new(x, y);
            let phase = (pixel.x + pixel.y).div_euclid(side).rem_euclid(4);
            let is_in_ring = distance_outside(x, hole.w) + distance_outside(y, hole.h) <= rim;
            let light = match PORTAL_SHAPES[pair] {
                PortalShape::Ring => is_in_ring.then_some(wave[phase as usize]),
                PortalShape::Box => Some(medium.scenery()),
                PortalShape::Beads => {
                    let bead = pixel / rim;
                    ((bead.x + bead.y) % 2 == 0).then_some(bright.scenery())
                }
            };
            if let Some(light) = light {
                frame.plot(pixel, light);
            }
        }
    }
}

/// The holes lie over the snakes, which slide into them.
pub fn draw_portal_holes(canvas: &Canvas, board: &Board, frame: &mut Frame) {
    for &(at, tile) in board.features() {
        if let Tile::Portal { pair, .. } = tile {
            let hole = canvas.projection.square_area(at);
            let colors = &COLORS.portals[pair];
            frame.fill(hole, colors.hole.backdrop());
            if PORTAL_SHAPES[pair] == PortalShape::Box {
                let rung = Rect { y: hole.y + hole.h / 2, h: hole.h / 2, ..hole };
                let [dim, ..] = colors.lights;
                frame.fill(rung, dim.scenery());
            }
        }
    }
}
