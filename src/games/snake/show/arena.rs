//! The arena, through a camera on the viewer's head. It is drawn from the squares in view, so a
//! crowd elsewhere costs nothing.
//!
//! The world wraps, and the camera does not: it looks at a copy of the world that is one lap on, so
//! that nothing in view is negative. Squares "in view" are in those unwrapped coordinates.

use super::canvas::{Canvas, pixel_reached};
use super::corrections::{CameraEasings, slide};
use super::effects::{self, FAST, POPUP_UNITS, SPARK_UNITS};
use super::projection::Projection;
use super::snake::{self, SnakePainter};
use super::tube::Marking;
use super::walls::{self, Block, Sides};
use super::{crash, floor, lessons, lighting, radar};
use crate::games::snake::art::{self, COLORS, SQUARE_SIZES};
use crate::games::snake::rules::{Arena, ArenaPlayer, Cell, Event, SeatState};
use crate::games::snake::tuning::{ARENA_SEATS, FULL_BOARD, KNOCKOUT_POINTS};
use crate::machine::{
    Color, Cues, Frame, Grid, Layer, Point, Popups, Rect, Seat, Size, Sound, Sparks, View,
};
use arrayvec::ArrayVec;
use std::sync::Arc;

/// Things this many squares out of view can still reach into it.
const OVERHANG: i32 = 2;
/// More names than this would hide the snakes.
const MOST_NAME_TAGS: usize = 8;
/// On a slow link the camera moves this many squares at a time.
const FRUGAL_JUMP: i32 = 4;

#[derive(Clone)]
pub struct ArenaShow {
    specks: Arc<SparseRows<()>>,
    walls: Arc<SparseRows<Sides>>,
    sparks: Sparks,
    popups: Popups,
    pub cameras: CameraEasings,
}

/// A snake's head, on a square in view.
struct HeadInView {
    seat: Seat,
    at: Point,
}

impl ArenaShow {
    pub fn new(arena: &Arena, seed: u64) -> Self {
        let size = arena.cells.size;
        let is_wall = |at| arena.cells.get(at) == Cell::Wall;
        let mut has_speck = Grid::new(size, false);
        for at in floor::speckled_squares(size) {
            has_speck.set(at, !is_wall(at));
        }
        Self {
            specks: Arc::new(SparseRows::new(size, |at| has_speck[at].then_some(()))),
            walls: Arc::new(SparseRows::new(size, |at| Some(Block::at(at, is_wall)?.exposed))),
            sparks: effects::new_sparks(seed),
            popups: effects::new_popups(),
            cameras: CameraEasings::NONE,
        }
    }

    /// Each sound is for the one seat that it concerns, or a crowd would be a din.
    pub fn react(&mut self, arena: &Arena, events: &[Event], cues: &mut Cues) {
        self.sparks.tick();
        self.popups.tick();
        self.cameras.tick();
        for &event in events {
            match event {
                Event::Ate(seat, fruit) => {
                    let chain = arena.players[seat.index()].chain;
                    cues.play_pitched(seat, Sound::Munch, effects::munch_pitch(fruit.size, chain));
                }
                Event::ChainLost(seat, 2..) => {
                    cues.play_pitched(seat, Sound::Wither, effects::CHAIN_LOST_PITCH);
                }
                Event::Dashed(seat) => {
                    cues.play_for(seat, Sound::Throw);
                    cues.explain(lessons::DASH);
                }
                Event::TooShortToDash(seat) => cues.play_for(seat, Sound::Locked),
                Event::Shed(seat, at) => {
                    let centre = effects::centre_of_square(at);
                    self.sparks.burst(centre, 2, effects::SLOW, &[seat.color()]);
                }
                Event::Restarted(seat) => {
                    cues.play_for(seat, Sound::Spawn);
                    cues.explain(lessons::ARENA);
                }
                Event::Finished(seat, _) => {
                    cues.play_for(seat, Sound::Death);
                    let head = arena.players[seat.index()].snake.head().at;
                    let colors = [seat.color(), COLORS.gold];
                    self.sparks.burst(effects::centre_of_square(head), 12, FAST, &colors);
                }
                Event::KnockedOut(seat, at) => {
                    cues.play_for(seat, Sound::Bonus);
                    self.popups.add(at * POPUP_UNITS, KNOCKOUT_POINTS, seat.color());
                }
                // The arena reports no other events.
                _ => {}
            }
        }
    }

