//! The level editor, on a pty with real files.

use crate::harness::{
    DOWN, Desk, ESC, LEFT, RIGHT, Term, UP, eventually, game, halfblock, outcome,
};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Document, FileRequest, HostResponse, Start};
use halfblock::controls::JoypadButton;
use halfblock::machine::{Point, Rng, Size};
use halfblock::records::ViewChoice;
use halfblock::run::CheckedLevel;
use rustix::process::Signal;
use std::fs;
use tempfile::TempDir;

const HALL: &str = "; my hall\ngame: raybox\nformat: 1\n\n########\n#......#\n; the way\n#>.....X\n#......#\n########\n";
const CTRL_S: &str = "\x13";

fn hall() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.txt"), HALL.replace('\n', "\r\n")).unwrap();
    folder
}

fn edit(folder: &TempDir) -> Term {
    let term = Term::start(halfblock(folder.path(), "edit a.txt"));
    term.expect("8x5");
    term
}

fn saved(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("a.txt")).unwrap()
}

fn desk(text: &str, id: &str) -> Desk {
    desk_with(Desk::config(), text, id)
}

fn desk_with(config: ConsoleConfig, text: &str, id: &str) -> Desk {
    let file = "a.txt".into();
    let saved = Some(text.into());
    let document = Document {
        cartridge: game(id),
        file,
        is_unnamed: false,
        saved,
        recovered: None,
        outdated: false,
    };
    Desk::with(ConsoleConfig { can_edit: true, ..config }, Start::Edit(Some(document)))
}

/// The text that the editor last had judged.
fn text(desk: &Desk) -> String {
    let text = desk.file_requests.iter().rev().find_map(|request| {
        if let FileRequest::CheckLevel { text, .. } = request { Some(text) } else { None }
    });
    text.unwrap().clone()
}

/// The grid of that text, with a space between rows.
fn grid(desk: &Desk) -> String {
    Vec::from_iter(text(desk).lines().filter(|line| !line.is_empty() && !line.contains([':', ';'])))
        .join(" ")
}

#[test]
fn a_new_level_of_each_game_is_won_and_can_be_tested_watched_and_saved() {
    for game in CATALOGUE {
        let folder = TempDir::new().unwrap();
        let mut term =
            Term::start(halfblock(folder.path(), &format!("edit new.txt --game {}", game.id)));
        term.expect("won by the pilot").send("t").expect("Ready").send(ESC).expect("new.txt");
        term.send("w").expect("DEMO").send("t").expect("new.txt").send("k\rMine\r").expect("Mine");
        term.send(CTRL_S).expect("Saved to new.txt").send("q");
        assert!(term.wait_restored().success());
        assert!(outcome(halfblock(folder.path(), "check new.txt")).1.contains("ok, \"Mine\""));
    }
}

#[test]
fn the_verdict_follows_the_edits_and_saving_keeps_comments() {
    let folder = hall();
    let term = edit(&folder);
    term.expect("won by the pilot").send(&[RIGHT, RIGHT, UP, "\t#l ", DOWN, DOWN, " "].concat());
    term.expect("cannot be won").send("g").expect(" 8,3 ").send("u").expect("won by the pilot");
    term.send("y").expect("cannot be won").send(CTRL_S).expect("Saved");
    let expected = HALL.replace("#......#", "#..#...#").replace("#>..", "#>.#");
    assert_eq!(saved(&folder), expected.replace('\n', "\r\n"));
}

#[test]
fn it_asks_before_it_overwrites_another_change_or_drops_its_own() {
    let folder = hall();
    let mut term = edit(&folder);
    fs::write(folder.path().join("a.txt"), "theirs").unwrap();
    term.send(&[UP, "\t$ ", CTRL_S].concat())
        .expect("Changed on disk")
        .send("\r")
        .expect_no("Changed on disk");
    assert_eq!(saved(&folder), "theirs");
    term.send(CTRL_S).expect("Changed on disk").send(DOWN).send("\r").expect("Saved");
    term.send("x").expect("a.txt*").send("q").expect("Not saved").send(DOWN).send("\r");
    term.wait_restored();
    assert!(saved(&folder).contains("#$....."));
    edit(&folder).expect("won by the pilot").expect_no("a.txt*");
}

