//! Packs that travel: `export`, `install` and `--pack`, and on a server `submit`, `approve` and `fetch`.

use crate::harness::{
    BINARY, CTRL_C, DOWN, ESC, RIGHT, Server, Term, UP, eventually, game, halfblock, isolated,
    outcome,
};
use rustix::process::Signal;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const ADMIN: &str = "--admin-keys boss.pub";

/// A level whose exit is a few steps ahead, past the tiles of `way`.
fn corridor(name: &str, way: &str) -> String {
    format!("game: raybox\nformat: 1\nname: {name}\n\n######\n#....#\n#>{way}X\n#....#\n######\n")
}

fn pack_file(title: &str, levels: &[String]) -> String {
    let numbered = (1..).zip(levels).map(|(number, level)| format!("\n[level: {number}]\n{level}"));
    format!(
        "[pack: trip]\nformat: 1\ntitle: {title}\n{}\n[end: trip]\n",
        String::from_iter(numbered)
    )
}

fn trip(title: &str) -> String {
    pack_file(title, &[corridor("First", "$.."), corridor("Last", "$$.")])
}

/// Runs `command` with `input`, and gives what it printed, or else its errors.
fn with_input(mut command: Command, input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    command.stdin(file);
    let (is_ok, out, errors) = outcome(command);
    if is_ok { Ok(out) } else { Err(errors) }
}

fn at_home(folder: &Path, arguments: &str) -> Result<String, String> {
    with_input(halfblock(folder, arguments), "")
}

fn ask(server: &Server, user: &str, command: &str) -> Result<String, String> {
    with_input(server.ssh(user, "", command), "")
}

fn submit(server: &Server, user: &str, name: &str, file: &str) -> Result<String, String> {
    with_input(server.ssh(user, "", &format!("submit {name}")), file)
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
}

/// One whose admin is `boss`.
fn start_server(options: &str) -> Server {
    let folder = TempDir::new().unwrap();
    let mut keygen = Command::new("ssh-keygen");
    keygen.args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(folder.path().join("boss"));
    assert!(keygen.status().unwrap().success());
    fs::create_dir(folder.path().join("shared")).unwrap();
    Server::start_in(folder, &format!("{ADMIN} {options}"))
}

fn publish(server: &Server, user: &str, name: &str, file: &str) {
    let receipt = submit(server, user, name, file).unwrap();
    let version = receipt.split_whitespace().last().unwrap();
    ask(server, "boss", &format!("admin approve {version}")).unwrap();
}

fn clear_first_corridor(term: &Term) {
    let has_cleared = eventually(|| term.send(UP).text().contains(" L2 ").then_some(()));
    assert!(has_cleared.is_some(), "{}", term.text());
}

