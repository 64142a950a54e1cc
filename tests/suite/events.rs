//! Cups, events and the host's commands, through stock `ssh`.

use crate::harness::doors::{ONLY_DOORS, OPEN};
use crate::harness::{CTRL_C, Server, Term, eventually, helper, outcome};
use crate::hosting::{restart, says, server};
use rustix::process::Signal;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(400);

#[test]
#[ignore = "other tests run it"]
fn doors_server() {
    if std::env::var_os("HELPER").is_some() {
        let line = "doors serve --listen 127.0.0.1:0 --admin-keys boss.pub --max-per-address 64";
        halfblock::host::main_with(ONLY_DOORS, line.split(' ').map(Into::into));
    }
}

/// Serves Doors, whose matches are won with one key, from `folder`. Its admin's key is `boss`.
fn serve_doors(folder: TempDir) -> Server {
    let command = helper(folder.path(), "events::doors_server");
    Server::adopt(folder, command)
}

fn new_doors_server() -> Server {
    let mut first = Server::start("");
    first.key("boss");
    serve_doors(stop(&mut first))
}

fn stop(server: &mut Server) -> TempDir {
    server.stop(Signal::TERM);
    server.take_folder()
}

fn json(server: &Server, user: &str, command: &str) -> Value {
    serde_json::from_str(&outcome(server.ssh(user, "", command)).1).unwrap()
}

/// Has each of `terms` open the door whenever it is in a match, and say that it is ready after one.
fn play_until(terms: &BTreeMap<&str, Term>, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        for term in terms.values() {
            let text = term.text();
            if text.contains("► Ready") || !text.contains('►') {
                term.send(OPEN);
            }
        }
        std::thread::sleep(Duration::from_millis(700));
        assert!(start.elapsed() < PATIENCE, "{}", terms.values().next().unwrap().text());
    }
}

#[test]
fn five_friends_play_a_cup_in_a_private_room_and_one_comes_back_from_a_dropped_link() {
    let server = new_doors_server();
    let ann = server.visit("ann", "cup --room den --private");
    let prefix = format!("ssh -t -p {} 127.0.0.1 ", server.port);
    let text = ann.expect(&prefix).text();
    let join = text.split_once(&prefix).unwrap().1[.."join den ABCDEF".len()].to_owned();
    let mut terms =
        BTreeMap::from(["bob", "cat", "dan", "~eve"].map(|user| (user, server.visit(user, &join))));
    ann.expect("5 here").choose("Start the cup");
    terms.insert("ann", ann);
    play_until(&terms, || terms["ann"].text().contains("round 2 of 4"));
    terms.remove("cat").unwrap().signal(Signal::KILL);
    eventually(|| (!says(&server, "boss", "admin rooms", "private").contains("cat")).then_some(()))
        .unwrap();
    terms.insert("cat", server.visit("cat", ""));
    play_until(&terms, || terms["ann"].text().contains("Another cup"));
    for term in terms.values() {
        term.expect("~eve").expect("cat").expect("Another cup");
    }
    let matches = eventually(|| {
        Some(json(&server, "boss", "matches --json")).filter(|all| all[7].is_object())
    })
    .unwrap();
    let matches = matches.as_array().unwrap();
    assert_eq!(matches.len(), 8);
    assert_eq!(
        matches.iter().map(|found| found["players"].as_array().unwrap().len()).sum::<usize>(),
        20
    );
    assert_eq!(json(&server, "bob", "matches --json").as_array().unwrap().len(), 4);
    says(&server, "zed", "matches", "No match");
    let replay = format!("replay {}", matches[0]["replay"].as_str().unwrap());
    assert!(!outcome(server.ssh("zed", "", &replay)).0);
    assert!(server.ssh("boss", "", &replay).output().unwrap().status.success());
    says(&server, "boss", "matches", "in den, private");
}

#[test]
fn a_knockout_whose_time_has_come_waits_for_two_entrants() {
    let server = new_doors_server();
    says(&server, "boss", "admin event knockout open doors --in 0", "starts when two have entered");
    let ann = server.visit("ann", "");
    ann.choose("Event").choose("Sign up").expect("Withdraw");
    says(&server, "boss", "events open", "starts when two have entered");
    let bob = server.visit("bob", "");
    bob.choose("Event").choose("Sign up");
    eventually(|| {
        outcome(server.ssh("boss", "", "events open")).1.contains("under way").then_some(())
    })
    .unwrap();
}

#[test]
fn a_knockout_can_be_watched_from_its_page_and_its_winner_leaves_no_bot_behind() {
    let server = new_doors_server();
    says(&server, "boss", "admin event knockout open doors", "starts when the host says");
    let mut terms = BTreeMap::from(["ann", "bob"].map(|user| (user, server.visit(user, ""))));
    for term in terms.values() {
        term.choose("Event").choose("Sign up").expect("Withdraw");
    }
    let cat = server.visit("cat", "");
    cat.choose("Event").expect("2 entered");
    says(&server, "boss", "admin event start open", "starts now");
    cat.expect("Watch a match").choose("Watch a match").expect_no("Watch a match").expect("ann");
    let bob = terms.remove("bob").unwrap();
    play_until(&terms, || cat.text().contains("is the champion"));
    terms["ann"].expect("The bracket").choose("Main menu").expect("Quick play");
    bob.choose("The bracket").expect("is the champion").expect_no("#bot");
}

