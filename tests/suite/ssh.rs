//! `halfblock serve` as its players meet it, through the stock client.

use crate::harness::{BINARY, CTRL_C, Kind, Server, Term, count, eventually, isolated, outcome};
use crate::store::scores;
use halfblock::machine::Size;
use rustix::process::Signal;
use std::os::unix::fs::PermissionsExt;
use tempfile::TempDir;

fn play_for_points(server: &Server, user: &str) -> Term {
    let term = server.visit(user, "play onslaught");
    term.scoring();
    term
}

/// The bytes that queue up for `term` if it stops reading while `other` gets `frames`.
fn backlog(term: &Term, other: &Term, frames: usize) -> usize {
    term.seen().stalled = true;
    let before = term.seen().bytes.len();
    other.moving(frames);
    // The pause menu goes behind whatever has queued up.
    term.send("p").seen().stalled = false;
    term.expect("Paused").seen().bytes.len() - before
}

#[test]
fn a_key_keeps_settings_and_a_guest_gets_in_unprompted_but_marked() {
    let server = Server::start("");
    for user in ["ann", "~ann"] {
        let mut term = play_for_points(&server, user);
        term.send("-").expect("25 Hz").send(CTRL_C);
        assert!(term.wait_restored().success());
        assert_eq!(term.unread(), 0);
    }
    server.visit("ann", "play snake").expect("25 Hz");
    server.visit("~ann", "play snake").expect("50 Hz");
    server.visit("bob", "play snake").expect("50 Hz");
    let (ok, table, _) = outcome(server.ssh("~guest", "-o BatchMode=yes", "scores onslaught"));
    assert!(ok && table.contains(" ann ") && table.contains(" ~ann "), "{table}");
}

#[test]
fn each_client_gets_its_own_size_colours_and_keys_whatever_the_servers_environment() {
    let server = Server::start("");
    let visit = |term: &str, options: &str, kind: Kind| {
        let mut ssh = server.ssh("~ann", &format!("-t {options}"), "play onslaught");
        ssh.env("TERM", term);
        let term = Term::with(ssh, Size::new(100, 30), kind);
        term.expect("Ready").send("?");
        term.expect(if kind == Kind::Kitty { "reports key releases" } else { "reports no key" });
        // On a busy machine the round trip may be shown in place of the frame rate.
        let hud = term.text().lines().next().unwrap().to_owned();
        assert!(hud.ends_with("50 Hz ") || hud.ends_with(" ms "), "{hud}");
        let bytes = term.seen().bytes.clone();
        (count(&bytes, b"38;5;") > 0, count(&bytes, b"[1;37m") > 0, bytes.is_ascii())
    };
    assert_eq!(visit("xterm-256color", "", Kind::Kitty), (true, false, false));
    assert_eq!(visit("linux", "", Kind::Plain), (false, true, false));
    assert_eq!(visit("xterm", "-o SetEnv=NO_COLOR=1", Kind::Plain), (false, false, false));
    assert_eq!(visit("xterm", "-o SetEnv=LANG=en_IN", Kind::Plain), (true, false, false));
    let term = server.visit("~ann", "play snake");
    term.expect("Ready").resize(Size::new(30, 9)).expect("Too small");
}

#[test]
fn a_key_holder_whose_link_drops_finds_the_game_paused() {
    let server = Server::start("");
    play_for_points(&server, "ann").signal(Signal::KILL);
    assert!(eventually(|| server.log().contains("the link dropped").then_some(())).is_some());
    server.visit("bob", "").expect("Lobby");
    let mut back = server.visit("ann", "");
    back.expect("Welcome back")
        .expect("Paused")
        .expect_no("000000")
        .send("p")
        .moving(10)
        .send(CTRL_C);
    back.wait();
    assert!(eventually(|| (scores(server.folder.path()).len() == 1).then_some(())).is_some());
}

#[test]
fn a_held_game_gives_way_to_another_level_and_a_debugged_one_is_not_held() {
    let server = Server::start("");
    let first = server.visit("ann", "play raybox --level 3");
    first.expect("Ready").send("p").expect("Paused");
    for (command, expected) in [("--level 4", "Level 4"), ("--level 3 --debug", "Level 3")] {
        server.visit("ann", &format!("play raybox {command}")).expect(expected);
    }
    server.visit("ann", "play raybox --level 3").expect("Welcome back");
    first.expect("moved to your other terminal");
    let debugged = server.visit("bob", "play raybox --debug");
    debugged.expect("Ready").send("p").expect("Paused");
    server.visit("bob", "").expect("Lobby");
}

#[test]
fn a_client_that_stops_reading_is_sent_next_to_nothing_and_holds_up_nobody() {
    let server = Server::start("");
    let [stalled, other] = ["~ann", "~bob"].map(|user| server.visit(user, "demo raybox"));
    let backlog = backlog(stalled.moving(20), &other, 300);
    assert!(backlog < 60_000, "{backlog} bytes");
}

#[test]
fn a_client_that_neither_answers_nor_reads_is_sent_no_more_than_its_window() {
    let server = Server::start("");
    let ssh = server.ssh("~ann", "-t", "demo raybox --level 7");
    let stalled = Term::with(ssh, Size::new(512, 200), Kind::Silent);
    // Time enough for more than ten megabytes of frames. OpenSSH's window holds two.
    let backlog = backlog(stalled.expect("DEMO"), &server.visit("~bob", "demo raybox"), 600);
    assert!(backlog < 4_000_000, "{backlog} bytes");
}

