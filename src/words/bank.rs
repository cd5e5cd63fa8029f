//! The words that come with the game, a bank for each language. words/build.rs has compiled them
//! into `BANKS`, with English first.

use std::ops::Range;
use std::sync::OnceLock;

use super::deck::Card;
use super::{filter, fingerprint};
use crate::failure::Failure;
use crate::language::{LANGUAGES, Language, american, tr};
use crate::rules::{Difficulty, Entry, Settings};
use crate::solver::Dictionary;

include!(concat!(env!("OUT_DIR"), "/banks.rs"));

pub struct Bank {
    pub language: &'static Language,
    /// The categories stand in alphabetical order.
    pub categories: &'static [Category],
    /// The text has a line `entry⇥witty clue⇥plain clue⇥picture` for each entry.
    text: &'static str,
    /// The index has a row for each entry, under the entry's number.
    index: &'static [Row],
    /// The entries' numbers, in the order of their fingerprints.
    by_fingerprint: &'static [u16],
    /// The daily words, one on each line.
    pub(super) calendar: &'static str,
    /// The other four words of each day's course, on one line with tabs between them.
    pub(super) courses: &'static str,
    /// Only English has these two lists. The common words are fit to be dealt, and the others are
    /// the rest of a dictionary.
    pub(super) common_words: &'static str,
    pub(super) other_words: &'static str,
    pub(super) dictionary: OnceLock<Dictionary>,
}

pub struct Category {
    pub name: &'static str,
    pub emoji: &'static str,
    /// These are the numbers of the category's entries, easiest first.
    pub numbers: Range<usize>,
}

struct Row {
    /// The entry's line starts at this byte of the bank's text.
    start: u32,
    fingerprint: u32,
    misses: f32,
    known: Known,
}

/// When a child can be expected to know an entry.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Known {
    BySeven,
    ByNine,
    Later,
}

/// A category needs this many starter words to be offered at starter. With fewer, a beginner would
/// see the same words again and again.
const FEWEST_STARTERS: usize = 8;
/// Easy deals the words that a nine-year-old knows, if they cost fewer expected misses than this.
const EASY_MISSES: f32 = 6.2;
/// Easy deals at least this many of a category, if a nine-year-old knows as many.
const FEWEST_EASY: usize = 6;

