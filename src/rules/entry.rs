//! A word or phrase that can be played, with its category and clue.

use std::collections::HashSet;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Accents, key_of, text};

/// The longest entry, in characters. It still fits an 80×24 screen beside the picture.
pub const MAX_LENGTH: usize = 80;
/// Room for any real script's marks, but not for one letter under a thousand accents.
const MAX_BYTES: usize = MAX_LENGTH * 16;
const MAX_CATEGORY: usize = 60;
pub const MAX_CLUE: usize = 300;

/// A missing category or clue is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub category: String,
    pub clue: String,
    /// How its file had it, if that was with a part in brackets: `to take (a photo)`.
    /// Few have one, so it is kept behind a thin pointer.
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
        // The first test is only quicker, and settles most of a dictionary.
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

    /// Empty for most.
    pub fn as_written(&self) -> &str {
        self.written.as_deref().map_or("", String::as_str)
    }

    /// For a word of the game's own, which needs no checking.
    pub fn bare(text: &str) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }
}

/// In the order that they first come.
pub fn categories(entries: &[Entry]) -> Vec<&str> {
    let mut seen = HashSet::new();
    let names = entries.iter().map(|entry| entry.category.as_str());
    names
        .filter(|name| !name.is_empty() && seen.insert(*name))
        .collect()
}
