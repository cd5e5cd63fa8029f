//! Where words come from: the bundled bank, people's own lists, the calendar and codes.

pub mod bank;
pub mod code;
pub mod daily;
pub mod deck;
pub mod dictionary;
mod fingerprint;
mod misses;
pub mod narrow;

pub use fingerprint::fingerprint;

/// A named generator, since rand's default may change and `--seed` should repeat a deal.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

#[cfg(test)]
mod tests;
