//! Deleting players for good.

use rusqlite::{Connection, Result};

use super::connection::{execute, rows};
use super::database::{Saved, Store};
use super::ids::{Moment, PlayerId, among};
use super::players::give_name;
use super::roster::{Player, Roster, hashed};
use super::upgrade;

impl Store {
    pub fn erase_players(&mut self, players: &[Player]) -> Saved {
        let saved = self.write(|db, _| {
            mark_as_erased(db, players)?;
            finish_erasing(db)
        });
        self.erase_old_files();
        saved
    }

    pub(super) fn erase_old_files(&mut self) {
        let erased = "SELECT id FROM player WHERE is_erased";
        let ids: Vec<PlayerId> = self.read(|db| rows(db, erased, [], |row| row.get(0)));
        if let Err(problem) = upgrade::erase(self.home(), &ids) {
            self.warn(problem);
        }
    }
}

fn mark_as_erased(db: &Connection, players: &[Player]) -> Result<()> {
    let ids: Vec<PlayerId> = players
        .iter()
        .flat_map(Player::rows)
        .map(|row| row.id)
        .collect();
    let update = "UPDATE player SET is_erased = true WHERE id IN ";
    execute(db, &(update.to_owned() + &among(&ids)), [])
}

/// Deletes all that erased players have, which a merge may have brought in again.
pub fn finish_erasing(db: &Connection) -> Result<()> {
    let mut erased = Roster::read(db)?.all;
    erased.retain(Player::is_erased);
    mark_as_erased(db, &erased)?;
    let erased = "(SELECT id FROM player WHERE is_erased)";
    db.execute_batch(&format!(
        "DELETE FROM round WHERE player IN {erased}; DELETE FROM sitting WHERE player IN {erased};
         DELETE FROM deck WHERE player IN {erased}; DELETE FROM setting WHERE owner IN {erased}"
    ))?;
    let names = format!("DELETE FROM name WHERE player IN {erased} RETURNING *");
    let mut names = rows(db, &names, [], |row| {
        <(PlayerId, String, Moment)>::try_from(row)
    })?;
    names.sort_by_key(|(_, _, given_at)| *given_at);
    for (id, name, given_at) in names {
        give_name(db, id, &hashed(&name), given_at)?;
    }
    Ok(())
}
