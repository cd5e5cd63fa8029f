//! Up to release 3.0 a correction held in every test, and an answer did not say where its word was read.
//! This finds each answer's place, and gives each correction to the tests of the list that it was made in.

use std::collections::HashMap;

use rusqlite::{Connection, Result, params};

use crate::rules::Entry;
use crate::rules::text::identity;
use crate::store::connection::rows;
use crate::store::ids::{ListId, Moment, SittingId};
use crate::store::list::{Keys, Line, List};
use crate::store::sheets::{self, Place};
use crate::store::{lists, sittings};

/// What version 2 had in the two tables that version 3 lays out anew.
#[derive(Default)]
pub struct OldRulings {
    /// Each word that was corrected anywhere, and what it became, in lower case.
    corrections: Vec<(String, String)>,
    /// The list, the word in lower case, what was typed, whether that is accepted, and since when.
    accepted: Vec<(ListId, String, String, bool, Moment)>,
}

impl OldRulings {
    pub fn read(db: &Connection) -> Result<Self> {
        let accepted = "SELECT hash, word_key, typed, max(is_accepted), max(changed_at)
                        FROM accepted JOIN list ON id = list GROUP BY 1, 2, 3 ORDER BY 4, 5";
        Ok(Self {
            corrections: rows(db, "SELECT * FROM correction", [], |row| row.try_into())?,
            accepted: rows(db, accepted, [], |row| row.try_into())?,
        })
    }

    /// This word, and every other that corrections connect it with.
    fn spellings_of(&self, word: &str) -> Vec<String> {
        let mut spellings = vec![identity(word)];
        while let Some((one, other)) = self
            .corrections
            .iter()
            .find(|(one, other)| spellings.contains(one) != spellings.contains(other))
        {
            spellings.extend([one.clone(), other.clone()]);
        }
        spellings
    }
}

pub fn write_out(db: &Connection, old: &OldRulings) -> Result<()> {
    let mut corrections = HashMap::new();
    for name in lists::names(db)? {
        let mut list = List {
            id: name.id,
            edits: lists::edits_of(db, name.id)?,
            ..List::default()
        };
        let query = "SELECT id, part FROM sitting WHERE list = ? ORDER BY id";
        let sittings: Vec<(SittingId, String)> = rows(db, query, [list.id], |row| row.try_into())?;
        if sittings.is_empty() && !list.is_edited() {
            continue;
        }
        list.words = lists::words_of(db, list.id)?;
        let lines = list.lines();
        list.choices.is_swapped = true;
        let swapped = list.lines();
        for line in lines
            .iter()
            .filter(|line| !["", &line.entry.text].contains(&line.as_read.text.as_str()))
        {
            corrections
                .entry(line.place.clone())
                .or_insert((line.entry.text.clone(), time_of_edit(db, list.id, line)?));
        }
        for (id, part) in sittings {
            let lines = if part.contains("<-->") {
                &swapped
            } else {
                &lines
            };
            for (place, word) in place_answers(db, id, &part, lines, old)? {
                corrections.entry(place).or_insert((word, Moment::EARLIEST));
            }
        }
        accept_again(db, list.id, &lines, old)?;
    }
    for (place, (word, time)) in corrections {
        sheets::correct(db, &place, &word, time)?;
    }
    Ok(())
}

fn time_of_edit(db: &Connection, list: ListId, line: &Line) -> Result<Moment> {
    let query = "SELECT coalesce(max(changed_at), 0) FROM edit WHERE list = ? AND key = ?";
    db.query_row(query, (list, &line.key), |row| row.get(0))
}

/// Returns the places whose words have been corrected since, each with its word as it is now.
fn place_answers(
    db: &Connection,
    sitting: SittingId,
    part: &str,
    lines: &[Line],
    old: &OldRulings,
) -> Result<Vec<(Place, String)>> {
    let query = "SELECT word FROM answer WHERE sitting = ? ORDER BY place";
    let asked: Vec<String> = rows(db, query, [sitting], |row| row.get(0))?;
    let category = part.trim_end_matches("<-->").trim_end();
    let mut lines: Vec<&Line> = lines.iter().collect();
    lines.sort_by_key(|line| (line.entry.category != category, !line.is_played));
    let line_of = |word: &String| {
        let key = identity(word);
        let as_it_is = lines.iter().find(|line| line.entry.text == *word);
        as_it_is.or_else(|| {
            lines
                .iter()
                .find(|line| identity(&line.entry.text) == key || line.place.line == key)
        })
    };
    let found: Option<Vec<(Place, String)>> = asked
        .iter()
        .map(|word| line_of(word).map(|line| (line.place.clone(), line.entry.text.clone())))
        .collect();
    // The list may have taken other words from its file since. The sitting is then a sheet of its own.
    let found = found.unwrap_or_else(|| {
        let word_now = |word: &String| {
            let corrected = || {
                lines
                    .iter()
                    .find(|line| old.spellings_of(word).contains(&identity(&line.entry.text)))
            };
            line_of(word)
                .or_else(corrected)
                .map_or(word.clone(), |line| line.entry.text.clone())
        };
        places_in_a_sheet_of(&asked)
            .into_iter()
            .zip(asked.iter().map(word_now))
            .collect()
    });
    let mut update =
        db.prepare("UPDATE answer SET sheet = ?, line = ? WHERE sitting = ? AND place = ?")?;
    for (number, (place, _)) in (0_i64..).zip(&found) {
        update.execute(params![place.sheet, place.line, sitting, number])?;
    }
    let hash = sittings::hash_of(found.iter().map(|(place, _)| place).zip(&asked));
    db.execute(
        "UPDATE sitting SET asked = ? WHERE id = ?",
        params![hash, sitting],
    )?;
    let changed = found
        .into_iter()
        .zip(asked)
        .filter(|((_, now), asked)| identity(now) != identity(asked));
    Ok(changed.map(|(correction, _)| correction).collect())
}

fn places_in_a_sheet_of(words: &[String]) -> Vec<Place> {
    let entries: Vec<Entry> = words.iter().map(|word| Entry::bare(word)).collect();
    let (sheets, mut keys) = (
        sheets::ids_of(&entries, |entry| &entry.text),
        Keys::default(),
    );
    words
        .iter()
        .map(|word| Place {
            sheet: sheets[""],
            line: keys.next("", word),
        })
        .collect()
}

/// A spelling was accepted for a word of a list. It now is for each place that the list had the word in.
fn accept_again(db: &Connection, list: ListId, lines: &[Line], old: &OldRulings) -> Result<()> {
    let query = "SELECT DISTINCT sheet, line FROM answer JOIN sitting ON id = sitting WHERE list = ? AND word_key = ?";
    for (_, word, typed, is_accepted, time) in old.accepted.iter().filter(|each| each.0 == list) {
        let mut places = rows(db, query, (list, word), Place::read)?;
        let with_the_word = lines
            .iter()
            .filter(|line| identity(&line.entry.text) == *word);
        places.extend(with_the_word.map(|line| line.place.clone()));
        for place in places {
            sheets::accept(db, &place, typed, *is_accepted, *time)?;
        }
    }
    Ok(())
}
