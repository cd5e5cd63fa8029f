//! Where words come from: the bundled bank, people's own lists, the calendar and codes.

pub mod bank;
pub mod code;
pub mod daily;
pub mod deck;
pub mod dictionary;
pub mod filter;
mod fingerprint;
mod misses;

pub use fingerprint::fingerprint;

/// A named generator, since rand's default may change and `--seed` should repeat a deal.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

#[cfg(test)]
mod tests;
