//! A test is its words, and a word that a person has corrected is still the same word.

use std::collections::HashMap;

use rusqlite::{Connection, Result};

use super::connection::{execute, rows};
use super::database::Store;
use super::ids::{Id, TestId};
use super::list::ADDED;
use super::values::text;
use crate::rules::Entry;
use crate::rules::text::identity;

/// Each spelling that a word has had, and the one that stands for them all.
#[derive(Clone, Default)]
pub struct Corrections(HashMap<String, String>);

impl Corrections {
    fn read(db: &Connection) -> Result<Self> {
        let pair = |row: &rusqlite::Row<'_>| Ok([text(row, "word")?, text(row, "corrected")?]);
        let mut known = Self::default();
        for pair in rows(db, "SELECT * FROM correction", [], pair)? {
            let [old, new] = pair.map(|word| known.key_of(&word));
            for key in known.0.values_mut().filter(|key| **key == old) {
                key.clone_from(&new);
            }
            known.0.insert(old, new);
        }
        Ok(known)
    }

    /// The same for a word before and after a correction, in any letter case.
    pub fn key_of(&self, word: &str) -> String {
        let word = identity(word);
        self.0.get(&word).cloned().unwrap_or(word)
    }

    /// All that this word has had, in lower case.
    pub(super) fn spellings_of(&self, word: &str) -> Vec<String> {
        let key = self.key_of(word);
        let others = self.0.iter().filter(|(_, each)| **each == key);
        let mut spellings: Vec<String> = others.map(|(spelling, _)| spelling.clone()).collect();
        spellings.push(key);
        spellings
    }

    /// Neither the order of the words nor their clues make another test.
    pub fn test_of<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> TestId {
        let mut keys: Vec<String> = entries
            .into_iter()
            .map(|entry| self.key_of(&entry.text))
            .collect();
        keys.sort();
        TestId::of(keys)
    }
}

impl Store {
    pub fn corrections(&mut self) -> Corrections {
        self.read(Corrections::read)
    }
}

pub fn add(db: &Connection, word: &str, corrected: &str) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO correction SELECT ?1, ?2 WHERE ?1 != ?2";
    execute(db, insert, [identity(word), identity(corrected)])
}

/// Earlier releases kept only what each word was read as, and what it had become.
pub fn add_those_of_edits(db: &Connection) -> Result<()> {
    let query = "SELECT key, word FROM edit WHERE word IS NOT NULL";
    let edits: Vec<(String, String)> = rows(db, query, [], |row| row.try_into())?;
    for (key, word) in edits.iter().filter(|(key, _)| !key.starts_with(ADDED)) {
        add(db, key.trim_end_matches('\t'), word)?;
    }
    Ok(())
}
