//! Near-perfect play from a `Board` alone. No I/O. The method is in docs/solver.md.

mod advice;
mod arena;
mod candidates;
pub mod evil;
mod memo;
pub mod rate;
pub mod review;
mod search;
mod spelling;

pub use advice::{Advice, Basis, Solver};
pub use candidates::Dictionary;
pub use memo::Prehashed;
#[cfg(test)]
pub use spelling::MOST_LETTERS;

#[cfg(test)]
mod tests;
