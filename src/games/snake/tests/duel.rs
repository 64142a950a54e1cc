//! The rules for two players. Each case is played from both seats.

use super::*;
use crate::games::snake::tuning::{DUEL_QUOTA, START_LENGTH};
use crate::machine::Rng;
use Heading::*;

type Place = ((i32, i32), Heading);

/// Gives `play` a bare board with `seat` at the first place and its rival at the second.
fn from_both_seats(first: Place, second: Place, play: impl Fn(&mut Table, Seat)) {
    for seat in Seat::BOTH {
        let mut table = Table::bare(&open_level(), Mode::Versus);
        table.lay(seat, first.0, first.1, START_LENGTH);
        table.lay(seat.other(), second.0, second.1, START_LENGTH);
        play(&mut table, seat);
    }
}

/// The lives of `seat` and of its rival when the round has ended.
fn lives_after_round(table: &mut Table, seat: Seat) -> [u8; 2] {
    table.until(|table| table.garden.phase != Phase::Playing);
    [seat, seat.other()].map(|seat| table.garden.status(seat).lives)
}

#[test]
fn a_head_on_crash_costs_both_a_life_whatever_the_gap() {
    for rival in [((20, 9), Left), ((21, 9), Left), ((15, 14), Up)] {
        from_both_seats(((10, 9), Right), rival, |table, seat| {
            assert_eq!(lives_after_round(table, seat), [2, 2]);
        });
    }
}

#[test]
fn a_head_on_crash_on_both_last_lives_is_a_draw_whatever_the_scores() {
    from_both_seats(((10, 9), Right), ((20, 9), Left), |table, seat| {
        table.garden.players.iter_mut().for_each(|player| player.lives = 1);
        table.garden.players[seat.index()].score = 500;
        table.until(|table| table.outcome().is_some());
        assert_eq!(table.outcome(), Some(Outcome::Draw));
    });
}

#[test]
fn running_into_the_rival_costs_only_the_runner() {
    from_both_seats(((10, 9), Right), ((15, 13), Up), |table, seat| {
        assert_eq!(lives_after_round(table, seat), [2, 3]);
    });
}

#[test]
fn following_the_rivals_tail_is_safe() {
    from_both_seats(((10, 9), Right), ((14, 9), Right), |table, seat| {
        assert_eq!(lives_after_round(table, seat), [3, 2]);
    });
}

#[test]
fn a_fruit_bitten_by_both_at_once_feeds_both() {
    from_both_seats(((10, 9), Right), ((10, 11), Right), |table, _| {
        table.plant((12, 9), Portion::Large);
        table.steps(3);
        assert_eq!(Seat::BOTH.map(|seat| table.garden.status(seat).score), [50, 50]);
    });
}

#[test]
fn the_first_to_the_quota_takes_the_round_and_a_tie_costs_both() {
    for (rival_eaten, lives) in [(0, [3, 2]), (DUEL_QUOTA - 1, [2, 2])] {
        from_both_seats(((10, 9), Right), ((10, 11), Right), |table, seat| {
            table.garden.players[seat.index()].eaten = DUEL_QUOTA - 1;
            table.garden.players[seat.other().index()].eaten = rival_eaten;
            table.plant((12, 9), Portion::Large);
            assert_eq!(lives_after_round(table, seat), lives);
            table.crash();
            assert!(table.garden.players.iter().all(|player| player.eaten == 0));
        });
    }
}

#[test]
fn the_last_snake_with_a_life_wins() {
    from_both_seats(((10, 9), Right), ((30, 12), Right), |table, seat| {
        table.garden.players[seat.other().index()].lives = 1;
        table.until(|table| table.outcome().is_some());
        for viewer in Seat::BOTH {
            assert_eq!(table.garden.status(viewer).outcome, Some(Outcome::Winner(seat)));
        }
    });
}

#[test]
fn each_pad_steers_its_own_snake_and_neither_can_start_a_round_early() {
    let mut table = Table::bare(&open_level(), Mode::Versus);
    table.until(|table| table.garden.phase == Phase::Restarting(0));
    table.garden.tick(&[press(Down), press(Up)], &mut table.cues);
    assert_eq!(table.garden.phase, Phase::Restarting(1));
    table.until(|table| table.head() != (5, 4));
    assert_eq!(table.head(), (5, 5));
    assert_eq!(table.garden.players[1].snake.head().at, Point::new(34, 17));
}

#[test]
fn mirrored_play_is_a_draw_on_every_level() {
    for (seed, text) in (0..).zip(CARTRIDGE.levels) {
        let (mut table, mut rng) = (Table::bare(text, Mode::Versus), Rng::new(seed));
        while table.outcome().is_none() {
            let heading = rng.pick(&Heading::ALL);
            table.garden.tick(&[press(heading), press(heading.opposite())], &mut table.cues);
            table.wait(rng.below(40));
        }
        assert_eq!(table.outcome(), Some(Outcome::Draw), "{text}");
    }
}
