//! The last step for every format: cleans each entry, counts duplicates once, and keeps all that
//! is left out, so that a person can bring it back.

use std::collections::HashSet;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::RandomState;

use super::columns::MOST_COLUMNS;
use super::imported::{Imported, Reading, Remark};
use super::limits::{MAX_ENTRIES, too_many};
use super::{Problem, emphasis, line};
use crate::language::Language;
use crate::language::{thousands, tr};
use crate::rules::text::{clean, excerpt, identity};
use crate::rules::{Entry, MAX_CLUE, MAX_LENGTH, categories};

/// At most this many skipped lines are named, since this many fill a screen.
const MOST_NAMED: usize = 12;

#[derive(Default)]
pub struct Collector {
    pub list: Imported,
    /// The place of each entry, under a hash of its word, which takes far less room than a copy,
    /// and as bytes needs no padding.
    /// Each first letter has its own table, so a sorted dictionary works in one small one at a time.
    places: HashMap<Option<char>, HashMap<[u8; 8], u32>>,
    hasher: RandomState,
    added: usize,
    has_told_of_notes: bool,
    /// Whether a word that comes again is dropped even if its category is another.
    is_one_category: bool,
    has_a_word_in_two_categories: bool,
    /// A spreadsheet has rows, where other files have lines.
    pub counts_rows: bool,
    /// This is the code of the words' language.
    pub language: Option<&'static str>,
    /// What the first sheet calls it.
    pub word_column: Option<String>,
}

impl Collector {
    pub fn for_words_in(language: &Language) -> Self {
        Self {
            // English is also what a list has when nobody has said.
            language: Some(language.code()).filter(|code| *code != "en"),
            ..Self::default()
        }
    }

    /// A note beside the word is no part of the secret, but can stand in for a missing clue.
    pub fn add(&mut self, number: usize, written: &str, category: &str, clue: &str) {
        if line::is_one_word(written) {
            return self.add_whole(number, written, category, clue);
        }
        let written = emphasis::removed(line::unmarked(line::start(line::trimmed(written))));
        let written = line::undecorated(&written);
        if written.ends_with(':') {
            self.offer(clue);
            return self.skip(number, written, tr!("it is a label"), Some("lines"));
        }
        let (word, note) = line::without_notes(written);
        if word.len() < written.len() && !std::mem::replace(&mut self.has_told_of_notes, true) {
            let example = excerpt(written, 30);
            self.remark(tr!(
                "Notes beside words, as in \"{example}\", are not guessed.",
                example
            ));
        }
        let place = self.list.entries.len();
        let clue = if clue.is_empty() { note } else { clue };
        self.add_whole(number, line::undecorated(&word), category, clue);
        if written.contains('(')
            && let Some(entry) = self.list.entries.get_mut(place)
        {
            entry.written = Some(excerpt(written, 2 * MAX_LENGTH).into());
        }
    }

    pub fn add_whole(&mut self, number: usize, word: &str, category: &str, clue: &str) {
        self.added += 1;
        // An unreadable character at either end of a word was most often a space that an editor
        // lost.
        let readable = word.trim_matches(char::REPLACEMENT_CHARACTER);
        if readable.len() < word.len() {
            self.remark(tr!(
                "Dropped an unreadable character from {place}.",
                place = self.place(number)
            ));
        }
        match Entry::new(readable, category, &emphasis::removed(line::start(clue))) {
            Ok(entry) => self.keep(entry),
            Err(why) => {
                self.skip(number, word, why.to_string(), None);
                self.offer(clue);
            }
        }
    }

    /// A word that comes again in its category is played once, with both of its meanings. "Weg" and
    /// "weg" are two words, if they have two clues.
    fn keep(&mut self, entry: Entry) {
        let mut place = self.place_of(&identity(&entry.text));
        let is_elsewhere = |first: &Entry| first.category != entry.category;
        let mut category = "";
        if !self.is_one_category && self.list.entries.get(place).is_some_and(is_elsewhere) {
            // No word has a tab, so a key with one cannot be taken for another.
            category = &entry.category;
            place = self.place_of(&format!("{}\t\t{category}", identity(&entry.text)));
            self.has_a_word_in_two_categories = true;
        }
        let is_another = |first: &Entry| {
            first.text != entry.text && !["", &entry.clue].contains(&first.clue.as_str())
        };
        if !entry.clue.is_empty() && self.list.entries.get(place).is_some_and(is_another) {
            place = self.place_of(&format!("{}\t{category}", entry.text));
        }
        let Some(first) = self.list.entries.get_mut(place) else {
            return self.list.entries.push(entry);
        };
        self.list.duplicates += 1;
        if self.list.duplicates <= MOST_NAMED {
            self.list.repeated.push(entry.text.clone());
        }
        if !format!("; {}; ", first.clue).contains(&format!("; {}; ", entry.clue)) {
            let both = format!("{}; {}", first.clue, entry.clue);
            first.clue = excerpt(both.trim_matches([';', ' ']), MAX_CLUE);
        }
        // Either may differ, as "March" and "march" do.
        self.offer(&entry.text);
        self.offer(&entry.category);
    }

