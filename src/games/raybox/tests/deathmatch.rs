//! Deathmatch, and the bots that fill its seats.

use super::*;

fn arena(index: usize, seed: u64) -> Raybox {
    start(&CARTRIDGE.levels_of(DEATHMATCH)[index].level(), &Setup::new(seed, DEATHMATCH, 8))
        .unwrap()
}

/// Plays with the first seats taken by players who hold these buttons.
fn play(game: &mut Raybox, held: &[Buttons], ticks: Ticks) {
    let mut pads = [Pad { vacant: true, ..Pad::default() }; 8];
    for (pad, &held) in pads.iter_mut().zip(held) {
        *pad = Pad::default().then(held);
    }
    for _ in 0..ticks {
        game.tick(&pads, &mut Cues::default());
    }
}

/// Lets bots play until it is over, and gives their frags.
fn play_match(mut game: Raybox, skills: &[Skill]) -> (Vec<u32>, Outcome) {
    let mut bots = Vec::from_iter(
        Seat::all(8).zip(skills).map(|(seat, &skill)| Pilot::bot(&game.rules, seat, skill)),
    );
    loop {
        let mut pads = vec![Pad { vacant: true, ..Pad::default() }; game.rules.players.len()];
        for (pad, bot) in pads.iter_mut().zip(&mut bots) {
            *pad = bot.pad(&game.rules);
        }
        game.rules.tick(&pads, &mut Events::ignored());
        if let Some(outcome) = game.rules.outcome() {
            return (
                game.rules.players[..skills.len()].iter().map(|player| player.frags).collect(),
                outcome,
            );
        }
    }
}

/// Players in a corridor, unshielded, at these columns and facing these ways.
fn line_up(places: &[(i32, i32)]) -> Raybox {
    let mut game = corridor_for(DEATHMATCH, ">........");
    play(&mut game, &vec![Buttons::NONE; places.len()], SHIELD_TIME + 1);
    for (player, &(x, degrees)) in game.rules.players.iter_mut().zip(places) {
        player.move_to(Spawn { square: Point::new(x, 1), angle: Angle::degrees(degrees) });
    }
    game
}

#[test]
fn a_vacant_seat_is_not_in_the_maze_and_a_newcomer_starts_afresh() {
    let mut game = line_up(&[(5, 270), (1, 90)]);
    play(&mut game, &[Buttons::NONE, FIRE.into()], 90);
    assert_eq!(game.rules.stats(Seat::new(1)).score, 1);
    game.rules.players[1].add_weapon(Weapon::Lance);
    play(&mut game, &[Buttons::NONE], 1);
    assert_eq!((game.rules.other_players(Seat::FIRST).count(), game.rules.shots.len()), (0, 0));
    play(&mut game, &[Buttons::NONE; 2], 1);
    let newcomer = game.rules.players[1];
    assert!(
        newcomer.is_alive()
            && (newcomer.frags, newcomer.stats.score) == (0, 0)
            && !newcomer.can_fire(Weapon::Lance)
    );
}

#[test]
fn rivals_who_hit_together_both_get_the_frag_and_a_tie_is_played_out() {
    let mut game = line_up(&[(1, 90), (9, 270), (5, 0)]);
    for player in &mut game.rules.players[..2] {
        player.frags = DEATHMATCH_FRAGS - 1;
    }
    game.rules.players[2].health = RIVAL_HIT_DAMAGE;
    play(&mut game, &[FIRE.into(), FIRE.into(), Buttons::NONE], 1);
    play(&mut game, &[Buttons::NONE; 3], 30);
    assert_eq!([0, 1].map(|seat| game.rules.players[seat].frags), [DEATHMATCH_FRAGS; 2]);
    assert_eq!(game.rules.phase, Phase::Playing);
    play(&mut game, &[Buttons::NONE, FIRE.into()], 120 + VERDICT_TIME);
    assert_eq!(game.rules.outcome(), Some(Outcome::Winner(Seat::new(1))));
}

#[test]
fn blowing_oneself_up_scores_for_nobody_and_costs_the_weapon() {
    let mut game = line_up(&[(1, 270), (9, 90)]);
    game.rules.players[0].add_weapon(Weapon::Launcher);
    game.rules.players[0].weapon = Weapon::Launcher;
    play(&mut game, &[FIRE.into(), Buttons::NONE], 60);
    assert!(!game.rules.players[0].is_alive());
    play(&mut game, &[Buttons::NONE; 2], DYING_TIME);
    assert!(
        game.rules
            .players
            .iter()
            .all(|player| player.stats.score == 0 && player.weapon == Weapon::Blaster)
    );
}

