//! The `Opponent`: whoever holds the secret of a round.

use super::context::Context;
use crate::rules::{Fit, Guess, Refusal, Round};
use crate::ui::{Exit, Question, Ui};
use crate::words::GameRng;

/// Whoever holds the secret. The default methods are those of an opponent who picks a word and
/// sticks to it.
pub trait Opponent {
    fn question(&mut self, _round: &Round, _ui: &mut dyn Ui) -> Result<Question, Exit> {
        Ok(Question::Guess)
    }

    /// Says how a typed line compares with the answer that is wanted.
    fn fit(&self, line: &str, round: &Round) -> Fit {
        round.fit(line)
    }

    /// Turns a typed line into a guess, or says why the line is refused.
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

    /// Lets the opponent ask something once the round is over.
    fn after_round(&mut self, _round: &Round, _context: &mut Context) -> Result<AfterRound, Exit> {
        Ok(AfterRound::GoOn)
    }

    /// Counts the words that the opponent could still claim. Only one who changes the secret has a
    /// count.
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