#[test]
fn a_pack_is_sent_tried_approved_raced_on_and_taken_to_another_data_folder() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("levels/Ice Trip");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("pack.txt"), "title: Thin Ice\ndescription: Three short climbs\n")
        .unwrap();
    for (number, level) in (1..=3).zip(game("specbong").levels) {
        let text = level.text.replace(level.name(), &format!("Floe {number}"));
        fs::write(folder.join(format!("{number}.txt")), text).unwrap();
    }
    let file = at_home(home.path(), "export ice-trip").unwrap();
    let server = start_server("");
    let receipt = submit(&server, "ann", "ice", &file).unwrap();
    assert_has(&receipt, "3  Floe 3: won by the pilot");
    assert_has(&receipt, "play specbong --pack ice@1");

    assert_has(&ask(&server, "boss", "admin submissions").unwrap(), "ice@1  waiting");
    let boss = server.visit("boss", "play specbong --pack ice");
    boss.expect("Floe 1, by ann");
    assert_has(&ask(&server, "bob", "who").unwrap(), "trying out a pack");
    server.visit("bob", "watch boss").expect("no room or player is called boss");
    server.visit("ann", "play specbong --pack ice --room den").expect("cannot be played in a room");
    assert!(!ask(&server, "bob", "levels").unwrap().contains("--pack"));
    for command in
        ["fetch ice", "fetch ice@1", "play specbong --pack ice", "demo specbong --pack ice@1"]
    {
        assert_has(&ask(&server, "bob", command).unwrap_err(), "no pack is called ice");
    }
    assert_has(&ask(&server, "ann", "admin approve ice").unwrap_err(), "the host's own keys");
    ask(&server, "boss", "admin approve ice").unwrap();
    let line = "Thin Ice, by ann: 3 levels for campaign, race. Three short climbs";
    assert_has(&ask(&server, "~cat", "levels specbong").unwrap(), line);

    let ann = server.visit("ann", "play specbong --pack ice --room den");
    ann.expect("Waiting");
    let bob = server.visit("bob", "join den");
    for racer in [&ann, &bob] {
        racer.expect("Round 1 of 3: Floe 1, by ann");
    }
    for racer in [&ann, &bob] {
        racer.expect_no("Ready").expect("HEIGHT");
    }

    let elsewhere = TempDir::new().unwrap();
    let fetched = ask(&server, "~cat", "fetch ice").unwrap();
    assert_eq!(
        fetched,
        file.replace("ice-trip]", "ice]").replace("climbs\n", "climbs\nmaker: ann\n")
    );
    fs::write(elsewhere.path().join("ice.txt"), &fetched).unwrap();
    let installed = at_home(elsewhere.path(), "install ice.txt").unwrap();
    assert!(installed.lines().take(3).eq(receipt.lines().take(3)), "its medals are the same");
    assert_has(&at_home(elsewhere.path(), "levels").unwrap(), line);
    assert_eq!(at_home(elsewhere.path(), "export ice").unwrap(), fetched);
    Term::start(halfblock(elsewhere.path(), "play specbong --pack ICE --level 2"))
        .expect("Floe 2, by ann");
}

#[test]
fn a_pack_that_has_been_through_the_mail_is_the_same_and_keeps_its_records() {
    let home = TempDir::new().unwrap();
    let install = |options: &str, file: &[u8]| {
        with_input(halfblock(home.path(), &format!("install - {options}")), file)
    };
    let clean = trip("A Trip");
    install("", clean.as_bytes()).unwrap();
    let mut term = Term::start(halfblock(home.path(), "play raybox --pack trip"));
    clear_first_corridor(term.playing());
    term.send(CTRL_C);
    term.wait();
    let board = at_home(home.path(), "scores raybox --board level-1-time/trip").unwrap();
    assert!(board.contains("tester") && board.contains("the pilot: 0:0"), "{board}");

    let mailed =
        format!("Hi: here it is\n```\n{}```\n-- \nAnn", clean.replace("[level", " [LEVEL"));
    let utf16 =
        Vec::from_iter(format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes));
    for file in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        mailed.replace('\n', " \t\u{a0}\r\n\r\n").into_bytes(),
        utf16,
    ] {
        assert_has(&install("", &file).unwrap(), "installed already");
        install("--replace", &file).unwrap();
        assert_eq!(at_home(home.path(), "export trip").unwrap(), clean);
        assert_eq!(at_home(home.path(), "scores raybox --board level-1-time/trip").unwrap(), board);
    }
    let other = trip("Another Trip");
    assert_has(&install("", other.as_bytes()).unwrap_err(), "--replace");
    assert_has(&install("--as second", other.as_bytes()).unwrap(), "--pack second");
    assert_has(
        &install("", corridor("../Lone Hall", "...").as_bytes()).unwrap(),
        "--pack lone-hall",
    );
    for (file, cause) in [
        (clean.replace("[pack: trip", "[pack: ../../trip"), "input:1:1: a pack's name is"),
        (clean.replace("[end: trip]", ""), "cut short"),
        (
            clean.replacen("format: 1", "format: 2", 1),
            "input:2:1: this version reads packs of format 1",
        ),
        (clean.repeat(5000), "at most 1 MiB"),
    ] {
        assert_has(&install("", file.as_bytes()).unwrap_err(), cause);
    }
    fs::write(home.path().join("sent.txt"), &mailed).unwrap();
    assert_has(&at_home(home.path(), "check sent.txt").unwrap(), "2  Last: won by the pilot");
    fs::write(home.path().join("sent.txt"), clean.replace("$$.", "$`.")).unwrap();
    assert_has(&at_home(home.path(), "check sent.txt").unwrap_err(), "sent.txt:23:4: ");
    assert_eq!(fs::read_dir(home.path().join("levels")).unwrap().count(), 3);
    assert_has(&at_home(home.path(), "play snake --pack trip").unwrap_err(), "a pack for raybox");
    assert_has(&at_home(home.path(), "play raybox --pack trip --level 3").unwrap_err(), "1 to 2");
    fs::write(home.path().join("levels/trip/bad.txt"), corridor("Bad", "`..")).unwrap();
    assert_has(&at_home(home.path(), "export trip").unwrap_err(), "bad.txt:7:3");
}