#[test]
fn frames_are_paced_under_a_stock_sshd_too() {
    let server = Server::start("");
    let folder = server.folder.path().display();
    let key = server.key("ann");
    if rustix::process::geteuid().is_root() {
        std::fs::create_dir_all("/run/sshd").unwrap();
    }
    // It gets a list of users of its own, so that it needs no account on this machine.
    let uid = rustix::process::geteuid().as_raw();
    let gid = rustix::process::getegid().as_raw();
    let users = format!("ann:x:{uid}:{gid}::{folder}:/bin/sh\nsshd:x:65534:65534::/:/bin/false\n");
    std::fs::write(format!("{folder}/passwd"), users).unwrap();
    std::fs::write(format!("{folder}/group"), format!("ann:x:{gid}:\n")).unwrap();
    let sshd = format!(
        "env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD={folder}/passwd \
         NSS_WRAPPER_GROUP={folder}/group \"$(command -v sshd)\" -i -f /dev/null -h {key} \
         -o AuthorizedKeysFile={key}.pub -o StrictModes=no -o PermitRootLogin=yes"
    );
    let mut ssh = isolated("ssh", server.folder.path());
    ssh.args(["-t", "-o", &format!("ProxyCommand={sshd}")]).args(server.login("ann", 22));
    ssh.arg(format!("env HALFBLOCK_DATA={folder} LC_ALL=C.UTF-8 {BINARY} demo raybox"));
    let mut term = Term::start(ssh);
    let backlog =
        backlog(term.expect("DEMO").moving(20), &server.visit("~clock", "demo raybox"), 300);
    assert!(backlog < 60_000, "{backlog} bytes");
    term.send(CTRL_C);
    assert!(term.wait_restored().success());
}

#[test]
fn any_signal_saves_scores_restores_terminals_and_the_host_key_stays() {
    std::thread::scope(|scope| {
        for signal in [Signal::TERM, Signal::HUP, Signal::QUIT, Signal::USR1, Signal::ABORT] {
            scope.spawn(move || stop_with(signal));
        }
    });
}

fn stop_with(signal: Signal) {
    let mut server = Server::start("");
    let mut terms = [server.visit("~bob", ""), play_for_points(&server, "ann")];
    assert!(server.stop(signal).success());
    for term in &mut terms {
        term.wait_restored();
        term.expect("the arcade is closing");
    }
    assert_eq!(scores(server.folder.path())[0]["name"], "ann");
    for line in server.log().lines() {
        assert!(serde_json::from_str::<serde_json::Value>(line).unwrap()["message"].is_string());
    }
    let file = server.folder.path().join("host_key");
    let key = std::fs::read(&file).unwrap();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let _again = Server::start_in(server.take_folder(), "");
    assert_eq!(std::fs::read(&file).unwrap(), key);
}

#[test]
fn a_stock_client_gets_compression_unasked_and_one_that_lacks_it_still_gets_in() {
    let server = Server::start("");
    let (ok, _, log) = outcome(server.ssh("~ann", "-v", "who"));
    assert!(ok && log.matches("compression: zlib@openssh.com").count() == 2, "{log}");

    struct Trusting;
    impl russh::client::Handler for Trusting {
        type Error = russh::Error;

        async fn check_server_key(
            &mut self,
            _: &russh::keys::PublicKeyOrCertificate,
        ) -> Result<bool, Self::Error> {
            Ok(true)
        }
    }
    for only in [russh::compression::NONE, russh::compression::ZLIB] {
        let mut config = russh::client::Config::default();
        config.preferred.compression = vec![only].into();
        let levels = async {
            let mut client =
                russh::client::connect(config.into(), ("127.0.0.1", server.port), Trusting).await?;
            client.authenticate_none("guest").await?;
            let mut channel = client.channel_open_session().await?;
            let mut text = String::new();
            channel.exec(false, "levels snake").await?;
            tokio::io::AsyncReadExt::read_to_string(&mut channel.make_reader(), &mut text).await?;
            anyhow::Ok(text)
        };
        assert!(
            tokio::runtime::Runtime::new().unwrap().block_on(levels).unwrap().lines().count() >= 20
        );
    }
}

#[test]
fn a_client_that_waits_for_the_servers_list_of_algorithms_gets_it() {
    use std::io::{Read, Write};
    let server = Server::start("");
    let mut socket = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    socket.write_all(b"SSH-2.0-shy\r\n").unwrap();
    let mut heard = Vec::new();
    while count(&heard, b"none,zlib") == 0 {
        assert_eq!((&socket).take(1).read_to_end(&mut heard).unwrap(), 1);
    }
    assert_eq!(count(&heard, b"SSH-2.0-"), 1);
}

#[test]
fn the_server_raises_its_own_limit_on_open_files() {
    let mut command = std::process::Command::new("sh");
    command.env("HALFBLOCK_DATA", ".");
    command.args([
        "-c",
        "ulimit -Sn 64 && exec \"$0\" serve --listen 127.0.0.1:0 --max-per-address 200",
        BINARY,
    ]);
    let server = Server::adopt(TempDir::new().unwrap(), command);
    let _silent =
        [(); 100].map(|()| std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap());
    assert!(outcome(server.ssh("~ann", "", "who")).0);
    assert!(!server.log().contains("cannot accept"));
}

#[test]
fn a_server_that_has_stopped_leaves_its_store_whole_in_one_file() {
    let mut server = Server::start("");
    let _ann = play_for_points(&server, "ann");
    assert!(server.stop(Signal::TERM).success());
    let copy = TempDir::new().unwrap();
    let [from, to] = [&server.folder, &copy].map(|folder| folder.path().join("halfblock.sqlite"));
    std::fs::copy(from, to).unwrap();
    assert!(outcome(crate::harness::halfblock(copy.path(), "scores")).1.contains(" ann "));
}
