//! What the player has chosen, by flag or at the menu.

use std::path::PathBuf;

use crate::environment::Environment;
use crate::failure::Failure;
use crate::import::Options;
use crate::language::Language;
use crate::rules::{Accents, Difficulty, Settings};
use crate::store::{Ask, Name, Preference, Preferences, Switch};
use crate::ui::{Art, Style};
use crate::words::Bank;

/// The flags of the command line. They are read once, and never changed.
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
    /// These remembered settings hold for every command that a person types.
    pub remembered: Preferences,
}

impl Flags {
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Normal)
    }

    /// Chooses the languages. A flag comes before a remembered choice, and that comes before the
    /// system's language. A script has only its flags.
    pub fn languages(
        &self,
        remembered: &Preferences,
        environment: &Environment,
    ) -> (&'static Language, &'static Bank) {
        let saved = |preference| Language::coded(remembered.get(preference)?);
        let mut language = self.language;
        let mut bank = self.bank.or(self.language);
        if environment.has_a_person {
            language = language
                .or(saved(Preference::Language))
                .or(environment.locale);
            bank = bank.or(saved(Preference::Bank));
        }
        let language = language.unwrap_or(Language::english());
        (language, Bank::of(bank.unwrap_or(language)))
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

/// The choices that the menu can change, and that it remembers.
#[derive(Clone, Copy)]
pub struct Choices {
    pub language: &'static Language,
    pub bank: &'static Bank,
    /// The chosen category is one of the bank's. `None` means all of them.
    pub category: Option<&'static str>,
    pub difficulty: Difficulty,
    pub style: Style,
    pub reads_aloud: bool,
}

impl Choices {
    /// A flag outranks what is remembered. A value that this release does not know is passed over.
    pub fn of(
        flags: &Flags,
        remembered: &Preferences,
        environment: &Environment,
    ) -> Result<Self, Failure> {
        let (language, bank) = flags.languages(remembered, environment);
        let saved = |preference| remembered.get(preference).unwrap_or("");
        let category = match flags.category.as_deref().filter(|_| flags.words.is_none()) {
            Some(wanted) => Some(bank.find_category(wanted)?),
            None => bank.category_named(saved(Preference::Category)),
        };
        let level = Difficulty::named(saved(Preference::Difficulty));
        let art = flags.art.or(Art::named(saved(Preference::Picture)));
        let single_keys = remembered.switch(Switch::SingleKeys);
        Ok(Self {
            language,
            bank,
            category: category.map(|category| category.name),
            difficulty: flags.difficulty.or(level).unwrap_or(Difficulty::Normal),
            reads_aloud: remembered.is_on(Switch::ReadAloud),
            style: Style {
                art: art.unwrap_or_default(),
                single_keys: flags.keys
                    || single_keys.unwrap_or(level == Some(Difficulty::Starter)),
                plain: flags.plain,
                is_animated: remembered.switch(Switch::Animation).unwrap_or(true),
                has_symbols: environment.has_symbols,
                has_blocks: environment.has_blocks,
                screen_reader: flags.screen_reader || remembered.is_on(Switch::ScreenReader),
            },
        })
    }

    pub fn is_on(mut self, switch: Switch) -> bool {
        *self.switch(switch)
    }

    fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::SingleKeys => &mut self.style.single_keys,
            Switch::Animation => &mut self.style.is_animated,
            Switch::ReadAloud => &mut self.reads_aloud,
            Switch::ScreenReader => &mut self.style.screen_reader,
        }
    }

    pub fn with(mut self, choice: Choice) -> Self {
        match choice {
            Choice::Language(language) => self.language = language,
            Choice::Bank(language) => self.bank = Bank::of(language),
            Choice::Category(category) => self.category = category,
            Choice::Difficulty(difficulty) => self.difficulty = difficulty,
            Choice::Picture(art) => self.style.art = art,
            Choice::Switch(switch, is_on) => *self.switch(switch) = is_on,
        }
        self
    }
}

/// One thing that is chosen in the menu.
#[derive(Clone, Copy)]
pub enum Choice {
    Language(&'static Language),
    Bank(&'static Language),
    Category(Option<&'static str>),
    Difficulty(Difficulty),
    Picture(Art),
    Switch(Switch, bool),
}

impl Choice {
    pub fn as_stored(self) -> (Preference, &'static str) {
        match self {
            Self::Language(language) => (Preference::Language, language.code()),
            Self::Bank(language) => (Preference::Bank, language.code()),
            Self::Category(category) => (Preference::Category, category.unwrap_or("")),
            Self::Difficulty(difficulty) => (Preference::Difficulty, difficulty.name()),
            Self::Picture(art) => (Preference::Picture, art.name()),
            Self::Switch(switch, is_on) => (Preference::Switch(switch), Switch::value(is_on)),
        }
    }
}
