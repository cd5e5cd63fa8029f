//! `tty` for systems that are not Unix. There console restores its own modes, and Ctrl-C ends the
//! process at once; the round is already kept.

use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicBool, Ordering};

use console::Term;

static IS_SECRET: AtomicBool = AtomicBool::new(false);

pub fn catch_signals() -> io::Result<()> {
    Ok(())
}

pub fn status_after_signal() -> Option<u8> {
    None
}

pub fn check_signals() -> io::Result<()> {
    Ok(())
}

pub fn suspend() -> io::Result<()> {
    Ok(())
}

pub fn term_for_prompts() -> Term {
    Term::buffered_stdout()
}

pub struct Guard;

impl Guard {
    pub fn full_screen() -> io::Result<Self> {
        // Asking about color is what turns on the Windows console's escape codes.
        Term::stdout().features().colors_supported();
        Term::stdout().clear_screen().map(|()| Self)
    }

    pub fn no_echo() -> io::Result<Self> {
        IS_SECRET.store(io::stdin().is_terminal(), Ordering::SeqCst);
        Ok(Self)
    }
}

pub struct Keyboard;

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if IS_SECRET.swap(false, Ordering::SeqCst) {
            let line = Term::stderr().read_secure_line()? + "\n";
            return line.as_bytes().read(buffer);
        }
        io::stdin().read(buffer)
    }
}
