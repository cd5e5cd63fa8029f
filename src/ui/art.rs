//! The pictures, which are data. A file in art/ holds the frames from the start to a loss and then
//! one for a win, each under a `#` line. Each character's paint stands to the right of the frame,
//! two columns clear of it.

use std::sync::LazyLock;

use super::ink::{self, Ink};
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

const BLANKS: &str = "                            ";

/// For each picture, the rows of its large file and of its small one.
static ROWS: [[LazyLock<Vec<&str>>; 2]; 2] = [
    [
        LazyLock::new(|| include_str!("art/snowman.txt").lines().collect()),
        LazyLock::new(|| include_str!("art/snowman-small.txt").lines().collect()),
    ],
    [
        LazyLock::new(|| include_str!("art/gallows.txt").lines().collect()),
        LazyLock::new(|| include_str!("art/gallows-small.txt").lines().collect()),
    ],
];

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

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|art| art.name() == name)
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

    pub fn cover(size: Size) -> Vec<String> {
        Self::Snowman.frame(0, size)
    }

    fn frame(self, number: usize, size: Size) -> Vec<String> {
        let rows = &ROWS[self as usize][usize::from(size == SMALL)];
        let rows = &rows[number * (size.height + 1) + 1..][..size.height];
        rows.iter().map(|row| painted(row, size.width)).collect()
    }
}

fn painted(row: &str, width: usize) -> String {
    let paints = row.as_bytes().get(width + 2..).unwrap_or_default();
    // With room for what will stand beside it.
    let (mut painted, mut start) = (String::with_capacity(256), 0);
    for run in paints.chunk_by(u8::eq) {
        paint(run[0]).write(&row[start..start + run.len()], &mut painted);
        start += run.len();
    }
    painted + &BLANKS[..width - start]
}

/// Snow and coal take the terminal's own ink, and every color is mid-toned, so that the picture
/// reads on light and dark backgrounds alike.
fn paint(name: u8) -> Ink {
    match name {
        b's' | b'k' => ink::BOLD,  // snow and coal
        b'c' => Ink("1;38;5;202"), // carrot
        b'f' => ink::CYAN,         // flakes
        b'g' => ink::GREEN,        // grass
        b'h' => Ink("1;35"),       // hat
        b'r' => ink::BOLD_RED,     // scarf
        b't' => Ink("38;5;130"),   // twigs
        b'w' => Ink("38;5;33"),    // water
        b'y' => Ink("1;38;5;172"), // sun
        _ => ink::PLAIN,
    }
}
