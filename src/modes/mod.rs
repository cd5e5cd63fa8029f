//! Whoever supplies the secret. A mode of play is a chooser; the loop is always `Game`'s.

mod classic;
mod evil;
mod friend;
mod list;
mod reverse;

use std::io;

use crate::rules::{Entry, Input, Round};
use crate::ui::{Note, Question, Ui, sentences};
pub use classic::Classic;
pub use evil::Evil;
pub use friend::{Challenger, Friend};
pub use list::Practice;
pub use reverse::Reverse;

pub trait Chooser {
    /// The next round, or `None` to end the game.
    fn deal(&mut self, ui: &mut dyn Ui) -> io::Result<Option<Round>>;

    /// Such as "word 7 of 20".
    fn progress(&self) -> Option<String> {
        None
    }

    fn question(&mut self, _round: &Round) -> Question {
        Question::Guess
    }

    /// A chooser that has not yet settled on its secret may settle more of it here.
    fn validate(&mut self, line: &str, round: &mut Round) -> Result<Input, String> {
        validate(line, round)
    }

    /// Takes back a move where that is allowed, and says what came of it.
    fn undo(&mut self, _round: &mut Round) -> &'static str {
        sentences::NO_UNDO
    }

    /// A round has ended. Returns anything to add to the result.
    fn finish(&mut self, _round: &Round) -> Option<Note> {
        None
    }

    /// What playing again after `round` would bring, if it is not simply more of the same.
    fn offer(&self, _round: &Round) -> Option<String> {
        None
    }

    fn farewell(&self) -> Vec<Note> {
        Vec::new()
    }

    /// The player's own list, which the solver may consult.
    fn list(&self) -> &[Entry] {
        &[]
    }
}

fn validate(line: &str, round: &Round) -> Result<Input, String> {
    Input::parse(line, round).map_err(|refusal| sentences::refusal(&refusal))
}

/// Has nothing to deal, and says why.
pub struct Nobody(pub Vec<Note>);

impl Chooser for Nobody {
    fn deal(&mut self, _: &mut dyn Ui) -> io::Result<Option<Round>> {
        Ok(None)
    }

    fn farewell(&self) -> Vec<Note> {
        self.0.clone()
    }
}
