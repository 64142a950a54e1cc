//! What each monster asks of a player.

use super::*;

fn wait_until(game: &mut Raybox, done: impl Fn(&Monster) -> bool) {
    assert!((0..1000).any(|_| {
        wait(game, 1);
        done(&game.rules.monsters[0])
    }));
}

#[test]
fn a_knights_shield_stops_bolts_until_he_swings_and_never_stops_the_lance() {
    let mut game = armed(corridor(">......K"), Weapon::Blaster);
    wait_until(&mut game, Monster::is_guarding);
    let mut lanced = armed(game.clone(), Weapon::Lance);
    let health = game.rules.monsters[0].health;
    hold(&mut lanced, FIRE, 1);
    assert!(lanced.rules.monsters[0].health < health);
    assert!(hold(&mut game, FIRE, 100).has(Sound::Ricochet));
    assert_eq!(game.rules.monsters[0].health, health);
    wait_until(&mut game, |knight| matches!(knight.state, State::WindingUp { .. }));
    hold(&mut game, FIRE, 70);
    assert!(!game.rules.monsters[0].is_alive());
}

#[test]
fn a_shot_puffball_takes_its_neighbours_along_and_one_left_alone_hurts_and_pays_nothing() {
    let mut game = hall(">...SSC");
    hold(&mut game, FIRE, 30);
    assert_eq!(
        (game.rules.living_monsters().count(), game.rules.players[0].health),
        (0, FULL_HEALTH)
    );
    let mut game = hall(">...S");
    assert!(wait(&mut game, 400).has(Sound::Hurt));
    assert_eq!((game.rules.living_monsters().count(), game.rules.players[0].stats.score), (0, 0));
}

#[test]
fn a_turret_stays_put_and_fires_three_from_beyond_the_sight_of_others() {
    let mut game = hall(">..........TE");
    let home = game.rules.monsters[0].at;
    wait_until(&mut game, |turret| turret.state == State::Recovering { ticks_left: 0 });
    assert_eq!((game.rules.shots.len(), game.rules.monsters[0].at), (3, home));
    assert_eq!(game.rules.monsters[1].state, State::Waiting);
}

#[test]
fn a_wraith_that_is_hit_jumps_out_of_the_sights() {
    let mut game = hall(">..A..");
    hold(&mut game, FIRE, 1);
    wait_until(&mut game, |wraith| wraith.flinch_left > 0);
    assert!(game.rules.foe_in_sights(Seat::FIRST).is_none());
}

#[test]
fn a_bat_strays_further_from_the_straight_line_than_a_crab() {
    let weaving = |tiles| {
        let mut game = hall(tiles);
        (0..60)
            .map(|_| {
                let before = game.rules.monsters[0].at.y;
                wait(&mut game, 1);
                (game.rules.monsters[0].at.y - before).abs().0
            })
            .sum::<i32>()
    };
    assert!(weaving(">......Z") > 2 * weaving(">......C"));
}

#[test]
fn the_queen_keeps_up_a_small_brood() {
    let mut game = armed(hall(">......Q"), Weapon::Blaster);
    wait(&mut game, 3000);
    assert!(
        (MOST_HATCHED..MOST_HATCHED + 2)
            .contains(&game.rules.living_monsters().filter(|monster| monster.is_minion()).count())
    );
}

#[test]
fn the_overmind_cannot_be_hurt_until_its_turret_is_dead() {
    let mut game = armed(hall(">...M.T"), Weapon::Blaster);
    let health = game.rules.monsters[0].health;
    hold(&mut game, FIRE, 100);
    assert_eq!(game.rules.monsters[0].health, health);
    game.rules.monsters[1].wound(u32::MAX, Vector::ZERO);
    hold(&mut game, FIRE, 100);
    assert!(game.rules.monsters[0].health < health);
}

#[test]
fn every_monster_gives_a_third_of_a_seconds_warning_before_it_harms() {
    for tile in monster_tiles() {
        let mut game = hall(&format!(">..{tile}."));
        let mut warned = 0;
        assert!(
            (0..1000).any(|_| {
                warned +=
                    u32::from(matches!(game.rules.monsters[0].state, State::WindingUp { .. }));
                wait(&mut game, 1).has(Sound::Hurt)
            }),
            "{tile}"
        );
        assert!(warned >= 17, "{tile}");
    }
}
