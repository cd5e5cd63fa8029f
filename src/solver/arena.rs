//! Sets of candidates, packed so that the search can split millions of them without allocating.
//! Letters go by number here: their places among the keys that the search weighs.

use std::ops::Range;

use super::candidates::Keys;
use super::memo;
use crate::rules::Key;

/// The most letters that can be weighed, one bit of a `u32` each.
pub const LETTERS: usize = 32;
const MISS: u32 = 0;

/// A stretch of the arena's stack.
pub type Set = Range<usize>;

/// A word, boiled down to how it answers each letter.
struct Candidate {
    letters: u32,
    /// Equal numbers are equal replies.
    replies: [u32; LETTERS],
    /// Summed over a set of candidates, to name the set.
    tag: u64,
}

/// The groups that one letter splits a set into. They last until `Arena::release`.
pub struct Split {
    /// Numbers to give `Arena::group`.
    pub hits: Range<usize>,
    pub misses: Set,
    stack_before: usize,
}

/// For each letter, how many of a set have it.
pub struct Counts([usize; LETTERS]);

pub struct Arena {
    candidates: Vec<Candidate>,
    /// The members of every set in use, as places in `candidates`.
    stack: Vec<u32>,
    groups: Vec<Set>,
    /// Scratch space for splitting: a count for each reply, and which replies came up.
    tally: Vec<usize>,
    seen: Vec<usize>,
}

impl Arena {
    /// Its first set is `0..words.len()`.
    pub fn new(words: &[&Keys], keys: &[Key]) -> Self {
        // `longer[reply][place]` numbers the reply that opens one more place.
        let mut longer = vec![vec![MISS; words[0].len()]];
        let candidate = |(number, word): (u64, &&Keys)| {
            Candidate::new(memo::tag(number), word, keys, &mut longer)
        };
        Self {
            candidates: (0..).zip(words).map(candidate).collect(),
            stack: (0..words.len() as u32).collect(),
            groups: Vec::new(),
            tally: vec![0; longer.len()],
            seen: Vec::new(),
        }
    }

    /// A counting sort by reply: `candidates::split`, made fast.
    pub fn split(&mut self, letter: usize, set: Set) -> Split {
        let (stack_before, first_group) = (self.stack.len(), self.groups.len());
        for &member in &self.stack[set.clone()] {
            let reply = self.candidates[member as usize].replies[letter] as usize;
            if self.tally[reply] == 0 {
                self.seen.push(reply);
            }
            self.tally[reply] += 1;
        }
        let misses = self.make_room();
        for place in set {
            let member = self.stack[place];
            let next = &mut self.tally[self.candidates[member as usize].replies[letter] as usize];
            self.stack[*next] = member;
            *next += 1;
        }
        while let Some(reply) = self.seen.pop() {
            self.tally[reply] = 0;
        }
        Split {
            hits: first_group..self.groups.len(),
            misses,
            stack_before,
        }
    }

    /// Turns each count in `tally` into the start of its group, and returns the group of misses.
    fn make_room(&mut self) -> Set {
        let (mut end, mut misses) = (self.stack.len(), 0..0);
        for &reply in &self.seen {
            let group = end..end + self.tally[reply];
            (self.tally[reply], end) = (group.start, group.end);
            match reply as u32 {
                MISS => misses = group,
                _ => self.groups.push(group),
            }
        }
        self.stack.resize(end, 0);
        misses
    }

    pub fn group(&self, number: usize) -> Set {
        self.groups[number].clone()
    }

    pub fn release(&mut self, split: Split) {
        self.stack.truncate(split.stack_before);
        self.groups.truncate(split.hits.start);
    }

    pub fn count_letters(&self, set: Set) -> Counts {
        let mut counts = [0; LETTERS];
        for &member in &self.stack[set] {
            let mut letters = self.candidates[member as usize].letters;
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        Counts(counts)
    }

    /// One that all of the set have, but not in the same places. Those that all have in the same
    /// places tell nothing, and are struck from `counts`.
    pub fn free_letter(&self, set: Set, Counts(counts): &mut Counts) -> Option<usize> {
        let members = &self.stack[set];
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

    /// The position's key in the memo.
    pub fn name(&self, set: Set, lives: u8) -> u64 {
        let mut name = u64::from(lives);
        for &member in &self.stack[set] {
            name = name.wrapping_add(self.candidates[member as usize].tag);
        }
        name
    }
}

impl Candidate {
    fn new(tag: u64, word: &Keys, keys: &[Key], longer: &mut Vec<Vec<u32>>) -> Self {
        let (mut letters, mut replies) = (0, [MISS; LETTERS]);
        for (place, key) in word.iter().enumerate() {
            let Some(letter) = keys.iter().position(|each| Some(*each) == *key) else {
                continue;
            };
            let shorter = replies[letter] as usize;
            if longer[shorter][place] == MISS {
                longer[shorter][place] = longer.len() as u32;
                longer.push(vec![MISS; word.len()]);
            }
            replies[letter] = longer[shorter][place];
            letters |= 1 << letter;
        }
        Self {
            letters,
            replies,
            tag,
        }
    }
}

impl Counts {
    /// The letter and its count. It is not offered again.
    pub fn take_commonest(&mut self) -> (usize, usize) {
        let counts = &mut self.0;
        let (mut commonest, mut letter) = (0, 1);
        // In a debug build, which is what `cargo run` plays, `while` is far faster than an
        // iterator.
        while letter < LETTERS {
            if counts[letter] > counts[commonest] {
                commonest = letter;
            }
            letter += 1;
        }
        (commonest, std::mem::take(&mut counts[commonest]))
    }
}
