//! A public arcade: names and keys, the host's commands, relays, and who is there.

use crate::harness::{
    CTRL_C, DOWN, Desk, ESC, Server, Term, UP, eventually, game, isolated, online, outcome, pair,
    rows,
};
use crate::store::scores;
use halfblock::arcade::Name;
use halfblock::console::Start;
use halfblock::records::BoardEntry;
use halfblock::run::RunSpec;
use halfblock::store::{Database, Store};
use rustix::process::Signal;
use socket2::{Domain, Socket, Type};
use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use tempfile::TempDir;

/// With an admin, whose key is `boss`.
pub fn server(options: &str) -> Server {
    let mut first = Server::start("");
    fs::copy(first.key("boss") + ".pub", first.folder.path().join("admins")).unwrap();
    restart(&mut first, &format!("--admin-keys admins {options}"))
}

pub fn restart(server: &mut Server, options: &str) -> Server {
    assert!(server.stop(Signal::TERM).success());
    Server::start_in(server.take_folder(), options)
}

#[track_caller]
pub fn says(server: &Server, user: &str, command: &str, text: &str) -> String {
    let (_, out, errors) = outcome(server.ssh(user, "", command));
    assert!(out.contains(text) || errors.contains(text), "{command}: {out}{errors}");
    out
}

/// A visit with the key `key`, and the login name `login`.
fn visit_as(server: &Server, key: &str, login: &str, command: &str) -> Term {
    Term::start(server.ssh(key, &format!("-t -l {login}"), command))
}

fn score(server: &Server, user: &str) {
    let mut term = server.visit(user, "play onslaught");
    term.scoring().send(CTRL_C);
    term.wait();
}

#[track_caller]
fn expect_names(server: &Server, names: &[&str]) {
    let found = || {
        let mut found = Vec::from_iter(
            scores(server.folder.path()).iter().map(|row| row["name"].as_str().unwrap().to_owned()),
        );
        found.sort();
        found
    };
    assert!(eventually(|| (found() == names).then_some(())).is_some(), "{:?}", found());
}

#[test]
fn a_name_is_its_first_keys_and_another_key_is_told_and_gets_a_free_one() {
    let mut server = Server::start("");
    server.visit("ann", "").expect("1 here");
    visit_as(&server, "one", "ANN", "").expect("the name ann is taken, so you are ANN2");
    let server = restart(&mut server, "");
    visit_as(&server, "two", "\u{430}nn", "").expect("the name ann is taken").expect("nn3");
    visit_as(&server, "ann", "other", "play snake --room a").expect(" ann ").expect_no("taken");
    visit_as(&server, "three", "admin", "").expect("reserved, so you are player2");
    server.visit("~admin", "").expect("reserved, so you are ~guest");
    server.visit("~fuck", "").expect("not available here");
    says(&server, "ann", "play snake --room fuck", "not available for a room");
}

#[test]
fn a_change_of_name_is_vetted_and_takes_the_scores_along() {
    let server = Server::start("");
    score(&server, "ann");
    server.visit("bob", "").expect("here");
    let ann = server.visit("ann", "");
    ann.expect("Continue")
        .send(&[UP, UP, "\r"].concat())
        .expect("Invitations")
        .send(&[UP, UP].concat());
    for (name, answer) in [
        ("BOB", "the name bob is taken"),
        ("sh1t", "not available"),
        ("anna", "Your name is now anna"),
    ] {
        ann.send("\r").expect("Your name").send(&format!("\x7f\x7f\x7f{name}\r")).expect(answer);
    }
    expect_names(&server, &["anna"]);
}