    pub fn draw(&self, arena: &Arena, view: &View, frame: &mut Frame) {
        let own = arena.players.get(view.seat.index());
        let own = own.filter(|own| own.state != SeatState::Vacant);
        // With nobody in the seat, the camera follows somebody who is playing.
        let anybody = || arena.snakes().next().map(|(_, player)| player);
        let followed = own.or_else(anybody).unwrap_or(&arena.players[0]);
        let projection = camera(arena, followed, &self.cameras, view);
        let canvas = &Canvas::new(view, projection, arena.ground, arena.theme);
        let window = projection.window;
        let in_view = projection.squares_in_view(OVERHANG);

        frame.begin(window.size(), window.corner(), canvas.floor.color);
        frame.set_palette(art::scene_palette());
        lighting::draw_relief(canvas, &canvas.floor.arena_relief, arena.cells.size, frame);
        for (at, ()) in self.specks.in_view(in_view) {
            floor::draw_speck(canvas, at, frame);
        }
        let blocks = || self.walls.in_view(in_view).map(|(at, exposed)| Block { at, exposed });
        lighting::draw_shadows(canvas, blocks().filter_map(Block::shadow_caster), frame);
        walls::draw(canvas, blocks(), false, frame);
        let heads = draw_fruit_and_bodies(canvas, arena, in_view, frame);

        let pixel_of = |at: Point, units: i32| {
            let square = at / units;
            let laps = nearest_copy(arena, square, in_view) - square;
            projection.pixel(at + laps * units, units)
        };
        self.sparks.draw(frame, |at| pixel_of(at, SPARK_UNITS));
        self.popups.draw(frame, |at| pixel_of(at, POPUP_UNITS));
        draw_heads(canvas, arena, &heads, frame);

        let notice = window.corner() + Point::new(window.w / 2, window.h / 3);
        if let Some(crash) = own.and_then(|own| own.crash) {
            if canvas.is_warning_lit(arena.clock) {
                crash::draw_cross(canvas, nearest_copy(arena, crash.at, in_view), frame);
            }
            crash::draw_cause(crash.obstacle, notice + Point::UP * view.look.cell().h, frame);
        }
        radar::draw(arena, view, window, frame);
        if own.is_some_and(|own| !own.is_on_board()) {
            frame.label(notice, " BACK IN A MOMENT ", Color::WHITE);
        }
    }
}

/// The copy of a square of the world that is in view, or else the first one beyond the view.
fn nearest_copy(arena: &Arena, square: Point, in_view: Rect) -> Point {
    arena.cells.wrap(square - in_view.corner()) + in_view.corner()
}

/// A part of one row in view, within which the world does not wrap.
struct Span {
    /// Its first square in view.
    start: Point,
    /// The square of the world that `start` shows.
    source: Point,
    length: i32,
}

/// Cuts the rows of `in_view` where the world wraps.
fn spans(world: Size, in_view: Rect) -> impl Iterator<Item = Span> {
    let right = in_view.x + in_view.w;
    (in_view.x / world.w..=(right - 1) / world.w).flat_map(move |lap| {
        let from = in_view.x.max(lap * world.w);
        let to = right.min((lap + 1) * world.w);
        (in_view.y..in_view.y + in_view.h).map(move |y| Span {
            start: Point::new(from, y),
            source: Point::new(from - lap * world.w, y % world.h),
            length: to - from,
        })
    })
}

/// Scenery that only a few squares have, kept so that those in view are quick to find.
struct SparseRows<T> {
    world: Size,
    /// For each row, the columns that have a value, from left to right.
    rows: Vec<Vec<(i32, T)>>,
}

impl<T: Copy> SparseRows<T> {
    fn new(world: Size, value: impl Fn(Point) -> Option<T>) -> Self {
        let row = |y| (0..world.w).filter_map(|x| Some((x, value(Point::new(x, y))?))).collect();
        Self { world, rows: (0..world.h).map(row).collect() }
    }

    /// Each square in view that has a value.
    fn in_view(&self, in_view: Rect) -> impl Iterator<Item = (Point, T)> {
        spans(self.world, in_view).flat_map(|Span { start, source, length }| {
            let row = &self.rows[source.y as usize];
            let first = row.partition_point(|&(x, _)| x < source.x);
            let within = row[first..].iter().take_while(move |&&(x, _)| x < source.x + length);
            within.map(move |&(x, value)| (start + Point::new(x - source.x, 0), value))
        })
    }
}

