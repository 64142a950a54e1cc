//! What Snake shows in the HUD, and the goal that the help gives.

use super::chain;
use crate::games::snake::art::{COLORS, power_color};
use crate::games::snake::level::RivalKind;
use crate::games::snake::rules::{ActivePower, Arena, Classic, Phase, Player, SeatState};
use crate::games::snake::tuning::*;
use crate::machine::{Meter, Meters, Reading, Seat, TICKS_PER_SECOND};

pub const ARENA_GOAL: &str = "Score the most in one life: eat, and make rivals hit you";

pub fn goal(world: &Classic) -> String {
    if !world.is_solo() {
        return format!("Be the last with a life. First to {DUEL_QUOTA} meals wins a round");
    }
    if let Some(rival) = &world.rival {
        return rival.kind.spec().goal.into();
    }
    if world.rush.is_some() {
        return "Score all you can in five minutes. Keep the multiplier up".into();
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
    let meals = meals_meter(world, player);
    let power = player.power.map(|ActivePower { power, steps_left }| {
        Meter::new(power.spec().label, Reading::Bar(steps_left, POWER_LIFE), power_color(power))
    });
    let wanted = if world.is_solo() {
        let length = Reading::Count(player.snake.length() as u32);
        let speed = Reading::Count(world.current_speed() / SQUARE_A_SECOND);
        let length = Meter::new("LENGTH", length, seat.color());
        let speed = Meter::new("SPEED", speed, COLORS.speed_meter);
        let chain = (world.variant.most_multiplier() > 1).then(|| chain::meter(player.chain));
        let [aim, threat] = aim_meters(world);
        [aim.or(meals), threat, chain, power, Some(length), Some(speed)]
    } else {
        // Lives decide a duel, so they come first: a rival's HUD may have room for no more.
        let lives = Reading::Count(player.stats.lives.into());
        [Some(Meter::new("LIVES", lives, COLORS.lives_meter)), meals, power, None, None, None]
    };
    let mut without_gaps = wanted.into_iter().flatten();
    std::array::from_fn(|_| without_gaps.next())
}

/// What a rush or a rival's level has in place of a quota.
fn aim_meters(world: &Classic) -> [Option<Meter>; 2] {
    if let Some(rush) = &world.rush {
        let time = Reading::Seconds(rush.time_left.div_ceil(TICKS_PER_SECOND));
        let color = if is_nearly_won(world) { COLORS.danger } else { COLORS.dark_gold };
        return [Some(Meter::new("TIME", time, color)), None];
    }
    let Some(rival) = &world.rival else { return [None; 2] };
    let row = rival.kind.spec();
    let [.., color] = COLORS.rival_skin(rival.kind).scales;
    let health = Meter::new(row.label, Reading::OutOf(rival.wounds_left(), row.wounds), color);
    let belly = Meter::new("FED", Reading::OutOf(rival.meals, GLUTTON_APPETITE), COLORS.danger);
    [Some(health), (rival.kind == RivalKind::Glutton).then_some(belly)]
}

/// How far a player is towards the quota, if there is one.
fn meals_meter(world: &Classic, player: &Player) -> Option<Meter> {
    let quota = world.quota()?;
    if world.is_chasing_prize() {
        return Some(Meter::new("GOLDEN APPLE", Reading::None, COLORS.gold));
    }
    let food = match (world.layout.fruit, world.layout.mice) {
        (_, 0) => "FRUIT",
        (0, _) => "MICE",
        _ => "FOOD",
    };
    Some(Meter::new(food, Reading::OutOf(player.eaten.min(quota), quota), COLORS.dark_gold))
}

pub fn arena_meters(arena: &Arena, seat: Seat) -> Meters {
    let player = &arena.players[seat.index()];
    let length = if player.is_on_board() { player.snake.length() as u32 } else { 0 };
    let length = Meter::new("LENGTH", Reading::Count(length), seat.color());
    let present = || arena.players.iter().filter(|other| other.state != SeatState::Vacant);
    let ahead = present().filter(|other| other.score > player.score).count() as u32;
    let place = Reading::OutOf(ahead + 1, (present().count() as u32).max(ahead + 1));
    let peak = Meter::new("PEAK", Reading::Count(player.best), COLORS.dark_gold);
    [
        Some(Meter::new("PLACE", place, COLORS.gold)),
        Some(length),
        Some(peak),
        Some(chain::meter_with_bar(player.chain)),
    ]
}

pub fn is_nearly_won(world: &Classic) -> bool {
    let is_near = |quota| world.playing().any(|player| player.eaten + HURRY_WITHIN >= quota);
    let is_nearly_over = world.quota().is_some_and(is_near)
        || world.rival.as_ref().is_some_and(|rival| rival.wounds_left() == 1)
        || world.rush.as_ref().is_some_and(|rush| rush.time_left <= RUSH_HURRY);
    world.phase == Phase::Playing && is_nearly_over
}
