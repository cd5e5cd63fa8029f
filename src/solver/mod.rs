//! Near-perfect play from a `Board` alone. No I/O. The method is in docs/solver.md.

mod advice;
mod candidates;
pub mod evil;
mod letter_model;
pub mod rate;
pub mod review;
mod search;
mod sets;

pub use advice::{Advice, Basis, Solver};
pub use candidates::Dictionary;
#[cfg(test)]
pub use letter_model::MOST_LETTERS;

#[cfg(test)]
mod tests;
