//! A word or phrase that can be played, with its category and clue.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use super::{Accents, Key, key_of, text};

/// The longest entry, in characters. It still fits an 80×24 screen beside the picture.
pub const MAX_LENGTH: usize = 80;
/// Room for any real script's marks, but not for one letter under a thousand accents.
const MAX_BYTES: usize = MAX_LENGTH * 16;
const MAX_CATEGORY: usize = 60;
const MAX_CLUE: usize = 300;

/// A missing category or clue is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub category: String,
    pub clue: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    NoLetters,
    TooLong,

    Garbled,
}

impl Entry {
    /// Checks and cleans text that came from a file, a friend or a code.
    pub fn new(secret: &str, category: &str, clue: &str) -> Result<Self, Unplayable> {
        if secret.trim().len() > MAX_BYTES {
            return Err(Unplayable::TooLong);
        }
        if secret.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Unplayable::Garbled);
        }
        let secret = text::clean(secret);
        if text::length(&secret) > MAX_LENGTH {
            return Err(Unplayable::TooLong);
        }
        if folded_keys(&secret).all(|key| key.is_none()) {
            return Err(Unplayable::NoLetters);
        }
        Ok(Self {
            text: secret,
            category: text::excerpt(category, MAX_CATEGORY),
            clue: text::excerpt(clue, MAX_CLUE),
        })
    }

    /// The clue, with the answer blanked out wherever the clue holds it.
    pub fn masked_clue(&self) -> String {
        let answer = self.text.trim_matches(|each: char| !each.is_alphabetic());
        let answer: Vec<Option<Key>> = folded_keys(answer).collect();
        let keys: Vec<Option<Key>> = folded_keys(&self.clue).collect();
        let mut shown: Vec<&str> = self.clue.graphemes(true).collect();
        let is_latin = |place: usize| matches!(keys.get(place), Some(Some('a'..='z')));
        for (start, window) in keys.windows(answer.len().max(1)).enumerate() {
            let end = start + window.len();
            // "ox" is in "box" only by chance, but "cat" in "cats" gives the game away.
            let by_chance = answer.len() < 3 && (is_latin(start.wrapping_sub(1)) || is_latin(end));
            if window == answer && !by_chance {
                shown[start..end].fill("_");
            }
        }
        shown.concat()
    }
}

fn folded_keys(text: &str) -> impl Iterator<Item = Option<Key>> {
    text.graphemes(true)
        .map(|each| key_of(each, Accents::Folded))
}

impl fmt::Display for Unplayable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLetters => write!(out, "it has no letters to guess"),
            Self::TooLong => write!(out, "it is longer than {MAX_LENGTH} characters"),

            Self::Garbled => write!(out, "it holds a character that could not be read"),
        }
    }
}
