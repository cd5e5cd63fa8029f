//! The word in letters four rows high, for a young child or for the back of a classroom.

use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};
use unicode_segmentation::UnicodeSegmentation;

use super::color::{self, Color, Row};
use crate::rules::{Board, Slot};

/// Eight rows of eight dots, with the lowest bit at the left.
type Glyph = [u8; 8];

const WIDTH: usize = 8;
/// A character cell holds two dots, one above the other.
const HEIGHT: usize = 4;
/// The font's own underscore would run into the next.
const BLANK: Glyph = [0, 0, 0, 0, 0, 0, 0x3F, 0];

pub fn can_draw(word: &str) -> bool {
    word.graphemes(true).all(|letter| glyph(letter).is_some())
}

fn glyph(letter: &str) -> Option<Glyph> {
    let letter: char = letter.replace('’', "'").parse().ok()?;
    BASIC_FONTS
        .get(letter)
        .or(LATIN_FONTS.get(letter))
        .or(GREEK_FONTS.get(letter))
        .or(HIRAGANA_FONTS.get(letter))
}

/// A phrase is wrapped between its words. `None` if a word is wider than `width`.
pub fn rows(board: &Board, width: usize, unfound: Color) -> Option<Vec<Row>> {
    let mut answer = board.answer.as_deref().unwrap_or("").graphemes(true);
    let mut letters = Vec::new();
    for slot in &board.slots {
        letters.push(match (slot, answer.next()) {
            (Slot::Hidden, Some(letter)) => (glyph(letter)?, unfound),
            (Slot::Hidden, None) => (BLANK, color::CYAN),
            _ => (glyph(slot.text())?, color::BOLD),
        });
    }
    let mut lines: Vec<Vec<(Glyph, Color)>> = Vec::new();
    let space = (glyph(" ")?, color::BOLD);
    for word in letters.split(|letter| *letter == space) {
        match lines.last_mut() {
            _ if word.len() * WIDTH > width => return None,
            Some(line) if (line.len() + 1 + word.len()) * WIDTH <= width => {
                line.extend([&[space], word].concat())
            }
            _ => lines.push(word.to_vec()),
        }
    }
    Some(
        lines
            .iter()
            .flat_map(|line| (0..HEIGHT).map(|place| row(line, place)))
            .collect(),
    )
}

fn row(letters: &[(Glyph, Color)], place: usize) -> Row {
    let mut row = Row::EMPTY;
    for (glyph, color) in letters {
        let (upper, lower) = (glyph[2 * place], glyph[2 * place + 1]);
        for column in 0..WIDTH {
            let block = match (upper >> column & 1, lower >> column & 1) {
                (0, 0) => ' ',
                (_, 0) => '▀',
                (0, _) => '▄',
                _ => '█',
            };
            row.repeat(*color, block, 1);
        }
    }
    row
}
