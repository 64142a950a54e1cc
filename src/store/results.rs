//! Writes results to their boards, and ghosts.

use super::schema::{Result, id};
use crate::records::{Board, Entry, Ghost, Identity, ReplayId};
use crate::time::{day_of, week_of};
use rusqlite::{Connection, OptionalExtension, params};

pub fn find_board(
    connection: &Connection,
    Board { game, version, name, week }: &Board,
) -> Result<Option<i64>> {
    let mut select = connection.prepare_cached(
        "SELECT id FROM boards WHERE game = ? AND version = ? AND name = ? AND week = ?",
    )?;
    Ok(select.query_row(params![game, version, name, week], |row| row.get(0)).optional()?)
}

/// Gives the replays that the rows which it displaces were of.
pub fn save_entry(
    connection: &Connection,
    owner: &Identity,
    entry: &Entry,
) -> Result<Vec<ReplayId>> {
    let Entry { board, name, initials, score, ticks, level, at, replay, start } = entry;
    let behind = if board.is_timed() { i64::from(*ticks) } else { -i64::from(*score) };
    let mut displaced = Vec::new();
    for week in [0].into_iter().chain((!board.is_daily()).then(|| week_of(day_of(*at)))) {
        let board = make_board(connection, &Board { week, ..board.clone() }, &mut displaced)?;
        // A player who takes another name in mid-run takes the run along.
        let mut remove = connection.prepare_cached(
            "DELETE FROM results WHERE id IN (
                 SELECT id FROM results INDEXED BY results_by_name WHERE name = ?2 AND board = ?1 AND behind > ?3
                 UNION SELECT id FROM results WHERE replay = ?4 AND +board = ?1 AND name != ?2)
             RETURNING replay",
        )?;
        let removed = remove
            .query_map(params![board, name, behind, replay.0], |row| row.get(0).map(ReplayId))?;
        displaced.extend(removed.collect::<rusqlite::Result<Vec<_>>>()?);
        let mut insert = connection.prepare_cached(
            "INSERT INTO results SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11
             WHERE NOT EXISTS (SELECT 1 FROM results INDEXED BY results_by_name WHERE name = ?4 AND board = ?1)",
        )?;
        insert.execute(params![
            board,
            behind,
            id(owner),
            name,
            initials,
            score,
            ticks,
            level,
            *at as i64,
            replay.0,
            start
        ])?;
    }
    let mut rename = connection
        .prepare_cached("UPDATE results SET initials = ?1 WHERE replay = ?2 AND initials != ?1")?;
    rename.execute(params![initials, replay.0])?;
    Ok(displaced)
}

/// A new week's board takes the place of those of weeks before the last.
fn make_board(
    connection: &Connection,
    board: &Board,
    displaced: &mut Vec<ReplayId>,
) -> Result<i64> {
    if let Some(id) = find_board(connection, board)? {
        return Ok(id);
    }
    let Board { game, version, name, week } = board;
    let old = "FROM boards WHERE game = ?1 AND week BETWEEN 1 AND ?2 - 2 AND name = ?3";
    let mut remove = connection.prepare_cached(&format!(
        "DELETE FROM results WHERE board IN (SELECT id {old}) RETURNING replay"
    ))?;
    let removed = remove.query_map(params![game, week, name], |row| row.get(0).map(ReplayId))?;
    displaced.extend(removed.collect::<rusqlite::Result<Vec<_>>>()?);
    connection.execute(&format!("DELETE {old}"), params![game, week, name])?;
    connection.execute(
        "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?)",
        params![game, version, name, week],
    )?;
    Ok(connection.last_insert_rowid())
}

pub fn save_ghost(
    connection: &Connection,
    Ghost { level, version, name, ticks, track }: &Ghost,
) -> Result<()> {
    connection.execute(
        "INSERT INTO ghosts VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET version = ?4, ticks = ?5, track = ?6
         WHERE version < ?4 OR version = ?4 AND ticks > ?5",
        params![level.0, level.1, name, version, ticks, track],
    )?;
    Ok(())
}
