//! Adding a list, its page, and putting its words right.

mod choices;
mod editing;
pub mod new_list;
pub mod open_list;
pub mod page;
pub mod practice;
pub mod reading;
mod typing;
