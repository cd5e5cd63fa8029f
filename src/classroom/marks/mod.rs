//! The spelling test, and the reports on how it went.

pub mod class;
pub mod class_menu;
pub mod for_scripts;
pub mod mark_book;
pub mod marks_menu;
pub mod report;
mod spelling_test;
mod spreadsheet;
pub mod test_day;

#[cfg(test)]
mod tests;
