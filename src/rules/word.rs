//! The secret, as a row of letters.

use unicode_segmentation::UnicodeSegmentation;

use super::{Accents, Alphabet, Guess, Key, Letter, LetterRules, Slot, answers, key_of};

/// A word or a phrase, and how much of it has been found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    letters: Vec<Letter>,
    /// What a guess at the whole word may match. The first is the secret as it is written.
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
            answers: answers::all_of(secret),
            rules,
        }
    }

    pub fn rules(&self) -> LetterRules {
        self.rules
    }

    /// Opens whatever the guess finds, and returns how many letters that was.
    pub fn test(&mut self, guess: &Guess) -> usize {
        let is_right = matches!(guess, Guess::Whole(typed) if self.is_spelled(typed));
        let mut opened = 0;
        for letter in &mut self.letters {
            let is_a_hit = match guess {
                Guess::Letter(key) => letter.test(*key),
                Guess::Whole(_) => is_right && letter.open(),
            };
            if is_a_hit {
                opened += 1;
            }
        }
        opened
    }

    pub fn is_found(&self) -> bool {
        !self.letters.iter().any(Letter::is_hidden)
    }

    pub fn render(&self) -> Vec<Slot> {
        self.letters.iter().map(Letter::render).collect()
    }

    /// Whether `typed` is this word, whatever its case, spacing and punctuation.
    pub fn is_spelled(&self, typed: &str) -> bool {
        self.answers
            .iter()
            .any(|answer| are_spelled_alike(typed, answer, self.rules))
            || self.is_spelled_without_own_letters(typed)
    }

    /// Someone with no `ñ` key can win "niño" with "nino".
    pub fn is_spelled_without_own_letters(&self, typed: &str) -> bool {
        let is_it = |answer: &String| {
            let plain = self.rules.letters.without_own_letters(answer);
            plain != *answer && are_spelled_alike(typed, &plain, self.rules)
        };
        self.rules.accents == Accents::Folded && self.answers.iter().any(is_it)
    }

    /// Whether `typed` is this word but for its article.
    pub fn lacks_only_its_article(&self, typed: &str) -> bool {
        let mut nouns = self
            .answers
            .iter()
            .filter_map(|answer| answers::without_article(answer));
        nouns.any(|noun| are_spelled_alike(typed, noun, self.rules))
    }

    /// Whether `typed` is off by three letters at most, and by no more than half of the word.
    pub fn is_near(&self, typed: &str) -> bool {
        let [typed, ..] = spellings(typed, self.rules);
        self.answers
            .iter()
            .any(|answer| is_near(&typed, &spellings(answer, self.rules)[0]))
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.letters.iter().filter_map(Letter::key)
    }

    /// The key that would open the most letters, and of those the first.
    pub fn hint(&self) -> Option<Key> {
        let hidden = self.letters.iter().filter(|letter| letter.is_hidden());
        let keys = hidden.filter_map(Letter::key).rev();
        keys.max_by_key(|&key| self.keys().filter(|&other| other == key).count())
    }

    pub fn uses(&self, alphabet: Alphabet) -> bool {
        self.keys().any(|key| Alphabet::of(key) == alphabet)
    }

    /// Its language's letters in order, if they are few enough to show.
    pub fn abc(&self) -> &'static str {
        if self.alphabet() == Alphabet::LATIN {
            return self.rules.letters.order;
        }
        let mut orders = self.alphabet().orders().iter();
        orders
            .find(|order| self.keys().all(|key| order.contains(key)))
            .unwrap_or(&"")
    }

    pub fn alphabet(&self) -> Alphabet {
        self.keys().next().map_or(Alphabet::LATIN, Alphabet::of)
    }
}

/// Both are keys alone.
fn is_near(typed: &str, secret: &str) -> bool {
    let [length, needed] = [typed, secret].map(|text| text.chars().count());
    // Two letters are more often two keys hit at once.
    let allowed = if length > 2 {
        needed.div_ceil(2).min(3)
    } else {
        1
    };
    length.abs_diff(needed) <= allowed && strsim::osa_distance(typed, secret) <= allowed
}

fn are_spelled_alike(one: &str, other: &str, rules: LetterRules) -> bool {
    let mut ways = spellings(one, rules)
        .into_iter()
        .zip(spellings(other, rules));
    ways.any(|(one, other)| one == other)
}

/// The letters and digits of `text` in three ways, so that "Füße" is matched by "fuse", "fusse" and
/// "fuesse".
fn spellings(text: &str, rules: LetterRules) -> [String; 3] {
    let [mut keyed, mut written_out, mut with_an_e] = [const { String::new() }; 3];
    for grapheme in text.graphemes(true) {
        let digit = || grapheme.chars().find(|each| each.is_numeric());
        let Some(sign) = key_of(grapheme, rules).or_else(digit) else {
            continue;
        };
        let is_folded = sign.is_ascii() && !grapheme.is_ascii();
        let plain = if is_folded {
            deunicode::deunicode(grapheme).to_lowercase()
        } else {
            sign.into()
        };
        keyed.push(sign);
        written_out += &plain;
        with_an_e += &plain;
        if is_folded && "äöüøÄÖÜØ".contains(grapheme) {
            with_an_e.push('e');
        }
    }
    [keyed, written_out, with_an_e]
}
