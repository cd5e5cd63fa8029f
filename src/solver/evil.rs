//! A chooser that has not chosen: it keeps every word that fits, and gives the least helpful
//! reply that is true of some of them.

use std::ops::RangeInclusive;

use super::candidates::{Keys, MISS, fits, split};
use crate::rules::{Accents, Board, Guess, Word, keys_of};

/// At these lengths following the hints wins within ten guesses.
pub const LENGTHS: RangeInclusive<usize> = 5..=8;

struct Choice<'a> {
    text: &'a str,
    keys: Box<Keys>,
}

impl AsRef<Keys> for Choice<'_> {
    fn as_ref(&self) -> &Keys {
        &self.keys
    }
}

/// The words that remain after the best dodge. All of them answer `guess` in the same way.
pub fn dodge<'a>(words: &[&'a str], board: &Board, guess: &Guess) -> Vec<&'a str> {
    let choices = words.iter().map(|text| Choice {
        text,
        keys: keys_of(text, Accents::Folded),
    });
    let fitting = choices.filter(|choice| fits(&choice.keys, &board.slots, board));
    let mut remaining: Vec<Choice<'a>> = fitting
        .filter(|choice| !board.has_named(choice.text))
        .collect();
    match guess {
        Guess::Whole(typed) if remaining.len() > 1 => {
            let named = Word::new(typed, board.settings.accents);
            remaining.retain(|choice| !named.is_spelt(choice.text));
        }
        Guess::Whole(_) => {}
        Guess::Letter(key) => {
            let groups = split(remaining, *key).into_iter();
            // The most words, unless a miss would end the round; between equals, the miss.
            let best = groups.max_by_key(|(reply, group)| {
                (
                    *reply == MISS && board.guesses_left == 1,
                    group.len(),
                    *reply == MISS,
                )
            });
            remaining = best.map(|(_, group)| group).unwrap_or_default();
        }
    }
    remaining.into_iter().map(|choice| choice.text).collect()
}
