//! A person's own lists, and all that a teacher does with them.

mod class;
mod class_menu;
mod copies;
mod dragged;
mod editing;
pub mod for_scripts;
mod list_choices;
mod list_page;
mod mark_book;
mod marks_menu;
pub mod new_file;
mod new_list;
pub mod new_pupils;
mod open_list;
mod own_words;
pub mod pin;
mod practice;
pub mod pupils;
mod reading;
pub mod report;
mod spelling_test;
mod spreadsheet;
pub mod teacher;
mod test_day;
mod typing;

pub use class::{Class, Pupil};
pub use mark_book::MarkBook;
pub use own_words::{open, open_kept};
pub use practice::play_file;
pub use test_day::test_file;

#[cfg(test)]
mod tests;
