//! The queries for lists. The same words are the same list, wherever they are opened.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rusqlite::{Connection, Result};

use super::connection::{execute, rows, stamp};
use super::database::{Saved, Store};
use super::ids::{ListId, Moment};
use super::list::{Edit, Line, List, Words};
use super::list_choices::{ListChoices, ListSetting};
use super::values::{day, optional_text, text};
use super::{settings, sheets};
use crate::import::Options;
use crate::rules::Entry;

/// A list without its words.
#[derive(Clone, Default)]
pub struct ListName {
    pub id: ListId,
    pub choices: ListChoices,
    pub day: NaiveDate,
    pub(super) is_removed: bool,
    /// The list that its file has become.
    pub replaced_by: Option<ListId>,
    pub(super) has_words: bool,
}

impl Store {
    /// The newest first.
    pub fn lists(&mut self) -> Vec<ListName> {
        self.read(names)
    }

    pub fn list(&mut self, id: ListId) -> Option<List> {
        let name = self.list_name(id)?;
        let words = self.read(|db| words_of(db, id));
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
        let corrected = list.corrections_in(&lines);
        let edits: Vec<(String, Edit)> =
            lines.into_iter().map(|line| line.into_edit(list)).collect();
        list.edits.extend(edits.clone());
        list.corrections.extend(corrected.clone());
        self.write(|db, now| {
            for (place, word) in &corrected {
                sheets::correct(db, place, word, now)?;
            }
            for (key, edit) in &edits {
                let latest = "SELECT max(changed_at) FROM edit WHERE list = ? AND key = ?";
                write_edit(
                    db,
                    list.id,
                    key,
                    edit,
                    stamp(db, now, latest, (list.id, key))?,
                )?;
            }
            Ok(())
        })
    }

    /// Puts a list at the top of the menu, or takes it off.
    pub fn show_list(&mut self, list: &List, is_shown: bool) -> Saved {
        self.write(|db, now| write_shown(db, list.id, is_shown, now))
    }

    /// Saves a typed list, or returns `None` if it could not be saved.
    pub fn keep_typed(&mut self, name: &str, entries: Vec<Entry>) -> Option<List> {
        let words = Words {
            read: entries,
            left_out: Vec::new(),
        };
        let choices = ListChoices {
            name: name.into(),
            is_typed: true,
            ..ListChoices::default()
        };
        let list = self.list_of(words, choices, None);
        self.show_list(&list, true).is_ok().then_some(list)
    }

    pub(super) fn list_name(&mut self, id: ListId) -> Option<ListName> {
        self.lists().into_iter().find(|name| name.id == id)
    }

    pub(super) fn with_words(&mut self, name: ListName, words: Words) -> List {
        let edits = self.read(|db| edits_of(db, name.id));
        List {
            id: name.id,
            day: name.day,
            choices: name.choices,
            words,
            edits,
            corrections: self.read(sheets::corrections),
            flags: Options::default(),
        }
    }

    /// The list that has these words. A new one gets these choices, and some of the `earlier` one's edits.
    pub(super) fn list_of(
        &mut self,
        words: Words,
        choices: ListChoices,
        earlier: Option<&List>,
    ) -> List {
        let id = words.hash();
        if let Some(name) = self.list_name(id).filter(|name| name.has_words) {
            return self.with_words(name, words);
        }
        let name = ListName {
            id,
            choices,
            day: self.clock.today(),
            ..ListName::default()
        };
        let mut list = self.with_words(name, words);
        if let Some(earlier) = earlier {
            list.take_over_edits(earlier);
        }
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
    let query = "SELECT id, day, typeof(words) = 'text' AS has_words
                 FROM list LEFT JOIN setting ON owner = id AND name = ? ORDER BY changed_at DESC, id";
    rows(db, query, [ListSetting::Shown.name()], |row| {
        let id = row.get("id")?;
        let settings = settings::read(db, &[id])?;
        let value = |setting: ListSetting| settings.get(setting.name()).map_or("", String::as_str);
        Ok(ListName {
            id,
            choices: ListChoices::from_settings(&settings),
            day: day(row)?,
            is_removed: value(ListSetting::Shown) == "false",
            replaced_by: value(ListSetting::ReplacedBy).parse().ok().map(ListId),
            has_words: row.get("has_words")?,
        })
    })
}

pub fn words_of(db: &Connection, id: ListId) -> Result<Words> {
    db.query_row("SELECT words FROM list WHERE id = ?", [id], |row| {
        let field = row.get_ref(0)?.as_bytes_or_null()?.unwrap_or_default();
        Ok(Words::from_field(&String::from_utf8_lossy(field)))
    })
}

pub fn edits_of(db: &Connection, id: ListId) -> Result<BTreeMap<String, Edit>> {
    let edits = rows(db, "SELECT * FROM edit WHERE list = ?", [id], |row| {
        let edit = Edit {
            word: optional_text(row, "word")?,
            clue: optional_text(row, "clue")?,
            category: text(row, "category")?,
            is_played: row.get("is_played")?,
        };
        Ok((row.get("key")?, edit))
    })?;
    Ok(edits.into_iter().collect())
}

/// Its first choices are as old as can be, so that they never win over a change that was
/// made to the same list on another computer.
pub fn insert(db: &Connection, list: &List, now: Moment) -> Result<()> {
    let mut insert = db.prepare("INSERT INTO list VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET words = coalesce(words, excluded.words)")?;
    insert.raw_bind_parameter(1, list.id)?;
    insert.raw_bind_parameter(2, list.day.to_string())?;
    // Bound like this, a dictionary's words are freed before SQLite builds its row from them.
    insert.raw_bind_parameter(
        3,
        Some(list.words.to_field()).filter(|field| !field.is_empty()),
    )?;
    insert.raw_execute()?;
    write_choices(db, list, &ListChoices::default(), Moment::EARLIEST)?;
    for (key, edit) in &list.edits {
        write_edit(db, list.id, key, edit, now)?;
    }
    write_shown(db, list.id, true, now)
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
    settings::write(db, list, name, &is_shown.to_string(), now)?;
    write_replacement(db, list, None, now)
}

pub fn write_replacement(
    db: &Connection,
    list: ListId,
    by: Option<ListId>,
    now: Moment,
) -> Result<()> {
    let value = by.map(|id| id.to_string()).unwrap_or_default();
    settings::change(db, &[list], ListSetting::ReplacedBy.name(), &value, now)
}

/// Writes only the choices that have changed, since each is stamped with its own moment.
pub fn write_choices(
    db: &Connection,
    list: &List,
    before: &ListChoices,
    now: Moment,
) -> Result<()> {
    for (new, old) in list.choices.settings().iter().zip(before.settings()) {
        if *new != old {
            settings::change(db, &[list.id], new.0, &new.1, now)?;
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
