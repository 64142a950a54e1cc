//! What the console's HUD row shows for a seat.

use super::maze::Key;
use super::monster::State;
use super::rules::{Phase, Raybox};
use super::tuning::{DUEL_FRAGS, FULL_HEALTH, HURRY_SECONDS, LOW_HEALTH};
use crate::machine::{Color, Meter, Mode, Reading, Seat, Status};

/// By the bits of a set of keys.
const KEY_LABELS: [&str; 8] =
    ["", "KEY R", "KEY B", "KEYS RB", "KEY Y", "KEYS RY", "KEYS BY", "KEYS RBY"];
const DANGER: Color = Color::cube(5, 1, 1);

pub fn status(game: &Raybox, seat: Seat) -> Status {
    let player = game.player(seat);
    let (duel, seconds) = (game.mode == Mode::Versus, game.seconds_left());
    let hurry = (1..=HURRY_SECONDS).contains(&seconds);

    let color = if player.health <= LOW_HEALTH { DANGER } else { seat.color() };
    let health = Meter::new("HP", Reading::Bar(player.health, FULL_HEALTH), color);
    let progress = if duel {
        Some(Meter::new("FRAGS", Reading::OutOf(player.frags, DUEL_FRAGS), seat.color()))
    } else {
        let last = Key::ALL.into_iter().rfind(|&key| game.keys.has(key));
        last.map(|key| Meter::new(KEY_LABELS[usize::from(game.keys.0)], Reading::None, key.color()))
    };
    let color = if seconds <= HURRY_SECONDS { DANGER } else { Color::grey(19) };
    let time = Meter::new(if duel { "TIME" } else { "PAR" }, Reading::Seconds(seconds), color);
    let running = player.running.then_some(Meter::new("RUN", Reading::None, Color::cube(5, 4, 0)));

    Status {
        score: player.score,
        lives: player.lives,
        meters: if duel {
            [progress, Some(health), Some(time), running]
        } else {
            [Some(health), progress, Some(time), running]
        },
        hurry: hurry || game.warden().is_some_and(|warden| warden.state != State::Waiting),
        outcome: if let Phase::Over(outcome) = game.phase { Some(outcome) } else { None },
    }
}
