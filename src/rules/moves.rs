//! What a guesser can do, and what comes of it.

use std::fmt;

use super::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Letter(Key),
    Whole(String),
}

/// One thing that the guesser did. A round is resumed, undone or dodged by playing its moves again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(Guess),
    /// A near miss that did not fit the board. It costs nothing, but is remembered.
    Misspelling(String),
    Clue,
    /// The player asked for a hint, and was told this letter.
    Hint(Key),
    GiveUp,
}

/// A guess that counted, and how many letters it opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub guess: Guess,
    /// A hit can open nothing: the o of "cœur" has opened its e already.
    pub is_hit: bool,
    pub opened: usize,
}

/// How a round ended for whoever was guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

impl Turn {
    pub fn is_miss(&self) -> bool {
        !self.is_hit
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(key) => write!(out, "{key}"),
            Self::Whole(typed) => write!(out, "{typed}"),
        }
    }
}
