//! What the console shows for the game: the meters of the HUD, and the level's goal.

use crate::games::raybox::art::COLORS;
use crate::games::raybox::level::{KeyColor, LeverColor, Unlocks, UpgradeKind, Weapon};
use crate::games::raybox::rules::{Player, World};
use crate::games::raybox::tuning::*;
use crate::machine::{Meter, Meters, Reading, Seat};

const LOW_AMMO: u32 = 3;

/// The most important come first, and between rivals that is the frags.
pub fn meters(world: &World, seat: Seat) -> Meters {
    let player = world.player(seat);
    let health = Some(health_meter(player));
    let ammo = ammo_meter(player);
    let time = Some(time_meter(world));
    let running =
        player.is_running.then_some(Meter::new("RUN", Reading::None, COLORS.interface.running));
    let wanted: &[Option<Meter>] = if let Some(contest) = world.contest {
        let frags = Reading::OutOf(player.frags, contest.frags_to_win());
        &[Some(Meter::new("FRAGS", frags, seat.color())), health, ammo, time, running]
    } else {
        &[
            health,
            boss_meter(world),
            ammo,
            keys_meter(world.unlocks),
            upgrade_meter(world, player),
            running,
            time,
        ]
    };
    let mut present = wanted.iter().flatten().copied();
    std::array::from_fn(|_| present.next())
}

fn health_meter(player: &Player) -> Meter {
    let color =
        if player.health <= LOW_HEALTH { COLORS.interface.danger } else { player.seat.color() };
    Meter::new("HP", Reading::Bar(player.health, player.full_health), color)
}

fn ammo_meter(player: &Player) -> Option<Meter> {
    let label = match player.weapon {
        Weapon::Blaster => return None,
        Weapon::Scattergun => "SHELLS",
        Weapon::Lance => "CELLS",
        Weapon::Launcher => "ROCKETS",
    };
    let count = player.inventory.ammo(player.weapon);
    Some(Meter::new(
        label,
        Reading::Count(count),
        if count < LOW_AMMO { COLORS.interface.danger } else { COLORS.interface.ammo },
    ))
}

/// The most fleeting of the upgrades that are at work.
fn upgrade_meter(world: &World, player: &Player) -> Option<Meter> {
    let is_rampaging = world.upgrades.has(UpgradeKind::Rampage) && player.timers.overdrive > 0;
    let states = [
        (UpgradeKind::PhaseStep, "PHASED", world.is_phased(player)),
        (UpgradeKind::Rampage, "RAMPAGE", is_rampaging),
        (UpgradeKind::Aegis, "AEGIS", world.is_aegis_up(player)),
        (UpgradeKind::Capacitor, "CHARGED", world.is_capacitor_charged(player)),
    ];
    let (upgrade, label, _) = states.into_iter().find(|&(_, _, is_at_work)| is_at_work)?;
    Some(Meter::new(label, Reading::None, upgrade.spec().color))
}

fn time_meter(world: &World) -> Meter {
    if let Some(seconds) = world.overtime_seconds_left() {
        return Meter::new("OVERTIME", Reading::Seconds(seconds), COLORS.interface.danger);
    }
    let seconds = world.seconds_left();
    let color =
        if seconds <= HURRY_SECONDS { COLORS.interface.danger } else { COLORS.interface.time };
    Meter::new(if world.is_versus() { "TIME" } else { "PAR" }, Reading::Seconds(seconds), color)
}

/// The bar is that of the present phase.
fn boss_meter(world: &World) -> Option<Meter> {
    let boss = world.awake_boss()?;
    let label = ["BOSS 1/3", "BOSS 2/3", "BOSS 3/3"][boss.phase];
    let [most, least] = [boss.phase, boss.phase + 1].map(|phase| boss.health_at_phase(phase));
    Some(Meter::new(
        label,
        Reading::Bar(boss.health - least, most - least),
        COLORS.interface.danger,
    ))
}

/// It has the colour of the last key in its label.
fn keys_meter(unlocks: Unlocks) -> Option<Meter> {
    use KeyColor::{Blue, Red, Yellow};
    let (label, last) = match [Red, Blue, Yellow].map(|key| unlocks.has_key(key)) {
        [false, false, false] => return None,
        [true, false, false] => ("KEY R", Red),
        [false, true, false] => ("KEY B", Blue),
        [false, false, true] => ("KEY Y", Yellow),
        [true, true, false] => ("KEYS RB", Blue),
        [true, false, true] => ("KEYS RY", Yellow),
        [false, true, true] => ("KEYS BY", Yellow),
        [true, true, true] => ("KEYS RBY", Yellow),
    };
    Some(Meter::new(label, Reading::None, last.color()))
}

/// The goal of a level that has just begun, in at most 60 characters.
pub fn describe_goal(world: &World) -> String {
    if let Some(contest) = world.contest {
        let frags = contest.frags_to_win();
        let minutes = world.par_seconds / 60;
        return format!("Be first to {frags} frags, or lead after {minutes} minutes");
    }
    let needed = world.needed_unlocks();
    let keys = Vec::from_iter(KeyColor::ALL.into_iter().filter(|&key| needed.has_key(key)));
    let levers =
        Vec::from_iter(LeverColor::ALL.into_iter().filter(|&lever| needed.has_lever(lever)));
    let bosses = Vec::from_iter(world.monsters.iter().filter(|monster| monster.kind.is_boss()));
    let mut steps = Vec::new();
    match keys[..] {
        [] => {}
        [key] => steps.push(format!("find the {} key", key.name())),
        _ => steps.push(format!("find {} keys", keys.len())),
    }
    match levers[..] {
        [] => {}
        [lever] => steps.push(format!("pull the {} lever", lever.name())),
        _ => steps.push("pull both levers".into()),
    }
    if steps.len() == 2 && !bosses.is_empty() {
        // There is no room to name them as well as the boss.
        steps = vec!["find keys and levers".into()];
    }
    match bosses[..] {
        [] => {}
        [boss] => steps.push(format!("kill {}", boss.spec().name)),
        _ => steps.push("kill the bosses".into()),
    }
    if steps.is_empty() {
        return "Reach the exit".into();
    }
    let mut goal = format!("{} and reach the exit", steps.join(", "));
    goal[..1].make_ascii_uppercase();
    goal
}
