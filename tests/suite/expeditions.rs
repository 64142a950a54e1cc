//! Expeditions and the daily challenge, as the console offers them.

use crate::harness::doors::{DOORS, GIVE_UP, LEVELS_MADE, ONLY_DOORS, OPEN, with_doors};
use crate::harness::{
    CTRL_C, DOWN, Desk, ENTER, ESC, Server, count, eventually, halfblock, online, outcome,
    room_request,
};
use halfblock::CATALOGUE;
use halfblock::arcade::Name;
use halfblock::console::{ConsoleConfig, Event, Load, Start};
use halfblock::controls::JoypadButton;
use halfblock::host::LevelGenerator;
use halfblock::machine::{Button, Pad, Seat, Size, Stats};
use halfblock::replay::Replay;
use halfblock::run::{LevelAddress, Playable, Run, RunChange, RunSpec};
use halfblock::time::{SECONDS_A_DAY, Time};
use tempfile::TempDir;

fn config() -> ConsoleConfig {
    with_doors(Desk::config())
}

fn expedition(seed: u64) -> RunSpec {
    RunSpec::expedition(&DOORS, seed).unwrap()
}

/// Waits for the level to begin, clears it, and waits until the offers take keys.
fn clear_level(desk: &mut Desk) -> &mut Desk {
    desk.wait(3000).keys(&[OPEN]).wait(2500)
}

fn hud(desk: &Desk) -> String {
    desk.text().lines().next().unwrap().into()
}

#[test]
fn each_level_is_followed_by_three_offers_and_what_is_taken_is_shown_and_counts() {
    let mut desk = Desk::with(config(), Start::Menu);
    desk.choose("Doors").choose("Expedition").shows("Level 1 of 3");
    clear_level(&mut desk).shows("Level 1 cleared").shows("♦ · boss");
    assert_eq!(desk.text().matches("+ Doors pay more").count(), 3);
    assert_eq!(desk.deadline, None, "a console that waits for a choice does not wake");
    let taken = desk.keys(&[DOWN]).selected();
    desk.keys(&[ENTER]).shows("Level 2 of 3");
    assert!(hud(&desk).contains(&format!("L2  {}", &taken[..1])), "{}", hud(&desk));
    desk.keys(&[ESC]).shows(&taken).choose("Upgrades").shows("Doors pay more").keys(&[ESC, ESC]);
    clear_level(&mut desk).shows("000201");
    assert_eq!(desk.text().matches(&taken).count(), 1, "it is held, and not offered again");
}

#[test]
fn a_key_that_was_meant_for_the_game_takes_no_offer() {
    let mut desk = Desk::with(config(), Start::Play(expedition(1)));
    desk.wait(3000).keys(&[OPEN; 20]).shows("Level 1 cleared");
    desk.keys(&["p"]).shows("Paused").keys(&["p"]).shows("Level 1 cleared");
}

#[test]
fn the_offers_can_be_read_and_taken_in_the_smallest_window_by_joypad() {
    let mut desk = Desk::with(config(), Start::Play(expedition(1)));
    clear_level(&mut desk).resize(Size::new(40, 12));
    desk.buttons(&[JoypadButton::Up]).shows("Doors pay more").shows("►");
    desk.buttons(&[JoypadButton::South]).shows("Level 2 of 3");
}

#[test]
fn a_winner_may_finish_or_go_round_again_and_the_run_is_ranked_and_replayed() {
    let at_the_boss = || {
        let mut desk = Desk::with(config(), Start::Play(expedition(2)));
        for _ in 0..2 {
            clear_level(&mut desk).hides("Finish here").keys(&[ENTER]);
        }
        clear_level(&mut desk).shows("go round again");
        desk
    };
    at_the_boss().keys(&[ENTER]).shows("Lap 2, level 1 of 3");
    let mut desk = at_the_boss();
    desk.choose("Finish here").wait(1000).shows("303 points").shows("the pilot");
    assert_eq!(desk.top(expedition(0).board())[0].score, 303);
    let replay = Replay::from_bytes(&desk.console.replay().unwrap().to_bytes()).unwrap();
    let run = replay.verify(ONLY_DOORS).unwrap().unwrap();
    assert!(run.is_over() && run.held_upgrades().count() == 2);
}

