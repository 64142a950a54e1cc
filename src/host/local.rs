//! The console on this process's own terminal.

use super::cli::Launch;
use super::clock::{epoch, now};
use super::devices::Devices;
use super::folders::data_folder;
use super::generator::LevelGenerator;
use super::gif_export::GifExport;
use super::levels::{self, Drafts, FileWorker};
use super::platform::{HUNG_UP, Listener, Notice, process, signals, terminal};
use super::record::Cast;
use super::replays;
use super::storage::{FilmPolicy, Storage, StorageClient};
use super::tty::{self, Tty};
use crate::arcade::Name;
use crate::console::{Console, ConsoleConfig, Event, HostRequest, HostResponse, Output};
use crate::machine::Catalogue;
use crate::records::{Identity, Profile, ReplayId};
use crate::replay::{Replay, VerifiedReplay};
use crate::store::{Store, StoreError};
use crate::terminal::Peer;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

/// A terminal that takes no output can hold up leaving for this long.
const LEAVING_LIMIT: Duration = Duration::from_secs(3);
/// How long a locked store is waited for when the player quits.
const SAVING_SECONDS: u32 = 10;
/// How long a locked store is waited for after a signal.
const HURRIED_SAVING_SECONDS: u32 = 2;
/// A console that has been quit goes on filming replays for this long.
const FILMING_TIME: Duration = Duration::from_secs(3);

