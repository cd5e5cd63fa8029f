//! Opens a database file, and says what is wrong if that cannot be done.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{
    Connection, ErrorCode, MAIN_DB, OpenFlags, Params, Row, Transaction, TransactionBehavior,
};

use super::ids::Moment;
use super::round_lock::RoundLock;
use super::whole_file;
use crate::language::tr;
use crate::rules::text::clean;

/// Of schema.sql. A released one is never changed without a migration from it.
pub const VERSION: i32 = 3;
/// "SNOW". It tells the game's files from other programs'.
const APPLICATION: i32 = 0x534E_4F57;
/// How long to wait for other games to finish writing.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub enum Problem {
    NoFolder,
    /// The disk may be full, read-only or gone, and may be well again later.
    Disk(String),
    Damaged,
    /// migration.rs can bring it up to date.
    Older,
    Newer,
    /// SQLite would not run one of our own statements.
    OurMistake(String),
}

/// Makes no file, and no table.
pub fn open(path: &Path) -> Result<Connection, Problem> {
    // Even a reader may have to undo a write that a kill left half done.
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(PATIENCE)?;
    // In KiB. The system keeps the pages too, and a long history would fill the usual 2 MiB.
    connection.pragma_update(None, "cache_size", -64)?;
    Ok(connection)
}

/// Saves a database that was made in memory, unless another game has just made the file. The file is
/// whole from the moment that it has its name, so an empty one can only be a damaged one.
pub fn create(path: &Path, database: &mut Connection) -> Result<(), Problem> {
    let home = path.parent().unwrap_or(path);
    fs::create_dir_all(home)?;
    let _turn = RoundLock::wait_for(home, "first");
    if !path.exists() {
        whole_file::write(path, &database.serialize(MAIN_DB)?)?;
    }
    Ok(())
}

pub fn check_version(connection: &Connection) -> Result<(), Problem> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (number("application_id")?, number("user_version")?) {
        (APPLICATION, VERSION) => Ok(()),
        (APPLICATION, version) if version > VERSION => Err(Problem::Newer),
        (APPLICATION, 1..) => Err(Problem::Older),
        _ => Err(Problem::Damaged),
    }
}

/// A database in memory with the content of a file, which can be changed without touching the file.
pub fn in_memory(bytes: &[u8]) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    connection.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), false)?;
    Ok(connection)
}

/// A database in memory, with the game's tables and nothing in them.
pub fn empty() -> rusqlite::Result<Connection> {
    let connection = Connection::open_in_memory()?;
    connection.pragma_update(None, "application_id", APPLICATION)?;
    connection.pragma_update(None, "user_version", VERSION)?;
    connection.execute_batch(include_str!("schema.sql"))?;
    Ok(connection)
}

/// SQLite would read the missing end of a page as zeros. To be asked while it holds the file's lock.
pub fn check_length(connection: &Connection, path: &Path) -> Result<(), Problem> {
    let page: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    if path.metadata()?.len().is_multiple_of(page.into()) {
        Ok(())
    } else {
        Err(Problem::Damaged)
    }
}

/// Reads the whole file, and fails if it is damaged.
pub fn check(connection: &Connection) -> rusqlite::Result<()> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" {
        return Ok(());
    }
    let corrupt = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT);
    Err(rusqlite::Error::SqliteFailure(corrupt, Some(verdict)))
}

pub fn prepare_to_write(connection: &Connection) -> Result<(), Problem> {
    // A commit survives a power cut, which on macOS takes `fullfsync`.
    Ok(connection.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON",
    )?)
}

/// Writes the file afresh, so that no trace is left of what was deleted.
pub fn wipe_unused_space(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch("VACUUM")
}

/// The stamp of a change: now, or just after the latest of those that it replaces, which `query`
/// gives. So it beats them even if their clock was ahead, and no other change is affected.
pub fn stamp(
    db: &Connection,
    now: Moment,
    query: &str,
    values: impl Params,
) -> rusqlite::Result<Moment> {
    let latest: Option<Moment> = db.query_row(query, values, |row| row.get(0))?;
    Ok(latest.map_or(now, |latest| now.max(latest.plus(1))))
}

pub fn execute(db: &Connection, statement: &str, values: impl Params) -> rusqlite::Result<()> {
    db.execute(statement, values).map(drop)
}

/// Every row of a query.
pub fn rows<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    connection
        .prepare(query)?
        .query_map(values, read)?
        .collect()
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        let Some(code) = error.sqlite_error_code() else {
            return match error {
                // The game never writes a value of the wrong kind.
                FromSqlConversionFailure(..)
                | IntegralValueOutOfRange(..)
                | InvalidColumnType(..)
                | Utf8Error(..) => Self::Damaged,
                _ => Self::OurMistake(error.to_string()),
            };
        };
        match code {
            ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt => Self::Damaged,
            ErrorCode::Unknown | ErrorCode::ApiMisuse | ErrorCode::ConstraintViolation => {
                Self::OurMistake(error.to_string())
            }
            _ => Self::Disk(error.to_string()),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.to_string())
    }
}

impl Problem {
    pub fn warning(&self, path: &Path) -> String {
        let file = clean(&path.to_string_lossy());
        match self {
            Self::NoFolder => tr!(
                "Nothing is being saved, as there is no home folder. To save, set SNOWMAN_HOME to a folder that can be written."
            ),
            Self::Disk(error) => tr!(
                "Cannot save to {file}: {error}. You can play on. To save, make room or set SNOWMAN_HOME to a folder that can be written.",
                file,
                error = clean(error)
            ),
            Self::Older => tr!(
                "{file} is from an older snowman. Start the game again, which brings it up to date.",
                file
            ),
            Self::Newer => tr!(
                "{file} is from a newer snowman, so it is left alone and not added to. Update snowman to use it.",
                file
            ),
            Self::OurMistake(error) => tr!(
                "Snowman made a mistake in using {file}, which is left as it was. Please report this: {error}",
                file,
                error = clean(error)
            ),
            Self::Damaged => tr!(
                "{file} is damaged, so it is left alone and not added to. Move it away to start afresh. Then get the marks back from your latest copy, with Bring in a copy or: snowman merge FILE",
                file
            ),
        }
    }
}

/// It waits its turn at the start, since one that began by reading could not wait later.
pub fn begin(connection: &Connection) -> rusqlite::Result<Transaction<'_>> {
    Transaction::new_unchecked(connection, TransactionBehavior::Immediate)
}
