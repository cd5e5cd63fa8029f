//! The word of the day. Every release must agree on it, so neither this rule nor a language's
//! daily.txt may ever change, and neither rand nor the categories have a say.

use chrono::{Datelike, NaiveDate};

use super::Bank;
use crate::rules::{Difficulty, Entry};

impl Bank {
    pub fn word_for(&self, date: NaiveDate) -> &'static str {
        let mut words: Vec<&str> = self
            .calendar
            .lines()
            .filter(|line| !line.starts_with('#'))
            .collect();
        // A language that is still being written has no calendar yet.
        if words.is_empty() {
            words = self.texts().collect();
        }
        words[date.num_days_from_ce().unsigned_abs() as usize % words.len()]
    }

    /// The categories lend a clue, so that can still be improved.
    pub fn entry_for(&self, date: NaiveDate, difficulty: Difficulty) -> Entry {
        let word = self.word_for(date);
        match self.number_of(word) {
            Some(number) => self.entry(number, difficulty),
            None => Entry::bare(word),
        }
    }
}
