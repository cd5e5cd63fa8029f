//! Narrows entries down to the category and difficulty that the player asked for.

use std::ops::Range;

use super::misses::expected_misses;
use crate::failure::Failure;
use crate::import::each_once;
use crate::language::{tr, without_accents};
use crate::rules::{Alphabet, Difficulty, Entry, categories, text};

/// Easy and hard each take one part in this many of a category. Wider parts leave too little
/// margin for hard to cost every kind of player twice the misses of easy.
const PARTS: usize = 5;
/// An error names at most this many categories, since a list may have a thousand.
const MOST_NAMED: usize = 60;

/// Given places that run from the easiest entry to the hardest, returns those that the difficulty
/// deals.
pub fn part_for(difficulty: Difficulty, places: Range<usize>) -> Range<usize> {
    let part = places.len().div_ceil(PARTS);
    match difficulty {
        Difficulty::Starter | Difficulty::Easy => places.start..places.start + part,
        Difficulty::Normal => places,
        Difficulty::Hard => places.end - part..places.end,
    }
}

/// The place of the one name that has `wanted` in it.
pub fn find_category(names: &[&str], wanted: &str) -> Result<usize, Failure> {
    let simple = |name: &str| text::clean(&without_accents(name).replace(['-', '_'], " "));
    let part = simple(wanted);
    let shown = text::excerpt(wanted, 40);
    // "sport" means Sports, though it is also in the middle of Transportation.
    let closeness = |name: &&str| match simple(name) {
        name if name == part => 3,
        name if format!(" {name}").contains(&format!(" {part}")) => 2,
        name => u8::from(name.contains(&part)),
    };
    let best = names.iter().map(closeness).max().unwrap_or(0);
    let mut places: Vec<usize> = (0..names.len()).collect();
    places.retain(|&place| closeness(&names[place]) == best);
    let named = places.iter().take(MOST_NAMED).map(|&place| names[place]);
    let named = named.collect::<Vec<_>>().join(", ");
    Err(Failure::WrongCall(match (best, places.as_slice()) {
        (_, []) => tr!("that list has no categories. Leave out --category."),
        (0, _) => tr!(
            "no category matches \"{typed}\". Choose from: {names}.",
            typed = shown,
            names = named
        ),
        (3, [place, ..]) | (_, [place]) => return Ok(*place),
        _ => tr!(
            "\"{typed}\" could be {names}. Type more of the name.",
            typed = shown,
            names = named
        ),
    }))
}

/// Returns the entries of a person's own list that are in the category. With no category, it
/// returns each word once.
pub fn in_category(mut entries: Vec<Entry>, wanted: Option<&str>) -> Result<Vec<Entry>, Failure> {
    let Some(wanted) = wanted else {
        return Ok(each_once(entries));
    };
    let names = categories(&entries);
    let name = names[find_category(&names, wanted)?].to_owned();
    entries.retain(|entry| entry.category == name);
    Ok(entries)
}

/// Returns the entries of a person's own list that are the easiest or the hardest of their
/// categories.
pub fn of_difficulty(
    mut entries: Vec<Entry>,
    difficulty: Difficulty,
    alphabet: &Alphabet,
) -> Vec<Entry> {
    if difficulty == Difficulty::Normal {
        return entries;
    }
    // Floats that are not negative sort as their bits do.
    entries
        .sort_by_cached_key(|entry| expected_misses(&entry.text, alphabet.by_frequency).to_bits());
    entries.sort_by(|one, other| one.category.cmp(&other.category));
    let categories = entries.chunk_by(|one, next| one.category == next.category);
    categories
        .flat_map(|category| category[part_for(difficulty, 0..category.len())].to_vec())
        .collect()
}
