//! Par: how many misses a word may cost, and still win three stars. words/README.md has the method.

use super::misses::expected_misses;
use crate::rules::Alphabet;

const HIGHEST_PAR: f64 = 6.0;
/// An ordinary player misses about this many times as often as a good one.
const SKILL: f64 = 3.0;

pub fn par_of(word: &str, alphabet: &Alphabet) -> u8 {
    let misses = expected_misses(word, alphabet.by_frequency) / SKILL;
    misses.round().clamp(1.0, HIGHEST_PAR) as u8
}
