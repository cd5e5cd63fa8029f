//! The word in big letters, for a young child or for the back of a classroom.

use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::color::{self, Color};

/// Rows of eight dots, with the lowest bit at the left. The font has eight rows, and four more above
/// them make room for accents, which it squeezes until a beginner cannot tell them apart. The top row
/// is always empty, so that no accent touches the line above.
type Glyph = [u8; 2 * HEIGHT];

const WIDTH: usize = 8;
/// A character cell holds two dots, one above the other.
const HEIGHT: usize = 6;
const ABOVE_THE_FONT: usize = 4;

pub fn can_draw(word: &str) -> bool {
    word.graphemes(true).all(|letter| glyph(letter).is_some())
}

fn glyph(letter: &str) -> Option<Glyph> {
    let letter: char = letter.replace('’', "'").parse().ok()?;
    let rows = match letter {
        // The font's own underscore would run into the next.
        '_' => [0, 0, 0, 0, 0, 0, 0x3F, 0],
        'œ' => [0, 0, 0x36, 0x49, 0x79, 0x09, 0x76, 0],
        'Œ' => [0x7E, 0x09, 0x09, 0x39, 0x09, 0x09, 0x7E, 0],
        // The font's has a tail, and would be taken for a beta.
        'ß' => [0x1E, 0x33, 0x33, 0x1B, 0x33, 0x33, 0x1B, 0],
        'ç' => return Some([0, 0, 0, 0, 0, 0, 0x3E, 0x03, 0x03, 0x3E, 0x18, 0x0E]),
        'Ç' => {
            return Some([
                0, 0, 0, 0x3C, 0x66, 0x03, 0x03, 0x03, 0x66, 0x3C, 0x18, 0x0E,
            ]);
        }
        _ => return with_an_accent(letter).or_else(|| from_the_font(letter)),
    };
    Some(lowered(rows))
}

fn from_the_font(letter: char) -> Option<Glyph> {
    let latin = BASIC_FONTS.get(letter).or(LATIN_FONTS.get(letter));
    let other = GREEK_FONTS.get(letter).or(HIRAGANA_FONTS.get(letter));
    latin.or(other).map(lowered)
}

fn lowered(rows: [u8; 8]) -> Glyph {
    let mut glyph = Glyph::default();
    glyph[ABOVE_THE_FONT..].copy_from_slice(&rows);
    glyph
}

fn with_an_accent(letter: char) -> Option<Glyph> {
    let [plain, accent] = letter.to_string().nfd().collect::<Vec<char>>()[..] else {
        return None;
    };
    let [top, middle, bottom] = match accent {
        '\u{308}' if plain.is_uppercase() => [0x33; 3],
        '\u{300}' => [0x03, 0x06, 0x0C], // grave
        '\u{301}' => [0x30, 0x18, 0x0C], // acute
        '\u{302}' => [0x0C, 0x1E, 0x33], // circumflex
        '\u{303}' => [0x46, 0x49, 0x31], // tilde
        '\u{308}' => [0x00, 0x33, 0x33], // two dots
        _ => return None,
    };
    let mut glyph = from_the_font(plain).filter(|_| plain.is_ascii())?;
    if plain.is_uppercase() {
        glyph[1..3].copy_from_slice(&[top, bottom]);
    } else {
        // This also takes the dot off an i.
        glyph[2..6].copy_from_slice(&[top, middle, bottom, 0]);
    }
    Some(glyph)
}

/// The rows and columns that `rows` would take.
pub fn size(places: &[(&str, Color)], width: usize) -> Option<(usize, usize)> {
    let lines = lines(places, width)?;
    let longest = lines.iter().map(Vec::len).max()?;
    Some((lines.len() * HEIGHT, longest * WIDTH))
}

/// `None` if a word is wider than `width`.
pub fn rows(places: &[(&str, Color)], width: usize) -> Option<Vec<String>> {
    let lines = lines(places, width)?;
    let rows_of = |line| (0..HEIGHT).map(move |place| row(line, place));
    lines.iter().map(Vec::as_slice).flat_map(rows_of).collect()
}

/// A phrase is wrapped between its words.
fn lines<'a>(places: &[(&'a str, Color)], width: usize) -> Option<Vec<Vec<(&'a str, Color)>>> {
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
    Some(lines)
}

fn row(letters: &[(&str, Color)], place: usize) -> Option<String> {
    let mut row = String::new();
    for (letter, color) in letters {
        let glyph = glyph(letter)?;
        let upper = glyph[2 * place];
        let lower = glyph[2 * place + 1];
        let block = |column| match (upper >> column & 1, lower >> column & 1) {
            (0, 0) => ' ',
            (_, 0) => '▀',
            (0, _) => '▄',
            _ => '█',
        };
        let color = match *color {
            _ if *letter == "_" => color::ICE,
            // A line under each row would cut through the letter.
            color::UNDERLINED_RED => color::RED,
            color::LIT => color::GREEN,
            color => color,
        };
        row += &color.on(&String::from_iter((0..WIDTH).map(block)));
    }
    Some(row)
}
