//! What Snake shows in the HUD.

use crate::games::snake::art::{GOLD, power_color, power_name};
use crate::games::snake::rules::{Arena, Classic, Phase};
use crate::games::snake::tuning::{HURRY_WITHIN, POWER_LIFE, SQUARE_A_SECOND};
use crate::machine::{Color, Meter, Meters, Reading, Seat};

const SPEED_COLOR: Color = Color::cube(2, 4, 5);

pub fn meters(world: &Classic, seat: Seat) -> Meters {
    let player = &world.players[seat.index()];
    let food = match (world.layout.fruit, world.layout.mice) {
        (_, 0) => "FRUIT",
        (0, _) => "MICE",
        _ => "FOOD",
    };
    let goal = world.quota().map(|quota| match world.is_chasing_prize() {
        true => Meter::new("GOLDEN APPLE", Reading::None, GOLD[1]),
        false => Meter::new(food, Reading::OutOf(player.eaten.min(quota), quota), GOLD[0]),
    });
    let power = player.power.map(|(power, left)| {
        Meter::new(power_name(power), Reading::Bar(left, POWER_LIFE), power_color(power))
    });
    let length = Meter::new("LENGTH", Reading::Count(player.snake.length() as u32), seat.color());
    let speed = Meter::new("SPEED", Reading::Count(world.pace() / SQUARE_A_SECOND), SPEED_COLOR);
    let own = [length, speed].into_iter().filter(|_| world.is_solo());
    let mut meters = goal.into_iter().chain(power).chain(own);
    std::array::from_fn(|_| meters.next())
}

pub fn arena_meters(arena: &Arena, seat: Seat) -> Meters {
    let entrant = &arena.entrants[seat.index()];
    let length = if entrant.is_in() { entrant.snake.length() as u32 } else { 0 };
    let length = Meter::new("LENGTH", Reading::Count(length), seat.color());
    [Some(length), Some(Meter::new("PEAK", Reading::Count(entrant.best), GOLD[0])), None, None]
}

pub fn is_nearly_won(world: &Classic) -> bool {
    let is_near = |quota| world.playing().any(|each| each.eaten + HURRY_WITHIN >= quota);
    world.phase == Phase::Playing && world.quota().is_some_and(is_near)
}
