//! What is settled before a round starts.

use super::{Accents, Alphabet, LetterRules};

pub const MAX_LIVES: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Starter is for ages five to seven.
    Starter,
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Starter, Self::Easy, Self::Normal, Self::Hard];

    pub fn lives(self) -> u8 {
        match self {
            Self::Starter | Self::Easy => 20,
            Self::Normal => 10,
            Self::Hard => 6,
        }
    }

    pub fn shows_clue(self) -> bool {
        matches!(self, Self::Starter | Self::Easy)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Starter => "starter",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|each| each.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    Player,
    /// The computer guesses, and the player holds the secret.
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub difficulty: Difficulty,
    /// The miss with this number loses the round.
    pub lives: u8,
    pub accents: Accents,
    /// The round is played with the letters of this alphabet.
    pub alphabet: &'static Alphabet,
    pub guesser: Guesser,
    /// If this is true, the clue shows from the start at any difficulty.
    pub shows_clue: bool,
    /// The word is from a person's list, where an entry can hold several right answers.
    pub is_vocabulary: bool,
    /// This says which word of the daily course the round is, counted from 1.
    pub course_word: Option<u8>,
}

impl Settings {
    pub fn at(difficulty: Difficulty) -> Self {
        Self {
            difficulty,
            lives: difficulty.lives(),
            accents: Accents::Folded,
            alphabet: &Alphabet::ENGLISH,
            guesser: Guesser::Player,
            shows_clue: false,
            is_vocabulary: false,
            course_word: None,
        }
    }

    pub fn letter_rules(self) -> LetterRules {
        LetterRules {
            accents: self.accents,
            alphabet: self.alphabet,
        }
    }

    pub fn starts_with_the_clue(self) -> bool {
        self.shows_clue || self.difficulty.shows_clue()
    }

    pub fn with_clue(self, shows_clue: bool) -> Self {
        Self { shows_clue, ..self }
    }
}
