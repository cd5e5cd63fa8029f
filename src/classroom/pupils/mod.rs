//! Adding and changing pupils, and the PIN that keeps them out of the teacher's page.

pub mod adding;
pub mod changing;
pub mod pin;
mod register;
