//! The word in letters four rows high, for a young child or for the back of a classroom.

use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};
use unicode_segmentation::UnicodeSegmentation;

use super::color::{self, Color};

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
    if letter == "_" {
        return Some(BLANK);
    }
    let letter: char = letter.replace('’', "'").parse().ok()?;
    BASIC_FONTS
        .get(letter)
        .or(LATIN_FONTS.get(letter))
        .or(GREEK_FONTS.get(letter))
        .or(HIRAGANA_FONTS.get(letter))
}

/// A phrase is wrapped between its words. `None` if a word is wider than `width`.
pub fn rows(places: &[(&str, Color)], width: usize) -> Option<Vec<String>> {
    let mut lines: Vec<Vec<(&str, Color)>> = Vec::new();
    for word in places.split(|(letter, _)| *letter == " ") {
        match lines.last_mut() {
            _ if word.len() * WIDTH > width => return None,
            Some(line) if (line.len() + 1 + word.len()) * WIDTH <= width => {
                line.extend([&[(" ", color::PLAIN)], word].concat())
            }
            _ => lines.push(word.to_vec()),
        }
    }
    let rows_of = |line| (0..HEIGHT).map(move |place| row(line, place));
    lines.iter().map(Vec::as_slice).flat_map(rows_of).collect()
}

fn row(letters: &[(&str, Color)], place: usize) -> Option<String> {
    let mut row = String::new();
    for (letter, color) in letters {
        let glyph = glyph(letter)?;
        let (upper, lower) = (glyph[2 * place], glyph[2 * place + 1]);
        let block = |column| match (upper >> column & 1, lower >> column & 1) {
            (0, 0) => ' ',
            (_, 0) => '▀',
            (0, _) => '▄',
            _ => '█',
        };
        let color = match *color {
            _ if *letter == "_" => color::CYAN,
            // A line under each row would cut through the letter.
            color::UNDERLINED_RED => color::RED,
            color => color,
        };
        row += &color.on(&String::from_iter((0..WIDTH).map(block)));
    }
    Some(row)
}
