//! The Windows console. Ctrl-C interrupts no read there, so each of dialoguer's prompts has a
//! thread of its own.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use console::Term;
use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};

use super::signals::{INTERRUPTED, interruptible};

/// A paste reaches a console program as bare keys.
pub const MARKS_PASTES: bool = false;
const POLL_INTERVAL: Duration = Duration::from_millis(5);
const ENABLE_ECHO_INPUT: u32 = 4;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

/// Windows' numbers for these keys.
const ALT: u16 = 0x12;
const ESCAPE: u16 = 0x1B;
const PAGE_UP: u16 = 0x21;
const PAGE_DOWN: u16 = 0x22;
const LEFT: u16 = 0x25;
const UP: u16 = 0x26;
const RIGHT: u16 = 0x27;
const DOWN: u16 = 0x28;

static HAS_WAITED: AtomicBool = AtomicBool::new(false);

pub fn catch_signals() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::SeqCst)).map_err(io::Error::other)
}

/// Says whether that worked. It must come before a `Term` is made, which looks only once.
pub fn enable_escape_codes() -> bool {
    let enable =
        |screen: ConsoleMode| screen.set_mode(screen.mode()? | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    Handle::output_handle()
        .map(ConsoleMode::from)
        .and_then(enable)
        .is_ok()
}

/// Runs one of dialoguer's prompts. Only Ctrl-C interrupts it here, so the answer is never `None`.
pub fn at_the_keyboard<T: Send + 'static>(
    ask: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<Option<T>> {
    interruptible(ask)?.map(Some)
}

/// A menu waits for Enter after a resize, since nothing can interrupt it.
pub fn at_a_menu<T: Send + 'static>(
    _is_stale: impl Fn() -> bool,
    ask: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<Option<T>> {
    at_the_keyboard(ask)
}

/// Reads one character, or returns `None` if no key came in time.
pub fn read_char(patience: Duration) -> io::Result<Option<char>> {
    let keyboard = Console::from(Handle::input_handle()?);
    let start = Instant::now();
    let mut units = Vec::new();
    // Wine counts no events until a program has waited for one.
    if !HAS_WAITED.swap(true, Ordering::SeqCst) {
        let wait = || Console::from(Handle::input_handle()?).read_single_input_event();
        units.extend(typed_by(&interruptible(wait)??));
    }
    loop {
        // A character beyond the basic plane takes two events.
        if let Some(typed) = char::decode_utf16(units.iter().copied()).find_map(Result::ok) {
            return Ok(Some(typed));
        }
        if keyboard.number_of_console_input_events()? > 0 {
            units.extend(typed_by(&keyboard.read_single_input_event()?));
        } else if start.elapsed() >= patience {
            return Ok(None);
        } else {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

/// Pressing Shift, gaining the focus, and letting go of most keys all type nothing.
fn typed_by(event: &InputRecord) -> Option<u16> {
    let InputRecord::KeyEvent(key) = event else {
        return None;
    };
    match (key.key_down, key.virtual_key_code, key.u_char) {
        (true, ESCAPE, _) => Some(0x1B),
        (true, UP, 0) => Some(0x10),
        (true, DOWN, 0) => Some(0x0E),
        (true, PAGE_UP | LEFT, 0) => Some(0x02),
        (true, PAGE_DOWN | RIGHT, 0) => Some(0x06),
        // Alt with 0233 types é, and that comes when Alt is let go.
        (true, _, 1..) | (false, ALT, 1..) => Some(key.u_char),
        _ => None,
    }
}

/// A long paste comes in pieces, so this waits a moment for each next one.
pub fn discard_input() {
    for _ in 0..50 {
        let events = Handle::input_handle()
            .and_then(|keyboard| Console::from(keyboard).read_console_input());
        if events.map_or(true, |events| events.is_empty()) {
            break;
        }
        thread::sleep(Duration::from_millis(30));
    }
}

/// Windows has no job control.
pub fn suspend() -> io::Result<()> {
    Ok(())
}

pub fn term_for_prompts() -> Term {
    Term::buffered_stdout()
}

/// Restores the console when it is dropped.
pub enum Guard {
    FullScreen,
    /// Echo is off, and this is the keyboard's mode to go back to.
    NoEcho(ConsoleMode, u32),
}

impl Guard {
    pub fn full_screen() -> io::Result<Self> {
        io::stdout()
            .write_all(b"\x1b[?1049h")
            .map(|()| Self::FullScreen)
    }

    /// Nothing stops a game from outside here.
    pub fn renew(&self) -> io::Result<()> {
        Ok(())
    }

    /// The console still edits the line, so Backspace works.
    pub fn no_echo() -> io::Result<Self> {
        let keyboard = ConsoleMode::from(Handle::input_handle()?);
        let mode = keyboard.mode()?;
        keyboard.set_mode(mode & !ENABLE_ECHO_INPUT)?;
        Ok(Self::NoEcho(keyboard, mode))
    }
}

impl Drop for Guard {
    /// Failure here means that the console has gone, and there is nothing left to restore.
    fn drop(&mut self) {
        let _ = match self {
            Self::FullScreen => {
                discard_input();
                io::stdout()
                    .write_all(b"\r\x1b[2K\x1b[?25h\x1b[?1049l")
                    .and_then(|()| io::stdout().flush())
            }
            Self::NoEcho(keyboard, mode) => keyboard.set_mode(*mode),
        };
    }
}
