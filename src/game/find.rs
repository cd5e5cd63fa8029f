//! A word of the bank that the player has won for the first time.

use crate::language::{thousands, tr, trn};
use crate::modes::Play;
use crate::rules::Difficulty;
use crate::store::{Store, next_goal};
use crate::ui::{Note, Tone};
use crate::words::Bank;

pub struct Find {
    /// This is the category's name. The level is added if it deals only a part of the category.
    name: String,
    /// The level deals this many `words` of the category, and the player has now `found` this many.
    words: usize,
    found: usize,
    found_in_the_bank: usize,
}

impl Find {
    /// Says what a win adds to the collection. Call it before the round is saved. A small child is
    /// shown no score, and so gets `None`.
    pub fn of(play: &Play, store: &mut Store) -> Option<Self> {
        if play.round.score().is_none() || !store.saves() {
            return None;
        }
        let settings = play.round.settings();
        let bank = Bank::for_settings(settings);
        let number = bank.number_of(&play.round.entry().text)?;
        let category = bank.category_of(number);
        // The daily word is the same at every level.
        let level = if play.mode.day().is_some() {
            Difficulty::Normal
        } else {
            settings.difficulty
        };
        let (numbers, collection) = (bank.numbers(category, level), store.collection(bank));
        collection.stars_of(number).is_none().then(|| Self {
            name: match level {
                Difficulty::Normal => category.name.into(),
                _ => format!("{} ({level})", category.name),
            },
            words: numbers.len(),
            found: collection.found_among(&numbers) + usize::from(numbers.contains(&number)),
            found_in_the_bank: collection.found() + 1,
        })
    }

    pub fn ends_its_category(&self) -> bool {
        self.found == self.words
    }

    pub fn reaches_a_goal(&self) -> bool {
        self.ends_its_category() || next_goal(self.found_in_the_bank - 1) == self.found_in_the_bank
    }

    pub fn note(&self) -> Note {
        let name = &self.name;
        if self.ends_its_category() {
            Tone::Good.note(trn!(
                "You have found the only word of {name}!",
                "You have found all {count} words of {name}!",
                self.words,
                name
            ))
        } else if self.reaches_a_goal() {
            Tone::Good.note(tr!(
                "That makes {found} words found! Next stop: {goal}.",
                found = thousands(self.found_in_the_bank),
                goal = thousands(next_goal(self.found_in_the_bank))
            ))
        } else {
            Tone::Plain.only_on_screen(tr!(
                "A new word for you: that is {found} of {total} in {name}.",
                found = thousands(self.found),
                total = thousands(self.words),
                name
            ))
        }
    }
}
