//! What differs between systems: signals, and the terminal's modes.

#[cfg(unix)]
mod echo;
#[cfg(unix)]
mod input;
mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use signals::{check_signals, interruptible, needs_redraw, status_after_signal, take_redraw};
pub use system::{
    Guard, MARKS_PASTES, at_the_keyboard, catch_signals, discard_input, enable_escape_codes,
    half_typed, read_char, suspend, term_for_prompts,
};
