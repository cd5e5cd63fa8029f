//! What the game asks of a display.

use std::io;

use super::{Note, Page, Question};
use crate::rules::Board;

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
