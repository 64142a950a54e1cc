//! Proofs that a level cannot be won.

use super::*;

fn obstacles(text: &str) -> Option<Vec<String>> {
    let level = Level::parse(text).unwrap();
    let world = World::start(&level, &Setup::solo(0)).ok()?;
    Some(world.obstacles(&level).iter().map(Fault::to_string).collect())
}

/// `rows` are parted by spaces, and put in a frame.
fn framed(keys: &str, rows: &str) -> String {
    let wall = "#".repeat(rows.find(' ').unwrap() + 2);
    file(&format!("{keys}\n{wall}\n#{}#\n{wall}", rows.replace(' ', "#\n#")))
}

fn assert_obstacle(keys: &str, rows: &str, place: &str, words: &str) {
    let found = obstacles(&framed(keys, rows)).unwrap();
    assert!(
        found.len() == 1 && found[0].starts_with(place) && found[0].contains(words),
        "{found:?}"
    );
}

const RING: &str = "...S... .#####. .#####. .......";

#[test]
fn a_board_with_no_quota_must_be_fillable() {
    assert_obstacle("", "...S... ..#.... ...#... ....... .......", "5:5", "chessboard");
    assert_obstacle("", "...S... ....... ....... .#.#.#.", "8:", "third dead end");
    assert_obstacle("", "...S... ~~~~~~~ ####### #######", "6:", "never turn into");
    assert_eq!(obstacles(&framed("", RING)), Some(Vec::new()));
}

#[test]
fn a_way_that_always_ends_in_a_crash_allows_only_so_many_meals() {
    let blind_alley = "....S.. ######. ######. #######";
    assert_obstacle("quota: 13", blind_alley, "7:8", "here after 4 steps");
    assert_eq!(obstacles(&framed("quota: 12", blind_alley)), Some(Vec::new()));
}

#[test]
fn any_quota_fits_a_small_board_because_dashes_shed_length() {
    let room = "...S... ....... ....... .#.#.#.";
    assert_eq!(obstacles(&framed("quota: 999", room)), Some(Vec::new()));
}

#[test]
fn mice_and_the_golden_apple_need_room_and_fruit_needs_floor() {
    assert_obstacle("fruit: 0\nmice: 1", RING, "6:5", "a mouse needs 2x2");
    assert_obstacle(
        "quota: 2\nprize: yes",
        "...S... .#.#.#. ....... .#.#.#.",
        "4:8",
        "golden apple",
    );
    let on_the_frame = file(&format!("quota: 1\n...S..{}", "\n######".repeat(5)));
    assert!(obstacles(&on_the_frame).unwrap()[0].contains("can reach none"));
}

/// A board that is open but for an alley with a boulder at its blind end.
fn cobra_alley(alley: &str) -> String {
    let wall = "#".repeat(alley.len());
    let tiles = [(20, 10, wall.as_str()), (20, 11, alley), (20, 12, wall.as_str())];
    altered("rival: cobra", &tiles)
}

#[test]
fn a_cobra_needs_a_straight_run_of_five_squares_at_a_boulder() {
    for alley in ["#%G", "#%....G", "#%~~~~G"] {
        let found = obstacles(&cobra_alley(alley)).unwrap();
        assert!(found.len() == 1 && found[0].contains("can strike no boulder"), "{found:?}");
    }
    for alley in ["#%.", "#%.....G", "#%~~~~~G"] {
        assert_eq!(obstacles(&cobra_alley(alley)), Some(Vec::new()), "{alley}");
    }
}

/// Small and crowded, so that many cannot be won.
fn random_level(rng: &mut Rng) -> String {
    let size = Size::new(rng.between(6, 9), rng.between(4, 5));
    let crowding = rng.between(2, 9) as u32;
    let mut tile = |at: Point| match (at.x, at.y) {
        (3, 0) => 'S',
        (0..=4, 0) => '.',
        _ if rng.one_in(crowding) => rng.pick(&['#', '#', '#', '#', '~', '%', 'G']),
        _ => '.',
    };
    let rows = Vec::from_iter(
        (0..size.h).map(|y| String::from_iter((0..size.w).map(|x| tile(Point::new(x, y))))),
    );
    let goal =
        rng.pick(&["", "quota: 3", "quota: 8", "quota: 20", "quota: 200", "quota: 2\nprize: yes"]);
    let food = rng.pick(&[
        "",
        "",
        "fruit: 8\nkeeps: 2",
        "fruit: 0\nmice: 1",
        "pickups: ghost",
        "pickups: chilli scissors",
    ]);
    framed(&format!("{goal}\n{food}\nspeed: 20"), &rows.join(" "))
}

#[test]
fn no_random_level_that_the_pilot_wins_has_one_and_many_others_do() {
    let mut rng = Rng::new(3);
    let mut won = 0;
    let mut refuted = 0;
    for seed in 0..600 {
        let text = random_level(&mut rng);
        let Some(found) = obstacles(&text) else { continue };
        let mut game = Harness::new(&text, 1, seed);
        game.autoplay(1_500, |_, _| {});
        let is_won = game.outcome() == Some(Outcome::Cleared);
        assert!(!is_won || found.is_empty(), "{found:?}\n{text}");
        won += usize::from(is_won);
        refuted += usize::from(!found.is_empty());
    }
    assert!(won >= 100 && refuted >= 40, "{won} won, {refuted} refuted");
}
