//! The schema and its queries.

use crate::console::{Batch, Identity, Profile, Score, Settings};
use crate::games::CATALOGUE;
use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior, params};
use std::path::Path;
use std::time::Duration;

/// "HBLK", so that another program's database is not taken for ours.
const APPLICATION_ID: i32 = 0x4842_4c4b;
const SCORES_KEPT: u32 = 1000;
const MOST_PLAYERS: u32 = 100_000;
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

/// Step N takes the schema from version N to N + 1. A released step never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE players (owner TEXT PRIMARY KEY, settings TEXT NOT NULL) STRICT;
    CREATE TABLE progress (
        owner TEXT NOT NULL, game TEXT NOT NULL, level INTEGER NOT NULL,
        PRIMARY KEY (owner, game, level)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY, ticket INTEGER NOT NULL UNIQUE, owner TEXT,
        game TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL,
        initials TEXT NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX ranking ON scores (game, score DESC, id);
"];

/// The `owner` column's value for a player.
fn id(owner: &Identity) -> Option<&str> {
    match owner {
        Identity::Local => Some("local"),
        Identity::Key(fingerprint) => Some(fingerprint),
        Identity::Guest => None,
    }
}

pub struct Database(Connection);

impl Database {
    /// Makes the file if there is none. A file that is not sound, ours and of a known version
    /// is refused before anything is written.
    pub fn open(file: &Path) -> Result<Self> {
        if let Some(folder) = file.parent() {
            super::make_folder(folder).context("the data folder cannot be made")?;
        }
        let connection = Connection::open(file).context("the store cannot be opened")?;
        let mut database = Self(connection);
        database.wait_for_locks(true)?;
        let verdict =
            database.0.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
        ensure!(verdict.context("the store is damaged")? == "ok", "the store is damaged");
        if version(&database.0)? < MIGRATIONS.len() {
            database.migrate()?;
        }
        database.use_wal()?;
        Ok(database)
    }

    pub fn in_memory() -> Self {
        let mut database = Self(Connection::open_in_memory().expect("there is memory"));
        database.migrate().expect("the schema is valid");
        database
    }

    pub(super) fn wait_for_locks(&self, waits: bool) -> rusqlite::Result<()> {
        self.0.busy_timeout(if waits { BUSY_TIMEOUT } else { Duration::ZERO })
    }

    fn migrate(&mut self) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Asked again under the lock, because another process may have got here first.
        for step in &MIGRATIONS[version(&transaction)?..] {
            transaction.execute_batch(step)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        Ok(transaction.commit()?)
    }

    /// SQLite does not wait for this lock. If another process holds it, that one makes the switch.
    fn use_wal(&self) -> rusqlite::Result<()> {
        match self.0.pragma_update(None, "journal_mode", "WAL") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => Ok(()),
            result => result,
        }
    }

    pub fn profile(&self, owner: &Identity) -> Result<Profile> {
        let select = "SELECT settings FROM players WHERE owner = ?";
        let settings =
            self.0.query_row(select, [id(owner)], |row| row.get::<_, String>(0)).optional()?;
        let mut select =
            self.0.prepare_cached("SELECT game, level FROM progress WHERE owner = ?")?;
        let progress = select.query_map([id(owner)], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(Profile {
            settings: Settings::read(&settings.unwrap_or_default()),
            progress: progress.collect::<Result<_, _>>()?,
        })
    }

    /// Gives false if there is no room for a new player, whose scores are still saved.
    pub fn save(&mut self, owner: &Identity, batch: &Batch) -> Result<bool> {
        let personal =
            id(owner).filter(|_| !(batch.settings.is_empty() && batch.progress.is_empty()));
        if personal.is_none() && batch.scores.is_empty() {
            return Ok(true);
        }
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for Score { ticket, game, score, level, initials, name, .. } in &batch.scores {
            transaction.execute(
                "INSERT INTO scores (ticket, owner, game, score, level, initials, name, at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, unixepoch())
                 ON CONFLICT (ticket) DO UPDATE SET score = ?4, level = ?5, initials = ?6, name = ?7",
                params![ticket, id(owner), game, score, level, initials, name],
            )?;
            transaction.execute(
                "DELETE FROM scores WHERE id IN (
                     SELECT id FROM scores WHERE game = ? ORDER BY score DESC, id LIMIT -1 OFFSET ?)",
                params![game, SCORES_KEPT],
            )?;
        }
        let has_room = personal.map_or(Ok(true), |id| save_profile(&transaction, id, batch))?;
        transaction.commit()?;
        Ok(has_room)
    }

    /// Every game's ten best scores, best first. The earlier of equal scores leads.
    pub fn top_tens(&self) -> Result<Vec<Score>> {
        let mut select = self.0.prepare_cached(
            "SELECT ticket, game, score, level, initials, name, date(at, 'unixepoch')
             FROM scores WHERE game = ? ORDER BY score DESC, id LIMIT 10",
        )?;
        let mut scores = Vec::new();
        for cartridge in CATALOGUE {
            let mut rows = select.query([cartridge.id])?;
            while let Some(row) = rows.next()? {
                let (ticket, game, score, level, initials, name, date) = row.try_into()?;
                scores.push(Score { ticket, game, score, level, initials, name, date });
            }
        }
        Ok(scores)
    }
}

/// Gives false if this is a new player and the store is full.
fn save_profile(connection: &Connection, id: &str, batch: &Batch) -> Result<bool> {
    let changed = connection.execute(
        "INSERT INTO players SELECT ?1, ?2
         WHERE EXISTS (SELECT 1 FROM players WHERE owner = ?1) OR (SELECT count(*) FROM players) < ?3
         ON CONFLICT (owner) DO UPDATE SET settings = json_patch(settings, ?2)",
        params![id, serde_json::to_string(&batch.settings)?, MOST_PLAYERS],
    )?;
    for (game, level) in batch.progress.iter().filter(|_| changed > 0) {
        connection
            .execute("INSERT OR IGNORE INTO progress VALUES (?, ?, ?)", params![id, game, level])?;
    }
    Ok(changed > 0)
}

/// The schema's version, if this program may use it.
fn version(connection: &Connection) -> Result<usize> {
    let select = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    match connection.query_row(select, [], |row| <(i32, u32, u32)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version, _) if version as usize <= MIGRATIONS.len() => {
            Ok(version as usize)
        }
        (APPLICATION_ID, ..) => bail!("the store is from a newer halfblock"),
        _ => bail!("the store is some other program's database"),
    }
}
