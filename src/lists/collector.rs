//! The last step for every format: cleans each entry, counts duplicates once, and notes what was
//! skipped or guessed, so that nothing is misread in silence.

use std::collections::HashSet;

use super::limits::{MAX_ENTRIES, too_many};
use super::line;
use crate::english::{counted, thousands};
use crate::rules::text::{clean, excerpt, identity};
use crate::rules::{Entry, Unplayable};

/// With the summary and a doubt or two, this many fill a screen.
const MOST_NAMED: usize = 12;

#[derive(Debug, Default)]
pub struct List {
    /// Never empty.
    pub entries: Vec<Entry>,
    /// Where the words were taken from, such as "column German".
    pub reading: String,
    /// Each `--column` that would read it another way.
    pub other_readings: Vec<String>,
    /// How many lines or cells were left out.
    pub skipped: usize,
    /// Where the clues and categories were taken from.
    details: String,
    duplicates: usize,
    /// Each with the `--column` that gives the other reading, if there is one.
    remarks: Vec<(String, String)>,
}

impl List {
    /// In the order that they first come.
    pub fn categories(&self) -> Vec<&str> {
        let mut seen = HashSet::from([""]);
        let names = self.entries.iter().map(|entry| entry.category.as_str());
        names.filter(|name| seen.insert(name)).collect()
    }

    /// One line that says what was read.
    pub fn summary(&self) -> String {
        let words = counted(self.entries.len(), "word");
        let duplicates = match self.duplicates {
            0 => String::new(),
            count => format!("; {} left out", counted(count, "duplicate")),
        };
        format!("{words} from {}{}{duplicates}.", self.reading, self.details)
    }

    /// Doubts and skipped lines. The menu offers the other readings itself, and so wants no flags.
    pub fn remarks(&self, with_flags: bool) -> Vec<String> {
        let said = |(remark, column): &(String, String)| match with_flags && !column.is_empty() {
            true => format!("{remark} For another reading, add --column {column}."),
            false => remark.clone(),
        };
        let mut remarks: Vec<String> = self.remarks.iter().map(said).collect();
        if self.skipped > MOST_NAMED {
            remarks.push(format!(
                "Skipped {} more.",
                thousands(self.skipped - MOST_NAMED)
            ));
        }
        remarks
    }
}

#[derive(Default)]
pub struct Collector {
    list: List,
    seen: HashSet<String>,
    offered: usize,
    has_told_of_notes: bool,
    /// What the file's rows are called, if not lines.
    pub unit: Option<&'static str>,
}

impl Collector {
    /// A note beside the word is no part of the secret, but can stand in for a missing clue.
    pub fn add(&mut self, number: usize, written: &str, category: &str, clue: &str) {
        let written = line::start(line::trimmed(written), line::GLANCE);
        let written = line::undecorated(line::unmarked(written));
        if written.ends_with(':') {
            return self.skip(number, written, "it is a label", "lines");
        }
        let (word, note) = line::without_notes(written);
        if word.len() < written.len() && !std::mem::replace(&mut self.has_told_of_notes, true) {
            let example = excerpt(written, 30);
            self.tell(format!(
                "Notes beside words, as in \"{example}\", are not guessed."
            ));
        }
        let clue = if clue.is_empty() { note } else { clue };
        self.add_whole(number, line::undecorated(&word), category, clue);
    }

    pub fn add_whole(&mut self, number: usize, secret: &str, category: &str, clue: &str) {
        self.offered += 1;
        let readable = secret.trim_matches(char::REPLACEMENT_CHARACTER);
        match Entry::new(secret, category, clue) {
            Ok(entry) if self.seen.insert(identity(&entry.text)) => self.list.entries.push(entry),
            Ok(_) => self.list.duplicates += 1,
            // At either end of a word, this was most often a space that an editor lost.
            Err(Unplayable::Garbled) if readable != secret => {
                let place = self.place(number);
                self.tell(format!("Dropped an unreadable character from {place}."));
                self.add_whole(number, readable, category, clue);
            }
            Err(why) => self.skip(number, secret, &why.to_string(), ""),
        }
    }

    /// A reader that is about to add this many asks first.
    pub fn make_room(&self, count: usize) -> Result<(), String> {
        (self.offered + count <= MAX_ENTRIES)
            .then_some(())
            .ok_or_else(too_many)
    }

    /// `column` is the `--column` that would play it, if any would.
    pub fn skip(&mut self, number: usize, content: &str, why: &str, column: &str) {
        self.list.skipped += 1;
        if self.list.skipped <= MOST_NAMED {
            let (place, content) = (self.place(number), excerpt(content, 24));
            self.remark(format!("Skipped {place} (\"{content}\"): {why}."), column);
        }
    }

    /// Notes a reading that could have gone another way, and the `--column` that gives the other.
    pub fn doubt(&mut self, doubt: &str, column: &str) {
        let remarks = &self.list.remarks;
        let doubts = remarks.len() - self.list.skipped.min(MOST_NAMED);
        if doubts < MOST_NAMED && remarks.iter().all(|(said, _)| said != doubt) {
            self.remark(clean(doubt), column);
        }
    }

    /// A doubt that no `--column` would settle.
    pub fn tell(&mut self, doubt: String) {
        self.doubt(&doubt, "");
    }

    fn remark(&mut self, remark: String, column: &str) {
        let is_new = self.list.remarks.iter().all(|(_, named)| named != column);
        let column = if is_new { clean(column) } else { String::new() };
        self.list.remarks.push((remark, column));
    }

    fn place(&self, number: usize) -> String {
        format!("{} {number}", self.unit.unwrap_or("line"))
    }

    /// The first sheet that has words speaks for the file.
    pub fn describe(&mut self, reading: &str, details: &str, others: Vec<String>) {
        if self.list.entries.is_empty() {
            (self.list.reading, self.list.details) = (clean(reading), clean(details));
            self.list.other_readings = others;
        }
    }

    pub fn finish(self) -> Result<List, String> {
        self.make_room(0)?;
        if self.list.entries.is_empty() {
            let cause = self.list.remarks(true).pop();
            let cause = cause.unwrap_or("It is empty.".into());
            return Err(format!(
                "there is no word to play. {cause} Put one word on each line."
            ));
        }
        Ok(self.list)
    }
}
