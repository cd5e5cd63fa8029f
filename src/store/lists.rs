//! The queries for lists. The same words are the same list, wherever they are opened.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use rusqlite::{Connection, OptionalExtension, Result};

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::ids::{ListId, Moment, among};
use super::list::{Edit, Line, List, Words};
use super::list_choices::{ListChoices, ListSetting};
use super::values::{day, optional_text, text};
use super::{corrections, settings};
use crate::import::Options;
use crate::rules::Entry;

/// A list without its words.
#[derive(Clone, Default)]
pub struct ListName {
    pub ids: Vec<ListId>,
    pub choices: ListChoices,
    pub day: NaiveDate,
    pub(super) is_removed: bool,
    has_words: bool,
}

impl Store {
    /// The newest first.
    pub fn lists(&mut self) -> Vec<ListName> {
        self.read(names)
    }

    /// One that came from an old release without its words waits for its file.
    pub fn lists_on_the_menu(&mut self) -> Vec<ListName> {
        let mut lists = self.lists();
        lists.retain(|list| {
            !list.is_removed && (list.has_words || self.file_of(&list.ids).is_some())
        });
        lists
    }

    pub fn list(&mut self, id: ListId) -> Option<List> {
        let name = self.list_name(id)?;
        let words = self.read(|db| words_of(db, name.ids[0]));
        Some(self.with_words(name, words))
    }

    pub fn choose_for_list(
        &mut self,
        list: &mut List,
        change: impl FnOnce(&mut ListChoices),
    ) -> Saved {
        let before = list.choices.clone();
        change(&mut list.choices);
        self.write(|db, now| write_choices(db, list, &before, now))
    }

    pub fn edit_list(&mut self, list: &mut List, lines: Vec<Line>) -> Saved {
        let corrected = list.words_changed_by(&lines);
        let edits: Vec<(String, Edit)> =
            lines.into_iter().map(|line| line.into_edit(list)).collect();
        list.edits.extend(edits.clone());
        self.write(|db, now| {
            for (old, new) in &corrected {
                corrections::add(db, old, new)?;
            }
            for (key, edit) in &edits {
                let latest = format!(
                    "SELECT max(changed_at) FROM edit WHERE list IN {} AND key = ?",
                    among(&list.ids)
                );
                write_edit(db, list.id(), key, edit, stamp(db, now, &latest, [key])?)?;
            }
            Ok(())
        })
    }

    /// Puts a list at the top of the menu, or takes it off.
    pub fn show_list(&mut self, list: &List, is_shown: bool) -> Saved {
        self.write(|db, now| write_shown(db, list.id(), is_shown, now))
    }

    /// `None` if it could not be saved.
    pub fn keep_typed(&mut self, name: &str, entries: Vec<Entry>) -> Option<List> {
        let words = Words {
            read: entries,
            left_out: Vec::new(),
        };
        let id = self.id_with_words(words.hash()).unwrap_or_else(|| {
            let choices = ListChoices {
                name: name.into(),
                is_typed: true,
                ..ListChoices::default()
            };
            self.add_list(choices, words, BTreeMap::new()).id()
        });
        self.list(id)
            .filter(|list| self.show_list(list, true).is_ok())
    }

    pub(super) fn list_name(&mut self, id: ListId) -> Option<ListName> {
        self.lists().into_iter().find(|name| name.ids.contains(&id))
    }

    /// A list that has these words, or began with them.
    pub(super) fn id_with_words(&mut self, hash: ListId) -> Option<ListId> {
        let query = "SELECT id FROM list WHERE hash = ?1 OR id = ?1 ORDER BY hash = ?1 DESC";
        self.read(|db| db.query_row(query, [hash], |row| row.get(0)).optional())
    }

    pub(super) fn with_words(&mut self, name: ListName, words: Words) -> List {
        let edits = self.read(|db| edits_of(db, &name.ids));
        List {
            ids: name.ids,
            day: name.day,
            choices: name.choices,
            words,
            edits: edits.into_iter().collect(),
            flags: Options::default(),
        }
    }

    pub(super) fn add_list(
        &mut self,
        choices: ListChoices,
        words: Words,
        edits: BTreeMap<String, Edit>,
    ) -> List {
        let list = List {
            ids: vec![words.hash()],
            day: self.clock.today(),
            choices,
            words,
            edits,
            flags: Options::default(),
        };
        if self.write(|db, now| insert(db, &list, now)).is_err() && self.saves() {
            let list = list.clone();
            self.owed
                .push(Box::new(move |db, now| insert(db, &list, now)));
        }
        list
    }
}

