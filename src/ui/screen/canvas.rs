//! The window, and what was last drawn on it, so that only the rows that change are drawn again.

use std::fmt::Write;

/// The rows and columns that the game may need, and those that a round usually takes.
const STAGE: (usize, usize) = (24, 80);
const USUAL: (usize, usize) = (19, 66);
/// The same for a round in big letters, and the smallest window that gets them at any level.
const WIDE_STAGE: (usize, usize) = (32, 120);
const WIDE_USUAL: (usize, usize) = (23, 104);
const LARGE_WINDOW: (usize, usize) = (30, 100);

#[derive(Default)]
pub struct Canvas {
    /// Rows and columns.
    window: (usize, usize),
    is_wide: bool,
    /// Empty when there is no telling what the screen holds.
    drawn: Vec<String>,
    /// What was last written. Its room is kept, since finding more is a good part of a redraw.
    codes: String,
}

impl Canvas {
    pub fn set_window(&mut self, (rows, columns): (u16, u16)) {
        let window = (rows.into(), columns.into());
        if self.window != window {
            self.window = window;
            self.forget();
        }
    }

    pub fn is_large(&self) -> bool {
        self.window.0 >= LARGE_WINDOW.0 && self.window.1 >= LARGE_WINDOW.1
    }

    pub fn set_wide(&mut self, is_wide: bool) {
        if self.is_wide != is_wide {
            self.is_wide = is_wide;
            self.forget();
        }
    }

    fn stage(&self) -> [(usize, usize); 2] {
        if self.is_wide {
            [WIDE_STAGE, WIDE_USUAL]
        } else {
            [STAGE, USUAL]
        }
    }

    pub fn forget(&mut self) {
        self.drawn.clear();
    }

    /// The empty rows above the game and columns to its left, which center it in a large window.
    pub fn margins(&self) -> (usize, usize) {
        let margin = |room: usize, stage, usual| {
            let centered = room.saturating_sub(usual) / 2;
            centered.min(room.saturating_sub(stage))
        };
        let [stage, usual] = self.stage();
        (
            margin(self.window.0, stage.0, usual.0),
            margin(self.window.1, stage.1, usual.1),
        )
    }

    pub fn rows(&self) -> usize {
        self.window.0 - self.margins().0
    }

    pub fn columns(&self) -> usize {
        let [stage, _] = self.stage();
        self.window.1.min(stage.1)
    }

    /// What to write to show `rows`, with the cursor left below them. Each row is written over,
    /// since clearing the screen first would flicker.
    pub fn draw(&mut self, rows: Vec<String>) -> &str {
        let (top, left) = self.margins();
        let codes = &mut self.codes;
        codes.clear();
        let indent = " ".repeat(left + 1);
        if self.drawn.is_empty() {
            for place in 0..top {
                go_to(place, codes);
                codes.push_str("\x1b[K");
            }
        }
        for (place, row) in rows.iter().enumerate() {
            if self.drawn.get(place) != Some(row) {
                go_to(top + place, codes);
                codes.extend([&indent, row, "\x1b[K"]);
            }
        }
        self.drawn = rows;
        go_to(top + self.drawn.len(), codes);
        codes.push_str("\x1b[J");
        codes
    }
}

/// To the start of a row, counted from 0.
fn go_to(row: usize, codes: &mut String) {
    let _cannot_fail = write!(codes, "\x1b[{}H", row + 1);
}