#[test]
fn a_submission_is_refused_with_every_fault_or_with_the_limit_that_it_passes() {
    let server = start_server("--levels shared");
    let refusal = |name: &str, file: &str| submit(&server, "ann", name, file).unwrap_err();
    let levels = [corridor("One", "`.."), corridor("Two", "..."), corridor("Three", "..")];
    let faulty = pack_file("Trip\nsize: \x1b[2J", &levels);
    let line_of = |text| 1 + faulty.lines().position(|line| line == text).unwrap();
    for file in [faulty.clone(), faulty.replace('\n', " \r\n")] {
        let report = refusal("trip", &file);
        assert_has(&report, "trip:4:1: unknown key `size`");
        assert_has(&report, &format!("trip:{}:3: ", line_of("#>`..X")));
        assert_has(&report, &format!("trip:{}:6: ragged", line_of("#>..X")));
    }
    let mixed = pack_file("Trip", &[corridor("One", "..."), game("snake").starter.into()]);
    assert_has(&refusal("trip", &mixed), "is for snake campaign, but the first is for raybox");
    assert_has(&refusal("trip", ""), "nothing was sent");
    assert_has(
        &refusal("trip", &pack_file("Trip", &vec![corridor("One", "..."); 51])),
        "at most 50 levels",
    );
    for name in ["../trip", "/tmp/trip", "trip.txt", "a@1"] {
        assert_has(&refusal(name, &trip("Trip")), "a pack's name is");
    }
    assert_has(
        &submit(&server, "~cat", "trip", &trip("Trip")).unwrap_err(),
        "come with an SSH key",
    );
    server.visit("ann", "submit trip").expect("leave out -t");

    fs::write(server.folder.path().join("shared/Hall.txt"), corridor("Hall", "...")).unwrap();
    eventually(|| ask(&server, "~cat", "fetch hall").ok()).unwrap();
    assert_has(&refusal("hall", &trip("Trip")), "is taken");
    for name in ["one", "two", "three"] {
        submit(&server, "ann", name, &corridor("Lone", "...")).unwrap();
    }
    assert_has(&refusal("four", &trip("Trip")), "3 of your packs wait");
    assert_has(&submit(&server, "bob", "one", &trip("Trip")).unwrap_err(), "is taken");
    assert_has(&ask(&server, "bob", "withdraw one").unwrap_err(), "you have no pack called one");
    ask(&server, "ann", "withdraw one").unwrap();
    submit(&server, "ann", "four", &trip("Trip")).unwrap();
    submit(&server, "bob", "one", &trip("Trip")).unwrap();
}

