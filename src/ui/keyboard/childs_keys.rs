//! One key a guess, for a small child. She presses keys that she does not mean, and none of them may
//! swallow her letters or lead out of the game.

use std::io;
use std::time::Duration;

use super::keys::Press;
use super::prompts::{Prompter, Reply};
use crate::language::{Command, tr};
use crate::ui::Question;
use crate::ui::screen::theme::ScreenTheme;

/// Someone who is typing a command does not stop for longer than this.
const PAUSE: Duration = Duration::from_secs(2);

impl Prompter {
    pub fn childs_guess(&mut self, theme: ScreenTheme) -> io::Result<Reply> {
        if let Some(letter) = self.after_a_stray_slash.pop_front() {
            return Ok(Reply::Answer(letter.into()));
        }
        match self.keyboard.read_guess()? {
            Press::Character('/') => self.command_or_letters(theme),
            Press::Tab => {
                self.keyboard.answered_by = Some(Press::Tab);
                Ok(Reply::Answer("/hint".into()))
            }
            press => Ok(self.as_a_key(press).unwrap_or(Reply::Redraw)),
        }
    }

    /// What follows a slash is a command only for as long as it spells one. Otherwise it is played.
    fn command_or_letters(&mut self, theme: ScreenTheme) -> io::Result<Reply> {
        let mut name = String::new();
        while Command::any_starts_with(&name) {
            self.show(
                theme,
                &format!("{}{name}", tr!("Command /")),
                &Question::Guess,
            )?;
            if self.keyboard.next_within(PAUSE)?.is_none() {
                break;
            }
            match self.keyboard.read()? {
                Press::Character('/') => {}
                Press::Character(letter) => name.push(letter),
                Press::Backspace => drop(name.pop()),
                Press::Escape => return Ok(Reply::Redraw),
                _ => break,
            }
        }
        if Command::named(&name).is_some() {
            self.keyboard.answered_by = Some(Press::Enter);
            return Ok(Reply::Answer(format!("/{name}")));
        }
        self.after_a_stray_slash.extend(name.chars());
        Ok(Reply::Redraw)
    }

    /// At "Play again?", letters do nothing.
    pub fn enter_or_escape(&mut self) -> io::Result<Reply> {
        self.after_a_stray_slash.clear();
        loop {
            let press = self.keyboard.read()?;
            if !matches!(press, Press::Character(_) | Press::Paste(_))
                && let Some(reply) = self.as_a_key(press)
            {
                return Ok(reply);
            }
        }
    }
}
