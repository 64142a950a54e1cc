//! A console in this process, on simulated time, with the emulator and a store in memory.

use super::Emulator;
use halfblock::arcade::{Lobby, Name};
use halfblock::console::{
    Console, Errand, Event, Filing, Output, Reply, Request, Signal, Start, Visit,
};
use halfblock::controls::{PadButton, PadChange, PadEvent};
use halfblock::host::archive::{Found, look_up};
use halfblock::machine::Size;
use halfblock::records::{Board, Identity, Score};
use halfblock::store::Database;
use halfblock::terminal::Peer;
use halfblock::time::Time;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Wake;

pub struct Desk {
    pub console: Console,
    pub emulator: Emulator,
    pub database: Database,
    pub visit: Visit,
    pub bytes: Vec<u8>,
    pub signals: Vec<Signal>,
    pub errands: Vec<Errand>,
    pub has_quit: bool,
    /// While there is a list here, the terminal's replies wait in it, as on a slow link.
    pub late_replies: Option<Vec<u8>>,
    /// When the console next wants a step.
    pub deadline: Option<Time>,
    /// Stands between the console and the emulator, to make it some other terminal.
    quirk: fn(&str) -> String,
    pub frames: usize,
    alarm: Arc<Alarm>,
    now: Time,
}

#[derive(Default)]
struct Alarm(AtomicBool);

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Does at once what a host does on its threads.
fn answer(filing: Filing, database: &mut Database, visit: &Visit) -> Reply {
    let Filing { mut batch, claims, questions, name } = filing;
    claims.into_iter().for_each(|claim| claim.settle(&mut batch).unwrap());
    database.save(&[(Identity::Local, batch)].into()).unwrap();
    let found = questions
        .into_iter()
        .map(|it| look_up(database, it, &Identity::Local, &name, visit.catalogue));
    let findings = found
        .filter_map(|it| it.unwrap_or_else(Found::failure).finish(visit.catalogue, &visit.library));
    Reply { trouble: None, findings: findings.collect() }
}

impl Desk {
    pub fn visit() -> Visit {
        Visit::new(halfblock::CATALOGUE, Peer::Local, Size::new(80, 24), 1)
    }

    /// A player with a key called `name`, on the server that has `lobby`.
    pub fn on_server(lobby: &Lobby, name: &str, start: Start) -> Self {
        let (identity, login) = (Identity::Key(name.into()), Name::new(name));
        Self::with(Visit { lobby: Some(lobby.clone()), identity, login, ..Self::visit() }, start)
    }

    pub fn new(start: Start) -> Self {
        Self::with(Self::visit(), start)
    }

    pub fn with(visit: Visit, start: Start) -> Self {
        Self::on(visit, start, false, str::to_owned)
    }

    pub fn on(visit: Visit, start: Start, kitty: bool, quirk: fn(&str) -> String) -> Self {
        Self::build(visit, start, kitty, quirk, Database::in_memory())
    }

    pub fn at(visit: Visit, start: Start, database: Database) -> Self {
        Self::build(visit, start, false, str::to_owned, database)
    }

    fn build(
        visit: Visit,
        start: Start,
        kitty: bool,
        quirk: fn(&str) -> String,
        database: Database,
    ) -> Self {
        let alarm = Arc::<Alarm>::default();
        let visit = Visit { waker: alarm.clone().into(), ..visit };
        let mut desk = Self {
            alarm,
            quirk,
            frames: 0,
            emulator: Emulator::new(visit.size, kitty),
            console: Console::new(visit.clone(), start, Time::ZERO).unwrap(),
            visit,
            database,
            bytes: Vec::new(),
            signals: Vec::new(),
            errands: Vec::new(),
            has_quit: false,
            late_replies: None,
            deadline: None,
            now: Time::ZERO,
        };
        desk.step();
        desk.wait(0);
        desk
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        self.console.handle(event, self.now);
        self.step();
        self
    }

    pub fn resize(&mut self, size: Size) -> &mut Self {
        self.emulator.resize(size);
        self.event(Event::Resize(size)).wait(60)
    }

    /// Types each key, and leaves a pause after it, as a person does.
    pub fn keys(&mut self, keys: &[&str]) -> &mut Self {
        for key in keys {
            self.event(Event::Bytes(key.as_bytes())).wait(120);
        }
        self
    }

    pub fn buttons(&mut self, buttons: &[PadButton]) -> &mut Self {
        for (&button, down) in buttons.iter().flat_map(|button| [(button, true), (button, false)]) {
            self.event(Event::Pad(PadEvent { pad: 0, change: PadChange::Button(button, down) }));
            self.wait(60);
        }
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let until = self.now + Time::from_millis(ms);
        if self.alarm.0.swap(false, Ordering::Relaxed) {
            self.step();
        }
        while let Some(deadline) = self.deadline.filter(|&deadline| deadline <= until) {
            self.now = self.now.max(deadline);
            self.step();
        }
        self.now = until;
        self
    }

    /// Lets up to five minutes pass.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        (0..600).find(|_| self.wait(500).text().contains(text));
        self.shows(text)
    }

    pub fn text(&self) -> String {
        self.emulator.text()
    }

    /// The menu row that has the marker.
    pub fn selected(&self) -> String {
        let text = self.text();
        let row = text.lines().find_map(|line| line.split_once("► ")).unwrap().1;
        row.split("  ").next().unwrap().into()
    }

    /// Moves down the menu to the row that is called `label`, and confirms it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        (0..20).find(|_| self.selected() == label || self.keys(&[super::DOWN]).has_quit);
        assert_eq!(self.selected(), label, "{}", self.text());
        self.keys(&["\r"])
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text}:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "still {text}:\n{}", self.text());
        self
    }

    /// The rows of every board of whole runs.
    pub fn scores(&self) -> Vec<Score> {
        let boards = self
            .visit
            .catalogue
            .iter()
            .flat_map(|game| self.database.boards_before(game.id, u32::MAX).unwrap());
        boards
            .filter(Board::is_of_whole_runs)
            .flat_map(|board| self.database.top(&board, 10).unwrap())
            .collect()
    }

    /// The same player again, with the same store.
    pub fn again(self, start: Start) -> Self {
        let Self { console, mut database, visit, now, .. } = self;
        console
            .hang_up(now)
            .into_iter()
            .for_each(|filing| _ = answer(filing, &mut database, &visit));
        Self::at(Visit { entropy: visit.entropy + 1, ..visit }, start, database)
    }

    fn file(&mut self, filing: Filing) {
        let reply = answer(filing, &mut self.database, &self.visit);
        self.event(Event::Reply(reply));
    }

    fn step(&mut self) {
        let mut out = Output::default();
        self.deadline = self.console.step(self.now, &mut out);
        self.frames += usize::from(out.picture.is_some());
        let replies =
            self.emulator.feed((self.quirk)(str::from_utf8(&out.bytes).unwrap()).as_bytes());
        self.bytes.extend(out.bytes);
        if let Some(late) = &mut self.late_replies {
            late.extend(replies);
        } else if !replies.is_empty() {
            self.event(Event::Bytes(&replies));
        }
        for request in out.requests {
            match request {
                Request::File(filing) => self.file(filing),
                Request::Signal(signal) => self.signals.push(signal),
                Request::Quit => self.has_quit = true,
                Request::Errand(errand) => self.errands.push(errand),
                Request::Suspend => {}
            }
        }
    }
}
