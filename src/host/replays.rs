//! Replays as files: reading, writing and checking them.

use super::archive::with_film;
use super::folders::data_folder;
use super::progress::progress_bar;
use crate::machine::{Catalogue, Stats, TICKS_PER_SECOND, Ticks};
use crate::records::{Identity, ReplayId, Stored};
use crate::replay::{Film, Flaw, Header, MAX_REPLAY_BYTES, Replay, Summary, Tape, Verified};
use crate::run::{Demo, Phase, Run, RunSpec};
use crate::store::{Database, Store};
use crate::time::clock;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub fn is_named_as_one(file: &Path) -> bool {
    file.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"))
}

/// Whether `file` is one by its name or its first bytes.
pub fn is_one(file: &Path) -> bool {
    let mut first = [0; 32];
    let is_read =
        file.is_file() && File::open(file).and_then(|mut it| it.read_exact(&mut first)).is_ok();
    is_named_as_one(file) || is_read && Replay::is_begun_by(&first)
}

pub fn load(file: &Path, catalogue: Catalogue) -> Result<Verified> {
    let load = || {
        let metadata = fs::metadata(file)?;
        ensure!(metadata.is_file(), "not a file");
        ensure!(metadata.len() <= MAX_REPLAY_BYTES as u64, Flaw::TooLarge);
        Ok(Verified::new(Replay::from_bytes(&fs::read(file)?)?, catalogue, &[])?)
    };
    load().with_context(|| file.display().to_string())
}

/// A file, or else one that is kept: by its id, or the `last`.
pub fn find(name: &Path, catalogue: Catalogue) -> Result<Verified> {
    let id = name.to_str().and_then(|it| it.parse::<ReplayId>().ok());
    if name.exists() || id.is_none() && name != "last" {
        return load(name, catalogue);
    }
    let database = Database::to_read(&Store::file_in(&data_folder()?))?;
    let id = id.or(database.latest(&Identity::Local)?.first().map(|it| it.id));
    kept(id.map(|id| database.replay(id)).transpose()?.flatten(), catalogue)
}

pub fn kept(stored: Option<Stored>, catalogue: Catalogue) -> Result<Verified> {
    let replay = Replay::from_store(stored.context("no such replay has been kept")?)?;
    Ok(Verified::or_film(replay, catalogue, &[])?)
}

/// Its bytes, with a film.
pub fn pack(
    replay: Arc<Verified>,
    catalogue: Catalogue,
    goes_on: impl FnMut(Ticks) -> bool,
) -> Result<Vec<u8>> {
    Ok(with_film(replay, catalogue, goes_on).ok_or(Flaw::NoFilm)?.to_bytes())
}

pub fn write(replay: Verified, file: &Path, catalogue: Catalogue) -> Result<()> {
    let progress = progress_bar(replay.replay.summary.ticks);
    let bytes = pack(replay.into(), catalogue, |tick| {
        progress(tick);
        true
    })?;
    fs::write(file, bytes).with_context(|| file.display().to_string())
}

/// The first `seconds` of a demo.
pub fn of_demo(spec: RunSpec, seconds: u32) -> Replay {
    let mut demo = Demo::new(spec);
    let (header, mut tape) = (Header::of(demo.run.spec()), Tape::new(&demo.run, Vec::new()));
    while demo.run.clock() < seconds * TICKS_PER_SECOND
        && !matches!(demo.run.phase(), Phase::Over(_))
    {
        tape.tick(&demo.tick(), &demo.run);
    }
    let summary = Summary::of(&demo.run, |_| "#pilot".into(), 0);
    Replay {
        header,
        summary,
        tape: tape.seal(&demo.run).unwrap_or_default().into(),
        film: Film::default(),
    }
}

/// What `check` says of a replay.
pub fn report(file: &Path, catalogue: Catalogue) -> Result<String> {
    let verified = load(file, catalogue)?;
    let Replay { header, summary, .. } = &verified.replay;
    let scores = summary
        .seats
        .iter()
        .filter(|it| !it.0.is_empty())
        .map(|(name, score)| format!("{name} {score}"));
    let (scores, time) = (Vec::from_iter(scores).join(", "), clock(summary.ticks, false));
    let Some((spec, run)) = verified.spec().zip(verified.run()) else {
        let claim = format!("{} in {time}: {scores}", header.title);
        return Ok(format!(
            "{}: not verified: it is from other rules, so only its film plays. It claims {claim}",
            file.display()
        )
        .replace('\n', " "));
    };
    let is_daily = |day| {
        RunSpec::daily(spec.cartridge, day).is_some_and(|it| {
            (it.seed, it.stats) == (spec.seed, spec.stats) && Run::new(it).level() == run.level()
        })
    };
    ensure!(spec.day.is_none_or(is_daily), "{}: {}", file.display(), Flaw::Untrue);
    let from = match spec.first_level() {
        _ if spec.day.is_some() => String::new(),
        Some(level) if spec.pack.is_none() => format!(" from level {}", level + 1),
        _ => " on levels of its own".into(),
    };
    let notes = [
        (spec.day.is_none() && spec.stats != Stats::START).then(|| {
            format!(". It began with {} points and {} lives", spec.stats.score, spec.stats.lives)
        }),
        run.practice().filter(|_| !spec.demo).map(|it| format!(". {it}")),
    ];
    let notes = String::from_iter(notes.into_iter().flatten());
    Ok(format!(
        "{}: verified, {}{from} in {time}: score {} ({scores}){notes}",
        file.display(),
        spec.title(),
        summary.score()
    )
    .replace('\n', " "))
}
