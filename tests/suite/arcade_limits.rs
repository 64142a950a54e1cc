//! What a server refuses, and what it survives.

use crate::harness::{CTRL_C, Server, Term, eventually, helper, isolated, outcome};
use clap::{Args, Command, FromArgMatches};
use halfblock::arcade::Plan;
use halfblock::console::Start;
use halfblock::host::serve::{self, Launch, Options, Order};
use std::io::Read;
use std::net::TcpStream;
use tempfile::TempDir;

#[test]
fn a_client_reaches_the_games_and_nothing_else() {
    let server = Server::start("");
    let own_port = format!("-W 127.0.0.1:{}", server.port);
    for (options, command, message) in [
        ("", "sh -c id", "no such command"),
        ("", "check host_key", "no such command"),
        ("", "record snake --out a.gif", "no such command"),
        ("", "serve", "no such command"),
        ("", "play snake --level host_key", "name a file"),
        ("", "demo snake --level=host_key", "name a file"),
        ("", "play snake --record a.cast", "name a file"),
        ("", "play snake", "ssh -t"),
        ("-T", "", "ssh -t"),
        ("", "play snake --room a\x1b[2Jb", "use up to 10 letters"),
        ("", &"x".repeat(600), "at most 512 bytes"),
        ("-s", "sftp", "no files or subsystems"),
        (&own_port, "", "forwarding failed"),
        ("-N -o ExitOnForwardFailure=yes -R 0:127.0.0.1:1", "", "forwarding failed"),
    ] {
        let (ok, out, errors) = outcome(server.ssh("ann", options, command));
        assert!(!ok && out.is_empty() && errors.contains(message), "{options} {command}: {errors}");
        assert!(!errors.contains('\x1b'));
    }
    assert!(!server.folder.path().join("a.cast").exists());
}

#[test]
fn a_private_server_admits_its_keys_alone_and_reads_them_at_each_login() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("keys");
    std::fs::write(&file, "").unwrap();
    let server = Server::start_in(folder, "--authorized-keys keys");
    let key = std::fs::read_to_string(server.key("ann") + ".pub").unwrap();
    std::fs::write(&file, format!("\u{feff}# friends\r\n\r\n{} \r\n", key.trim())).unwrap();
    for (user, admitted) in [("ann", true), ("bob", false), ("~ann", false), ("~guest", false)] {
        assert_eq!(outcome(server.ssh(user, "", "scores")).0, admitted, "{user}");
    }
    std::fs::write(&file, format!("from=\"10.0.0.1\" {key}")).unwrap();
    assert!(!outcome(server.ssh("ann", "", "scores")).0);
}

#[test]
fn a_full_server_says_so_until_a_seat_is_free() {
    let server = Server::start("--max-players 1");
    let mut first = server.visit("ann", "");
    first.expect("Lobby");
    assert!(!server.visit("bob", "").wait_restored().success());
    server.visit("bob", "").expect("the arcade is full");
    first.send(CTRL_C);
    first.wait();
    server.visit("bob", "").expect("Lobby");
}

#[test]
fn silent_connections_are_capped_and_timed_out() {
    let server = Server::start("--max-per-address 3 --login-seconds 3");
    let silent = [(); 4].map(|()| TcpStream::connect(("127.0.0.1", server.port)).unwrap());
    let heard = silent.map(|mut socket| {
        let mut bytes = Vec::new();
        socket.read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).contains("too many connections from your address")
    });
    assert_eq!(heard, [false, false, false, true]);
    assert!(eventually(|| outcome(server.ssh("ann", "", "scores")).0.then_some(())).is_some());
}

#[test]
fn an_idle_visitor_is_sent_home_though_its_terminal_keeps_answering() {
    let server = Server::start("--idle-seconds 2");
    let mut term = server.visit("ann", "demo raybox");
    assert!(!term.wait_restored().success());
    term.expect("idle for too long");
}

#[test]
fn a_flood_of_input_is_refused() {
    let server = Server::start("");
    let flood = server.folder.path().join("flood");
    std::fs::write(&flood, "x".repeat(400_000)).unwrap();
    let mut ssh = server.ssh("ann", "-tt", "play snake");
    ssh.stdin(std::fs::File::open(flood).unwrap());
    let (ok, out, _) = outcome(ssh);
    assert!(!ok && out.contains("too much input"));
}

#[test]
fn a_user_name_cannot_drive_a_terminal_or_forge_a_log_line() {
    let server = Server::start("");
    let mut ssh = isolated("ssh", server.folder.path());
    ssh.args(["-t", "-l", "é漢[2J/~annabelle-the-great"]).args(server.login("~ann", server.port));
    Term::start(ssh).expect("Lobby").send("ww\r").expect("~é2Jannabel ");
    assert!(server.log().contains("\"name\":\"é2Jannabel\""));
}

/// A server with one more command, `crash`, which asks for a level that does not exist.
#[test]
#[ignore = "the next test runs it"]
fn serve_with_a_fault() {
    if let Some(data) = std::env::var_os("HELPER").and(std::env::var_os("HALFBLOCK_DATA")) {
        let matches = Options::augment_args(Command::new("serve")).get_matches_from([
            "serve",
            "--listen",
            "127.0.0.1:0",
        ]);
        let grammar = |line: &str| match line {
            "crash" => {
                let plan = Plan::solo(halfblock::games::CATALOGUE[0], 999, 0);
                Order::Console(Box::new(Launch::new(Start::Play(plan))))
            }
            _ => Order::parse(line),
        };
        serve::run(&Options::from_arg_matches(&matches).unwrap(), data.as_ref(), grammar).unwrap();
    }
}

#[test]
fn a_panic_ends_that_visit_alone() {
    let folder = TempDir::new().unwrap();
    let command = helper(folder.path(), "arcade_limits::serve_with_a_fault");
    let server = Server::adopt(folder, command);
    let other = server.visit("bob", "demo onslaught");
    other.expect("DEMO");
    let mut crashed = server.visit("ann", "crash");
    assert!(!crashed.wait_restored().success());
    crashed.expect("your game crashed");
    other.moving(20);
    server.visit("ann", "").expect("Lobby");
}
