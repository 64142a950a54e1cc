//! Who a server knows: profiles, their names and keys, and bans.

use super::Database;
use super::matches::rename_in_matches;
use super::packs::remove_pack_records;
use super::replays::drop_if_unneeded;
use super::schema::{Result, replay_ids, to_json};
use crate::records::{Account, AccountChange, Ban, ERASED_NAME, STAND_IN_SUFFIX, bot_name};
use crate::replay::Summary;
use rusqlite::{Connection, OptionalExtension, Params, params};
use std::collections::BTreeMap;

impl Database {
    pub fn accounts(&self) -> Result<Vec<Account>> {
        self.rows("SELECT owner, name, keys FROM accounts", [], |row| {
            let keys = row.get::<_, String>(2)?.split_whitespace().map(String::from).collect();
            Ok(Account { owner: row.get(0)?, name: row.get(1)?, keys })
        })
    }

    /// The keys that the first release knew and that have no account yet, earliest first. Each has the
    /// name that it chose or last played under, if any.
    pub fn keys_without_accounts(&self) -> Result<Vec<(String, Option<String>)>> {
        self.rows(
            "SELECT owner, coalesce(
                 (SELECT nullif(settings ->> 'name', '') FROM players WHERE players.owner = known.owner),
                 (SELECT name FROM results WHERE results.owner = known.owner ORDER BY id DESC))
             FROM (SELECT owner, min(at) AS at, min(id) AS id FROM results WHERE owner NOTNULL GROUP BY owner
                   UNION ALL SELECT owner, unixepoch(), rowid FROM players) AS known
             WHERE owner != 'local' AND owner NOT IN (SELECT owner FROM accounts)
             GROUP BY owner ORDER BY min(at), min(id)",
            [],
            |row| row.try_into(),
        )
    }

    /// How `name` is spelled on the boards and in replays, in any letter case.
    pub fn spellings(&self, name: &str) -> Result<Vec<String>> {
        self.rows(
            "SELECT name FROM results WHERE name = ?1 COLLATE NOCASE
             UNION SELECT name FROM replay_names WHERE name = ?1 COLLATE NOCASE",
            [name],
            |row| row.get(0),
        )
    }

    /// The bans that are in force.
    pub fn bans(&self) -> Result<Vec<Ban>> {
        self.rows(
            "SELECT subject, name, until, reason FROM bans LEFT JOIN ban_reasons USING (subject)
             WHERE until ISNULL OR until > unixepoch()",
            [],
            |row| {
                let until = row.get::<_, Option<i64>>(2)?.map(|until| until as u64);
                Ok(Ban { subject: row.get(0)?, name: row.get(1)?, until, reason: row.get(3)? })
            },
        )
    }

    /// All that has been saved as [`Change::ServerState`](super::Change::ServerState), by name.
    pub fn server_state(&self) -> Result<BTreeMap<String, String>> {
        let rows = self.rows("SELECT name, value FROM server_state", [], |row| row.try_into())?;
        Ok(rows.into_iter().collect())
    }

    /// The names that an admin has let through the filter.
    pub fn allowed_names(&self) -> Result<Vec<String>> {
        self.rows("SELECT name FROM allowed_names", [], |row| row.get(0))
    }
}

pub fn save_account_change(connection: &Connection, change: &AccountChange) -> Result<()> {
    match change {
        AccountChange::Put(Account { owner, name, keys }) => {
            connection
                .prepare_cached("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?)")?
                .execute(params![owner, name, keys.join(" ")])?;
        }
        AccountChange::Rename { owner, old, new } => {
            rename(connection, owner.as_deref(), old, new)?
        }
        AccountChange::Merge { from, into } => {
            for statement in [
                "INSERT OR IGNORE INTO progress SELECT ?1, game, level FROM progress WHERE owner = ?2",
                "UPDATE results SET owner = ?1 WHERE owner = ?2",
                "UPDATE match_players SET owner = ?1 WHERE owner = ?2",
                "UPDATE OR IGNORE latest SET owner = ?1 WHERE owner = ?2",
            ] {
                connection.execute(statement, [into, from])?;
            }
        }
        AccountChange::RemoveProfile(owner) => {
            let select = "SELECT name FROM accounts WHERE owner = ?";
            let name: Option<String> =
                connection.query_row(select, [owner], |row| row.get(0)).optional()?;
            connection.execute(
                "DELETE FROM allowed_names WHERE name = ?",
                [name.map(|name| name.to_lowercase())],
            )?;
            for table in ["accounts", "players", "progress"] {
                connection.execute(&format!("DELETE FROM {table} WHERE owner = ?"), [owner])?;
            }
            connection
                .execute("DELETE FROM bans WHERE subject = ? AND until <= unixepoch()", [owner])?;
            connection.execute(
                "DELETE FROM ban_reasons WHERE subject NOT IN (SELECT subject FROM bans)",
                [],
            )?;
            delete_rows(
                connection,
                "DELETE FROM latest WHERE owner = ? RETURNING replay",
                [owner],
            )?;
        }
        AccountChange::RemoveResults { owner, name } => {
            connection.execute("DELETE FROM ghosts WHERE name = ?", [name])?;
            // An unfinished run would earn its rows again.
            delete_rows(
                connection,
                "DELETE FROM latest WHERE owner = ? RETURNING replay",
                [owner],
            )?;
            delete_rows(
                connection,
                "DELETE FROM results WHERE owner = ?1 OR name = ?2 AND ?1 ISNULL RETURNING replay",
                params![owner, name],
            )?;
            rename_in_replays(connection, name, ERASED_NAME)?;
            rename_in_matches(connection, name, ERASED_NAME)?;
            connection.execute("INSERT OR IGNORE INTO chores VALUES ('vacuum')", [])?;
        }
        AccountChange::RemoveRow { board, name, ghost } => {
            let rows = "FROM results WHERE name = ?1
                AND board IN (SELECT id FROM boards WHERE game = ?2 AND version = ?3 AND name = ?4)";
            let values = params![name, board.game, board.version, board.name];
            // An unfinished run would earn the row again.
            let forget_run = format!("DELETE FROM latest WHERE replay IN (SELECT replay {rows})");
            connection.execute(&forget_run, values)?;
            delete_rows(connection, &format!("DELETE {rows} RETURNING replay"), values)?;
            if let Some(level) = ghost {
                connection.execute(
                    "DELETE FROM ghosts WHERE name = ? AND game = ? AND level = ?",
                    params![name, level.game, level.id],
                )?;
            }
        }
        AccountChange::RemovePackRecords(key) => remove_pack_records(connection, key)?,
        AccountChange::Ban(Ban { subject, name, until, reason }) => {
            let until = until.map(|until| until as i64);
            connection.execute(
                "INSERT OR REPLACE INTO bans VALUES (?, ?, ?)",
                params![subject, name, until],
            )?;
            connection.execute("DELETE FROM ban_reasons WHERE subject = ?", [subject])?;
            if let Some(reason) = reason {
                connection.execute("INSERT INTO ban_reasons VALUES (?, ?)", [subject, reason])?;
            }
        }
        AccountChange::Unban(subject) => {
            connection.execute("DELETE FROM bans WHERE subject = ?", [subject])?;
            connection.execute("DELETE FROM ban_reasons WHERE subject = ?", [subject])?;
        }
        AccountChange::AllowName(name) => {
            connection.execute("INSERT OR IGNORE INTO allowed_names VALUES (?)", [name])?;
        }
    }
    Ok(())
}

