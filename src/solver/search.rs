//! Looks ahead to the end of the game for the letter that loses the fewest candidates.
//!
//! This is branch and bound over (candidates, lives), memoized. Each pass tries one more letter at
//! every position than the last, and seeks only plans that beat those already found.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::candidates::Keys;
use crate::rules::Key;

/// Work for one move, counted in candidates looked at. A clock would not give the same answer twice.
const BUDGET: usize = 6_000_000;
/// What visiting a position costs, beyond its candidates.
const VISIT: usize = 8;
/// The look-ahead weighs only this many of the likeliest keys, one bit of a `u32` each.
const LETTERS: usize = 32;
const MISS: u32 = 0;

/// `keys` are the untried ones, likeliest first. With nothing to choose between them, the first wins.
pub fn best_key(candidates: &[&Keys], keys: &[Key], lives: u8) -> Option<Key> {
    best_within(BUDGET, candidates, keys, lives)
}

pub fn best_within(budget: usize, candidates: &[&Keys], keys: &[Key], lives: u8) -> Option<Key> {
    let mut best = 0;
    if candidates.len() > usize::from(lives) {
        let keys = &keys[..keys.len().min(LETTERS)];
        let mut search = Search::new(candidates, keys, budget);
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

/// A word, boiled down to how it answers each letter. Letters are numbered by their place in `keys`.
struct Candidate {
    letters: u32,
    /// Equal numbers are equal replies.
    replies: [u32; LETTERS],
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
    candidates: Vec<Candidate>,
    /// A stack of sets of candidates. A set is a range of this.
    sets: Vec<u32>,
    /// A stack of the groups that the sets were split into.
    groups: Vec<Range<usize>>,
    /// Scratch space for splitting: a count for each reply, and which replies came up.
    tally: Vec<usize>,
    seen: Vec<usize>,
    memo: HashMap<u64, Bounds, BuildHasherDefault<Prehashed>>,
    width: usize,
    work_left: usize,
}

impl Search {
    fn new(words: &[&Keys], keys: &[Key], work_left: usize) -> Self {
        // `longer[reply][place]` numbers the reply that opens one more place.
        let mut longer = vec![vec![MISS; words[0].len()]];
        let mut candidates = Vec::with_capacity(words.len());
        for (number, word) in (0..).zip(words) {
            let mut candidate = Candidate {
                letters: 0,
                replies: [MISS; LETTERS],
                tag: scramble(number),
            };
            for (place, key) in word.iter().enumerate() {
                let Some(letter) = keys.iter().position(|each| Some(*each) == *key) else {
                    continue;
                };
                let shorter = candidate.replies[letter] as usize;
                if longer[shorter][place] == MISS {
                    longer[shorter][place] = longer.len() as u32;
                    longer.push(vec![MISS; word.len()]);
                }
                candidate.replies[letter] = longer[shorter][place];
                candidate.letters |= 1 << letter;
            }
            candidates.push(candidate);
        }
        Self {
            candidates,
            sets: (0..words.len() as u32).collect(),
            groups: Vec::new(),
            tally: vec![0; longer.len()],
            seen: Vec::new(),
            memo: HashMap::default(),
            width: 0,
            work_left,
        }
    }

    /// The fewest of `set` that must be lost; or `limit` or more, if that cannot be beaten.
    fn lost(&mut self, set: Range<usize>, lives: u8, limit: usize) -> usize {
        if lives == 0 {
            return set.len();
        }
        // Every miss rules out at least one candidate.
        if set.len() <= usize::from(lives) {
            return 0;
        }
        let name = self.name(set.clone(), lives);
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
    fn choose(&mut self, set: Range<usize>, lives: u8, mut limit: usize) -> (usize, Option<usize>) {
        self.work_left = self.work_left.saturating_sub(set.len() + VISIT);
        let mut counts = self.count_letters(set.clone());
        // A letter that cannot miss and tells something is never worse than another.
        if let Some(free) = self.free_letter(set.clone(), &mut counts) {
            let lost = self.lost_after(free, set, lives, limit);
            return (lost.min(limit), (lost < limit).then_some(free));
        }
        let mut best = None;
        for _ in 0..self.width {
            let (letter, hits) = take_commonest(&mut counts);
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
    fn lost_after(&mut self, letter: usize, set: Range<usize>, lives: u8, limit: usize) -> usize {
        let (sets_before, groups_before) = (self.sets.len(), self.groups.len());
        let misses = self.split(letter, set);
        let (mut lost, mut misses_left) = (0, misses.clone());
        if lives == 1 {
            (lost, misses_left) = (misses.len(), 0..0);
        }
        let mut group = groups_before;
        while group < self.groups.len() && lost < limit {
            lost += self.lost(self.groups[group].clone(), lives, limit - lost);
            group += 1;
        }
        if lost < limit {
            lost += self.lost(misses_left, lives - 1, limit - lost);
        }
        self.sets.truncate(sets_before);
        self.groups.truncate(groups_before);
        lost
    }

    /// A counting sort by reply. Stacks the groups of hits, and returns the misses.
    fn split(&mut self, letter: usize, set: Range<usize>) -> Range<usize> {
        self.work_left = self.work_left.saturating_sub(set.len() + VISIT);
        for &member in &self.sets[set.clone()] {
            let reply = self.candidates[member as usize].replies[letter] as usize;
            if self.tally[reply] == 0 {
                self.seen.push(reply);
            }
            self.tally[reply] += 1;
        }
        let (mut end, mut misses) = (self.sets.len(), 0..0);
        for &reply in &self.seen {
            let group = end..end + self.tally[reply];
            (self.tally[reply], end) = (group.start, group.end);
            match reply as u32 {
                MISS => misses = group,
                _ => self.groups.push(group),
            }
        }
        self.sets.resize(end, 0);
        for place in set {
            let member = self.sets[place];
            let next = &mut self.tally[self.candidates[member as usize].replies[letter] as usize];
            self.sets[*next] = member;
            *next += 1;
        }
        while let Some(reply) = self.seen.pop() {
            self.tally[reply] = 0;
        }
        misses
    }

    fn count_letters(&self, set: Range<usize>) -> [usize; LETTERS] {
        let mut counts = [0; LETTERS];
        for &member in &self.sets[set] {
            let mut letters = self.candidates[member as usize].letters;
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        counts
    }

    /// Also strikes from `counts` the letters that all have in the same places, which tell nothing.
    fn free_letter(&self, set: Range<usize>, counts: &mut [usize; LETTERS]) -> Option<usize> {
        let members = &self.sets[set];
        let first = &self.candidates[members[0] as usize];
        let mut letters = first.letters;
        while letters != 0 {
            let letter = letters.trailing_zeros() as usize;
            letters &= letters - 1;
            if counts[letter] == members.len() {
                let differs = |&member: &u32| {
                    self.candidates[member as usize].replies[letter] != first.replies[letter]
                };
                if members.iter().any(differs) {
                    return Some(letter);
                }
                counts[letter] = 0;
            }
        }
        None
    }

    fn name(&self, set: Range<usize>, lives: u8) -> u64 {
        let mut name = u64::from(lives);
        for &member in &self.sets[set] {
            name = name.wrapping_add(self.candidates[member as usize].tag);
        }
        name
    }
}

fn take_commonest(counts: &mut [usize; LETTERS]) -> (usize, usize) {
    let (mut commonest, mut letter) = (0, 1);
    // In a debug build, which is what `cargo run` plays, `while` is far faster than an iterator.
    while letter < LETTERS {
        if counts[letter] > counts[commonest] {
            commonest = letter;
        }
        letter += 1;
    }
    (commonest, std::mem::take(&mut counts[commonest]))
}

/// Spreads small numbers over 64 bits, so that two sets all but never share a name.
fn scramble(number: u64) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    hasher.write_u64(number);
    hasher.finish()
}

/// Names are already scrambled, so the memo uses them as they are.
#[derive(Default)]
struct Prehashed(u64);

impl Hasher for Prehashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, name: u64) {
        self.0 = name;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
