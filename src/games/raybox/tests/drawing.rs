//! Both views, the effects, and the debug poses.

use super::*;

fn ascii(game: &Raybox) -> String {
    let frame = picture(game, View { look: Look::Ascii, colors: Colors::Mono, ..standard() });
    frame.glyphs().iter().map(|glyph| char::from(glyph.mark)).collect()
}

#[test]
fn the_ascii_view_is_printable_ascii_all_through_every_level() {
    for (name, mut game) in built_in(COOP, 1) {
        let_pilots_play(&mut game, Ticks::MAX, |game| {
            if game.rules.clock % 11 == 0 {
                let frame = picture(
                    game,
                    View { look: Look::Ascii, map: game.rules.clock % 2 == 0, ..standard() },
                );
                assert_eq!(frame.size(), Size::new(80, 23));
                assert!(
                    frame.glyphs().iter().all(|glyph| (b' '..=b'~').contains(&glyph.mark)),
                    "{name}"
                );
                assert!(frame.labels().iter().all(|label| label.text.is_ascii()), "{name}");
            }
        });
    }
}

#[test]
fn without_colour_doors_locks_exits_secrets_and_monsters_each_have_their_own_marks() {
    let signs = [
        ("..+", "O | O"),
        ("R..(", "RED"),
        ("..", "EXIT"),
        ("..?", "?"),
        ("..E", "(@)"),
        ("...C", "oo"),
    ];
    let plain = ascii(&maze("##### #>..# #X###"));
    for (tiles, sign) in signs {
        assert!(ascii(&corridor(&format!(">{tiles}"))).contains(sign), "{tiles}");
        assert!(!plain.contains(sign), "{sign}");
    }
}

#[test]
fn a_flat_wall_ahead_has_no_fisheye() {
    let game = maze("######### #.......# #.......# #.......# #...^...# ####X####");
    let frame = picture(&game, standard());
    let top = |x: usize| (0..46).find(|&y| frame.pixels()[y * 80 + x].layer() == Layer::Scenery);
    assert!(top(0).is_some() && (1..80).all(|x| top(x) == top(0)));
}

#[test]
fn a_wall_hides_a_figure_behind_it() {
    let shown = |tiles| {
        let frame = picture(&corridor(tiles), standard());
        frame.pixels().iter().filter(|pixel| pixel.layer() == Layer::Actor).count()
    };
    assert_eq!(shown(">.+G"), shown(">.+."));
    assert!(shown(">.G+") > shown(">.+."));
}

#[test]
fn the_origin_follows_the_facing_through_whole_turns_without_a_jump() {
    let mut game = corridor(">..");
    let mut origin = picture(&game, standard()).window().x;
    for _ in 0..300 {
        hold(&mut game, Button::Left, 1);
        let next = picture(&game, standard()).window().x;
        assert!((2..=6).contains(&(origin - next)));
        origin = next;
    }
}

#[test]
fn each_effect_moves_the_picture_unless_motion_is_reduced() {
    let changes: [fn(&mut Player, &mut PlayerEffects); 5] = [
        |_, effects| effects.wobble_left = 25,
        |_, effects| effects.shutter_left = 8,
        |_, effects| effects.jiggle_left = 9,
        |_, effects| effects.tilt = Angle::QUARTER,
        |player, _| {
            player.velocity = player.angle.direction() * RUN_SPEED;
            player.distance_walked = 1200;
        },
    ];
    // The red edges of a hit are information, and stay.
    let middle = |game: &Raybox, calm| {
        let frame = picture(game, View { calm, ..standard() });
        frame.pixels().chunks(80).flat_map(|row| row[3..77].to_vec()).collect::<Vec<_>>()
    };
    let still = corridor(">...");
    for change in changes {
        let mut moved = still.clone();
        change(&mut moved.rules.players[0], &mut moved.show.effects.players[0]);
        assert_ne!(middle(&moved, false), middle(&still, false));
        assert_eq!(middle(&moved, true), middle(&still, true));
    }
}

#[test]
fn every_pose_draws_at_every_precision_and_holds_until_the_player_moves() {
    let mut game = corridor(">.");
    for (index, pose) in POSES.iter().enumerate() {
        game.rules = game.rules.preset(index as u8 + 1).unwrap();
        let line = game.rules.inspect().unwrap();
        let [facing, plane] =
            [pose.facing, pose.plane].map(|vector| format!("{}, {}", vector.x.0, vector.y.0));
        assert!(line.contains(&format!("facing {facing}  plane {plane}")));
        assert_eq!(game.rules.maze.size(), Size::new(16, 16));
        for look in [Look::Blocks, Look::Ascii] {
            let view =
                |precision| View { look, options: [precision; 4], ..View::new(Size::new(160, 98)) };
            let frames = [0, 1, 2, 3, 4].map(|precision| picture(&game, view(precision)));
            assert_ne!(frames[0], frames[4]);
        }
        wait(&mut game, 5);
        assert_eq!(game.rules.inspect(), Some(line.clone()));
        hold(&mut game, Button::Right, 1);
        assert_ne!(game.rules.inspect(), Some(line));
    }
    assert!(game.rules.preset(11).is_none());
}

#[test]
fn any_moment_draws_in_any_view() {
    let mut rng = Rng::new(3);
    let sizes =
        [(1, 2), (19, 22), (39, 46), (81, 47), (300, 22), (19, 178), (1500, 30), (40, 1500)];
    for (_, mut game) in built_in(COOP, 2).chain(built_in(DUEL, 2).take(2)) {
        let_pilots_play(&mut game, 4000, |game| {
            if rng.one_in(30) {
                let (w, h) = rng.pick(&sizes);
                let view = View {
                    seat: rng.pick(&[0, 1].map(Seat::new)),
                    look: rng.pick(&[Look::Blocks, Look::Ascii, Look::Fine]),
                    colors: rng.pick(&[Colors::Full, Colors::Sixteen, Colors::Mono]),
                    map: rng.one_in(4),
                    split: rng.one_in(4),
                    frugality: rng.pick(&[0, 0, 0, 0, 1, 2, 3, 5]),
                    options: [rng.below(5) as u8; 4],
                    ..View::new(Size::new(w, h))
                };
                let size = picture(game, view).size();
                assert!(size.w <= w.max(2) && size.h <= h.max(4) && size.area() > 0);
            }
        });
    }
}