/// Runs a `DELETE` that returns replays, and drops those of them that nothing needs any more.
fn delete_rows(connection: &Connection, statement: &str, values: impl Params) -> Result<()> {
    for id in replay_ids(connection, statement, values)? {
        connection.execute("UPDATE replays SET closed = TRUE WHERE id = ?", [id.0])?;
        drop_if_unneeded(connection, id)?;
    }
    Ok(())
}

fn rename(connection: &Connection, owner: Option<&str>, old: &str, new: &str) -> Result<()> {
    // Initials that came from the old name go with it.
    let set_name = "SET name = ?1, initials = iif(
        initials = upper(substr(ltrim(name, '~'), 1, 3)), upper(substr(ltrim(?1, '~') || '--', 1, 3)), initials)";
    let whose = if owner.is_some() { "owner" } else { "name" };
    connection
        .prepare_cached(&format!("UPDATE results {set_name} WHERE {whose} = ?2"))?
        .execute([new, owner.unwrap_or(old)])?;
    // A name has one row on a board. The first release's boards have one for each run, and keep them.
    delete_rows(
        connection,
        "DELETE FROM results AS own WHERE name = ?1 AND replay NOTNULL AND EXISTS (
             SELECT 1 FROM results INDEXED BY results_by_name
             WHERE name = ?1 AND board = own.board AND (behind, id) < (own.behind, own.id))
         RETURNING replay",
        [new],
    )?;
    if old != new {
        connection.execute(
            "DELETE FROM ghosts AS own WHERE name = ?1 AND EXISTS (
                 SELECT 1 FROM ghosts WHERE name = ?2 AND game = own.game AND level = own.level
                 AND (version, -ticks) > (own.version, -own.ticks))",
            [new, old],
        )?;
        connection.execute("UPDATE OR IGNORE ghosts SET name = ? WHERE name = ?", [new, old])?;
        connection.execute("DELETE FROM ghosts WHERE name = ?", [old])?;
        rename_in_replays(connection, old, new)?;
        rename_in_matches(connection, old, new)?;
    }
    Ok(())
}

/// Renames a player in every replay, also where a bot had taken their seat.
fn rename_in_replays(connection: &Connection, old: &str, new: &str) -> Result<()> {
    for (old, new) in [(old.to_owned(), new.to_owned()), (bot_name(old), bot_name(new))] {
        let mut delete = connection.prepare_cached(
            "DELETE FROM replay_names WHERE name = ? RETURNING replay, is_in_film",
        )?;
        let found = delete.query_map([&old], |row| <(i64, bool)>::try_from(row))?;
        for (id, is_in_film) in found.collect::<rusqlite::Result<Vec<_>>>()? {
            let select = "SELECT summary FROM replays WHERE id = ?";
            let json: String = connection.query_row(select, [id], |row| row.get(0))?;
            let Ok(mut summary) = serde_json::from_str::<Summary>(&json) else {
                // It cannot be played, and failing here would hold up everybody's saves.
                connection.execute("DELETE FROM replays WHERE id = ?", [id])?;
                continue;
            };
            for seat in summary.seats.iter_mut().filter(|seat| seat.name == old) {
                seat.name.clone_from(&new);
            }
            connection.execute(
                "UPDATE replays SET summary = ? WHERE id = ?",
                params![to_json(&summary), id],
            )?;
            connection.execute(
                "INSERT OR IGNORE INTO replay_names VALUES (?, ?, FALSE)",
                params![id, new],
            )?;
            if is_in_film {
                let insert = "INSERT OR IGNORE INTO names_to_blank VALUES (?, ?)";
                connection.execute(insert, params![id, old.trim_end_matches(STAND_IN_SUFFIX)])?;
            }
        }
    }
    Ok(())
}
