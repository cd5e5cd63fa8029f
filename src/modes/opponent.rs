//! The `Opponent`: whoever holds the secret of a round.

use super::context::Context;
use crate::rules::{Fit, Guess, Refusal, Round};
use crate::ui::{Exit, Question, Ui};
use crate::words::GameRng;

/// The defaults are those of an opponent who picked a word and sticks to it.
pub trait Opponent {
    fn question(&mut self, _round: &Round, _ui: &mut dyn Ui) -> Result<Question, Exit> {
        Ok(Question::Guess)
    }

    /// How a line compares with the answer to that question.
    fn fit(&self, line: &str, round: &Round) -> Fit {
        round.fit(line)
    }

    /// The guess that an answer makes, or else why it is refused.
    fn validate(&mut self, line: &str, round: &Round) -> Result<Guess, Refusal> {
        round.validate(line)
    }

    /// An opponent who has not settled on a secret names here the one to test this guess against.
    fn pick_secret(
        &mut self,
        _guess: &Guess,
        _round: &Round,
        _rng: &mut GameRng,
    ) -> Option<String> {
        None
    }

    /// Anything that it has to ask once the round is over.
    fn after_round(&mut self, _round: &Round, _context: &mut Context) -> Result<AfterRound, Exit> {
        Ok(AfterRound::GoOn)
    }

    /// How many words it could still claim, if it changes its secret to spite the guesser.
    fn hiding_places(&self) -> Option<usize> {
        None
    }
}

#[derive(PartialEq)]
pub enum AfterRound {
    GoOn,
    Undo,
}

/// The opponent of an ordinary round, who picks a word and sticks to it.
pub struct Honest;

impl Opponent for Honest {}
