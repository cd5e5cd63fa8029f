//! The pictures, which are data. A file in art/ holds a frame for each of 0 to 20 misses and then
//! one for a win, each under a `#` line. In a frame, each character's paint stands 30 columns to
//! its right.

use std::fmt::Write;

use console::Style;

use crate::rules::{Board, Outcome};

pub const WIDTH: usize = 28;
pub const HEIGHT: usize = 11;
const PAINT_COLUMN: usize = 30;
const LOST: usize = 20;
const WON: usize = 21;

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
    pub fn of(self, board: &Board) -> Vec<String> {
        let melted = (usize::from(board.misses()) * LOST).div_ceil(board.settings.lives.into());
        self.frame(match board.outcome {
            Some(Outcome::Won) => WON,
            Some(Outcome::Lost) => LOST,
            None => melted.min(LOST - 1),
        })
    }

    pub fn cover() -> Vec<String> {
        Self::Snowman.frame(0)
    }

    fn frame(self, number: usize) -> Vec<String> {
        let file = match self {
            Self::Snowman => include_str!("art/snowman.txt"),
            Self::Gallows => include_str!("art/gallows.txt"),
        };
        let rows = file.lines().skip(number * (HEIGHT + 1) + 1);
        rows.take(HEIGHT).map(painted).collect()
    }
}

fn painted(row: &str) -> String {
    let paints = row.as_bytes().get(PAINT_COLUMN..).unwrap_or_default();
    let (mut painted, mut start) = (String::with_capacity(row.len() * 3), 0);
    for run in paints.chunk_by(u8::eq) {
        let strokes = paint(run[0]).apply_to(&row[start..start + run.len()]);
        write!(painted, "{strokes}").expect("a String takes any text");
        start += run.len();
    }
    painted + &" ".repeat(WIDTH - start)
}

/// Snow and coal take the terminal's own ink, and every color is mid-toned, so that the picture
/// reads on light and dark backgrounds alike.
fn paint(name: u8) -> Style {
    let style = Style::new();
    match name {
        b's' | b'k' => style.bold(),
        b'c' => style.color256(202).bold(),
        b'f' => style.cyan(),
        b'g' => style.green(),
        b'h' => style.magenta().bold(),
        b'r' => style.red().bold(),
        b't' => style.color256(130),
        b'w' => style.color256(33),
        b'y' => style.color256(172).bold(),
        _ => style,
    }
}
