//! The pilot, which also proves that the levels can be won.

use super::*;
use crate::machine::{FIELDS_PER_SECOND, Sound};

const MINUTE: Fields = 60 * FIELDS_PER_SECOND;

#[test]
fn it_fills_the_open_board_which_wins() {
    let mut table = Table::new(CARTRIDGE.levels[0], Mode::Solo, 1);
    let mut longest = 0;
    table.fly(40 * MINUTE, |table, _| longest = longest.max(table.snake().length()));
    assert_eq!((table.outcome(), longest), (Some(Outcome::Cleared), 38 * 21));
}

#[test]
fn it_clears_every_other_level_in_one_run_on_several_seeds() {
    for seed in 0..4 {
        let mut carried = (0, 3);
        for text in &CARTRIDGE.levels[1..] {
            let mut table = Table::new(text, Mode::Solo, seed);
            (table.garden.players[0].score, table.garden.players[0].lives) = carried;
            table.fly(2 * MINUTE, |_, _| {});
            assert_eq!(table.outcome(), Some(Outcome::Cleared), "seed {seed}\n{text}");
            carried = (table.player().score, table.player().lives);
        }
    }
}

#[test]
fn it_eats_steadily_without_twitching() {
    let mut table = Table::new(CARTRIDGE.levels[0], Mode::Solo, 2);
    let mut presses = 0;
    table.fly(MINUTE, |_, pressed| presses += pressed.iter().count());
    let eaten = table.player().eaten as usize;
    assert!(eaten >= 25 && presses <= 3 * eaten, "{eaten} fruit, {presses} presses");
    assert!(!table.cues.has(Sound::Death));
}

#[test]
fn it_finishes_a_duel_on_every_level_and_wins_from_either_seat() {
    let outcomes: Vec<Outcome> = (0..)
        .zip(CARTRIDGE.levels)
        .map(|(seed, text)| {
            let mut table = Table::new(text, Mode::Versus, seed);
            table.fly(5 * MINUTE, |_, _| {});
            table.outcome().expect(text)
        })
        .collect();
    assert!(Seat::BOTH.iter().all(|&seat| outcomes.contains(&Outcome::Winner(seat))));
}
