//! Looks ahead to the end of the game for the letter that loses the fewest candidates.
//!
//! This is branch and bound over (candidates, lives), memoized. Each pass tries one more letter at
//! every position than the last, and seeks only plans that beat those already found.

use super::arena::{Arena, LETTERS, Set};
use super::candidates::Keys;
use super::memo::{Bounds, Memo};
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

pub fn best_within(budget: usize, candidates: &[&Keys], keys: &[Key], lives: u8) -> Option<Key> {
    let mut best = 0;
    if candidates.len() > usize::from(lives) {
        let keys = &keys[..keys.len().min(LETTERS)];
        let mut search = Search {
            arena: Arena::new(candidates, keys),
            memo: Memo::default(),
            width: 0,
            work_left: budget,
        };
        let mut fewest_lost = candidates.len() + 1;
        while search.width < keys.len() && fewest_lost > 0 && search.work_left > 0 {
            search.width += 1;
            let (lost, letter) = search.choose(0..candidates.len(), lives, fewest_lost);
            fewest_lost = fewest_lost.min(lost);
            best = letter.unwrap_or(best);
        }
    }
    keys.get(best).copied()
}

struct Search {
    arena: Arena,
    memo: Memo,
    /// How many letters this pass tries at each position.
    width: usize,
    work_left: usize,
}

impl Search {
    /// The fewest of `set` that must be lost; or `limit` or more, if that cannot be beaten.
    fn lost(&mut self, set: Set, lives: u8, limit: usize) -> usize {
        if lives == 0 {
            return set.len();
        }
        // Every miss rules out at least one candidate.
        if set.len() <= usize::from(lives) {
            return 0;
        }
        let name = self.arena.name(set.clone(), lives);
        let known = self.memo.get(&name).copied();
        let mut achieved = known.map_or(set.len() - usize::from(lives), |known| known.achieved);
        let at_least = known
            .filter(|known| known.width == self.width)
            .map_or(0, |known| known.at_least);
        let limit = limit.min(achieved);
        if at_least >= limit || self.work_left == 0 {
            return achieved;
        }
        let (lost, _) = self.choose(set, lives, limit);
        if lost < limit {
            achieved = lost;
        }
        self.memo.insert(
            name,
            Bounds {
                achieved,
                at_least: lost,
                width: self.width,
            },
        );
        achieved
    }

    /// The loss and the letter of the best plan that loses fewer than `limit`; else `limit`.
    fn choose(&mut self, set: Set, lives: u8, mut limit: usize) -> (usize, Option<usize>) {
        self.pay_for(&set);
        let mut counts = self.arena.count_letters(set.clone());
        // A letter that cannot miss and tells something is never worse than another.
        if let Some(free) = self.arena.free_letter(set.clone(), &mut counts) {
            let lost = self.lost_after(free, set, lives, limit);
            return (lost.min(limit), (lost < limit).then_some(free));
        }
        let mut best = None;
        for _ in 0..self.width {
            let (letter, hits) = counts.take_commonest();
            let lost_at_once = if lives == 1 { set.len() - hits } else { 0 };
            if hits == 0 || lost_at_once >= limit {
                break;
            }
            let lost = self.lost_after(letter, set.clone(), lives, limit);
            if lost < limit {
                (limit, best) = (lost, Some(letter));
            }
        }
        (limit, best)
    }

    /// Hits go first: they are small, and leave a tight limit for the big group of misses.
    fn lost_after(&mut self, letter: usize, set: Set, lives: u8, limit: usize) -> usize {
        self.pay_for(&set);
        let split = self.arena.split(letter, set);
        let mut lost = if lives == 1 { split.misses.len() } else { 0 };
        for group in split.hits.clone() {
            if lost >= limit {
                break;
            }
            lost += self.lost(self.arena.group(group), lives, limit - lost);
        }
        if lost < limit && lives > 1 {
            lost += self.lost(split.misses.clone(), lives - 1, limit - lost);
        }
        self.arena.release(split);
        lost
    }

    fn pay_for(&mut self, set: &Set) {
        self.work_left = self.work_left.saturating_sub(set.len() + VISIT);
    }
}
