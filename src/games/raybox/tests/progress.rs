//! Lessons, the tally, the ending, and where points come from.

use super::*;

#[test]
fn every_kind_of_thing_has_a_short_lesson_of_its_own_when_it_is_first_met() {
    let monsters = Vec::from_iter(monster_tiles().map(String::from));
    let others = "R $ * H P D J U , ' ! ~ + ? X 1#1 R( 0 O \"".split(' ');
    let things = monsters.iter().map(String::as_str).chain(others);
    let mut taught = wait(&mut corridor(">........."), 30).lessons().to_vec();
    let mut games = Vec::from_iter(things.map(|thing| {
        (
            thing,
            match thing {
                "X" => corridor(">."),
                "0" | "O" => hall(&format!(">.{thing}......")),
                _ => corridor(&format!(">.{thing}........")),
            },
        )
    }));
    games.push(("lever", maze("##### #>../ #X###")));
    games.push(("gate", maze("##### />.=X #####")));
    for (thing, mut game) in games {
        let cues = wait(&mut game, 130);
        let new = Vec::from_iter(
            cues.lessons().iter().filter(|lesson| !taught.contains(lesson)).copied(),
        );
        assert!(new.len() == 1 && new[0].len() <= 70, "{thing}: {new:?}");
        taught.extend(new);
    }
}

#[test]
fn nothing_is_explained_before_it_is_seen() {
    assert_eq!(wait(&mut corridor("GJ>........."), 30).lessons(), [""; 0]);
}

#[test]
fn the_tally_counts_monsters_treasure_secrets_and_time() {
    let mut game = maze("########## #>$.C....X ##?####### ##$####### ##########");
    hold(&mut game, Buttons::from(Button::Up) | FIRE, 200 + 4 * TALLY_LINE_TIME);
    let words = Vec::from_iter(
        picture(&game, standard()).labels().iter().map(|label| label.text.replace(' ', "")),
    );
    for line in ["Monsters1/1+1000", "Treasure1/2+0", "Secrets0/1+0", "Time/par0:02.6/2:00+2360"] {
        assert!(words.iter().any(|text| text == line), "{line} is not among {words:?}");
    }
}

#[test]
fn the_queens_bats_pay_nothing_and_leave_the_tally_alone() {
    let mut game = armed(hall(">......Q"), Weapon::Blaster);
    let mut kills = 0;
    for _ in 0..6000 {
        game.rules.monsters[0].health = MonsterKind::Queen.spec().health;
        let bat = game
            .rules
            .living_monsters()
            .find(|monster| monster.is_minion())
            .map(|monster| monster.at);
        let player = &mut game.rules.players[0];
        player.angle = bat.map_or(player.angle, |at| (at - player.at).angle());
        kills += u32::from(hold(&mut game, FIRE, 1).has(Sound::Pop));
    }
    assert!(kills > 10);
    assert_eq!(game.rules.players[0].stats.score, 0);
    assert_eq!(game.rules.tally()[0].count, TallyCount::Things { done: 0, total: 1 });
}

#[test]
fn dying_waiting_and_working_doors_bring_back_nothing_that_pays() {
    let mut game = corridor(">$RC(?...........");
    game.rules.players[0].stats.endless_lives = true;
    let scores = [(); 4].map(|()| {
        for _ in 0..12 {
            hold(&mut game, Buttons::from(Button::Up) | FIRE | USE, 15);
        }
        wait(&mut game, RESTOCK_TIME + DOOR_WAIT);
        game.rules.players[0].health = 0;
        wait(&mut game, DYING_TIME + 2);
        game.rules.players[0].stats.score
    });
    assert_eq!(scores, [GEM_POINTS + KEY_POINTS + 100 + SECRET_POINTS; 4]);
}

#[test]
fn the_ending_moves_and_has_its_last_words_in_every_view() {
    let Ending { length, draw, .. } = CARTRIDGE.ending.unwrap();
    for look in [Look::Blocks, Look::Ascii, Look::Fine] {
        for size in [Size::new(40, 22), View::STANDARD, Size::new(400, 216)] {
            let frames = Vec::from_iter((0..=length).step_by(length as usize / 10).map(|time| {
                let mut frame = Frame::default();
                draw(time, &View { look, ..View::new(size) }, &mut frame);
                frame
            }));
            assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
            assert_eq!(frames[10].labels()[0].text.trim(), "THE END");
        }
    }
}
