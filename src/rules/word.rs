//! The secret, as a row of letters.

use unicode_segmentation::UnicodeSegmentation;

use super::{Accents, Alphabet, Guess, Key, Letter, Slot, key_of};

/// A word or a phrase, and how much of it has been found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    letters: Vec<Letter>,
    /// What a guess at the whole word has to match.
    spellings: [String; 2],
    accents: Accents,
}

impl Word {
    pub fn new(secret: &str, accents: Accents) -> Self {
        let graphemes = secret.graphemes(true);
        Self {
            letters: graphemes.map(|each| Letter::new(each, accents)).collect(),
            spellings: spellings(secret, accents),
            accents,
        }
    }

    /// Opens whatever the guess finds, and returns how many letters that was.
    pub fn test(&mut self, guess: &Guess) -> usize {
        let is_right = matches!(guess, Guess::Whole(typed) if self.is_spelled(typed));
        let opened = self.letters.iter_mut().map(|letter| match guess {
            Guess::Letter(key) => letter.test(*key),
            Guess::Whole(_) => is_right && letter.open(),
        });
        opened.filter(|&opened| opened).count()
    }

    pub fn is_found(&self) -> bool {
        !self.letters.iter().any(Letter::is_hidden)
    }

    pub fn render(&self) -> Vec<Slot> {
        self.letters.iter().map(Letter::render).collect()
    }

    /// Whether `typed` is this word, whatever its case, spacing and punctuation.
    pub fn is_spelled(&self, typed: &str) -> bool {
        let (typed, secret) = (spellings(typed, self.accents), &self.spellings);
        typed[0] == secret[0] || typed[1] == secret[1]
    }

    /// Whether `typed` is off by three letters at most, and by no more than half of the word.
    pub fn is_near(&self, typed: &str) -> bool {
        let (typed, secret) = (&spellings(typed, self.accents)[0], &self.spellings[0]);
        let [length, needed] = [typed, secret].map(|text| text.chars().count());
        // Two letters are more often two keys hit at once.
        let allowed = if length > 2 {
            needed.div_ceil(2).min(3)
        } else {
            1
        };
        length.abs_diff(needed) <= allowed && strsim::osa_distance(typed, secret) <= allowed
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
        for order in self.alphabet().orders() {
            if order.is_ascii() || self.keys().all(|key| order.contains(key)) {
                return order;
            }
        }
        ""
    }

    pub fn alphabet(&self) -> Alphabet {
        self.keys().next().map_or(Alphabet::Latin, Alphabet::of)
    }
}

/// The letters and digits of `text`: a key for each, and then as an English keyboard writes them
/// out, so that "straße" is matched by both "strase" and "strasse".
fn spellings(text: &str, accents: Accents) -> [String; 2] {
    let [mut keyed, mut written_out] = [String::new(), String::new()];
    for grapheme in text.graphemes(true) {
        let digit = || grapheme.chars().find(|each| each.is_numeric());
        let Some(sign) = key_of(grapheme, accents).or_else(digit) else {
            continue;
        };
        keyed.push(sign);
        if sign.is_ascii() && !grapheme.is_ascii() {
            written_out += &deunicode::deunicode(grapheme).to_lowercase();
        } else {
            written_out.push(sign);
        }
    }
    [keyed, written_out]
}
