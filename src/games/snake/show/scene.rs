//! Draws a level on one screen.

use super::canvas::Canvas;
use super::effects::Effects;
use super::figure::Figure;
use super::projection::Projection;
use super::walls::{self, Piece};
use super::{floor, items};
use crate::games::snake::art::{Face, GOLD, Skin};
use crate::games::snake::level::{Power, Tile};
use crate::games::snake::rules::{Classic, Finish, Phase, Player};
use crate::games::snake::tuning::{FLASH, POWER_WARNING};
use crate::machine::{Color, Frame, Point, Ticks, View, blink};

const WALL_FLASH: Ticks = 6;

pub fn draw(world: &Classic, walls: &[Piece], effects: &Effects, view: &View, frame: &mut Frame) {
    let board = &world.layout.board;
    let followed = world.players.get(view.seat.index()).unwrap_or(&world.players[0]);
    let grid = Projection::new(board.size(), view, followed.snake.head().at.x);
    let canvas = &Canvas::new(view, grid, world.layout.ground, world.layout.theme);
    let crashed = world.playing().any(|player| player.finish == Some(Finish::Crashed));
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
    floor::surround(canvas, board.size(), frame);
    captions(canvas, world, effects, frame);
}

fn skin(world: &Classic, player: &Player, view: &View) -> Skin {
    match (player.finish, world.phase, player.power) {
        (Some(_), Phase::Ending(age @ ..FLASH), _) if blink(age) && !view.calm => Skin::FLASH,
        (Some(Finish::Crashed | Finish::Outeaten), ..) => Skin::BEATEN,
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
    let prey = || world.creatures.iter().filter(|it| it.species.is_prey()).map(|it| it.area);
    let is_food = |at| world.goodies().chain(prey()).any(|area| area.contains(at));
    let (face, facing) = match player.finish {
        // A crashed snake faces what it hit.
        Some(Finish::Crashed) => (Face::Wincing, snake.heading()),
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
            frame.label(middle, " ROUND TO ", Color::WHITE);
            frame.name_tag(middle + Point::new(0, (2 * grid.square).max(2)), last.seat);
        }
        _ => {}
    }
}
