//! The console's screens, by keyboard and by joypad.

use crate::harness::{CTRL_C, DOWN, Desk, ESC, LEFT, RIGHT, UP, game, in_mode};
use halfblock::CATALOGUE;
use halfblock::console::{ConsoleConfig, Event, HostResponse, Signal, Start};
use halfblock::controls::{JoypadButton, JoypadChange, JoypadEvent};
use halfblock::machine::{Level, Rng, Seat, Size, Sound};
use halfblock::records::{Identity, Profile};
use halfblock::run::{LevelChoice, RunSpec, ShownRun};
use halfblock::terminal::Peer;
use halfblock::time::Cap;
use std::sync::Arc;

/// Endless Snake, on a seed where one who goes straight on soon eats, and then crashes.
pub fn snake() -> RunSpec {
    let eats = |spec: &RunSpec| {
        let mut run = ShownRun::new(spec.clone());
        for _ in 0..175 {
            run.tick(&[Default::default()]);
        }
        run.stats(Seat::FIRST).score > 0
    };
    (0..).map(|seed| RunSpec { seed, ..in_mode("snake", "endless") }).find(eats).unwrap()
}

fn profile(desk: &Desk) -> Profile {
    desk.in_store(|database| database.profile(&Identity::Local))
}

#[test]
fn every_game_goes_from_the_menu_through_play_to_game_over_and_another_go() {
    for game in CATALOGUE {
        let mut desk = Desk::new(Start::Menu);
        desk.choose(game.title).shows(game.goal).keys(&[DOWN, LEFT, UP]).choose("Play");
        desk.shows("Ready").shows("50 Hz").wait(3000).hides("Ready");
        let mut rng = Rng::new(1);
        for _ in 0..3000 {
            if desk.text().contains("Game over") {
                break;
            }
            desk.keys(&[rng.pick(&[LEFT, RIGHT, UP, DOWN, "x"]), UP]).wait(800);
        }
        desk.shows("Game over").wait(1000).keys(&[" "]).shows("Ready");
    }
}

#[test]
fn a_top_score_takes_initials_and_is_saved_once() {
    let mut desk = Desk::new(Start::Play(snake()));
    desk.wait_for("the best yet").wait(1000).keys(&["z", "x", "\x7f", "q", "p", "w"]).shows("ZQP");
    let scores = desk.scores();
    assert_eq!((scores.len(), scores[0].initials.as_str()), (1, "ZQP"));
    desk.keys(&[ESC]).choose("Top tens").shows("ZQP");
}

#[test]
fn leaving_in_mid_game_records_the_score() {
    for way_out in [&[CTRL_C][..], &["p", UP, UP, "\r"], &["p", DOWN, "\r"]] {
        let mut desk = Desk::new(Start::Play(snake()));
        desk.wait(3600).hides("000000").hides("Game over").keys(way_out);
        assert_eq!(desk.scores().len(), 1, "{way_out:?}");
    }
}

#[test]
fn own_levels_and_games_for_two_stay_out_of_the_tables() {
    let own = LevelChoice::Custom(snake().level_at(0));
    for spec in [RunSpec { level: own, ..snake() }, crate::harness::pair(game("snake"))] {
        let mut desk = Desk::new(Start::Play(spec));
        desk.wait_for("Main menu");
        assert!(
            desk.signals
                .iter()
                .any(|signal| matches!(signal, Signal::Effect { sound: Sound::Death, .. }))
        );
        assert_eq!(desk.scores(), []);
    }
}

#[test]
fn a_saved_level_reloads_and_a_faulty_one_is_reported() {
    let level =
        |name| Level::parse(&game("snake").levels[0].text.replace("First Bite", name)).unwrap();
    let mut desk = Desk::new(Start::Play(RunSpec {
        level: LevelChoice::Custom(Arc::new(level("One"))),
        ..snake()
    }));
    desk.shows("One")
        .respond(HostResponse::LevelChanged(Err("mine.txt:3:1: ragged".into())))
        .wait(20)
        .shows("mine.txt:3:1");
    desk.keys(&["p"])
        .wait(60_000)
        .shows("mine.txt:3:1")
        .respond(HostResponse::LevelChanged(Ok(level("Two"))));
    desk.wait(20).shows("Paused").hides("mine.txt").keys(&["p"]).shows("Two");
}

#[test]
fn the_cap_switches_by_key_and_in_settings_and_is_kept() {
    let mut desk = Desk::new(Start::Play(snake()));
    desk.keys(&["-"]).shows("25 Hz").keys(&["-", "-"]).shows("17 Hz").keys(&["="]).shows("25 Hz");
    assert_eq!(profile(&desk).settings.cap, Cap::Hz25);
    desk.keys(&["p"]).choose("Settings").keys(&[RIGHT]);
    assert_eq!(profile(&desk).settings.cap, Cap::Hz50);
}

