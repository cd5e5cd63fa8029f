//! The menus for a person's own lists: finding one, its page, and putting its reading right.

mod class;
pub mod class_report;
mod columns;
mod correcting;
mod list_page;
mod open_list;
mod own_words;
mod spelling_test;
pub mod spreadsheet;
pub mod test;

pub use own_words::open;
