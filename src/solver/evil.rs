//! A chooser that has not chosen: it keeps every word that fits, and gives the least helpful
//! reply that is true of some of them.

use std::ops::RangeInclusive;

use super::candidates::{MISS, fits, split};
use crate::rules::{Accents, Board, Guess, Word, keys_of};

/// At these lengths following the hints wins within ten guesses.
pub const LENGTHS: RangeInclusive<usize> = 5..=8;

/// The words that remain after the best dodge. All of them answer `guess` in the same way.
pub fn dodge<'a>(words: &[&'a str], board: &Board, guess: &Guess) -> Vec<&'a str> {
    let keyed = |text: &&'a str| (keys_of(text, Accents::Folded), *text);
    let mut remaining = Vec::from_iter(words.iter().map(keyed));
    remaining.retain(|(keys, text)| fits(keys, &board.slots, board) && !board.has_named(text));
    match guess {
        Guess::Whole(typed) if remaining.len() > 1 => {
            let named = Word::new(typed, board.settings.accents);
            remaining.retain(|(_, text)| !named.is_spelled(text));
        }
        Guess::Whole(_) => {}
        Guess::Letter(key) => {
            // The most words, unless a miss would end the round; between equals, the miss.
            let best = split(remaining, *key)
                .into_iter()
                .max_by_key(|(reply, group)| {
                    let is_miss = *reply == MISS;
                    (is_miss && board.guesses_left == 1, group.len(), is_miss)
                });
            remaining = best.map(|(_, group)| group).unwrap_or_default();
        }
    }
    remaining.into_iter().map(|(_, text)| text).collect()
}
