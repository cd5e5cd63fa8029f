//! Holds some word that fits, and trades it for a more awkward one before each guess is tested.

use std::io;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Chooser;
use crate::rules::{Entry, Input, Mode, Move, Round, Settings};
use crate::solver::evil::{LENGTHS, dodge};
use crate::ui::Ui;
use crate::words::{Dice, dictionary};

pub struct Evil {
    words: Vec<&'static str>,
    settings: Settings,
    dice: Dice,
}

impl Evil {
    pub fn new(settings: Settings, dice: Dice) -> Self {
        Self {
            words: dictionary::COMMON.lines().collect(),
            settings,
            dice,
        }
    }
}

impl Chooser for Evil {
    fn deal(&mut self, _: &mut dyn Ui) -> io::Result<Option<Round>> {
        let length = self.dice.random_range(LENGTHS);
        let mut fitting = self.words.clone();
        fitting.retain(|word| word.len() == length);
        let entry = fitting
            .choose(&mut self.dice)
            .and_then(|word| Entry::new(word, "", "").ok());
        Ok(entry.map(|entry| Round::new(entry, Mode::Evil, self.settings)))
    }

    fn validate(&mut self, line: &str, round: &mut Round) -> Result<Input, String> {
        let input = super::validate(line, round)?;
        if let Input::Move(Move::Guess(guess)) = &input
            && let Some(secret) = dodge(&self.words, &round.board(), guess).choose(&mut self.dice)
        {
            *round = round.replayed(secret, round.moves());
        }
        Ok(input)
    }
}
