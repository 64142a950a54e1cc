//! One SSH channel: its client, and the way back to that.

use super::channel_input::ChannelInput;
use super::login::Login;
use crate::machine::Size;
use crate::terminal::Environment;
use crate::text::printable;
use anyhow::Result;
use russh::ChannelId;
use russh::server::Handle;
use std::pin::Pin;
use std::time::Duration;
use tokio::sync::mpsc;

/// The number that SSH gives to standard error.
const STDERR: u32 = 1;

/// What a client has said of its terminal.
#[derive(Clone)]
pub struct RemoteTerminal {
    pub size: Size,
    pub environment: Environment,
}

#[derive(Clone)]
pub struct SshChannel {
    pub handle: Handle,
    pub id: ChannelId,
    /// None without a pty.
    pub terminal: Option<RemoteTerminal>,
}

/// It gives whether the client is still there.
pub type Sending = Pin<Box<dyn Future<Output = bool> + Send>>;

impl SshChannel {
    /// Waits while the client's window is full.
    pub fn send(&self, bytes: Vec<u8>) -> Sending {
        let handle = self.handle.clone();
        let id = self.id;
        Box::pin(async move { handle.data(id, bytes).await.is_ok() })
    }

    /// Ends the channel with some output, or with a refusal and a failing status.
    pub async fn finish(&self, outcome: Result<String>) -> Result<(), ()> {
        let has_pty = self.terminal.is_some();
        let text = match &outcome {
            Ok(output) => printable(output),
            Err(error) => printable(&format!("halfblock: {error:#}\n")),
        };
        if has_pty && !text.is_empty() {
            // On a pty an error must stay in order with the picture, as it would under a shell.
            self.handle.data(self.id, text.replace('\n', "\r\n")).await.map_err(drop)?;
        } else if outcome.is_err() {
            self.handle.extended_data(self.id, STDERR, text).await.map_err(drop)?;
        } else if !text.is_empty() {
            self.handle.data(self.id, text).await.map_err(drop)?;
        }
        self.handle.exit_status_request(self.id, outcome.is_err().into()).await?;
        self.handle.eof(self.id).await?;
        self.handle.close(self.id).await
    }
}

/// A client that has stopped reading is not waited for longer than this.
pub const LAST_WORDS_TIME: Duration = Duration::from_secs(2);

/// One command, with who has given it.
pub struct Visit {
    pub channel: SshChannel,
    pub login: Login,
    pub input: mpsc::Receiver<ChannelInput>,
}
