//! Narrows entries down to the category and difficulty that the player asked for.

use std::collections::BTreeSet;
use std::ops::Range;

use super::misses::sort_easiest_first;
use crate::failure::Failure;
use crate::rules::{Difficulty, Entry, text};

/// Easy and hard each take one part in this many of a category. Wider parts leave too little
/// margin for hard to cost every kind of player twice the misses of easy.
const PARTS: usize = 5;
/// A list of a thousand categories should not answer a typo with all of them.
const MOST_NAMED: usize = 60;

/// Of places that run from the easiest entry to the hardest, those that the difficulty deals.
pub fn part_for(difficulty: Difficulty, places: Range<usize>) -> Range<usize> {
    let part = places.len().div_ceil(PARTS);
    match difficulty {
        Difficulty::Easy => places.start..places.start + part,
        Difficulty::Normal => places,
        Difficulty::Hard => places.end - part..places.end,
    }
}

/// The one name that has `wanted` in it.
pub fn find_category<'a>(names: Vec<&'a str>, wanted: &str) -> Result<&'a str, Failure> {
    let simple = |name: &str| text::clean(&name.to_lowercase().replace(['-', '_'], " "));
    let (part, shown) = (simple(wanted), text::excerpt(wanted, 40));
    let mut matches = names.clone();
    matches.retain(|name| simple(name).contains(&part));
    // "sport" means Sports, though it is also in the middle of Transportation.
    let starts_a_word = |name: &&str| format!(" {}", simple(name)).contains(&format!(" {part}"));
    if matches.iter().any(starts_a_word) {
        matches.retain(starts_a_word);
    }
    let listed = |names: &[&str]| names[..names.len().min(MOST_NAMED)].join(", ");
    let exact = matches.iter().find(|name| simple(name) == part);
    Err(Failure::WrongCall(match (exact, matches.as_slice()) {
        (Some(name), _) | (None, [name]) => return Ok(name),
        _ if names.is_empty() => "that list has no categories. Leave out --category.".into(),
        (None, []) => format!(
            "no category matches \"{shown}\". Choose from: {}.",
            listed(&names)
        ),
        (None, _) => format!(
            "\"{shown}\" could be {}. Type more of the name.",
            listed(&matches)
        ),
    }))
}

/// Those of a person's own list that are in the category.
pub fn in_category(mut entries: Vec<Entry>, wanted: Option<&str>) -> Result<Vec<Entry>, Failure> {
    if let Some(wanted) = wanted {
        let mut names: BTreeSet<&str> = entries
            .iter()
            .map(|entry| entry.category.as_str())
            .collect();
        names.remove("");
        let name = find_category(names.into_iter().collect(), wanted)?.to_owned();
        entries.retain(|entry| entry.category == name);
    }
    Ok(entries)
}

/// Those of a person's own list that are the easiest or the hardest of their categories.
pub fn of_difficulty(mut entries: Vec<Entry>, difficulty: Difficulty) -> Vec<Entry> {
    if difficulty == Difficulty::Normal {
        return entries;
    }
    sort_easiest_first(&mut entries, |entry| deunicode::deunicode(&entry.text));
    entries.sort_by(|one, other| one.category.cmp(&other.category));
    let categories = entries.chunk_by(|one, next| one.category == next.category);
    categories
        .flat_map(|category| category[part_for(difficulty, 0..category.len())].to_vec())
        .collect()
}
