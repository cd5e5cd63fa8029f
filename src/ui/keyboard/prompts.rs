//! The ways of asking at the foot of the screen. Guesses and menus go through dialoguer.

use std::io;

use console::Term;
use dialoguer::Input;

use super::keys::{Keyboard, Press};
use crate::rules::text::{clean, is_invisible};
use crate::ui::screen::color::{Row, width_of};
use crate::ui::screen::theme::ScreenTheme;
use crate::ui::tty;

/// Longer than any entry with its clue.
const LONGEST: usize = 1500;

/// Unlike `interact_on`, this keeps no control key that the screen does not show.
pub fn line(theme: ScreenTheme, prompt: &str) -> io::Result<String> {
    let prompt = prompt.to_owned();
    tty::at_the_keyboard(move || {
        let input = Input::with_theme(&theme).with_prompt(prompt);
        let input = input.allow_empty(true).report(false);
        Ok(input.interact_text_on(&tty::term_for_prompts())?)
    })
}

/// A line that Ctrl-U starts again, that no escape sequence gets into, and that takes a paste of
/// many lines whole. dialoguer can do none of that. `None` is Ctrl-D.
pub fn edited(
    term: &Term,
    keyboard: &mut Keyboard,
    prompt: &Row,
    is_masked: bool,
) -> io::Result<Option<String>> {
    let mut typed = String::new();
    loop {
        let mut shown = typed.replace(|_| is_masked, "*");
        let room = usize::from(term.size().1).saturating_sub(prompt.width + 1);
        while width_of(&shown) > room {
            shown.remove(0);
        }
        term.write_str(&format!("\r{prompt}{shown}\x1b[K"))?;
        term.flush()?;
        match keyboard.read()? {
            Press::Enter => return Ok(Some(typed)),
            Press::End if typed.is_empty() => return Ok(None),
            Press::Paste(lines) if lines.contains('\n') && !is_masked => {
                return Ok(Some(typed + &lines));
            }
            Press::Paste(text) => typed.extend(clean(&text).chars().take(LONGEST)),
            Press::Character(each) if !is_invisible(each) && typed.len() < LONGEST => {
                typed.push(each)
            }
            Press::Backspace => drop(typed.pop()),
            Press::StartAgain => typed.clear(),
            _ => {}
        }
    }
}
