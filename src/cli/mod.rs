//! The command line: what it may say, and what it did.

mod call;
mod commands;
mod output;
mod rate;
pub mod reports;

pub use call::{Call, parse};

#[cfg(test)]
mod tests;
