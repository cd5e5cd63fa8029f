//! Every named player's progress with one list.

use super::Store;
use super::progress::{Knowledge, Progress, WordProgress};
use crate::rules::Entry;
use crate::rules::text::identity;

pub struct Class {
    pub entries: Vec<Entry>,
    /// In alphabetical order.
    pub pupils: Vec<Pupil>,
}

pub struct Pupil {
    pub name: String,
    pub progress: Progress,
}

pub struct HardWord<'a> {
    pub word: &'a str,
    /// How many pupils have trouble with it.
    pub pupils: usize,
    /// Each once.
    pub misspellings: Vec<String>,
}

impl Store {
    pub fn class(&mut self, entries: Vec<Entry>) -> Class {
        let mut pupils = Vec::new();
        for player in self.roster().in_alphabetical_order() {
            pupils.push(Pupil {
                name: player.name().into(),
                progress: self.progress_of(Some(&player)),
            });
        }
        Class { entries, pupils }
    }
}

impl Class {
    /// The hardest first. A word that troubles nobody is left out.
    pub fn hard_words(&self) -> Vec<HardWord<'_>> {
        let mut hard = Vec::new();
        for Entry { text: word, .. } in &self.entries {
            let all = self.pupils.iter().map(|pupil| pupil.progress.of_word(word));
            let mut misspellings: Vec<String> = all
                .clone()
                .flat_map(|each| &each.misspellings)
                .map(|typed| identity(typed))
                .collect();
            misspellings.sort();
            misspellings.dedup();
            let pupils = all.filter(|each| is_trouble(each)).count();
            if pupils > 0 {
                hard.push(HardWord {
                    word,
                    pupils,
                    misspellings,
                });
            }
        }
        hard.sort_by_key(|each| std::cmp::Reverse(each.pupils));
        hard
    }
}

/// A test says more than play does.
fn is_trouble(word: &WordProgress) -> bool {
    match &word.answer {
        Some(answer) => !answer.is_right,
        None => word.knowledge() == Knowledge::Learning,
    }
}
