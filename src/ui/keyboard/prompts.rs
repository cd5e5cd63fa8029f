//! The ways of asking at the foot of the screen: a guess through dialoguer, a single key, or any
//! other line.

use std::collections::VecDeque;
use std::{io, mem};

use console::Term;
use dialoguer::Input;

use super::keys::{Keyboard, Press};
use crate::rules::text::{is_invisible, visible};
use crate::ui::screen::theme::ScreenTheme;
use crate::ui::screen::wrap::width_of;
use crate::ui::{Question, tty};

/// Longer than any entry with its clue.
const LONGEST: usize = 1500;
const CLEAR_ROW: &str = "\r\x1b[K";

/// How a prompt ended.
pub enum Reply {
    Answer(String),
    /// Escape, with nothing typed.
    Escape,
    /// Ctrl-D.
    End,
    /// Ctrl-Z.
    Suspend,
    /// Text was pasted where one key was wanted.
    Pasted,
    /// The screen must be drawn, and the question asked again. What was typed is kept for it.
    Redraw,
}

pub struct Prompter {
    pub term: Term,
    pub keyboard: Keyboard,
    typed: String,
    /// Letters that turned out to be guesses, and are still to be played.
    pub(super) after_a_stray_slash: VecDeque<char>,
}

impl Prompter {
    pub fn new() -> Self {
        Self {
            term: Term::buffered_stdout(),
            keyboard: Keyboard::default(),
            typed: String::new(),
            after_a_stray_slash: VecDeque::new(),
        }
    }

    /// Waits for the first key, and hands it to dialoguer's `Input`, which reads the rest.
    pub fn guess(&mut self, theme: ScreenTheme, prompt: &str) -> io::Result<Reply> {
        while self.typed.is_empty() || self.keyboard.has_waiting() {
            let press = self.keyboard.read()?;
            if let Some(reply) = self.edit(press) {
                return Ok(reply);
            }
        }
        // dialoguer takes every character for one column, and would leave half of a wide one.
        if width_of(&self.typed) != self.typed.chars().count() {
            return self.line(theme, prompt, &Question::Guess);
        }
        self.term.write_str(CLEAR_ROW)?;
        self.term.flush()?;
        self.keyboard.answered_by = Some(Press::Enter);
        let prompt = prompt.to_owned();
        let start = mem::take(&mut self.typed);
        let line = tty::at_the_keyboard(move || {
            let input = Input::with_theme(&theme).with_prompt(prompt);
            let input = input
                .with_initial_text(start)
                .allow_empty(true)
                .report(false);
            // Unlike `interact_on`, this keeps no control key that the screen does not show.
            Ok(input.interact_text_on(&tty::term_for_prompts())?)
        })?;
        Ok(line.map_or(Reply::Redraw, Reply::Answer))
    }

    /// The next line that is asked for starts with this.
    pub fn begin_with(&mut self, first: char) {
        self.typed = first.into();
    }

    /// Enter is an empty answer.
    pub fn key(&mut self, is_a_guess: bool) -> io::Result<Reply> {
        loop {
            let press = if is_a_guess {
                self.keyboard.read_guess()?
            } else {
                self.keyboard.read()?
            };
            if let Some(reply) = self.as_a_key(press) {
                return Ok(reply);
            }
        }
    }

    /// The reply, if this one key gives one.
    pub(super) fn as_a_key(&mut self, press: Press) -> Option<Reply> {
        match press {
            Press::Character(typed) => {
                self.keyboard.answered_by = Some(press);
                Some(Reply::Answer(typed.into()))
            }
            Press::Paste(_) => Some(Reply::Pasted),
            other => self.edit(other),
        }
    }

    /// A line that Escape leaves and Ctrl-U starts again, that no escape sequence gets into, and
    /// that takes a paste of many lines whole. dialoguer can do none of that.
    pub fn line(
        &mut self,
        theme: ScreenTheme,
        prompt: &str,
        question: &Question,
    ) -> io::Result<Reply> {
        loop {
            let press = self.keyboard.read()?;
            let reply = match question {
                Question::Cover if matches!(press, Press::Character(_)) => {
                    self.edit(press);
                    Some(Reply::Answer(String::new()))
                }
                Question::Line(_)
                | Question::Lines(_)
                | Question::Wait(_)
                | Question::Cover
                | Question::Spelling
                    if press == Press::Escape =>
                {
                    self.typed.clear();
                    self.edit(Press::Enter)
                }
                Question::Lines(_) => self.edit_one_of_many(press)?,
                _ => self.edit(press),
            };
            if let Some(reply) = reply {
                return Ok(reply);
            }
            self.show(theme, prompt, question)?;
        }
    }

    /// Tabs are kept, and an empty line in the middle of a paste does not end the list.
    fn edit_one_of_many(&mut self, press: Press) -> io::Result<Option<Reply>> {
        match press {
            Press::Paste(lines) if lines.contains('\n') => {
                return Ok(Some(Reply::Answer(mem::take(&mut self.typed) + &lines)));
            }
            Press::Paste(cells) => {
                let cells: Vec<String> = cells.split('\t').map(visible).collect();
                self.typed.extend(cells.join("\t").chars().take(LONGEST));
            }
            Press::Tab if self.typed.len() < LONGEST => self.typed.push('\t'),
            Press::Enter if self.typed.trim().is_empty() && self.keyboard.is_more_coming()? => {
                self.typed.clear()
            }
            press => return Ok(self.edit(press)),
        }
        Ok(None)
    }

    /// Applies one key to what has been typed, and returns the reply if that key ends the prompt.
    fn edit(&mut self, press: Press) -> Option<Reply> {
        match press {
            Press::Enter => {
                self.keyboard.answered_by = Some(press);
                return Some(Reply::Answer(mem::take(&mut self.typed)));
            }
            Press::End if self.typed.is_empty() => return Some(Reply::End),
            Press::Escape if self.typed.is_empty() => return Some(Reply::Escape),
            Press::Suspend => return Some(Reply::Suspend),
            Press::Redraw => return Some(Reply::Redraw),
            Press::Paste(text) => self.typed.extend(visible(&text).chars().take(LONGEST)),
            Press::Character(each) if !is_invisible(each) && self.typed.len() < LONGEST => {
                self.typed.push(each)
            }
            Press::Backspace => {
                self.typed.pop();
            }
            Press::StartAgain => self.typed.clear(),
            _ => {}
        }
        None
    }

    /// The prompt, and as much of the end of what has been typed as fits beside it.
    pub fn show(&self, theme: ScreenTheme, prompt: &str, question: &Question) -> io::Result<()> {
        let prompt = theme.prompt(prompt);
        let room = usize::from(self.keyboard.window.1).saturating_sub(width_of(&prompt) + 1);
        let mut shown = match question {
            Question::Secret(_) => "*".repeat(self.typed.chars().count()),
            _ => self.typed.replace('\t', "   "),
        };
        while width_of(&shown) > room {
            shown.remove(0);
        }
        self.term.write_str(&format!("\r{prompt}{shown}\x1b[K"))?;
        self.term.flush()
    }

    /// dialoguer would take the marks for typing, so they are off whenever it may read.
    pub fn mark_pastes(&self, is_on: bool) -> io::Result<()> {
        match is_on {
            _ if !tty::MARKS_PASTES => Ok(()),
            true => self.term.write_str("\x1b[?2004h"),
            false => self.term.write_str("\x1b[?2004l"),
        }
    }
}
