//! The meters, the stage's goal in words, and the choice of music.

use super::captions::PLACE_NAMES;
use crate::games::specbong::art::{COLORS, tunes};
use crate::games::specbong::level::{Goal, Side, Stage};
use crate::games::specbong::rules::terrain::Wind;
use crate::games::specbong::rules::{Phase, World, player::Player};
use crate::games::specbong::tuning::*;
use crate::machine::{Meter, Meters, Music, Reading, Seat, TICKS_PER_SECOND};

pub fn meters(world: &World, seat: Seat) -> Meters {
    let stage = &world.stage;
    let player = world.player(seat);
    let time = time_meter(world, player);
    let progress = Some(progress_meter(stage, player, seat));
    let warning = warning_meter(world, player);
    let by_importance = if world.is_race {
        [Some(place_meter(world, player)), time, progress, warning]
    } else {
        let extra = warning.or_else(|| gift_meter(stage, player));
        if stage.task_count == 0 {
            [time, extra, progress, None]
        } else {
            [progress, time, extra, None]
        }
    };
    let mut present = by_importance.into_iter().flatten();
    std::array::from_fn(|_| present.next())
}

/// A racer's place as it stands. It turns gold once it is final.
fn place_meter(world: &World, player: &Player) -> Meter {
    let color = if player.place.is_some() { COLORS.gold } else { COLORS.snow };
    Meter::new(PLACE_NAMES[world.place_of(player)], Reading::None, color)
}

/// The bonus, or the time that a racer has left to finish.
fn time_meter(world: &World, player: &Player) -> Option<Meter> {
    let color = if is_time_short(world) { COLORS.time_short } else { COLORS.time };
    if !world.is_race {
        return Some(Meter::new("BONUS", Reading::Count(world.bonus), color));
    }
    let seconds = world.finish_countdown?.div_ceil(TICKS_PER_SECOND);
    player.place.is_none().then_some(Meter::new("HURRY", Reading::Seconds(seconds), color))
}

fn progress_meter(stage: &Stage, player: &Player, seat: Seat) -> Meter {
    let done = player.tasks.done as u32;
    let task_count = stage.task_count as u32;
    if stage.goal.has_boss() || done < task_count {
        return Meter::new(stage.goal.spec().meter, Reading::OutOf(done, task_count), COLORS.gold);
    }
    let whole_climb = stage.start.at.y.abs_diff(stage.penguin.at.y).max(1);
    let from_penguin =
        if player.has_won { 0 } else { player.climber.standing_y.abs_diff(stage.penguin.at.y) };
    if player.tasks.carries_penguin {
        Meter::new(
            "TO THE SLED",
            Reading::Bar(from_penguin.min(whole_climb), whole_climb),
            COLORS.gold,
        )
    } else {
        let climbed = whole_climb.saturating_sub(from_penguin);
        Meter::new("HEIGHT", Reading::Bar(climbed, whole_climb), seat.color())
    }
}

/// The most pressing of the mallet's time, the wind and the water.
fn warning_meter(world: &World, player: &Player) -> Option<Meter> {
    if world.phase != Phase::Climbing {
        return None;
    }
    if player.mallet > 0 {
        return Some(Meter::new("MALLET", Reading::Bar(player.mallet, MALLET_TIME), COLORS.orange));
    }
    if let Some(wind) = Wind::at(&world.stage, world.clock) {
        let label = if wind.towards == Side::Right { "WIND >>" } else { "<< WIND" };
        return Some(Meter::new(label, Reading::None, COLORS.ice));
    }
    let nearness = (FLOOD_LAG + player.climber.standing_y - player.flood?.y).clamp(0, FLOOD_LAG);
    Some(Meter::new("WATER", Reading::Bar(nearness as u32, FLOOD_LAG as u32), COLORS.ice_shade))
}

fn gift_meter(stage: &Stage, player: &Player) -> Option<Meter> {
    let gifts = player.tasks.gifts(stage);
    let reading = Reading::OutOf(gifts.taken, gifts.total);
    (gifts.total > 0).then_some(Meter::new("GIFTS", reading, COLORS.violet))
}

/// What wins the stage, for the help and pause pages.
pub fn goal(world: &World) -> String {
    let stage = &world.stage;
    let has_tasks = stage.task_count > 0;
    let task = if stage.goal == Goal::Climb && stage.sled.is_some() {
        if has_tasks {
            "get every key and carry the penguin to the sled"
        } else {
            "fetch the penguin and carry it to the sled"
        }
    } else if has_tasks {
        stage.goal.spec().summary
    } else if stage.penguin.at.y < stage.start.at.y {
        "climb to the penguin"
    } else {
        "reach the penguin"
    };
    if world.is_race {
        format!("Be first to {task}")
    } else {
        task[..1].to_uppercase() + &task[1..]
    }
}

pub fn music(world: &World) -> Music {
    let stage = &world.stage;
    let tune =
        tunes::index_of(if stage.goal.has_boss() { "boss" } else { stage.theme.spec().word });
    // Once the bonus is gone, there is nothing left to hurry for.
    Music { tune, hurry: is_time_short(world) && (world.is_race || world.bonus > 0) }
}

fn is_time_short(world: &World) -> bool {
    let is_short =
        if world.is_race { world.finish_countdown.is_some() } else { world.bonus <= LOW_BONUS };
    is_short && world.phase == Phase::Climbing
}
