//! A word or phrase that can be played, with its category and clue.

use std::collections::HashSet;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Accents, key_of, text};

/// The longest entry, in characters. It still fits an 80×24 screen beside the picture.
pub const MAX_LENGTH: usize = 80;
/// This many bytes leave room for any real script's marks, but not for one letter under a thousand
/// accents.
const MAX_BYTES: usize = MAX_LENGTH * 16;
const MAX_CATEGORY: usize = 60;
pub const MAX_CLUE: usize = 300;

/// A word or a phrase that can be played. A missing category or clue is an empty string.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub category: String,
    pub clue: String,
    /// This is the entry as its file had it, if it had a part in brackets, as in `to take (a
    /// photo)`. Few entries have one, so it is kept behind a small pointer.
    pub written: Option<Arc<String>>,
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
        let is_a_letter = |grapheme| key_of(grapheme, Accents::Folded).is_some();
        // Checking the first character alone is quick, and settles most of a dictionary.
        if !secret.starts_with(|each: char| each.is_ascii_alphabetic())
            && !secret.graphemes(true).any(is_a_letter)
        {
            return Err(Unplayable::NoLetters);
        }
        Ok(Self {
            text: secret,
            category: text::excerpt(category, MAX_CATEGORY),
            clue: text::excerpt(clue, MAX_CLUE),
            written: None,
        })
    }

    /// Returns the entry with its part in brackets, or an empty text if it had none.
    pub fn as_written(&self) -> &str {
        self.written.as_deref().map_or("", String::as_str)
    }

    /// Makes an entry of one of the game's own words, which needs no checking.
    pub fn bare(text: &str) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }
}

/// Returns the entries' categories, in the order in which they first come.
pub fn categories(entries: &[Entry]) -> Vec<&str> {
    let mut seen = HashSet::new();
    let names = entries.iter().map(|entry| entry.category.as_str());
    names
        .filter(|name| !name.is_empty() && seen.insert(*name))
        .collect()
}
