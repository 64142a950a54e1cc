//! Runs a console on an SSH channel.

use super::channel::{LAST_WORDS_TIME, Sending, SshChannel, Visit};
use super::channel_input::ChannelInput;
use super::player_slots::PlayerSlot;
use super::server::{RecentGuest, Server};
use crate::arcade::{Connection, FrameCount};
use crate::console::{
    Console, ConsoleConfig, Event, FrameBudget, HostRequest, HostResponse, Output,
};
use crate::host::cli::Launch;
use crate::host::clock::{epoch, instant, now};
use crate::host::storage::StorageClient;
use crate::records::Identity;
use crate::terminal::Peer;
use crate::time::Time;
use anyhow::{Context, Result, anyhow, bail};
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Poll, Wake};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep_until, timeout};

const CLOSING: &str = "the arcade is closing. If you came with a key, Continue has your solo or co-op run when it is back";

#[derive(Debug, thiserror::Error)]
#[error("the arcade is full, so your newer visit has taken this one's place")]
pub struct Replaced;

/// Wakes a console whose room has been changed by another.
#[derive(Default)]
struct Wakeup(Notify);

impl Wake for Wakeup {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

/// A console that is hung up, and its run saved, however its task ends.
struct RemoteConsole {
    /// It is None only while it is being dropped.
    console: Option<Console>,
    storage: StorageClient,
    connection: Connection,
    server: Arc<Server>,
}

impl Drop for RemoteConsole {
    fn drop(&mut self) {
        let player = self.connection.player();
        let guest = (player.identity == Identity::Guest)
            .then(|| RecentGuest { name: player.name.clone(), address: player.address.clone() });
        drop(player);
        if let Some(guest) = guest {
            self.server.remember_guest(guest);
        }
        // After a panic, running the game again would only panic again.
        if let Some(console) = self.console.take().filter(|_| !std::thread::panicking()) {
            for request in console.hang_up(now()) {
                self.storage.send(request);
            }
        }
    }
}

/// All that can wake a console, besides its own timer.
struct Wakers {
    input: mpsc::Receiver<ChannelInput>,
    responses: mpsc::UnboundedReceiver<HostResponse>,
    slot: Arc<PlayerSlot>,
    wakeup: Arc<Wakeup>,
}

pub async fn run(visit: Visit, launch: Launch, is_admin: bool, server: Arc<Server>) -> Result<()> {
    let Visit { channel, login, input } = visit;
    let terminal = channel.terminal.clone().context("games need a terminal: use `ssh -t`")?;
    let player = login.identify(&server);
    let slot = server
        .player_slots
        .admit(&player.identity, is_admin)
        .await
        .context("the arcade is full; try again soon")?;
    let wakeup = Arc::<Wakeup>::default();
    // From here on an admin's commands reach this player, so none slips by while the profile is read.
    let connection = server.online.clone().connect(
        player.name.clone(),
        player.identity.clone(),
        login.key,
        login.address,
        wakeup.clone().into(),
    );
    let identity = player.identity.clone();
    let profile = server.read(move |reader| Ok(reader.profile(&identity)?)).await;
    let name = connection.player().name.to_string();
    tracing::info!(name, "plays");
    let mut config = ConsoleConfig {
        connection: Some(connection.clone()),
        ssh_target: login.ssh_target,
        waker: wakeup.clone().into(),
        environment: terminal.environment,
        identity: player.identity.clone(),
        login: player.name,
        profile: profile.as_ref().ok().cloned().unwrap_or_default(),
        library: server.storage.library.clone(),
        epoch: epoch(),
        ..ConsoleConfig::new(server.catalogue, Peer::Remote, terminal.size, rand::random())
    };
    launch.apply(&mut config);
    let mut console = Console::new(config, launch.start, now())?;
    if let Some(notice) = player.notice {
        console.notify(notice);
    }
    if let Err(error) = profile {
        console.notify(format!("Your settings cannot be read: {error}"));
    }
    // A console has one batch of queries and one load under way at most, which bounds this queue.
    let (respond, responses) = mpsc::unbounded_channel();
    let client = StorageClient::new(server.storage.clone(), player.identity, move |response| {
        drop(respond.send(response))
    });
    let mut remote = RemoteConsole {
        console: Some(console),
        storage: client.on_server(connection.clone()),
        connection,
        server,
    };
    remote.drive(&channel, Wakers { input, responses, slot, wakeup }).await
}

/// Counts the frame in `out`, if there is one, for the server's load and for `admin status`.
fn count_frame(out: &mut Output, console: &Console, connection: &Connection, server: &Server) {
    let picture = out.picture.take();
    if picture.is_some() {
        server.overload.count_frame();
    }
    let is_playing = console.is_playing();
    let mut player = connection.player();
    if is_playing {
        let count =
            player.frame_count.get_or_insert_with(|| FrameCount { since: now(), frames: 0 });
        count.frames += u64::from(picture.is_some_and(|picture| picture.is_whole));
    } else {
        player.frame_count = None;
    }
}

/// Sends the bytes in `out`. If the client's window is full, it gives the rest of that work.
async fn start_sending(out: &mut Output, channel: &SshChannel) -> Option<Sending> {
    let mut sending = channel.send(out.bytes.clone());
    out.bytes.clear();
    let first_try = poll_fn(|context| Poll::Ready(sending.as_mut().poll(context))).await;
    first_try.is_pending().then_some(sending)
}

/// Ends when the bytes that are being sent have gone. With none, it never does.
async fn finish_sending(sending: &mut Option<Sending>) {
    match sending {
        Some(unfinished) => _ = unfinished.await,
        None => std::future::pending().await,
    }
    *sending = None;
}

impl RemoteConsole {
    /// Steps the console until it quits. It gives an error if the player was sent away.
    async fn drive(&mut self, channel: &SshChannel, mut wakers: Wakers) -> Result<()> {
        let Self { console: Some(console), storage, connection, server } = self else {
            return Ok(());
        };
        let idle_limit = Time::from_secs(server.options.idle_seconds.into());
        let mut out = Output::default();
        let mut sending = None;
        let mut dismissal: Option<String> = None;
        let mut frame_budget = FrameBudget::FULL;
        // These are made once, because making them for each frame would cost more than the frame.
        let mut closing = server.closing.subscribe();
        let mut closing = pin!(async { drop(closing.wait_for(|&is_closing| is_closing).await) });
        let mut replaced = pin!(wakers.slot.replaced.notified());
        let mut woken = pin!(wakers.wakeup.0.notified());
        let mut timer = pin!(sleep_until(Instant::now()));
        loop {
            let ordered_to_leave = connection.player().dismissal.take();
            if dismissal.is_none() && ordered_to_leave.is_some() {
                dismissal = ordered_to_leave;
                console.handle(Event::Quit, now());
            }
            if frame_budget != server.overload.frame_budget() {
                frame_budget = server.overload.frame_budget();
                console.handle(Event::FrameBudget(frame_budget), now());
            }
            console.set_epoch(epoch());
            let deadline = console.step(now(), &mut out);
            count_frame(&mut out, console, connection, server);
            let mut has_quit = false;
            for request in out.requests.drain(..) {
                match storage.send(request) {
                    Some(HostRequest::Generate(job)) => server.generator.send(job),
                    Some(HostRequest::Quit) => has_quit = true,
                    _ => {}
                }
            }
            if sending.is_none() && !out.bytes.is_empty() {
                sending = start_sending(&mut out, channel).await;
                if sending.is_some() {
                    console.handle(Event::Clogged(true), now());
                }
            }
            if has_quit {
                if let Some(unfinished) = sending {
                    let _ = timeout(LAST_WORDS_TIME, async {
                        unfinished.await && channel.send(out.bytes).await
                    })
                    .await;
                }
                return dismissal.map_or(Ok(()), |reason| Err(anyhow!(reason)));
            }

            let idle_at = dismissal.is_none().then(|| console.last_touch() + idle_limit);
            let wake_at =
                instant(deadline.into_iter().chain(idle_at).min().unwrap_or_default()).into();
            if timer.deadline() != wake_at || timer.is_elapsed() {
                timer.as_mut().reset(wake_at);
            }
            let dismiss = |reason| connection.player().dismiss(reason);
            tokio::select! {
                biased;
                () = &mut timer => {
                    if idle_at.is_some_and(|idle_at| idle_at <= now()) {
                        dismiss("you were idle for too long");
                    }
                }
                () = &mut closing, if dismissal.is_none() => dismiss(CLOSING),
                () = &mut replaced => bail!(Replaced),
                input = wakers.input.recv() => match input.context("the link dropped")? {
                    ChannelInput::Keys(bytes) => {
                        wakers.slot.note_input(now());
                        console.handle(Event::Bytes(&bytes), now());
                    }
                    ChannelInput::Resize(size) => console.handle(Event::Resize(size), now()),
                    ChannelInput::Flood => dismiss("too much input: the limit is 32 KiB a second"),
                    ChannelInput::End => {}
                },
                () = finish_sending(&mut sending) => console.handle(Event::Clogged(false), now()),
                Some(response) = wakers.responses.recv() => console.handle(Event::Response(response), now()),
                () = &mut woken => woken.set(wakers.wakeup.0.notified()),
            }
        }
    }
}
