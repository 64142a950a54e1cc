//! Carries out the command of one SSH channel: a console, a replay's file, or a few lines of text.

use super::channel::{LAST_WORDS_TIME, SshChannel, Visit};
use super::command::SshCommand;
use super::rate_limits::fairly;
use super::remote_console::{self, Replaced};
use super::server::Server;
use super::{admin, event_reports, match_reports, pack_commands, profile};
use crate::arcade::Activity;
use crate::console::{Load, Start};
use crate::host::cli::{Game, Launch};
use crate::host::clock::now;
use crate::host::storage::spawn_idle;
use crate::host::{replays, reports};
use crate::records::{Identity, ReplayId};
use crate::replay::{MOST_TICKS_FILMED_ON_DEMAND, Replay, ReplayWriter, VerifiedReplay};
use crate::store::StoredReplay;
use crate::terminal::LEAVE;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tracing::Instrument;

/// A replay's file is sent in parts of this many bytes.
const EXPORT_PART: usize = 256 << 10;
/// A film is read this many bytes at a time. Each read has to walk the film from its start.
const FILM_READ: usize = 4 << 20;
/// A client has this long to take each part.
const EXPORT_PART_TIME: Duration = Duration::from_secs(120);

pub async fn run(visit: Visit, command: SshCommand, server: Arc<Server>) {
    let began = now();
    let channel = visit.channel.clone();
    let name = visit.login.name.to_string();
    let key = visit.login.key.clone();
    tracing::info!(name, key, guest = key.is_none(), "arrived");
    // In a task of its own, a panic ends this visit alone.
    let task = tokio::spawn(fairly(carry_out(visit, command, server)).in_current_span()).await;
    let crashed = task.is_err();
    let outcome = task.unwrap_or_else(|_| Err(anyhow!("sorry, your game crashed")));
    let reason = outcome.as_ref().err().map(|error| format!("{error:#}"));
    tracing::info!(name, key, seconds = (now() - began).as_secs(), crashed, reason, "left");
    let is_still_in_console =
        crashed || outcome.as_ref().is_err_and(|error| error.is::<Replaced>());
    let last_words = async {
        if is_still_in_console {
            channel.send(LEAVE.into()).await;
        }
        channel.finish(outcome).await
    };
    let _ = timeout(LAST_WORDS_TIME, last_words).await;
}

/// Gives the text to print at the end.
async fn carry_out(mut visit: Visit, command: SshCommand, server: Arc<Server>) -> Result<String> {
    let is_admin = visit.login.check(visit.channel.terminal.is_some(), &server).await?;
    if let SshCommand::Replay(id) = command {
        match_reports::check_replay(id, &visit.login, is_admin, &server).await?;
    }
    let packs_for = async |game: &Game| match &game.pack {
        Some(name) => server.find_packs(name, &visit.login, is_admin).await,
        None => Ok(Vec::new()),
    };
    let launch = match command {
        SshCommand::Console(launch) => *launch,
        SshCommand::Play(play) => {
            let packs = packs_for(&play.demo.game).await?;
            play.launch(server.catalogue, &packs, true)?
        }
        SshCommand::Demo(demo) => {
            let packs = packs_for(&demo.game).await?;
            demo.launch(server.catalogue, &packs)?
        }
        SshCommand::Levels(options) => {
            return Ok(reports::levels(&options, server.catalogue, &server.public_packs().await?));
        }
        SshCommand::Fetch(name) => {
            let mut file = pack_commands::fetch(&name, &visit.login, is_admin, &server).await?;
            if visit.channel.terminal.is_some() {
                file = file.replace('\n', "\r\n");
            }
            return send_in_parts(file.as_bytes(), &visit.channel).await.map(|()| String::new());
        }
        SshCommand::Maker(command) => {
            return pack_commands::run_for_maker(command, &mut visit, &server).await;
        }
        SshCommand::Replay(id) if visit.channel.terminal.is_some() => {
            Launch::new(Start::Load(Load::StoredReplay { id, from: 0 }))
        }
        SshCommand::Replay(id) => {
            let has_gone = async { while visit.input.recv().await.is_some() {} };
            return tokio::select! {
                result = export_replay(id, &visit.channel, &server) => result.map(|()| String::new()),
                () = has_gone => bail!("the link dropped"),
            };
        }
        SshCommand::Matches { json } => {
            return match_reports::list(json, &visit.login, is_admin, &server).await;
        }
        SshCommand::Events { name, json } => {
            return event_reports::report(name, json, &server).await;
        }
        SshCommand::Who => {
            let line = |Activity { name, doing }: Activity| format!("{name:11}  {doing}\n");
            return Ok(server.online.activities().into_iter().map(line).collect());
        }
        SshCommand::Profile(command) => {
            return profile::run(command, &visit.login, &server).await;
        }
        SshCommand::Admin(command) => {
            tracing::warn!(key = visit.login.key, command = ?command, allowed = is_admin, "an admin command");
            ensure!(is_admin, "admin commands are for the host's own keys");
            return admin::run(command, &visit.login, &server).await;
        }
        SshCommand::Scores(options) => {
            let catalogue = server.catalogue;
            let installed = server.storage.library.installed();
            return server
                .read(move |reader| {
                    reports::scores(&options, catalogue, &installed.packs, reader.database)
                })
                .await;
        }
        SshCommand::Print(text) => return Ok(text),
        SshCommand::Refuse(reason) => bail!(reason),
    };
    remote_console::run(visit, launch, is_admin, server).await?;
    Ok(String::new())
}

