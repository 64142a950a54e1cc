//! What Snake shows in the HUD.

use super::rules::{Garden, Phase};
use super::tuning::{HURRY_WITHIN, SQUARE_A_SECOND};
use crate::machine::{Color, Meter, Mode, Reading, Seat, Status};

const FRUIT_COLOR: Color = Color::cube(5, 3, 0);
const SPEED_COLOR: Color = Color::cube(2, 4, 5);

pub fn status(garden: &Garden, seat: Seat) -> Status {
    let outcome = match garden.phase {
        Phase::Over(outcome) => Some(outcome),
        _ => None,
    };
    let Some(player) = garden.players.get(seat.index()) else {
        return Status { outcome, ..Status::default() };
    };
    let quota = garden.quota();
    let fruit = |quota| Meter::new("FRUIT", Reading::OutOf(player.eaten, quota), FRUIT_COLOR);
    let length = Meter::new("LENGTH", Reading::Count(player.snake.length() as u32), seat.color());
    let speed = Meter::new("SPEED", Reading::Count(garden.speed() / SQUARE_A_SECOND), SPEED_COLOR);
    let meters = match (garden.mode(), quota.map(fruit)) {
        (Mode::Solo, None) => [Some(length), Some(speed), None, None],
        (Mode::Solo, fruit) => [fruit, Some(length), Some(speed), None],
        (_, fruit) => [fruit, None, None, None],
    };
    let nearly_there = |quota| garden.players.iter().any(|each| each.eaten + HURRY_WITHIN >= quota);
    Status {
        score: player.score,
        lives: player.lives,
        meters,
        hurry: garden.phase == Phase::Playing && quota.is_some_and(nearly_there),
        outcome,
    }
}
