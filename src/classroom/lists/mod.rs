//! Adding a list, its page, and putting its words right.

pub mod changed_file;
mod choices;
mod editing;
pub mod new_list;
mod oddities;
pub mod open_list;
pub mod page;
pub mod practice;
pub mod reading;
mod readings;
pub mod shelf;
mod typing;
