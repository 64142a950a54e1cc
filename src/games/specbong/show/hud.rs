//! The meters, and the choice of music.

use super::feedback::PLACES;
use crate::games::specbong::art::inks::*;
use crate::games::specbong::art::tunes;
use crate::games::specbong::level::{Cycle, Goal};
use crate::games::specbong::rules::terrain::wind;
use crate::games::specbong::rules::{Phase, World};
use crate::games::specbong::tuning::*;
use crate::machine::{Meter, Meters, Music, Reading, Seat, TICKS_PER_SECOND};

pub fn meters(world: &World, seat: Seat) -> Meters {
    let (stage, player) = (&world.stage, world.player(seat));
    let playing = world.phase == Phase::Climbing;
    let color = if is_late(world) { c(5, 1, 1) } else { c(5, 4, 1) };
    let time = if world.race {
        let left = world.last_call.filter(|_| player.place.is_none());
        left.map(|left| {
            Meter::new("HURRY", Reading::Seconds(left.div_ceil(TICKS_PER_SECOND)), color)
        })
    } else {
        Some(Meter::new("BONUS", Reading::Count(world.bonus), color))
    };
    // The place turns gold once it is final.
    let place_color = if player.place.is_some() { GOLD } else { SNOW };
    let place = Meter::new(PLACES[world.place_of(player)], Reading::None, place_color);

    let (done, tasks) = (player.tasks.done as u32, stage.tasks as u32);
    let whole = stage.start.at.y.abs_diff(stage.penguin.at.y).max(1);
    let left = if player.has_won { 0 } else { player.climber.stood.abs_diff(stage.penguin.at.y) };
    let progress = Some(match stage.goal {
        Goal::Climb if player.tasks.rescued => {
            Meter::new("TO THE SLED", Reading::Bar(left.min(whole), whole), GOLD)
        }
        Goal::Climb if done == tasks => {
            Meter::new("HEIGHT", Reading::Bar(whole.saturating_sub(left), whole), seat.color())
        }
        Goal::Climb => Meter::new("KEYS", Reading::OutOf(done, tasks), GOLD),
        Goal::Pegs => Meter::new("PEGS", Reading::OutOf(done, tasks), GOLD),
        Goal::Boiler => Meter::new("COAL", Reading::OutOf(done, tasks), GOLD),
        Goal::Bells | Goal::Mallets => Meter::new("HITS", Reading::OutOf(done, tasks), GOLD),
    });

    let mallet = (player.mallet > 0)
        .then(|| Meter::new("MALLET", Reading::Bar(player.mallet, MALLET_TIME), ORANGE));
    let (gust, side) = wind(stage, world.clock);
    let arrows = if side > 0 { "WIND >>" } else { "<< WIND" };
    let wind = (gust != Cycle::Rest).then(|| Meter::new(arrows, Reading::None, ICE));
    let water = player.flood.map(|flood| {
        let near = (FLOOD_LAG + player.climber.stood - flood.y).clamp(0, FLOOD_LAG);
        Meter::new("WATER", Reading::Bar(near as u32, FLOOD_LAG as u32), ICE_SHADE)
    });
    let urgent = mallet.or(wind).or(water).filter(|_| playing);
    let (taken, all) = player.tasks.gifts(stage);
    let gifts =
        (all > 0).then(|| Meter::new("GIFTS", Reading::OutOf(taken as u32, all as u32), VIOLET));
    let all = match (world.race, stage.tasks) {
        (true, _) => [Some(place), time, progress, urgent],
        (false, 0) => [time, urgent.or(gifts), progress, None],
        (false, _) => [progress, time, urgent.or(gifts), None],
    };
    let mut shown = all.into_iter().flatten();
    std::array::from_fn(|_| shown.next())
}

/// What wins the stage, for the help and pause pages.
pub fn goal(world: &World) -> String {
    let stage = &world.stage;
    let task = match stage.goal {
        Goal::Climb => match (stage.tasks > 0, stage.sled.is_some()) {
            (false, false) if stage.penguin.at.y < stage.start.at.y => "climb to the penguin",
            (false, false) => "reach the penguin",
            (true, false) => "fetch every key and free the penguin",
            (false, true) => "fetch the penguin and carry it to the sled",
            (true, true) => "get every key and carry the penguin to the sled",
        },
        Goal::Pegs => "pull every peg out of the yeti's tower",
        Goal::Boiler => "carry every bucket of coal to the furnace",
        Goal::Bells => "ring every bell while the yeti is over it",
        Goal::Mallets => "knock a ball back at the yeti with every mallet",
    };
    if world.race { format!("Be first to {task}") } else { task[..1].to_uppercase() + &task[1..] }
}

pub fn music(world: &World) -> Music {
    let tune = if world.stage.goal.has_boss() { tunes::BOSS } else { world.stage.theme as usize };
    Music { tune, hurry: is_late(world) && (world.race || world.bonus > 0) }
}

fn is_late(world: &World) -> bool {
    let late = if world.race { world.last_call.is_some() } else { world.bonus <= LOW_BONUS };
    late && world.phase == Phase::Climbing
}
