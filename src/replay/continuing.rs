//! Brings an unfinished run back from its last save.

use super::header::read_level;
use super::input_log::{LogReader, level_texts};
use super::verifier::Verifier;
use super::{Film, Header, InputLog, Lease, Recording, Replay, ReplayError, RunSave, TrackWriter};
use crate::machine::{Catalogue, Seat, Stats};
use crate::records::{BOT_PREFIX, ReplayId};
use crate::run::{LevelChoice, Pack, PackLevel, Run, RunSpec, ShownRun};
use std::fmt;
use std::sync::Arc;

pub struct ContinuedRun {
    pub run: ShownRun,
    pub recording: Recording,
    /// The rules have changed since it was saved, so it is back at the start of its level.
    pub is_restarted: bool,
    /// The id that it was saved under.
    pub saved_as: ReplayId,
    /// Who had each seat.
    pub names: Vec<String>,
    /// Its players were at their own terminals, in a server's room.
    pub was_in_room: bool,
}

impl fmt::Debug for ContinuedRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.recording.id.fmt(f)
    }
}

impl ContinuedRun {
    /// `save` has the lease of whoever continues it. `new_id` is used if the run cannot go on under
    /// its own. It gives up when `is_wanted` gives false.
    pub fn load(
        save: RunSave,
        new_id: ReplayId,
        catalogue: Catalogue,
        packs: &[Arc<Pack>],
        is_wanted: impl Fn() -> bool,
    ) -> Result<Self, ReplayError> {
        let replay = Replay {
            header: save.header.clone(),
            summary: save.summary.clone(),
            log: save.log.copy_from(0),
            film: Film::default(),
        };
        let pack = match &replay.header.pack {
            Some(_) => Some(pack_of(&replay, packs).ok_or(ReplayError::LevelGone)?),
            None => None,
        };
        let names = Vec::from_iter(save.summary.seats.iter().map(|seat| seat.name.clone()));
        let was_in_room = save.is_of_room();
        let bots =
            names.iter().skip(1).rev().take_while(|name| name.starts_with(BOT_PREFIX)).count();
        if let Ok(Some(mut spec)) = replay.spec(catalogue) {
            spec.bots = bots.min(spec.seats - 1);
            if let Some(pack) = pack {
                spec = with_present_levels(spec, level_texts(&replay.log)?.len(), pack);
            }
            match Self::resume(&save, &replay, spec, new_id, is_wanted) {
                Err(ReplayError::Cancelled) => return Err(ReplayError::Cancelled),
                Err(_) => {}
                Ok((run, recording)) => {
                    return Ok(Self {
                        run,
                        recording,
                        is_restarted: false,
                        saved_as: save.id,
                        names,
                        was_in_room,
                    });
                }
            }
        }
        let spec = restart_spec(&replay, pack, catalogue).ok_or(ReplayError::LevelGone)?;
        let seats = names.len().clamp(1, spec.most_seats().max(1));
        let bots = bots.min(seats - 1);
        let run = ShownRun::new(spec.with_players(seats - bots, bots));
        let recording = Recording::start(&run, new_id).ok_or(ReplayError::Damaged)?;
        // It keeps its place in Continue, where it would otherwise displace a run of another kind.
        let recording =
            Recording { slot: save.slot, continues: was_in_room.then_some(save.id), ..recording };
        Ok(Self { run, recording, is_restarted: true, saved_as: save.id, names, was_in_room })
    }

