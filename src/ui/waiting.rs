//! Lets Ctrl-C end the wait for slow work.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use super::tty;

const GLANCE: Duration = Duration::from_millis(20);

/// After a signal the work is abandoned, since the process is about to end.
pub fn interruptible<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<T> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    loop {
        match receiver.recv_timeout(GLANCE) {
            Err(RecvTimeoutError::Timeout) => tty::check_signals()?,
            done => return done.map_err(io::Error::other),
        }
    }
}
