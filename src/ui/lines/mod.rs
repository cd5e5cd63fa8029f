//! Plain mode, for pipes, scripts and screen readers.

mod checklist;
mod numbered;
mod plain;
pub mod speech;

pub use plain::Plain;
