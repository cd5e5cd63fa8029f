//! The spelling test, and the reports on how it went.

pub mod accepting;
pub mod class;
pub mod class_menu;
pub mod correcting;
pub mod for_scripts;
pub mod mark_book;
pub mod marks_menu;
pub mod opening;
pub mod report;
mod result;
mod spelling_test;
mod spreadsheet;
pub mod test_day;
mod workbook;

#[cfg(test)]
mod tests;
