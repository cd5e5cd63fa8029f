//! A list as the game keeps it: its own copy of the words, a person's edits, and its choices.
//!
//! The edits are kept apart from the words, so that those of two computers can be merged.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::{NaiveDate, Utc};

use super::ids::{Id, ListId, Moment, SheetId, TestId};
use super::list_choices::ListChoices;
use super::sheets::{self, Corrections, Place};
use crate::import::{Imported, Options, each_once};
use crate::language::Language;
use crate::rules::text::{clean, identity};
use crate::rules::{Entry, categories};

/// The key of a word that a person added starts with this. That of any other is the word as it was
/// read, in lower case.
pub const ADDED: &str = "\tadded ";
/// The stored line of an entry that was left out starts with this.
const LEFT_OUT: &str = "-\t";

#[derive(Clone, Default)]
pub struct List {
    pub id: ListId,
    /// The list was first opened or typed on this day.
    pub day: NaiveDate,
    pub choices: ListChoices,
    pub(super) words: Words,
    pub(super) edits: BTreeMap<String, Edit>,
    /// Those of every list, since a correction belongs to a sheet, whichever list has that.
    pub(super) corrections: Corrections,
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
    pub place: Place,
    pub(super) key: String,
    pub(super) as_read: Entry,
}

impl List {
    pub fn name(&self) -> &str {
        &self.choices.name
    }

    /// Returns the language of the list's words. A list has none of its own until a person has
    /// opened it.
    pub fn language(&self) -> &'static Language {
        self.choices.language.unwrap_or(Language::english())
    }

    pub fn is_edited(&self) -> bool {
        !self.edits.is_empty()
    }

    /// Returns the entries that are played, in order.
    pub fn entries(&self) -> Vec<Entry> {
        self.clone().into_entries()
    }

    pub fn into_entries(self) -> Vec<Entry> {
        if !self.is_edited() && !self.choices.is_swapped && !self.has_corrections() {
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

    pub(super) fn has_corrections(&self) -> bool {
        if self.corrections.is_empty() {
            return false;
        }
        let sheets = self.sheet_ids();
        self.corrections
            .keys()
            .any(|place| sheets.contains(&place.sheet))
    }

    /// The id of each category's sheet. A list that is swapped plays other words, and so has others.
    pub(super) fn sheets(&self) -> HashMap<&str, SheetId> {
        if self.choices.is_swapped {
            sheets::ids_of(&self.words.read, |entry| {
                if entry.clue.is_empty() {
                    &entry.text
                } else {
                    &entry.clue
                }
            })
        } else {
            sheets::ids_of(&self.words.read, |entry| &entry.text)
        }
    }

    pub(super) fn sheet_ids(&self) -> HashSet<SheetId> {
        self.sheets().into_values().collect()
    }

    /// The entries that were read, those that were added, and then those that were left out.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut keys = Keys::default();
        for entry in &self.words.read {
            lines.push(self.line(keys.next("", &entry.text), entry.clone(), true));
        }
        for key in self.edits.keys().filter(|key| key.starts_with(ADDED)) {
            lines.push(self.line(key.clone(), Entry::default(), true));
        }
        for entry in &self.words.left_out {
            lines.push(self.line(keys.next("", &entry.text), entry.clone(), false));
        }
        lines.retain(|line| !line.entry.text.is_empty());
        self.place_and_correct(&mut lines);
        lines
    }

    fn place_and_correct(&self, lines: &mut [Line]) {
        let (sheets, mut keys) = (self.sheets(), Keys::default());
        // A line that is in no category of the file goes with its only sheet, or else with this list alone.
        let only_sheet = sheets.values().next().filter(|_| sheets.len() == 1);
        let for_the_rest = only_sheet.copied().unwrap_or(SheetId(self.id.0));
        for line in lines {
            let category = line.entry.category.as_str();
            line.place.sheet = sheets.get(category).copied().unwrap_or(for_the_rest);
            line.place.line = match self.swapped_if_chosen(line.as_read.clone()).text.as_str() {
                "" => line.key.clone(),
                word => keys.next(category, word),
            };
            if let Some(word) = self
                .corrections
                .get(&line.place)
                .filter(|word| **word != line.entry.text)
            {
                (line.entry.text, line.entry.written) = (word.clone(), None);
            }
        }
    }

    /// Where each of these entries of the list was read.
    pub fn places_of(&self, entries: &[Entry]) -> Vec<Place> {
        let mut with_word: HashMap<String, Vec<Line>> = HashMap::new();
        for line in self.lines().into_iter().filter(|line| line.is_played) {
            with_word
                .entry(line.entry.text.clone())
                .or_default()
                .push(line);
        }
        let place_of = |entry: &Entry| {
            let lines = with_word.get(&entry.text)?;
            let in_its_category = lines
                .iter()
                .find(|line| line.entry.category == entry.category);
            Some(in_its_category.or(lines.first())?.place.clone())
        };
        entries
            .iter()
            .map(|entry| place_of(entry).unwrap_or_default())
            .collect()
    }

    /// The test of the whole list, with no name, and then that of each category.
    pub fn tests(&self) -> Vec<(TestId, String)> {
        let entries = self.entries();
        let mut tests = vec![(
            TestId::of_entries(&each_once(entries.clone())),
            String::new(),
        )];
        for name in categories(&entries) {
            let own = entries.iter().filter(|entry| entry.category == name);
            tests.push((TestId::of_entries(own), name.into()));
        }
        tests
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
                place: Place::default(),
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

    /// The words that these changed lines of the list spell otherwise.
    pub(super) fn corrections_in(&self, changed: &[Line]) -> Corrections {
        let mut lines: HashMap<String, Line> = self
            .lines()
            .into_iter()
            .map(|line| (line.key.clone(), line))
            .collect();
        let pairs = changed
            .iter()
            .filter_map(|new| Some((lines.remove(&new.key)?, &new.entry.text)));
        pairs
            .filter(|(old, word)| old.entry.text != **word)
            .map(|(old, word)| (old.place, word.clone()))
            .collect()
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
            place: Place::default(),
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
}

/// Gives each word a key: itself in lower case, with a tab for each time that it has come before in
/// its group. "Weg" and "weg" can both be on a list.
#[derive(Default)]
pub(super) struct Keys(HashMap<(String, String), usize>);

impl Keys {
    pub fn next(&mut self, group: &str, word: &str) -> String {
        let times = self.0.entry((group.into(), identity(word))).or_default();
        *times += 1;
        identity(word) + &"\t".repeat(*times - 1)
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
    /// Moves the entries instead of copying them, since a list can be a whole dictionary.
    pub fn take_from(imported: &mut Imported) -> Self {
        Self {
            read: std::mem::take(&mut imported.entries),
            left_out: imported.left_out.clone(),
        }
    }

    pub fn hash(&self) -> ListId {
        ListId::of(
            self.read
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
