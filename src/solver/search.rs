//! Looks ahead to the end of the game for the letter that loses the fewest candidates.
//!
//! This is branch and bound over (candidates, lives), memoized. Each pass tries one more letter at
//! every position than the last, and seeks only plans that beat those already found.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::candidates::{Keys, MISS, Reply, reply};
use crate::rules::Key;

/// Work for one move, counted in candidates looked at. A clock would not give the same answer
/// twice.
const BUDGET: usize = 6_000_000;
/// What visiting a position costs, beyond its candidates.
const VISIT: usize = 8;

/// `keys` are the untried ones, likeliest first. With nothing to choose between them, the first
/// wins.
pub fn best_key(candidates: &[&Keys], keys: &[Key], lives: u8) -> Option<Key> {
    best_within(BUDGET, candidates, keys, lives)
}

pub fn best_within(budget: usize, words: &[&Keys], keys: &[Key], lives: u8) -> Option<Key> {
    let mut best = 0;
    if words.len() > usize::from(lives) {
        let candidates: Vec<_> = words.iter().map(|word| Candidate::of(word, keys)).collect();
        let all: Vec<&Candidate> = candidates.iter().collect();
        let mut search = Search {
            memo: HashMap::new(),
            width: 0,
            work_left: budget,
        };
        let mut fewest_lost = all.len() + 1;
        while search.width < keys.len() && fewest_lost > 0 && search.work_left > 0 {
            search.width += 1;
            let (lost, letter) = search.choose(&all, lives, fewest_lost);
            fewest_lost = fewest_lost.min(lost);
            best = letter.unwrap_or(best);
        }
    }
    keys.get(best).copied()
}

/// A word, boiled down to how it answers each letter. A letter is a place among the untried keys.
struct Candidate {
    replies: Vec<Reply>,
    /// Those that it has.
    letters: Vec<usize>,
    /// Summed over a set of candidates, to name the set.
    tag: u64,
}

/// What is known of the candidates lost from one position.
#[derive(Clone, Copy)]
struct Bounds {
    /// Some plan loses only this many.
    achieved: usize,
    /// No plan as narrow as `width` loses fewer than this.
    at_least: usize,
    width: usize,
}

struct Search {
    /// Under the sum of each position's lives and its candidates' tags.
    memo: HashMap<u64, Bounds>,
    /// How many letters this pass tries at each position.
    width: usize,
    work_left: usize,
}

impl Candidate {
    fn of(word: &Keys, keys: &[Key]) -> Self {
        let replies: Vec<Reply> = keys.iter().map(|&key| reply(word, key)).collect();
        Self {
            letters: (0..keys.len())
                .filter(|&letter| replies[letter] != MISS)
                .collect(),
            replies,
            tag: BuildHasherDefault::<DefaultHasher>::new().hash_one(word),
        }
    }
}

impl Search {
    /// The fewest of `set` that must be lost; or `limit` or more, if that cannot be beaten.
    fn lost(&mut self, set: &[&Candidate], lives: u8, limit: usize) -> usize {
        if lives == 0 {
            return set.len();
        }
        // Every miss rules out at least one candidate.
        if set.len() <= usize::from(lives) {
            return 0;
        }
        let name = set
            .iter()
            .map(|each| each.tag)
            .fold(lives.into(), u64::wrapping_add);
        let known = self.memo.get(&name).copied();
        let mut achieved = known.map_or(set.len() - usize::from(lives), |known| known.achieved);
        let limit = limit.min(achieved);
        let is_hopeless = |known: Bounds| known.width == self.width && known.at_least >= limit;
        if limit == 0 || known.is_some_and(is_hopeless) || self.work_left == 0 {
            return achieved;
        }
        let (at_least, _) = self.choose(set, lives, limit);
        if at_least < limit {
            achieved = at_least;
        }
        self.memo.insert(
            name,
            Bounds {
                achieved,
                at_least,
                width: self.width,
            },
        );
        achieved
    }

    /// The loss and the letter of the best plan that loses fewer than `limit`; else `limit`.
    fn choose(
        &mut self,
        set: &[&Candidate],
        lives: u8,
        mut limit: usize,
    ) -> (usize, Option<usize>) {
        self.pay_for(set);
        let mut best = None;
        for (hits, letter) in worth_trying(set).into_iter().take(self.width) {
            if lives == 1 && set.len() - hits >= limit {
                break;
            }
            let lost = self.lost_after(letter, set, lives, limit);
            if lost < limit {
                (limit, best) = (lost, Some(letter));
            }
        }
        (limit, best)
    }

    /// Hits go first: they are small, and leave a tight limit for the big group of misses.
    fn lost_after(&mut self, letter: usize, set: &[&Candidate], lives: u8, limit: usize) -> usize {
        self.pay_for(set);
        let mut hits = Vec::<Vec<&Candidate>>::new();
        let mut misses = Vec::new();
        for &candidate in set {
            let reply = candidate.replies[letter];
            if reply == MISS {
                misses.push(candidate);
            } else if let Some(group) = hits
                .iter_mut()
                .find(|group| group[0].replies[letter] == reply)
            {
                group.push(candidate);
            } else {
                hits.push(vec![candidate]);
            }
        }
        let mut lost = if lives == 1 { misses.len() } else { 0 };
        for group in &hits {
            if lost < limit {
                lost += self.lost(group, lives, limit - lost);
            }
        }
        if lost < limit && lives > 1 {
            lost += self.lost(&misses, lives - 1, limit - lost);
        }
        lost
    }

    fn pay_for(&mut self, set: &[&Candidate]) {
        self.work_left = self.work_left.saturating_sub(set.len() + VISIT);
    }
}

/// The letters that tell some of the set apart, each after its count of hits, the likeliest first.
fn worth_trying(set: &[&Candidate]) -> Vec<(usize, usize)> {
    let mut counts = vec![0; set[0].replies.len()];
    for candidate in set {
        for &letter in &candidate.letters {
            counts[letter] += 1;
        }
    }
    let mut letters = Vec::new();
    for (letter, &hits) in counts.iter().enumerate() {
        let differs = |other: &&Candidate| other.replies[letter] != set[0].replies[letter];
        if hits == set.len() && set.iter().any(differs) {
            // A letter that cannot miss and tells something is never worse than another.
            return vec![(hits, letter)];
        } else if hits > 0 && hits < set.len() {
            letters.push((hits, letter));
        }
    }
    letters.sort_by_key(|&(hits, _)| std::cmp::Reverse(hits));
    letters
}
