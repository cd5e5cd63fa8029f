//! Single key presses, for `--keys` and for the prompts that dialoguer cannot be trusted with.

use std::collections::VecDeque;
use std::io;

use console::{Key, Term};

use super::tty;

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

pub struct Keyboard {
    term: Term,
    /// Typed ahead, and not yet asked for.
    waiting: VecDeque<Press>,
    after_escape: bool,
}

impl Keyboard {
    pub fn new(term: Term) -> Self {
        Self {
            term,
            waiting: VecDeque::new(),
            after_escape: false,
        }
    }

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
        let key = self.key()?;
        let is_escape = matches!(&key, Key::Escape) || key == Key::UnknownEscSeq(vec!['\x1B']);
        let after_escape = std::mem::replace(&mut self.after_escape, is_escape);
        let press = match key {
            Key::Enter => Press::Enter,
            Key::Backspace => Press::Backspace,
            Key::Char('\x15' | '\x17') => Press::StartAgain,
            Key::Char('\x04') => Press::End,
            Key::Char('\x1A') => Press::Suspend,
            // Over a slow link, or with Alt held, a sequence arrives apart from its Escape.
            Key::Char(start @ ('[' | 'O')) if after_escape => return self.take_sequence(&[start]),
            Key::UnknownEscSeq(start) => return self.take_sequence(&start),
            Key::Char(typed) if !typed.is_control() => Press::Character(typed),
            _ => return Ok(()),
        };
        self.waiting.push_back(press);
        Ok(())
    }

    fn take_sequence(&mut self, start: &[char]) -> io::Result<()> {
        if self.finish_sequence(start)? == PASTE_STARTS {
            let pasted = self.take_paste()?;
            self.waiting.push_back(Press::Paste(pasted));
        }
        Ok(())
    }

    /// console stops short in sequences that it does not know, and their tails would count as typing.
    fn finish_sequence(&self, start: &[char]) -> io::Result<String> {
        // rxvt ends some sequences with a dollar sign.
        let is_last = |each: char| each == '$' || ('@'..='~').contains(&each);
        let mut sequence = String::from_iter(start);
        while sequence.starts_with(['[', 'O'])
            && (!sequence[1..].contains(is_last) || sequence == "[[")
        {
            let Key::Char(more) = self.key()? else { break };
            sequence.push(more);
        }
        Ok(sequence)
    }

    /// Terminals keep Escape out of a paste, so the next one starts the mark of its end.
    fn take_paste(&mut self) -> io::Result<String> {
        let mut pasted = String::new();
        loop {
            match self.key()? {
                Key::UnknownEscSeq(start) => return self.finish_sequence(&start).map(|_| pasted),
                Key::Escape => {
                    self.after_escape = true;
                    return Ok(pasted);
                }
                _ if pasted.len() > LONGEST_PASTE => {}
                Key::Char(each) => pasted.push(each),
                Key::Enter => pasted.push('\n'),
                Key::Tab => pasted.push('\t'),
                _ => {}
            }
        }
    }

    fn key(&self) -> io::Result<Key> {
        let term = self.term.clone();
        tty::at_the_keyboard(move || term.read_key())
    }
}
