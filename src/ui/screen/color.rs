//! Colors, and rows of text in them.

use std::{fmt, iter};

use unicode_width::UnicodeWidthStr;

/// The bare escape code. Formatting a console `Style` for each stroke would be most of a redraw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Color(pub &'static str);

pub const PLAIN: Color = Color("\x1b[0m");
pub const BOLD: Color = Color("\x1b[0;1m");
pub const DIM: Color = Color("\x1b[0;2m");
pub const RED: Color = Color("\x1b[0;31m");
pub const GREEN: Color = Color("\x1b[0;32m");
pub const MAGENTA: Color = Color("\x1b[0;35m");
pub const CYAN: Color = Color("\x1b[0;36m");
pub const BOLD_RED: Color = Color("\x1b[0;1;31m");
pub const BOLD_GREEN: Color = Color("\x1b[0;1;32m");
pub const BOLD_CYAN: Color = Color("\x1b[0;1;36m");
pub const UNDERLINED_RED: Color = Color("\x1b[0;4;31m");

/// Enough bytes for most rows, so that they grow without being moved.
const ROOM: usize = 120;

/// Text with its escape codes, which knows how many columns it takes.
#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    pub width: usize,
    /// The part of a picture that stands before the text. It is often all that has changed.
    pub picture: &'static str,
    pub text: String,
    /// The one that `text` ends in.
    color: Color,
}

impl Color {
    pub fn on(self, text: &str) -> Row {
        let mut row = Row {
            text: String::with_capacity(ROOM),
            ..Row::EMPTY
        };
        row.add(self, text);
        row
    }
}

impl Row {
    pub const EMPTY: Self = Self {
        width: 0,
        picture: "",
        text: String::new(),
        color: PLAIN,
    };

    pub fn add(&mut self, color: Color, text: &str) -> &mut Self {
        self.switch_to(color).push_str(text);
        self.width += width_of(text);
        self
    }

    /// `mark` must be one column wide.
    pub fn repeat(&mut self, color: Color, mark: char, times: usize) -> &mut Self {
        self.switch_to(color).extend(iter::repeat_n(mark, times));
        self.width += times;
        self
    }

    pub fn pad_to(&mut self, width: usize) -> &mut Self {
        self.repeat(PLAIN, ' ', width.saturating_sub(self.width))
    }

    pub fn append(&mut self, gap: usize, other: &Self) -> &mut Self {
        self.repeat(PLAIN, ' ', gap).text += &other.text;
        (self.width, self.color) = (self.width + other.width, other.color);
        self
    }

    fn switch_to(&mut self, color: Color) -> &mut String {
        if color != self.color && console::colors_enabled() {
            self.text += color.0;
            self.color = color;
        }
        &mut self.text
    }

    /// The code that leaves the terminal in its own color.
    pub fn ending(&self) -> &'static str {
        if self.color == PLAIN { "" } else { PLAIN.0 }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}{}", self.picture, self.text, self.ending())
    }
}

pub fn width_of(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.width()
    }
}
