//! Lessons, and how a burst token is explained.

use super::*;
use crate::games::onslaught::level::DoorOffset;
use crate::games::onslaught::show::lessons;
use crate::machine::{Meter, Reading};

#[test]
fn the_campaign_explains_every_monster_boss_power_up_tile_and_rule() {
    let mut cues = Cues::default();
    for level in CARTRIDGE.levels {
        let mut game = start(level.text, 1, SOLO);
        let mut pilot = Autopilot::new(&game, Seat::FIRST);
        while game.age < 1000 {
            game.tick(&[pilot.pad(&game)], &mut cues);
        }
    }
    let tiles = [Tile::Spring, Tile::Belt(Side::Left), Tile::Crate { hits_left: 1 }, Tile::Current];
    let more = [Tile::Ice, Tile::Vent, Tile::Door { pair: 0, exit: DoorOffset::new(Point::DOWN) }];
    let all = (MonsterKind::ALL.iter().map(|kind| kind.spec().lesson))
        .chain(BossKind::ALL.iter().map(|kind| kind.spec().lesson))
        .chain(PowerUp::ALL.iter().map(|power_up| power_up.spec().lesson))
        .chain(tiles.into_iter().chain(more).map(|tile| lessons::of_tile(tile).unwrap()))
        .chain(DeviceKind::ALL.iter().map(|kind| kind.spec().lesson))
        .chain([
            lessons::SAVING,
            lessons::FEVER,
            lessons::LAID_TOKEN,
            lessons::SHORT_FUSE,
            lessons::WAVES,
            lessons::JAMMED,
            lessons::DARK,
            lessons::WIND,
            lessons::SHIELD,
            lessons::GENERATOR,
            lessons::TOKEN,
            lessons::CHAIN,
            lessons::RADAR,
        ]);
    for lesson in all {
        assert!(cues.lessons().contains(&lesson) && lesson.len() <= 70, "{lesson}");
    }
}

#[test]
fn a_monster_is_explained_only_once_it_is_in_view() {
    let mut game = arena(ROAD);
    game.add(MonsterKind::Crab, 10, 4, Side::Left);
    let lesson = MonsterKind::Crab.spec().lesson;
    assert!(!game.idle(20).lessons().contains(&lesson));
    assert!(game.idle(130).lessons().contains(&lesson));
}

#[test]
fn a_token_counts_down_and_what_its_burst_cost_is_shown_and_explained() {
    let mut game = arena(ROAD);
    game.add_token(9, 4);
    game.add_token(10, 4);
    let says = |game: &TestGame, map, text: &str| {
        let frame = picture(game, View { map, ..View::new(View::STANDARD) });
        frame.labels().iter().any(|label| label.text.trim() == text)
    };
    assert!(game.idle(TOKEN_LIFE - 125).lessons().contains(&lessons::URGENT));
    assert!(says(&game, false, "3"));
    assert!(game.idle(130).lessons().contains(&lessons::BURST));
    assert!([false, true].into_iter().all(|map| says(&game, map, "2 TOKENS BURST: -18s")));
    let meters = game.show.meters(&game, Seat::FIRST);
    assert_eq!(meters[0].unwrap().color, COLORS.danger);
    assert_eq!(meters[1], Some(Meter::new("LOST", Reading::Seconds(18), COLORS.danger)));
    assert!(game.idle(game.clock - 10).lessons().contains(&lessons::HURRY));
}
