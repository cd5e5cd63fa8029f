//! The secret, as a row of letters.

use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::plain_spellings;
use super::answers::{self, without_article};
use super::text::without_ligatures;
use super::{Accents, Guess, Key, Letter, LetterRules, Script, Slot, key_of, keys_of};

/// The secret word or phrase, as a row of [`Letter`]s. It tests each guess, and knows how much has
/// been found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    letters: Vec<Letter>,
    /// A guess at the whole word may match any of these. The first is the secret as it is written.
    answers: Vec<String>,
    rules: LetterRules,
}

impl Word {
    pub fn new(secret: &str, rules: impl Into<LetterRules>) -> Self {
        let rules = rules.into();
        Self {
            letters: secret
                .graphemes(true)
                .map(|each| Letter::new(each, rules))
                .collect(),
            answers: vec![secret.to_owned()],
            rules,
        }
    }

    /// In a vocabulary list, `Auto/Wagen` is won by either word. Anywhere else, "AC/DC" is one name.
    pub fn with_either_answer(mut self) -> Self {
        self.answers = answers::all_of(&self.answers[0]);
        self
    }

    pub fn rules(&self) -> LetterRules {
        self.rules
    }

    /// Opens whatever the guess finds, and returns how many letters that was.
    pub fn test(&mut self, guess: &Guess) -> usize {
        let is_right = matches!(guess, Guess::Whole(typed) if self.is_spelled(typed));
        let mut opened = 0;
        for letter in &mut self.letters {
            let has_opened = match guess {
                Guess::Letter(key) => letter.test(*key),
                Guess::Whole(_) => is_right && letter.open(),
            };
            if has_opened {
                opened += 1;
            }
        }
        opened
    }

    /// Whether the guess is in the word, even if it has nothing left to open.
    pub fn has(&self, guess: &Guess) -> bool {
        match guess {
            Guess::Letter(key) => self.letters.iter().any(|letter| letter.has_key(*key)),
            Guess::Whole(typed) => self.is_spelled(typed),
        }
    }

    pub fn is_found(&self) -> bool {
        !self.letters.iter().any(Letter::is_hidden)
    }

    pub fn render(&self) -> Vec<Slot> {
        self.letters.iter().map(Letter::render).collect()
    }

    /// Whether `typed` is this word, whatever its case, spacing and punctuation.
    pub fn is_spelled(&self, typed: &str) -> bool {
        self.answers.iter().any(|answer| self.spells(typed, answer))
    }

    /// Whether `typed` is this word but for its article.
    pub fn lacks_only_its_article(&self, typed: &str) -> bool {
        let mut nouns = self.answers.iter().filter_map(|each| without_article(each));
        !self.is_spelled(typed) && nouns.any(|noun| self.spells(typed, noun))
    }

    fn spells(&self, typed: &str, answer: &str) -> bool {
        let typed = signs(typed, Accents::Exact);
        let answer = signs(answer, Accents::Exact);
        typed == answer
            || self.rules.accents == Accents::Folded && leaves_accents_off(&typed, &answer)
    }

    /// Whether `typed` is off by three letters at most, and by no more than half of the word.
    pub fn is_near(&self, typed: &str) -> bool {
        let plain = |text: &str| signs(text, self.rules.accents);
        self.answers
            .iter()
            .any(|answer| is_near(&plain(typed), &plain(answer)))
    }

    /// Whether a shorter answer has this many letters, as "Auto" is one for `Auto/Wagen`.
    pub fn has_shorter_answer(&self, letters: usize) -> bool {
        let length = |answer: &String| keys_of(answer, self.rules).iter().flatten().count();
        letters < self.keys().count() && self.answers.iter().any(|each| length(each) == letters)
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.letters.iter().filter_map(Letter::key)
    }

    /// Picks the key that would open the most letters. If several tie, it picks the first.
    pub fn hint(&self) -> Option<Key> {
        let hidden = self.letters.iter().filter(|letter| letter.is_hidden());
        let keys = hidden.filter_map(Letter::key).rev();
        keys.max_by_key(|&key| self.keys().filter(|&other| other == key).count())
    }

    pub fn uses(&self, script: Script) -> bool {
        self.keys().any(|key| Script::of(key) == script)
    }

    /// Returns the letters of the word's language in order, if they are few enough to show.
    pub fn abc(&self) -> &'static str {
        if self.script() == Script::LATIN {
            return self.rules.alphabet.order;
        }
        let mut orders = self.script().orders().iter();
        orders
            .find(|order| self.keys().all(|key| order.contains(key)))
            .unwrap_or(&"")
    }

    pub fn script(&self) -> Script {
        self.keys().next().map_or(Script::LATIN, Script::of)
    }
}

/// Says whether `typed` is a near miss for `secret`. Both must already be reduced to their keys.
fn is_near(typed: &str, secret: &str) -> bool {
    let [length, needed] = [typed, secret].map(|text| text.chars().count());
    // Two typed letters are more often two keys hit at once than a try at a word.
    let allowed = if length > 2 {
        needed.div_ceil(2).min(3)
    } else {
        1
    };
    length.abs_diff(needed) <= allowed && strsim::osa_distance(typed, secret) <= allowed
}

/// An accent may be left off, but none may be added or changed.
fn leaves_accents_off(typed: &str, answer: &str) -> bool {
    let mut letters = answer.chars();
    let Some(letter) = letters.next() else {
        return typed.is_empty();
    };
    let mut ways = plain_spellings(letter);
    ways.retain(|way| !way.is_empty() && *way != letter.to_string());
    ways.push(letter.into());
    let mut rests = ways.iter().filter_map(|way| typed.strip_prefix(way));
    rests.any(|rest| leaves_accents_off(rest, letters.as_str()))
}

/// Reduces a text to its digits and its letters, in lower case.
fn signs(text: &str, accents: Accents) -> String {
    let digit = |grapheme: &str| grapheme.chars().find(|each| each.is_numeric());
    let sign = |grapheme| key_of(grapheme, accents).or_else(|| digit(grapheme));
    without_ligatures(text)
        .graphemes(true)
        .filter_map(sign)
        .collect()
}
