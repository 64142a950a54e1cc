//! Reads boards. No query takes longer for a board with more rows.

use super::Database;
use super::results::find_board;
use super::schema::{Result, id};
use crate::machine::TICKS_PER_SECOND;
use crate::records::{Best, Board, Identity, ReplayId, Score, Standings};
use rusqlite::{OptionalExtension, params};
use std::collections::BTreeMap;

const TOP: u32 = 10;
/// How many are shown on each side of the player's own row.
const NEIGHBOURS: u32 = 2;
/// Where a row stands: the least leads.
type Place = (i64, i64);

impl Database {
    /// Up to `count` rows of `board` that meet `condition` with respect to `place`.
    fn rows(
        &self,
        board: &Board,
        condition: &str,
        place: Place,
        count: u32,
    ) -> Result<Vec<(Place, Score)>> {
        let Some(id) = find_board(&self.0, board)? else { return Ok(Vec::new()) };
        let mut select = self.0.prepare_cached(&format!(
            "SELECT behind, id, score, level, initials, name, date(at, 'unixepoch'), ticks, start, replay,
                 EXISTS (SELECT 1 FROM replays WHERE replays.id = replay)
             FROM results WHERE board = ?1 AND {condition} LIMIT ?4"
        ))?;
        let rows = select.query_map(params![id, place.0, place.1, count], |row| {
            let (behind, id, score, level, initials, name, date, ticks, start, run, is_kept): (
                _,
                _,
                _,
                _,
                _,
                _,
                _,
                u32,
                _,
                Option<i64>,
                bool,
            ) = row.try_into()?;
            let (run, seconds) = (
                run.map(ReplayId),
                board.is_timed().then(|| f64::from(ticks) / f64::from(TICKS_PER_SECOND)),
            );
            let (game, board, replay) =
                (board.game.clone(), board.name.clone(), run.filter(|_| is_kept));
            Ok((
                (behind, id),
                Score {
                    game,
                    score,
                    level,
                    initials,
                    name,
                    date,
                    board,
                    replay,
                    seconds,
                    rank: 0,
                    ticks,
                    start,
                    run,
                },
            ))
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    fn rows_after(&self, board: &Board, place: Place, count: u32) -> Result<Vec<(Place, Score)>> {
        // Two ranges of the index, because SQLite would walk through every tie to find the first.
        let mut rows = self.rows(board, "behind = ?2 AND id > ?3 ORDER BY id", place, count)?;
        rows.extend(self.rows(
            board,
            "behind > ?2 AND ?3 NOTNULL ORDER BY behind, id",
            place,
            count - rows.len() as u32,
        )?);
        Ok(rows)
    }

    /// The best `count` rows of `board`. The earlier of equal results leads.
    pub fn top(&self, board: &Board, count: u32) -> Result<Vec<Score>> {
        let mut last = (None, 0);
        let ranked = (1..).zip(self.rows_after(board, (i64::MIN, 0), count)?).map(
            |(number, ((behind, _), score))| {
                last = if last.0 == Some(behind) { last } else { (Some(behind), number) };
                Score { rank: last.1, ..score }
            },
        );
        Ok(ranked.collect())
    }

    /// The top of `board`, and the rows around that of `name`.
    pub fn standings(&self, board: Board, name: &str) -> Result<Standings> {
        let _reading = self.0.unchecked_transaction()?;
        let (mut rows, id) = (self.top(&board, TOP)?, find_board(&self.0, &board)?);
        let mut select = self.0.prepare_cached("SELECT behind, id FROM results INDEXED BY results_by_name WHERE name = ? AND board = ? ORDER BY behind")?;
        if let Some(own) =
            select.query_row(params![name, id], |row| Place::try_from(row)).optional()?
        {
            let mut near =
                self.rows(&board, "behind = ?2 AND id < ?3 ORDER BY id DESC", own, NEIGHBOURS)?;
            let better = "behind < ?2 AND ?3 NOTNULL ORDER BY behind DESC, id DESC";
            near.extend(self.rows(&board, better, own, NEIGHBOURS - near.len() as u32)?);
            near.reverse();
            near.extend(self.rows_after(&board, (own.0, own.1 - 1), NEIGHBOURS + 1)?);
            let last = self.rows_after(&board, (i64::MIN, 0), TOP)?.pop().map(|it| it.0);
            let mut above = self.0.prepare_cached(
                "SELECT (SELECT coalesce(sum(count), 0) FROM bands WHERE board = ?1 AND band < ?2 >> 6)
                     + (SELECT count(*) FROM results WHERE board = ?1 AND behind >= ?2 >> 6 << 6 AND behind < ?2)",
            )?;
            for ((behind, _), score) in near.into_iter().filter(|it| Some(it.0) > last) {
                rows.push(Score {
                    rank: above.query_row(params![id, behind], |row| row.get::<_, u32>(0))? + 1,
                    ..score
                });
            }
        }
        let mut count =
            self.0.prepare_cached("SELECT coalesce(sum(count), 0) FROM bands WHERE board = ?")?;
        Ok(Standings { count: count.query_row([id], |row| row.get(0))?, board, rows })
    }

    /// The boards of `game` for all time, under rules before `version`, latest first.
    pub fn boards_before(&self, game: &str, version: u32) -> Result<Vec<Board>> {
        let mut select = self.0.prepare_cached("SELECT game, version, name FROM boards WHERE game = ? AND week = 0 AND version < ? ORDER BY version DESC, name")?;
        let rows = select.query_map(params![game, version], |row| {
            row.try_into().map(|(game, version, name)| Board { game, version, name, week: 0 })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The rows for all time that `owner` has, under any name, or that a guest's `name` has.
    pub fn bests(&self, owner: &Identity, name: &str) -> Result<BTreeMap<Board, Best>> {
        let whose = if id(owner).is_some() { "owner" } else { "results.name" };
        let mut select = self.0.prepare_cached(&format!(
            "SELECT game, version, boards.name, score, ticks FROM results CROSS JOIN boards ON boards.id = board
             WHERE {whose} = ? AND week = 0 ORDER BY behind DESC"
        ))?;
        let rows = select.query_map([id(owner).unwrap_or(name)], |row| {
            let (game, version, name, score, ticks) = row.try_into()?;
            Ok((Board { game, version, name, week: 0 }, Best { score, ticks }))
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }
}
