//! Stands between dialoguer and the screen, so that a prompt shows just what it holds.
//!
//! dialoguer takes every character for one column. This keeps a copy of the row, and corrects each
//! move of the cursor by the real widths of the characters that it passes.

use std::io::{self, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use console::{Term, strip_ansi_codes};
use unicode_width::UnicodeWidthChar;

use super::signals::NEEDS_REDRAW;
use crate::rules::text::is_invisible;

static TYPED: Mutex<String> = Mutex::new(String::new());

/// What had been typed when dialoguer was interrupted.
pub fn half_typed() -> String {
    TYPED.lock().map(|typed| typed.clone()).unwrap_or_default()
}

#[derive(Debug, Default)]
pub struct Echo {
    row: Vec<char>,
    cursor: usize,
    /// How many characters of the row are the prompt.
    prompt: usize,
    /// Backspace has taken all that was typed.
    is_emptied: bool,
    /// The cursor has left the row, so the copy no longer tells what was typed.
    has_left_row: bool,
    may_hide_window: Arc<AtomicBool>,
}

impl Echo {
    pub fn term() -> Term {
        let echo = Self::default();
        let may_hide_window = Arc::clone(&echo.may_hide_window);
        // A `Term` checks once, as it is made, that it writes to a terminal.
        let term = Term::read_write_pair(io::stdin(), echo);
        may_hide_window.store(true, Ordering::Relaxed);
        term
    }

    /// dialoguer writes each move on its own, but for the "rub out the rest" of a Backspace.
    fn corrected(&mut self, text: &str) -> String {
        let Some((count, way, rub_out)) = as_move(text) else {
            // What cannot be seen gets a blank, for Backspace to rub out.
            let is_unseen = |each: char| each.is_control() || is_invisible(each);
            let text = text.replace(|each: char| !each.is_ascii() && is_unseen(each), " ");
            self.copy(&text);
            return text;
        };
        let columns = self.move_cursor(count, way);
        if !rub_out.is_empty() && self.cursor < self.row.len() {
            self.row.remove(self.cursor);
            self.is_emptied = self.row.len() == self.prompt && !self.has_left_row;
        }
        match columns {
            0 => rub_out.into(),
            _ => format!("\x1b[{columns}{way}{rub_out}"),
        }
    }

    /// Returns how many columns that many characters take.
    fn move_cursor(&mut self, count: usize, way: char) -> usize {
        let from = self.cursor;
        self.cursor = if way == 'D' {
            from.saturating_sub(count)
        } else {
            self.row.len().min(from + count)
        };
        let passed = &self.row[from.min(self.cursor)..from.max(self.cursor)];
        let columns: usize = passed.iter().map(|each| each.width().unwrap_or(1)).sum();
        count - passed.len() + columns
    }

    fn copy(&mut self, text: &str) {
        if text.contains(['\r', '\n']) {
            (self.cursor, self.has_left_row) = (0, true);
            return self.row.clear();
        }
        let is_the_prompt = self.row.is_empty();
        for each in strip_ansi_codes(text).chars() {
            self.row.resize(self.row.len().max(self.cursor + 1), ' ');
            self.row[self.cursor] = each;
            self.cursor += 1;
        }
        if is_the_prompt {
            self.prompt = self.row.len();
        }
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
        if let Ok(mut typed) = TYPED.lock()
            && !self.has_left_row
        {
            *typed = self.row.iter().skip(self.prompt).collect();
        }
        io::stdout().write_all(corrected.as_bytes())?;
        Ok(bytes.len())
    }

    /// An empty prompt belongs to the game's own reader, so dialoguer is interrupted.
    fn flush(&mut self) -> io::Result<()> {
        if self.is_emptied {
            NEEDS_REDRAW.store(true, Ordering::SeqCst);
            return Err(io::ErrorKind::Interrupted.into());
        }
        io::stdout().flush()
    }
}

impl AsRawFd for Echo {
    /// dialoguer panics in a window of under three rows or two columns. Given no window at all, it
    /// assumes an ordinary size.
    fn as_raw_fd(&self) -> RawFd {
        let (rows, columns) = Term::stdout().size();
        let is_tiny = rows < 3 || columns < 2;
        if is_tiny && self.may_hide_window.load(Ordering::Relaxed) {
            -1
        } else {
            io::stdout().as_raw_fd()
        }
    }
}
