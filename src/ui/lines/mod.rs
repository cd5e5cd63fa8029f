//! Plain mode, for pipes, scripts and screen readers.

mod numbered;
mod plain;
mod speech;

pub use plain::Plain;