#[test]
fn a_weapon_comes_back_and_time_ends_the_match() {
    let mut game = arena(0, 1);
    play(&mut game, &[Buttons::NONE], 1);
    let home = game.rules.players[0].at;
    game.rules.players[0].at = game.rules.items[0].at;
    play(&mut game, &[Buttons::NONE], 1);
    assert!(matches!(game.rules.items[0], Item { kind: ItemKind::Weapon(_), taken: Some(_), .. }));
    game.rules.players[0].at = home;
    game.rules.players[0].frags = 1;
    play(&mut game, &[Buttons::NONE; 2], RESTOCK_TIME);
    assert_eq!(game.rules.items[0].taken, None);
    play(&mut game, &[Buttons::NONE; 2], DEATHMATCH_SECONDS * TICKS_PER_SECOND);
    assert_eq!(game.rules.outcome(), Some(Outcome::Winner(Seat::FIRST)));
}

#[test]
fn eight_start_apart_and_four_out_of_each_others_sight_in_every_arena() {
    for (index, seed) in (0..CARTRIDGE.levels_of(DEATHMATCH).len())
        .flat_map(|index| (0..4).map(move |seed| (index, seed)))
    {
        let mut game = arena(index, seed);
        play(&mut game, &[Buttons::NONE; 8], 1);
        for (later, player) in game.rules.players.iter().enumerate() {
            for other in &game.rules.players[..later] {
                assert!(!player.at.is_within(Fixed::whole(3), other.at), "arena {index}");
                assert!(
                    later >= 4 || !is_in_sight(&game.rules.maze, player.at, other.at),
                    "arena {index}"
                );
            }
        }
    }
}

#[test]
fn bots_fight_every_arena_to_the_last_frag_and_no_seat_is_favoured() {
    let mut totals = [0; 8];
    for index in 0..CARTRIDGE.levels_of(DEATHMATCH).len() {
        for (seed, seats) in [(1, 8), (2, 8), (3, 8), (4, 2)] {
            let (frags, outcome) = play_match(arena(index, seed), &vec![Skill::Normal; seats]);
            let least_frags = if seats == 8 { DEATHMATCH_FRAGS } else { 5 };
            assert!(
                matches!(outcome, Outcome::Winner(seat) if frags[seat.index()] >= least_frags),
                "arena {index}: {frags:?}"
            );
            if seats == 8 {
                for (total, frags) in totals.iter_mut().zip(frags) {
                    *total += frags;
                }
            }
        }
    }
    assert!(totals.iter().max().unwrap() * 2 < totals.iter().min().unwrap() * 3, "{totals:?}");
}

#[test]
fn each_strength_of_bot_beats_the_one_below_from_either_seat() {
    for pair in
        [[Skill::Hard, Skill::Easy], [Skill::Hard, Skill::Normal], [Skill::Normal, Skill::Easy]]
    {
        let mut totals = [0; 2];
        for (seed, (_, duel)) in (0..4).zip(built_in(DUEL, 1)) {
            let strong = seed % 2;
            let skills = [pair[strong], pair[1 - strong]];
            for (frags, _) in [play_match(arena(seed, 1), &skills), play_match(duel, &skills)] {
                totals = [totals[0] + frags[strong], totals[1] + frags[1 - strong]];
            }
        }
        assert!(totals[0] * 2 > totals[1] * 3, "{pair:?}: {totals:?}");
    }
}

#[test]
fn every_seat_has_its_own_shape_without_colour_and_its_name() {
    for look in [Look::Blocks, Look::Ascii] {
        let mut seen = Vec::new();
        for seat in 0..8 {
            let (mut game, viewer) = (line_up(&[(1, 90); 8]), Seat::new((seat + 1) % 8));
            game.rules.players[seat].at.x += Fixed::whole(3);
            let frame = picture(
                &game,
                View { look, seat: viewer, colors: Colors::Mono, calm: true, ..standard() },
            );
            assert!(frame.labels().iter().any(|label| *label.text == format!("P{}", seat + 1)));
            let lit = frame.pixels().iter().map(|pixel| u8::from(pixel.layer() == Layer::Actor));
            let shape = Vec::from_iter(lit.chain(frame.glyphs().iter().map(|glyph| glyph.mark)));
            assert!(!seen.contains(&shape), "seat {seat}");
            seen.push(shape);
        }
    }
}

