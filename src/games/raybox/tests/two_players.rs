//! Co-op and duels.

use super::*;

/// Rivals in a corridor, facing each other.
fn face_off() -> Raybox {
    let mut game = corridor_for(DUEL, ">....");
    game.rules.players[0].move_to(Spawn { square: Point::new(1, 1), angle: Angle::degrees(90) });
    game.rules.players[1].move_to(Spawn { square: Point::new(5, 1), angle: Angle::degrees(270) });
    game
}

#[test]
fn partners_share_keys_cannot_hurt_each_other_and_leave_together() {
    let mut game = corridor_for(COOP, ">.R.(.");
    let held = [FIRE, Button::Up].map(Buttons::from);
    assert!(!hold_both(&mut game, held, 150 + TALLY_TIME).has(Sound::Hurt));
    assert_eq!(game.rules.outcome(), Some(Outcome::Cleared));
    assert_eq!(game.show.meters(&game.rules, Seat::FIRST)[1].unwrap().label, "KEY R");
    assert_eq!(game.rules.players[1].stats.score, game.rules.players[0].stats.score + KEY_POINTS);
}

#[test]
fn more_partners_meet_tougher_monsters_and_four_win_every_level() {
    for level in CARTRIDGE.levels.iter().map(BuiltIn::level) {
        let start = |seats| start(&level, &Setup::new(1, COOP, seats)).unwrap();
        let health =
            |game: &Raybox| game.rules.monsters.iter().map(|monster| monster.health).sum::<u32>();
        let mut four = start(4);
        assert!(health(&four) > health(&start(2)) && health(&start(2)) >= health(&start(1)));
        let_pilots_play(&mut four, 20_000, |_| {});
        assert_eq!(four.rules.outcome(), Some(Outcome::Cleared), "{}", level.name());
    }
}

#[test]
fn a_bot_waits_at_the_exit_for_its_partner() {
    let mut game = corridor_for(COOP, ">............");
    let mut bot = Pilot::bot(&game.rules, Seat::new(1), Skill::Hard);
    let mut play = |held: Buttons, ticks| {
        for _ in 0..ticks {
            game.tick(&[Pad::default().then(held), bot.pad(&game.rules)], &mut Cues::default());
        }
        game.rules.phase
    };
    assert_eq!(play(Buttons::NONE, 1000), Phase::Playing);
    play(Button::Up.into(), 170);
    assert!(matches!(play(Buttons::NONE, 100), Phase::Tally { .. }));
}

#[test]
fn co_op_goes_on_until_both_are_out() {
    let mut game = corridor_for(COOP, ">..");
    for (seat, expected) in [(0, None), (1, Some(Outcome::GameOver))] {
        game.rules.players[seat].health = 0;
        game.rules.players[seat].stats.lives = 1;
        wait(&mut game, DYING_TIME + 2);
        assert_eq!((game.rules.players[seat].life, game.rules.outcome()), (Life::Out, expected));
    }
}

#[test]
fn partners_who_reach_a_gem_together_both_score() {
    let mut game = corridor_for(COOP, ">.$...");
    game.rules.players[1].at = game.rules.players[0].at;
    hold_both(&mut game, [Button::Up.into(); 2], 40);
    assert_eq!([0, 1].map(|seat| game.rules.players[seat].stats.score), [GEM_POINTS; 2]);
}

#[test]
fn rivals_who_fire_together_fall_together_and_draw() {
    let mut game = face_off();
    for player in &mut game.rules.players {
        player.frags = DUEL_FRAGS - 1;
    }
    hold_both(&mut game, [FIRE.into(); 2], 100 + VERDICT_TIME);
    assert_eq!(game.rules.outcome(), Some(Outcome::Draw));
}

#[test]
fn either_seat_wins_by_the_last_frag_or_by_leading_when_time_is_up() {
    for (seat, frags) in Seat::all(2).flat_map(|seat| [(seat, 0), (seat, DUEL_FRAGS - 1)]) {
        let (mut game, mut held) = (face_off(), [Buttons::NONE; 2]);
        game.rules.players[seat.index()].frags = frags;
        held[seat.index()] = FIRE.into();
        hold_both(&mut game, held, 100 + VERDICT_TIME);
        assert_eq!(game.rules.outcome().is_some(), frags > 0);
        wait(&mut game, DUEL_SECONDS * 50);
        assert_eq!(game.rules.outcome(), Some(Outcome::Winner(seat)));
    }
}

#[test]
fn a_toss_decides_who_starts_where() {
    let first = |seed| try_maze("###### #>...X ######", DUEL, seed).unwrap().rules.players[0].at;
    let at_the_mark = (0..200).filter(|&seed| first(seed).square().x == 1).count();
    assert!((80..=120).contains(&at_the_mark));
}

#[test]
fn rivals_start_out_of_sight_and_pilots_find_each_other_on_every_level() {
    for (name, mut game) in (1..=3).flat_map(|seed| built_in(DUEL, seed)) {
        assert!(
            !is_in_sight(&game.rules.maze, game.rules.players[0].at, game.rules.players[1].at),
            "{name}"
        );
        let_pilots_play(&mut game, Ticks::MAX, |_| {});
        assert!(game.rules.players.iter().any(|player| player.frags == DUEL_FRAGS), "{name}");
    }
}

#[test]
fn three_and_four_play_as_partners_and_as_rivals() {
    for (mode, seats) in [(COOP, 3), (COOP, 4), (DUEL, 3), (DUEL, 4)] {
        let level = Level::parse(CARTRIDGE.levels[1].text).unwrap();
        let mut game = start(&level, &Setup::new(1, mode, seats)).unwrap();
        let_pilots_play(&mut game, 10_000, |_| {});
        assert!(matches!(game.rules.outcome(), Some(Outcome::Cleared | Outcome::Winner(_))));
    }
}
