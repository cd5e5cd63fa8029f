//! The signs that may part a word from its clue.

use super::line::{self, start};
use super::sheet::{SAMPLE, mostly};
use crate::rules::Entry;
use crate::rules::answers::without_article;

/// Those that stand inside most of the first entries, where these have no clue, such as `-` or `=>`.
pub fn common_in(entries: &[Entry]) -> Vec<String> {
    let top = &entries[..entries.len().min(SAMPLE)];
    let is_no_sign =
        |each: char| !(each.is_ascii_punctuation() || "–—→•：".contains(each)) || each == '\'';
    let signs_in = |entry: &'_ Entry| {
        let inside = entry.text.trim_matches(|each: char| !each.is_alphabetic());
        Vec::from_iter(
            inside
                .split(is_no_sign)
                .filter(|run| !run.is_empty())
                .map(String::from),
        )
    };
    let mut signs: Vec<String> = top.iter().flat_map(signs_in).collect();
    signs.sort();
    signs.dedup();
    signs.retain(|sign| {
        top.len() > 1
            && mostly(top, |entry| {
                entry.clue.is_empty() && signs_in(entry).contains(sign)
            })
    });
    signs
}

/// At the first `sign` after some letters, so that a number before the word is dropped.
pub fn split<'a>(text: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    let (word, rest) = text.split_once(sign)?;
    if word.contains(char::is_alphabetic) {
        return Some((word, rest));
    }
    rest.split_once(sign).or(Some((rest, "")))
}

/// Splits at the first `=`, `=>`, `->` or `→`, since people mix these in one list.
pub fn at_equals(text: &str) -> Option<(&str, &str)> {
    let at = ["=", "->", "→"]
        .into_iter()
        .filter_map(|sign| start(text).find(sign))
        .min()?;
    let word = text[..at].trim_end_matches(['-', '<', ' ']);
    let clue = text[at..].trim_start_matches(['=', '-', '>', '→', ' ']);
    let is_the_first_sign = line::definition(word).is_none();
    (is_the_first_sign && word.contains(char::is_alphabetic)).then_some((word, clue))
}

/// Splits at a hyphen. One with a space beside it goes first, so "T-shirt -camiseta" keeps its word whole.
pub fn at_hyphen(text: &str) -> Option<(&str, &str)> {
    let spaced = [" -", "- ", " –", "– "]
        .into_iter()
        .find_map(|sign| start(text).contains(sign).then(|| split(text, sign))?);
    let (word, clue) = spaced.or_else(|| split(text, "-"))?;
    // In "die Lampe, -n" the hyphen only starts an ending.
    (!word.ends_with(',') && clue.contains(char::is_alphabetic))
        .then_some((word, clue.trim_start_matches('>')))
}

/// Whether nearly every line is a word, a hyphen and a clue. `ice-cream` and `dog-perro` look alike,
/// so some lines must have what a hyphenated word has not: a number, a space, or one capital of two.
pub fn are_parted_by_hyphens(lines: &[&str]) -> bool {
    let has_another_sign = |text: &&str| line::definition(&text.replace(['-', '–'], " ")).is_some();
    let is_no_compound = |text: &str, (word, clue): (&str, &str)| {
        let has_capitals = [word, clue].map(|half| half.starts_with(char::is_uppercase));
        without_article(text).unwrap_or(text).contains(' ')
            || text.starts_with(char::is_numeric)
            || word.len() > 1 && has_capitals[0] != has_capitals[1]
    };
    let parted = lines
        .iter()
        .filter_map(|text| Some(is_no_compound(text, at_hyphen(text)?)));
    let parted: Vec<bool> = parted.collect();
    let sure = parted.iter().filter(|is_sure| **is_sure).count();
    parted.len() > 2
        && parted.len() * 5 >= lines.len() * 4
        && sure * 6 >= parted.len()
        && !mostly(lines, has_another_sign)
}