#[test]
fn a_code_adds_a_key_to_a_profile_and_a_key_can_be_removed() {
    let server = Server::start("");
    score(&server, "ann");
    score(&server, "laptop");
    let code =
        says(&server, "ann", "keys add", "keys add ").split_whitespace().last().unwrap().to_owned();
    says(&server, "laptop", &format!("keys add {code}"), "This key is now ann's");
    says(&server, "thief", &format!("keys add {code}"), "wrong, used");
    expect_names(&server, &["ann"]);
    let keys = says(&server, "laptop", "keys", "The keys of ann");
    let [first, own] =
        [1, 2].map(|line| keys.lines().nth(line).unwrap().split(' ').next().unwrap());
    let ann = server.visit("ann", "");
    ann.expect("here");
    says(&server, "bob", &format!("keys remove {first}"), "no profile yet");
    says(&server, "laptop", &format!("keys remove {first}"), "is removed");
    ann.expect("has been removed from its profile");
    says(&server, "laptop", &format!("keys remove {own}"), "your last key");
    server.visit("ann", "").expect("ann is taken").expect_no("Continue");
    for _ in 0..4 {
        _ = says(&server, "thief", "keys add AAAA", "wrong, used");
    }
    says(&server, "thief", "keys add AAAA", "too many wrong codes");
    says(&server, "~guest", "keys", "a guest has no profile");
}

#[test]
fn erasing_leaves_nothing_of_a_profile_even_in_mid_game() {
    let mut server = Server::start("");
    let ann = server.visit("ann", "play onslaught");
    ann.scoring().send("-");
    expect_names(&server, &["ann"]);
    says(&server, "ann", "erase bob", "give its name: ann");
    says(&server, "ann", "erase ann", "are erased");
    ann.expect("has been erased");
    assert!(server.stop(Signal::TERM).success());
    let store = rusqlite::Connection::open(Store::file_in(server.folder.path())).unwrap();
    for table in ["accounts", "players", "results", "replays", "tapes", "films", "latest"] {
        assert_eq!(
            store.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)),
            Ok(0),
            "{table}"
        );
    }
}

#[test]
fn of_two_keys_with_one_name_in_an_old_store_the_earlier_keeps_it_and_no_score_is_lost() {
    let folder = TempDir::new().unwrap();
    fs::copy("tests/fixtures/format-1/halfblock.sqlite", Store::file_in(folder.path())).unwrap();
    rusqlite::Connection::open(Store::file_in(folder.path())).unwrap().execute_batch(
        "DELETE FROM scores; INSERT INTO scores VALUES
         (1, 1, 'SHA256:late', 'snake', 90, 1, 'A', 'Ann', 200), (2, 2, 'SHA256:early', 'snake', 10, 1, 'A', 'ann', 100),
         (3, 3, 'SHA256:late', 'snake', 80, 1, 'A', 'Ann', 300), (4, 4, 'SHA256:third', 'snake', 5, 1, 'A', 'ann', 400),
         (5, 5, 'SHA256:third', 'snake', 5, 1, 'A', 'ann2', 500)",
    ).unwrap();
    let server = Server::start_in(folder, "");
    expect_names(&server, &["Ann3", "Ann3", "ann", "ann2", "ann2"]);
    server.visit("ann", "").expect("the name ann is taken");
}

#[test]
fn admin_commands_are_for_the_admins_keys_alone_and_are_logged() {
    says(&Server::start(""), "boss", "admin status", "for the host's own keys");
    let server = server("");
    for user in ["ann", "~boss"] {
        says(&server, user, "admin kick boss", "for the host's own keys");
    }
    let ann = server.visit("ann", "play snake");
    ann.playing();
    let status: serde_json::Value =
        serde_json::from_str(&says(&server, "boss", "admin status --json", "{")).unwrap();
    assert!(
        status["players"] == 1
            && status["store"] == "ok"
            && status["visits"][0]["doing"] == "playing Snake",
        "{status}"
    );
    assert!(status["memory_mib"].as_u64() > Some(0) && status["frame_rate_lowest"].is_u64());
    says(&server, "boss", "admin status", "cpu millicores");
    says(&server, "boss", "admin say back\x1b[2J soon", "Visits told: 1");
    ann.expect("The host says: back").expect("[2J soon").expect("LENGTH");
    says(&server, "boss", "admin kick ANN", "Visits ended: 1");
    ann.expect("the host has ended your visit");
    let is_logged = |line: &str| {
        line.contains("Kick") && line.contains("SHA256:") && line.contains("\"allowed\":true")
    };
    assert!(eventually(|| server.log().lines().any(is_logged).then_some(())).is_some());
}

