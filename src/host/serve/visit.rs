//! Carries out one client's command: a console on its channel, or a few lines of text.

use super::admissions::Admission;
use super::arcade::Arcade;
use super::entry::Caller;
use super::line::{Line, Sending};
use super::order::Order;
use super::share::fairly;
use super::{admin, profile};
use crate::arcade::Badge;
use crate::console::{
    Console, Event, Filing, Output, Question, Ration, Reply, Request, Start, Visit,
};
use crate::host::cli::Launch;
use crate::host::clock::{epoch, instant, now};
use crate::host::{replays, reports};
use crate::machine::Size;
use crate::records::Identity;
use crate::terminal::{Environment, LEAVE, Peer};
use crate::time::Time;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::task::{Poll, Wake};
use std::time::Duration;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use tracing::Instrument;

/// A client that has stopped reading is not waited for longer than this.
const LAST_WORDS_TIME: Duration = Duration::from_secs(2);

/// A replay's file must be taken within this long.
const EXPORT_TIME: Duration = Duration::from_secs(300);

const CLOSING: &str =
    "the arcade is closing. If you came with a key, Continue has your solo run when it is back";

#[derive(Debug, thiserror::Error)]
#[error("the arcade is full, so your newer visit has taken this one's place")]
struct Recalled;

pub enum News {
    Keys(Vec<u8>),
    Resize(Size),
    /// The client has sent more than anybody types.
    Flood,
}

pub struct Arrival {
    pub caller: Caller,
    /// None without a pty.
    pub size: Option<Size>,
    pub environment: Environment,
    pub news: mpsc::Receiver<News>,
}

pub async fn attend(line: Line, arrival: Arrival, order: Order, arcade: Arc<Arcade>) {
    let (began, name, key) = (now(), arrival.caller.login.to_string(), arrival.caller.key.clone());
    tracing::info!(name, key, guest = key.is_none(), "arrived");
    // In a task of its own, a panic ends this visit alone.
    let visit =
        tokio::spawn(fairly(carry_out(line.clone(), arrival, order, arcade)).in_current_span())
            .await;
    let crashed = visit.is_err();
    let outcome = visit.unwrap_or_else(|_| Err(anyhow!("sorry, your game crashed")));
    let reason = outcome.as_ref().err().map(|error| format!("{error:#}"));
    tracing::info!(name, key, seconds = (now() - began).as_secs(), crashed, reason, "left");
    let cut_short = crashed || outcome.as_ref().is_err_and(|error| error.is::<Recalled>());
    let last_words = async {
        if cut_short {
            line.send(LEAVE.into()).await;
        }
        line.finish(outcome).await
    };
    let _ = timeout(LAST_WORDS_TIME, last_words).await;
}

async fn carry_out(
    line: Line,
    arrival: Arrival,
    order: Order,
    arcade: Arc<Arcade>,
) -> Result<String> {
    let is_admin = arrival.caller.check(&arcade).await?;
    match order {
        Order::Who => Ok(arcade
            .hall
            .people()
            .iter()
            .map(|(name, doing)| format!("{name:11}  {doing}\n"))
            .collect()),
        Order::Profile(command) => profile::run(command, &arrival.caller, &arcade).await,
        Order::Admin(command) => {
            tracing::warn!(key = arrival.caller.key, command = ?command, allowed = is_admin, "an admin command");
            ensure!(is_admin, "admin commands are for the host's own keys");
            admin::run(command, &arcade).await
        }
        Order::Print(text) => Ok(text),
        Order::Refuse(reason) => bail!(reason),
        Order::Scores(options) => {
            let catalogue = arcade.catalogue;
            arcade.read(move |database| reports::scores(&options, catalogue, database)).await
        }
        Order::Replay(id) if line.has_pty => {
            let launch = Launch::new(Start::Look(Question::Watch(id, 0)));
            play(line, arrival, launch, arcade).await.map(|()| String::new())
        }
        Order::Replay(id) => {
            // Packing one takes a thread, and may have to film it.
            let turn = arcade.exports.acquire().await?;
            let (stored, catalogue) =
                (arcade.read(move |database| Ok(database.replay(id)?)).await?, arcade.catalogue);
            let pack = move || {
                replays::pack(replays::kept(stored, catalogue)?.into(), catalogue, |_| true)
            };
            let bytes = tokio::task::spawn_blocking(pack).await??;
            drop(turn);
            timeout(EXPORT_TIME, line.send(bytes))
                .await
                .context("the link is too slow for that file")?;
            Ok(String::new())
        }
        Order::Console(launch) => {
            play(line, arrival, *launch, arcade).await.map(|()| String::new())
        }
    }
}