#[test]
fn a_flag_is_not_saved_with_other_settings() {
    let mut config = Desk::config();
    config.profile.settings.cap = Cap::Hz17;
    let mut desk = Desk::with(config, Start::Play(snake()));
    let saved = profile(desk.keys(&["m"])).settings;
    assert_eq!((saved.mute, saved.cap), (true, Cap::Hz50));
    assert_eq!(
        desk.signals.iter().rfind(|signal| matches!(signal, Signal::Volume(_))),
        Some(&Signal::Volume(0))
    );
}

#[test]
fn a_rebound_key_is_shown_and_plays() {
    let mut desk = Desk::new(Start::Menu);
    desk.choose("Settings").choose("Controls").choose("Dash, jump, fire").keys(&["j", ESC, ESC]);
    desk.choose("SpecBong").shows("J jump").choose("Play").wait(3000);
    let jumped = |desk: &Desk| {
        desk.signals
            .iter()
            .any(|signal| matches!(signal, Signal::Effect { sound: Sound::Jump, .. }))
    };
    assert!(!jumped(desk.keys(&[" "])));
    assert!(jumped(desk.keys(&["j"])));
}

#[test]
fn a_joypad_alone_plays_names_a_score_changes_settings_and_quits() {
    use JoypadButton::{Down, East, Left, Right, South, Up};
    let mut desk = Desk::new(Start::Play(snake()));
    desk.buttons(&[JoypadButton::Start])
        .shows("Paused")
        .buttons(&[Down, Down, Left])
        .shows("25 Hz")
        .buttons(&[East]);
    desk.hides("Paused")
        .wait_for("the best yet")
        .wait(1000)
        .buttons(&[Up, Right, Down])
        .shows("QKA");
    assert!(desk.signals.contains(&Signal::Rumble { pad: 0, strong: true }));
    desk.buttons(&[East, Up, Up, South])
        .shows("Reduce motion")
        .buttons(&[Up, Up, South, Up, South]);
    assert_eq!(profile(&desk).settings.name, "playes");
    assert!(desk.buttons(&[East, Down, South]).has_quit);
}

#[test]
fn a_resize_lost_focus_an_unplugged_pad_and_a_suspend_all_pause() {
    let unplugged = Event::Joypad(JoypadEvent { pad: 0, change: JoypadChange::Unplugged });
    for event in
        [Event::Resize(Size::new(79, 24)), Event::Bytes(b"\x1b[O"), unplugged, Event::Suspend]
    {
        let mut desk = Desk::new(Start::Play(snake()));
        let suspended = matches!(event, Event::Suspend);
        desk.wait(2600).event(event).wait(60_000);
        if suspended {
            desk.event(Event::Resume);
        }
        desk.shows("Paused").shows("♥♥♥");
    }
}

#[test]
fn a_still_screen_sends_nothing_and_sets_no_alarm() {
    let mut paused = Desk::new(Start::Play(snake()));
    paused.wait(2600).keys(&["p"]);
    let mut menu = Desk::new(Start::Menu);
    assert!(menu.wait(29_000).deadline.is_some());
    for desk in [&mut paused, menu.wait(2000)] {
        let sent = desk.bytes.len();
        assert_eq!((desk.deadline, desk.wait(5000).bytes.len()), (None, sent));
    }
}

#[test]
fn random_keys_and_buttons_never_break_the_console() {
    for seed in 0..12 {
        let mut desk = Desk::new(Start::Menu);
        let mut rng = Rng::new(seed);
        for _ in 0..400 {
            let keys = [
                UP, DOWN, DOWN, LEFT, RIGHT, "\r", "\r", ESC, " ", "p", "?", "z", "é", "\x7f", "-",
            ];
            match rng.one_in(4) {
                true => desk.buttons(&[rng.pick(&JoypadButton::ALL)]),
                false => desk.keys(&[rng.pick(&keys)]),
            };
            if desk.has_quit {
                desk = Desk::new(Start::Menu);
            }
            desk.emulator.assert_shows(desk.console.cells());
        }
    }
}

#[test]
fn space_and_enter_confirm_whatever_they_are_bound_to() {
    let mut desk = Desk::new(Start::Menu);
    desk.choose("Settings")
        .choose("Controls")
        .choose("Up")
        .keys(&["\r"])
        .choose("Down")
        .keys(&[" "]);
    desk.shows("Enter")
        .choose("Reset all")
        .hides("Enter")
        .keys(&[DOWN, " "])
        .shows("Reduce motion");
}

#[test]
fn a_direction_that_is_held_through_a_pause_goes_on() {
    let after_pause = |meanwhile: &str| {
        let mut desk = Desk::new(Start::Play(RunSpec::new(game("specbong"), 0, 1)));
        let pause = "\x1b[112u\x1b[112;1:3u";
        desk.wait(2600).keys(&["\x1b[?31u", RIGHT, pause, meanwhile, pause]).wait(500);
        desk.emulator.cells()
    };
    assert!(after_pause("") != after_pause("\x1b[1;1:3C"));
}

#[test]
fn keys_that_were_meant_for_the_game_become_no_initials() {
    let mut desk = Desk::new(Start::Play(snake()));
    desk.wait_for("the best yet").keys(&["x", " "].repeat(8)).shows("PLA");
    desk.wait(700).keys(&["\r"]).shows("in the top ten").keys(&["\r"]).shows("Ready");
}

