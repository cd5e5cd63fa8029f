//! Which list a file is, when it is opened again with other words.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Result};

use super::connection::{execute, rows, stamp};
use super::corrections;
use super::database::{Saved, Store};
use super::ids::{ListId, Moment, among};
use super::list::{List, Words};
use super::list_choices::ListChoices;
use super::lists::{ListName, words_of, write_choices, write_words};
use crate::import::{Imported, Options};
use crate::rules::Entry;
use crate::rules::text::{excerpt, identity};

const LONGEST_NAME: usize = 40;

impl Store {
    /// The list that this file was last opened as.
    pub fn list_at(&mut self, path: &Path) -> Option<ListName> {
        let (id, _) = self.file_at(path)?;
        self.list_name(id)
    }

    /// The file that a list last came from, if it is still there.
    pub fn file_of(&mut self, ids: &[ListId]) -> Option<PathBuf> {
        let query = format!(
            "SELECT path FROM file WHERE list IN {} ORDER BY opened_at DESC",
            among(ids)
        );
        let paths = self.read(|db| rows(db, &query, [], |row| row.get::<_, String>(0)));
        paths
            .into_iter()
            .map(PathBuf::from)
            .find(|path| path.is_file())
    }

    /// Takes the words that were just read from a file, and returns the list that they are. A list
    /// that has marks takes other words only through `correct_from_file`.
    pub fn keep_file(&mut self, path: &Path, imported: &mut Imported, reading: &Options) -> List {
        let words = Words::take_from(imported);
        let earlier = self.list_at(path);
        if let Some(earlier) = &earlier
            && self.is_unchanged(path, imported)
        {
            return self.known(earlier.clone(), words);
        }
        let same = self.id_with_words(words.hash());
        let list = match (earlier, same.and_then(|id| self.list_name(id))) {
            (Some(earlier), Some(same)) if earlier.ids == same.ids => self.follow(earlier, words),
            (_, Some(same)) => self.known(same, words),
            (Some(earlier), None) => self.after_a_change(path, earlier, words, reading),
            (None, None) => {
                let choices = ListChoices::from_settings(&imported.choices);
                self.add_list(
                    for_a_new_list(path, reading, choices),
                    words,
                    Default::default(),
                )
            }
        };
        let _plays_on_unsaved =
            self.write(|db, now| note_file(db, path, list.id(), imported.checksum, now));
        list
    }

    /// Next week's words are most likely to be read and played as last week's were.
    fn after_a_change(
        &mut self,
        path: &Path,
        earlier: ListName,
        words: Words,
        reading: &Options,
    ) -> List {
        let much_the_same = self
            .list(earlier.ids[0])
            .filter(|list| list.is_mostly(&words.read));
        if much_the_same.is_some() && !self.has_marks(&earlier.ids) {
            return self.follow(earlier, words);
        }
        let edits = much_the_same.map(|list| list.edits).unwrap_or_default();
        self.add_list(for_a_new_list(path, reading, earlier.choices), words, edits)
    }

    /// Takes in the words of its file again, unless that would make another list.
    pub fn refresh(&mut self, list: &List, path: &Path, imported: &mut Imported) -> Option<List> {
        let is_the_same_list = self.is_unchanged(path, imported)
            || Words::hash_of(&imported.entries) == list.words.hash()
            || !self.has_marks(&list.ids) && list.is_mostly(&imported.entries);
        is_the_same_list.then(|| self.keep_file(path, imported, &list.choices.reading))
    }

    /// Whether the file has changed, to words that no list has.
    pub fn has_new_words(&mut self, path: &Path, imported: &Imported) -> bool {
        !self.is_unchanged(path, imported)
            && self
                .id_with_words(Words::hash_of(&imported.entries))
                .is_none()
    }

    /// A word that has come corrects the one that has gone and is spelled most like it, if any is much alike.
    pub fn correct_from_file(
        &mut self,
        list: &mut List,
        path: &Path,
        imported: &mut Imported,
    ) -> Saved {
        let before = list.entries();
        self.replace_words(list, path, imported, list.choices.clone())?;
        let after = list.entries();
        let come = only_in(&after, &before);
        self.write(|db, _| {
            for old in only_in(&before, &after) {
                let changes = |new: &&str| strsim::osa_distance(&identity(old), &identity(new));
                let nearest = come.iter().copied().min_by_key(changes);
                if let Some(new) = nearest.filter(|new| changes(new) * 3 <= new.chars().count()) {
                    corrections::add(db, old, new)?;
                }
            }
            Ok(())
        })
    }

    /// For another reading of its file.
    pub fn replace_words(
        &mut self,
        list: &mut List,
        path: &Path,
        imported: &mut Imported,
        choices: ListChoices,
    ) -> Saved {
        list.words = Words::take_from(imported);
        let before = std::mem::replace(&mut list.choices, choices);
        self.write(|db, now| {
            write_words(db, list, now)?;
            write_choices(db, list, &before, now)?;
            note_file(db, path, list.id(), imported.checksum, now)
        })
    }

    fn is_unchanged(&mut self, path: &Path, imported: &Imported) -> bool {
        self.file_at(path)
            .is_some_and(|(_, seen)| seen == imported.checksum)
    }

    /// Its list, and the checksum that it had.
    fn file_at(&mut self, path: &Path) -> Option<(ListId, u32)> {
        let query = "SELECT list, checksum FROM file WHERE path = ?";
        self.read(|db| {
            db.query_row(query, [location(path)], |row| row.try_into())
                .optional()
        })
    }

    /// An old copy of a file does not take a list back. If the words are just the same, it saves
    /// reading them from the database.
    fn known(&mut self, name: ListName, from_file: Words) -> List {
        let id = name.ids[0];
        let hash = from_file.hash();
        let query = "SELECT hash != ? FROM list WHERE id = ?";
        let has_moved_on = self.read(|db| db.query_row(query, [hash, id], |row| row.get(0)));
        let words = if has_moved_on {
            self.read(|db| words_of(db, id))
        } else {
            from_file
        };
        self.with_words(name, words)
    }

    fn follow(&mut self, name: ListName, words: Words) -> List {
        let mut list = self.with_words(name, words);
        let before = list.choices.clone();
        list.choices.is_checked = false;
        let _plays_on_unsaved = self.write(|db, now| {
            write_words(db, &list, now)?;
            write_choices(db, &list, &before, now)
        });
        list
    }
}

fn for_a_new_list(path: &Path, reading: &Options, choices: ListChoices) -> ListChoices {
    ListChoices {
        name: name_of(path),
        reading: reading.clone(),
        category: None,
        is_typed: false,
        is_checked: false,
        ..choices
    }
}

fn only_in<'a>(these: &'a [Entry], others: &[Entry]) -> Vec<&'a str> {
    let others: HashSet<String> = others.iter().map(|entry| identity(&entry.text)).collect();
    let words = these.iter().map(|entry| entry.text.as_str());
    words
        .filter(|word| !others.contains(&identity(word)))
        .collect()
}

/// The file's name without its folder or its ending.
pub fn name_of(path: &Path) -> String {
    excerpt(
        &path.file_stem().unwrap_or_default().to_string_lossy(),
        LONGEST_NAME,
    )
}

/// The same however the path was written, and even once the file has gone.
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
