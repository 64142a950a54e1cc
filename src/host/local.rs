//! The console on this process's own terminal.

use super::archive::{Archive, REPLAY_MIB};
use super::cli::Launch;
use super::clock::{epoch, now};
use super::devices::Devices;
use super::folders::data_folder;
use super::levels::{self, Errands};
use super::platform::{HUNG_UP, Listener, Notice, process, signals, terminal};
use super::record::Cast;
use super::replays;
use super::tty::{self, Tty};
use crate::arcade::Name;
use crate::console::{Answer, Console, Event, Filing, Output, Request, Visit};
use crate::machine::Catalogue;
use crate::records::{Identity, ReplayId};
use crate::replay::Verified;
use crate::store::Store;
use crate::terminal::Peer;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

/// A terminal that takes no output can hold up leaving for this long.
const LEAVING_LIMIT: Duration = Duration::from_secs(3);

/// How long a locked store is waited for at the end: after a signal, and otherwise.
const SAVING_SECONDS: [u32; 2] = [2, 10];

/// The console has ended, so the terminal can no longer hold anything up.
static ENDED: AtomicBool = AtomicBool::new(false);

/// What the other threads send to the console's.
enum News {
    Keys(Vec<u8>),
    Notice(Notice),
    Event(Event<'static>),
}

struct Host {
    tty: Tty,
    archive: Archive,
    /// The run that was last filed.
    last_run: Option<ReplayId>,
    devices: Option<Devices>,
    cast: Option<Cast>,
    errands: Errands,
    post: SyncSender<News>,
}

pub fn run(launch: Launch, catalogue: Catalogue) -> Result<ExitCode> {
    tty::require()?;
    let cast = launch.cast.as_deref().map(|file| Cast::create(file, tty::size())).transpose()?;
    let (data, (post, news)) = (data_folder()?, mpsc::sync_channel(256));
    let (file, answer) =
        (Store::file_in(&data), sender(&post, |it| News::Event(Event::Answer(it))));
    let errands = Errands::start(data.clone(), catalogue, answer.clone());
    let (stored, store) = (file.exists(), Store::open(file.clone()));
    let peer = if tty::is_remote() { Peer::Remote } else { Peer::Local };
    let mut visit = Visit {
        environment: tty::environment(),
        library: levels::watch_folder(data.join("levels"), catalogue, move |it| {
            answer(Answer::Notice(it))
        }),
        can_edit: true,
        epoch: epoch(),
        login: Name::new(&std::env::var(process::USER_VARIABLE).unwrap_or_default()),
        ..Visit::new(catalogue, peer, tty::size(), rand::random())
    };
    // Making a new store waits for the disk, and the first frame need not.
    let (answer, profile) = mpsc::channel();
    store.load(Identity::Local, move |profile| drop(answer.send(profile)));
    let profile = if stored { profile.recv()? } else { Ok(Default::default()) };
    visit.profile = profile.clone().unwrap_or_default();
    launch.apply(&mut visit);
    let archive = Archive::new(store, visit.library.clone(), catalogue, REPLAY_MIB);
    let mut console = Console::new(visit, launch.start, now())?;
    if let Err(trouble) = profile {
        console.notify(format!("Your settings cannot be read: {trouble}"));
    }

    let notices = sender(&post, News::Notice);
    signals::listen(Listener::Console, move |notice| {
        if let Notice::End(code) = notice {
            std::thread::spawn(move || abandon_if_stuck(code));
        }
        notices(notice);
    })?;
    let tty = Tty::take()?;
    let keys = sender(&post, News::Keys);
    tty::read_keys(move |bytes| keys(bytes.to_vec()));
    if let Some((spec, file)) = launch.level_file {
        levels::watch(
            catalogue,
            spec,
            file,
            sender(&post, |level| News::Event(Event::Level(level))),
        );
    }
    // Under an sshd, the devices here are not the player's.
    let devices = (peer == Peer::Local)
        .then(|| Devices::open(catalogue, sender(&post, |pad| News::Event(Event::Pad(pad)))));
    let mut host = Host { tty, archive, last_run: None, devices, cast, errands, post };
    let ended = host.drive(&mut console, news);

    let on_screen = launch.replay.as_ref().and_then(|_| console.replay());
    host.file(console.hang_up(now()).unwrap_or_default());
    let Host { tty, archive, last_run, cast, errands, .. } = host;
    drop(tty);
    ENDED.store(true, Ordering::Relaxed);
    errands.finish();
    let willing = matches!(ended, Ok(ExitCode::SUCCESS));
    match archive.flush(SAVING_SECONDS[usize::from(willing)]) {
        Err(trouble) => {
            drop(writeln!(io::stderr(), "halfblock: not saved to {}: {trouble}", file.display()))
        }
        Ok(()) if willing => archive.finish_films(),
        Ok(()) => {}
    }
    if let Some(out) = launch.replay {
        let replay = match (on_screen, last_run) {
            (Some(replay), _) => Verified::new(replay, catalogue, &[])?,
            (None, run) => replays::find(
                run.context("no run was played, so no replay is written")?.to_string().as_ref(),
                catalogue,
            )?,
        };
        replays::write(replay, &out, catalogue)?;
    }
    cast.map(Cast::finish).transpose()?;
    ended
}

fn sender<T>(
    post: &SyncSender<News>,
    wrap: fn(T) -> News,
) -> impl Fn(T) + Clone + Send + Sync + use<T> {
    let post = post.clone();
    // Once the console has ended, nobody wants the news.
    move |item| drop(post.send(wrap(item)))
}

fn abandon_if_stuck(code: u8) {
    std::thread::sleep(LEAVING_LIMIT);
    if ENDED.load(Ordering::Relaxed) {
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

impl Host {
    fn drive(&mut self, console: &mut Console, news: Receiver<News>) -> Result<ExitCode> {
        let (mut out, mut code) = (Output::default(), ExitCode::SUCCESS);
        let hung_up = ExitCode::from(HUNG_UP);
        self.tty.set_in_console(true);
        loop {
            let deadline = console.step(now(), &mut out);
            // These go first, because a terminal may never take the bytes.
            for request in
                out.requests.extract_if(.., |it| !matches!(it, Request::Suspend | Request::Quit))
            {
                match request {
                    Request::File(filing) => self.file(filing),
                    Request::Errand(errand) => self.errands.send(errand),
                    Request::Signal(signal) => {
                        self.devices.iter_mut().for_each(|it| it.signal(signal))
                    }
                    _ => {}
                }
            }
            if self.tty.write(&out.bytes).is_err() {
                return Ok(hung_up);
            }
            if let Some((cast, picture)) =
                self.cast.as_mut().zip(out.picture.take().map(|it| it.bytes))
            {
                cast.frame(now(), console.screen().size(), &out.bytes[picture])?;
            }
            out.bytes.clear();
            match out.requests.pop() {
                Some(Request::Suspend) => self.suspend()?,
                Some(_) => {
                    self.tty.set_in_console(false);
                    return Ok(code);
                }
                None => {}
            }
            let wait = deadline.map_or(Duration::MAX, |deadline| deadline.saturating_sub(now()));
            match news.recv_timeout(wait) {
                Err(_) => {}
                Ok(News::Keys(bytes)) if bytes.is_empty() => return Ok(hung_up),
                Ok(News::Keys(bytes)) => console.handle(Event::Bytes(&bytes), now()),
                Ok(News::Event(event)) => console.handle(event, now()),
                Ok(News::Notice(Notice::End(HUNG_UP))) => return Ok(hung_up),
                Ok(News::Notice(Notice::Resized)) => {
                    console.handle(Event::Resize(tty::size()), now())
                }
                Ok(News::Notice(Notice::Suspend)) => console.handle(Event::Suspend, now()),
                Ok(News::Notice(Notice::Resumed)) => {
                    // A hang-up sends SIGCONT too, which may be heard first.
                    if self.tty.retake().is_err() {
                        return Ok(hung_up);
                    }
                    self.tty.set_in_console(true);
                    console.handle(Event::Resize(tty::size()), now());
                    console.handle(Event::Resume, now());
                }
                Ok(News::Notice(Notice::End(wanted))) => {
                    code = wanted.into();
                    console.handle(Event::Quit, now());
                }
            }
        }
    }

    fn file(&mut self, filing: Filing) {
        self.last_run = filing.claims.last().map(|claim| claim.part.id).or(self.last_run);
        self.archive.file(
            Identity::Local,
            filing,
            sender(&self.post, |it| News::Event(Event::Reply(it))),
        );
    }

    /// Stops until the shell continues it.
    fn suspend(&self) -> io::Result<()> {
        self.tty.set_in_console(false);
        terminal::restore();
        // Stopping in the middle of a write would lock other consoles out of the store.
        let _ = self.archive.flush(SAVING_SECONDS[0]);
        signals::suspend()
    }
}
