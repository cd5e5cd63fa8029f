//! What a list's page sets, and the names that it is stored under.

use super::values::NamedValues;
use crate::import::Options;
use crate::language::Language;

/// The choices on a list's page. A choice that nobody has made is `None`.
#[derive(Clone, Default)]
pub struct ListChoices {
    pub name: String,
    pub is_typed: bool,
    /// A person has seen its words as they were last read.
    pub is_checked: bool,
    pub reading: Options,
    /// The list's clues are played, and its words serve as their clues.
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
    /// The word is shown, and then covered.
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

/// One of a list's stored choices. Those of its reading go by the names of their flags.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListSetting {
    Name,
    Typed,
    Checked,
    Swapped,
    Category,
    Language,
    Clues,
    ExactAccents,
    Capitals,
    Ask,
    /// Whether it is on the menu. The moment of this gives the menu its order.
    Shown,
    /// The id of the list that its file has become, or nothing.
    ReplacedBy,
}

impl ListSetting {
    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Typed => "typed",
            Self::Checked => "checked",
            Self::Swapped => "swapped",
            Self::Category => "category",
            Self::Language => "language",
            Self::Clues => "clues",
            Self::ExactAccents => "exact-accents",
            Self::Capitals => "capitals",
            Self::Ask => "ask",
            Self::Shown => "shown",
            Self::ReplacedBy => "replaced-by",
        }
    }
}

impl ListChoices {
    /// One that is not made is empty.
    pub(super) fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = vec![
            (ListSetting::Name.name(), self.name.clone()),
            (ListSetting::Typed.name(), self.is_typed.to_string()),
            (ListSetting::Checked.name(), self.is_checked.to_string()),
            (ListSetting::Swapped.name(), self.is_swapped.to_string()),
            (
                ListSetting::Category.name(),
                self.category.clone().unwrap_or_default(),
            ),
            (ListSetting::Ask.name(), self.ask.name().into()),
        ];
        settings.extend(self.to_send_home());
        settings.extend(Options::NAMES.into_iter().zip(self.reading.fields()));
        settings
    }

    /// Returns the choices that hold at home too, where there is no teacher and no other file.
    pub fn to_send_home(&self) -> Vec<(&'static str, String)> {
        let flag = |value: Option<bool>| value.map(|value| value.to_string()).unwrap_or_default();
        vec![
            (
                ListSetting::Language.name(),
                self.language.map_or("", Language::code).into(),
            ),
            (ListSetting::Clues.name(), flag(self.shows_clues)),
            (
                ListSetting::ExactAccents.name(),
                self.exact_accents.to_string(),
            ),
            (ListSetting::Capitals.name(), flag(self.capitals_count)),
        ]
    }

    pub(super) fn from_settings(settings: &NamedValues) -> Self {
        let named = |name: &str| settings.get(name).cloned().unwrap_or_default();
        let value = |setting: ListSetting| named(setting.name());
        let flag = |setting: ListSetting| value(setting).parse::<bool>().ok();
        Self {
            name: value(ListSetting::Name),
            is_typed: flag(ListSetting::Typed).unwrap_or(false),
            is_checked: flag(ListSetting::Checked).unwrap_or(false),
            reading: Options::from_fields(&Options::NAMES.map(named)),
            is_swapped: flag(ListSetting::Swapped).unwrap_or(false),
            category: Some(value(ListSetting::Category)).filter(|name| !name.is_empty()),
            language: Language::coded(&value(ListSetting::Language)),
            shows_clues: flag(ListSetting::Clues),
            exact_accents: flag(ListSetting::ExactAccents).unwrap_or(false),
            capitals_count: flag(ListSetting::Capitals),
            ask: Ask::named(&value(ListSetting::Ask)).unwrap_or_default(),
        }
    }
}
