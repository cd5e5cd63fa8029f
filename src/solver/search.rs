//! Looks ahead to the end of the game for the letter that loses the fewest candidates.
//!
//! This is branch and bound over (candidates, lives), memoized. Each pass tries one more letter at
//! every position than the last, and seeks only plans that beat those already found.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::candidates::Keys;
use super::sets::{self, Candidate, LETTERS, Letters, MISS};
use crate::rules::Key;

/// Work for one move, counted in candidates looked at. A clock would not give the same answer
/// twice.
const BUDGET: usize = 7_000_000;
/// What visiting a position costs, beyond its candidates.
const VISIT: usize = 8;
const MOST_REMEMBERED: usize = 1 << 16;

/// `keys` are the untried ones, likeliest first. With nothing to choose between them, the first
/// wins.
pub fn best_key(candidates: &[&Keys], keys: &[Key], lives: u8) -> Option<Key> {
    best_within(BUDGET, candidates, keys, lives)
}

pub fn best_within(budget: usize, words: &[&Keys], keys: &[Key], lives: u8) -> Option<Key> {
    let lives = usize::from(lives);
    if words.len() <= lives {
        return keys.first().copied();
    }
    let keys = &keys[..keys.len().min(LETTERS)];
    let tags = BuildHasherDefault::<DefaultHasher>::new();
    let mut candidates = Vec::new();
    for (number, word) in (0_u64..).zip(words) {
        candidates.push(Candidate::new(word, keys, tags.hash_one(number)));
    }
    let mut all: Vec<&Candidate> = candidates.iter().collect();
    let mut search = Search {
        memo: vec![Bounds::default(); words.len().saturating_pow(2).min(MOST_REMEMBERED)],
        width: 0,
        work_left: budget,
    };
    let (mut best, mut fewest_lost) = (0, all.len() + 1);
    while search.width < keys.len() && fewest_lost > 0 && search.work_left > 0 {
        search.width += 1;
        let (lost, letter) = search.choose(&mut all, lives, fewest_lost);
        fewest_lost = fewest_lost.min(lost);
        best = letter.unwrap_or(best);
    }
    keys.get(best).copied()
}

/// What is known of the candidates lost from one position.
#[derive(Clone, Copy, Default)]
struct Bounds {
    /// The sum of the position's lives and its set's name.
    position: u64,
    /// Some plan loses only this many.
    achieved: usize,
    /// No plan as narrow as `width` loses fewer than this.
    at_least: usize,
    width: usize,
}

struct Search {
    /// Each position has one place here, and takes it over from any other.
    memo: Vec<Bounds>,
    /// How many letters this pass tries at each position.
    width: usize,
    work_left: usize,
}

impl Search {
    /// The fewest of `set` that must be lost; or `limit` or more, if that cannot be beaten.
    fn lost(&mut self, set: &mut [&Candidate], lives: usize, limit: usize) -> usize {
        if lives == 0 {
            return set.len();
        }
        // Every miss rules out at least one candidate.
        if set.len() <= lives {
            return 0;
        }
        let position = sets::name_of(set).wrapping_add(lives as u64);
        let place = (position % self.memo.len() as u64) as usize;
        let mut known = self.memo[place];
        if known.position != position {
            known = Bounds {
                position,
                achieved: set.len() - lives,
                at_least: 0,
                width: 0,
            };
        }
        let limit = limit.min(known.achieved);
        let is_hopeless = known.width == self.width && known.at_least >= limit;
        if limit == 0 || is_hopeless || self.work_left == 0 {
            return known.achieved;
        }
        (known.at_least, _) = self.choose(set, lives, limit);
        known.width = self.width;
        if known.at_least < limit {
            known.achieved = known.at_least;
        }
        self.memo[place] = known;
        known.achieved
    }

    /// The loss and the letter of the best plan that loses fewer than `limit`; else `limit`.
    fn choose(
        &mut self,
        set: &mut [&Candidate],
        lives: usize,
        mut limit: usize,
    ) -> (usize, Option<usize>) {
        self.pay_for(set);
        let mut letters = Letters::of(set);
        let (mut best, mut tried) = (None, 0);
        while tried < self.width
            && let Some((letter, hits)) = letters.take_likeliest()
        {
            if lives == 1 && set.len() - hits >= limit {
                break;
            }
            let lost = self.lost_after(letter, set, lives, limit);
            if lost < limit {
                (limit, best) = (lost, Some(letter));
            }
            tried += 1;
        }
        (limit, best)
    }

    /// Hits go first: they are small, and leave a tight limit for the big group of misses.
    fn lost_after(
        &mut self,
        letter: usize,
        set: &mut [&Candidate],
        lives: usize,
        limit: usize,
    ) -> usize {
        self.pay_for(set);
        let count = sets::gather(set, letter, MISS);
        let (misses, mut hits) = set.split_at_mut(count);
        let mut lost = if lives == 1 { misses.len() } else { 0 };
        while hits.len() > lives && lost < limit {
            let count = sets::gather(hits, letter, hits[0].replies[letter]);
            lost += self.lost(&mut hits[..count], lives, limit - lost);
            hits = &mut hits[count..];
        }
        if lost < limit && lives > 1 {
            lost += self.lost(misses, lives - 1, limit - lost);
        }
        lost
    }

    fn pay_for(&mut self, set: &[&Candidate]) {
        self.work_left = self.work_left.saturating_sub(set.len() + VISIT);
    }
}
