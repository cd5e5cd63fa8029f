//! Deleting players for good. An erasing goes by id, and never by name.

use std::fs;
use std::path::Path;

use rusqlite::{Connection, Result};

use super::connection::{self, Problem, execute, rows};
use super::database::{Saved, Store};
use super::ids::{PlayerId, among};
use super::roster::{Joins, Player};
use super::upgrade;

impl Store {
    pub fn erase_players(&mut self, players: &[Player]) -> Saved {
        let ids: Vec<PlayerId> = players
            .iter()
            .flat_map(Player::rows)
            .map(|row| row.id)
            .collect();
        self.write(|db, _| {
            execute(
                db,
                &format!(
                    "UPDATE player SET is_erased = true WHERE id IN {}",
                    among(&ids)
                ),
                [],
            )?;
            delete_what_is_erased(db)
        })?;
        self.leave_no_trace();
        Ok(())
    }

    pub(super) fn erased_rows(&mut self) -> i64 {
        self.read(|db| {
            db.query_row("SELECT count(*) FROM player WHERE is_erased", [], |row| {
                row.get(0)
            })
        })
    }

    /// Whether an erasing would delete files of release 1.0 too.
    pub fn has_old_files(&self) -> bool {
        !upgrade::players_files(self.home()).is_empty()
    }

    pub(super) fn leave_no_trace(&mut self) {
        if let Err(problem) = self.delete_old_files() {
            self.warn(problem);
        }
        let wiped = self
            .connection_to_write()
            .and_then(|db| Ok(connection::wipe_unused_space(db)?));
        if let Err(problem) = wiped {
            self.warn(problem);
        }
    }

    fn delete_old_files(&mut self) -> std::result::Result<(), Problem> {
        for path in upgrade::players_files(self.home()) {
            if path.is_dir() {
                forget_lists_in(&path.canonicalize()?, self.connection_to_write()?)?;
                fs::remove_dir_all(path)?;
            } else {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

/// The path of a list that a player typed has their name in it. The list itself stays.
fn forget_lists_in(folder: &Path, db: &Connection) -> Result<()> {
    for path in rows(db, "SELECT path FROM file", [], |row| {
        row.get::<_, String>(0)
    })? {
        if Path::new(&path).starts_with(folder) {
            execute(db, "DELETE FROM file WHERE path = ?", [path])?;
        }
    }
    Ok(())
}

/// A merge does this too, since an older copy brings it all in again. What was played under an erased
/// name stays if that name was joined to a pupil who is still here.
pub fn delete_what_is_erased(db: &Connection) -> Result<()> {
    let erased = "(SELECT id FROM player WHERE is_erased)";
    let gone = among(&Joins::read(db)?.ownerless());
    db.execute_batch(&format!(
        "DELETE FROM round WHERE player IN {gone}; DELETE FROM sitting WHERE player IN {gone};
         DELETE FROM deck WHERE player IN {gone}; DELETE FROM collection WHERE player IN {gone};
         DELETE FROM setting WHERE owner IN {erased}; DELETE FROM name WHERE player IN {erased}"
    ))
}
