//! Par: how many misses a word may cost, and still win three stars. words/README.md has the method.

use super::misses::expected_misses;
use crate::rules::{Alphabet, Difficulty, Settings};

const HIGHEST_PAR: f64 = 6.0;
/// An ordinary player misses about this many times as often as a good one.
const SKILL: f64 = 3.0;

/// Par is in proportion to the level's guesses, and is always too few misses to melt the snowman.
pub fn par_of(word: &str, settings: Settings) -> u8 {
    let share = f64::from(settings.difficulty.lives()) / f64::from(Difficulty::Normal.lives());
    let par = f64::from(par_at_normal(word, settings.alphabet)) * share;
    (par.round() as u8).min(settings.lives - 1)
}

pub fn par_at_normal(word: &str, alphabet: &Alphabet) -> u8 {
    let misses = expected_misses(word, alphabet.by_frequency) / SKILL;
    misses.round().clamp(1.0, HIGHEST_PAR) as u8
}
