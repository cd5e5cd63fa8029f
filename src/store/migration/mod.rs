//! Brings a database that an earlier release wrote up to today's schema. A copy is migrated in memory
//! before it is merged, so each step must come out the same on every computer.

mod courses;
mod namesakes;
mod places;
mod sittings;
mod stars;

use rusqlite::Connection;

use super::connection::{self, Problem, VERSION, begin};
use places::OldRulings;

/// It is one transaction, so a kill leaves the file as it was, and of two games that start at once
/// the second finds it done.
pub fn run(db: &Connection) -> Result<(), Problem> {
    let transaction = begin(db)?;
    if !matches!(connection::check_version(db), Err(Problem::Older)) {
        return Ok(());
    }
    connection::check(db)?;
    let version: i32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version == 1 {
        from_version_1(db)?;
    }
    from_version_2(db)?;
    db.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()?;
    // Version 1 could leave an erased pupil's answers in the unused parts of the file.
    Ok(connection::wipe_unused_space(db)?)
}

/// Release 2.0 wrote version 1.
fn from_version_1(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(include_str!("from-version-1.sql"))?;
    namesakes::write_out(db)?;
    sittings::bring_up_to_date(db)
}

/// Release 3.0 wrote version 2.
fn from_version_2(db: &Connection) -> rusqlite::Result<()> {
    let rulings = OldRulings::read(db)?;
    db.execute_batch(include_str!("from-version-2.sql"))?;
    complete(db, &rulings)
}

/// Migrates the rows that were made from the text files of release 1.0.
pub fn after_upgrade(db: &Connection) -> rusqlite::Result<()> {
    complete(db, &OldRulings::default())
}

/// Adds what no release before 4.0 stored.
fn complete(db: &Connection, rulings: &OldRulings) -> rusqlite::Result<()> {
    stars::write_out(db)?;
    courses::number_first_words(db)?;
    places::write_out(db, rulings)
}
