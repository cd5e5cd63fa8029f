//! A shuffled deck, so that no word repeats before all have been dealt.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::Dice;
use crate::rules::Entry;

pub struct Deck {
    /// Dealt from the front.
    entries: Vec<Entry>,
    dealt: usize,
    dice: Dice,
}

/// Stands for a word in the list of those dealt, without giving away an unfinished round.
pub fn fingerprint(secret: &str) -> u32 {
    crc32fast::hash(secret.as_bytes())
}

impl Deck {
    /// Entries that `history` has not yet seen in its current pass through them come first.
    /// There must be at least one entry.
    pub fn new(mut entries: Vec<Entry>, history: &[u32], mut dice: Dice) -> Self {
        entries.shuffle(&mut dice);
        if !history.is_empty() {
            let prints: Vec<u32> = entries
                .iter()
                .map(|entry| fingerprint(&entry.text))
                .collect();
            let used = current_pass(&prints, history);
            let mut fresh = 0;
            for (place, print) in prints.iter().enumerate() {
                if !used.contains(print) {
                    entries.swap(fresh, place);
                    fresh += 1;
                }
            }
        }
        Self {
            entries,
            dealt: 0,
            dice,
        }
    }

    pub fn deal(&mut self) -> Entry {
        if self.is_spent() {
            self.reshuffle();
        }
        self.dealt += 1;
        self.entries[self.dealt - 1].clone()
    }

    /// Starts again with other entries.
    pub fn refill(&mut self, entries: Vec<Entry>) -> Vec<Entry> {
        let old = std::mem::replace(&mut self.entries, entries);
        self.reshuffle();
        old
    }

    /// The card just dealt may go anywhere but on top.
    fn reshuffle(&mut self) {
        let last = self.entries.len() - 1;
        self.entries[..last].shuffle(&mut self.dice);
        self.entries[last.min(1)..].shuffle(&mut self.dice);
        self.dealt = 0;
    }

    pub fn is_spent(&self) -> bool {
        self.dealt == self.entries.len()
    }

    /// How many have been dealt, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.dealt, self.entries.len())
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

/// Those of `prints` dealt since they were last all used up.
fn current_pass(prints: &[u32], history: &[u32]) -> HashSet<u32> {
    let all: HashSet<u32> = prints.iter().copied().collect();
    let mut used = HashSet::new();
    for print in history.iter().filter(|print| all.contains(print)) {
        used.insert(*print);
        if used.len() == all.len() {
            used.clear();
        }
    }
    used
}
