//! A whole copy of the database, to keep or to carry to another computer. merge.sql has the rules
//! for taking one in.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use rusqlite::{Connection, MAIN_DB};

use super::connection::{self, Problem, begin, rows};
use super::database::Store;
use super::roster::{Player, Roster};
use super::{erasing, lists, migration};
use crate::failure::Failure;
use crate::language::tr;
use crate::rules::text::clean;

const HEADER: &[u8] = b"SQLite format 3\0";
/// A copy is read into memory, so that its file is never locked or changed.
const MOST_BYTES: u64 = 1 << 30;

/// What a database holds. Each thing is the ids of its rows, since a pupil or a list has one from
/// each computer that knew it.
struct Contents {
    pupils: Vec<Vec<i64>>,
    lists: Vec<Vec<i64>>,
    rounds: Vec<Vec<i64>>,
    tests: Vec<Vec<i64>>,
    answers: Vec<Vec<i64>>,
    erased: Vec<Vec<i64>>,
    /// Of each sitting, how many were right, or -1 if it is set aside.
    marks: HashMap<i64, i64>,
}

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
        if !self.saves() {
            return Err(Failure::Unusable(self.new_warnings().join("\n")));
        }
        let merged = self
            .connection_to_write()
            .and_then(|db| Ok(take_in(db, &bytes)?));
        let [before, after] =
            merged.map_err(|problem| Failure::Unusable(problem.warning(&self.path())))?;
        self.erase_old_files();
        Ok(after.news_since(&before, &file))
    }
}

fn empty() -> rusqlite::Result<Connection> {
    let db = Connection::open_in_memory()?;
    connection::add_tables(&db).map(|()| db)
}

/// It is tried on an empty database first, so that a bad one never touches the real one.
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
    let is_sound = "SELECT (SELECT * FROM pragma_integrity_check(1)) = 'ok'
                    AND NOT EXISTS (SELECT * FROM sqlite_schema WHERE rootpage = 0)";
    if copy.query_row(is_sound, [], |row| row.get(0)) != Ok(true) {
        return Err(Problem::Damaged);
    }
    migration::run(&copy)?;
    let bytes = copy.serialize(MAIN_DB)?.to_vec();
    let is_usable = connection::has_tables(&copy)? && take_in(&mut empty()?, &bytes).is_ok();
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

/// Returns what the database held before, and what it holds now.
fn take_in(db: &mut Connection, bytes: &[u8]) -> rusqlite::Result<[Contents; 2]> {
    db.execute_batch("ATTACH ':memory:' AS copy")?;
    let merged = db
        .deserialize_read_exact("copy", bytes, bytes.len(), false)
        .and_then(|()| merge_attached(db));
    db.execute_batch("DETACH copy")?;
    merged
}

fn merge_attached(db: &Connection) -> rusqlite::Result<[Contents; 2]> {
    let transaction = begin(db)?;
    let before = Contents::of(db)?;
    db.execute_batch(include_str!("merge.sql"))?;
    erasing::finish_erasing(db)?;
    let after = Contents::of(db)?;
    transaction.commit().map(|()| [before, after])
}

impl Contents {
    fn of(db: &Connection) -> rusqlite::Result<Self> {
        let ids = |query: &str| rows(db, query, [], |row| Ok(vec![row.get(0)?]));
        let ids_of = |player| Player::ids_of(Some(player)).iter().map(|id| id.0).collect();
        let roster = Roster::read(db)?;
        let players = roster.players();
        let erased = roster.all.iter().filter(|each| each.is_erased());
        let marks = "SELECT id, iif(is_set_aside, -1, sum(coalesce(overruled, is_right)))
                     FROM sitting JOIN answer ON answer.sitting = id GROUP BY id";
        Ok(Self {
            pupils: players.iter().map(ids_of).collect(),
            lists: lists::names(db)?
                .into_iter()
                .map(|list| list.ids.iter().map(|id| id.0).collect())
                .collect(),
            rounds: ids("SELECT id FROM round WHERE day IS NOT NULL")?,
            tests: ids("SELECT id FROM sitting")?,
            // An answer has no id. Those of sittings are far apart, so this serves as one.
            answers: ids("SELECT sitting - place FROM answer WHERE typed IS NOT NULL")?,
            erased: erased.map(ids_of).collect(),
            marks: HashMap::from_iter(rows(db, marks, [], |row| row.try_into())?),
        })
    }

    fn news_since(&self, before: &Self, file: &str) -> String {
        let has_changed = |&(sitting, mark): &(&i64, &i64)| {
            before.marks.get(sitting).is_some_and(|old| old != mark)
        };
        tr!(
            "Brought in from {file}. New pupils: {pupils}. Lists: {lists}. Rounds: {rounds}. Tests: {tests}. Answers: {answers}. Marks changed: {changed}. Pupils erased: {erased}.",
            file,
            pupils = count_new(&self.pupils, &before.pupils),
            lists = count_new(&self.lists, &before.lists),
            rounds = count_new(&self.rounds, &before.rounds),
            tests = count_new(&self.tests, &before.tests),
            answers = count_new(&self.answers, &before.answers),
            changed = self.marks.iter().filter(has_changed).count(),
            erased = count_new(&self.erased, &before.erased)
        )
    }
}

/// A thing is new if none of its ids was known.
fn count_new(now: &[Vec<i64>], before: &[Vec<i64>]) -> usize {
    let known: HashSet<&i64> = before.iter().flatten().collect();
    let is_new = |ids: &&Vec<i64>| !ids.iter().any(|id| known.contains(id));
    now.iter().filter(is_new).count()
}
