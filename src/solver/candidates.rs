//! The words that could be the secret, and the one operation on them: splitting them by the
//! reply that a guess would get.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::letter_model::SpellingModel;
use crate::rules::{Accents, Alphabet, Board, Key, LetterRules, Script, Slot, keys_of};

/// A word as the solver sees it: a key for each letter, and `None` for anything else.
pub type Keys = [Option<Key>];

/// A word's keys, and what stands for the word.
pub type Keyed<T> = (Box<Keys>, T);

/// The places that a guess would open, one bit each. `MAX_LENGTH` leaves bits to spare.
pub type Reply = u128;
pub const MISS: Reply = 0;

pub struct Dictionary {
    /// Sorted, each once. A phrase is here as its separate words.
    words: Vec<Box<Keys>>,
    alphabet: &'static Alphabet,
    model: OnceLock<SpellingModel>,
}

impl Dictionary {
    pub fn new(
        entries: impl Iterator<Item = impl AsRef<str>>,
        rules: impl Into<LetterRules>,
    ) -> Self {
        let rules = rules.into();
        let mut texts: Vec<String> = Vec::new();
        for entry in entries {
            texts.extend(words_in(entry.as_ref()));
        }
        // Text sorts far faster than keys do in an unoptimized build.
        texts.sort();
        texts.dedup();
        Self {
            words: texts.iter().map(|text| keys_of(text, rules)).collect(),
            alphabet: rules.alphabet,
            model: OnceLock::new(),
        }
    }

    pub fn knows(&self, phrase: &str) -> bool {
        words_in(phrase).all(|word| self.words.contains(&keys_of(&word, Accents::Exact)))
    }

    pub fn words(&self) -> impl Iterator<Item = &Keys> {
        self.words.iter().map(Box::as_ref)
    }

    /// Learned only when a word turns up that the dictionary lacks.
    pub fn model(&self) -> &SpellingModel {
        self.model
            .get_or_init(|| SpellingModel::learn(self.words(), self.alphabet.order))
    }
}

fn words_in(phrase: &str) -> impl Iterator<Item = String> {
    let words = phrase
        .split(is_between_words)
        .filter(|word| !word.is_empty());
    words.map(str::to_lowercase)
}

/// "mother-in-law" is three words, and "don't" is one.
fn is_between_words(character: char) -> bool {
    character.is_ascii() && !character.is_ascii_alphabetic() && character != '\''
}

/// The words of a phrase that still have hidden letters.
pub fn unfinished_words(board: &Board) -> impl Iterator<Item = &[Slot]> {
    let is_gap = |slot: &Slot| !slot.is_letter() && slot.text().starts_with(is_between_words);
    board
        .slots
        .split(is_gap)
        .filter(|word| word.contains(&Slot::Hidden))
}

/// Whether `word` could be what stands in these slots of the board.
pub fn fits(word: &Keys, slots: &[Slot], board: &Board) -> bool {
    let agrees = |(slot, &key): (&Slot, &Option<Key>)| board.allows(slot, key);
    word.len() == slots.len()
        && slots.iter().zip(word).all(agrees)
        && word.iter().find_map(|&key| key).map(Script::of) == Some(board.script)
}

pub fn reply(word: &Keys, guess: Key) -> Reply {
    word.iter().fold(MISS, |places, &key| {
        places << 1 | Reply::from(key == Some(guess))
    })
}

/// Groups the candidates, each with whatever it stands for, by the reply that `guess` would get.
pub fn split<T>(candidates: Vec<Keyed<T>>, guess: Key) -> BTreeMap<Reply, Vec<Keyed<T>>> {
    let mut groups: BTreeMap<Reply, Vec<_>> = BTreeMap::new();
    for (keys, owner) in candidates {
        groups
            .entry(reply(&keys, guess))
            .or_default()
            .push((keys, owner));
    }
    groups
}
