//! Wrapping and packing of text, by the columns that it takes on the screen.

use unicode_segmentation::UnicodeSegmentation;

use super::color::{Color, Row, width_of};

/// Broken between words where it can be, and inside them where it must.
pub fn wrapped(color: Color, text: &str, width: usize) -> Vec<Row> {
    let whole = color.on(text);
    if whole.width <= width {
        return vec![whole];
    }
    let letters = |word: &str| word.graphemes(true).map(|each| color.on(each)).collect();
    let broken = |word| fill(letters(word), 0, width);
    fill(text.split(' ').flat_map(broken).collect(), 1, width)
}

/// Packs pieces into as few rows as they fit.
pub fn fill(pieces: Vec<Row>, gap: usize, width: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for piece in pieces {
        match rows.last_mut() {
            Some(row) if row.width + gap + piece.width <= width => {
                row.append(gap, &piece);
            }
            _ => rows.push(piece),
        }
    }
    rows
}

/// Cut between two letters to fit `width`, with dots for the rest.
pub fn shortened(text: &str, width: usize) -> String {
    const DOTS: &str = "...";
    if width_of(text) <= width {
        return text.into();
    }
    let mut start = String::new();
    for letter in text.graphemes(true) {
        if width_of(&start) + width_of(letter) + DOTS.len() > width {
            break;
        }
        start += letter;
    }
    start + DOTS
}

/// `beside` starts at column `left`.
pub fn side_by_side(mut rows: Vec<Row>, left: usize, beside: &[Row]) -> Vec<Row> {
    rows.resize(rows.len().max(beside.len()), Row::EMPTY);
    for (row, right) in rows.iter_mut().zip(beside) {
        row.append(left.saturating_sub(row.width), right);
    }
    rows
}
