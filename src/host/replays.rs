//! Replays as files: reading, writing and checking them.

use super::folders::data_folder;
use super::progress::progress_bar;
use crate::console::make_film;
use crate::machine::{Catalogue, Stats, TICKS_PER_SECOND, Ticks};
use crate::records::{Identity, ReplayId};
use crate::replay::{
    Film, Header, InputLog, MAX_REPLAY_BYTES, Replay, ReplayError, SeatScore, Summary,
    VerifiedReplay,
};
use crate::run::{Demo, LevelAddress, LevelChoice, RunSpec};
use crate::store::{Database, Store, StoredReplay};
use crate::time::clock;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub const NOT_KEPT: &str = "no such replay has been kept";

pub fn has_replay_extension(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"))
}

/// Whether `file` is a replay, by its name or its first bytes.
pub fn is_replay(file: &Path) -> bool {
    let mut start = [0; 32];
    let has_start =
        file.is_file() && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    has_replay_extension(file) || has_start && Replay::has_magic(&start)
}

fn read(file: &Path) -> Result<Replay> {
    let metadata = fs::metadata(file)?;
    ensure!(metadata.is_file(), "not a file");
    ensure!(metadata.len() <= MAX_REPLAY_BYTES as u64, ReplayError::TooLarge);
    Ok(Replay::from_bytes(&fs::read(file)?)?)
}

/// A file, or else a replay in the store: by its id, or the `last`.
pub fn find(name: &Path, wants_film: bool, catalogue: Catalogue) -> Result<VerifiedReplay> {
    let id = name.to_str().and_then(|text| text.parse().ok());
    if !name.exists() && (id.is_some() || name == "last") {
        return load_stored(id, wants_film, catalogue);
    }
    let load = || anyhow::Ok(VerifiedReplay::new(read(name)?, catalogue)?);
    load().with_context(|| name.display().to_string())
}

/// The replay `id`, or else the local player's last. Unless `wants_film`, its film is read only if
/// nothing else can be played.
pub fn load_stored(
    id: Option<ReplayId>,
    wants_film: bool,
    catalogue: Catalogue,
) -> Result<VerifiedReplay> {
    let database = Database::to_read(&Store::file_in(&data_folder()?))?;
    let last = database.last_runs(&Identity::Local)?.first().map(|run| run.id);
    let id = id.or(last).context(NOT_KEPT)?;
    let StoredReplay { replay, film_length } = database.replay(id)?.context(NOT_KEPT)?;
    let mut verified = VerifiedReplay::from_store(replay, film_length > 0, catalogue, || true)?;
    if film_length > 0 && (wants_film || verified.plays_its_film()) {
        let mut film = vec![0; film_length];
        ensure!(database.read_film(id, film_length, 0, &mut film)?, NOT_KEPT);
        verified.replay.film = Film(film);
    }
    Ok(verified)
}

/// Its file. A film is made if it has none, for as long as `is_wanted` gives true for each tick.
pub fn to_bytes_with_film(
    verified: Arc<VerifiedReplay>,
    catalogue: Catalogue,
    is_wanted: impl FnMut(Ticks) -> bool,
) -> Result<Vec<u8>> {
    if !verified.replay.film.is_empty() {
        return Ok(verified.replay.to_bytes());
    }
    let film = make_film(verified.clone(), catalogue, is_wanted).ok_or(ReplayError::NoFilm)?;
    Ok(verified.replay.to_bytes_with(&film))
}

pub fn write(verified: VerifiedReplay, file: &Path, catalogue: Catalogue) -> Result<()> {
    let show_progress = progress_bar(verified.replay.summary.ticks);
    let bytes = to_bytes_with_film(verified.into(), catalogue, |tick| {
        show_progress(tick);
        true
    })?;
    fs::write(file, bytes).with_context(|| file.display().to_string())
}

/// The first `seconds` of a demo.
pub fn of_demo(spec: RunSpec, seconds: u32) -> Replay {
    let mut demo = Demo::without_show(spec);
    let header = Header::of(demo.run.spec());
    let mut log = InputLog::new(&demo.run);
    while demo.run.clock() < seconds * TICKS_PER_SECOND && !demo.run.is_over() {
        log.add_tick(&demo.tick(), &demo.run);
    }
    let summary = Summary::of(&demo.run, |_| "#pilot".into(), 0);
    Replay { header, summary, log: log.snapshot(&demo.run).copy_from(0), film: Film::default() }
}

/// What `check` says of a replay, in one line.
pub fn report(file: &Path, catalogue: Catalogue) -> Result<String> {
    let verdict = read(file)
        .and_then(|replay| verdict(&replay, catalogue))
        .with_context(|| file.display().to_string())?;
    Ok(format!("{}: {verdict}", file.display()).replace('\n', " "))
}

fn verdict(replay: &Replay, catalogue: Catalogue) -> Result<String> {
    let Replay { header, summary, .. } = replay;
    let taken_seats = summary.seats.iter().filter(|seat| !seat.name.is_empty());
    let scores =
        Vec::from_iter(taken_seats.map(|SeatScore { name, score }| format!("{name} {score}")))
            .join(", ");
    let time = clock(summary.ticks, false);
    let Some(run) = replay.verify(catalogue)? else {
        replay.check_film()?;
        return Ok(format!(
            "not verified: it is from other rules, so only its film plays. It claims {} in {time}: {scores}",
            header.title
        ));
    };
    let spec = run.spec();
    if let Some(day) = spec.day {
        let daily = RunSpec::daily(spec.cartridge, day).ok_or(ReplayError::Mismatch)?;
        let is_that_days =
            spec.is_expedition() && daily.seed == spec.seed && daily.stats == spec.stats;
        ensure!(is_that_days, ReplayError::Mismatch);
    }
    let levels = match (&spec.level, spec.first_level(), &spec.pack) {
        (LevelChoice::Expedition(logged), ..) => {
            for (depth, level) in logged.iter().enumerate() {
                let address = LevelAddress { cartridge: spec.cartridge, seed: spec.seed, depth };
                ensure!(address.generate().source() == level.source(), ReplayError::Mismatch);
            }
            String::new()
        }
        (_, Some(level), None) => format!(" from level {}", level + 1),
        _ => " on levels of its own".into(),
    };
    let mut text = format!(
        "verified, {}{levels} in {time}: score {} ({scores})",
        spec.title(),
        summary.score()
    );
    if spec.stats != Stats::START {
        text +=
            &format!(". It began with {} points and {} lives", spec.stats.score, spec.stats.lives);
    }
    if let Some(practice) = run.practice().filter(|_| !spec.demo) {
        text += &format!(". {practice}");
    }
    Ok(text)
}
