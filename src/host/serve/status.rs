//! How the server is doing, for `admin status`.

use super::server::Server;
use crate::arcade::FrameCount;
use crate::host::clock::now;
use crate::host::platform::process::cpu_time;
use crate::text;
use crate::time::Time;
use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use tokio::sync::oneshot;

/// Frame rates and CPU are measured over this long.
const SAMPLE_TIME: Time = Time::from_secs(1);

/// Its fields are part of the output of `--json`.
#[derive(Serialize)]
struct Visit {
    address: String,
    doing: String,
    key: String,
    name: String,
}

struct Sample {
    /// Of each game that ran throughout, lowest first.
    frame_rates: Vec<u32>,
    cpu_millicores: u32,
}

async fn take_sample(server: &Server) -> Sample {
    // A player does not move in memory, so its address tells it from the others.
    let frame_counts = || {
        BTreeMap::from_iter(server.online.filter_map(|player| {
            let FrameCount { since, frames } = player.frame_count?;
            Some(((std::ptr::from_ref(player).addr(), since), frames))
        }))
    };
    let counts_before = frame_counts();
    let began = now();
    let cpu_before = cpu_time();
    tokio::time::sleep(SAMPLE_TIME).await;
    let seconds = (now() - began).as_secs_f64();
    let cpu_millicores = ((cpu_time() - cpu_before).as_secs_f64() / seconds * 1e3).round() as u32;
    let mut frame_rates = Vec::new();
    for (game, frames) in frame_counts() {
        if let Some(before) = counts_before.get(&game) {
            frame_rates.push((frames.saturating_sub(*before) as f64 / seconds).round() as u32);
        }
    }
    frame_rates.sort_unstable();
    Sample { frame_rates, cpu_millicores }
}

async fn store_figures(server: &Server) -> Result<[(&'static str, Value); 4]> {
    let (sender, figures) = oneshot::channel();
    let unsaved_changes = server.storage.store.unsaved_changes();
    server.storage.store.read(move |reader| {
        let mib = |bytes: Result<u64, _>| json!(bytes.ok().map(|bytes| bytes >> 20));
        drop(sender.send([
            ("store", json!(reader.save_error().map_or("ok".into(), |error| error.to_string()))),
            ("store_mib", mib(reader.database.size())),
            ("replays_mib", mib(reader.database.replay_space())),
            ("unsaved_changes", json!(unsaved_changes)),
        ]));
    });
    Ok(figures.await?)
}

pub async fn report(as_json: bool, server: &Server) -> Result<String> {
    let Sample { frame_rates, cpu_millicores } = take_sample(server).await;
    let profiles = server.online.accounts.lock().count();
    let mut figures = vec![
        ("uptime_seconds", json!(now().as_secs())),
        ("players", json!(server.online.count())),
        ("playing", json!(frame_rates.len())),
        ("rooms", json!(server.online.lobby.shared_rooms().len())),
        ("profiles", json!(profiles)),
        ("frame_rate_median", json!(frame_rates.get(frame_rates.len() / 2))),
        ("frame_rate_lowest", json!(frame_rates.first())),
        ("cpu_millicores", json!(cpu_millicores)),
        ("memory_mib", json!(memory_stats::memory_stats().map(|stats| stats.physical_mem >> 20))),
    ];
    figures.extend(store_figures(server).await?);
    let visits = server.online.filter_map(|player| {
        Some(Visit {
            address: player.address.clone(),
            doing: player.doing.clone(),
            key: player.key.clone().unwrap_or_default(),
            name: player.name.to_string(),
        })
    });
    if as_json {
        figures.push(("visits", json!(visits)));
        return Ok(format!("{}\n", json!(BTreeMap::from_iter(figures))));
    }
    let mut report = String::new();
    for (name, value) in figures {
        let value = match value {
            Value::Null => "-".into(),
            Value::String(text) => text,
            number => number.to_string(),
        };
        report += &format!("{:18} {value}\n", name.replace('_', " "));
    }
    for Visit { address, doing, key, name } in visits {
        report += &format!(
            "  {}  {}  {address}  {key}\n",
            text::padded(&name, 11),
            text::padded(&doing, 28)
        );
    }
    Ok(report)
}
