//! Co-op and duels.

use super::*;
use crate::games::raybox::player::Life;

/// Rivals in a corridor, facing each other.
fn face_off() -> Raybox {
    let mut game = corridor_for(Mode::Versus, ">....");
    game.players[0].appear((Point::new(1, 1), Angle::degrees(90)));
    game.players[1].appear((Point::new(5, 1), Angle::degrees(270)));
    game
}

#[test]
fn partners_share_keys_cannot_hurt_each_other_and_leave_together() {
    let mut game = corridor_for(Mode::Coop, ">.R.(.");
    let held = [Button::Fire, Button::Up].map(Buttons::from);
    assert!(!hold_both(&mut game, held, 150 + TALLY_TIME).has(Sound::Hurt));
    assert_eq!(outcome(&game), Some(Outcome::Cleared));
    assert_eq!(game.status(Seat::One).meters[1].unwrap().label, "KEY R");
    assert_eq!(game.players[1].score, game.players[0].score + KEY_POINTS);
}

#[test]
fn co_op_goes_on_until_both_are_out() {
    let mut game = corridor_for(Mode::Coop, ">..");
    for (seat, expected) in [(0, None), (1, Some(Outcome::GameOver))] {
        (game.players[seat].health, game.players[seat].lives) = (0, 1);
        wait(&mut game, DYING_TIME + 2);
        assert_eq!((game.players[seat].life, outcome(&game)), (Life::Out, expected));
    }
}

#[test]
fn partners_who_reach_a_gem_together_both_score() {
    let mut game = corridor_for(Mode::Coop, ">.$...");
    game.players[1].at = game.players[0].at;
    hold_both(&mut game, [Button::Up.into(); 2], 40);
    assert_eq!(game.players.map(|player| player.score), [GEM_POINTS; 2]);
}

#[test]
fn rivals_who_fire_together_fall_together_and_draw() {
    let mut game = face_off();
    game.players.iter_mut().for_each(|player| player.frags = DUEL_FRAGS - 1);
    hold_both(&mut game, [Button::Fire.into(); 2], 100 + VERDICT_TIME);
    assert_eq!(outcome(&game), Some(Outcome::Draw));
}

#[test]
fn either_seat_wins_by_the_last_frag_or_by_leading_when_time_is_up() {
    for (seat, frags) in Seat::BOTH.into_iter().flat_map(|seat| [(seat, 0), (seat, DUEL_FRAGS - 1)])
    {
        let (mut game, mut held) = (face_off(), [Buttons::NONE; 2]);
        (game.players[seat.index()].frags, held[seat.index()]) = (frags, Button::Fire.into());
        hold_both(&mut game, held, 100 + VERDICT_TIME);
        assert_eq!(outcome(&game).is_some(), frags > 0);
        wait(&mut game, DUEL_SECONDS * 50);
        assert_eq!(outcome(&game), Some(Outcome::Winner(seat)));
    }
}

#[test]
fn a_toss_decides_who_starts_where() {
    let first = |seed| try_maze("###### #>...X ######", Mode::Versus, seed).unwrap().players[0].at;
    let at_the_mark = (0..200).filter(|&seed| first(seed).square().x == 1).count();
    assert!((80..=120).contains(&at_the_mark));
}

#[test]
fn rivals_start_out_of_sight_and_pilots_find_each_other_on_every_level() {
    for (name, mut game) in (1..=3).flat_map(|seed| built_in(Mode::Versus, seed)) {
        assert!(!tracer::in_sight(&game.maze, game.players[0].at, game.players[1].at), "{name}");
        fly(&mut game, Fields::MAX, |_| {});
        assert!(game.players.iter().any(|player| player.frags == DUEL_FRAGS), "{name}");
    }
}