fn painter<'a>(canvas: &'a Canvas, arena: &'a Arena, seat: Seat) -> SnakePainter<'a> {
    let player = &arena.players[seat.index()];
    let skin = COLORS.seat_skin(seat);
    SnakePainter::new(canvas, &player.snake, Marking::of(seat), skin, slide(arena, player))
}

/// Centres the view on a head. A larger window shows more of the world, up to all of it.
fn camera(
    arena: &Arena,
    followed: &ArenaPlayer,
    easings: &CameraEasings,
    view: &View,
) -> Projection {
    let world = arena.cells.size;
    let cell = view.look.cell();
    let in_pixels = |squares: Size, side: i32| Size::new(squares.w * side, squares.h * side);
    let least_side = 2 * cell.w;
    let scale = view.scale(in_pixels(FULL_BOARD, least_side), in_pixels(world, least_side));
    let side = (least_side * scale).min(*SQUARE_SIZES.end());
    let whole_world = in_pixels(world, side);
    let size = Size::new(view.size.w.clamp(1, whole_world.w), view.size.h.clamp(1, whole_world.h));

    let head = followed.snake.head();
    let one_lap = Point::new(world.w, world.h);
    let to = (head.at + one_lap) * side;
    let focus = pixel_reached(to - head.entered.step() * side, to, slide(arena, followed), 1);
    let corner =
        focus + easings.offset(view.seat, side) + Point::new(side - size.w, side - size.h) / 2;
    // The camera moves by whole cells, so that the terminal can scroll.
    let jump =
        if view.is_frugal() { in_pixels(Size::new(FRUGAL_JUMP, FRUGAL_JUMP), side) } else { cell };
    let snap = |at: i32, jump: i32| (at + (jump - 1) / 2) / jump * jump;
    let corner = Point::new(snap(corner.x, jump.w), snap(corner.y, jump.h));
    Projection::even(side, Rect::at(corner, size))
}

/// Gives the heads that it meets, because those are drawn over everything else.
fn draw_fruit_and_bodies(
    canvas: &Canvas,
    arena: &Arena,
    in_view: Rect,
    frame: &mut Frame,
) -> ArrayVec<HeadInView, ARENA_SEATS> {
    let mut heads = ArrayVec::new();
    let mut painters = [const { None }; ARENA_SEATS];
    for Span { start, source, length } in spans(arena.cells.size, in_view) {
        let cells = &arena.cells.row(source.y)[source.x as usize..][..length as usize];
        for (x, &cell) in (start.x..).zip(cells).filter(|(_, cell)| !matches!(cell, Cell::Empty)) {
            let at = Point::new(x, start.y);
            match cell {
                Cell::Fruit { kind, size, offset: [0, 0] } => {
                    let sprite = art::fruit(kind, size.side() * canvas.projection.square_size);
                    frame.sprite(sprite, canvas.projection.corner(at), Layer::Actor);
                }
                Cell::Snake { seat, serial } => {
                    let player = &arena.players[seat.index()];
                    let painter =
                        painters[seat.index()].get_or_insert_with(|| painter(canvas, arena, seat));
                    let index = player.index_of(serial);
                    painter.draw_segment(index, at, frame);
                    if index == 0 {
                        painter.draw_tail_tip(at, frame);
                    } else if index + 1 == player.snake.length() && !heads.is_full() {
                        heads.push(HeadInView { seat, at });
                    }
                }
                Cell::Empty | Cell::Wall | Cell::Fruit { .. } => {}
            }
        }
    }
    heads
}

fn draw_heads(canvas: &Canvas, arena: &Arena, heads: &[HeadInView], frame: &mut Frame) {
    for (index, &HeadInView { seat, at }) in heads.iter().enumerate() {
        let player = &arena.players[seat.index()];
        let painter = painter(canvas, arena, seat);
        if player.state == SeatState::Stalled {
            painter.draw_recoiling_head(at, frame);
        } else {
            let face = painter.face(arena.clock, |at| arena.cells.fruit_at(at).is_some());
            painter.draw_head(at, face, frame);
        }
        // Viewers need their own name only until they have set off.
        let needs_name = seat != canvas.view.seat || !player.is_under_way();
        if index < MOST_NAME_TAGS && needs_name {
            frame.name_tag(snake::above_head(canvas, at, player.snake.head().entered), seat);
        }
    }
}
