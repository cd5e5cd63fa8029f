//! Which list a file is. A file that has changed never overwrites its list: it is a new one.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Result};

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::ids::{ListId, Moment};
use super::list::{List, Words};
use super::list_choices::ListChoices;
use super::lists::{ListName, words_of, write_replacement, write_shown};
use crate::import::{self, Imported, Options};
use crate::rules::text::excerpt;

const LONGEST_NAME: usize = 40;

impl Store {
    /// The list that this file was last opened as.
    pub fn list_at(&mut self, path: &Path) -> Option<ListName> {
        let (id, _) = self.file_at(path)?;
        self.list_name(id)
    }

    pub fn file_of(&mut self, list: ListId) -> Option<PathBuf> {
        self.read(|db| file_of(db, list))
    }

    /// Takes the words that were just read from a file, and returns the list that they are.
    pub fn keep_file(&mut self, path: &Path, imported: &mut Imported, reading: &Options) -> List {
        let earlier = self.list_at(path);
        if let Some(name) = earlier
            .clone()
            .filter(|_| self.is_unchanged(path, imported))
        {
            // If the words are just the same, that saves reading a dictionary from the database.
            let words = Some(Words::take_from(imported)).filter(|words| words.hash() == name.id);
            let words = words.unwrap_or_else(|| self.read(|db| words_of(db, name.id)));
            return self.with_words(name, words);
        }
        let earlier = earlier.and_then(|name| self.list(name.id));
        // Next week's words are most likely to be read and played as last week's were.
        let choices = earlier
            .as_ref()
            .map_or(ListChoices::from_settings(&imported.choices), |list| {
                list.choices.clone()
            });
        let is_the_same_workbook = earlier
            .as_ref()
            .is_some_and(|list| list.shares_a_sheet_with(&imported.entries));
        let choices = ListChoices {
            name: if is_the_same_workbook {
                choices.name
            } else {
                name_of(path)
            },
            reading: reading.clone(),
            category: None,
            is_typed: false,
            is_checked: false,
            ..choices
        };
        self.replace(earlier.as_ref(), path, imported, choices)
    }

    /// For another reading of a list's file, which is another list if it gives other words.
    pub fn read_again(
        &mut self,
        list: &mut List,
        path: &Path,
        imported: &mut Imported,
        reading: Options,
    ) -> Saved {
        let choices = ListChoices {
            reading: reading.clone(),
            ..list.choices.clone()
        };
        *list = self.replace(Some(list), path, imported, choices);
        self.choose_for_list(list, |choices| choices.reading = reading)
    }

    /// Makes the file that of the list with its words, in place of the `earlier` one.
    fn replace(
        &mut self,
        earlier: Option<&List>,
        path: &Path,
        imported: &mut Imported,
        choices: ListChoices,
    ) -> List {
        let mut words = Words::take_from(imported);
        if let Some(earlier) = earlier {
            earlier.restore_what_was_corrected(&mut words.read);
        }
        let list = self.list_of(words, choices, earlier);
        let _plays_on_unsaved = self.write(|db, now| {
            note_file(db, path, list.id, imported.checksum, now)?;
            let Some(earlier) = earlier.filter(|earlier| earlier.id != list.id) else {
                return Ok(());
            };
            write_shown(db, list.id, true, now)?;
            // Another group's file may still have the earlier words.
            if file_of(db, earlier.id)?.is_none() {
                write_replacement(db, earlier.id, Some(list.id), now)?;
            }
            Ok(())
        });
        list
    }

    fn is_unchanged(&mut self, path: &Path, imported: &Imported) -> bool {
        self.file_at(path)
            .is_some_and(|(_, seen)| seen == imported.checksum)
    }

    /// Like the opposite of `is_unchanged`, for a file that has not been read yet.
    pub fn has_changed(&mut self, path: &Path) -> bool {
        let now = import::checksum_of(path);
        self.file_at(path)
            .zip(now)
            .is_some_and(|((_, seen), now)| seen != now)
    }

    /// Returns a file's list, and the checksum that the file had then.
    fn file_at(&mut self, path: &Path) -> Option<(ListId, u32)> {
        let query = "SELECT list, checksum FROM file WHERE path = ?";
        self.read(|db| {
            db.query_row(query, [location(path)], |row| row.try_into())
                .optional()
        })
    }
}

/// The file that a list last came from, if it is still there.
fn file_of(db: &Connection, list: ListId) -> Result<Option<PathBuf>> {
    let query = "SELECT path FROM file WHERE list = ? ORDER BY opened_at DESC";
    let paths = rows(db, query, [list], |row| row.get::<_, String>(0))?;
    Ok(paths
        .into_iter()
        .map(PathBuf::from)
        .find(|path| path.is_file()))
}

/// The file's name without its folder or its ending.
pub fn name_of(path: &Path) -> String {
    excerpt(
        &path.file_stem().unwrap_or_default().to_string_lossy(),
        LONGEST_NAME,
    )
}

/// Names a file in the same way however its path was written, and even once it has gone.
fn location(path: &Path) -> String {
    let whole = std::path::absolute(path).unwrap_or_default();
    let in_its_folder = || {
        Some(
            whole
                .parent()?
                .canonicalize()
                .ok()?
                .join(whole.file_name()?),
        )
    };
    in_its_folder()
        .unwrap_or(whole.clone())
        .to_string_lossy()
        .into()
}

pub fn note_file(
    db: &Connection,
    path: &Path,
    list: ListId,
    checksum: u32,
    now: Moment,
) -> Result<()> {
    let now = stamp(
        db,
        now,
        "SELECT max(opened_at) FROM file WHERE list = ?",
        [list],
    )?;
    let replace = "REPLACE INTO file VALUES (?, ?, ?, ?)";
    execute(db, replace, (location(path), list, checksum, now))
}
