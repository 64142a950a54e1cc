//! What a server refuses, and what it survives.

use crate::harness::{CTRL_C, Server, Term, eventually, halfblock, helper, isolated, outcome};
use halfblock::machine::{BuiltIn, Cartridge};
use rustix::process::Signal;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;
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
        ("", "play snake --room a\x1b[2Jb", "a name is up to 10 letters"),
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

    let bare = key.split(' ').take(2).collect::<Vec<_>>().join("\t");
    let bob = std::fs::read_to_string(server.key("bob") + ".pub").unwrap();
    for options in ["restrict,pty", r#"environment="A=\"a, b\" from=x",NO-PTY"#, ""] {
        let text = format!("nonsense\nexpiry-time=\"20200101\" {bob}{options} {bare}\n# ");
        std::fs::write(&file, [text.as_bytes(), b"caf\xe9"].concat()).unwrap();
        assert_eq!(
            ["ann", "bob"].map(|user| outcome(server.ssh(user, "", "scores")).0),
            [true, false]
        );
    }
    assert_eq!(server.log().matches("`expiry-time` is not supported").count(), 3);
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
    Term::start(ssh)
        .expect("Lobby")
        .send("ww\r")
        .until("the name", |seen| seen.emulator.column_of("~é漢2Jannab ").is_some());
    assert!(server.log().contains("\"name\":\"é漢2Jannab\""));
}

/// A server with one more game, `crash`, whose level is missing.
#[test]
#[ignore = "the next test runs it"]
fn serve_with_a_fault() {
    if std::env::var_os("HELPER").is_some() {
        let sound = halfblock::CATALOGUE[1];
        let levels = &[BuiltIn { id: 1, text: "" }];
        let faulty = Box::leak(
            Cartridge { levels, ..Cartridge::new("crash", "Crash", sound.program) }.into(),
        );
        halfblock::host::main_with(
            vec![sound, faulty].leak(),
            ["", "serve", "--listen", "127.0.0.1:0"].map(Into::into),
        );
    }
}

#[test]
fn a_panic_ends_that_visit_alone() {
    let folder = TempDir::new().unwrap();
    let command = helper(folder.path(), "arcade_limits::serve_with_a_fault");
    let server = Server::adopt(folder, command);
    let other = server.visit("bob", "demo onslaught");
    other.expect("DEMO");
    let mut crashed = server.visit("ann", "play crash");
    assert!(!crashed.wait_restored().success());
    crashed.expect("your game crashed");
    other.moving(20);
    server.visit("ann", "").expect("Lobby");
}

#[test]
fn on_a_full_server_a_key_takes_over_its_own_dead_visit() {
    let server = Server::start("--max-players 1");
    let dead = server.visit("ann", "play raybox");
    dead.expect("Ready").signal(Signal::STOP);
    server.visit("bob", "").expect("the arcade is full");
    server.visit("ann", "").expect("Welcome back");
    dead.signal(Signal::CONT);
    dead.expect("your newer visit").until("the modes restored", |seen| seen.emulator.is_restored());
}

#[test]
fn one_connection_carries_visit_after_visit_and_each_is_counted() {
    let server = Server::start("--max-per-address 2");
    let shared = "-o ControlMaster=auto -o ControlPath=master -o ControlPersist=20";
    let mut master = server.ssh("ann", &format!("{shared} -N -f"), "");
    assert!(master.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    let visit = || Term::start(server.ssh("ann", &format!("{shared} -t"), ""));
    for _ in 0..3 {
        let (ok, table, errors) = outcome(server.ssh("ann", shared, "scores"));
        assert!(ok && table.contains("Snake") && errors.is_empty(), "{errors}");
    }
    let both = [visit(), visit()];
    for term in both.iter() {
        _ = term.expect("Lobby");
    }
    visit().expect("too many connections from your address");
    let log = server.log();
    let peers = log.split("\"peer\":").skip(1).map(|rest| rest.split('"').nth(1));
    assert_eq!(std::collections::BTreeSet::from_iter(peers).len(), 1, "{log}");
}

#[test]
fn clients_with_few_algorithms_or_only_a_password_get_in() {
    let server = Server::start("");
    for option in [
        "KexAlgorithms=ecdh-sha2-nistp256",
        "KexAlgorithms=ecdh-sha2-nistp521",
        "KexAlgorithms=diffie-hellman-group14-sha256",
        "HostKeyAlgorithms=ecdsa-sha2-nistp256",
        "PreferredAuthentications=password",
    ] {
        let mut ssh = server.ssh("~ann", &format!("-o {option}"), "scores");
        ssh.env("SSH_ASKPASS", "/bin/echo").env("SSH_ASKPASS_REQUIRE", "force");
        assert!(outcome(ssh).0, "{option}");
    }
    let chosen = outcome(server.ssh("~ann", "-o LogLevel=DEBUG", "scores")).2;
    assert!(chosen.contains("host key algorithm: ssh-ed25519"));
}

#[test]
fn a_log_that_nobody_reads_loses_lines_and_holds_up_nothing() {
    for reads_later in [true, false] {
        let folder = TempDir::new().unwrap();
        let (log, mut pipe) = std::io::pipe().unwrap();
        std::fs::write(folder.path().join("keys"), "nonsense\n".repeat(3000)).unwrap();
        let mut command =
            halfblock(folder.path(), "serve --listen 127.0.0.1:0 --authorized-keys keys");
        // It starts full, so that even the first line has to wait.
        pipe.write_all(&vec![b'\n'; rustix::pipe::fcntl_getpipe_size(&pipe).unwrap()]).unwrap();
        command.stderr(pipe);
        let mut server = Server::spawn(folder, command);
        std::fs::copy(server.key("ann") + ".pub", server.folder.path().join("keys")).unwrap();
        server.visit("ann", "demo raybox").expect("DEMO").moving(10);
        let mut lines = BufReader::new(log).lines().map(Result::unwrap);
        assert!(!reads_later || lines.any(|line| line.contains("log lines dropped")));
        assert!(server.stop(Signal::TERM).success());
    }
}

#[test]
fn help_on_a_server_offers_no_files_and_help_at_home_no_rooms() {
    let server = Server::start("");
    for command in ["play --help", "demo --help"] {
        let help = outcome(server.ssh("~ann", "", command)).1;
        assert!(help.contains("--level") && !help.to_lowercase().contains("file"), "{help}");
    }
    assert!(outcome(server.ssh("~ann", "", "play --help")).1.contains("--room"));
    assert!(!outcome(halfblock(server.folder.path(), "play --help")).1.contains("--room"));
}
