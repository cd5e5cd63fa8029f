//! Opens the store, and first brings in the files of version 1.0 if that is still to be done.

use rusqlite::Connection;

use super::connection::{self, Problem};
use super::database::{Access, Store, begin};
use super::upgrade;
use crate::environment::Environment;

impl Store {
    /// It makes no database, unless there are old files to read into one.
    pub fn open(environment: &Environment, access: Access) -> Self {
        let mut store = Self::new(environment, access);
        if let Err(problem) = store.connect().and_then(|()| store.upgrade_if_needed()) {
            // A database that was made now would hide the old files from every later run.
            store.stop_using_the_disk();
            store.warn(problem);
        }
        store
    }

    fn upgrade_if_needed(&mut self) -> Result<(), Problem> {
        if self.connection.is_some() || !self.reads() || !upgrade::is_needed(self.home()) {
            return Ok(());
        }
        if self.saves() {
            match connection::create(&self.path()).and_then(|file| self.upgrade_into(file)) {
                Ok(()) => return Ok(()),
                Err(problem) => self.warn(problem),
            }
        }
        // The old files can be read even where nothing may be written.
        self.access = Access::Read;
        self.upgrade_into(Connection::open_in_memory()?)
    }

    /// One transaction, so of two games that start at once the second finds it done.
    fn upgrade_into(&mut self, connection: Connection) -> Result<(), Problem> {
        let transaction = begin(&connection)?;
        let mut remarks = Vec::new();
        if !connection::has_tables(&transaction)? {
            connection::add_tables(&transaction)?;
            remarks = upgrade::run(self.home(), &transaction)?;
        }
        transaction.commit()?;
        self.warnings.extend(remarks);
        self.connection = Some(connection);
        Ok(())
    }
}
