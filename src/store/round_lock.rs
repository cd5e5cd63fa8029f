//! Keeps a round to one terminal at a time. The system lets go of a lock on a file however the game
//! ends, which it would not do for a mark in the database.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// The round is being played in another terminal.
pub struct InUse;

pub struct RoundLock {
    path: PathBuf,
    /// On a read-only disk there is no lock file, and the round can still be played.
    file: Option<File>,
}

impl RoundLock {
    pub fn take(home: &Path, name: &str) -> Result<Self, InUse> {
        let path = home.join(format!("playing-{name}.lock"));
        let file = fs::create_dir_all(home)
            .and_then(|()| File::create(&path))
            .ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(InUse),
            // The game that had it has just deleted it.
            Some(_) if !path.exists() => Self::take(home, name),
            _ => Ok(Self { path, file }),
        }
    }

    pub fn wait_for(home: &Path, name: &str) -> Self {
        loop {
            match Self::take(home, name) {
                Ok(lock) => return lock,
                Err(InUse) => thread::sleep(Duration::from_millis(5)),
            }
        }
    }
}

impl Drop for RoundLock {
    fn drop(&mut self) {
        if self.file.is_some() {
            let _harmless_if_it_stays = fs::remove_file(&self.path);
        }
    }
}
