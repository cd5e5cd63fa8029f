//! How the full screen is answered: keys, prompts through dialoguer, and the terminal's modes.

mod childs_keys;
pub mod hold;
pub mod keys;
pub mod long_menu;
pub mod prompts;
pub mod select;
pub mod tty;

#[cfg(test)]
mod tests;
