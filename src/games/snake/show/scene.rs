//! Draws a level on one screen.

use super::canvas::Canvas;
use super::effects::Effects;
use super::figure::Figure;
use super::projection::Projection;
use super::walls::{self, Piece};
use super::{crash, floor, items};
use crate::games::snake::art::{Face, GOLD, Skin};
use crate::games::snake::level::{Power, Tile};
use crate::games::snake::rules::{Classic, Finish, Phase, Player};
use crate::games::snake::tuning::{DUEL_QUOTA, FLASH, POWER_WARNING};
use crate::machine::{Color, Frame, Point, Seat, Ticks, View, blink};
use arrayvec::ArrayVec;

const WALL_FLASH: Ticks = 6;
/// The words of a result keep this many squares from a crash, if they can.
const RESULT_CLEARANCE: i32 = 3;

pub fn draw(world: &Classic, walls: &[Piece], effects: &Effects, view: &View, frame: &mut Frame) {
    let board = &world.layout.board;
    let followed = world.players.get(view.seat.index()).unwrap_or(&world.players[0]);
    let grid = Projection::new(board.size(), view, followed.snake.head().at.x);
    let canvas = &Canvas::new(view, grid, world.layout.ground, world.layout.theme);
    let crashed = world.playing().any(|player| player.crash().is_some());
    let flashing = crashed && !view.calm && matches!(world.phase, Phase::Ending(..WALL_FLASH));
    let boulders = board.features().iter().filter(|(_, tile)| *tile == Tile::Boulder);
    let boulders = boulders.filter_map(|&(at, _)| walls::piece(at, |at| world.is_boulder(at)));

    floor::ground(canvas, board.size(), frame);
    floor::features(canvas, world, frame);
    walls::shadows(canvas, walls.iter().copied(), frame);
    walls::draw(canvas, walls.iter().copied(), flashing, frame);
    walls::boulders(canvas, boulders, frame);
    world.fruit.iter().for_each(|&fruit| items::fruit(canvas, world, fruit, frame));
    world.pickup.into_iter().for_each(|pickup| items::pickup(canvas, pickup, frame));
    effects.draw(&grid, frame);
    world.playing().for_each(|player| figure(canvas, world, player).body(frame));
    world.creatures.iter().for_each(|&creature| items::creature(canvas, world, creature, frame));
    world.playing().for_each(|player| head(canvas, world, player, frame));
    floor::portal_holes(canvas, board, frame);
    // The marks blink, so that what was hit shows too.
    if canvas.warns(world.clock) || !matches!(world.phase, Phase::Ending(_)) {
        for crash in world.playing().filter_map(Player::crash) {
            crash::mark(canvas, crash.at, frame);
        }
    }
    floor::surround(canvas, board.size(), frame);
    captions(canvas, world, effects, frame);
}

fn skin(world: &Classic, player: &Player, view: &View) -> Skin {
    match (player.finish, world.phase, player.power) {
        (Some(_), Phase::Ending(age @ ..FLASH), _) if blink(age) && !view.calm => Skin::FLASH,
        (Some(Finish::Crashed(_) | Finish::Outeaten), ..) => Skin::BEATEN,
        (.., Some((Power::Ghost, _))) => Skin::GHOST,
        (.., Some((Power::Chilli, _))) => Skin::FIERY,
        _ => Skin::of(player.seat),
    }
}

fn figure<'a>(canvas: &'a Canvas, world: &Classic, player: &'a Player) -> Figure<'a> {
    Figure::new(canvas, &player.snake, player.seat, skin(world, player, canvas.view), world.slide)
}

fn head(canvas: &Canvas, world: &Classic, player: &Player, frame: &mut Frame) {
    let (snake, figure) = (&player.snake, figure(canvas, world, player));
    let (head, neck) = (snake.head(), snake.body()[snake.length() - 2]);
    // Only the head flickers as a power ends, because the whole body would be dear to repaint.
    let is_fading =
        player.finish.is_none() && player.power.is_some_and(|(_, left)| left <= POWER_WARNING);
    let skin = match is_fading && canvas.warns(world.clock) {
        true => Skin::of(player.seat),
        false => skin(world, player, canvas.view),
    };
    if player.crash().is_some() || world.is_held_up(player) {
        return figure.recoiling_head(head.at, skin, frame);
    }
    let prey = || world.creatures.iter().filter(|it| it.species.is_prey()).map(|it| it.area);
    let is_food = |at| world.goodies().chain(prey()).any(|area| area.contains(at));
    let (face, facing) = match player.finish {
        Some(Finish::Outeaten) => (Face::Wincing, head.entered),
        _ => (figure.face(world.clock, is_food), head.entered),
    };
    // Going round the edge or through a portal, it shows at both ends.
    let beyond_neck = neck.at + head.entered.step();
    if figure.head(head.at, skin, face, facing, frame) && beyond_neck != head.at {
        figure.head(beyond_neck, skin, face, facing, frame);
    }
}

