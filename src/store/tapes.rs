//! Writes the parts of replays, and drops those that nothing needs.

use super::schema::{Result, id};
use crate::records::{Identity, Part, ReplayId};
use rusqlite::{Connection, OptionalExtension, params};

/// Whether a solo run, whose tape ends with `tape` at `from`, has gone further or another way elsewhere.
pub fn is_overtaken(
    connection: &Connection,
    replay: ReplayId,
    from: usize,
    tape: &[u8],
) -> Result<bool> {
    let mut select = connection.prepare_cached(
        "SELECT at, bytes FROM tapes WHERE replay = ?1
         AND at >= coalesce((SELECT max(at) FROM tapes WHERE replay = ?1 AND at <= ?2), 0)",
    )?;
    let parts =
        select.query_map(params![replay.0, from as u32], |row| <(u32, Vec<u8>)>::try_from(row))?;
    Ok(parts.collect::<rusqlite::Result<Vec<_>>>()?.into_iter().any(|(at, bytes)| {
        let stored = bytes.get(from.saturating_sub(at as usize)..).unwrap_or_default();
        !tape.get((at as usize).saturating_sub(from)..).unwrap_or_default().starts_with(stored)
    }))
}

/// Gives the replays that may now be of no use: the owner's last, and this one.
pub fn save_part(connection: &Connection, owner: &Identity, part: &Part) -> Result<Vec<ReplayId>> {
    let Part {
        id: ReplayId(replay), game, version, header, summary, from, tape, is_closed, ..
    } = part;
    if *from == 0 {
        let mut insert = connection.prepare_cached(
            "INSERT OR IGNORE INTO replays VALUES (?, ?, ?, ?, ?, 0, 0, 0, NULL)",
        )?;
        insert.execute(params![replay, game, version, header, summary])?;
    }
    let mut select = connection.prepare_cached("SELECT length FROM replays WHERE id = ?")?;
    let length = select.query_row([replay], |row| row.get::<_, u32>(0)).optional()?;
    // Several players of one run each send it, so some or all of it may be there.
    let Some((length, known)) = length.and_then(|it| Some((it, (it as usize).checked_sub(*from)?)))
    else {
        return Ok(Vec::new());
    };
    let fresh = tape.get(known..).unwrap_or_default();
    if !fresh.is_empty() {
        connection
            .prepare_cached("INSERT INTO tapes VALUES (?, ?, ?)")?
            .execute(params![replay, length, fresh])?;
        connection.prepare_cached("DELETE FROM films WHERE replay = ?")?.execute([replay])?;
        let mut update = connection.prepare_cached(
            "UPDATE replays SET length = length + ?, summary = ?, film = NULL WHERE id = ?",
        )?;
        update.execute(params![fresh.len() as u32, summary, replay])?;
    }
    let mut update = connection
        .prepare_cached("UPDATE replays SET closed = ?, at = unixepoch() WHERE id = ?")?;
    update.execute(params![is_closed, replay])?;
    let (mut unused, slot) = (vec![part.id], part.slot.as_deref().unwrap_or_default());
    if let Some(owner) = id(owner) {
        let mut remove = connection.prepare_cached(
            "DELETE FROM latest WHERE owner = ? AND game = ? AND slot = ? RETURNING replay",
        )?;
        unused.extend(
            remove
                .query_row(params![owner, game, slot], |row| row.get(0).map(ReplayId))
                .optional()?,
        );
        let mut insert = connection.prepare_cached("INSERT INTO latest VALUES (?, ?, ?, ?, ?)")?;
        insert.execute(params![owner, game, slot, replay, part.is_unfinished])?;
    }
    Ok(unused)
}

/// One that is still being played may yet earn a row, so it stays, unless it has been idle for a day.
pub fn drop_if_unused(connection: &Connection, replay: ReplayId) -> Result<()> {
    let mut remove = connection.prepare_cached(
        "DELETE FROM replays WHERE id = ?1 AND (closed OR at < unixepoch() - 86400)
         AND NOT EXISTS (SELECT 1 FROM results WHERE replay = ?1)
         AND NOT EXISTS (SELECT 1 FROM latest WHERE replay = ?1)",
    )?;
    remove.execute([replay.0])?;
    Ok(())
}
