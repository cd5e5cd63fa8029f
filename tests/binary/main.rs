//! The real binary, through pipes and a pseudo-terminal. One test program links faster than many.

#[cfg(unix)]
mod animation;
#[cfg(unix)]
mod audiences;
mod classroom;
mod commands;
#[cfg(unix)]
mod keyboard;
mod languages;
#[cfg(unix)]
mod made_up_language;
mod menu;
mod modes;
mod plain;
mod saving;
#[cfg(unix)]
mod screens;
mod support;
#[cfg(unix)]
mod terminal;

mod school;
mod upgrade;
mod voice;
