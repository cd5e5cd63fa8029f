//! Names letters and marks, so that a word can be spelled aloud.

use unicode_segmentation::UnicodeSegmentation;

use crate::language::tr;
use crate::rules::{Accents, Key, key_of};

/// "B, E, L, I, E, V, E".
pub fn spelled(word: &str) -> String {
    let said = |letter: &str| match key_of(letter, Accents::Exact) {
        Some(_) => letter.to_lowercase().chars().map(capital).collect(),
        None => name_of(letter),
    };
    let letters: Vec<String> = word.graphemes(true).map(said).collect();
    letters.join(", ")
}

/// In upper case, unless that would look like another letter, as SS does for ß.
pub fn capital(key: Key) -> String {
    let upper = key.to_uppercase().next().unwrap_or(key);
    let is_the_same_letter = upper.to_lowercase().eq([key]);
    if is_the_same_letter { upper } else { key }.into()
}

pub fn name_of(mark: &str) -> String {
    match mark {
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
        other => other.into(),
    }
}