#[test]
fn a_hang_up_or_a_crash_loses_no_edit() {
    for signal in [Signal::HUP, Signal::KILL] {
        let folder = hall();
        let mut term = edit(&folder);
        term.send(&[UP, "\t$ "].concat()).expect("a.txt*");
        let drafts = || {
            fs::read_dir(folder.path().join("drafts"))
                .ok()?
                .flatten()
                .find(|entry| entry.path().extension().is_some())
        };
        eventually(drafts).unwrap();
        term.signal(signal);
        term.wait();
        edit(&folder).expect("Your unsaved edits are back").send(CTRL_S).expect("Saved");
        assert!(saved(&folder).contains("#$....."));
    }
}

#[test]
fn a_level_made_from_the_title_card_is_in_the_menu() {
    let folder = TempDir::new().unwrap();
    let term = Term::start(halfblock(folder.path(), ""));
    term.expect("Top tens").send("\r").expect("Level editor").send(&[UP, UP, "\r"].concat());
    term.expect("New Snake level")
        .send("\r")
        .expect("won by the pilot")
        .send("s")
        .expect("Save as");
    term.send("\r")
        .expect("Saved")
        .send("q")
        .expect("► New Snake level")
        .expect(" snake-1.txt")
        .send(ESC)
        .expect("More levels");
}

#[test]
fn the_tools_work_by_keys_and_by_joypad() {
    let mut desk = desk(HALL, "raybox");
    desk.keys(&[RIGHT, UP, "\t", "$", "b", " ", RIGHT, RIGHT, DOWN, DOWN, " "]);
    assert_eq!(grid(&desk), "######## #.$$$..# #>$.$..X #.$$$..# ########");
    desk.keys(&[RIGHT, "f", " ", "r", RIGHT, UP, "\r"]);
    assert_eq!(grid(&desk), "######### #.$$$$$$# #>$.$$$$X #########");
    let mut desk = self::desk(HALL, "raybox");
    use JoypadButton::*;
    desk.buttons(&[RightShoulder, Right, South]);
    assert_eq!(grid(&desk), "######## #......# #>%....X #......# ########");
    desk.buttons(&[West]).buttons(&[LeftTrigger]).buttons(&[Start]).shows("Watch the pilot");
    desk.buttons(&[South])
        .shows("Ready")
        .buttons(&[Start])
        .choose("Back to the editor")
        .shows(" 3,3 ");
}

#[test]
fn the_mouse_paints_where_it_points_and_a_stroke_is_one_step() {
    for overview in ["", "z"] {
        let mut desk = desk(HALL, "raybox");
        desk.keys(&[overview, "\t", "$"]);
        // The picture's middle is the level's, and a tile is six columns or two.
        let [from, to] = if overview.is_empty() { [38, 50] } else { [40, 44] };
        let y = if overview.is_empty() { 12 } else { 11 };
        desk.keys(&[&format!("\x1b[<0;{from};{y}M\x1b[<32;{to};{y}M\x1b[<0;{to};{y}m")]);
        assert_eq!(grid(&desk), "######## #......# #>.$$$.X #......# ########");
        desk.keys(&[&format!("\x1b[<2;{to};{y}M\x1b[<2;{to};{y}m")]);
        assert_eq!(grid(&desk), "######## #......# #>.$$..X #......# ########");
        assert_eq!(grid(desk.keys(&["u", "u"])), "######## #......# #>.....X #......# ########");
    }
}

#[test]
fn any_keys_at_any_size_leave_a_screen_that_is_right_and_edits_that_can_be_undone() {
    let keys = "plbofeeihjnxcuyzgrk]]][ \r\r\t7#";
    for (seed, game) in (0..12).zip(CATALOGUE.iter().cycle()) {
        let mut rng = Rng::new(seed);
        let mut desk = desk(game.starter, game.id);
        let first = grid(&desk);
        desk.resize(Size::new(rng.between(40, 160), rng.between(12, 50)));
        for _ in 0..250 {
            let letter = rng.pick(&Vec::from_iter(keys.chars())).to_string();
            let mouse = format!(
                "\x1b[<{};{};{}{}",
                rng.pick(&[0, 32, 65]),
                rng.between(1, 160),
                rng.between(2, 50),
                rng.pick(&['M', 'm'])
            );
            let arrow = rng.pick(&[UP, DOWN, RIGHT, LEFT]);
            desk.keys(&[rng.pick(&[&letter, &letter, &mouse, arrow])]);
        }
        desk.emulator.assert_shows(desk.console.cells());
        assert_eq!(grid(desk.keys(&[ESC, ESC]).keys(&["u"; 250])), first, "seed {seed}");
    }
}