#[test]
fn a_name_is_changed_or_taken_off_the_boards_at_once() {
    let server = server("");
    score(&server, "~bob");
    let ann = server.visit("ann", "play onslaught");
    ann.scoring();
    expect_names(&server, &["ann", "~bob"]);
    assert!(server.log().contains("\"message\":\"a result\""));
    says(&server, "boss", "admin rename ann nan", "Renamed");
    ann.expect("Your name is now nan");
    says(&server, "boss", "admin rename ~BOB rob", "Renamed");
    says(&server, "boss", "admin remove-scores ~bob", "nobody on a board");
    expect_names(&server, &["nan", "~rob"]);
    says(&server, "boss", "admin remove-scores nan", "on no board");
    ann.expect("has removed your scores");
    says(&server, "boss", "admin remove-scores ~Rob", "on no board");
    expect_names(&server, &[]);
}

#[test]
fn a_ban_takes_effect_at_once_and_outlasts_a_restart() {
    let mut server = server("");
    let [ann, bob, cat] = ["ann", "bob", "~cat"].map(|user| server.visit(user, ""));
    bob.expect("3 here");
    says(&server, "boss", "admin ban ann", "for ever");
    says(&server, "boss", "admin ban ~cat --hours 2", "for 2 h");
    for term in [&ann, &cat].iter() {
        _ = term.expect("you are banned");
    }
    bob.expect("1 here");
    let server = restart(&mut server, "--admin-keys admins");
    for user in ["ann", "~other", "newcomer"] {
        says(&server, user, "who", "you are banned");
    }
    server.visit("bob", "").expect("1 here");
    assert_eq!(says(&server, "boss", "admin bans", "127.0.0.1  until 20").lines().count(), 2);
    says(&server, "boss", "admin rename ann dan", "Renamed");
    says(&server, "boss", "admin unban dan", "let in again");
    server.visit("ann", "").expect("here");
}

#[test]
fn a_key_that_leaves_the_file_is_disconnected() {
    let mut first = Server::start("");
    let [ann, bob] =
        ["ann", "bob"].map(|user| fs::read_to_string(first.key(user) + ".pub").unwrap());
    fs::write(first.folder.path().join("friends"), format!("{ann}{bob}")).unwrap();
    let server = restart(&mut first, "--authorized-keys friends");
    let terms = ["ann", "bob"].map(|user| server.visit(user, ""));
    terms[1].expect("2 here");
    fs::write(server.folder.path().join("friends"), bob).unwrap();
    terms[0].expect("no longer let in");
    terms[1].expect("1 here");
}

#[test]
fn the_menu_has_the_servers_name_and_greeting_as_text_and_shows_who_wants_players() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("hello"), "\u{feff}Welcome\x1b[2J all \r\n\r\nBe kind\r\n")
        .unwrap();
    let server = Server::start_in(folder, "--name Pier\x07\x1b[m --greeting hello");
    let [ann, bob] = ["ann", "bob"].map(|user| server.visit(user, ""));
    bob.expect("Pier??[m  2 here").expect("Welcome?[2J all").expect("Be kind");
    says(&server, "~eve", "who", "ann          in the menu");
    let cat = server.visit("cat", "play snake --room den");
    bob.expect("cat wants players: Snake duel")
        .choose("Lobby")
        .expect("playing Snake duel")
        .expect("in the menu");
    cat.expect("Invite").send(DOWN).send("\r").expect("in the menu");
    let first = cat
        .text()
        .lines()
        .find(|row| row.contains("► ") && row.contains("in the menu"))
        .unwrap()
        .contains("ann");
    cat.send(if first { "\r" } else { "\x1b[B\r" }).expect("You have invited ann");
    ann.expect("cat invites you to Snake duel").choose("Join cat").expect("Ready");
    bob.send(ESC).expect("Quick play").send(&[DOWN; 2].concat()).send("\r").expect("Show me");
    bob.send(&[UP; 6].concat()).send("\r");
    assert!(
        eventually(|| (!says(&server, "~eve", "who", "cat").contains("bob")).then_some(()))
            .is_some()
    );
}

