//! The pictures, which are data. A file in art/ holds the frames from the start to a loss and then
//! one for a win, each under a `#` line. Each character's paint stands to the right of the frame,
//! two columns clear of it.

use std::sync::LazyLock;

use super::color::{self, Color, Row};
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

/// Stands in for the picture where the rows beside it go on below it.
const BLANKS: &str = "                              ";

/// For each picture, its large frames and its small ones. They are painted all at once, so that
/// a key need not wait for it.
static FRAMES: [[LazyLock<Vec<String>>; 2]; 2] = [
    [
        LazyLock::new(|| LARGE.painted(include_str!("art/snowman.txt"))),
        LazyLock::new(|| SMALL.painted(include_str!("art/snowman-small.txt"))),
    ],
    [
        LazyLock::new(|| LARGE.painted(include_str!("art/gallows.txt"))),
        LazyLock::new(|| SMALL.painted(include_str!("art/gallows-small.txt"))),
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

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|art| art.name() == name)
    }

    /// Whatever the lives, the frames are spread over them, and only a loss shows the last.
    pub fn of(self, board: &Board, size: Size) -> &'static [String] {
        let melted =
            (usize::from(board.misses()) * size.lost).div_ceil(board.settings.lives.into());
        let number = match board.outcome {
            Some(Outcome::Won) => size.lost + 1,
            Some(Outcome::Lost) => size.lost,
            None => melted.min(size.lost - 1),
        };
        self.frame(number, size)
    }

    pub fn cover(size: Size) -> &'static [String] {
        Self::Snowman.frame(0, size)
    }

    fn frame(self, number: usize, size: Size) -> &'static [String] {
        let rows = &FRAMES[self as usize][usize::from(size == SMALL)];
        &rows[number * (size.height + 1) + 1..][..size.height]
    }
}

impl Size {
    /// `beside` is set a little above the middle of the picture.
    pub fn with(self, picture: &'static [String], mut beside: Vec<Row>) -> Vec<Row> {
        let drop = (self.height.saturating_sub(beside.len()) / 2).min(2);
        beside.resize(beside.len().max(self.height), Row::EMPTY);
        beside.rotate_right(drop);
        let width = self.width + 2;
        for (place, row) in beside.iter_mut().enumerate() {
            row.picture = picture.get(place).map_or(&BLANKS[..width], String::as_str);
            row.width += width;
        }
        beside
    }

    fn painted(self, file: &str) -> Vec<String> {
        let paint_row = |row: &str| {
            let paints = row.as_bytes().get(self.width + 2..).unwrap_or_default();
            let mut painted = color::PLAIN.on("");
            // Blanks look the same in any paint, so they go with the stroke before them.
            for run in paints.chunk_by(|&one, &next| next == one || next == b' ') {
                painted.add(paint(run[0]), &row[painted.width..][..run.len()]);
            }
            painted.pad_to(self.width + 2);
            painted.text
        };
        file.lines().map(paint_row).collect()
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