#[test]
fn a_faulty_file_can_be_mended_and_says_what_was_done_to_it() {
    let folder = hall();
    fs::write(folder.path().join("a.txt"), format!("sped: 4\n{}", HALL.replace("#>.", "#>é")))
        .unwrap();
    let term = edit(&folder);
    term.expect("Holes in the grid")
        .expect("a.txt*")
        .send(RIGHT)
        .expect("unknown key `sped`")
        .send("g");
    term.expect("Enter removes it").send("\r").expect_no("sped").send(CTRL_S).expect("Saved");
    assert_eq!(saved(&folder), HALL);
}

#[test]
fn a_draft_is_found_by_any_path_and_outlasts_a_second_editor() {
    let folder = hall();
    let mut term = edit(&folder);
    let mut second = edit(&folder);
    term.send(&[UP, "\t$ "].concat()).expect("a.txt*").signal(Signal::HUP);
    term.wait();
    second.send("q");
    second.wait();
    fs::create_dir(folder.path().join("sub")).unwrap();
    std::os::unix::fs::symlink("a.txt", folder.path().join("link.txt")).unwrap();
    let term = Term::start(halfblock(folder.path(), "edit sub/../link.txt"));
    term.expect("Your unsaved edits are back").send(CTRL_S).expect("Saved");
    assert!(saved(&folder).contains("#$.....#\r\n") && folder.path().join("link.txt").is_symlink());
}

#[test]
fn a_paste_is_text_in_a_field_and_nothing_elsewhere() {
    let paste = "\x1b[200~quit\tnow\x1b[201~";
    let mut desk = desk(HALL, "raybox");
    desk.keys(&[paste]).hides("a.txt*").keys(&["k", "\r", paste, "\r"]).shows("quit now");
    assert!(!desk.has_quit);
}

/// A drag of the left button. Cells are counted from 1.
fn drag(from: Point, to: Point) -> String {
    format!("\x1b[<0;{};{}M\x1b[<32;{2};{3}M\x1b[<0;{2};{3}m", from.x, from.y, to.x, to.y)
}

/// A click on the first `label` that `screen` shows.
pub fn click_on(screen: &str, label: &str) -> String {
    let found = (1..).zip(screen.lines()).find_map(|(y, line)| {
        Some(Point::new(line.split_once(label)?.0.chars().count() as i32 + 1, y))
    });
    let at = found.unwrap_or_else(|| panic!("no {label}:\n{screen}"));
    drag(at, at)
}

fn click<'a>(desk: &'a mut Desk, label: &str) -> &'a mut Desk {
    let keys = click_on(&desk.text(), label);
    desk.keys(&[&keys])
}

#[test]
fn a_selection_is_moved_copied_and_mirrored_by_keys_and_each_is_one_step() {
    let mut desk = desk(HALL, "raybox");
    desk.keys(&[UP, "\t", "$", "o", " ", RIGHT, " "]);
    let drawn = "######## #$$....# #>.....X #......# ########";
    assert_eq!(grid(&desk), drawn);
    desk.keys(&["e", " ", LEFT, DOWN, " "]).shows("2x2").keys(&["c", " ", RIGHT, DOWN]);
    assert_eq!(grid(desk.shows("puts it down")), drawn);
    assert_eq!(grid(desk.keys(&[" "])), "######## #......# #.$$...X #.>....# ########");
    assert_eq!(grid(desk.keys(&["h"])), "######## #......# #.$$...X #..<...# ########");
    assert_eq!(grid(desk.keys(&["j"])), "######## #......# #..<...X #.$$...# ########");
    // A paste makes no second start.
    desk.keys(&["i", RIGHT, RIGHT, RIGHT, UP, "j", " "]);
    assert_eq!(grid(&desk), "######## #......# #..<.$$X #.$$...# ########");
    assert_eq!(grid(desk.keys(&["u"; 4])), drawn);
    assert_eq!(grid(desk.keys(&["h"])), "######## #....$$# X.....<# #......# ########");
}

#[test]
fn carried_tiles_stop_at_the_edge_and_can_be_left_where_they_were() {
    let mut desk = desk(HALL, "raybox");
    let first = grid(&desk);
    desk.keys(&["e", " ", RIGHT, " ", " ", LEFT, LEFT, LEFT, ESC]);
    assert_eq!(grid(&desk), first);
    desk.keys(&[RIGHT, RIGHT, " ", LEFT, LEFT, " "]);
    assert_eq!(grid(&desk), "######## #......# >......X #......# ########");
    desk.keys(&["x", RIGHT, RIGHT, DOWN, "i", " "]);
    assert_eq!(grid(&desk), "######## #......# .......X #.>....# ########");
}

