//! Reads boards. No query takes longer for a board with more rows.

use super::Database;
use super::schema::Result;
use crate::machine::TICKS_PER_SECOND;
use crate::records::{Best, Board, Identity, ReplayId, Score, Standings};
use rusqlite::{Connection, OptionalExtension, params};
use std::collections::BTreeMap;

const TOP: u32 = 10;
/// How many rows are shown on each side of the player's own.
const NEIGHBOURS: u32 = 2;

/// Where a row stands. The least leads, so the earlier of equal results does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    sort_key: i64,
    row_id: i64,
}

const BEFORE_ALL: Position = Position { sort_key: i64::MIN, row_id: 0 };

struct Row {
    position: Position,
    score: Score,
}

pub fn find_board(connection: &Connection, board: &Board) -> Result<Option<i64>> {
    let Board { game, version, name, week } = board;
    let mut select = connection.prepare_cached(
        "SELECT id FROM boards WHERE game = ? AND version = ? AND name = ? AND week = ?",
    )?;
    Ok(select.query_row(params![game, version, name, week], |row| row.get(0)).optional()?)
}

/// The rank of a result on a board, counted from 1. Equal results share one.
pub fn rank(connection: &Connection, board_id: i64, sort_key: i64) -> Result<u32> {
    let mut count_better = connection.prepare_cached(
        "SELECT (SELECT coalesce(sum(count), 0) FROM bands WHERE board = ?1 AND band < ?2 >> 6)
             + (SELECT count(*) FROM results WHERE board = ?1 AND behind >= ?2 >> 6 << 6 AND behind < ?2)",
    )?;
    Ok(count_better.query_row([board_id, sort_key], |row| row.get::<_, u32>(0))? + 1)
}

impl Database {
    /// Up to `count` rows of `board` that meet `condition`, in which `?2` and `?3` are `position`.
    fn rows_where(
        &self,
        board: &Board,
        condition: &str,
        position: Position,
        count: u32,
    ) -> Result<Vec<Row>> {
        let Some(board_id) = find_board(&self.connection, board)? else { return Ok(Vec::new()) };
        let select = format!(
            "SELECT *, date(at, 'unixepoch') AS date,
                 EXISTS (SELECT 1 FROM replays WHERE replays.id = replay) AS has_replay
             FROM results WHERE board = ?1 AND {condition} LIMIT ?4"
        );
        self.rows(&select, params![board_id, position.sort_key, position.row_id, count], |row| {
            let ticks = row.get("ticks")?;
            let run = row.get::<_, Option<i64>>("replay")?.map(ReplayId);
            let score = Score {
                game: board.game.clone(),
                score: row.get("score")?,
                level: row.get("level")?,
                initials: row.get("initials")?,
                name: row.get("name")?,
                date: row.get("date")?,
                board: board.name.clone(),
                replay: if row.get("has_replay")? { run } else { None },
                seconds: board.is_timed().then(|| f64::from(ticks) / f64::from(TICKS_PER_SECOND)),
                rank: 0,
                ticks,
                start: row.get("start")?,
                run,
            };
            Ok(Row {
                position: Position { sort_key: row.get("behind")?, row_id: row.get("id")? },
                score,
            })
        })
    }

    // Each of these two reads two ranges of the index. Given one condition for both, SQLite would
    // walk through every tie to find the first.

    fn rows_after(&self, board: &Board, position: Position, count: u32) -> Result<Vec<Row>> {
        let mut rows =
            self.rows_where(board, "behind = ?2 AND id > ?3 ORDER BY id", position, count)?;
        let worse = "behind > ?2 AND ?3 NOTNULL ORDER BY behind, id";
        rows.extend(self.rows_where(board, worse, position, count - rows.len() as u32)?);
        Ok(rows)
    }

