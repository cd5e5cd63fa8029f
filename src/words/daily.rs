//! The words of each day. Every release must agree on them, so neither this rule nor a language's
//! daily.txt and course.txt may ever change, and neither rand nor the categories have a say.

use chrono::{Datelike, NaiveDate};

use super::Bank;
use crate::rules::{Difficulty, Entry};

impl Bank {
    /// The daily word, which is the first of the day's course.
    pub fn word_for(&self, date: NaiveDate) -> &'static str {
        // A language that is still being written has no calendar yet.
        let any_word = || self.text(day_number(date) % self.all_numbers().len());
        line_for(date, self.calendar).unwrap_or_else(any_word)
    }

    /// The day's five words. A language that is still being written has only the first.
    pub fn course_for(&self, date: NaiveDate) -> Vec<&'static str> {
        let mut words = vec![self.word_for(date)];
        if let Some(line) = line_for(date, self.courses) {
            words.extend(line.split('\t'));
        }
        words
    }

    /// Looks a day's word up in the bank, so that its category and clue can still be improved.
    pub fn entry_for(&self, word: &str, difficulty: Difficulty) -> Entry {
        match self.number_of(word) {
            Some(number) => self.entry(number, difficulty),
            None => Entry::bare(word),
        }
    }
}

/// The days take a file's lines in turn, and start again at its end.
fn line_for(date: NaiveDate, file: &'static str) -> Option<&'static str> {
    let lines: Vec<&str> = file.lines().filter(|line| !line.starts_with('#')).collect();
    Some(lines[day_number(date).checked_rem(lines.len())?])
}

fn day_number(date: NaiveDate) -> usize {
    date.num_days_from_ce().unsigned_abs() as usize
}
