//! The queries for sittings and their answers.

use std::collections::HashSet;

use rusqlite::{Connection, Result, Row, Statement, params};

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::history;
use super::ids::{Id, Moment, TestId, among};
use super::list::List;
use super::roster::Player;
use super::rulings::IS_ACCEPTED;
use super::sheets::Place;
use super::sitting::{Answer, FIRST_TRUE_YEAR, Sitting, in_order};
use super::values::{day, optional_text, text};
use crate::language::Language;
use crate::rules::Entry;
use crate::rules::text::identity;
use crate::store::ListId;
use crate::store::ids::PlayerId;

/// This SQL gives a word as it is spelled today. It needs a query that has an `answer`.
const WORD_NOW: &str = "coalesce((SELECT word FROM correction WHERE sheet = answer.sheet AND line = answer.line), answer.word)";

impl Store {
    /// The oldest first.
    pub fn sittings_of(&mut self, player: Option<&Player>) -> Vec<Sitting> {
        in_order(self.sittings_where(&of_player(player), |_, _| true))
    }

    /// Only those of this list, and those that begin with one of these words, and so may be tests of them.
    pub fn sittings_about(
        &mut self,
        player: Option<&Player>,
        list: Option<ListId>,
        entries: &[Entry],
    ) -> Vec<Sitting> {
        let words: HashSet<String> = entries.iter().map(|entry| identity(&entry.text)).collect();
        in_order(self.sittings_where(&of_player(player), |id, first_word| {
            list == Some(id) || words.contains(&identity(first_word))
        }))
    }

    /// A player's sittings of the test of these words, without those that were set aside.
    pub fn attempts_at(&mut self, player: Option<&Player>, entries: &[Entry]) -> Vec<Sitting> {
        let test = TestId::of_entries(entries);
        let mut sittings = self.sittings_about(player, None, entries);
        sittings.retain(|sitting| sitting.test == test && !sitting.is_set_aside);
        sittings
    }

    /// One sitting for each set of words that anyone was asked from each list. A school has few.
    pub(super) fn one_sitting_of_each_kind(&mut self) -> Vec<Sitting> {
        self.sittings_where(
            "id IN (SELECT min(id) FROM sitting GROUP BY list, asked)",
            |_, _| true,
        )
    }

    /// Reading its answers is most of the work, so a sitting is picked by its list and its first word.
    fn sittings_where(
        &mut self,
        condition: &str,
        is_wanted: impl Fn(ListId, &str) -> bool,
    ) -> Vec<Sitting> {
        let query = format!(
            "SELECT sitting.*, {WORD_NOW} AS word, (SELECT group_concat(earlier) FROM follows WHERE sitting = id) AS follows
             FROM sitting JOIN answer ON sitting = id AND place = 0
             WHERE {condition} AND list IS NOT NULL ORDER BY day < '{FIRST_TRUE_YEAR}', begun_at, id"
        );
        let found = self.read(|db| {
            let mut answers = db.prepare(&format!(
                "SELECT word, clue, written, typed, is_right, overruled, sheet, line, {WORD_NOW} AS word_now,
                        {IS_ACCEPTED} AS is_accepted FROM answer WHERE sitting = ? ORDER BY place"
            ))?;
            rows(db, &query, [], |row| {
                is_wanted(row.get("list")?, &text(row, "word")?).then(|| read(row, &mut answers)).transpose()
            })
        });
        found.into_iter().flatten().collect()
    }

    /// Whether anyone has taken one of this list's tests.
    pub fn has_marks(&mut self, list: &List) -> bool {
        let (sat, tests) = (self.one_sitting_of_each_kind(), list.tests());
        sat.iter()
            .any(|sitting| tests.iter().any(|(test, _)| *test == sitting.test))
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

fn of_player(player: Option<&Player>) -> String {
    format!("player IN {}", among(&Player::ids_of(player)))
}

/// Inserts a sitting with a row for each word, unless the sitting is there already.
pub fn insert(db: &Connection, player: PlayerId, sitting: &Sitting) -> Result<()> {
    let asked = hash_of(
        sitting
            .answers
            .iter()
            .map(|answer| (&answer.place, &answer.entry.text)),
    );
    let added = db.execute(
        "INSERT OR IGNORE INTO sitting (id, player, list, part, day, begun_at, bank, capitals_count, time, is_misdated, asked)
         VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?)",
        params![sitting.id, player, sitting.list, sitting.part, sitting.day.to_string(), sitting.begun_at, sitting.language.code(), sitting.capitals_count, sitting.time, sitting.is_misdated, asked],
    )?;
    let insert = "INSERT INTO answer (sitting, place, word, word_key, written, clue, sheet, line) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    for (number, Answer { entry, place, .. }) in
        (0_i64..).zip(&sitting.answers).filter(|_| added > 0)
    {
        let (word, written) = (&entry.text, entry.written.as_deref());
        db.execute(
            insert,
            params![
                sitting.id,
                number,
                word,
                identity(word),
                written,
                entry.clue,
                place.sheet,
                place.line
            ],
        )?;
    }
    Ok(())
}

/// Two sittings with the same hash are of the same test, whatever is corrected later.
pub fn hash_of<'a>(words: impl Iterator<Item = (&'a Place, &'a String)>) -> TestId {
    TestId::of(words.map(|(place, word)| format!("{} {} {word}", place.sheet, place.line)))
}

/// The first answer stands. The word may have been corrected since the sitting began.
pub fn give_answer(db: &Connection, sitting: &Sitting, place: usize, now: Moment) -> Result<()> {
    let update =
        "UPDATE answer SET typed = ?, is_right = ?, answered_at = ?, word = ?, word_key = ?
                  WHERE sitting = ? AND place = ? AND typed IS NULL";
    let Answer {
        entry,
        typed,
        was_marked_right,
        ..
    } = &sitting.answers[place];
    execute(
        db,
        update,
        (
            typed,
            was_marked_right,
            now,
            &entry.text,
            identity(&entry.text),
            sitting.id,
            place as i64,
        ),
    )
}

fn read(row: &Row<'_>, answers: &mut Statement<'_>) -> Result<Sitting> {
    let id = row.get("id")?;
    let follows: Option<String> = row.get("follows")?;
    let follows = follows
        .iter()
        .flat_map(|ids| ids.split(','))
        .flat_map(str::parse::<i64>);
    let answers: Vec<Answer> = answers
        .query_map([id], read_answer)?
        .collect::<Result<_>>()?;
    Ok(Sitting {
        id,
        follows: follows.map(Into::into).collect(),
        test: TestId::of_words(answers.iter().map(|answer| &answer.word_now)),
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
        answers,
    })
}

fn read_answer(row: &Row<'_>) -> Result<Answer> {
    let (typed, word_now) = (optional_text(row, "typed")?, text(row, "word_now")?);
    let mut entry = Entry {
        clue: text(row, "clue")?,
        written: optional_text(row, "written")?.map(Into::into),
        ..Entry::bare(&text(row, "word")?)
    };
    // A test that was left unfinished goes on with the corrected word.
    if typed.is_none() && entry.text != word_now {
        (entry.text, entry.written) = (word_now.clone(), None);
    }
    Ok(Answer {
        entry,
        place: Place::read(row)?,
        word_now,
        typed,
        was_marked_right: row.get("is_right")?,
        is_accepted: row.get("is_accepted")?,
        overruled: row.get("overruled")?,
    })
}
