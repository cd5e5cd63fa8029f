//! Makes other people's text safe to show. All text from outside passes through here.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Puts a text on one line, with single spaces and composed accents. Control codes and invisible
/// characters are dropped.
pub fn clean(text: &str) -> String {
    // Most lines of a big dictionary need nothing done.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let mut visible = String::with_capacity(text.len());
    for character in without_escapes(text).chars() {
        let follows_ascii = visible
            .chars()
            .next_back()
            .is_none_or(|last| last.is_ascii());
        match character {
            _ if character.is_whitespace() => visible.push(' '),
            // Joiners are part of the spelling in Persian, Hindi and emoji, and stray elsewhere.
            '\u{200C}' | '\u{200D}' if follows_ascii => {}
            _ if character.is_control() || is_invisible(character) => {}
            // These ligatures come with text that is copied from a PDF, and are taken apart.
            '\u{FB00}'..='\u{FB06}' => visible.extend(std::iter::once(character).nfkd()),
            _ => visible.push(character),
        }
    }
    let words: Vec<&str> = visible.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// Puts a text on one line, and drops control codes and invisible characters. Its spaces and
/// accents stay as they are, since it may be the name of a file.
pub fn visible(text: &str) -> String {
    let on_one_line = without_escapes(text).replace(['\n', '\r', '\t'], " ");
    on_one_line.replace(|each: char| each.is_control() || is_invisible(each), "")
}

/// Drops each escape sequence whole, since its arguments would otherwise be left as text.
pub fn without_escapes(text: &str) -> String {
    let mut parts = text.split(['\x1B', '\u{9B}']);
    let mut kept = parts.next().unwrap_or("").to_owned();
    for part in parts {
        kept += match part.chars().next() {
            // The sequence for a window title or a link runs to a bell, or to the next escape.
            Some(']' | 'P' | '_' | '^') => part.split_once('\x07').map_or("", |(_, rest)| rest),
            _ => {
                // Function keys start with "O", or on the Linux console with "[[".
                let arguments = ["[[", "[", "O"]
                    .iter()
                    .find_map(|start| part.strip_prefix(start))
                    .unwrap_or(part);
                let last = arguments.trim_start_matches(|each| ('!'..='?').contains(&each));
                last.strip_prefix(|each| ('@'..='~').contains(&each))
                    .unwrap_or(last)
            }
        };
    }
    kept
}

/// Says whether a character is a zero-width space, a soft hyphen, a filler, or a mark that changes
/// the direction of text.
pub fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x180E | 0x200B | 0x200E | 0x200F
            | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFEFF | 0xFFA0 | 0xFFF9..=0xFFFB
            | 0xE0000..=0xE007F
    )
}

/// Cleans a text, and cuts it to at most `limit` characters, with "..." for the rest.
pub fn excerpt(text: &str, limit: usize) -> String {
    // Most entries of a big dictionary have no clue and no category.
    if text.is_empty() {
        return String::new();
    }
    // Cleaning a whole runaway line would be slow, and only its start can be shown.
    let start = text.char_indices().nth(limit * 8);
    let cleaned = clean(start.map_or(text, |(end, _)| &text[..end]));
    if cleaned.chars().count() <= limit {
        return cleaned;
    }
    let kept: String = cleaned.chars().take(limit - 3).collect();
    format!("{}...", kept.trim_end())
}

/// How many characters a reader would count in `text`.
pub fn length(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    text.graphemes(true).count()
}

/// Returns a form of a word that ignores its case and its kind of apostrophe.
pub fn identity(word: &str) -> String {
    let lower = word.to_lowercase();
    if lower.is_ascii() {
        return lower;
    }
    lower.replace(['’', '‘', 'ʼ'], "'").replace("i\u{307}", "i")
}

/// Takes ligatures apart, so that "coeur" and "cœur" are one spelling.
pub fn without_ligatures(text: &str) -> String {
    let text = text.replace('œ', "oe").replace('æ', "ae");
    text.replace('Œ', "Oe").replace('Æ', "Ae")
}
