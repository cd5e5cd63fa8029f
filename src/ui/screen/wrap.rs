//! Wrapping and packing of text, by the columns that it takes on the screen.

use std::iter::repeat_n;

pub use console::measure_text_width as width_of;
use console::{Alignment, pad_str, strip_ansi_codes, truncate_str};
use unicode_segmentation::UnicodeSegmentation;

use super::color::Color;

/// Broken between words where it can be, and inside them where it must.
pub fn wrapped(color: Color, text: &str, width: usize) -> Vec<String> {
    if width_of(text) <= width {
        return vec![color.on(text)];
    }
    let broken = |word: &str| {
        if width_of(word) <= width {
            return vec![word.to_owned()];
        }
        // A color's code must not be cut in two.
        fill(
            strip_ansi_codes(word).graphemes(true).map(String::from),
            0,
            width,
        )
    };
    let rows = fill(text.split(' ').flat_map(broken), 1, width);
    rows.iter().map(|row| color.on(row)).collect()
}

/// Packs pieces into as few rows as they fit.
pub fn fill(pieces: impl IntoIterator<Item = String>, gap: usize, width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    let mut used = 0;
    for piece in pieces {
        let needed = width_of(&piece);
        match rows.last_mut() {
            Some(row) if used + gap + needed <= width => {
                row.extend(repeat_n(' ', gap));
                row.push_str(&piece);
                used += gap + needed;
            }
            _ => {
                rows.push(piece);
                used = needed;
            }
        }
    }
    rows
}

/// Cut to fit `width`, with dots for the rest.
pub fn shortened(text: &str, width: usize) -> String {
    truncate_str(text, width.max(3), "...").into()
}

pub fn padded(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into()
}

/// `beside` starts at column `left`.
pub fn side_by_side(mut rows: Vec<String>, left: usize, beside: &[String]) -> Vec<String> {
    rows.resize(rows.len().max(beside.len()), String::new());
    for (row, right) in rows.iter_mut().zip(beside) {
        *row = padded(row, left) + right;
    }
    rows
}