async fn send_in_parts(bytes: &[u8], channel: &SshChannel) -> Result<()> {
    for part in bytes.chunks(EXPORT_PART) {
        let is_sent = timeout(EXPORT_PART_TIME, channel.send(part.into()))
            .await
            .context("the link is too slow for that file")?;
        ensure!(is_sent, "the link dropped");
    }
    Ok(())
}

/// A film goes from the store to the client a part at a time, so it is never all in memory.
async fn export_replay(id: ReplayId, channel: &SshChannel, server: &Server) -> Result<()> {
    let stored = server.read_large(move |reader| Ok(reader.replay(id, &Identity::Guest)?)).await?;
    let StoredReplay { replay, film_length } = stored.context(replays::NOT_KEPT)?;
    if film_length == 0 {
        return film_and_export(replay, channel, server).await;
    }
    let (mut writer, start) =
        tokio::task::spawn_blocking(move || ReplayWriter::begin(&replay, film_length)).await?;
    send_in_parts(&start, channel).await?;
    for offset in (0..film_length).step_by(FILM_READ) {
        let read_part = move |reader: &crate::store::Reader| {
            let mut part = vec![0; FILM_READ.min(film_length - offset)];
            ensure!(
                reader.database.read_film(id, film_length, offset, &mut part)?,
                "that replay has just changed: try again"
            );
            Ok(part)
        };
        let part = server.read_large(read_part).await?;
        writer.add_film(&part);
        send_in_parts(&part, channel).await?;
    }
    send_in_parts(&writer.finish(), channel).await
}

/// For a replay that has no film in the store yet. Only a few are in hand at once.
async fn film_and_export(replay: Replay, channel: &SshChannel, server: &Server) -> Result<()> {
    ensure!(
        replay.summary.ticks <= MOST_TICKS_FILMED_ON_DEMAND,
        "that run is long, and has no film yet: try again once its player has left it"
    );
    let _turn = server.exports.acquire().await?;
    // The work is given up once this has been dropped, which it is if the client goes.
    let is_waiting = Arc::new(());
    let client = Arc::downgrade(&is_waiting);
    let catalogue = server.catalogue;
    let film = move || {
        let is_wanted = || client.strong_count() > 0;
        let verified = VerifiedReplay::from_store(replay, false, catalogue, is_wanted)?;
        replays::to_bytes_with_film(verified.into(), catalogue, |_| is_wanted())
    };
    let (sender, file) = oneshot::channel();
    spawn_idle(move || drop(sender.send(film())));
    send_in_parts(&file.await??, channel).await
}
