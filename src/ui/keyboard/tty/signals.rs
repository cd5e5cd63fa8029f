//! A signal only sets a flag. The main thread sees it, unwinds, and restores the terminal.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, thread};

const SIGINT: u8 = 2;
/// How often a wait looks up to see whether there has been a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// console raises SIGINT whenever a read is interrupted, so other signals are noted apart from it.
pub static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
pub static OTHER_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// The window was resized, or the game was stopped and continued, since the screen was drawn.
pub static NEEDS_REDRAW: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn needs_redraw() -> bool {
    NEEDS_REDRAW.load(Ordering::SeqCst)
}

/// Like `needs_redraw`, for whoever is about to do it.
pub fn take_redraw() -> bool {
    NEEDS_REDRAW.swap(false, Ordering::SeqCst)
}

/// The exit status that a shell expects, if a signal has asked the game to stop.
pub fn status_after_signal() -> Option<u8> {
    match OTHER_SIGNAL.load(Ordering::SeqCst) {
        0 => INTERRUPTED.load(Ordering::SeqCst).then_some(128 + SIGINT),
        signal => Some(128 + signal as u8),
    }
}

/// For a Ctrl-C that came as a key, and not as a signal.
pub fn note_ctrl_c() {
    INTERRUPTED.store(true, Ordering::SeqCst);
}

pub fn check_signals() -> io::Result<()> {
    // Not `ErrorKind::Interrupted`, which the standard library's readers would retry.
    status_after_signal().map_or(Ok(()), |_| Err(io::Error::other("stopped by a signal")))
}

/// Waits for slow work, unless a signal comes first. Then the work is abandoned, since the process
/// is about to end.
pub fn interruptible<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<T> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    loop {
        match receiver.recv_timeout(POLL_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => check_signals()?,
            done => return done.map_err(io::Error::other),
        }
    }
}
