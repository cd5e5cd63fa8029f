//! The one place that waits for a key. Even a line for dialoguer gets its first key from here,
//! since dialoguer would take the tail of an escape sequence for typing.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant, SystemTime};

use console::Term;

use super::hold::Hold;
use crate::ui::tty;

const ESCAPE: char = '\x1B';
const PASTE_STARTS: &str = "[200~";
/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 20;
/// How often a wait looks up to see whether the window has changed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// Over a slow link, the parts of an escape sequence arrive up to this far apart.
const SEQUENCE_GAP: Duration = Duration::from_millis(200);
/// No person types the next key this soon.
pub const AT_ONCE: Duration = Duration::from_millis(40);
const PASTE_GAP: Duration = Duration::from_secs(1);

#[derive(Clone, PartialEq, Eq)]
pub enum Press {
    Character(char),
    Enter,
    Tab,
    Backspace,
    Escape,
    Up,
    Down,
    PageUp,
    PageDown,
    /// Ctrl-U or Ctrl-W.
    StartAgain,
    /// Ctrl-D.
    End,
    /// Ctrl-Z.
    Suspend,
    Paste(String),
    /// No key: the screen has to be drawn again first.
    Redraw,
}

#[derive(Default)]
pub struct Keyboard {
    /// Typed ahead, and not yet asked for.
    waiting: VecDeque<Press>,
    /// The key that gave the last answer.
    pub answered_by: Option<Press>,
    /// A key whose repeats are dropped. Without a `Hold`, they are until another key comes.
    ignored: Option<(Press, Option<Hold>)>,
    /// The rows and columns that the screen was drawn for.
    pub window: (u16, u16),
    /// When the screen stops being true, and must be drawn again.
    pub expires_at: Option<SystemTime>,
}

impl Keyboard {
    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// A menu cannot be given keys that were read ahead, and they must not outlive it.
    pub fn forget(&mut self) {
        self.waiting.clear();
    }

    /// The key that gave the last answer gives no other until it has been let go.
    pub fn ignore_while_held(&mut self) {
        self.ignore(Some(Hold::begin()));
    }

    /// The letter that ended a round must not answer "Play again?", even if it is pressed again.
    pub fn ignore_from_now_on(&mut self) {
        self.ignore(None);
    }

    fn ignore(&mut self, hold: Option<Hold>) {
        if let Some(press) = self.answered_by.take() {
            while self.waiting.front() == Some(&press) {
                self.waiting.pop_front();
            }
            self.ignored = self.waiting.is_empty().then_some((press, hold));
        }
    }

    pub fn stop_ignoring(&mut self) {
        self.ignored = None;
    }

    /// Says whether anything came from the terminal in time, even if it was ignored.
    fn take_in(&mut self, patience: Duration) -> io::Result<bool> {
        let Some(typed) = tty::read_char(patience)? else {
            return Ok(false);
        };
        for press in presses_of(typed)? {
            let is_a_repeat = self.ignored.as_mut().is_some_and(|(key, hold)| {
                *key == press && hold.as_mut().is_none_or(Hold::takes_a_repeat)
            });
            if !is_a_repeat {
                self.ignored = None;
                self.waiting.push_back(press);
            }
        }
        Ok(true)
    }

    /// Waits for a key that means something. Function keys do not.
    pub fn read(&mut self) -> io::Result<Press> {
        loop {
            if let Some(press) = self.waiting.pop_front() {
                return Ok(press);
            }
            if tty::needs_redraw() {
                return Ok(Press::Redraw);
            }
            if self.take_in(POLL_INTERVAL)? {
                continue;
            }
            // Only now, so that a guess which was typed just before Ctrl-C is still played.
            tty::check_signals()?;
            if Term::stdout().size() != self.window || has_come(self.expires_at) {
                return Ok(Press::Redraw);
            }
        }
    }

    /// Whether another key follows at once, as in a paste that the terminal has not marked.
    pub fn is_more_coming(&mut self) -> io::Result<bool> {
        Ok(self.next_within(AT_ONCE)?.is_some())
    }

    pub fn next_within(&mut self, patience: Duration) -> io::Result<Option<&Press>> {
        let end = Instant::now() + patience;
        while !self.has_waiting() && self.take_in(end.saturating_duration_since(Instant::now()))? {}
        Ok(self.waiting.front())
    }

