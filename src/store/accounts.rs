//! Reads who a server knows.

use super::Database;
use super::schema::Result;
use crate::records::{Account, Ban};

impl Database {
    pub fn accounts(&self) -> Result<Vec<Account>> {
        let mut select = self.0.prepare("SELECT owner, name, keys FROM accounts")?;
        let rows = select.query_map([], |row| {
            let (owner, name, keys): (_, _, String) = row.try_into()?;
            Ok(Account { owner, name, keys: keys.split_whitespace().map(String::from).collect() })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The keys that the first release knew and that have no account yet, earliest first. Each has the
    /// name that it chose or last played under, if any.
    pub fn keys_without_accounts(&self) -> Result<Vec<(String, Option<String>)>> {
        let mut select = self.0.prepare(
            "SELECT owner, coalesce(
                 (SELECT nullif(settings ->> 'name', '') FROM players WHERE players.owner = known.owner),
                 (SELECT name FROM results WHERE results.owner = known.owner ORDER BY id DESC))
             FROM (SELECT owner, min(at) AS at, min(id) AS id FROM results WHERE owner NOTNULL GROUP BY owner
                   UNION ALL SELECT owner, unixepoch(), rowid FROM players) AS known
             WHERE owner != 'local' AND owner NOT IN (SELECT owner FROM accounts)
             GROUP BY owner ORDER BY min(at), min(id)",
        )?;
        Ok(select.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
    }

    /// How `name` is spelled on the boards, in any letter case.
    pub fn spellings(&self, name: &str) -> Result<Vec<String>> {
        let mut select =
            self.0.prepare("SELECT DISTINCT name FROM results WHERE name = ? COLLATE NOCASE")?;
        Ok(select.query_map([name], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn bans(&self) -> Result<Vec<Ban>> {
        let mut select = self.0.prepare(
            "SELECT subject, name, until FROM bans WHERE until ISNULL OR until > unixepoch()",
        )?;
        let rows = select.query_map([], |row| {
            let (subject, name, until): (_, _, Option<i64>) = row.try_into()?;
            Ok(Ban { subject, name, until: until.map(|it| it as u64) })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The size of the file, in bytes.
    pub fn size(&self) -> Result<u64> {
        let select = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(self.0.query_row(select, [], |row| row.get::<_, i64>(0))? as u64)
    }
}
