//! The file, and players' profiles in it.

use super::Trouble;
use super::changes::save_change;
use super::results::{save_entry, save_ghost};
use super::schema::{MIGRATIONS, Result, id};
use super::tapes::{drop_if_unused, is_overtaken, save_part};
use crate::records::{Batch, Identity, Profile, Settings};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, OptionalExtension, TransactionBehavior, params};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{DirBuilder, File};
use std::path::Path;
use std::time::Duration;

/// "HBLK", so that another program's database is not taken for ours.
const APPLICATION_ID: i32 = 0x4842_4c4b;
const MOST_PAGES_CHECKED: u32 = 4096;
const MOST_PLAYERS: u32 = 100_000;
/// How long another process's lock is waited for: when opening, and by a query that can be retried.
const OPENING_WAIT: Duration = Duration::from_secs(10);
const QUERY_WAIT: Duration = Duration::from_millis(900);

/// Makes the data folder, for its owner alone.
pub fn make_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub struct Database(pub(super) Connection);

impl Database {
    /// Makes the file if there is none. A file that is not sound, ours and of a known version
    /// is refused before anything is written.
    pub fn open(file: &Path) -> Result<Self> {
        file.parent().map(make_folder).transpose()?;
        let connection = Connection::open(file).map_err(|error| unopened(file, error))?;
        if connection.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Trouble::ReadOnly);
        }
        connection.busy_timeout(OPENING_WAIT)?;
        let database = Self(connection).checked()?;
        // SQLite does not wait for this lock. If another process holds it, that one makes the switch.
        match database.0.pragma_update(None, "journal_mode", "WAL").map_err(Trouble::from) {
            Ok(()) | Err(Trouble::Locked) => database.0.busy_timeout(QUERY_WAIT)?,
            Err(trouble) => return Err(trouble),
        }
        Ok(database)
    }

    /// For a command that only reads. It needs no right to write the file, and there may be none.
    pub fn to_read(file: &Path) -> Result<Self> {
        if file.try_exists()? { Self::read_only(file, false) } else { Ok(Self::in_memory()) }
    }

    /// Reads the whole file into memory, which needs no right to write it or its folder.
    pub fn copy_of(file: &Path) -> Result<Self> {
        Self::read_only(file, true)
    }

    /// A file that must be migrated is `copied` in any case.
    fn read_only(file: &Path, copied: bool) -> Result<Self> {
        let copy = |options: &str| {
            let path =
                file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}"));
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            let uri = format!("file:{}{options}", String::from_iter(path));
            let source =
                Connection::open_with_flags(uri, flags).map_err(|it| unopened(file, it))?;
            if version(&source)? == MIGRATIONS.len() && !copied {
                return Self(source).checked();
            }
            let mut copy = Connection::open_in_memory()?;
            let step = Backup::new(&source, &mut copy)?.step(-1)?;
            if step == StepResult::Done { Self(copy).checked() } else { Err(Trouble::Locked) }
        };
        match copy("") {
            // SQLite cannot make its index file there. With no log, the file is whole without one.
            Err(Trouble::ReadOnly) if !file.with_extension("sqlite-wal").exists() => {
                copy("?immutable=1")
            }
            result => result,
        }
    }

    fn checked(mut self) -> Result<Self> {
        let pages = self.0.query_row("PRAGMA page_count", [], |row| row.get::<_, u32>(0))?;
        // Reading all of a large store would hold up every start. Damage there shows when it is met.
        let check = if pages < MOST_PAGES_CHECKED {
            "PRAGMA quick_check(1)"
        } else {
            "PRAGMA quick_check(players)"
        };
        if self.0.query_row(check, [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(Trouble::Damaged);
        }
        if version(&self.0)? < MIGRATIONS.len() {
            self.migrate()?;
        }
        Ok(self)
    }

    /// Shows that a write would reach the disk. Another process's lock will pass, so it is no fault.
    pub fn try_writing(&mut self) -> Result<()> {
        self.migrate().or_else(|it| if it == Trouble::Locked { Ok(()) } else { Err(it) })
    }

    /// Moves what is in SQLite's log into the file, so that a copy of that alone is whole.
    pub fn checkpoint(&self) {
        // It fails while another console is busy with the store, and that one will do it.
        let _ = self.0.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    }

    pub fn in_memory() -> Self {
        let mut database = Self(Connection::open_in_memory().expect("there is memory"));
        database.migrate().expect("the schema is valid");
        database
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

    /// What `owner` has stored, with what is still `unsaved` laid over it.
    pub fn profile(&self, owner: &Identity, unsaved: Batch) -> Result<Profile> {
        let select = "SELECT settings FROM players WHERE owner = ?";
        let json =
            self.0.query_row(select, [id(owner)], |row| row.get::<_, String>(0)).optional()?;
        let mut settings: Map<String, Value> =
            serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default();
        let mut select =
            self.0.prepare_cached("SELECT game, level FROM progress WHERE owner = ?")?;
        let rows = select.query_map([id(owner)], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let mut progress = rows.collect::<rusqlite::Result<BTreeSet<_>>>()?;
        if id(owner).is_some() {
            settings.extend(unsaved.settings);
            progress.extend(unsaved.progress);
        }
        Ok(Profile { settings: Settings::read(settings), progress })
    }

    /// Saves all or nothing. Gives the new players for whom there is no room; their scores are saved.
    pub fn save(&mut self, batches: &BTreeMap<Identity, Batch>) -> Result<BTreeSet<Identity>> {
        let mut left_out = BTreeSet::new();
        if batches.is_empty() {
            return Ok(left_out);
        }
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (owner, batch) in batches {
            let (mut displaced, mut overtaken) = (Vec::new(), BTreeSet::new());
            for part in &batch.parts {
                if part.slot.is_some()
                    && is_overtaken(&transaction, part.id, part.from, &part.tape)?
                {
                    overtaken.insert(part.id);
                } else {
                    displaced.extend(save_part(&transaction, owner, part)?);
                }
            }
            for entry in batch.entries.iter().filter(|it| !overtaken.contains(&it.replay)) {
                displaced.extend(save_entry(&transaction, owner, entry)?);
            }
            let mut ghosts = batch.ghosts.iter().filter(|(run, _)| !overtaken.contains(run));
            ghosts.try_for_each(|(_, ghost)| save_ghost(&transaction, ghost))?;
            displaced.into_iter().try_for_each(|replay| drop_if_unused(&transaction, replay))?;
            let personal = !(batch.settings.is_empty() && batch.progress.is_empty());
            if let Some(id) = id(owner).filter(|_| personal)
                && !save_profile(&transaction, id, batch)?
            {
                left_out.insert(owner.clone());
            }
        }
        batches
            .values()
            .flat_map(|batch| &batch.changes)
            .try_for_each(|change| save_change(&transaction, change))?;
        transaction.commit()?;
        Ok(left_out)
    }
}

/// SQLite says only that it cannot open the file. The system says why.
fn unopened(file: &Path, error: rusqlite::Error) -> Trouble {
    // Opening it here is safe, because SQLite holds no lock on a file that it could not open.
    match File::open(file).and_then(|mut file| std::io::Read::read(&mut file, &mut [0])) {
        Err(cause) if cause.kind() != std::io::ErrorKind::NotFound => cause.into(),
        _ => error.into(),
    }
}

/// Gives false if this is a new player and the store is full.
fn save_profile(connection: &Connection, id: &str, batch: &Batch) -> Result<bool> {
    let changed = connection.execute(
        "INSERT INTO players SELECT ?1, ?2
         WHERE EXISTS (SELECT 1 FROM players WHERE owner = ?1) OR (SELECT count(*) FROM players) < ?3
         ON CONFLICT (owner) DO UPDATE SET settings = json_patch(settings, ?2)",
        params![id, Value::from(batch.settings.clone()).to_string(), MOST_PLAYERS],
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
        (APPLICATION_ID, ..) => Err(Trouble::Newer),
        _ => Err(Trouble::Foreign),
    }
}
