//! The languages that the game speaks. words/build.rs has compiled their folders into `LANGUAGES`,
//! with English first.

use crate::rules::Alphabet;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub struct Language {
    /// In itself.
    pub name: &'static str,
    pub alphabet: Alphabet,
    /// An everyday word for each letter, with spaces between them, as in "D as in dog".
    pub letter_words: &'static str,
    pub list_words: ListWords,
    /// Its .po file.
    pub(super) translation: &'static str,
    /// Its snowman.txt.
    pub(super) quips: &'static str,
}

/// What its speakers call the columns and the titles of a list: words without accents, between
/// spaces.
pub struct ListWords {
    pub word: &'static str,
    pub clue: &'static str,
    pub category: &'static str,
    pub note: &'static str,
    pub number: &'static str,
    pub title: &'static str,
}

impl Language {
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn coded(code: &str) -> Option<&'static Self> {
        LANGUAGES
            .iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the system's that the game speaks.
    pub fn of_the_locale() -> Option<&'static Self> {
        sys_locale::get_locales().find_map(|locale| Self::coded(locale.split('-').next()?))
    }

    /// The name of its folder, such as `es`.
    pub fn code(&self) -> &'static str {
        self.alphabet.language
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}
