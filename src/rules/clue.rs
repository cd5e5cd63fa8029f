//! Keeps a clue from giving its answer away.

use unicode_segmentation::UnicodeSegmentation;

use super::answers::{all_of, length_in_words, without_article};
use super::text::identity;
use super::{Accents, Entry, Key, keys_of};

impl Entry {
    /// Returns the clue with the answer blanked out. A clue that is no longer than its entry is
    /// left whole. It is a translation, such as "die Hand" for "hand", and blanks would leave
    /// nothing to go by.
    pub fn masked_clue(&self) -> String {
        let answers = all_of(&self.text);
        let mut clue = self.clue.clone();
        // A clue that only spells the word in syllables, such as "a-ban-don", would give it away.
        let syllables: Vec<&str> = self
            .clue
            .split_terminator(['-', '‐', '·', '•', '‧', '.', '|', '/'])
            .map(str::trim)
            .collect();
        let is_in_syllables =
            syllables.len() > 1 && identity(&syllables.concat()) == identity(&self.text);
        if answers.contains(&clue) || is_in_syllables {
            return String::new();
        }
        if length_in_words(&clue) > length_in_words(&self.text) {
            for answer in &answers {
                let word = without_article(answer).unwrap_or(answer);
                clue = blanked(&clue, word, true);
                for form in changed_forms(word.strip_prefix("to ").unwrap_or(word)) {
                    clue = blanked(&clue, &form, false);
                }
            }
        }
        clue
    }

    /// The clue with its blanks, if it is a sentence that the word stands in.
    pub fn example(&self) -> Option<String> {
        Some(self.masked_clue()).filter(|clue| clue.contains('_'))
    }

    /// Says whether the gap in the clue starts a sentence, where a capital is right too.
    pub fn gap_starts_a_sentence(&self) -> bool {
        let clue = self.masked_clue();
        let Some((before, _)) = clue.split_once('_') else {
            return false;
        };
        let before = before.trim_end_matches(|each: char| " \"'“‘«„¡¿(".contains(each));
        before.is_empty() || before.ends_with(['.', '!', '?'])
    }
}

/// English changes the end of a word when it adds to it. Each pair is an end, and what takes its
/// place.
const CHANGED_ENDS: [(&str, &str); 5] = [
    ("e", "ing able ation ion ous ity"),
    ("y", "ied ies ier iest ily iness iful ious iable"),
    ("ie", "ying"),
    ("f", "ves"),
    ("fe", "ves"),
];

/// Returns forms such as "carried" and "making", which do not have the whole word in them.
fn changed_forms(word: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for (end, new_ends) in CHANGED_ENDS {
        if let Some(stem) = word
            .to_lowercase()
            .strip_suffix(end)
            .filter(|_| word.len() > 2)
        {
            forms.extend(
                new_ends
                    .split(' ')
                    .map(|new_end| format!("{stem}{new_end}")),
            );
        }
    }
    forms
}

fn blanked(clue: &str, answer: &str, is_told_inside_a_word: bool) -> String {
    let answer: Vec<Key> = keys_of(answer, Accents::Folded)
        .into_iter()
        .flatten()
        .collect();
    let keys = keys_of(clue, Accents::Folded);
    let letters: Vec<usize> = (0..keys.len()).filter(|&at| keys[at].is_some()).collect();
    let is_latin = |place: usize| matches!(keys.get(place), Some(Some('a'..='z')));
    let mut shown: Vec<&str> = clue.graphemes(true).collect();
    for places in letters.windows(answer.len().max(1)) {
        let start = places[0];
        let end = places[places.len() - 1] + 1;
        let starts_a_word = !is_latin(start.wrapping_sub(1));
        let ends_a_word = !is_latin(end);
        // "cat" in "bobcats" gives the game away; "ox" in "box", or "ant" in "can tell", does not.
        let is_telling = match answer.len() {
            ..3 => starts_a_word && ends_a_word,
            length => starts_a_word || is_told_inside_a_word && end - start == length,
        };
        if is_telling && keys[start..end].iter().flatten().eq(&answer) {
            shown[start..end].fill("_");
        }
    }
    shown.concat()
}