    fn resume(
        save: &RunSave,
        replay: &Replay,
        spec: RunSpec,
        new_id: ReplayId,
        is_wanted: impl Fn() -> bool,
    ) -> Result<(ShownRun, Recording), ReplayError> {
        let header = Header::of(&spec);
        let mut track = TrackWriter::default();
        let mut levels_passed = 0;
        let mut level_start = 0;
        let reader = replay.play_through(spec, |reader: &LogReader<ShownRun>| {
            track.follow(&reader.run);
            if reader.run.levels_passed() != levels_passed {
                levels_passed = reader.run.levels_passed();
                level_start = reader.run.clock();
            }
            if is_wanted() { Ok(()) } else { Err(ReplayError::Cancelled) }
        })?;
        let mut run = reader.run;
        drop(run.take_cues());
        // On a pack that has changed it goes on as a new run, for the pack's new board. Its old
        // row keeps the replay that gives that row's score. So does a run of partners, any of
        // whom may continue it at the same moment.
        let is_same_run = header == replay.header && header.seats == 1;
        let score_on_board = if is_same_run { run.stats(Seat::FIRST).score } else { 0 };
        let verifier = run.is_ranked().then(|| {
            Verifier::new(Run::clone(&run), replay.log.len()).resuming(level_start, score_on_board)
        });
        let recording = Recording {
            id: if is_same_run { save.id } else { new_id },
            lease: if is_same_run { save.lease.clone() } else { Lease::default() },
            continues: save.is_of_room().then_some(save.id),
            header,
            slot: save.slot.clone(),
            log: InputLog::resume(&run, replay.log.clone()),
            verifier,
            track,
            cleared: Vec::new(),
        };
        Ok((run, recording))
    }
}

/// The installed pack that `replay` is a run of. One folder makes a pack for each mode, all with one key.
fn pack_of<'a>(replay: &Replay, packs: &'a [Arc<Pack>]) -> Option<&'a Arc<Pack>> {
    let Header { pack, game, mode, .. } = &replay.header;
    let key = &pack.as_ref()?.key;
    let from_its_folder = packs.iter().filter(|pack| pack.key == *key && pack.cartridge.id == game);
    from_its_folder.max_by_key(|pack| {
        let has_its_level =
            pack.levels.iter().any(|level| Some(level.id) == replay.summary.level.id);
        let is_for_its_mode = pack.modes[0].mode.name == mode;
        (has_its_level, is_for_its_mode)
    })
}

/// Gives a run of a pack the levels that the `present` pack has before and after the ones that
/// it has reached. Those stay as they were played, whatever has been done to their files.
fn with_present_levels(spec: RunSpec, levels_reached: usize, present: &Pack) -> RunSpec {
    let (Some(logged), Some(first)) = (&spec.pack, spec.first_level()) else { return spec };
    let reached_end = (first + levels_reached).min(logged.levels.len());
    let mut levels = logged.levels[..reached_end].to_vec();
    for (unplayed, level) in levels[..first].iter_mut().zip(&present.levels) {
        *unplayed = level.clone();
    }
    let is_in_play = |level: &PackLevel| level.id == levels[reached_end - 1].id;
    let next = if present.levels.get(reached_end - 1).is_some_and(is_in_play) {
        reached_end
    } else {
        present.levels.iter().position(is_in_play).map_or(reached_end, |moved_to| moved_to + 1)
    };
    levels.extend(present.levels.iter().skip(next).cloned());
    RunSpec { pack: Some(Pack { levels, ..present.clone() }.into()), ..spec }
}

/// A new run from the start of the level that `replay` had reached, with what it had won by then.
fn restart_spec(
    replay: &Replay,
    pack: Option<&Arc<Pack>>,
    catalogue: Catalogue,
) -> Option<RunSpec> {
    let began = replay.summary.level_began;
    let spec = RunSpec {
        stats: Stats { score: began.score, lives: began.lives, ..Stats::START },
        practice: replay.header.practice,
        pack: pack.cloned(),
        ..replay.header.mode_in(catalogue)?
    };
    let texts = level_texts(&replay.log).ok()?;
    let logged_level = || read_level(texts.last()?, &spec, catalogue).ok();
    let Some(mut id) = replay.summary.level.id else {
        return Some(RunSpec { level: LevelChoice::Custom(logged_level()?), ..spec });
    };
    if pack.is_some() {
        id = PackLevel::new(spec.cartridge, logged_level()?).id;
    }
    let mut indexes = 0..spec.count();
    let by_id = indexes.clone().find(|&index| spec.level_id(index) == id);
    let index = by_id
        .or_else(|| indexes.find(|&index| spec.name_at(index) == replay.summary.level.name))?;
    (spec.most_seats() > 0).then(|| spec.at(index))
}
