//! The meters, and the choice of music.

use crate::games::specbong::art::inks::*;
use crate::games::specbong::art::tunes;
use crate::games::specbong::level::{Cycle, Goal};
use crate::games::specbong::rules::terrain::wind;
use crate::games::specbong::rules::{Phase, World};
use crate::games::specbong::tuning::*;
use crate::machine::{Meter, Meters, Music, Reading, Seat};

pub fn meters(world: &World, seat: Seat) -> Meters {
    let (stage, player) = (&world.stage, world.player(seat));
    let playing = world.phase == Phase::Climbing;
    let color = if is_late(world) { c(5, 1, 1) } else { c(5, 4, 1) };
    let bonus = Some(Meter::new("BONUS", Reading::Count(world.bonus), color));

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
    if world.race || stage.tasks > 0 {
        [progress, bonus, urgent.or(gifts), None]
    } else {
        [bonus, urgent.or(gifts), progress, None]
    }
}

pub fn music(world: &World) -> Music {
    let tune = if world.stage.goal.has_boss() { tunes::BOSS } else { world.stage.theme as usize };
    Music { tune, hurry: is_late(world) && world.bonus > 0 }
}

fn is_late(world: &World) -> bool {
    world.bonus <= LOW_BONUS && world.phase == Phase::Climbing
}
