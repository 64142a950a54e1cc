//! A console in this process, on simulated time, with the emulator and the real storage threads.

use super::Emulator;
use halfblock::arcade::{Accounts, Name, OnlinePlayers};
use halfblock::console::{
    Console, ConsoleConfig, Event, FileRequest, HostRequest, HostResponse, Output, Signal, Start,
};
use halfblock::controls::{JoypadButton, JoypadChange, JoypadEvent};
use halfblock::host::storage::{FilmPolicy, Storage, StorageClient};
use halfblock::machine::Size;
use halfblock::records::{Board, Identity, Score};
use halfblock::store::{Database, Store, StoreError};
use halfblock::terminal::Peer;
use halfblock::time::Time;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::task::{Wake, Waker};

pub struct Desk {
    pub console: Console,
    pub emulator: Emulator,
    pub storage: Storage,
    pub config: ConsoleConfig,
    pub bytes: Vec<u8>,
    pub signals: Vec<Signal>,
    pub file_requests: Vec<FileRequest>,
    pub has_quit: bool,
    /// While there is a list here, the terminal's replies wait in it, as on a slow link.
    pub late_replies: Option<Vec<u8>>,
    /// When the console next wants a step.
    pub deadline: Option<Time>,
    /// Stands between the console and the emulator, to make it some other terminal.
    quirk: fn(&str) -> String,
    pub frames: usize,
    client: StorageClient,
    responses: Receiver<HostResponse>,
    wakeup: Arc<Wakeup>,
    pub now: Time,
}

#[derive(Default)]
struct Wakeup(AtomicBool);

impl Wake for Wakeup {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Everybody on a server that has no store.
pub fn online() -> Arc<OnlinePlayers> {
    OnlinePlayers::new("halfblock".into(), String::new(), Accounts::default())
}

fn storage_of(database: Database, config: &ConsoleConfig) -> Storage {
    Storage::start(Store::of(database), config.library.clone(), config.catalogue, FilmPolicy::LOCAL)
}

impl Desk {
    /// A local player at 80x24, who has seen every game's first card.
    pub fn config() -> ConsoleConfig {
        let mut config =
            ConsoleConfig::new(halfblock::CATALOGUE, Peer::Local, Size::new(80, 24), 1);
        config.profile.settings.introduced =
            halfblock::CATALOGUE.iter().map(|game| game.id.into()).collect();
        config.profile.settings.knows_of_larger_windows = true;
        config
    }

    /// A player on a server, whose key and name are both `name`.
    /// A `name` that starts with `~` is a guest's.
    pub fn config_on_server(online: &Arc<OnlinePlayers>, name: &str) -> ConsoleConfig {
        let identity =
            if name.starts_with('~') { Identity::Guest } else { Identity::Key(name.into()) };
        let login = Name::new(name);
        let connection = online.clone().connect(
            login.clone(),
            identity.clone(),
            None,
            String::new(),
            Waker::noop().clone(),
        );
        ConsoleConfig { connection: Some(connection), identity, login, ..Self::config() }
    }

    pub fn on_server(online: &Arc<OnlinePlayers>, name: &str, start: Start) -> Self {
        Self::with(Self::config_on_server(online, name), start)
    }

    pub fn new(start: Start) -> Self {
        Self::with(Self::config(), start)
    }

    pub fn with(config: ConsoleConfig, start: Start) -> Self {
        Self::on(config, start, false, str::to_owned)
    }

    pub fn on(config: ConsoleConfig, start: Start, kitty: bool, quirk: fn(&str) -> String) -> Self {
        let storage = storage_of(Database::in_memory(), &config);
        Self::build(
            config,
            start,
            Emulator::new(Size::new(2, 1), kitty),
            quirk,
            storage,
            Time::ZERO,
        )
    }

    pub fn with_database(config: ConsoleConfig, start: Start, database: Database) -> Self {
        let storage = storage_of(database, &config);
        Self::with_storage(config, start, storage, Time::ZERO)
    }

    pub fn with_storage(config: ConsoleConfig, start: Start, storage: Storage, now: Time) -> Self {
        Self::build(
            config,
            start,
            Emulator::new(Size::new(2, 1), false),
            str::to_owned,
            storage,
            now,
        )
    }