pub fn names(db: &Connection) -> Result<Vec<ListName>> {
    // Unlike any other test of the words, `typeof` does not read them.
    let query = "SELECT id, hash, day, typeof(words) = 'text' AS has_words
                 FROM list LEFT JOIN setting ON owner = id AND name = ? ORDER BY changed_at DESC, id";
    let mut names = Vec::<ListName>::new();
    let mut with_hash = HashMap::<ListId, usize>::new();
    let mut statement = db.prepare(query)?;
    let mut rows = statement.query([ListSetting::Shown.name()])?;
    while let Some(row) = rows.next()? {
        let place = *with_hash.entry(row.get("hash")?).or_insert(names.len());
        if place == names.len() {
            names.push(ListName {
                day: day(row)?,
                has_words: row.get("has_words")?,
                ..ListName::default()
            });
        }
        names[place].ids.push(row.get("id")?);
        names[place].day = day(row)?.min(names[place].day);
    }
    for name in &mut names {
        let settings = settings::read(db, &name.ids)?;
        name.is_removed = settings
            .get(ListSetting::Shown.name())
            .is_some_and(|value| value == "false");
        name.choices = ListChoices::from_settings(&settings);
    }
    Ok(names)
}

pub fn words_of(db: &Connection, id: ListId) -> Result<Words> {
    db.query_row("SELECT words FROM list WHERE id = ?", [id], |row| {
        let field = row.get_ref(0)?.as_bytes_or_null()?.unwrap_or_default();
        Ok(Words::from_field(&String::from_utf8_lossy(field)))
    })
}

/// Of two for one word, the later comes last.
fn edits_of(db: &Connection, ids: &[ListId]) -> Result<Vec<(String, Edit)>> {
    let query = format!(
        "SELECT * FROM edit WHERE list IN {} ORDER BY changed_at, list",
        among(ids)
    );
    rows(db, &query, [], |row| {
        let edit = Edit {
            word: optional_text(row, "word")?,
            clue: optional_text(row, "clue")?,
            category: text(row, "category")?,
            is_played: row.get("is_played")?,
        };
        Ok((
            String::from_utf8_lossy(row.get_ref("key")?.as_bytes()?).into(),
            edit,
        ))
    })
}

/// Its first words and choices are as old as can be, so that they never win over a change that was
/// made to the same list on another computer.
pub fn insert(db: &Connection, list: &List, now: Moment) -> Result<()> {
    let mut insert = db.prepare("INSERT OR IGNORE INTO list VALUES (?1, ?1, ?2, 0, ?3)")?;
    insert.raw_bind_parameter(1, list.id())?;
    insert.raw_bind_parameter(2, list.day.to_string())?;
    // Bound like this, a dictionary's words are freed before SQLite builds its row from them.
    insert.raw_bind_parameter(
        3,
        Some(list.words.to_field()).filter(|field| !field.is_empty()),
    )?;
    insert.raw_execute()?;
    write_choices(db, list, &ListChoices::default(), Moment::EARLIEST)?;
    for (key, edit) in &list.edits {
        write_edit(db, list.id(), key, edit, now)?;
    }
    write_shown(db, list.id(), true, now)
}

/// It comes after every other list's, since these moments give the menu its order.
pub fn write_shown(db: &Connection, list: ListId, is_shown: bool, now: Moment) -> Result<()> {
    let name = ListSetting::Shown.name();
    let now = stamp(
        db,
        now,
        "SELECT max(changed_at) FROM setting WHERE name = ?",
        [name],
    )?;
    settings::write(db, list, name, &is_shown.to_string(), now)
}

pub fn write_words(db: &Connection, list: &List, now: Moment) -> Result<()> {
    let update = format!(
        "UPDATE list SET hash = ?, read_at = max(?, read_at + 1), words = ? WHERE id IN {}",
        among(&list.ids)
    );
    execute(db, &update, (list.words.hash(), now, list.words.to_field()))
}

/// Only those that have changed, since each has its own moment.
pub fn write_choices(
    db: &Connection,
    list: &List,
    before: &ListChoices,
    now: Moment,
) -> Result<()> {
    for (new, old) in list.choices.settings().iter().zip(before.settings()) {
        if *new != old {
            settings::change(db, &list.ids, new.0, &new.1, now)?;
        }
    }
    Ok(())
}

pub fn write_edit(
    db: &Connection,
    list: ListId,
    key: &str,
    edit: &Edit,
    now: Moment,
) -> Result<()> {
    let (word, clue, category) = (&edit.word, &edit.clue, &edit.category);
    let values = (list, key, word, clue, category, edit.is_played, now);
    execute(db, "REPLACE INTO edit VALUES (?, ?, ?, ?, ?, ?, ?)", values)
}
