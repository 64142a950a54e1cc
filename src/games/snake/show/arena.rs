//! The arena, through a camera on the viewer's head. It is drawn from the squares in view, so a
//! crowd elsewhere costs nothing.

use super::canvas::{Canvas, glide};
use super::effects::{
    BLAST, DOT_GRAIN, MUNCH_PITCH, POPUP_GRAIN, POPUP_LIFE, POPUP_RISE_EVERY, middle,
};
use super::figure::Figure;
use super::projection::Projection;
use super::walls::{self, Piece};
use super::{crash, floor, lessons, radar};
use crate::games::snake::art::{self, GOLD, SQUARES, Skin};
use crate::games::snake::level::Grid;
use crate::games::snake::rules::{Arena, Cell, Entrant, Event, Presence};
use crate::games::snake::tuning::{ARENA_SEATS, FULL_BOARD, KNOCKOUT_POINTS, STEP};
use crate::machine::{
    Color, Cues, Frame, Layer, Point, Popups, Rect, Rng, Seat, Size, Sound, Sparks, View,
};
use arrayvec::ArrayVec;
use std::sync::Arc;

/// Things this many squares out of view can still reach into it.
const OVERHANG: i32 = 2;
/// More names than this would hide the snakes.
const MOST_TAGS: usize = 8;
/// On a slow link the camera moves this many squares at a time.
const FRUGAL_JUMP: i32 = 4;

/// What never changes on a square.
#[derive(Clone, Copy)]
enum Scenery {
    Mark,
    Wall([bool; 4]),
}

#[derive(Clone)]
pub struct ArenaShow {
    /// For each row, with the column of each.
    scenery: Arc<Vec<Vec<(i32, Scenery)>>>,
    dots: Sparks,
    popups: Popups,
}

impl ArenaShow {
    pub fn new(arena: &Arena, seed: u64) -> Self {
        let size = arena.cells.size;
        let mut marked = Grid::new(size, false);
        floor::marked_squares(size)
            .filter(|&at| size.index(at).is_some())
            .for_each(|at| marked[at] = true);
        let scenery = |at: Point| {
            let wall = walls::piece(at, |at| arena.cells.get(at) == Cell::Wall);
            wall.map(|(_, open)| Scenery::Wall(open)).or(marked[at].then_some(Scenery::Mark))
        };
        let row = |y| (0..size.w).filter_map(|x| Some((x, scenery(Point::new(x, y))?))).collect();
        Self {
            scenery: Arc::new((0..size.h).map(row).collect()),
            dots: Sparks::new(Rng::new(seed).fork(), 0),
            popups: Popups::new(POPUP_LIFE, POPUP_RISE_EVERY),
        }
    }

    /// Each sound is for the one seat that it concerns, or a crowd would be a din.
    pub fn react(&mut self, arena: &Arena, events: &[Event], cues: &mut Cues) {
        self.dots.tick();
        self.popups.tick();
        for &event in events {
            match event {
                Event::Ate(seat, fruit) => {
                    cues.play_pitched(seat, Sound::Munch, MUNCH_PITCH[fruit.size as usize])
                }
                Event::Restarted(seat) => {
                    cues.play_for(seat, Sound::Spawn);
                    cues.explain(lessons::ARENA);
                }
                Event::Finished(seat, _) => {
                    cues.play_for(seat, Sound::Death);
                    let head = arena.entrants[seat.index()].snake.head().at;
                    self.dots.burst(middle(head), 12, BLAST, &[seat.color(), GOLD[1]]);
                }
                Event::KnockedOut(seat, at) => {
                    cues.play_for(seat, Sound::Bonus);
                    self.popups.add(at * POPUP_GRAIN, KNOCKOUT_POINTS, seat.color());
                }
                _ => {}
            }
        }
    }