/// The console has ended, so the terminal can no longer hold anything up.
static HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// What the other threads send to the console's.
enum Incoming {
    /// None at all means that the terminal has gone.
    Keys(Vec<u8>),
    Notice(Notice),
    Event(Event<'static>),
}

struct LocalHost {
    tty: Tty,
    storage: Storage,
    storage_client: StorageClient,
    last_saved_run: Option<ReplayId>,
    devices: Option<Devices>,
    cast: Option<Cast>,
    file_worker: FileWorker,
    generator: LevelGenerator,
    /// One GIF is written at a time.
    gif_export: Option<GifExport>,
    start_gif_export: Box<dyn Fn(Replay) -> GifExport>,
    respond: Box<dyn Fn(HostResponse)>,
    exit_code: ExitCode,
}

/// Gives a function that sends what it is given to the console's thread.
fn sender<T>(
    channel: &SyncSender<Incoming>,
    wrap: fn(T) -> Incoming,
) -> impl Fn(T) + Clone + Send + Sync + use<T> {
    let channel = channel.clone();
    // It fails once the console has ended, and then nothing is wanted.
    move |item| drop(channel.send(wrap(item)))
}

fn load_profile(store: &Store) -> Result<Profile, StoreError> {
    let (sender, profile) = mpsc::channel();
    store.read(move |reader| {
        drop(sender.send(reader.check_readable().and_then(|()| reader.profile(&Identity::Local))))
    });
    profile.recv().unwrap_or(Err(StoreError::Slow))
}

pub fn run(launch: Launch, catalogue: Catalogue) -> Result<ExitCode> {
    run_with_drafts(launch, Drafts::new(data_folder()?), catalogue)
}

/// `drafts` holds that of the level which `launch` edits.
pub fn run_with_drafts(launch: Launch, drafts: Drafts, catalogue: Catalogue) -> Result<ExitCode> {
    tty::require()?;
    let cast = launch.cast.as_deref().map(|file| Cast::create(file, tty::size())).transpose()?;
    let data = data_folder()?;
    let (channel, incoming) = mpsc::sync_channel(256);
    let respond = sender(&channel, |response| Incoming::Event(Event::Response(response)));
    let store_file = Store::file_in(&data);
    let has_store = store_file.exists();
    let store = Store::open(store_file.clone());
    let report = respond.clone();
    let folder = levels::watch_folder(data.join("levels"), catalogue, move |error| {
        report(HostResponse::Notice(error))
    });
    let library = folder.library.clone();
    // Making a new store waits for the disk, and the first frame need not.
    let profile = if has_store { load_profile(&store) } else { Ok(Profile::default()) };
    let peer = if tty::is_remote() { Peer::Remote } else { Peer::Local };
    let mut config = ConsoleConfig {
        environment: tty::environment(),
        library: library.clone(),
        can_edit: true,
        epoch: epoch(),
        login: Name::new(&std::env::var(process::USER_VARIABLE).unwrap_or_default()),
        profile: profile.clone().unwrap_or_default(),
        ..ConsoleConfig::new(catalogue, peer, tty::size(), rand::random())
    };
    launch.apply(&mut config);
    let mut console = Console::new(config, launch.start, now())?;
    if let Err(error) = profile {
        console.notify(format!("Your settings cannot be read: {error}"));
    }

    let tty = take_terminal(&channel)?;
    if let Some((spec, file)) = launch.level_file {
        let respond = respond.clone();
        levels::watch(catalogue, spec, file, move |level| {
            respond(HostResponse::LevelChanged(level))
        });
    }
    // Under an sshd, the devices here are not the player's.
    let devices = (peer == Peer::Local).then(|| {
        Devices::open(catalogue, sender(&channel, |pad| Incoming::Event(Event::Joypad(pad))))
    });
    let storage = Storage::start(store, library, catalogue, FilmPolicy::LOCAL);
    let gif_folder = data.join("replays");
    let respond_to_export = respond.clone();
    let start_gif_export = move |replay| {
        GifExport::start(replay, gif_folder.clone(), catalogue, respond_to_export.clone())
    };
    let mut host = LocalHost {
        tty,
        storage_client: StorageClient::new(storage.clone(), Identity::Local, respond.clone()),
        storage,
        last_saved_run: None,
        devices,
        cast,
        respond: Box::new(respond.clone()),
        file_worker: FileWorker::start(data, folder, drafts, catalogue, respond),
        generator: LevelGenerator::start(),
        gif_export: None,
        start_gif_export: Box::new(start_gif_export),
        exit_code: ExitCode::SUCCESS,
    };
    let ending = host.drive(&mut console, incoming);

    let replay_on_screen = launch.replay.as_ref().and_then(|_| console.replay());
    for request in console.hang_up(now()) {
        host.carry_out(request);
    }
    let LocalHost { tty, storage, last_saved_run, cast, file_worker, gif_export, .. } = host;
    drop(tty);
    HAS_ENDED.store(true, Ordering::Relaxed);
    file_worker.finish();
    if let Some(export) = gif_export.filter(|export| !export.is_finished()) {
        export.cancel();
        let _ = writeln!(
            io::stderr(),
            "halfblock: the GIF was not finished. `halfblock replay last --out run.gif` writes one"
        );
    }
    let has_quit = matches!(ending, Ok(ExitCode::SUCCESS));
    let saving_seconds = if has_quit { SAVING_SECONDS } else { HURRIED_SAVING_SECONDS };
    let filming_began_at = OnceLock::new();
    let has_time_for_films =
        || has_quit && now() < *filming_began_at.get_or_init(now) + FILMING_TIME;
    if let Err(error) = storage.close(saving_seconds, has_time_for_films) {
        let _ = writeln!(io::stderr(), "halfblock: not saved to {}: {error}", store_file.display());
    }
    if let Some(file) = launch.replay {
        let replay = match replay_on_screen {
            Some(replay) => VerifiedReplay::new(replay, catalogue)?,
            None => {
                let id = last_saved_run.context("no run was played, so no replay is written")?;
                replays::load_stored(Some(id), true, catalogue)?
            }
        };
        replays::write(replay, &file, catalogue)?;
    }
    if let Some(cast) = cast {
        cast.finish()?;
    }
    ending
}

/// Puts the terminal in raw mode, and has its keys and the process's signals sent to `channel`.
fn take_terminal(channel: &SyncSender<Incoming>) -> Result<Tty> {
    let send_notice = sender(channel, Incoming::Notice);
    signals::listen(Listener::Console, move |notice| {
        if let Notice::End(code) = notice {
            std::thread::spawn(move || abandon_if_stuck(code));
        }
        send_notice(notice);
    })?;
    let tty = Tty::take()?;
    let send_keys = sender(channel, Incoming::Keys);
    tty::read_keys(move |bytes| send_keys(bytes.to_vec()));
    Ok(tty)
}

fn abandon_if_stuck(code: u8) {
    std::thread::sleep(LEAVING_LIMIT);
    if HAS_ENDED.load(Ordering::Relaxed) {
        return;
    }
    // Writing may block for good, so it gets a thread and a moment.
    std::thread::spawn(|| {
        terminal::restore();
        tty::give_back();
        writeln!(io::stderr(), "halfblock: the terminal is stuck, so the last score is not saved")
    });
    std::thread::sleep(LEAVING_LIMIT / 10);
    std::process::exit(code.into());
}

impl LocalHost {
    /// Runs the console until it ends or its terminal goes.
    fn drive(&mut self, console: &mut Console, incoming: Receiver<Incoming>) -> Result<ExitCode> {
        let mut out = Output::default();
        self.tty.set_in_console(true);
        loop {
            console.set_epoch(epoch());
            let deadline = console.step(now(), &mut out);
            // Saves go first, because a terminal may never take the bytes.
            let leaving =
                out.requests.drain(..).filter_map(|request| self.carry_out(request)).last();
            if self.tty.write(&out.bytes).is_err() {
                return Ok(HUNG_UP.into());
            }
            if let (Some(cast), Some(picture)) = (&mut self.cast, out.picture.take()) {
                cast.frame(now(), console.cells().size(), &out.bytes[picture.bytes])?;
            }
            out.bytes.clear();
            match leaving {
                Some(HostRequest::Suspend) => self.suspend()?,
                Some(_) => {
                    self.tty.set_in_console(false);
                    return Ok(self.exit_code);
                }
                None => {}
            }
            let wait = deadline.map_or(Duration::MAX, |deadline| deadline.saturating_sub(now()));
            if let Ok(next) = incoming.recv_timeout(wait) {
                console.set_epoch(epoch());
                if !self.pass_on(next, console) {
                    return Ok(HUNG_UP.into());
                }
            }
        }
    }

