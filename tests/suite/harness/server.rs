//! `halfblock serve` on a free loopback port, and the stock client to reach it.

use super::{BINARY, Term, isolated};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use tempfile::TempDir;

pub struct Server {
    pub folder: TempDir,
    pub port: u16,
    pub child: Child,
}

impl Server {
    pub fn start(options: &str) -> Self {
        Self::start_in(TempDir::new().unwrap(), options)
    }

    /// Its environment is empty, as under systemd, but for `NO_COLOR`, which must not spread.
    pub fn start_in(folder: TempDir, options: &str) -> Self {
        let mut command = Command::new(BINARY);
        command.env_clear().env("HALFBLOCK_DATA", folder.path()).env("NO_COLOR", "1");
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(options.split_whitespace());
        Self::adopt(folder, command)
    }

    /// Runs a `command` that prints the line which joins it.
    pub fn adopt(folder: TempDir, mut command: Command) -> Self {
        command.stderr(File::create(folder.path().join("log")).unwrap());
        Self::spawn(folder, command)
    }

    pub fn spawn(folder: TempDir, mut command: Command) -> Self {
        command.current_dir(&folder);
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| line.trim().strip_prefix("ssh -p ")?.split(' ').next()?.parse().ok());
        Self { port: port.expect("the server prints its ssh line"), folder, child }
    }

    /// Gives up its data folder, for the next server to start in.
    pub fn take_folder(&mut self) -> TempDir {
        std::mem::replace(&mut self.folder, TempDir::new().unwrap())
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Makes a key pair called `name`, unless there is one.
    pub fn key(&self, name: &str) -> String {
        let file = self.folder.path().join(name);
        if !file.exists() {
            let made = Command::new("ssh-keygen")
                .args(["-q", "-t", "ed25519", "-N", "", "-f"])
                .arg(&file)
                .status();
            assert!(made.unwrap().success());
        }
        file.display().to_string()
    }

    /// The arguments that log `user` in through `port`: with a key, unless it starts with `~`.
    pub fn login(&self, user: &str, port: u16) -> Vec<String> {
        let key = match user.starts_with('~') {
            true => "-o PubkeyAuthentication=no".into(),
            false => format!("-o IdentitiesOnly=yes -i {}", self.key(user)),
        };
        let hosts = "-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR";
        let line = format!(
            "-F /dev/null {hosts} {key} -p {port} -l {} 127.0.0.1",
            user.trim_start_matches('~')
        );
        line.split(' ').map(String::from).collect()
    }

    pub fn ssh(&self, user: &str, options: &str, command: &str) -> Command {
        let mut ssh = isolated("ssh", self.folder.path());
        ssh.args(options.split_whitespace())
            .args(self.login(user, self.port))
            .args(command.split_whitespace());
        ssh
    }

    pub fn visit(&self, user: &str, command: &str) -> Term {
        Term::start(self.ssh(user, "-t", command))
    }

    pub fn stop(&mut self, signal: rustix::process::Signal) -> ExitStatus {
        let pid = rustix::process::Pid::from_child(&self.child);
        rustix::process::kill_process(pid, signal).unwrap();
        self.child.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
