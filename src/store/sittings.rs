//! The queries for sittings and their answers.

use rusqlite::{Connection, Result, Row, params};

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::history;
use super::ids::{Moment, among};
use super::list::List;
use super::roster::Player;
use super::sitting::{Answer, Sitting};
use super::values::{day, optional_text, text};
use crate::language::Language;
use crate::rules::Entry;
use crate::rules::text::identity;
use crate::store::ListId;
use crate::store::ids::PlayerId;

impl Store {
    /// The oldest first. Each list is given as its ids, and its sittings get the first of those.
    pub fn sittings_of(&mut self, player: Option<&Player>, lists: &[Vec<ListId>]) -> Vec<Sitting> {
        let query = format!(
            "SELECT * FROM sitting WHERE player IN {} AND list IN {} ORDER BY is_misdated, begun_at, id",
            among(&Player::ids_of(player)),
            among(&lists.concat())
        );
        let mut sittings: Vec<Sitting> = Vec::new();
        for mut sitting in self.read(|db| rows(db, &query, [], |row| read(db, row))) {
            let ids = lists.iter().find(|ids| ids.contains(&sitting.list));
            sitting.list = ids.map_or(sitting.list, |ids| ids[0]);
            let counts = |other: &&Sitting| other.is_same_test(&sitting) && !other.is_set_aside;
            sitting.attempt = 1 + sittings.iter().filter(counts).count();
            sittings.push(sitting);
        }
        sittings
    }

    pub fn sittings_of_list(&mut self, player: Option<&Player>, list: &List) -> Vec<Sitting> {
        self.sittings_of(player, std::slice::from_ref(&list.ids))
    }

    /// Gives an answer the other verdict.
    pub fn overrule(&mut self, sitting: &Sitting, place: usize) -> Saved {
        let update = "UPDATE answer SET overruled = nullif(?, is_right), overruled_at = max(?, overruled_at + 1) WHERE sitting = ? AND place = ?";
        let is_right = !sitting.answers[place].is_right();
        let place = place as i64;
        self.write(|db, now| execute(db, update, (is_right, now, sitting.id, place)))
    }

    /// Sets a sitting aside, or else counts it again.
    pub fn switch_sitting(&mut self, sitting: &Sitting) -> Saved {
        let update = "UPDATE sitting SET is_set_aside = ?, set_aside_at = max(?, set_aside_at + 1) WHERE id = ?";
        self.write(|db, now| execute(db, update, (!sitting.is_set_aside, now, sitting.id)))
    }

    /// With every answer so far, so that one which could not be saved before is not lost.
    pub fn save_sitting(&mut self, sitting: &Sitting) -> Saved {
        let player = self.player_id();
        let latest = history::latest_round(&self.player_ids());
        self.write(|db, now| {
            let now = stamp(db, now, &latest, [])?;
            insert(db, player, sitting)?;
            for (place, answer) in sitting.answers.iter().enumerate() {
                if answer.typed.is_some() {
                    give_answer(db, sitting, place, now)?;
                }
            }
            Ok(())
        })
    }
}

/// With a row for each word, unless the sitting is there already.
pub fn insert(db: &Connection, player: PlayerId, sitting: &Sitting) -> Result<()> {
    let added = db.execute(
        "INSERT OR IGNORE INTO sitting (id, player, list, part, day, begun_at, bank, capitals_count, time, is_misdated)
         VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)",
        params![sitting.id, player, sitting.list, sitting.part, sitting.day.to_string(), sitting.begun_at, sitting.language.code(), sitting.capitals_count, sitting.time, sitting.is_misdated],
    )?;
    let insert = "INSERT INTO answer (sitting, place, word, word_key, written, clue) VALUES (?, ?, ?, ?, ?, ?)";
    for (place, Answer { entry, .. }) in (0_i64..).zip(&sitting.answers).filter(|_| added > 0) {
        let word = &entry.text;
        let key = identity(&entry.text);
        execute(
            db,
            insert,
            (sitting.id, place, word, key, &entry.written, &entry.clue),
        )?;
    }
    Ok(())
}

/// The first answer stands.
pub fn give_answer(db: &Connection, sitting: &Sitting, place: usize, now: Moment) -> Result<()> {
    let update = "UPDATE answer SET typed = ?, is_right = ?, answered_at = ?
                  WHERE sitting = ? AND place = ? AND typed IS NULL";
    let typed = &sitting.answers[place].typed;
    let is_right = sitting.answers[place].was_marked_right;
    execute(db, update, (typed, is_right, now, sitting.id, place as i64))
}

fn read(db: &Connection, row: &Row<'_>) -> Result<Sitting> {
    let id = row.get("id")?;
    let answers = "SELECT * FROM answer WHERE sitting = ? ORDER BY place";
    Ok(Sitting {
        id,
        list: row.get("list")?,
        part: text(row, "part")?,
        day: day(row)?,
        time: text(row, "time")?,
        begun_at: row.get("begun_at")?,
        is_misdated: row.get("is_misdated")?,
        attempt: 1,
        language: Language::coded(&text(row, "bank")?).unwrap_or(Language::english()),
        capitals_count: row.get("capitals_count")?,
        is_set_aside: row.get("is_set_aside")?,
        answers: rows(db, answers, [id], read_answer)?,
    })
}

fn read_answer(row: &Row<'_>) -> Result<Answer> {
    Ok(Answer {
        entry: Entry {
            clue: text(row, "clue")?,
            written: optional_text(row, "written")?.map(Box::from),
            ..Entry::bare(&text(row, "word")?)
        },
        typed: optional_text(row, "typed")?,
        was_marked_right: row.get("is_right")?,
        overruled: row.get("overruled")?,
    })
}
