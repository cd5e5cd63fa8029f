//! The words that the solver thinks with. English has a general dictionary, and any other language
//! has only its bank. See words/README.md.

use super::Bank;
use crate::rules::{Accents, LetterRules};
use crate::solver::Dictionary;

pub const NOTICE: &str = include_str!("../../words/en/dictionary/SCOWL-NOTICE.txt");

impl Bank {
    /// Returns the solver's dictionary. It is loaded when first used, since most rounds never need
    /// it.
    pub fn dictionary(&self) -> &Dictionary {
        self.dictionary
            .get_or_init(|| Dictionary::new(self.known_words().into_iter(), self.letter_rules()))
    }

    /// Returns every word that the solver may know. A language with no general dictionary uses the
    /// words of its clues too.
    pub(super) fn known_words(&self) -> Vec<&'static str> {
        let mut words: Vec<&str> = self.texts().collect();
        if self.common_words.is_empty() {
            let is_a_gap = |each: char| !each.is_alphabetic();
            words.extend(self.clues().flat_map(|clue| clue.split(is_a_gap)));
        } else {
            words.extend(self.common_words.lines().chain(self.other_words.lines()));
        }
        words
    }

    pub fn letter_rules(&self) -> LetterRules {
        LetterRules {
            alphabet: &self.language.alphabet,
            ..Accents::Folded.into()
        }
    }

    /// Single words that are fit to be dealt with no clue.
    pub fn everyday_words(&self) -> Vec<&'static str> {
        if !self.common_words.is_empty() {
            return self.common_words.lines().collect();
        }
        // A letter with two keys would let a dodge contradict an earlier reply.
        let is_plain = |letter: char| letter.is_alphabetic() && !"œŒæÆ".contains(letter);
        self.texts()
            .filter(|text| text.chars().all(is_plain))
            .collect()
    }
}
