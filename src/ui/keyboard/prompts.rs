//! The ways of asking at the foot of the screen: a line, a single key, or a line that may be
//! pasted.

use std::{io, mem};

use console::Term;
use dialoguer::Input;

use super::keys::{Keyboard, Press};
use crate::rules::text::{clean, is_invisible};
use crate::ui::screen::color::width_of;
use crate::ui::screen::theme::ScreenTheme;
use crate::ui::tty;

/// Longer than any entry with its clue.
const LONGEST: usize = 1500;
const CLEAR_ROW: &str = "\r\x1b[K";

/// How a prompt ended.
pub enum Reply {
    Answer(String),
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
}

impl Prompter {
    pub fn new() -> Self {
        Self {
            term: Term::buffered_stdout(),
            keyboard: Keyboard::default(),
            typed: String::new(),
        }
    }

    /// Waits for the first key, and hands it to dialoguer's `Input`, which reads the rest.
    pub fn line(&mut self, theme: ScreenTheme, prompt: &str) -> io::Result<Reply> {
        self.mark_pastes(false)?;
        self.show(theme, prompt, "")?;
        while self.typed.is_empty() || self.keyboard.has_waiting() {
            let press = self.keyboard.read()?;
            if let Some(reply) = self.edit(press) {
                return Ok(reply);
            }
        }
        self.term.write_str(CLEAR_ROW)?;
        self.term.flush()?;
        let (prompt, start) = (prompt.to_owned(), mem::take(&mut self.typed));
        let line = tty::at_the_keyboard(move || {
            let input = Input::with_theme(&theme).with_prompt(prompt);
            let input = input
                .with_initial_text(start)
                .allow_empty(true)
                .report(false);
            // Unlike `interact_on`, this keeps no control key that the screen does not show.
            Ok(input.interact_text_on(&tty::term_for_prompts())?)
        })?;
        if line.is_none() {
            self.typed = tty::half_typed();
        }
        Ok(line.map_or(Reply::Redraw, Reply::Answer))
    }

    /// Enter is an empty answer.
    pub fn key(&mut self, theme: ScreenTheme, prompt: &str, is_a_guess: bool) -> io::Result<Reply> {
        self.mark_pastes(true)?;
        self.show(theme, prompt, "")?;
        loop {
            let press = if is_a_guess {
                self.keyboard.read_guess()?
            } else {
                self.keyboard.read()?
            };
            let reply = match press {
                Press::Character(typed) => Some(Reply::Answer(typed.into())),
                Press::Paste(_) => Some(Reply::Pasted),
                other => self.edit(other),
            };
            if let Some(reply) = reply {
                return Ok(reply);
            }
        }
    }

    /// A line that Ctrl-U starts again, that no escape sequence gets into, and that takes a paste
    /// of many lines whole. dialoguer can do none of that.
    pub fn own_line(
        &mut self,
        theme: ScreenTheme,
        prompt: &str,
        is_masked: bool,
    ) -> io::Result<Reply> {
        self.mark_pastes(true)?;
        let room =
            usize::from(self.keyboard.window.1).saturating_sub(theme.prompt(prompt).width + 1);
        loop {
            let mut shown = if is_masked {
                "*".repeat(self.typed.chars().count())
            } else {
                self.typed.clone()
            };
            while width_of(&shown) > room {
                shown.remove(0);
            }
            self.show(theme, prompt, &shown)?;
            let reply = match self.keyboard.read()? {
                Press::Paste(lines) if lines.contains('\n') && !is_masked => {
                    Some(Reply::Answer(mem::take(&mut self.typed) + &lines))
                }
                press => self.edit(press),
            };
            if let Some(reply) = reply {
                return Ok(reply);
            }
        }
    }

    /// Applies one key to what has been typed, and returns the reply if that key ends the prompt.
    fn edit(&mut self, press: Press) -> Option<Reply> {
        match press {
            Press::Enter => return Some(Reply::Answer(mem::take(&mut self.typed))),
            Press::End if self.typed.is_empty() => return Some(Reply::End),
            Press::Suspend => return Some(Reply::Suspend),
            Press::Redraw => return Some(Reply::Redraw),
            Press::Paste(text) => self.typed.extend(clean(&text).chars().take(LONGEST)),
            Press::Character(each) if !is_invisible(each) && self.typed.len() < LONGEST => {
                self.typed.push(each)
            }
            Press::Backspace => {
                self.typed.pop();
            }
            Press::StartAgain => self.typed.clear(),
            Press::Character(_) | Press::End => {}
        }
        None
    }

    fn show(&self, theme: ScreenTheme, prompt: &str, typed: &str) -> io::Result<()> {
        self.term
            .write_str(&format!("\r{}{typed}\x1b[K", theme.prompt(prompt)))?;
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
