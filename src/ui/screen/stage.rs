//! The part of the window that the game takes, which stands in its middle.

use super::art::LARGE;
use super::{big_letters, word};
use crate::rules::Board;

/// Rows and columns. A window of this size has big letters at every level.
const LARGE_WINDOW: (usize, usize) = (30, 100);
/// A line of big letters that was any longer would be hard to take in.
const WIDEST: usize = 140;
/// A round's title above its picture, and its result and the prompt below.
const AROUND_THE_PICTURE: usize = 13;
/// What stands above and below big letters that are beside the picture.
const AROUND_THE_LETTERS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    pub rows: usize,
    pub columns: usize,
    pub has_big_letters: bool,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            rows: 24,
            columns: 80,
            has_big_letters: false,
        }
    }
}

impl Stage {
    /// For a word that the big font can draw. It is the same from the first guess to the last.
    pub fn for_big_letters(board: &Board, window: (usize, usize)) -> Self {
        let is_large = window.0 >= LARGE_WINDOW.0 && window.1 >= LARGE_WINDOW.1;
        let fitting = is_large
            .then(|| Self::around_big_letters(board, window))
            .flatten();
        // A child gets them in any window that has the room.
        fitting.unwrap_or(Self {
            has_big_letters: board.is_for_a_child(),
            ..Self::default()
        })
    }

    /// Beside the large picture if they fit there, or else below it.
    fn around_big_letters(board: &Board, (rows, columns): (usize, usize)) -> Option<Self> {
        let (places, room) = (word::places(board), columns.min(WIDEST) - 2);
        let left = LARGE.width + 2;
        let beside = big_letters::size(&places, room - left)
            .map(|(height, width)| (LARGE.height.max(height + AROUND_THE_LETTERS), left + width));
        let below =
            big_letters::size(&places, room).map(|(height, width)| (LARGE.height + height, width));
        let mut stages = beside.into_iter().chain(below).map(|(height, width)| Self {
            rows: height + AROUND_THE_PICTURE,
            columns: (width + 2).max(Self::default().columns),
            has_big_letters: true,
        });
        stages.find(|stage| stage.rows <= rows)
    }
}
