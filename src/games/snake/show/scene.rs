//! Draws the whole board.

use super::canvas::Canvas;
use super::effects::Effects;
use super::walls::Walls;
use super::{floor, items, snake};
use crate::games::snake::art::GOLD;
use crate::games::snake::rules::{Finish, Phase};
use crate::machine::{Color, Fields, Frame, Point};

const WALL_FLASH: Fields = 6;

pub fn draw(canvas: &Canvas, walls: &Walls, effects: &Effects, frame: &mut Frame) {
    let world = canvas.world;
    let crashed = world.playing().any(|player| player.finish == Some(Finish::Crashed));
    let flashing =
        crashed && !canvas.view.calm && matches!(world.phase, Phase::Ending(..WALL_FLASH));
    floor::ground(canvas, frame);
    floor::features(canvas, frame);
    walls.draw(canvas, flashing, frame);
    world.fruit.iter().for_each(|&fruit| items::fruit(canvas, fruit, frame));
    world.pickup.into_iter().for_each(|pickup| items::pickup(canvas, pickup, frame));
    effects.draw(&canvas.grid, frame);
    world.playing().for_each(|player| snake::body(canvas, player, frame));
    world.creatures.iter().for_each(|&creature| items::creature(canvas, creature, frame));
    world.playing().for_each(|player| snake::head(canvas, player, frame));
    floor::portal_holes(canvas, &world.layout.board, frame);
    floor::surround(canvas, frame);
    captions(canvas, effects, frame);
}

fn captions(Canvas { world, grid, .. }: &Canvas, effects: &Effects, frame: &mut Frame) {
    let middle = grid.window.corner() + Point::new(grid.window.w, grid.window.h) / 2;
    effects.notice.draw(frame, |_| Point::new(middle.x, (grid.square / 2).max(grid.window.y)));
    if !world.is_solo() && (world.clock == 0 || matches!(world.phase, Phase::Restarting(_))) {
        for player in world.playing() {
            let above = grid.corner(player.snake.head().at - Point::new(0, 2));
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
