//! One SSH connection: who it is, and its channels. Whatever is not a game is refused.

use super::channel::{RemoteTerminal, SshChannel, Visit};
use super::channel_input::ChannelInput;
use super::command::SshCommand;
use super::compression;
use super::connection_limits::{OverLimit, address_group};
use super::login::Login;
use super::rate_limits::{RateLimiter, fairly};
use super::server::{KeyFiles, MOST_CHANNELS, Server};
use super::visit;
use crate::arcade::Name;
use crate::host::cli::PublicAddress;
use crate::host::tty;
use crate::machine::Size;
use crate::terminal::Environment;
use crate::time::Time;
use russh::keys::{HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Disconnect, Error, Pty};
use socket2::{SockRef, TcpKeepalive};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::Instrument;

/// A real client greets at once, though its user may then take a while over a prompt.
const GREETING_TIME: Duration = Duration::from_secs(10);
/// A connection that is past a limit has this long to show that it is an admin's.
const RESERVED_LOGIN_TIME: Duration = Duration::from_secs(10);
/// A quiet link is probed this often, and is given up after this many probes in a row are lost.
const KEEPALIVE_EVERY: Duration = Duration::from_secs(15);
const KEEPALIVE_PROBES: u32 = 3;
/// How long a client has to take the last bytes and hang up.
const FAREWELL_TIME: Duration = Duration::from_secs(1);
/// In bytes. Typing and two busy joypads come to a few kilobytes a second.
const INPUT_RATE: u32 = 32 * 1024;
const INPUT_BURST: u32 = 128 * 1024;
/// A resize counts as this many bytes of input.
const RESIZE_BYTES: usize = 64;
/// The end of a client's input counts as this many bytes of it.
const END_BYTES: usize = 64;
/// A new visit counts as this many bytes of input.
const VISIT_BYTES: usize = 512;
const LONGEST_VARIABLE: usize = 64;

/// What a client has said about one channel.
#[derive(Default)]
struct ChannelState {
    /// None without a pty.
    size: Option<Size>,
    variables: BTreeMap<&'static str, String>,
    /// The way to its visit, once its command has started.
    input: Option<mpsc::Sender<ChannelInput>>,
}

struct Client {
    server: Arc<Server>,
    login: Login,
    /// Those of a private server, once they have been read for this login.
    key_files: Option<KeyFiles>,
    channels: Vec<(ChannelId, ChannelState)>,
    has_opened_channel: Arc<AtomicBool>,
    new_visits: mpsc::Sender<(Visit, SshCommand)>,
    input_rate: RateLimiter,
}

/// Gives what is to be done with a new connection. One that comes directly is counted at once, so
/// that the limits go by the order of arrival.
pub fn receive(
    mut socket: TcpStream,
    mut peer: SocketAddr,
    server: Arc<Server>,
) -> impl Future<Output = ()> {
    let limits = &server.connection_limits;
    let counted = (!limits.is_relay(peer)).then(|| limits.admit(peer.ip()));
    async move {
        let limits = &server.connection_limits;
        if counted.is_none() {
            let Some(relayed) = limits.relayed_peer(&mut socket, peer).await else { return };
            peer = relayed;
        }
        match counted.unwrap_or_else(|| limits.admit(peer.ip())) {
            Ok(_permit) => serve(socket, peer, None, server).await,
            Err(limit) => match limits.reserve_for_admin(peer.ip()) {
                Some(_permit) => serve(socket, peer, Some(limit), server).await,
                None => limits.turn_away(socket, peer, limit),
            },
        }
    }
}

/// Has the system give a link up about a minute after it has died.
fn watch_for_dead_link(socket: &TcpStream) -> std::io::Result<()> {
    let socket = SockRef::from(socket);
    let keepalive = TcpKeepalive::new()
        .with_time(KEEPALIVE_EVERY)
        .with_interval(KEEPALIVE_EVERY)
        .with_retries(KEEPALIVE_PROBES);
    // No probes are sent while a frame is waiting to be acknowledged.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(KEEPALIVE_EVERY * (KEEPALIVE_PROBES + 1)))?;
    socket.set_tcp_keepalive(&keepalive)
}

