//! The rules of the game. Nothing here does I/O, reads a clock or rolls dice.

mod alphabet;
mod board;
mod entry;
mod input;
mod letter;
mod round;
mod settings;
pub mod text;
mod word;

pub use alphabet::{Accents, Alphabet, Key, key_of, keys_of};
pub use board::{Board, Slot};
pub use entry::{Entry, MAX_CATEGORY, MAX_LENGTH, Unplayable};
pub use input::{Command, Input, Refusal};
pub use letter::Letter;
pub use round::{Guess, Move, Outcome, Round, Turn};
pub use settings::{Difficulty, MAX_LIVES, Mode, Score, Settings};
pub use word::Word;

#[cfg(test)]
pub mod tests;
