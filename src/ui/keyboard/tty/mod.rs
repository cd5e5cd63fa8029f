//! What differs between systems: signals, and the terminal's modes.

#[cfg(unix)]
mod input;
mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use signals::{
    check_signals, interruptible, needs_redraw, note_ctrl_c, status_after_signal, take_redraw,
};
pub use system::{
    Guard, MARKS_PASTES, at_a_menu, at_the_keyboard, catch_signals, discard_input,
    enable_escape_codes, read_char, suspend, term_for_prompts,
};