#[test]
fn a_new_version_waits_beside_the_approved_one_and_a_backup_has_both() {
    let server = start_server("");
    publish(&server, "ann", "trip", &trip("Version One"));
    submit(&server, "ann", "trip", &trip("Version Two")).unwrap();
    assert_has(&ask(&server, "boss", "fetch trip@2").unwrap(), "Version Two");
    submit(&server, "ann", "trip", &trip("Version Three")).unwrap();
    ask(&server, "boss", "admin rename ann anna").unwrap();

    let restored = TempDir::new().unwrap();
    let copy = restored.path().join("halfblock.sqlite");
    at_home(server.folder.path(), &format!("backup {}", copy.display())).unwrap();
    for key in ["boss", "boss.pub", "ann"] {
        fs::copy(server.folder.path().join(key), restored.path().join(key)).unwrap();
    }
    let server = Server::start_in(restored, ADMIN);
    assert_has(&ask(&server, "bob", "levels").unwrap(), "Version One, by anna");
    assert_has(&ask(&server, "boss", "admin approve trip").unwrap_err(), "a new version has come");
    ask(&server, "boss", "admin reject trip --reason dull").unwrap();
    assert_has(&ask(&server, "ann", "submissions").unwrap(), "its new version was rejected: dull");
    assert_has(&ask(&server, "bob", "submissions").unwrap(), "You have sent no pack");
    assert_has(&ask(&server, "bob", "fetch trip").unwrap(), "Version One");
    publish(&server, "ann", "trip", &trip("Version Four"));

    submit(&server, "bob", "other", &trip("Other")).unwrap();
    let invitation = ask(&server, "bob", "keys add").unwrap();
    let code = invitation.split_whitespace().last().unwrap();
    ask(&server, "ann", &format!("keys add {code}")).unwrap();
    assert_has(&ask(&server, "bob", "submissions").unwrap(), "Version Four, by bob");
    ask(&server, "boss", "admin remove-pack trip").unwrap();
    assert!(ask(&server, "bob", "fetch trip").is_err());
    submit(&server, "cat", "trip", &trip("Mine Now")).unwrap();
}

#[test]
fn an_approved_pack_has_boards_and_medals_until_its_maker_is_erased() {
    let mut server = start_server("");
    publish(&server, "ann", "trip", &trip("Zanzibar"));
    let bob = server.visit("bob", "play raybox --pack trip");
    clear_first_corridor(bob.playing());
    let board = || ask(&server, "~cat", "scores raybox --board level-1-time/trip");
    eventually(|| board().ok().filter(|rows| rows.contains("bob"))).unwrap();
    bob.send(CTRL_C);
    let bob = server.visit("bob", "");
    bob.expect("Top tens").send(&DOWN.repeat(3)).send("\r");
    bob.expect("More levels").send(&UP.repeat(2)).send("\r").expect("Zanzibar, by ann").send("\r");
    bob.expect("1 of 2 medals").send(ESC);

    ask(&server, "ann", "withdraw trip").unwrap();
    assert!(!ask(&server, "~cat", "levels").unwrap().contains("Zanzibar"));
    assert_has(&submit(&server, "bob", "trip", &trip("Stolen")).unwrap_err(), "is taken");
    publish(&server, "ann", "trip", &trip("Zanzibar"));
    assert_has(&board().unwrap(), "bob");

    // A run that is under way ends, and must not put the pack back into the store.
    let cat = server.visit("cat", "play raybox --pack trip");
    cat.playing();
    submit(&server, "ann", "second", &trip("Zanzibar Again")).unwrap();
    assert_has(&ask(&server, "ann", "erase ann").unwrap(), "So are your packs");
    cat.expect("taken off this arcade");
    assert!(board().is_err() && ask(&server, "~cat", "fetch trip").is_err());
    assert_has(&ask(&server, "boss", "admin submissions").unwrap(), "No player has sent a pack");
    assert!(server.stop(Signal::TERM).success());
    let store = fs::read(server.folder.path().join("halfblock.sqlite")).unwrap();
    assert!(!String::from_utf8_lossy(&store).contains("Zanzibar"));
}

#[test]
fn a_rooms_leader_changes_to_a_pack() {
    let server = start_server("");
    publish(&server, "ann", "trip", &trip("Zanzibar"));
    let ann = server.visit("ann", "play raybox --room den");
    ann.expect("Waiting");
    let bob = server.visit("bob", "play raybox --pack trip --room den");
    bob.expect("and not your pack");
    ann.playing().send(ESC).expect("Change the game");
    ann.send(DOWN).send("\r").expect("built-in levels").send(&DOWN.repeat(2)).send(RIGHT);
    ann.expect("Zanzibar, by ann").send(&UP.repeat(2)).send("\r");
    bob.expect("First, by ann");
}

/// Clears the first level of the raybox pack `trip` at home, and gives that level's board.
fn set_a_record_at_home(home: &Path) -> String {
    let mut term = Term::start(halfblock(home, "play raybox --pack trip"));
    clear_first_corridor(term.playing());
    term.send(CTRL_C);
    term.wait();
    at_home(home, "scores raybox --board level-1-time/Trip!").unwrap()
}

