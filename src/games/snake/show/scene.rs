//! Draws the whole board, with squares as large as the view allows.

use super::effects::Effects;
use super::{floor, snake, walls};
use crate::games::snake::art::{self, GOLD, SQUARES};
use crate::games::snake::rules::{Finish, Fruit, FruitSize, Phase, World};
use crate::machine::{Color, Fields, Frame, Layer, Point, Rect, Size, View, blink};

/// Past the largest art, the display enlarges squares of at least this many pixels.
const LEAST_ENLARGED: i32 = 5;
/// New fruit swells to its size in this time, and fruit about to vanish blinks for this long.
const SWELL: Fields = 9;
const LAST_CALL: Fields = 75;
const WALL_FLASH: Fields = 6;

pub fn draw(world: &World, effects: &Effects, view: &View, frame: &mut Frame) {
    let board = &world.layout.board;
    let (square, mut window) = fit(board.size(), view.size);
    if view.split && window.w > view.size.w {
        // It pans more slowly than the head moves, and reaches each edge as the head does.
        let across = world.players[0].snake.head().at.x;
        window.x += (window.w - view.size.w) * across / (board.size().w - 1);
        window.w = view.size.w;
    }
    floor::draw(&world.layout, square, window, frame);
    floor::portal_rims(board, square, if view.calm { 0 } else { world.clock }, frame);
    let crashed = world.playing().any(|player| player.finish == Some(Finish::Crashed));
    walls::draw(
        &world.layout,
        square,
        !view.calm && crashed && matches!(world.phase, Phase::Ending(..WALL_FLASH)),
        frame,
    );
    world.fruit.iter().for_each(|&fruit| draw_fruit(world, fruit, square, view, frame));
    effects.draw(frame, square);
    world.playing().for_each(|player| snake::body(world, player, square, view, frame));
    world.playing().for_each(|player| snake::head(world, player, square, view, frame));
    floor::portal_holes(board, square, frame);
    captions(world, square, frame);
    effects.notice.draw(frame, |_| Point::new(board.size().w, 1) * square / 2);
}

/// The side of a square in pixels, and the part of the board that is shown. Up to half of the
/// frame's thickness is cut off, where that makes room for larger squares.
fn fit(board: Size, view: Size) -> (i32, Rect) {
    let fitting = (view.w / (board.w - 1)).min(view.h / (board.h - 1));
    let enlargement = (fitting / LEAST_ENLARGED).max(1);
    let square = (fitting / enlargement).clamp(*SQUARES.start(), *SQUARES.end());
    let shown = |squares: i32, room: i32| {
        let whole = squares * square;
        let length = (room / enlargement).clamp(whole - square, whole);
        ((whole - length) / 2, length)
    };
    let ((x, w), (y, h)) = (shown(board.w, view.w), shown(board.h, view.h));
    (square, Rect::new(x, y, w, h))
}

fn draw_fruit(world: &World, fruit: Fruit, square: i32, view: &View, frame: &mut Frame) {
    let keeps = world.layout.keeps;
    let vanishing = fruit.size == FruitSize::Small && keeps - fruit.age % keeps <= LAST_CALL;
    let full = fruit.size.side() * square;
    // The first fruit is whole from the start, and so is any that a crash catches half grown.
    let swelling = fruit.age < SWELL.min(world.clock) && world.phase == Phase::Playing;
    let side = if swelling { full * (fruit.age + 1) as i32 / SWELL as i32 } else { full };
    let side = side.max(*SQUARES.start());
    let at = fruit.corner * square + Point::new(1, 1) * ((full - side) / 2);
    let sprite = art::fruit(fruit.kind, side);
    frame.stamp(sprite, at + Point::new(1, 1) * (square / 3), |_| floor::SHADOW);
    if vanishing && (view.calm || blink(fruit.age)) {
        frame.stamp(sprite, at, |_| Color::grey(12).actor());
    } else {
        frame.sprite(sprite, at, Layer::Actor);
    }
}

fn captions(world: &World, square: i32, frame: &mut Frame) {
    let size = world.layout.board.size();
    let middle = Point::new(size.w, size.h) * square / 2;
    let starting = world.clock == 0 || matches!(world.phase, Phase::Restarting(_));
    if !world.is_solo() && starting {
        for player in world.playing() {
            let above = player.snake.head().at * square - Point::new(0, square + 1);
            frame.label(above, format_args!("P{}", player.seat.index() + 1), player.seat.color());
        }
    }
    if !matches!(world.phase, Phase::Ending(_)) {
        return;
    }
    let mut unbeaten = world.playing().filter(|player| player.finish.is_none());
    match (unbeaten.next(), unbeaten.next()) {
        _ if world.players[0].finish == Some(Finish::Cleared) => {
            frame.label(middle, " WELL FED! ", GOLD[1]);
        }
        (None, _) if !world.is_solo() => frame.label(middle, " DEAD HEAT ", Color::WHITE),
        (Some(last), None) => {
            let number = last.seat.index() + 1;
            frame.label(middle, format_args!(" ROUND TO P{number} "), last.seat.color());
        }
        _ => {}
    }
}
