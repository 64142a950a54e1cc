//! Runs and their replays: saving them, reading them, and dropping those that nothing needs.

use super::Database;
use super::matches::save_match;
use super::results::{save_entry, save_ghost};
use super::schema::{Result, from_json, to_json};
use crate::records::{Identity, ReplayId};
use crate::replay::{Film, Header, LastRun, Lease, Replay, RunSave, Summary};
use rusqlite::{Connection, OptionalExtension, params};

/// A replay that has not been saved for this long counts as closed, as after a crash.
const ABANDONED_AFTER_SECONDS: u32 = 300;

/// A replay whose film has been left in the store.
#[derive(Clone, Debug)]
pub struct StoredReplay {
    pub replay: Replay,
    /// It is 0 if there is no film.
    pub film_length: usize,
}

impl StoredReplay {
    pub(super) fn unfilmed(save: RunSave) -> Self {
        let RunSave { header, summary, log, .. } = save;
        let replay = Replay { header, summary, log: log.copy_from(0), film: Film::default() };
        Self { replay, film_length: 0 }
    }
}

impl Database {
    pub fn replay(&self, id: ReplayId) -> Result<Option<StoredReplay>> {
        let _same_moment = self.connection.unchecked_transaction()?;
        self.read_replay(id)
    }

    fn read_replay(&self, ReplayId(id): ReplayId) -> Result<Option<StoredReplay>> {
        // A film is withheld while it has a name that is to be blanked.
        let select = "SELECT header, summary,
                          iif(id IN (SELECT replay FROM names_to_blank), 0, coalesce(film, 0))
                      FROM replays WHERE id = ?";
        let read = |row: &rusqlite::Row| {
            Ok((from_json(row, 0)?, from_json(row, 1)?, row.get::<_, u32>(2)?))
        };
        let Some((header, summary, film_length)) =
            self.connection.query_row(select, [id], read).optional()?
        else {
            return Ok(None);
        };
        let parts: Vec<Vec<u8>> =
            self.rows("SELECT bytes FROM tapes WHERE replay = ? ORDER BY at", [id], |row| {
                row.get(0)
            })?;
        let replay = Replay { header, summary, log: parts.concat(), film: Film::default() };
        Ok(Some(StoredReplay { replay, film_length: film_length as usize }))
    }

    /// The last runs of `player`, newest first.
    pub fn last_runs(&self, player: &Identity) -> Result<Vec<LastRun>> {
        self.rows(
            "SELECT id, latest.game, slot, summary, unfinished, header FROM latest JOIN replays ON id = replay
             WHERE owner = ? ORDER BY latest.rowid DESC",
            [player.owner()],
            |row| {
                let summary: Summary = from_json(row, 3)?;
                Ok(LastRun {
                    id: ReplayId(row.get(0)?),
                    game: row.get(1)?,
                    slot: row.get(2)?,
                    day: from_json::<Header>(row, 5)?.day,
                    // A player's partners may have finished the run without them.
                    can_continue: row.get(4)? && !summary.over,
                    summary,
                })
            },
        )
    }

    /// An unfinished `run` as it was last saved, under the lease of its present owner.
    pub(super) fn last_save(&self, run: &LastRun, player: &Identity) -> Result<Option<RunSave>> {
        let _same_moment = self.connection.unchecked_transaction()?;
        let Some(StoredReplay { replay, .. }) = self.read_replay(run.id)? else { return Ok(None) };
        if replay.summary.over {
            return Ok(None);
        }
        Ok(Some(RunSave {
            id: run.id,
            lease: Lease::new(stored_lease(&self.connection, run.id)?),
            player: player.clone(),
            header: replay.header,
            summary: replay.summary,
            log: replay.log.into(),
            slot: run.slot.clone(),
            can_continue: true,
            is_closed: true,
            ..RunSave::default()
        }))
    }

    /// Drops every replay that is on no board, is no kept match and is nobody's last run, such as one that a guest
    /// was playing when the server was killed.
    pub fn drop_abandoned_replays(&mut self) -> Result<()> {
        let unneeded =
            self.rows(&format!("SELECT id FROM replays WHERE {}", is_unneeded()), [], |row| {
                row.get(0).map(ReplayId)
            })?;
        if unneeded.is_empty() {
            return Ok(());
        }
        let transaction = self.begin_writing()?;
        for id in unneeded {
            drop_if_unneeded(&transaction, id)?;
        }
        // A lease outlasts its replay, so that an earlier owner cannot bring the run back.
        transaction.execute(
            "DELETE FROM leases WHERE at < unixepoch('now', '-30 days')
             AND NOT EXISTS (SELECT 1 FROM replays WHERE id = replay)",
            [],
        )?;
        Ok(transaction.commit()?)
    }
}

/// The condition for a row of `replays` that is closed or abandoned.
pub(super) fn has_ended() -> String {
    format!("(closed OR at < unixepoch() - {ABANDONED_AFTER_SECONDS})")
}

/// The condition for a row of `replays` that can go. One that is being played may yet earn a row.
fn is_unneeded() -> String {
    let has_ended = has_ended();
    format!(
        "{has_ended}
         AND NOT EXISTS (SELECT 1 FROM results WHERE replay = replays.id)
         AND NOT EXISTS (SELECT 1 FROM latest WHERE replay = replays.id)
         AND NOT EXISTS (SELECT 1 FROM matches WHERE replay = replays.id)"
    )
}

