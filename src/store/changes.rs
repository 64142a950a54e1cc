//! Writes changes to who a server knows.

use super::schema::Result;
use super::tapes::drop_if_unused;
use crate::records::{Account, Ban, Change, ReplayId};
use rusqlite::{Connection, Params, params};

/// Runs a statement that gives back replays, and drops those of them that nothing needs any more.
fn remove(connection: &Connection, statement: &str, values: impl Params) -> Result<()> {
    let mut statement = connection.prepare(statement)?;
    let replays = statement.query_map(values, |row| row.get::<_, Option<i64>>(0))?;
    for replay in replays.collect::<rusqlite::Result<Vec<_>>>()?.into_iter().flatten() {
        connection.execute("UPDATE replays SET closed = TRUE WHERE id = ?", [replay])?;
        drop_if_unused(connection, ReplayId(replay))?;
    }
    Ok(())
}

pub fn save_change(connection: &Connection, change: &Change) -> Result<()> {
    match change {
        Change::Account(Account { owner, name, keys }) => {
            connection.execute(
                "INSERT OR REPLACE INTO accounts VALUES (?, ?, ?)",
                params![owner, name, keys.join(" ")],
            )?;
        }
        Change::Rename { owner, old, new } => {
            // Initials that came from the old name go with it.
            let rename = "UPDATE results SET name = ?1, initials = iif(
                              initials = upper(substr(ltrim(name, '~'), 1, 3)), upper(substr(ltrim(?1, '~') || '--', 1, 3)), initials)
                          WHERE owner = ?3 OR name = ?2 AND ?3 ISNULL";
            connection.execute(rename, params![new, old, owner])?;
            connection
                .execute("UPDATE OR IGNORE ghosts SET name = ? WHERE name = ?", [new, old])?;
            connection.execute("DELETE FROM ghosts WHERE name = ?1 AND ?1 != ?2", [old, new])?;
            // The first release's boards have a row for each run, and keep them all.
            let worse = "DELETE FROM results AS own WHERE name = ?1 AND replay NOTNULL AND EXISTS (
                             SELECT 1 FROM results INDEXED BY results_by_name
                             WHERE name = ?1 AND board = own.board AND (behind, id) < (own.behind, own.id))
                         RETURNING replay";
            remove(connection, worse, [new])?;
        }
        Change::Merge { from, into } => {
            connection.execute("INSERT OR IGNORE INTO progress SELECT ?, game, level FROM progress WHERE owner = ?", [into, from])?;
            connection.execute("UPDATE results SET owner = ? WHERE owner = ?", [into, from])?;
            connection
                .execute("UPDATE OR IGNORE latest SET owner = ? WHERE owner = ?", [into, from])?;
        }
        Change::Forget(owner) => {
            for table in ["accounts", "players", "progress"] {
                connection.execute(&format!("DELETE FROM {table} WHERE owner = ?"), [owner])?;
            }
            remove(connection, "DELETE FROM latest WHERE owner = ? RETURNING replay", [owner])?;
        }
        Change::RemoveResults { owner, name } => {
            connection.execute("DELETE FROM ghosts WHERE name = ?", [name])?;
            // An unfinished run would earn its rows again.
            remove(connection, "DELETE FROM latest WHERE owner = ? RETURNING replay", [owner])?;
            let rows =
                "DELETE FROM results WHERE owner = ?1 OR name = ?2 AND ?1 ISNULL RETURNING replay";
            remove(connection, rows, params![owner, name])?;
        }
        Change::Ban(Ban { subject, name, until }) => {
            connection.execute(
                "INSERT OR REPLACE INTO bans VALUES (?, ?, ?)",
                params![subject, name, until.map(|it| it as i64)],
            )?;
        }
        Change::Unban(subject) => {
            _ = connection.execute("DELETE FROM bans WHERE subject = ?", [subject])?
        }
    }
    Ok(())
}