#[test]
fn a_record_is_announced_in_the_menu_and_not_in_play() {
    let folder = TempDir::new().unwrap();
    let board = RunSpec::new(game("onslaught"), 0, 0).board();
    let save = rows(vec![BoardEntry { board, ..crate::store::entry(1) }]);
    Database::open(&Store::file_in(folder.path())).unwrap().save([&save]).unwrap();
    let server = Server::start_in(folder, "");
    let [ann, bob, cat] = [("ann", "play onslaught"), ("bob", ""), ("cat", "play raybox")]
        .map(|(user, command)| server.visit(user, command));
    bob.expect("3 here");
    ann.scoring().send("p").expect("Main menu").send(&[UP, UP, "\r"].concat());
    bob.expect("A new record: ann has");
    cat.expect_no("A new record")
        .send("p")
        .expect("Main menu")
        .send(&[UP, UP, "\r"].concat())
        .expect("A new record");
}

/// A port, and a socket that keeps other tests from being given it. The socket does not listen, so
/// a server that reuses addresses can still take the port.
fn reserve_port() -> (u16, Socket) {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_reuse_address(true).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
    (socket.local_addr().unwrap().as_socket().unwrap().port(), socket)
}

#[test]
fn it_listens_on_each_address_that_it_is_given() {
    // A machine may have no IPv6.
    let (port, _reservation) = reserve_port();
    let other = if TcpListener::bind("[::1]:0").is_ok() { "[::1]" } else { "127.0.0.2" };
    let _server = Server::start(&format!("--listen 127.0.0.1:{port} --listen {other}:{port}"));
    for host in ["127.0.0.1", other] {
        let mut greeting = [0; 7];
        TcpStream::connect(format!("{host}:{port}")).unwrap().read_exact(&mut greeting).unwrap();
        assert_eq!(&greeting, b"SSH-2.0");
    }
}

#[test]
fn behind_haproxy_each_player_has_their_own_address_and_nobody_else_is_believed() {
    for version in ["send-proxy", "send-proxy-v2"] {
        let server = Server::start("--proxy-from 127.0.0.9/32 --max-per-address 1");
        let (port, _reservation) = reserve_port();
        let config = format!(
            "listen arcade\n mode tcp\n timeout client 1m\n timeout server 1m\n timeout connect 5s\n bind 127.0.0.1:{port}\n \
             server one 127.0.0.1:{} source 127.0.0.9 {version}\n",
            server.port
        );
        fs::write(server.folder.path().join("haproxy.cfg"), config).unwrap();
        let mut haproxy = isolated("haproxy", server.folder.path());
        haproxy.args(["-db", "-f", "haproxy.cfg"]);
        let _relay = Term::start(haproxy);
        eventually(|| TcpStream::connect(("127.0.0.1", port)).ok()).unwrap();
        let from = |user: &str, address: &str| {
            let mut ssh = isolated("ssh", server.folder.path());
            ssh.args(["-t", "-b", address]).args(server.login(user, port));
            Term::start(ssh)
        };
        let ann = from("~ann", "127.0.0.2");
        ann.expect("1 here");
        from("~bob", "127.0.0.3").expect("2 here");
        from("~cat", "127.0.0.2").expect("too many connections from");
        assert!(server.log().contains("\"peer\":\"127.0.0.3:"));
    }
    let server = Server::start("--proxy-from 127.0.0.9 --login-seconds 1");
    let mut direct = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    // If this were believed, the log would have the address when the login times out.
    direct.write_all(b"PROXY TCP4 192.0.2.1 127.0.0.1 1 2\r\nSSH-2.0-test\r\n").unwrap();
    let _ = direct.read_to_end(&mut Vec::new());
    assert!(outcome(server.ssh("~ann", "", "who")).0 && !server.log().contains("192.0.2.1"));
    let server = Server::start("--proxy-from 127.0.0.1");
    assert!(!outcome(server.ssh("~ann", "", "who")).0);
    eventually(|| server.log().contains("no sound PROXY header").then_some(())).unwrap();
}

