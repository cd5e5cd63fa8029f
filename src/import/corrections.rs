//! What a person has put right in a list. Each correction goes by its word and not by its line, so
//! that it survives an edit of the file.

use std::collections::{HashMap, HashSet};

use super::List;
use crate::rules::Entry;
use crate::rules::text::identity;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Correction {
    /// The word as the file has it, or as it was first added.
    pub original: String,
    pub status: Status,
    /// In place of the file's.
    pub word: Option<String>,
    pub clue: Option<String>,
    /// Of a word that was added or brought back.
    pub category: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// Played if the file's reading has it.
    #[default]
    AsRead,
    Dropped,
    /// Played if the file has it, even on a line that was skipped.
    BroughtBack,
    Added,
}

/// The latest for each word.
#[derive(Clone, Debug, Default)]
pub struct Corrections {
    /// In the order that they were first made.
    all: Vec<Correction>,
    places: HashMap<String, usize>,
}

/// An entry that is played or could be, with its correction so far.
pub struct Candidate {
    pub entry: Entry,
    pub correction: Correction,
    pub is_played: bool,
}

impl Correction {
    fn applied_to(&self, entry: &Entry) -> Entry {
        let word = self.word.as_ref().unwrap_or(&entry.text);
        let clue = self.clue.as_ref().unwrap_or(&entry.clue);
        let category = if entry.category.is_empty() {
            &self.category
        } else {
            &entry.category
        };
        Entry::new(word, category, clue).unwrap_or_else(|_| entry.clone())
    }
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn add(&mut self, correction: Correction) {
        let place = *self
            .places
            .entry(identity(&correction.original))
            .or_insert(self.all.len());
        match self.all.get_mut(place) {
            Some(earlier) => *earlier = correction,
            None => self.all.push(correction),
        }
    }

    /// The entries that were read, those that were added, and then the lines that were skipped.
    pub fn candidates(&self, list: &List) -> Vec<Candidate> {
        let added = self
            .all
            .iter()
            .filter(|correction| correction.status == Status::Added);
        let added: Vec<Entry> = added
            .flat_map(|correction| Entry::new(&correction.original, "", ""))
            .collect();
        let (mut candidates, mut seen) = (Vec::new(), HashSet::new());
        for (entries, was_read) in [
            (&list.entries, true),
            (&added, false),
            (&list.skipped_entries, false),
        ] {
            for entry in entries
                .iter()
                .filter(|entry| seen.insert(identity(&entry.text)))
            {
                candidates.push(self.candidate(entry, was_read));
            }
        }
        candidates
    }

    fn candidate(&self, entry: &Entry, was_read: bool) -> Candidate {
        let correction = match self.places.get(&identity(&entry.text)) {
            Some(&place) => self.all[place].clone(),
            None => Correction {
                original: entry.text.clone(),
                ..Correction::default()
            },
        };
        let is_played = match correction.status {
            Status::AsRead => was_read,
            Status::Dropped => false,
            Status::BroughtBack | Status::Added => true,
        };
        Candidate {
            entry: correction.applied_to(entry),
            correction,
            is_played,
        }
    }

    /// A list is never empty, so one whose file now holds only dropped words is left as it was
    /// read.
    pub fn apply(&self, mut list: List) -> List {
        if self.is_empty() {
            return list;
        }
        let mut seen = HashSet::new();
        let mut played = self.candidates(&list);
        played.retain(|candidate| {
            candidate.is_played && seen.insert(identity(&candidate.entry.text))
        });
        if !played.is_empty() {
            list.entries = played
                .into_iter()
                .map(|candidate| candidate.entry)
                .collect();
        }
        list
    }
}
