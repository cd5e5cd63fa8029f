//! The queries for sittings and their answers.

use std::collections::HashSet;

use rusqlite::{Connection, Result, Row, Statement, params};

use super::connection::{execute, rows, stamp};
use super::corrections::Corrections;
use super::database::{Saved, Store};
use super::history;
use super::ids::{Moment, TestId, among};
use super::roster::Player;
use super::rulings::IS_ACCEPTED;
use super::sitting::{Answer, FIRST_TRUE_YEAR, Sitting, in_order};
use super::values::{day, optional_text, text};
use crate::language::Language;
use crate::rules::Entry;
use crate::rules::text::identity;
use crate::store::ListId;
use crate::store::ids::PlayerId;

impl Store {
    /// The oldest first.
    pub fn sittings_of(
        &mut self,
        player: Option<&Player>,
        corrections: &Corrections,
    ) -> Vec<Sitting> {
        self.sittings_where(player, corrections, |_, _| true)
    }

    /// Only those of this list, and those that begin with one of these words, and so may be tests of them.
    pub fn sittings_about(
        &mut self,
        player: Option<&Player>,
        list: &[ListId],
        entries: &[Entry],
        corrections: &Corrections,
    ) -> Vec<Sitting> {
        let words: HashSet<String> = entries
            .iter()
            .map(|entry| corrections.key_of(&entry.text))
            .collect();
        self.sittings_where(player, corrections, |id, first_word| {
            list.contains(&id) || words.contains(&corrections.key_of(first_word))
        })
    }

    /// A player's sittings of the test of these words, without those that were set aside.
    pub fn attempts_at(&mut self, player: Option<&Player>, entries: &[Entry]) -> Vec<Sitting> {
        let corrections = self.corrections();
        let test = corrections.test_of(entries);
        let mut sittings = self.sittings_about(player, &[], entries, &corrections);
        sittings.retain(|sitting| sitting.test == test && !sitting.is_set_aside);
        sittings
    }

    /// Reading its answers is most of the work, so a sitting is picked by its list and its first word.
    fn sittings_where(
        &mut self,
        player: Option<&Player>,
        corrections: &Corrections,
        is_wanted: impl Fn(ListId, &str) -> bool,
    ) -> Vec<Sitting> {
        let query = format!(
            "SELECT sitting.*, word, (SELECT group_concat(earlier) FROM follows WHERE sitting = id) AS follows
             FROM sitting JOIN answer ON sitting = id AND place = 0
             WHERE player IN {} AND list IS NOT NULL ORDER BY day < '{FIRST_TRUE_YEAR}', begun_at, id",
            among(&Player::ids_of(player))
        );
        let found = self.read(|db| {
            let mut answers = db.prepare(&format!(
                "SELECT word, clue, written, typed, is_right, overruled, {IS_ACCEPTED} AS is_accepted
                 FROM answer JOIN sitting ON id = sitting WHERE id = ? ORDER BY place"
            ))?;
            rows(db, &query, [], |row| {
                is_wanted(row.get("list")?, &text(row, "word")?).then(|| read(row, &mut answers)).transpose()
            })
        });
        let mut sittings: Vec<Sitting> = found.into_iter().flatten().collect();
        for sitting in &mut sittings {
            sitting.test = corrections.test_of(sitting.answers.iter().map(|answer| &answer.entry));
        }
        in_order(sittings)
    }

    pub fn has_marks(&mut self, list: &[ListId]) -> bool {
        let query = format!(
            "SELECT EXISTS (SELECT * FROM sitting WHERE list IN {})",
            among(list)
        );
        self.read(|db| db.query_row(&query, [], |row| row.get(0)))
    }

    /// With every answer so far, so that one which could not be saved before is not lost.
    pub fn save_sitting(&mut self, sitting: &Sitting) -> Saved {
        let player = self.player_id();
        let latest = history::latest_round(&self.player_ids());
        let note_what_it_follows = format!(
            "INSERT INTO follows SELECT ?1, id FROM sitting WHERE (list = ?2 OR player IN {})
             AND (begun_at >= ?3 OR day < '{FIRST_TRUE_YEAR}') AND ?1 NOT IN (SELECT id FROM sitting)",
            among(&self.player_ids())
        );
        self.write(|db, now| {
            let now = stamp(db, now, &latest, [])?;
            execute(
                db,
                &note_what_it_follows,
                (sitting.id, sitting.list, sitting.begun_at),
            )?;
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
            (
                sitting.id,
                place,
                word,
                key,
                entry.written.as_deref(),
                &entry.clue,
            ),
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

fn read(row: &Row<'_>, answers: &mut Statement<'_>) -> Result<Sitting> {
    let id = row.get("id")?;
    let follows: Option<String> = row.get("follows")?;
    let follows = follows
        .iter()
        .flat_map(|ids| ids.split(','))
        .flat_map(str::parse::<i64>);
    Ok(Sitting {
        id,
        follows: follows.map(Into::into).collect(),
        test: TestId::default(),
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
        answers: answers
            .query_map([id], read_answer)?
            .collect::<Result<_>>()?,
    })
}

fn read_answer(row: &Row<'_>) -> Result<Answer> {
    Ok(Answer {
        entry: Entry {
            clue: text(row, "clue")?,
            written: optional_text(row, "written")?.map(Into::into),
            ..Entry::bare(&text(row, "word")?)
        },
        typed: optional_text(row, "typed")?,
        was_marked_right: row.get("is_right")?,
        is_accepted: row.get("is_accepted")?,
        overruled: row.get("overruled")?,
    })
}
