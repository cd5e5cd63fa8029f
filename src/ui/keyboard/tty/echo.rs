//! Stands between dialoguer and the screen, so that a prompt shows just what it holds.
//!
//! dialoguer takes every character for one column. This keeps a copy of the row, and corrects each
//! move of the cursor by the real widths of the characters that it passes.

use std::io::{self, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::sync::atomic::{AtomicUsize, Ordering};

use console::{Term, strip_ansi_codes};

use crate::rules::text::is_invisible;
use crate::ui::screen::color::width_of;

static WIDEST: AtomicUsize = AtomicUsize::new(0);

/// Since this was last asked. A line that wraps can scroll the screen.
pub fn prompt_may_have_wrapped() -> bool {
    WIDEST.swap(0, Ordering::Relaxed) + 1 >= Term::stdout().size().1.into()
}

#[derive(Debug, Default)]
pub struct Echo {
    /// The width of each character on the row.
    widths: Vec<usize>,
    cursor: usize,
}

impl Echo {
    /// dialoguer writes each move on its own, but for the "rub out the rest" that may follow it.
    fn corrected(&mut self, text: &str) -> String {
        let Some((count, way, rest)) = as_move(text) else {
            // What cannot be seen gets a blank, for Backspace to rub out.
            let is_unseen = |each: char| each.is_control() || is_invisible(each);
            let text = text.replace(|each: char| !each.is_ascii() && is_unseen(each), " ");
            self.note(&text);
            return text;
        };
        let from = self.cursor;
        self.cursor = if way == 'D' {
            from.saturating_sub(count)
        } else {
            self.widths.len().min(from + count)
        };
        let passed = &self.widths[from.min(self.cursor)..from.max(self.cursor)];
        match count - passed.len() + passed.iter().sum::<usize>() {
            0 => rest.into(),
            columns => format!("\x1b[{columns}{way}{rest}"),
        }
    }

    fn note(&mut self, text: &str) {
        if text.contains(['\r', '\n']) {
            return *self = Self::default();
        }
        for each in strip_ansi_codes(text).chars() {
            let width = width_of(each.encode_utf8(&mut [0; 4]));
            self.widths
                .resize(self.widths.len().max(self.cursor + 1), 1);
            self.widths[self.cursor] = width;
            self.cursor += 1;
        }
        WIDEST.fetch_max(self.widths.iter().sum(), Ordering::Relaxed);
    }
}

/// How far, `C` for right or `D` for left, and what follows.
fn as_move(text: &str) -> Option<(usize, char, &str)> {
    let code = text.strip_prefix("\x1b[")?;
    let (count, rest) = code.split_at(code.find(['C', 'D'])?);
    Some((count.parse().ok()?, rest.chars().next()?, &rest[1..]))
}

impl Write for Echo {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let corrected = self.corrected(&String::from_utf8_lossy(bytes));
        io::stdout().write_all(corrected.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

impl AsRawFd for Echo {
    /// dialoguer panics in a window of under three rows or two columns. Given no window at all, it
    /// assumes an ordinary size.
    fn as_raw_fd(&self) -> RawFd {
        match Term::stdout().size() {
            (3.., 2..) => io::stdout().as_raw_fd(),
            _ => -1,
        }
    }
}