    pub fn draw(&self, arena: &Arena, view: &View, frame: &mut Frame) {
        let own =
            arena.entrants.get(view.seat.index()).filter(|it| it.presence != Presence::Vacant);
        // With nobody in the seat, it follows somebody who is playing.
        let followed =
            own.or(arena.snakes().next().map(|(_, it)| it)).unwrap_or(&arena.entrants[0]);
        let grid = camera(arena, followed, view);
        let canvas = &Canvas::new(view, grid, arena.ground, arena.theme);
        let (window, square) = (grid.window, grid.square);
        let first = window.corner() / square - Point::new(OVERHANG, OVERHANG);
        let seen = Rect::at(
            first,
            Size::new(window.w / square + 2 * OVERHANG + 1, window.h / square + 2 * OVERHANG + 1),
        );

        frame.begin(window.size(), window.corner(), canvas.floor.color);
        for (at, _) in self.scenery_in(arena, seen).filter(|(_, it)| matches!(it, Scenery::Mark)) {
            floor::mark(canvas, at, frame);
        }
        walls::shadows(canvas, self.walls_in(arena, seen), frame);
        walls::draw(canvas, self.walls_in(arena, seen), false, frame);
        let heads = draw_cells(canvas, arena, seen, frame);
        // The image of a point of the world that is nearest to the view.
        let place = |at: Point, grain: i32| {
            let lap = arena.cells.wrap(at / grain - first) + first - at / grain;
            grid.point(at + lap * grain, grain)
        };
        self.dots.draw(frame, |at| place(at, DOT_GRAIN));
        self.popups.draw(frame, |at| place(at, POPUP_GRAIN));
        for (index, (seat, at)) in heads.into_iter().enumerate() {
            let entrant = &arena.entrants[seat.index()];
            let figure = figure(canvas, arena, seat);
            if entrant.presence == Presence::Stalled {
                figure.recoiling_head(at, Skin::of(seat), frame);
            } else {
                let face = figure.face(arena.clock, |at| arena.cells.fruit_at(at).is_some());
                figure.head(at, Skin::of(seat), face, entrant.snake.head().entered, frame);
            }
            let is_known = seat == view.seat && !matches!(entrant.presence, Presence::Starting(_));
            if index < MOST_TAGS && !is_known {
                frame.name_tag(figure.above_head(at), seat);
            }
        }
        if let Some(crash) = own.and_then(|own| own.crash) {
            if canvas.warns(arena.clock) {
                crash::mark(canvas, arena.cells.wrap(crash.at - first) + first, frame);
            }
            let above_notice = Point::new(window.w / 2, window.h / 3 - view.look.cell().h);
            let words = crash::words(crash.obstacle);
            frame.label(window.corner() + above_notice, format_args!(" {words} "), Color::WHITE);
        }
        radar::draw(arena, view, window, frame);
        if own.is_some_and(|own| !own.is_in()) {
            frame.label(
                window.corner() + Point::new(window.w / 2, window.h / 3),
                " BACK IN A MOMENT ",
                Color::WHITE,
            );
        }
    }

    /// `seen` is not wrapped, and nor are the squares that this gives.
    fn scenery_in(&self, arena: &Arena, seen: Rect) -> impl Iterator<Item = (Point, Scenery)> {
        runs(arena.cells.size, seen).flat_map(|(start, source, length)| {
            let row = &self.scenery[source.y as usize];
            let from = &row[row.partition_point(|&(x, _)| x < source.x)..];
            let within = from.iter().take_while(move |&&(x, _)| x < source.x + length);
            within.map(move |&(x, scenery)| (start + Point::new(x - source.x, 0), scenery))
        })
    }

    fn walls_in(&self, arena: &Arena, seen: Rect) -> impl Iterator<Item = Piece> {
        self.scenery_in(arena, seen).filter_map(|(at, scenery)| match scenery {
            Scenery::Wall(open) => Some((at, open)),
            Scenery::Mark => None,
        })
    }
}

