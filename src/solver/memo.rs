//! What the search remembers of the positions that it has been to.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher, Hasher};

/// Under each position's name: the sum of its lives and its candidates' tags.
pub type Memo = HashMap<u64, Bounds, BuildHasherDefault<Prehashed>>;

/// What is known of the candidates lost from one position.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// Some plan loses only this many.
    pub achieved: usize,
    /// No plan as narrow as `width` loses fewer than this.
    pub at_least: usize,
    pub width: usize,
}

/// Spreads small numbers over 64 bits, so that two sets all but never share a name.
pub fn tag(number: u64) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write_u64(number);
    hasher.finish()
}

/// For keys that are already scrambled, and so can be used as they are.
#[derive(Default)]
pub struct Prehashed(u64);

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
