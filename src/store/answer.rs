//! One line for each answer in a spelling test.

use chrono::NaiveDate;

use super::folder::{File, Store};
use super::history::either;
use crate::rules::text::clean;

#[derive(Clone)]
pub struct Answer {
    pub day: NaiveDate,
    pub word: String,
    pub is_right: bool,
    /// Empty if the pupil gave up.
    pub typed: String,
    /// How many rounds of the word came before it, which places it among them.
    pub(super) rounds_before: usize,
}

impl Answer {
    pub(super) fn parse(fields: &[&str]) -> Option<Self> {
        let [day, word, result, typed, rounds_before] = *fields else {
            return None;
        };
        Some(Self {
            day: day.parse().ok()?,
            word: word.into(),
            is_right: either(result, "right", "wrong")?,
            typed: clean(typed),
            rounds_before: rounds_before.parse().ok()?,
        })
    }
}

impl Store {
    pub fn add_answer(&mut self, word: &str, typed: &str, is_right: bool, day: NaiveDate) {
        self.recover(self.player().cloned().as_ref());
        let folder = self.folders_with(File::Tests).pop().unwrap_or_default();
        let rounds_before = self.progress_in(&folder).of_word(word).rounds();
        let result = if is_right { "right" } else { "wrong" };
        let fields: [&str; 5] = [
            &day.to_string(),
            word,
            result,
            typed,
            &rounds_before.to_string(),
        ];
        self.append_row(File::Tests, &fields);
    }
}
