//! One character of the secret.

use super::alphabet::other_keys_of;
use super::{Key, LetterRules, key_of};

/// One character of the secret. It knows how it is written, which key opens it, and whether it is
/// still hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    text: String,
    /// Spaces, digits and punctuation have no key, and show from the start.
    key: Option<Key>,
    /// A few letters have further keys, as œ has both o and e.
    other_keys: Vec<Key>,
    hidden: bool,
}

impl Letter {
    pub fn new(grapheme: &str, rules: LetterRules) -> Self {
        let key = key_of(grapheme, rules);
        Self {
            text: grapheme.to_owned(),
            key,
            other_keys: other_keys_of(grapheme, rules),
            hidden: key.is_some(),
        }
    }

    pub fn key(&self) -> Option<Key> {
        self.key
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    pub fn has_key(&self, key: Key) -> bool {
        self.key == Some(key) || self.other_keys.contains(&key)
    }

    /// Opens the letter if `guess` is a key of it, and says whether that changed anything.
    pub fn test(&mut self, guess: Key) -> bool {
        self.has_key(guess) && self.open()
    }

    /// Shows the letter, and says whether it had been hidden.
    pub fn open(&mut self) -> bool {
        let was_hidden = self.hidden;
        self.hidden = false;
        was_hidden
    }

    pub fn render(&self) -> Slot {
        match self.key {
            _ if self.hidden => Slot::Hidden,
            Some(key) => Slot::Found(self.text.clone(), key),
            None => Slot::Given(self.text.clone()),
        }
    }
}

/// One place in the word, as the guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Hidden,
    /// A letter as it is written, and the key that opened it.
    Found(String, Key),
    /// A space, digit or punctuation mark.
    Given(String),
}

impl Slot {
    pub fn text(&self) -> &str {
        match self {
            Self::Hidden => "_",
            Self::Found(text, _) | Self::Given(text) => text,
        }
    }

    pub fn is_letter(&self) -> bool {
        !matches!(self, Self::Given(_))
    }
}
