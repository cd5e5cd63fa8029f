//! The pictures, which are data. A file in art/ holds the frames from the start to a loss and then
//! one for a win, each under a `#` line. Each character's paint stands to the right of the frame,
//! two columns clear of it.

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
        let file = match (self, size) {
            (Self::Snowman, LARGE) => include_str!("art/snowman.txt"),
            (Self::Snowman, _) => include_str!("art/snowman-small.txt"),
            (Self::Gallows, LARGE) => include_str!("art/gallows.txt"),
            (Self::Gallows, _) => include_str!("art/gallows-small.txt"),
        };
        let rows = file.lines().skip(number * (size.height + 1) + 1);
        rows.take(size.height)
            .map(|row| painted(row, size.width))
            .collect()
    }
}

/// With bare escape codes, as formatting a style for each stroke would be most of a redraw.
fn painted(row: &str, width: usize) -> String {
    let paints = row.as_bytes().get(width + 2..).unwrap_or_default();
    let (mut painted, mut start) = (String::with_capacity(row.len() * 3), 0);
    for run in paints.chunk_by(u8::eq) {
        let strokes = &row[start..start + run.len()];
        match paint(run[0]).filter(|_| console::colors_enabled()) {
            Some(code) => painted.extend([code, strokes, "\x1b[0m"]),
            None => painted += strokes,
        }
        start += run.len();
    }
    painted + &" ".repeat(width - start)
}

/// Snow and coal take the terminal's own ink, and every color is mid-toned, so that the picture
/// reads on light and dark backgrounds alike.
fn paint(name: u8) -> Option<&'static str> {
    Some(match name {
        b's' | b'k' => "\x1b[1m",   // snow and coal
        b'c' => "\x1b[1;38;5;202m", // carrot
        b'f' => "\x1b[36m",         // flakes
        b'g' => "\x1b[32m",         // grass
        b'h' => "\x1b[1;35m",       // hat
        b'r' => "\x1b[1;31m",       // scarf
        b't' => "\x1b[38;5;130m",   // twigs
        b'w' => "\x1b[38;5;33m",    // water
        b'y' => "\x1b[1;38;5;172m", // sun
        _ => return None,
    })
}
