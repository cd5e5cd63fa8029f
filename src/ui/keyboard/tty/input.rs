//! Reads a Unix terminal's keys, in the modes that `Guard::full_screen` has set.

use std::time::Duration;
use std::{io, thread};

use rustix::termios::{QueueSelector, tcflush, tcgetattr};

use super::signals::check_signals;

pub fn has_input() -> bool {
    rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0)
}

/// A long paste comes in pieces, so this waits a moment for each next one.
pub fn discard_input() {
    for _ in 0..50 {
        if !has_input() || tcflush(io::stdin(), QueueSelector::IFlush).is_err() {
            break;
        }
        thread::sleep(Duration::from_millis(30));
    }
}

/// Not through console, which sets the terminal's modes twice for every key.
pub fn read_char() -> io::Result<char> {
    let first = read_byte()?;
    if first.is_ascii() {
        return Ok(first.into());
    }
    let mut bytes = vec![first];
    while str::from_utf8(&bytes).is_err_and(|error| error.error_len().is_none()) {
        bytes.push(read_byte()?);
    }
    Ok(str::from_utf8(&bytes)
        .unwrap_or("")
        .chars()
        .next()
        .unwrap_or('\0'))
}

/// A read comes back empty every tenth of a second, and at once if the terminal has gone.
fn read_byte() -> io::Result<u8> {
    let mut byte = [0];
    while check_signals().and_then(|()| Ok(rustix::io::read(io::stdin(), &mut byte)?))? == 0 {
        tcgetattr(io::stdin())?;
    }
    Ok(byte[0])
}