#[test]
fn the_smallest_window_still_shows_the_end_of_each_goal() {
    for &game in CATALOGUE {
        let spec = RunSpec::new(game, 0, 1);
        let goal = ShownRun::new(spec.clone()).goal();
        let last_word = goal.rsplit(' ').next().unwrap();
        let mut desk = Desk::new(Start::Play(spec));
        desk.keys(&["?"]).resize(Size::new(40, 12)).shows(last_word);
    }
}

#[test]
fn on_a_full_link_the_pause_menu_goes_first_and_the_picture_follows() {
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("specbong"), 0, 1).into_demo()));
    desk.wait(500).late_replies = Some(Vec::new());
    let stale = desk.wait(1000).emulator.cells();
    let sent = desk.bytes.len();
    let paused = desk.keys(&["p"]).shows("Paused").emulator.cells();
    let changed = stale.iter().zip(&paused).filter(|(old, new)| old != new).count();
    assert!(
        changed <= 36 * 14 && desk.bytes.len() - sent < 1200,
        "{changed} cells, {} bytes",
        desk.bytes.len() - sent
    );
    let replies = desk.late_replies.take().unwrap();
    assert!(
        desk.event(Event::Bytes(&replies)).wait(500).shows("Paused").emulator.cells() != paused
    );
    desk.emulator.assert_shows(desk.console.cells());
}

#[test]
fn a_direction_can_be_bound_to_a_joypad_button() {
    let mut desk = Desk::new(Start::Menu);
    desk.choose("Settings").choose("Controls").choose("Down").buttons(&[JoypadButton::North]);
    desk.shows("S, pad North").buttons(&[JoypadButton::North]).shows("► Left");
}

#[test]
fn keys_never_act_on_a_pause_menu_that_a_stalled_link_has_not_shown() {
    for direction in [DOWN, UP] {
        let config = ConsoleConfig { peer: Peer::Remote, ..Desk::config() };
        let mut desk = Desk::with(config, Start::Play(RunSpec::new(game("onslaught"), 0, 1)));
        let run = desk.wait(3000).console.run_id();
        desk.stall();
        for _ in 0..15 {
            desk.keys(&[direction, " "]);
        }
        desk.end_stall().keys(&[direction, " "]).wait(1000).shows("Paused");
        assert!(!desk.has_quit && desk.console.run_id() == run);
        assert!(desk.keys(&[" "]).console.is_playing());
    }
}

#[test]
fn select_shows_the_map_without_a_pause_and_pauses_a_game_that_has_none() {
    use JoypadButton::{Select, South, Start as StartButton};
    let mut desk = Desk::new(Start::Play(RunSpec::new(game("raybox"), 0, 0)));
    desk.buttons(&[South]).shows("Select map").shows("Left stick strafe").wait(3000);
    desk.buttons(&[Select]).hides("Paused").buttons(&[StartButton]);
    let text = desk.text();
    assert!(text.lines().any(|row| row.contains("Map") && row.contains(" on ")), "{text}");
    Desk::new(Start::Play(RunSpec::new(game("snake"), 0, 0)))
        .wait(3000)
        .buttons(&[Select])
        .shows("Paused");
}

#[test]
fn two_at_one_terminal_are_told_who_has_the_joypad_and_each_sees_their_health() {
    let deathmatch = in_mode("raybox", "deathmatch").with_players(2, 0);
    let mut desk = Desk::new(Start::Play(RunSpec { time_limit: Some(5000), ..deathmatch }));
    desk.buttons(&[JoypadButton::South])
        .shows("Joypad: P2")
        .shows("Space fire")
        .shows("South fire");
    let text = desk.wait(3000).text();
    assert_eq!(text.lines().next().unwrap().matches("HP").count(), 2, "{text}");
}

#[test]
fn a_pad_does_nothing_while_the_window_has_no_focus() {
    let mut desk = Desk::new(Start::Play(snake()));
    desk.wait(2600).keys(&["\x1b[O"]).wait(5000).buttons(&[JoypadButton::South]).shows("Paused");
    desk.keys(&["\x1b[I"]).wait(1000).buttons(&[JoypadButton::South]).hides("Paused");
}

#[test]
fn hints_name_what_was_last_used() {
    let mut desk = Desk::new(Start::Menu);
    desk.keys(&[DOWN]).shows("Enter").buttons(&[JoypadButton::Down]).hides("Enter");
    desk.keys(&[DOWN]).shows("Enter");
}

#[test]
fn a_games_first_card_waits_for_a_key_once() {
    let mut config = Desk::config();
    config.profile.settings.introduced.clear();
    let mut desk = Desk::with(config, Start::Play(RunSpec::new(game("raybox"), 0, 1)));
    desk.wait(60_000).shows("Ready").keys(&["."]).wait(1500).hides("Ready");
    assert!(profile(&desk).settings.introduced.contains("raybox"));
}
