//! How the server is doing, for `admin status`.

use super::arcade::Arcade;
use crate::host::clock::now;
use crate::host::platform::process::cpu_time;
use crate::time::Time;
use anyhow::Result;
use serde_json::json;
use std::collections::BTreeMap;
use tokio::sync::oneshot;

/// Frame rates and CPU are measured over this long.
const SAMPLE: Time = Time::from_secs(1);

pub async fn report(as_json: bool, arcade: &Arcade) -> Result<String> {
    // A card does not move, so its address tells it from the others.
    let frames = || {
        BTreeMap::from_iter(arcade.hall.each(|card| {
            card.playing.map(|(since, frames)| ((std::ptr::from_ref(card).addr(), since), frames))
        }))
    };
    let (before, began, used) = (frames(), now(), cpu_time());
    tokio::time::sleep(SAMPLE).await;
    let (seconds, used) = ((now() - began).as_secs_f64(), (cpu_time() - used).as_secs_f64());
    let rate = |(card, count): (_, u64)| {
        Some((count.checked_sub(*before.get(&card)?)? as f64 / seconds).round() as u32)
    };
    let mut rates = Vec::from_iter(frames().into_iter().filter_map(rate));
    rates.sort();
    let (answer, store) = oneshot::channel();
    arcade.archive.store.read(|reading| {
        let mib = |bytes: Result<u64, _>| bytes.ok().map(|it| it >> 20);
        let trouble = reading.trouble.as_ref().map(ToString::to_string);
        drop(answer.send((
            trouble,
            mib(reading.database.size()),
            mib(reading.database.replay_space()),
        )))
    });
    let ((trouble, store_mib, replays_mib), listings) = (store.await?, arcade.lobby.listings());
    let figures = [
        ("uptime_seconds", json!(now().as_secs())),
        ("players", json!(arcade.hall.count())),
        ("playing", json!(rates.len())),
        ("rooms", json!(listings.iter().filter(|it| it.room.is_some()).count())),
        ("profiles", json!(arcade.hall.registry.lock().count())),
        ("frame_rate_median", json!(rates.get(rates.len() / 2))),
        ("frame_rate_lowest", json!(rates.first())),
        ("cpu_millicores", json!((used / seconds * 1e3).round() as u32)),
        ("memory_mib", json!(memory_stats::memory_stats().map(|it| it.physical_mem >> 20))),
        ("store", json!(trouble.as_deref().unwrap_or("ok"))),
        ("store_mib", json!(store_mib)),
        ("replays_mib", json!(replays_mib)),
    ];
    let visits = arcade.hall.each(|card| {
        Some([
            card.name.to_string(),
            card.address.clone(),
            card.key.clone().unwrap_or_default(),
            card.doing.clone(),
        ])
    });
    if as_json {
        let visit = |[name, address, key, doing]: [String; 4]| json!({"name": name, "address": address, "key": key, "doing": doing});
        let all = figures.into_iter().chain([("visits", visits.into_iter().map(visit).collect())]);
        return Ok(format!("{}\n", json!(BTreeMap::from_iter(all))));
    }
    let line = |(name, value): (&str, serde_json::Value)| {
        format!(
            "{:18} {}\n",
            name.replace('_', " "),
            value.to_string().replace("null", "-").trim_matches('"')
        )
    };
    let visits = visits
        .into_iter()
        .map(|[name, address, key, doing]| format!("  {name:11}  {doing:28}  {address}  {key}\n"));
    Ok(figures.into_iter().map(line).chain(visits).collect())
}
