//! `events`: each event's standings, as text or JSON.

use super::server::Server;
use crate::arcade::EventError;
use crate::host::clock::unix_time;
use crate::host::reports;
use crate::records::{EventStatus, HostedEvent, Knockout, Score, Slot};
use crate::text::printable;
use anyhow::Result;
use serde::Serialize;

const MOST_ROWS: u32 = 1000;
const BRACKET_WIDTH: usize = 100;

/// Its fields are the output of `events --json`.
#[derive(Serialize)]
struct Report {
    name: String,
    game: String,
    mode: String,
    status: EventStatus,
    /// In Unix time.
    starts_at: Option<u64>,
    #[serde(flatten)]
    standings: Standings,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Standings {
    Board { ends_at: u64, rows: Vec<Score> },
    Knockout { entrants: Vec<String>, matches: Vec<KnockoutMatch>, champion: Option<String> },
}

#[derive(Serialize)]
struct KnockoutMatch {
    /// Counted from 1.
    round: usize,
    /// Each is None for a bye, or while it is not known.
    players: [Option<String>; 2],
    winner: Option<String>,
    walkover: bool,
}

fn knockout_standings(knockout: &Knockout, entrants: Vec<String>) -> Standings {
    let name_in = |slot| {
        if let Slot::Entrant(entrant) = slot { Some(entrants[entrant].clone()) } else { None }
    };
    let mut matches = Vec::new();
    for pairing in knockout.pairings() {
        matches.push(KnockoutMatch {
            round: pairing.round + 1,
            players: knockout.sides(pairing).map(name_in),
            winner: name_in(knockout.winner(pairing)),
            walkover: knockout.walkovers.contains(&pairing),
        });
    }
    let champion = knockout.champion().map(|entrant| entrants[entrant].clone());
    Standings::Knockout { entrants, matches, champion }
}

async fn standings_of(event: &HostedEvent, server: &Server) -> Result<Standings> {
    if let Some(knockout) = event.knockout() {
        return Ok(knockout_standings(knockout, server.online.entrant_names(knockout)));
    }
    let rows = match event.spec(server.catalogue, 0) {
        Some(spec) => {
            server.read(move |reader| Ok(reader.database.top(&spec.board(), MOST_ROWS)?)).await?
        }
        None => Vec::new(),
    };
    Ok(Standings::Board { ends_at: event.board().map_or(0, |board| board.ends_at), rows })
}

fn describe(event: &HostedEvent, standings: &Standings, now: u64) -> String {
    let HostedEvent { name, game, mode, .. } = event;
    let heading = format!("{name}: {game} {mode}, {}\n", event.schedule(now));
    let body = match standings {
        Standings::Board { rows, .. } if rows.is_empty() => "  no scores yet\n".into(),
        Standings::Board { rows, .. } => String::from_iter(rows.iter().map(reports::row)),
        Standings::Knockout { entrants, matches, .. } if matches.is_empty() => {
            format!("  {} entered: {}\n", entrants.len(), entrants.join(", "))
        }
        Standings::Knockout { entrants, champion, .. } => {
            let bracket =
                event.knockout().map(|knockout| knockout.bracket(entrants, BRACKET_WIDTH));
            let lines = bracket.iter().flatten().map(|line| format!("  {}\n", line.trim_end()));
            lines.chain(champion.iter().map(|name| format!("  {name} is the champion\n"))).collect()
        }
    };
    heading + &body
}

/// Of every event, or of the one that has this `name`.
pub async fn report(name: Option<String>, json: bool, server: &Server) -> Result<String> {
    let now = unix_time().as_secs();
    let events = match name {
        Some(name) => {
            vec![server.online.events.lock().get(&name).cloned().ok_or(EventError::Unknown(name))?]
        }
        None => server.online.events.lock().list(now).into_iter().cloned().collect(),
    };
    let mut texts = Vec::new();
    let mut reports = Vec::new();
    for event in events {
        let standings = standings_of(&event, server).await?;
        texts.push(describe(&event, &standings, now));
        let (status, starts_at) = (event.status(now), event.starts_at());
        let HostedEvent { name, game, mode, .. } = event;
        reports.push(Report { name, game, mode, status, starts_at, standings });
    }
    if json {
        Ok(serde_json::to_string(&reports)? + "\n")
    } else if texts.is_empty() {
        Ok("This arcade has no events just now.\n".into())
    } else {
        Ok(printable(&texts.join("\n")))
    }
}