async fn serve(
    socket: TcpStream,
    peer: SocketAddr,
    over_limit: Option<OverLimit>,
    server: Arc<Server>,
) {
    let (new_visits, mut starting) = mpsc::channel(MOST_CHANNELS);
    let has_opened_channel = Arc::<AtomicBool>::default();
    let prefix = if peer.ip().to_canonical().is_ipv6() { "/64" } else { "" };
    let own_address =
        server.options.address.clone().or(socket.local_addr().ok().map(PublicAddress::from));
    let client = Client {
        server: server.clone(),
        login: Login {
            name: Name::new(""),
            key: None,
            address: format!("{}{prefix}", address_group(peer.ip())),
            over_limit,
            ssh_target: own_address.map(|address| address.ssh_target()).unwrap_or_default(),
        },
        key_files: None,
        channels: Vec::new(),
        has_opened_channel: has_opened_channel.clone(),
        new_visits,
        input_rate: RateLimiter::default(),
    };
    let mut login_time = Duration::from_secs(server.options.login_seconds.into());
    if over_limit.is_some() {
        login_time = login_time.min(RESERVED_LOGIN_TIME);
    }
    let _ = socket.set_nodelay(true);
    let _ = watch_for_dead_link(&socket);
    let greeting = async {
        let (offer, stream) = compression::choose(socket).await?;
        russh::server::start_stream(server.ssh[offer].clone(), stream, client).await
    };
    let Ok(Ok((handle, protocol))) = timeout(GREETING_TIME.min(login_time), greeting).await else {
        return;
    };
    // The protocol has a task of its own, so that it can still restore the terminal after a panic.
    let mut protocol = JoinSet::from_iter([fairly(protocol)]);
    let mut visits = JoinSet::new();
    let mut closing = server.closing.subscribe();
    // The first visit at a time is counted as the connection, and each other as one more.
    let mut extra_permits = Vec::new();
    loop {
        tokio::select! {
            biased;
            Some(_) = visits.join_next() => {
                extra_permits.pop();
                if over_limit.is_some() && visits.is_empty() {
                    break;
                }
            }
            next = starting.recv() => {
                let Some((mut visit, command)) = next else { break };
                if !visits.is_empty() {
                    let permit = server.connection_limits.admit(peer.ip());
                    visit.login.over_limit = permit.as_ref().err().copied();
                    extra_permits.push(permit);
                }
                let span = tracing::info_span!("visit", %peer);
                visits.spawn(visit::run(visit, command, server.clone()).instrument(span));
            }
            _ = closing.wait_for(|&is_closing| is_closing), if visits.is_empty() => break,
            () = sleep(login_time), if visits.is_empty() => {
                tracing::info!(%peer, "no visit began in time");
                break;
            }
        }
    }
    while visits.join_next().await.is_some() {}
    // A client whose visit has just ended hangs up by itself. One that shares its connection must
    // be told, unless it has been silent since its login: see `ssh_config`.
    if timeout(FAREWELL_TIME / 2, protocol.join_next()).await.is_err()
        && has_opened_channel.load(Ordering::Relaxed)
    {
        let farewell = handle.disconnect(Disconnect::ByApplication, "idle".into(), "".into());
        let _ =
            timeout(FAREWELL_TIME, async { (farewell.await, protocol.join_next().await) }).await;
    }
}

impl Client {
    fn is_private(&self) -> bool {
        self.server.is_private()
    }

    async fn admits(&mut self, key: &PublicKey) -> bool {
        if self.is_private() && self.key_files.is_none() {
            self.key_files = Some(self.server.read_keys().await);
        }
        self.key_files
            .as_ref()
            .is_none_or(|files| files.lists(&key.fingerprint(HashAlg::Sha256).to_string()))
    }

    fn verdict(
        &mut self,
        is_admitted: bool,
        user: &str,
        key: Option<String>,
    ) -> Result<Auth, Error> {
        if !is_admitted {
            let proceed_with_methods = Some(self.server.ssh[0].methods.clone());
            return Ok(Auth::Reject { proceed_with_methods, partial_success: false });
        }
        self.login.name = Name::new(user);
        self.login.key = key;
        Ok(Auth::Accept)
    }

    fn channel(&mut self, wanted: ChannelId) -> Option<&mut ChannelState> {
        self.channels.iter_mut().find(|(id, _)| *id == wanted).map(|(_, state)| state)
    }