#[test]
fn removing_scores_reaches_a_game_that_is_held() {
    let server = server("");
    let mut ann = server.visit("ann", "play onslaught");
    ann.scoring();
    expect_names(&server, &["ann"]);
    ann.signal(Signal::KILL);
    ann.wait();
    eventually(|| server.log().contains("the link dropped").then_some(())).unwrap();
    says(&server, "boss", "admin remove-scores ann", "on no board");
    let mut ann = server.visit("ann", "");
    ann.expect("Top tens").expect_no("Continue").send(CTRL_C);
    ann.wait();
    says(&server, "ann", "scores onslaught", "no scores yet");
}

#[test]
fn a_key_that_is_removed_cannot_come_back_by_its_own_code() {
    let server = Server::start("");
    server.visit("ann", "").expect("here");
    let new_code = |user| {
        says(&server, user, "keys add", "keys add ").split_whitespace().last().unwrap().to_owned()
    };
    says(&server, "laptop", &format!("keys add {}", new_code("ann")), "is now ann's");
    let code = new_code("laptop");
    let keys = says(&server, "laptop", "keys", "(this one)");
    let laptop = keys.lines().find_map(|line| line.strip_suffix("  (this one)")).unwrap();
    says(&server, "ann", &format!("keys remove {laptop}"), "is removed");
    says(&server, "laptop", &format!("keys add {code}"), "wrong, used");
}

#[test]
fn an_admin_can_allow_any_name() {
    let server = server("");
    visit_as(&server, "one", "Dick", "").expect("not available here");
    says(&server, "boss", "admin allow-name dick", "may now choose");
    visit_as(&server, "two", "Dick", "play snake --room a")
        .expect(" Dick ")
        .expect_no("not available");
}

#[test]
fn an_admin_gets_in_from_an_address_that_is_at_its_limit() {
    let server = server("--max-per-address 2");
    let terms = ["ann", "bob"].map(|user| server.visit(user, ""));
    terms[1].expect("2 here");
    says(&server, "cat", "who", "too many connections from");
    says(&server, "boss", "admin status", "cpu millicores");
}

#[test]
fn a_key_that_sshd_would_confine_is_no_admin() {
    let server = server("");
    let key = fs::read_to_string(server.key("boss") + ".pub").unwrap();
    fs::write(server.folder.path().join("admins"), format!("command=\"uptime\" {key}{key}"))
        .unwrap();
    says(&server, "boss", "admin status", "for the host's own keys");
}

#[test]
fn a_relays_own_connection_is_read_whatever_family_it_names() {
    let server = Server::start("--proxy-from 127.0.0.1");
    let mut relay = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    relay.write_all(b"\r\n\r\n\0\r\nQUIT\n\x20\x11\0\0").unwrap();
    let mut greeting = [0; 7];
    relay.read_exact(&mut greeting).unwrap();
    assert_eq!(&greeting, b"SSH-2.0");
}

#[test]
fn a_hidden_player_is_named_nowhere_outside_their_room() {
    let online = online();
    let mut config = Desk::config_on_server(&online, "secret");
    config.profile.settings.listed = false;
    let mut hidden = Desk::with(config, Start::OpenRoom(pair(game("snake")).into()));
    hidden.wait(1000).shows("secret");
    let mut stranger = Desk::on_server(&online, "bob", Start::Menu);
    stranger.wait(1500).hides("secret").choose("Lobby").wait(1500).hides("secret");
}

#[test]
fn names_in_any_script_are_shown_whole_at_their_true_width() {
    for name in ["राहुल", "美咲", "Zoe\u{308}"] {
        let online = online();
        let shown = Name::new(name);
        assert_eq!(shown.as_str(), name.replace("e\u{308}", "ë"));
        let mut desk = Desk::on_server(&online, name, Start::OpenRoom(pair(game("snake")).into()));
        let mut plain =
            Desk::on_server(&online, "ann", Start::OpenRoom(pair(game("snake")).into()));
        assert!(desk.wait(500).emulator.column_of(shown.as_str()).is_some(), "{}", desk.text());
        // What follows the name on its row is where it is after any other name.
        assert_eq!(
            desk.emulator.column_of("you"),
            plain.wait(500).emulator.column_of("you"),
            "{}",
            desk.text()
        );
    }
}
