//! Sets of candidates, for a search that splits millions of them. A set is a slice that is sorted in
//! place, so nothing is allocated.
//!
//! `cargo run` builds without optimizing, and there an iterator costs ten times what `while` does.
//! That is why these few loops, and no others in the game, are written by hand.

use super::candidates::Keys;
use crate::rules::Key;

/// The most letters that can be weighed, one bit of a `u32` each.
pub const LETTERS: usize = 32;
pub const MISS: u32 = 0;

/// A word, boiled down to how it answers each letter. A letter is a place among the untried keys.
pub struct Candidate {
    /// For each letter, the places that it would open, one bit each.
    pub replies: [u32; LETTERS],
    /// The letters that it has, one bit each.
    letters: u32,
    /// Summed over a set, to name the set.
    tag: u64,
}

impl Candidate {
    /// `tag` is a random number.
    pub fn new(word: &Keys, keys: &[Key], tag: u64) -> Self {
        let mut candidate = Self {
            replies: [MISS; LETTERS],
            letters: 0,
            tag,
        };
        for (place, key) in word.iter().enumerate() {
            if let Some(letter) = keys.iter().position(|each| Some(*each) == *key) {
                // In a word of over 32 letters two places share a bit, which only blunts the search.
                candidate.replies[letter] |= 1 << (place % 32);
                candidate.letters |= 1 << letter;
            }
        }
        candidate
    }
}

/// The same for the same candidates, in any order.
pub fn name_of(mut set: &[&Candidate]) -> u64 {
    let mut name: u64 = 0;
    while let [first, rest @ ..] = set {
        name = name.wrapping_add(first.tag);
        set = rest;
    }
    name
}

/// Moves to the front those that give this reply to the letter, and returns how many they are.
pub fn gather(set: &mut [&Candidate], letter: usize, reply: u32) -> usize {
    let (mut gathered, mut place) = (0, 0);
    while place < set.len() {
        let candidate = set[place];
        if candidate.replies[letter] == reply {
            set[place] = set[gathered];
            set[gathered] = candidate;
            gathered += 1;
        }
        place += 1;
    }
    gathered
}

/// The letters that tell some of a set apart, with how many of the set have each.
pub struct Letters {
    hits: [usize; LETTERS],
    /// Those that are still to be taken, one bit each.
    left: u32,
}

impl Letters {
    pub fn of(set: &[&Candidate]) -> Self {
        let mut hits = [0; LETTERS];
        let (mut in_some, mut in_all) = (0, u32::MAX);
        let mut uncounted = set;
        while let [candidate, rest @ ..] = uncounted {
            in_some |= candidate.letters;
            in_all &= candidate.letters;
            let mut letters = candidate.letters;
            while letters != 0 {
                hits[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
            uncounted = rest;
        }
        // A letter that cannot miss and tells something is never worse than another.
        let left = match first_that_tells(in_all, set) {
            Some(letter) => 1 << letter,
            None => in_some & !in_all,
        };
        Self { hits, left }
    }

    /// The letter, and how many have it.
    pub fn take_likeliest(&mut self) -> Option<(usize, usize)> {
        let (mut likeliest, mut most) = (0, 0);
        let mut letters = self.left;
        while letters != 0 {
            let letter = letters.trailing_zeros() as usize;
            if self.hits[letter] > most {
                (likeliest, most) = (letter, self.hits[letter]);
            }
            letters &= letters - 1;
        }
        self.left &= !(1 << likeliest);
        (most > 0).then_some((likeliest, most))
    }
}

/// Of these letters, the first that does not get the same reply from all of the set.
fn first_that_tells(mut letters: u32, set: &[&Candidate]) -> Option<usize> {
    while letters != 0 {
        let letter = letters.trailing_zeros() as usize;
        let mut unchecked = set;
        while let [candidate, rest @ ..] = unchecked {
            if candidate.replies[letter] != set[0].replies[letter] {
                return Some(letter);
            }
            unchecked = rest;
        }
        letters &= letters - 1;
    }
    None
}
