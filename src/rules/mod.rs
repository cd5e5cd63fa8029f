//! The rules of the game. Nothing here does I/O, reads a clock or draws a random number.

mod alphabet;
pub mod answers;
mod board;
mod clue;
mod course;
mod entry;
mod input;
mod letter;
pub mod marking;
mod moves;
mod round;
mod scorecard;
mod settings;
pub mod text;
mod word;

pub use alphabet::{Accents, Alphabet, Key, LetterRules, Script, key_of, keys_of};
pub use board::Board;
pub use course::{COURSE_WORDS, guesses_after};
pub use entry::{Entry, MAX_CLUE, MAX_LENGTH, Unplayable, categories};
pub use input::{Fit, Refusal};
pub use letter::{Letter, Slot};
pub use moves::{Guess, Move, Outcome, Turn};
pub use round::Round;
pub use scorecard::{COST_OF_HELP, MOST_STARS, Scorecard};
pub use settings::{Difficulty, Guesser, MAX_LIVES, Settings};
pub use word::Word;

#[cfg(test)]
pub mod tests;
