//! Carries out one client's command: a console on its channel, or a few lines of text.

use super::{Arcade, Order};
use crate::Time;
use crate::arcade::Name;
use crate::console::{Batch, Console, Event, Identity, Output, Request, Tables, Visit};
use crate::host::cli::Launch;
use crate::host::{EPOCH, now, reports};
use crate::machine::Size;
use crate::terminal::{Environment, LEAVE, Peer};
use anyhow::{Context, Result, anyhow, bail, ensure};
use russh::ChannelId;
use russh::server::Handle;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use tracing::Instrument;

/// A client that has stopped reading is not waited for longer than this.
const LAST_WORDS_TIME: Duration = Duration::from_secs(2);

pub enum News {
    Keys(Vec<u8>),
    Resize(Size),
    /// The client has sent more than anybody types.
    Flood,
}

pub struct Arrival {
    pub login: Name,
    pub identity: Identity,
    /// None without a pty.
    pub size: Option<Size>,
    pub environment: Environment,
    pub news: mpsc::Receiver<News>,
}

/// The way back to the client.
#[derive(Clone)]
pub struct Line {
    pub handle: Handle,
    pub channel: ChannelId,
    pub has_pty: bool,
}

type Sending = Pin<Box<dyn Future<Output = bool> + Send>>;

impl Line {
    /// Waits while the client's window is full, and gives whether it is still there.
    fn send(&self, bytes: Vec<u8>) -> Sending {
        let (handle, channel) = (self.handle.clone(), self.channel);
        Box::pin(async move { handle.data(channel, bytes).await.is_ok() })
    }

    /// Ends the channel with some output, or with a refusal and a failing status.
    async fn finish(&self, outcome: Result<String>) -> Result<(), ()> {
        let text = |text: &str| {
            reports::printable(text).replace('\n', if self.has_pty { "\r\n" } else { "\n" })
        };
        match &outcome {
            Ok(output) if output.is_empty() => {}
            Ok(output) => self.handle.data(self.channel, text(output)).await.map_err(drop)?,
            Err(error) => {
                let message = text(&format!("halfblock: {error:#}\n"));
                // On a pty it must stay in order with the picture, as it would under a shell.
                let sent = match self.has_pty {
                    true => self.handle.data(self.channel, message).await,
                    false => self.handle.extended_data(self.channel, 1, message).await,
                };
                sent.map_err(drop)?;
            }
        }
        self.handle.exit_status_request(self.channel, outcome.is_err().into()).await?;
        self.handle.eof(self.channel).await?;
        self.handle.close(self.channel).await
    }
}

