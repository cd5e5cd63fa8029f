//! A word of the bank that the player has won for the first time.

use crate::language::{thousands, tr, trn};
use crate::modes::Play;
use crate::store::Store;
use crate::ui::{Note, Tone};
use crate::words::{Bank, Category};

pub struct Find {
    category: &'static Category,
    /// Of that category, with this one.
    found: usize,
}

impl Find {
    /// To be asked before the round is saved. A small child is shown no score.
    pub fn of(play: &Play, store: &mut Store) -> Option<Self> {
        let board = play.board();
        if !board.player_has_won() || board.scorecard.is_none() || !store.saves() {
            return None;
        }
        let bank = Bank::for_settings(board.settings);
        let number = bank.number_of(&play.round.entry().text)?;
        let category = bank.category_of(number);
        let collection = store.collection(bank);
        let found = collection.found_among(&Vec::from_iter(category.numbers.clone())) + 1;
        collection
            .stars_of(number)
            .is_none()
            .then_some(Self { category, found })
    }

    pub fn ends_its_category(&self) -> bool {
        self.found == self.category.numbers.len()
    }

    pub fn note(&self) -> Note {
        let (name, words) = (self.category.name, self.category.numbers.len());
        if self.ends_its_category() {
            return Tone::Good.note(trn!(
                "You have found the only word of {name}!",
                "You have found all {count} words of {name}!",
                words,
                name
            ));
        }
        Tone::Plain.only_on_screen(tr!(
            "A new word for you: that is {found} of {total} in {name}.",
            found = thousands(self.found),
            total = thousands(words),
            name
        ))
    }
}
