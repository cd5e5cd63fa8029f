//! A list as the game keeps it: its own copy of the words, a person's edits, and its choices.
//!
//! The edits are kept apart from the words, so that they outlast a new reading of the file, and so
//! that those of two computers can be merged.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::{NaiveDate, Utc};

use super::ids::{Id, ListId, Moment};
use super::list_choices::ListChoices;
use crate::import::{Imported, Options};
use crate::language::Language;
use crate::rules::Entry;
use crate::rules::text::{clean, identity};

/// The key of a word that a person added starts with this. That of any other is the word as it was
/// read, in lower case.
pub const ADDED: &str = "\tadded ";
/// The stored line of an entry that was left out starts with this.
const LEFT_OUT: &str = "-\t";

#[derive(Clone, Default)]
pub struct List {
    /// Its own id comes first. Any others are of the same words, opened on other computers.
    pub ids: Vec<ListId>,
    /// On which it was first opened or typed.
    pub day: NaiveDate,
    pub choices: ListChoices,
    pub(super) words: Words,
    pub(super) edits: BTreeMap<String, Edit>,
    /// The flags that this run has read its file with, if they gave other words. They are not kept.
    pub flags: Options,
}

#[derive(Clone, Default)]
pub(super) struct Words {
    pub read: Vec<Entry>,
    pub left_out: Vec<Entry>,
}

#[derive(Clone, Default)]
pub(super) struct Edit {
    pub word: Option<String>,
    pub clue: Option<String>,
    pub category: String,
    pub is_played: Option<bool>,
}

/// An entry that is played, or could be.
#[derive(Clone)]
pub struct Line {
    pub entry: Entry,
    pub is_played: bool,
    key: String,
    pub(super) as_read: Entry,
}

impl List {
    pub fn id(&self) -> ListId {
        self.ids[0]
    }

    pub fn name(&self) -> &str {
        &self.choices.name
    }

    /// Of its words. It has none of its own until a person has opened it.
    pub fn language(&self) -> &'static Language {
        self.choices.language.unwrap_or(Language::english())
    }

    pub fn is_edited(&self) -> bool {
        !self.edits.is_empty()
    }

    /// Those that are played, in order.
    pub fn entries(&self) -> Vec<Entry> {
        self.clone().into_entries()
    }

    pub fn into_entries(self) -> Vec<Entry> {
        if !self.is_edited() && !self.choices.is_swapped {
            return self.words.read;
        }
        let mut lines = self.lines();
        let mut seen = HashSet::new();
        lines.retain(|line| {
            line.is_played && seen.insert((line.entry.text.clone(), line.entry.category.clone()))
        });
        // The file may have lost every word but those that were left out.
        if lines.is_empty() {
            return self.words.read;
        }
        lines.into_iter().map(|line| line.entry).collect()
    }

    /// The entries that were read, those that were added, and then those that were left out.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut times_seen = HashMap::new();
        let mut key_of = |entry: &Entry| {
            let times = times_seen.entry(identity(&entry.text)).or_insert(0);
            *times += 1;
            // "Weg" and "weg" can both be on a list.
            identity(&entry.text) + &"\t".repeat(*times - 1)
        };
        for entry in &self.words.read {
            lines.push(self.line(key_of(entry), entry.clone(), true));
        }
        for key in self.edits.keys().filter(|key| key.starts_with(ADDED)) {
            lines.push(self.line(key.clone(), Entry::default(), true));
        }
        for entry in &self.words.left_out {
            lines.push(self.line(key_of(entry), entry.clone(), false));
        }
        lines.retain(|line| !line.entry.text.is_empty());
        lines
    }

    /// For a word that a person adds. If the list has it already, that line is played.
    pub fn line_for(&self, entry: Entry) -> Line {
        let is_in_view = |line: &Line| {
            self.choices
                .category
                .as_ref()
                .is_none_or(|name| ["", name].contains(&line.entry.category.as_str()))
        };
        let Some(mut line) = self
            .lines()
            .into_iter()
            .find(|line| line.entry.text == entry.text && is_in_view(line))
        else {
            return Line {
                entry,
                is_played: true,
                key: format!("{ADDED}{}", Moment::of(Utc::now())),
                as_read: Entry::default(),
            };
        };
        if !entry.clue.is_empty() {
            line.entry.clue = entry.clue;
        }
        Line {
            is_played: true,
            ..line
        }
    }

    /// What each word is now, and what these lines make of it.
    pub(super) fn words_changed_by(&self, lines: &[Line]) -> Vec<(String, String)> {
        let words = self
            .lines()
            .into_iter()
            .map(|line| (line.key, line.entry.text));
        let mut words: HashMap<String, String> = words.collect();
        let pairs = lines
            .iter()
            .filter_map(|line| Some((words.remove(&line.key)?, line.entry.text.clone())));
        pairs.filter(|(old, new)| old != new).collect()
    }

    fn line(&self, key: String, as_read: Entry, was_read: bool) -> Line {
        let edit = self.edits.get(&key).cloned().unwrap_or_default();
        let category = if as_read.category.is_empty() {
            &edit.category
        } else {
            &as_read.category
        };
        let edited = Entry::new(
            edit.word.as_ref().unwrap_or(&as_read.text),
            category,
            edit.clue.as_ref().unwrap_or(&as_read.clue),
        );
        let mut entry = edited.unwrap_or_else(|_| as_read.clone());
        entry.written = as_read.written.clone().filter(|_| edit.word.is_none());
        Line {
            entry: self.swapped_if_chosen(entry),
            is_played: edit.is_played.unwrap_or(was_read),
            key,
            as_read,
        }
    }

    /// Doing it twice undoes it. An entry stays as it is if its clue could not be played.
    fn swapped_if_chosen(&self, entry: Entry) -> Entry {
        if !self.choices.is_swapped {
            return entry;
        }
        Entry::new(&entry.clue, &entry.category, &entry.text).unwrap_or(entry)
    }

    /// Plays these words in place of its own, for this run alone.
    pub fn read_with(&mut self, flags: &Options, imported: &mut Imported) {
        let words = Words::take_from(imported);
        if words.hash() != self.words.hash() {
            (self.words, self.flags) = (words, flags.clone());
        }
    }

    /// Whether these are the list's words after a small edit, and not those of another week: most
    /// of them, or all but one, are on it already, or all that it has are among them.
    pub(super) fn is_mostly(&self, new: &[Entry]) -> bool {
        let identities = |entries: &[Entry]| -> HashSet<String> {
            entries.iter().map(|entry| identity(&entry.text)).collect()
        };
        let read = identities(&self.words.read);
        let played = identities(&self.entries());
        let new = identities(new);
        let known = new
            .iter()
            .filter(|word| read.contains(*word) || played.contains(*word));
        let known = known.count();
        known * 2 > new.len() || known > 0 && known + 1 == new.len() || read.is_subset(&new)
    }
}

