//! A program on a real pty, with the emulator at the other end.

use super::{Emulator, eventually};
use halfblock::machine::Size;
use parking_lot::{Mutex, MutexGuard};
use pty_process::blocking::{Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Answers queries, and reports no key releases.
    Plain,
    Kitty,
    /// Answers nothing.
    Silent,
}

pub struct Seen {
    pub emulator: Emulator,
    pub bytes: Vec<u8>,
    /// When each read ended, and how many bytes there were by then.
    pub arrivals: Vec<(Instant, usize)>,
    /// Stops reading, as a frozen terminal does.
    pub stalled: bool,
    pty: Option<Arc<Pty>>,
}

pub struct Term {
    pub child: Child,
    seen: Arc<Mutex<Seen>>,
    pts: Pts,
    settings: String,
}

fn settings(pts: &Pts) -> String {
    format!("{:?}", rustix::termios::tcgetattr(pts))
}

impl Term {
    pub fn start(command: Command) -> Self {
        Self::with(command, Size::new(80, 24), Kind::Plain)
    }

    pub fn with(command: Command, size: Size, kind: Kind) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(size.h as u16, size.w as u16)).unwrap();
        let settings = settings(&pts);
        let child = pty_process::blocking::Command::from(command).spawn_borrowed(&pts).unwrap();
        let seen = Arc::new(Mutex::new(Seen {
            emulator: Emulator::new(size, kind == Kind::Kitty),
            bytes: Vec::new(),
            arrivals: Vec::new(),
            stalled: false,
            pty: Some(Arc::new(pty)),
        }));
        let shared = seen.clone();
        std::thread::spawn(move || read(&shared, kind));
        Self { child, seen, pts, settings }
    }

    pub fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock()
    }

    pub fn text(&self) -> String {
        self.seen().emulator.text()
    }

    pub fn send(&self, keys: &str) -> &Self {
        let pty = self.seen().pty.clone().unwrap();
        (&*pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&Seen) -> bool) -> &Self {
        let found = eventually(|| holds(&self.seen()).then_some(()));
        assert!(found.is_some(), "never saw {what}:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn expect(&self, text: &str) -> &Self {
        self.until(text, |seen| seen.emulator.text().contains(text))
    }

    /// Moves down a menu to the row that starts with `label`, and confirms it.
    #[track_caller]
    pub fn choose(&self, label: &str) -> &Self {
        const MOST_ROWS: usize = 20;
        // A row's note may change by itself, so rows are told apart by how they start.
        let selected = || {
            let text = self.text();
            let row = text.lines().find_map(|line| Some(line.split_once("► ")?.1))?;
            Some(String::from_iter(row.chars().take(label.chars().count().max(8))))
        };
        self.expect(label);
        for _ in 0..MOST_ROWS {
            let before = eventually(selected).unwrap();
            if before.starts_with(label) {
                return self.send("\r");
            }
            self.send(super::DOWN);
            eventually(|| selected().filter(|now| *now != before));
        }
        panic!("no row {label}:\n{}", self.text());
    }

    #[track_caller]
    pub fn expect_no(&self, text: &str) -> &Self {
        self.until(&format!("{text} go"), |seen| !seen.emulator.text().contains(text))
    }

    /// Waits out the card before a level. A game's first card waits for a key, which no game uses.
    #[track_caller]
    pub fn playing(&self) -> &Self {
        self.expect("Ready").send(".").expect_no("Ready")
    }

    /// Waits for `count` more deliveries of output.
    #[track_caller]
    pub fn moving(&self, count: usize) -> &Self {
        let before = self.seen().arrivals.len();
        self.until("the picture move", |seen| seen.arrivals.len() >= before + count)
    }

    /// Fires until the solo HUD shows a score.
    #[track_caller]
    pub fn scoring(&self) -> &Self {
        let scored = || !self.send("x").moving(5).text().contains("000000");
        assert!(
            self.playing().expect("♥").text().contains("L1")
                && eventually(|| scored().then_some(())).is_some()
        );
        self
    }

    pub fn resize(&self, size: Size) -> &Self {
        let mut seen = self.seen();
        seen.emulator.resize(size);
        seen.pty
            .as_ref()
            .unwrap()
            .resize(pty_process::Size::new(size.h as u16, size.w as u16))
            .unwrap();
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Closes the terminal's end, as closing its window does.
    pub fn hang_up(&self) {
        self.seen().pty = None;
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap())
            .unwrap_or_else(|| panic!("still running:\n{}", self.text()))
    }

    /// Waits for the exit, and checks that the shell would find the terminal as it left it.
    #[track_caller]
    pub fn wait_restored(&mut self) -> ExitStatus {
        let status = self.wait();
        self.until("the modes restored", |seen| seen.emulator.is_restored());
        assert_eq!(settings(&self.pts), self.settings);
        status
    }

    /// What was typed or answered, and not read by the program.
    pub fn unread(&self) -> u64 {
        let mut raw = rustix::termios::tcgetattr(&self.pts).unwrap();
        raw.make_raw();
        rustix::termios::tcsetattr(&self.pts, rustix::termios::OptionalActions::Now, &raw).unwrap();
        rustix::io::ioctl_fionread(&self.pts).unwrap()
    }
}

impl Drop for Term {
    fn drop(&mut self) {
        self.hang_up();
        let _ = rustix::process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

fn read(seen: &Mutex<Seen>, kind: Kind) {
    let mut buffer = vec![0; 1 << 16];
    loop {
        let Some(pty) = seen.lock().pty.clone() else { return };
        if seen.lock().stalled {
            std::thread::sleep(Duration::from_millis(20));
            continue;
        }
        let wait = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        if poll(&mut [PollFd::new(&*pty, PollFlags::IN)], Some(&wait)) != Ok(1) {
            continue;
        }
        let Ok(count) = (&*pty).read(&mut buffer) else { return };
        let at = Instant::now();
        let mut seen = seen.lock();
        seen.bytes.extend(&buffer[..count]);
        let total = seen.bytes.len();
        seen.arrivals.push((at, total));
        let replies = seen.emulator.feed(&buffer[..count]);
        drop(seen);
        if kind != Kind::Silent {
            let _ = (&*pty).write_all(&replies);
        }
    }
}
