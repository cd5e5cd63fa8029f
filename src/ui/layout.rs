//! Wrapping and packing of text, by the columns that it takes on the screen.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Of text whose only escape codes are colors. console's measure knows every code, and is slow.
pub fn width_of(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or("");
    let rest = parts.map(|part| part.split_once('m').map_or("", |(_, shown)| shown));
    let width = |part: &str| {
        if part.is_ascii() {
            part.len()
        } else {
            part.width()
        }
    };
    width(first) + rest.map(width).sum::<usize>()
}

/// Unstyled text, broken between words where it can be, and inside them where it must.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    if width_of(text) <= width {
        return vec![text.to_owned()];
    }
    let pieces = text.split(' ').filter(|word| !word.is_empty());
    fill(
        pieces.flat_map(|word| fill(word.graphemes(true).map(String::from), "", width)),
        " ",
        width,
    )
}

/// Packs pieces into as few rows as they fit.
pub fn fill(pieces: impl Iterator<Item = String>, gap: &str, width: usize) -> Vec<String> {
    let (mut rows, mut used): (Vec<String>, usize) = (Vec::new(), 0);
    for piece in pieces {
        let needed = width_of(&piece);
        match rows.last_mut() {
            Some(row) if used + gap.len() + needed <= width => {
                row.extend([gap, &piece]);
                used += gap.len() + needed;
            }
            _ => {
                rows.push(piece);
                used = needed;
            }
        }
    }
    rows
}

pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(width_of(text)))
}

/// `beside` is set a little above the middle of the picture.
pub fn side_by_side(picture: Vec<String>, beside: Vec<String>) -> Vec<String> {
    let drop = (picture.len().saturating_sub(beside.len()) / 2).min(2);
    let blank = " ".repeat(width_of(&picture[0]));
    let row = |number: usize| {
        let right = number
            .checked_sub(drop)
            .and_then(|number| beside.get(number));
        [
            picture.get(number).unwrap_or(&blank).as_str(),
            "  ",
            right.map_or("", String::as_str),
        ]
        .concat()
    };
    (0..picture.len().max(beside.len())).map(row).collect()
}
