//! The store's file: opening it, upgrading it and copying it.

use super::StoreError;
use super::schema::{MIGRATIONS, Result};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, Params, Row, Transaction, TransactionBehavior};
use std::fs::{DirBuilder, File};
use std::path::Path;
use std::time::Duration;

/// "HBLK", so that another program's database is not taken for ours.
const APPLICATION_ID: i32 = 0x4842_4c4b;
const MOST_PAGES_CHECKED: u32 = 4096;
/// How long another process's lock is waited for when opening.
const OPENING_WAIT: Duration = Duration::from_secs(10);
/// How long a query waits for such a lock. It is short, because a commit is tried again.
const QUERY_WAIT: Duration = Duration::from_millis(900);

/// Makes the data folder, for its owner alone.
pub fn make_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub struct Database {
    pub(super) connection: Connection,
}

impl Database {
    /// Makes the file if there is none. A file that is not sound, ours and of a known version
    /// is refused before anything is written.
    pub fn open(file: &Path) -> Result<Self> {
        if let Some(folder) = file.parent() {
            make_folder(folder)?;
        }
        let connection = Connection::open(file).map_err(|error| open_error(file, error))?;
        if connection.is_readonly(rusqlite::MAIN_DB)? {
            return Err(StoreError::ReadOnly);
        }
        connection.busy_timeout(OPENING_WAIT)?;
        let database = Self::checked(connection)?;
        // SQLite does not wait for this lock. If another process holds it, that one makes the switch.
        match database
            .connection
            .pragma_update(None, "journal_mode", "WAL")
            .map_err(StoreError::from)
        {
            Ok(()) | Err(StoreError::Locked) => database.connection.busy_timeout(QUERY_WAIT)?,
            Err(error) => return Err(error),
        }
        database.connection.pragma_update(None, "secure_delete", true)?;
        Ok(database)
    }

    /// For a command that only reads. It needs no right to write the file, and there may be none.
    pub fn to_read(file: &Path) -> Result<Self> {
        if !file.try_exists()? {
            return Ok(Self::in_memory());
        }
        let connection = open_read_only(file)?;
        if version(&connection)? == MIGRATIONS.len() {
            Self::checked(connection)
        } else {
            Self::copy_into_memory(&connection)
        }
    }

    /// Reads the whole file into memory, which needs no right to write it or its folder.
    pub fn copy_of(file: &Path) -> Result<Self> {
        Self::copy_into_memory(&open_read_only(file)?)
    }

    fn copy_into_memory(source: &Connection) -> Result<Self> {
        let mut copy = Connection::open_in_memory()?;
        let step = Backup::new(source, &mut copy)?.step(-1)?;
        if step == StepResult::Done { Self::checked(copy) } else { Err(StoreError::Locked) }
    }

    /// Copies the store in `file`, as it is at one moment, to `copy`, which must be empty or not
    /// exist. Writers neither wait for it nor make it start again.
    pub fn back_up(file: &Path, copy: &Path) -> Result<()> {
        let source = open_read_only(file)?;
        source.execute("VACUUM INTO ?", [uri_of(copy)])?;
        Ok(())
    }

    /// Whether `file` is empty, or a store of any version.
    pub fn is_store(file: &Path) -> bool {
        matches!(open_read_only(file), Ok(_) | Err(StoreError::Newer))
    }

    pub fn in_memory() -> Self {
        let mut database =
            Self { connection: Connection::open_in_memory().expect("there is memory") };
        database.migrate().expect("the schema is valid");
        database
    }

