//! `matches`: the games for several that have been finished.

use super::login::Login;
use super::server::Server;
use crate::records::{MatchPlayer, MatchRecord, MatchViewer};
use crate::text::{padded, printable};
use crate::time::{date, day_of, time_of_day};
use anyhow::Result;

const MATCHES_LISTED: u32 = 200;

pub async fn list(json: bool, login: &Login, is_admin: bool, server: &Server) -> Result<String> {
    let owner = login
        .key
        .as_ref()
        .and_then(|key| Some(server.online.accounts.lock().by_key(key)?.owner.clone()));
    let matches = server
        .read(move |reader| {
            let viewer = match &owner {
                _ if is_admin => MatchViewer::Admin,
                Some(owner) => MatchViewer::Profile(owner),
                None => MatchViewer::Guest,
            };
            Ok(reader.database.matches(viewer, MATCHES_LISTED)?)
        })
        .await?;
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