    /// A word that is new gets the next place.
    fn place_of(&mut self, key: &str) -> usize {
        let table = self.places.entry(key.chars().next()).or_default();
        let hash = self.hasher.hash_one(key).to_ne_bytes();
        *table.entry(hash).or_insert(self.list.entries.len() as u32) as usize
    }

    /// A reader that is about to add this many asks first.
    pub fn make_room(&self, count: usize) -> Result<(), Problem> {
        (self.added + count <= MAX_ENTRIES)
            .then_some(())
            .ok_or_else(too_many)
    }

    /// Keeps a text for the checklist. If it turns out to be a word or a category, it is dropped.
    pub fn offer(&mut self, text: &str) {
        let text = line::unmarked(line::start(text)).replace(char::REPLACEMENT_CHARACTER, "?");
        let (word, clue) = line::definition(&text).unwrap_or((&text, ""));
        let start = || Entry::new(&excerpt(&text, MAX_LENGTH), "", &text);
        self.list
            .left_out
            .extend(Entry::new(word, "", clue).or_else(|_| start()));
    }

    /// Offers a text, and says why it is not played.
    pub fn skip(&mut self, number: usize, text: &str, reason: String, other_reading: Option<&str>) {
        text.split('\t').for_each(|cell| self.offer(cell));
        self.list.skipped += 1;
        if self.list.skipped <= MOST_NAMED {
            let place = self.place(number);
            let text = excerpt(text, 24);
            self.list.remarks.push(Remark {
                text: tr!(
                    "Skipped {place} (\"{text}\"): {reason}.",
                    place,
                    text,
                    reason
                ),
                other_reading: other_reading.map(String::from),
            });
        }
    }

    pub fn place(&self, number: usize) -> String {
        if self.counts_rows {
            tr!("row {number}", number)
        } else {
            tr!("line {number}", number)
        }
    }

    pub fn remark(&mut self, text: String) {
        self.guess(text, None);
    }

    /// Makes a remark, with the reading that would settle it. The same remark is made only once.
    pub fn guess(&mut self, text: String, other_reading: Option<&str>) {
        let remark = Remark {
            text: clean(&text),
            other_reading: other_reading.map(String::from),
        };
        let remarks = &mut self.list.remarks;
        if remarks.len() < 2 * MOST_NAMED && !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }

    /// The first sheet that has words speaks for the file, but the others may have more columns.
    pub fn describe(&mut self, mut reading: Reading) {
        let known = &mut self.list.reading;
        if self.list.entries.is_empty() {
            *known = reading;
        } else if known.columns.len() < MOST_COLUMNS {
            reading
                .columns
                .retain(|(label, _)| known.columns.iter().all(|(other, _)| other != label));
            known.columns.extend(reading.columns);
        }
    }

    pub fn finish(mut self) -> Result<Imported, Problem> {
        self.make_room(0)?;
        let list = &mut self.list;
        if list.entries.is_empty() {
            let remark = list
                .remarks_with_advice()
                .pop()
                .unwrap_or(tr!("It is empty."));
            return Err(tr!(
                "there is no word to play. {remark} Put one word on each line.",
                remark
            ));
        }
        let categories = categories(&list.entries).into_iter();
        let mut seen: HashSet<String> = categories.map(String::from).collect();
        let is_played = |word: &str| {
            let key = identity(word);
            let table = self.places.get(&key.chars().next());
            let place =
                table.and_then(|table| table.get(&self.hasher.hash_one(&key).to_ne_bytes()));
            place.is_some_and(|&place| list.entries[place as usize].text == word)
        };
        list.left_out.retain(|entry| {
            let is_in_use = entry.clue.is_empty() && is_played(&entry.text);
            !is_in_use && seen.insert(entry.text.clone() + &entry.clue)
        });
        list.count = if self.has_a_word_in_two_categories {
            each_once(list.entries.clone()).len()
        } else {
            list.entries.len()
        };
        if let more @ 1.. = list.skipped.saturating_sub(MOST_NAMED) {
            self.remark(tr!("Skipped {number} more.", number = thousands(more)));
        }
        Ok(self.list)
    }
}

/// For a whole list. A word that is in several categories stays in the first, with all of its meanings.
pub fn each_once(entries: Vec<Entry>) -> Vec<Entry> {
    if categories(&entries).is_empty() {
        return entries;
    }
    let mut collector = Collector {
        is_one_category: true,
        ..Collector::default()
    };
    for entry in entries {
        collector.keep(entry);
    }
    collector.list.entries
}
