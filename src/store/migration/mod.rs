//! Brings a database of version 1, which release 2.0 wrote, up to today's schema. A copy is migrated
//! in memory before it is merged, so each step must come out the same on every computer.

mod namesakes;
mod sittings;

use rusqlite::Connection;

use super::connection::{self, Problem, VERSION, begin};
use super::corrections;

/// One transaction, so a kill leaves it as it was, and of two games the second finds it done.
pub fn run(db: &Connection) -> Result<(), Problem> {
    let transaction = begin(db)?;
    if !matches!(connection::has_tables(db), Err(Problem::Older)) {
        return Ok(());
    }
    connection::check(db)?;
    db.execute_batch(include_str!("from-version-1.sql"))?;
    namesakes::write_out(db)?;
    sittings::bring_up_to_date(db)?;
    corrections::add_those_of_edits(db)?;
    db.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()?;
    // Version 1 could leave an erased pupil's answers in the unused parts of the file.
    Ok(connection::wipe_unused_space(db)?)
}