#[test]
fn twelve_play_a_knockout_through_a_no_show_a_dropped_link_and_a_restart() {
    let mut server = new_doors_server();
    says(&server, "boss", "admin event knockout open doors --wait 15", "starts when the host says");
    let users =
        ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ida", "joe", "kim", "lou"];
    let mut terms = BTreeMap::from(users.map(|user| (user, server.visit(user, ""))));
    for term in terms.values() {
        term.choose("Event");
        term.choose("Sign up");
        term.expect("Withdraw");
    }
    terms.remove("lou").unwrap().send(CTRL_C);
    let tv = server.visit("~tv", "tv");
    tv.expect("12 entered");
    says(&server, "boss", "admin event start open", "starts now");
    let event = |server: &Server| json(server, "boss", "events open --json")[0].clone();
    let winners_in_round = |server: &Server, round: u64| {
        let matches = event(server)["matches"].as_array().unwrap().clone();
        matches
            .iter()
            .filter(|found| found["round"] == round && found["winner"].is_string())
            .count()
    };
    let in_match =
        eventually(|| terms.iter().find(|(_, term)| term.text().contains("Open it first")));
    let dropped = *in_match.unwrap().0;
    terms.remove(dropped).unwrap().signal(Signal::KILL);
    terms.insert(dropped, server.visit(dropped, ""));
    play_until(&terms, || winners_in_round(&server, 2) >= 2);

    let before = event(&server);
    server = serve_doors(stop(&mut server));
    assert_eq!(event(&server)["entrants"], before["entrants"]);
    assert!(winners_in_round(&server, 2) >= 2);
    terms = terms.into_keys().map(|user| (user, server.visit(user, ""))).collect();
    play_until(&terms, || event(&server)["status"] == "finished");

    let finished = event(&server);
    let matches = finished["matches"].as_array().unwrap();
    let played = matches
        .iter()
        .filter(|found| found["players"][0].is_string() && found["players"][1].is_string());
    assert_eq!(played.clone().count(), 11);
    let no_show = played
        .clone()
        .find(|found| found["players"].as_array().unwrap().contains(&"lou".into()))
        .unwrap();
    assert!(no_show["walkover"] == true && no_show["winner"] != "lou");
    let champion = finished["champion"].as_str().unwrap();
    says(&server, "~any", "events", &format!("{champion} is the champion"));
    says(&server, "~any", "matches", "in open");
    says(&server, champion, &format!("erase {champion}"), "erased");
    says(&server, "~any", "events", "#erased is the champion");
}

#[test]
fn an_events_board_ranks_the_runs_that_are_started_from_it() {
    let server = new_doors_server();
    says(
        &server,
        "boss",
        "admin event board friday doors --mode race",
        "are: campaign, expedition",
    );
    says(&server, "boss", "admin event board friday doors --at 2020-01-01T10:00", "has passed");
    says(&server, "boss", "admin event board friday doors --minutes 30", "ends at");
    says(&server, "boss", "admin event board FRIDAY doors", "already");
    let ann = server.visit("ann", "");
    ann.choose("Event");
    ann.choose("Play");
    let terms = BTreeMap::from([("ann", ann)]);
    play_until(&terms, || terms["ann"].text().contains("You win"));
    let rows = || json(&server, "~any", "events friday --json")[0]["rows"].clone();
    assert_eq!(
        eventually(|| Some(rows()).filter(|rows| rows[0]["score"] == 200)).unwrap()[0]["name"],
        "ann"
    );
    says(&server, "~any", "scores doors --board level-1-score --week", "ann");
    says(&server, "boss", "admin remove-row doors level-1-score ann", "no row on that board now");
    says(&server, "~any", "scores doors --board level-1-score --week", "no scores yet");
    says(&server, "~any", "scores doors --board level-2-score", "ann");
    says(&server, "boss", "admin remove-row doors friday ann", "no row on that board now");
    says(&server, "boss", "admin event remove friday", "removed");
    says(&server, "~any", "events", "no events");
}

#[test]
fn the_host_closes_a_room_pins_a_notice_turns_guests_off_and_gives_a_ban_its_reason() {
    let folder = TempDir::new().unwrap();
    let greeting = folder.path().join("greeting");
    fs::write(&greeting, "Hello").unwrap();
    let options = format!("--greeting {} --address example.org:22", greeting.display());
    let mut server = server(&options);
    let ann = server.visit("ann", "play snake --room den");
    ann.expect("ssh -t example.org join den");
    says(&server, "boss", "admin rooms", "den         Snake duel, waiting: ann");
    says(&server, "boss", "admin drain", "still being played: 0");
    says(&server, "boss", "admin close den", "closed");
    ann.expect("The host has closed that room").expect("Hello");
    fs::write(&greeting, "Good evening").unwrap();
    says(&server, "boss", "admin notice Finals at nine", "pinned");
    ann.expect("Good evening").expect("Finals at nine");
    says(&server, "boss", "admin guests off", "Guests are off");
    says(&server, "boss", "admin ban ann --reason spam", "banned");
    ann.expect("banned from this arcade: spam");

    let server = restart(&mut server, &format!("--admin-keys admins {options}"));
    says(&server, "~eve", "who", "takes no guests");
    says(&server, "ann", "who", "banned from this arcade: spam");
    says(&server, "boss", "admin bans", "for ever  spam");
    let bob = server.visit("bob", "");
    bob.expect("Finals at nine");
    says(&server, "boss", "admin notice", "taken down");
    bob.expect_no("Finals at nine");
}