pub fn drop_if_unneeded(connection: &Connection, ReplayId(id): ReplayId) -> Result<()> {
    let delete = format!("DELETE FROM replays WHERE id = ? AND {}", is_unneeded());
    connection.prepare_cached(&delete)?.execute([id])?;
    Ok(())
}

fn stored_lease(connection: &Connection, ReplayId(id): ReplayId) -> Result<i64> {
    let mut select = connection.prepare_cached("SELECT number FROM leases WHERE replay = ?")?;
    Ok(select.query_row([id], |row| row.get(0)).optional()?.unwrap_or(Lease::FIRST_NUMBER))
}

/// Writes a run's log, its rows and its place in Continue. Gives false, and writes nothing, if the
/// run has another owner.
pub fn save_run(connection: &Connection, save: &RunSave) -> Result<bool> {
    let mut select = connection.prepare_cached("SELECT length FROM replays WHERE id = ?")?;
    let stored_length = select.query_row([save.id.0], |row| row.get::<_, u32>(0)).optional()?;
    let stored_length = stored_length.unwrap_or(0) as usize;
    if !claim_ownership(connection, save, stored_length)? {
        return Ok(false);
    }
    append_log(connection, save, stored_length)?;
    let mut displaced = vec![save.id];
    displaced.extend(set_last_run(connection, save)?);
    if let Some(earlier) = save.continues {
        // Partners who are not there get this run too, or they would go on with a copy of their own.
        let update = "UPDATE latest SET replay = ? WHERE replay = ?";
        connection.prepare_cached(update)?.execute([save.id.0, earlier.0])?;
        displaced.push(earlier);
    }
    for entry in &save.entries {
        displaced.extend(save_entry(connection, &save.player, entry)?);
    }
    if let Some(initials) = &save.initials {
        let update = "UPDATE results SET initials = ?1 WHERE replay = ?2 AND initials != ?1";
        connection.prepare_cached(update)?.execute(params![initials, save.id.0])?;
    }
    for ghost in &save.ghosts {
        save_ghost(connection, ghost)?;
    }
    if let Some(record) = &save.match_record {
        displaced.extend(save_match(connection, save.id, record)?);
    }
    for id in displaced {
        drop_if_unneeded(connection, id)?;
    }
    Ok(true)
}

/// Gives whether `save` is by the run's owner, which it becomes if its takeover holds.
fn claim_ownership(connection: &Connection, save: &RunSave, stored_length: usize) -> Result<bool> {
    let owner = stored_lease(connection, save.id)?;
    if owner == save.lease.number {
        return Ok(true);
    }
    let takes_over = save.takeover.is_some_and(|takeover| {
        takeover.previous_lease == owner && stored_length <= takeover.log_length
    });
    if takes_over {
        let insert = "INSERT OR REPLACE INTO leases VALUES (?, ?, unixepoch())";
        connection.execute(insert, [save.id.0, save.lease.number])?;
    }
    Ok(takes_over)
}

fn append_log(connection: &Connection, save: &RunSave, stored_length: usize) -> Result<()> {
    let RunSave { id: ReplayId(id), header, summary, .. } = save;
    let execute = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
        connection.prepare_cached(sql)?.execute(values)
    };
    if stored_length == 0 {
        execute(
            "INSERT OR IGNORE INTO replays VALUES (?, ?, ?, ?, ?, 0, 0, 0, NULL)",
            params![id, header.game, header.version, to_json(header), to_json(summary)],
        )?;
    }
    // Each player of a shared run saves it, so all of this log may be there already.
    let new_bytes = save.log.copy_from(stored_length);
    if !new_bytes.is_empty() {
        execute(
            "INSERT INTO tapes VALUES (?, ?, ?)",
            params![id, stored_length as u32, new_bytes],
        )?;
        execute("DELETE FROM films WHERE replay = ?", params![id])?;
        execute(
            "UPDATE replays SET length = ?, summary = ?, film = NULL WHERE id = ?",
            params![save.log.length() as u32, to_json(summary), id],
        )?;
        execute("DELETE FROM replay_names WHERE replay = ?", params![id])?;
        for seat in summary.seats.iter().filter(|seat| !seat.name.is_empty()) {
            execute(
                "INSERT OR IGNORE INTO replay_names VALUES (?, ?, FALSE)",
                params![id, seat.name],
            )?;
        }
    }
    execute(
        "UPDATE replays SET closed = ?, at = unixepoch() WHERE id = ?",
        params![save.is_closed, id],
    )?;
    Ok(())
}

/// Makes it its player's last run of its kind. Gives the run that was.
fn set_last_run(connection: &Connection, save: &RunSave) -> Result<Option<ReplayId>> {
    let Some(owner) = save.player.owner() else { return Ok(None) };
    let game = &save.header.game;
    let previous = connection
        .prepare_cached(
            "DELETE FROM latest WHERE owner = ? AND game = ? AND slot = ? RETURNING replay",
        )?
        .query_row(params![owner, game, save.slot], |row| row.get(0).map(ReplayId))
        .optional()?;
    connection.prepare_cached("INSERT INTO latest VALUES (?, ?, ?, ?, ?)")?.execute(params![
        owner,
        game,
        save.slot,
        save.id.0,
        save.can_continue
    ])?;
    Ok(previous)
}