fn log_unread(trouble: &crate::store::Trouble) {
    tracing::error!(%trouble, "cannot read the store");
}

/// Wakes a visit whose room has been changed by another.
#[derive(Default)]
struct Alarm(Notify);

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

fn file(arcade: &Arcade, badge: &Badge, mut filing: Filing) -> oneshot::Receiver<Reply> {
    let (answer, reply) = oneshot::channel();
    let (identity, name, is_disqualified) = {
        let card = badge.card();
        (card.identity.clone(), card.name.to_string(), card.is_disqualified)
    };
    // It may have been renamed, erased or disqualified since the console made this.
    if is_disqualified
        || matches!(&identity, Identity::Key(owner) if arcade.hall.registry.lock().is_gone(owner))
    {
        filing = Filing::default();
    }
    filing.claims.iter_mut().for_each(|claim| claim.name.clone_from(&name));
    arcade.archive.file(identity, filing, |reply| drop(answer.send(reply)));
    reply
}

/// A console that is hung up, and its score saved, however its task ends.
struct Seated {
    console: Option<Console>,
    badge: Badge,
    arcade: Arc<Arcade>,
}

impl Drop for Seated {
    fn drop(&mut self) {
        let (name, address, is_guest) = {
            let card = self.badge.card();
            (card.name.clone(), card.address.clone(), card.identity == Identity::Guest)
        };
        if is_guest {
            self.arcade.remember_guest(name, address);
        }
        // After a panic, running the game again would only panic again.
        let console = self.console.take().filter(|_| !std::thread::panicking());
        if let Some(filing) = console.and_then(|console| console.hang_up(now())) {
            file(&self.arcade, &self.badge, filing);
        }
    }
}

async fn play(line: Line, arrival: Arrival, launch: Launch, arcade: Arc<Arcade>) -> Result<()> {
    let Arrival { caller, size, environment, news } = arrival;
    let size = size.context("games need a terminal: use `ssh -t`")?;
    let (identity, login, notice) = caller.identify(&arcade);
    let admission = arcade.admissions.admit(&identity).await;
    let admission = admission.context("the arcade is full; try again soon")?;
    let (answer, profile) = oneshot::channel();
    arcade.archive.store.load(identity.clone(), |profile| drop(answer.send(profile)));
    let (profile, alarm) = (profile.await?.inspect_err(log_unread), Arc::<Alarm>::default());
    let badge = arcade.hall.clone().enter(
        login.clone(),
        identity.clone(),
        caller.key,
        caller.address,
        alarm.clone().into(),
    );
    let name = badge.card().name.to_string();
    tracing::info!(name, "plays");
    let mut visit = Visit {
        badge: Some(badge.clone()),
        waker: alarm.clone().into(),
        environment,
        identity,
        login,
        profile: profile.clone().unwrap_or_default(),
        lobby: Some(arcade.lobby.clone()),
        library: arcade.archive.library.clone(),
        epoch: epoch(),
        ..Visit::new(arcade.catalogue, Peer::Remote, size, rand::random())
    };
    launch.apply(&mut visit);
    let mut console = Console::new(visit, launch.start, now())?;
    notice.into_iter().for_each(|it| console.notify(it));
    if let Err(trouble) = profile {
        console.notify(format!("Your settings cannot be read: {trouble}"));
    }
    let mut seated = Seated { console: Some(console), badge, arcade: arcade.clone() };
    seated.drive(&line, news, &admission, &alarm).await
}