#[test]
fn a_selection_is_moved_and_mirrored_by_the_mouse_and_by_a_joypad() {
    let moved = "######## #..<...# #......X #......# ########";
    let mut desk = desk(HALL, "raybox");
    // As characters, a tile is two columns, and the level's corner is at 33,9.
    let cell = |x: i32, y: i32| Point::new(33 + 2 * x, 9 + y);
    click(desk.keys(&["z"]), "Select");
    desk.keys(&[&drag(cell(1, 2), cell(2, 2)), &drag(cell(2, 2), cell(3, 1))]);
    click(click(&mut desk, "more"), "Mirror left to right");
    assert_eq!(grid(&desk), moved);

    use JoypadButton::*;
    let mut desk = self::desk(HALL, "raybox");
    desk.buttons(&[North; 5]).buttons(&[South, Right, South, South, Right, Up, South]);
    desk.buttons(&[Start, Down, Down, Down, Down, South]);
    assert_eq!(grid(&desk), moved);
}

#[test]
fn a_test_from_the_cursor_starts_at_the_nearest_place_and_changes_nothing() {
    let clears = |desk: &mut Desk, keys: &[&str]| {
        (0..80).any(|_| desk.keys(keys).text().contains("Cleared"))
    };
    // From its own start, the way is walled up.
    let mut desk = desk(&HALL.replace("#>..", "#>#."), "raybox");
    desk.keys(&[RIGHT; 5]).keys(&["d"]).shows("Ready");
    assert!(clears(&mut desk, &[UP, "x"]));
    desk.shows("a.txt 8x5");

    // The cursor is in the air, above the floor that the penguin is on.
    let mut desk = self::desk(game("specbong").starter, "specbong");
    desk.keys(&[RIGHT; 6]).keys(&[UP; 8]).keys(&["d"]).shows("Ready");
    assert!(clears(&mut desk, &[LEFT]));
}

#[test]
fn starting_from_a_built_in_level_keeps_the_makers_name() {
    for game in CATALOGUE {
        let mut desk = desk(&game.starter.replace("Untitled", "Mine"), game.id);
        let first = text(&desk);
        // The last is for rivals, in a game that has such levels.
        for way in [&[RIGHT][..], &[UP]] {
            desk.keys(&["n"]).keys(way).keys(&["\r"]);
            let checked = CheckedLevel::read(&text(&desk), CATALOGUE, Some(game)).unwrap();
            let mut built_in = game.levels_of(checked.mode).iter().map(|level| level.level());
            assert!(built_in.any(|level| level.tiles().eq(checked.level.tiles())));
            assert_eq!(checked.level.name(), "Mine");
        }
        assert_eq!(text(desk.keys(&["u", "u"])), first);
    }
}

#[test]
fn a_generated_level_is_saved_under_its_name_and_never_over_another_file() {
    let folder = TempDir::new().unwrap();
    let levels = folder.path().join("levels");
    fs::create_dir(&levels).unwrap();
    fs::write(levels.join("two-ponds.txt"), HALL).unwrap();
    let mut term = Term::start(halfblock(folder.path(), "edit --game snake"));
    term.expect("18x10").send("n").expect("Generated: easy").send(DOWN).send("\r");
    term.expect("new level* 40x23").send("s").expect("Save as").send("Two Ponds\r");
    term.expect("Saved to").send("a").expect("Two Ponds_").send("/../x\r").expect("Saved to");
    term.send("q");
    assert!(term.wait_restored().success());
    let read = |name: &str| fs::read_to_string(levels.join(name)).unwrap();
    assert_eq!(read("two-ponds.txt"), HALL);
    assert_eq!(read("two-ponds-x.txt"), read("two-ponds-2.txt").replace("Ponds", "Ponds/../x"));
    assert_eq!(fs::read_dir(&levels).unwrap().count(), 3);
    // No draft is left to come back into the next new level.
    Term::start(halfblock(folder.path(), "edit --game snake")).expect("new level 18x10");
}

#[test]
fn a_file_that_changes_is_loaded_again_or_offered_if_there_are_edits() {
    let folder = hall();
    let term = edit(&folder);
    let longer = |rows: usize| HALL.replace("; the way\n", &"#......#\n".repeat(rows));
    fs::write(folder.path().join("a.txt"), longer(1)).unwrap();
    term.expect("loaded again").expect("a.txt 8x6").send(&[UP, "\t$ "].concat()).expect("a.txt*");
    fs::write(folder.path().join("a.txt"), longer(2)).unwrap();
    term.expect("Keep my edits").send("\r").expect_no("Keep my edits").expect("a.txt* 8x6");
    term.send(CTRL_S).expect("Overwrite it").send(UP).send("\r").expect("a.txt 8x7");
    term.send("u").expect("a.txt* 8x6").send(CTRL_S).expect("Saved");
    assert!(saved(&folder).contains("#$....."));
}

