//! Which words of the banks a player has won, and their best stars for each. It is worked out from
//! the rounds, and never stored.

use std::collections::BTreeMap;
use std::ops::Range;

use super::database::Store;
use super::history::Finished;
use super::ids::among;
use super::saved_mode::SavedMode;
use super::values::text;
use crate::rules::Difficulty;
use crate::words::{BANKS, Bank, Category};

/// The stars under each bank's code and each entry's number.
#[derive(Default)]
pub struct Collection(BTreeMap<(&'static str, usize), u8>);

impl Collection {
    pub fn count(&mut self, round: &Finished) {
        if !round.won || !round.mode.is_from_the_bank() {
            return;
        }
        if let Some((bank, number)) = entry_of(&round.word, &round.category, &round.bank) {
            let best = self.0.entry((bank.language.code(), number)).or_default();
            if round.difficulty != Difficulty::Starter {
                *best = round.stars_in(bank).max(*best);
            }
        }
    }

    pub fn has(&self, bank: &Bank, number: usize) -> bool {
        self.0.contains_key(&(bank.language.code(), number))
    }

    pub fn found(&self, bank: &Bank, numbers: Range<usize>) -> usize {
        let code = bank.language.code();
        self.0
            .range((code, numbers.start)..(code, numbers.end))
            .count()
    }

    pub fn all_found(&self) -> usize {
        self.0.len()
    }

    pub fn stars(&self) -> usize {
        self.0.values().copied().map(usize::from).sum()
    }

    pub fn words_with(&self, stars: u8) -> usize {
        self.0.values().filter(|&&best| best == stars).count()
    }
}

/// Release 1.0 did not store a round's bank, and a word can be in two. Its category tells which.
fn entry_of(word: &str, category: &str, code: &str) -> Option<(&'static Bank, usize)> {
    let banks = BANKS
        .iter()
        .filter_map(|bank| Some((bank, bank.number_of(word)?)));
    banks.max_by_key(|(bank, number)| {
        (
            bank.category_of(*number).name == category,
            bank.language.code() == code,
        )
    })
}

impl Store {
    /// Without the stars, for which every round would have to be read.
    pub fn collection(&mut self) -> Collection {
        self.collection_among(&[])
    }

    /// The same for one category's words, which is quick however long the history is.
    pub fn collection_of(&mut self, bank: &Bank, category: &Category) -> Collection {
        let numbers = category.numbers.clone();
        self.collection_among(&Vec::from_iter(numbers.map(|number| bank.text(number))))
    }

    /// Among all words, if none is given.
    fn collection_among(&mut self, words: &[&str]) -> Collection {
        let mut query = format!(
            "SELECT DISTINCT word, category, bank, mode FROM round INDEXED BY round_won
             WHERE player IN {} AND is_won AND is_in_record",
            among(&self.player_ids())
        );
        if !words.is_empty() {
            query += &format!(" AND word IN ({})", vec!["?"; words.len()].join(", "));
        }
        self.read(|db| {
            let mut collection = Collection::default();
            let mut statement = db.prepare(&query)?;
            let mut rows = statement.query(rusqlite::params_from_iter(words))?;
            while let Some(row) = rows.next()? {
                let entry = entry_of(
                    &text(row, "word")?,
                    &text(row, "category")?,
                    &text(row, "bank")?,
                );
                if let Some((bank, number)) = entry
                    && SavedMode::parse(&text(row, "mode")?).is_from_the_bank()
                {
                    collection.0.insert((bank.language.code(), number), 0);
                }
            }
            Ok(collection)
        })
    }
}
