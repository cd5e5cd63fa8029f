//! Reads the text files of version 1.0 into a new database, once, and leaves them as they were.
//! Nothing else knows those files.
//!
//! Ids are hashes of where each thing stood, so two copies of one old folder can be upgraded apart
//! and merged, and count nothing twice.

mod files;
mod lists;
mod players;
mod rounds;
mod sittings;

use std::path::{Path, PathBuf};

use files::Files;
use rusqlite::Connection;

use super::connection::Problem;
use super::migration;

pub fn is_needed(home: &Path) -> bool {
    // Whatever 1.0 stored, it wrote one of these too.
    let signs = [
        "dealt.txt",
        "history.tsv",
        "settings.tsv",
        "players.tsv",
        "library.tsv",
        "tests.tsv",
        "lists.tsv",
        "lists",
        "unfinished",
    ];
    let names = files::paths_in(home);
    names
        .iter()
        .any(|path| signs.iter().any(|sign| path.ends_with(sign)) || files::is_a_players(path))
}

/// The old files and folders that name players or hold what they did. The database has all of it.
pub fn players_files(home: &Path) -> Vec<PathBuf> {
    let mut paths = files::paths_in(home);
    paths.retain(|path| {
        files::is_a_players(path) && path.is_dir()
            || path.ends_with("players.tsv")
            || path.ends_with("library.tsv")
    });
    paths
}

/// Returns a warning for each file that had a damaged line.
pub fn run(home: &Path, db: &Connection) -> Result<Vec<String>, Problem> {
    let mut files = Files::new(home);
    let folders = players::upgrade(&mut files, db)?;
    let mut lists = lists::upgrade(&folders, &mut files, db)?;
    for folder in &folders {
        let rounds = rounds::upgrade(folder, &mut lists, &mut files, db)?;
        sittings::upgrade(folder, &rounds, &lists, &mut files, db)?;
    }
    migration::after_upgrade(db)?;
    Ok(files.warnings)
}
