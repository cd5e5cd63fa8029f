//! The window, and what was last drawn on it, so that only the rows that change are drawn again.

use super::ink::Row;

/// The rows and columns that the game may need, and those that a round usually takes.
const STAGE: (usize, usize) = (24, 80);
const USUAL: (usize, usize) = (19, 66);

#[derive(Default)]
pub struct Canvas {
    /// Rows and columns.
    window: (usize, usize),
    /// Empty when there is no telling what the screen holds.
    drawn: Vec<Row>,
}

impl Canvas {
    pub fn set_window(&mut self, (rows, columns): (u16, u16)) {
        let window = (rows.into(), columns.into());
        if std::mem::replace(&mut self.window, window) != window {
            self.forget();
        }
    }

    pub fn forget(&mut self) {
        self.drawn.clear();
    }

    /// The empty rows above the game and columns to its left, which center it in a large window.
    pub fn margins(&self) -> (usize, usize) {
        let margin = |room: usize, stage, usual| {
            room.saturating_sub(stage)
                .min(room.saturating_sub(usual) / 2)
        };
        (
            margin(self.window.0, STAGE.0, USUAL.0),
            margin(self.window.1, STAGE.1, USUAL.1),
        )
    }

    pub fn rows(&self) -> usize {
        self.window.0 - self.margins().0
    }

    pub fn columns(&self) -> usize {
        self.window.1.min(STAGE.1)
    }

    /// What to write to show `rows`, with the cursor left below them. Each row is written over,
    /// since clearing the screen first would flicker.
    pub fn draw(&mut self, rows: Vec<Row>) -> String {
        let (top, left) = self.margins();
        let (mut codes, indent) = (String::with_capacity(1024), " ".repeat(left + 1));
        if self.drawn.is_empty() {
            codes.extend((1..=top).map(|number| format!("\x1b[{number}H\x1b[K")));
        }
        for (place, row) in rows.iter().enumerate() {
            let drawn = self.drawn.get(place);
            let same_text =
                drawn.filter(|drawn| drawn.width == row.width && drawn.text == row.text);
            if same_text.is_none_or(|drawn| drawn.picture != row.picture) {
                codes =
                    codes + "\x1b[" + &(top + place + 1).to_string() + "H" + &indent + row.picture;
            }
            if same_text.is_none() {
                codes = codes + &row.text + row.ending() + "\x1b[K";
            }
        }
        self.drawn = rows;
        codes + "\x1b[" + &(top + self.drawn.len() + 1).to_string() + "H\x1b[J"
    }
}
