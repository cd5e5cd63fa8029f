//! The bundled categories, which words/build.rs has compiled into three tables:
//!
//! - `CATEGORIES`, in alphabetical order;
//! - `TEXT`, with a line `entry⇥witty clue⇥plain clue⇥picture` for each entry;
//! - `INDEX`, with a `Row` under each entry's number.

use std::ops::Range;

use super::deck::Card;
use super::{filter, fingerprint};
use crate::failure::Failure;
use crate::language::{american, tr};
use crate::rules::{Difficulty, Entry};

include!(concat!(env!("OUT_DIR"), "/bank.rs"));

pub struct Category {
    pub name: &'static str,
    pub emoji: &'static str,
    /// Its entries, easiest first.
    pub numbers: Range<usize>,
}

struct Row {
    /// Where its line starts in `TEXT`.
    start: u32,
    fingerprint: u32,
    misses: f32,
    known: Known,
}

/// When a child can be expected to know an entry, and to spell it the same way in Britain.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Known {
    BySeven,
    ByNine,
    Later,
}

/// With fewer, a beginner would see the same words again and again.
const FEWEST_STARTERS: usize = 8;
/// Easy deals what a nine-year-old knows, and can expect fewer misses on than this.
const EASY_MISSES: f32 = 6.2;
/// Easy deals at least this many of a category, if a nine-year-old knows as many.
const FEWEST_EASY: usize = 6;

impl Category {
    /// The numbers of the entries that a difficulty deals.
    fn at(&self, difficulty: Difficulty) -> Vec<usize> {
        let known = |by: Known| {
            self.numbers
                .clone()
                .filter(move |&at| INDEX[at].known <= by)
        };
        match difficulty {
            Difficulty::Starter => known(Known::BySeven).collect(),
            Difficulty::Easy => {
                let mut familiar: Vec<usize> = known(Known::ByNine).collect();
                let gentle = familiar.partition_point(|&number| INDEX[number].misses < EASY_MISSES);
                familiar.truncate(gentle.max(FEWEST_EASY));
                familiar
            }
            _ => filter::part_for(difficulty, self.numbers.clone()).collect(),
        }
    }

    pub fn suits(&self, difficulty: Difficulty) -> bool {
        difficulty != Difficulty::Starter || self.at(difficulty).len() >= FEWEST_STARTERS
    }
}

/// The entries of the category that `wanted` names, or of them all, that suit the difficulty.
pub fn cards(wanted: Option<&str>, difficulty: Difficulty) -> Result<Vec<Card>, Failure> {
    let chosen = match wanted.map(find_category).transpose()? {
        Some(category) if !category.suits(difficulty) => return Err(too_few_starters(category)),
        Some(category) => std::slice::from_ref(category),
        None => CATEGORIES,
    };
    let numbers = chosen.iter().flat_map(|category| category.at(difficulty));
    let card = |number: usize| Card {
        number,
        fingerprint: INDEX[number].fingerprint,
    };
    Ok(numbers.map(card).collect())
}

fn too_few_starters(Category { name, .. }: &Category) -> Failure {
    let names = Vec::from_iter(suited_to(Difficulty::Starter).map(|category| category.name));
    Failure::WrongCall(tr!(
        "{name} has too few starter words. Choose from: {names}.",
        name,
        names = names.join(", ")
    ))
}

pub fn suited_to(difficulty: Difficulty) -> impl Iterator<Item = &'static Category> {
    CATEGORIES.iter().filter(move |each| each.suits(difficulty))
}

/// The bank's own copy of the name, if that category suits the difficulty.
pub fn suited(name: &str, difficulty: Difficulty) -> Option<&'static str> {
    category_named(name).and_then(|category| category.suits(difficulty).then_some(category.name))
}

pub fn find_category(wanted: &str) -> Result<&'static Category, Failure> {
    let names: Vec<&str> = CATEGORIES.iter().map(|category| category.name).collect();
    Ok(&CATEGORIES[filter::find_category(&names, &american(wanted))?])
}

/// An entry's text, its witty clue, its plain clue and its picture.
fn parts(number: usize) -> [&'static str; 4] {
    let line = TEXT[INDEX[number].start as usize..].lines().next();
    let mut fields = line.unwrap_or("").split('\t');
    std::array::from_fn(|_| fields.next().unwrap_or(""))
}

pub fn entry(number: usize, difficulty: Difficulty) -> Entry {
    let [text, witty, plain, _] = parts(number);
    let category = CATEGORIES.partition_point(|category| category.numbers.end <= number);
    let is_starter = difficulty == Difficulty::Starter;
    Entry {
        text: text.into(),
        category: CATEGORIES[category].name.into(),
        clue: if is_starter { plain } else { witty }.into(),
    }
}

pub fn entries() -> impl Iterator<Item = Entry> {
    (0..INDEX.len()).map(|number| entry(number, Difficulty::Normal))
}

pub fn number_of(text: &str) -> Option<usize> {
    let print = fingerprint(text);
    let number = INDEX.iter().position(|row| row.fingerprint == print)?;
    (parts(number)[0] == text).then_some(number)
}

/// An emoji that shows a starter word, or else nothing.
pub fn picture_of(text: &str) -> &'static str {
    number_of(text).map_or("", |number| parts(number)[3])
}

pub fn category_named(name: &str) -> Option<&'static Category> {
    CATEGORIES.iter().find(|category| category.name == name)
}

/// A person's own category has an emoji too, if the bank has one of that name.
pub fn with_emoji(name: &str) -> String {
    category_named(name).map_or(name.into(), |category| format!("{name} {}", category.emoji))
}
