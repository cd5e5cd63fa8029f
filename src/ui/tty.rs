//! Hands the terminal back as it was found, however the game ends.
//!
//! A signal only sets a flag and interrupts the prompt; the main thread then unwinds and restores.
//! Restoring from the signal's own thread would race with console, which sets modes at every key.

use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;
use std::{panic, process, thread};

use console::Term;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::flag;
use signal_hook::iterator::Signals;

use crate::rules::text::clean;

const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?25h\x1b[?1049l";
const STOPS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
const NUDGE: Duration = Duration::from_millis(10);
const MOST_NUDGES: usize = 300;

/// The modes to go back to, and what to write on the way.
static SAVED: Mutex<Option<(Termios, &str)>> = Mutex::new(None);
/// console raises SIGINT whenever a read is interrupted, so other signals are noted apart from it.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static OTHER_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn catch_signals() -> io::Result<()> {
    flag::register(SIGINT, Arc::clone(&INTERRUPTED))?;
    for signal in &STOPS[1..] {
        flag::register_usize(*signal, Arc::clone(&OTHER_SIGNAL), *signal as usize)?;
    }
    // Caught, a limit on file size is an error to warn about, and not the end of the game.
    flag::register(SIGXFSZ, Arc::default())?;
    let mut signals = Signals::new(STOPS)?;
    thread::Builder::new().spawn(move || signals.forever().next().map(|_| nudge()))?;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |about| {
        restore();
        report(about);
    }));
    Ok(())
}

/// A signal that lands between two reads interrupts nothing, so it is sent again until it is seen.
/// If the main thread is stuck, on a full pipe say, it is not touching the terminal either.
fn nudge() {
    for _ in 0..MOST_NUDGES {
        thread::sleep(NUDGE);
        let _tried_again_soon = kill_process(getpid(), Signal::INT);
    }
    restore();
    process::exit(status_after_signal().unwrap_or(1).into());
}

/// The exit status that a shell expects, if a signal has asked the game to stop.
pub fn status_after_signal() -> Option<u8> {
    match OTHER_SIGNAL.load(Ordering::SeqCst) {
        0 => INTERRUPTED
            .load(Ordering::SeqCst)
            .then_some(128 + SIGINT as u8),
        signal => Some(128 + signal as u8),
    }
}

pub fn check_signals() -> io::Result<()> {
    // Not `ErrorKind::Interrupted`, which the standard library's readers would retry.
    status_after_signal().map_or(Ok(()), |_| Err(io::Error::other("stopped by a signal")))
}

/// Stops the job until the shell continues it.
pub fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Restores the terminal when it is dropped.
pub struct Guard;

impl Guard {
    /// Echo stays off between reads too, or keys typed during a redraw would smear the screen.
    pub fn full_screen() -> io::Result<Self> {
        let off = LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN;
        let guard = Self::without(off, LEAVE_SCREEN)?;
        // Buffered, so that it goes out with the first frame.
        io::stdout().write_all(ENTER_SCREEN.as_bytes())?;
        Ok(guard)
    }

    pub fn no_echo() -> io::Result<Self> {
        if io::stdin().is_terminal() {
            Self::without(LocalModes::ECHO, "")
        } else {
            Ok(Self)
        }
    }

    fn without(off: LocalModes, on_leaving: &'static str) -> io::Result<Self> {
        let mut modes = tcgetattr(io::stdin())?;
        if let Ok(mut saved) = SAVED.lock() {
            *saved = Some((modes.clone(), on_leaving));
        }
        modes.local_modes.remove(off);
        // Ctrl-C between two reads must not throw away the frame that is on its way.
        modes.local_modes.insert(LocalModes::NOFLSH);
        // After Ctrl-Z and `fg`, the shell would hand the terminal back with its echo on.
        modes.special_codes[SpecialCodeIndex::VSUSP] = 0;
        tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        Ok(Self)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Failure here means that the terminal has gone, and there is nothing left to restore.
fn restore() {
    if let Some((modes, on_leaving)) = SAVED.lock().ok().and_then(|mut saved| saved.take()) {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        let _ = rustix::io::write(io::stdout(), on_leaving.as_bytes());
    }
}

/// Standard output, guarded against two of dialoguer's habits.
pub fn term_for_prompts() -> Term {
    Term::read_write_pair(io::stdin(), PromptOutput)
}

#[derive(Debug)]
struct PromptOutput;

impl AsRawFd for PromptOutput {
    /// A menu panics if its window shrinks to under three rows. Given no window at all, it
    /// assumes an ordinary size.
    fn as_raw_fd(&self) -> RawFd {
        if Term::stdout().size().0 < 3 {
            -1
        } else {
            io::stdout().as_raw_fd()
        }
    }
}

impl Write for PromptOutput {
    /// A prompt echoes each key in a write of its own, control codes included.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes);
        let is_a_code =
            text.chars().count() == 1 && text != "\n" && text != " " && clean(&text).is_empty();
        if is_a_code {
            Ok(bytes.len())
        } else {
            io::stdout().write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Standard input, but a signal ends the wait for it.
pub struct Keyboard;

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stdin = io::stdin();
        // Only an interruption matters: any other failure will show itself in the read.
        let _ = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None);
        check_signals()?;
        Ok(rustix::io::read(&stdin, buffer)?)
    }
}
