//! Two players and their watchers: at one terminal, and over SSH.

use crate::harness::{
    CTRL_C, DOWN, Desk, ESC, Kind, RIGHT, Server, Term, UP, game, in_mode, login, online, pair,
    room_request,
};
use halfblock::CATALOGUE;
use halfblock::arcade::{Lobby, Name};
use halfblock::console::{Event, Start};
use halfblock::controls::JoypadButton;
use halfblock::machine::{Outcome, Seat, Size};
use halfblock::run::{Phase, RunSpec, ShownRun};
use halfblock::terminal::Cell;

#[test]
fn two_players_and_a_watcher_meet_at_three_sizes_in_each_game() {
    let server = Server::start("");
    for game in CATALOGUE {
        let join = |user: &str, command: &str, w, h| {
            Term::with(server.ssh(user, "-t", command), Size::new(w, h), Kind::Plain)
        };
        let command = format!("play {0} --room {0}", game.id);
        let ann = join("ann", &command, 80, 24);
        ann.expect("Waiting for a second player");
        let watcher = join("~eve", &format!("watch {}", game.id), 100, 30);
        ann.expect("1 watching");
        let bob = join("~bob", &format!("{command} --view ascii --hz 25"), 132, 43);
        for term in [&ann, &bob, &watcher] {
            term.expect("ann").expect("~bob").expect_no("Waiting").expect_no("Ready");
        }
        assert!(bob.expect("25 Hz").seen().bytes.is_ascii());
        let cat = join("cat", &command, 80, 24);
        cat.expect("queue #1");
        ann.send(CTRL_C);
        for term in [&bob, &cat, &watcher] {
            term.expect("cat has joined").expect_no("queue");
        }
    }
    server.visit("cat", "watch nobody").expect("no room or player is called nobody");
}

#[test]
fn a_stalled_opponent_and_a_stalled_watcher_hold_up_nobody() {
    let server = Server::start("");
    let [ann, bob] = ["ann", "bob"].map(|user| server.visit(user, "play onslaught --room r"));
    ann.expect("bob");
    let watcher = server.visit("~eve", "watch bob");
    for term in [&bob, &watcher] {
        term.expect("ann").seen().stalled = true;
    }
    ann.expect("bob#bot").moving(100).expect_no("link");
    bob.seen().stalled = false;
    ann.expect_no("bob#bot");
    bob.expect_no("Ready").moving(20);
}

/// The first player's picture after five seconds, in which the others have typed `keys`.
fn picture_despite(partner: &[&str], watcher: &[&str]) -> Vec<Cell> {
    let online = online();
    let room = || room_request(Name::new("r"), pair(game("onslaught")));
    let mut desks = [
        Desk::on_server(&online, "ann", room()),
        Desk::on_server(&online, "bob", room()),
        Desk::on_server(&online, "eve", Start::Watch("r".into())),
    ];
    for tick in 0..250 {
        for (desk, keys) in desks.iter_mut().zip([&[][..], partner, watcher]) {
            for key in keys.iter().filter(|_| tick == 150) {
                desk.event(Event::Bytes(key.as_bytes()));
            }
            desk.wait(20);
        }
    }
    desks[0].emulator.cells()
}

#[test]
fn neither_a_watchers_keys_nor_a_partners_menu_reach_the_game() {
    let quiet = picture_despite(&[], &[]);
    assert!(quiet == picture_despite(&["p", DOWN], &[RIGHT, " ", "x", "p"]));
    assert!(quiet != picture_despite(&[RIGHT], &[]));
}

#[test]
fn the_lobby_lists_rooms_to_join_and_games_to_watch_and_frees_empty_ones() {
    let online = online();
    let lobby = &online.lobby;
    let mut ann = Desk::on_server(&online, "ann", Start::Menu);
    ann.choose("Snake").choose("Duel").choose("Open a room").shows("Waiting");
    let mut cat = Desk::on_server(&online, "cat", Start::Play(RunSpec::new(game("snake"), 0, 1)));
    let mut bob = Desk::on_server(&online, "bob", Start::Menu);
    bob.wait(1000)
        .choose("Lobby")
        .shows("Watch cat")
        .shows("Join  ann  ")
        .keys(&["\r"])
        .shows("Ready");
    let mut eve = Desk::on_server(&online, "eve", Start::Watch("CAT".into()));
    eve.keys(&["p"]).shows("Watching").hides("Allow watchers").hides("Restart").keys(&["p"]);
    cat.wait(20).shows("1 watching").keys(&["p"]).choose("Allow watchers");
    eve.wait(200).shows("no longer open to watchers");
    assert!(lobby.watch("cat", login("eve", 0)).is_err());
    drop((ann, bob, cat));
    assert_eq!(lobby.listings(), []);
}

