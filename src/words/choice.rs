//! Narrows entries down to the category and difficulty that the player asked for.

use std::collections::{BTreeSet, HashMap};

use super::rating::expected_misses;
use crate::failure::Failure;
use crate::rules::{Difficulty, Entry, text};

/// Easy and hard each take one part in this many of a category. Wider parts do not keep hard at
/// twice the misses of easy for every kind of player.
const PARTS: usize = 5;
/// A list of a thousand categories should not answer a typo with all of them.
const MOST_NAMED: usize = 60;

/// The entries of the one category that has `wanted` in its name.
pub fn in_category(mut entries: Vec<Entry>, wanted: Option<&str>) -> Result<Vec<Entry>, Failure> {
    if let Some(wanted) = wanted {
        let names: BTreeSet<&str> = entries.iter().map(|entry| &*entry.category).collect();
        let names: Vec<&str> = names.into_iter().filter(|name| !name.is_empty()).collect();
        let name = find_category(&names, wanted).map_err(Failure::WrongCall)?;
        entries.retain(|entry| entry.category == name);
    }
    Ok(entries)
}

fn find_category(names: &[&str], wanted: &str) -> Result<String, String> {
    let simple = |name: &str| text::clean(&name.to_lowercase().replace(['-', '_'], " "));
    let (part, shown) = (simple(wanted), text::excerpt(wanted, 40));
    let mut matches = names.to_vec();
    matches.retain(|name| simple(name).contains(&part));
    // "sport" means Sports, though it is also in the middle of Transportation.
    if matches.iter().any(|name| simple(name).starts_with(&part)) {
        matches.retain(|name| format!(" {}", simple(name)).contains(&format!(" {part}")));
    }
    let listed = |names: &[&str]| names[..names.len().min(MOST_NAMED)].join(", ");
    let exact = matches.iter().find(|name| simple(name) == part);
    match (exact, matches.as_slice()) {
        (Some(name), _) | (None, [name]) => Ok((*name).to_owned()),
        _ if names.is_empty() => Err("that list has no categories. Leave out --category.".into()),
        (None, []) => Err(format!(
            "no category matches \"{shown}\". Choose from: {}.",
            listed(names)
        )),
        (None, _) => Err(format!(
            "\"{shown}\" could be {}. Type more of the name.",
            listed(&matches)
        )),
    }
}

/// The easiest or hardest part of each category, or for normal all of it, in the order given.
pub fn of_difficulty(entries: Vec<Entry>, difficulty: Difficulty) -> Vec<Entry> {
    let direction = match difficulty {
        Difficulty::Easy => 1.0,
        Difficulty::Normal => return entries,
        Difficulty::Hard => -1.0,
    };
    let mut categories: HashMap<&str, Vec<(f32, usize)>> = HashMap::new();
    for (place, entry) in entries.iter().enumerate() {
        let rated = (direction * expected_misses(&entry.text), place);
        categories.entry(&entry.category).or_default().push(rated);
    }
    let mut chosen = Vec::new();
    for mut rated in categories.into_values() {
        rated.sort_by(|one, other| one.0.total_cmp(&other.0));
        rated.truncate(rated.len().div_ceil(PARTS));
        chosen.extend(rated.into_iter().map(|(_, place)| place));
    }
    chosen.sort_unstable();
    chosen
        .into_iter()
        .map(|place| entries[place].clone())
        .collect()
}
