//! A player's course on one day, in one language. It is worked out from that day's rounds.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::database::Store;
use super::history::Finished;
use crate::rules::{COURSE_WORDS, Difficulty, guesses_after};

#[derive(Clone)]
pub struct Course {
    pub date: NaiveDate,
    /// The code of its language.
    pub bank: String,
    /// The rounds that have ended, in order.
    pub words: Vec<Finished>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// With the number of the word that comes next, which is 1 until the day's word is played.
    Open(u8),
    /// The snowman melted on the word with this number.
    Melted(u8),
    Finished,
    /// The day's word was played by other rules, so there is no course.
    OneWord {
        won: bool,
    },
}

impl Course {
    /// Every day that the rounds have a word of, the oldest first.
    pub fn all_in(rounds: &[Finished]) -> Vec<Self> {
        let mut courses = BTreeMap::new();
        for round in rounds {
            if let Some((date, bank)) = round.mode.day() {
                let course = courses
                    .entry((date, bank))
                    .or_insert_with(|| Self::unplayed(date, bank));
                course.add(round.clone());
            }
        }
        courses.into_values().collect()
    }

    pub fn unplayed(date: NaiveDate, bank: &str) -> Self {
        Self {
            date,
            bank: bank.into(),
            words: Vec::new(),
        }
    }

    /// Only the next word is taken. After a merge a word can have two tries, and the first stands.
    pub fn add(&mut self, round: Finished) {
        if self.standing() == Standing::Open(round.mode.course_word().unwrap_or(1)) {
            self.words.push(round);
        }
    }

    pub fn standing(&self) -> Standing {
        let Some(last) = self.words.last() else {
            return Standing::Open(1);
        };
        match last.mode.course_word() {
            None => Standing::OneWord { won: last.won },
            Some(number) if !last.won => Standing::Melted(number),
            Some(COURSE_WORDS) => Standing::Finished,
            Some(number) => Standing::Open(number + 1),
        }
    }

    /// The sum of the scores of the words that were won.
    pub fn score(&self) -> i32 {
        self.words.iter().filter_map(|word| word.score).sum()
    }

    /// Returns the guesses that the snowman starts the next word with.
    pub fn guesses(&self) -> u8 {
        let Some(last) = self.words.last() else {
            return Difficulty::Normal.lives();
        };
        let left = usize::from(last.lives).saturating_sub(last.misses()).max(1);
        guesses_after(left as u8, last.stars.unwrap_or(0))
    }

    /// Its score, if all five words were won since the player last started their record afresh.
    pub fn score_for_the_record(&self) -> Option<i32> {
        let counts = self.standing() == Standing::Finished
            && self.words.iter().all(|word| word.is_in_record);
        counts.then(|| self.score())
    }
}

impl Store {
    /// Reads one day's course. Only that day's rounds are read, however long the history is.
    pub fn course(&mut self, date: NaiveDate, bank: &str) -> Course {
        let mut courses = Course::all_in(&self.rounds_of_the_day(date)).into_iter();
        courses
            .find(|course| course.bank == bank)
            .unwrap_or_else(|| Course::unplayed(date, bank))
    }
}
