//! The real binary, through pipes and a real pseudo-terminal. One test program links faster than many.

mod commands;
mod modes;
mod plain;
mod saving;
mod support;
#[cfg(unix)]
mod terminal;
