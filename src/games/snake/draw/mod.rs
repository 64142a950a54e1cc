//! Draws the whole board, with squares as large as the view allows.

mod floor;
mod snake;
mod walls;

use super::art::{self, GOLD, SQUARES};
use super::fruit::{Fruit, Portion};
use super::rules::{Fate, Garden, Phase};
use crate::machine::{Color, Fields, Frame, Layer, Mode, Point, Rect, Seat, Size, View, blink};

/// Past the largest art, the display enlarges squares of at least this many pixels.
const LEAST_ENLARGED: i32 = 5;
/// New fruit swells to its size in this time, and fruit about to vanish blinks for this long.
const SWELL: Fields = 9;
const LAST_CALL: Fields = 75;
const WALL_FLASH: Fields = 6;

pub fn draw(garden: &Garden, view: &View, frame: &mut Frame) {
    let board = &garden.stage.board;
    let (square, mut window) = layout(board.size(), view.size);
    if view.split && window.w > view.size.w {
        // It pans more slowly than the head moves, and reaches each edge as the head does.
        let across = garden.players[0].snake.head().at.x;
        window.x += (window.w - view.size.w) * across / (board.size().w - 1);
        window.w = view.size.w;
    }
    floor::draw(&garden.stage, square, window, frame);
    floor::portal_rims(board, square, if view.calm { 0 } else { garden.clock }, frame);
    walls::draw(&garden.stage, square, !view.calm && is_flashing(garden), frame);
    for &fruit in &garden.fruit {
        draw_fruit(garden, fruit, square, view, frame);
    }
    garden.effects.draw(frame, square);
    for player in &garden.players {
        snake::body(garden, player, square, view, frame);
    }
    for player in &garden.players {
        snake::head(garden, player, square, view, frame);
    }
    floor::portal_holes(board, square, frame);
    captions(garden, square, frame);
}

/// The side of a square in pixels, and the part of the board that is shown. Up to half of the
/// frame's thickness is cut off, where that makes room for larger squares.
fn layout(board: Size, view: Size) -> (i32, Rect) {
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

fn is_flashing(garden: &Garden) -> bool {
    matches!(garden.phase, Phase::Ending(..WALL_FLASH))
        && garden.players.iter().any(|player| player.fate == Some(Fate::Crashed))
}

fn draw_fruit(garden: &Garden, fruit: Fruit, square: i32, view: &View, frame: &mut Frame) {
    let keeps = garden.stage.keeps;
    let vanishing = fruit.portion == Portion::Small && keeps - fruit.age % keeps <= LAST_CALL;
    let full = fruit.portion.side() * square;
    // The first fruit is whole from the start, and so is any that a crash catches half grown.
    let swelling = fruit.age < SWELL.min(garden.clock) && garden.phase == Phase::Playing;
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

fn captions(garden: &Garden, square: i32, frame: &mut Frame) {
    let size = garden.stage.board.size();
    let middle = Point::new(size.w, size.h) * square / 2;
    let starting = garden.clock == 0 || matches!(garden.phase, Phase::Restarting(_));
    if garden.mode() == Mode::Versus && starting {
        for player in &garden.players {
            let above = player.snake.head().at * square - Point::new(0, square + 1);
            frame.label(above, ["P1", "P2"][player.seat.index()], player.seat.color());
        }
    }
    if let Some((text, color)) = verdict(garden) {
        frame.label(middle, text, color);
    }
    if let Some(notice) = garden.effects.notice() {
        frame.label(Point::new(middle.x, square / 2), notice, GOLD[1]);
    }
}

/// What to say while a level or a round ends.
fn verdict(garden: &Garden) -> Option<(&'static str, Color)> {
    if !matches!(garden.phase, Phase::Ending(_)) {
        return None;
    }
    let fate = |seat: Seat| garden.players.get(seat.index()).map(|player| player.fate);
    match (fate(Seat::One)?, fate(Seat::Two)) {
        (Some(Fate::Cleared), None) => Some((" WELL FED! ", GOLD[1])),
        (_, None) => None,
        (None, Some(_)) => Some((" ROUND TO P1 ", Seat::One.color())),
        (_, Some(None)) => Some((" ROUND TO P2 ", Seat::Two.color())),
        (Some(_), Some(Some(_))) => Some((" DEAD HEAT ", Color::WHITE)),
    }
}
