//! The `Store`: the database, as one player sees it. Every query goes through `read` or `write`.

use std::mem::{Discriminant, discriminant, take};
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use rusqlite::Connection;

use super::connection::{self, Problem, begin};
use super::ids::{Moment, PlayerId, UNNAMED};
use super::roster::Player;
use super::round_lock::RoundLock;
use super::saved_round::SavedRound;
use crate::environment::{Clock, Environment};
use crate::failure::Failure;

const FILE: &str = "snowman.db";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Access {
    /// `--seed`: the deal must not depend on the past.
    #[default]
    None,
    /// `--no-save`, and the commands that only print.
    Read,
    ReadAndWrite,
}

/// Whether a change reached the disk.
pub type Saved = Result<(), NotSaved>;

/// Saving is off, or else the cause is among the store's warnings.
#[derive(Debug, PartialEq, Eq)]
pub struct NotSaved;

type Change = Box<dyn Fn(&Connection, Moment) -> rusqlite::Result<()>>;

#[derive(Default)]
pub struct Store {
    pub(super) access: Access,
    home: PathBuf,
    pub(super) clock: Clock,
    /// There is none until there is something to keep.
    pub(super) connection: Option<Connection>,
    is_ready_to_write: bool,
    player: Option<Player>,
    /// This lock is on the round that is being played.
    pub(super) lock: Option<RoundLock>,
    pub(super) last_saved: Option<SavedRound>,
    /// To be taken out of the deck when the next round is saved, so that no board waits for it.
    pub(super) to_deal_again: HashSet<u32>,
    /// Changes that failed, and that later ones depend on. They are tried again before each of those.
    pub(super) owed: Vec<Change>,
    /// Each kind of trouble is told once, however often it comes up.
    troubles: Vec<Discriminant<Problem>>,
    pub(super) warnings: Vec<String>,
    /// The warning about a file that could not be read.
    unreadable: Option<String>,
}

impl Store {
    pub(super) fn new(environment: &Environment, access: Access) -> Self {
        let mut store = Self {
            clock: environment.clock,
            ..Self::default()
        };
        match environment.data_folder.clone() {
            Some(home) => (store.home, store.access) = (home, access),
            None if access == Access::ReadAndWrite => store.warn(Problem::NoFolder),
            None => {}
        }
        store
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn reads(&self) -> bool {
        self.access != Access::None
    }

    pub fn saves(&self) -> bool {
        self.access == Access::ReadAndWrite
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    pub fn switch_to(&mut self, player: Option<Player>) {
        self.player = player;
        self.to_deal_again.clear();
    }

    /// The id that the player's new rows get.
    pub(super) fn player_id(&self) -> PlayerId {
        self.player().map_or(UNNAMED, Player::id)
    }

    /// Returns every id that the current player's rows may have.
    pub(super) fn player_ids(&self) -> Vec<PlayerId> {
        Player::ids_of(self.player())
    }

    /// Returns the warnings that the player has not been shown yet.
    pub fn new_warnings(&mut self) -> Vec<String> {
        take(&mut self.warnings)
    }

    /// Whether something could not be read, so that an empty answer may be untrue.
    pub fn has_failed_to_read(&self) -> bool {
        self.unreadable.is_some()
    }

    /// A game plays on without what could not be read, but a report would be untrue.
    pub fn check_was_read(&mut self) -> Result<(), Failure> {
        let Some(warning) = self.unreadable.clone() else {
            return Ok(());
        };
        // Trouble with the disk may pass, so it is reported once and the next read starts afresh.
        if self.reads() {
            self.unreadable = None;
        }
        self.warnings.retain(|other| *other != warning);
        Err(Failure::Unusable(warning))
    }

    /// Reads the whole file, as a report must before it can be trusted. A round does not wait for that.
    pub fn check_whole_file(&mut self) -> Result<(), Failure> {
        self.read(connection::check);
        self.check_was_read()
    }

    /// With no database, or one that cannot be read, the answer is empty.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> T {
        let answer = self.connect().and_then(|()| match &self.connection {
            Some(connection) => Ok(query(connection)?),
            None => Ok(T::default()),
        });
        answer.unwrap_or_else(|problem| {
            self.unreadable = Some(problem.warning(&self.path()));
            self.warn(problem);
            T::default()
        })
    }

    /// Makes all of a change, or none of it.
    pub(super) fn write(
        &mut self,
        change: impl FnOnce(&Connection, Moment) -> rusqlite::Result<()>,
    ) -> Saved {
        if !self.saves() {
            return Err(NotSaved);
        }
        let time = Moment::of(self.clock.now());
        let owed = take(&mut self.owed);
        let written = self.connection_to_write().and_then(|connection| {
            let transaction = begin(connection)?;
            for earlier in &owed {
                earlier(&transaction, time)?;
            }
            change(&transaction, time)?;
            Ok(transaction.commit()?)
        });
        written.map_err(|problem| {
            self.owed = owed;
            self.warn(problem);
            NotSaved
        })
    }

    /// Another game may have made the database since this one started.
    pub(super) fn connect(&mut self) -> Result<(), Problem> {
        if self.connection.is_none() && self.reads() && self.path().exists() {
            let connection = connection::open(&self.path())?;
            // In one transaction, a file that another game is changing is never seen half done.
            let transaction = connection.unchecked_transaction()?;
            let version = connection::check_version(&transaction);
            connection::check_length(&transaction, &self.path())?;
            drop(transaction);
            version?;
            self.connection = Some(connection);
        }
        Ok(())
    }

    pub(super) fn connection_to_write(&mut self) -> Result<&mut Connection, Problem> {
        if self.connection.is_none() {
            connection::create(&self.path(), &mut connection::empty()?)?;
            self.connect()?;
        }
        let connection = self.connection.as_mut().ok_or(Problem::Damaged)?;
        if !self.is_ready_to_write {
            connection::prepare_to_write(connection)?;
            self.is_ready_to_write = true;
        }
        Ok(connection)
    }

    pub(super) fn stop_using_the_disk(&mut self, problem: &Problem) {
        self.access = Access::None;
        self.connection = None;
        self.unreadable = Some(problem.warning(&self.path()));
    }

    pub(super) fn path(&self) -> PathBuf {
        self.home.join(FILE)
    }

    pub(super) fn warn(&mut self, problem: Problem) {
        if matches!(problem, Problem::Damaged | Problem::Older | Problem::Newer) {
            self.stop_using_the_disk(&problem);
        }
        if !self.troubles.contains(&discriminant(&problem)) {
            self.troubles.push(discriminant(&problem));
            self.warnings.push(problem.warning(&self.path()));
        }
    }
}
