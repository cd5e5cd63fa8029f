//! What the teacher decides about tests: which is open, what counts as right, and whose a sitting is.

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::ids::among;
use super::list::List;
use super::roster::Player;
use super::sitting::Sitting;
use super::values::text;
use crate::rules::text::identity;
use crate::store::ListId;

/// For a query that has an `answer` and its `sitting`. Lists with the same words share their spellings.
pub(super) const IS_ACCEPTED: &str = "(NOT is_right AND EXISTS (
    SELECT * FROM accepted JOIN list ON list.id = accepted.list
    WHERE accepted.word_key = answer.word_key AND accepted.typed = answer.typed AND is_accepted
    AND hash = (SELECT hash FROM list WHERE id = sitting.list)))";

/// What someone typed for a word, in the test of a list.
#[derive(Clone)]
pub struct Spelling {
    pub lists: Vec<ListId>,
    pub word: String,
    pub typed: String,
}

impl Store {
    /// The parts of this list whose tests are open today.
    pub fn open_parts(&mut self, list: &List) -> Vec<String> {
        let query = format!(
            "SELECT part FROM opened WHERE list IN {} AND day = ?",
            among(&list.ids)
        );
        let today = self.clock.today().to_string();
        self.read(|db| rows(db, &query, [today], |row| text(row, "part")))
    }

    pub fn open_test(&mut self, list: &List, part: &str) -> Saved {
        let values = (list.id(), part, self.clock.today().to_string());
        self.write(|db, _| execute(db, "REPLACE INTO opened VALUES (?, ?, ?)", values))
    }

    pub fn close_tests(&mut self, list: &List) -> Saved {
        let delete = format!("DELETE FROM opened WHERE list IN {}", among(&list.ids));
        self.write(|db, _| execute(db, &delete, []))
    }

    /// Counts each spelling as right for everyone, or takes that back.
    pub fn accept(&mut self, spellings: &[(Spelling, bool)]) -> Saved {
        let corrections = self.corrections();
        self.write(|db, now| {
            let now = stamp(db, now, "SELECT max(changed_at) FROM accepted", [])?;
            for (spelling, is_accepted) in spellings {
                for word in corrections.spellings_of(&spelling.word) {
                    for list in &spelling.lists {
                        let values = (&word, &spelling.typed, list, is_accepted, now);
                        execute(db, "REPLACE INTO accepted VALUES (?, ?, ?, ?, ?)", values)?;
                    }
                }
            }
            Ok(())
        })
    }

    pub fn is_accepted(&mut self, list: ListId, word: &str, typed: &str) -> bool {
        let query = format!(
            "SELECT {IS_ACCEPTED} FROM (SELECT ? AS list) AS sitting, (SELECT ? AS word_key, ? AS typed, false AS is_right) AS answer"
        );
        self.read(|db| db.query_row(&query, (list, identity(word), typed), |row| row.get(0)))
    }

    /// Gives one answer the other verdict.
    pub fn overrule(&mut self, sitting: &Sitting, place: usize) -> Saved {
        let update = "UPDATE answer SET overruled = ?, overruled_at = max(?, overruled_at + 1) WHERE sitting = ? AND place = ?";
        let verdict = sitting.answers[place].other_verdict();
        self.write(|db, now| execute(db, update, (verdict, now, sitting.id, place as i64)))
    }

    /// Sets a sitting aside, or else counts it again.
    pub fn switch_sitting(&mut self, sitting: &Sitting) -> Saved {
        let update = "UPDATE sitting SET is_set_aside = ?, set_aside_at = max(?, set_aside_at + 1) WHERE id = ?";
        self.write(|db, now| execute(db, update, (!sitting.is_set_aside, now, sitting.id)))
    }

    pub fn give_sitting(&mut self, sitting: &Sitting, player: &Player) -> Saved {
        self.write(|db, now| {
            let latest = "SELECT max(given_at) FROM given WHERE sitting = ?";
            let now = stamp(db, now, latest, [sitting.id])?;
            execute(
                db,
                "REPLACE INTO given VALUES (?, ?, ?)",
                (sitting.id, player.id(), now),
            )?;
            execute(
                db,
                "UPDATE sitting SET player = ? WHERE id = ?",
                (player.id(), sitting.id),
            )
        })
    }
}
