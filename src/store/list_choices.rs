//! What a list's page sets, and the names that it is stored under.

use super::settings::NamedValues;
use crate::import::Options;
use crate::language::Language;

/// `None` is a choice that nobody has made.
#[derive(Clone, Default)]
pub struct ListChoices {
    pub name: String,
    pub is_typed: bool,
    pub reading: Options,
    /// Its clues are played, and its words are their clues.
    pub is_swapped: bool,
    pub category: Option<String>,
    pub language: Option<&'static Language>,
    pub shows_clues: Option<bool>,
    pub exact_accents: bool,
    pub capitals_count: Option<bool>,
    pub ask: Ask,
}

/// How a spelling test gives each word.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ask {
    /// A word that has none is given as for `Look`.
    #[default]
    Clue,
    /// It is shown, and then covered.
    Look,
    Voice,
    Teacher,
}

impl Ask {
    pub const ALL: [Self; 4] = [Self::Clue, Self::Look, Self::Voice, Self::Teacher];

    pub fn name(self) -> &'static str {
        match self {
            Self::Clue => "clue",
            Self::Look => "look",
            Self::Voice => "voice",
            Self::Teacher => "teacher",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|ask| ask.name().eq_ignore_ascii_case(name))
    }
}

impl ListChoices {
    /// One that is not made is empty.
    pub(super) fn settings(&self) -> Vec<(&'static str, String)> {
        let flag = |value: Option<bool>| value.map(|value| value.to_string()).unwrap_or_default();
        let mut settings = vec![
            ("name", self.name.clone()),
            ("typed", self.is_typed.to_string()),
            ("swapped", self.is_swapped.to_string()),
            ("category", self.category.clone().unwrap_or_default()),
            ("language", self.language.map_or("", Language::code).into()),
            ("clues", flag(self.shows_clues)),
            ("exact-accents", self.exact_accents.to_string()),
            ("capitals", flag(self.capitals_count)),
            ("ask", self.ask.name().into()),
        ];
        settings.extend(Options::NAMES.into_iter().zip(self.reading.fields()));
        settings
    }

    /// Those that hold at home too, where there is no teacher and no other file.
    pub fn to_send_home(&self) -> Vec<(&'static str, String)> {
        let mut settings = self.settings();
        settings
            .retain(|(name, _)| ["language", "clues", "exact-accents", "capitals"].contains(name));
        settings
    }

    pub(super) fn from_settings(settings: &NamedValues) -> Self {
        let value = |name: &str| settings.get(name).cloned().unwrap_or_default();
        Self {
            name: value("name"),
            is_typed: value("typed") == "true",
            reading: Options::from_fields(&Options::NAMES.map(value)),
            is_swapped: value("swapped") == "true",
            category: Some(value("category")).filter(|name| !name.is_empty()),
            language: Language::coded(&value("language")),
            shows_clues: value("clues").parse().ok(),
            exact_accents: value("exact-accents") == "true",
            capitals_count: value("capitals").parse().ok(),
            ask: Ask::named(&value("ask")).unwrap_or_default(),
        }
    }
}