    /// Like `read`, but also knows a paste that the terminal has not marked. Looking ahead stops
    /// where a line prompt would take over.
    pub fn read_guess(&mut self) -> io::Result<Press> {
        let first = self.read()?;
        self.waiting.push_front(first);
        while matches!(self.waiting.back(), Some(Press::Character(last)) if *last != '/')
            && self.take_in(Duration::ZERO)?
        {}
        if is_a_paste(&self.waiting, tty::MARKS_PASTES) {
            self.waiting.clear();
            tty::discard_input();
            return Ok(Press::Paste(String::new()));
        }
        self.read()
    }
}

/// It goes by the clock, which unlike an `Instant` runs on while a laptop sleeps.
pub fn has_come(time: Option<SystemTime>) -> bool {
    time.is_some_and(|time| SystemTime::now() >= time)
}

/// Of keys that came all at once. A quick typist can roll two together, and over a slow link more.
pub(super) fn is_a_paste(presses: &VecDeque<Press>, terminal_marks_pastes: bool) -> bool {
    let has_a_space = presses.len() > 1 && presses.contains(&Press::Character(' '));
    has_a_space || (!terminal_marks_pastes && presses.len() > 2)
}

/// Escape can bring a second key with it.
fn presses_of(typed: char) -> io::Result<Vec<Press>> {
    Ok(vec![match typed {
        ESCAPE => return after_escape(),
        '\n' | '\r' => Press::Enter,
        '\t' => Press::Tab,
        '\x03' => {
            tty::note_ctrl_c();
            return Ok(Vec::new());
        }
        '\x08' | '\x7F' => Press::Backspace,
        '\x15' | '\x17' => Press::StartAgain,
        '\x04' => Press::End,
        '\x1A' => Press::Suspend,
        // Ctrl with P, N, B or F, as in many editors. windows.rs sends its arrows as these.
        '\x10' => Press::Up,
        '\x0E' => Press::Down,
        '\x02' => Press::PageUp,
        '\x06' => Press::PageDown,
        _ if typed.is_control() => return Ok(Vec::new()),
        _ => Press::Character(typed),
    }])
}

/// Escape is a key of its own, the start of a sequence, or Alt held with the next key.
fn after_escape() -> io::Result<Vec<Press>> {
    let at_once = tty::read_char(Duration::ZERO)?;
    let next = match at_once {
        None => tty::read_char(SEQUENCE_GAP)?,
        _ => at_once,
    };
    let mut presses = vec![Press::Escape];
    match next {
        Some(first @ ('[' | 'O')) => return Ok(Vec::from_iter(named(&read_sequence(first)?)?)),
        Some(with_alt) if at_once.is_some() && !with_alt.is_control() => presses.clear(),
        // Some terminals send Alt with an arrow as Escape and then the arrow's own sequence.
        Some(ESCAPE) if at_once.is_some() => return after_escape(),
        Some(later_key) => presses.extend(presses_of(later_key)?),
        None => {}
    }
    Ok(presses)
}

fn named(sequence: &str) -> io::Result<Option<Press>> {
    Ok(Some(match sequence {
        PASTE_STARTS => Press::Paste(read_paste()?),
        "[A" | "OA" => Press::Up,
        "[B" | "OB" => Press::Down,
        "[5~" | "[D" | "OD" => Press::PageUp,
        "[6~" | "[C" | "OC" => Press::PageDown,
        _ => return Ok(None),
    }))
}

/// All that follows an Escape, since a tail that was left would count as typing.
fn read_sequence(first: char) -> io::Result<String> {
    // rxvt ends some sequences with a dollar sign, and the Linux console starts some with "[[".
    let is_last = |each: char| !(' '..='?').contains(&each) || each == '$';
    let mut sequence = String::from(first);
    while let Some(next) = tty::read_char(SEQUENCE_GAP)? {
        sequence.push(next);
        if is_last(next) && sequence != "[[" {
            break;
        }
    }
    Ok(sequence)
}

/// Terminals keep Escape out of a paste, so the next one starts the mark of its end.
fn read_paste() -> io::Result<String> {
    let mut pasted = String::new();
    while let Some(next) = tty::read_char(PASTE_GAP)? {
        match next {
            ESCAPE => {
                if let Some(first) = tty::read_char(SEQUENCE_GAP)? {
                    read_sequence(first)?;
                }
                break;
            }
            _ if pasted.len() > LONGEST_PASTE => {}
            '\r' => pasted.push('\n'),
            _ => pasted.push(next),
        }
    }
    Ok(pasted)
}
