//! Which letter to try next, and why.

use std::collections::BTreeMap;

use super::candidates::{Dictionary, Keys, fits, unfinished_words};
use super::search;
use crate::rules::{Alphabet, Board, Key, Script, Slot};

/// What a piece of advice rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// This many words of the dictionary fit.
    Dictionary(usize),
    /// This many words fit one part of a phrase or another.
    Phrase(usize),
    /// No word fits, so it goes by how words are spelled.
    Spelling,
    /// Nothing is known but which of the alphabet's letters are common.
    Frequency,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub key: Key,
    /// This is the chance that the key is a hit.
    pub chance: f64,
    pub basis: Basis,
}

type Chances = BTreeMap<Key, f64>;

/// Each untried key's chance of being a hit.
pub struct Odds<'a> {
    chances: Chances,
    basis: Basis,
    alphabet: &'static Alphabet,
    /// The whole secret is one of these words. The list is empty if no word is known to fit.
    candidates: Vec<&'a Keys>,
}

pub struct Solver<'a> {
    dictionary: &'a Dictionary,
    words: Vec<&'a Keys>,
}

impl<'a> Solver<'a> {
    pub fn new(dictionary: &'a Dictionary) -> Self {
        Self {
            dictionary,
            words: dictionary.words().collect(),
        }
    }

    /// A solver that gives the same advice from this board on, with fewer words to look through.
    pub fn narrowed(&self, board: &Board) -> Self {
        let parts: Vec<&[Slot]> = unfinished_words(board).collect();
        let fits_a_part = |word: &&Keys| parts.iter().any(|part| fits(word, part, board));
        Self {
            dictionary: self.dictionary,
            words: self.words.iter().copied().filter(fits_a_part).collect(),
        }
    }

    /// The key that wins most often, which is not always the likeliest.
    pub fn advise(&self, board: &Board) -> Option<Advice> {
        let odds = self.odds(board);
        let untried = odds.ranked_keys();
        // A sure hit is free, and opens the way if the secret is no word that the solver knows.
        let likeliest = untried.first().map(|&key| odds.of(key));
        if let Some(sure) = likeliest.filter(|best| best.chance == 1.0) {
            return Some(sure);
        }
        let best = search::best_key(&odds.candidates, &untried, board.guesses_left);
        best.map(|key| odds.of(key))
    }

    pub fn odds(&self, board: &Board) -> Odds<'a> {
        let parts: Vec<&[Slot]> = unfinished_words(board).collect();
        let fitting = |part: &&[Slot]| {
            let words = self.words.iter().copied();
            words.filter(|word| fits(word, part, board)).collect()
        };
        let mut known: Vec<Vec<&Keys>> = parts.iter().map(fitting).collect();
        let basis = match (known.iter().map(Vec::len).sum(), parts.len()) {
            (0, _) if board.script == Script::LATIN => Basis::Spelling,
            (0, _) => Basis::Frequency,
            (count, 1) => Basis::Dictionary(count),
            (count, _) => Basis::Phrase(count),
        };
        let each = parts.iter().zip(&known);
        let each = each.map(|(part, words)| self.chances_in(part, words, board));
        Odds {
            chances: in_any(each),
            alphabet: board.rules.alphabet,
            basis,
            candidates: known.pop().filter(|_| parts.len() == 1).unwrap_or_default(),
        }
    }

    fn chances_in(&self, part: &[Slot], words: &[&Keys], board: &Board) -> Chances {
        if !words.is_empty() {
            return shares(words, board);
        }
        if board.script == Script::LATIN {
            return self.dictionary.model().chances(part, board).collect();
        }
        // Only the order is known, and these stand-ins are never shown.
        let ranked = board
            .script
            .keys_by_frequency(board.rules.alphabet)
            .chars()
            .zip(2..);
        ranked
            .filter(|&(key, _)| !board.has_tried(key))
            .map(|(key, rank)| (key, 1.0 / f64::from(rank)))
            .collect()
    }
}

/// The share of `words` that has each untried key.
fn shares(words: &[&Keys], board: &Board) -> Chances {
    let mut counts = Chances::new();
    for word in words {
        for (place, key) in word.iter().enumerate() {
            if let Some(key) = key.filter(|_| !word[..place].contains(key)) {
                *counts.entry(key).or_default() += 1.0;
            }
        }
    }
    counts.retain(|&key, _| !board.has_tried(key));
    counts
        .values_mut()
        .for_each(|count| *count /= words.len() as f64);
    counts
}

/// The chance of a hit in at least one of a phrase's words.
fn in_any(words: impl Iterator<Item = Chances>) -> Chances {
    let mut all = Chances::new();
    for (key, chance) in words.flatten() {
        let so_far = all.entry(key).or_default();
        *so_far += (1.0 - *so_far) * chance;
    }
    all
}

impl Odds<'_> {
    /// Gives the words that fit of a smaller dictionary, such as a category, as much weight as all of
    /// these together. A player thinks of them first, but does not know them all.
    pub fn leaning_to(mut self, favored: &Self) -> Self {
        if favored.basis.words_that_fit() > 0 {
            for chance in self.chances.values_mut() {
                *chance /= 2.0;
            }
            for (&key, chance) in &favored.chances {
                *self.chances.entry(key).or_default() += chance / 2.0;
            }
        }
        self
    }

    pub fn of(&self, key: Key) -> Advice {
        let chance = self.chances.get(&key).copied().unwrap_or(0.0);
        Advice {
            key,
            chance,
            basis: self.basis,
        }
    }

    pub fn likeliest(&self) -> Option<Advice> {
        self.ranked_keys().first().map(|&key| self.of(key))
    }

    /// Likeliest first. Between equals, the letter commoner in the language is the better bet,
    /// since the secret may be a word that the dictionary lacks.
    fn ranked_keys(&self) -> Vec<Key> {
        let rarity = |key: Key| Script::of(key).keys_by_frequency(self.alphabet).find(key);
        let mut keys: Vec<Key> = self.chances.keys().copied().collect();
        keys.sort_by_key(|&key| rarity(key));
        keys.sort_by(|one, other| self.chances[other].total_cmp(&self.chances[one]));
        keys
    }
}

impl Basis {
    pub fn words_that_fit(self) -> usize {
        match self {
            Self::Dictionary(count) | Self::Phrase(count) => count,
            Self::Spelling | Self::Frequency => 0,
        }
    }
}
