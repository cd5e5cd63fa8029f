//! Plain mode, for pipes, scripts and screen readers.

mod checklist;
mod lines;
mod numbered;
pub mod speech;

pub use lines::{Plain, Streams};
