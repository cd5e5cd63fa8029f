//! The window, and what was last drawn on it, so that only the rows that change are drawn again.

/// The rows and columns that the game may need, and those that a round usually takes.
const STAGE: (usize, usize) = (24, 80);
const USUAL: (usize, usize) = (19, 66);

#[derive(Default)]
pub struct Canvas {
    /// Rows and columns.
    window: (usize, usize),
    /// Empty when there is no telling what the screen holds.
    drawn: Vec<String>,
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

    /// What to write to show `lines`, with the cursor left below them. Each row is written over,
    /// since clearing the screen first would flicker.
    pub fn draw(&mut self, mut lines: Vec<String>) -> String {
        let (top, left) = self.margins();
        lines.splice(..0, vec![String::new(); top]);
        let mut codes = String::with_capacity(2048);
        let indent = " ".repeat(left + 1);
        for (row, line) in lines
            .iter()
            .enumerate()
            .filter(|&(row, line)| self.drawn.get(row) != Some(line))
        {
            codes.extend([
                "\x1b[",
                &(row + 1).to_string(),
                "H",
                &indent,
                line,
                "\x1b[K",
            ]);
        }
        codes.extend(["\x1b[", &(lines.len() + 1).to_string(), "H\x1b[J"]);
        self.drawn = lines;
        codes
    }
}
