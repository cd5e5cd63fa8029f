//! A whole copy of the database, to keep or to carry to another computer. merge.sql has the rules
//! for taking one in.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use rusqlite::{Connection, MAIN_DB};

use super::connection::{self, Problem};
use super::database::{Store, begin};
use super::roster::Roster;
use super::{lists, players};
use crate::failure::Failure;
use crate::language::tr;
use crate::rules::text::clean;

const HEADER: &[u8] = b"SQLite format 3\0";
/// A copy is read into memory, so that its file is never locked or changed.
const MOST_BYTES: u64 = 1 << 30;

impl Store {
    /// The content of its file.
    pub fn copy(&mut self) -> Result<Vec<u8>, Failure> {
        self.read(connection::check);
        self.check_was_read()?;
        let bytes_of = |db: &mut Connection| Ok(db.serialize(MAIN_DB)?.to_vec());
        let bytes = match &mut self.connection {
            Some(db) => bytes_of(db),
            None => empty().and_then(|mut db| bytes_of(&mut db)),
        };
        bytes.map_err(|error| Failure::Unusable(Problem::from(error).warning(&self.path())))
    }

    /// Returns a sentence on what it brought in.
    pub fn merge(&mut self, path: &Path) -> Result<String, Failure> {
        let file = clean(&path.to_string_lossy());
        let bytes =
            read_copy(path).map_err(|problem| Failure::Unusable(refusal(&problem, &file)))?;
        let merged = self
            .connection_to_write()
            .and_then(|db| Ok(take_in(db, &bytes)?));
        let [pupils, lists, rounds, tests, answers] =
            merged.map_err(|problem| Failure::Unusable(problem.warning(&self.path())))?;
        self.erase_old_files();
        Ok(tr!(
            "Brought in from {file}. New pupils: {pupils}. Lists: {lists}. Rounds: {rounds}. Tests: {tests}. Answers: {answers}.",
            file,
            pupils,
            lists,
            rounds,
            tests,
            answers
        ))
    }
}

fn empty() -> rusqlite::Result<Connection> {
    let db = Connection::open_in_memory()?;
    connection::add_tables(&db).map(|()| db)
}

/// It is tried on an empty database first, so that a bad one never touches the real one.
fn read_copy(path: &Path) -> Result<Vec<u8>, Problem> {
    let (about, mut bytes) = (path.metadata()?, Vec::new());
    if about.is_file() && about.len() <= MOST_BYTES {
        File::open(path)?.read_to_end(&mut bytes)?;
    }
    let mut copy = Connection::open_in_memory().map_err(io::Error::other)?;
    let is_sound = |copy: &Connection| {
        let check = "SELECT (SELECT * FROM pragma_integrity_check(1)) = 'ok'
                     AND NOT EXISTS (SELECT * FROM sqlite_schema WHERE rootpage = 0)";
        copy.query_row(check, [], |row| row.get(0)) == Ok(true)
    };
    let is_usable = bytes.starts_with(HEADER)
        && copy
            .deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), true)
            .is_ok()
        && connection::has_tables(&copy)?
        && is_sound(&copy)
        && empty().and_then(|mut db| take_in(&mut db, &bytes)).is_ok();
    is_usable.then_some(bytes).ok_or(Problem::Damaged)
}

fn refusal(problem: &Problem, file: &str) -> String {
    match problem {
        Problem::Disk(error) => tr!(
            "{file} cannot be read: {error}. Check its name.",
            file,
            error
        ),
        Problem::Newer => tr!(
            "{file} is from a newer snowman. Update yours, and try again.",
            file
        ),
        _ => tr!(
            "{file} is damaged, or is no copy from snowman. Make one with Save a copy.",
            file
        ),
    }
}

/// Returns how many pupils, lists, rounds, tests and answers are new.
fn take_in(db: &mut Connection, bytes: &[u8]) -> rusqlite::Result<[usize; 5]> {
    db.execute_batch("ATTACH ':memory:' AS copy")?;
    let merged = db
        .deserialize_read_exact("copy", bytes, bytes.len(), false)
        .and_then(|()| {
            let transaction = begin(db)?;
            let before = counts(db)?;
            db.execute_batch(include_str!("merge.sql"))?;
            players::finish_erasing(db)?;
            let after = counts(db)?;
            transaction.commit()?;
            Ok(std::array::from_fn(|kind| {
                after[kind].saturating_sub(before[kind])
            }))
        });
    db.execute_batch("DETACH copy")?;
    merged
}

fn counts(db: &Connection) -> rusqlite::Result<[usize; 5]> {
    let count = |rows: &str| {
        let query = format!("SELECT count(*) FROM {rows}");
        db.query_row(&query, [], |row| {
            row.get::<_, i64>(0).map(|count| count as usize)
        })
    };
    Ok([
        Roster::read(db)?.players().len(),
        lists::names(db)?.len(),
        count("round WHERE day IS NOT NULL")?,
        count("sitting")?,
        count("answer WHERE typed IS NOT NULL")?,
    ])
}
