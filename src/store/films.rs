//! Replays' films, which take nearly all of the space that replays may have.

use super::Database;
use super::boards::rank;
use super::replays::has_ended;
use super::schema::Result;
use crate::machine::Catalogue;
use crate::records::ReplayId;
use crate::replay::{Film, MOST_TICKS_FILMED_ON_DEMAND};
use rusqlite::blob::Blob;
use rusqlite::{MAIN_DB, OptionalExtension, params};
use std::cmp::Reverse;
use std::time::Duration;

/// When replays have outgrown their space, they are cut to this many percent of it, so that the
/// search for the lowest rows is not made again for every film.
const PERCENT_KEPT: u64 = 95;

/// A replay that could give up its space.
struct Candidate {
    id: ReplayId,
    log_bytes: u32,
    film_bytes: u32,
    saved_at: i64,
    can_continue: bool,
    /// The highest place of its rows. With no row, it is the lowest that there can be.
    best_rank: u32,
}

/// A film, with the names that are to be blanked in it.
pub struct NamedFilm {
    pub id: ReplayId,
    pub names: Vec<String>,
    pub film: Film,
}

impl Database {
    pub fn next_film_to_blank(&self) -> Result<Option<NamedFilm>> {
        let _same_moment = self.connection.unchecked_transaction()?;
        let select = "SELECT replay, coalesce(bytes, x'') FROM names_to_blank LEFT JOIN films USING (replay)";
        let found = self.connection.query_row(select, [], |row| row.try_into()).optional()?;
        let Some((id, bytes)) = found else { return Ok(None) };
        let select = "SELECT name FROM names_to_blank WHERE replay = ?";
        let names = self.rows(select, [id], |row| row.get(0))?;
        Ok(Some(NamedFilm { id: ReplayId(id), names, film: Film(bytes) }))
    }

    /// Keeps a `film` in which `names` have been blanked, unless another thread has done that meanwhile.
    pub fn save_blanked_film(
        &mut self,
        ReplayId(id): ReplayId,
        names: &[String],
        film: &Film,
    ) -> Result<()> {
        let transaction = self.begin_writing()?;
        for name in names {
            let delete = "DELETE FROM names_to_blank WHERE replay = ? AND name = ?";
            if transaction.execute(delete, params![id, name])? == 0 {
                return Ok(());
            }
        }
        if transaction
            .execute("UPDATE films SET bytes = ? WHERE replay = ?", params![film.0, id])?
            > 0
        {
            let update = "UPDATE replays SET film = ? WHERE id = ?";
            transaction.execute(update, params![film.0.len() as u32, id])?;
        }
        Ok(transaction.commit()?)
    }

