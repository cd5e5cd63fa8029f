//! Everything the player sees and types. `Game` speaks to a `Ui`, and does not know which.

mod art;
mod canvas;
mod content;
mod display;
mod frame;
mod ink;
mod keys;
mod layout;
mod look;
mod numbered;
mod opening;
pub mod pages;
mod paging;
mod plain;
mod prompts;
mod screen;
mod select;
pub mod sentences;
mod speech;
mod terminal;
pub mod tty;

pub use art::Art;
pub use content::{Heading, Item, Menu, Note, Page, Question, Tone};
pub use display::{Exit, Style, Ui, is_attended};
pub use look::speaks_utf8;
pub use opening::open;
pub use tty::interruptible;

#[cfg(test)]
mod tests;
