//! The bundled categories, which words/build.rs has compiled into three tables:
//!
//! - `CATEGORIES`, in alphabetical order;
//! - `TEXT`, with a line `entry⇥clue` for each entry;
//! - `INDEX`, with the start of that line and the entry's fingerprint, under the entry's number.

use std::ops::Range;

use super::deck::Card;
use super::narrow;
use crate::failure::Failure;
use crate::rules::{Difficulty, Entry};

include!(concat!(env!("OUT_DIR"), "/bank.rs"));

pub struct Category {
    pub name: &'static str,
    pub emoji: &'static str,
    /// Its entries, easiest first.
    pub numbers: Range<usize>,
}

/// The entries of the category that `wanted` names, or of them all, that suit the difficulty.
pub fn cards(wanted: Option<&str>, difficulty: Difficulty) -> Result<Vec<Card>, Failure> {
    let name = wanted.map(find_category).transpose()?;
    let chosen = CATEGORIES
        .iter()
        .filter(|category| name.is_none_or(|name| name == category.name));
    let numbers =
        chosen.flat_map(|category| narrow::part_for(difficulty, category.numbers.clone()));
    Ok(numbers
        .map(|number| Card {
            number,
            fingerprint: INDEX[number].1,
        })
        .collect())
}

pub fn find_category(wanted: &str) -> Result<&'static str, Failure> {
    narrow::find_category(
        CATEGORIES.iter().map(|category| category.name).collect(),
        wanted,
    )
}

pub fn entry(number: usize) -> Entry {
    let line = TEXT[INDEX[number].0 as usize..].lines().next();
    let (text, clue) = line
        .and_then(|line| line.split_once('\t'))
        .unwrap_or_default();
    let category = CATEGORIES.partition_point(|category| category.numbers.end <= number);
    Entry {
        text: text.into(),
        category: CATEGORIES[category].name.into(),
        clue: clue.into(),
    }
}

pub fn entries() -> impl Iterator<Item = Entry> {
    (0..INDEX.len()).map(entry)
}

pub fn category_named(name: &str) -> Option<&'static Category> {
    CATEGORIES.iter().find(|category| category.name == name)
}