impl Line {
    pub(super) fn into_edit(self, list: &List) -> (String, Edit) {
        let entry = list.swapped_if_chosen(self.entry);
        let as_read = self.as_read;
        let edit = Edit {
            word: (entry.text != as_read.text).then_some(entry.text),
            clue: (entry.clue != as_read.clue).then_some(entry.clue),
            category: entry.category,
            is_played: Some(self.is_played),
        };
        (self.key, edit)
    }
}

impl Words {
    /// They are moved and not copied, since a list can be a whole dictionary.
    pub fn take_from(imported: &mut Imported) -> Self {
        Self {
            read: std::mem::take(&mut imported.entries),
            left_out: imported.left_out.clone(),
        }
    }

    pub fn hash(&self) -> ListId {
        Self::hash_of(&self.read)
    }

    pub fn hash_of(entries: &[Entry]) -> ListId {
        ListId::of(
            entries
                .iter()
                .flat_map(|entry| [&entry.text, &entry.category, &entry.clue]),
        )
    }

    /// One field holds them all, since a row each would take a dictionary a second to save.
    pub fn to_field(&self) -> String {
        let mut field = String::new();
        for (sign, entries) in [("", &self.read), (LEFT_OUT, &self.left_out)] {
            for entry in entries {
                field += sign;
                for part in [
                    &entry.text,
                    &entry.category,
                    &entry.clue,
                    entry.as_written(),
                ] {
                    field += part;
                    field.push('\t');
                }
                field.truncate(field.trim_end_matches('\t').len());
                field.push('\n');
            }
        }
        field
    }

    pub fn from_field(field: &str) -> Self {
        let mut words = Self::default();
        for line in field.lines() {
            let (entries, line) = match line.strip_prefix(LEFT_OUT) {
                Some(line) => (&mut words.left_out, line),
                None => (&mut words.read, line),
            };
            let mut parts = line.split('\t');
            let [text, category, clue, written] =
                std::array::from_fn(|_| parts.next().unwrap_or(""));
            let written = (!written.is_empty()).then(|| clean(written).into());
            entries
                .extend(Entry::new(text, category, clue).map(|entry| Entry { written, ..entry }));
        }
        words
    }
}
