//! One SSH connection: who it is, and its one channel. Whatever is not a game is refused.

use super::door::Pass;
use super::visit::{self, Arrival, Line, News};
use super::{Arcade, Options, Order, keys};
use crate::Time;
use crate::arcade::Name;
use crate::console::Identity;
use crate::host::{now, tty};
use crate::machine::Size;
use crate::terminal::Environment;
use russh::keys::{HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, MethodKind, MethodSet, Pty};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};
use tracing::Instrument;

/// A real client greets at once, though its user may then take a while over a prompt.
const GREETING_TIME: Duration = Duration::from_secs(10);
/// How long a client has to take the last bytes and hang up.
const FAREWELL_TIME: Duration = Duration::from_secs(3);
/// In bytes. Typing and two busy joypads come to a few kilobytes a second.
const INPUT_RATE: u32 = 32 * 1024;
const INPUT_BURST: u32 = 128 * 1024;
/// What a resize counts as, because it repaints the screen.
const RESIZE_BYTES: usize = 256;
const LONGEST_VARIABLE: usize = 64;

/// Offering both means that a client with a key is known by it, and that nobody is prompted.
pub fn methods(options: &Options) -> MethodSet {
    let all = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];
    MethodSet::from(if options.authorized_keys.is_some() { &all[..1] } else { &all[..] })
}

struct Client {
    arcade: Arc<Arcade>,
    login: Name,
    identity: Identity,
    size: Option<Size>,
    variables: BTreeMap<&'static str, String>,
    opened: bool,
    /// Taken when the channel's command starts.
    start: Option<oneshot::Sender<(Line, Arrival, Order)>>,
    news: Option<mpsc::Sender<News>>,
    /// When the input so far will have been paid for, at the allowed rate.
    paid_until: Time,
}

pub async fn serve(socket: TcpStream, peer: SocketAddr, _pass: Pass, arcade: Arc<Arcade>) {
    let (start, started) = oneshot::channel();
    let client = Client {
        arcade: arcade.clone(),
        login: Name::new(""),
        identity: Identity::Guest,
        size: None,
        variables: BTreeMap::new(),
        opened: false,
        start: Some(start),
        news: None,
        paid_until: Time::ZERO,
    };
    let login_time = Duration::from_secs(arcade.options.login_seconds.into());
    let _ = socket.set_nodelay(true);
    let greeting = russh::server::start_stream(arcade.ssh.clone(), socket, client);
    let Ok(Ok((_, session))) = timeout(GREETING_TIME.min(login_time), greeting).await else {
        return;
    };
    // The session has a task of its own, so that it can still restore the terminal after a panic.
    let mut session = tokio::task::JoinSet::from_iter([session]);
    let mut closing = arcade.closing.subscribe();
    let started = tokio::select! {
        started = started => started.ok(),
        _ = closing.wait_for(|&closing| closing) => None,
        () = sleep(login_time) => {
            tracing::info!(%peer, "login timed out");
            None
        }
    };
    if let Some((line, arrival, order)) = started {
        visit::attend(line, arrival, order, arcade)
            .instrument(tracing::info_span!("visit", %peer))
            .await;
        let _ = timeout(FAREWELL_TIME, session.join_next()).await;
    }
}

impl Client {
    fn is_private(&self) -> bool {
        self.arcade.options.authorized_keys.is_some()
    }

    fn admits(&self, key: &PublicKey) -> bool {
        let Some(file) = &self.arcade.options.authorized_keys else { return true };
        let known = keys::authorized(file).inspect_err(|error| {
            tracing::error!(error = format!("{error:#}"), "nobody can log in");
        });
        known.is_ok_and(|known| known.iter().any(|each| each.key_data() == key.key_data()))
    }

    fn verdict(&mut self, admitted: bool, user: &str, identity: Identity) -> Result<Auth, Error> {
        if !admitted {
            let proceed_with_methods = Some(methods(&self.arcade.options));
            return Ok(Auth::Reject { proceed_with_methods, partial_success: false });
        }
        (self.login, self.identity) = (Name::new(user), identity);
        Ok(Auth::Accept)
    }

    fn set_variable(&mut self, name: &str, value: &str) {
        if let Some(name) = Environment::VARIABLES.into_iter().find(|&known| known == name) {
            self.variables.insert(name, value.chars().take(LONGEST_VARIABLE).collect());
        }
    }

    fn begin(
        &mut self,
        channel: ChannelId,
        order: Order,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(start) = self.start.take() else { return session.channel_failure(channel) };
        let (post, news) = mpsc::channel(64);
        self.news = Some(post);
        let arrival = Arrival {
            login: self.login.clone(),
            identity: self.identity.clone(),
            size: self.size,
            environment: Environment::read(|name| self.variables.get(name).cloned()),
            news,
        };
        let line = Line { handle: session.handle(), channel, has_pty: self.size.is_some() };
        start.send((line, arrival, order)).map_err(|_| Error::Disconnect)?;
        session.channel_success(channel)
    }

    async fn tell(&mut self, news: News, bytes: usize) {
        let cost = |bytes: u32| Time::from_secs(1) * bytes / INPUT_RATE;
        self.paid_until = self.paid_until.max(now()) + cost(bytes as u32);
        let flooded = self.paid_until > now() + cost(INPUT_BURST);
        if let Some(post) = &self.news {
            // It fails once the visit is over, and then nothing is wanted.
            let _ = post.send(if flooded { News::Flood } else { news }).await;
        }
    }
}

impl Handler for Client {
    type Error = Error;

    /// `guest` gets in without any method, which batch-mode clients with no key need.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        self.verdict(user == "guest" && !self.is_private(), user, Identity::Guest)
    }

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        // An offer proves nothing, so it gives no identity.
        self.verdict(self.admits(offer.public_key), user, Identity::Guest)
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let identity = Identity::Key(key.public_key.fingerprint(HashAlg::Sha256).to_string());
        self.verdict(self.admits(key.public_key), user, identity)
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        self.verdict(!self.is_private(), user, Identity::Guest)
    }

    async fn channel_open_session(
        &mut self,
        _: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        // Dropping the reply refuses the channel.
        if !std::mem::replace(&mut self.opened, true) {
            reply.accept().await;
        }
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
        self.size = Some(tty::known_size(columns, rows));
        self.set_variable("TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set_variable(name, value);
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
        let order = (self.arcade.grammar)(&String::from_utf8_lossy(command));
        self.begin(channel, order, session)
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
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.tell(News::Resize(tty::known_size(columns, rows)), RESIZE_BYTES).await;
        Ok(())
    }

    async fn data(&mut self, _: ChannelId, data: &[u8], _: &mut Session) -> Result<(), Error> {
        self.tell(News::Keys(data.to_vec()), data.len()).await;
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.news = None;
        Ok(())
    }
}
