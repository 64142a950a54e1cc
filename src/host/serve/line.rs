//! The way back to one client's channel.

use crate::host::text::printable;
use anyhow::Result;
use russh::ChannelId;
use russh::server::Handle;
use std::pin::Pin;

#[derive(Clone)]
pub struct Line {
    pub handle: Handle,
    pub channel: ChannelId,
    pub has_pty: bool,
}

pub type Sending = Pin<Box<dyn Future<Output = bool> + Send>>;

impl Line {
    /// Waits while the client's window is full, and gives whether it is still there.
    pub fn send(&self, bytes: Vec<u8>) -> Sending {
        let (handle, channel) = (self.handle.clone(), self.channel);
        Box::pin(async move { handle.data(channel, bytes).await.is_ok() })
    }

    /// Ends the channel with some output, or with a refusal and a failing status.
    pub async fn finish(&self, outcome: Result<String>) -> Result<(), ()> {
        let text =
            |text: &str| printable(text).replace('\n', if self.has_pty { "\r\n" } else { "\n" });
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
