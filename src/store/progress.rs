//! How well a player knows each word, worked out from their rounds. None of this is ever stored.

use std::collections::HashMap;

use super::Finished;
use super::history::either;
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

#[derive(Default)]
pub struct WordProgress {
    /// For each round in turn, whether it was clean.
    pub rounds: Vec<bool>,
    /// Each once.
    pub misspellings: Vec<String>,
}

static UNPLAYED: WordProgress = WordProgress {
    rounds: Vec::new(),
    misspellings: Vec::new(),
};

impl WordProgress {
    pub fn knowledge(&self) -> Knowledge {
        match &self.rounds[self.rounds.len().saturating_sub(TO_KNOW)..] {
            [] => Knowledge::New,
            latest if latest.contains(&false) => Knowledge::Learning,
            _ => Knowledge::Known,
        }
    }
}

#[derive(Default)]
pub struct Progress(HashMap<String, WordProgress>);

impl Progress {
    /// A word's attempts tell of its latest rounds. For any before those, which an earlier release
    /// stored, the history has to do, and there all help counts as a hint.
    pub fn of<'a>(history: impl Iterator<Item = &'a Finished>, attempts: Vec<Attempt>) -> Self {
        let mut progress = Self::default();
        for round in history {
            let is_clean = round.won && !round.helped;
            progress.entry(&round.word).rounds.push(is_clean);
        }
        for attempt in &attempts {
            progress.entry(&attempt.word).rounds.pop();
        }
        for attempt in attempts {
            progress.count(attempt);
        }
        progress
    }

    pub fn count(&mut self, attempt: Attempt) {
        let word = self.entry(&attempt.word);
        word.rounds.push(attempt.is_clean);
        for typed in attempt.misspellings {
            let is_it = |known: &String| identity(known) == identity(&typed);
            if !word.misspellings.iter().any(is_it) {
                word.misspellings.push(typed);
            }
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

    fn entry(&mut self, word: &str) -> &mut WordProgress {
        self.0.entry(identity(word)).or_default()
    }
}
