//! Hands the terminal back as it was found, however the game ends.
//!
//! Restoring from a signal's own thread would race with console, which sets modes at every key.

use std::io::{self, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;
use std::{panic, process, thread};

use console::Term;
use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
use rustix::termios::{
    InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGURG, SIGXFSZ};
use signal_hook::flag;
use signal_hook::iterator::Signals;

pub use super::input::{discard_input, read_char};
use super::signals::{INTERRUPTED, NEEDS_REDRAW, OTHER_SIGNAL, needs_redraw, status_after_signal};

/// Whether the terminal can be asked to bracket what is pasted.
pub const MARKS_PASTES: bool = true;
const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?2004l\x1b[?25h\x1b[?1049l";
const STOPS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// A resize is not among them: it would interrupt a guess, and lose what was typed.
const REDRAWS: [i32; 2] = [SIGURG, SIGCONT];
/// How often a menu looks at the size of the window.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long the main thread gets to notice a signal before it is sent again.
const NUDGE: Duration = Duration::from_millis(150);
const MOST_NUDGES: usize = 20;

/// The modes to go back to, and what to write on the way.
static SAVED: Mutex<Option<(Termios, &str)>> = Mutex::new(None);

/// The shell has had the terminal since the game last set its modes.
static CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch_signals() -> io::Result<()> {
    flag::register(SIGINT, Arc::clone(&INTERRUPTED))?;
    for signal in &STOPS[1..] {
        flag::register_usize(*signal, Arc::clone(&OTHER_SIGNAL), *signal as usize)?;
    }
    // Caught, a limit on file size is an error to warn about, and not the end of the game.
    flag::register(SIGXFSZ, Arc::default())?;
    flag::register(SIGCONT, Arc::clone(&CONTINUED))?;
    for signal in REDRAWS {
        flag::register(signal, Arc::clone(&NEEDS_REDRAW))?;
    }
    let signals = Signals::new(STOPS)?;
    thread::Builder::new().spawn(move || repeat_unseen(signals))?;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |about| {
        restore();
        report(about);
    }));
    Ok(())
}

/// A signal that lands between two reads interrupts nothing, so it is sent again until it is seen.
fn repeat_unseen(mut signals: Signals) {
    for _ in signals.forever() {
        thread::sleep(NUDGE);
        if status_after_signal().is_some() {
            insist_on_stopping();
        }
    }
}

/// If the main thread is stuck, on a full pipe say, it is not touching the terminal either.
fn insist_on_stopping() {
    for _ in 0..MOST_NUDGES {
        let _tried_again_soon = kill_process(getpid(), Signal::INT);
        thread::sleep(NUDGE);
    }
    restore();
    process::exit(status_after_signal().unwrap_or(1).into());
}

/// Stops the job until the shell continues it.
pub fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Restores the terminal when it is dropped.
pub struct Guard {
    /// The modes that it set.
    modes: Termios,
}

impl Guard {
    /// Echo stays off between reads too, or keys typed during a redraw would smear the screen.
    pub fn full_screen() -> io::Result<Self> {
        let guard = Self::changing(LEAVE_SCREEN, |modes| {
            modes
                .local_modes
                .remove(LocalModes::ICANON | LocalModes::IEXTEN);
            // Ctrl-S would freeze the screen.
            modes.input_modes.remove(InputModes::IXON);
            modes.special_codes[SpecialCodeIndex::VMIN] = 0;
            modes.special_codes[SpecialCodeIndex::VTIME] = 1;
        })?;
        // Buffered, so that it goes out with the first frame.
        io::stdout().write_all(ENTER_SCREEN.as_bytes())?;
        Ok(guard)
    }

    pub fn no_echo() -> io::Result<Self> {
        Self::changing("", |_| {})
    }

    fn changing(on_leaving: &'static str, change: fn(&mut Termios)) -> io::Result<Self> {
        let mut modes = tcgetattr(io::stdin())?;
        if let Ok(mut saved) = SAVED.lock() {
            *saved = Some((modes.clone(), on_leaving));
        }
        change(&mut modes);
        modes.local_modes.remove(LocalModes::ECHO);
        // Ctrl-C between two reads must not throw away the frame that is on its way.
        modes.local_modes.insert(LocalModes::NOFLSH);
        // After Ctrl-Z and `fg`, the shell would hand the terminal back with its echo on.
        modes.special_codes[SpecialCodeIndex::VSUSP] = libc::_POSIX_VDISABLE;
        tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        Ok(Self { modes })
    }

    /// Takes the full screen back from the shell, if the game was stopped from outside.
    pub fn renew(&self) -> io::Result<()> {
        if CONTINUED.swap(false, Ordering::SeqCst) {
            tcsetattr(io::stdin(), OptionalActions::Now, &self.modes)?;
            io::stdout().write_all([LEAVE_SCREEN, ENTER_SCREEN].concat().as_bytes())?;
        }
        Ok(())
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
        if on_leaving == LEAVE_SCREEN {
            // What was typed or pasted for the game must not run in the shell.
            discard_input();
        }
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        let _ = rustix::io::write(io::stdout(), on_leaving.as_bytes());
    }
}

/// Standard output, as dialoguer is allowed to see it.
pub fn term_for_prompts() -> Term {
    let is_checked = Arc::new(AtomicBool::new(false));
    // A `Term` checks once, as it is made, that it writes to a terminal.
    let term = Term::read_write_pair(io::stdin(), Window(Arc::clone(&is_checked)));
    is_checked.store(true, Ordering::Relaxed);
    term
}

/// dialoguer panics in a window of under three rows or two columns. Given no window at all, it
/// assumes an ordinary size, so such a window is hidden from it.
#[derive(Debug)]
struct Window(Arc<AtomicBool>);

impl AsRawFd for Window {
    fn as_raw_fd(&self) -> RawFd {
        let (rows, columns) = Term::stdout().size();
        if (rows < 3 || columns < 2) && self.0.load(Ordering::Relaxed) {
            -1
        } else {
            io::stdout().as_raw_fd()
        }
    }
}

impl Write for Window {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

pub fn enable_escape_codes() -> bool {
    true
}

/// Runs one of dialoguer's prompts. `None` means that it must be drawn and asked again.
///
/// console raises SIGINT for any read that is interrupted. So that a real Ctrl-C can be told from
/// that, it is a key and not a signal while the prompt runs.
pub fn at_the_keyboard<T>(ask: impl FnOnce() -> io::Result<T>) -> io::Result<Option<T>> {
    let usual = tcgetattr(io::stdin())?;
    let mut without_signals = usual.clone();
    without_signals.local_modes.remove(LocalModes::ISIG);
    tcsetattr(io::stdin(), OptionalActions::Now, &without_signals)?;
    let was_interrupted = INTERRUPTED.load(Ordering::SeqCst);
    let answer = match ask() {
        Err(error) if error.raw_os_error() == Some(libc::EINTR) && needs_redraw() => {
            INTERRUPTED.store(was_interrupted, Ordering::SeqCst);
            Ok(None)
        }
        answer => answer.map(Some),
    };
    tcsetattr(io::stdin(), OptionalActions::Now, &usual)?;
    answer
}

/// Like `at_the_keyboard`, but a resize interrupts it too, and so does `is_stale` becoming true.
pub fn at_a_menu<T>(
    is_stale: impl Fn() -> bool + Send + 'static,
    ask: impl FnOnce() -> io::Result<T>,
) -> io::Result<Option<T>> {
    let size = Term::stdout().size();
    let (is_open, watched) = mpsc::channel::<()>();
    thread::Builder::new().spawn(move || {
        while watched.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if needs_redraw() || Term::stdout().size() != size || is_stale() {
                let _tried_again_soon = kill_process(getpid(), Signal::URG);
            }
        }
    })?;
    let answer = at_the_keyboard(ask);
    drop(is_open);
    answer
}
