//! Snowman: guess the word before he melts.
//!
//! The whole game rests on two small types. A [`Letter`](rules::Letter) knows whether it is still
//! hidden, and a [`Word`](rules::Word) is a row of them:
//!
//! ```
//! use snowman::rules::{Accents, Guess, Letter, Slot, Word};
//!
//! let mut letter = Letter::new("É", Accents::Folded.into());
//! assert!(letter.is_hidden());
//! assert!(letter.test('e'));
//! assert_eq!(letter.render().text(), "É");
//!
//! // A word tests a guess against each of its letters, and says how many that opened.
//! let mut word = Word::new("banana", Accents::Folded);
//! assert_eq!(word.test(&Guess::Letter('a')), 3);
//! assert_eq!(word.test(&Guess::Letter('z')), 0);
//!
//! let shown: String = word.render().iter().map(Slot::text).collect();
//! assert_eq!(shown, "_a_a_a");
//!
//! word.test(&Guess::Whole("Banana".into()));
//! assert!(word.is_found());
//! ```
//!
//! A [`Round`](rules::Round) adds the lives and the list of moves, and gives the
//! [`Board`](rules::Board) that a player sees. The loop that prompts, validates, tests and renders is
//! [`Game`], and [`run`] is the whole program. docs/architecture.md maps the
//! rest, and `cargo doc --document-private-items --open` shows it.

mod classroom;
mod cli;
mod environment;
mod failure;
mod game;
mod import;
mod language;
mod menu;
mod modes;
pub mod rules;
mod solver;
mod store;
mod ui;
mod words;

use std::env;

pub use failure::Failure;
pub use game::Game;

use crate::environment::Environment;
use crate::ui::{RealTerminal, tty};

/// Does what the command line asks, on the real terminal.
pub fn run() -> Result<(), Failure> {
    // This lets a translator try their file without building the game.
    if let Some(path) = env::var_os("SNOWMAN_TRANSLATION").filter(|path| !path.is_empty()) {
        language::load_translation(path.as_ref()).map_err(Failure::Unusable)?;
    }
    let arguments = env::args_os().collect();
    let result = cli::run(arguments, Environment::of_this_process(), &RealTerminal);
    match tty::status_after_signal() {
        Some(status) => Err(Failure::Stopped(status)),
        None => result,
    }
}

#[cfg(test)]
mod tests;
