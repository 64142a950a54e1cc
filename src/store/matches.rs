//! Finished games for several.

use super::Database;
use super::schema::{Result, replay_ids};
use crate::records::{ERASED_NAME, MatchPlayer, MatchRecord, MatchViewer, ReplayId};
use rusqlite::{Connection, params};

const MATCHES_KEPT: i64 = 10_000;
/// Nobody can type `#` into a name.
const HIDDEN_NAME: &str = "#hidden";

impl Database {
    /// The latest `count` that `viewer` may see, newest first.
    pub fn matches(&self, viewer: MatchViewer, count: u32) -> Result<Vec<MatchRecord>> {
        let _same_moment = self.connection.unchecked_transaction()?;
        let found = self.rows(
            "SELECT *, (SELECT id FROM replays WHERE replays.id = replay) AS kept_replay,
                 ?1 OR EXISTS (SELECT 1 FROM match_players WHERE match = matches.id AND owner = ?2) AS sees_all
             FROM matches WHERE NOT is_private OR sees_all ORDER BY id DESC LIMIT ?3",
            params![viewer.is_admin(), viewer.owner(), count],
            |row| {
                let record = MatchRecord {
                    at: row.get::<_, i64>("at")? as u64,
                    room: row.get("room")?,
                    event: row.get("event")?,
                    private: row.get("is_private")?,
                    game: row.get("game")?,
                    mode: row.get("mode")?,
                    title: row.get("title")?,
                    players: Vec::new(),
                    replay: row.get::<_, Option<i64>>("kept_replay")?.map(ReplayId),
                };
                Ok((row.get::<_, i64>("id")?, row.get::<_, bool>("sees_all")?, record))
            },
        )?;
        let mut records = Vec::new();
        for (id, sees_all, mut record) in found {
            record.players = self.players_of_match(id)?;
            for hidden in record.players.iter_mut().filter(|player| !player.is_listed && !sees_all)
            {
                hidden.name = HIDDEN_NAME.into();
                // Its replay has their name.
                record.replay = None;
            }
            records.push(record);
        }
        Ok(records)
    }

    /// Whether the replay is of a match that is private or has a hidden player, and is not for `viewer`.
    pub fn hides_replay(&self, ReplayId(id): ReplayId, viewer: MatchViewer) -> Result<bool> {
        let select = "SELECT coalesce(max(is_private OR NOT is_listed) AND NOT max(coalesce(owner = ?2, FALSE)), FALSE)
                      FROM matches JOIN match_players ON match = matches.id WHERE replay = ?1";
        let is_hidden: bool =
            self.connection.query_row(select, params![id, viewer.owner()], |row| row.get(0))?;
        Ok(is_hidden && !viewer.is_admin())
    }

    fn players_of_match(&self, id: i64) -> Result<Vec<MatchPlayer>> {
        self.rows("SELECT * FROM match_players WHERE match = ? ORDER BY rowid", [id], |row| {
            Ok(MatchPlayer {
                place: row.get("place")?,
                name: row.get("name")?,
                score: row.get("score")?,
                bot: row.get("is_bot")?,
                bot_took_over: row.get("bot_took_over")?,
                owner: row.get("owner")?,
                is_listed: row.get("is_listed")?,
            })
        })
    }
}

/// Gives the replays of the oldest matches, which it displaces.
pub fn save_match(
    connection: &Connection,
    ReplayId(replay): ReplayId,
    record: &MatchRecord,
) -> Result<Vec<ReplayId>> {
    let MatchRecord { at, room, event, private, game, mode, title, players, .. } = record;
    let added = connection.execute(
        "INSERT OR IGNORE INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![replay, *at as i64, room, event, private, game, mode, title],
    )?;
    if added == 0 {
        return Ok(Vec::new());
    }
    let id = connection.last_insert_rowid();
    for MatchPlayer { place, name, score, bot, bot_took_over, owner, is_listed } in players {
        connection
            .prepare_cached("INSERT INTO match_players VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![id, place, name, score, bot, bot_took_over, owner, is_listed])?;
    }
    let newest_dropped = id - MATCHES_KEPT;
    connection.execute("DELETE FROM match_players WHERE match <= ?", [newest_dropped])?;
    replay_ids(connection, "DELETE FROM matches WHERE id <= ? RETURNING replay", [newest_dropped])
}

/// Renames a player in every match. A room that was called after them loses its name.
pub fn rename_in_matches(connection: &Connection, old: &str, new: &str) -> Result<()> {
    connection.execute(
        "UPDATE matches SET room = NULL WHERE room = ltrim(?1, '~') COLLATE NOCASE
         AND EXISTS (SELECT 1 FROM match_players WHERE name = ?1)",
        [old],
    )?;
    connection.execute(
        "UPDATE match_players SET name = ?1, owner = iif(?1 = ?3, NULL, owner) WHERE name = ?2",
        [new, old, ERASED_NAME],
    )?;
    Ok(())
}
