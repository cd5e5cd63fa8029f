//! Brings a database of version 1, which release 2.0 wrote, up to today's schema.

use rusqlite::Connection;

use super::connection::{self, Problem, VERSION, begin};

/// One transaction, so a kill leaves it as it was, and of two games the second finds it done.
pub fn run(db: &Connection) -> Result<(), Problem> {
    let transaction = begin(db)?;
    if !matches!(connection::has_tables(db), Err(Problem::Older)) {
        return Ok(());
    }
    connection::check(db)?;
    db.execute_batch(include_str!("from-version-1.sql"))?;
    db.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}
