//! How well a player knows each word, worked out from their rounds and tests. None of this is ever
//! stored.

use std::collections::HashMap;
use std::path::Path;

use chrono::NaiveDate;

use super::folder::{File, Store};
use super::history::either;
use super::record::Tally;
use super::{Answer, Finished, Player};
use crate::rules::text::{clean, identity};
use crate::rules::{Entry, Round};

/// How many clean rounds in a row make a missed word known.
const TO_KNOW: usize = 2;

/// What the history does not say of a round: whether its help was a hint, and what was misspelled.
pub struct Attempt {
    word: String,
    is_clean: bool,
    misspellings: Vec<String>,
}

impl Attempt {
    pub fn of(round: &Round) -> Self {
        Self {
            word: round.entry().text.clone(),
            is_clean: round.is_clean(),
            misspellings: round.misspellings().map(String::from).collect(),
        }
    }

    pub(super) fn fields(&self) -> Vec<&str> {
        let result = if self.is_clean { "clean" } else { "missed" };
        let mut fields = vec![self.word.as_str(), result];
        fields.extend(self.misspellings.iter().map(String::as_str));
        fields
    }

    pub(super) fn parse(fields: &[&str]) -> Option<Self> {
        let [word, result, misspellings @ ..] = fields else {
            return None;
        };
        Some(Self {
            word: (*word).into(),
            is_clean: either(result, "clean", "missed")?,
            misspellings: misspellings.iter().map(|typed| clean(typed)).collect(),
        })
    }
}

/// In order of need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Learning,
    New,
    Known,
}

impl Knowledge {
    /// As scripts read it, in every language.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Learning => "learning",
            Self::New => "new",
            Self::Known => "known",
        }
    }
}

/// A round of a word, or a wrong answer to it in a test.
#[derive(Clone, Copy)]
struct Try {
    day: NaiveDate,
    is_clean: bool,
    is_a_round: bool,
}

#[derive(Default)]
pub struct WordProgress {
    tries: Vec<Try>,
    /// Each once, from play and from tests.
    pub misspellings: Vec<String>,
    /// The latest.
    pub answer: Option<Answer>,
}

static UNPLAYED: WordProgress = WordProgress {
    tries: Vec::new(),
    misspellings: Vec::new(),
    answer: None,
};

impl WordProgress {
    pub fn knowledge(&self) -> Knowledge {
        match &self.tries[self.tries.len().saturating_sub(TO_KNOW)..] {
            [] => Knowledge::New,
            latest if latest.iter().all(|each| each.is_clean) => Knowledge::Known,
            _ => Knowledge::Learning,
        }
    }

    pub fn rounds(&self) -> usize {
        self.tries.iter().filter(|each| each.is_a_round).count()
    }

    pub fn was_just_missed(&self) -> bool {
        self.tries.last().is_some_and(|latest| !latest.is_clean)
    }

    pub fn last_day(&self) -> Option<NaiveDate> {
        let days = self.tries.iter().map(|each| each.day);
        days.chain(self.answer.as_ref().map(|answer| answer.day))
            .max()
    }

    fn add_misspelling(&mut self, typed: String) {
        let is_it = |known: &String| identity(known) == identity(&typed);
        if !typed.is_empty() && !self.misspellings.iter().any(is_it) {
            self.misspellings.push(typed);
        }
    }

    fn add_answer(&mut self, answer: Answer) {
        if !answer.is_right {
            let mut rounds = (0..self.tries.len()).filter(|&place| self.tries[place].is_a_round);
            let next_round = rounds.nth(answer.rounds_before);
            let miss = Try {
                day: answer.day,
                is_clean: false,
                is_a_round: false,
            };
            self.tries
                .insert(next_round.unwrap_or(self.tries.len()), miss);
            self.add_misspelling(answer.typed.clone());
        }
        self.answer = Some(answer);
    }

    /// Takes in what the same player did under another name.
    fn join(&mut self, other: Self) {
        self.tries.extend(other.tries);
        self.tries.sort_by_key(|each| each.day);
        for typed in other.misspellings {
            self.add_misspelling(typed);
        }
        let answers = self.answer.take().into_iter().chain(other.answer);
        self.answer = answers.max_by_key(|answer| answer.day);
    }
}

#[derive(Default)]
pub struct Progress(HashMap<String, WordProgress>);

impl Progress {
    /// A word's attempts tell of its latest rounds. For any before those, which an earlier release
    /// stored, the history has to do, and there all help counts as a hint.
    fn of(history: &[Finished], attempts: Vec<Attempt>, answers: Vec<Answer>) -> Self {
        let mut progress = Self::default();
        for round in history
            .iter()
            .filter(|round| round.mode.counts_for_player())
        {
            let is_clean = round.won && !round.helped;
            progress.entry(&round.word).tries.push(Try {
                day: round.day,
                is_clean,
                is_a_round: true,
            });
        }
        // Each attempt takes the place of a round from the history, and keeps that round's day.
        let mut days = Vec::new();
        for attempt in attempts.iter().rev() {
            let replaced = progress.entry(&attempt.word).tries.pop();
            days.push(replaced.map(|round| round.day));
        }
        for attempt in attempts {
            progress.count(attempt, days.pop().flatten().unwrap_or_default());
        }
        for answer in answers {
            progress.entry(&answer.word).add_answer(answer);
        }
        progress
    }

    pub fn count(&mut self, attempt: Attempt, day: NaiveDate) {
        let word = self.entry(&attempt.word);
        word.tries.push(Try {
            day,
            is_clean: attempt.is_clean,
            is_a_round: true,
        });
        for typed in attempt.misspellings {
            word.add_misspelling(typed);
        }
    }

    pub fn of_word(&self, word: &str) -> &WordProgress {
        if self.0.is_empty() {
            return &UNPLAYED;
        }
        self.0.get(&identity(word)).unwrap_or(&UNPLAYED)
    }

    pub fn count_known(&self, entries: &[Entry]) -> usize {
        let is_known = |entry: &&Entry| self.of_word(&entry.text).knowledge() == Knowledge::Known;
        entries.iter().filter(is_known).count()
    }

    /// Of the entries that have come up in a test, how many were spelled right.
    pub fn test_score(&self, entries: &[Entry]) -> Tally {
        let answers = entries
            .iter()
            .filter_map(|entry| self.of_word(&entry.text).answer.as_ref());
        Tally::of(answers.map(|answer| answer.is_right))
    }

    pub fn last_day(&self, entries: &[Entry]) -> Option<NaiveDate> {
        entries
            .iter()
            .filter_map(|entry| self.of_word(&entry.text).last_day())
            .max()
    }

    fn entry(&mut self, word: &str) -> &mut WordProgress {
        self.0.entry(identity(word)).or_default()
    }
}

impl Store {
    pub fn progress(&mut self) -> Progress {
        self.progress_of(self.player().cloned().as_ref())
    }

    pub fn progress_of(&mut self, player: Option<&Player>) -> Progress {
        self.recover(player);
        let mut folders = self.folders_of(player).into_iter();
        let mut progress = self.progress_in(&folders.next().unwrap_or_default());
        for folder in folders {
            for (word, other) in self.progress_in(&folder).0 {
                progress.0.entry(word).or_default().join(other);
            }
        }
        progress
    }

    pub(super) fn progress_in(&mut self, folder: &Path) -> Progress {
        let history = self.read_in(folder, File::History, Finished::parse);
        let attempts = self.rows_in(folder, File::Spelling, Attempt::parse);
        let answers = self.rows_in(folder, File::Tests, Answer::parse);
        Progress::of(&history.unwrap_or_default(), attempts, answers)
    }
}
