//! Words from the bank. It also takes over after a one-off round, such as the day's word.

use std::io;

use super::Chooser;
use crate::rules::{Mode, Round, Settings};
use crate::ui::Ui;
use crate::words::bank;
use crate::words::deck::Deck;

pub struct Classic {
    pub deck: Deck,
    pub settings: Settings,
}

impl Chooser for Classic {
    fn deal(&mut self, _: &mut dyn Ui) -> io::Result<Option<Round>> {
        Ok(Some(Round::new(
            bank::entry(self.deck.deal().number),
            Mode::Classic,
            self.settings,
        )))
    }

    fn offer(&self, round: &Round) -> Option<String> {
        (round.mode() != Mode::Classic).then(|| "a word from the bank".into())
    }
}
