//! Single key presses, for `--keys` and for the prompts that dialoguer cannot be trusted with.

use std::collections::VecDeque;
use std::io;

use crate::ui::tty;

const ESCAPE: char = '\x1B';
const PASTE_STARTS: &str = "[200~";
/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 20;

#[derive(PartialEq, Eq)]
pub enum Press {
    Character(char),
    Enter,
    Backspace,
    /// Ctrl-U or Ctrl-W.
    StartAgain,
    /// Ctrl-D.
    End,
    /// Ctrl-Z.
    Suspend,
    Paste(String),
}

#[derive(Default)]
pub struct Keyboard {
    /// Typed ahead, and not yet asked for.
    waiting: VecDeque<Press>,
    after_escape: bool,
}

impl Keyboard {
    /// Keys that were typed ahead must not outlive a prompt that could not see them.
    pub fn forget(&mut self) {
        self.waiting.clear();
    }

    /// Waits for a key that means something. Arrow and function keys do not.
    pub fn read(&mut self) -> io::Result<Press> {
        loop {
            if let Some(press) = self.waiting.pop_front() {
                return Ok(press);
            }
            self.take_one()?;
        }
    }

    /// Like `read`, but also knows a paste that the terminal has not marked: keys that come all at
    /// once, with a space among them. Looking ahead stops where a line prompt would take over.
    pub fn read_guess(&mut self) -> io::Result<Press> {
        let first = self.read()?;
        self.waiting.push_front(first);
        while matches!(self.waiting.back(), Some(Press::Character(last)) if *last != '/')
            && tty::has_input()
        {
            self.take_one()?;
        }
        let has_a_space = self.waiting.len() > 1 && self.waiting.contains(&Press::Character(' '));
        if has_a_space || !tty::MARKS_PASTES && self.waiting.len() > 1 {
            self.waiting.clear();
            tty::discard_input();
            return Ok(Press::Paste(String::new()));
        }
        self.read()
    }

    fn take_one(&mut self) -> io::Result<()> {
        let mut typed = tty::read_char()?;
        let is_with_alt = typed == ESCAPE && tty::has_input();
        if is_with_alt {
            typed = tty::read_char()?;
        }
        // Over a slow link, a sequence arrives apart from its Escape.
        let after_escape = std::mem::replace(&mut self.after_escape, typed == ESCAPE);
        self.waiting.push_back(match typed {
            '[' | 'O' if is_with_alt || after_escape => match read_sequence(typed)?.as_str() {
                PASTE_STARTS => Press::Paste(read_paste()?),
                _ => return Ok(()),
            },
            _ if is_with_alt => return Ok(()),
            '\n' | '\r' => Press::Enter,
            '\x08' | '\x7F' => Press::Backspace,
            '\x15' | '\x17' => Press::StartAgain,
            '\x04' => Press::End,
            '\x1A' => Press::Suspend,
            _ if typed.is_control() => return Ok(()),
            _ => Press::Character(typed),
        });
        Ok(())
    }
}

/// All that follows an Escape, since a tail that was left would count as typing.
fn read_sequence(first: char) -> io::Result<String> {
    // rxvt ends some sequences with a dollar sign, and the Linux console starts some with "[[".
    let is_last = |each: char| !(' '..='?').contains(&each) || each == '$';
    let mut sequence = String::from(first);
    while sequence.len() == 1 || sequence == "[[" || !sequence.ends_with(is_last) {
        sequence.push(tty::read_char()?);
    }
    Ok(sequence)
}

/// Terminals keep Escape out of a paste, so the next one starts the mark of its end.
fn read_paste() -> io::Result<String> {
    let mut pasted = String::new();
    loop {
        match tty::read_char()? {
            ESCAPE => return read_sequence(tty::read_char()?).map(|_| pasted),
            _ if pasted.len() > LONGEST_PASTE => {}
            '\r' => pasted.push('\n'),
            each => pasted.push(each),
        }
    }
}
