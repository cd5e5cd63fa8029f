//! The menus for a person's own lists: finding one, its page, and putting its reading right.

mod class;
mod columns;
mod correcting;
mod open_list;
mod own_words;
mod page;
pub mod test;

pub use own_words::open;
