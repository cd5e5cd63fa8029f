//! The window, and what was last drawn on it, so that only the rows that change are drawn again.

use std::fmt::Write;

use super::stage::Stage;

#[derive(Default)]
pub struct Canvas {
    /// Rows and columns.
    window: (usize, usize),
    stage: Stage,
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

    pub fn window(&self) -> (usize, usize) {
        self.window
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn set_stage(&mut self, stage: Stage) {
        if self.stage != stage {
            self.stage = stage;
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        self.drawn.clear();
    }

    /// The empty rows above the game and columns to its left, which center it in a large window.
    pub fn margins(&self) -> (usize, usize) {
        let (rows, columns) = self.window;
        (
            rows.saturating_sub(self.stage.rows) / 2,
            columns.saturating_sub(self.stage.columns) / 2,
        )
    }

    pub fn rows(&self) -> usize {
        self.window.0 - self.margins().0
    }

    pub fn columns(&self) -> usize {
        self.window.1.min(self.stage.columns)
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