#[test]
fn an_offer_to_load_the_file_waits_for_a_name_that_is_being_typed() {
    let mut desk = desk(HALL, "raybox");
    let newer =
        HostResponse::LevelOnDisk { file: "a.txt".into(), text: HALL.replace("#>.", "#.>") };
    desk.keys(&[UP, " ", "k", "\r", "M", "e"]).respond(newer);
    desk.keys(&[LEFT, "i", "n", "\r"]).shows("Mine").keys(&[ESC]).shows("Keep my edits");
}

#[test]
fn a_level_that_fits_the_games_screen_is_seen_whole_and_the_mouse_reaches_its_corners() {
    for (size, corner) in [
        (Size::new(30, 16), Point::new(11, 4)),
        (Size::new(40, 22), Point::new(1, 2)),
        (Size::new(40, 23), Point::new(1, 1)),
    ] {
        let row = ".".repeat(size.w as usize) + "\n";
        let level = format!("game: snake\nformat: 1\n{}", row.repeat(size.h as usize));
        for view in [ViewChoice::Blocks, ViewChoice::Fine, ViewChoice::Ascii] {
            let mut config = Desk::config();
            config.profile.settings.view = view;
            config.environment.requested_glyphs = view.glyphs().first().copied();
            let mut desk = desk_with(config, &level, "snake");
            let far_corner = corner + Point::new(2 * size.w - 1, size.h - 1);
            desk.wait(500).keys(&["o", &drag(corner, far_corner)]);
            assert_eq!(text(&desk), level.replace('.', "#"), "{view:?}");
        }
    }
}

#[test]
fn the_mouse_reaches_both_ends_of_the_largest_level_that_each_other_game_shows_whole() {
    // SpecBong shows a tower in two columns. Onslaught's tiles are twice as large in play as in the
    // editor, and Raybox shows no level whole.
    for (id, size, view, first_corner, last_corner) in [
        ("specbong", Size::new(20, 25), ViewChoice::Fine, Point::new(41, 2), Point::new(40, 21)),
        ("specbong", Size::new(20, 42), ViewChoice::Fine, Point::new(41, 2), Point::new(40, 23)),
        ("specbong", Size::new(20, 11), ViewChoice::Blocks, Point::new(1, 2), Point::new(80, 23)),
        ("onslaught", Size::new(20, 11), ViewChoice::Fine, Point::new(21, 7), Point::new(60, 17)),
        ("onslaught", Size::new(10, 10), ViewChoice::Blocks, Point::new(21, 2), Point::new(60, 21)),
    ] {
        let row = ".".repeat(size.w as usize) + "\n";
        let level = format!("game: {id}\nformat: 1\n{}", row.repeat(size.h as usize));
        let mut config = Desk::config();
        config.profile.settings.view = view;
        config.environment.requested_glyphs = view.glyphs().first().copied();
        let mut desk = desk_with(config, &level, id);
        desk.wait(500).keys(&["o", &drag(first_corner, last_corner)]);
        let painted = text(&desk);
        assert!(!painted.contains('.'), "{id} {view:?}:\n{painted}");
    }
}

#[test]
fn a_fault_is_shown_whole_in_any_window() {
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    for level in [game("snake").starter, game("snake").levels[0].text] {
        let faulty = format!("sped: 4\n{level}");
        let fault = CheckedLevel::read(&faulty, CATALOGUE, None).unwrap_err();
        let mut desk = desk(&faulty, "snake");
        desk.respond(HostResponse::LevelChecked { text: faulty, verdict: Err(fault.clone()) });
        for size in [Size::new(80, 24), Size::new(40, 12), Size::new(160, 50)] {
            let screen = desk.resize(size).keys(&["e", " "]).text();
            assert!(squeezed(&screen).contains(&squeezed(&fault.cause)), "{screen}");
        }
    }
}

#[test]
fn a_generated_level_that_comes_late_does_not_replace_edits() {
    let mut desk = desk(HALL, "raybox");
    desk.keys(&["n", DOWN, "\r"]).shows("generating");
    let Some(&FileRequest::GenerateLevel(address)) = desk.file_requests.last() else {
        panic!("no level was asked for");
    };
    let edited = grid(desk.keys(&[UP, " "]).hides("generating"));
    desk.respond(HostResponse::LevelGenerated { seed: address.seed, level: address.stand_in() });
    assert_eq!(grid(&desk), edited);
}
