//! The home menu, its settings and who is playing, and the way from the command line into them.

mod album;
mod category;
mod earlier_days;
mod home;
mod players;
pub mod record;
mod settings;
mod start;

pub use start::{Start, run};
