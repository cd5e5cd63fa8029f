//! A chooser that has not chosen: it keeps every word that fits, and gives the least helpful
//! reply that is true of some of them.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use super::candidates::{MISS, fits, split};
use crate::rules::{Board, Guess, Slot, Word, keys_of};

/// At these lengths following the hints wins within ten guesses.
pub const LENGTHS: RangeInclusive<usize> = 5..=8;

/// Those that agree with every reply so far.
pub fn still_fitting<'a>(words: &[&'a str], board: &Board) -> Vec<&'a str> {
    let mut words = words.to_vec();
    words.retain(|word| {
        fits(&keys_of(word, board.rules), &board.slots, board)
            && shows_as(word, board)
            && !board.has_named(word)
    });
    words
}

/// The words that remain after the best dodge. All of them answer `guess` in the same way.
pub fn dodge<'a>(words: &[&'a str], board: &Board, guess: &Guess) -> Vec<&'a str> {
    let keyed = |text: &'a str| (keys_of(text, board.rules), text);
    let mut remaining: Vec<_> = still_fitting(words, board).into_iter().map(keyed).collect();
    match guess {
        Guess::Whole(typed) if remaining.len() > 1 => {
            remaining.retain(|(_, text)| !Word::new(text, board.rules).is_spelled(typed));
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

/// A letter that is on the board must keep its accent and its capital.
fn shows_as(word: &str, board: &Board) -> bool {
    let mut pairs = board.slots.iter().zip(word.graphemes(true));
    pairs.all(|(slot, letter)| *slot == Slot::Hidden || slot.text() == letter)
}
