//! A word or phrase that can be played, with its category and clue.

use unicode_segmentation::UnicodeSegmentation;

use super::{Accents, key_of, keys_of, text};

/// The longest entry, in characters. It still fits an 80×24 screen beside the picture.
pub const MAX_LENGTH: usize = 80;
/// Room for any real script's marks, but not for one letter under a thousand accents.
const MAX_BYTES: usize = MAX_LENGTH * 16;
const MAX_CATEGORY: usize = 60;
const MAX_CLUE: usize = 300;

/// A missing category or clue is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
        let is_a_letter = |grapheme| key_of(grapheme, Accents::Folded).is_some();
        if !secret.graphemes(true).any(is_a_letter) {
            return Err(Unplayable::NoLetters);
        }
        Ok(Self {
            text: secret,
            category: text::excerpt(category, MAX_CATEGORY),
            clue: text::excerpt(clue, MAX_CLUE),
        })
    }

    /// For a word of the game's own, which needs no checking.
    pub fn bare(text: &str) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// The clue, with the answer blanked out wherever the clue holds it.
    pub fn masked_clue(&self) -> String {
        let answer: Vec<_> = keys_of(&self.text, Accents::Folded)
            .into_iter()
            .flatten()
            .collect();
        let keys = keys_of(&self.clue, Accents::Folded);
        let letters: Vec<_> = (0..keys.len())
            .filter(|&place| keys[place].is_some())
            .collect();
        let is_latin = |place: usize| matches!(keys.get(place), Some(Some('a'..='z')));
        let mut shown: Vec<&str> = self.clue.graphemes(true).collect();
        for places in letters.windows(answer.len().max(1)) {
            let (start, end) = (places[0], places[places.len() - 1] + 1);
            let (starts_a_word, ends_a_word) = (!is_latin(start.wrapping_sub(1)), !is_latin(end));
            // "cat" in "bobcats" gives the game away; "ox" in "box", or "ant" in "can tell", does
            // not.
            let is_telling = match answer.len() {
                ..3 => starts_a_word && ends_a_word,
                length => starts_a_word || end - start == length,
            };
            if is_telling && keys[start..end].iter().flatten().eq(&answer) {
                shown[start..end].fill("_");
            }
        }
        shown.concat()
    }
}
