//! The last step for every format: cleans each entry, counts duplicates once, and keeps the
//! remarks.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::error::ListError;
use super::imported::{Imported, Reading, ReadingChoice};
use super::limits::MAX_ENTRIES;
use super::line;
use super::remark::{Reason, Remark, Skipped, Unit};
use crate::rules::text::{excerpt, identity};
use crate::rules::{Entry, MAX_CLUE, MAX_LENGTH, Unplayable};

/// Of skipped lines, and of other remarks. This many fill a screen.
const MOST_NAMED: usize = 12;

/// Of skipped lines, for a person to bring back.
const MOST_OFFERED: usize = 500;

#[derive(Default)]
pub struct Collector {
    list: Imported,
    /// The place of each entry, under a hash of its word, which takes far less room than a copy.
    places: HashMap<u64, usize>,
    hasher: RandomState,
    offered: usize,
    other_remarks: usize,
    has_told_of_notes: bool,
    pub unit: Unit,
}

impl Collector {
    /// A note beside the word is no part of the secret, but can stand in for a missing clue.
    pub fn add(&mut self, number: usize, written: &str, category: &str, clue: &str) {
        if line::is_one_word(written) {
            return self.add_whole(number, written, category, clue);
        }
        let written = line::start(line::trimmed(written), line::LONGEST_READ);
        let written = line::undecorated(line::unmarked(written));
        if written.ends_with(':') {
            return self.skip(number, written, Reason::Label);
        }
        let (word, note) = line::without_notes(written);
        if word.len() < written.len() && !self.has_told_of_notes {
            self.has_told_of_notes = true;
            let example = excerpt(written, 30);
            self.remark(Remark::NotesBesideWords { example });
        }
        let clue = if clue.is_empty() { note } else { clue };
        let place = self.list.entries.len();
        self.add_whole(number, line::undecorated(&word), category, clue);
        if let Some(entry) = self
            .list
            .entries
            .get_mut(place)
            .filter(|_| written.contains('('))
        {
            entry.written = Some(excerpt(written, 2 * MAX_LENGTH).into());
        }
    }

    pub fn add_whole(&mut self, number: usize, secret: &str, category: &str, clue: &str) {
        self.offered += 1;
        let readable = secret.trim_matches(char::REPLACEMENT_CHARACTER);
        match Entry::new(secret, category, clue) {
            Ok(entry) => self.keep(entry),
            // At either end of a word, this was most often a space that an editor lost.
            Err(Unplayable::Garbled) if readable != secret => {
                let unit = self.unit;
                self.remark(Remark::DroppedCharacter { unit, number });
                self.add_whole(number, readable, category, clue);
            }
            Err(why) => self.skip(number, secret, Reason::Unplayable(why)),
        }
    }

    /// A word that comes again is played once, with both of its meanings. "Weg" and "weg" are two
    /// words, if they have two clues.
    fn keep(&mut self, entry: Entry) {
        let (entries, next) = (&mut self.list.entries, self.places.len());
        let mut place = *self
            .places
            .entry(self.hasher.hash_one(identity(&entry.text)))
            .or_insert(next);
        if let Some(first) = entries.get(place)
            && first.text != entry.text
            && ![&entry.clue, ""].contains(&first.clue.as_str())
            && !entry.clue.is_empty()
        {
            place = *self
                .places
                .entry(self.hasher.hash_one((&entry.text, true)))
                .or_insert(next);
        }
        let Some(first) = entries.get_mut(place) else {
            return entries.push(entry);
        };
        self.list.duplicates += 1;
        if !entry.clue.is_empty()
            && !first.clue.split("; ").any(|clue| clue == entry.clue)
            && first.clue != entry.clue
        {
            let both = format!("{}; {}", first.clue, entry.clue);
            first.clue = excerpt(both.trim_start_matches("; "), MAX_CLUE);
        }
    }

    /// A reader that is about to add this many asks first.
    pub fn make_room(&self, count: usize) -> Result<(), ListError> {
        if self.offered + count > MAX_ENTRIES {
            return Err(ListError::TooMany);
        }
        Ok(())
    }

    pub fn skip(&mut self, number: usize, text: &str, reason: Reason) {
        self.list.skipped += 1;
        if self.list.skipped <= MOST_OFFERED {
            let text = line::unmarked(line::start(text, line::LONGEST_READ));
            let (word, clue) = line::definition(text).unwrap_or((text, ""));
            self.list.left_out.extend(Entry::new(word, "", clue));
        }
        if self.list.skipped <= MOST_NAMED {
            let (unit, text) = (self.unit, line::start(text, line::LONGEST_READ).to_owned());
            let skipped = Skipped {
                unit,
                number,
                text,
                reason,
            };
            self.list.remarks.push(Remark::Skipped(skipped));
        }
    }

    /// The same remark is made only once.
    pub fn remark(&mut self, remark: Remark) {
        if self.other_remarks < MOST_NAMED && !self.list.remarks.contains(&remark) {
            self.other_remarks += 1;
            self.list.remarks.push(remark);
        }
    }

    /// The first sheet that has words speaks for the file.
    pub fn describe(&mut self, reading: Reading, others: Vec<ReadingChoice>) {
        if self.list.entries.is_empty() {
            self.list.reading = reading;
            self.list.other_readings = others;
        }
    }

    pub fn finish(mut self) -> Result<Imported, ListError> {
        self.make_room(0)?;
        if self.list.skipped > MOST_NAMED {
            let count = self.list.skipped - MOST_NAMED;
            self.list.remarks.push(Remark::SkippedMore { count });
        }
        if self.list.entries.is_empty() {
            return Err(ListError::NoWords(self.list.remarks.pop().map(Box::new)));
        }
        self.list.count = self.list.entries.len();
        Ok(self.list)
    }
}
