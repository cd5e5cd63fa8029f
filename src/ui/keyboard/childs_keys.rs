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

/// What the game is given for a key that does nothing. It is no letter, answer or command.
const IDLE_KEY: &str = "*";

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
            press => Ok(self.or_an_idle_key(press)),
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
        if let Some(command) = Command::named(&name) {
            self.keyboard.answered_by = Some(Press::Enter);
            // Only a key with Ctrl ends a child's game.
            if command == Command::Quit {
                name = "menu".into();
            }
            return Ok(Reply::Answer(format!("/{name}")));
        }
        self.after_a_stray_slash.extend(name.chars());
        Ok(Reply::Redraw)
    }

    /// At "Play again?", Enter is a yes and a slash starts a command. No other key is an answer.
    pub fn childs_answer(&mut self, theme: ScreenTheme) -> io::Result<Reply> {
        self.after_a_stray_slash.clear();
        Ok(match self.keyboard.read()? {
            Press::Character('/') => self.command_or_letters(theme)?,
            Press::Character(_) | Press::Paste(_) => Reply::Answer(IDLE_KEY.into()),
            press => self.or_an_idle_key(press),
        })
    }

    /// A key that does nothing is still passed on, so that the game can say what to press.
    fn or_an_idle_key(&mut self, press: Press) -> Reply {
        match self.as_a_key(press) {
            None | Some(Reply::Escape) => Reply::Answer(IDLE_KEY.into()),
            Some(reply) => reply,
        }
    }
}
