//! Where words come from: the bundled banks, the deck, the calendar and codes.

mod bank;
pub mod code;
pub mod daily;
pub mod deck;
pub mod dictionary;
pub mod filter;
mod fingerprint;
mod misses;
mod par;

pub use bank::{BANKS, Bank, Category};
pub use fingerprint::fingerprint;
pub use par::{par_at_normal, par_of};

/// The game names its generator, since rand's default may change and `--seed` should repeat a deal.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

#[cfg(test)]
mod course_tests;
#[cfg(test)]
mod every_bank_tests;
#[cfg(test)]
mod tests;
