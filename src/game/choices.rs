//! What the player has chosen, by flag or at the menu.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::failure::Failure;
use crate::import::Options;
use crate::language::Language;
use crate::rules::{Accents, Difficulty, Settings};
use crate::store::{Ask, Name};
use crate::ui::{Art, Style, has_a_person};
use crate::words::Bank;

type Remembered = BTreeMap<String, String>;

/// What the command line said. It is read once, and never changed.
#[derive(Default)]
pub struct Flags {
    pub difficulty: Option<Difficulty>,
    pub lives: Option<u8>,
    pub language: Option<&'static Language>,
    pub bank: Option<&'static Language>,
    pub category: Option<String>,
    pub words: Option<PathBuf>,
    pub reading: Options,
    pub ask: Option<Ask>,
    pub clues: bool,
    pub exact_accents: bool,
    pub art: Option<Art>,
    pub keys: bool,
    pub plain: bool,
    pub screen_reader: bool,
    pub player: Option<Name>,
    pub seed: Option<u64>,
    pub no_save: bool,
    /// The settings that hold for every command, if a person typed this one.
    pub remembered: Remembered,
}

impl Flags {
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Normal)
    }

    /// A flag outranks what is remembered, and that the system's. A script has only its flags.
    fn languages(&self, remembered: &Remembered) -> (&'static Language, &'static Bank) {
        let saved = |setting: &str| Language::coded(remembered.get(setting)?);
        let mut language = self.language;
        let mut bank = self.bank.or(self.language);
        if has_a_person() {
            language = language
                .or(saved("language"))
                .or_else(Language::of_the_locale);
            bank = bank.or(saved("bank"));
        }
        let language = language.unwrap_or(Language::english());
        (language, Bank::of(bank.unwrap_or(language)))
    }

    pub fn language(&self) -> &'static Language {
        self.languages(&self.remembered).0
    }

    pub fn bank(&self) -> &'static Bank {
        self.languages(&self.remembered).1
    }

    /// For a report.
    pub fn style(&self) -> Style {
        let is_remembered = self
            .remembered
            .get("screen-reader")
            .is_some_and(|value| value == "on");
        Style {
            plain: self.plain,
            screen_reader: self.screen_reader || is_remembered,
            ..Style::default()
        }
    }

    pub fn settings(&self, difficulty: Difficulty, bank: &'static Bank) -> Settings {
        Settings {
            alphabet: &bank.language.alphabet,
            lives: self.lives.unwrap_or(difficulty.lives()),
            accents: Accents::exact_if(self.exact_accents),
            shows_clue: self.clues,
            ..Settings::at(difficulty)
        }
    }
}

/// What the menu can change, and remembers.
#[derive(Clone, Copy)]
pub struct Choices {
    pub language: &'static Language,
    pub bank: &'static Bank,
    /// One of the bank's.
    pub category: Option<&'static str>,
    pub difficulty: Difficulty,
    pub style: Style,
    pub reads_aloud: bool,
}

impl Choices {
    /// A flag outranks what is remembered. A value that this release does not know is passed over.
    pub fn of(flags: &Flags, remembered: &Remembered) -> Result<Self, Failure> {
        let (language, bank) = flags.languages(remembered);
        let saved = |setting: &str| remembered.get(setting).map_or("", String::as_str);
        let category = match flags.category.as_deref().filter(|_| flags.words.is_none()) {
            Some(wanted) => Some(bank.find_category(wanted)?.name),
            None => bank
                .category_named(saved("category"))
                .map(|category| category.name),
        };
        let difficulty = flags.difficulty.or(Difficulty::named(saved("difficulty")));
        let art = flags.art.or(Art::named(saved("picture")));
        Ok(Self {
            language,
            bank,
            category,
            difficulty: difficulty.unwrap_or(Difficulty::Normal),
            reads_aloud: saved("read-aloud") == "on",
            style: Style {
                art: art.unwrap_or_default(),
                single_keys: flags.keys
                    || saved("keys") == "on"
                    || (saved("keys").is_empty()
                        && saved("difficulty") == Difficulty::Starter.name()),
                plain: flags.plain,
                screen_reader: flags.screen_reader || saved("screen-reader") == "on",
            },
        })
    }

    /// Each under its stored name.
    pub fn settings(self) -> [(&'static str, &'static str); 7] {
        [
            ("bank", self.bank.language.code()),
            ("category", self.category.unwrap_or_default()),
            ("difficulty", self.difficulty.name()),
            ("picture", self.style.art.name()),
            ("read-aloud", on_or_off(self.reads_aloud)),
            ("keys", on_or_off(self.style.single_keys)),
            ("screen-reader", on_or_off(self.style.screen_reader)),
        ]
    }
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
