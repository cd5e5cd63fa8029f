//! A daily word that an earlier release dealt by the usual rules becomes the first word of its day's
//! course, so that the player can go on from it.

use rusqlite::{Connection, Result, params};

use crate::store::connection::rows;
use crate::store::ids::RoundId;
use crate::store::saved_mode::SavedMode;

pub fn number_first_words(db: &Connection) -> Result<()> {
    // Release 1.0 did not keep a finished round's moves, so its wins have no score to start from.
    let query = "SELECT id, mode FROM round WHERE mode GLOB '*daily *' AND difficulty = 'normal' AND lives = 10
                 AND NOT exact_accents AND NOT shows_clue AND (score IS NOT NULL OR NOT is_won)";
    for (id, mode) in rows(db, query, [], |row| <(RoundId, String)>::try_from(row))? {
        let mut mode = SavedMode::parse(&mode);
        if let SavedMode::Daily { course_word, .. } = &mut mode {
            *course_word = Some(1);
            db.execute(
                "UPDATE round SET mode = ? WHERE id = ?",
                params![mode.to_string(), id],
            )?;
        }
    }
    Ok(())
}