fn captions(
    canvas @ Canvas { grid, .. }: &Canvas,
    world: &Classic,
    effects: &Effects,
    frame: &mut Frame,
) {
    let middle = grid.window.corner() + Point::new(grid.window.w, grid.window.h) / 2;
    effects.notice.draw(frame, |_| Point::new(middle.x, (grid.square / 2).max(grid.window.y)));
    if !world.is_solo() && (world.clock == 0 || matches!(world.phase, Phase::Restarting(_))) {
        for player in world.playing() {
            let above = figure(canvas, world, player).above_head(player.snake.head().at);
            frame.name_tag(above, player.seat);
        }
    }
    if matches!(world.phase, Phase::Ending(_) | Phase::Over(_)) {
        draw_result(canvas, world, &result_lines(world), frame);
    }
}

/// One line of the words that end a life, a round or a level.
#[derive(Clone, Copy)]
enum ResultLine {
    Words(&'static str, Color),
    Name(Seat),
    FirstToQuota,
}

/// A name and a cause for each of four snakes, and three lines for the round.
type ResultLines = ArrayVec<ResultLine, 11>;

fn result_lines(world: &Classic) -> ResultLines {
    let mut lines = ResultLines::new();
    for player in world.playing() {
        let Some(crash) = player.crash() else { continue };
        if !world.is_solo() {
            lines.push(ResultLine::Name(player.seat));
        }
        lines.push(ResultLine::Words(crash::words(crash.obstacle), Color::WHITE));
    }
    // The console's own card gives the result once the level is over.
    if matches!(world.phase, Phase::Over(_)) {
        return lines;
    }
    let mut unbeaten = world.playing().filter(|player| player.finish.is_none());
    if world.players[0].finish == Some(Finish::Cleared) {
        lines.push(ResultLine::Words("WELL FED!", GOLD[1]));
    } else if !world.is_solo() {
        match (unbeaten.next(), unbeaten.next()) {
            (None, _) => lines.push(ResultLine::Words("DEAD HEAT", GOLD[1])),
            (Some(last), None) => {
                lines.push(ResultLine::Words("ROUND TO", GOLD[1]));
                lines.push(ResultLine::Name(last.seat));
            }
            (Some(_), Some(_)) => {}
        }
    }
    let is_outeaten = world.playing().any(|player| player.finish == Some(Finish::Outeaten));
    if is_outeaten && world.playing().any(|player| player.eaten >= DUEL_QUOTA) {
        lines.push(ResultLine::FirstToQuota);
    }
    lines
}

/// Puts the lines in the middle, or else higher or lower, to keep them off any crash.
fn draw_result(canvas: &Canvas, world: &Classic, lines: &[ResultLine], frame: &mut Frame) {
    let (grid, window) = (&canvas.grid, canvas.grid.window);
    let spacing = grid.square.max(canvas.view.look.cell().h);
    let height = spacing * lines.len() as i32;
    let clearance = |top: i32| {
        let rows = world.playing().filter_map(Player::crash).map(|crash| grid.corner(crash.at).y);
        let gaps = rows.map(|row| (top - row).max(row - (top + height)));
        gaps.min().unwrap_or(i32::MAX).min(RESULT_CLEARANCE * grid.square)
    };
    let tops = [6, 0, 5, 1, 3].map(|sixths| window.y + (window.h - height).max(0) * sixths / 6);
    // The last of equals wins, which is the middle.
    let top = tops.into_iter().max_by_key(|&top| clearance(top)).unwrap_or(window.y);
    for (row, &line) in (0..).zip(lines) {
        let at = Point::new(window.x + window.w / 2, top + row * spacing);
        match line {
            ResultLine::Words(words, color) => frame.label(at, format_args!(" {words} "), color),
            ResultLine::Name(seat) => frame.name_tag(at, seat),
            ResultLine::FirstToQuota => {
                frame.label(at, format_args!(" FIRST TO {DUEL_QUOTA} MEALS "), Color::WHITE);
            }
        }
    }
}