    fn build(
        config: ConsoleConfig,
        start: Start,
        mut emulator: Emulator,
        quirk: fn(&str) -> String,
        storage: Storage,
        now: Time,
    ) -> Self {
        let wakeup = Arc::<Wakeup>::default();
        let config = ConsoleConfig { waker: wakeup.clone().into(), ..config };
        let (respond, responses) = mpsc::channel();
        emulator.resize(config.size);
        let mut client =
            StorageClient::new(storage.clone(), config.identity.clone(), move |response| {
                drop(respond.send(response))
            });
        if let Some(connection) = &config.connection {
            client = client.on_server(connection.clone());
        }
        let mut desk = Self {
            console: Console::new(config.clone(), start, now).unwrap(),
            client,
            responses,
            wakeup,
            quirk,
            frames: 0,
            emulator,
            config,
            storage,
            bytes: Vec::new(),
            signals: Vec::new(),
            file_requests: Vec::new(),
            has_quit: false,
            late_replies: None,
            deadline: None,
            now,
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

    pub fn respond(&mut self, response: HostResponse) -> &mut Self {
        self.event(Event::Response(response))
    }

    pub fn resize(&mut self, size: Size) -> &mut Self {
        self.emulator.resize(size);
        self.event(Event::Resize(size)).wait(60)
    }

    /// Types one key. No time passes.
    pub fn press(&mut self, key: &str) -> &mut Self {
        self.event(Event::Bytes(key.as_bytes()))
    }

    /// Types each key, and leaves a pause after it, as a person does.
    pub fn keys(&mut self, keys: &[&str]) -> &mut Self {
        for key in keys {
            self.press(key).wait(120);
        }
        self
    }

    pub fn buttons(&mut self, buttons: &[JoypadButton]) -> &mut Self {
        for &button in buttons {
            for is_down in [true, false] {
                self.event(Event::Joypad(JoypadEvent {
                    pad: 0,
                    change: JoypadChange::Button(button, is_down),
                }))
                .wait(60);
            }
        }
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let until = self.now + Time::from_millis(ms);
        if self.wakeup.0.swap(false, Ordering::Relaxed) {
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

    /// Holds the terminal's replies back, as a link that has stalled does.
    pub fn stall(&mut self) -> &mut Self {
        self.late_replies.get_or_insert_default();
        self
    }

    /// Delivers the replies that were held back.
    pub fn end_stall(&mut self) -> &mut Self {
        let replies = self.late_replies.take().unwrap_or_default();
        self.event(Event::Bytes(&replies))
    }

    pub fn text(&self) -> String {
        self.emulator.text()
    }

    /// The menu row that has the marker.
    pub fn selected(&self) -> String {
        let text = self.text();
        let (_, row) = text
            .lines()
            .find_map(|line| line.split_once("► "))
            .unwrap_or_else(|| panic!("no menu:\n{text}"));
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

    /// Runs `job` on the store, once all that has been sent there has been tried.
    pub fn in_store<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Database) -> Result<T, StoreError> + Send + 'static,
    ) -> T {
        let _ = self.storage.flush(30);
        self.storage.store.wait_for(job).unwrap()
    }

    pub fn top(&self, board: Board) -> Vec<Score> {
        self.in_store(move |database| database.top(&board, 10))
    }

    /// The rows of every board of whole runs.
    pub fn scores(&self) -> Vec<Score> {
        let boards = self
            .config
            .catalogue
            .iter()
            .flat_map(|game| self.in_store(|database| database.boards_of(game.id)));
        boards.filter(Board::is_of_whole_runs).flat_map(|board| self.top(board)).collect()
    }

    /// Ends the console as a link that drops does.
    pub fn hang_up(mut self) {
        for request in self.console.hang_up(self.now) {
            self.client.send(request);
        }
    }

    /// The same player again, with the same store.
    pub fn again(self, start: Start) -> Self {
        let config = ConsoleConfig { entropy: self.config.entropy + 1, ..self.config.clone() };
        let storage = self.storage.clone();
        self.hang_up();
        Self::with_storage(config, start, storage, Time::ZERO)
    }

    fn step(&mut self) {
        let mut out = Output::default();
        self.deadline = self.console.step(self.now, &mut out);
        self.frames += usize::from(out.picture.is_some());
        let replies =
            self.emulator.feed((self.quirk)(str::from_utf8(&out.bytes).unwrap()).as_bytes());
        self.bytes.extend(out.bytes);
        let mut responses = Vec::new();
        for request in out.requests {
            responses.extend(self.carry_out(request));
        }
        if let Some(late) = &mut self.late_replies {
            late.extend(replies);
        } else if !replies.is_empty() {
            self.event(Event::Bytes(&replies));
        }
        for response in responses {
            self.respond(response);
        }
    }

    /// Waits for the storage's responses, so that no simulated time passes meanwhile.
    fn carry_out(&mut self, request: HostRequest) -> Vec<HostResponse> {
        let is_answered = matches!(request, HostRequest::Queries { .. } | HostRequest::Load(_));
        match self.client.send(request) {
            Some(HostRequest::Signal(signal)) => self.signals.push(signal),
            Some(HostRequest::File(request)) => self.file_requests.push(request),
            Some(HostRequest::Generate(job)) => job.finish(job.address.generate()),
            Some(HostRequest::Quit) => self.has_quit = true,
            _ => {}
        }
        let mut responses = Vec::new();
        while is_answered && !responses.last().is_some_and(is_last_response) {
            responses.push(self.responses.recv_timeout(Time::from_secs(60)).unwrap());
        }
        responses
    }
}

fn is_last_response(response: &HostResponse) -> bool {
    use HostResponse::*;
    matches!(response, QueriesDone { .. } | ReplayLoaded { .. } | RunLoaded(_) | LoadFailed(_))
}
