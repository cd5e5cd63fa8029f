//! Whole sessions, played in process by a person whose answers are scripted. The tests of the real
//! binary, in pipes and in a terminal, are in tests/binary.
//!
//! The language of the sentences belongs to the process, so these all run in English.

mod computer;
mod scripted;
mod teacher;
mod visit;

mod changed_files;
mod classroom;
mod correcting;
mod course;
mod kept_lists;
mod marks;
mod menu;
mod merging;
mod modes;
mod practice;
mod record;
mod school;
mod stars;
mod test_day;

pub use computer::{Computer, environment_in, fixture};
