//! Bits of English that more than one layer needs.

use std::fmt;

use crate::rules::{MAX_LENGTH, Unplayable};

/// "1 word", "2 words", "3 misses", "1,000 guesses".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", thousands(count))
}

pub fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

impl fmt::Display for Unplayable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLetters => write!(out, "it has no letters to guess"),
            Self::TooLong => write!(out, "it is longer than {MAX_LENGTH} characters"),
            Self::Garbled => write!(out, "it holds a character that could not be read"),
        }
    }
}

/// The names of categories are American, and a player may ask for them in British.
pub fn american(name: &str) -> String {
    name.to_lowercase()
        .replace("colou", "colo")
        .replace("maths", "math")
}
