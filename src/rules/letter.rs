//! One character of the secret.

use super::{Accents, Key, key_of};

/// A grapheme as it is displayed, the key that guesses it, and whether it is still hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    text: String,
    /// Spaces, digits and punctuation have no key, and show from the start.
    key: Option<Key>,
    hidden: bool,
}

impl Letter {
    pub fn new(grapheme: &str, accents: Accents) -> Self {
        let key = key_of(grapheme, accents);
        Self {
            text: grapheme.to_owned(),
            key,
            hidden: key.is_some(),
        }
    }

    pub fn key(&self) -> Option<Key> {
        self.key
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// Opens the letter if `guess` is its key, and says whether it did.
    pub fn test(&mut self, guess: Key) -> bool {
        self.key == Some(guess) && self.open()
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
