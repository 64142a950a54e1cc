//! What the console's HUD row shows for a seat.

use crate::games::raybox::level::{Key, Weapon};
use crate::games::raybox::rules::{State, World};
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Meter, Meters, Reading, Seat};

/// By the bits of a set of keys.
const KEY_LABELS: [&str; 8] =
    ["", "KEY R", "KEY B", "KEYS RB", "KEY Y", "KEYS RY", "KEYS BY", "KEYS RBY"];
/// By weapon.
const AMMO_LABELS: [&str; 4] = ["", "SHELLS", "CELLS", "ROCKETS"];
const DANGER: Color = Color::cube(5, 1, 1);

pub fn meters(world: &World, seat: Seat) -> Meters {
    let player = world.player(seat);
    let (duel, seconds) = (world.is_versus(), world.seconds_left());

    let color = if player.health <= LOW_HEALTH { DANGER } else { seat.color() };
    let health = Meter::new("HP", Reading::Bar(player.health, FULL_HEALTH), color);
    let progress = if let Some(contest) = world.contest {
        Some(Meter::new(
            "FRAGS",
            Reading::OutOf(player.frags, contest.frags_to_win()),
            seat.color(),
        ))
    } else {
        let last = Key::ALL.into_iter().rfind(|&key| world.keys.has(key));
        last.map(|key| Meter::new(KEY_LABELS[world.keys.key_bits()], Reading::None, key.color()))
    };
    let color = if seconds <= HURRY_SECONDS { DANGER } else { Color::grey(19) };
    let time = Meter::new(if duel { "TIME" } else { "PAR" }, Reading::Seconds(seconds), color);
    let overtime = world
        .overtime_seconds_left()
        .map(|left| Meter::new("OVERTIME", Reading::Seconds(left), DANGER));
    let time = overtime.unwrap_or(time);
    let running = player.running.then_some(Meter::new("RUN", Reading::None, Color::cube(5, 4, 0)));

    let ammo = (player.weapon != Weapon::Blaster).then(|| {
        let (label, count) =
            (AMMO_LABELS[player.weapon as usize], player.ammo[player.weapon as usize]);
        Meter::new(
            label,
            Reading::Count(count),
            if count < 3 { DANGER } else { Color::cube(5, 4, 2) },
        )
    });
    let boss = world.boss().filter(|boss| boss.state != State::Waiting);
    let boss =
        boss.map(|boss| Meter::new("BOSS", Reading::Bar(boss.health, boss.full_health), DANGER));
    let all = if duel {
        [progress, Some(health), ammo, Some(time), running, None]
    } else {
        [Some(health), boss, ammo, progress, running, Some(time)]
    };
    let mut shown = all.into_iter().flatten();
    std::array::from_fn(|_| shown.next())
}