impl Bank {
    pub fn coded(code: &str) -> Option<&'static Self> {
        BANKS.iter().find(|bank| bank.language.code() == code)
    }

    pub fn of(language: &Language) -> &'static Self {
        Self::coded(language.code()).unwrap_or(&BANKS[0])
    }

    /// Returns the bank whose alphabet a round is played with.
    pub fn for_settings(settings: Settings) -> &'static Self {
        Self::coded(settings.alphabet.language).unwrap_or(&BANKS[0])
    }

    /// The numbers of a category's entries that a difficulty deals.
    pub fn numbers(&self, category: &Category, difficulty: Difficulty) -> Vec<usize> {
        let known_by = |age: Known| -> Vec<usize> {
            let numbers = category.numbers.clone();
            numbers
                .filter(|&number| self.index[number].known <= age)
                .collect()
        };
        match difficulty {
            Difficulty::Starter => known_by(Known::BySeven),
            Difficulty::Easy => {
                let mut familiar = known_by(Known::ByNine);
                let gentle =
                    familiar.partition_point(|&number| self.index[number].misses < EASY_MISSES);
                familiar.truncate(gentle.max(FEWEST_EASY));
                familiar
            }
            Difficulty::Normal => category.numbers.clone().collect(),
            Difficulty::Hard => {
                // "bee" costs many misses, but is no word for someone who asked for hard ones.
                let mut numbers: Vec<usize> = category.numbers.clone().collect();
                numbers.retain(|&number| !self.is_a_starter(number));
                numbers[filter::part_for(difficulty, 0..numbers.len())].to_vec()
            }
        }
    }

    fn suits(&self, category: &Category, difficulty: Difficulty) -> bool {
        difficulty != Difficulty::Starter
            || self.numbers(category, difficulty).len() >= FEWEST_STARTERS
    }

    /// The entries of the category that `wanted` names, or of them all, that suit the difficulty.
    pub fn cards(
        &self,
        wanted: Option<&str>,
        difficulty: Difficulty,
    ) -> Result<Vec<Card>, Failure> {
        let chosen = match wanted.map(|name| self.find_category(name)).transpose()? {
            Some(category) if !self.suits(category, difficulty) => {
                return Err(self.too_few_starters(category.name));
            }
            Some(category) => std::slice::from_ref(category),
            None => self.categories,
        };
        let numbers = chosen
            .iter()
            .flat_map(|category| self.numbers(category, difficulty));
        let cards: Vec<Card> = numbers.collect();
        // A bank that is still being written may have no easy or starter words yet.
        if cards.is_empty() && difficulty != Difficulty::Normal {
            return self.cards(wanted, Difficulty::Normal);
        }
        Ok(cards)
    }

    fn too_few_starters(&self, name: &str) -> Failure {
        let names: Vec<&str> = self
            .suited_to(Difficulty::Starter)
            .map(|category| category.name)
            .collect();
        Failure::WrongCall(tr!(
            "{name} has too few starter words. Choose from: {names}.",
            name,
            names = names.join(", ")
        ))
    }

    pub fn suited_to(&self, difficulty: Difficulty) -> impl Iterator<Item = &'static Category> {
        self.categories
            .iter()
            .filter(move |category| self.suits(category, difficulty))
    }

    /// Returns the bank's own copy of a category's name, if that category suits the difficulty.
    pub fn suited(&self, name: &str, difficulty: Difficulty) -> Option<&'static str> {
        let category = self.category_named(name)?;
        self.suits(category, difficulty).then_some(category.name)
    }

    pub fn find_category(&self, wanted: &str) -> Result<&'static Category, Failure> {
        let names: Vec<&str> = self
            .categories
            .iter()
            .map(|category| category.name)
            .collect();
        let place = filter::find_category(&names, &american(wanted));
        Ok(&self.categories[place.or_else(|_| filter::find_category(&names, wanted))?])
    }

    pub fn category_named(&self, name: &str) -> Option<&'static Category> {
        self.categories
            .iter()
            .find(|category| category.name == name)
    }

    /// An entry's text, its witty clue, its plain clue and its picture.
    fn parts(&self, number: usize) -> [&'static str; 4] {
        let line = self.text[self.index[number].start as usize..]
            .lines()
            .next();
        let mut fields = line.unwrap_or("").split('\t');
        std::array::from_fn(|_| fields.next().unwrap_or(""))
    }

    pub fn entry(&self, number: usize, difficulty: Difficulty) -> Entry {
        let [text, witty, plain, _] = self.parts(number);

        // A player relies on a clue that shows from the start, so that one is plain.
        let clue = if difficulty.shows_clue() {
            plain
        } else {
            witty
        };
        Entry {
            text: text.into(),
            category: self.category_of(number).name.into(),
            clue: clue.into(),
            written: None,
        }
    }

    pub fn category_of(&self, number: usize) -> &'static Category {
        let place = self
            .categories
            .partition_point(|category| category.numbers.end <= number);
        &self.categories[place]
    }

    /// Returns the numbers of all the bank's entries.
    pub fn all_numbers(&self) -> Range<usize> {
        0..self.index.len()
    }

    pub fn text(&self, number: usize) -> &'static str {
        self.parts(number)[0]
    }

    pub fn texts(&self) -> impl Iterator<Item = &'static str> {
        self.all_numbers().map(|number| self.text(number))
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = &'static str> {
        (0..self.index.len()).flat_map(|number| {
            let [_, witty, plain, _] = self.parts(number);
            [witty, plain]
        })
    }

    pub fn fingerprint(&self, number: usize) -> u32 {
        self.index[number].fingerprint
    }

    pub fn is_a_starter(&self, number: usize) -> bool {
        self.index[number].known == Known::BySeven
    }

    pub fn number_of(&self, text: &str) -> Option<usize> {
        let print = fingerprint(text);
        let numbers = self.by_fingerprint;
        let place = numbers.binary_search_by_key(&print, |&number| self.fingerprint(number.into()));
        let number = numbers[place.ok()?].into();
        (self.parts(number)[0] == text).then_some(number)
    }

    /// The simpler clue of a starter word, or the only clue of any other.
    pub fn plain_clue_of(&self, text: &str) -> Option<&'static str> {
        self.number_of(text).map(|number| self.parts(number)[2])
    }

    /// An emoji that shows a starter word, or else nothing.
    pub fn picture_of(&self, text: &str) -> &'static str {
        self.number_of(text)
            .map_or("", |number| self.parts(number)[3])
    }

    /// A person's own category has an emoji too, if the bank has one of that name.
    pub fn with_emoji(&self, name: &str) -> String {
        match self.category_named(name) {
            Some(category) => format!("{name} {}", category.emoji),
            None => name.into(),
        }
    }
}