#[test]
fn install_finds_a_makers_own_pack_gives_it_medals_and_never_destroys_it() {
    let home = TempDir::new().unwrap();
    let own = home.path().join("levels/Trip!");
    fs::create_dir_all(&own).unwrap();
    fs::write(own.join("1.txt"), corridor("First", "$..")).unwrap();
    fs::write(own.join("2.txt"), corridor("Mine", "..$")).unwrap();
    fs::write(own.join("README.txt"), "My plans").unwrap();
    let install = |options: &str, file: &str| {
        with_input(halfblock(home.path(), &format!("install - {options}")), file)
    };
    let board = || at_home(home.path(), "scores raybox --board level-1-time/Trip!").unwrap();
    assert!(!set_a_record_at_home(home.path()).contains("the pilot"));

    assert_has(&install("", &at_home(home.path(), "export trip").unwrap()).unwrap(), "gold");
    let with_medals = board();
    assert!(with_medals.contains("tester") && with_medals.contains("the pilot"), "{with_medals}");

    assert_has(&install("", &trip("Another")).unwrap_err(), "another pack called trip");
    assert_has(&install("--replace", &trip("Another")).unwrap(), "deleted/Trip!-1");
    let kept = home.path().join("deleted/Trip!-1");
    assert_eq!(fs::read_to_string(kept.join("README.txt")).unwrap(), "My plans");
    assert_eq!(fs::read_to_string(kept.join("2.txt")).unwrap(), corridor("Mine", "..$"));
    assert_eq!(at_home(home.path(), "export trip").unwrap(), trip("Another"));
    assert_eq!(board(), with_medals);

    fs::write(home.path().join("levels/hall.txt"), corridor("Hall", "...")).unwrap();
    assert_has(&install("", &corridor("Hall", "$$$")).unwrap_err(), "hall.txt");
    assert_has(&install("", &corridor("Hall", "...")).unwrap(), "installed already");
    assert_eq!(at_home(home.path(), "levels").unwrap().matches("--pack").count(), 2);
}

#[test]
fn removing_a_players_pack_leaves_the_records_of_the_hosts_pack_of_that_name() {
    let server = start_server("--levels shared");
    let shared = server.folder.path().join("shared/trip");
    let put_away = server.folder.path().join("put-away");
    fs::create_dir(&shared).unwrap();
    fs::write(shared.join("1.txt"), corridor("First", "$..")).unwrap();
    fs::write(shared.join("2.txt"), corridor("Last", "$$.")).unwrap();
    let fetch = || ask(&server, "~cat", "fetch trip");
    let board = || ask(&server, "~cat", "scores raybox --board level-1-time/trip");
    eventually(|| fetch().ok()).unwrap();
    let bob = server.visit("bob", "play raybox --pack trip");
    clear_first_corridor(bob.playing());
    let hosts_board = eventually(|| board().ok().filter(|rows| rows.contains("bob"))).unwrap();

    fs::rename(&shared, &put_away).unwrap();
    eventually(|| fetch().err()).unwrap();
    publish(&server, "ann", "trip", &trip("Same Levels"));
    assert!(board().is_err(), "the player's pack has boards of its own");
    ask(&server, "ann", "erase ann").unwrap();
    fs::rename(&put_away, &shared).unwrap();
    eventually(|| fetch().ok()).unwrap();
    assert_eq!(board().unwrap(), hosts_board);
}

#[test]
fn a_room_ends_when_its_pack_is_removed_and_starts_no_match_on_one_that_is_withdrawn() {
    let server = start_server("");
    publish(&server, "ann", "trip", &trip("Zanzibar"));
    let bob = server.visit("bob", "play raybox --pack trip --room den");
    bob.expect("Waiting");
    ask(&server, "ann", "withdraw trip").unwrap();
    let _rival = server.visit("cat", "join den");
    bob.expect("taken off this arcade");

    publish(&server, "ann", "trip", &trip("Zanzibar"));
    let dan = server.visit("dan", "play raybox --pack trip --room pit");
    dan.expect("Waiting");
    ask(&server, "boss", "admin remove-pack trip").unwrap();
    dan.expect("taken off this arcade");
    server.visit("eve", "join pit").expect("no room is called pit");
}

