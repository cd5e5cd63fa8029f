//! The pictures, which are data. A file in art/ holds the frames from the start to a loss and then
//! one for a win, each under a `#` line, and none drawn with a `#`. Each character's paint stands
//! to the right of the frame, two columns clear of it.

use std::iter::repeat_n;

use super::color::{self, Color};
use crate::rules::{Board, Outcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
    /// The number of the frame for a loss.
    lost: usize,
}

pub const LARGE: Size = Size {
    width: 28,
    height: 11,
    lost: 20,
};
pub const SMALL: Size = Size {
    width: 11,
    height: 6,
    lost: 7,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Art {
    #[default]
    Snowman,
    Gallows,
}

impl Art {
    pub const ALL: [Self; 2] = [Self::Snowman, Self::Gallows];

    pub fn name(self) -> &'static str {
        match self {
            Self::Snowman => "snowman",
            Self::Gallows => "gallows",
        }
    }

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|art| art.name().eq_ignore_ascii_case(name))
    }

    /// Whatever the lives, the frames are spread over them, and only a loss shows the last.
    pub fn of(self, board: &Board, size: Size) -> Vec<String> {
        let melted =
            (usize::from(board.misses()) * size.lost).div_ceil(board.settings.lives.into());
        let number = match board.outcome {
            Some(Outcome::Won) => size.lost + 1,
            Some(Outcome::Lost) => size.lost,
            None => melted.min(size.lost - 1),
        };
        self.frame(number, size)
    }

    pub fn frame(self, number: usize, size: Size) -> Vec<String> {
        let file = match (self, size) {
            (Self::Snowman, LARGE) => include_str!("art/snowman.txt"),
            (Self::Snowman, _) => include_str!("art/snowman-small.txt"),
            (Self::Gallows, LARGE) => include_str!("art/gallows.txt"),
            (Self::Gallows, _) => include_str!("art/gallows-small.txt"),
        };
        let frame = file.split('#').nth(number + 1).unwrap_or_default();
        frame.lines().skip(1).map(|row| size.painted(row)).collect()
    }
}

impl Size {
    /// `beside` is set a little above the middle of the picture.
    pub fn with(self, mut picture: Vec<String>, beside: Vec<String>) -> Vec<String> {
        let drop = (self.height.saturating_sub(beside.len()) / 2).min(2);
        picture.resize(self.height.max(beside.len()), " ".repeat(self.width + 2));
        for (row, text) in picture[drop..].iter_mut().zip(beside) {
            *row += &text;
        }
        picture
    }

    /// With the gap that stands beside a picture.
    fn painted(self, row: &str) -> String {
        let paints = row.as_bytes().get(self.width + 2..).unwrap_or_default();
        let mut painted = String::with_capacity(256);
        let mut start = 0;
        // Blanks look the same in any paint, so they go with the stroke before them.
        for run in paints.chunk_by(|&one, &next| next == one || next == b' ') {
            painted.extend(paint(run[0]).around(&row[start..start + run.len()]));
            start += run.len();
        }
        painted.extend(repeat_n(' ', self.width + 2 - start));
        painted
    }
}

/// Snow and coal take the terminal's own color, and every color is mid-toned, so that the picture
/// reads on light and dark backgrounds alike.
fn paint(name: u8) -> Color {
    match name {
        b's' | b'k' => color::BOLD,          // snow and coal
        b'c' => Color("\x1b[0;1;38;5;202m"), // carrot
        b'f' => color::CYAN,                 // flakes
        b'g' => color::GREEN,                // grass
        b'h' => Color("\x1b[0;1;35m"),       // hat
        b'r' => color::BOLD_RED,             // scarf
        b't' => Color("\x1b[0;38;5;130m"),   // twigs
        b'w' => Color("\x1b[0;38;5;33m"),    // water
        b'y' => Color("\x1b[0;1;38;5;172m"), // sun
        _ => color::PLAIN,
    }
}
