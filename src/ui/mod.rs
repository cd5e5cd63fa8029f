//! Everything the player sees and types. `Game` speaks to a `Ui`, and does not know which.

mod art;
mod frame;
mod keys;
mod look;
pub mod pages;
mod plain;
mod screen;
mod select;
pub mod sentences;
mod terminal;
#[cfg_attr(not(unix), path = "tty_elsewhere.rs")]
pub mod tty;

use std::io;

use crate::rules::Board;
pub use art::Art;
pub use look::speaks_utf8;
pub use plain::Plain;
pub use terminal::Terminal;

/// Output is gathered, and written when a question is asked or the game closes.
pub trait Ui {
    /// A round starts. `progress` is such as "word 7 of 20".
    fn begin(&mut self, board: &Board, progress: Option<String>);

    fn render(&mut self, board: Board);

    /// A round is over, and `result` stays with it until the next one.
    fn end(&mut self, board: Board, result: Vec<Note>);

    /// Something to read, in place of the board.
    fn show(&mut self, page: Page);

    fn say(&mut self, note: Note);

    /// `None` when there is no more input.
    fn ask(&mut self, question: &Question) -> io::Result<Option<String>>;

    /// Leaves `farewell` to be read after the game, below `recap` unless that is still there.
    fn close(&mut self, recap: Vec<Note>, farewell: Vec<Note>) -> io::Result<()>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    /// A refusal, or a hint.
    Advice,
    /// Trouble with a file.
    Warning,
    /// A screen with room has a place of its own for this.
    Clue,
    /// To be copied, so it is left whole.
    Share,
}

impl Tone {
    pub fn note(self, text: impl Into<String>) -> Note {
        Note {
            tone: self,
            text: text.into(),
        }
    }
}

pub enum Question {
    Guess,
    /// "Play again?", in these words.
    Again(String),
    Line(String),
    /// Never shown as it is typed.
    Secret(String),
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    /// Stands above each column of rows, if it is not empty.
    pub header: String,
    pub rows: Vec<String>,
    pub footer: Vec<Note>,
}

impl Page {
    pub fn saying(title: &str, text: &str) -> Self {
        Self {
            title: title.into(),
            rows: vec![text.into()],
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests;
