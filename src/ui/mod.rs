//! Everything the player sees and types. `Game` speaks to a `Ui`, and does not know which.

mod art;
mod content;
mod display;
mod frame;
mod keys;
mod look;
pub mod pages;
mod plain;
mod screen;
mod select;
pub mod sentences;
mod terminal;
#[cfg_attr(not(unix), path = "tty_elsewhere.rs")]
pub mod tty;

pub use art::Art;
pub use content::{Note, Page, Question, Tone};
pub use display::Ui;
pub use look::speaks_utf8;
pub use plain::Plain;
pub use terminal::Terminal;

#[cfg(test)]
mod tests;