pub async fn attend(line: Line, arrival: Arrival, order: Order, arcade: Arc<Arcade>) {
    let (began, name) = (now(), arrival.login.to_string());
    tracing::info!(name, guest = arrival.identity == Identity::Guest, "arrived");
    // In a task of its own, a panic ends this visit alone.
    let visit =
        tokio::spawn(carry_out(line.clone(), arrival, order, arcade).in_current_span()).await;
    let crashed = visit.is_err();
    let outcome = visit.unwrap_or_else(|_| Err(anyhow!("sorry, your game crashed")));
    let reason = outcome.as_ref().err().map(|error| format!("{error:#}"));
    tracing::info!(name, seconds = (now() - began).as_secs(), crashed, reason, "left");
    let last_words = async {
        if crashed {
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
    match order {
        Order::Print(text) => Ok(text),
        Order::Refuse(reason) => bail!(reason),
        Order::Scores(options) => {
            let tables = save(&arcade, Identity::Guest, Batch::default()).await?;
            ensure!(tables.trouble.is_none(), "this arcade's scores are out of order");
            Ok(reports::scores(&options, tables.scores))
        }
        Order::Console(launch) => {
            play(line, arrival, *launch, arcade).await.map(|()| String::new())
        }
    }
}

fn save(arcade: &Arcade, identity: Identity, batch: Batch) -> oneshot::Receiver<Tables> {
    let (answer, tables) = oneshot::channel();
    arcade.store.save(identity, batch, |tables| drop(answer.send(tables)));
    tables
}

/// A console that is hung up, and its score saved, however its task ends.
struct Seated {
    console: Option<Console>,
    identity: Identity,
    arcade: Arc<Arcade>,
}

impl Drop for Seated {
    fn drop(&mut self) {
        // After a panic, running the game again would only panic again.
        let console = self.console.take().filter(|_| !std::thread::panicking());
        if let Some(batch) = console.and_then(|console| console.hang_up(now())) {
            save(&self.arcade, self.identity.clone(), batch);
        }
    }
}

async fn play(line: Line, arrival: Arrival, launch: Launch, arcade: Arc<Arcade>) -> Result<()> {
    let Arrival { login, identity, size, environment, news } = arrival;
    let size = size.context("games need a terminal: use `ssh -t`")?;
    let _seat =
        arcade.seats.try_acquire().map_err(|_| anyhow!("the arcade is full; try again soon"))?;
    let (answer, profile) = oneshot::channel();
    arcade.store.load(identity.clone(), |profile| drop(answer.send(profile)));
    let mut visit = Visit {
        environment,
        identity: identity.clone(),
        login,
        profile: profile.await?,
        lobby: Some(arcade.lobby.clone()),
        ..Visit::new(Peer::Remote, size, rand::random())
    };
    launch.apply(&mut visit);
    let console = Some(Console::new(visit, launch.start, now())?);
    Seated { console, identity, arcade: arcade.clone() }.drive(&line, news).await
}

impl Seated {
    async fn drive(&mut self, line: &Line, mut news: mpsc::Receiver<News>) -> Result<()> {
        let Self { console: Some(console), identity, arcade } = self else { return Ok(()) };
        let idle_limit = Time::from_secs(arcade.options.idle_seconds.into());
        let (mut out, mut closing) = (Output::default(), arcade.closing.subscribe());
        let (mut sending, mut saving, mut dismissal) = (None::<Sending>, None, None);
        let mut closing = pin!(async { drop(closing.wait_for(|&closing| closing).await) });
        let mut timer = pin!(sleep_until(Instant::now()));
        loop {
            let deadline = console.step(now(), &mut out);
            let mut finished = false;
            for request in out.requests.drain(..) {
                match request {
                    Request::Save(batch) => saving = Some(save(arcade, identity.clone(), batch)),
                    Request::Quit => finished = true,
                    Request::Signal(_) | Request::Suspend => {}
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
                return dismissal.map_or(Ok(()), |reason: &str| Err(anyhow!(reason)));
            }
            let idle_at = dismissal.is_none().then(|| console.last_touch() + idle_limit);
            let wake = Instant::from_std(*EPOCH)
                + deadline.into_iter().chain(idle_at).min().unwrap_or_default();
            if timer.deadline() != wake || timer.is_elapsed() {
                timer.as_mut().reset(wake);
            }
            let mut dismiss = None;
            tokio::select! {
                biased;
                () = &mut timer => {
                    dismiss = idle_at.filter(|&at| at <= now()).map(|_| "you were idle for too long");
                }
                news = news.recv() => match news.context("the link dropped")? {
                    News::Keys(bytes) => console.handle(Event::Bytes(&bytes), now()),
                    News::Resize(size) => console.handle(Event::Resize(size), now()),
                    News::Flood => dismiss = Some("too much input: the limit is 32 KiB a second"),
                },
                _ = when(&mut sending) => console.handle(Event::Clogged(false), now()),
                tables = when(&mut saving) => console.handle(Event::Tables(tables?), now()),
                () = &mut closing, if dismissal.is_none() => dismiss = Some("the arcade is closing"),
            }
            if dismiss.is_some() && dismissal.is_none() {
                dismissal = dismiss;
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
