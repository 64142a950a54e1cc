//! One SSH connection: who it is, and its channels. Whatever is not a game is refused.

use super::arcade::{Arcade, MOST_CHANNELS};
use super::authorized::Keys;
use super::compression;
use super::door::household;
use super::entry::Caller;
use super::line::Line;
use super::order::Order;
use super::share::{Debt, fairly};
use super::visit::{self, Arrival, News};
use crate::arcade::Name;
use crate::host::tty;
use crate::machine::Size;
use crate::terminal::Environment;
use crate::time::Time;
use russh::keys::{HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Disconnect, Error, Pty};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::Instrument;

/// A real client greets at once, though its user may then take a while over a prompt.
const GREETING_TIME: Duration = Duration::from_secs(10);
/// How long a client has to take the last bytes and hang up.
const FAREWELL_TIME: Duration = Duration::from_secs(1);
/// In bytes. Typing and two busy joypads come to a few kilobytes a second.
const INPUT_RATE: u32 = 32 * 1024;
const INPUT_BURST: u32 = 128 * 1024;
/// What a resize and a new visit count as, in bytes of input.
const RESIZE_BYTES: usize = 64;
const VISIT_BYTES: usize = 512;
const LONGEST_VARIABLE: usize = 64;

/// What a client has said about one channel.
#[derive(Default)]
struct Terminal {
    size: Option<Size>,
    variables: BTreeMap<&'static str, String>,
    /// The way to its visit, once its command has started.
    news: Option<mpsc::Sender<News>>,
}

struct Client {
    arcade: Arc<Arcade>,
    caller: Caller,
    /// The files of keys, once they have been read for this login.
    keys: Option<[Option<Keys>; 2]>,
    terminals: Vec<(ChannelId, Terminal)>,
    starts: mpsc::Sender<(Line, Arrival, Order)>,
    input: Debt,
}

/// Gives what is to be done with a new connection. One that comes directly is counted at once.
pub fn receive(
    mut socket: TcpStream,
    peer: SocketAddr,
    arcade: Arc<Arcade>,
) -> impl Future<Output = ()> {
    let direct = (!arcade.door.is_relay(peer)).then(|| arcade.door.admit(peer.ip()));
    async move {
        let caller =
            if direct.is_some() { Some(peer) } else { arcade.door.caller(&mut socket, peer).await };
        let Some(peer) = caller else { return };
        match direct.unwrap_or_else(|| arcade.door.admit(peer.ip())) {
            Ok(_pass) => serve(socket, peer, arcade).await,
            Err(reason) => arcade.door.turn_away(socket, peer, reason),
        }
    }
}

async fn serve(socket: TcpStream, peer: SocketAddr, arcade: Arc<Arcade>) {
    let (starts, mut started) = mpsc::channel(MOST_CHANNELS);
    let client = Client {
        arcade: arcade.clone(),
        caller: Caller {
            login: Name::new(""),
            key: None,
            address: household(peer.ip()).to_string()
                + if peer.ip().to_canonical().is_ipv6() { "/64" } else { "" },
        },
        keys: None,
        terminals: Vec::new(),
        starts,
        input: Debt::default(),
    };
    let login_time = Duration::from_secs(arcade.options.login_seconds.into());
    let _ = socket.set_nodelay(true);
    let greeting = async {
        let (offer, stream) = compression::choose(socket).await?;
        russh::server::start_stream(arcade.ssh[offer].clone(), stream, client).await
    };
    let Ok(Ok((handle, session))) = timeout(GREETING_TIME.min(login_time), greeting).await else {
        return;
    };
    // The session has a task of its own, so that it can still restore the terminal after a panic.
    let mut session = JoinSet::from_iter([fairly(session)]);
    let (mut visits, mut closing) = (JoinSet::new(), arcade.closing.subscribe());
    // The first visit at a time is counted as the connection, and each other as one more.
    let mut passes = Vec::new();
    loop {
        tokio::select! {
            biased;
            Some(_) = visits.join_next() => drop(passes.pop()),
            start = started.recv() => {
                let Some((line, arrival, mut order)) = start else { break };
                if !visits.is_empty() {
                    let pass = arcade.door.admit(peer.ip());
                    passes.push(pass.map_err(|reason| order = Order::Refuse(reason.into())));
                }
                let visit = visit::attend(line, arrival, order, arcade.clone());
                visits.spawn(visit.instrument(tracing::info_span!("visit", %peer)));
            }
            _ = closing.wait_for(|&closing| closing), if visits.is_empty() => break,
            () = sleep(login_time), if visits.is_empty() => {
                tracing::info!(%peer, "no visit began in time");
                break;
            }
        }
    }
    while visits.join_next().await.is_some() {}
    // A client whose visit has just ended hangs up by itself. One that shares its connection must be told.
    if timeout(FAREWELL_TIME / 2, session.join_next()).await.is_err() {
        let farewell = handle.disconnect(Disconnect::ByApplication, "idle".into(), "".into());
        let _ = timeout(FAREWELL_TIME, async { (farewell.await, session.join_next().await) }).await;
    }
}

