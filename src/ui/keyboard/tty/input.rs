//! Reads a Unix terminal's keys, in the modes that `Guard::full_screen` has set.

use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::{QueueSelector, tcflush, tcgetattr};

/// The bytes of one character come together, unless the link is very slow.
const REST_OF_CHARACTER: Duration = Duration::from_millis(500);

/// `None` if no key came in time, or a signal came first.
///
/// Not through console, which cannot stop waiting, and sets the terminal's modes for every key.
pub fn read_char(patience: Duration) -> io::Result<Option<char>> {
    let Some(first) = read_byte(patience)? else {
        return Ok(None);
    };
    let mut bytes = vec![first];
    loop {
        match str::from_utf8(&bytes) {
            Ok(text) => return Ok(text.chars().next()),
            Err(error) if error.error_len().is_some() => return Ok(None),
            Err(_cut_short) => bytes.push(read_byte(REST_OF_CHARACTER)?.unwrap_or(0)),
        }
    }
}

fn read_byte(patience: Duration) -> io::Result<Option<u8>> {
    let keyboard = io::stdin();
    let mut byte = [0];
    let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
    match poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], Some(&timeout)) {
        Ok(0) | Err(Errno::INTR) => return Ok(None),
        ready => ready?,
    };
    if rustix::io::read(&keyboard, &mut byte)? == 0 {
        // This fails if the terminal has gone.
        tcgetattr(&keyboard)?;
        return Ok(None);
    }
    Ok(Some(byte[0]))
}

/// A long paste comes in pieces, so this waits a moment for each next one.
pub fn discard_input() {
    let has_input = || rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0);
    for _ in 0..50 {
        if !has_input() || tcflush(io::stdin(), QueueSelector::IFlush).is_err() {
            break;
        }
        thread::sleep(Duration::from_millis(30));
    }
}