    /// The replays under the present rules that are closed or abandoned, and have not been filmed.
    /// A short one that is only somebody's last run is left out until it has been kept for
    /// `last_run_wait`, because the next run usually replaces it before then. All that were saved
    /// before the Unix time `due_before` are included. Those of boards and matches come first.
    pub fn unfilmed_replays(
        &self,
        catalogue: Catalogue,
        last_run_wait: Duration,
        due_before: u64,
    ) -> Result<Vec<ReplayId>> {
        let is_lasting = "(EXISTS (SELECT 1 FROM results WHERE replay = replays.id)
                           OR EXISTS (SELECT 1 FROM matches WHERE replay = replays.id))";
        let has_ended = has_ended();
        let is_long = format!("summary ->> '$.ticks' > {MOST_TICKS_FILMED_ON_DEMAND}");
        // The clock may have been set back since a replay was saved.
        let has_waited = "max(unixepoch() - at, 0) >= ?";
        let select = format!(
            "SELECT id, game, version FROM replays
             WHERE film IS NULL
             AND (at < {due_before} OR {has_ended} AND ({is_lasting} OR {is_long} OR {has_waited}))
             ORDER BY {is_lasting} DESC, at DESC"
        );
        let wait_seconds = last_run_wait.as_secs() as u32;
        let mut ids = Vec::new();
        for (id, game, version) in
            self.rows(&select, [wait_seconds], |row| <(i64, String, u32)>::try_from(row))?
        {
            if catalogue
                .iter()
                .any(|cartridge| cartridge.id == game && cartridge.version == version)
            {
                ids.push(ReplayId(id));
            }
        }
        Ok(ids)
    }

    /// Keeps the `film` of a replay, unless its log has grown from `log_length` meanwhile.
    pub fn save_film(
        &mut self,
        ReplayId(id): ReplayId,
        log_length: usize,
        film: &Film,
    ) -> Result<()> {
        let transaction = self.begin_writing()?;
        let update = "UPDATE replays SET film = ? WHERE id = ? AND length = ?";
        if transaction.execute(update, params![film.0.len() as u32, id, log_length as u32])? > 0 {
            transaction
                .execute("INSERT OR REPLACE INTO films VALUES (?, ?)", params![id, film.0])?;
        }
        Ok(transaction.commit()?)
    }

    fn open_film(&self, ReplayId(id): ReplayId) -> Result<Blob<'_>> {
        Ok(self.connection.blob_open(MAIN_DB, c"films", c"bytes", id, true)?)
    }

    /// The compressed piece of a film that has this `number`, without the rest in memory.
    pub fn film_piece(&self, id: ReplayId, number: usize) -> Result<Vec<u8>> {
        let film = self.open_film(id)?;
        let mut start = 0;
        let mut length = 0;
        for _ in 0..=number {
            let mut length_bytes = [0; 4];
            film.read_at_exact(&mut length_bytes, start + length)?;
            start += length + length_bytes.len();
            length = u32::from_le_bytes(length_bytes) as usize;
        }
        let mut piece = vec![0; length.min(film.len())];
        film.read_at_exact(&mut piece, start)?;
        Ok(piece)
    }

    /// Fills `buffer` from `offset` of a film. Gives false if the film no longer has `film_length`.
    pub fn read_film(
        &self,
        id: ReplayId,
        film_length: usize,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<bool> {
        let film = self.open_film(id)?;
        if film.len() == film_length {
            film.read_at_exact(buffer, offset)?;
        }
        Ok(film.len() == film_length)
    }

    /// The bytes that replays take, of those that have been through filming.
    pub fn replay_space(&self) -> Result<u64> {
        let select = "SELECT total(film + length) FROM replays WHERE film >= 0";
        Ok(self.connection.query_row(select, [], |row| row.get::<_, f64>(0))? as u64)
    }

    /// If replays take more than `most_bytes`, those of the lowest rows give up their space, the
    /// oldest first. A leader's always stays, and an unfinished run gives up only its film. No score
    /// is dropped. Gives how many replays it has taken space from.
    pub fn limit_replay_space(&mut self, most_bytes: u64) -> Result<usize> {
        let mut used = self.replay_space()?;
        if used <= most_bytes {
            return Ok(0);
        }
        let mut candidates = self.candidates()?;
        candidates.sort_by_key(|replay| (Reverse(replay.best_rank), replay.saved_at));
        let transaction = self.begin_writing()?;
        let mut count = 0;
        for replay in candidates {
            if used <= most_bytes / 100 * PERCENT_KEPT || replay.best_rank == 1 {
                break;
            }
            if !replay.can_continue {
                transaction.execute("DELETE FROM replays WHERE id = ?", [replay.id.0])?;
                used = used.saturating_sub(replay.log_bytes.into());
            } else if replay.film_bytes > 0 {
                transaction.execute("DELETE FROM films WHERE replay = ?", [replay.id.0])?;
                transaction.execute("UPDATE replays SET film = 0 WHERE id = ?", [replay.id.0])?;
            } else {
                continue;
            }
            used = used.saturating_sub(replay.film_bytes.into());
            count += 1;
        }
        transaction.commit()?;
        Ok(count)
    }

    fn candidates(&self) -> Result<Vec<Candidate>> {
        let mut candidates = self.rows(
            "SELECT id, length, film, at, EXISTS (SELECT 1 FROM latest WHERE replay = id AND unfinished)
             FROM replays WHERE film >= 0",
            [],
            |row| {
                Ok(Candidate {
                    id: ReplayId(row.get(0)?),
                    log_bytes: row.get(1)?,
                    film_bytes: row.get(2)?,
                    saved_at: row.get(3)?,
                    can_continue: row.get(4)?,
                    best_rank: u32::MAX,
                })
            },
        )?;
        for replay in &mut candidates {
            let select = "SELECT board, behind, id = (
                              SELECT id FROM results WHERE board = own.board ORDER BY behind, id LIMIT 1)
                          FROM results AS own WHERE replay = ?";
            for (board, sort_key, is_first) in
                self.rows(select, [replay.id.0], |row| row.try_into())?
            {
                // Of equal results only the first leads, or any number of replays could.
                let rank =
                    if is_first { 1 } else { rank(&self.connection, board, sort_key)?.max(2) };
                replay.best_rank = replay.best_rank.min(rank);
            }
        }
        Ok(candidates)
    }
}
