//! Wrapping and packing of text, by the columns that it takes on the screen.

use unicode_segmentation::UnicodeSegmentation;

use super::color::{Color, Row};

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
pub fn fill(mut pieces: Vec<Row>, gap: usize, width: usize) -> Vec<Row> {
    pieces.dedup_by(|piece, row| {
        let fits = row.width + gap + piece.width <= width;
        if fits {
            row.append(gap, piece);
        }
        fits
    });
    pieces
}

/// `beside` starts at column `left`.
pub fn side_by_side(mut rows: Vec<Row>, left: usize, beside: &[Row]) -> Vec<Row> {
    rows.resize(rows.len().max(beside.len()), Row::EMPTY);
    for (row, right) in rows.iter_mut().zip(beside) {
        row.append(left.saturating_sub(row.width), right);
    }
    rows
}