    /// Gives back a request to suspend or to quit, which must wait until the last bytes are written.
    fn carry_out(&mut self, request: HostRequest) -> Option<HostRequest> {
        if let HostRequest::SaveRun(unverified) = &request {
            self.last_saved_run = Some(unverified.save.id);
        }
        match self.storage_client.send(request)? {
            HostRequest::File(request) => self.file_worker.send(request),
            HostRequest::Generate(job) => self.generator.send(job),
            HostRequest::SaveGif(replay) => {
                if self.gif_export.as_ref().is_none_or(GifExport::is_finished) {
                    self.gif_export = Some((self.start_gif_export)(*replay));
                } else {
                    let refusal = "An earlier GIF is still being saved. Try again when it is done";
                    (self.respond)(HostResponse::Notice(refusal.into()));
                }
            }
            HostRequest::Signal(signal) => self.devices.as_mut()?.signal(signal),
            leaving => return Some(leaving),
        }
        None
    }

    /// Gives false if the terminal has gone.
    fn pass_on(&mut self, incoming: Incoming, console: &mut Console) -> bool {
        match incoming {
            Incoming::Keys(bytes) if bytes.is_empty() => return false,
            Incoming::Keys(bytes) => console.handle(Event::Bytes(&bytes), now()),
            Incoming::Event(event) => console.handle(event, now()),
            Incoming::Notice(Notice::End(HUNG_UP)) => return false,
            Incoming::Notice(Notice::End(code)) => {
                self.exit_code = code.into();
                console.handle(Event::Quit, now());
            }
            Incoming::Notice(Notice::Resized) => console.handle(Event::Resize(tty::size()), now()),
            Incoming::Notice(Notice::Suspend) => console.handle(Event::Suspend, now()),
            Incoming::Notice(Notice::Resumed) => {
                // A hang-up sends SIGCONT too, which may be heard first.
                if self.tty.retake().is_err() {
                    return false;
                }
                self.tty.set_in_console(true);
                console.handle(Event::Resize(tty::size()), now());
                console.handle(Event::Resume, now());
            }
        }
        true
    }

    /// Stops until the shell continues it.
    fn suspend(&self) -> io::Result<()> {
        self.tty.set_in_console(false);
        terminal::restore();
        // Stopping in the middle of a write would lock other consoles out of the store.
        let _ = self.storage.flush(HURRIED_SAVING_SECONDS);
        signals::suspend()
    }
}
