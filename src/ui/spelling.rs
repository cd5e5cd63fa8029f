//! Names letters and marks, so that two spellings never sound alike.
//!
//! In English a letter is always followed by a comma or a full stop. Otherwise a voice reads A as the
//! article.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::language::{current_language, tr};
use crate::rules::Key;

/// "B, E, L, I, E, V, E".
pub fn spelled(word: &str) -> String {
    Vec::from_iter(word.graphemes(true).map(name_of)).join(", ")
}

/// "capital M, A, Y".
pub fn spelled_with_capitals(word: &str) -> String {
    let said = |letter: &str| match name_of(letter) {
        name if letter.starts_with(char::is_uppercase) => tr!("capital {letter}", letter = name),
        name => name,
    };
    Vec::from_iter(word.graphemes(true).map(said)).join(", ")
}

/// "D as in dog", since B, D, P and T sound much alike. A letter that has no such word is only named.
pub fn as_in(key: Key) -> String {
    let letter = name_of(&key.to_string());
    let language = current_language();
    let place = language.alphabet.order.chars().position(|each| each == key);
    match place.and_then(|place| language.letter_words.split(' ').nth(place)) {
        Some(word) if !word.is_empty() => tr!("{letter}, as in {word}", letter, word),
        _ => letter,
    }
}

/// In upper case, unless that would look like another letter, as SS does for ß.
pub fn capital(key: Key) -> String {
    let upper = key.to_uppercase().next().unwrap_or(key);
    let is_the_same_letter = upper.to_lowercase().eq(key.to_lowercase());
    if is_the_same_letter { upper } else { key }.into()
}

pub fn name_of(letter: &str) -> String {
    match letter.to_lowercase().as_str() {
        // Translators: this and the following are how a voice should name a letter or a mark.
        "y" => tr!("spoken" => "Y"),
        "ñ" => tr!("spoken" => "N with a tilde"),
        "ß" => tr!("spoken" => "sharp S"),
        "œ" => tr!("spoken" => "O and E joined"),
        "æ" => tr!("spoken" => "A, and E, joined"),
        " " => tr!("spoken" => "next word"),
        "'" | "’" => tr!("spoken" => "apostrophe"),
        "-" | "–" => tr!("spoken" => "hyphen"),
        "," => tr!("spoken" => "comma"),
        "." => tr!("spoken" => "period"),
        "!" | "¡" => tr!("spoken" => "exclamation mark"),
        "?" | "¿" => tr!("spoken" => "question mark"),
        ":" => tr!("spoken" => "colon"),
        ";" => tr!("spoken" => "semicolon"),
        "\"" | "“" | "”" => tr!("spoken" => "quote"),
        "(" | ")" => tr!("spoken" => "parenthesis"),
        "~" => tr!("spoken" => "the tilde key"),
        other => with_its_accent(other).unwrap_or_else(|| other.chars().map(capital).collect()),
    }
}

fn with_its_accent(letter: &str) -> Option<String> {
    let [plain @ 'a'..='z', accent] = letter.nfd().collect::<Vec<char>>()[..] else {
        return None;
    };
    let letter = name_of(&plain.to_string());
    Some(match accent {
        '\u{300}' => tr!("{letter}, with a grave accent", letter),
        '\u{301}' => tr!("{letter}, with an acute accent", letter),
        '\u{302}' => tr!("{letter}, with a circumflex", letter),
        '\u{303}' => tr!("{letter}, with a tilde", letter),
        '\u{308}' => tr!("{letter}, with two dots", letter),
        '\u{327}' => tr!("{letter}, with a cedilla", letter),
        _ => return None,
    })
}
