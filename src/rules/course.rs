//! The rules of the daily course, in which one snowman must last through five words.

use super::{Alphabet, Difficulty, Settings};

pub const COURSE_WORDS: u8 = 5;

/// Returns the guesses that the snowman has for the next word. Each star freezes one back on, until
/// he is whole.
pub fn guesses_after(guesses_left: u8, stars: u8) -> u8 {
    (guesses_left + stars).min(Difficulty::Normal.lives())
}

impl Settings {
    /// Returns the settings for the course's word with this number, counted from 1. Everyone plays
    /// it by the same rules.
    pub fn for_course(number: u8, guesses: u8, alphabet: &'static Alphabet) -> Self {
        Self {
            course_word: Some(number),
            lives: guesses,
            shows_clue: number == COURSE_WORDS,
            alphabet,
            ..Self::at(Difficulty::Normal)
        }
    }

    /// The guesses of a snowman who has not melted at all. In a course he can start a word with fewer.
    pub fn whole_snowman(self) -> u8 {
        match self.course_word {
            Some(_) => self.difficulty.lives().max(self.lives),
            None => self.lives,
        }
    }
}
