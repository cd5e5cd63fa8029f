//! A whole copy of the database, to keep or to carry to another computer. merge.sql has the rules
//! for taking one in.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB};

use super::connection::{self, Problem, begin, empty};
use super::database::Store;
use super::news::{Contents, News};
use super::{collection, erasing, migration};
use crate::failure::Failure;
use crate::language::tr;
use crate::rules::text::clean;

const HEADER: &[u8] = b"SQLite format 3\0";
/// A copy is read into memory, so that its file is never locked or changed.
const MOST_BYTES: u64 = 1 << 30;

/// What came of taking in some copies.
#[derive(Default)]
pub struct Merged {
    /// How many copies were taken in.
    pub taken: usize,
    /// Why each of the others was not.
    pub refusals: Vec<String>,
    pub news: News,
    pub has_deleted_old_files: bool,
}

impl Store {
    /// The content of its file.
    pub fn copy(&mut self) -> Result<Vec<u8>, Failure> {
        self.check_whole_file()?;
        let bytes = match &mut self.connection {
            Some(db) => bytes_of(db),
            None => empty().and_then(|mut db| bytes_of(&mut db)),
        };
        bytes.map_err(|error| self.failure(error.into()))
    }

    /// One bad copy on a stick does not keep the others out.
    pub fn merge(&mut self, paths: &[PathBuf]) -> Result<Merged, Failure> {
        self.check_whole_file()?;
        if !self.saves() {
            return Err(Failure::Unusable(self.new_warnings().join("\n")));
        }
        let mut merged = Merged::default();
        let (before, erased_before) = (Contents::of(self), self.erased_rows());
        // The copies are gathered in memory first. So a bad one never touches the real file, and nothing
        // is erased before every copy has had its say.
        let mut gathered = empty().map_err(|error| self.failure(error.into()))?;
        for path in paths {
            match read_copy(path).and_then(|bytes| {
                take_in(&mut gathered, &bytes, |_| Ok(())).or(Err(Problem::Damaged))
            }) {
                Ok(()) => merged.taken += 1,
                Err(problem) => merged.refusals.push(refusal(&problem, path)),
            }
        }
        if merged.taken > 0 {
            let taken = self
                .connection_to_write()
                .and_then(|db| Ok(take_in(db, &bytes_of(&mut gathered)?, tidy)?));
            taken.map_err(|problem| self.failure(problem))?;
        }
        let after = Contents::of(self);
        merged.news = after.news_since(&before);
        self.check_was_read()?;
        if self.erased_rows() > erased_before {
            merged.has_deleted_old_files = self.has_old_files();
            self.leave_no_trace();
        }
        Ok(merged)
    }

    fn failure(&self, problem: Problem) -> Failure {
        Failure::Unusable(problem.warning(&self.path()))
    }
}

fn bytes_of(db: &mut Connection) -> rusqlite::Result<Vec<u8>> {
    Ok(db.serialize(MAIN_DB)?.to_vec())
}

/// The bytes of a copy, brought up to today's version.
fn read_copy(path: &Path) -> Result<Vec<u8>, Problem> {
    let about = path.metadata()?;
    let mut bytes = Vec::new();
    if about.is_file() && about.len() <= MOST_BYTES {
        File::open(path)?.read_to_end(&mut bytes)?;
    }
    if !bytes.starts_with(HEADER) {
        return Err(Problem::Damaged);
    }
    let mut copy = connection::in_memory(&bytes)?;
    // The game makes no view or trigger, and a merge must not run someone else's.
    let has_only_tables = "SELECT NOT EXISTS (SELECT * FROM sqlite_schema WHERE rootpage = 0)";
    if connection::check(&copy).is_err()
        || copy.query_row(has_only_tables, [], |row| row.get(0)) != Ok(true)
    {
        return Err(Problem::Damaged);
    }
    connection::check_length(&copy, path)?;
    migration::run(&copy)?;
    connection::check_version(&copy)?;
    Ok(bytes_of(&mut copy)?)
}

fn refusal(problem: &Problem, path: &Path) -> String {
    let file = clean(&path.to_string_lossy());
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

/// `afterward` is part of the same transaction.
fn take_in(
    db: &mut Connection,
    bytes: &[u8],
    afterward: fn(&Connection) -> rusqlite::Result<()>,
) -> rusqlite::Result<()> {
    db.execute_batch("ATTACH ':memory:' AS copy")?;
    let merged = db
        .deserialize_read_exact("copy", bytes, bytes.len(), false)
        .and_then(|()| {
            let transaction = begin(db)?;
            db.execute_batch(include_str!("merge.sql"))?;
            afterward(db)?;
            transaction.commit()
        });
    db.execute_batch("DETACH copy")?;
    merged
}

fn tidy(db: &Connection) -> rusqlite::Result<()> {
    erasing::delete_what_is_erased(db)?;
    collection::rebuild(db)
}
