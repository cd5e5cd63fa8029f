//! Compares a list with the words that its file has now, to see what carries over to the new list.

use std::collections::{HashMap, HashSet};

use super::ids::SheetId;
use super::list::{ADDED, Edit, Line, List};
use super::sheets;
use crate::rules::text::{identity, length};
use crate::rules::{Entry, categories};

/// With more words respelled than this, a file is not taken for a correction.
const MOST_RESPELLED: usize = 3;

/// A line of the list, and the number of the entry that stands in its place in the file.
type Pair = (Line, usize);

fn sheets_in(entries: &[Entry]) -> HashMap<&str, SheetId> {
    sheets::ids_of(entries, |entry| &entry.text)
}

impl List {
    pub(super) fn shares_a_sheet_with(&self, entries: &[Entry]) -> bool {
        let ours: HashSet<SheetId> = sheets_in(&self.words.read).into_values().collect();
        sheets_in(entries)
            .values()
            .any(|sheet| ours.contains(sheet))
    }

    /// The last category that this list has gained, if it is the `earlier` list with more sheets.
    pub fn newest_sheet(&self, earlier: &Self) -> Option<String> {
        let (before, now) = (sheets_in(&earlier.words.read), sheets_in(&self.words.read));
        let is_new = |name: &&str| {
            !before.contains_key(name) && !before.values().any(|sheet| *sheet == now[name])
        };
        let has_kept_one = now.keys().any(|name| !is_new(name));
        let newest = categories(&self.words.read).into_iter().rfind(is_new);
        newest.filter(|_| has_kept_one).map(String::from)
    }

    /// Each line that the file spells otherwise, with that spelling, if there are only a few.
    pub fn respelled_in(&self, entries: &[Entry]) -> Vec<(Line, String)> {
        let mut pairs = self.changed_sheets(entries).concat();
        pairs.retain(|pair| !is_as_corrected(pair, entries));
        if pairs.len() > MOST_RESPELLED {
            return Vec::new();
        }
        pairs
            .into_iter()
            .map(|(line, number)| (line, entries[number].text.clone()))
            .collect()
    }

    /// A file may catch up with the corrections that were made here. Its sheet is then read with the
    /// old spellings again, so that it is still the sheet that has those corrections.
    pub(super) fn restore_what_was_corrected(&self, entries: &mut [Entry]) {
        if !self.has_corrections() {
            return;
        }
        for pairs in self.changed_sheets(entries) {
            if pairs.iter().all(|pair| is_as_corrected(pair, entries)) {
                for (line, number) in pairs {
                    (entries[number].text, entries[number].written) =
                        (line.as_read.text, line.as_read.written);
                }
            }
        }
    }

    /// For each of our sheets that the file has with only its spellings changed, the words that differ.
    fn changed_sheets(&self, entries: &[Entry]) -> Vec<Vec<Pair>> {
        let (ours, theirs) = (sheets_in(&self.words.read), sheets_in(entries));
        let lines = if self.choices.is_swapped {
            Vec::new()
        } else {
            self.lines()
        };
        let mut sheets = Vec::new();
        for name in categories_and_none(&self.words.read) {
            if theirs.values().any(|sheet| *sheet == ours[name]) {
                continue;
            }
            let read = lines.iter().take(self.words.read.len());
            let own: Vec<&Line> = read.filter(|line| line.as_read.category == name).collect();
            // A workbook's only sheet has no name, and gets one when a second is added.
            let mut others = categories_and_none(entries)
                .into_iter()
                .filter(|other| *other == name || name.is_empty() || other.is_empty());
            sheets.extend(others.find_map(|other| paired(&own, other, entries)));
        }
        sheets
    }

