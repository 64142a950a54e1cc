//! How the pilot outwits each rival snake.

use super::moves::Move;
use super::search::Search;
use crate::games::snake::level::RivalKind;
use crate::games::snake::rules::{Classic, Mood, Rival};
use crate::games::snake::tuning::{BITE_REACH, Steps};
use crate::machine::{Point, Rect, Size};

/// It blocks the glutton's line at least this far from the glutton.
const BLOCKING_DISTANCE: usize = 2;
/// It lures the cobra from this far in front of a boulder.
const LURING_DISTANCE: i32 = 3;
/// It dashes at a rattle that is this near.
const POUNCE_RANGE: i32 = BITE_REACH + 1;

/// The next move against the level's rival. With none, it is time to eat.
pub fn outwit(world: &Classic, search: &Search) -> Option<Move> {
    let rival = world.rival.as_ref().filter(|rival| rival.is_solid())?;
    match (rival.kind, rival.mood) {
        (RivalKind::Glutton, Mood::Rearing(left)) => block_lunge(world, rival, left, search),
        (RivalKind::Rattler, _) => chase_rattle(world, rival, search),
        (RivalKind::Twin, _) => {
            let mirror = rival.mirror()?;
            let hole = rival.hole?.area;
            let lure = mirror.square(hole.centre(), world.layout.board.size());
            Some(Move::along(search.path_to(vec![Rect::centred_on(lure, hole.size())])?, false))
        }
        (RivalKind::Cobra, Mood::Dazed(left)) => {
            let path = search.path_to(squares_within_bite(rival.snake.head().at).collect())?;
            Some(Move::along(path, path.steps > left))
        }
        (RivalKind::Cobra, Mood::Roaming(_)) => lure(world, rival, search),
        (RivalKind::Glutton | RivalKind::Cobra, _) => None,
    }
}

fn square(at: Point) -> Rect {
    Rect::at(at, Size::new(1, 1))
}

fn squares_within_bite(target: Point) -> impl Iterator<Item = Rect> {
    let around = square(target).grown(BITE_REACH).points();
    around.filter(move |&at| (at - target).manhattan_length() == BITE_REACH).map(square)
}

/// Crosses the line, unless the body will still be lying across it when the glutton comes.
fn block_lunge(world: &Classic, glutton: &Rival, left: Steps, search: &Search) -> Option<Move> {
    let snake = &world.players[0].snake;
    let is_blocked = snake.body().iter().enumerate().any(|(index, segment)| {
        let along = glutton.line.iter().position(|&at| at == segment.at);
        along.is_some_and(|along| snake.owed() + index > left as usize + along / 2 + 1)
    });
    if is_blocked {
        return None;
    }
    let line = glutton.line.iter().skip(BLOCKING_DISTANCE);
    let path = search.path_to(line.copied().map(square).collect())?;
    Some(Move::along(path, path.steps > left))
}

/// Makes for where the rattle will be, once it can afford the dash.
fn chase_rattle(world: &Classic, rattler: &Rival, search: &Search) -> Option<Move> {
    let snake = &world.players[0].snake;
    if rattler.guard > 0 || !(snake.can_pay_for_dash() || snake.is_dashing()) {
        return None;
    }
    let head = snake.head();
    let distance_from =
        |from: Point| rattler.rattle().map(|at| (at - from).manhattan_length()).min();
    let distance = distance_from(head.at)?;
    let body = rattler.snake.body();
    let meeting = body[(distance as usize / 2).min(body.len() - 1)].at;
    let path = search.path_to(squares_within_bite(meeting).collect())?;
    let is_closing = distance_from(head.at + path.way.step())? < distance;
    let pounces = distance <= POUNCE_RANGE && is_closing || distance <= BITE_REACH;
    Some(Move { way: path.way, dashes: pounces })
}

/// Gets between the cobra and a boulder, once it can afford a dash.
fn lure(world: &Classic, cobra: &Rival, search: &Search) -> Option<Move> {
    let from = cobra.snake.head().at;
    let squares = world.layout.board.features().iter().map(|&(at, _)| at);
    let in_front = |boulder: Point| {
        let Point { x, y } = from - boulder;
        let towards_cobra =
            if x.abs() > y.abs() { Point::new(x.signum(), 0) } else { Point::new(0, y.signum()) };
        square(boulder + towards_cobra * LURING_DISTANCE)
    };
    let places = squares.filter(|&at| world.is_boulder(at)).map(in_front);
    let places = places.filter(|_| world.players[0].snake.can_pay_for_dash());
    // Circling on the spot would tie it in knots.
    let head = world.players[0].snake.head();
    let is_ahead = |place: &Rect| {
        let offset = place.corner() - head.at;
        offset.x * head.entered.step().x + offset.y * head.entered.step().y > 0
    };
    Some(Move::walk(search.path_to(places.filter(is_ahead).collect())?.way))
}