/// The command `arguments`, which the system ends if it takes more memory or processor time than a
/// refusal should. Reading any of the endless inputs below to its end would pass both caps.
fn capped(folder: &Path, arguments: &str) -> Command {
    let mut command = isolated("sh", folder);
    let script = format!("ulimit -d 262144 && ulimit -t 20 && exec \"$0\" {arguments}");
    command.args(["-c", &script, BINARY]);
    command
}

#[test]
fn what_is_past_the_limits_is_refused_under_a_cap_on_memory_and_processor_time() {
    let filled = |line: &str, bytes: usize| line.repeat(bytes / line.len());
    let in_a_pack = |body: String| format!("[pack: trip]\nformat: 1\n{body}[end: trip]\n");
    let hostile_files = |bytes: usize| {
        [
            (in_a_pack(filled("[level: 1]\n", bytes)), "at most 500 levels"),
            (in_a_pack(format!("[level: 1]\n{}", filled("\n", bytes))), "at most 64 KiB"),
            (in_a_pack(filled("?\n", bytes) + "[level: 1]\n"), "these are the first 100"),
            (filled("#", bytes), "at most 64 KiB"),
        ]
    };
    let home = TempDir::new().unwrap();
    let install = || capped(home.path(), "install -");
    for (file, cause) in hostile_files(1000 << 10) {
        assert_has(&with_input(install(), file).unwrap_err(), cause);
    }
    assert_has(&outcome(capped(home.path(), "install /dev/zero")).2, "at most 1 MiB");

    let folder = TempDir::new().unwrap();
    let serve = capped(folder.path(), "serve --listen 127.0.0.1:0");
    let server = Server::adopt(folder, serve);
    for (file, cause) in hostile_files(119 << 10) {
        assert_has(&submit(&server, "ann", "trip", &file).unwrap_err(), cause);
    }
    let mut endless = server.ssh("ann", "", "submit trip");
    endless.stdin(File::open("/dev/zero").unwrap());
    assert_has(&outcome(endless).2, "at most 120 KiB");
    assert_has(&submit(&server, "ann", "trip", &trip("Trip")).unwrap(), "waits for an admin");
}

#[test]
fn an_exported_pack_has_no_line_for_mail_to_wrap_and_is_the_same_when_a_reply_quotes_it() {
    let home = TempDir::new().unwrap();
    let hint = "Walk on, ".repeat(12) + "and out";
    let level = corridor(&format!("First\nhint: {hint}"), "$..");
    fs::create_dir(home.path().join("trip")).unwrap();
    fs::write(home.path().join("trip/pack.txt"), format!("description: {hint}")).unwrap();
    fs::write(home.path().join("trip/1.txt"), &level).unwrap();
    let file = at_home(home.path(), "export trip").unwrap();
    assert!(file.lines().all(|line| line.len() <= 70), "{file}");

    let quoted = String::from_iter(file.lines().map(|line| format!("> > {line}\r\n")));
    fs::write(home.path().join("reply.txt"), format!("Ann wrote:\r\n{quoted}")).unwrap();
    at_home(home.path(), "install reply.txt").unwrap();
    assert_eq!(fs::read_to_string(home.path().join("levels/trip/01-first.txt")).unwrap(), level);
    assert_has(&at_home(home.path(), "levels").unwrap(), &hint);
    assert_has(&at_home(home.path(), "install trip").unwrap(), "installed already");

    fs::write(home.path().join("sent.txt"), file.replace("$..", "`..")).unwrap();
    let line = 1 + file.lines().position(|line| line.contains("$..")).unwrap();
    assert_has(&at_home(home.path(), "install sent.txt").unwrap_err(), &format!("txt:{line}:3: "));
    for command in ["edit sent.txt", "play raybox --level sent.txt"] {
        assert_has(&at_home(home.path(), command).unwrap_err(), "`halfblock install FILE`");
    }
}
