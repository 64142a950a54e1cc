//! The lines that a host writes for the menu.

use super::server::Server;
use crate::text::printable;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub const LONGEST_GREETING: usize = 400;
const LOOK_EVERY: Duration = Duration::from_secs(2);

pub fn read(file: &Path) -> Result<String> {
    read_text(file).with_context(|| file.display().to_string())
}

fn read_text(file: &Path) -> Result<String> {
    ensure!(
        file.metadata()?.len() <= 4 * LONGEST_GREETING as u64,
        "a greeting is at most {LONGEST_GREETING} characters"
    );
    let text = std::fs::read_to_string(file)?;
    let text = Vec::from_iter(text.trim_start_matches('\u{feff}').trim().lines().map(str::trim))
        .join("\n");
    ensure!(
        text.chars().count() <= LONGEST_GREETING,
        "a greeting is at most {LONGEST_GREETING} characters"
    );
    Ok(printable(&text))
}

/// Shows the greeting as it is whenever its file changes. While that cannot be read, the last one stays.
pub async fn follow(server: Arc<Server>) {
    let Some(file) = server.options.greeting.clone() else { return };
    let mut is_failing = false;
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        let file = file.clone();
        let Ok(result) = tokio::task::spawn_blocking(move || read(&file)).await else { return };
        match &result {
            Ok(greeting) => server.online.messages.lock().greeting.clone_from(greeting),
            Err(_) if is_failing => {}
            Err(error) => tracing::error!(error = format!("{error:#}"), "the greeting is not read"),
        }
        is_failing = result.is_err();
    }
}