    fn checked(connection: Connection) -> Result<Self> {
        let pages = connection.query_row("PRAGMA page_count", [], |row| row.get::<_, u32>(0))?;
        // Reading all of a large store would hold up every start. Damage there shows when it is met.
        let check = if pages < MOST_PAGES_CHECKED {
            "PRAGMA quick_check(1)"
        } else {
            "PRAGMA quick_check(players)"
        };
        if connection.query_row(check, [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(StoreError::Damaged);
        }
        // The default of 16 is too few for the statements of one save.
        connection.set_prepared_statement_cache_capacity(64);
        let mut database = Self { connection };
        if version(&database.connection)? < MIGRATIONS.len() {
            database.migrate()?;
        }
        Ok(database)
    }

    fn migrate(&mut self) -> Result<()> {
        let transaction = self.begin_writing()?;
        // The version is read again under the lock, because another process may have got here first.
        for step in &MIGRATIONS[version(&transaction)?..] {
            transaction.execute_batch(step)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        Ok(transaction.commit()?)
    }

    /// Shows that a write would reach the disk. Another process's lock will pass, so it is no fault.
    pub fn try_writing(&mut self) -> Result<()> {
        match self.migrate() {
            Err(StoreError::Locked) => Ok(()),
            result => result,
        }
    }

    /// Moves what is in SQLite's log into the file, so that a copy of that alone is whole.
    ///
    /// After an erasure it first rebuilds the file. Deleted rows are overwritten at once, but copies
    /// of them can be left where SQLite has moved rows about, or where an older release deleted them.
    pub fn tidy_up(&mut self) -> Result<()> {
        let select = "SELECT EXISTS (SELECT 1 FROM chores WHERE name = 'vacuum')";
        if self.connection.query_row(select, [], |row| row.get(0))? {
            let rebuilt =
                self.connection.execute_batch("VACUUM; DELETE FROM chores WHERE name = 'vacuum'");
            if let Err(error) = rebuilt {
                tracing::error!(%error, "traces of what was erased may stay in the store until the next stop");
            }
        }
        // It fails while another console is busy with the store, and that one will do it.
        let _ = self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        Ok(())
    }

    /// The size of the file, in bytes.
    pub fn size(&self) -> Result<u64> {
        let select = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(self.connection.query_row(select, [], |row| row.get::<_, i64>(0))? as u64)
    }

    /// Keeps the file from growing past `pages`, or past its present size. SQLite then fails as it
    /// does on a full disk.
    pub fn limit_pages(&mut self, pages: u32) -> Result<()> {
        Ok(self.connection.pragma_update(None, "max_page_count", pages)?)
    }

    pub(super) fn begin_writing(&mut self) -> Result<Transaction<'_>> {
        Ok(self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
    }

    /// What `read` makes of each row of `select`.
    pub(super) fn rows<T>(
        &self,
        select: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(select)?;
        Ok(statement.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
    }
}

/// Every byte is escaped, because a path may hold anything.
fn uri_of(file: &Path) -> String {
    let bytes = file.as_os_str().as_encoded_bytes().iter();
    format!("file:{}", String::from_iter(bytes.map(|byte| format!("%{byte:02x}"))))
}

fn open_read_only(file: &Path) -> Result<Connection> {
    let open = |options: &str| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(uri_of(file) + options, flags)
            .map_err(|error| open_error(file, error))?;
        version(&connection).map(|_| connection)
    };
    match open("") {
        // SQLite cannot make its index file there. With no log, the file is whole without one.
        Err(StoreError::ReadOnly) if !file.with_extension("sqlite-wal").exists() => {
            open("?immutable=1")
        }
        result => result,
    }
}

/// SQLite says only that it cannot open the file. The system says why.
fn open_error(file: &Path, error: rusqlite::Error) -> StoreError {
    // Opening it here is safe, because SQLite holds no lock on a file that it could not open.
    match File::open(file).and_then(|mut file| std::io::Read::read(&mut file, &mut [0])) {
        Err(cause) if cause.kind() != std::io::ErrorKind::NotFound => cause.into(),
        _ => error.into(),
    }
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
        (APPLICATION_ID, ..) => Err(StoreError::Newer),
        _ => Err(StoreError::Foreign),
    }
}