impl Seated {
    async fn drive(
        &mut self,
        line: &Line,
        mut news: mpsc::Receiver<News>,
        admission: &Admission,
        alarm: &Alarm,
    ) -> Result<()> {
        let Self { console: Some(console), badge, arcade } = self else { return Ok(()) };
        let idle_limit = Time::from_secs(arcade.options.idle_seconds.into());
        let (mut out, mut closing) = (Output::default(), arcade.closing.subscribe());
        let (mut sending, mut saving, mut dismissal) = (None::<Sending>, None, None);
        let mut closing = pin!(async { drop(closing.wait_for(|&closing| closing).await) });
        let (mut recalled, mut roused) =
            (pin!(admission.recalled.notified()), pin!(alarm.0.notified()));
        let mut timer = pin!(sleep_until(Instant::now()));
        let mut ration = Ration::FULL;
        loop {
            if std::mem::replace(&mut ration, arcade.overload.ration()) != ration {
                console.handle(Event::Ration(ration), now());
            }
            let deadline = console.step(now(), &mut out);
            let mut finished = false;
            let dismissed = {
                let (is_playing, mut card) = (console.is_playing(), badge.card());
                let drawn = out.picture.take().inspect(|_| arcade.overload.count_frame());
                let (since, frames) = card.playing.unwrap_or_else(|| (now(), 0));
                let frames = frames + u64::from(drawn.is_some_and(|it| it.is_whole));
                card.playing = is_playing.then_some((since, frames));
                card.dismissal.take()
            };
            for request in out.requests.drain(..) {
                match request {
                    Request::File(filing) => saving = Some(file(arcade, badge, filing)),
                    Request::Quit => finished = true,
                    Request::Signal(_) | Request::Errand(_) | Request::Suspend => {}
                }
            }
            if sending.is_none() && !out.bytes.is_empty() {
                let mut send = line.send(out.bytes.clone());
                out.bytes.clear();
                if poll_fn(|context| Poll::Ready(send.as_mut().poll(context))).await.is_pending() {
                    sending = Some(send);
                    console.handle(Event::Clogged(true), now());
                }
            }
            if finished {
                if let Some(send) = sending {
                    let _ = timeout(LAST_WORDS_TIME, async {
                        send.await && line.send(out.bytes).await
                    })
                    .await;
                }
                return dismissal.map_or(Ok(()), |reason: String| Err(anyhow!(reason)));
            }
            let idle_at = dismissal.is_none().then(|| console.last_touch() + idle_limit);
            let wake =
                instant(deadline.into_iter().chain(idle_at).min().unwrap_or_default()).into();
            if timer.deadline() != wake || timer.is_elapsed() {
                timer.as_mut().reset(wake);
            }
            let mut dismiss = None;
            tokio::select! {
                biased;
                () = async {}, if dismissed.is_some() => dismiss = dismissed.as_deref(),
                () = &mut timer => {
                    dismiss = idle_at.filter(|&at| at <= now()).map(|_| "you were idle for too long");
                }
                () = &mut closing, if dismissal.is_none() => dismiss = Some(CLOSING),
                () = &mut recalled => bail!(Recalled),
                news = news.recv() => match news.context("the link dropped")? {
                    News::Keys(bytes) => {
                        admission.heard.store(now().as_millis() as u64, Ordering::Relaxed);
                        console.handle(Event::Bytes(&bytes), now());
                    }
                    News::Resize(size) => console.handle(Event::Resize(size), now()),
                    News::Flood => dismiss = Some("too much input: the limit is 32 KiB a second"),
                },
                _ = when(&mut sending) => console.handle(Event::Clogged(false), now()),
                reply = when(&mut saving) => console.handle(Event::Reply(reply?), now()),
                () = &mut roused => roused.set(alarm.0.notified()),
            }
            if dismiss.is_some() && dismissal.is_none() {
                dismissal = dismiss.map(String::from);
                console.handle(Event::Quit, now());
            }
        }
    }
}

/// The output of the future in `slot`, which is then emptied. An empty slot never finishes.
async fn when<F: Future + Unpin>(slot: &mut Option<F>) -> F::Output {
    let Some(future) = slot else { return std::future::pending().await };
    let output = future.await;
    *slot = None;
    output
}
