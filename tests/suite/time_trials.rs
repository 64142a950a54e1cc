//! Time trials, medals in the menus, the pilot's marks, and results as GIFs.

use crate::harness::doors::{DOORS, OPEN, with_doors};
use crate::harness::{CTRL_C, Desk, ENTER, ESC, Term, UP, count, halfblock, outcome};
use halfblock::console::Start;
use halfblock::controls::JoypadButton;
use halfblock::run::RunSpec;
use tempfile::TempDir;

fn trial() -> RunSpec {
    RunSpec::new(&DOORS, 0, 1).time_trial().unwrap()
}

/// A time trial whose clock has just begun. Gold takes two seconds, and silver four.
fn started_trial() -> Desk {
    let mut desk = Desk::with(with_doors(Desk::config()), Start::Play(trial()));
    desk.wait(1000).shows("Enter restarts").wait(1520);
    desk
}

#[test]
fn the_hud_has_the_clock_and_the_best_medal_that_is_still_to_be_had() {
    let mut desk = started_trial();
    desk.wait(1250).shows("0:01.2  gold 0:02");
    desk.wait(1000).shows("0:02.2  silver 0:04");
    desk.wait(2000).shows("0:04.2").hides("silver");
}

#[test]
fn one_key_or_button_restarts_at_once() {
    let mut desk = started_trial();
    desk.wait(3000).keys(&[ENTER]).shows("0:00.0").wait(700).shows("0:00.3");
    desk.wait(3000).buttons(&[JoypadButton::Select]).shows("0:00.0").hides("Paused");
}

#[test]
fn the_result_has_the_gap_to_the_next_medal_and_leads_to_a_retry_or_the_next_level() {
    let mut desk = started_trial();
    desk.wait(3250).press(OPEN).wait(2000).shows("♦ silver  1.3 s from gold");
    desk.shows("your new best").shows("0:01.6  the pilot");
    desk.keys(&[ENTER]).wait(900).press(OPEN).wait(2000).shows("♦ gold").hides("from gold");
    assert_eq!(desk.top(trial().board()).len(), 1);
    assert!(desk.scores().is_empty(), "it is no whole run");
    desk.choose("Next level").shows("Level 2: Hall").wait(3000).shows("gold 0:02");
    desk.keys(&[ESC]).choose("Main menu").shows("♦ 1/2").hides("Continue");
    desk.choose("Doors").shows("1 of 2 medals, 1 gold");
}

#[test]
fn a_clear_in_the_campaign_gives_the_gap_too_and_the_next_card_repeats_it() {
    let mut desk = Desk::with(with_doors(Desk::config()), Start::Play(RunSpec::new(&DOORS, 0, 1)));
    desk.wait(7000).keys(&[OPEN]).shows("♦ bronze  0.5 s from silver");
    desk.wait(1500).shows("Level 2: Hall").shows("Last level: 0:04.5  ♦ bronze  0.5 s from silver");
}

#[test]
fn a_new_players_boards_have_the_pilots_marks() {
    for game in halfblock::CATALOGUE {
        let spec = RunSpec::new(game, 0, 0);
        let modes = game.modes.iter().filter(|mode| mode.is_solo());
        let mut boards = Vec::from_iter(modes.map(|mode| spec.clone().in_mode(mode).board()));
        boards.push(RunSpec::expedition(game, 0).unwrap().board());
        for level in (0..spec.count()).map(|level| spec.level_boards(level)) {
            boards.extend([level.time, level.score]);
        }
        assert!(boards.iter().all(|board| spec.par_on(board).is_some()), "{}", game.id);
    }
    let mut desk = Desk::with(with_doors(Desk::config()), Start::Menu);
    desk.choose("Top tens").shows("200  the pilot, in 0:10");
    let folder = TempDir::new().unwrap();
    let (_, scores, _) = outcome(halfblock(folder.path(), "scores snake --board expedition"));
    assert!(scores.contains("the pilot: "), "{scores}");
}

#[test]
fn a_result_is_saved_as_a_gif_from_its_page() {
    let folder = TempDir::new().unwrap();
    // A snake that nobody steers soon crashes three times, and sooner on this level than on most.
    let term = Term::start(halfblock(folder.path(), "play snake --mode time-trial --level 4"));
    term.expect("press any").send(ENTER).expect("Save as a GIF");
    std::thread::sleep(std::time::Duration::from_secs(1));
    // The same key again at once would count as one that is held, so W goes up the second time.
    term.send(UP).expect("► Main menu").send("w").expect("► Save as a GIF");
    term.send(ENTER).expect("Saved as").send(CTRL_C);
    assert!(count(&term.seen().bytes, "░".as_bytes()) > 0, "it showed its progress");
    let gif = std::fs::File::open(folder.path().join("replays/snake-1.gif")).unwrap();
    assert!(gif::Decoder::new(gif).unwrap().into_iter().map(Result::unwrap).count() > 50);
}