    /// A sheet with just the same words keeps all of its edits. Any other keeps only what was unticked.
    pub(super) fn take_over_edits(&mut self, earlier: &Self) {
        if earlier.words.read.is_empty() {
            // It came from release 1.0 without its words, so its edits were waiting for these.
            return self.edits.extend(earlier.edits.clone());
        } else if !earlier.is_edited() {
            return;
        }
        let names: HashMap<SheetId, String> = self
            .sheets()
            .into_iter()
            .map(|(name, sheet)| (sheet, name.into()))
            .collect();
        let (ours, old_sheets) = (self.lines(), earlier.sheet_ids());
        for old in earlier.lines() {
            let Some(edit) = earlier.edits.get(&old.key) else {
                continue;
            };
            let same_word = ours
                .iter()
                .filter(|line| identity(&line.as_read.text) == identity(&old.as_read.text));
            let is_in_no_sheet = !old_sheets.contains(&old.place.sheet)
                && self.shares_a_sheet_with(&earlier.words.read);
            if let Some(category) = names
                .get(&old.place.sheet)
                .or(is_in_no_sheet.then_some(&edit.category))
            {
                let same_line = same_word
                    .clone()
                    .find(|line| line.place == old.place)
                    .or(same_word.clone().find(|line| !line.is_played));
                let key = if old.key.starts_with(ADDED) {
                    Some(old.key)
                } else {
                    same_line.map(|line| line.key.clone())
                };
                self.edits.extend(key.map(|key| {
                    (
                        key,
                        Edit {
                            category: category.clone(),
                            ..edit.clone()
                        },
                    )
                }));
            } else if !old.is_played {
                let unticked = Edit {
                    is_played: Some(false),
                    ..Edit::default()
                };
                let in_new_sheets =
                    same_word.filter(|line| !old_sheets.contains(&line.place.sheet));
                self.edits
                    .extend(in_new_sheets.map(|line| (line.key.clone(), unticked.clone())));
            }
        }
    }

    /// Each line that has a word which was corrected in a sheet that this list no longer has, with what
    /// the word became there. Only a person can say whether that holds here too.
    pub fn fixes_left_behind(&self, earlier: &Self) -> Vec<(Line, String)> {
        if !earlier.has_corrections() {
            return Vec::new();
        }
        let (old_sheets, new_sheets) = (earlier.sheet_ids(), self.sheet_ids());
        let mut fixed = earlier.lines();
        fixed.retain(|old| {
            !new_sheets.contains(&old.place.sheet) && old.place.line != identity(&old.entry.text)
        });
        let mut fixes = Vec::new();
        for line in self
            .lines()
            .into_iter()
            .filter(|line| !old_sheets.contains(&line.place.sheet))
        {
            let old = fixed
                .iter()
                .find(|old| old.place.line == identity(&line.entry.text));
            fixes.extend(old.map(|old| (line, old.entry.text.clone())));
        }
        fixes
    }
}

fn categories_and_none(entries: &[Entry]) -> Vec<&str> {
    let mut names = categories(entries);
    names.extend(
        entries
            .iter()
            .any(|entry| entry.category.is_empty())
            .then_some(""),
    );
    names
}

fn is_as_corrected((line, number): &Pair, entries: &[Entry]) -> bool {
    identity(&line.entry.text) == identity(&entries[*number].text)
}

/// Pairs each line whose word has gone from this category of the file with the new word that is most
/// like it. `None` unless every word that has gone or come finds its partner.
fn paired(lines: &[&Line], category: &str, entries: &[Entry]) -> Option<Vec<Pair>> {
    let mut come: Vec<usize> = (0..entries.len())
        .filter(|&number| entries[number].category == category)
        .collect();
    if come.len() != lines.len() {
        return None;
    }
    let key_of = |number: &usize| identity(&entries[*number].text);
    let old_words: HashSet<String> = lines
        .iter()
        .map(|line| identity(&line.as_read.text))
        .collect();
    let new_words: HashSet<String> = come.iter().map(key_of).collect();
    come.retain(|number| !old_words.contains(&key_of(number)));
    let mut pairs = Vec::new();
    for &line in lines
        .iter()
        .filter(|line| !new_words.contains(&identity(&line.as_read.text)))
    {
        let changes =
            |number: &usize| strsim::osa_distance(&identity(&line.entry.text), &key_of(number));
        let nearest = come.iter().copied().min_by_key(changes)?;
        // "there" is near enough to "their", and "yot" to "yacht".
        if changes(&nearest) > length(&entries[nearest].text).div_ceil(2) {
            return None;
        }
        come.retain(|&number| number != nearest);
        pairs.push((line.clone(), nearest));
    }
    Some(pairs)
}