#[test]
fn a_dropped_game_is_held_for_five_minutes_and_for_its_key_alone() {
    for (seconds, key, found) in [(299, "ann", true), (301, "ann", false), (1, "bob", false)] {
        let online = online();
        let ann = Desk::on_server(&online, "ann", Start::Play(RunSpec::new(game("snake"), 0, 1)));
        ann.hang_up();
        assert_eq!(online.lobby.take_over(|_| true, login(key, seconds)).is_some(), found);
    }
}

#[test]
fn one_keyboard_or_a_pad_steers_each_snake_and_a_rematch_follows_the_result() {
    let duel = || Desk::new(Start::Play(pair(game("snake"))));
    // Whoever turns for the near wall loses the round.
    let winner = |desk: &mut Desk| {
        let text = desk.wait_for("ROUND TO").text();
        let mut rows = text.lines().skip_while(|row| !row.contains("ROUND TO")).skip(1);
        rows.find_map(|row| row.split_whitespace().next()).unwrap().to_owned()
    };
    assert_eq!(winner(duel().wait(2600).keys(&["w"])), "P2");
    assert_eq!(winner(duel().wait(2600).keys(&[DOWN])), "player");
    assert_eq!(winner(duel().wait(2600).buttons(&[JoypadButton::Down])), "player");
    let mut desk = duel();
    desk.wait_for("A draw")
        .wait(1000)
        .choose("Rematch")
        .shows("Ready")
        .keys(&[ESC, UP])
        .shows("Paused");
}

#[test]
fn two_who_draw_share_first_place_whatever_their_scores() {
    let idle_duel = |seed| {
        let mut run = ShownRun::new(RunSpec { seed, ..pair(game("snake")) });
        while !run.is_over() {
            run.tick(&[Default::default(); 2]);
        }
        run
    };
    let is_uneven_draw = |run: &ShownRun| {
        run.phase() == Phase::Over(Outcome::Draw)
            && run.stats(Seat::FIRST).score != run.stats(Seat::new(1)).score
    };
    let run = (0..200).map(idle_duel).find(is_uneven_draw).unwrap();
    assert_eq!(Vec::from_iter(run.seats().map(|seat| run.place(seat))), [1, 1]);
}

#[test]
fn no_direction_sticks_when_a_joypad_takes_over_the_second_seat() {
    let picture = |keys: &[&str]| {
        let mut desk = Desk::new(Start::Play(pair(game("specbong"))));
        desk.keys(&["\x1b[?31u"]).keys(&keys[..1]).buttons(&[JoypadButton::West]).keys(&keys[1..]);
        desk.wait(4000).emulator.cells()
    };
    assert!(picture(&[RIGHT, "\x1b[1;1:3C"]) == picture(&["", ""]));
}

#[test]
fn asking_for_one_game_or_mode_never_seats_you_in_another() {
    let lobby = Lobby::default();
    let enter = |spec, exact| lobby.join_by_name(Name::new("den"), spec, exact, login("ann", 0));
    let _waiting = enter(in_mode("raybox", "duel"), true);
    for (spec, exact) in [(pair(game("snake")), false), (in_mode("raybox", "co-op"), true)] {
        assert_eq!(enter(spec, exact).err().unwrap().to_string(), "room den plays Raybox duel");
    }
    assert!(enter(in_mode("raybox", "co-op"), false).is_ok());
}

#[test]
fn a_duels_hud_shows_what_decides_it_for_every_snake() {
    for (bots, columns, words) in [
        (1, 80, ["LIVES 3", "LIVES 3", "FRUIT", "FRUIT"]),
        (1, 40, ["LIVES 3", "FRUIT", " 3", " 3"]),
        (3, 80, ["LIVES 3", "#Gobb", "#Rock", "#Hawk"]),
        (3, 40, ["LIVES 3", "#G 3", "#R 3", "#H 3"]),
    ] {
        let mut desk = Desk::new(Start::Play(pair(game("snake")).with_players(1, bots)));
        let text = desk.resize(Size::new(columns, 24)).text();
        let hud = text.lines().next().unwrap();
        for word in words {
            let wanted = words.iter().filter(|&&other| other == word).count();
            assert!(hud.matches(word).count() >= wanted, "{hud}");
        }
    }
}
