//! The pictures, which are data. A file in art/ holds frames, each under a `#` line, and none drawn
//! with a `#`. Each character's paint stands to the right of the frame, two columns clear of it.
//!
//! The numbered frames go from the start to a loss. Then come `won`, and the frames of the two
//! animations: `dance` for a win, and `slump` for a loss.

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

/// How many frames an animation shows, before the picture stands still.
pub const STEPS: usize = 8;
/// A loss spends the first of them on melting what is left of him.
const MELTING_STEPS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Art {
    #[default]
    Snowman,
    Gallows,
}

#[derive(Clone, Copy)]
pub struct Picture {
    pub art: Art,
    pub size: Size,
    pub is_evil: bool,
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

    pub fn at(self, size: Size) -> Picture {
        Picture {
            art: self,
            size,
            is_evil: false,
        }
    }
}

impl Picture {
    /// `step` is that of the animation, while a round that has just ended has one.
    pub fn of(self, board: &Board, step: Option<usize>) -> Vec<String> {
        let lost = self.size.lost;
        let now = self.frame_for(board.melted(), board);
        match (board.outcome, step) {
            (None, _) => self.numbered(now),
            (Some(Outcome::Won), _) if board.frozen_back() > 0 => self.growing(board, step),
            (Some(Outcome::Won), None) => self.named("won", 0),
            (Some(Outcome::Won), Some(step)) => self.named("dance", step),
            (Some(Outcome::Lost), None) => self.numbered(lost),
            (Some(Outcome::Lost), Some(step @ ..MELTING_STEPS)) => {
                let last_guess = board.settings.whole_snowman() - 1;
                let from = now.min(self.frame_for(last_guess, board));
                self.numbered(from + (lost - 1 - from) * step / (MELTING_STEPS - 1))
            }
            (Some(Outcome::Lost), Some(step)) => self.named("slump", step - MELTING_STEPS),
        }
    }

    /// Between two words of a course, his melting runs backward for the guesses that he gets back.
    fn growing(self, board: &Board, step: Option<usize>) -> Vec<String> {
        let from = self.frame_for(board.melted(), board);
        let to = self.frame_for(board.melted() - board.frozen_back(), board);
        match step {
            Some(step) => self.numbered(from - (from - to) * step / (STEPS - 1)),
            None if to == 0 => self.named("won", 0),
            None => self.numbered(to),
        }
    }

    /// The frames are spread over however many guesses he has, and only a loss shows the last.
    fn frame_for(self, melted: u8, board: &Board) -> usize {
        let whole = board.settings.whole_snowman();
        let number = (usize::from(melted) * self.size.lost).div_ceil(whole.into());
        number.min(self.size.lost - 1)
    }

    pub fn numbered(self, number: usize) -> Vec<String> {
        self.painted(self.frames().nth(number))
    }

    fn named(self, name: &str, place: usize) -> Vec<String> {
        let mut frames = self
            .frames()
            .filter(|frame| frame.trim_start().starts_with(name));
        self.painted(frames.nth(place))
    }

    fn frames(self) -> impl Iterator<Item = &'static str> {
        let file = match (self.art, self.size) {
            (Art::Snowman, LARGE) => include_str!("art/snowman.txt"),
            (Art::Snowman, _) => include_str!("art/snowman-small.txt"),
            (Art::Gallows, LARGE) => include_str!("art/gallows.txt"),
            (Art::Gallows, _) => include_str!("art/gallows-small.txt"),
        };
        file.split('#').skip(1)
    }

    fn painted(self, frame: Option<&str>) -> Vec<String> {
        let rows = frame.unwrap_or_default().lines().skip(1);
        if self.is_evil && self.art == Art::Snowman {
            return rows
                .map(|row| self.size.painted(&self.size.made_evil(row)))
                .collect();
        }
        rows.map(|row| self.size.painted(row)).collect()
    }
}

impl Size {
    /// `beside` starts `drop` rows below the top of the picture.
    pub fn with(self, mut picture: Vec<String>, drop: usize, beside: Vec<String>) -> Vec<String> {
        picture.resize(
            self.height.max(drop + beside.len()),
            " ".repeat(self.width + 2),
        );
        for (row, text) in picture[drop..].iter_mut().zip(beside) {
            *row += &text;
        }
        picture
    }

    fn made_evil(self, row: &str) -> String {
        let mut row = row.to_owned();
        for change in include_str!("art/evil.txt")
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            if let [old, strokes, paints] = change.split('|').collect::<Vec<_>>()[..]
                && let Some(start) = row.find(old)
            {
                let painted_at = start + self.width + 2;
                row.replace_range(start..start + old.len(), strokes);
                row.replace_range(painted_at..painted_at + old.len(), paints);
            }
        }
        row
    }

    /// Colors a row of a picture, and adds the gap that stands beside it.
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

/// Snow and coal take the terminal's own color, so that they show on any background.
fn paint(name: u8) -> Color {
    match name {
        b's' | b'k' => color::BOLD, // snow and coal
        b'c' => color::ORANGE,      // carrot
        b'f' => color::ICE,         // flakes
        b'g' => color::GREEN,       // grass
        b'h' => color::PURPLE,      // hat
        b'r' => color::BOLD_RED,    // scarf
        b't' => color::BROWN,       // twigs
        b'w' => color::BLUE,        // water
        b'y' => color::GOLD,        // sun
        _ => color::PLAIN,
    }
}
