//! What the teacher decides about tests: which is open, what counts as right, and whose a sitting is.

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::list::List;
use super::roster::Player;
use super::sheets::{self, Place};
use super::sitting::Sitting;
use super::values::text;

/// This SQL says whether a spelling was accepted. It needs a query that has an `answer`.
pub(super) const IS_ACCEPTED: &str = "(NOT is_right AND EXISTS (
    SELECT * FROM accepted WHERE sheet = answer.sheet AND line = answer.line AND typed = answer.typed AND is_accepted))";

const OVERRULE: &str = "UPDATE answer SET overruled = ?, overruled_at = max(?, overruled_at + 1) WHERE sitting = ? AND place = ?";

/// What someone typed for a word.
#[derive(Clone)]
pub struct Spelling {
    /// Where the word was read. One test can have come from several files.
    pub places: Vec<Place>,
    pub word: String,
    pub typed: String,
}

impl Store {
    /// The parts of this list whose tests are open today.
    pub fn open_parts(&mut self, list: &List) -> Vec<String> {
        let query = "SELECT part FROM opened WHERE list = ? AND day = ?";
        let today = self.clock.today().to_string();
        self.read(|db| rows(db, query, (list.id, today), |row| text(row, "part")))
    }

    pub fn open_test(&mut self, list: &List, part: &str) -> Saved {
        let values = (list.id, part, self.clock.today().to_string());
        self.write(|db, _| execute(db, "REPLACE INTO opened VALUES (?, ?, ?)", values))
    }

    pub fn close_tests(&mut self, list: &List) -> Saved {
        self.write(|db, _| execute(db, "DELETE FROM opened WHERE list = ?", [list.id]))
    }

    /// Counts each spelling as right for everyone, or takes that back.
    pub fn accept(&mut self, spellings: &[(Spelling, bool)]) -> Saved {
        self.write(|db, now| {
            for (spelling, is_accepted) in spellings {
                for place in &spelling.places {
                    sheets::accept(db, place, &spelling.typed, *is_accepted, now)?;
                }
            }
            Ok(())
        })
    }

    /// After a correction, gives the answer with this number in each sitting the other verdict. One
    /// that becomes right is accepted for everyone, so that it is right in copies that come in later.
    pub fn mark_again(&mut self, answers: &[(&Sitting, usize)]) -> Saved {
        self.write(|db, now| {
            for &(sitting, number) in answers {
                let answer = &sitting.answers[number];
                let is_right = !answer.is_right();
                sheets::accept(db, &answer.place, answer.typed(), is_right, now)?;
                let overruled = (answer.was_marked_right && !is_right).then_some(false);
                execute(db, OVERRULE, (overruled, now, sitting.id, number as i64))?;
            }
            Ok(())
        })
    }

    pub fn is_accepted(&mut self, place: &Place, typed: &str) -> bool {
        let query = "SELECT EXISTS (SELECT * FROM accepted WHERE sheet = ? AND line = ? AND typed = ? AND is_accepted)";
        self.read(|db| db.query_row(query, (place.sheet, &place.line, typed), |row| row.get(0)))
    }

    /// Gives one answer the other verdict.
    pub fn overrule(&mut self, sitting: &Sitting, place: usize) -> Saved {
        let verdict = sitting.answers[place].other_verdict();
        self.write(|db, now| execute(db, OVERRULE, (verdict, now, sitting.id, place as i64)))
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
