//! The symbols and styles of the screen. No color says anything that the words do not.

use std::fmt;

use dialoguer::theme::Theme;

use super::color::{self, Color};
use crate::environment::variable;
use crate::ui::{Tone, sentences};

#[derive(Clone, Copy)]
pub struct ScreenTheme {
    pub has_symbols: bool,
    /// The columns left empty at the left, to center the game in a wide window.
    pub margin: usize,
}

/// console lets `CLICOLOR_FORCE` outrank `NO_COLOR`, and takes an empty one for a wish.
pub fn wants_color() -> bool {
    let is_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    variable("NO_COLOR").is_none()
        && (is_forced || variable("CLICOLOR").is_none_or(|value| value != "0"))
}

/// A score, in green if it is under par and in orange if it is over.
pub fn score(score: i32) -> String {
    let color = match score {
        ..0 => color::BOLD_GREEN,
        0 => color::BOLD,
        _ => color::ORANGE,
    };
    color.on(&sentences::signed(score))
}

pub fn stars(lit: u8, has_symbols: bool) -> String {
    let [lit, out] = sentences::stars(lit, has_symbols);
    color::GOLD.on(&lit) + &color::GRAY.on(&out)
}

impl ScreenTheme {
    pub fn prompt(self, words: &str) -> String {
        self.indent() + &color::BOLD.on(words) + &color::BOLD_BLUE.on(self.pick(" › ", " > "))
    }

    pub fn pick<T>(self, fancy: T, ascii: T) -> T {
        if self.has_symbols { fancy } else { ascii }
    }

    /// The mark before a note, and the color of both.
    pub fn of(self, tone: Tone) -> (&'static str, Color) {
        match tone {
            Tone::Good => (self.pick("✓ ", "+ "), color::BOLD_GREEN),
            Tone::Bad => (self.pick("✗ ", "x "), color::BOLD_RED),
            Tone::Advice => ("", color::BOLD_BLUE),
            Tone::Warning => ("! ", color::PURPLE),
            Tone::Aside => ("", color::GRAY),
            Tone::Speech => (self.pick("⛄ ", ""), color::PLAIN),
            Tone::Plain | Tone::Stars | Tone::Clue | Tone::Share => ("", color::PLAIN),
        }
    }

    /// The star that has just been lost stands out, until the next move.
    pub fn stars_with_one_going_out(self, lit: u8) -> String {
        let [_, out] = sentences::stars(lit + 1, self.has_symbols);
        let [lit, _] = sentences::stars(lit, self.has_symbols);
        color::GOLD.on(&lit) + &color::BOLD_RED.on(self.pick("✗", "x")) + &color::GRAY.on(&out)
    }

    pub fn indent(self) -> String {
        " ".repeat(self.margin + 1)
    }
}

impl Theme for ScreenTheme {
    fn format_input_prompt(
        &self,
        out: &mut dyn fmt::Write,
        prompt: &str,
        _: Option<&str>,
    ) -> fmt::Result {
        write!(out, "{}", self.prompt(prompt))
    }
}
