//! The pilot, which also proves that the levels can be won.

use super::*;

#[test]
fn it_fills_the_open_board_which_wins() {
    let mut game = Harness::new(endless(), 1, 1);
    let mut longest = 0;
    game.autoplay(40 * MINUTE, |game, _| longest = longest.max(game.snake().length()));
    assert_eq!((game.outcome(), longest), (Some(Outcome::Cleared), 38 * 21));
}

#[test]
fn it_clears_the_campaign_in_one_run_on_several_seeds() {
    for seed in 0..4 {
        let mut carried = (0, 3);
        for text in campaign() {
            let mut game = Harness::new(text, 1, seed);
            (game.world.players[0].stats.score, game.world.players[0].stats.lives) = carried;
            game.autoplay(4 * MINUTE, |_, _| {});
            assert_eq!(game.outcome(), Some(Outcome::Cleared), "seed {seed}\n{text}");
            carried = (game.player().stats.score, game.player().stats.lives);
        }
    }
}

#[test]
fn it_eats_steadily_without_twitching() {
    let mut game = Harness::new(endless(), 1, 2);
    let mut presses = 0;
    game.autoplay(MINUTE, |_, pressed| presses += pressed.iter().count());
    let eaten = game.player().eaten as usize;
    assert!(eaten >= 25 && presses <= 3 * eaten, "{eaten} fruit, {presses} presses");
    assert!(!game.cues.has(Sound::Death));
}

#[test]
fn it_finishes_a_duel_on_every_level_and_wins_from_either_seat() {
    let outcomes: Vec<Outcome> = (0..)
        .zip(texts())
        .map(|(seed, text)| {
            let mut game = Harness::new(text, 2, seed);
            game.autoplay(5 * MINUTE, |_, _| {});
            game.outcome().expect(text)
        })
        .collect();
    assert!(BOTH.iter().all(|&seat| outcomes.contains(&Outcome::Winner(seat))));
}