#[test]
fn continue_brings_back_the_offers_and_then_the_same_levels() {
    let mut desk = Desk::with(config(), Start::Play(expedition(3)));
    clear_level(&mut desk).keys(&[ENTER]);
    let offered = clear_level(&mut desk).selected();
    let mut desk =
        desk.again(Start::Load(Load::UnfinishedRun { game: DOORS.id, id: None, room_slot: None }));
    desk.wait(200).choose("Resume").wait(1000).shows("Level 2 cleared");
    assert_eq!(desk.selected(), offered);
    let third = LevelAddress { cartridge: &DOORS, seed: 3, depth: 2 }.generate();
    desk.keys(&[ENTER]).shows(third.name());
    clear_level(&mut desk).shows("000303");
    assert_eq!(desk.top(expedition(0).board())[0].score, 303);
}

#[test]
fn an_upgrade_never_takes_the_last_life_and_spare_lives_follow_the_last_upgrade() {
    for seed in 0..20 {
        let mut run =
            Run::new(RunSpec { stats: Stats { lives: 2, ..Stats::START }, ..expedition(seed) });
        while !run.is_waiting_for_choice() {
            run.tick(&[Pad::default().then(Button::A)]);
        }
        assert!(run.offers().iter().all(|offer| offer.upgrade.name != "Dagger"));
    }
    let mut run = Run::new(expedition(1));
    let opening = [Pad::default().then(Button::A)];
    while run.levels_passed() < 7 {
        run.tick(&opening);
        run.apply(RunChange::Take(0));
    }
    // Three lives, less two for the dagger, and one for each of the last three choices.
    assert_eq!((run.held_upgrades().count(), run.stats(Seat::FIRST).lives), (4, 4));
}

#[test]
fn partners_share_the_first_choice_that_either_makes_and_a_watcher_has_none() {
    let online = online();
    let spec = expedition(4).in_mode(&DOORS.modes[1]);
    let join = |name, start| Desk::with(with_doors(Desk::config_on_server(&online, name)), start);
    let mut desks = [
        join("ann", room_request(Name::new("r"), spec.clone())),
        join("bob", room_request(Name::new("r"), spec)),
        join("eve", Start::Watch("r".into())),
    ];
    let wait = |desks: &mut [Desk; 3], ms: u64| {
        for _ in 0..ms / 20 {
            for desk in desks.iter_mut() {
                desk.wait(20);
            }
        }
    };
    wait(&mut desks, 3000);
    desks[0].press(OPEN);
    wait(&mut desks, 2500);
    desks[2].press(ENTER);
    wait(&mut desks, 200);
    desks[2].shows("The players are choosing");
    desks[1].press(ENTER);
    desks[0].press(ENTER);
    wait(&mut desks, 200);
    for desk in &mut desks {
        desk.shows("Level 2 of 3");
    }
    let run = desks[0].console.replay().unwrap().verify(ONLY_DOORS).unwrap().unwrap();
    assert_eq!(run.held_upgrades().count(), 1);
}

#[test]
fn a_daily_says_how_you_stand_and_leaves_its_line_in_the_terminal() {
    let on_day =
        |day| ConsoleConfig { epoch: Time::from_secs(day * SECONDS_A_DAY + 5), ..config() };
    let play_today = |desk: &mut Desk| {
        desk.choose("Today").shows("not played yet").choose("Doors");
        clear_level(desk).keys(&[ENTER]).wait(3000).keys(&[GIVE_UP]).wait(1000);
    };
    let mut desk = Desk::with(on_day(9), Start::Menu);
    desk.shows("0/1, 24h left");
    play_today(&mut desk);
    desk.config = on_day(10);
    let mut desk = desk.again(Start::Menu);
    play_today(&mut desk);
    let line = "halfblock Doors 1970-01-11 [#--] 100 points";
    desk.shows("The daily challenge: you are number 1 of 1, 2 days in a row").shows(line);
    desk.keys(&[ESC]).shows("1/1 day 2, 24h").keys(&[DOWN]).shows("1 of 1 played, 2 days in a row");
    desk.keys(&[CTRL_C]).wait(2000).shows(line).hides("Top tens");
    desk.event(Event::Quit);
    assert_eq!(count(&desk.bytes, format!("{line}\r\n").as_bytes()), 1);
}

