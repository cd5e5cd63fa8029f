//! Keeps a clue from giving its answer away.

use unicode_segmentation::UnicodeSegmentation;

use super::answers::{all_of, length_in_words, without_article};
use super::{Accents, Entry, Key, keys_of};

impl Entry {
    /// The clue, with the answer blanked out wherever it stands. One that is no longer than the
    /// entry is a translation, such as "die Hand" for "hand", and blanks would leave no question.
    pub fn masked_clue(&self) -> String {
        let answers = all_of(&self.text);
        let mut clue = self.clue.clone();
        if answers.contains(&clue) {
            return String::new();
        }
        if length_in_words(&clue) > length_in_words(&self.text) {
            for answer in &answers {
                clue = blanked(&clue, without_article(answer).unwrap_or(answer));
            }
        }
        clue
    }

    /// The clue with its blanks, if it is a sentence that the word stands in.
    pub fn example(&self) -> Option<String> {
        Some(self.masked_clue()).filter(|clue| clue.contains('_'))
    }
}

fn blanked(clue: &str, answer: &str) -> String {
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
            length => starts_a_word || end - start == length,
        };
        if is_telling && keys[start..end].iter().flatten().eq(&answer) {
            shown[start..end].fill("_");
        }
    }
    shown.concat()
}
