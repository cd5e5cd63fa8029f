//! The bits of language that more than one layer needs.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use unicode_normalization::UnicodeNormalization;

use super::tr;
use crate::rules::{Difficulty, MAX_LENGTH, Unplayable};

pub fn thousands(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let separator = tr!("between thousands, as in 1,000" => ",");
    format!(
        "{}{separator}{:03}",
        thousands(number / 1000),
        number % 1000
    )
}

pub fn labeled(name: &str, value: &str) -> String {
    // Translators: as in "Category: Animals". Some languages put a space before the colon.
    tr!("{name}: {value}", name, value)
}

/// "a; b; c", for items that may have commas in them.
pub fn with_semicolons(items: &[String]) -> String {
    let joined = items
        .iter()
        .cloned()
        .reduce(|others, last| tr!("{others}; {last}", others, last));
    joined.unwrap_or_default()
}

/// "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            tr!("{others} and {last}", others = others.join(", "), last)
        }
        _ => items.concat(),
    }
}

/// Whether `answer` is among `words`, which have commas between them.
pub fn is_one_of(answer: &str, words: &str) -> bool {
    words
        .split(',')
        .any(|word| without_accents(word.trim()) == without_accents(answer))
}

/// In lower case too, so that "si" is as good as "Sí".
pub fn without_accents(text: &str) -> String {
    let is_an_accent = |each: &char| ('\u{300}'..='\u{36F}').contains(each);
    text.to_lowercase()
        .nfd()
        .filter(|each| !is_an_accent(each))
        .collect()
}

/// Whether a name starts with what was typed, on any keyboard: `luk` finds Łukasz.
pub fn starts_like(name: &str, typed: &str) -> bool {
    let in_ascii = deunicode::deunicode(name).to_lowercase();
    let typed = without_accents(typed);
    without_accents(name).starts_with(&typed) || in_ascii.starts_with(&typed)
}

/// The names of categories are American, and a player may ask for them in British.
pub fn american(name: &str) -> String {
    name.to_lowercase()
        .replace("colou", "colo")
        .replace("maths", "math")
}

impl fmt::Display for Unplayable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            // Translators: this and the next two are about a word. They follow a colon, and get their period there.
            Self::NoLetters => tr!("it has no letters to guess"),
            Self::TooLong => tr!("it is longer than {limit} characters", limit = MAX_LENGTH),
            Self::Garbled => tr!("it holds a character that could not be read"),
        })
    }
}

/// As a player sees it. Files and flags use `Difficulty::name`.
impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Starter => tr!("difficulty" => "starter"),
            Self::Easy => tr!("difficulty" => "easy"),
            Self::Normal => tr!("difficulty" => "normal"),
            Self::Hard => tr!("difficulty" => "hard"),
        })
    }
}

/// The date that a text holds, if it is written as `written_date` or the command line writes one.
pub fn date_in(text: &str) -> Option<NaiveDate> {
    let format = tr!(
        "{year}-{month}-{day}",
        year = "%Y",
        month = "%m",
        day = "%d"
    );
    let date = NaiveDate::parse_from_str(text, &format).or_else(|_| text.parse());
    date.ok().filter(|date| date.year() >= 1000)
}

/// A voice would read out the dashes and zeros of a written date.
pub fn spoken_date(date: NaiveDate) -> String {
    let months = tr!(
        "January February March April May June July August September October November December"
    );
    let month = months.split(' ').nth(date.month0() as usize).unwrap_or("");
    let (day, year) = (date.day(), date.year());
    if day == 1 {
        // Translators: the first day of a month, for a voice.
        tr!("{month} first, {year}", month, year)
    } else {
        tr!("{month} {day}, {year}", month, day, year)
    }
}

pub fn written_date(date: NaiveDate) -> String {
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    tr!("{year}-{month}-{day}", year = date.year(), month, day)
}