#[test]
fn a_title_card_tells_an_unfinished_expedition_from_the_daily_of_an_earlier_day() {
    let mut desk = Desk::with(config(), Start::Play(RunSpec::daily(&DOORS, 0).unwrap()));
    clear_level(&mut desk).keys(&[CTRL_C]);
    let mut desk = desk.again(Start::Play(expedition(1)));
    clear_level(&mut desk).keys(&[CTRL_C]);
    desk.config.epoch = Time::from_secs(SECONDS_A_DAY);
    let mut desk = desk.again(Start::Menu);
    desk.choose("Doors").shows("daily of 1970-01-01, 100 points").shows("expedition, 100 points");
}

#[test]
fn no_level_is_made_for_a_run_that_has_gone_however_many_consoles_asked() {
    let run = Run::new(expedition(1));
    let jobs = [run.next_level_job().unwrap(), run.next_level_job().unwrap()];
    assert!(jobs[0].is_wanted());
    drop(run);
    assert!(!jobs[0].is_wanted());
}

#[test]
fn a_thousand_players_of_one_daily_cost_one_generation() {
    let generator = LevelGenerator::start();
    let runs = Vec::from_iter((0..1000).map(|_| Run::new(RunSpec::daily(&DOORS, 777).unwrap())));
    for run in &runs {
        generator.send(run.next_level_job().unwrap());
    }
    eventually(|| runs.iter().all(|run| !run.needs_level()).then_some(())).unwrap();
    let mut run = runs[0].clone();
    run.tick(&[Pad::default()]);
    let names = LEVELS_MADE.lock().unwrap();
    assert_eq!(names.iter().filter(|&name| name == run.level().name()).count(), 1);
}

#[test]
fn generate_prints_the_level_that_is_played_and_check_accepts_it_and_its_replay() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &str| outcome(halfblock(folder.path(), arguments));
    for game in CATALOGUE {
        let id = game.id;
        let (_, text, _) = run(&format!("generate {id} --seed 5 --depth 1"));
        std::fs::write(folder.path().join("a.txt"), &text).unwrap();
        assert!(run("check a.txt").1.contains("won by the pilot"), "{text}");
        assert!(
            run(&format!("record {id} --mode expedition --seed 5 --seconds 2 --out a.replay")).0
        );
        let replay = Replay::from_bytes(&std::fs::read(folder.path().join("a.replay")).unwrap());
        assert_eq!(
            replay.unwrap().verify(CATALOGUE).unwrap().unwrap().level().name(),
            name_in(&text)
        );
        assert!(run("check a.replay").1.contains("verified"));
    }
    assert!(run("generate snake --seed 1 --depth 0").2.contains("--depth"));
    assert!(run("record snake --mode expedition --level 2 --out a.png").2.contains("no --level"));
}

fn name_in(level: &str) -> &str {
    level.lines().find_map(|line| line.strip_prefix("name: ")).unwrap()
}

#[test]
fn an_expedition_starts_over_ssh_alone_and_in_a_room() {
    let server = Server::start("");
    server.visit("ann", "play snake --daily").expect("Level 1 of");
    let partners =
        ["bob", "cat"].map(|user| server.visit(user, "play onslaught --mode expedition --room r"));
    for partner in &partners {
        partner.expect("Level 1 of");
    }
    server
        .visit("dan", "play onslaught --mode co-op --room r")
        .expect("plays Onslaught co-op expedition");
}