impl Client {
    fn is_private(&self) -> bool {
        self.arcade.authorized.is_some()
    }

    async fn admits(&mut self, key: &PublicKey) -> bool {
        if self.is_private() && self.keys.is_none() {
            self.keys = Some(self.arcade.read_keys().await);
        }
        let key = key.fingerprint(HashAlg::Sha256).to_string();
        self.keys
            .as_ref()
            .is_none_or(|files| files.iter().flatten().any(|keys| keys.contains(&key)))
    }

    fn verdict(&mut self, admitted: bool, user: &str, key: Option<String>) -> Result<Auth, Error> {
        if !admitted {
            let proceed_with_methods = Some(self.arcade.ssh[0].methods.clone());
            return Ok(Auth::Reject { proceed_with_methods, partial_success: false });
        }
        (self.caller.login, self.caller.key) = (Name::new(user), key);
        Ok(Auth::Accept)
    }

    fn terminal(&mut self, channel: ChannelId) -> Option<&mut Terminal> {
        self.terminals.iter_mut().find(|(id, _)| *id == channel).map(|(_, terminal)| terminal)
    }

    fn set_variable(&mut self, channel: ChannelId, name: &str, value: &str) {
        let known = Environment::VARIABLES.into_iter().find(|&known| known == name);
        if let Some((terminal, name)) = self.terminal(channel).zip(known) {
            terminal.variables.insert(name, value.chars().take(LONGEST_VARIABLE).collect());
        }
    }

    /// Counts `bytes` of input, and gives whether there has been too much.
    fn floods(&mut self, bytes: usize) -> bool {
        let cost = |bytes: u32| Time::from_secs(1) * bytes / INPUT_RATE;
        self.input.add(cost(bytes as u32)) > cost(INPUT_BURST)
    }

    async fn begin(
        &mut self,
        channel: ChannelId,
        order: Order,
        session: &mut Session,
    ) -> Result<(), Error> {
        let caller = self.caller.clone();
        let flooded = self.floods(VISIT_BYTES);
        let Some(terminal) = self.terminal(channel).filter(|it| it.news.is_none() && !flooded)
        else {
            return session.channel_failure(channel);
        };
        let (post, news) = mpsc::channel(64);
        terminal.news = Some(post);
        let environment = Environment::read(|name| terminal.variables.get(name).cloned());
        let arrival = Arrival { caller, size: terminal.size, environment, news };
        let line = Line { handle: session.handle(), channel, has_pty: terminal.size.is_some() };
        self.starts.send((line, arrival, order)).await.map_err(|_| Error::Disconnect)?;
        session.channel_success(channel)
    }

    async fn tell(&mut self, channel: ChannelId, news: News, bytes: usize) {
        let news = if self.floods(bytes) { News::Flood } else { news };
        if let Some(post) = self.terminal(channel).and_then(|terminal| terminal.news.as_ref()) {
            // It fails once the visit is over, and then nothing is wanted.
            let _ = post.send(news).await;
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
        self.terminals.retain(|(_, it)| it.news.as_ref().is_none_or(|news| !news.is_closed()));
        self.terminals.push((channel.id(), Terminal::default()));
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
        if let Some(terminal) = self.terminal(channel) {
            terminal.size = Some(tty::known_size(columns, rows));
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
        let order = Order::parse(&String::from_utf8_lossy(command), self.arcade.catalogue);
        self.begin(channel, order, session).await
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.begin(
            channel,
            Order::Refuse("this arcade has games, and no files or subsystems".into()),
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
        self.tell(channel, News::Resize(tty::known_size(columns, rows)), RESIZE_BYTES).await;
        Ok(())
    }

    async fn data(
        &mut self,
        channel: ChannelId,
        data: &[u8],
        _: &mut Session,
    ) -> Result<(), Error> {
        self.tell(channel, News::Keys(data.to_vec()), data.len()).await;
        Ok(())
    }

    async fn channel_close(&mut self, channel: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.terminals.retain(|(id, _)| *id != channel);
        Ok(())
    }
}