    fn rows_before(&self, board: &Board, position: Position, count: u32) -> Result<Vec<Row>> {
        let mut rows =
            self.rows_where(board, "behind = ?2 AND id < ?3 ORDER BY id DESC", position, count)?;
        let better = "behind < ?2 AND ?3 NOTNULL ORDER BY behind DESC, id DESC";
        rows.extend(self.rows_where(board, better, position, count - rows.len() as u32)?);
        rows.reverse();
        Ok(rows)
    }

    fn top_rows(&self, board: &Board, count: u32) -> Result<Vec<Row>> {
        let mut rows = self.rows_after(board, BEFORE_ALL, count)?;
        for index in 0..rows.len() {
            let is_tied =
                index > 0 && rows[index - 1].position.sort_key == rows[index].position.sort_key;
            rows[index].score.rank =
                if is_tied { rows[index - 1].score.rank } else { index as u32 + 1 };
        }
        Ok(rows)
    }

    /// The best `count` rows of `board`.
    pub fn top(&self, board: &Board, count: u32) -> Result<Vec<Score>> {
        Ok(self.top_rows(board, count)?.into_iter().map(|row| row.score).collect())
    }

    /// The top of `board`, and the rows around that of `name`.
    pub fn standings(&self, board: Board, name: &str) -> Result<Standings> {
        let _same_moment = self.connection.unchecked_transaction()?;
        let Some(board_id) = find_board(&self.connection, &board)? else {
            return Ok(Standings { board, rows: Vec::new(), count: 0 });
        };
        let mut rows = self.top_rows(&board, TOP)?;
        let own_rows = self.rows(
            "SELECT behind, id FROM results INDEXED BY results_by_name
             WHERE name = ? AND board = ? ORDER BY behind LIMIT 1",
            params![name, board_id],
            |row| Ok(Position { sort_key: row.get(0)?, row_id: row.get(1)? }),
        )?;
        if let Some(&own) = own_rows.first() {
            let just_before_own = Position { row_id: own.row_id - 1, ..own };
            let mut near = self.rows_before(&board, own, NEIGHBOURS)?;
            near.extend(self.rows_after(&board, just_before_own, NEIGHBOURS + 1)?);
            for mut row in near {
                if rows.last().is_none_or(|last| row.position > last.position) {
                    row.score.rank = rank(&self.connection, board_id, row.position.sort_key)?;
                    rows.push(row);
                }
            }
        }
        let select_count = "SELECT coalesce(sum(count), 0) FROM bands WHERE board = ?";
        let count = self
            .connection
            .prepare_cached(select_count)?
            .query_row([board_id], |row| row.get(0))?;
        Ok(Standings { board, rows: rows.into_iter().map(|row| row.score).collect(), count })
    }

    /// The boards of `game` for all time, those of the latest rules first.
    pub fn boards_of(&self, game: &str) -> Result<Vec<Board>> {
        self.rows(
            "SELECT version, name FROM boards WHERE game = ? AND week = 0 ORDER BY version DESC, name",
            [game],
            |row| Ok(Board { game: game.into(), version: row.get(0)?, name: row.get(1)?, week: 0 }),
        )
    }

    /// The rows for all time that `player` has under any name, or that a guest's `name` has.
    pub fn bests(&self, player: &Identity, name: &str) -> Result<BTreeMap<Board, Best>> {
        let whose = if player.owner().is_some() { "owner" } else { "results.name" };
        // The best comes last, and so is the one that stays in the map.
        let select = format!(
            "SELECT game, version, boards.name, score, ticks FROM results CROSS JOIN boards ON boards.id = board
             WHERE {whose} = ? AND week = 0 ORDER BY behind DESC"
        );
        let rows = self.rows(&select, [player.owner().unwrap_or(name)], |row| {
            let board =
                Board { game: row.get(0)?, version: row.get(1)?, name: row.get(2)?, week: 0 };
            Ok((board, Best { score: row.get(3)?, ticks: row.get(4)? }))
        })?;
        Ok(rows.into_iter().collect())
    }
}
