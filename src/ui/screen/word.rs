//! The word as it stands on the screen.

use unicode_segmentation::UnicodeSegmentation;

use super::color::{self, Color};
use super::wrap::{fill, padded};
use crate::rules::{Board, Outcome, Slot};

/// Each place as it is shown, with its color. A lost round shows the letters that were not found.
pub fn places(board: &Board) -> Vec<(&str, Color)> {
    let mut answer = board.answer.as_deref().unwrap_or("").graphemes(true);
    let mut places = Vec::with_capacity(board.slots.len());
    for (place, slot) in board.slots.iter().enumerate() {
        places.push(match (slot, answer.next()) {
            (Slot::Hidden, Some(letter)) if board.is_for_a_child() => (letter, color::BOLD_BLUE),
            (Slot::Hidden, Some(letter)) => (letter, color::UNDERLINED_RED),
            (Slot::Found(..), _) => (slot.text(), color_of_a_found_letter(board, place)),
            _ => (slot.text(), color::PLAIN),
        });
    }
    places
}

fn color_of_a_found_letter(board: &Board, place: usize) -> Color {
    match board.outcome {
        Some(Outcome::Won) => color::BOLD_GREEN,
        None if board.just_opened.contains(&place) => color::LIT,
        _ => color::BOLD,
    }
}

/// Spaced out, and wrapped between its words.
pub fn rows(board: &Board, width: usize) -> Vec<String> {
    let places = places(board);
    let painted = |(text, color): &(&str, Color)| color.on(text);
    if board.is_computers_turn() {
        return numbered(places.iter().map(painted).collect(), width);
    }
    let words = places.split(|(text, _)| *text == " ");
    let spaced = words.flat_map(|word| fill(word.iter().map(painted), 1, width));
    fill(spaced, 3, width)
}

/// With an empty row between two rows of a phrase, so that its words can be told apart.
pub fn rows_apart(board: &Board, width: usize) -> Vec<String> {
    let rows = rows(board, width);
    // When the computer guesses, the numbers under the places part the rows already.
    if board.is_computers_turn() {
        return rows;
    }
    let mut apart = Vec::new();
    for row in rows {
        apart.extend([String::new(), row]);
    }
    apart.split_off(1)
}

/// Each place with its number under it, for the player to answer with.
fn numbered(cells: Vec<String>, width: usize) -> Vec<String> {
    let letters = fill(cells.iter().map(|cell| padded(cell, 2)), 1, width);
    let numbers = fill(
        (1..=cells.len()).map(|number| format!("{number:<2}")),
        1,
        width,
    );
    let pairs = letters.into_iter().zip(numbers);
    pairs.flat_map(<[String; 2]>::from).collect()
}
