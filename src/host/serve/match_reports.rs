//! `matches`: the games for several that have been finished.

use super::login::Login;
use super::server::Server;
use crate::host::replays::NOT_KEPT;
use crate::records::{MatchPlayer, MatchRecord, MatchViewer, ReplayId};
use crate::store::Reader;
use crate::text::{padded, printable};
use crate::time::{date, day_of, time_of_day};
use anyhow::{Result, ensure};

const MATCHES_LISTED: u32 = 200;

fn owner_of(login: &Login, server: &Server) -> Option<String> {
    Some(server.online.accounts.lock().by_key(login.key.as_ref()?)?.owner.clone())
}

/// Fails if the replay is of a match that `login` may not see, as if there were no such replay.
pub async fn check_replay(
    id: ReplayId,
    login: &Login,
    is_admin: bool,
    server: &Server,
) -> Result<()> {
    let owner = owner_of(login, server);
    let check = move |reader: &Reader| {
        let viewer = MatchViewer::new(owner.as_deref(), is_admin);
        ensure!(!reader.database.hides_replay(id, viewer)?, NOT_KEPT);
        Ok(())
    };
    server.read(check).await
}

pub async fn list(json: bool, login: &Login, is_admin: bool, server: &Server) -> Result<String> {
    let owner = owner_of(login, server);
    let read = move |reader: &Reader| {
        let viewer = MatchViewer::new(owner.as_deref(), is_admin);
        Ok(reader.database.matches(viewer, MATCHES_LISTED)?)
    };
    let matches = server.read(read).await?;
    if json {
        Ok(serde_json::to_string(&matches)? + "\n")
    } else if matches.is_empty() {
        Ok("No match has been finished here yet.\n".into())
    } else {
        Ok(printable(&Vec::from_iter(matches.iter().map(describe)).join("\n")))
    }
}

fn describe(
    MatchRecord { at, room, event, private, title, players, replay, .. }: &MatchRecord,
) -> String {
    let mut text = format!("{} {}  {title}", date(day_of(*at)), time_of_day(*at));
    if let Some(place) = event.as_ref().or(room.as_ref()) {
        text += &format!(" in {place}");
    }
    if *private {
        text += ", private";
    }
    if let Some(id) = replay {
        text += &format!("  replay {id}");
    }
    text += "\n";
    for MatchPlayer { place, name, score, bot_took_over, .. } in players {
        let note = if *bot_took_over { "  a bot took over" } else { "" };
        text += &format!("{place:3}  {}{score:8}{note}\n", padded(name, 11));
    }
    text
}