/// Cuts the rows of `seen` where the world wraps. Each run has its first square, the square of the
/// world which that shows, and its length. `seen` has no negative square.
fn runs(world: Size, seen: Rect) -> impl Iterator<Item = (Point, Point, i32)> {
    let end = seen.x + seen.w;
    (seen.x / world.w..=(end - 1) / world.w).flat_map(move |lap| {
        let (from, to) = (seen.x.max(lap * world.w), end.min((lap + 1) * world.w));
        let source = move |y: i32| Point::new(from - lap * world.w, y % world.h);
        (seen.y..seen.y + seen.h).map(move |y| (Point::new(from, y), source(y), to - from))
    })
}

/// How far an entrant's head has slid into its square. Only a moving one is between squares.
fn slide(arena: &Arena, entrant: &Entrant) -> u32 {
    if entrant.presence == Presence::Moving { arena.slide } else { STEP }
}

fn figure<'a>(canvas: &'a Canvas, arena: &'a Arena, seat: Seat) -> Figure<'a> {
    let entrant = &arena.entrants[seat.index()];
    Figure::new(canvas, &entrant.snake, seat, Skin::of(seat), slide(arena, entrant))
}

/// A larger window shows more of the world, up to all of it.
fn camera(arena: &Arena, followed: &Entrant, view: &View) -> Projection {
    let (world, cell) = (arena.cells.size, view.look.cell());
    let pixels = |squares: Size, square: i32| Size::new(squares.w * square, squares.h * square);
    let least = 2 * cell.w;
    let square =
        (least * view.scale(pixels(FULL_BOARD, least), pixels(world, least))).min(*SQUARES.end());
    let most = pixels(world, square);
    let size = Size::new(view.size.w.clamp(1, most.w), view.size.h.clamp(1, most.h));
    // One lap on, so that nothing in view is negative.
    let head = followed.snake.head();
    let to = (head.at + Point::new(world.w, world.h)) * square;
    let focus = glide(to - head.entered.step() * square, to, slide(arena, followed), 1);
    let corner = focus + Point::new(square - size.w, square - size.h) / 2;
    let jump =
        if view.is_frugal() { pixels(Size::new(FRUGAL_JUMP, FRUGAL_JUMP), square) } else { cell };
    let snap = |at: i32, jump: i32| (at + (jump - 1) / 2) / jump * jump;
    Projection::even(
        square,
        Rect::at(Point::new(snap(corner.x, jump.w), snap(corner.y, jump.h)), size),
    )
}

/// Draws the fruit and the bodies, and gives the heads, which go over them.
fn draw_cells(
    canvas: &Canvas,
    arena: &Arena,
    seen: Rect,
    frame: &mut Frame,
) -> ArrayVec<(Seat, Point), ARENA_SEATS> {
    let mut heads = ArrayVec::new();
    let mut figures = [const { None }; ARENA_SEATS];
    for (start, source, length) in runs(arena.cells.size, seen) {
        let cells = &arena.cells.row(source.y)[source.x as usize..][..length as usize];
        for (x, &cell) in (start.x..).zip(cells).filter(|(_, cell)| !matches!(cell, Cell::Empty)) {
            let at = Point::new(x, start.y);
            match cell {
                Cell::Fruit { kind, size, offset: [0, 0] } => {
                    let sprite = art::fruit(kind, size.side() * canvas.grid.square);
                    frame.sprite(sprite, canvas.grid.corner(at), Layer::Actor);
                }
                Cell::Snake { seat, laid } => {
                    let entrant = &arena.entrants[seat.index()];
                    let figure =
                        figures[seat.index()].get_or_insert_with(|| figure(canvas, arena, seat));
                    let index = entrant.index_of(laid);
                    figure.segment(index, at, frame);
                    if index == 0 {
                        figure.tip(at, frame);
                    } else if index + 1 == entrant.snake.length() && !heads.is_full() {
                        heads.push((seat, at));
                    }
                }
                _ => {}
            }
        }
    }
    heads
}
