//! The word of the day. Every release must agree on it, so neither this rule nor
//! words/en/daily.txt may ever change, and neither rand nor the bank has a say.

use chrono::{Datelike, Local, NaiveDate};

use super::bank;
use crate::rules::{Difficulty, Entry};

pub const CALENDAR: &str = include_str!("../../words/en/daily.txt");

/// By the player's own clock and time zone.
pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

pub fn word_for(date: NaiveDate) -> &'static str {
    let words: Vec<&str> = CALENDAR.lines().collect();
    words[date.num_days_from_ce().unsigned_abs() as usize % words.len()]
}

/// The bank lends a category and a clue, so those can still be improved.
pub fn entry_for(date: NaiveDate, difficulty: Difficulty) -> Entry {
    let word = word_for(date);
    let in_bank = bank::number_of(word).map(|number| bank::entry(number, difficulty));
    in_bank.unwrap_or_else(|| Entry::bare(word))
}