#[test]
fn an_empty_arena_and_a_quarter_of_a_screen_can_be_drawn_for_any_seat() {
    let mut game = arena(3, 1);
    for taken in [0, 3] {
        play(&mut game, &vec![Buttons::NONE; taken], 5);
        for (seat, map) in Seat::all(8).zip([false, true].into_iter().cycle()) {
            let size = Size::new(39, 22);
            assert_eq!(
                picture(&game, View { seat, map, split: true, ..View::new(size) }).size(),
                size
            );
        }
    }
}

#[test]
fn everybody_is_told_who_fragged_whom_and_the_victim_follows_the_killer() {
    let mut game = line_up(&[(9, 90), (5, 90), (3, 90)]);
    game.rules.players[1].health = 1;
    play(&mut game, &[Buttons::NONE, Buttons::NONE, FIRE.into()], 10);
    assert!(says(&game, "P3 fragged P2"));
    game.rules.players[2].at = Vector::centre_of(Point::new(7, 1));
    play(&mut game, &[Buttons::NONE; 3], 30);
    assert_eq!(game.rules.players[1].turn_to_face(game.rules.players[2].at), 0);
    play(&mut game, &[Buttons::NONE; 3], FRAG_NEWS_TIME);
    assert!(!says(&game, "P3 fragged P2"));
}

#[test]
fn a_duel_starts_in_an_arena_and_can_be_played_in_any_maze() {
    let (arenas, mazes) = CARTRIDGE.levels_of(DUEL).split_at(CARTRIDGE.levels_of(DEATHMATCH).len());
    assert!(arenas == CARTRIDGE.levels_of(DEATHMATCH) && mazes == CARTRIDGE.levels);
}

#[test]
fn rapid_hits_flash_the_view_fewer_than_three_times_a_second() {
    let mut game = line_up(&[(5, 0), (1, 90), (8, 270)]);
    let is_flashing =
        |game: &Raybox| picture(game, View { true_color: true, ..standard() }).fade().is_some();
    let mut flashes = 0;
    for _ in 0..4 * TICKS_PER_SECOND {
        game.rules.players[0].health = FULL_HEALTH;
        let was_flashing = is_flashing(&game);
        play(&mut game, &[Buttons::NONE, FIRE.into(), FIRE.into()], 1);
        flashes += u32::from(!was_flashing && is_flashing(&game));
    }
    assert!((4..=8).contains(&flashes), "{flashes}");
}

/// What a bot did in some matches, in counts and in ticks.
#[derive(Clone, Copy, Debug, Default)]
struct Habits {
    items_taken: u32,
    deaths: u32,
    facing_a_rival: Ticks,
    in_pools: Ticks,
}

#[test]
fn each_style_of_bot_leads_the_others_in_its_own_habit() {
    let mut habits = [Habits::default(); 4];
    for (seed, index) in [0, 2, 4, 4].into_iter().enumerate() {
        let mut world = arena(index, seed as u64).rules;
        let style_of = |seat: Seat| (seat.index() + seed) % 4;
        let mut bots = Vec::from_iter(Seat::all(4).map(|seat| {
            let mut bot = Pilot::bot(&world, seat, Skill::Normal);
            bot.take_style(BotStyle::ALL[style_of(seat)]);
            bot
        }));
        while world.outcome().is_none() {
            let mut pads = [Pad { vacant: true, ..Pad::default() }; 8];
            for (pad, bot) in pads.iter_mut().zip(&mut bots) {
                *pad = bot.pad(&world);
            }
            world.tick(&pads, &mut Events::ignored());
            for player in &world.players[..4] {
                let own = &mut habits[style_of(player.seat)];
                let has_taken = |item: &&Item| {
                    item.taken == Some(world.clock) && item.at.is_within(PICK_UP_RANGE, player.at)
                };
                own.items_taken += world.items.iter().filter(has_taken).count() as u32;
                own.deaths += u32::from(player.life == Life::Dying { age: 1 });
                if player.is_alive() {
                    own.facing_a_rival += u32::from(world.foe_in_sights(player.seat).is_some());
                    own.in_pools += u32::from(world.maze.tile(player.at.square()) == Tile::Pool);
                }
            }
        }
    }
    let [hunter, coward, glutton, daredevil] = habits;
    let leads = |leader: Habits, habit: fn(&Habits) -> u32| {
        habits.iter().filter(|other| habit(other) * 11 > habit(&leader) * 10).count() == 1
    };
    assert!(leads(hunter, |own| own.facing_a_rival), "{habits:?}");
    assert!(leads(coward, |own| 100_000 / own.deaths), "{habits:?}");
    assert!(leads(glutton, |own| own.items_taken), "{habits:?}");
    assert!(leads(daredevil, |own| own.in_pools), "{habits:?}");
}
