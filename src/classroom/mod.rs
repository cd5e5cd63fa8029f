//! A person's own lists, and all that a teacher does with them.

mod copies;
mod dragged;
mod lists;
pub mod marks;
pub mod merging;
pub mod new_file;
mod own_words;
pub mod pupils;
pub mod teacher;

pub use lists::practice::play_file;
pub use lists::shelf::newest as newest_lists;
pub use marks::class::{Class, Pupil};
pub use marks::mark_book::MarkBook;
pub use marks::test_day::test_file;
pub use own_words::{open, open_kept};
