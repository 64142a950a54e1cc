//! What Snake shows in the HUD.

use crate::games::snake::art::{GOLD, power_color, power_name};
use crate::games::snake::rules::{Arena, Classic, Phase, Presence};
use crate::games::snake::tuning::{DUEL_QUOTA, HURRY_WITHIN, POWER_LIFE, SQUARE_A_SECOND};
use crate::machine::{Color, Meter, Meters, Reading, Seat};

const SPEED_COLOR: Color = Color::cube(2, 4, 5);
const LIVES_COLOR: Color = Color::cube(5, 1, 1);

pub const ARENA_GOAL: &str = "Score the most in one life: eat, and make rivals hit you";

pub fn goal(world: &Classic) -> String {
    if !world.is_solo() {
        return format!("Be the last with a life. First to {DUEL_QUOTA} meals wins a round");
    }
    let Some(quota) = world.quota() else { return "Eat until you fill the board".into() };
    let food = match (world.layout.fruit, world.layout.mice, quota) {
        (_, 0, _) => "fruit",
        (0, _, 1) => "mouse",
        (0, _, _) => "mice",
        (_, _, 1) => "fruit or mouse",
        _ => "fruit or mice",
    };
    let prize = if world.layout.prize { ", then catch the golden apple" } else { "" };
    format!("Eat {quota} {food}{prize}")
}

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
    // Lives decide a duel, so they come first: a rival's HUD may have room for no more.
    let lives = Meter::new("LIVES", Reading::Count(player.stats.lives.into()), LIVES_COLOR);
    let lives = (!world.is_solo()).then_some(lives);
    let mut meters = lives.into_iter().chain(goal).chain(power).chain(own);
    std::array::from_fn(|_| meters.next())
}

pub fn arena_meters(arena: &Arena, seat: Seat) -> Meters {
    let entrant = &arena.entrants[seat.index()];
    let length = if entrant.is_in() { entrant.snake.length() as u32 } else { 0 };
    let length = Meter::new("LENGTH", Reading::Count(length), seat.color());
    let present = || arena.entrants.iter().filter(|other| other.presence != Presence::Vacant);
    let ahead = present().filter(|other| other.score > entrant.score).count() as u32;
    let place = Reading::OutOf(ahead + 1, (present().count() as u32).max(ahead + 1));
    let peak = Meter::new("PEAK", Reading::Count(entrant.best), GOLD[0]);
    [Some(Meter::new("PLACE", place, GOLD[1])), Some(length), Some(peak), None]
}

pub fn is_nearly_won(world: &Classic) -> bool {
    let is_near = |quota| world.playing().any(|each| each.eaten + HURRY_WITHIN >= quota);
    world.phase == Phase::Playing && world.quota().is_some_and(is_near)
}
