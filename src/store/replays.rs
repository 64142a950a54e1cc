//! Reads replays and ghosts, and keeps films.

use super::Database;
use super::schema::{Result, id};
use super::tapes::{drop_if_unused, is_overtaken};
use crate::records::{Ghost, Identity, Latest, ReplayId, Stored};
use rusqlite::{OptionalExtension, TransactionBehavior, params};

impl Database {
    pub fn replay(&self, ReplayId(replay): ReplayId) -> Result<Option<Stored>> {
        // Both queries see the same moment.
        let _reading = self.0.unchecked_transaction()?;
        let select = "SELECT header, summary, coalesce(bytes, x'') FROM replays LEFT JOIN films ON replay = id WHERE id = ?";
        let Some((header, summary, film)) =
            self.0.query_row(select, [replay], |row| row.try_into()).optional()?
        else {
            return Ok(None);
        };
        let mut select =
            self.0.prepare_cached("SELECT bytes FROM tapes WHERE replay = ? ORDER BY at")?;
        let parts = select
            .query_map([replay], |row| row.get(0))?
            .collect::<rusqlite::Result<Vec<Vec<u8>>>>()?;
        Ok(Some(Stored { header, summary, tape: parts.concat(), film }))
    }

    pub fn is_overtaken(&self, replay: ReplayId, from: usize, tape: &[u8]) -> Result<bool> {
        is_overtaken(&self.0, replay, from, tape)
    }

    /// The last runs of `owner`, newest first.
    pub fn latest(&self, owner: &Identity) -> Result<Vec<Latest>> {
        let mut select = self.0.prepare_cached(
            "SELECT id, latest.game, summary, unfinished FROM latest JOIN replays ON id = replay
             WHERE owner = ? ORDER BY latest.rowid DESC",
        )?;
        let rows = select.query_map([id(owner)], |row| {
            let (id, game, summary, is_unfinished) = row.try_into()?;
            Ok(Latest { id: ReplayId(id), game, summary, is_unfinished })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The ghost of `name` on a level, or with None the quickest under the latest rules.
    pub fn ghost(&self, level: &(String, u32), name: Option<&str>) -> Result<Option<Ghost>> {
        let whose =
            if name.is_some() { "name = ?3" } else { "?3 IS NULL ORDER BY version DESC, ticks" };
        let select = format!(
            "SELECT version, name, ticks, track FROM ghosts WHERE game = ?1 AND level = ?2 AND {whose} LIMIT 1"
        );
        let row = self
            .0
            .prepare_cached(&select)?
            .query_row(params![level.0, level.1, name], |row| row.try_into());
        Ok(row.optional()?.map(|(version, name, ticks, track)| Ghost {
            level: level.clone(),
            version,
            name,
            ticks,
            track,
        }))
    }

    /// Replays under the rules of `games` that have no film, and are closed or have been idle for
    /// five minutes, as after a crash.
    pub fn unfilmed(&self, games: &[(&str, u32)]) -> Result<Vec<ReplayId>> {
        let mut select = self.0.prepare_cached(
            "SELECT id, game, version FROM replays WHERE film IS NULL AND (closed OR at < unixepoch() - 300) ORDER BY at DESC",
        )?;
        let rows = select
            .query_map([], |row| <(i64, String, u32)>::try_from(row))?
            .collect::<rusqlite::Result<Vec<_>>>()?;
        Ok(rows
            .into_iter()
            .filter(|(_, game, version)| games.contains(&(game, *version)))
            .map(|it| ReplayId(it.0))
            .collect())
    }

    /// The bytes that replays with a film take.
    pub fn replay_space(&self) -> Result<u64> {
        let select = "SELECT total(film + length) FROM replays WHERE film >= 0";
        Ok(self.0.query_row(select, [], |row| row.get::<_, f64>(0))? as u64)
    }

    /// Keeps the `film` of a replay, unless its tape has grown from `length` meanwhile. With None
    /// there is no room, and the replay goes, unless it is to be continued.
    pub fn save_film(
        &mut self,
        replay: ReplayId,
        length: usize,
        film: Option<&[u8]>,
    ) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let bytes = film.unwrap_or_default();
        let update = "UPDATE replays SET film = ? WHERE id = ? AND length = ?";
        if transaction.execute(update, params![bytes.len() as u32, replay.0, length as u32])? > 0 {
            transaction
                .execute("INSERT OR REPLACE INTO films VALUES (?, ?)", params![replay.0, bytes])?;
            let remove = "DELETE FROM replays WHERE id = ?1 AND ?2
                          AND NOT EXISTS (SELECT 1 FROM latest WHERE replay = ?1 AND unfinished)";
            transaction.execute(remove, params![replay.0, film.is_none()])?;
            drop_if_unused(&transaction, replay)?;
        }
        Ok(transaction.commit()?)
    }
}
