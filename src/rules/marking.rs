//! Marks a word that was typed whole in a spelling test.

use unicode_segmentation::UnicodeSegmentation;

use super::answers::{all_of, without_article};
use super::text::{identity, without_ligatures};
use super::{Alphabet, Entry};

/// The rules by which a test's answers are marked. Accents always count, and a mark that ends a
/// sentence never does.
#[derive(Clone, Copy)]
pub struct Marking {
    pub capitals_count: bool,
}

/// Says whether capitals should count. They do not if they are only the list's style. In German
/// they do, since every noun starts with one.
pub fn capitals_matter(entries: &[Entry], alphabet: &Alphabet) -> bool {
    let words = || entries.iter().map(|entry| entry.text.as_str());
    let is_all_capitals = |word: &str| !word.replace('ß', "").contains(char::is_lowercase);
    let starts_with_one = |word: &str| {
        let first = word.chars().find(|each| each.is_alphabetic());
        first.is_some_and(char::is_uppercase)
    };
    !words().all(is_all_capitals) && (alphabet.language == "de" || !words().all(starts_with_one))
}

impl Marking {
    pub fn is_right(self, typed: &str, entry: &Entry) -> bool {
        let answers = answers_to(entry);
        answers.iter().any(|answer| self.is_alike(typed, answer))
    }

    pub fn lacks_only_its_article(self, typed: &str, entry: &Entry) -> bool {
        let answers = answers_to(entry);
        let mut nouns = answers.iter().filter_map(|answer| without_article(answer));
        !self.is_right(typed, entry) && nouns.any(|noun| self.is_alike(typed, noun))
    }

    pub fn is_alike(self, typed: &str, word: &str) -> bool {
        let bare = |text: &str| {
            let text = text.trim_matches(['.', '!', '?', '¡', '¿', ' ']);
            without_ligatures(text).replace(['’', '‘', 'ʼ'], "'")
        };
        let typed = bare(typed);
        let word = bare(word);
        // In capitals, ß is written SS.
        let differs_in_case = identity(&typed) == identity(&word) || typed == word.to_uppercase();
        typed == word || differs_in_case && !self.capitals_count
    }
}

fn answers_to(entry: &Entry) -> Vec<String> {
    let mut answers = [all_of(&entry.text), all_of(entry.as_written())].concat();
    if entry.gap_starts_a_sentence() {
        answers.extend(answers.clone().iter().map(|answer| capitalized(answer)));
    }
    answers
}

fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// Lines up the letters of two spellings, so that as many as possible match. A gap is an empty
/// string.
pub fn aligned<'a>(typed: &'a str, word: &'a str) -> Vec<[&'a str; 2]> {
    let typed: Vec<&str> = typed.graphemes(true).collect();
    let word: Vec<&str> = word.graphemes(true).collect();
    let mut ours = &typed[..];
    let mut theirs = &word[..];
    let mut pairs = Vec::new();
    let edits = |ours: &[&str], theirs: &[&str]| {
        strsim::levenshtein(&identity(&ours.concat()), &identity(&theirs.concat()))
    };
    while let ([our, our_rest @ ..], [their, their_rest @ ..]) = (ours, theirs) {
        // There are three ways to go on. Each has a pair of letters, and what is then left of both
        // spellings.
        let ways = [
            ([*our, *their], our_rest, their_rest),
            ([*our, ""], our_rest, theirs),
            (["", *their], ours, their_rest),
        ];
        let cost = |([our, their], ours, theirs): &([&str; 2], &[&str], &[&str])| {
            edits(&[our], &[their]) + edits(ours, theirs)
        };
        let pair;
        (pair, ours, theirs) = ways.into_iter().min_by_key(cost).unwrap_or(ways[0]);
        pairs.push(pair);
    }
    pairs.extend(ours.iter().map(|our| [*our, ""]));
    pairs.extend(theirs.iter().map(|their| ["", *their]));
    pairs
}
