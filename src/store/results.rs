//! Writes results to their boards, and reads and writes ghosts.

use super::Database;
use super::boards::find_board;
use super::schema::{Result, replay_ids};
use crate::records::{Board, BoardEntry, Ghost, Identity, LevelKey, ReplayId};
use crate::time::{day_of, week_of};
use rusqlite::{Connection, params};

impl Database {
    /// The compressed track of the ghost of `name`, or with None of the quickest under the latest rules.
    pub fn ghost_track(&self, level: &LevelKey, name: Option<&str>) -> Result<Option<Vec<u8>>> {
        let whose =
            if name.is_some() { "name = ?3" } else { "?3 IS NULL ORDER BY version DESC, ticks" };
        let select =
            format!("SELECT track FROM ghosts WHERE game = ?1 AND level = ?2 AND {whose} LIMIT 1");
        Ok(self.rows(&select, params![level.game, level.id, name], |row| row.get(0))?.pop())
    }
}

/// Puts `entry` on its board for all time, and on that for its week. Gives the replays of the rows
/// that it displaces.
pub fn save_entry(
    connection: &Connection,
    player: &Identity,
    entry: &BoardEntry,
) -> Result<Vec<ReplayId>> {
    let mut weeks = vec![0];
    if entry.board.has_weeks() {
        weeks.push(week_of(day_of(entry.at)));
    }
    let mut displaced = Vec::new();
    for week in weeks {
        let board = make_board(connection, &Board { week, ..entry.board.clone() }, &mut displaced)?;
        // The second part is the run's own earlier row, which goes also if the name has changed.
        displaced.extend(replay_ids(
            connection,
            "DELETE FROM results WHERE id IN (
                 SELECT id FROM results INDEXED BY results_by_name WHERE name = ?2 AND board = ?1 AND behind > ?3
                 UNION SELECT id FROM results WHERE replay = ?4 AND +board = ?1 AND start = ?5
                     AND (name != ?2 OR behind != ?3))
             RETURNING replay",
            params![board, entry.name, entry.sort_key(), entry.replay.0, entry.start],
        )?);
        let mut insert = connection.prepare_cached(
            "INSERT INTO results SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11
             WHERE NOT EXISTS (SELECT 1 FROM results INDEXED BY results_by_name WHERE name = ?4 AND board = ?1)",
        )?;
        insert.execute(params![
            board,
            entry.sort_key(),
            player.owner(),
            entry.name,
            entry.initials,
            entry.score,
            entry.ticks,
            entry.level,
            entry.at as i64,
            entry.replay.0,
            entry.start
        ])?;
    }
    Ok(displaced)
}

/// Gives the id of `board`. A new week's board takes the place of those of weeks before the last.
fn make_board(
    connection: &Connection,
    board: &Board,
    displaced: &mut Vec<ReplayId>,
) -> Result<i64> {
    if let Some(id) = find_board(connection, board)? {
        return Ok(id);
    }
    let Board { game, version, name, week } = board;
    let old_boards = "FROM boards WHERE game = ?1 AND week BETWEEN 1 AND ?2 - 2";
    let delete_rows =
        format!("DELETE FROM results WHERE board IN (SELECT id {old_boards}) RETURNING replay");
    displaced.extend(replay_ids(connection, &delete_rows, params![game, week])?);
    connection.execute(&format!("DELETE {old_boards}"), params![game, week])?;
    connection.execute(
        "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?)",
        params![game, version, name, week],
    )?;
    Ok(connection.last_insert_rowid())
}

/// It replaces its player's ghost if it is quicker, or from later rules.
pub fn save_ghost(connection: &Connection, ghost: &Ghost) -> Result<()> {
    let Ghost { level, version, name, ticks, track } = ghost;
    connection.execute(
        "INSERT INTO ghosts VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET version = ?4, ticks = ?5, track = ?6
         WHERE version < ?4 OR version = ?4 AND ticks > ?5",
        params![level.game, level.id, name, version, ticks, track],
    )?;
    Ok(())
}
