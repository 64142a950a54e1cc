//! Everything that the game takes from its assets. A fault in them fails here, with its file and
//! line.

use super::*;
use crate::games::onslaught::art::{self, EDITOR_TILES, PROPS, Scenery, scene_palette};
use crate::games::onslaught::level::Theme;

#[test]
fn every_monster_and_boss_has_its_frames_and_a_visible_colour() {
    art::preload();
    let sprites = ActorSprites::new(4, MonsterKind::ALL.to_vec(), BossKind::ALL.to_vec());
    for kind in MonsterKind::ALL {
        let monster = sprites.monster(kind);
        assert!(!monster.usual.right.is_empty(), "{kind:?}");
        assert!(monster.special.iter().all(|(_, frames)| !frames.right.is_empty()), "{kind:?}");
        assert_ne!(COLORS.monster(kind), Color::BLACK, "{kind:?}");
    }
    for kind in BossKind::ALL {
        let sprite = sprites.boss(kind).resting.right[0].size();
        let body = kind.spec().size;
        assert!(sprite.w >= body.w && sprite.h >= body.h, "{kind:?}");
        assert_ne!(COLORS.boss(kind), Color::BLACK, "{kind:?}");
    }
}

#[test]
fn every_theme_paints_a_maze_and_the_editors_tiles() {
    let game = arena(ROAD);
    let floor = Point::new(TILE, 5 * TILE);
    for theme in Theme::ALL {
        let mut frame = Frame::default();
        frame.begin(game.maze.size_in_pixels(), Point::ZERO, Color::BLACK);
        let window = frame.window();
        Scenery::of(&game.maze, theme).draw(&mut frame, window);
        assert_eq!(frame.get(floor).unwrap().layer(), Layer::Scenery, "{theme:?}");
        assert!(EDITOR_TILES.theme(theme).block.get(Point::ZERO).is_some(), "{theme:?}");
    }
}

#[test]
fn every_backdrop_has_depth_and_is_darker_than_the_top_of_a_floor() {
    let game = arena(ROAD);
    for theme in Theme::ALL {
        let mut frame = Frame::default();
        frame.begin(game.maze.size_in_pixels(), Point::ZERO, Color::BLACK);
        let window = frame.window();
        Scenery::of(&game.maze, theme).draw(&mut frame, window);
        let backdrop = frame.pixels().iter().filter(|pixel| pixel.layer() == Layer::Backdrop);
        let mut lumas =
            Vec::from_iter(backdrop.map(|pixel| scene_palette().rgb(pixel.color()).luma()));
        lumas.sort();
        let [dark, middling, light] = [5, 50, 95].map(|percent| lumas[lumas.len() * percent / 100]);
        let floor =
            scene_palette().rgb(frame.get(Point::new(TILE, 5 * TILE)).unwrap().color()).luma();
        assert!(
            light - dark >= 16 && middling + 40 <= floor,
            "{theme:?}: {dark} {middling} {light} {floor}"
        );
    }
}

#[test]
fn the_pairs_of_doors_and_an_urgent_token_differ_by_more_than_hue() {
    let outline =
        |sprite: &Sprite| Sprite::from_fn(sprite.size(), |at| sprite.get(at).map(|_| Color::WHITE));
    assert_ne!(outline(&PROPS.doors[0][0]), outline(&PROPS.doors[1][0]));
    assert_ne!(PROPS.map_symbols.doors[0], PROPS.map_symbols.doors[1]);
    let [first, second] = ['A', 'B'].map(|mark| outline(EDITOR_TILES.figure(mark).unwrap()));
    assert_ne!(first, second);
    assert!(COLORS.doors[0].luma().abs_diff(COLORS.doors[1].luma()) >= 40);
    assert!(PROPS.token.iter().all(|token| outline(token) != outline(&PROPS.urgent_token)));
}

#[test]
fn the_manual_gives_every_monsters_hits_and_points() {
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/onslaught.md"));
    for kind in MonsterKind::ALL {
        let spec = kind.spec();
        let start = format!("| `{}` | {}", spec.name, spec.hits);
        let row = manual.lines().find(|line| line.starts_with(&start));
        assert!(row.is_some_and(|row| row.contains(&format!("| {} |", spec.points))), "{kind:?}");
    }
}