    fn set_variable(&mut self, id: ChannelId, name: &str, value: &str) {
        if let Some(name) = Environment::VARIABLES.into_iter().find(|&known| known == name)
            && let Some(state) = self.channel(id)
        {
            state.variables.insert(name, value.chars().take(LONGEST_VARIABLE).collect());
        }
    }

    /// Counts `bytes` of input, and gives whether there has been too much.
    fn floods(&mut self, bytes: usize) -> bool {
        let cost = |bytes: u32| Time::from_secs(1) * bytes / INPUT_RATE;
        self.input_rate.add(cost(bytes as u32)) > cost(INPUT_BURST)
    }

    async fn begin(
        &mut self,
        id: ChannelId,
        command: SshCommand,
        protocol: &mut Session,
    ) -> Result<(), Error> {
        let login = self.login.clone();
        let is_flooding = self.floods(VISIT_BYTES);
        let Some(state) = self.channel(id).filter(|state| state.input.is_none() && !is_flooding)
        else {
            return protocol.channel_failure(id);
        };
        let (sender, input) = mpsc::channel(64);
        state.input = Some(sender);
        let environment = Environment::read(|name| state.variables.get(name).cloned());
        let terminal = state.size.map(|size| RemoteTerminal { size, environment });
        let visit =
            Visit { channel: SshChannel { handle: protocol.handle(), id, terminal }, login, input };
        self.new_visits.send((visit, command)).await.map_err(|_| Error::Disconnect)?;
        protocol.channel_success(id)
    }

    /// Passes `input` on to the channel's visit. It counts as this many `bytes`.
    async fn pass_on(&mut self, id: ChannelId, input: ChannelInput, bytes: usize) {
        let input = if self.floods(bytes) { ChannelInput::Flood } else { input };
        if let Some(sender) = self.channel(id).and_then(|state| state.input.as_ref()) {
            // It fails once the visit is over, and then nothing is wanted.
            let _ = sender.send(input).await;
        }
    }
}

impl Handler for Client {
    type Error = Error;

    /// There are no passwords, so any makes a guest.
    async fn auth_password(&mut self, user: &str, _: &str) -> Result<Auth, Error> {
        self.verdict(!self.is_private(), user, None)
    }

    /// `guest` gets in without any method, which batch-mode clients with no key need.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        self.verdict(user == "guest" && !self.is_private(), user, None)
    }

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        // An offer proves nothing, so it gives no identity.
        let admitted = self.admits(offer.public_key).await;
        self.verdict(admitted, user, None)
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let fingerprint = key.public_key.fingerprint(HashAlg::Sha256).to_string();
        let admitted = self.admits(key.public_key).await;
        self.verdict(admitted, user, Some(fingerprint))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        self.verdict(!self.is_private(), user, None)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        // A client that never confirms a close must not make this list grow.
        self.channels
            .retain(|(_, state)| state.input.as_ref().is_none_or(|input| !input.is_closed()));
        self.channels.push((channel.id(), ChannelState::default()));
        self.has_opened_channel.store(true, Ordering::Relaxed);
        reply.accept().await;
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        if let Some(state) = self.channel(channel) {
            state.size = Some(tty::known_size(columns, rows));
        }
        self.set_variable(channel, "TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set_variable(channel, name, value);
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.exec_request(channel, b"", session).await
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        let command = SshCommand::parse(&String::from_utf8_lossy(command), &self.server);
        self.begin(channel, command, session).await
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.begin(
            channel,
            SshCommand::Refuse("this arcade has games, and no files or subsystems".into()),
            session,
        )
        .await
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn window_change_request(
        &mut self,
        channel: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.pass_on(channel, ChannelInput::Resize(tty::known_size(columns, rows)), RESIZE_BYTES)
            .await;
        Ok(())
    }

    async fn data(
        &mut self,
        channel: ChannelId,
        data: &[u8],
        _: &mut Session,
    ) -> Result<(), Error> {
        self.pass_on(channel, ChannelInput::Keys(data.to_vec()), data.len()).await;
        Ok(())
    }

    async fn channel_eof(&mut self, channel: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.pass_on(channel, ChannelInput::End, END_BYTES).await;
        Ok(())
    }

    async fn channel_close(&mut self, channel: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.channels.retain(|(id, _)| *id != channel);
        Ok(())
    }
}
