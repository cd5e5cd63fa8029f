//! Opens the store, and first brings up to date what an earlier release left.

use rusqlite::MAIN_DB;

use super::connection::{self, Problem};
use super::database::{Access, Store};
use super::{migration, upgrade};
use crate::environment::Environment;

impl Store {
    /// Opens the store. No database is made yet, unless there are old files to read into one.
    pub fn open(environment: &Environment, access: Access) -> Self {
        let mut store = Self::new(environment, access);
        let opened = match store.connect() {
            Err(Problem::Older) => store.migrate(),
            connected => connected.and_then(|()| store.upgrade_if_needed()),
        };
        if let Err(problem) = opened {
            // A database that was made now would hide the old files from every later run.
            store.stop_using_the_disk(&problem);
            store.warn(problem);
        }
        store
    }

    /// Where the file may not be written, a copy in memory is migrated and read.
    fn migrate(&mut self) -> Result<(), Problem> {
        let mut file = connection::open(&self.path())?;
        if self.saves() {
            match connection::prepare_to_write(&file).and_then(|()| migration::run(&file)) {
                Ok(()) => return self.connect(),
                Err(problem @ Problem::Disk(_)) => self.warn(problem),
                Err(problem) => return Err(problem),
            }
        }
        let copy = connection::in_memory(&file.serialize(MAIN_DB)?)?;
        migration::run(&copy)?;
        self.access = Access::Read;
        self.connection = Some(copy);
        Ok(())
    }

    fn upgrade_if_needed(&mut self) -> Result<(), Problem> {
        if self.connection.is_some() || !self.reads() || !upgrade::is_needed(self.home()) {
            return Ok(());
        }
        let mut upgraded = connection::empty()?;
        let remarks = upgrade::run(self.home(), &upgraded)?;
        self.warnings.extend(remarks);
        if self.saves() {
            match connection::create(&self.path(), &mut upgraded) {
                Ok(()) => return self.connect(),
                Err(problem) => self.warn(problem),
            }
        }
        // The old files can be read even where nothing may be written.
        self.access = Access::Read;
        self.connection = Some(upgraded);
        Ok(())
    }
}
