//! A sheet is one category of a list, or the whole of a list that has none. It is known by its words as
//! they were read. So Week 1 keeps its corrections when its workbook gains Week 2, and no other test
//! ever meets them.

use std::collections::HashMap;

use rusqlite::{Connection, Result, Row};

use super::connection::{execute, rows};
use super::ids::{Id, Moment, SheetId};
use super::values::text;
use crate::rules::Entry;
use crate::rules::text::identity;

/// Where a word was read. A correction and an accepted spelling belong to one place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub(super) sheet: SheetId,
    /// The word as it was read, in lower case, or the key of a word that a person added.
    pub(super) line: String,
}

/// What each corrected word is now.
pub(super) type Corrections = HashMap<Place, String>;

/// Each category's id. The order of its words does not count, so it is the sum of their hashes.
pub(super) fn ids_of(entries: &[Entry], word_of: fn(&Entry) -> &str) -> HashMap<&str, SheetId> {
    let mut sheets: HashMap<&str, SheetId> = HashMap::new();
    for entry in entries {
        let sheet = sheets.entry(&entry.category).or_default();
        sheet.0 = sheet
            .0
            .wrapping_add(SheetId::of([identity(word_of(entry))]).0);
    }
    sheets
}

impl Place {
    pub(super) fn read(row: &Row<'_>) -> Result<Self> {
        Ok(Self {
            sheet: row.get("sheet")?,
            line: row.get("line")?,
        })
    }
}

pub(super) fn corrections(db: &Connection) -> Result<Corrections> {
    let pairs = rows(db, "SELECT * FROM correction", [], |row| {
        Ok((Place::read(row)?, text(row, "word")?))
    })?;
    Ok(pairs.into_iter().collect())
}

pub(super) fn correct(db: &Connection, place: &Place, word: &str, now: Moment) -> Result<()> {
    let upsert = "INSERT INTO correction VALUES (?, ?, ?, ?)
                  ON CONFLICT DO UPDATE SET word = excluded.word, changed_at = max(excluded.changed_at, changed_at + 1)";
    execute(db, upsert, (place.sheet, &place.line, word, now))
}

pub(super) fn accept(
    db: &Connection,
    place: &Place,
    typed: &str,
    is_accepted: bool,
    now: Moment,
) -> Result<()> {
    let upsert = "INSERT INTO accepted VALUES (?, ?, ?, ?, ?)
                  ON CONFLICT DO UPDATE SET is_accepted = excluded.is_accepted, changed_at = max(excluded.changed_at, changed_at + 1)";
    execute(
        db,
        upsert,
        (place.sheet, &place.line, typed, is_accepted, now),
    )
}
