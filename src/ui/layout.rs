//! Wrapping and packing of text, by the columns that it takes on the screen.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Of text whose only escape codes are colors. console's measure knows every code, and is slow.
pub fn width_of(text: &str) -> usize {
    let (mut width, mut rest) = (0, text);
    loop {
        let end = rest
            .bytes()
            .position(|byte| byte == 0x1B)
            .unwrap_or(rest.len());
        let shown = &rest[..end];
        width += if shown.is_ascii() {
            shown.len()
        } else {
            shown.width()
        };
        match rest[end..].bytes().position(|byte| byte == b'm') {
            Some(last) => rest = &rest[end + last + 1..],
            None => return width,
        }
    }
}

/// Unstyled text, broken between words where it can be, and inside them where it must.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    if width_of(text) <= width {
        return vec![text.to_owned()];
    }
    let pieces = text.split(' ').filter(|word| !word.is_empty());
    fill(
        pieces.flat_map(|word| fill(word.graphemes(true), "", width)),
        " ",
        width,
    )
}

/// Packs pieces into as few rows as they fit.
pub fn fill(pieces: impl Iterator<Item = impl AsRef<str>>, gap: &str, width: usize) -> Vec<String> {
    let (mut rows, mut used): (Vec<String>, usize) = (Vec::new(), 0);
    for piece in pieces {
        let (piece, needed) = (piece.as_ref(), width_of(piece.as_ref()));
        match rows.last_mut() {
            Some(row) if used + gap.len() + needed <= width => {
                row.extend([gap, piece]);
                used += gap.len() + needed;
            }
            _ => {
                rows.push(String::with_capacity(2 * width) + piece);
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
pub fn side_by_side(mut picture: Vec<String>, beside: Vec<String>) -> Vec<String> {
    let drop = (picture.len().saturating_sub(beside.len()) / 2).min(2);
    while picture.len() < beside.len() {
        picture.push(" ".repeat(width_of(&picture[0])));
    }
    for (left, right) in picture[drop..].iter_mut().zip(&beside) {
        left.extend(["  ", right]);
    }
    picture
}
